//! One input, and the ops that it goes to.

use std::sync::Arc;

use super::{Channel, Op, Policy, Value};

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

impl InputKind {
    /// The ops that take such an input as it is.
    pub fn ops(self) -> &'static [Op] {
        match self {
            Self::Text => {
                &[Op::EncodeParam, Op::EncodeSegment, Op::EncodePath, Op::BuildUrl, Op::Request, Op::Client]
            }
            Self::Wire => &[Op::DecodeParam, Op::DecodeSegment],
            Self::Pairs => &[Op::BuildQuery, Op::SignQuery],
            Self::Query => &[Op::ParseQuery],
            Self::List => &[Op::EncodeList],
            Self::ListQuery => &[Op::DecodeList],
            Self::Url => &[Op::Split, Op::Normalize, Op::SignUrl, Op::KeepUrl],
            Self::Reference => &[Op::Resolve],
            Self::Host => &[Op::ToAscii],
            Self::Filename => &[Op::NameDownload],
        }
    }

    /// Whether a vector of this kind gives the op a case, as it is or once the policy has encoded it.
    pub fn feeds(self, op: Op) -> bool {
        let through_encoder =
            Channel::of(op).is_some_and(|it| it != Channel::Query && self.ops().contains(&it.encoder()));
        self.ops().contains(&op)
            || through_encoder
            || Self::of(op).is_none() && matches!(self, Self::Text | Self::Url)
    }

    pub fn of(op: Op) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.ops().contains(&op))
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
