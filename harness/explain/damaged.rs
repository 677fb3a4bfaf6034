//! Finds the segments, names and values of a URL that have more than their one round of encoding.

use serde::Serialize;

use super::layer::{Damage, Layer};
use super::value::{self, Diagnosis, Outcome};
use super::{ordinary, plus, uri};
use crate::model::{Cause, Causes, Charset, Plus, Policy};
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
    let mut found = Vec::new();
    each_value(url, |part, place, parameter, raw| {
        let damaged =
            |diagnosis| Damaged { part, parameter: parameter.map(String::from), raw: raw.into(), diagnosis };
        found.extend(diagnose(policy, place, raw).map(damaged));
    });
    found
}

/// Gives `examine` each segment, name and value, after its part, its place and its parameter's name.
pub fn each_value<'a>(
    url: Components<'a>,
    mut examine: impl FnMut(&'static str, Place, Option<&'a str>, &'a str),
) {
    if url.scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("data")) {
        return;
    }
    for segment in layout::segments(url.path).take(MOST_PARAMETERS) {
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
}

/// Whether [`each_value`] leaves some out.
pub fn has_too_many_values(url: &str) -> bool {
    url.len() >= MOST_PARAMETERS && {
        let url = Components::of(url);
        let queries = [url.query, url.fragment].map(|it| layout::pairs(it.unwrap_or_default()).count());
        queries.into_iter().chain([layout::segments(url.path).count()]).any(|count| count > MOST_PARAMETERS)
    }
}

/// The causes of [`diagnose`].
pub fn causes(policy: &Policy, place: Place, raw: &str) -> Causes {
    shortcut(policy, place, raw).or_else(|| Some(search(policy, place, raw)?.causes)).unwrap_or_default()
}

/// The causes, where they need no search. That is so for most lines of a log, also in an outage.
pub fn shortcut(policy: &Policy, place: Place, raw: &str) -> Option<Causes> {
    if is_plainly_sound(policy, place, raw) {
        return Some(Causes::default());
    }
    plain_cause(policy, place, raw).map(Causes::from)
}

/// The cause, if the value is ordinary text that was encoded twice, or in GBK.
fn plain_cause(policy: &Policy, place: Place, raw: &str) -> Option<Cause> {
    let plus_is_space = place.reads_plus_as_space(policy);
    let is_encoded = |text: &str| {
        text.bytes().all(|byte| byte.is_ascii_graphic())
            && percent::find_bad_escape(text.as_bytes()).is_none()
    };
    (policy.charset.is_utf8() && is_encoded(raw)).then_some(())?;
    let Ok(once) = String::from_utf8(percent::unescape(raw.as_bytes(), plus_is_space)) else {
        let is_gbk = !raw.contains("%25") && reads_as_ordinary(Charset::GBK, plus_is_space, raw);
        return is_gbk.then_some(Cause::WrongCharset);
    };
    // Other escapes may be accidents, as in "%02d".
    let is_telling = |unit: percent::Unit| unit.escaped && matches!(unit.byte, b' ' | 0x80..);
    let is_twice =
        is_encoded(&once) && !once.contains("%25") && percent::units(once.as_bytes()).any(is_telling);
    (is_twice && reads_as_ordinary(policy.charset, plus_is_space, &once)).then_some(Cause::DoubleEncoded)
}

/// Whether one round of decoding gives a text with no sign of damage. Most values are such.
pub fn is_plainly_sound(policy: &Policy, place: Place, raw: &str) -> bool {
    raw.bytes().all(|byte| byte.is_ascii_graphic() && !matches!(byte, b'%' | b'+' | b'?'))
        || reads_as_ordinary(policy.charset, place.reads_plus_as_space(policy), raw)
}

fn reads_as_ordinary(charset: Charset, plus_is_space: bool, raw: &str) -> bool {
    let bytes = percent::unescape(raw.as_bytes(), plus_is_space);
    let Some(text) = charset.decode(&bytes) else { return false };
    if text.contains(' ') && with_plus_restored(raw, &text).is_some() {
        return false;
    }
    if bytes.contains(&b'%') {
        let has_escapes = text.contains("%u") || percent::units(&bytes).any(|unit| unit.escaped);
        let is_valid = percent::find_bad_escape(raw.as_bytes()).is_none();
        if !is_valid || has_escapes && !is_like_pattern(&text) {
            return is_valid && uri::has_own_escapes(&text);
        }
    }
    let has_marks = bytes.windows(2).any(|pair| pair == b"??");
    !has_marks && (charset.is_utf8() || raw.is_ascii()) && ordinary::is_ordinary(charset, &bytes, &text)
}

/// As SQL's `%B2 pencil%`, but not `%C3%`, which is UTF-8 that was cut short.
fn is_like_pattern(text: &str) -> bool {
    let word = text.strip_prefix('%').and_then(|rest| rest.strip_suffix('%'));
    word.is_some_and(|word| !word.contains('%') && !matches!(u8::from_str_radix(word, 16), Ok(0xC2..)))
}

fn with_plus_restored(raw: &str, received: &str) -> Option<String> {
    plus::restore(received).or_else(|| plus::in_address(raw, received))
}

/// What is wrong with a value beyond the one round of encoding that it should have.
pub fn diagnose(policy: &Policy, place: Place, raw: &str) -> Option<Diagnosis> {
    if is_plainly_sound(policy, place, raw) { None } else { search(policy, place, raw) }
}

/// The same, but by weighing every reading of even a plainly sound value.
pub fn search(policy: &Policy, place: Place, raw: &str) -> Option<Diagnosis> {
    let received = percent::decode(policy, place, raw).ok();
    let restored = |text: &str| with_plus_restored(raw, text);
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
