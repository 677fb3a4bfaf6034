//! The near side of a gateway that has the backend behind it, whoever started the two.

use std::io::{self, ErrorKind};

use thiserror::Error;

use super::client::{Client, Failure, Response};
use super::endpoint::Endpoint;
use super::{Arrival, backend};
use crate::model::Text;

/// A segment that no gateway has a reason to change.
const PLAIN: &str = "urlconform";
/// How many targets may go unanswered before the gateway counts as down.
const MAX_TIMEOUTS: usize = 3;

/// Why nothing can be said about the targets.
#[derive(Debug, Error)]
pub enum Trouble {
    #[error("cannot connect: {0}")]
    Unreachable(io::Error),
    #[error("a plain request for {target} did not reach the backend: {reason}")]
    NoBackend { target: Text, status: Option<u16>, reason: String },
    #[error("{MAX_TIMEOUTS} requests in a row went unanswered")]
    Silent,
    #[error("the gateway limits the rate of requests, or is overloaded (status {0})")]
    RateLimited(u16),
}

pub struct Front {
    endpoint: Endpoint,
    /// The prefix before and after the gateway, without a last "/".
    outer: Vec<u8>,
    inner: Vec<u8>,
    has_passed_one: bool,
}

impl Front {
    pub fn new(endpoint: Endpoint, prefix: &str) -> Self {
        let outer: Vec<u8> = prefix.strip_suffix('/').unwrap_or(prefix).into();
        Self { endpoint, inner: outer.clone(), outer, has_passed_one: false }
    }

    /// Learns from one plain request what the prefix becomes.
    pub fn learn_prefix(&mut self) -> Result<(), Trouble> {
        let received = self.session().send_plain()?;
        self.has_passed_one = true;
        let marker = format!("/{PLAIN}");
        // Where even the plain segment is lost, every target will show as changed.
        if let Some(end) = received.bytes().windows(marker.len()).rposition(|it| it == marker.as_bytes()) {
            self.inner = received.bytes()[..end].into();
        }
        Ok(())
    }

    pub fn session(&self) -> Session<'_> {
        Session {
            front: self,
            client: Client::new(&self.endpoint),
            timeouts: 0,
            expects_service: self.has_passed_one,
        }
    }

    /// The prefix as it is sent and as it arrives.
    pub fn prefixes(&self) -> (Text, Text) {
        ([&self.outer[..], b"/"].concat().into(), [&self.inner[..], b"/"].concat().into())
    }

    /// A target as it is sent, under the prefix.
    pub fn prefixed(&self, target: &[u8]) -> Text {
        [&self.outer, target].concat().into()
    }

    /// A target as it would arrive from a gateway that changes nothing but the prefix.
    pub fn forwarded(&self, target: &[u8]) -> Text {
        [&self.inner, target].concat().into()
    }

    /// What arrives for each target, both without the prefix. One that left the prefix stays whole.
    pub fn carry(&self, targets: &[Text]) -> Result<Vec<Arrival>, Trouble> {
        let unprefixed = |received: Text| {
            let rest = received.bytes().strip_prefix(&self.inner[..]).filter(|rest| rest.starts_with(b"/"));
            rest.map_or_else(|| received.clone(), Text::from)
        };
        let mut session = self.session();
        let mut arrivals = Vec::with_capacity(targets.len());
        for target in targets {
            let Arrival { status, target } = session.send(target.bytes())?;
            arrivals.push(Arrival { status, target: target.map(unprefixed) });
        }
        session.send_plain().map(|_| arrivals)
    }
}

/// Requests made one after another, on one connection where the gateway keeps it open.
pub struct Session<'a> {
    front: &'a Front,
    client: Client<'a>,
    timeouts: usize,
    /// Whether 503 is about the gateway, and not about the target.
    pub expects_service: bool,
}

impl Session<'_> {
    /// Sends a target, which begins with "/", under the prefix.
    ///
    /// A failure that may be the gateway's own is blamed on the target only if it happens again,
    /// both before and after a plain request that gets through.
    pub fn send(&mut self, target: &[u8]) -> Result<Arrival, Trouble> {
        let arrival = self.send_with_retry(target)?;
        if !may_be_temporary(&arrival) {
            return Ok(arrival);
        }
        self.send_plain()?;
        self.send_once(target)
    }

    fn send_with_retry(&mut self, target: &[u8]) -> Result<Arrival, Trouble> {
        let arrival = self.send_once(target)?;
        if may_be_temporary(&arrival) { self.send_once(target) } else { Ok(arrival) }
    }

    fn send_once(&mut self, target: &[u8]) -> Result<Arrival, Trouble> {
        let outcome = self.client.get(self.front.prefixed(target).bytes());
        let timed_out =
            matches!(&outcome, Err(Failure::Exchange(error)) if error.kind() == ErrorKind::TimedOut);
        self.timeouts = if timed_out { self.timeouts + 1 } else { 0 };
        match outcome {
            // 503 is what nginx limits with by default. Before any request has passed, it means no backend.
            Ok(Response { status, .. }) if status == 429 || status == 503 && self.expects_service => {
                Err(Trouble::RateLimited(status))
            }
            Ok(response) => {
                let target =
                    backend::echoed(&response.body).ok_or_else(|| format!("status {}", response.status));
                Ok(Arrival { status: Some(response.status), target })
            }
            Err(Failure::Connect(error)) => Err(Trouble::Unreachable(error)),
            Err(Failure::Exchange(_)) if self.timeouts == MAX_TIMEOUTS => Err(Trouble::Silent),
            Err(Failure::Exchange(error)) => Ok(Arrival { status: None, target: Err(error.to_string()) }),
        }
    }

    /// Makes sure that the way to the backend is open. After a run of requests, that tells a
    /// refusal from an outage.
    pub fn send_plain(&mut self) -> Result<Text, Trouble> {
        let plain = format!("/{PLAIN}");
        let Arrival { status, target } = self.send_with_retry(plain.as_bytes())?;
        target.map_err(|reason| Trouble::NoBackend {
            target: self.front.prefixed(plain.as_bytes()),
            status,
            reason,
        })
    }
}

/// Whether the request failed as a sound one sometimes does: no answer, an answer that is cut short,
/// or an error of the server's own.
fn may_be_temporary(arrival: &Arrival) -> bool {
    arrival.target.is_err() && matches!(arrival.status, None | Some(200..=299 | 408 | 500..))
}
