//! The files of a Maven or Gradle project, and which of them its build depends on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use regex_lite::{Captures, Regex};
use walkdir::{DirEntry, WalkDir};

use super::build_reads::Reads;
use super::build_tool::Project;
use crate::adapter::cache;
use crate::system::files;

pub const JAVA_FOLDER: &str = "src/main/java";

/// Besides what it is seen to read, a build depends on every file in folders of these names, and on files with these endings anywhere.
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

const SETTINGS_ENDINGS: [&str; 6] = ["xml", "gradle", "kts", "properties", "toml", "config"];

/// Every file, from the project's top folder. Those that a build file names outside it start with `..`.
pub struct ProjectFiles(pub Vec<PathBuf>);

/// Digests of what a build depends on.
pub struct Inputs {
    /// For each module, the text of its Java sources.
    pub java: BTreeMap<PathBuf, String>,
    /// The names of all files, and the content of the other usual inputs.
    pub others: String,
}

impl ProjectFiles {
    pub fn list(project: &Project) -> Self {
        let own = files_under(project, Path::new(""));
        let outside = BTreeSet::from_iter(own.iter().flat_map(|file| outside_paths(project, file)));
        let others = BTreeSet::from_iter(outside.iter().flat_map(|path| files_under(project, path)));
        Self(own.into_iter().chain(others).collect())
    }

    pub fn inputs(&self, top: &Path) -> Inputs {
        let (mut java, mut others) = (BTreeMap::<PathBuf, blake3::Hasher>::new(), blake3::Hasher::new());
        // A build may look for any file, so a new one counts even before it is read.
        for file in self.0.iter().filter(|file| !is_test(file) && !is_urlconforms(file)) {
            others.update(file.as_os_str().as_bytes()).update(&[0]);
        }
        for file in self.0.iter().filter(|file| is_input(file)) {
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

    pub fn copy(&self, top: &Path, copy: &Path) -> io::Result<Reads> {
        let mut reads = Reads::default();
        fs::create_dir_all(copy)?;
        for file in &self.0 {
            let target = copy.join(file);
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            match fs::copy(top.join(file), &target) {
                Ok(_) if has_ending(file, &SETTINGS_ENDINGS) && !is_source(file) => {
                    redirect(&target, top, copy)?
                }
                Ok(_) => {}
                Err(error) if is_input(file) => return Err(error),
                // A tree may hold files that only a container's user can read.
                Err(_) => continue,
            }
            reads.watch(copy, file, is_input(file))?;
        }
        Ok(reads)
    }
}

/// Has a build file that names the project by its absolute path name the copy, or the build would write there.
fn redirect(file: &Path, top: &Path, copy: &Path) -> io::Result<()> {
    let text = fs::read_to_string(file).unwrap_or_default();
    if !text.contains(&*top.to_string_lossy()) {
        return Ok(());
    }
    let named = format!(r"(^|[^\w./-]|file://){}($|[^\w.-])", regex_lite::escape(&top.to_string_lossy()));
    let moved = |found: &Captures| format!("{}{}{}", &found[1], copy.display(), &found[2]);
    // The copy may be read-only, as its original is.
    fs::remove_file(file)?;
    fs::write(file, Regex::new(&named).map_err(io::Error::other)?.replace_all(&text, moved).as_bytes())
}

fn files_under(project: &Project, start: &Path) -> Vec<PathBuf> {
    let (cache, root) =
        (cache::root().and_then(fs::canonicalize).unwrap_or_default(), project.top.join(start));
    let is_part = |entry: &DirEntry| {
        let is_subfolder = entry.depth() > 0 && entry.file_type().is_dir();
        // As a file, `.git` leads to the real repository.
        entry.file_name() != ".git"
            && (!is_subfolder || !(entry.path() == cache || is_left_out(project, entry.path())))
    };
    let tree = WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
    let files = tree.filter_entry(is_part).flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| Some(file.path().strip_prefix(&project.top).ok()?.into())).collect()
}

/// What a build file names beside the project, such as `../shared/config`. Maven passes over a missing
/// folder of resources in silence.
fn outside_paths(project: &Project, file: &Path) -> Vec<PathBuf> {
    let is_build_file = project.tool.build_files().iter().any(|name| file.ends_with(name));
    let Some(folder) = file.parent().filter(|_| is_build_file) else { return Vec::new() };
    let upward = Regex::new(r#"(?:\.\./)+[^\s<>"'()$*]+"#).expect("the pattern is valid");
    let script = project.tool.script_in(&project.top.join(folder));
    let named = upward
        .find_iter(&script)
        .flat_map(|it| [folder, &project.root].map(|from| files::tidy(&from.join(it.as_str()))));
    let is_beside = |path: &PathBuf| {
        let (whole, ups) =
            (files::tidy(&project.top.join(path)), path.iter().filter(|it| *it == "..").count());
        ups < project.top.iter().count()
            && !whole.starts_with(&project.top)
            && !project.top.starts_with(whole)
    };
    named.filter(is_beside).collect()
}

/// Whether a folder holds what tools have written: an earlier build, packages, or urlconform's reports.
fn is_left_out(project: &Project, folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_module = |it: &Path| project.tool.has_build_file_in(it) || it.join("src").is_dir();
    let is_output = name == project.tool.output_folder() && folder.parent().is_some_and(is_module);
    let is_reports = (name == "reports" || folder.join("convention.md").is_file()) && !is_module(folder);
    let is_named = |module: &Path| {
        let script = project.tool.script_in(module);
        ['>', '/', '"', '\''].iter().any(|mark| script.contains(&format!("{mark}{}", name.display())))
    };
    let is_hidden = name.as_bytes().starts_with(b".")
        && name != ".mvn"
        && (name == ".gradle"
            || !folder.ancestors().take_while(|it| it.starts_with(&project.top)).any(is_named));
    let is_in_sources = folder.strip_prefix(&project.top).is_ok_and(is_source);
    name == "node_modules" || (!is_in_sources && (is_hidden || is_output || is_reports))
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|ending| endings.iter().any(|it| ending == *it))
}

fn is_source(path: &Path) -> bool {
    path.iter().any(|name| name == "src")
}

fn is_test(file: &Path) -> bool {
    file.ancestors().any(|folder| folder.ends_with("src/test"))
}

fn is_urlconforms(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_bytes().starts_with(b"urlconform."))
}

fn is_input(file: &Path) -> bool {
    !is_test(file)
        && (has_ending(file, &INPUT_ENDINGS)
            || file.iter().any(|name| INPUT_FOLDERS.iter().any(|it| name == *it)))
}
