//! An app, ready to start.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use indexmap::IndexMap;

use super::example::Example;
use super::request::Request;
use crate::model::Framework;

pub const PORT: &str = "{port}";
pub const UPSTREAM: &str = "{upstream}";

#[derive(Clone, Debug, PartialEq)]
pub struct AppSpec {
    /// The program and its arguments. Empty for an app that is running already.
    pub start: Vec<String>,
    /// May hold [`PORT`].
    pub url: String,
    pub headers: IndexMap<String, String>,
    pub framework: Option<Framework>,
    pub wait: Duration,
    pub pause: Duration,
    pub cacert: Option<PathBuf>,
    /// By the index of the adapter's call.
    pub requests: BTreeMap<usize, Request>,
    /// The same for each list of `endpoints`.
    pub examples: BTreeMap<usize, Vec<Example>>,
}
