//! Finds the segments, names and values of a URL that have more than their one round of encoding.

use serde::Serialize;

use super::layer::{Damage, Layer};
use super::value::{self, Diagnosis, Outcome};
use super::{plus, uri};
use crate::model::{Cause, Plus, Policy};
use crate::reference::components::Components;
use crate::reference::layout;
use crate::reference::percent::{self, Place};

/// Later parameters are counted, but neither listed nor diagnosed.
pub const MOST_PARAMETERS: usize = 200;

/// A value that the policy's receiver does not get as it was meant.
#[derive(Clone, Debug, Serialize)]
pub struct Damaged {
    pub part: &'static str,
    /// The name of the parameter, in the query or in a fragment's own query.
    pub parameter: Option<String>,
    pub raw: String,
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

pub fn find(policy: &Policy, url: Components) -> Vec<Damaged> {
    if url.scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("data")) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut examine = |part, place, parameter: Option<&str>, raw: &str| {
        let damaged =
            |diagnosis| Damaged { part, parameter: parameter.map(String::from), raw: raw.into(), diagnosis };
        found.extend(diagnose(policy, place, raw).map(damaged));
    };
    for segment in url.path.split('/').take(MOST_PARAMETERS) {
        examine("path", Place::Segment, None, segment);
    }
    let (route, own_query) = uri::split_fragment(url.fragment.unwrap_or_default());
    for (part, query) in [("query", url.query.unwrap_or_default()), ("fragment", own_query)] {
        for (name, value) in layout::pairs(query).take(MOST_PARAMETERS) {
            examine(part, Place::Param, None, name);
            examine(part, Place::Param, Some(name), value);
        }
    }
    examine("fragment", Place::Segment, None, route);
    found
}

/// What is wrong with a value beyond the one round of encoding that it should have.
pub fn diagnose(policy: &Policy, place: Place, raw: &str) -> Option<Diagnosis> {
    let received = percent::decode(policy, place, raw).ok();
    let restored = |text: &str| plus::restore(text).or_else(|| plus::in_address(raw, text));
    if let Some(text) = received.as_deref().filter(|_| raw.contains('+')).and_then(restored) {
        let layers = vec![Layer { damage: Damage::PlusLost, text: text.clone() }];
        let (outcome, causes) = (Outcome::Restored, Cause::PlusLeftBare.into());
        return Some(Diagnosis { outcome, causes, recovered: Some(text), layers, ..Diagnosis::default() });
    }
    if received.as_deref().is_some_and(uri::has_own_escapes) {
        return None;
    }
    let plus = if place.reads_plus_as_space(policy) { policy.plus } else { Plus::Literal };
    let mut diagnosis = value::diagnose(&Policy { plus, ..policy.clone() }, raw.as_bytes());
    diagnosis.causes = diagnosis.causes.iter().filter(|&cause| cause != Cause::NotDecoded).collect();
    (!diagnosis.causes.is_empty()).then_some(diagnosis)
}
