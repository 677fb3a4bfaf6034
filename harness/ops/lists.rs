//! A list in a query, in the policy's style.

use super::definition::{Answer, Arguments, Definition, Facts, Side, Topic, Yield};
use crate::judge::list::{compare_encoded, decoded_causes};
use crate::judge::{Judgement, refusal};
use crate::model::{Case, Cause, InputKind, Policy, Text, Value, Verdict};
use crate::reference::layout::Part;
use crate::reference::{list, percent};

pub struct Encode;

impl Definition for Encode {
    fn facts(&self) -> Facts {
        Facts { arguments: Arguments::NameAndItems, ..Facts::of(InputKind::List, Side::Writer, Topic::Lists) }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        let items: Vec<&str> = input.as_list()?.iter().map(Text::as_str).collect::<Option<_>>()?;
        Some(list::encode(policy, policy.lists, &items).map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, _: &Value, actual: &Value) -> Option<Judgement> {
        compare_encoded(policy, input.as_list()?, actual.as_bytes()?)
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::list(["a", "b"])]
    }
}

pub struct Decode;

impl Definition for Decode {
    fn facts(&self) -> Facts {
        Facts {
            arguments: Arguments::SAndName,
            yields: Yield::List,
            ..Facts::of(InputKind::ListQuery, Side::Reader, Topic::Lists)
        }
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(list::decode(policy, policy.lists, percent::wire_of(policy, input)?)?.map(Value::list))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some((Verdict::Corrupt, decoded_causes(policy, input.as_str()?, expected.as_list()?, actual)))
    }

    /// A decoder may refuse every style but its own.
    fn trivial_inputs(&self) -> Vec<Value> {
        ["id=1", "id%5B%5D=1", "id%5B0%5D=1"].map(Value::text).into()
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        refusal::by_decoder(policy, case, Part::Query, |strict| self.answer(strict, &case.input))
    }
}
