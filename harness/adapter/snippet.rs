//! A piece of the config that is source code.

use crate::input::Located;
use crate::input::yaml::Document;
use crate::model::Line;

/// Source text and where it was written.
#[derive(Clone, Debug)]
pub struct Snippet {
    pub text: String,
    pub place: Line,
}

impl Snippet {
    pub fn new(code: &Located<String>, document: &Document) -> Self {
        Self {
            text: code.trim_start_matches(['\r', '\n']).trim_end().into(),
            place: document.line(code.line),
        }
    }

    /// A statement's ";" is a habit, and an expression cannot have one.
    pub fn expression(code: &Located<String>, document: &Document) -> Self {
        let Self { text, place } = Self::new(code, document);
        Self { text: text.trim_end_matches(';').trim().into(), place }
    }
}
