//! Requests on real sockets: a backend that tells what arrived, a client that sends exact bytes,
//! and the gateways between them.
//!
//! Request lines are written and read here and not by an HTTP library, because libraries refuse or
//! repair the very targets that are being measured.

pub mod api_recorder;
mod arrival;
mod authority;
pub mod backend;
pub mod client;
mod connection;
mod desk;
pub mod endpoint;
pub mod forms;
pub mod gateway;
mod incoming;
mod intake;
mod name_server;
mod outage;
pub mod probe;
pub mod prober;
mod proxy;
pub mod recorder;
mod server;
mod socket;
pub mod targets;

pub use arrival::Arrival;
pub use outage::Outage;
