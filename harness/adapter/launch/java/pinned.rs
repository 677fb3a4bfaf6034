//! A version manager finds a project's pin from the project's own folder, and not from its copy. So its
//! stand-ins are asked in `dir` what they stand for.

use std::path::{Path, PathBuf};

use super::jdk;
use crate::adapter::launch::launcher::{BUILD_PATIENCE, Launcher};
use crate::adapter::launch::real_runtime;
use crate::system::process;

/// The folder of the JDK, if this `java` is a stand-in. That of macOS chooses alike in every folder.
pub fn java_home(launcher: &Launcher, java: &Path) -> Option<PathBuf> {
    if jdk::home_of(java).is_some() || java.starts_with("/usr/bin") {
        return None;
    }
    let mut command = launcher.command(java);
    command.args(["-XshowSettings:properties", "-version"]);
    real_runtime::setting(&process::run(command, BUILD_PATIENCE).ok()?, "java.home").map(PathBuf::from)
}

/// The Maven that this `mvn` starts in `dir`, if it starts another or none in the copy. Otherwise `mvn` itself
/// must run, since a team's script may add arguments.
pub fn maven(launcher: &Launcher, mvn: &Path, copy: &Path) -> Option<PathBuf> {
    if mvn.canonicalize().ok()?.with_file_name("m2.conf").is_file() {
        return None;
    }
    let home_in = |folder: &Path| {
        let mut command = launcher.command(mvn);
        command.args(["--batch-mode", "--version"]).current_dir(folder).env("PWD", folder);
        let answer = process::run(command, BUILD_PATIENCE).ok()?;
        answer.lines().find_map(|line| line.strip_prefix("Maven home: ")).map(PathBuf::from)
    };
    let home = home_in(launcher.adapter.dir.as_ref()?)?;
    (home_in(copy).as_ref() != Some(&home)).then(|| home.join("bin/mvn"))
}
