//! What the gate requires, and what it accepts: the entries of `require`, the team's own code, and
//! by default the recipes.

use std::collections::{BTreeMap, BTreeSet};

use super::pattern::{Pattern, matches_nothing};
use crate::adapter::{Adapter, runtime};
use crate::input::config::{Config, RequireEntry};
use crate::messages::{Message, msg};
use crate::model::{Acceptable, Op, Requirement, Subject};
use crate::system::Result;

/// What the entries of `require` say, by the position of the implementation.
#[derive(Default)]
struct Demands {
    checks: BTreeMap<(usize, Op), Demand>,
    /// The team's implementations whose default, which is every op, an entry replaces.
    narrowed: BTreeSet<usize>,
}

#[derive(Default)]
struct Demand {
    accept: Vec<Acceptable>,
    is_listed: bool,
}

/// `is_surveyed` tells whether the config's `survey` has a built-in implementation.
pub fn apply(
    config: &Config,
    adapters: &[Adapter],
    implementations: &mut [Subject],
    is_surveyed: impl Fn(&Subject) -> bool,
) -> Result<()> {
    let mut demands = Demands::default();
    for entry in config.require.iter().flatten() {
        demands.add(entry, implementations).map_err(|cause| config.problem(entry.line, cause))?;
    }
    let hosts = adapters.iter().flat_map(|adapter| adapter.implementations.iter().map(move |_| adapter));
    for (position, (subject, adapter)) in implementations.iter_mut().zip(hosts).enumerate() {
        let is_default_recipe = || {
            let is_expected =
                || adapter.place.is_some() || is_surveyed(subject) && runtime::find(adapter).is_ok();
            subject.is_recipe() && config.require.is_none() && is_expected()
        };
        let by_default =
            !demands.narrowed.contains(&position) && !adapter.survey && (adapter.own || is_default_recipe());
        let of_adapter = config.adapters.get(&adapter.name).and_then(|entry| entry.accept.as_ref());
        for check in &mut subject.checks {
            let demand = demands.checks.remove(&(position, check.op)).or(by_default.then(Demand::default));
            check.required = demand.map(|Demand { accept, is_listed }| {
                let lists = config.accept.iter().chain(of_adapter.iter().flat_map(|it| it.values()));
                Requirement { accept: lists.copied().chain(accept).collect(), is_listed }
            });
        }
    }
    Ok(())
}

impl Demands {
    fn add(&mut self, entry: &RequireEntry, implementations: &[Subject]) -> Result<(), Message> {
        let pattern = Pattern::new(&entry.pattern)?;
        let matched =
            Vec::from_iter(implementations.iter().enumerate().filter(|(_, it)| pattern.selects(it)));
        if matched.is_empty() {
            return Err(matches_nothing(&pattern.text, implementations));
        }
        let listed: Option<Vec<Op>> = entry.ops.as_ref().map(|ops| ops.values().copied().collect());
        if listed.as_ref().is_some_and(Vec::is_empty) {
            return Err(msg!(ops_empty));
        }
        if let Some(op) =
            listed.iter().flatten().find(|&&op| matched.iter().all(|(_, it)| it.check(op).is_none()))
        {
            return Err(msg!(nothing_has_op, pattern = pattern.text, op));
        }

        // An entry that also matches a built-in implementation narrows nothing, so that requiring
        // more cannot take an op of the team's code out of the gate.
        let narrows = matched.iter().all(|(_, it)| it.is_own());
        for (position, subject) in matched {
            let ops = subject.checks.iter().map(|check| check.op);
            for op in ops.filter(|op| listed.as_ref().is_none_or(|listed| listed.contains(op))) {
                let demand = self.checks.entry((position, op)).or_default();
                demand.accept.extend(entry.accept.iter().flat_map(|words| words.values()));
                demand.is_listed |= listed.is_some();
                self.narrowed.extend(narrows.then_some(position));
            }
        }
        Ok(())
    }
}
