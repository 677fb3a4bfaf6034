//! The violations that fail the gate, with damage first.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use super::finding::finding;
use super::text::{BOLD, count, paint, verdict_style, wrapped};
use crate::model::Results;
use crate::model::visible::visible;
use crate::report::findings::{self, Finding, Mistake, OfSubject};

/// How many diffs the failing subjects share, beyond the worst of each of their checks.
const FURTHER_DIFFS: usize = 6;
/// Past this many failing subjects, each of the rest gets one diff in all.
const MOST_IN_DETAIL: usize = 8;

pub fn render(results: &Results, failing: &[OfSubject], folder: &Path) -> String {
    let further = FURTHER_DIFFS / failing.len().max(1);
    let block = |(position, of): (usize, &OfSubject)| {
        let with_diff = if position < MOST_IN_DETAIL { chosen(of, further) } else { vec![&of.checks[0][0]] };
        of.checks.iter().map(|findings| check(results, findings, &with_diff, folder)).collect::<String>()
    };
    Vec::from_iter(failing.iter().enumerate().map(block)).join("\n")
}

/// The worst finding of each check, even if another check has the same cause, and then the worst of
/// the causes that are not among those.
fn chosen<'a>(of: &'a OfSubject, further: usize) -> Vec<&'a Finding<'a>> {
    let mut chosen = Vec::from_iter(of.checks.iter().map(|findings| &findings[0]));
    let kind = |finding: &Finding<'a>| (finding.harm(), finding.standing, finding.culprit().name);
    let mut shown = BTreeSet::from_iter(chosen.iter().map(|finding| kind(finding)));
    let mut rest = Vec::from_iter(of.checks.iter().flat_map(|it| findings::mistakes(it)).map(|it| it.worst));
    rest.sort_by_key(|finding| finding.harm());
    chosen.extend(rest.into_iter().filter(|finding| shown.insert(kind(finding))).take(further));
    chosen
}

fn check(results: &Results, findings: &[Finding], with_diff: &[&Finding], folder: &Path) -> String {
    let mut verdicts = BTreeMap::new();
    for row in findings.iter().flat_map(|finding| &finding.rows) {
        *verdicts.entry((row.verdict.harm(), row.verdict)).or_insert(0) += 1;
    }
    let tally = verdicts
        .iter()
        .map(|(&(_, verdict), cases)| format!("{} in {cases}", paint(verdict_style(verdict), verdict)));
    let Finding { subject, check, tested, .. } = findings[0];
    let (mut text, name) = (String::new(), paint(BOLD, visible(&*subject.name)));
    let _ = writeln!(
        text,
        "{name}  {}  {} of {}",
        check.op,
        Vec::from_iter(tally).join(", "),
        count(tested, "case")
    );

    // A diff of something milder never stands above a mere mention of something worse.
    let has_diff = |finding: &Finding| with_diff.iter().any(|chosen| std::ptr::eq(*chosen, finding));
    let mildest_shown = findings.iter().filter(|it| has_diff(it)).map(|it| it.harm().0).max();
    let (detailed, brief): (Vec<_>, Vec<_>) = findings::mistakes(findings)
        .into_iter()
        .partition(|it| has_diff(it.worst) || Some(it.worst.harm().0) < mildest_shown);
    for (position, shown) in detailed.iter().enumerate() {
        text += &mistake(results, shown, folder, position + 1 == detailed.len());
    }
    let brief = Vec::from_iter(brief.into_iter().flat_map(|it| it.others.into_iter().chain([it.worst])));
    let lead = if detailed.is_empty() { "  " } else { "  also " };
    text.extend((!brief.is_empty()).then(|| cause_counts(lead, brief)));
    text
}

/// The worst finding in full, and a line for the others.
pub fn mistake(
    results: &Results,
    Mistake { worst, others }: &Mistake,
    folder: &Path,
    with_code: bool,
) -> String {
    let mut text = finding(results, worst, folder, with_code);
    text.extend(
        (!others.is_empty()).then(|| cause_counts("  also, in the same sites: ", others.iter().copied())),
    );
    text
}

/// `cause (cases)` for each cause, the worst first.
pub fn cause_counts<'a>(lead: &str, findings: impl IntoIterator<Item = &'a Finding<'a>>) -> String {
    let mut findings = Vec::from_iter(findings);
    findings.sort_by_key(|finding| finding.harm());
    let mut cases = indexmap::IndexMap::<_, usize>::new();
    findings.into_iter().for_each(|finding| *cases.entry(finding.cause).or_default() += finding.rows.len());
    let counts = Vec::from_iter(cases.into_iter().map(|(cause, cases)| format!("{cause} ({cases})")));
    wrapped(lead, counts.iter().map(String::as_str), ", ", 4)
}
