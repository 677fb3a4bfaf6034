//! Runs cases through the calls of one adapter, and has each output judged.

use std::sync::Arc;

use super::whole_url;
use crate::adapter::{Implementation, NoValue, Reply};
use crate::messages::msg;
use crate::model::{Case, Cause, Causes, Channel, Op, Policy, Row, Value, Verdict};
use crate::ops;
use crate::ops::judge;
use crate::ops::{Measuring, limitation};
use crate::pool::{Job, RunningAdapter};
use crate::reference::layout::Part;

/// The cases of one op for one implementation.
pub struct Batch<'a> {
    pub implementation: &'a str,
    pub policy: &'a Policy,
    pub op: Op,
    pub cases: &'a [Arc<Case>],
}

/// The rows of each batch; `None` once the adapter has failed.
pub fn run(running: &mut RunningAdapter, batches: &[Batch]) -> Option<Vec<Vec<Row>>> {
    let hosted = |batch: &Batch| running.implementation(batch.implementation).cloned();
    let hosted: Vec<Implementation> = batches.iter().map(hosted).collect::<Option<_>>()?;
    let is_app = running.adapter.app().is_some();
    let would_be_cut = |case: &Case| is_app && has_bare_end(case);
    let takes = |hosted: &Implementation, batch: &Batch, case: &Case| {
        !would_be_cut(case)
            && !hosted.unsupported.iter().any(|&it| limitation::excludes(it, batch.policy, case))
    };
    let taken =
        Vec::from_iter(batches.iter().zip(&hosted).map(|(batch, hosted)| {
            Vec::from_iter(batch.cases.iter().filter(|case| takes(hosted, batch, case)))
        }));
    let plain = batches.iter().zip(&taken).filter(|(batch, _)| !ops::facts(batch.op).places_a_value());
    let jobs = Vec::from_iter(plain.map(|(batch, cases)| {
        let inputs = cases.iter().map(|case| &case.input).collect();
        Job { implementation: batch.implementation, op: batch.op, inputs }
    }));
    let mut answers = running.ask(&Vec::from_iter(&jobs))?.into_iter();
    let rows = batches.iter().zip(&hosted).zip(taken).map(|((batch, hosted), taken)| {
        let rows = match ops::facts(batch.op).measuring {
            Measuring::BuiltUrl => {
                whole_url::rows(running, batch.implementation, batch.op, batch.policy, &taken)?
            }
            Measuring::Request => running.request(batch.implementation, batch.policy, &taken)?,
            // The cases of sites and of `send` are not made from vectors, and never come here.
            Measuring::Call | Measuring::Sweep | Measuring::Visit | Measuring::Send => taken
                .iter()
                .zip(answers.next()?)
                .map(|(case, reply)| judged(batch.policy, case, Reply::clone(&reply)))
                .collect(),
        };
        if rows.len() == batch.cases.len() {
            return Some(rows);
        }
        let mut rows = rows.into_iter();
        let declined = |case: &Arc<Case>| {
            let reason = would_be_cut(case).then(|| Value::untested(msg!(server_ends_value)));
            Row::new(case.clone(), reason, (Verdict::Unsupported, Causes::default()))
        };
        let row =
            |case: &Arc<Case>| if takes(hosted, batch, case) { rows.next() } else { Some(declined(case)) };
        batch.cases.iter().map(row).collect()
    });
    rows.collect()
}

/// Whether the input is more than one value once it stands in a URL, as `a&b` is in a parameter.
fn has_bare_end(case: &Case) -> bool {
    let is_cut = |part: Part| case.input.texts().any(|it| part.length_in(it.bytes()) < it.bytes().len());
    Channel::of(case.op).map(Part::from).is_some_and(is_cut)
}

fn judged(policy: &Policy, case: &Arc<Case>, reply: Reply) -> Row {
    let wants_value = case.expected.as_ref().is_some_and(|it| !it.is_absent());
    let judgement = match &reply {
        // Where a refusal is right, its reason does not matter.
        Reply::NoValue(NoValue::Refused(_), _) if !wants_value => None,
        Reply::NoValue(NoValue::Refused(Cause::IllegalTarget), _) => {
            let reason = Value::untested(msg!(app_refuses_illegal_target));
            return Row::new(case.clone(), Some(reason), (Verdict::Unsupported, Causes::default()));
        }
        other => other.judgement(),
    };
    let actual = reply.into_value(policy.charset, case.op, case.expected.as_ref());
    let actual = ops::definition(case.op).judged_part(&case.input, actual);
    let judgement = judgement.unwrap_or_else(|| judge(policy, case, &actual));
    Row::new(case.clone(), Some(actual), judgement)
}
