//! Chooses the one case that stands for a finding or a baseline entry.

use super::facts;
use crate::model::{Cause, Causes, Row, Value};

/// Longer values make a diff hard to read, however real they are.
const LONGEST_EVERYDAY: usize = 32;

/// A value that a person would meet; of those one with no other cause, and then the shortest. In a client, an
/// argument that people type is more telling than an id, which a server has most often issued.
pub fn choose<'a>(cause: Cause, rows: &[&'a Row]) -> Option<&'a Row> {
    let rank = |row: &Row| {
        let case = &row.case;
        // The input of a decoder is all escapes, so the value that it stands for is what counts.
        let value = case
            .expected
            .as_ref()
            .filter(|it| facts(case.op).decodes() && !it.is_absent())
            .unwrap_or(&case.input);
        let is_mixed = row.causes != Causes::from(cause);
        (
            is_odd(value),
            !is_everyday(value),
            is_mixed,
            case.input.size(),
            row.site().is_some_and(|it| is_an_id(it)),
        )
    };
    let mut best = None;
    for &row in rows {
        // Most rows lose on their size alone, which spares reading them.
        let could_win = |rank| best.is_none_or(|(to_beat, _)| rank < to_beat);
        if could_win((false, false, false, row.case.input.size(), false)) && could_win(rank(row)) {
            best = Some((rank(row), row));
        }
    }
    best.map(|(_, row)| row)
}

/// Orders inputs as [`choose`] does, lowest first, where nothing else is known of their cases.
pub fn rank(input: &Value) -> (bool, bool, usize) {
    (is_odd(input), !is_everyday(input), input.size())
}

fn is_an_id(site: &str) -> bool {
    ["(id)", ".id)", "_id)", "Id)", "ID)"].iter().any(|end| site.contains(end))
}

/// Whether it has a control character, or a string that is blank or is nothing but marks.
fn is_odd(value: &Value) -> bool {
    let is_odd = |text: &[u8]| {
        text.iter().any(u8::is_ascii_control)
            || text.trim_ascii() != text
            || !text.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
    };
    value.texts().any(|text| is_odd(text.bytes())) || value.size() == 0
}

/// Whether it reads as words, like `R&D 部` or `a b`, and not as a test of one mark, like `a&b` or `%41`.
fn is_everyday(value: &Value) -> bool {
    let is_hanzi = |c: char| ('\u{4E00}'..='\u{9FFF}').contains(&c);
    let is_common = |c: char| c.is_ascii() || is_hanzi(c);
    let has_word = |text: &str| {
        let starts_a_name = text.starts_with(|c: char| c.is_ascii_uppercase() || is_hanzi(c));
        starts_a_name
            || text.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_lowercase))
            || text.contains(' ') && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphabetic())
    };
    value.size() <= LONGEST_EVERYDAY
        && value.texts().all(|text| text.as_str().is_some_and(|text| text.chars().all(is_common)))
        && value.texts().any(|text| has_word(&text.lossy()))
}
