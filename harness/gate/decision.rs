//! Which rows break the policy, and the status of the whole run.

use indexmap::IndexSet;

use crate::model::{Check, Health, HopKind, Results, Row, Standing, Status, Subject};

/// Marks as new every required row that differs in a way that is not accepted.
pub fn mark_violations(results: &mut Results) {
    results.subjects.iter_mut().flat_map(|subject| &mut subject.checks).for_each(mark);
}

/// A row that has a standing already keeps it.
pub(super) fn mark(Check { op, required, rows, .. }: &mut Check) {
    let Some(required) = required else { return };
    for row in rows.iter_mut().filter(|row| !required.accept.passes(*op, row.verdict, row.causes)) {
        row.standing.get_or_insert(Standing::New);
    }
}

/// Sets the status. Whatever was required and did not run leaves the run without a decision.
pub fn decide(results: &mut Results) {
    // The config names a gateway in order to have it run, though no change that it makes fails the gate.
    let gateways = results.hops().filter(|it| it.hop().is_some_and(|hop| hop.kind == HopKind::Gateway));
    let broken = gateways.filter_map(|gateway| {
        Some(format!("{} is {}: {}", gateway.title(), gateway.hop()?.status, gateway.problem.as_ref()?))
    });
    let errors = broken.chain(results.gated().flat_map(|subject| why_undecided(results, subject)));
    let errors = IndexSet::<String>::from_iter(errors);
    results.errors.extend(errors);
    results.status = if !results.errors.is_empty() {
        Status::Error
    } else if results.violations().any(Row::fails) {
        Status::Fail
    } else {
        Status::Pass
    };
}

/// Sets the status of a run that was interrupted. A violation stands, but nothing passes.
pub fn decide_early(results: &mut Results) {
    let has_failed = results.violations().any(Row::fails);
    results.status = if has_failed { Status::Fail } else { Status::Error };
}

fn why_undecided(results: &Results, subject: &Subject) -> Vec<String> {
    let title = subject.title();
    let mut reasons =
        Vec::from_iter(subject.stations().into_iter().filter_map(|it| unsound_adapter(results, it)));
    reasons.extend(subject.problem.as_ref().map(|problem| format!("{title} did not run: {problem}")));
    if !reasons.is_empty() {
        return reasons;
    }
    if !subject.required_checks().any(Check::ran_a_case) {
        let cure = "add vectors for its ops, or check what it declares `unsupported`";
        return vec![format!("{title} is required but ran no case; {cure}")];
    }
    let idle = subject.checks.iter().filter(|check| check.must_run() && !check.ran_a_case());
    let reason = |check: &Check| {
        let is_listed = check.required.as_ref().is_some_and(|it| it.is_listed);
        let other_cure = if is_listed { "take it out of `ops`" } else { "remove its call" };
        format!("{title} {} is required but ran no case; add a vector for it, or {other_cure}", check.op)
    };
    idle.map(reason).collect()
}

/// Why the outputs of this implementation cannot be relied on.
fn unsound_adapter(results: &Results, implementation: &str) -> Option<String> {
    let adapter = results.adapter_of(results.implementation(implementation)?)?;
    let state = match adapter.status {
        Health::Ok => adapter.problem.as_ref().map(|_| "unreliable")?,
        other => other.name(),
    };
    let problem = adapter.problem.as_deref().unwrap_or_default();
    Some(format!("the required adapter `{}` is {state}: {problem}", adapter.name))
}
