//! Java: the class path comes from `classpath`, or from Maven or Gradle, or is `dir` alone.

mod build_reads;
mod build_tool;
mod class_path;
mod compilation;
mod edited;
mod git_copy;
pub mod hosts_file;
mod javac;
mod jdk;
mod outdated;
mod pinned;
mod project_build;
mod project_files;

use std::path::{Path, PathBuf};

use super::launcher::Launcher;
use crate::adapter::failure::Failure;
use crate::adapter::runtime::Runtime;
use crate::adapter::spec::Adapter;
use crate::messages::msg;
use crate::system::files;
use build_tool::Project;
use javac::OldClasses;
use jdk::Jdk;
use project_build::Builder;
use project_files::JAVA_FOLDER;

pub fn build(launcher: &mut Launcher, runtime: &Runtime) -> Result<(), Failure> {
    let adapter = &launcher.adapter;
    let paths = listed_paths(adapter)?;
    let project = adapter.dir.as_deref().and_then(Project::find);
    // Both tools take this JDK before the one on `PATH`.
    let java_home = launcher.env("JAVA_HOME").filter(|_| project.is_some());
    let runtime = &unless_named(adapter, java_home.and_then(|home| Jdk::at(home.as_ref())).as_ref(), runtime);
    let on_listed_paths =
        |launcher: &mut Launcher| javac::build(launcher, runtime, &paths, OldClasses::ReplaceIfPossible, &[]);
    let Some(project) = project.filter(|_| adapter.classpath.is_empty()) else {
        let edited = outdated::sources(&paths);
        return if edited.is_empty() {
            on_listed_paths(launcher)
        } else {
            build_edited(launcher, runtime, edited, &paths)
        };
    };
    // Calls that use nothing of the project need no build tool.
    build_project(launcher, runtime, &project)
        .or_else(|failure| on_listed_paths(launcher).map_err(|_| failure))
}

/// The project's JDK, unless the config names a `runtime` or that JDK is too old for the host.
fn unless_named(adapter: &Adapter, jdk: Option<&Jdk>, found: &Runtime) -> Runtime {
    jdk.filter(|_| adapter.runtime.is_none()).and_then(Jdk::runtime).unwrap_or_else(|| found.clone())
}

/// Compiles edited sources in front of the classes that were built from them earlier.
fn build_edited(
    launcher: &mut Launcher,
    runtime: &Runtime,
    edited: Vec<PathBuf>,
    paths: &[PathBuf],
) -> Result<(), Failure> {
    let what = msg!(classes_outdated);
    let stale = Failure::broken(&launcher.adapter, None, what, "");
    if edited.iter().any(|folder| !folder.ends_with(JAVA_FOLDER)) {
        return Err(stale);
    }
    let paths = [&edited, paths].concat();
    javac::build(launcher, runtime, &paths, OldClasses::Replace, &[])
        .map_err(|failure| Failure { output: failure.output, ..stale })
}

/// The tool is slow, so it runs again after an edit only where `javac` cannot do its work.
fn build_project(launcher: &mut Launcher, runtime: &Runtime, project: &Project) -> Result<(), Failure> {
    let builder = Builder::new(project, runtime);
    let mut build = builder.any_build(launcher)?;
    if build.java != builder.inputs.java {
        match builder
            .sources_to_compile(&build)
            .and_then(|sources| edited::compile(launcher, &build, &sources))
        {
            Some(classes) => build.class_path.insert(0, classes),
            None => build = builder.current_build(launcher)?,
        }
    }
    let (jdk, uses_preview) = (build.compilation.jdk.as_ref(), build.compilation.uses_preview);
    let runtime = unless_named(&launcher.adapter, jdk, runtime);
    let preview = jdk.filter(|_| uses_preview).map(|jdk| format!("--release={}", jdk.release));
    let options =
        Vec::from_iter(preview.into_iter().flat_map(|release| ["--enable-preview".into(), release]));
    javac::build(launcher, &runtime, &build.class_path, OldClasses::Replace, &options)?;
    if uses_preview {
        launcher.first_argument("--enable-preview");
    }
    Ok(())
}

/// What `classpath` lists, or else `dir`.
fn listed_paths(adapter: &Adapter) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = Vec::from_iter(adapter.dir.clone().filter(|_| adapter.classpath.is_empty()));
    for pattern in &adapter.classpath {
        let cure = if pattern.contains([':', ';']) {
            msg!(write_classpath_as_list)
        } else {
            msg!(build_the_project)
        };
        let what = msg!(classpath_matches_nothing, cure);
        let found = files::matching(adapter.dir.as_deref().unwrap_or(Path::new("")), pattern);
        paths.extend(found.map_err(|_| Failure::broken(adapter, None, what, pattern))?);
    }
    Ok(paths)
}
