//! Each sender's output in each receiver.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Causes, Channel, Value};

/// What each sender's real output becomes in each real receiver, for one channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Matrix {
    pub channel: Channel,
    /// Groups of implementations that wrote the same bytes for every value.
    pub senders: Vec<Vec<Arc<str>>>,
    /// Groups of implementations that read every string alike.
    pub receivers: Vec<Vec<Arc<str>>>,
    /// One row for each group of senders, with one cell for each group of receivers.
    pub cells: Vec<Vec<Cell>>,
}

/// How many values arrived, were refused, and were changed in silence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    pub arrived: usize,
    pub refused: usize,
    pub changed: usize,
    /// The smallest value that was changed, else the smallest that was refused, else one that arrived.
    pub example: Option<Journey>,
    /// The smallest value that was refused, where `example` is one that was changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Journey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Journey {
    pub sent: Value,
    pub wire: Value,
    pub received: Value,
    pub causes: Causes,
    /// The end that has to change, where the value did not arrive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub culprit: Option<End>,
}

words! {
    /// One of a pair.
    pub enum End {
        Sender = "sender",
        Receiver = "receiver",
    }
}

impl Cell {
    pub fn journeys(&self) -> impl Iterator<Item = &Journey> {
        self.example.iter().chain(&self.refusal)
    }
}
