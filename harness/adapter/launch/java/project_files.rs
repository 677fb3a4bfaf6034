//! The files of a Maven or Gradle project, and which of them its build depends on.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::build_tool::Project;
use crate::adapter::cache;

pub const JAVA_FOLDER: &str = "src/main/java";

/// A build depends on every file in folders of these names, and on files with these endings anywhere.
const INPUT_FOLDERS: [&str; 4] = ["src", "resources", ".mvn", "gradle"];
const INPUT_ENDINGS: [&str; 12] = [
    "java",
    "kt",
    "kts",
    "groovy",
    "scala",
    "gradle",
    "xml",
    "properties",
    "toml",
    "lockfile",
    "proto",
    "jar",
];

/// Every file, from the project's top folder.
pub struct ProjectFiles(Vec<PathBuf>);

/// Digests of what a build depends on.
pub struct Inputs {
    /// For each module, the text of its Java sources.
    pub java: BTreeMap<PathBuf, String>,
    /// The names of those sources, and the names and content of all else.
    pub others: String,
}

impl ProjectFiles {
    pub fn list(project: &Project) -> Self {
        let cache = cache::root().and_then(fs::canonicalize).unwrap_or_default();
        let is_part = |entry: &DirEntry| {
            let is_subfolder = entry.depth() > 0 && entry.file_type().is_dir();
            !is_subfolder || !(entry.path() == cache || is_left_out(project, entry.path()))
        };
        let tree = WalkDir::new(&project.top).follow_links(true).sort_by_file_name().into_iter();
        let files = tree.filter_entry(is_part).flatten().filter(|entry| entry.file_type().is_file());
        Self(files.filter_map(|file| Some(file.path().strip_prefix(&project.top).ok()?.into())).collect())
    }

    pub fn inputs(&self, top: &Path) -> Inputs {
        let (mut java, mut others) = (BTreeMap::<PathBuf, blake3::Hasher>::new(), blake3::Hasher::new());
        for file in self.0.iter().filter(|file| is_input(file)) {
            others.update(file.as_os_str().as_bytes()).update(&[0]);
            let java_folder =
                file.ancestors().find(|it| it.ends_with(JAVA_FOLDER) && has_ending(file, &["java"]));
            let module = java_folder.and_then(|folder| folder.ancestors().nth(3));
            let digest = module.map_or(&mut others, |module| java.entry(module.into()).or_default());
            let _ = File::open(top.join(file))
                .and_then(|file| digest.update_reader(file).map(|it| it.update(&[0xFF])));
        }
        let hex = |digest: blake3::Hasher| digest.finalize().to_string();
        Inputs {
            java: java.into_iter().map(|(module, digest)| (module, hex(digest))).collect(),
            others: hex(others),
        }
    }

    /// Whether the built copy needed more than `javac`: another language, or generated sources.
    pub fn needed_more_than_javac(&self, copy: &Path) -> bool {
        let is_other_language =
            |file: &PathBuf| is_input(file) && has_ending(file, &["kt", "groovy", "scala", "aj"]);
        let is_java = |file: &Path| has_ending(file, &["java"]);
        let java_now = WalkDir::new(copy).into_iter().flatten().filter(|entry| is_java(entry.path())).count();
        self.0.iter().any(is_other_language) || java_now != self.0.iter().filter(|file| is_java(file)).count()
    }

    pub fn copy(&self, top: &Path, copy: &Path) -> io::Result<()> {
        for file in &self.0 {
            let target = copy.join(file);
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            // A tree may hold files that only a container's user can read.
            fs::copy(top.join(file), target)
                .or_else(|error| if is_input(file) { Err(error) } else { Ok(0) })?;
        }
        // Many builds ask git for their version.
        if let Some(git) = top.ancestors().map(|it| it.join(".git")).find(|it| it.is_dir()) {
            let _ = std::os::unix::fs::symlink(git, copy.join(".git"));
        }
        Ok(())
    }
}

/// Whether a folder holds what tools have written: an earlier build, packages, or urlconform's reports.
fn is_left_out(project: &Project, folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_module = |it: &Path| project.tool.has_build_file_in(it) || it.join("src").is_dir();
    let is_output = name == project.tool.output_folder() && folder.parent().is_some_and(is_module);
    let is_reports = (name == "reports" || folder.join("convention.md").is_file()) && !is_module(folder);
    let is_hidden = name.as_bytes().starts_with(b".") && name != ".mvn";
    let is_source = folder.strip_prefix(&project.top).is_ok_and(|it| it.iter().any(|name| name == "src"));
    name == "node_modules" || (!is_source && (is_hidden || is_output || is_reports))
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|ending| endings.iter().any(|it| ending == *it))
}

fn is_input(file: &Path) -> bool {
    let is_test = file.ancestors().any(|folder| folder.ends_with("src/test"));
    !is_test
        && (has_ending(file, &INPUT_ENDINGS)
            || file.iter().any(|name| INPUT_FOLDERS.iter().any(|it| name == *it)))
}
