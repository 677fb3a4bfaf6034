//! One input, and the ops that it goes to.

use std::sync::Arc;

use super::{Op, Policy, Value};

words! {
    /// The key under which a vector gives its input.
    pub enum InputKind {
        Text = "text",
        Wire = "wire",
        Pairs = "pairs",
        Query = "query",
        List = "list",
        ListQuery = "list-query",
        Url = "url",
        Reference = "reference",
        Host = "host",
        Filename = "filename",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vector {
    /// The id, else `file:line`.
    pub name: Arc<str>,
    pub kind: InputKind,
    pub input: Value,
    pub pins: Vec<Pin>,
    /// The built-in URLs are for parsers. Code that takes a finished URL gets only the team's.
    pub is_built_in: bool,
}

impl Vector {
    pub fn new(name: impl Into<Arc<str>>, kind: InputKind, input: Value) -> Self {
        Self { name: name.into(), kind, input, pins: Vec::new(), is_built_in: false }
    }
}

/// A literal value that the reference itself must give.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// `None` for the policy in force.
    pub policy: Option<Arc<Policy>>,
    pub op: Op,
    pub expected: Value,
    pub place: super::Line,
}
