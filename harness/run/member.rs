//! One adapter of a run, which starts in the background and runs each distinct input once.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use indexmap::IndexSet;
use indicatif::ProgressBar;

use super::cases::Cases;
use super::limitation;
use super::plan::Plan;
use crate::adapter::{Adapter, Failure, Implementation as Offer, Question, Reply, Worker};
use crate::judge::judge;
use crate::model::{
    AdapterResult, Case, Cause, Causes, Health, Implementation, Op, Policy, Row, Value, Verdict,
};
use crate::system::signals;

pub struct Member {
    pub adapter: Arc<Adapter>,
    /// The selected implementations, each with its offer's position in the adapter.
    selected: Vec<(usize, Implementation)>,
    starting: Option<JoinHandle<Result<Worker, Failure>>>,
    worker: Option<Result<Worker, Failure>>,
    version: Option<String>,
    /// For each call, the inputs that it has had and its replies to them.
    memory: Vec<(IndexSet<Value, foldhash::fast::RandomState>, Vec<Reply>)>,
    progress: ProgressBar,
}

impl Member {
    /// `None` if the plan selects none of the adapter's implementations.
    pub(super) fn start(adapter: &Arc<Adapter>, plan: &Plan, progress: &ProgressBar) -> Option<Self> {
        let position =
            |it: &Implementation| adapter.implementations.iter().position(|offer| offer.name == it.name);
        let selected: Vec<_> = plan.selected().filter_map(|it| Some((position(it)?, it.clone()))).collect();
        let to_start = Arc::clone(adapter);
        (!selected.is_empty()).then(|| Self {
            adapter: Arc::clone(adapter),
            selected,
            starting: Some(thread::spawn(move || Worker::start(to_start))),
            worker: None,
            version: None,
            memory: adapter.calls.iter().map(|_| Default::default()).collect(),
            progress: progress.clone(),
        })
    }

    pub(super) fn offer(&self, implementation: &str) -> Option<&Offer> {
        self.adapter.implementations.iter().find(|offer| &*offer.name == implementation)
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.worker.as_ref()?.as_ref().err()
    }

    pub(super) fn result(&self) -> AdapterResult {
        let is_erratic = self.worker.iter().flatten().any(|worker| worker.is_erratic);
        let erratic =
            is_erratic.then(|| "crashed or hung, but on no case when they were run one by one".into());
        AdapterResult {
            name: self.adapter.name.clone(),
            runtime: self.version.clone(),
            status: self.failure().map_or(Health::Ok, |failure| failure.health),
            language: self.adapter.language(),
            own: self.adapter.own,
            problem: self.failure().map(|failure| failure.summary.clone()).or(erratic),
        }
    }

    /// Ends the adapter, which then counts as broken.
    pub(super) fn give_up(&mut self, failure: Failure) {
        self.worker = Some(Err(failure));
    }

    /// Drops the remembered replies, which a long search would pile up.
    pub fn forget(&mut self) {
        self.memory.fill_with(Default::default);
    }

    /// Waits until the adapter has started and each call has taken a trivial input.
    pub fn ready(&mut self) -> Option<&mut Worker> {
        if let Some(starting) = self.starting.take() {
            let started = starting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.version = started.as_ref().ok().map(|worker| worker.version.clone());
            let offers = self.selected.iter().map(|(position, _)| &self.adapter.implementations[*position]);
            self.worker = Some(started.and_then(|mut worker| worker.probe(offers).map(|()| worker)));
        }
        self.worker.as_mut()?.as_mut().ok()
    }

