//! Colours, widths and wrapping.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::model::Verdict;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

/// Lines are wrapped or cut to about this many columns.
pub const WIDTH: usize = 100;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn plain(painted: &str) -> String {
    anstream::adapter::strip_str(painted).to_string()
}

pub fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Same => GREEN,
        Verdict::Equivalent => YELLOW,
        Verdict::Unsupported => DIM,
        _ => RED,
    }
}

/// Draws the character that would make a CI runner take a line of text for a command.
pub fn defused(text: &str) -> String {
    let line = |painted: &str| {
        if !painted.contains(['#', ':']) {
            return painted.to_owned();
        }
        // Colour codes may stand inside a marker, and are stripped on the way to a log.
        let line = plain(painted);
        let mut safe = line.replace("##[", "##‹U+005B›").replace("##vso[", "##vso‹U+005B›");
        if safe.trim_start().starts_with("::") {
            safe = safe.replacen(':', "‹U+003A›", 1);
        }
        if safe == line { painted.to_owned() } else { safe }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Code under a fix.
pub fn code_lines(code: &str) -> String {
    code.lines().map(|line| format!("{}\n", paint(DIM, format!("         {line}").trim_end()))).collect()
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(plain(text).width())))
}

/// The text, cut to `width` columns with an ellipsis.
pub fn clipped(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |&(_, c): &(usize, char)| {
        used += unicode_width::UnicodeWidthChar::width(c).unwrap_or(0);
        used < width
    };
    let end = text.char_indices().take_while(fits).last().map_or(0, |(at, c)| at + c.len_utf8());
    if text.width() <= width { text.into() } else { format!("{}…", &text[..end]) }
}

/// Joins items after `lead`, continuing on lines that start with `indent` spaces.
pub fn wrapped<'a>(
    lead: &str,
    items: impl IntoIterator<Item = &'a str>,
    separator: &str,
    indent: usize,
) -> String {
    fill(lead, items.into_iter().map(|item| (separator, item)), indent)
}

/// Each item comes with what separates it from the one before.
fn fill<'a, 's>(lead: &str, items: impl Iterator<Item = (&'s str, &'a str)>, indent: usize) -> String {
    let mut text = lead.to_owned();
    let mut used = plain(lead).width();
    for (position, (separator, item)) in items.enumerate() {
        if position > 0 && used + separator.len() + item.width() > WIDTH {
            text += &format!("{}\n{}", separator.trim_end(), " ".repeat(indent));
            used = indent;
        } else if position > 0 {
            text += separator;
            used += separator.len();
        }
        text += item;
        used += item.width();
    }
    text + "\n"
}

/// A sentence after `lead`, wrapped at spaces and, since Chinese has few of those, after its punctuation.
pub fn paragraph(lead: &str, sentence: &str, indent: usize) -> String {
    let clauses = |word| {
        let clauses = str::split_inclusive(word, ['，', '。', '；', '：', '、']);
        [" "].into_iter().chain(std::iter::repeat("")).zip(clauses.chain(word.is_empty().then_some("")))
    };
    fill(lead, sentence.split(' ').flat_map(clauses), indent)
}
