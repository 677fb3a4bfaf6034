//! Builds an adapter in the cache, and gives the command that starts it.

mod cure;
mod go;
mod java;
mod scripts;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::cache::Build;
use super::spec::{Adapter, Implementation, Kind, UNFILLED};
use super::template::Program;
use super::{Failure, runtime};
use crate::model::Language;
use crate::system::process;
use cure::with_cure;

const BUILD_PATIENCE: Duration = Duration::from_secs(600);

/// Gives the host its requests on descriptor 3 and its replies on 4. What its code reads from
/// standard input is empty, and what it prints goes to standard error.
const REDIRECT: &str = r#"exec "$@" 3<&0 4>&1 </dev/null >&2"#;

/// A built adapter, which can be started again and again.
pub struct Launcher {
    words: Vec<OsString>,
    dir: PathBuf,
    env: Vec<(OsString, OsString)>,
    program: Option<Program>,
    build_folder: Option<PathBuf>,
}

impl Launcher {
    pub fn build(adapter: &Adapter) -> Result<Self, Failure> {
        if let Some(call) = adapter.calls.iter().find(|call| call.code.text == UNFILLED) {
            let what = format!("the call is still {UNFILLED}; write it, or delete what you do not test");
            return Err(Failure::broken(adapter, Some(call.code.place.clone()), &what, ""));
        }
        let runtime = runtime::find(adapter).map_err(|cure| Failure::missing(adapter, cure))?;
        if adapter.dir.as_ref().is_some_and(|dir| !dir.is_dir()) {
            return Err(Failure::broken(
                adapter,
                None,
                "`dir` is not a folder; paths are relative to the config",
                "",
            ));
        }
        let mut launcher = Self {
            words: vec![runtime.program.clone().into()],
            dir: adapter.dir.clone().unwrap_or_default(),
            env: adapter.env.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            program: None,
            build_folder: None,
        };
        if adapter.implementations.iter().any(Implementation::is_client) {
            launcher.exempt_loopback_from_proxies(adapter);
        }
        match &adapter.kind {
            Kind::Command(words) => {
                launcher.words.extend(words[1..].iter().map(OsString::from));
                launcher.env.push(("URLCONFORM_CHARSET".into(), adapter.charset.to_string().into()));
            }
            Kind::Hosted(Language::Java) => launcher.java(adapter, &runtime)?,
            Kind::Hosted(Language::Python) => launcher.python(adapter)?,
            Kind::Hosted(Language::Js) => launcher.js(adapter)?,
            Kind::Hosted(Language::Go) => launcher.go(adapter, &runtime)?,
            Kind::Hosted(Language::Php) => launcher.php(adapter)?,
            Kind::InProcess => {}
        }
        Ok(launcher)
    }

    pub fn host_command(&self) -> Command {
        let mut command = self.command("/bin/sh");
        command.args(["-c", REDIRECT, "sh"]).args(&self.words).stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    /// A failure in the words of the compiler or runtime, against the config's line.
    pub fn failure(&self, adapter: &Adapter, what: &str, output: &str) -> Failure {
        let folder = self.build_folder.as_ref().map(|folder| format!("{}/", folder.display()));
        let output = folder.map_or(output.into(), |folder| output.replace(&folder, ""));
        let inside_node =
            |line: &&str| line.trim_start().starts_with("at ") && line.contains("node:internal");
        let output = output.lines().filter(|line| !inside_node(line)).collect::<Vec<_>>().join("\n");
        let (output, line) =
            self.program.as_ref().map_or((output.clone(), None), |program| program.translate(&output));
        let prelude = adapter.prelude.first().map(|prelude| prelude.place.clone()).filter(|_| adapter.own);
        Failure::broken(adapter, line.or(prelude), &with_cure(what, &output), &output)
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.envs(self.env.iter().cloned());
        if !self.dir.as_os_str().is_empty() {
            command.current_dir(&self.dir);
        }
        command
    }

    fn arguments<Word: Into<OsString>>(&mut self, words: impl IntoIterator<Item = Word>) {
        self.words.extend(words.into_iter().map(Into::into));
    }

    /// The proxy variables themselves stay, because a build may need them to fetch modules.
    fn exempt_loopback_from_proxies(&mut self, adapter: &Adapter) {
        let names = ["no_proxy", "NO_PROXY"];
        let set = |name: &&str| adapter.env.get(*name).cloned().or_else(|| std::env::var(name).ok());
        let hosts = match names.iter().find_map(set) {
            Some(all) if all == "*" => all,
            others => others.map_or("127.0.0.1".into(), |others| format!("127.0.0.1,{others}")),
        };
        self.env.extend(names.map(|name| (name.into(), hosts.clone().into())));
    }

    /// Sets a variable unless the adapter's `env` does.
    fn default_env(&mut self, name: &str, value: impl Into<OsString>) {
        self.env.insert(0, (name.into(), value.into()));
    }

    /// Writes the sources into a build folder. `compile` runs there unless it is ready and `cached`.
    fn prepare(
        &mut self,
        adapter: &Adapter,
        generated: Option<(Language, &str)>,
        (inputs, cached): (&str, bool),
        compile: impl FnOnce(&Self, &Path) -> std::io::Result<Option<Command>>,
    ) -> Result<PathBuf, Failure> {
        let mut files = adapter.files.clone();
        if let Some((language, name)) = generated {
            let program = self.program.insert(Program::new(adapter, language, ""));
            files.push((name.into(), program.text.clone().into()));
        }
        let unwritable = |error| {
            let what = "cannot write the build cache; set URLCONFORM_CACHE to a folder that can be written";
            Failure::broken(adapter, None, what, &format!("{error}"))
        };
        let build = Build::open(&files, inputs).map_err(unwritable)?;
        self.build_folder = Some(build.folder.clone());
        if adapter.dir.is_none() {
            self.dir.clone_from(&build.folder);
        }
        if !(build.is_ready && cached) {
            if let Some(compiler) = compile(self, &build.folder).map_err(unwritable)? {
                let failed = |output: String| self.failure(adapter, "does not compile", &output);
                process::run(compiler, BUILD_PATIENCE).map_err(failed)?;
            }
            build.seal().map_err(unwritable)?;
        }
        Ok(build.folder)
    }

    fn version_of(&self, program: &Path, flag: &str) -> String {
        let mut command = self.command(program);
        command.arg(flag);
        process::run(command, BUILD_PATIENCE).unwrap_or_else(|output| output)
    }
}
