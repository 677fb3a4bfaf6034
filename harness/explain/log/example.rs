//! The URL that stands for a group, without its secrets. A log holds other people's, so more is masked than
//! in a text that a user typed.

use serde::Serialize;

use crate::explain::damaged;
use crate::explain::faults::Fault;
use crate::explain::pasted::Pasted;
use crate::explain::value::Outcome;
use crate::mask::{self, HIDDEN, password};
use crate::model::{Cause, Policy};
use crate::reference::components::Components;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Example {
    #[serde(rename = "example")]
    pub url: String,
    /// The original of the damaged segment, name or value, unless that is lost or masked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered: Option<String>,
    /// Whether other originals fit as well.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ambiguous: bool,
    /// Whether the fault is bytes that were sent as they are, which the URL shows as escapes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub raw_bytes: bool,
}

impl Example {
    pub(super) fn of(policy: &Policy, pasted: &Pasted, fault: &Fault) -> Self {
        let parts = Components::of(&pasted.url);
        let url = match parts.userinfo {
            Some(_) => without_secrets(&Components { userinfo: Some(HIDDEN), ..parts }.to_string()),
            None => without_secrets(&pasted.url),
        };
        let is_shown =
            |raw: &str| url.contains(&fault.parameter.map_or(raw.into(), |name| format!("{name}={raw}")));
        let shown = fault.damaged.filter(|(_, raw)| is_shown(raw));
        let diagnosis =
            shown.and_then(|(place, raw)| damaged::diagnose(policy, place, raw)).unwrap_or_default();
        Self {
            url: mask::clipped(&url),
            recovered: diagnosis.recovered.map(|text| mask::clipped(&without_secrets(&text))),
            ambiguous: diagnosis.outcome == Outcome::Ambiguous,
            raw_bytes: pasted.raw_byte.is_some() && fault.cause == Cause::NotEncoded,
        }
    }

    pub fn is_masked(&self) -> bool {
        self.url.contains(password::MASK) || self.url.contains(HIDDEN)
    }
}

pub fn has_a_secret(text: &str) -> bool {
    without_secrets(text) != text
}

fn without_secrets(text: &str) -> String {
    let named = password::find_credentials(text.as_bytes());
    let masked = mask::without_keys(&password::mask(text.as_bytes(), &named), &[]);
    String::from_utf8_lossy(&masked).into()
}
