//! Which rows break the policy, and the status of the whole run.

use indexmap::IndexSet;

use crate::messages::{Message, msg};
use crate::model::{Check, Health, HopKind, Op, Results, Row, Standing, Status, Subject};
use crate::ops;

/// Marks as new every required row that differs in a way that is not accepted.
pub fn mark_violations(results: &mut Results) {
    results.subjects.iter_mut().flat_map(|subject| &mut subject.checks).for_each(mark);
}

/// A row that has a standing already keeps it.
pub(super) fn mark(Check { op, required, rows, .. }: &mut Check) {
    let Some(required) = required else { return };
    for row in rows.iter_mut().filter(|row| !ops::passes(&required.accept, *op, row.verdict, row.causes)) {
        row.standing.get_or_insert(Standing::New);
    }
}

/// Sets the status. Whatever was required and did not run leaves the run without a decision.
pub fn decide(results: &mut Results) {
    // The config names a gateway in order to have it run, though no change that it makes fails the gate.
    let gateways = results.hops().filter(|it| it.hop().is_some_and(|hop| hop.kind == HopKind::Gateway));
    let broken = gateways.filter_map(|gateway| {
        let (title, state) = (gateway.title(), gateway.hop()?.status.words());
        Some(msg!(at, place = msg!(is_in_state, title, state), what = gateway.problem.as_ref()?))
    });
    let errors = broken.chain(results.gated().flat_map(|subject| why_undecided(results, subject)));
    let errors = IndexSet::<Message>::from_iter(errors);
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

fn why_undecided(results: &Results, subject: &Subject) -> Vec<Message> {
    let title = subject.title();
    let mut reasons =
        Vec::from_iter(subject.stations().into_iter().filter_map(|it| unsound_adapter(results, it)));
    reasons.extend(subject.problem.as_ref().map(|problem| msg!(did_not_run, title, problem)));
    if !reasons.is_empty() {
        return reasons;
    }
    // A check of which nothing was reached fails for that, until the baseline or `accept` lets it through.
    let has_decided = |check: &Check| check.ran_a_case() || check.rows.iter().any(Row::fails);
    if !subject.required_checks().any(has_decided) {
        let cure =
            if subject.check(Op::Endpoints).is_some() { msg!(add_an_endpoint) } else { msg!(add_vectors) };
        return vec![msg!(ran_no_case, title, cure)];
    }
    let idle = subject.checks.iter().filter(|check| check.must_run() && !has_decided(check));
    let reason = |check: &Check| {
        let is_listed = check.required.as_ref().is_some_and(|it| it.is_listed);
        let other_cure = if is_listed { msg!(take_out_of_ops) } else { msg!(remove_its_call) };
        match check.op {
            Op::Endpoints => msg!(
                ran_no_case,
                title = format!("{} {}", subject.name, check.op),
                cure = msg!(add_an_endpoint)
            ),
            op => msg!(op_ran_no_case, title, op, other_cure),
        }
    };
    idle.map(reason).collect()
}

/// Why the outputs of this implementation cannot be relied on.
fn unsound_adapter(results: &Results, implementation: &str) -> Option<Message> {
    let adapter = results.adapter_of(results.implementation(implementation)?)?;
    let problem = adapter.problem.clone().or((adapter.status != Health::Ok).then(|| Message::verbatim("")))?;
    let state = if adapter.status == Health::Ok { msg!(state_unreliable) } else { adapter.status.words() };
    Some(msg!(required_adapter_unsound, name = adapter.name, state, problem))
}
