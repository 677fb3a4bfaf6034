//! Keeps an adapter answering: after a crash or a hang it finds the guilty case and goes on.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::launch::Launcher;
use super::protocol::{self, Reply};
use super::redact::Secrets;
use super::session::{MOST_LINE_BYTES, Session, Stop};
use super::spec::{Adapter, Implementation, Kind};
use super::{Failure, in_process};
use crate::model::visible::visible;
use crate::model::{Cause, Op, Value};
use crate::system::signals;

const BATCH_CASES: usize = 256;
const BATCH_BYTES: usize = 16 << 10;
const LEAST_START_PATIENCE: Duration = Duration::from_secs(30);

// An adapter that fails this much is broken, and waiting for the rest would show nothing new.
const MOST_FAULTS: usize = 200;
const MOST_HANGS_IN_A_ROW: usize = 5;
const MOST_TIME_HANGING: Duration = Duration::from_secs(30);

/// Inputs for one of the adapter's calls.
pub struct Question {
    pub call: usize,
    pub inputs: Vec<Value>,
}

pub struct Worker {
    adapter: Arc<Adapter>,
    launcher: Launcher,
    session: Option<Session>,
    pub version: String,
    /// Whether the host has ended or hung without any one case being to blame.
    pub is_erratic: bool,
    faults: usize,
    hangs: u32,
    /// While probing, the first fault is enough.
    is_probing: bool,
}

/// Part of a question: its position, and the inputs that have no reply yet.
type Batch<'a> = (usize, &'a [Value]);

impl Worker {
    pub fn start(adapter: Arc<Adapter>) -> Result<Self, Failure> {
        let launcher = Launcher::build(&adapter)?;
        let version = in_process::VERSION.into();
        let mut worker = Self {
            adapter,
            launcher,
            session: None,
            version,
            is_erratic: false,
            faults: 0,
            hangs: 0,
            is_probing: false,
        };
        if worker.adapter.kind != Kind::InProcess {
            worker.session = Some(worker.open()?);
        }
        Ok(worker)
    }

    fn open(&mut self) -> Result<Session, Failure> {
        let failure = |what: &str, output: &str| self.launcher.failure(&self.adapter, what, output);
        let mut session = Session::start(self.launcher.host_command())
            .map_err(|error| failure("does not start", &error.to_string()))?;
        let mut version = None;
        let greeted = session.exchange(b"", 1, self.adapter.timeout.max(LEAST_START_PATIENCE), |line| {
            version = protocol::read_greeting(line);
            version.is_some()
        });
        if let Err(stop) = greeted {
            let what = match stop {
                Stop::Ended if matches!(self.adapter.kind, Kind::Command(_)) => {
                    "does not start, or does not greet on descriptor 4 (see docs/protocol.md)"
                }
                Stop::Ended => "does not start",
                Stop::TimedOut => "hangs at its start",
                Stop::Garbled | Stop::TooLong => "does not greet with \"urlconform 1\" on descriptor 4",
            };
            return Err(failure(what, &session.finish(stop).1));
        }
        self.version = version.unwrap_or_default();
        Ok(session)
    }

