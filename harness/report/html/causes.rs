//! The words for the causes that a run has.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::model::{Advice, Cause, Causes, Cell, Op, Results};

pub fn words(results: &Results) -> BTreeMap<Cause, Json> {
    let cells = results.matrix.iter().flat_map(|matrix| matrix.cells.iter().flatten());
    let in_matrices = cells.flat_map(Cell::journeys).map(|journey| journey.causes);
    let rows = results.checks().flat_map(|(_, check)| &check.rows).filter(|row| row.verdict.differs());
    // A finding whose rows name no cause goes by this one.
    let mut found = Causes::from(Cause::ValueChanged);
    for causes in rows.map(|row| row.causes).chain(in_matrices) {
        causes.iter().for_each(|cause| found.insert(cause));
    }
    found.iter().map(|cause| (cause, of(cause))).collect()
}

/// The usual words, and the others with the ops that they are for.
fn of(cause: Cause) -> Json {
    let usual = cause.explanation();
    let mut others: Vec<(Vec<Op>, Advice)> = Vec::new();
    for &op in Op::ALL {
        let advice = cause.advice(op);
        match others.iter_mut().find(|(_, known)| *known == advice) {
            Some((ops, _)) => ops.push(op),
            None if (advice.effect, advice.fix) == (&usual.effect, &usual.fix) => {}
            None => others.push((vec![op], advice)),
        }
    }
    json!({ "symptoms": usual.symptoms, "effect": usual.effect, "fix": usual.fix, "except": others })
}
