//! What the gate requires: the entries of `require`, the team's own code, and by default the recipes.

use std::sync::Arc;

use super::pattern::Pattern;
use super::plan::Plan;
use crate::adapter::runtime;
use crate::input::config::{Config, Requirement};
use crate::model::{Accept, Implementation, Op};
use crate::system::Result;

pub fn apply(config: &Config, plan: &mut Plan) -> Result<()> {
    let mut narrowed = Vec::new();
    for entry in config.require.iter().flatten() {
        narrowed.extend(apply_entry(entry, plan).map_err(|cause| config.problem(entry.line, cause))?);
    }
    let offers = plan
        .adapters
        .iter()
        .flat_map(|adapter| adapter.implementations.iter().map(move |offer| (adapter, offer)));
    for ((adapter, offer), implementation) in offers.zip(&mut plan.implementations) {
        let is_default_recipe = || {
            let is_expected = || adapter.place.is_some() || runtime::find(adapter).is_ok();
            offer.source.is_some() && config.require.is_none() && is_expected()
        };
        if !narrowed.contains(&offer.name) && !adapter.survey && (adapter.own || is_default_recipe()) {
            implementation.required = offer.calls.keys().map(|&op| (op, Accept::Same)).collect();
        }
    }
    Ok(())
}

/// Returns the team's implementations whose default this entry replaces. An entry that also matches
/// a built-in one replaces none, so that requiring more can never loosen the gate.
fn apply_entry(entry: &Requirement, plan: &mut Plan) -> Result<Vec<Arc<str>>, String> {
    let pattern = Pattern::new(&entry.pattern)?;
    let listed: Option<Vec<Op>> = entry.ops.as_ref().map(|ops| ops.values().copied().collect());
    let is_match = |it: &Implementation| pattern.matches(&it.name);
    if !plan.implementations.iter().any(is_match) {
        return Err(plan.matches_nothing(&pattern.text));
    }
    if listed.as_ref().is_some_and(Vec::is_empty) {
        return Err("`ops` is empty, so this requires nothing; list some, or remove the key".into());
    }
    let mut matched = Vec::from_iter(plan.implementations.iter_mut().filter(|it| is_match(it)));
    if let Some(op) = listed.iter().flatten().find(|op| !matched.iter().any(|it| it.calls.contains_key(op))) {
        return Err(format!("nothing that `{}` matches has `{op}`; take it out of `ops`", pattern.text));
    }

    let is_all_own = matched.iter().all(|it| it.is_own());
    let accept = entry.accept.unwrap_or(Accept::Same);
    for implementation in &mut matched {
        let ops = implementation.calls.keys().copied();
        for op in Vec::from_iter(ops.filter(|op| listed.as_ref().is_none_or(|listed| listed.contains(op)))) {
            implementation.require(op, accept);
            implementation.listed.extend(listed.is_some().then_some(op));
        }
    }
    let narrowed = matched.iter().filter(|it| is_all_own && !it.required.is_empty());
    Ok(narrowed.map(|it| it.name.clone()).collect())
}
