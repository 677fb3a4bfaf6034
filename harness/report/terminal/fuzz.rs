//! What `fuzz` says: what it proved, what it found, what it left out, and the decision.

use std::collections::BTreeSet;
use std::fmt::Write;

use indexmap::IndexMap;

use super::finding::finding;
use super::text::{BOLD, DIM, GREEN, RED, YELLOW, clipped, padded, paint, paragraph, wrapped};
use super::{gaps, summary, sweep};
use crate::findings::decision::Headline;
use crate::findings::{self, Difference, Finding};
use crate::fuzz::{Search, Searched};
use crate::input::config::Config;
use crate::messages::{Locale, Message, msg, say};
use crate::model::visible::visible;
use crate::model::{Cause, Check, Op, Row, Standing, Status, Subject, Value, Verdict};
use crate::report::diff::drawn;
use crate::report::found::Saved;

pub fn findings(search: &Search, config: &Config, locale: Locale) -> String {
    let judged = search.searched.values().map(|searched| searched.judged).sum();
    let mut sections = vec![summary::opening(search.results(), judged, locale), clean_checks(search, locale)];
    for subject in &search.results().subjects {
        let mut explained = BTreeSet::new();
        let differing =
            |(check, searched)| differing_check(search, subject, check, searched, &mut explained, locale);
        sections.push(search.checks_of(subject).map(differing).collect());
    }
    sections.push(gaps::render(&findings::gaps::of_search(search, !config.routes.is_empty()), locale));
    sections.iter().filter(|section| !section.is_empty()).map(|section| format!("{section}\n")).collect()
}

/// The checks without a finding, grouped by what they went through.
fn clean_checks(search: &Search, locale: Locale) -> String {
    let mut groups: IndexMap<String, IndexMap<&str, Vec<Op>>> = IndexMap::new();
    for subject in &search.results().subjects {
        for (check, searched) in
            search.checks_of(subject).filter(|(_, it)| it.judged > 0 && it.causes.is_empty())
        {
            let accept = check.required.as_ref().map(|it| &it.accept).filter(|accept| !accept.is_exact());
            let likeness = accept.map_or(say!(locale, same_as_reference), |it| {
                say!(locale, same_or_accepted, accept = it.to_string())
            });
            let mut covered = sweep::held(&searched.sweeps, subject.policy.charset);
            covered.extend((searched.generated > 0).then(|| msg!(generated_inputs, n = searched.generated)));
            let heading = paragraph(
                &format!("{} ", paint(GREEN, likeness)),
                &say!(locale, on_covered, covered = sweep::listed(covered)),
                2,
            );
            groups.entry(heading).or_default().entry(&subject.name).or_default().push(check.op);
        }
    }
    let mut text = String::new();
    for (heading, implementations) in groups {
        text += &heading;
        let mut by_ops: IndexMap<Vec<Op>, Vec<String>> = IndexMap::new();
        implementations
            .into_iter()
            .for_each(|(name, ops)| by_ops.entry(ops).or_default().push(visible(name)));
        for (ops, names) in by_ops {
            let ops = Vec::from_iter(ops.iter().map(|op| op.name())).join(", ");
            text += &wrapped("    ", names.iter().map(String::as_str), ", ", 4);
            let _ = writeln!(text, "      {}", paint(DIM, ops));
        }
    }
    text
}

/// A diff for each cause that fails the gate, once for an implementation, and a line for the rest.
fn differing_check(
    search: &Search,
    subject: &Subject,
    check: &Check,
    searched: &Searched,
    explained: &mut BTreeSet<Cause>,
    locale: Locale,
) -> String {
    let mut findings = Vec::from_iter(searched.findings(check));
    findings.sort_by_key(|(_, row)| (!row.fails(), row.verdict.harm()));
    let Some((_, first)) = findings.first() else { return String::new() };
    let standing = match first.standing {
        None => paint(DIM, say!(locale, standing_surveyed)),
        Some(Standing::Known) => paint(YELLOW, say!(locale, standing_known)),
        Some(_) => paint(RED, say!(locale, standing_violates)),
    };
    let mut text = format!("{}  {}  {standing}\n", paint(BOLD, visible(&*subject.name)), check.op);
    for &(cause, row) in &findings {
        if row.fails() && explained.insert(cause) {
            let difference =
                Difference { subject, check, standing: row.standing, cause, rows: vec![row], example: row };
            text += &finding(&Finding::alone(search.results(), difference), None, locale);
        } else {
            text += &one_line(cause, row, locale);
        }
        text.extend(size(&row.case.input).map(|size| format!("    {}\n", paint(DIM, size.text(locale)))));
    }
    text += &sweep::differences(&searched.sweeps, subject.policy.charset, locale);
    if findings.iter().any(|(_, row)| row.verdict == Verdict::Fault) {
        text += &format!("  {}\n", say!(locale, search_ended_at_fault));
    }
    text
}

fn one_line(cause: Cause, row: &Row, locale: Locale) -> String {
    let [input, actual] = [Some(&row.case.input), row.actual.as_ref()]
        .map(|it| it.map(|it| clipped(&drawn(it, locale), 34)).unwrap_or_default());
    let is_known = row.standing == Some(Standing::Known);
    let known = if is_known { paint(DIM, format!("  {}", say!(locale, in_the_baseline))) } else { "".into() };
    format!("  {} {input} {} {actual}{known}\n", padded(cause.name(), 22), paint(DIM, say!(locale, gives)))
}

/// The size of an input that is too long to show, which is then likely to be what matters.
fn size(input: &Value) -> Option<Message> {
    let (characters, bytes) =
        (input.texts().map(|text| text.lossy().chars().count()).sum::<usize>(), input.size());
    (characters > 60).then(|| match input.as_pairs() {
        Some(pairs) => msg!(size_of_pairs, pairs = pairs.len(), characters, bytes),
        None => msg!(size_of_input, characters, bytes),
    })
}

pub fn decision(search: &Search, saved: &Saved, locale: Locale) -> String {
    let results = search.results();
    let failing = results.gated().filter(|subject| subject.rows().any(Row::fails));
    let failing = Vec::from_iter(failing.map(|subject| visible(&*subject.name)));
    let words = match Headline::of(results) {
        Headline::Holds => msg!(no_violation_found),
        Headline::HoldsWithKnown => msg!(no_violation_but_known),
        other => other.words(),
    };
    let mut text = summary::headline(results, &words, locale);
    if !failing.is_empty() {
        text += &wrapped(
            &format!("  {} ", say!(locale, violated_by)),
            failing.iter().map(String::as_str),
            ", ",
            4,
        );
    } else if search.searched.is_empty() && results.status == Status::Pass {
        text += &format!("  {}\n", say!(locale, nothing_searched));
    }
    let path = visible(saved.path.as_os_str().as_encoded_bytes());
    let (n, kept) = (saved.added, saved.kept);
    let added = if kept == 0 {
        say!(locale, vectors_saved, n, path)
    } else {
        say!(locale, vectors_added, n, path, kept)
    };
    let _ = writeln!(text, "  {} {}", paint(DIM, padded(&say!(locale, label_seed), 6)), search.effort.seed);
    let _ = writeln!(text, "  {} {added}", paint(DIM, say!(locale, label_saved)));
    if saved.added > 0 && !saved.is_listed {
        text += &format!("  {}\n", say!(locale, list_the_found_file));
    }
    text
}
