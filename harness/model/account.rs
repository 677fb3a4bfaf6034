//! What became of each method and argument of an API client.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Line, UntestedKind};
use crate::messages::Message;

words! {
    /// A method has the first of these that any of its arguments has.
    pub enum Coverage {
        /// It reached a URL, and got the hard values.
        Tested = "tested",
        /// It reached a URL, and every hard value was refused before a request.
        Validated = "validated",
        /// Nothing is known of it. This fails the gate.
        NotReached = "not-reached",
        /// By `methods`, `plain` or `given`, or as a local file or a whole URL.
        LeftOut = "left-out",
        /// The method sent its request, or returned without one, and the value was in no URL.
        NotInUrl = "not-in-url",
        /// It is a number, a flag, a closed choice or another thing that holds no text.
        NotText = "not-text",
    }
}

impl Coverage {
    pub fn title(self) -> Message {
        Message::find(format!("coverage-{self}")).expect("every state has a title")
    }
}

/// A public method of an API client.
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

/// An argument, or a field of one.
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

/// How many there are in each state that has any.
pub fn tally(states: impl Iterator<Item = Coverage>) -> Vec<(Coverage, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    states.for_each(|state| *counts.entry(state).or_default() += 1);
    counts.into_iter().collect()
}
