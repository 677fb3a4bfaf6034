//! One thing that happened to a value, and one way of undoing it.

use serde::Serialize;

use super::likelihood::Bits;
use crate::model::Charset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Damage {
    /// Percent-encoded, and not decoded since.
    Escaped {
        charset: Charset,
        plus_as_space: bool,
    },
    /// Written by JavaScript's `escape()`.
    PercentU,
    /// The input itself is not UTF-8.
    RawBytes {
        charset: Charset,
    },
    Misread {
        written_in: Charset,
        read_as: Reader,
    },
    /// The plus signs of base64 or of a time zone were read as spaces.
    PlusLost,
}

impl Damage {
    /// The charset that the undone text is taken to have been written in.
    pub fn charset(self) -> Option<Charset> {
        match self {
            Self::Escaped { charset, .. } | Self::RawBytes { charset } => Some(charset),
            Self::Misread { written_in, .. } => Some(written_in),
            Self::PercentU | Self::PlusLost => None,
        }
    }
}

/// The charset that a receiver wrongly read bytes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reader {
    #[serde(rename = "latin-1")]
    Latin1,
    #[serde(rename = "windows-1252")]
    Windows1252,
    Gbk,
    #[serde(rename = "utf-8")]
    Utf8,
    /// No charset: each byte was cast to a character with its sign, as Java's `(char) b` does.
    SignedBytes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layer {
    #[serde(flatten)]
    pub damage: Damage,
    /// The text with this layer, and those before it, undone.
    pub text: String,
}

/// A layer that the text may have.
#[derive(Clone, Debug)]
pub struct Guess {
    pub layer: Layer,
    /// How unlikely this damage is, apart from what the text looks like without it.
    pub doubt: Bits,
    /// Whether the text ended in the middle of an escape or a character.
    pub cut_short: bool,
}

impl Guess {
    pub fn new(damage: Damage, text: String, doubt: Bits) -> Self {
        Self { layer: Layer { damage, text }, doubt, cut_short: false }
    }
}
