//! One value, to and from its place in a URL.

use super::definition::{Answer, Definition, Facts, Side, Topic};
use crate::judge::{Judgement, decoded, encoded, refusal};
use crate::messages::Message;
use crate::model::{Case, Cause, InputKind, Policy, Value, Verdict};
use crate::reference::layout::{self, Part};
use crate::reference::percent::{self, Place};

const TRIVIAL: &str = "a";

fn unless_trivial(texts: &[String]) -> Option<Message> {
    (texts != [TRIVIAL]).then(|| Message::verbatim(TRIVIAL))
}

pub struct Encode(pub Place);

impl Definition for Encode {
    fn facts(&self) -> Facts {
        Facts::of(InputKind::Text, Side::Writer, Topic::Values)
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(percent::encode(policy, self.0, input.as_str()?).map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        Some(encoded::compare(policy, self.0, input.as_str()?, expected.as_bytes()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text(TRIVIAL)]
    }

    fn instead_of(&self, texts: &[String]) -> Option<Message> {
        unless_trivial(texts)
    }

    fn loss(&self, lenient: &Policy, input: &Value, kept: &Value, actual: &Value) -> Option<Judgement> {
        match self.0 {
            Place::Path if input.as_str()?.contains('/') && layout::climbs(actual.as_bytes()?) => {
                Some((Verdict::Corrupt, Cause::PathTraversal.into()))
            }
            Place::Path | Place::Segment if kept != actual => self.compare(lenient, input, kept, actual),
            _ => None,
        }
    }
}

pub struct Decode(pub Place);

impl Definition for Decode {
    fn facts(&self) -> Facts {
        Facts::of(InputKind::Wire, Side::Reader, Topic::Values)
    }

    fn answer(&self, policy: &Policy, input: &Value) -> Answer {
        Some(percent::decode(policy, self.0, percent::wire_of(policy, input)?).map(Value::text))
    }

    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement> {
        let causes = decoded::causes(policy, self.0, input.as_str()?, expected.as_str()?, actual.as_bytes()?);
        Some((Verdict::Corrupt, causes))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text(TRIVIAL)]
    }

    fn instead_of(&self, texts: &[String]) -> Option<Message> {
        unless_trivial(texts)
    }

    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        refusal::by_decoder(policy, case, Part::from(self.0), |strict| self.answer(strict, &case.input))
    }
}
