//! Short hashes by which stored files name values. Baselines hold them, so they never change.

use std::borrow::Cow;
use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use super::Value;
use crate::messages::msg;

/// The first bytes of the BLAKE3 hash of the strings, each followed by 0xFF.
pub fn fingerprint<'a, const BYTES: usize>(strings: impl IntoIterator<Item = &'a [u8]>) -> [u8; BYTES] {
    let mut hasher = blake3::Hasher::new();
    for string in strings {
        hasher.update(string).update(&[0xFF]);
    }
    let hash = hasher.finalize();
    std::array::from_fn(|index| hash.as_bytes()[index])
}

pub fn input_fingerprint(input: &Value) -> [u8; 4] {
    fingerprint(input.texts().map(|text| text.bytes()))
}

/// A set of inputs. It is stored as one base64 string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Fingerprints(pub BTreeSet<[u8; 4]>);

impl From<Fingerprints> for String {
    fn from(set: Fingerprints) -> Self {
        BASE64.encode(Vec::from_iter(set.0).as_flattened())
    }
}

impl<'de> Deserialize<'de> for Fingerprints {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let bytes = BASE64.decode(String::deserialize(source)?).ok().filter(|bytes| bytes.len() % 4 == 0);
        let bytes = bytes.ok_or_else(|| msg!(not_fingerprints).raise())?;
        Ok(Self(bytes.as_chunks().0.iter().copied().collect()))
    }
}

impl JsonSchema for Fingerprints {
    fn schema_name() -> Cow<'static, str> {
        "Fingerprints".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
