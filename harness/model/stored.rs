//! How values are written in `results.json`, baselines and `expect`.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Absence, Pair, Parts, Text, Value};
use crate::messages::{Message, msg};

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        match self.as_str() {
            Some(text) => sink.serialize_str(text),
            None => sink.collect_map([("hex", self.hex())]),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(sink),
            Self::Pairs(pairs) => pairs.serialize(sink),
            // A bare empty list already stands for no pairs.
            Self::List(items) => sink.collect_map([("list", items)]),
            Self::Parts(parts) => parts.serialize(sink),
            Self::Absent(Absence::Withheld(_)) => Absence::WITHHELD.serialize(sink),
            Self::Absent(absence) => sink.collect_map([("error", absence.words())]),
            Self::Relative(pair) => {
                let mut map = sink.serialize_map(Some(2))?;
                map.serialize_entry("base", &pair.0)?;
                map.serialize_entry("reference", &pair.1)?;
                map.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(ValueVisitor)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match Value::deserialize(source)? {
            Value::Text(text) => Ok(text),
            _ => Err(msg!(expected_quoted_string).raise()),
        }
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a quoted string, a list of pairs, the parts of a URL, {list: …}, {hex: …} or {error: …}")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Value::Pairs)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(name) = entries.next_key::<String>()? {
            if name == "list" && fields.is_empty() {
                let items = entries.next_value()?;
                return match entries.next_key::<String>()? {
                    Some(other) => Err(de::Error::unknown_field(&other, &["list"])),
                    None => Ok(Value::List(items)),
                };
            }
            fields.push((name, entries.next_value::<Option<Text>>()?));
        }
        fields.sort();
        let names: Vec<&str> = fields.iter().map(|(name, _)| name.as_str()).collect();
        match (&names[..], &fields[..]) {
            (["error"], [(_, Some(message))]) => Ok(Value::refusal(Message::verbatim(message.lossy()))),
            (["hex"], [(_, Some(digits))]) => {
                hex::decode(digits.bytes()).map(Value::text).map_err(de::Error::custom)
            }
            (["base", "reference"], [(_, Some(base)), (_, Some(reference))]) => {
                Ok(Value::relative(base.clone(), reference.clone()))
            }
            _ => {
                let mut parts = Parts::default();
                for (name, text) in &fields {
                    let unknown = || de::Error::unknown_field(name, &Parts::NAMES);
                    parts.slot(name).ok_or_else(unknown)?.clone_from(text);
                }
                Ok(Value::Parts(Arc::new(parts)))
            }
        }
    }
}

fn object_of_strings(keys: &[&str]) -> Schema {
    let string = |key: &&str| (key.to_string(), serde_json::json!({ "type": "string" }));
    let properties: serde_json::Map<_, _> = keys.iter().map(string).collect();
    json_schema!({ "type": "object", "properties": properties, "required": keys, "additionalProperties": false })
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, object_of_strings(&["hex"])] })
    }
}

impl JsonSchema for Value {
    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [
            generator.subschema_for::<Text>(),
            generator.subschema_for::<Vec<Pair>>(),
            {
                "type": "object",
                "properties": { "list": generator.subschema_for::<Vec<Text>>() },
                "required": ["list"],
                "additionalProperties": false,
            },
            object_of_strings(&["error"]),
            object_of_strings(&["base", "reference"]),
            generator.subschema_for::<Parts>(),
        ] })
    }
}
