//! A value as the templates print it.

use serde::Serialize;

use crate::model::Value;

#[derive(PartialEq, Serialize)]
pub struct Shown {
    text: String,
    refused: bool,
    /// What a reference is resolved against.
    base: Option<String>,
}

impl Shown {
    const MOST_CHARACTERS: usize = 200;

    pub fn of(value: &Value) -> Self {
        let (text, base) = match value {
            Value::Relative(pair) => (pair.1.to_string(), Some(pair.0.to_string())),
            other => (other.to_string(), None),
        };
        Self { text: Self::cut(text), refused: value.is_absent(), base: base.map(Self::cut) }
    }

    fn cut(mut text: String) -> String {
        if let Some((end, _)) = text.char_indices().nth(Self::MOST_CHARACTERS) {
            text.replace_range(end.., "‹…›");
        }
        text
    }
}
