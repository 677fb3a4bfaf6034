//! An adapter's failures, with its place in the config and without its secrets.

use super::redact::Secrets;
use super::spec::Adapter;
use crate::model::visible::visible_lines;
use crate::model::{Health, Line};

pub use crate::model::Failure;

impl Failure {
    pub(super) fn missing(adapter: &Adapter, cure: String) -> Self {
        Self { health: Health::Missing, ..Self::broken(adapter, None, &cure, "") }
    }

    pub fn broken(adapter: &Adapter, place: Option<Line>, what: &str, output: &str) -> Self {
        let without_colours = anstream::adapter::strip_str(output).to_string();
        let place = place.or(adapter.place.clone());
        let summary = place.map_or(what.into(), |place| format!("{place}: {what}"));
        Self {
            health: Health::Broken,
            summary,
            output: visible_lines(&Secrets::env_of(adapter).hide_in_output(&without_colours)),
        }
    }
}
