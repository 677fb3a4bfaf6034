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
            Self::Url => &[Op::Split, Op::Normalize, Op::SignUrl],
            Self::Reference => &[Op::Resolve],
            Self::Host => &[Op::ToAscii],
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

/// An input that every sound call takes. The ops that need a backend or markers have none.
pub fn trivial_input(op: Op) -> Option<Value> {
    Some(match op {
        Op::BuildQuery | Op::SignQuery => Value::pairs([("a", "b")]),
        Op::ParseQuery => Value::text("a=b"),
        Op::EncodeList => Value::list(["a", "b"]),
        // In every style at once, since a decoder may refuse a query that lacks its own.
        Op::DecodeList => Value::text("id=a&id%5B%5D=a&id%5B0%5D=a"),
        Op::Split | Op::Normalize | Op::SignUrl => Value::text("http://example.com/a"),
        Op::Resolve => Value::relative("http://example.com/a", "b"),
        Op::ToAscii => Value::text("example.com"),
        Op::BuildUrl | Op::Request | Op::Client | Op::Send => return None,
        Op::EncodeParam | Op::EncodeSegment | Op::EncodePath | Op::DecodeParam | Op::DecodeSegment => {
            Value::text("a")
        }
    })
}
