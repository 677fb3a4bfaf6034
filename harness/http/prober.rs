//! Sends request targets through a gateway that has the backend behind it, whoever started the two.

use super::client::Client;
use super::endpoint::Endpoint;
use super::{Arrival, Outage, backend};
use crate::judge::target;
use crate::messages::{Message, ToMessage, msg};
use crate::model::{Cause, Text};

/// A target that no gateway has a reason to change.
const PLAIN: &str = "/urlconform";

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
    pub fn learn_prefix(&mut self) -> Result<(), Outage> {
        let received = self.session().send_plain()?;
        self.inner = match memchr::memmem::rfind(received.bytes(), PLAIN.as_bytes()) {
            Some(end) => Inner::Prefix(received.bytes()[..end].into()),
            None => Inner::Lost,
        };
        Ok(())
    }

    /// What to tell where [`Self::learn_prefix`] fails.
    pub fn no_backend(&self, outage: &Outage) -> Message {
        msg!(plain_request_lost, target = self.prefixed(PLAIN.as_bytes()), outage)
    }

    pub fn session(&self) -> Session<'_> {
        Session {
            prober: self,
            client: Client::new(&self.endpoint),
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
    pub fn carry(&self, targets: &[Text]) -> Result<Vec<Arrival>, Outage> {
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
    /// Whether 503 is about the gateway, and not about the target.
    pub expects_service: bool,
}

impl Session<'_> {
    /// Sends a target, which begins with "/", under the prefix.
    pub fn send(&mut self, target: &[u8]) -> Result<Arrival, Outage> {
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
    fn send_until_sure(&mut self, target: &[u8]) -> Result<Arrival, Outage> {
        let mut outcome = self.request_with_retry(target);
        if outcome.as_ref().is_err_and(|outage| self.may_be_temporary(outage)) {
            self.send_plain()?;
            outcome = self.request(target);
        }
        match outcome {
            Ok((status, received)) => Ok(Arrival::new(Some(status), Ok(received))),
            Err(outage) if self.concerns_every_target(&outage) => Err(outage),
            Err(outage @ Outage::Status(status)) => Ok(Arrival::new(Some(status), Err(outage.to_message()))),
            Err(outage) => Ok(Arrival::new(None, Err(outage.to_message()))),
        }
    }

    /// Makes sure that the way to the backend is open. After a run of requests, that tells a
    /// refusal from an outage.
    pub fn send_plain(&mut self) -> Result<Text, Outage> {
        self.request_with_retry(PLAIN.as_bytes()).map(|(_, received)| received)
    }

    fn request_with_retry(&mut self, target: &[u8]) -> Result<(u16, Text), Outage> {
        match self.request(target) {
            Err(outage) if self.may_be_temporary(&outage) => self.request(target),
            outcome => outcome,
        }
    }

    /// The status of the backend's answer, and the target that the backend saw.
    fn request(&mut self, target: &[u8]) -> Result<(u16, Text), Outage> {
        let response = self.client.get(self.prober.prefixed(target).bytes())?;
        Ok((response.status, backend::echoed(&response.body).ok_or(Outage::Status(response.status))?))
    }

    fn concerns_every_target(&self, outage: &Outage) -> bool {
        // 503 is what nginx limits the rate with by default.
        matches!(outage, Outage::Unreachable(_) | Outage::Status(429))
            || self.expects_service && matches!(outage, Outage::Status(503))
    }

    /// Whether a sound request sometimes fails so: no answer, one that is cut short, or a server's own error.
    fn may_be_temporary(&self, outage: &Outage) -> bool {
        matches!(outage, Outage::Silent | Outage::Lost(_) | Outage::Status(200..=299 | 408 | 500..))
            && !self.concerns_every_target(outage)
    }
}
