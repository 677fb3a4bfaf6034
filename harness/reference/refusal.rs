//! The reasons for which the reference refuses an input.

use std::fmt;

use crate::messages::{Message, ToMessage, msg};

use crate::model::Charset;

/// Why the reference refuses an input. Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadEscape { position: usize },
    BadBytes { position: usize, charset: Charset },
    Unencodable { position: usize, character: char, charset: Charset },
    DotSegment,
    IllegalCharacter { position: usize, character: char },
    BadHost { position: usize, character: char },
    NoHost { position: usize },
    BadPort { position: usize, character: char },
    NoScheme,
    OpaqueBase,
    InBase(Box<Refusal>),
    RepeatedName { pair: usize, name: String },
}

impl ToMessage for Refusal {
    fn to_message(&self) -> Message {
        let quoted = |character: &char| format!("{character:?}");
        match self {
            Self::BadEscape { position } => msg!(bad_escape, position),
            Self::BadBytes { position, charset } => msg!(bad_bytes, position, charset),
            Self::Unencodable { position, character, charset } => {
                msg!(unencodable, position, character = quoted(character), charset)
            }
            Self::DotSegment => msg!(dot_segment_refused),
            Self::IllegalCharacter { position, character } => {
                msg!(illegal_character, position, character = quoted(character))
            }
            Self::BadHost { position, character } => msg!(bad_host, position, character = quoted(character)),
            Self::NoHost { position } => msg!(no_host, position),
            Self::BadPort { position, character } => msg!(bad_port, position, character = quoted(character)),
            Self::NoScheme => msg!(no_scheme),
            Self::OpaqueBase => msg!(opaque_base),
            Self::InBase(refusal) => msg!(in_base, refusal = **refusal),
            Self::RepeatedName { pair, name } => msg!(repeated_name, pair, name = format!("{name:?}")),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_message())
    }
}

impl std::error::Error for Refusal {}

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
