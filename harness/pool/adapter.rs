//! One adapter of a run. It starts in the background, and runs each distinct input once.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use foldhash::HashMap;
use indicatif::ProgressBar;

use super::memory::{Memory, Store};
use crate::adapter::{self, Adapter, Failure, Implementation, Question, Reply, Responder, Sandboxes};
use crate::client::Requester;
use crate::http::Arrival;
use crate::http::recorder::Recorder;
use crate::messages::{Message, msg};
use crate::model::{AdapterResult, App, Case, Cause, Health, Op, Policy, Row, Text, Untested, Value};
use crate::system::{signals, threads};

/// Jobs with fewer inputs go to the host together, which saves round trips. Larger ones go one by
/// one, in pieces of this size, which saves memory.
const LARGE_JOB: usize = 4096;

/// Inputs for one op of one implementation.
pub struct Job<'a> {
    pub implementation: &'a str,
    pub op: Op,
    pub inputs: Vec<&'a Value>,
}

/// What became of a request target at a client or a gateway.
pub struct Carried {
    pub arrival: Arrival,
    /// Why the client's call gave no answer, where it crashed or hung.
    pub fault: Option<Cause>,
}

pub struct RunningAdapter {
    pub adapter: Arc<Adapter>,
    /// The names of the implementations that the run selects.
    selected: Vec<Arc<str>>,
    state: State,
    version: Option<String>,
    memory: Memory,
    /// The backend of `send`, which starts with the first request.
    recorder: Option<Recorder>,
    /// The host of the last `request` call, with its implementation's name. A search goes on asking it.
    requester: Option<(String, Requester)>,
    /// By implementation: what its `request` was kept from doing.
    pub untested: HashMap<String, Vec<Untested>>,
    progress: ProgressBar,
}

enum State {
    Starting(JoinHandle<Result<Responder, Failure>>),
    Ready(Responder),
    Failed(Failure),
    Ended,
}

impl RunningAdapter {
    pub(super) fn start(
        adapter: &Arc<Adapter>,
        selected: Vec<Arc<str>>,
        store: &Store,
        progress: &ProgressBar,
    ) -> Self {
        let to_start = Arc::clone(adapter);
        Self {
            adapter: Arc::clone(adapter),
            selected,
            state: State::Starting(thread::spawn(move || Responder::start(to_start))),
            version: None,
            memory: Memory::new(store),
            recorder: None,
            requester: None,
            untested: HashMap::default(),
            progress: progress.clone(),
        }
    }

    pub fn implementation(&self, name: &str) -> Option<&Implementation> {
        self.adapter.implementations.iter().find(|it| &*it.name == name)
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let State::Failed(failure) = &self.state { Some(failure) } else { None }
    }

    pub(super) fn failure_mut(&mut self) -> Option<(&Adapter, &mut Failure)> {
        if let State::Failed(failure) = &mut self.state { Some((&self.adapter, failure)) } else { None }
    }

    pub fn result(&self) -> AdapterResult {
        let is_erratic = matches!(&self.state, State::Ready(Responder::Worker(worker)) if worker.is_erratic);
        let erratic = is_erratic.then(|| msg!(erratic));
        AdapterResult {
            name: self.adapter.name.clone(),
            runtime: self.version.clone(),
            status: self.failure().map_or(Health::Ok, |failure| failure.health),
            language: self.adapter.language(),
            app: self.adapter.app().map(|app| App { framework: app.framework }),
            own: self.adapter.own,
            problem: self.failure().map(|failure| failure.summary.clone()).or(erratic),
        }
    }

    /// Ends the adapter, which then counts as broken.
    pub fn give_up(&mut self, failure: Failure) {
        self.state = State::Failed(failure);
    }

    /// Drops the remembered replies, which a long search would pile up.
    pub fn forget(&mut self) {
        self.memory = Memory::default();
    }

    /// Waits until the adapter has started and each call has taken a trivial input.
    pub fn ready(&mut self) -> Option<&mut Responder> {
        self.state = match std::mem::replace(&mut self.state, State::Ended) {
            State::Starting(thread) => {
                let started = threads::outcome(thread.join());
                self.version = started.as_ref().ok().and_then(|it| it.worker()?.version.clone());
                let selected =
                    self.adapter.implementations.iter().filter(|it| self.selected.contains(&it.name));
                let probed = started.and_then(|mut it| it.probe(selected).map(|()| it));
                probed.map_or_else(State::Failed, State::Ready)
            }
            settled => settled,
        };
        if let State::Ready(responder) = &mut self.state { Some(responder) } else { None }
    }

    /// The replies for each job. `None` once the adapter has failed, or if it lacks one of the calls.
    pub fn ask(&mut self, jobs: &[&Job]) -> Option<Vec<Vec<Arc<Reply>>>> {
        let is_small = |job: &Job| job.inputs.len() < LARGE_JOB;
        let mut replies = Vec::with_capacity(jobs.len());
        // An adapter with no case still has to start, so that a mistake in it shows.
        self.ready()?;
        for together in jobs.chunk_by(|a, b| is_small(a) && is_small(b)) {
            match together {
                [large] if !is_small(large) => replies.push(self.ask_in_pieces(large)?),
                small => replies.extend(self.ask_together(small)?),
            }
        }
        Some(replies)
    }

