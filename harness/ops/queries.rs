//! A whole query, to and from its names and values.

use super::definition::{Answer, Arguments, Definition, Facts, Side, Topic, Yield};
use crate::judge::{Judgement, pairs, refusal};
use crate::messages::{Message, msg};
use crate::model::{Case, Cause, InputKind, Policy, Value};
use crate::reference::layout::Part;
use crate::reference::{percent, query};

/// Code that takes every name for a list may put brackets after it.
fn is_the_trivial_pair(name: &str, value: &str) -> bool {
    (name == "a" || name.starts_with("a[")) && value == "b"
}

pub struct Build;

impl Definition for Build {
    fn facts(&self) -> Facts {
        Facts { arguments: Arguments::Pairs, ..Facts::of(InputKind::Pairs, Side::Writer, Topic::Values) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(query::build(policy, &input.as_str_pairs()?).map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(pairs::compare_built(policy, input.as_pairs()?, expected.as_str()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::pairs([("a", "b")])]
    }

    fn instead_of(&self, texts: &[String]) -> Option<Message> {
        let mut pairs =
            texts.iter().flat_map(|query| query.split(['&', ';'])).filter_map(|it| it.split_once('='));
        (!pairs.any(|(name, value)| is_the_trivial_pair(name, value))).then(|| Message::verbatim("a=b"))
    }
}

pub struct Parse;

impl Definition for Parse {
    fn facts(&self) -> Facts {
        Facts { yields: Yield::Pairs, ..Facts::of(InputKind::Query, Side::Reader, Topic::Values) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(query::parse(policy, percent::wire_of(policy, input)?).map(Value::pairs))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(pairs::compare_parsed(policy, input.as_str()?, expected.as_pairs()?, actual.as_pairs()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text("a=b")]
    }

    fn instead_of(&self, texts: &[String]) -> Option<Message> {
        let has_it = texts.chunks_exact(2).any(|pair| is_the_trivial_pair(&pair[0], &pair[1]));
        (!has_it).then(|| msg!(the_trivial_pair))
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        let cause = refusal::by_decoder(policy, case, Part::Query, |strict| self.answer(strict, &case.input));
        let has_a_semicolon = case.input.as_str().is_some_and(|query| query.contains(';'));
        if has_a_semicolon && cause != Cause::MalformedRefused { Cause::Semicolon } else { cause }
    }
}
