//! Compiles the calls once for each state of the class path, and gives the JVM its arguments.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::class_path::ClassPath;
use super::jdk;
use crate::adapter::cache::{Build, Stamp};
use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::adapter::launch::launcher::{BUILD_PATIENCE, Launcher};
use crate::adapter::launch::real_runtime;
use crate::adapter::runtime::{self, Runtime};
use crate::adapter::spec::Adapter;
use crate::messages::msg;
use crate::model::Language;
use crate::system::process;

/// The JVM reads file names in the locale's charset, and finds no Chinese path under LANG=C.
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// `javac` compiles the sources that the calls reach. Reflection or a jar can reach others, and
/// would find their old classes.
#[derive(Clone, Copy, PartialEq)]
pub enum OldClasses {
    Replace,
    /// A team may list only the libraries that its calls need, so the other sources may not compile.
    ReplaceIfPossible,
}

pub fn build(
    launcher: &mut Launcher,
    runtime: &Runtime,
    paths: &[PathBuf],
    old: OldClasses,
    options: &[String],
) -> Result<(), Failure> {
    let class_path = ClassPath::read(paths);
    let javac = &runtime.compiler;
    let inputs = format!("{}{class_path:?}{options:?}", identity(&launcher.adapter, javac));
    let build = launcher.open_build(Language::Java, &inputs)?;
    if !build.is_ready {
        let others = class_path.sources_with_a_class();
        let compile = |more| {
            let mut command = compiler(launcher, javac, &class_path, &build, more)?;
            command.args(options);
            launcher.compile(command, &build)
        };
        match compile(&others) {
            Err(_) if old == OldClasses::ReplaceIfPossible && !others.is_empty() => compile(&[])?,
            result => result?,
        }
    }
    launcher.set_program(&runtime.program);
    let whole_path = joined(launcher, [&*build.folder].into_iter().chain(class_path.paths()))?;
    let has_only_ascii_paths = format!("{inputs}{whole_path:?}{:?}", launcher.adapter.dir).is_ascii();
    if !launcher.adapter.own {
        launcher.set_env("LC_ALL", UTF8_LOCALE);
    } else if !has_only_ascii_paths {
        read_file_names_as_utf8(launcher, &runtime.program);
    }
    launcher.arguments(launcher.sends_requests().then_some("-Dhttp.nonProxyHosts=127.0.0.1"));
    let package = launcher.adapter.package().map(|name| format!("{name}.")).unwrap_or_default();
    launcher.arguments(["-cp".into(), whole_path, format!("{package}UrlconformCalls").into()]);
    Ok(())
}

/// Changes whenever the program, or the JDK that it stands in for in `dir`, does.
pub fn identity(adapter: &Adapter, javac: &Path) -> String {
    let chosen = jdk::home_of(javac).is_none().then(|| runtime::version(adapter, javac, "-fullversion"));
    format!("{chosen:?}{:?}", Stamp::of(javac))
}

/// The start of any command that compiles into the build folder.
pub fn command(launcher: &Launcher, javac: &Path, build: &Build) -> Command {
    let mut command = launcher.command(javac);
    command.env("LC_ALL", UTF8_LOCALE);
    command.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Duser.language=en"]);
    command.args(["-proc:none", "-nowarn", "-d"]).arg(&build.folder);
    command
}

fn compiler(
    launcher: &Launcher,
    javac: &Path,
    class_path: &ClassPath,
    build: &Build,
    more_sources: &[&Path],
) -> Result<Command, Failure> {
    let mut command = command(launcher, javac, build);
    // Spring and Jackson read the names of parameters, and no build tool is there to ask for them.
    command.args(["-encoding", "UTF-8", "-g", "-parameters"]);
    // Inline concatenation spares every run the bootstrap of invokedynamic.
    command.arg("-XDstringConcat=inline");
    command.args(["--release", "11"].iter().filter(|_| !launcher.adapter.own));
    // By default javac takes whichever of a source and its class is newer.
    command.arg("-Xprefer:source");
    command.arg("-cp").arg(joined(launcher, class_path.paths().chain([&*build.folder]))?);
    // A source path keeps out the sources that some jars carry, but javac would take a
    // module-info.java on it for the module of the calls.
    if !class_path.source_folders().any(|folder| folder.join("module-info.java").exists()) {
        command
            .arg("-sourcepath")
            .arg(joined(launcher, class_path.source_folders().chain([&*build.folder]))?);
    }
    let names =
        launcher.adapter.files.iter().map(|(name, _)| name).chain([&facts(Language::Java).calls_file]);
    command.args(names.map(|name| build.folder.join(name)));
    command.arg(list_of(launcher, more_sources, build)?);
    Ok(command)
}

/// One argument for all the sources, since a large project has more than fit on a command line.
pub fn list_of(launcher: &Launcher, sources: &[&Path], build: &Build) -> Result<OsString, Failure> {
    let quoted =
        |path: &&Path| format!("\"{}\"\n", path.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\""));
    let list = build.folder.join("sources.txt");
    launcher.in_cache(fs::write(&list, String::from_iter(sources.iter().map(quoted))))?;
    Ok(OsString::from_iter(["@".as_ref(), list.as_os_str()]))
}

pub fn joined<'a>(launcher: &Launcher, paths: impl Iterator<Item = &'a Path>) -> Result<OsString, Failure> {
    let cure = msg!(colon_in_class_path);
    std::env::join_paths(paths).map_err(|_| Failure::broken(&launcher.adapter, None, cure, ""))
}

/// Changes the locale, and keeps the default charset and language that the team's code would have
/// had, since code that leans on those is a fault to find.
fn read_file_names_as_utf8(launcher: &mut Launcher, java: &Path) {
    let mut command = launcher.command(java);
    command.args(["-XshowSettings:properties", "-version"]).current_dir("/");
    let settings = process::run(command, BUILD_PATIENCE).unwrap_or_default();
    let property = |name: &str| real_runtime::setting(&settings, name);
    if property("sun.jnu.encoding") != Some("UTF-8") {
        launcher.set_env("LC_ALL", UTF8_LOCALE);
        let kept = ["file.encoding", "user.language", "user.country"];
        launcher.arguments(kept.iter().filter_map(|name| Some(format!("-D{name}={}", property(name)?))));
    }
}
