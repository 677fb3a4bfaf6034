//! An adapter's failures, with its place in the config.

use super::spec::Adapter;
use crate::model::{Health, Line, Quote, Value};

pub use crate::model::Failure;

/// Stands in a summary where its quote belongs.
pub const QUOTE: &str = "⟨quote⟩";

impl Failure {
    pub(super) fn missing(adapter: &Adapter, cure: String) -> Self {
        Self { health: Health::Missing, ..Self::broken(adapter, None, &cure, "") }
    }

    pub fn broken(adapter: &Adapter, place: Option<Line>, what: &str, output: &str) -> Self {
        let place = place.or(adapter.place.clone());
        let summary = place.map_or(what.into(), |place| format!("{place}: {what}"));
        Self {
            health: Health::Broken,
            summary,
            quote: None,
            output: anstream::adapter::strip_str(output).to_string(),
        }
    }

    /// Gives it the error that its summary has [`QUOTE`] for.
    pub fn quoting(self, error: &str) -> Self {
        Self { quote: Some(Quote { said: Value::error(error), input: None }.into()), ..self }
    }
}
