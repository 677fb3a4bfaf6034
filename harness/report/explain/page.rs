//! Lines and tables for a terminal, in one locale.

use std::fmt::{Display, Write};

use unicode_width::UnicodeWidthStr;

use crate::model::visible::visible;
use crate::model::{Advice, Causes, Explanation, Locale, Op, Text};
use crate::report::terminal::{BOLD, clipped, padded, paint};

/// Context is cut after this many columns. An answer never is.
const LONGEST_CONTEXT: usize = 240;

pub struct Page {
    pub locale: Locale,
    pub text: String,
}

impl Page {
    pub fn say<T>(&self, en: T, zh: T) -> T {
        match self.locale {
            Locale::En => en,
            Locale::Zh => zh,
        }
    }

    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        items.iter().map(|item| visible(item.as_ref())).collect::<Vec<_>>().join(self.say(", ", "、"))
    }

    pub fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{line}");
    }

    pub fn tell(&mut self, en: impl Display, zh: impl Display) {
        self.line(self.say(&en as &dyn Display, &zh));
    }

    /// A bold line, with a blank one before it unless it is the first.
    pub fn heading(&mut self, en: impl Display, zh: impl Display) {
        let gap = if self.text.is_empty() { "" } else { "\n" };
        self.line(format_args!("{gap}{}", paint(BOLD, self.say(&en as &dyn Display, &zh))));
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
            self.heading("Cause and fix", "原因与修复");
        }
        for cause in causes.iter() {
            let Explanation { effect, fix, .. } = cause.explanation();
            let words = op.map_or(Advice { effect, fix }, |op| cause.advice(op));
            let (effect, fix) = (words.effect.get(self.locale), words.fix.get(self.locale));
            self.tell(
                format!("  {cause}: {effect}\n    fix: {fix}"),
                format!("  {cause}：{effect}\n    修复：{fix}"),
            );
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
