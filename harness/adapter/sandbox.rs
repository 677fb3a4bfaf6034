//! A host for `client` and `request` calls, which get arguments that nobody chose. The kernel lets it
//! change only its scratch folder and the adapter's `writable`, and reach only the recorder.

use std::fs;
use std::io;
use std::net::SocketAddr;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::client_options::ClientOptions;
use super::failure::{Failure, QUOTE};
use super::launch::Launcher;
use super::protocol::{self, Reply};
use super::refusal::Refusal;
use super::sandbox_environment::{Environment, Scratch};
use super::session::{Session, Stop};
use super::spec::{Adapter, Implementation};
use super::{host, source_line};
use crate::http::api_recorder::ApiRecorder;
use crate::messages::{Message, msg};
use crate::model::visible::visible_words;
use crate::model::{Line, Op, Quote, UntestedKind, Value};
use crate::ops;
use crate::system::activity::Activity;
use crate::system::confinement::{self, Confinement, Handover, Rules};
use crate::system::{files, signals};

/// Opens sandboxes for one `client` or `request` call of a built adapter.
pub struct Sandboxes {
    pub adapter: Arc<Adapter>,
    pub op: Op,
    launcher: Launcher,
    implementation: Implementation,
    /// `None` under `--no-sandbox`.
    confinement: Option<Confinement>,
    /// The runtime's version, once a host has started.
    pub version: OnceLock<String>,
}

pub struct Sandbox {
    pub of: Arc<Sandboxes>,
    /// Before `folder`, so that the host has ended when that is removed.
    session: Option<Session>,
    folder: TempDir,
    recorder: Vec<SocketAddr>,
    /// The certificate under which the recorder answers for every name. It does so only for a confined host.
    authority: Option<String>,
    /// The files that were made for arguments, which a new host gets again.
    made: Vec<String>,
    pub activity: Activity,
}

/// How the adapter's `client` and `request` calls are confined. It fails unless a trial shows that they are.
fn confinement_of(adapter: &Adapter) -> Result<Option<Confinement>, Failure> {
    let unproved = |why: Message| {
        let what = msg!(sandbox_does_not_hold, why);
        Failure::broken(adapter, None, visible_words(&what), "")
    };
    adapter.is_confined.then(confinement::proof).transpose().map_err(unproved)
}

impl Sandboxes {
    pub(super) fn new(
        adapter: &Arc<Adapter>,
        launcher: &Launcher,
        implementation: &Implementation,
        op: Op,
    ) -> Result<Arc<Self>, Failure> {
        let confinement = confinement_of(adapter)?;
        // The kernel can only be told of what exists.
        for path in adapter.writable.iter().filter(|path| !path.exists()) {
            let what = msg!(cannot_create_writable);
            create(path).map_err(|error| {
                Failure::broken(adapter, None, what, format!("{}: {error}", path.display()))
            })?;
        }
        let (adapter, launcher, implementation) = (adapter.clone(), launcher.clone(), implementation.clone());
        Ok(Arc::new(Self { adapter, op, launcher, implementation, confinement, version: OnceLock::new() }))
    }

    pub fn options(&self) -> &ClientOptions {
        &self.implementation.client_options
    }

    /// Without a place, it is at the line of the call.
    pub fn failure(&self, place: Option<Line>, what: Message, output: &str) -> Failure {
        let place = place.unwrap_or_else(|| self.implementation.calls[&self.op].1.clone());
        let what = visible_words(&msg!(at, place = self.implementation.name, what));
        Failure::broken(&self.adapter, Some(place), what, output)
    }

    /// For code that cannot be tested at all because of a refusal.
    pub fn refused(&self, Refusal { kind, what }: &Refusal, output: &str) -> Failure {
        let cure = kind.cure().expect("a refusal has a cure");
        let sentence = match kind {
            UntestedKind::WriteRefused => msg!(sandbox_refused_a_write, path = QUOTE, cure),
            _ => msg!(sandbox_refused_a_connection, address = QUOTE, cure),
        };
        let quote = Quote { said: Value::text(what), input: None };
        Failure { quote: Some(quote.into()), ..self.failure(None, sentence, output) }
    }