    /// Equal replies are held once only after their piece is complete, so pieces keep the memory low.
    fn ask_in_pieces(&mut self, job: &Job) -> Option<Vec<Arc<Reply>>> {
        let mut replies = Vec::with_capacity(job.inputs.len());
        for piece in job.inputs.chunks(LARGE_JOB) {
            replies.extend(self.ask_together(&[&Job { inputs: piece.into(), ..*job }])?.pop()?);
        }
        Some(replies)
    }

    fn ask_together(&mut self, jobs: &[&Job]) -> Option<Vec<Vec<Arc<Reply>>>> {
        let (mut questions, mut lookups) = (Vec::new(), Vec::new());
        for job in jobs {
            let call = self.implementation(job.implementation)?.calls.get(&job.op)?.0;
            let (lookup, inputs) = self.memory.look_up(call, &job.inputs);
            questions.push(Question { call, inputs });
            lookups.push(lookup);
        }
        let progress = self.progress.clone();
        progress.inc_length(questions.iter().map(|question| question.inputs.len() as u64).sum());
        let answers = match self.ready()?.ask(&questions, &|done| progress.inc(done as u64)) {
            Ok(answers) => answers,
            Err(_) if signals::interrupted() => return None,
            Err(failure) => {
                self.give_up(failure);
                return None;
            }
        };
        lookups
            .into_iter()
            .zip(answers)
            .map(|(lookup, replies)| self.memory.complete(lookup, replies))
            .collect()
    }

    /// Has an HTTP client request each target from a loopback backend. `None` once the adapter has failed.
    pub fn send(&mut self, client: &str, targets: &[Text]) -> Option<Vec<Carried>> {
        let started = self.recorder.take().map_or_else(Recorder::start, Ok);
        let mut recorder = self.listening(started)?;
        let urls = Vec::from_iter(recorder.urls(targets).into_iter().map(Value::Text));
        let replies = self
            .ask(&[&Job { implementation: client, op: Op::Send, inputs: urls.iter().collect() }])?
            .pop()?;
        // The port changes from run to run.
        let steady =
            |text: &str| text.replace(&recorder.address().to_string(), &Ipv4Addr::LOCALHOST.to_string());
        let error = |reply: &Arc<Reply>| Some(reply.error()?.map_texts(steady));
        let errors = Vec::from_iter(replies.iter().map(error));
        let arrived = recorder.take(&Vec::from_iter(errors.iter().map(Option::is_none)));
        self.recorder = Some(recorder);
        let carried = |((target, error), reply): ((Option<Text>, Option<Message>), &Arc<Reply>)| {
            let reason = || error.unwrap_or(msg!(returned_without_request));
            let fault = if let Reply::Fault(cause, _) = **reply { Some(cause) } else { None };
            Carried { arrival: Arrival::new(None, target.ok_or_else(reason)), fault }
        };
        Some(arrived.into_iter().zip(errors).zip(&replies).map(carried).collect())
    }

    /// The row for each case of an implementation's `request`. `None` once the adapter has failed.
    pub fn request(&mut self, name: &str, policy: &Policy, cases: &[&Arc<Case>]) -> Option<Vec<Row>> {
        let started = self.requester.take().filter(|(last, _)| last == name).map(|(_, requester)| requester);
        let (requester, rows) = self.in_sandboxes(name, Op::Request, |sandboxes, progress| {
            let mut requester = started.map_or_else(|| Requester::start(sandboxes), Ok)?;
            progress.inc_length(cases.len() as u64);
            let rows = requester.rows(policy, cases)?;
            progress.inc(cases.len() as u64);
            Ok((requester, rows))
        })?;
        self.untested.insert(name.into(), requester.untested());
        self.requester = Some((name.into(), requester));
        Some(rows)
    }

    /// Does the work with the sandboxes of an implementation's call. If it fails, so does the adapter.
    pub fn in_sandboxes<T>(
        &mut self,
        name: &str,
        op: Op,
        work: impl FnOnce(&Arc<Sandboxes>, &ProgressBar) -> Result<T, Failure>,
    ) -> Option<T> {
        let implementation = self.implementation(name).cloned()?;
        let outcome = self.ready()?.worker()?.sandboxes(&implementation, op).and_then(|sandboxes| {
            let outcome = work(&sandboxes, &self.progress);
            self.version = self.version.take().or(sandboxes.version.get().cloned());
            outcome
        });
        self.unless_failed(outcome)
    }

    /// Does the work with a running app and one of its implementations. If it fails, so does the adapter.
    pub fn in_app<T>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut adapter::App, &Implementation, &ProgressBar) -> Result<T, Failure>,
    ) -> Option<T> {
        let (implementation, progress) = (self.implementation(name).cloned()?, self.progress.clone());
        let outcome = work(self.ready()?.app()?, &implementation, &progress);
        self.unless_failed(outcome)
    }

    fn unless_failed<T>(&mut self, outcome: Result<T, Failure>) -> Option<T> {
        match outcome {
            Ok(done) => Some(done),
            Err(_) if signals::interrupted() => None,
            Err(failure) => {
                self.give_up(failure);
                None
            }
        }
    }

    /// Ends the host of a `request` call, and removes its scratch folder.
    pub(super) fn end_sandboxes(&mut self) {
        self.requester = None;
    }

    fn listening<T>(&mut self, started: io::Result<T>) -> Option<T> {
        let adapter = Arc::clone(&self.adapter);
        let failure =
            |error: io::Error| Failure::broken(&adapter, None, msg!(cannot_listen), error.to_string());
        started.map_err(|error| self.give_up(failure(error))).ok()
    }
}
