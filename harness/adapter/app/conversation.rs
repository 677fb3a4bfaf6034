//! Requests to an app, one after another, and how a refusal of one value is told from an outage.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::thread;
use std::time::Duration;

use super::answer;
use super::request::{PLAIN, Request};
use crate::adapter::protocol::{NoValue, Reply};
use crate::http::Outage;
use crate::http::client::{Client, Response};
use crate::http::endpoint::Endpoint;
use crate::judge::{app, target};
use crate::messages::msg;
use crate::model::{Cause, Channel, Text, Value};
use crate::reference::percent;

/// Long enough for a limit on requests per second to lift.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// An outage, and the request that met it.
pub struct Setback {
    pub outage: Outage,
    pub target: Text,
    pub is_plain: bool,
}

pub struct Conversation<'a> {
    client: Client<'a>,
    /// The path of the app's URL, without a last "/".
    prefix: &'a str,
    /// Whether the app refuses each target that was sent to find a cause.
    refused: HashMap<Vec<u8>, bool>,
}

impl<'a> Conversation<'a> {
    pub fn new(endpoint: &'a Endpoint, prefix: &'a str) -> Self {
        Self { client: Client::new(endpoint), prefix, refused: HashMap::new() }
    }

    /// What the app makes of the wire.
    pub fn ask(&mut self, request: &Request, wire: &[u8]) -> Result<Reply, Setback> {
        let segment = (request.channel == Channel::Segment).then(|| percent::unescape(wire, false));
        match segment.as_deref() {
            Some(b"") => {
                return Ok(Reply::NoValue(NoValue::Untested, msg!(empty_segment_has_no_route)));
            }
            Some(b"." | b"..") => {
                return Ok(Reply::NoValue(NoValue::Untested, msg!(dot_segment_reroutes)));
            }
            _ => {}
        }
        if wire.contains(&b'\r') || wire.contains(&b'\n') {
            return Ok(Reply::NoValue(NoValue::Refused(Cause::IllegalTarget), msg!(line_break_in_target)));
        }
        let target = request.target(wire);
        let outcome = match self.get(&target) {
            // Servers hang up on a target that they cannot parse, so that deserves no pause.
            Err(Outage::Lost(_)) if target::is_advisory(&target) => self.get(&target),
            Ok(Response { status: 500.., .. }) => self.get(&target),
            Err(_) => {
                thread::sleep(RETRY_PAUSE);
                self.get(&target)
            }
            outcome => outcome,
        };
        let status = match outcome {
            Ok(Response { status: 200..=299, body, .. }) => return Ok(answer::read(request, wire, &body)),
            Ok(Response { status, .. }) => Some(status),
            Err(Outage::Lost(_)) if target::is_advisory(&target) => None,
            Err(outage) => return Err(Setback { outage, target: target.into(), is_plain: false }),
        };
        if status.is_some_and(|status| status >= 500) {
            self.ask_plain(request)?;
        }
        let message = status.map_or(msg!(no_response), |status| msg!(http_status, status));
        Ok(match app::why_refused(&target, status, |wire| self.refuses(request.target(wire.as_bytes()))) {
            // Tomcat, nginx and httpd refuse it under any setting.
            _ if target::is_legal(&target) && segment.is_some_and(|it| it.contains(&0)) => {
                Reply::NoValue(NoValue::Untested, msg!(app_refuses_nul, refusal = message))
            }
            Some(cause) => Reply::NoValue(NoValue::Refused(cause), message),
            None => Reply::Value(Value::refusal(message)),
        })
    }

    fn refuses(&mut self, target: Vec<u8>) -> bool {
        if let Some(&is_refused) = self.refused.get(&target) {
            return is_refused;
        }
        let is_refused = !matches!(self.get(&target), Ok(Response { status: 200..=299, .. }));
        self.refused.insert(target, is_refused);
        is_refused
    }

    /// Makes sure that the app gives a plain value back, at the first or second try.
    pub fn ask_plain(&mut self, request: &Request) -> Result<(), Setback> {
        self.ask_plain_once(request).or_else(|_| {
            thread::sleep(RETRY_PAUSE);
            self.ask_plain_once(request)
        })
    }

    pub fn ask_plain_once(&mut self, request: &Request) -> Result<(), Setback> {
        let wire = request.plain_wire();
        let target = request.target(wire.as_bytes());
        let outage = match self.get(&target) {
            Ok(Response { status: 200..=299, body, .. }) => {
                match answer::read(request, wire.as_bytes(), &body) {
                    Reply::Value(value) if value.texts().any(|text| text.as_str() == Some(PLAIN)) => {
                        return Ok(());
                    }
                    _ => Outage::NoValue { body },
                }
            }
            Ok(Response { status, .. }) => Outage::Status(status),
            Err(outage) => outage,
        };
        Err(Setback { outage, target: target.into(), is_plain: true })
    }

    fn get(&mut self, target: &[u8]) -> Result<Response, Outage> {
        match self.client.get(&[self.prefix.as_bytes(), target].concat()) {
            Ok(Response { status: status @ (401 | 408 | 429 | 502..=504), .. }) => {
                Err(Outage::Status(status))
            }
            Ok(Response { status: 200..=299, is_whole: false, .. }) => {
                Err(Outage::Lost(ErrorKind::UnexpectedEof.into()))
            }
            outcome => outcome,
        }
    }
}
