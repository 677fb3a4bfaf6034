//! The sources of cases. Each fills in the checks of a plan's subjects, with outputs from the pool.

pub mod calls;
pub mod cases;
pub mod client;
pub mod encoders;

mod list_styles;
pub mod masking;
mod matrix;
mod receiver;
mod route;
mod sending;
mod via;
mod whole_url;

use std::collections::BTreeMap;
use std::thread;

use indicatif::ProgressBar;

use crate::adapter::Failure;
use crate::client::values::Values;
use crate::input::config::Config;
use crate::input::vectors;
use crate::model::{Fingerprints, InputKind, Results, Value, Vector, input_fingerprint};
use crate::ops;
use crate::ops::Topic;
use crate::plan::Plan;
use crate::pool::Pool;
use crate::system::{Result, threads};

/// Rows that the gate has not seen yet.
pub struct Run {
    pub results: Results,
    /// Adapters and gateways that failed, with output that belongs on the terminal and in no report.
    pub failures: Vec<(String, Failure)>,
}

impl Run {
    /// Masks the results, and ends the pool.
    pub fn finish(mut results: Results, mut pool: Pool) -> Self {
        masking::hide(&mut results, &mut pool);
        results.adapters = pool.adapters.iter().map(|running| running.result()).collect();
        sending::add_states(&mut results);
        Self { results, failures: pool.failures() }
    }
}

pub fn check(config: &Config, mut plan: Plan, progress: &ProgressBar) -> Result<Run> {
    // The runtimes start while the vectors are read.
    let mut pool = Pool::start(&plan, &config.policy, progress);
    let vectors = vectors::load(config)?;
    for vector in &vectors {
        vector.pins.iter().try_for_each(|pin| cases::verify(&config.policy, vector, pin))?;
    }
    let inputs = Vec::from_iter(vectors.iter().map(|vector| (vector.kind, vector.input.clone())));
    let fingerprints = thread::spawn(move || {
        let mut by_kind = BTreeMap::<_, Fingerprints>::new();
        for (kind, input) in inputs {
            by_kind.entry(kind).or_default().0.insert(input_fingerprint(&input));
        }
        by_kind
    });

    let clients = pool.each(&mut plan.subjects, |running, hosted| {
        Vec::from_iter(hosted.into_iter().filter_map(|client| sending::measure(running, client, &vectors)))
    });
    cases::run(&mut pool, &mut plan, |policy, ops| {
        let mut cases =
            cases::from_vectors(policy, vectors.iter().chain(&vectors::of_policy(config, policy)), ops);
        for &op in ops.iter().filter(|&&op| ops::facts(op).topic == Topic::FinishedUrls) {
            cases.entry(op).or_default().extend(cases::of_survey(policy, op));
        }
        cases
    });
    client::measure_all(&mut pool, &mut plan.subjects, &client::values(&vectors));
    let Plan { mut subjects, recorded, mut setting, .. } = plan;
    setting.vectors = threads::outcome(fingerprints.join());
    let list_styles = list_styles::measure(&subjects, &mut pool);
    let matrix = matrix::measure(&config.policy, &subjects, &list_styles, &mut pool);
    let first_route = subjects.partition_point(|subject| subject.route().is_none());
    let (implementations, routes) = subjects.split_at_mut(first_route);
    for route in routes.iter_mut().filter(|route| route.selected) {
        let from = route.stations()[0].to_owned();
        if let Some(theirs) = recorded.iter().find(|sender| *sender.name == from) {
            route::count_unrecorded(route, theirs, &vectors);
        }
        if let Some(sender) = implementations.iter().chain(&recorded).find(|sender| *sender.name == from) {
            route::measure(&mut pool, route, sender, &list_styles);
        }
    }
    subjects.extend(clients.into_iter().flatten().chain(pool.gateways().iter().map(|it| it.subject())));
    Ok(Run::finish(
        Results { setting, matrix, list_styles, subjects, ..Results::new(config.policy.clone()) },
        pool,
    ))
}

/// Gives one string, as each of these kinds of input, to every implementation that takes it.
pub fn try_text(
    config: &Config,
    only: &[String],
    text: &str,
    kinds: &[InputKind],
    progress: &ProgressBar,
) -> Result<Run> {
    let mut plan = Plan::new(config, only)?;
    plan.keep_checks(|_, op| ops::facts(op).input.is_some_and(|kind| kinds.contains(&kind)));
    let mut pool = Pool::start(&plan, &config.policy, progress);
    cases::run(&mut pool, &mut plan, |policy, _| {
        let of_kind = |&kind: &InputKind| {
            let vector = Vector::new("try", kind, Value::text(text));
            cases::from_vectors(policy, [&vector], &ops::taking(kind).collect())
        };
        kinds.iter().flat_map(of_kind).collect()
    });
    let mut values = Values::default();
    values.add("try", text);
    client::measure_all(&mut pool, &mut plan.subjects, &values);
    Ok(Run::finish(
        Results { setting: plan.setting, subjects: plan.subjects, ..Results::new(config.policy.clone()) },
        pool,
    ))
}
