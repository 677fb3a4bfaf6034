//! The ways in which a request fails that need say nothing about its target.

use std::io;

use thiserror::Error;

#[derive(Debug, Error)]
pub enum Outage {
    /// The error's own words may name a host, so they are for the terminal only.
    #[error("no connection ({})", .0.kind())]
    Unreachable(io::Error),
    #[error("no answer in time")]
    Silent,
    /// The connection was lost, or what came over it is not HTTP.
    #[error("no whole answer ({0})")]
    Lost(io::Error),
    #[error("status {0}")]
    Status(u16),
    #[error("an answer without the value")]
    NoValue { body: Vec<u8> },
}

impl Outage {
    /// For an error after the connection was made.
    pub(super) fn of_exchange(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::TimedOut { Self::Silent } else { Self::Lost(error) }
    }
}
