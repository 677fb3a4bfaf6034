//! An adapter as it is written, in a team's config and in the built-in catalogues alike.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::app::{DecoderEntry, EndpointEntry, HttpEntry, RequestEntry};
use super::policy::PolicyEntry;
use super::shapes::{List, Located, ShortOr};
use crate::messages::msg;
use crate::model::{Acceptable, Language, Limitation, Op, suggest};
use crate::ops;
use crate::ops::Measuring;

/// A process in one runtime, and the calls that it runs.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(rename = "Adapter", !default)]
pub struct AdapterEntry {
    pub language: Option<Language>,
    /// In place of `language`: a program that speaks the adapter protocol, and its arguments.
    pub command: Option<List<String>>,
    /// In place of `language`: a running app, whose implementations are requests.
    pub http: Option<HttpEntry>,
    /// The working directory; imports resolve from here. Default: the config's folder.
    pub dir: Option<Located<String>>,
    /// The runtime's program, or a folder with it under bin/, such as a JDK or a virtualenv.
    pub runtime: Option<String>,
    /// For Java: folders and jars, from `dir`. Globs work.
    pub classpath: Option<List<String>>,
    /// Environment variables; ${NAME} in a value is taken from the environment. No report shows them.
    pub env: Option<BTreeMap<String, String>>,
    /// Folders, from `dir`, that its `client` and `request` calls may change. All that is in them may be lost.
    pub writable: Option<List<String>>,
    /// Top-level source that the calls need, such as imports.
    pub prelude: Option<Located<String>>,
    /// How long one case may take, such as 10s or 500ms.
    pub timeout: Option<Located<String>>,
    /// Report the adapter without gating on it.
    pub survey: Option<bool>,
    /// Verdicts and causes that pass for this adapter, besides those of the config.
    pub accept: Option<List<Acceptable>>,
    /// Overrides the config's policy keys for this adapter.
    pub policy: Option<Located<ShortOr<PolicyEntry>>>,
    /// In place of `implementations`: run the language's built-in catalogue on this runtime.
    pub builtin: Option<bool>,
    /// Named sets of calls, each known as adapter/name.
    pub implementations: Option<IndexMap<String, Located<ImplementationEntry>>>,
}

#[derive(Clone, Debug, Default)]
pub struct ImplementationEntry {
    pub calls: BTreeMap<Op, Located<String>>,
    /// What an app has in place of calls.
    pub requests: BTreeMap<Op, Located<RequestEntry>>,
    pub endpoints: Option<Located<List<ShortOr<EndpointEntry>>>>,
    pub unsupported: Vec<Limitation>,
    pub methods: Vec<Located<String>>,
    pub plain: Vec<Located<String>>,
    pub paths: Vec<Located<String>>,
    pub given: IndexMap<String, Located<String>>,
    pub reply: Option<Located<String>>,
}

impl<'de> Deserialize<'de> for ImplementationEntry {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self::default())
    }
}

#[derive(Clone, Copy)]
enum Key {
    Op(Op),
    Unsupported,
    Methods,
    Plain,
    Paths,
    Given,
    Reply,
}

const OTHER_KEYS: [(&str, Key); 6] = [
    ("unsupported", Key::Unsupported),
    ("methods", Key::Methods),
    ("plain", Key::Plain),
    ("paths", Key::Paths),
    ("given", Key::Given),
    ("reply", Key::Reply),
];

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let word = String::deserialize(source)?;
        let other = || OTHER_KEYS.iter().find(|(name, _)| *name == word).map(|(_, key)| *key);
        word.parse().ok().map(Self::Op).or_else(other).ok_or_else(|| {
            let known =
                Vec::from_iter(Op::ALL.iter().map(|op| op.name()).chain(OTHER_KEYS.map(|(name, _)| name)));
            msg!(not_an_op, word, cure = suggest(&word, &known)).raise()
        })
    }
}

impl<'de> Visitor<'de> for ImplementationEntry {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an expression for each op, such as `encode-param: encode(s)`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(key) = entries.next_key()? {
            match key {
                Key::Methods => self.methods = entries.next_value::<List<String>>()?.0,
                Key::Plain => self.plain = entries.next_value::<List<String>>()?.0,
                Key::Paths => self.paths = entries.next_value::<List<String>>()?.0,
                Key::Given => self.given = entries.next_value()?,
                Key::Reply => self.reply = Some(entries.next_value()?),
                Key::Unsupported => {
                    self.unsupported = entries.next_value::<List<Limitation>>()?.values().copied().collect()
                }
                Key::Op(Op::Endpoints) => self.endpoints = Some(entries.next_value()?),
                Key::Op(op) if self.calls.contains_key(&op) || self.requests.contains_key(&op) => {
                    return Err(msg!(op_is_repeated, op).raise());
                }
                Key::Op(op) if !ops::facts(op).decodes() => _ = self.calls.insert(op, entries.next_value()?),
                Key::Op(op) => {
                    let Located { value, line, .. } = entries.next_value()?;
                    match value {
                        DecoderEntry::Expression(code) => _ = self.calls.insert(op, Located::new(code, line)),
                        DecoderEntry::Request(request) => {
                            _ = self.requests.insert(op, Located::new(request, line))
                        }
                    }
                }
            }
        }
        Ok(self)
    }
}

impl JsonSchema for ImplementationEntry {
    fn schema_name() -> Cow<'static, str> {
        "Implementation".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let request = generator.subschema_for::<RequestEntry>();
        let call = |op: &Op| {
            let facts = ops::facts(*op);
            let seen = if facts.measuring == Measuring::Sweep {
                "base".into()
            } else {
                facts.arguments.names().join(", ")
            };
            let description = format!("An expression that sees {seen} and charset.");
            let expression = json_schema!({ "type": "string", "description": description });
            (
                op.name(),
                if facts.decodes() { json_schema!({ "anyOf": [expression, request] }) } else { expression },
            )
        };
        let mut properties: IndexMap<_, _> = Op::ALL.iter().map(call).collect();
        properties.insert(Op::Endpoints.name(), generator.subschema_for::<List<ShortOr<EndpointEntry>>>());
        let globs = generator.subschema_for::<List<String>>();
        let reply = json_schema!({ "type": "string", "description": "The body of the recorder's answers. `{base}` in it stands for `base`." });
        let given = json_schema!({
            "type": "object",
            "additionalProperties": { "type": ["string", "number", "boolean"] },
            "description": "Globs over arguments or sites, each with an expression. One that has `s` is a site.",
        });
        let schemas = [
            generator.subschema_for::<List<Limitation>>(),
            globs.clone(),
            globs.clone(),
            globs,
            given,
            reply,
        ];
        properties.extend(OTHER_KEYS.map(|(name, _)| name).into_iter().zip(schemas));
        json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
    }
}
