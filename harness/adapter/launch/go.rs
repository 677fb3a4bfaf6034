//! Go: the built-in calls as a module of their own, and a team's calls inside the team's module.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

use super::launcher::{BUILD_PATIENCE, Launcher};
use crate::adapter::cache::Build;
use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::adapter::runtime;
use crate::messages::msg;
use crate::model::Language;
use crate::system::process;

pub fn build(launcher: &mut Launcher, go: &Path) -> Result<(), Failure> {
    let build = match launcher.adapter.dir.clone() {
        Some(dir) => build_in_module(launcher, go, &dir)?,
        None => build_new_module(launcher, go)?,
    };
    launcher.words = vec![build.folder.join("host").into()];
    Ok(())
}

fn compiler(launcher: &Launcher, go: &Path, build: &Build) -> Command {
    let mut command = launcher.command(go);
    command.args(["build", "-buildvcs=false", "-o"]).arg(build.folder.join("host")).env_remove("PWD");
    command
}

fn build_new_module(launcher: &mut Launcher, go: &Path) -> Result<Build, Failure> {
    let version =
        runtime::version(&launcher.adapter, go, &facts(Language::Go).version_argument).unwrap_or_default();
    let build = launcher.open_build(Language::Go, &version)?;
    if !build.is_ready {
        // Go behaves as the release on a module's `go` line did, so that must be this release.
        let release = Regex::new(r"go(\d+\.\d+)").expect("the pattern is valid").captures(&version);
        let release = release.ok_or_else(|| launcher.failure(msg!(go_gives_no_version), &version))?;
        let module = format!("module urlconform\n\ngo {}\n", &release[1]);
        launcher.in_cache(fs::write(build.folder.join("go.mod"), module))?;
        let mut command = compiler(launcher, go, &build);
        command.arg("-ldflags=-s -w");
        launcher.compile(command, &build)?;
    }
    Ok(build)
}

/// Only Go knows whether the team's packages have changed, so this build always runs. An overlay
/// shows Go the generated files inside the module, and none is written there.
fn build_in_module(launcher: &mut Launcher, go: &Path, dir: &Path) -> Result<Build, Failure> {
    let dir = dir.canonicalize().unwrap_or(dir.into());
    let build = launcher.open_build(Language::Go, &format!("{dir:?}{go:?}"))?;
    let adapter = &launcher.adapter;
    let names = adapter.files.iter().map(|(name, _)| name).chain([&facts(Language::Go).calls_file]);
    let main_folder = dir.join("urlconform_host");
    let mut overlay = BTreeMap::<PathBuf, PathBuf>::new();
    let targets: Vec<PathBuf> = match adapter.package() {
        None => {
            overlay.extend(names.map(|name| (main_folder.join(name), build.folder.join(name))));
            overlay.keys().cloned().collect()
        }
        Some(package) => {
            let import_path = import_path(launcher, go, package)?;
            for (name, text) in &adapter.files {
                let moved = text.replacen("\npackage main", &format!("\npackage {package}"), 1);
                launcher.in_cache(fs::write(build.folder.join(name), moved))?;
            }
            // The calls run in an `init`, and Go runs those in the order of the files' names.
            overlay.extend(names.map(|name| (dir.join(format!("zzz_{name}")), build.folder.join(name))));
            if package == "main" {
                vec![".".into()]
            } else {
                let main = format!("package main\n\nimport _ {import_path:?}\n\nfunc main() {{}}\n");
                launcher.in_cache(fs::write(build.folder.join("main.go"), main))?;
                overlay.insert(main_folder.join("main.go"), build.folder.join("main.go"));
                vec![main_folder.join("main.go")]
            }
        }
    };
    let overlay_file = build.folder.join("overlay.json");
    let json = serde_json::to_vec(&BTreeMap::from([("Replace", overlay)])).map_err(Into::into);
    launcher.in_cache(json.and_then(|json| fs::write(&overlay_file, json)))?;
    let mut command = compiler(launcher, go, &build);
    command.arg("-overlay").arg(overlay_file).args(targets);
    launcher.compile(command, &build)?;
    Ok(build)
}

/// The import path of the package in `dir`, which must be the one that the prelude names.
fn import_path(launcher: &Launcher, go: &Path, package: &str) -> Result<String, Failure> {
    let mut command = launcher.command(go);
    command
        .args(["list", "-find", "-buildvcs=false", "-f", "package {{.Name}} {{.ImportPath}}"])
        .env_remove("PWD");
    let output = process::run(command, BUILD_PATIENCE).unwrap_or_else(|output| output);
    let path = output.lines().find_map(|line| line.strip_prefix(&format!("package {package} ")));
    let what = msg!(dir_is_not_the_package, package);
    path.map(String::from).ok_or_else(|| launcher.failure(what, &output))
}
