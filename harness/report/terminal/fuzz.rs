//! What `fuzz` says: what it proved, what it found, what it left out, and the decision.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use indexmap::IndexMap;

use super::finding::finding;
use super::text::{BOLD, DIM, GREEN, RED, YELLOW, clipped, count, padded, paint, paragraph, wrapped};
use super::{summary, sweep};
use crate::fuzz::{Search, Searched};
use crate::input::config::Config;
use crate::model::visible::{visible, visible_lines};
use crate::model::{Cause, Check, Health, Op, Row, Standing, Status, Subject, Value, Verdict};
use crate::report::findings::{self, Finding, Headline};
use crate::report::found::Saved;

pub fn findings(search: &Search, config: &Config) -> String {
    let judged = search.searched.values().map(|searched| searched.judged).sum();
    let mut sections = vec![summary::opening(search.results(), judged), clean_checks(search)];
    for subject in &search.results().subjects {
        let mut explained = BTreeSet::new();
        let differing = |(check, searched)| differing_check(search, subject, check, searched, &mut explained);
        sections.push(search.checks_of(subject).map(differing).collect());
    }
    sections.push(not_tested(search, config));
    sections.iter().filter(|section| !section.is_empty()).map(|section| format!("{section}\n")).collect()
}

/// The checks without a finding, grouped by what they went through.
fn clean_checks(search: &Search) -> String {
    let mut groups: IndexMap<String, IndexMap<&str, Vec<Op>>> = IndexMap::new();
    for subject in &search.results().subjects {
        for (check, searched) in
            search.checks_of(subject).filter(|(_, it)| it.judged > 0 && it.causes.is_empty())
        {
            let accept = check.required.as_ref().map(|it| &it.accept).filter(|accept| !accept.is_exact());
            let likeness =
                format!("Same as the reference{}", accept.map(|it| format!(" or {it}")).unwrap_or_default());
            let mut covered = sweep::held(&searched.sweeps, subject.policy.charset);
            covered.extend((searched.generated > 0).then(|| count(searched.generated, "generated input")));
            let heading = paragraph(&format!("{} on ", paint(GREEN, likeness)), &sweep::listed(&covered), 2);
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
) -> String {
    let mut findings = Vec::from_iter(searched.findings(check));
    findings.sort_by_key(|(_, row)| (!row.fails(), row.verdict.harm()));
    let Some((_, first)) = findings.first() else { return String::new() };
    let standing = match first.standing {
        None => paint(DIM, "surveyed"),
        Some(Standing::Known) => paint(YELLOW, "known"),
        Some(_) => paint(RED, "violates the policy"),
    };
    let mut text = format!("{}  {}  {standing}\n", paint(BOLD, visible(&*subject.name)), check.op);
    for &(cause, row) in &findings {
        if row.fails() && explained.insert(cause) {
            let (standing, tested) = (row.standing, searched.judged);
            let found = Finding { subject, check, standing, cause, rows: vec![row], example: row, tested };
            text += &finding(search.results(), &found, Path::new(""), false);
        } else {
            text += &one_line(cause, row);
        }
        text.extend(size(&row.case.input).map(|size| format!("    {}\n", paint(DIM, size))));
    }
    text += &sweep::differences(&searched.sweeps, subject.policy.charset);
    if findings.iter().any(|(_, row)| row.verdict == Verdict::Fault) {
        text += "  The search of this call ended at its first crash or hang.\n";
    }
    text
}

fn one_line(cause: Cause, row: &Row) -> String {
    let actual = row.actual.as_ref().map(ToString::to_string).unwrap_or_default();
    let known =
        if row.standing == Some(Standing::Known) { paint(DIM, "  in the baseline") } else { "".into() };
    let (input, actual) = (clipped(&row.case.input.to_string(), 34), clipped(&actual, 34));
    format!("  {} {input} {} {actual}{known}\n", padded(cause.name(), 22), paint(DIM, "gives"))
}

/// The size of an input that is too long to show, which is then likely to be what matters.
fn size(input: &Value) -> Option<String> {
    let characters = input.texts().map(|text| text.lossy().chars().count()).sum();
    let pairs =
        if let Value::Pairs(pairs) = input { format!("{}, ", count(pairs.len(), "pair")) } else { "".into() };
    let (shown, bytes) = (count(characters, "character"), count(input.size(), "byte"));
    (characters > 60).then(|| format!("(the input has {pairs}{shown}, {bytes})"))
}

fn not_tested(search: &Search, config: &Config) -> String {
    let results = search.results();
    let mut lines = Vec::new();
    if !results.setting.only.is_empty() {
        lines.push(format!(
            "the rest: --only {} narrows the search and the gate",
            results.setting.only.join(" ")
        ));
    }
    lines.extend((!results.tested_own_code()).then(|| "your own code: none of it ran".into()));
    lines.extend(
        (!config.routes.is_empty()).then(|| "routes: fuzz compares single calls with the reference".into()),
    );
    for adapter in results.adapters.iter().filter(|adapter| adapter.status != Health::Ok) {
        let is_an_error = results.requires(adapter) && !search.interrupted;
        let problem = adapter.problem.iter().filter(|_| !is_an_error).map(|problem| format!(": {problem}"));
        lines.push(format!("{}: {}{}", adapter.name, adapter.status, String::from_iter(problem)));
    }
    for subject in
        results.subjects.iter().filter(|it| results.adapter_of(it).is_some_and(|it| it.status == Health::Ok))
    {
        let idle = search.checks_of(subject).filter(|(_, searched)| searched.judged == 0);
        let idle = Vec::from_iter(idle.map(|(check, _)| check.op.name()));
        lines.extend(
            (!idle.is_empty()).then(|| format!("{} ran no case of {}", subject.name, idle.join(", "))),
        );
    }
    lines.extend(search.interrupted.then(|| "whatever was still to come: the search was interrupted".into()));
    let lines: String = lines.iter().map(|line| paragraph("  ", &visible(line), 4)).collect();
    if lines.is_empty() { lines } else { format!("{}\n{lines}", paint(BOLD, "Not tested")) }
}

pub fn decision(search: &Search, saved: &Saved) -> String {
    let results = search.results();
    let failing = results.gated().filter(|subject| subject.rows().any(Row::fails));
    let failing = Vec::from_iter(failing.map(|subject| visible(&*subject.name)));
    let (style, headline) = match findings::headline(results) {
        Headline::Holds => (GREEN, "PASS: no violation found"),
        Headline::HoldsWithKnown => (GREEN, "PASS: no violation found, apart from the baseline's causes"),
        Headline::SurveyOnly => (YELLOW, "DONE: survey only"),
        Headline::Violated => (RED, "FAIL: the policy is violated"),
        Headline::NoDecision => (RED, "ERROR: no decision"),
    };
    let mut text = format!("{}\n", paint(style, headline));
    for error in &results.errors {
        let _ = writeln!(text, "  {}", visible_lines(error).replace('\n', "\n  "));
    }
    if !failing.is_empty() {
        text += &wrapped("  by ", failing.iter().map(String::as_str), ", ", 4);
    } else if search.searched.is_empty() && results.status == Status::Pass {
        text += "  Nothing is required, so nothing was searched; name implementations with --only.\n";
    }
    let path = visible(saved.path.as_os_str().as_encoded_bytes());
    let kept = if saved.kept == 0 { "".into() } else { format!(", after the {} it had", saved.kept) };
    let _ = writeln!(text, "  {} {}", paint(DIM, "seed: "), search.effort.seed);
    let _ = writeln!(text, "  {} {} in {path}{kept}", paint(DIM, "saved:"), count(saved.added, "vector"));
    if saved.added > 0 && !saved.is_listed {
        text +=
            "  To have `check` run them, copy the file into your repository and list it under `vectors`.\n";
    }
    text
}
