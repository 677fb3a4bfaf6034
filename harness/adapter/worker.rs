//! Keeps an adapter answering: after a crash or a hang it finds the guilty case and goes on.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use super::failure::{Failure, QUOTE};
use super::host::{fault, greet};
use super::in_process;
use super::launch::{self, Launcher};
use super::protocol::{self, Reply};
use super::sandbox::Sandboxes;
use super::session::{Session, Stop, Stopped};
use super::spec::{Adapter, Implementation, Kind};
use super::strikes::Strikes;
use crate::messages::msg;
use crate::model::{Line, Op, Quote, Text, Value};
use crate::ops;
use crate::ops::Surroundings;
use crate::reference::percent;
use crate::system::signals;

const BATCH_CASES: usize = 256;
const BATCH_BYTES: usize = 16 << 10;
/// Sending only so many batches ahead keeps the work that each restart repeats small.
const BATCHES_IN_FLIGHT: usize = 512;

/// Inputs for one of the adapter's calls.
pub struct Question {
    pub call: usize,
    pub inputs: Vec<Value>,
}

pub struct Worker {
    adapter: Arc<Adapter>,
    launcher: Launcher,
    session: Option<Session>,
    /// `None` until a host has started.
    pub version: Option<String>,
    /// Whether the host has ended or hung without any one case being to blame.
    pub is_erratic: bool,
    strikes: Strikes,
}

/// The questions that are being asked, and how far the host has come.
struct Exchange<'a> {
    questions: &'a [Question],
    unanswered: VecDeque<Batch<'a>>,
    replies: Vec<Vec<Reply>>,
    progress: &'a dyn Fn(usize),
}

/// The inputs of one request line.
#[derive(Clone, Copy)]
struct Batch<'a> {
    question: usize,
    inputs: &'a [Value],
}

