//! Requests on real sockets: a backend that tells what arrived, a client that sends exact bytes,
//! and the gateways between them.
//!
//! Request lines are written and read here and not by an HTTP library, because libraries refuse or
//! repair the very targets that are being measured.

pub mod backend;
pub mod client;
pub mod endpoint;
pub mod forms;
pub mod front;
pub mod gateway;
pub mod recorder;
mod server;
mod socket;
pub mod survey;

use crate::model::Text;

/// What became of one request target on its way through a hop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The status of a gateway's response.
    pub status: Option<u16>,
    /// The target at the backend, or why none arrived.
    pub target: Result<Text, String>,
}
