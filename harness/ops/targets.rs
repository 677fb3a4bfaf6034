//! Code that is given a finished URL, and must pass its path and query on as they are.

use super::definition::{Answer, Definition, Facts, Measuring, Side, Surroundings, Topic, Yield};
use crate::judge::{Judgement, additions, target};
use crate::model::{Case, Cause, InputKind, Policy, Value};
use crate::reference::components::Components;

const fn facts(topic: Topic, surroundings: Surroundings) -> Facts {
    Facts { uses_charset: false, surroundings, ..Facts::of(InputKind::Url, Side::Hop, topic) }
}

fn compare(policy: &Policy, expected: &Value, actual: &Value) -> Option<Judgement> {
    Some(target::judge(policy, expected.as_bytes()?, Some(actual.as_bytes()?), None))
}

fn why_refused(case: &Case) -> Cause {
    target::why_refused(case.expected.as_ref().and_then(Value::as_bytes).unwrap_or_default(), None)
}

/// Returns the URL, and may add parameters to it.
pub struct Keep;

impl Definition for Keep {
    fn facts(&self) -> Facts {
        Facts { yields: Yield::Url, ..facts(Topic::FinishedUrls, Surroundings::Removed) }
    }

    fn answer(&self, _: &Policy, input: &Value) -> Answer {
        Some(Ok(Value::text(Components::of(input.as_str()?).web_target()?)))
    }

    fn compare(&self, policy: &Policy, _: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        compare(policy, expected, actual)
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text("https://files.example/a")]
    }

    fn why_refused(&self, _: &Policy, case: &Case) -> Cause {
        why_refused(case)
    }

    fn is_excused(&self, policy: &Policy, _: &Value, expected: &Value, actual: &Value) -> bool {
        expected.as_bytes().is_some_and(|given| target::is_excused(policy, given, actual.as_bytes()))
    }

    fn judged_part(&self, input: &Value, output: Value) -> Value {
        additions::remove_from(&output, input)
    }
}

/// Requests the URL. Its input is a request target, and its output is the one that arrived.
pub struct Send;

impl Definition for Send {
    fn facts(&self) -> Facts {
        Facts {
            input: None,
            yields: Yield::Nothing,
            measuring: Measuring::Send,
            ..facts(Topic::Requests, Surroundings::Kept)
        }
    }

    fn answer(&self, _: &Policy, input: &Value) -> Answer {
        Some(Ok(input.clone()))
    }

    fn compare(&self, policy: &Policy, _: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        compare(policy, expected, actual)
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        Vec::new()
    }

    fn why_refused(&self, _: &Policy, case: &Case) -> Cause {
        why_refused(case)
    }
}
