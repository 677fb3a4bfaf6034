//! Sends request targets through a gateway that has the backend behind it, whoever started the two.

use std::io::{self, ErrorKind};

use thiserror::Error;

use super::client::{Client, Failure, Response};
use super::endpoint::Endpoint;
use super::{Arrival, backend};
use crate::judge::target;
use crate::model::{Cause, Text};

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

pub struct Prober {
    endpoint: Endpoint,
    /// The prefix as it is sent, without a last "/".
    outer: Vec<u8>,
    inner: Inner,
}

/// What the prefix is behind the gateway.
enum Inner {
    /// No request has got through yet.
    Unknown,
    /// Without a last "/".
    Prefix(Vec<u8>),
    /// Even a plain segment did not arrive, as where every target goes to one fixed path.
    Lost,
}

impl Prober {
    pub fn new(endpoint: Endpoint, prefix: &str) -> Self {
        let outer: Vec<u8> = prefix.strip_suffix('/').unwrap_or(prefix).into();
        Self { endpoint, outer, inner: Inner::Unknown }
    }

    /// Learns from one plain request what the prefix becomes.
    pub fn learn_prefix(&mut self) -> Result<(), Trouble> {
        let received = self.session().send_plain()?;
        self.inner = match memchr::memmem::rfind(received.bytes(), format!("/{PLAIN}").as_bytes()) {
            Some(end) => Inner::Prefix(received.bytes()[..end].into()),
            None => Inner::Lost,
        };
        Ok(())
    }

    pub fn session(&self) -> Session<'_> {
        Session {
            prober: self,
            client: Client::new(&self.endpoint),
            timeouts: 0,
            expects_service: !matches!(self.inner, Inner::Unknown),
        }
    }

    /// The prefix as it is sent and, unless it is lost, as it arrives.
    pub fn prefixes(&self) -> (Text, Option<Text>) {
        (self.prefixed(b"/"), matches!(self.inner, Inner::Prefix(_)).then(|| self.forwarded(b"/")))
    }

    fn expected_prefix(&self) -> &[u8] {
        match &self.inner {
            Inner::Prefix(inner) => inner,
            Inner::Unknown | Inner::Lost => &self.outer,
        }
    }

    /// A target as it is sent, under the prefix.
    pub fn prefixed(&self, target: &[u8]) -> Text {
        [&self.outer, target].concat().into()
    }

    /// A target as it would arrive from a gateway that changes nothing but the prefix.
    pub fn forwarded(&self, target: &[u8]) -> Text {
        [self.expected_prefix(), target].concat().into()
    }

    /// What arrives for each target, both without the prefix. One that left the prefix stays whole.
    pub fn carry(&self, targets: &[Text]) -> Result<Vec<Arrival>, Trouble> {
        let unprefixed = |received: Text| {
            let rest =
                received.bytes().strip_prefix(self.expected_prefix()).filter(|rest| rest.starts_with(b"/"));
            rest.map_or_else(|| received.clone(), Text::from)
        };
        let mut session = self.session();
        let mut arrivals = Vec::with_capacity(targets.len());
        for target in targets {
            let arrival = session.send(target.bytes())?;
            arrivals.push(Arrival { target: arrival.target.map(unprefixed), ..arrival });
        }
        session.send_plain().map(|_| arrivals)
    }
}

/// Requests made one after another, on one connection where the gateway keeps it open.
pub struct Session<'a> {
    prober: &'a Prober,
    client: Client<'a>,
    timeouts: usize,
    /// Whether 503 is about the gateway, and not about the target.
    pub expects_service: bool,
}

impl Session<'_> {
    /// Sends a target, which begins with "/", under the prefix.
    pub fn send(&mut self, target: &[u8]) -> Result<Arrival, Trouble> {
        let mut arrival = self.send_until_sure(target)?;
        arrival.known_cause = match (&arrival.target, &self.prober.inner) {
            (Ok(_), Inner::Lost) => Some(Cause::TargetChanged),
            // A path that has %2F may be refused for something else that it has.
            (Err(_), _) if target::why_refused(target, arrival.status) == Cause::EncodedSlashRefused => {
                let without = String::from_utf8_lossy(target).replace("%2F", "_").replace("%2f", "_");
                self.send_until_sure(without.as_bytes())?.target.is_err().then_some(Cause::TargetRefused)
            }
            _ => None,
        };
        Ok(arrival)
    }

    /// A failure that may be the gateway's own is blamed on the target only if it happens again,
    /// both before and after a plain request that gets through.
    fn send_until_sure(&mut self, target: &[u8]) -> Result<Arrival, Trouble> {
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
        let outcome = self.client.get(self.prober.prefixed(target).bytes());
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
                Ok(Arrival::new(Some(response.status), target))
            }
            Err(Failure::Connect(error)) => Err(Trouble::Unreachable(error)),
            Err(Failure::Exchange(_)) if self.timeouts == MAX_TIMEOUTS => Err(Trouble::Silent),
            Err(Failure::Exchange(error)) => Ok(Arrival::new(None, Err(error.to_string()))),
        }
    }

    /// Makes sure that the way to the backend is open. After a run of requests, that tells a
    /// refusal from an outage.
    pub fn send_plain(&mut self) -> Result<Text, Trouble> {
        let plain = format!("/{PLAIN}");
        let Arrival { status, target, .. } = self.send_with_retry(plain.as_bytes())?;
        target.map_err(|reason| Trouble::NoBackend {
            target: self.prober.prefixed(plain.as_bytes()),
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
