//! The adapters of a run, side by side.

use std::sync::Arc;
use std::thread;

use indicatif::ProgressBar;

use super::cases::Cases;
use super::member::Member;
use super::plan::Plan;
use crate::adapter::{Failure, Implementation as Offer, Reply};
use crate::model::{AdapterResult, Op, Policy, Row, Value};

pub struct Fleet {
    pub members: Vec<Member>,
}

/// Inputs for one op of one implementation.
pub struct Job {
    pub implementation: Arc<str>,
    pub op: Op,
    pub inputs: Vec<Value>,
}

impl Fleet {
    /// Starts every adapter that has a selected implementation, without waiting for any.
    pub fn start(plan: &Plan, progress: &ProgressBar) -> Self {
        let member = |adapter| Member::start(adapter, plan, progress);
        Self { members: plan.adapters.iter().filter_map(member).collect() }
    }

    /// Does the work on every member at once.
    pub fn each<T: Send>(&mut self, work: impl Fn(&mut Member) -> T + Sync) -> Vec<T> {
        thread::scope(|scope| {
            let threads: Vec<_> =
                self.members.iter_mut().map(|member| scope.spawn(|| work(member))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// A row for every case of every selected implementation whose adapter works.
    pub fn run(&mut self, policy: &Policy, cases: &Cases) -> Vec<Row> {
        let of_members = self.each(|member| member.run(policy, cases).unwrap_or_default());
        let mut rows = Vec::with_capacity(of_members.iter().map(Vec::len).sum());
        of_members.into_iter().for_each(|of_member| rows.extend(of_member));
        rows
    }

    /// The replies for each job, or `None` where its adapter is not running.
    pub fn ask(&mut self, jobs: &[Job]) -> Vec<Option<Vec<Reply>>> {
        let mut replies = vec![None; jobs.len()];
        let answered = self.each(|member| {
            let call = |job: &Job| Some(member.offer(&job.implementation)?.calls.get(&job.op)?.0);
            let mine = jobs
                .iter()
                .enumerate()
                .filter_map(|(at, job)| Some((at, (call(job)?, job.inputs.iter().collect()))));
            let (positions, questions): (Vec<_>, Vec<_>) = mine.unzip();
            Vec::from_iter(positions.into_iter().zip(member.ask(questions).unwrap_or_default()))
        });
        for (position, of_job) in answered.into_iter().flatten() {
            replies[position] = Some(of_job);
        }
        replies
    }

    pub fn offer(&self, implementation: &str) -> Option<&Offer> {
        self.members.iter().find_map(|member| member.offer(implementation))
    }

    pub fn results(&self) -> Vec<AdapterResult> {
        self.members.iter().map(Member::result).collect()
    }

    /// Each adapter that failed, with its own words if it had any.
    pub fn failures(&self) -> Vec<(String, Failure)> {
        self.members
            .iter()
            .filter_map(|member| Some((member.adapter.name.clone(), member.failure()?.clone())))
            .collect()
    }
}