    pub fn source_for_reports(&self, source: &Line) -> Option<Line> {
        source_line::for_reports(&self.adapter, source)
    }

    /// One whose host has not started yet.
    pub fn open(self: &Arc<Self>, recorder: &ApiRecorder) -> io::Result<Sandbox> {
        let folder = tempfile::Builder::new().prefix("urlconform-").tempdir()?;
        signals::remove_on_exit(folder.path());
        Ok(Sandbox {
            of: self.clone(),
            session: None,
            folder,
            recorder: recorder.addresses.clone(),
            authority: self.confinement.map(|_| recorder.answer_for_every_name()).transpose()?,
            made: Vec::new(),
            activity: Activity::default(),
        })
    }
}

impl Sandbox {
    fn scratch(&self) -> Scratch<'_> {
        Scratch(self.folder.path())
    }

    /// A host whose working folder a call has removed is of no more use.
    pub fn is_running(&self) -> bool {
        self.session.is_some() && self.scratch().working_folder().exists()
    }

    /// Ends the host, and removes all that it has kept in the scratch folder.
    pub fn reset(&mut self) {
        self.session = None;
        empty(self.folder.path());
    }

    /// Starts the host. If it got a private network, returns the listeners that the recorder must serve there.
    pub fn start(&mut self) -> Result<Vec<OwnedFd>, Failure> {
        self.session = None;
        let Sandboxes { adapter, launcher, .. } = &*self.of;
        let unable =
            |error: io::Error| self.of.failure(None, msg!(cannot_set_up_sandbox), &error.to_string());
        let (command, handover) = self.command().map_err(unable)?;
        let (mut session, version) = host::greet(adapter, launcher, command).map_err(|failure| {
            let refused = self.take_refusals(&failure.output);
            refused.last().map_or(failure.clone(), |refusal| self.of.refused(refusal, &failure.output))
        })?;
        let listeners = handover.map_or(Ok(Vec::new()), |it| it.listeners()).map_err(unable)?;
        self.of.version.get_or_init(|| version);
        self.activity.watch(session.process_id());
        self.session = Some(session);
        Ok(listeners)
    }

    fn command(&self) -> io::Result<(Command, Option<Handover>)> {
        let Sandboxes { adapter, launcher, confinement, op, .. } = &*self.of;
        fs::create_dir_all(self.scratch().working_folder())?;
        self.made.iter().for_each(|name| self.write_file(name));
        if let Some(certificate) = &self.authority {
            let _ = fs::remove_file(self.scratch().authority());
            write_new(&self.scratch().authority(), certificate)?;
        }
        let writable = adapter.writable.iter().map(AsRef::as_ref).chain([self.folder.path()]);
        let rules = Rules {
            writable: writable.map(Into::into).collect(),
            ports: self.recorder.iter().map(SocketAddr::port).collect(),
        };
        let (confined, handover) =
            confinement.map(|it| it.command(rules, launcher.program())).transpose()?.unzip();
        let mut command = confined.unwrap_or_else(|| Command::new(launcher.program()));
        Environment {
            adapter,
            launcher,
            scratch: self.scratch(),
            recorder: &self.recorder,
            confinement: *confinement,
        }
        .apply(*op, &mut command);
        Ok((command, handover))
    }

    /// Makes the call with a list of strings. After a fault the host is no longer running.
    pub fn ask(&mut self, items: Value, gives_up: &dyn Fn(Duration) -> bool) -> Reply {
        let Some(mut session) = self.session.take() else {
            return Reply::Unusable(msg!(host_not_running));
        };
        let Sandboxes { adapter, implementation, op, .. } = &*self.of;
        let (index, inputs) = (implementation.calls[op].0, [items]);
        let (mut request, mut reply) = (String::new(), None);
        protocol::write_request(&mut request, index, &adapter.calls[index], &inputs);
        let answered = session.exchange(request.as_bytes(), 1, gives_up, |line| {
            reply =
                protocol::read_replies(line, ops::facts(*op).yields, &inputs).and_then(|mut all| all.pop());
            reply.is_some()
        });
        match (answered, reply) {
            (Ok(()), Some(reply)) => {
                self.session = Some(session);
                reply
            }
            (answered, _) => host::fault(adapter, &session.finish(answered.err().unwrap_or(Stop::Garbled))),
        }
    }

    /// What the guard has noted since this was last asked, and then what an error tells of.
    pub fn take_refusals(&self, error: &str) -> Vec<Refusal> {
        let path = self.scratch().notes();
        let notes = fs::read(&path).inspect(|_| _ = fs::remove_file(&path)).unwrap_or_default();
        let notes = String::from_utf8_lossy(&notes);
        let refusals = notes.lines().chain([error]).filter_map(Refusal::in_error);
        // In the scratch folder the sandbox refuses no write.
        let refusals = refusals.filter(|it| !self.without_scratch(&it.what).starts_with('…'));
        refusals.map(|it| Refusal { what: self.as_in_the_config(&it.what), ..it }).collect()
    }

    /// A path near the adapter's `dir` is written from there, and one in the home folder with `~`, as
    /// `writable` takes them.
    fn as_in_the_config(&self, path: &str) -> String {
        let dir =
            self.of.adapter.dir.iter().flat_map(|dir| [Some(files::tidy(dir)), dir.canonicalize().ok()]);
        let from = |dir: std::path::PathBuf| {
            let mut folders = dir.ancestors().take(3).filter(|it| it.parent().is_some()).enumerate();
            let (up, rest) =
                folders.find_map(|(up, folder)| Some((up, Path::new(path).strip_prefix(folder).ok()?)))?;
            Some("../".repeat(up) + &rest.to_string_lossy())
        };
        let in_home = || {
            let home = std::env::home_dir().filter(|home| home.parent().is_some())?;
            Some(format!("~/{}", Path::new(path).strip_prefix(home).ok()?.display()))
        };
        dir.flatten().find_map(from).filter(|it| !it.is_empty()).or_else(in_home).unwrap_or(path.into())
    }

    /// It stays until the working folder is emptied.
    pub fn create_file(&mut self, name: &str) {
        self.write_file(name);
        self.made.push(name.into());
    }

    fn write_file(&self, name: &str) {
        let _ = write_new(&self.scratch().working_folder().join(name), "x");
    }

    /// The names of all that calls have written, one on a line.
    pub fn file_names(&self) -> String {
        let entries = WalkDir::new(self.scratch().home()).into_iter().flatten();
        entries.map(|entry| format!("{}\n", entry.file_name().to_string_lossy())).collect()
    }

    pub fn empty_working_folder(&mut self) {
        self.made.clear();
        // A call may have put a link in the folder's place.
        let (real, root) =
            (self.scratch().working_folder().canonicalize(), self.folder.path().canonicalize());
        real.iter()
            .zip(&root)
            .filter(|(real, root)| real.starts_with(root))
            .for_each(|(real, _)| empty(real));
    }

    /// The scratch folder's name changes from run to run, so no report has it.
    pub fn without_scratch(&self, text: &str) -> String {
        text.replace(&*self.folder.path().to_string_lossy(), "…")
    }
}

/// A name with an ending, such as `app.log`, is a file's.
fn create(path: &Path) -> io::Result<()> {
    match path.extension().and(path.parent()) {
        Some(folder) => fs::create_dir_all(folder).and_then(|()| fs::File::create_new(path)).map(drop),
        None => fs::create_dir_all(path),
    }
}

/// A call may have left a link at this path, and this process is not confined.
fn write_new(path: &Path, content: &str) -> io::Result<()> {
    io::Write::write_all(&mut fs::File::create_new(path)?, content.as_bytes())
}

fn empty(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
    }
}