/// When the host stops in a batch, the cases are sent again one to a line, so that the first without
/// a reply is the guilty one.
#[derive(Clone, Copy)]
enum Search {
    None,
    ForCrash,
    /// The batch had this many cases. Perhaps none hangs, and together they were too slow.
    ForHang {
        cases: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Inputs {
    /// One crash or hang is enough to give up.
    Trivial,
    Cases,
}

impl Worker {
    pub fn start(adapter: Arc<Adapter>) -> Result<Self, Failure> {
        let mut worker = Self {
            launcher: launch::build(&adapter)?,
            session: None,
            version: (adapter.kind == Kind::InProcess).then(|| in_process::VERSION.into()),
            adapter,
            is_erratic: false,
            strikes: Strikes::default(),
        };
        let has_other_calls =
            worker.adapter.calls.iter().any(|call| !ops::facts(call.op).runs_in_a_sandbox());
        if worker.adapter.kind != Kind::InProcess && has_other_calls {
            worker.session = Some(worker.open()?);
        }
        Ok(worker)
    }

    fn open(&mut self) -> Result<Session, Failure> {
        let (session, version) = greet(&self.adapter, &self.launcher, self.launcher.host_command())?;
        self.version = Some(version);
        Ok(session)
    }

    /// For the implementation's `client` or `request` call.
    pub fn sandboxes(&self, implementation: &Implementation, op: Op) -> Result<Arc<Sandboxes>, Failure> {
        Sandboxes::new(&self.adapter, &launch::for_sandbox(&self.launcher, op)?, implementation, op)
    }

    /// Gives each call a trivial input, so that a typo or a wrong slice cannot pass for a finding.
    pub fn probe<'a>(
        &mut self,
        implementations: impl Iterator<Item = &'a Implementation>,
    ) -> Result<(), Failure> {
        let (mut calls, mut questions) = (Vec::new(), Vec::new());
        for implementation in implementations {
            for (&op, (call, place)) in &implementation.calls {
                if !implementation.declines(self.adapter.charset, op) {
                    calls.push((&implementation.name, op, place));
                    questions.push(Question { call: *call, inputs: ops::definition(op).trivial_inputs() });
                }
            }
        }
        let replies = self.answers(&questions, Inputs::Trivial, &|_| {})?;
        for (((name, op, place), question), replies) in calls.into_iter().zip(&questions).zip(replies) {
            let checks = question.inputs.iter().zip(replies);
            let checks = checks.map(|(input, reply)| self.check_trivial(name, op, place, input, reply));
            checks.reduce(|first, other| other.or(first)).unwrap_or(Ok(()))?;
        }
        Ok(())
    }

    fn check_trivial(
        &self,
        name: &str,
        op: Op,
        place: &Line,
        input: &Value,
        reply: Reply,
    ) -> Result<(), Failure> {
        let (source_line, what, said) = match reply.error() {
            // The message may quote a signed URL, so only the terminal shows it.
            Some(error) if ops::facts(op).surroundings == Surroundings::Removed => {
                let what = msg!(fails_on_trivial_input_in_secret, name, op, input);
                return Err(Failure::broken(&self.adapter, Some(place.clone()), what, error));
            }
            Some(error) => (
                self.launcher.line_that_does_not_compile(error),
                msg!(fails_on_trivial_input, name, op, input, error = QUOTE),
                Value::refusal(error.clone()),
            ),
            None => {
                let (Reply::Value(output) | Reply::Bytes(output)) = reply else { return Ok(()) };
                let decoded =
                    |text: &Text| Text::from(percent::unescape(text.bytes(), false)).lossy().into_owned();
                let texts = Vec::from_iter(output.texts().map(decoded));
                let Some(wanted) = ops::definition(op).instead_of(&texts) else { return Ok(()) };
                (None, msg!(wrong_on_trivial_input, name, op, input, output = QUOTE, wanted), output)
            }
        };
        let place = source_line.unwrap_or_else(|| place.clone());
        let failure = Failure::broken(&self.adapter, Some(place), what, "");
        Err(Failure { quote: Some(Quote { said, input: Some(input.clone()) }.into()), ..failure })
    }

    /// A reply for each input of each question. `progress` hears how many more are done.
    pub fn ask(
        &mut self,
        questions: &[Question],
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Vec<Reply>>, Failure> {
        self.answers(questions, Inputs::Cases, progress)
    }

    fn answers(
        &mut self,
        questions: &[Question],
        inputs: Inputs,
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Vec<Reply>>, Failure> {
        if self.adapter.kind == Kind::InProcess {
            let answer = |question: &Question| {
                progress(question.inputs.len());
                let call = &self.adapter.calls[question.call];
                question.inputs.iter().map(|input| in_process::answer(call, input)).collect()
            };
            return Ok(questions.iter().map(answer).collect());
        }
        let mut exchange = Exchange {
            questions,
            unanswered: questions.iter().enumerate().flat_map(|(at, it)| batches(at, &it.inputs)).collect(),
            replies: questions.iter().map(|it| Vec::with_capacity(it.inputs.len())).collect(),
            progress,
        };
        let mut search = Search::None;
        while !exchange.unanswered.is_empty() {
            let session = self.session.take().map_or_else(|| self.open(), Ok)?;
            let started = Instant::now();
            let lines = match search {
                Search::ForHang { cases } => cases,
                Search::None | Search::ForCrash => exchange.unanswered.len(),
            };
            search = match (self.send(session, &mut exchange, lines), search) {
                (Err(stopped), _) => self.recover(&stopped, &mut exchange, inputs)?,
                (Ok(()), Search::None) => Search::None,
                (Ok(()), Search::ForCrash) => {
                    self.is_erratic = true;
                    Search::None
                }
                (Ok(()), Search::ForHang { .. }) => {
                    // A batch that was only slow is as slow again.
                    self.is_erratic |= started.elapsed() < self.adapter.timeout / 2;
                    Search::None
                }
            };
        }
        Ok(exchange.replies)
    }

    /// Has the first `lines` of the unanswered batches answered.
    fn send(
        &mut self,
        mut session: Session,
        exchange: &mut Exchange,
        mut lines: usize,
    ) -> Result<(), Stopped> {
        let Exchange { questions, unanswered, replies, progress } = exchange;
        while lines > 0 {
            let in_flight = lines.min(BATCHES_IN_FLIGHT);
            let mut request = String::new();
            for batch in unanswered.iter().take(in_flight) {
                let call = questions[batch.question].call;
                protocol::write_request(&mut request, call, &self.adapter.calls[call], batch.inputs);
            }
            let outcome = session.exchange(
                request.as_bytes(),
                in_flight,
                &|waited| waited > self.adapter.timeout,
                |line| {
                    let Batch { question, inputs } = unanswered[0];
                    let yields = ops::facts(self.adapter.calls[questions[question].call].op).yields;
                    let Some(answers) = protocol::read_replies(line, yields, inputs) else { return false };
                    self.strikes.note_an_answer();
                    progress(answers.len());
                    replies[question].extend(answers);
                    unanswered.pop_front().is_some()
                },
            );
            if let Err(stop) = outcome {
                return Err(session.finish(stop));
            }
            lines -= in_flight;
        }
        self.session = Some(session);
        Ok(())
    }

    /// Records the case at which the host stopped as a fault, or starts the search for that case.
    fn recover(
        &mut self,
        stopped: &Stopped,
        exchange: &mut Exchange,
        inputs: Inputs,
    ) -> Result<Search, Failure> {
        if signals::interrupted() {
            return Err(Failure::broken(&self.adapter, None, msg!(interrupted_in_a_call), ""));
        }
        let Some(&batch) = exchange.unanswered.front() else { return Ok(Search::None) };
        let [input] = batch.inputs else {
            exchange.unanswered = exchange.unanswered.iter().flat_map(|batch| batch.one_by_one()).collect();
            return Ok(match stopped.stop {
                Stop::Ended | Stop::Garbled => Search::ForCrash,
                Stop::TimedOut => Search::ForHang { cases: batch.inputs.len() },
                Stop::TooLong => Search::None,
            });
        };
        let reason_to_give_up = match inputs {
            Inputs::Trivial => Some(msg!(stopped_on_trivial_input, verb = stopped.stop.verb(), input)),
            Inputs::Cases => self.strikes.add(stopped.stop, self.adapter.timeout, input),
        };
        if let Some(what) = reason_to_give_up {
            let call = &self.adapter.calls[exchange.questions[batch.question].call];
            let source_line = self.launcher.line_that_does_not_compile(&stopped.output);
            let place = source_line.unwrap_or_else(|| call.code.place.clone());
            return Err(Failure::broken(&self.adapter, Some(place), what, &stopped.output));
        }
        exchange.replies[batch.question].push(fault(&self.adapter, stopped));
        exchange.unanswered.pop_front();
        (exchange.progress)(1);
        Ok(Search::None)
    }
}

impl<'a> Batch<'a> {
    fn one_by_one(self) -> impl Iterator<Item = Batch<'a>> {
        self.inputs.chunks(1).map(move |inputs| Batch { inputs, ..self })
    }
}

fn batches(question: usize, mut inputs: &[Value]) -> impl Iterator<Item = Batch<'_>> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let mut length = 0;
        while length < inputs.len().min(BATCH_CASES) && bytes < BATCH_BYTES {
            bytes += inputs[length].size();
            length += 1;
        }
        inputs.split_off(..length).filter(|batch| !batch.is_empty()).map(|inputs| Batch { question, inputs })
    })
}
