//! Runs cases through the calls of one adapter, and has each output judged.

use std::sync::Arc;

use super::limitation;
use crate::adapter::{Implementation, Reply};
use crate::judge::judge;
use crate::model::{Case, Cause, Causes, Op, Policy, Row, Value, Verdict};
use crate::pool::{Job, RunningAdapter};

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
    let takes = |hosted: &Implementation, batch: &Batch, case: &Case| {
        !hosted.unsupported.iter().any(|&it| limitation::excludes(it, batch.policy, case))
    };
    let jobs = Vec::from_iter(batches.iter().zip(&hosted).map(|(batch, hosted)| {
        let inputs = batch.cases.iter().filter(|case| takes(hosted, batch, case)).map(|case| &case.input);
        Job { implementation: batch.implementation, op: batch.op, inputs: inputs.collect() }
    }));
    let answers = running.ask(&Vec::from_iter(&jobs))?;
    let rows = batches.iter().zip(&hosted).zip(answers).map(|((batch, hosted), replies)| {
        let mut replies = replies.into_iter();
        let row = |case: &Arc<Case>| {
            judged(batch.policy, case, takes(hosted, batch, case).then(|| replies.next()).flatten())
        };
        batch.cases.iter().map(row).collect()
    });
    Some(rows.collect())
}

/// The row for a reply, or for a case that the implementation declares it cannot take.
fn judged(policy: &Policy, case: &Arc<Case>, reply: Option<Reply>) -> Row {
    let (actual, judgement) = match reply {
        None => (None, (Verdict::Unsupported, Causes::default())),
        Some(Reply::Fault(cause, message)) => (Some(Value::Error(message)), (Verdict::Fault, cause.into())),
        Some(Reply::Unusable(message)) => {
            (Some(Value::Error(message)), (Verdict::Corrupt, Cause::WrongType.into()))
        }
        Some(reply) => {
            let actual = reply.into_value(policy.charset, case.op, case.expected.as_ref());
            let judgement = judge(policy, case, &actual);
            (Some(actual), judgement)
        }
    };
    Row::new(case.clone(), actual, judgement)
}
