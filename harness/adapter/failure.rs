//! An adapter's failures, with its place in the config.

use super::spec::Adapter;
use crate::messages::{Message, ToMessage, msg};
use crate::model::{Health, Line, Quote, Value};

pub use crate::model::Failure;

/// Stands in a summary where its quote belongs.
pub const QUOTE: &str = "⟨quote⟩";

impl Failure {
    pub(super) fn missing(adapter: &Adapter, cure: Message) -> Self {
        Self { health: Health::Missing, ..Self::broken(adapter, None, cure, "") }
    }

    pub fn broken(adapter: &Adapter, place: Option<Line>, what: Message, output: impl ToMessage) -> Self {
        let place = place.or(adapter.place.clone());
        let summary = place.map_or(what.clone(), |place| msg!(at, place, what));
        Self {
            health: Health::Broken,
            summary,
            quote: None,
            output: output.to_message().map_texts(|text| anstream::adapter::strip_str(text).to_string()),
        }
    }

    /// Gives it the error that its summary has [`QUOTE`] for.
    pub fn quoting(self, error: impl ToMessage) -> Self {
        Self { quote: Some(Quote { said: Value::refusal(error.to_message()), input: None }.into()), ..self }
    }
}
