//! The ways in which a request fails that need say nothing about its target.

use std::io;

use crate::messages::{Message, ToMessage, msg};
use crate::model::Cause;

#[derive(Debug)]
pub enum Outage {
    /// The error's own words may name a host, so they are for the terminal only.
    Unreachable(io::Error),
    Silent,
    /// The connection was lost, or what came over it is not HTTP.
    Lost(io::Error),
    Status(u16),
    NoValue {
        body: Vec<u8>,
    },
}

impl ToMessage for Outage {
    fn to_message(&self) -> Message {
        match self {
            Self::Unreachable(error) => msg!(no_connection, error = error.kind().to_string()),
            Self::Silent => msg!(no_answer_in_time),
            Self::Lost(error) => msg!(answer_not_whole, error),
            Self::Status(status) => msg!(http_status, status),
            Self::NoValue { .. } => msg!(answer_without_value),
        }
    }
}

impl Outage {
    /// Whether the request got to no handler, whatever its target.
    pub fn turns_away(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Status(401 | 408 | 429))
    }

    /// As the fault of an app that fails on one value.
    pub fn cause(&self) -> Cause {
        if matches!(self, Self::Silent) { Cause::Hung } else { Cause::ServerError }
    }

    /// For an error after the connection was made.
    pub(super) fn of_exchange(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::TimedOut { Self::Silent } else { Self::Lost(error) }
    }
}
