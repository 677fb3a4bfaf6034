//! How the surveyed implementations differ: the most widespread causes, one example each.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::text::{BOLD, DIM, WIDTH, clipped, count, padded, paint, some_of};
use crate::model::visible::visible;
use crate::model::{Cause, Op, Results, Verdict};
use crate::report::findings::{self, Finding};

const CAUSES_FOR_VALUES: usize = 12;
const CAUSES_FOR_URLS: usize = 3;
const NAMES_WIDTH: usize = WIDTH - 26;

pub fn render(results: &Results) -> String {
    let surveyed =
        results.checks().filter(|(subject, check)| subject.hop().is_none() && check.required.is_none());
    let mut by_cause: BTreeMap<(bool, Cause), Vec<Finding>> = BTreeMap::new();
    for finding in surveyed.flat_map(|(subject, check)| findings::of_check(subject, check)) {
        by_cause.entry((finding.check.op >= Op::Split, finding.cause)).or_default().push(finding);
    }
    let mut shown = Vec::new();
    for (whole_urls, most) in [(false, CAUSES_FOR_VALUES), (true, CAUSES_FOR_URLS)] {
        let mut causes: Vec<_> =
            by_cause.iter().filter(|((kind, _), _)| *kind == whole_urls).map(|(_, it)| it).collect();
        causes.sort_by_key(|findings| std::cmp::Reverse(names(findings).len()));
        causes.truncate(most);
        causes.sort_by_key(|findings| findings[0].cause);
        shown.extend(causes);
    }

    let mut text = String::new();
    if !shown.is_empty() {
        let heading = paint(BOLD, "Surveyed, not gated");
        let some = if shown.len() < by_cause.len() {
            format!("the {} most widespread of ", shown.len())
        } else {
            String::new()
        };
        let _ = writeln!(text, "{heading}: {some}{}", count(by_cause.len(), "cause"));
    }
    text.extend(shown.into_iter().map(|findings| cause(findings)));
    text + &matrix(results)
}

fn names<'a>(findings: &[Finding<'a>]) -> Vec<&'a str> {
    let mut names = Vec::from_iter(findings.iter().map(|finding| &*finding.subject.name));
    names.dedup();
    names
}

fn cause(findings: &[Finding]) -> String {
    let rank = |Finding { example: row, .. }: &&Finding| {
        (
            row.case.op == Op::Split, // its parts would not fit on the line
            row.causes != findings[0].cause.into(),
            row.verdict == Verdict::Accepts,
            row.case.input.example_rank(),
        )
    };
    let Some(Finding { subject, example: row, .. }) = findings.iter().min_by_key(rank) else {
        return String::new();
    };
    let show = |value: Option<&crate::model::Value>| {
        value.map(|it| clipped(&it.unworded().to_string(), 28)).unwrap_or_default()
    };
    let (input, actual, expected) =
        (show(Some(&row.case.input)), show(row.actual.as_ref()), show(row.case.expected.as_ref()));

    // The implementation that gave the example leads the list.
    let mut names = names(findings);
    names.sort_by_key(|name| **name != *subject.name);
    let listing = |shown: usize| visible(some_of(&names, shown));
    let listing = (1..=names.len())
        .rev()
        .map(listing)
        .find(|line| line.len() <= NAMES_WIDTH)
        .unwrap_or_else(|| listing(1));
    let label = padded(&format!("{} ", findings[0].cause), 22);
    format!(
        "  {label}{}  {input}  gives  {actual}  not  {expected}\n{}{}\n",
        row.case.op,
        " ".repeat(24),
        paint(DIM, listing)
    )
}

fn matrix(results: &Results) -> String {
    let (mut pairs, mut corrupting) = (0, 0);
    for matrix in &results.matrix {
        for (senders, cells) in matrix.senders.iter().zip(&matrix.cells) {
            for (receivers, cell) in
                matrix.receivers.iter().zip(cells).filter(|(_, cell)| cell.example.is_some())
            {
                pairs += senders.len() * receivers.len();
                corrupting += senders.len() * receivers.len() * usize::from(cell.changed > 0);
            }
        }
    }
    let heading = paint(BOLD, "Senders and receivers");
    if pairs == 0 {
        String::new()
    } else {
        format!("{heading}: {corrupting} of {} change some value in silence\n", count(pairs, "pair"))
    }
}
