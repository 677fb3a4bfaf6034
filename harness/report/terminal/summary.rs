//! The summary of a check: what ran, what fails, what is known, what was not tested, the decision.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use super::text::{BOLD, DIM, GREEN, RED, YELLOW, padded, paint, paragraph, wrapped};
use super::{account, changes, failures, gaps, hops, survey};
use crate::findings::decision::{self, Headline, WayOut, baseline_command, ways_out};
use crate::findings::{Finding, Findings};
use crate::messages::{Locale, Message, say};
use crate::model::visible::{visible, visible_lines};
use crate::model::{AdapterResult, Health, Language, Policy, Results, Signature, Status, Subject};

/// The width of the labels in the first lines.
const LABEL: usize = 8;

pub fn summary(findings: &Findings, folder: &Path, locale: Locale) -> String {
    let Findings { results, failing, known, accepted, gaps, .. } = findings;
    // Once a team gates its own code, the standard libraries are for the HTML report.
    let shows_survey =
        results.status == Status::Pass && known.is_empty() && !results.gated().any(Subject::is_own);
    let cases =
        results.checks().filter(|(subject, _)| subject.hop().is_none()).map(|(_, check)| check.rows.len());
    let sections = [
        opening(results, cases.sum(), locale),
        if shows_survey { survey::render(findings, locale) } else { String::new() },
        changes::between_runtimes(results, locale),
        hops::survey(results, locale),
        failures::render(failing, folder, locale),
        passing(&say!(locale, warnings_heading), accepted),
        passing(&say!(locale, known_heading), known) + &stale_baseline(results, locale),
        account::render(results, locale),
        gaps::render(gaps, locale),
        decision(results, failing, folder, locale),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

pub(super) fn opening(results: &Results, n: usize, locale: Locale) -> String {
    let Policy { preset, space, bare, hex, charset, syntax, signature, .. } = &*results.policy;
    let scheme = signature.preset;
    let signatures = match *signature == Signature::preset(scheme) {
        true => say!(locale, signatures_of, scheme),
        false => say!(locale, signatures_with_own_rules, scheme),
    };
    let rules =
        say!(locale, policy_rules, preset, space, bare = bare.to_string(), hex, charset, syntax, signatures);

    let describe = |it: &AdapterResult| {
        let version = it.runtime.as_deref().unwrap_or_default();
        visible(match it.language.map(Language::name) {
            Some(language) if language == it.name => format!("{language} {version}"),
            Some(language) => format!("{} ({language} {version})", it.name),
            None if it.app.is_some() => say!(locale, an_app, name = it.name),
            None => format!("{} ({version})", it.name),
        })
    };
    let ran = Vec::from_iter(results.adapters.iter().filter(|it| it.status == Health::Ok).map(describe));
    let cases = if ran.is_empty() { say!(locale, cases, n) } else { say!(locale, cases_on, n) + " " };
    let label = |words: String| padded(&paint(BOLD, words), LABEL);

    let overriding = results.implementations().filter(|it| it.selected && it.policy != results.policy);
    let overriding =
        BTreeSet::from_iter(overriding.filter_map(|it| Some(visible(&it.implementation()?.adapter))));
    let lead = format!("{}{} ", " ".repeat(LABEL), say!(locale, overridden_by));
    let overrides =
        (!overriding.is_empty()).then(|| wrapped(&lead, overriding.iter().map(String::as_str), ", ", LABEL));
    format!("{}{rules}\n{}", label(say!(locale, label_policy)), overrides.unwrap_or_default())
        + &wrapped(&(label(say!(locale, label_ran)) + &cases), ran.iter().map(String::as_str), ", ", LABEL)
        + &no_sandbox(results, locale)
}

/// A line that says so if the sandbox was switched off.
pub fn no_sandbox(results: &Results, locale: Locale) -> String {
    decision::no_sandbox(results)
        .map(|it| format!("{}\n", paint(YELLOW, it.text(locale))))
        .unwrap_or_default()
}

/// A line for each subject whose findings do not fail the gate.
fn passing(heading: &str, findings: &[Finding]) -> String {
    let line = |of: &[Finding]| {
        let lead = format!("  {}  ", visible(&*of[0].worst.subject.name));
        failures::in_brief(&lead, of)
    };
    let lines = String::from_iter(findings.chunk_by(Finding::is_in_the_subject_of).map(line));
    if lines.is_empty() { lines } else { format!("{}\n{lines}", paint(YELLOW, heading)) }
}

fn stale_baseline(results: &Results, locale: Locale) -> String {
    let mut text = String::new();
    let Some(baseline) = &results.baseline else { return text };
    if !baseline.fixed.is_empty() {
        let names = BTreeSet::from_iter(baseline.fixed.iter().map(|entry| visible(&*entry.implementation)));
        let sentence =
            say!(locale, fixed_cases, n = baseline.fixed.len(), names = Vec::from_iter(names).join(", "));
        text += &paragraph(&format!("{} ", paint(GREEN, say!(locale, label_fixed))), &sentence, 2);
        let _ = writeln!(text, "  {} --prune", baseline_command(results));
    }
    if !baseline.unused.is_empty() {
        let names = Vec::from_iter(baseline.unused.iter().map(|name| visible(&**name))).join(", ");
        text += &paragraph("", &say!(locale, unused_cases, names), 2);
        let _ = writeln!(text, "  {} --prune --unused", baseline_command(results));
    }
    text
}

/// The decision, and under it why there is none.
pub(super) fn headline(results: &Results, words: &Message, locale: Locale) -> String {
    let headline = Headline::of(results);
    let style = match headline {
        Headline::Holds | Headline::HoldsWithKnown => GREEN,
        Headline::SurveyOnly => YELLOW,
        Headline::Violated | Headline::NoDecision => RED,
    };
    let mut text = format!("{}\n", paint(style, format!("{}: {}", headline.word(), words.text(locale))));
    for error in &results.errors {
        let _ = writeln!(text, "  {}", visible_lines(error.text(locale)).replace('\n', "\n  "));
    }
    text
}

fn decision(results: &Results, failing: &[Finding], folder: &Path, locale: Locale) -> String {
    let mut text = headline(results, &Headline::of(results).words(), locale);
    let describe = |it: &Subject| {
        let mut name = it.name.to_string();
        if it.required_checks().count() < it.checks.len() {
            name = say!(locale, with_some_ops, name);
        }
        let accepts =
            it.checks.iter().filter_map(|check| check.required.as_ref()).find(|it| !it.accept.is_exact());
        visible(
            accepts
                .map_or(name.clone(), |it| say!(locale, or_accepted, name, accept = it.accept.to_string())),
        )
    };
    let required = Vec::from_iter(results.gated().map(describe));
    match results.status {
        Status::Pass if results.setting.on_defaults => {
            text += &format!("  {}\n", say!(locale, no_config_found))
        }
        Status::Pass if required.is_empty() => text += &format!("  {}\n", say!(locale, nothing_gated)),
        Status::Pass => {
            let lead = format!("  {} ", say!(locale, label_required));
            text += &wrapped(&lead, required.iter().map(String::as_str), ", ", 4);
        }
        Status::Fail => {
            let cases: usize = failing.iter().map(Finding::cases).sum();
            let names = BTreeSet::from_iter(failing.iter().map(|it| visible(&*it.worst.subject.name)));
            let lead = format!("  {} ", say!(locale, findings_and_cases_in, findings = failing.len(), cases));
            text += &wrapped(&lead, names.iter().map(String::as_str), ", ", 4);
            for WayOut { words, command } in ways_out(results) {
                let command = command.map(|it| format!(" {it}")).unwrap_or_default();
                let _ = writeln!(text, "  {}{command}", words.text(locale));
            }
        }
        Status::Error => {}
    }
    let page = visible(folder.join("index.html").as_os_str().as_encoded_bytes());
    text + &format!("  {} {page}\n", paint(DIM, say!(locale, label_report)))
}
