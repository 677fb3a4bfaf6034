//! Compares an output with the reference's. Pure, and blind to which implementation wrote it.

pub mod additions;
pub mod app;
pub(crate) mod decoded;
mod difference;
pub(crate) mod download;
pub(crate) mod encoded;
mod host;
mod judgement;
pub(crate) mod list;
#[cfg(test)]
mod list_tests;
#[cfg(test)]
mod loss_tests;
mod order;
mod pairs;
mod path;
mod refusal;
mod signature;
#[cfg(test)]
mod signature_tests;
pub mod target;
mod url;
#[cfg(test)]
mod url_tests;

use crate::model::{Case, Cause, Causes, Op, Policy, Tolerance, Value, Verdict};
use crate::reference::expected;
use crate::reference::percent::Place;

pub use judgement::Judgement;
pub use pairs::same_by_name;

pub fn judge(policy: &Policy, case: &Case, actual: &Value) -> Judgement {
    let Some(expected) = &case.expected else { return (Verdict::Unsupported, Causes::default()) };
    if is_same(policy, case.op, expected, actual) || is_excused(policy, case, expected, actual) {
        return (Verdict::Same, Causes::default());
    }
    if actual.is_error() {
        return (Verdict::Rejects, refusal::why_refused(policy, case));
    }
    if expected.is_error() {
        return damage_despite_leniency(policy, case, actual)
            .unwrap_or_else(|| refusal::accepted(policy, case, actual));
    }
    compare(policy, case, expected, actual).unwrap_or((Verdict::Corrupt, Cause::ValueChanged.into()))
}

/// To take what the policy refuses is mere leniency only if nothing is lost by it. So the output is also
/// held against what a lenient policy gives.
fn damage_despite_leniency(policy: &Policy, case: &Case, actual: &Value) -> Option<Judgement> {
    let lenient = Policy { malformed: Tolerance::Keep, dot_segments: Tolerance::Keep, ..policy.clone() };
    let kept = expected(&lenient, case.op, &case.input).filter(|it| !it.is_error())?;
    let compared =
        || compare(&lenient, case, &kept, actual).filter(|(verdict, _)| *verdict == Verdict::Corrupt);

    match case.op {
        Op::EncodePath
            if case.input.as_str()?.contains('/') && crate::reference::layout::climbs(bytes(actual)?) =>
        {
            Some((Verdict::Corrupt, Cause::PathTraversal.into()))
        }
        Op::EncodePath | Op::EncodeSegment if kept != *actual => compared(),
        op if op.decodes() && decoded::has_dropped_some(&kept, actual) => compared(),
        _ => None,
    }
}

/// Whether the input is so odd that sound code may also give this for it.
fn is_excused(policy: &Policy, case: &Case, expected: &Value, actual: &Value) -> bool {
    if case.op == Op::KeepUrl {
        return bytes(expected).is_some_and(|given| target::is_excused(policy, given, bytes(actual)));
    }
    case.op == Op::NameDownload && actual.is_error() && case.input.as_str().is_some_and(download::may_refuse)
}

/// Judges two different values; `None` if one has the wrong type for the op.
fn compare(policy: &Policy, case: &Case, expected: &Value, actual: &Value) -> Option<Judgement> {
    let input = &case.input;
    let encode =
        |place| Some(encoded::compare(policy, place, input.as_str()?, bytes(expected)?, bytes(actual)?));
    let decode = |place| {
        let causes = decoded::causes(policy, place, input.as_str()?, expected.as_str()?, bytes(actual)?);
        Some((Verdict::Corrupt, causes))
    };
    match case.op {
        Op::EncodeParam => encode(Place::Param),
        Op::EncodeSegment => encode(Place::Segment),
        Op::EncodePath => encode(Place::Path),
        Op::DecodeParam => decode(Place::Param),
        Op::DecodeSegment => decode(Place::Segment),
        Op::BuildQuery => {
            Some(pairs::compare_built(policy, pairs(input)?, expected.as_str()?, bytes(actual)?))
        }
        Op::ParseQuery => {
            Some(pairs::compare_parsed(policy, input.as_str()?, pairs(expected)?, pairs(actual)?))
        }
        Op::EncodeList => list::compare_encoded(policy, items(input)?, bytes(actual)?),
        Op::DecodeList => {
            Some((Verdict::Corrupt, list::decoded_causes(policy, input.as_str()?, items(expected)?, actual)))
        }
        Op::Split => Some(url::compare_parts(policy.syntax, parts(expected)?, parts(actual)?)),
        Op::Resolve | Op::Normalize => {
            Some(url::compare(policy.syntax, input, expected.as_str()?, bytes(actual)?))
        }
        Op::ToAscii => Some(url::compare_hosts(expected.as_str()?, bytes(actual)?)),
        Op::SignQuery => {
            let causes = signature::query_causes(policy, pairs(input)?, expected.as_str()?, bytes(actual)?);
            Some((Verdict::Corrupt, causes))
        }
        Op::SignUrl => {
            let causes = signature::url_causes(policy.signature.path, expected.as_str()?, bytes(actual)?);
            Some((Verdict::Corrupt, causes))
        }
        Op::KeepUrl => Some(target::judge(policy, bytes(expected)?, Some(bytes(actual)?), None)),
        Op::NameDownload => Some(download::compare(input.as_str()?, bytes(actual)?)),
        Op::BuildUrl | Op::Request | Op::Client | Op::Send => None,
    }
}

fn parts(value: &Value) -> Option<&crate::model::Parts> {
    if let Value::Parts(parts) = value { Some(parts) } else { None }
}

fn bytes(value: &Value) -> Option<&[u8]> {
    if let Value::Text(text) = value { Some(text.bytes()) } else { None }
}

fn items(value: &Value) -> Option<&[crate::model::Text]> {
    if let Value::List(items) = value { Some(items) } else { None }
}

fn pairs(value: &Value) -> Option<&[crate::model::Pair]> {
    if let Value::Pairs(pairs) = value { Some(pairs) } else { None }
}

fn is_same(policy: &Policy, op: Op, expected: &Value, actual: &Value) -> bool {
    if expected == actual || (expected.is_error() && actual.is_error()) {
        return true;
    }
    // Decoders disagree on how many U+FFFD a run of bad bytes is worth.
    let collapsed = |value: &Value| -> Option<Vec<Vec<char>>> {
        let collapse = |text: &str| {
            let mut characters: Vec<char> = text.chars().collect();
            characters.dedup_by(|a, b| a == b && *a == char::REPLACEMENT_CHARACTER);
            characters
        };
        value.texts().map(|text| text.as_str().map(collapse)).collect()
    };
    policy.malformed == Tolerance::Keep
        && op.decodes()
        && !actual.is_error()
        && expected.texts().any(|text| text.lossy().contains(char::REPLACEMENT_CHARACTER))
        && collapsed(expected) == collapsed(actual)
}
