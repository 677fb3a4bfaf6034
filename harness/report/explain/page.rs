//! Lines and tables for a terminal, in one locale.

use std::fmt::{Display, Write};

use unicode_width::UnicodeWidthStr;

use crate::messages::{Locale, Message, msg};
use crate::model::visible::visible;
use crate::model::{Causes, Op, Text};
use crate::ops::{self, Advice};
use crate::report::terminal::{BOLD, clipped, padded, paint};

/// Context is cut after this many columns. An answer never is.
const LONGEST_CONTEXT: usize = 240;

pub struct Page {
    pub locale: Locale,
    pub text: String,
}

impl Page {
    pub fn say(&self, message: Message) -> String {
        message.text(self.locale).into()
    }

    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        items
            .iter()
            .map(|item| visible(item.as_ref()))
            .collect::<Vec<_>>()
            .join(&self.say(msg!(list_separator)))
    }

    pub fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{line}");
    }

    pub fn tell(&mut self, indent: usize, message: Message) {
        self.line(" ".repeat(indent) + message.text(self.locale));
    }

    /// A bold line, with a blank one before it unless it is the first.
    pub fn heading(&mut self, message: Message) {
        let gap = if self.text.is_empty() { "" } else { "\n" };
        self.line(format_args!("{gap}{}", paint(BOLD, self.say(message))));
    }

    /// The first line: what the text is, and whether anything is wrong with it.
    pub fn finding(&mut self, what: Message, causes: Causes) {
        self.heading(if causes.is_empty() { msg!(is_sound, what) } else { msg!(has_problems, what) });
    }

    /// Rows of a label and a text, with the texts in one column.
    pub fn table(&mut self, rows: &[(String, String)]) {
        let widths = rows.iter().map(|(label, _)| label.width());
        let column = widths.filter(|&width| width <= 44).max().unwrap_or(0);
        for (label, text) in rows {
            self.line(format!("  {}  {text}", padded(label, column)).trim_end());
        }
    }

    /// `op` is that of whoever did the damage, where that is known.
    pub fn causes(&mut self, causes: Causes, op: Option<Op>) {
        if !causes.is_empty() {
            self.heading(msg!(cause_and_fix));
        }
        for cause in causes.iter() {
            let Advice { effect, fix } = ops::advice(cause, op);
            self.tell(2, msg!(at, place = cause, what = effect));
            self.tell(4, msg!(fix_is, fix));
        }
    }
}

/// A user's text, whole.
pub fn whole(text: impl AsRef<[u8]>) -> String {
    Text::from(text).to_string()
}

/// A user's text, cut if it is long.
pub fn brief(text: impl AsRef<[u8]>) -> String {
    let text = text.as_ref();
    clipped(&whole(&text[..text.len().min(4 * LONGEST_CONTEXT + 4)]), LONGEST_CONTEXT)
}
