//! What a build was seen to read besides its usual inputs: other files, and environment variables.

use std::collections::BTreeMap;
use std::fs::{self, File, FileTimes};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::build_tool::Project;

/// Each with a digest of its content.
#[derive(Default, Serialize, Deserialize)]
pub struct Reads {
    /// From the project's top folder.
    files: BTreeMap<PathBuf, String>,
    variables: BTreeMap<String, String>,
}

/// How Maven and Gradle name a variable, in a build file or in a resource that they filter.
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:env\.|getenv\W{2,4}|environmentVariable\W{2})(\w+)").expect("the pattern is valid")
});

impl Reads {
    /// Notes a file of the copy before the build. One of the usual inputs needs no digest here.
    pub fn watch(&mut self, copy: &Path, file: &Path, is_usual: bool) -> io::Result<()> {
        let path = copy.join(file);
        if !is_usual {
            self.files.insert(file.into(), file_digest(&path));
        }
        File::open(path)?.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))
    }

    /// After the build, keeps those of the files that it read, be they resources, a plugin's or a script's.
    /// Their times of access tell. If the file system keeps none, as the build file shows, all count as read.
    pub fn narrow(&mut self, project: &Project, copy: &Path, all: &[PathBuf]) {
        let is_unread = |file: &Path| {
            copy.join(file).metadata().and_then(|it| it.accessed()).is_ok_and(|it| it == UNIX_EPOCH)
        };
        let mut build_files = project.tool.build_files().iter().map(|name| project.module.join(name));
        let keeps_times = build_files.any(|file| copy.join(&file).exists() && !is_unread(&file));
        let is_read = |file: &Path| !keeps_times || !is_unread(file);
        self.files.retain(|file, _| is_read(file));
        for file in all.iter().filter(|file| is_read(file) && file.extension().is_none_or(|it| it != "java"))
        {
            let text = fs::read_to_string(project.top.join(file)).unwrap_or_default();
            let lines = text.lines().filter(|line| line.contains("env"));
            let names = lines.flat_map(|line| VARIABLE.captures_iter(line)).map(|found| found[1].to_owned());
            self.variables.extend(names.map(|name| (name.clone(), variable_digest(&name))));
        }
    }

    pub fn are_unchanged(&self, top: &Path) -> bool {
        self.files.iter().all(|(file, then)| file_digest(&top.join(file)) == *then)
            && self.variables.iter().all(|(name, then)| variable_digest(name) == *then)
    }
}

/// Empty for a file that cannot be read.
fn file_digest(file: &Path) -> String {
    let mut hasher = blake3::Hasher::new();
    File::open(file)
        .and_then(|file| Ok(hasher.update_reader(file)?.finalize().to_string()))
        .unwrap_or_default()
}

fn variable_digest(name: &str) -> String {
    std::env::var_os(name).map(|value| blake3::hash(value.as_encoded_bytes()).to_string()).unwrap_or_default()
}
