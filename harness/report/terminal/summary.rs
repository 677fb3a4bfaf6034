//! The summary of a check: what ran, what fails, what is known, what was not tested, the decision.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use super::text::{BOLD, DIM, GREEN, RED, YELLOW, count, paint, paragraph, wrapped};
use super::{changes, failures, gaps, hops, survey};
use crate::model::visible::{visible, visible_lines};
use crate::model::{AdapterResult, Health, Language, Policy, Results, Signature, Status, Subject};
use crate::report::advice::{self, WayOut, baseline_command, ways_out};
use crate::report::findings::{self, Gated, Headline, OfSubject};

pub fn headline(results: &Results) -> &'static str {
    match findings::headline(results) {
        Headline::Holds => "the policy holds",
        Headline::HoldsWithKnown => "the policy holds, apart from the baseline",
        Headline::SurveyOnly => "survey only",
        Headline::Violated => "the policy is violated",
        Headline::NoDecision => "no decision",
    }
}

pub fn summary(results: &Results, folder: &Path) -> String {
    let Gated { failing, known, accepted } = Gated::of(results);
    // Once a team gates its own code, the standard libraries are for the HTML report.
    let shows_survey =
        results.status == Status::Pass && known.is_empty() && !results.gated().any(Subject::is_own);
    let cases =
        results.checks().filter(|(subject, _)| subject.hop().is_none()).map(|(_, check)| check.rows.len());
    let sections = [
        opening(results, cases.sum()),
        if shows_survey { survey::render(results) } else { String::new() },
        changes::between_runtimes(results),
        hops::survey(results),
        failures::render(results, &failing, folder),
        passing("Warnings, which do not fail the gate", &accepted),
        passing("Known, in the baseline", &known) + &stale_baseline(results),
        gaps::render(results),
        decision(results, &failing, folder),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

pub(super) fn opening(results: &Results, cases: usize) -> String {
    let Policy { preset, space, bare, hex, charset, syntax, signature, .. } = &*results.policy;
    let own_rules = if *signature == Signature::preset(signature.preset) { "" } else { " with own rules" };
    let scheme = signature.preset;
    let rules = format!(
        "{preset}: space {space}, bare \"{bare}\", {hex} hex, {charset}; {syntax} URLs; {scheme} signatures{own_rules}"
    );
    let describe = |it: &AdapterResult| {
        let version = it.runtime.as_deref().unwrap_or_default();
        visible(match it.language.map(Language::name) {
            Some(language) if language == it.name => format!("{language} {version}"),
            Some(language) => format!("{} ({language} {version})", it.name),
            None if it.app.is_some() => format!("{} (app)", it.name),
            None => format!("{} ({version})", it.name),
        })
    };
    let ran = Vec::from_iter(results.adapters.iter().filter(|it| it.status == Health::Ok).map(describe));
    let cases = count(cases, "case");
    let lead = format!("{}     {cases}{}", paint(BOLD, "Ran"), if ran.is_empty() { "" } else { " on " });
    let overriding = results.implementations().filter(|it| it.selected && it.policy != results.policy);
    let overriding =
        BTreeSet::from_iter(overriding.filter_map(|it| Some(visible(&it.implementation()?.adapter))));
    let overrides = (!overriding.is_empty())
        .then(|| wrapped("        overridden by ", overriding.iter().map(String::as_str), ", ", 8));
    format!("{}  {rules}\n{}", paint(BOLD, "Policy"), overrides.unwrap_or_default())
        + &wrapped(&lead, ran.iter().map(String::as_str), ", ", 8)
        + &no_sandbox(results)
}

/// A line that says so if the sandbox was switched off.
pub fn no_sandbox(results: &Results) -> String {
    advice::no_sandbox(results).map(|warning| format!("{}\n", paint(YELLOW, warning))).unwrap_or_default()
}

/// A line for each subject whose differences do not fail the gate.
fn passing(heading: &str, subjects: &[OfSubject]) -> String {
    let line = |it: &OfSubject| {
        failures::cause_counts(&format!("  {}  ", visible(&*it.subject.name)), it.findings())
    };
    let lines = String::from_iter(subjects.iter().map(line));
    if lines.is_empty() { lines } else { format!("{}\n{lines}", paint(YELLOW, heading)) }
}

fn stale_baseline(results: &Results) -> String {
    let mut text = String::new();
    let Some(baseline) = &results.baseline else { return text };
    if !baseline.fixed.is_empty() {
        let names = BTreeSet::from_iter(baseline.fixed.iter().map(|entry| visible(&*entry.implementation)));
        let cases = count(baseline.fixed.len(), "baseline case");
        let sentence = format!("{cases} of {}. To remove them:", Vec::from_iter(names).join(", "));
        text += &paragraph(&format!("{} ", paint(GREEN, "Fixed:")), &sentence, 2);
        let _ = writeln!(text, "  {} --prune", baseline_command(results));
    }
    if !baseline.unused.is_empty() {
        let names = Vec::from_iter(baseline.unused.iter().map(|name| visible(&**name))).join(", ");
        let sentence = format!("baseline cases of {names} whose vector or call is gone. To remove them:");
        text += &paragraph("Unused: ", &sentence, 2);
        let _ = writeln!(text, "  {} --prune --unused", baseline_command(results));
    }
    text
}

fn decision(results: &Results, failing: &[OfSubject], folder: &Path) -> String {
    let (word, style) = match findings::headline(results) {
        Headline::Holds | Headline::HoldsWithKnown => ("PASS", GREEN),
        Headline::SurveyOnly => ("DONE", YELLOW),
        Headline::Violated => ("FAIL", RED),
        Headline::NoDecision => ("ERROR", RED),
    };
    let mut text = format!("{}\n", paint(style, format!("{word}: {}", headline(results))));
    for error in &results.errors {
        let _ = writeln!(text, "  {}", visible_lines(error).replace('\n', "\n  "));
    }
    let describe = |it: &Subject| {
        let narrowed = if it.required_checks().count() < it.checks.len() { " (some ops)" } else { "" };
        let accepts =
            it.checks.iter().filter_map(|check| check.required.as_ref()).find(|it| !it.accept.is_exact());
        visible(format!(
            "{}{narrowed}{}",
            it.name,
            accepts.map(|it| format!(" (or {})", it.accept)).unwrap_or_default()
        ))
    };
    let required = Vec::from_iter(results.gated().map(describe));
    match results.status {
        Status::Pass if results.setting.on_defaults => {
            text += "  There is no urlconform.yaml here or above, so no policy of yours was checked.\n";
        }
        Status::Pass if required.is_empty() => text += "  Nothing is required, so nothing was gated.\n",
        Status::Pass => text += &wrapped("  required: ", required.iter().map(String::as_str), ", ", 4),
        Status::Fail => {
            let cases =
                count(failing.iter().flat_map(OfSubject::findings).map(|it| it.rows.len()).sum(), "case");
            let names = BTreeSet::from_iter(failing.iter().map(|it| visible(&*it.subject.name)));
            text += &wrapped(&format!("  {cases} in "), names.iter().map(String::as_str), ", ", 4);
            for way in ways_out(results) {
                let _ = writeln!(text, "  {}", way_out(way, results));
            }
        }
        Status::Error => {}
    }
    let _ = writeln!(
        text,
        "  {} {}",
        paint(DIM, "report:"),
        visible(folder.join("index.html").as_os_str().as_encoded_bytes())
    );
    text
}

fn way_out(way: WayOut, results: &Results) -> String {
    match way {
        WayOut::EditExpiry => {
            "Some baseline entries have expired: fix the code, or edit their `expires`.".into()
        }
        WayOut::AcceptEquivalent => {
            "Every value arrives. If none is signed or cached, `accept: equivalent` lets these pass.".into()
        }
        WayOut::RecordBaseline => {
            format!("To accept these for now and fail only on new ones: {}", baseline_command(results))
        }
    }
}
