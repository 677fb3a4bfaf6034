//! The cases on which something differs, with identical outputs grouped: all of them if they fit,
//! else the smallest for each cause of each call.

use foldhash::HashMap;
use indexmap::IndexMap;
use serde::Serialize;

use super::strings::{Shown, Strings};
use crate::model::{Causes, Op, Row, Standing, Subject, Verdict};
use crate::report::findings;

/// No case is added past this size of strings and cases together.
const MOST_BYTES: usize = 2_000_000;
/// Keeps the sorting, and so the time, linear.
const MOST_OF_A_KIND: usize = 500;

/// `PackedCase` in `data.js`: op, vector, input, the subjects that agree, and the other outputs.
#[derive(Serialize)]
pub struct Packed<'a>(Op, Shown, Shown, Vec<usize>, Vec<Output<'a>>);

#[derive(Serialize)]
struct Output<'a>(Vec<usize>, Verdict, Causes, Option<Standing>, Shown, Shown, Option<Trace<'a>>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Trace<'a> {
    steps: Vec<(&'a str, Shown)>,
    lost_at: &'a str,
}

impl Packed<'_> {
    /// A generous estimate of the size as JSON.
    fn size(&self) -> usize {
        let trace = |trace: &Trace| 80 * (trace.steps.len() + 1);
        let output = |it: &Output| 120 + 4 * it.0.len() + it.6.as_ref().map_or(0, trace);
        40 + 4 * self.3.len() + self.4.iter().map(output).sum::<usize>()
    }
}

/// Packs the rows of one case, each with its subject.
pub fn pack<'a>(rows: &[(usize, &'a Row)], strings: &mut Strings<'a>) -> Packed<'a> {
    let case = &rows[0].1.case;
    let agreeing = rows.iter().filter(|(_, row)| row.verdict == Verdict::Same).map(|&(subject, _)| subject);
    let mut alike: Vec<(&Row, Vec<usize>)> = Vec::new();
    for &(subject, row) in rows.iter().filter(|(_, row)| row.verdict.differs()) {
        let outcome = |row: &'a Row| (row.standing, row.verdict, &row.actual, row.trace());
        match alike.iter_mut().find(|(first, _)| outcome(first) == outcome(row)) {
            Some((_, subjects)) => subjects.push(subject),
            None => alike.push((row, vec![subject])),
        }
    }
    alike.sort_by_key(|(row, _)| (urgency(row), row.causes.first()));
    let outputs = alike.into_iter().map(|(row, subjects)| output(row, subjects, strings)).collect();
    Packed(case.op, strings.text(&case.vector), strings.value(&case.input), agreeing.collect(), outputs)
}

fn output<'a>(row: &'a Row, subjects: Vec<usize>, strings: &mut Strings<'a>) -> Output<'a> {
    let (expected, actual) = match (&row.case.expected, &row.actual) {
        (Some(expected), Some(actual)) => strings.diff(expected, actual),
        (expected, actual) => {
            [expected, actual].map(|it| it.as_ref().map_or(strings.text("–"), |it| strings.value(it))).into()
        }
    };
    let trace = row.trace().map(|trace| Trace {
        steps: trace.steps.iter().map(|step| (&*step.hop, strings.value(&step.wire))).collect(),
        lost_at: &trace.lost_at,
    });
    Output(subjects, row.verdict, row.causes, row.standing, expected, actual, trace)
}

/// Lowest first: what fails the gate, what the baseline knows, what is surveyed.
fn urgency(row: &Row) -> (bool, bool) {
    (!row.fails(), row.standing.is_none())
}

/// Takes one more example of every kind in turn, so that a common cause cannot crowd out a rare one.
pub fn choose<'a>(subjects: &[&'a Subject], strings: &mut Strings<'a>) -> Vec<Packed<'a>> {
    let key = |row: &'a Row| (row.case.op, &*row.case.vector);
    let kinds = kinds(subjects);
    let mut by_vector: HashMap<_, Vec<(usize, &Row)>> =
        kinds.iter().flatten().map(|row| (key(row), Vec::new())).collect();
    for (position, subject) in subjects.iter().enumerate() {
        for row in subject.rows() {
            by_vector.entry(key(row)).and_modify(|rows| rows.push((position, row)));
        }
    }
    let turns = (0..MOST_OF_A_KIND).flat_map(|turn| kinds.iter().filter_map(move |kind| kind.get(turn)));
    let (mut chosen, mut bytes) = (Vec::new(), 0);
    for &row in turns {
        let of_vector = by_vector.entry(key(row)).or_default();
        let rows = Vec::from_iter(of_vector.extract_if(.., |(_, other)| other.case == row.case));
        if rows.is_empty() {
            continue;
        }
        let packed = pack(&rows, strings);
        bytes += packed.size();
        let urgency = rows.iter().map(|(_, row)| urgency(row)).min();
        chosen.push(((urgency, row.case.op, row.case.input.example_rank()), packed));
        if bytes + strings.bytes > MOST_BYTES {
            break;
        }
    }
    chosen.sort_by_key(|(order, _)| *order);
    chosen.into_iter().map(|(_, packed)| packed).collect()
}

/// The rows of each finding, apart by their lesser causes too, with the smallest first.
fn kinds<'a>(subjects: &[&'a Subject]) -> Vec<Vec<&'a Row>> {
    let mut kinds = Vec::new();
    let checks =
        subjects.iter().flat_map(|&subject| subject.checks.iter().map(move |check| (subject, check)));
    for finding in checks.flat_map(|(subject, check)| findings::of_check(subject, check)) {
        let mut by_causes: IndexMap<_, Vec<_>, foldhash::fast::RandomState> = IndexMap::default();
        for (position, row) in finding.rows.into_iter().enumerate() {
            by_causes
                .entry((row.verdict, row.causes))
                .or_default()
                .push(((row.case.input.size(), position), row));
        }
        for mut rows in by_causes.into_values() {
            if rows.len() > MOST_OF_A_KIND {
                rows.select_nth_unstable_by_key(MOST_OF_A_KIND, |(size, _)| *size);
                rows.truncate(MOST_OF_A_KIND);
            }
            rows.sort_by_cached_key(|((_, position), row)| (row.case.input.example_rank(), *position));
            kinds.push(Vec::from_iter(rows.into_iter().map(|(_, row)| row)));
        }
    }
    kinds.sort_by_key(|kind| urgency(kind[0]));
    kinds
}
