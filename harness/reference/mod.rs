//! The right answer: a pure function of policy, op and input.

pub mod components;
pub mod download;
pub mod host;
pub mod layout;
pub mod list;
pub mod percent;
pub mod query;
mod refusal;
pub mod rfc3986;
pub mod signature;
pub mod whatwg;

use crate::model::{Op, Policy, Syntax, Text, Value};
use components::Components;
use percent::Place;

pub use refusal::Refusal;

/// What the policy gives for this input, or `None` where the reference has no answer.
pub fn expected(policy: &Policy, op: Op, input: &Value) -> Option<Value> {
    Some(answer(policy, op, input)?.unwrap_or_else(|refusal| Value::error(refusal.to_string())))
}

/// Like [`expected`], with a refusal as its type.
pub fn answer(policy: &Policy, op: Op, input: &Value) -> Option<Result<Value, Refusal>> {
    let text = || input.as_str();
    // No standard says which bytes raw text stood for on a wire in a legacy charset.
    let wire = || text().filter(|wire| policy.charset.is_utf8() || wire.is_ascii());
    Some(match op {
        Op::EncodeParam => percent::encode(policy, Place::Param, text()?).map(Value::text),
        Op::EncodeSegment => percent::encode(policy, Place::Segment, text()?).map(Value::text),
        Op::EncodePath => percent::encode(policy, Place::Path, text()?).map(Value::text),
        Op::DecodeParam => percent::decode(policy, Place::Param, wire()?).map(Value::text),
        Op::DecodeSegment => percent::decode(policy, Place::Segment, wire()?).map(Value::text),
        Op::BuildQuery => query::build(policy, &string_pairs(input)?).map(Value::text),
        Op::ParseQuery => query::parse(policy, wire()?).map(Value::pairs),
        Op::EncodeList => list::encode(policy, policy.lists, &strings(input)?).map(Value::text),
        Op::DecodeList => list::decode(policy, policy.lists, wire()?)?.map(Value::list),
        Op::Split => match policy.syntax {
            Syntax::Rfc3986 => rfc3986::split(text()?).map(Components::to_parts),
            Syntax::Whatwg => whatwg::parse(text()?, None).ok()?.map(|url| whatwg::parts(&url)),
        }
        .map(|parts| Value::Parts(parts.into())),
        Op::Normalize => match policy.syntax {
            Syntax::Rfc3986 => rfc3986::normalize(text()?)?,
            Syntax::Whatwg => whatwg::parse(text()?, None).ok()?.map(String::from),
        }
        .map(Value::text),
        Op::Resolve => {
            let Value::Relative(pair) = input else { return None };
            let (base, reference) = (pair.0.as_str()?, pair.1.as_str()?);
            match policy.syntax {
                Syntax::Rfc3986 => rfc3986::resolve(base, reference),
                Syntax::Whatwg => whatwg::parse(reference, Some(base)).ok()?.map(String::from),
            }
            .map(Value::text)
        }
        Op::ToAscii => host::to_ascii(text()?)?.map(Value::text),
        Op::SignQuery => signature::query(policy, &string_pairs(input)?).map(Value::text),
        Op::SignUrl => Ok(Value::text(signature::url(policy.signature.path, text()?)?)),
        Op::KeepUrl => Ok(Value::text(Components::of(text()?).web_target()?)),
        Op::NameDownload => Ok(Value::text(download::header(text()?)?)),
        // The answer depends on the place that the code gives the value.
        Op::BuildUrl | Op::Request | Op::Client => return None,
        Op::Send => return None,
    })
}

fn strings(input: &Value) -> Option<Vec<&str>> {
    let Value::List(items) = input else { return None };
    items.iter().map(Text::as_str).collect()
}

fn string_pairs(input: &Value) -> Option<Vec<(&str, &str)>> {
    let Value::Pairs(pairs) = input else { return None };
    pairs.iter().map(|(name, value)| name.as_str().zip(value.as_str())).collect()
}
