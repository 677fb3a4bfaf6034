//! How the surveyed implementations differ: the most widespread causes, one example each.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::text::{BOLD, DIM, WIDTH, clipped, padded, paint};
use crate::findings::gaps::some_of;
use crate::findings::{Difference, Findings};
use crate::messages::{Locale, msg, say};
use crate::model::visible::visible;
use crate::model::{Cause, Results, Verdict};
use crate::ops::{self, Topic, Yield};
use crate::report::diff::drawn;

const CAUSES_FOR_VALUES: usize = 12;
const CAUSES_FOR_URLS: usize = 3;
const NAMES_WIDTH: usize = WIDTH - 26;

pub fn render(findings: &Findings, locale: Locale) -> String {
    let results = findings.results;
    let surveyed =
        results.checks().filter(|(subject, check)| subject.hop().is_none() && check.required.is_none());
    let mut by_cause: BTreeMap<(bool, Cause), Vec<&Difference>> = BTreeMap::new();
    for difference in surveyed.flat_map(|(_, check)| findings.differences(check)) {
        let is_of_values =
            matches!(ops::facts(difference.check.op).topic, Topic::Values | Topic::Lists | Topic::Links);
        by_cause.entry((!is_of_values, difference.cause)).or_default().push(difference);
    }
    let mut shown = Vec::new();
    for (whole_urls, most) in [(false, CAUSES_FOR_VALUES), (true, CAUSES_FOR_URLS)] {
        let mut causes: Vec<_> =
            by_cause.iter().filter(|((kind, _), _)| *kind == whole_urls).map(|(_, it)| it).collect();
        causes.sort_by_key(|differences| std::cmp::Reverse(names(differences).len()));
        causes.truncate(most);
        causes.sort_by_key(|differences| differences[0].cause);
        shown.extend(causes);
    }

    let mut text = String::new();
    if !shown.is_empty() {
        let (place, n) = (paint(BOLD, say!(locale, surveyed_heading)), by_cause.len());
        let what = if shown.len() < n {
            msg!(most_widespread_causes, shown = shown.len(), n)
        } else {
            msg!(causes, n)
        };
        let _ = writeln!(text, "{}", say!(locale, at, place, what));
    }
    text.extend(shown.into_iter().map(|differences| cause(differences, locale)));
    text + &matrix(results, locale)
}

fn names<'a>(differences: &[&Difference<'a>]) -> Vec<&'a str> {
    let mut names = Vec::from_iter(differences.iter().map(|it| &*it.subject.name));
    names.dedup();
    names
}

fn cause(differences: &[&Difference], locale: Locale) -> String {
    let rank = |Difference { example: row, .. }: &&&Difference| {
        (
            ops::facts(row.case.op).yields == Yield::Parts, // its parts would not fit on the line
            row.causes != differences[0].cause.into(),
            row.verdict == Verdict::Accepts,
            row.case.input.example_rank(),
        )
    };
    let Some(Difference { subject, example: row, .. }) = differences.iter().min_by_key(rank) else {
        return String::new();
    };
    let show = |value: Option<&crate::model::Value>| {
        value.map(|it| clipped(&drawn(&it.unworded(), locale), 28)).unwrap_or_default()
    };
    let (input, actual, expected) =
        (show(Some(&row.case.input)), show(row.actual.as_ref()), show(row.case.expected.as_ref()));

    // The implementation that gave the example leads the list.
    let mut names = names(differences);
    names.sort_by_key(|name| **name != *subject.name);
    let listing = |shown: usize| visible(some_of(&names, shown).text(locale));
    let listing = (1..=names.len())
        .rev()
        .map(listing)
        .find(|line| line.len() <= NAMES_WIDTH)
        .unwrap_or_else(|| listing(1));
    let label = padded(&format!("{} ", differences[0].cause), 22);
    format!(
        "  {label}{}  {}\n{}{}\n",
        row.case.op,
        say!(locale, gives_not, input, actual, expected),
        " ".repeat(24),
        paint(DIM, listing)
    )
}

fn matrix(results: &Results, locale: Locale) -> String {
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
    let heading = paint(BOLD, say!(locale, matrix_heading));
    if pairs == 0 { String::new() } else { say!(locale, corrupting_pairs, heading, corrupting, pairs) + "\n" }
}
