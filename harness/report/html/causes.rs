//! The words for the causes that a run has.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::model::{Cause, Causes, Cell, Op, Results, Symptom};
use crate::ops::{self, Advice};

pub fn words(results: &Results) -> BTreeMap<Cause, Json> {
    let cells = results.matrix.iter().flat_map(|matrix| matrix.cells.iter().flatten());
    let in_matrices = cells.flat_map(Cell::journeys).map(|journey| journey.causes);
    let rows = results.checks().flat_map(|(_, check)| &check.rows).filter(|row| row.verdict.differs());
    // A finding whose rows name no cause goes by this one.
    let mut found = Causes::from(Cause::ValueChanged);
    for causes in rows.map(|row| row.causes).chain(in_matrices) {
        found.extend(causes.iter());
    }
    found.iter().map(|cause| (cause, of(cause))).collect()
}

/// The usual words, and the others with the ops that they are for.
fn of(cause: Cause) -> Json {
    let usual = ops::advice(cause, None);
    let mut others: Vec<(Vec<Op>, Advice)> = Vec::new();
    for (op, advice) in ops::special_advice(cause) {
        match others.iter_mut().find(|(_, known)| *known == advice) {
            Some((ops, _)) => ops.push(op),
            None => others.push((vec![op], advice)),
        }
    }
    let others =
        others.iter().map(|(ops, it)| json!([ops, { "effect": it.effect.phrase(), "fix": it.fix.phrase() }]));
    json!({
        "symptoms": Vec::from_iter(Symptom::ALL.iter().filter(|it| it.causes().contains(&cause))),
        "effect": usual.effect.phrase(),
        "fix": usual.fix.phrase(),
        "except": Vec::from_iter(others),
    })
}
