//! A version manager chooses the runtime by the working folder, the home and the variables, and a
//! client's sandbox changes all three. So the runtime is first asked in `dir` where it is.

use std::path::PathBuf;
use std::time::Duration;

use super::launcher::Launcher;
use crate::adapter::language::{all_facts, facts};
use crate::system::process;

const PATIENCE: Duration = Duration::from_secs(60);

/// Has the launcher start the runtime itself, with the variables that its stand-in would have set for it.
/// A runtime that does not say where it is runs as it was found.
pub fn pin(launcher: &mut Launcher) {
    let Some(facts) = launcher.adapter.language().map(facts) else { return };
    // A script that the config names by its path may pass arguments of its own.
    let is_named = launcher.adapter.runtime.as_ref().is_some_and(|it| it.is_absolute() && it.is_file());
    let Some(question) = facts.whereabouts.as_ref().filter(|_| !is_named) else { return };
    let variables = all_facts().flat_map(|it| &it.sandbox_variables).map(String::as_str).chain(["PATH"]);
    let variables = Vec::from_iter(variables);
    let mut command = launcher.command(launcher.program());
    command.args(&question.arguments).args(&variables);
    let settings = process::run(command, PATIENCE).unwrap_or_default();
    let Some(mut program) = setting(&settings, &question.setting).map(PathBuf::from) else { return };
    if program.is_dir() {
        program.extend(["bin", &facts.programs[0]]);
    }
    if program.is_absolute() && program.is_file() {
        launcher.set_program(&program);
        for name in variables {
            setting(&settings, name).inspect(|value| launcher.set_env(name, *value));
        }
    }
}

/// The value on a line of the form `name = value`.
pub fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings.lines().find_map(|line| line.trim_start().strip_prefix(name)?.strip_prefix(" = "))
}
