//! Compares a row with what the baseline recorded of its case.

use std::sync::Arc;

use crate::input::baseline::{CaseKey, Notes, Record, case_key, output_fingerprint};
use crate::model::{Cause, Example, Harm, Row, Value, Verdict, fingerprint};
use crate::ops;

pub fn key(row: &Row) -> CaseKey {
    case_key(row.site().map(|site| &**site), &row.case.input)
}

pub fn record(row: &Row, notes: Arc<Notes>) -> Record {
    let actual = row.actual.as_ref().map_or(Value::any_refusal(), Value::unworded);
    Record {
        output: output_fingerprint(pinned_output(row).unwrap_or(&actual)),
        verdict: row.verdict,
        causes: row.causes.or(Cause::ValueChanged),
        wrong_bytes: wrong_bytes(row, pinned_output(row)),
        wires: wires(row).collect(),
        example: Some(Example { site: row.site().cloned(), input: row.case.input.clone(), actual }),
        notes,
    }
}

/// What a case has besides its output: the wires of a route, or the faults of each place in a whole URL.
/// A fault is pinned without its path, which may change for other reasons.
fn wires(row: &Row) -> impl Iterator<Item = [u8; 2]> {
    let steps = row.trace().into_iter().flat_map(|trace| &trace.steps);
    let faults = row.placement().into_iter().flat_map(|placement| &placement.faults);
    let faults = faults.map(|(destination, cause)| {
        let method = destination.outline.split(|c: char| !c.is_ascii_uppercase()).next().unwrap_or_default();
        fingerprint([method, destination.place.name(), cause.name()].map(str::as_bytes))
    });
    steps.map(|step| output_fingerprint(&step.wire)).chain(faults)
}

/// Whether a whole URL has a faulty place, or a cause in one, that the record lacks.
fn has_a_new_fault(row: &Row, record: &Record) -> bool {
    let Some(placement) = row.placement() else { return false };
    // An entry of version 0.2.0 has only the causes of all places together, and none for a missing request.
    if record.wires.is_empty() {
        return placement
            .faults
            .iter()
            .any(|&(_, cause)| !record.causes.contains(cause) && cause != Cause::ValidRefused);
    }
    let now = Vec::from_iter(wires(row));
    let count = |all: &[[u8; 2]], fault| all.iter().filter(|it| *it == fault).count();
    now.iter().any(|fault| count(&now, fault) > count(&record.wires, fault))
}

/// What a report withholds is still pinned, or any output would pass in its place.
fn pinned_output(row: &Row) -> Option<&Value> {
    row.detail.as_ref().and_then(|detail| detail.unshown.withheld.as_ref()).or(row.actual.as_ref())
}

/// A bit for each byte that the output has more often than the expected one, and another for each
/// that it has less often. Bytes that are 48 apart share a bit.
fn wrong_bytes(row: &Row, output: Option<&Value>) -> [u8; 6] {
    let mut surplus = [0isize; 256];
    for (value, sign) in [(row.case.expected.as_ref(), -1), (output, 1)] {
        let bytes = value.into_iter().flat_map(Value::texts).flat_map(|text| text.bytes());
        bytes.for_each(|&byte| surplus[usize::from(byte)] += sign);
    }
    let mut bits = [0; 6];
    for (byte, count) in surplus.into_iter().enumerate().filter(|(_, count)| *count != 0) {
        let bit = (byte + if count > 0 { 0 } else { 24 }) % 48;
        bits[bit / 8] |= 1 << (bit % 8);
    }
    bits
}

/// Whether the row has the recorded output, and that does no more harm than it did.
pub fn is_as_recorded(row: &Row, record: &Record) -> bool {
    let alike = row.detail.iter().flat_map(|detail| &detail.unshown.alike);
    let is_pinned = match row.shows_a_path() {
        // The rest of that path is no part of the fault.
        true => record.causes.first() == row.causes.first(),
        false => {
            pinned_output(row).into_iter().chain(alike).any(|it| output_fingerprint(it) == record.output)
        }
    };
    // Version 0.2.0 took some losses on input that the policy refuses for mere leniency.
    let was_underrated =
        record.verdict == Verdict::Accepts && !row.is_sendable() && !ops::facts(row.case.op).places_a_value();
    let is_no_worse = row.verdict.harm() >= record.verdict.harm() || was_underrated;
    row.verdict != Verdict::Fault && is_pinned && is_no_worse && !has_a_new_fault(row, record)
}

/// Whether the row has another output that is better: damage became another spelling, or a part of
/// the fault is gone and nothing came in its place.
pub fn is_milder(row: &Row, record: &Record) -> bool {
    if row.verdict == Verdict::Equivalent && record.verdict.harm() < Harm::Spelling {
        return true;
    }
    // A file of version 1 has no bits, but it has each output in full.
    let recorded = record.example.as_ref().filter(|_| record.wrong_bytes == [0; 6]);
    let then = recorded.map_or(record.wrong_bytes, |example| wrong_bytes(row, Some(&example.actual)));
    let now = wrong_bytes(row, pinned_output(row));
    // With no wrong byte at all, the fault is in their order, of which the bits tell nothing.
    let has_less = now != then && now != [0; 6] && now.iter().zip(then).all(|(now, then)| now & !then == 0);
    let is_comparable = matches!(row.verdict, Verdict::Corrupt | Verdict::Equivalent) && row.is_sendable();
    let is_known = |cause| record.causes.contains(cause) && cause != Cause::ValueChanged;
    is_comparable
        && row.verdict == record.verdict
        && row.causes.iter().all(is_known)
        && has_less
        && !has_a_new_fault(row, record)
}

/// On a route, the first step whose wire is not as recorded; one past the last if only the receiver changed.
pub fn first_change(row: &Row, record: &Record) -> Option<usize> {
    let same_steps = wires(row).zip(&record.wires).take_while(|(now, then)| now == *then).count();
    (!record.wires.is_empty()).then_some(same_steps)
}
