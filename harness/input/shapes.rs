//! Forms that several files share. Serde's `untagged` would lose the line of each value.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Range};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use super::yaml::Document;
use crate::messages::msg;
use crate::system::Result;

/// A value and where it was written.
#[derive(Clone, Debug, Default)]
pub struct Located<T> {
    pub value: T,
    pub line: usize,
    bytes: Range<usize>,
}

impl<T> Located<T> {
    pub fn new(value: T, line: usize) -> Self {
        Self { value, line, bytes: 0..0 }
    }
}

impl<T> Deref for Located<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let Spanned { value, defined, .. } = Spanned::deserialize(source)?;
        let start = defined.span().byte_offset().unwrap_or(0) as usize;
        let end = start + defined.span().byte_len().unwrap_or(0) as usize;
        Ok(Self { value, line: defined.line() as usize, bytes: start..end })
    }
}

impl<T: JsonSchema> JsonSchema for Located<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

impl Located<String> {
    /// The text, unless YAML may have read it as something other than what was typed.
    pub fn exact(&self, document: &Document) -> Result<&str> {
        let (before, rest) = document.text.split_at_checked(self.bytes.start).unwrap_or_default();
        let (typed, after) = rest.split_at_checked(self.bytes.len()).unwrap_or_default();
        let lead = before.trim_end_matches([' ', '\t']);
        let tagged =
            lead.rsplit([' ', '\t', '\n', '[', ',']).next().is_some_and(|word| word.starts_with('!'));
        let quoted = typed.starts_with(['"', '\'']) || self.is_block(document);
        let cause = if tagged {
            msg!(yaml_reads_tag)
        } else if quoted {
            return Ok(&self.value);
        } else if after.trim_start_matches([' ', '\t', ':']).starts_with('#') {
            msg!(yaml_reads_comment)
        } else if self.value.is_empty() {
            msg!(empty_text_unquoted)
        } else if typed != self.value {
            let cure = msg!(yaml_joins_lines);
            return Err(document.problem(self.line, cure));
        } else {
            return Ok(&self.value);
        };
        Err(document.needs_quotes(self.line, cause))
    }

    /// Whether the text stands under a `|` or `>`.
    pub fn is_block(&self, document: &Document) -> bool {
        let before = document.text.get(..self.bytes.start).unwrap_or_default().trim_end();
        let mut header = before.rsplit(['\n', '[', ',']).next().unwrap_or_default().split_whitespace().rev();
        let indicator = |word: &str| word.starts_with(['|', '>']) && word.len() <= 3;
        header.next().is_some_and(indicator)
    }
}

/// For `deserialize_with`: a key that is there is never `None`, so that `~` and `null` stay text.
pub fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(source: D) -> Result<Option<T>, D::Error> {
    T::deserialize(source).map(Some)
}

/// For `deserialize_with`: a key that is there must have a value, since its default may not be what was meant.
pub fn filled<'de, T: Deserialize<'de>, D: Deserializer<'de>>(source: D) -> Result<Option<T>, D::Error> {
    let empty = || msg!(key_has_no_value).raise();
    Option::<T>::deserialize(source)?.ok_or_else(empty).map(Some)
}

/// A setting with a short form, which is one word, and a long form, which is a map or a list.
#[derive(Clone, Debug)]
pub enum ShortOr<Long> {
    Short(String),
    Long(Long),
}

impl<'de, Long: Deserialize<'de>> Deserialize<'de> for ShortOr<Long> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Forms<Long>(PhantomData<Long>);

        impl<'de, Long: Deserialize<'de>> Visitor<'de> for Forms<Long> {
            type Value = ShortOr<Long>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string, or the long form of this setting")
            }

            fn visit_str<E>(self, word: &str) -> Result<Self::Value, E> {
                Ok(ShortOr::Short(word.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
                Long::deserialize(MapAccessDeserializer::new(entries)).map(ShortOr::Long)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
                Long::deserialize(SeqAccessDeserializer::new(items)).map(ShortOr::Long)
            }
        }

        source.deserialize_any(Forms(PhantomData))
    }
}

impl<Long: JsonSchema> JsonSchema for ShortOr<Long> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Long::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<Long>()] })
    }
}

/// A list, of which a single string may be written without brackets.
#[derive(Clone, Debug)]
pub struct List<T>(pub Vec<Located<T>>);

impl<T> List<T> {
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|item| &item.value)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let Located { value, line, .. } = Located::<Option<ShortOr<Vec<Located<T>>>>>::deserialize(source)?;
        Ok(Self(match value {
            None => Vec::new(),
            Some(ShortOr::Short(word)) => {
                vec![Located::new(T::deserialize(StrDeserializer::new(&word))?, line)]
            }
            Some(ShortOr::Long(items)) => items,
        }))
    }
}

impl<T: JsonSchema> JsonSchema for List<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        ShortOr::<Vec<T>>::json_schema(generator)
    }
}

/// Refuses a file that a later release wrote.
pub fn check_version(document: &Document, version: Option<&Located<u32>>) -> Result<()> {
    match version {
        Some(version) if version.value != 1 => Err(document.problem(version.line, msg!(version_too_new))),
        _ => Ok(()),
    }
}
