//! The reasons for which the reference refuses an input.

use thiserror::Error;

use crate::model::Charset;

/// Why the reference refuses an input. Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("\"%\" at position {position} is not followed by two hex digits")]
    BadEscape { position: usize },
    #[error("the escapes from position {position} are not {charset} text")]
    BadBytes { position: usize, charset: Charset },
    #[error("{charset} has no {character:?} (position {position})")]
    Unencodable { position: usize, character: char, charset: Charset },
    #[error("no escape protects \".\" or \"..\" as a segment")]
    DotSegment,
    #[error("{character:?} at position {position} is not allowed in that part of a URL")]
    IllegalCharacter { position: usize, character: char },
    #[error("the host is not valid from {character:?} at position {position}")]
    BadHost { position: usize, character: char },
    #[error("a host is missing at position {position}")]
    NoHost { position: usize },
    #[error("the port is not valid from {character:?} at position {position}")]
    BadPort { position: usize, character: char },
    #[error("a scheme such as \"https:\" is missing at position 1")]
    NoScheme,
    #[error("the base has no path that a relative reference could follow")]
    OpaqueBase,
    #[error("in the base, {0}")]
    InBase(Box<Refusal>),
    #[error("the name {name:?} of pair {pair} is repeated, which the signing scheme does not allow")]
    RepeatedName { pair: usize, name: String },
}

impl Refusal {
    pub(super) fn in_base(self) -> Self {
        Self::InBase(Box::new(self))
    }

    /// The refusal of a host or port, seen from a text that has `characters` in front of it.
    pub(super) fn after(self, characters: usize) -> Self {
        self.moved(|position| position + characters)
    }

    pub(super) fn moved(mut self, to: impl FnOnce(usize) -> usize) -> Self {
        if let Self::BadHost { position, .. } | Self::NoHost { position } | Self::BadPort { position, .. } =
            &mut self
        {
            *position = to(*position);
        }
        self
    }
}
