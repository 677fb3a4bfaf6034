//! A host for the calls of an API client, which are made with arguments that nobody chose. It has a
//! scratch folder and home, no variable that it does not need, and no network but the recorder.

use std::fs;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::client_options::ClientOptions;
use super::failure::Failure;
use super::language::facts;
use super::launch::Launcher;
use super::protocol::{self, Reply};
use super::redact::Secrets;
use super::session::{Session, Stop};
use super::spec::{Adapter, Implementation};
use super::{host, runtime};
use crate::model::visible::visible;
use crate::model::{Language, Line, Op, Value, Yield};
use crate::system::activity::Activity;
use crate::system::isolation::Isolation;
use crate::system::{files, signals};

/// The starts of the names of variables that find a runtime and its libraries, or set its locale.
const INHERITED: [&str; 21] = [
    "PATH",
    "LANG",
    "LC_",
    "TZ",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONUSERBASE",
    "VIRTUAL_ENV",
    "NODE_PATH",
    "PHPRC",
    "PHP_INI_SCAN_DIR",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "JENV_VERSION",
    "VOLTA_HOME",
    "ASDF_DIR",
    "ASDF_DATA_DIR",
    "MISE_DATA_DIR",
];

/// What comes before a library's own path, for each package manager.
const LIBRARY_FOLDERS: [&str; 6] =
    ["/node_modules/", "/site-packages/", "/dist-packages/", "/pkg/mod/", "/vendor/", "/share/php/"];

/// Opens sandboxes for one `client` call of a built adapter.
pub struct Sandboxes {
    adapter: Arc<Adapter>,
    launcher: Launcher,
    implementation: Implementation,
    secrets: Secrets,
    /// The runtime's version, once a host has started.
    pub version: OnceLock<String>,
}

pub struct Sandbox<'a> {
    of: &'a Sandboxes,
    /// Before `scratch`, so that the host has ended when its folder is removed.
    session: Option<Session>,
    scratch: TempDir,
    recorder: SocketAddr,
    isolation: Option<Isolation>,
    activity: Activity,
}

impl Sandboxes {
    pub(super) fn new(adapter: &Arc<Adapter>, launcher: &Launcher, implementation: &Implementation) -> Self {
        Self {
            adapter: Arc::clone(adapter),
            launcher: launcher.clone(),
            implementation: implementation.clone(),
            secrets: Secrets::env_and_folders_of(adapter),
            version: OnceLock::new(),
        }
    }

    pub fn options(&self) -> &ClientOptions {
        &self.implementation.client_options
    }

    pub fn timeout(&self) -> Duration {
        self.adapter.timeout
    }

    /// Without a place, it is at the line of `client`.
    pub fn failure(&self, place: Option<Line>, what: &str, output: &str) -> Failure {
        let place = place.unwrap_or_else(|| self.implementation.calls[&Op::Client].1.clone());
        let what = visible(format!("{}: {what}", self.implementation.name));
        Failure::broken(&self.adapter, Some(place), &what, output)
    }

    /// One whose host has not started yet.
    pub fn open(&self, recorder: SocketAddr) -> io::Result<Sandbox<'_>> {
        let scratch = tempfile::Builder::new().prefix("urlconform-").tempdir()?;
        signals::remove_on_exit(scratch.path());
        let isolation = Isolation::new(scratch.path(), recorder);
        let sandbox =
            Sandbox { of: self, session: None, scratch, recorder, isolation, activity: Activity::default() };
        fs::create_dir_all(sandbox.working_folder())?;
        Ok(sandbox)
    }
}

