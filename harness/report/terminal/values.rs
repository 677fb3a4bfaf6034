//! Values one above the other, with carets under what differs.

use unicode_width::UnicodeWidthStr;

use super::text::{DIM, GREEN, RED, WIDTH, clipped, padded, paint};
use crate::messages::{Locale, say};
use crate::model::visible::visible;
use crate::model::{Destination, Row, Value, Verdict};
use crate::report::diff::{self, Stretch};

const LABEL: usize = 10;
const VALUE: usize = WIDTH - LABEL - 4;

pub fn labelled(label: &str, text: &str) -> String {
    format!("    {}{text}\n", paint(DIM, padded(label, LABEL)))
}

/// A label, a value in a column of its own, and a remark.
fn with_remark(label: &str, value: &str, remark: &str) -> String {
    labelled(label, &format!("{}  {}", padded(value, 44), paint(DIM, remark)))
}

pub fn example(row: &Row, locale: Locale) -> String {
    let brief = |value| clipped(&diff::drawn(value, locale), VALUE - 24);
    let label = if row.trace().is_some() { say!(locale, label_sent) } else { say!(locale, label_input) };
    let mut text = with_remark(&label, &brief(&row.case.input), &clipped(&visible(&*row.case.vector), 60));
    if let Some(Destination { place, outline }) = row.destination() {
        text += &with_remark(
            &say!(locale, label_place),
            &clipped(&visible(outline), VALUE),
            place.title().text(locale),
        );
    }
    let (Some(expected), Some(actual)) = (&row.case.expected, &row.actual) else { return text };
    if let (Verdict::Fault, Some(fault), None) = (row.verdict, actual.absence(), row.trace()) {
        return text + &labelled(&say!(locale, label_fault), &visible(fault.words().text(locale)));
    }
    let Some(trace) = row.trace() else {
        let labels = [say!(locale, label_expected), say!(locale, label_actual)];
        return text + &compared((&labels[0], expected), (&labels[1], actual), locale);
    };
    for step in &trace.steps {
        text += &with_remark(
            &say!(locale, label_wire),
            &brief(&step.wire),
            &say!(locale, after_hop, hop = visible(&step.hop)),
        );
    }
    let diff = diff::values(expected, actual, locale);
    let skip = shared_start(&diff.actual);
    text + &side(&say!(locale, label_received), &diff.actual, skip, RED) + &carets(&diff.actual, skip)
}

/// Two labelled values, one above the other, with carets under what differs in the second.
pub fn compared(above: (&str, &Value), below: (&str, &Value), locale: Locale) -> String {
    let diff = diff::values(above.1, below.1, locale);
    let skip = shared_start(&diff.actual);
    side(above.0, &diff.expected, skip, GREEN)
        + &side(below.0, &diff.actual, skip, RED)
        + &carets(&diff.actual, skip)
}

/// How many bytes to leave out so that a late first difference is still on the line.
fn shared_start(stretches: &[Stretch]) -> usize {
    match stretches {
        [first, _, ..] if !first.changed && first.text.width() > VALUE - 20 => {
            let start = first.text.char_indices().rev().nth(20).map_or(0, |(at, _)| at);
            let inside_escape = first.text[..start].rfind('%').filter(|percent| start - percent < 3);
            inside_escape.unwrap_or(start)
        }
        _ => 0,
    }
}

/// The stretches that fit on the line.
fn window(stretches: &[Stretch], skip: usize) -> Vec<Stretch> {
    let mut room = VALUE;
    let mut shown = Vec::new();
    for (position, stretch) in stretches.iter().enumerate() {
        let text = if position == 0 && skip > 0 {
            format!("…{}", &stretch.text[skip..])
        } else {
            stretch.text.clone()
        };
        shown.push(Stretch { text: clipped(&text, room.max(1)), changed: stretch.changed });
        match room.checked_sub(text.width()) {
            Some(left) => room = left,
            None => break,
        }
    }
    shown
}

fn side(label: &str, stretches: &[Stretch], skip: usize, style: anstyle::Style) -> String {
    let painted = |stretch: Stretch| if stretch.changed { paint(style, stretch.text) } else { stretch.text };
    labelled(label, &window(stretches, skip).into_iter().map(painted).collect::<String>())
}

fn carets(stretches: &[Stretch], skip: usize) -> String {
    let mut line = String::new();
    let mut column = 0;
    for stretch in window(stretches, skip) {
        if stretch.changed {
            line = padded(&line, column) + &"^".repeat(stretch.text.width().max(1));
        }
        column += stretch.text.width();
    }
    if line.is_empty() { line } else { format!("{}{}\n", " ".repeat(4 + LABEL), paint(RED, line)) }
}
