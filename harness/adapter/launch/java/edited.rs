//! Compiles a project's edited sources as its build tool did, but without the time that the tool takes.

use std::path::PathBuf;

use super::class_path::ClassPath;
use super::javac;
use super::project_build::ProjectBuild;
use crate::adapter::cache::{Build, Stamp};
use crate::adapter::launch::launcher::Launcher;

/// The folder of the new classes. Without one the tool must run, and it will tell of any mistake.
pub fn compile(launcher: &Launcher, earlier: &ProjectBuild, source_folders: &[PathBuf]) -> Option<PathBuf> {
    let (javac, options) =
        (earlier.compilation.jdk.as_ref()?.compiler(), earlier.compilation.options.as_ref()?);
    let (sources, libraries) = (ClassPath::read(source_folders), ClassPath::read(&earlier.class_path));
    let build =
        Build::open(&[], &format!("{:?}{options:?}{sources:?}{libraries:?}", Stamp::of(&javac))).ok()?;
    if !build.is_ready {
        let mut command = javac::command(launcher, &javac, &build);
        command.args(options).arg("-cp").arg(javac::joined(launcher, libraries.paths()).ok()?);
        // Some jars carry sources, which an empty source path keeps out.
        command.args(["-sourcepath", ""]);
        let files = Vec::from_iter(sources.sources().filter(|it| !it.ends_with("module-info.java")));
        command.arg(javac::list_of(launcher, &files, &build).ok()?);
        launcher.compile(command, &build).ok()?;
    }
    Some(build.folder)
}