impl Sandbox<'_> {
    fn home(&self) -> PathBuf {
        self.scratch.path().join("home")
    }

    /// It lies deep enough that a name such as `../../x` stays in the scratch folder.
    fn working_folder(&self) -> PathBuf {
        self.home().join("calls/work")
    }

    pub fn is_running(&self) -> bool {
        self.session.is_some()
    }

    pub fn activity(&self) -> Activity {
        self.activity.clone()
    }

    /// Starts the host. If it got a private network, returns the listener that the recorder must serve there.
    pub fn start(&mut self) -> Result<Option<TcpListener>, Failure> {
        let (mut session, version) = host::greet(&self.of.adapter, &self.of.launcher, self.command())?;
        self.of.version.get_or_init(|| version);
        self.activity.watch(session.process_id());
        self.session = Some(session);
        let listener = self.isolation.as_ref().map(Isolation::listener).transpose();
        listener
            .map_err(|error| self.of.failure(None, "cannot listen in a private network", &error.to_string()))
    }

    fn command(&self) -> Command {
        let Sandboxes { adapter, launcher, .. } = self.of;
        let (home, work) = (self.home(), self.working_folder());
        let shell = launcher.shell();
        let mut command = self.isolation.as_ref().map_or(Command::new(shell), |it| it.command(shell));
        let is_needed = |name: &str| {
            INHERITED.iter().any(|it| name == *it || (it.ends_with('_') && name.starts_with(it)))
        };
        let inherited = std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_needed));
        let real_home = std::env::home_dir().unwrap_or_default();
        command.env_clear().env("PYTHONUSERBASE", real_home.join(".local")).envs(inherited);

        let mut arguments =
            adapter.language().map(|it| facts(it).sandbox_arguments.clone()).unwrap_or_default();
        arguments.iter_mut().for_each(|it| *it = it.replace("{home}", &home.to_string_lossy()));
        launcher.run_host(&mut command, &arguments);
        // The others need `dir` to load the prelude, and leave it before the first call.
        if matches!(adapter.language(), Some(Language::Java | Language::Go)) {
            command.current_dir(&work);
        }
        // A version manager's stand-in for the runtime needs the real home. The guard then replaces it.
        command.env("HOME", if runtime::is_stand_in(launcher.program()) { &real_home } else { &home });
        command.env("TMPDIR", &home).env("URLCONFORM_HOME", &home).env("URLCONFORM_SCRATCH", &work);
        command.env("URLCONFORM_RECORDER", self.recorder.to_string());

        // PHP has no hook for cURL, so there even loopback goes through the proxy.
        let direct = if adapter.language() == Some(Language::Php) { "" } else { "127.0.0.1" };
        let proxy = format!("http://{}", self.recorder);
        for (name, value) in [("http", &*proxy), ("https", &proxy), ("all", &proxy), ("no", direct)] {
            command.env(format!("{name}_proxy"), value).env(format!("{}_PROXY", name.to_uppercase()), value);
        }
        command
    }

    /// Hands the reflection file a list of strings. After a fault the host is no longer running.
    pub fn ask(&mut self, items: Value, gives_up: &dyn Fn(Duration) -> bool) -> Reply {
        let Some(mut session) = self.session.take() else {
            return Reply::Unusable("the host is not running".into());
        };
        let (index, inputs) = (self.of.implementation.calls[&Op::Client].0, [items]);
        let (mut request, mut reply) = (String::new(), None);
        protocol::write_request(&mut request, index, &self.of.adapter.calls[index], &inputs);
        let answered = session.exchange(request.as_bytes(), 1, gives_up, |line| {
            reply = protocol::read_replies(line, Yield::Client, &inputs).and_then(|mut all| all.pop());
            reply.is_some()
        });
        match (answered, reply) {
            (Ok(()), Some(reply)) => {
                self.session = Some(session);
                reply
            }
            (answered, _) => {
                let stop = answered.err().unwrap_or(Stop::Garbled);
                host::fault(&self.of.adapter, &session.finish(stop))
            }
        }
    }

    pub fn create_file(&self, name: &str) {
        let _ = fs::write(self.working_folder().join(name), "x");
    }

    /// The names of all that calls have written, one on a line.
    pub fn file_names(&self) -> String {
        let entries = WalkDir::new(self.home()).into_iter().flatten();
        entries.map(|entry| format!("{}\n", entry.file_name().to_string_lossy())).collect()
    }

    pub fn empty_folder(&self) {
        for entry in fs::read_dir(self.working_folder()).into_iter().flatten().flatten() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }

    /// The text without the values of variables, and without this machine's folders.
    pub fn mask(&self, text: &str) -> String {
        self.of.secrets.hide_in_output(&text.replace(&*self.scratch.path().to_string_lossy(), "…"))
    }

    /// A source line as a report may show it: a library's from its package, and the team's from
    /// where the run started. `None` for the generated program.
    pub fn for_reports(&self, source: &Line) -> Option<Line> {
        let Adapter { dir, classpath, .. } = &*self.of.adapter;
        let dir = dir.clone().unwrap_or_default();
        let in_library = LIBRARY_FOLDERS.iter().find_map(|folder| Some(source.file.rsplit_once(folder)?.1));
        // A class file knows its source's path only from the root of the sources.
        let roots = classpath.iter().map(String::as_str).chain(["", "src/main/java", "src"]);
        let own =
            || roots.map(|root| files::tidy(&dir.join(root).join(&*source.file))).find(|it| it.is_file());
        let file = match (in_library, own()) {
            _ if source.file.to_lowercase().replace('_', "").contains("urlconformcalls") => return None,
            (Some(file), _) => file.into(),
            (None, Some(path)) => {
                let bases = [std::env::current_dir().ok(), dir.canonicalize().ok(), Some(files::tidy(&dir))];
                let relative = bases.iter().flatten().find_map(|base| path.strip_prefix(base).ok());
                relative.or(path.file_name().map(Path::new))?.to_string_lossy().into()
            }
            (None, None) if source.file.starts_with('/') || source.file.is_empty() => return None,
            (None, None) => source.file.clone(),
        };
        Some(Line { file, line: source.line })
    }
}
