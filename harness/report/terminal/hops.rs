//! What HTTP clients and gateways did to request targets, in a check and in a probe.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::text::{
    BOLD, DIM, GREEN, RED, WIDTH, clipped, code_lines, padded, paint, paragraph, verdict_style,
};
use super::values::{compared, labelled};
use crate::findings::hop::{Change, Changes};
use crate::http::forms;
use crate::messages::{Locale, say};
use crate::model::visible::visible;
use crate::model::{Health, Op, Results, Row, Subject, Text, Value, Verdict};
use crate::ops;
use crate::report::diff::drawn;

/// A line for each hop, and under it an example of each way in which it changes a legal target.
pub fn survey(results: &Results, locale: Locale) -> String {
    let title = |hop: &Subject| {
        visible(format!(
            "{} {}",
            hop.name,
            hop.hop().and_then(|it| it.version.as_deref()).unwrap_or_default()
        ))
    };
    let Some(width) = results.hops().map(|hop| title(hop).width()).max() else { return String::new() };
    let mut text = format!("{}\n", paint(BOLD, say!(locale, hops_heading)));
    for hop in results.hops() {
        let changes = Changes::of(hop);
        let limit =
            hop.hop().and_then(|it| it.max_length).map(|n| paint(DIM, say!(locale, carries_up_to, n)));
        let _ = writeln!(
            text,
            "  {}  {}{}",
            padded(&title(hop), width),
            tally(hop, &changes, locale),
            limit.unwrap_or_default()
        );
        text.extend(changes.of_legal.iter().map(|change| one_line(change, locale)));
        if let Some(safe) = forms::advised(hop) {
            let (name, lead) = (safe.name, paint(GREEN, say!(locale, fix_label)));
            text += &match forms::named(name).is_some_and(|form| form.code() == safe.code) {
                true => format!("    {lead} {}\n", say!(locale, configure_as_printed, name)),
                false => format!(
                    "    {lead} {}\n{}",
                    say!(locale, configure_with_own_prefixes, name),
                    code_lines(&safe.code)
                ),
            };
        }
    }
    text
}

/// `sent` and `received` are the prefix before and behind the gateway, where it arrives.
pub fn probe(hop: &Subject, sent: &Text, received: Option<&Text>, locale: Locale) -> String {
    let Changes { legal, of_legal, advisory } = Changes::of(hop);
    let fate = received
        .map_or(say!(locale, prefix_is_lost, sent), |received| say!(locale, prefix_arrives, sent, received));
    let limit = hop.hop().and_then(|it| it.max_length);
    let limit = limit.map_or(say!(locale, no_limit_found), |n| say!(locale, targets_arrive_whole, n));
    let opening = [
        (say!(locale, label_probed), visible(&*hop.name)),
        (say!(locale, label_prefix), fate),
        (say!(locale, label_length), limit),
    ];
    let mut text =
        String::from_iter(opening.map(|(label, fact)| format!("{}  {fact}\n", paint(BOLD, label)))) + "\n";

    for &Change { verdict, cause, ref rows } in &of_legal {
        let (example, advice) = (rows[0], ops::advice(cause, Some(Op::Send)));
        let verdict = paint(verdict_style(verdict), verdict);
        let _ = writeln!(
            text,
            "{}  {}",
            paint(BOLD, cause),
            say!(locale, verdict_in_targets, verdict, n = rows.len())
        );
        text += &paragraph("  ", advice.effect.text(locale), 2);
        // With the prefix as it should arrive, the carets mark nothing but the change.
        let rest = example
            .case
            .input
            .texts()
            .find_map(|it| it.bytes().strip_prefix(sent.bytes()))
            .unwrap_or_default();
        let expected = Value::text([received.unwrap_or(sent).bytes(), rest].concat());
        text += &labelled(&say!(locale, label_sent), &clipped(&example.case.input.to_string(), WIDTH - 14));
        let labels = [say!(locale, label_expected), say!(locale, label_received)];
        text += &compared((&labels[0], &expected), (&labels[1], &arrival(example)), locale);
        text +=
            &paragraph(&format!("  {} ", paint(GREEN, say!(locale, fix_label))), advice.fix.text(locale), 7);
        text += "\n";
    }
    if !advisory.is_empty() {
        let _ = writeln!(text, "{}", paint(BOLD, say!(locale, advisory_heading)));
        text.extend(advisory.iter().map(|change| one_line(change, locale)));
        text += "\n";
    }
    text + &match hop.changes().len() {
        0 => paint(GREEN, say!(locale, probe_passes, legal)),
        changed => paint(RED, say!(locale, probe_fails, changed, legal)),
    } + "\n"
}

fn tally(hop: &Subject, changes: &Changes, locale: Locale) -> String {
    if let Some(status) = hop.hop().map(|it| it.status).filter(|&it| it != Health::Ok) {
        return paint(RED, status.words().text(locale));
    }
    let count = |(verdict, n): (Verdict, usize)| {
        let words = match verdict {
            Verdict::Rejects => say!(locale, hop_refuses, n),
            Verdict::Equivalent => say!(locale, hop_respells, n),
            _ => say!(locale, hop_corrupts, n),
        };
        paint(verdict_style(verdict), words)
    };
    let counts = Vec::from_iter(changes.tally().into_iter().map(count));
    let tally =
        if counts.is_empty() { paint(GREEN, say!(locale, hop_changes_none)) } else { counts.join(", ") };
    say!(locale, of_legal_targets, tally, n = changes.legal)
}

fn one_line(Change { cause, rows, .. }: &Change, locale: Locale) -> String {
    let (label, example) = (format!("{cause} ({})", rows.len()), rows[0]);
    let journey = format!("{} -> {}", example.case.input, drawn(&arrival(example), locale));
    format!("    {}{}\n", padded(&label, 27), clipped(&journey, WIDTH - 31))
}

fn arrival(row: &Row) -> Value {
    row.actual.clone().unwrap_or(Value::any_refusal())
}
