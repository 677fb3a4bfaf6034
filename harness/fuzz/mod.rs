//! Searches for differences that no vector shows: a sweep, then generated inputs, then shrinking.

mod alphabet;
mod call;
mod client;
mod generate;
mod searched;
mod shrink;
mod sweep;

use std::collections::BTreeMap;
use std::sync::Arc;

use indicatif::ProgressBar;

pub use alphabet::{Domain, SCALAR_VALUES};
pub use searched::{Effort, Searched};
pub use sweep::{Evidence, Stretch, Swept};

use crate::input::config::Config;
use crate::measure::Run;
use crate::model::{Case, Check, Op, Policy, Results, Subject};
use crate::ops;
use crate::ops::Measuring;
use crate::plan::Plan;
use crate::pool::{Pool, RunningAdapter};
use crate::system::{Result, signals};
use alphabet::Alphabets;
use call::Call;
use sweep::Sweep;

/// Enough for every pair of marks in each place, and for some thousands of random inputs.
pub const DEFAULT_CASES: usize = 10_000;

pub struct Search {
    /// The rows of each check are its findings, and then one case that shows the gate that it ran.
    pub run: Run,
    /// By implementation and op.
    pub searched: BTreeMap<(Arc<str>, Op), Searched>,
    pub effort: Effort,
    pub interrupted: bool,
}

impl Search {
    pub fn results(&self) -> &Results {
        &self.run.results
    }

    /// The checks of a subject that the search got to.
    pub fn checks_of<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = (&'a Check, &'a Searched)> {
        subject
            .checks
            .iter()
            .filter_map(|check| Some((check, self.searched.get(&(subject.name.clone(), check.op))?)))
    }
}

/// Searches what the gate requires, unless `only` says otherwise.
pub fn search(config: &Config, only: &[String], effort: Effort, progress: &ProgressBar) -> Result<Search> {
    let mut plan = Plan::new(config, only)?;
    // A search makes no request targets.
    plan.keep_checks(|subject, op| {
        ops::facts(op).measuring != Measuring::Send
            && (!only.is_empty() || subject.check(op).is_some_and(|check| check.required.is_some()))
    });
    let mut pool = Pool::start(&plan, &config.policy, &ProgressBar::hidden());
    let policies = plan.policies();
    let alphabets = Vec::from_iter(policies.iter().map(|(policy, _)| Alphabets::new(policy.charset)));
    for ((policy, _), alphabets) in policies.iter().zip(&alphabets) {
        let checks = plan.selected().filter(|it| it.policy == *policy).flat_map(|it| &it.checks);
        progress.inc_length(checks.map(|check| (alphabets.strings(check.op) + effort.cases) as u64).sum());
    }

    let mut searched = BTreeMap::new();
    for ((policy, ops), alphabets) in policies.iter().zip(&alphabets) {
        for &op in ops.iter().take_while(|_| !signals::interrupted()) {
            progress.set_prefix(format!("{op:15}"));
            if ops::facts(op).has_sites() {
                let outcomes = pool.each(&mut plan.subjects, |running, hosted| {
                    Vec::from_iter(hosted.into_iter().filter(|it| it.policy == *policy).filter_map(
                        |subject| {
                            Some(((subject.name.clone(), op), client::search(running, subject, op, effort)?))
                        },
                    ))
                });
                searched.extend(outcomes.into_iter().flatten());
                continue;
            }
            // The reference answers each input once, for every adapter.
            let sweeps = Vec::from_iter(alphabets.of(op).map(|alphabet| Sweep::new(policy, op, alphabet)));
            let inputs = generate::inputs(policy, op, effort.seed).take(effort.cases);
            let round =
                Round { policy, op, sweeps, inputs: inputs.map(|it| call::case(policy, op, it)).collect() };
            let outcomes = pool.each(&mut plan.subjects, |running, hosted| {
                Vec::from_iter(hosted.into_iter().filter_map(|subject| {
                    Some(((subject.name.clone(), op), round.search(running, subject, progress)?))
                }))
            });
            searched.extend(outcomes.into_iter().flatten());
        }
    }
    let results =
        Results { setting: plan.setting, subjects: plan.subjects, ..Results::new(config.policy.clone()) };
    Ok(Search { run: Run::finish(results, pool), searched, effort, interrupted: signals::interrupted() })
}

/// The cases of one op under one policy.
struct Round<'a> {
    policy: &'a Policy,
    op: Op,
    sweeps: Vec<Sweep<'a>>,
    inputs: Vec<Arc<Case>>,
}

impl Round<'_> {
    /// `None` if the round is not for this subject.
    fn search(
        &self,
        running: &mut RunningAdapter,
        subject: &mut Subject,
        progress: &ProgressBar,
    ) -> Option<Searched> {
        let mut call =
            Call::new(running, subject, subject.check(self.op).filter(|_| *subject.policy == *self.policy)?);
        let sweeps = self.sweeps.iter().map(|sweep| sweep.run(&mut call, progress)).collect();
        let mut generated = 0;
        call.run(&self.inputs, |_, row, _| {
            generated += usize::from(row.was_tested());
            progress.inc(1);
        });
        shrink::all(&mut call);

        let judged = call.judged;
        let (causes, rows) = call.finish();
        subject.check_mut(self.op).rows = rows;
        Some(Searched { sweeps, generated, judged, causes })
    }
}
