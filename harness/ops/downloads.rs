//! The `Content-Disposition` value for a file's name.

use super::definition::{Answer, Definition, Facts, Side, Surroundings, Topic};
use crate::judge::{Judgement, download};
use crate::messages::Message;
use crate::model::{InputKind, Policy, Value};
use crate::reference::download::header;

pub struct Name;

impl Definition for Name {
    fn facts(&self) -> Facts {
        Facts {
            uses_charset: false,
            surroundings: Surroundings::Kept,
            ..Facts::of(InputKind::Filename, Side::Writer, Topic::Downloads)
        }
    }

    fn answer(&self, _: &Policy, input: &Value) -> Answer {
        Some(Ok(Value::text(header(input.as_str()?)?)))
    }

    fn compare(&self, _: &Policy, input: &Value, _: &Value, actual: &Value) -> Option<Judgement> {
        Some(download::compare(input.as_str()?, actual.as_bytes()?))
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        vec![Value::text("a.txt")]
    }

    fn instead_of(&self, texts: &[String]) -> Option<Message> {
        let names_a_file = texts.iter().any(|text| text.to_lowercase().contains("filename"));
        (!names_a_file).then(|| Message::verbatim("attachment; filename=a.txt"))
    }

    fn is_excused(&self, _: &Policy, input: &Value, _: &Value, actual: &Value) -> bool {
        actual.is_absent() && input.as_str().is_some_and(download::may_refuse)
    }
}
