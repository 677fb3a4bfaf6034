//! From vectors to cases: each input with the reference's answer, for each op that takes it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::calls::{self, Batch};
use crate::http::targets;
use crate::judge::target;
use crate::messages::{ToMessage, msg};
use crate::model::{Case, InputKind, Op, Pin, Policy, Subject, Text, Value, Vector};
use crate::ops;
use crate::ops::{Measuring, Topic, expected};
use crate::plan::Plan;
use crate::pool::Pool;
use crate::reference::percent;
use crate::system::{Problem, Result};

pub type Cases = BTreeMap<Op, Vec<Arc<Case>>>;

/// Fills in the checks of every selected implementation. `make` gives the cases of some ops under a
/// policy, and is asked once for each policy.
pub fn run(pool: &mut Pool, plan: &mut Plan, make: impl Fn(&Policy, &BTreeSet<Op>) -> Cases) {
    let by_policy = Vec::from_iter(
        plan.policies().into_iter().map(|(policy, ops)| (policy.clone(), make(&policy, &ops))),
    );
    pool.each(&mut plan.subjects, |running, hosted| {
        let (mut batches, mut to_fill) = (Vec::new(), Vec::new());
        for Subject { name, policy, checks, .. } in hosted {
            let cases = by_policy.iter().find(|(known, _)| known == policy).map(|(_, cases)| cases);
            for check in checks.iter_mut().filter(|check| !ops::facts(check.op).has_sites()) {
                if let Some(cases) = cases.and_then(|cases| cases.get(&check.op)) {
                    batches.push(Batch { implementation: name, policy, op: check.op, cases });
                    to_fill.push((&*name, check));
                }
            }
        }
        let rows = calls::run(running, &batches).unwrap_or_default();
        for ((name, check), rows) in to_fill.into_iter().zip(rows) {
            check.rows = rows;
            if ops::facts(check.op).measuring == Measuring::Request {
                check.untested = running.untested.remove(&**name).unwrap_or_default();
            }
        }
    });
}

pub fn from_vectors<'a>(
    policy: &Policy,
    vectors: impl IntoIterator<Item = &'a Vector>,
    ops: &BTreeSet<Op>,
) -> Cases {
    let mut cases = Cases::new();
    let takers =
        BTreeMap::from_iter(InputKind::ALL.iter().map(|&kind| (kind, Vec::from_iter(ops::taking(kind)))));
    for vector in vectors {
        let mut add = |op: Op, input: Value, expected: Option<Value>| {
            cases.entry(op).or_default().push(Case::new(op, vector.name.clone(), input, expected).into());
        };
        let is_for = |op| !vector.is_built_in || ops::facts(op).topic != Topic::FinishedUrls;
        for &op in takers[&vector.kind].iter().filter(|&&op| is_for(op)) {
            let decoder = ops::decoder_after(op).filter(|decoder| ops.contains(decoder));
            if !ops.contains(&op) && decoder.is_none() {
                continue;
            }
            let answer = expected(policy, op, &vector.input);
            if let Some((decoder, wire)) = decoder.zip(answer.as_ref().filter(|wire| !wire.is_absent())) {
                add(decoder, wire.clone(), expected(policy, decoder, wire));
            }
            if ops.contains(&op) {
                add(op, vector.input.clone(), answer);
            }
        }
    }
    cases
}

/// For code that takes a finished URL: the targets of the gateway survey that sound code leaves alone. Unlike a gateway,
/// such code may know the charset, so it gets no bytes of another.
pub fn of_survey(policy: &Policy, op: Op) -> impl Iterator<Item = Arc<Case>> {
    let is_fair = |sent: &Text| {
        let bytes = percent::unescape(sent.bytes(), false);
        let is_text = str::from_utf8(&bytes).is_ok() || policy.charset.decode(&bytes).is_some();
        is_text && !target::is_advisory(sent.bytes())
    };
    targets::all().into_iter().filter(is_fair).map(move |target| {
        let url = Value::text(format!("https://files.example{}", target.lossy()));
        let expected = expected(policy, op, &url);
        Case::new(op, "legal-target", url, expected).into()
    })
}

/// Checks the reference itself against a vector's literal value.
pub fn verify(policy: &Policy, vector: &Vector, pin: &Pin) -> Result<()> {
    match expected(pin.policy.as_deref().unwrap_or(policy), pin.op, &vector.input) {
        Some(answer) if answer.unworded() == pin.expected.unworded() => Ok(()),
        answer => {
            let answer = answer.map_or(msg!(no_answer), |value| value.to_message());
            let (op, wanted) = (pin.op, &pin.expected);
            let cause = msg!(expect_disagrees, wanted, op, answer);
            Err(Problem::at(&pin.place, cause))
        }
    }
}
