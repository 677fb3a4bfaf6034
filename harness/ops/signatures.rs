//! The strings that a signing scheme makes of parameters and of a URL. Any other spelling is a wrong signature.

use super::definition::{Answer, Arguments, Definition, Facts, Side, Topic};
use crate::judge::Judgement;
use crate::judge::signature::{query_causes, url_causes};
use crate::model::{InputKind, Policy, Value, Verdict};
use crate::reference::signature;

pub struct Query;

impl Definition for Query {
    fn facts(&self) -> Facts {
        Facts { arguments: Arguments::Pairs, ..Facts::of(InputKind::Pairs, Side::Signer, Topic::Signatures) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(signature::query(policy, &input.as_str_pairs()?).map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some((
            Verdict::Corrupt,
            query_causes(policy, input.as_pairs()?, expected.as_str()?, actual.as_bytes()?),
        ))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::pairs([("a", "b")])]
    }
}

pub struct Url;

impl Definition for Url {
    fn facts(&self) -> Facts {
        Facts { uses_charset: false, ..Facts::of(InputKind::Url, Side::Signer, Topic::Signatures) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(Ok(Value::text(signature::url(policy.signature.path, input.as_str()?)?)))
    }

    fn compare(&self, policy: &Policy, _: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some((Verdict::Corrupt, url_causes(policy.signature.path, expected.as_str()?, actual.as_bytes()?)))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text("http://example.com/a")]
    }
}
