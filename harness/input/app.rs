//! A running app as it is written in the config: how to reach it, and which requests take a value.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::shapes::{List, Located};
use crate::model::Framework;

/// An app that answers HTTP requests.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(rename = "Http", !default)]
pub struct HttpEntry {
    /// The program that serves the app, and its arguments. {port} here or in `env` is a free port,
    /// and {upstream} is the URL of a recorder that stands in for the next service.
    pub start: Option<List<String>>,
    /// Where the app answers; ${NAME} comes from the environment. Default, with `start`: http://127.0.0.1:{port}.
    pub url: Option<String>,
    /// Sent with every request. ${NAME} comes from the environment. No output shows their values.
    pub headers: Option<IndexMap<String, String>>,
    /// The app's framework, so that a fix can name its setting.
    pub framework: Option<Framework>,
    /// How long the app may take to start. Default: 2m.
    pub wait: Option<Located<String>>,
    /// How long to wait before each request, for an app that limits their rate.
    pub pause: Option<Located<String>>,
    /// A PEM file of authorities to trust in place of the system's.
    pub cacert: Option<String>,
}

/// A request to which an app answers with the value that its handler got.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Request")]
pub struct RequestEntry {
    /// The request target, with {s} in the place of the encoded value.
    pub get: String,
    /// A JSON Pointer to the value in the answer. Default: the whole body is the value.
    pub read: Option<String>,
    /// For decode-list: the name of the app's parameter. Default: id.
    pub name: Option<String>,
}

/// An example of a request to an app, whose value may come out in the URLs that the app writes.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Endpoint")]
pub struct EndpointEntry {
    /// The request target, with {s} in the place of the value.
    pub get: String,
    /// First stores a record under the value. Only for an app that `start` starts.
    pub create: Option<CreateEntry>,
}

/// A request that stores a record. {s} stands for the value, in its target and in its body.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Create")]
pub struct CreateEntry {
    /// The target of a POST.
    pub post: Option<String>,
    /// In place of `post`: the target of a PUT.
    pub put: Option<String>,
    /// The body, sent as JSON.
    pub json: Option<serde_json::Value>,
    /// In place of `json`: the fields of a form.
    pub form: Option<IndexMap<String, serde_json::Value>>,
}

/// What stands after a decoding op.
pub enum DecoderEntry {
    Expression(String),
    Request(RequestEntry),
}

impl<'de> Deserialize<'de> for DecoderEntry {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Forms)
    }
}

struct Forms;

impl<'de> Visitor<'de> for Forms {
    type Value = DecoderEntry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, expression: &str) -> Result<DecoderEntry, E> {
        Ok(DecoderEntry::Expression(expression.into()))
    }

    fn visit_unit<E>(self) -> Result<DecoderEntry, E> {
        Ok(DecoderEntry::Expression(String::new()))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<DecoderEntry, A::Error> {
        RequestEntry::deserialize(MapAccessDeserializer::new(entries)).map(DecoderEntry::Request)
    }
}
