//! Diffs two values by escape or by character, never inside a `%XX`.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::messages::{Locale, ToMessage};
use crate::model::Value;
use crate::model::visible::{needs_quotes, quoted};

/// Past this many differing pieces, a diff marks the whole stretch instead of searching it.
const MOST_PIECES_TO_ALIGN: usize = 2000;

/// A stretch of one side of a diff.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Empty where the other side has something and this side has nothing.
    pub text: String,
    pub changed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diff {
    pub expected: Vec<Stretch>,
    pub actual: Vec<Stretch>,
}

/// Compares the values as they are displayed. A refusal is not compared with anything.
pub fn values(expected: &Value, actual: &Value, locale: Locale) -> Diff {
    if expected.is_absent() || actual.is_absent() {
        let whole = |value: &Value| vec![Stretch { text: drawn(value, locale), changed: false }];
        return Diff { expected: whole(expected), actual: whole(actual) };
    }
    let [expected, actual] = displayed(expected, actual);
    texts(&expected, &actual)
}

pub fn drawn(value: &Value, locale: Locale) -> String {
    value.to_message().text(locale).into()
}

/// Both values as text, quoted alike, so that no quotation mark shows as a difference.
pub fn displayed(expected: &Value, actual: &Value) -> [String; 2] {
    match (expected, actual) {
        (Value::Text(a), Value::Text(b)) if needs_quotes(a) || needs_quotes(b) => [quoted(a), quoted(b)],
        _ => [expected.to_string(), actual.to_string()],
    }
}

pub fn texts(expected: &str, actual: &str) -> Diff {
    let (old, new) = (pieces(expected), pieces(actual));
    let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (old_middle, new_middle) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);

    let mut diff = Diff::default();
    diff.push(&old[..head], &new[..head], false);
    if old_middle.len() + new_middle.len() > MOST_PIECES_TO_ALIGN {
        diff.push(old_middle, new_middle, true);
    } else {
        for op in capture_diff_slices(Algorithm::Myers, old_middle, new_middle) {
            diff.push(&old_middle[op.old_range()], &new_middle[op.new_range()], op.tag() != DiffTag::Equal);
        }
    }
    diff.push(&old[old.len() - tail..], &new[new.len() - tail..], false);
    diff
}

impl Diff {
    fn push(&mut self, expected: &[&str], actual: &[&str], changed: bool) {
        if expected.is_empty() && actual.is_empty() {
            return;
        }
        for (side, pieces) in [(&mut self.expected, expected), (&mut self.actual, actual)] {
            match side.last_mut() {
                Some(last) if last.changed == changed => last.text.extend(pieces.iter().copied()),
                _ => side.push(Stretch { text: pieces.concat(), changed }),
            }
        }
    }
}

/// Escapes, drawn invisible characters, and single characters.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_escape =
            || text.as_bytes().get(1..3).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
        let drawn_end =
            || text.char_indices().take(11).find(|&(_, c)| c == '›').map(|(at, c)| at + c.len_utf8());
        let length = match first {
            '%' if is_escape() => 3,
            '‹' => drawn_end().unwrap_or(first.len_utf8()),
            _ => first.len_utf8(),
        };
        let (piece, rest) = text.split_at(length);
        pieces.push(piece);
        text = rest;
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(side: &[Stretch]) -> Vec<&str> {
        side.iter().filter(|stretch| stretch.changed).map(|stretch| &*stretch.text).collect()
    }

    #[test]
    fn an_escape_changes_as_a_whole() {
        let diff = texts("a%2Fb%20c", "a%2fb+c");
        assert_eq!(changed(&diff.expected), ["%2F", "%20"]);
        assert_eq!(changed(&diff.actual), ["%2f", "+"]);
    }

    #[test]
    fn quotes_that_only_show_a_space_are_no_difference() {
        let diff = values(&Value::text(" a"), &Value::text("+a"), Locale::En);
        assert_eq!((changed(&diff.expected), changed(&diff.actual)), (vec![" "], vec!["+"]));
    }

    #[test]
    fn a_lost_end_leaves_an_empty_stretch() {
        assert_eq!(changed(&texts("张三&李四", "张三").actual), [""]);
    }
}
