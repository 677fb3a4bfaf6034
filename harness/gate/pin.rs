//! Compares a row with what the baseline recorded of its case.

use std::sync::Arc;

use crate::input::baseline::{CaseKey, Notes, Record, case_key, output_fingerprint};
use crate::model::{Cause, Example, Harm, Row, Value, Verdict};

pub fn key(row: &Row) -> CaseKey {
    case_key(row.site().map(|site| &**site), &row.case.input)
}

pub fn record(row: &Row, notes: Arc<Notes>) -> Record {
    let actual = row.actual.as_ref().map_or(Value::error(Value::ANY_ERROR), Value::unworded);
    Record {
        output: output_fingerprint(&actual),
        verdict: row.verdict,
        causes: row.causes.or(Cause::ValueChanged),
        distance: distance(row),
        wires: wires(row).collect(),
        example: Some(Example { site: row.site().cloned(), input: row.case.input.clone(), actual }),
        notes,
    }
}

fn wires(row: &Row) -> impl Iterator<Item = [u8; 2]> {
    row.trace().into_iter().flat_map(|trace| &trace.steps).map(|step| output_fingerprint(&step.wire))
}

/// How many bytes one of the expected and the actual output has and the other lacks, wherever they stand.
fn distance(row: &Row) -> u8 {
    let mut surplus = [0isize; 256];
    for (value, sign) in [(&row.case.expected, -1), (&row.actual, 1)] {
        let bytes = value.iter().flat_map(Value::texts).flat_map(|text| text.bytes());
        bytes.for_each(|&byte| surplus[usize::from(byte)] += sign);
    }
    surplus.iter().map(|count| count.unsigned_abs()).sum::<usize>().try_into().unwrap_or(u8::MAX)
}

/// Whether the row has the recorded output, and that does no more harm than it did.
pub fn is_as_recorded(row: &Row, record: &Record) -> bool {
    // A baseline from before a secret was masked pins the output with the secret in it.
    let unmasked = row.detail.as_ref().and_then(|detail| detail.unmasked.as_ref());
    row.verdict != Verdict::Fault
        && row.actual.iter().chain(unmasked).any(|output| output_fingerprint(output) == record.output)
        && row.verdict.harm() >= record.verdict.harm()
}

/// Whether the row has another output that is better: damage became another spelling, or a part of
/// the fault is gone and nothing came in its place.
pub fn is_milder(row: &Row, record: &Record) -> bool {
    let has_no_new_cause = row.causes.iter().all(|cause| record.causes.contains(cause));
    let has_less = row.causes != record.causes || distance(row) < record.distance;
    row.verdict == Verdict::Equivalent && record.verdict.harm() < Harm::Spelling
        || row.verdict == record.verdict && has_no_new_cause && has_less
}

/// On a route, the first step whose wire is not as recorded; one past the last if only the receiver changed.
pub fn first_change(row: &Row, record: &Record) -> Option<usize> {
    let same_steps = wires(row).zip(&record.wires).take_while(|(now, then)| now == *then).count();
    (!record.wires.is_empty()).then_some(same_steps)
}
