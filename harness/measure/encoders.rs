//! Finds the built-in encoders that write a given spelling, by running them.

use indicatif::ProgressBar;

use super::cases;
use crate::explain::spelling::{Encoders, Spelling};
use crate::input::config::Config;
use crate::model::{InputKind, Policy, Subject, Text, Value, Vector};
use crate::ops::{self, Facts, Side, Topic};
use crate::plan::Plan;
use crate::pool::Pool;
use crate::system::Result;

/// Only the policy is taken from the user's config, so none of the team's code runs.
pub fn that_write(
    policy: &Policy,
    wire: &Text,
    spelling: &Spelling,
    progress: &ProgressBar,
) -> Result<Encoders> {
    let mut config = Config::defaults()?;
    config.policy = Policy { charset: spelling.charset, ..policy.clone() }.into();
    let mut plan = Plan::new(&config, &[])?;
    // A recipe writes whatever the policy says, so it tells nothing about the sender.
    plan.keep_checks(|subject, op| {
        let Facts { side, topic, .. } = ops::facts(op);
        (side, topic) == (Side::Writer, Topic::Values) && !subject.is_recipe()
    });
    let mut pool = Pool::start(&plan, &config.policy, progress);

    let as_pairs = spelling.pairs.clone().map(|pairs| (InputKind::Pairs, Value::pairs(pairs)));
    let inputs = [(InputKind::Text, Value::text(&spelling.of))].into_iter().chain(as_pairs);
    let vector = |(kind, input)| Vector::new("explain", kind, input);
    let vectors = Vec::from_iter(inputs.map(vector));
    cases::run(&mut pool, &mut plan, |policy, ops| cases::from_vectors(policy, &vectors, ops));

    let wire = Some(Value::Text(wire.clone()));
    let writes_it = |subject: &&Subject| subject.rows().any(|row| row.actual == wire);
    Ok(Encoders {
        matching: plan.subjects.iter().filter(writes_it).map(|subject| subject.name.to_string()).collect(),
        not_run: pool.failures().into_iter().map(|(adapter, _)| adapter).collect(),
    })
}