    /// The replies of each call to its inputs; `None` once the adapter has failed.
    pub(super) fn ask(&mut self, questions: Vec<(usize, Vec<&Value>)>) -> Option<Vec<Vec<Reply>>> {
        let mut news = Vec::new();
        let mut slots = Vec::new();
        for (call, inputs) in questions {
            let seen = &mut self.memory[call].0;
            let known = seen.len();
            seen.reserve(inputs.len().saturating_sub(known));
            slots.push((
                call,
                Vec::from_iter(inputs.into_iter().map(|input| seen.insert_full(input.clone()).0)),
            ));
            news.push(Question { call, inputs: seen[known..].iter().cloned().collect() });
        }
        let progress = self.progress.clone();
        progress.inc_length(news.iter().map(|question| question.inputs.len() as u64).sum());
        let answers = self.ready()?.ask(&news, &|done| progress.inc(done as u64));
        let answers = match answers {
            Ok(answers) => answers,
            Err(_) if signals::interrupted() => return None,
            Err(failure) => {
                self.give_up(failure);
                return None;
            }
        };
        for (question, replies) in news.iter().zip(answers) {
            self.memory[question.call].1.extend(replies);
        }
        let recall = |(call, slots): (usize, Vec<usize>)| {
            slots.into_iter().map(|slot| self.memory[call].1[slot].clone()).collect()
        };
        Some(slots.into_iter().map(recall).collect())
    }

    pub fn run(&mut self, policy: &Policy, cases: &Cases) -> Option<Vec<Row>> {
        let mut calls = Vec::new();
        for (position, implementation) in &self.selected {
            let ops = implementation.calls.keys().filter_map(|op| cases.get_key_value(op));
            calls.extend(ops.map(|(&op, cases)| (*position, op, &cases[..])));
        }
        self.run_calls(policy, &calls)
    }

    /// Like [`Self::run`], for one op of one of this adapter's implementations.
    pub fn run_one(
        &mut self,
        policy: &Policy,
        implementation: &str,
        op: Op,
        cases: &[Arc<Case>],
    ) -> Option<Vec<Row>> {
        let position =
            self.adapter.implementations.iter().position(|offer| &*offer.name == implementation)?;
        self.run_calls(policy, &[(position, op, cases)])
    }

    fn run_calls(&mut self, policy: &Policy, calls: &[(usize, Op, &[Arc<Case>])]) -> Option<Vec<Row>> {
        let adapter = Arc::clone(&self.adapter);
        let takes = |offer: &Offer, case: &Case| {
            !offer.unsupported.iter().any(|&it| limitation::excludes(it, policy, case))
        };
        let questions = calls.iter().map(|&(position, op, cases)| {
            let offer = &adapter.implementations[position];
            (
                offer.calls[&op].0,
                cases.iter().filter(|case| takes(offer, case)).map(|case| &case.input).collect(),
            )
        });
        let answers = self.ask(questions.collect())?;

        let mut rows = Vec::with_capacity(calls.iter().map(|(.., cases)| cases.len()).sum());
        for (&(position, _, cases), replies) in calls.iter().zip(answers) {
            let (offer, mut replies) = (&adapter.implementations[position], replies.into_iter());
            rows.extend(cases.iter().map(|case| {
                let reply = takes(offer, case).then(|| replies.next()).flatten();
                judged(policy, &offer.name, case, reply)
            }));
        }
        Some(rows)
    }
}

/// The row for a reply, or for a case that the implementation declares it cannot take.
pub fn judged(policy: &Policy, implementation: &Arc<str>, case: &Arc<Case>, reply: Option<Reply>) -> Row {
    let (actual, (verdict, causes)) = match reply {
        None => (None, (Verdict::Unsupported, Causes::default())),
        Some(Reply::Fault(cause, message)) => (Some(Value::Error(message)), (Verdict::Fault, cause.into())),
        Some(Reply::Unusable(message)) => {
            (Some(Value::Error(message)), (Verdict::Corrupt, Cause::WrongType.into()))
        }
        Some(reply) => {
            let actual = reply.into_value(policy.charset, case.op, case.expected.as_ref());
            let judgement = judge(policy, case, &actual);
            (Some(actual), judgement)
        }
    };
    Row {
        implementation: implementation.clone(),
        case: case.clone(),
        actual,
        verdict,
        causes,
        standing: None,
        trace: None,
    }
}
