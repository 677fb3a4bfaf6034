//! Finds a language's runtime on this machine. Nothing is ever installed.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::cache::{self, Build, Stamp};
use super::language::{Facts, facts};
use super::spec::{Adapter, Kind};
use crate::messages::{Message, msg};
use crate::system::process;

const VERSION_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
pub struct Runtime {
    pub program: PathBuf,
    /// Empty unless the language's facts name one.
    pub compiler: PathBuf,
}

/// The adapter's runtime, or what is missing and how to get it, without any path.
pub fn find(adapter: &Adapter) -> Result<Runtime, Message> {
    match &adapter.kind {
        Kind::Hosted(language) => find_hosted(adapter, facts(*language)),
        Kind::InProcess => Ok(Runtime::default()),
        Kind::App(app) => {
            let cure = msg!(start_not_found);
            let program = app.start.first().map(|name| find_program(adapter, Path::new(name)).ok_or(cure));
            Ok(Runtime { program: program.transpose()?.unwrap_or_default(), ..Runtime::default() })
        }
        Kind::Command(words) => {
            let cure = msg!(command_not_found);
            let program = find_program(adapter, Path::new(&words[0])).ok_or(cure)?;
            Ok(Runtime { program, ..Runtime::default() })
        }
    }
}

/// A path from the adapter's `dir`, or a name on its `PATH`. Links are not resolved, because a
/// virtualenv's python is a link that must stay one.
pub fn find_program(adapter: &Adapter, program: &Path) -> Option<PathBuf> {
    let search_path = adapter.env.get("PATH").map(OsString::from).or_else(|| std::env::var_os("PATH"));
    let from = adapter.dir.clone().or_else(|| std::env::current_dir().ok())?;
    which::which_in(program, search_path, &from).ok().map(|found| from.join(found))
}

fn find_hosted(adapter: &Adapter, facts: &Facts) -> Result<Runtime, Message> {
    let (name, install) = (&facts.programs[0], facts.how_to_install());
    let first_in =
        |folder: &Path| facts.programs.iter().find_map(|it| find_program(adapter, &folder.join(it)));
    let program = match &adapter.runtime {
        None => first_in(Path::new("")),
        Some(home) if home.is_absolute() && home.is_dir() => first_in(&home.join("bin")),
        Some(program) => find_program(adapter, program),
    };
    let program = program.ok_or_else(|| match adapter.runtime {
        None => msg!(runtime_not_on_path, name, install),
        Some(_) => msg!(runtime_not_found, name),
    })?;
    if is_stand_in(&program) && !has_runtime_behind_it(adapter, &program, facts) {
        return Err(msg!(runtime_is_a_stub, name, install));
    }
    let Some(compiler) = &facts.compiler else { return Ok(Runtime { program, ..Runtime::default() }) };
    // A link may lead to a version manager, and the compiler beside that would be another JDK's.
    let target = program.canonicalize().ok().filter(|it| it.ends_with(name));
    let found = target.iter().chain([&program]).map(|it| it.with_file_name(compiler)).find(|it| it.is_file());
    let compiler = found.ok_or_else(|| msg!(runtime_lacks_compiler, name, compiler, install))?;
    Ok(Runtime { program, compiler })
}

/// Whether the program passes its work to whichever runtime is chosen at the time, if any is: a
/// version manager's script, or one of the stubs of macOS.
pub fn is_stand_in(program: &Path) -> bool {
    let mut start = [0; 2];
    let is_script =
        File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"#!";
    is_script || (cfg!(target_os = "macos") && program.starts_with("/usr/bin"))
}

/// Version managers are slow, so a yes is remembered. If the runtime goes later, the adapter is
/// broken and not missing, which passes no gate.
fn has_runtime_behind_it(adapter: &Adapter, program: &Path, facts: &Facts) -> bool {
    let record = Build::open(&[], &format!("{:?}{:?}", Stamp::of(program), adapter.dir));
    record.as_ref().is_ok_and(|record| record.is_ready)
        || version(adapter, program, &facts.version_argument)
            .inspect(|_| _ = record.map(|it| it.seal()))
            .is_some()
}

/// What the program prints for its version in the folder where the adapter runs, unless it fails.
pub fn version(adapter: &Adapter, program: &Path, argument: &str) -> Option<String> {
    let mut command = Command::new(program);
    command.arg(argument).envs(&adapter.env);
    let folder = adapter.dir.clone().or_else(|| cache::root().ok()).filter(|folder| folder.is_dir());
    command.current_dir(folder.unwrap_or("/".into()));
    process::run(command, VERSION_PATIENCE).ok()
}
