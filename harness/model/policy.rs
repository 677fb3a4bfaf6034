//! The team's convention, as data.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Charset, Scheme, Signature, Tolerance};
use crate::messages::{Message, msg};

words! {
    /// The standard that a policy starts from.
    pub enum Preset {
        /// RFC 3986, strictly: only unreserved characters stay bare.
        Rfc3986 = "rfc3986",
        /// application/x-www-form-urlencoded, as in the WHATWG URL Standard.
        Form = "form",
    }
}

words! {
    /// How a space is written in a parameter. A segment always takes %20.
    pub enum Space {
        Percent = "%20",
        Plus = "+",
    }
}

words! {
    /// How a parameter's "+" is read.
    pub enum Plus {
        Space = "space",
        Literal = "literal",
    }
}

words! {
    /// The letter case of escapes.
    pub enum Hex {
        Upper = "upper",
        Lower = "lower",
    }
}

words! {
    /// The standard by which whole URLs are read.
    pub enum Syntax {
        Rfc3986 = "rfc3986",
        Whatwg = "whatwg",
    }
}

words! {
    /// How a list is written in a query.
    #[derive(Default)]
    pub enum ListStyle {
        /// id=1&id=2
        #[default]
        Repeat = "repeat",
        /// id[]=1&id[]=2
        Brackets = "brackets",
        /// id[0]=1&id[1]=2
        Indexed = "indexed",
        /// id=1,2
        Comma = "comma",
    }
}

words! {
    /// A key of the policy on a subject that not every team has. Its default is no choice of the team's.
    pub enum OptionalKey {
        Lists = "lists",
        Signature = "signature",
        Syntax = "syntax",
    }
}

/// For each decoder of lists, the styles in which it was seen to read a plain list of two items.
pub type ListStyles = BTreeMap<Arc<str>, Vec<ListStyle>>;

impl ListStyle {
    /// A list of two items, as people write it: with its brackets bare.
    pub fn example(self) -> &'static str {
        match self {
            Self::Repeat => "id=1&id=2",
            Self::Brackets => "id[]=1&id[]=2",
            Self::Indexed => "id[0]=1&id[1]=2",
            Self::Comma => "id=1,2",
        }
    }
}

/// The ASCII punctuation that is not escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
#[schemars(with = "String")]
pub struct Marks(u128);

impl Marks {
    pub const UNRESERVED: Self = Self::of("-._~");
    pub const SUB_DELIMS: Self = Self::of("!$&'()*+,;=");

    pub const fn of(punctuation: &str) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < punctuation.len() {
            bits |= 1 << punctuation.as_bytes()[index];
            index += 1;
        }
        Self(bits)
    }

    pub fn contains(self, byte: u8) -> bool {
        byte.is_ascii() && self.0 >> byte & 1 == 1
    }

    /// Whether the byte stays as it is: a letter, a digit or one of these marks.
    pub fn leaves_bare(self, byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || self.contains(byte)
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        (0..128).filter(move |&byte| self.contains(byte))
    }
}

impl TryFrom<String> for Marks {
    type Error = Message;

    fn try_from(marks: String) -> Result<Self, Message> {
        match marks.chars().find(|c| !c.is_ascii_punctuation()) {
            None => Ok(Self::of(&marks)),
            Some(c) => Err(msg!(bare_takes_punctuation, character = format!("{c:?}"))),
        }
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.to_string()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.bytes().map(char::from).collect::<String>())
    }
}

/// The rules in force, with every override applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Policy {
    pub preset: Preset,
    pub space: Space,
    pub plus: Plus,
    pub dot_segments: Tolerance,
    pub bare: Marks,
    pub hex: Hex,
    pub charset: Charset,
    pub malformed: Tolerance,
    pub syntax: Syntax,
    pub signature: Signature,
    #[serde(default)]
    pub lists: ListStyle,
    /// The longest request target, in bytes, that every route must carry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_url_length: Option<usize>,
}

impl Policy {
    /// The longest request target that is ever tried, and so the most that a policy can ask for.
    pub const LONGEST_URL: usize = 64 * 1024;

    pub fn preset(preset: Preset) -> Self {
        let (space, bare, malformed) = match preset {
            Preset::Rfc3986 => (Space::Percent, Marks::UNRESERVED, Tolerance::Reject),
            Preset::Form => (Space::Plus, Marks::of("*-._"), Tolerance::Keep),
        };
        Self {
            preset,
            space,
            plus: Plus::Space,
            dot_segments: Tolerance::Reject,
            bare,
            hex: Hex::Upper,
            charset: Charset::UTF_8,
            malformed,
            syntax: Syntax::Rfc3986,
            signature: Signature::preset(Scheme::Sigv4),
            lists: ListStyle::Repeat,
            max_url_length: None,
        }
    }

    /// The marks that stay bare in a path segment: never one that would end it.
    pub fn bare_in_segment(&self) -> Marks {
        self.bare.without(Marks::of("/?\\"))
    }

    /// Why some value would not survive being encoded and decoded under this policy.
    pub fn round_trip_problem(&self) -> Option<Message> {
        let reasons = [
            (b'%', msg!(bare_percent)),
            (b'&', msg!(bare_ampersand)),
            (b'=', msg!(bare_equals)),
            (b'#', msg!(bare_hash)),
            (b'+', msg!(bare_plus)),
        ];
        let harmful = |mark: u8| self.bare.contains(mark) && (mark != b'+' || self.plus == Plus::Space);
        if let Some((mark, reason)) = reasons.into_iter().find(|(mark, _)| harmful(*mark)) {
            return Some(msg!(mark_cannot_be_bare, mark = char::from(mark), reason));
        }
        (self.space == Space::Plus && self.plus == Plus::Literal).then(|| msg!(space_as_literal_plus))
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self::preset(Preset::Rfc3986)
    }
}
