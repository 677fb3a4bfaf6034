//! Whole URLs and hosts, by the policy's `syntax`.

use super::definition::{Answer, Arguments, Definition, Facts, Side, Topic, Yield};
use crate::judge::{Judgement, url};
use crate::model::{Case, Cause, InputKind, Policy, Syntax, Value};
use crate::reference::components::Components;
use crate::reference::{host, rfc3986, whatwg};

const TRIVIAL: &str = "http://example.com/a";

const fn facts(input: InputKind) -> Facts {
    Facts { uses_charset: false, ..Facts::of(input, Side::Url, Topic::Urls) }
}

/// Browsers repair much that RFC 3986 refuses, so a library may well refuse that too.
fn why_refused(op: &dyn Definition, policy: &Policy, input: &Value) -> Cause {
    match op.answer(&Policy { syntax: Syntax::Rfc3986, ..policy.clone() }, input) {
        Some(Err(_)) => Cause::RepairRefused,
        _ => url::why_refused(input, op.facts().input == Some(InputKind::Host)),
    }
}

pub struct Split;

impl Definition for Split {
    fn facts(&self) -> Facts {
        Facts { yields: Yield::Parts, ..facts(InputKind::Url) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        let parts = match policy.syntax {
            Syntax::Rfc3986 => rfc3986::split(input.as_str()?).map(Components::to_parts),
            Syntax::Whatwg => whatwg::parse(input.as_str()?, None).ok()?.map(|url| whatwg::parts(&url)),
        };
        Some(parts.map(|parts| Value::Parts(parts.into())))
    }

    fn compare(&self, policy: &Policy, _: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        let (Value::Parts(expected), Value::Parts(actual)) = (expected, actual) else { return None };
        Some(url::compare_parts(policy.syntax, expected, actual))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text(TRIVIAL)]
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        why_refused(self, policy, &case.input)
    }
}

pub struct Resolve;

impl Definition for Resolve {
    fn facts(&self) -> Facts {
        Facts { arguments: Arguments::BaseAndReference, ..facts(InputKind::Reference) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        let Value::Relative(pair) = input else { return None };
        let (base, reference) = (pair.0.as_str()?, pair.1.as_str()?);
        let resolved = match policy.syntax {
            Syntax::Rfc3986 => rfc3986::resolve(base, reference),
            Syntax::Whatwg => whatwg::parse(reference, Some(base)).ok()?.map(String::from),
        };
        Some(resolved.map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(url::compare(policy.syntax, input, expected.as_str()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::relative(TRIVIAL, "b")]
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        why_refused(self, policy, &case.input)
    }
}

pub struct Normalize;

impl Definition for Normalize {
    fn facts(&self) -> Facts {
        facts(InputKind::Url)
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        let normal = match policy.syntax {
            Syntax::Rfc3986 => rfc3986::normalize(input.as_str()?)?,
            Syntax::Whatwg => whatwg::parse(input.as_str()?, None).ok()?.map(String::from),
        };
        Some(normal.map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(url::compare(policy.syntax, input, expected.as_str()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text(TRIVIAL)]
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        why_refused(self, policy, &case.input)
    }
}

pub struct ToAscii;

impl Definition for ToAscii {
    fn facts(&self) -> Facts {
        facts(InputKind::Host)
    }

    fn answer(&self, _: &Policy, input: &Value) -> Answer {
        Some(host::to_ascii(input.as_str()?)?.map(Value::text))
    }

    fn compare(&self, _: &Policy, _: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(url::compare_hosts(expected.as_str()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text("example.com")]
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        why_refused(self, policy, &case.input)
    }
}
