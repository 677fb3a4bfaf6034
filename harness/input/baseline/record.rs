//! What a baseline knows of one case.

use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use crate::messages::{Message, msg};
use crate::model::{Causes, Example, Text, Value, Verdict, fingerprint};

/// Names a case within its check: a fingerprint of its site and input.
pub type CaseKey = [u8; 6];

pub fn case_key(site: Option<&str>, input: &Value) -> CaseKey {
    fingerprint(site.map(str::as_bytes).into_iter().chain(input.texts().map(Text::bytes)))
}

/// A refusal counts without its wording, which changes between versions of a runtime.
pub fn output_fingerprint<const BYTES: usize>(output: &Value) -> [u8; BYTES] {
    match &output.unworded() {
        Value::Absent(_) => [0; BYTES],
        // The same strings in other parts are another output.
        Value::Parts(parts) => {
            fingerprint(parts.each().map(|it| it.as_ref().map_or(&[0xFE][..], Text::bytes)))
        }
        other => fingerprint(other.texts().map(Text::bytes)),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub output: [u8; 6],
    pub verdict: Verdict,
    pub causes: Causes,
    /// Which bytes the output has too many or too few of, as bits, by which a partial fix is told from
    /// a new fault. All are clear where that is not known.
    pub wrong_bytes: [u8; 6],
    /// On a route: a fingerprint of what left the sender and each hop. In a whole URL: one of each fault.
    pub wires: Vec<[u8; 2]>,
    /// The case in full. The file keeps that for one case of each entry.
    pub example: Option<Example>,
    pub notes: Arc<Notes>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notes {
    pub owner: Option<String>,
    pub reason: Option<String>,
    /// The last day on which the entry holds.
    pub expires: Option<Day>,
}

impl Notes {
    pub fn has_expired(&self, today: &Day) -> bool {
        self.expires.as_ref().is_some_and(|last_day| last_day < today)
    }
}

/// A day as YYYY-MM-DD, which sorts as text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub String);

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::try_from(String::deserialize(source)?).map_err(Message::raise)
    }
}

impl TryFrom<String> for Day {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        match humantime::parse_rfc3339(&format!("{text}T00:00:00Z")) {
            Ok(_) => Ok(Self(text)),
            Err(_) => Err(msg!(not_a_date, text)),
        }
    }
}

impl Day {
    pub fn today() -> Self {
        Self(humantime::format_rfc3339(std::time::SystemTime::now()).to_string()[..10].into())
    }
}
