//! The page's table of values, each held once, and cut to a size that a person can read.

use std::ops::Range;

use foldhash::HashMap;
use indexmap::IndexSet;
use serde::Serialize;

use super::json;
use crate::model::visible::visible;
use crate::model::{Absence, Value};

use crate::messages::{Locale, Message, ToMessage};
use crate::report::diff::{self, Stretch};

/// An index into the table. In the string, a line break starts or ends a part that differs, and
/// a leading tab makes it the wording of a refusal. A drawn value holds neither.
pub type Shown = usize;

const MOST_CHARACTERS: usize = 320;
/// How much of a long value is kept around what differs.
const CONTEXT: usize = 60;
const CUT: &str = "‹…›";

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Entry {
    /// The same in every language.
    Data(String),
    /// Has words of urlconform's own.
    Worded { en: String, zh: String },
}

#[derive(Default)]
pub struct Strings<'a> {
    table: IndexSet<Entry, foldhash::fast::RandomState>,
    diffs: HashMap<(&'a Value, &'a Value), (Shown, Shown)>,
    /// The size of the table as JSON.
    pub bytes: usize,
}

impl<'a> Strings<'a> {
    pub fn value(&mut self, value: &Value) -> Shown {
        let refusal = |message: &str| format!("\t{}", visible(message));
        match value {
            Value::Absent(Absence::Refusal(words)) => self.words(&words.cut(refusal)),
            Value::Absent(_) | Value::Relative(_) => self.words(&value.to_message()),
            other => self.text_as_drawn(&other.to_string()),
        }
    }

    pub fn words(&mut self, words: &Message) -> Shown {
        let [en, zh] = [Locale::En, Locale::Zh].map(|locale| window(words.text(locale), 0..usize::MAX));
        self.add(if en == zh { Entry::Data(en) } else { Entry::Worded { en, zh } })
    }

    fn text_as_drawn(&mut self, drawn: &str) -> Shown {
        self.intern(window(drawn, 0..usize::MAX))
    }

    pub fn text(&mut self, text: &str) -> Shown {
        self.text_as_drawn(&visible(text))
    }

    /// Both values, with what differs marked.
    pub fn diff(&mut self, expected: &'a Value, actual: &'a Value) -> (Shown, Shown) {
        if let Some(&known) = self.diffs.get(&(expected, actual)) {
            return known;
        }
        let shown = if expected.is_absent() || actual.is_absent() {
            (self.value(expected), self.value(actual))
        } else {
            let [expected, actual] = diff::displayed(expected, actual);
            let (expected, actual) = marked(&expected, &actual);
            (self.intern(expected), self.intern(actual))
        };
        self.diffs.insert((expected, actual), shown);
        shown
    }

    pub fn into_table(self) -> Vec<Entry> {
        self.table.into_iter().collect()
    }

    fn intern(&mut self, text: String) -> Shown {
        self.add(Entry::Data(text))
    }

    fn add(&mut self, entry: Entry) -> Shown {
        let (index, is_new) = self.table.insert_full(entry);
        if is_new {
            self.bytes += match &self.table[index] {
                Entry::Data(text) => json::size_of(text),
                Entry::Worded { en, zh } => json::size_of(en) + json::size_of(zh) + r#"{"en":"zh":}"#.len(),
            };
        }
        index
    }
}

/// Long texts lose the ends that they share. If that is not enough, only the first difference is
/// marked, because the cut would look like another.
fn marked(expected: &str, actual: &str) -> (String, String) {
    let lengths = [expected, actual].map(|text| text.chars().count());
    let (shortest, longest) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    let (mut head, mut tail) = (0, 0);
    if longest > MOST_CHARACTERS {
        let alike = |(a, b): &(char, char)| a == b;
        head = expected.chars().zip(actual.chars()).take_while(alike).count();
        tail =
            expected.chars().rev().zip(actual.chars().rev()).take(shortest - head).take_while(alike).count();
        (head, tail) = (head.saturating_sub(CONTEXT), tail.saturating_sub(CONTEXT));
    }
    let most_marks = if longest - head - tail > MOST_CHARACTERS { 1 } else { usize::MAX };
    let diff =
        diff::texts(&window(expected, head..lengths[0] - tail), &window(actual, head..lengths[1] - tail));
    let join = |side: &[Stretch]| {
        let (mut line, mut marks) = (String::new(), 0);
        for stretch in side {
            marks += usize::from(stretch.changed);
            let edge = if stretch.changed && marks <= most_marks { "\n" } else { "" };
            line.extend([edge, &stretch.text, edge]);
        }
        line
    };
    (join(&diff.expected), join(&diff.actual))
}

/// The characters in the range, as far as they fit, with a sign for each cut.
fn window(text: &str, range: Range<usize>) -> String {
    if range.start == 0 && text.len() <= range.end.min(MOST_CHARACTERS) {
        return text.into();
    }
    let mut rest = text.chars().skip(range.start);
    let kept: String = rest.by_ref().take(range.len().min(MOST_CHARACTERS)).collect();
    [if range.start > 0 { CUT } else { "" }, &kept, if rest.next().is_some() { CUT } else { "" }].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_value_is_shown_around_what_differs() {
        let around = |middle: &str| format!("{}{middle}{}", "a".repeat(5000), "b".repeat(5000));
        let (expected, actual) = marked(&around("%20"), &around("+"));
        assert_eq!(expected, format!("‹…›{}\n%20\n{}‹…›", "a".repeat(60), "b".repeat(60)));
        assert_eq!(actual, format!("‹…›{}\n+\n{}‹…›", "a".repeat(60), "b".repeat(60)));
    }
}