    /// Gives each call a trivial input, so that a typo cannot pass for a refusal.
    pub fn probe<'a>(
        &mut self,
        implementations: impl Iterator<Item = &'a Implementation>,
    ) -> Result<(), Failure> {
        let adapter = Arc::clone(&self.adapter);
        let mut calls = Vec::new();
        for implementation in implementations {
            let ops =
                implementation.calls.iter().filter(|(op, _)| !implementation.declines(adapter.charset, **op));
            calls.extend(ops.filter_map(|(&op, (call, place))| {
                Some((&implementation.name, op, place, *call, trivial_input(op)?))
            }));
        }
        let question = |(.., call, input): &(_, _, _, usize, Value)| Question {
            call: *call,
            inputs: vec![input.clone()],
        };
        self.is_probing = true;
        let replies = self.ask(&Vec::from_iter(calls.iter().map(question)), &|_| {})?;
        self.is_probing = false;
        for ((name, op, place, _, input), reply) in calls.into_iter().zip(replies.into_iter().flatten()) {
            if let Reply::Value(Value::Error(message)) | Reply::Unusable(message) | Reply::Fault(_, message) =
                reply
            {
                let message = Secrets::env_and_folders_of(&adapter).hide_in_message(&message, &[]);
                let what = format!("{name} {op} fails on the trivial input {input}: {}", visible(message));
                return Err(Failure::broken(&adapter, Some(place.clone()), &what, ""));
            }
        }
        Ok(())
    }

    /// A reply for each input of each question. `progress` hears how many more are done.
    pub fn ask(
        &mut self,
        questions: &[Question],
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Vec<Reply>>, Failure> {
        if self.adapter.kind == Kind::InProcess {
            let answer = |question: &Question| {
                progress(question.inputs.len());
                question
                    .inputs
                    .iter()
                    .map(|input| in_process::answer(&self.adapter.calls[question.call], input))
                    .collect()
            };
            return Ok(questions.iter().map(answer).collect());
        }

        let mut replies: Vec<Vec<Reply>> =
            questions.iter().map(|it| Vec::with_capacity(it.inputs.len())).collect();
        let mut queue: VecDeque<Batch> =
            questions.iter().enumerate().flat_map(|(at, it)| batches(at, &it.inputs)).collect();
        let (mut hangs_in_a_row, mut crash_to_explain, mut timed_out_batch) = (0, false, None);
        while !queue.is_empty() {
            let session = self.session.take().map_or_else(|| self.open(), Ok)?;
            let (waiting, started, replayed) = (queue.len(), Instant::now(), timed_out_batch.take());
            let lines = replayed.unwrap_or(waiting);
            let Some((stop, ending, output)) =
                self.drain(session, (&mut queue, lines), questions, &mut replies, progress)
            else {
                // A batch that was only slow is as slow again.
                self.is_erratic |= replayed.is_some() && started.elapsed() < self.adapter.timeout / 2;
                continue;
            };
            if signals::interrupted() {
                return Err(Failure::broken(
                    &self.adapter,
                    None,
                    "was interrupted in the middle of a call",
                    "",
                ));
            }
            let Some(&(position, [input, others @ ..])) = queue.front() else { break };
            if !others.is_empty() {
                // From here on each line holds one case, so the first without a reply is guilty.
                queue = queue
                    .iter()
                    .flat_map(|&(at, inputs)| inputs.chunks(1).map(move |one| (at, one)))
                    .collect();
                crash_to_explain = stop == Stop::Ended || stop == Stop::Garbled;
                timed_out_batch = (stop == Stop::TimedOut).then_some(1 + others.len());
                continue;
            }
            crash_to_explain = false;
            let hung = stop == Stop::TimedOut;
            hangs_in_a_row =
                usize::from(hung) * (if queue.len() == waiting { hangs_in_a_row } else { 0 } + 1);
            (self.faults, self.hangs) = (self.faults + 1, self.hangs + u32::from(hung));
            let hung_too_long = self.hangs >= 3 && self.adapter.timeout * self.hangs >= MOST_TIME_HANGING;
            if self.is_probing
                || self.faults >= MOST_FAULTS
                || hangs_in_a_row >= MOST_HANGS_IN_A_ROW
                || hung_too_long
            {
                let (count, verb) =
                    if hung { (self.hangs as usize, "hung") } else { (self.faults, "crashed") };
                let last: String = input.to_string().chars().take(60).collect();
                let what = if self.is_probing {
                    format!("the call {verb} on the trivial input {last}")
                } else {
                    format!("gave up after {count} cases {verb}, the last on {last}")
                };
                let place = self.adapter.calls[questions[position].call].code.place.clone();
                return Err(Failure::broken(&self.adapter, Some(place), &what, &output));
            }
            replies[position].push(self.fault(stop, ending));
            progress(1);
            queue.pop_front();
        }
        self.is_erratic |= crash_to_explain;
        Ok(replies)
    }

    /// Runs the first `lines` of the queue. If the host stops, says why, how it ended and what it printed.
    fn drain(
        &mut self,
        mut session: Session,
        (queue, lines): (&mut VecDeque<Batch>, usize),
        questions: &[Question],
        replies: &mut [Vec<Reply>],
        progress: &dyn Fn(usize),
    ) -> Option<(Stop, Option<String>, String)> {
        let call = |position: usize| &self.adapter.calls[questions[position].call];
        let rest = queue.len() - lines;
        while queue.len() > rest {
            // A bounded window keeps the work that each restart repeats small.
            let window = (queue.len() - rest).min(512);
            let mut request = String::new();
            for &(position, inputs) in queue.iter().take(window) {
                protocol::write_request(&mut request, questions[position].call, call(position), inputs);
            }
            let outcome = session.exchange(request.as_bytes(), window, self.adapter.timeout, |line| {
                let (position, inputs) = queue[0];
                let Some(answers) = protocol::read_replies(line, call(position).op.yields(), inputs) else {
                    return false;
                };
                progress(answers.len());
                replies[position].extend(answers);
                queue.pop_front().is_some()
            });
            if let Err(stop) = outcome {
                let (ending, output) = session.finish(stop);
                return Some((stop, ending, output));
            }
        }
        self.session = Some(session);
        None
    }

    fn fault(&self, stop: Stop, ending: Option<String>) -> Reply {
        match stop {
            Stop::TooLong => {
                Reply::Unusable(format!("returned more than {} MiB", MOST_LINE_BYTES >> 20).into())
            }
            Stop::TimedOut => Reply::Fault(
                Cause::Hung,
                format!("no reply in {}", humantime::format_duration(self.adapter.timeout)).into(),
            ),
            Stop::Garbled => Reply::Fault(Cause::Crashed, "the reply broke the protocol".into()),
            Stop::Ended => {
                let ending = ending.map(|status| format!(", {status}")).unwrap_or_default();
                Reply::Fault(Cause::Crashed, format!("the process ended{ending}").into())
            }
        }
    }
}

/// An input that every sound call takes. `send` has none, since it needs a backend.
fn trivial_input(op: Op) -> Option<Value> {
    Some(match op {
        Op::BuildQuery | Op::SignQuery => Value::pairs([("a", "b")]),
        Op::ParseQuery => Value::text("a=b"),
        Op::EncodeList => Value::list(["a", "b"]),
        // In every style at once, since a decoder may refuse a query that lacks its own.
        Op::DecodeList => Value::text("id=a&id%5B%5D=a&id%5B0%5D=a"),
        Op::Split | Op::Normalize | Op::SignUrl => Value::text("http://example.com/a"),
        Op::Resolve => Value::relative("http://example.com/a", "b"),
        Op::ToAscii => Value::text("example.com"),
        Op::Send => return None,
        Op::EncodeParam | Op::EncodeSegment | Op::EncodePath | Op::DecodeParam | Op::DecodeSegment => {
            Value::text("a")
        }
    })
}

fn batches(position: usize, mut inputs: &[Value]) -> impl Iterator<Item = Batch<'_>> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let mut length = 0;
        while length < inputs.len().min(BATCH_CASES) && bytes < BATCH_BYTES {
            bytes += inputs[length].size();
            length += 1;
        }
        inputs.split_off(..length).filter(|batch| !batch.is_empty()).map(|batch| (position, batch))
    })
}
