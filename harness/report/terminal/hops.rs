//! What HTTP clients and gateways did to request targets, in a check and in a probe.

use std::collections::BTreeMap;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::text::{BOLD, DIM, GREEN, RED, WIDTH, clipped, count, padded, paint, paragraph, verdict_style};
use super::values::{compared, labelled};
use crate::http::forms::{self, SafeConfig};
use crate::model::visible::visible;
use crate::model::{Cause, Health, Op, Results, Row, Subject, Text, Value, Verdict};
use crate::report::findings::Finding;

/// A line for each hop, and under it an example of each way in which it changes a legal target.
pub fn survey(results: &Results) -> String {
    let title = |hop: &Subject| {
        visible(format!(
            "{} {}",
            hop.name,
            hop.hop().and_then(|it| it.version.as_deref()).unwrap_or_default()
        ))
    };
    let Some(width) = results.hops().map(|hop| title(hop).width()).max() else { return String::new() };
    let mut text = format!("{}\n", paint(BOLD, "Clients and gateways"));
    for hop in results.hops() {
        let limit = hop
            .hop()
            .and_then(|it| it.max_length)
            .map(|length| paint(DIM, format!("; carries up to {}", count(length, "byte"))));
        let _ =
            writeln!(text, "  {}  {}{}", padded(&title(hop), width), tally(hop), limit.unwrap_or_default());
        for (cause, rows) in by_cause(hop.changes()) {
            text += &one_line(cause, &rows);
        }
        if let Some(safe) = forms::advised(hop) {
            let fix = format!("    {} configure it as {}", paint(GREEN, "fix:"), safe.name);
            let is_as_ready = forms::named(safe.name).is_some_and(|form| form.code() == safe.code);
            text += &match is_as_ready {
                true => format!("{fix}, which the convention prints\n"),
                false => format!("{fix}, with its own prefixes:\n{}", config_lines(&safe)),
            };
        }
    }
    text
}

/// The lines that give a gateway's safe form, for the fix of a route.
pub fn remedy(results: &Results, finding: &Finding) -> Option<String> {
    let hop = results.hop(finding.culprit().name)?;
    let safe =
        forms::advised(hop).filter(|_| !matches!(finding.cause, Cause::TooLong | Cause::IllegalTarget))?;
    Some(format!("       {} is a tested way:\n{}", safe.name, config_lines(&safe)))
}

fn config_lines(safe: &SafeConfig) -> String {
    safe.code.lines().map(|line| format!("{}\n", paint(DIM, format!("         {line}").trim_end()))).collect()
}

/// `sent` and `received` are the prefix before and behind the gateway, where it arrives.
pub fn probe(hop: &Subject, sent: &Text, received: Option<&Text>) -> String {
    let legal = hop.rows().filter(|row| !row.is_advisory()).count();
    let mut text = format!("{}  {}\n", paint(BOLD, "Probed"), visible(&*hop.name));
    let fate = received
        .map_or("is lost, and so is a plain segment under it".into(), |it| format!("arrives as {it}"));
    let _ = writeln!(text, "{}  {sent} {fate}", paint(BOLD, "Prefix"));
    let limit = hop
        .hop()
        .and_then(|it| it.max_length)
        .map(|length| format!("targets of up to {} arrive whole", count(length, "byte")));
    let _ = writeln!(text, "{}  {}\n", paint(BOLD, "Length"), limit.as_deref().unwrap_or("no limit found"));

    for (cause, rows) in by_cause(hop.changes()) {
        let (example, advice) = (rows[0], cause.advice(Op::Send));
        let verdict = paint(verdict_style(example.verdict), example.verdict);
        let lead = format!("{}  {verdict} in {}\n", paint(BOLD, cause), count(rows.len(), "target"));
        text += &(lead + &paragraph("  ", &advice.effect.en, 2));
        // With the prefix as it should arrive, the carets mark nothing but the change.
        let rest = example
            .case
            .input
            .texts()
            .find_map(|it| it.bytes().strip_prefix(sent.bytes()))
            .unwrap_or_default();
        let expected = Value::text([received.unwrap_or(sent).bytes(), rest].concat());
        text += &labelled("sent", &clipped(&example.case.input.to_string(), WIDTH - 14));
        text += &compared(("expected", &expected), ("received", &arrival(example)));
        text += &paragraph(&format!("  {} ", paint(GREEN, "fix:")), &advice.fix.en, 7);
        text += "\n";
    }
    let advisory = by_cause(hop.rows().filter(|it| it.is_advisory() && it.verdict.differs()));
    if !advisory.is_empty() {
        let _ = writeln!(text, "{}", paint(BOLD, "Not decisive, since sound gateways do this too"));
        text.extend(advisory.iter().map(|(cause, rows)| one_line(*cause, rows)));
        text += "\n";
    }
    text + &match hop.changes().len() {
        0 => paint(GREEN, format!("PASS: all {legal} legal targets arrived unchanged")),
        changed => paint(RED, format!("FAIL: {changed} of {legal} legal targets were changed or refused")),
    } + "\n"
}

fn tally(hop: &Subject) -> String {
    if let Some(status) = hop.hop().map(|it| it.status).filter(|&it| it != Health::Ok) {
        return paint(RED, status);
    }
    let changes = hop.changes();
    let verbs =
        [(Verdict::Corrupt, "corrupts"), (Verdict::Rejects, "refuses"), (Verdict::Equivalent, "respells")];
    let counts = Vec::from_iter(verbs.into_iter().filter_map(|(verdict, verb)| {
        let targets = changes.iter().filter(|row| row.verdict == verdict).count();
        (targets > 0).then(|| paint(verdict_style(verdict), format!("{verb} {targets}")))
    }));
    let legal = count(hop.rows().filter(|row| !row.is_advisory()).count(), "legal target");
    if counts.is_empty() {
        format!("{} of {legal}", paint(GREEN, "changes none"))
    } else {
        format!("{} of {legal}", counts.join(", "))
    }
}

/// Each row under its most harmful cause, in the order of the targets, which puts the plainest first.
fn by_cause<'a>(rows: impl IntoIterator<Item = &'a Row>) -> BTreeMap<Cause, Vec<&'a Row>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in rows {
        groups.entry(row.causes.first().unwrap_or(Cause::TargetChanged)).or_default().push(row);
    }
    groups
}

fn one_line(cause: Cause, rows: &[&Row]) -> String {
    let (label, example) = (format!("{cause} ({})", rows.len()), rows[0]);
    let journey = format!("{} -> {}", example.case.input, arrival(example));
    format!("    {}{}\n", padded(&label, 27), clipped(&journey, WIDTH - 31))
}

fn arrival(row: &Row) -> Value {
    row.actual.clone().unwrap_or(Value::error(Value::ANY_ERROR))
}
