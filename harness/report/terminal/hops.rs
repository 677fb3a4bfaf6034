//! What HTTP clients and gateways did to request targets, in a check and in a probe.

use std::collections::BTreeMap;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::{BOLD, DIM, GREEN, RED, compared, count, padded, paint, paragraph, verdict_style};
use crate::http::forms;
use crate::model::visible::visible;
use crate::model::{Cause, Health, HopResult, Passage, Results, Text, Value, Verdict};
use crate::report::findings::Finding;

/// A line for each hop, and under it an example of each way in which it changes a legal target.
pub fn survey(results: &Results) -> String {
    let title =
        |hop: &HopResult| visible(format!("{} {}", hop.name, hop.version.as_deref().unwrap_or_default()));
    let Some(width) = results.hops.iter().map(|hop| title(hop).width()).max() else { return String::new() };
    let mut text = format!("{}\n", paint(BOLD, "Clients and gateways"));
    for hop in &results.hops {
        let limit =
            hop.max_length.map(|length| paint(DIM, format!("; refuses past {}", count(length, "byte"))));
        let _ =
            writeln!(text, "  {}  {}{}", padded(&title(hop), width), tally(hop), limit.unwrap_or_default());
        for (cause, passages) in by_cause(hop.changes()) {
            text += &one_line(cause, &passages);
        }
        if let Some(safe) = safe_form(hop) {
            let _ = writeln!(
                text,
                "    {} configure it as {}, which the convention prints",
                paint(GREEN, "fix:"),
                safe.name
            );
        }
    }
    text
}

/// The lines that give a gateway's safe form, for the fix of a route.
pub fn remedy(results: &Results, finding: &Finding) -> Option<String> {
    let hop = results.hops.iter().find(|hop| hop.name == finding.culprit())?;
    let safe = safe_form(hop).filter(|_| !matches!(finding.cause, Cause::TooLong | Cause::IllegalTarget))?;
    let code: String = safe
        .code()
        .lines()
        .map(|line| format!("{}\n", paint(DIM, format!("         {line}").trim_end())))
        .collect();
    Some(format!("       {} is a tested way:\n{code}", safe.name))
}

fn safe_form(hop: &HopResult) -> Option<&'static forms::Form> {
    forms::named(hop.safe_form.as_ref()?)
}

pub fn probe(hop: &HopResult, (sent, received): (&Text, &Text)) -> String {
    let legal = hop.targets.iter().filter(|passage| !passage.advisory).count();
    let mut text = format!("{}  {}\n", paint(BOLD, "Probed"), visible(&hop.name));
    let _ = writeln!(text, "{}  {sent} arrives as {received}", paint(BOLD, "Prefix"));
    let limit = hop.max_length.map(|length| format!("targets of up to {} arrive", count(length, "byte")));
    let _ = writeln!(text, "{}  {}\n", paint(BOLD, "Length"), limit.as_deref().unwrap_or("no limit found"));

    for (cause, passages) in by_cause(hop.changes()) {
        let (example, explanation) = (passages[0], cause.explanation());
        let verdict = paint(verdict_style(example.verdict), example.verdict);
        let lead = format!("{}  {verdict} in {}\n", paint(BOLD, cause), count(passages.len(), "target"));
        text += &(lead + &paragraph("  ", &explanation.effect.en, 2));
        // With the prefix as it should arrive, the carets mark nothing but the change.
        let rest = example.sent.bytes().strip_prefix(sent.bytes()).unwrap_or_default();
        let expected = Value::text([received.bytes(), rest].concat());
        let _ = writeln!(text, "    {}{}", paint(DIM, padded("sent", 10)), example.sent);
        text += &compared(("expected", &expected), ("received", &arrival(example)));
        text += &paragraph(&format!("  {} ", paint(GREEN, "fix:")), &explanation.fix.en, 7);
        text += "\n";
    }
    let advisory = by_cause(hop.targets.iter().filter(|it| it.advisory && it.verdict.differs()));
    if !advisory.is_empty() {
        let _ = writeln!(text, "{}", paint(BOLD, "Not decisive, since sound gateways do this too"));
        text.extend(advisory.iter().map(|(cause, passages)| one_line(*cause, passages)));
        text += "\n";
    }
    text + &match hop.changes().len() {
        0 => paint(GREEN, format!("PASS: all {legal} legal targets arrived unchanged")),
        changed => paint(RED, format!("FAIL: {changed} of {legal} legal targets were changed or refused")),
    } + "\n"
}

fn tally(hop: &HopResult) -> String {
    if hop.status != Health::Ok {
        return paint(RED, hop.status);
    }
    let changes = hop.changes();
    let verbs =
        [(Verdict::Corrupt, "corrupts"), (Verdict::Rejects, "refuses"), (Verdict::Equivalent, "respells")];
    let counts = Vec::from_iter(verbs.into_iter().filter_map(|(verdict, verb)| {
        let targets = changes.iter().filter(|passage| passage.verdict == verdict).count();
        (targets > 0).then(|| paint(verdict_style(verdict), format!("{verb} {targets}")))
    }));
    let legal = count(hop.targets.iter().filter(|passage| !passage.advisory).count(), "legal target");
    if counts.is_empty() {
        format!("{} of {legal}", paint(GREEN, "changes none"))
    } else {
        format!("{} of {legal}", counts.join(", "))
    }
}

/// Each passage under its most harmful cause, in the survey's order, which puts the plainest first.
fn by_cause<'a>(passages: impl IntoIterator<Item = &'a Passage>) -> BTreeMap<Cause, Vec<&'a Passage>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for passage in passages {
        groups.entry(passage.causes.first().unwrap_or(Cause::TargetChanged)).or_default().push(passage);
    }
    groups
}

fn one_line(cause: Cause, passages: &[&Passage]) -> String {
    let (label, example) = (format!("{cause} ({})", passages.len()), passages[0]);
    let journey = format!("{} -> {}", example.sent, arrival(example));
    format!("    {}{}\n", padded(&label, 27), super::clipped(&journey, super::WIDTH - 31))
}

fn arrival(passage: &Passage) -> Value {
    let reason = || passage.status.map_or(Value::ANY_ERROR.into(), |status| format!("status {status}"));
    passage.received.clone().map_or_else(|| Value::error(reason()), Value::Text)
}
