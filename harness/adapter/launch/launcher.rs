//! The command that starts an adapter, and the steps that every language's build shares.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::blame;
use crate::adapter::cache::Build;
use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::adapter::spec::Adapter;
use crate::adapter::template::Program;
use crate::messages::{Message, msg};
use crate::model::{Language, Line, Op};
use crate::system::process;

pub const BUILD_PATIENCE: Duration = Duration::from_secs(600);

/// A built adapter, which can be started again and again.
#[derive(Clone)]
pub struct Launcher {
    pub(super) adapter: Arc<Adapter>,
    /// The program and its arguments.
    pub(super) words: Vec<OsString>,
    env: BTreeMap<String, String>,
    program: Option<Program>,
    build_folder: Option<PathBuf>,
}

impl Launcher {
    pub(super) fn new(adapter: &Arc<Adapter>, program: &Path) -> Self {
        let mut launcher = Self {
            adapter: Arc::clone(adapter),
            words: vec![program.into()],
            env: BTreeMap::new(),
            program: None,
            build_folder: None,
        };
        if let Some(facts) = adapter.language().map(facts) {
            launcher.arguments(&facts.arguments);
            if !adapter.own {
                launcher.arguments(&facts.built_in_arguments);
                launcher.env.clone_from(&facts.built_in_env);
            }
        }
        launcher.env.extend(adapter.env.clone());
        if launcher.sends_requests() {
            launcher.exempt_loopback_from_proxies();
        }
        launcher
    }

    pub fn host_command(&self) -> Command {
        let mut command = Command::new(self.program());
        self.run_host(&mut command, &[]);
        command
    }

    /// Has a command that runs [`Self::program`] start the host, with further arguments for the runtime.
    pub fn run_host(&self, command: &mut Command, arguments: &[String]) {
        self.settle(command);
        command.args(arguments).args(&self.words[1..]);
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.words[0])
    }

    /// A failure with the words of the compiler or runtime, at the line that is to blame.
    pub fn failure(&self, what: Message, output: &str) -> Failure {
        let folder = self.build_folder.as_ref().map(|folder| format!("{}/", folder.display()));
        let output = folder.map_or(output.into(), |folder| output.replace(&folder, ""));
        blame::failure(&self.adapter, self.program.as_ref(), what, &output)
    }

    /// The line of the team's source that a call's error says does not compile.
    pub fn line_that_does_not_compile(&self, message: &str) -> Option<Line> {
        blame::source_line(&self.adapter, message)
    }

    /// A command in the adapter's folder and environment.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        self.settle(&mut command);
        command
    }

    fn settle(&self, command: &mut Command) {
        command.envs(&self.env);
        if let Some(folder) = self.adapter.dir.as_ref().or(self.build_folder.as_ref()) {
            command.current_dir(folder);
        }
    }

    pub(super) fn arguments<Word: Into<OsString>>(&mut self, words: impl IntoIterator<Item = Word>) {
        self.words.extend(words.into_iter().map(Into::into));
    }

    /// Goes before all others, where the runtime takes it for its own.
    pub(super) fn first_argument(&mut self, word: impl Into<OsString>) {
        self.words.insert(1, word.into());
    }

    pub(super) fn set_program(&mut self, program: &Path) {
        self.words[0] = program.into();
    }

    /// A variable as the host would see it.
    pub(super) fn env(&self, name: &str) -> Option<String> {
        self.env.get(name).cloned().or_else(|| std::env::var(name).ok())
    }

    pub(super) fn set_env(&mut self, name: &str, value: impl Into<String>) {
        self.env.insert(name.into(), value.into());
    }

    pub(super) fn sends_requests(&self) -> bool {
        self.adapter.implementations.iter().any(|it| it.is_client() || it.calls.contains_key(&Op::Request))
    }

    /// The proxy variables themselves stay, because a build may need them to fetch modules.
    fn exempt_loopback_from_proxies(&mut self) {
        let names = ["no_proxy", "NO_PROXY"];
        let hosts = match names.iter().find_map(|name| self.env(name)) {
            Some(all) if all == "*" => all,
            others => others.map_or("127.0.0.1".into(), |others| format!("127.0.0.1,{others}")),
        };
        names.iter().for_each(|name| self.set_env(name, &hosts));
    }

    /// Generates the program of the calls, and remembers which config line each of its lines is.
    pub(super) fn generate(&mut self, language: Language, build_url: &str) -> String {
        self.program.insert(Program::new(&self.adapter, language, build_url)).text.clone()
    }

    /// The build folder, with the adapter's files and the program of its calls in it. `inputs`
    /// names whatever else the build depends on.
    pub(super) fn open_build(&mut self, language: Language, inputs: &str) -> Result<Build, Failure> {
        let mut files = self.adapter.files.clone();
        files.push((facts(language).calls_file.clone(), self.generate(language, "").into()));
        let build = self.in_cache(Build::open(&files, inputs))?;
        self.build_folder = Some(build.folder.clone());
        Ok(build)
    }

    /// The build folder of a language that needs no compiler.
    pub(super) fn write_sources(&mut self, language: Language) -> Result<PathBuf, Failure> {
        let build = self.open_build(language, "")?;
        if !build.is_ready {
            self.in_cache(build.seal())?;
        }
        Ok(build.folder)
    }

    /// Runs the compiler, and marks the build as finished.
    pub(super) fn compile(&self, compiler: Command, build: &Build) -> Result<(), Failure> {
        process::run(compiler, BUILD_PATIENCE)
            .map_err(|output| self.failure(msg!(does_not_compile), &output))?;
        self.in_cache(build.seal())
    }

    /// The result of writing to the build cache.
    pub(super) fn in_cache<T>(&self, result: std::io::Result<T>) -> Result<T, Failure> {
        let what = msg!(cannot_write_cache);
        result.map_err(|error| Failure::broken(&self.adapter, None, what, error.to_string()))
    }
}
