//! What became of each method and argument of an API client.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Coverage, Line, UntestedKind};

/// A public method of an API client, or an endpoint of an app.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Method")]
pub struct MethodAccount {
    /// Such as `Tags.getTag`.
    pub name: Arc<str>,
    /// The start of the name that leads to the method, such as `Tags`. Empty for the client's own.
    pub service: String,
    pub state: Coverage,
    /// Why it was not tested. An entry of `untested` with this name may have its error.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<UntestedKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Line>,
    /// An object whose fields were all in no URL stands for them.
    pub arguments: Vec<ArgumentAccount>,
}

/// An argument or a field of one, or a kind of URL that an endpoint gives out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Argument")]
pub struct ArgumentAccount {
    /// Such as `options.name`.
    pub name: String,
    /// Its name in the rows and in `untested`, where it has an entry there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Arc<str>>,
    pub state: Coverage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<UntestedKind>,
}
