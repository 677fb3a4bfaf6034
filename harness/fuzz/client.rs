//! The search of an API client, or of an app's endpoints. Every value costs a request for each site, so there is no sweep of
//! Unicode and no shrinking: the values are small to begin with.

use indexmap::IndexMap;

use super::call::vector_id;
use super::{Effort, Searched, generate};
use crate::client::values::Values;
use crate::measure::client;
use crate::model::{Cause, Op, Policy, Row, Subject, Value};
use crate::ops;
use crate::pool::RunningAdapter;

const SHAPES: [&str; 17] = [
    "",
    ".",
    "..",
    "a/../../x",
    "a/",
    "a//b",
    " a",
    "a ",
    "100%",
    "%2F",
    "{a}",
    "a\tb",
    "a\nb",
    "é",
    "e\u{301}",
    "😀",
    "A1",
];
/// A client gets one generated input for this many that another op gets.
const FEWER: usize = 500;
const LONGEST_GENERATED: usize = 64;

fn values(policy: &Policy, op: Op, effort: Effort) -> Values {
    let marks = (b'!'..=b'~').filter(u8::is_ascii_punctuation).map(|mark| format!("a{}b", char::from(mark)));
    let generated = generate::inputs(policy, Op::EncodeSegment, effort.seed).take(effort.cases);
    let generated = Vec::from_iter(generated.filter(|it| it.size() <= LONGEST_GENERATED));
    let generated = generated.iter().rev().filter_map(Value::as_str).take(effort.cases / FEWER);
    let others = ["a b", "a%41", "张三", "../x"].into_iter().chain(SHAPES).chain(generated);
    let mut values = Values::default();
    for text in marks.chain(others.map(String::from)) {
        values.add_if_harmless(vector_id(op, &Value::text(&text)), &text);
    }
    values
}

/// Keeps the row with the smallest input for each cause, and after those one that held.
pub fn search(
    running: &mut RunningAdapter,
    subject: &mut Subject,
    op: Op,
    effort: Effort,
) -> Option<Searched> {
    subject.check(op)?;
    let values = values(&subject.policy, op, effort);
    client::measure(running, subject, &values);
    let check = subject.check_mut(op);
    let accept = check.required.clone().unwrap_or_default().accept;
    let judged = check.rows.len();
    let (held, mut violations): (Vec<Row>, Vec<Row>) =
        check.rows.drain(..).partition(|row| ops::passes(&accept, op, row.verdict, row.causes));
    violations.sort_by_key(|row| (row.causes.first(), row.case.input.example_rank()));
    let mut smallest = IndexMap::<Cause, Row>::new();
    for row in violations {
        smallest.entry(row.causes.first().unwrap_or(Cause::ValueChanged)).or_insert(row);
    }
    let causes = smallest.keys().copied().collect();
    check.rows = smallest.into_values().chain(held.into_iter().take(1)).collect();
    Some(Searched { sweeps: Vec::new(), generated: values.count(), judged, causes })
}
