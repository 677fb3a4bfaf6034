//! The findings that fail the gate, with damage first.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::finding::finding;
use super::text::{BOLD, paint, verdict_style, wrapped};
use crate::findings::Finding;
use crate::messages::{Locale, say};
use crate::model::visible::visible;
use crate::model::{Harm, Verdict};

/// How many diffs the failing subjects share, beyond the worst of each of their checks.
const FURTHER_DIFFS: usize = 6;
/// Past this many failing subjects, each of the rest gets one diff in all.
const MOST_IN_DETAIL: usize = 8;

pub fn render(failing: &[Finding], folder: &Path, locale: Locale) -> String {
    let subjects = Vec::from_iter(failing.chunk_by(Finding::is_in_the_subject_of));
    let further = FURTHER_DIFFS / subjects.len().max(1);
    let block = |(position, findings): (usize, &&[Finding])| {
        let with_diff =
            if position < MOST_IN_DETAIL { chosen(findings, further) } else { vec![&findings[0]] };
        let checks = findings.chunk_by(Finding::is_in_the_check_of);
        checks.map(|findings| check(findings, &with_diff, folder, locale)).collect::<String>()
    };
    Vec::from_iter(subjects.iter().enumerate().map(block)).join("\n")
}

/// The worst finding of each check, even if another check has the same cause, and then the worst of
/// the causes that are not among those.
fn chosen<'f, 'a>(findings: &'f [Finding<'a>], further: usize) -> Vec<&'f Finding<'a>> {
    let mut chosen =
        Vec::from_iter(findings.chunk_by(Finding::is_in_the_check_of).map(|of_check| &of_check[0]));
    let kind = |it: &Finding<'a>| {
        (
            it.worst.harm(),
            it.worst.standing,
            it.culprit.name,
            it.worst.place(),
            it.worst.example.why_unreached(),
        )
    };
    let mut shown = BTreeSet::from_iter(chosen.iter().map(|finding| kind(finding)));
    let mut rest = Vec::from_iter(findings);
    rest.sort_by_key(|finding| finding.worst.harm());
    chosen.extend(rest.into_iter().filter(|finding| shown.insert(kind(finding))).take(further));
    chosen
}

fn check(findings: &[Finding], with_diff: &[&Finding], folder: &Path, locale: Locale) -> String {
    let mut verdicts = BTreeMap::new();
    for row in findings.iter().flat_map(Finding::rows) {
        *verdicts.entry((row.verdict.harm(), row.verdict)).or_insert(0_usize) += 1;
    }
    let unreached = verdicts.remove(&(Harm::Unknown, Verdict::Unreached));
    let has_cases = !verdicts.is_empty();
    let tally = verdicts.into_iter().map(|((_, verdict), n)| {
        say!(locale, verdict_in, verdict = paint(verdict_style(verdict), verdict), n)
    });
    let (subject, check) = (findings[0].worst.subject, findings[0].worst.check);
    let tally = say!(locale, tally_of_cases, tally = Vec::from_iter(tally).join(", "), n = check.tested());
    let unreached =
        unreached.map(|n| paint(verdict_style(Verdict::Unreached), say!(locale, n_not_reached, n)));
    let tally = Vec::from_iter(has_cases.then_some(tally).into_iter().chain(unreached)).join(", ");
    let mut text = format!("{}  {}  {tally}\n", paint(BOLD, visible(&*subject.name)), check.op);

    // A diff of something milder never stands above a mere mention of something worse.
    let has_diff = |finding: &Finding| with_diff.iter().any(|chosen| std::ptr::eq(*chosen, finding));
    let mildest_shown = findings.iter().filter(|it| has_diff(it)).map(|it| it.worst.harm().0).max();
    let (detailed, brief): (Vec<_>, Vec<_>) =
        findings.iter().partition(|it| has_diff(it) || Some(it.worst.harm().0) < mildest_shown);
    for (position, shown) in detailed.iter().enumerate() {
        text += &finding(shown, (position + 1 == detailed.len()).then_some(folder), locale);
    }
    let lead = if detailed.is_empty() { "  ".into() } else { format!("  {} ", say!(locale, also)) };
    text.extend((!brief.is_empty()).then(|| in_brief(&lead, brief)));
    text
}

/// `cause (cases)` for each cause of the findings.
pub fn in_brief<'f, 'a: 'f>(lead: &str, findings: impl IntoIterator<Item = &'f Finding<'a>>) -> String {
    let counts =
        Vec::from_iter(Finding::cases_by_cause(findings).iter().map(|(cause, n)| format!("{cause} ({n})")));
    wrapped(lead, counts.iter().map(String::as_str), ", ", 4)
}
