//! Requests to an app, one after another, and how a refusal of one value is told from an outage.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::ErrorKind;
use std::thread;
use std::time::Duration;

use super::answer;
use super::request::{PLAIN, Request};
use crate::adapter::protocol::{NoValue, Reply};
use crate::http::Outage;
use crate::http::client::{Client, Response, Upload};
use crate::http::endpoint::Endpoint;
use crate::judge::{app, target};
use crate::messages::{ToMessage, msg};
use crate::model::{Cause, Channel, Text, Value};
use crate::reference::percent;

/// Long enough for a limit on requests per second to lift.
pub const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// An app that has kept its values waiting for this long in all is given up.
const MOST_SILENCE: Duration = Duration::from_secs(300);

/// An error is a failure of the app, or one of the statuses by which it turns a sender away.
pub type Answer = Result<Response, Outage>;

/// An outage, and the request that met it.
pub struct Setback {
    pub outage: Outage,
    pub target: Text,
    pub is_plain: bool,
}

pub struct Conversation<'a> {
    client: Client<'a>,
    /// The path of the app's URL, without a last "/".
    pub prefix: &'a str,
    patience: Duration,
    /// How long the app has been silent on values in this run.
    silence: &'a Cell<Duration>,
    /// Whether the app refuses each target that was sent to find a cause.
    refused: HashMap<Vec<u8>, bool>,
}

impl<'a> Conversation<'a> {
    pub fn new(endpoint: &'a Endpoint, prefix: &'a str, silence: &'a Cell<Duration>) -> Self {
        Self {
            client: Client::new(endpoint),
            prefix,
            patience: endpoint.patience,
            silence,
            refused: HashMap::new(),
        }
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
        let status = match self.insist(&target, |it| it.ask_plain(request))? {
            Ok(Response { status: 200..=299, body, .. }) => return Ok(answer::read(request, wire, &body)),
            Ok(Response { status, .. }) | Err(Outage::Status(status)) => Some(status),
            Err(Outage::Lost(_)) if target::is_advisory(&target) => None,
            Err(outage) => return Ok(Reply::Fault(outage.cause(), outage.to_message())),
        };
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

    /// The answer to a value's target. A failure is the value's only if it comes twice, while the app `is_in_order`.
    pub fn insist(
        &mut self,
        target: &[u8],
        is_in_order: impl Fn(&mut Self) -> Result<(), Setback>,
    ) -> Result<Answer, Setback> {
        let setback = |outage| Setback { outage, target: target.into(), is_plain: false };
        // Waiting is costly, so once one value has been met with silence twice, the others are asked once.
        let has_been_silent = !self.silence.get().is_zero();
        let mut answer = self.attempt(target)?;
        for is_last in [false, true] {
            let Err(outage) = &answer else { break };
            let is_silent = matches!(outage, Outage::Silent);
            is_in_order(self).map_err(|plain| setback(plain.outage))?;
            if is_last || (is_silent && has_been_silent) {
                self.silence.update(|it| if is_silent { it + self.patience } else { it });
                break;
            }
            answer = self.attempt(target)?;
        }
        if self.silence.get() > MOST_SILENCE { Err(setback(Outage::Silent)) } else { Ok(answer) }
    }

    pub fn attempt(&mut self, target: &[u8]) -> Result<Answer, Setback> {
        self.unless_turned_away(target, |it| it.get(target))
    }

    pub fn upload(&mut self, upload: &Upload) -> Result<Answer, Setback> {
        let upload = Upload { target: [self.prefix.as_bytes(), &upload.target].concat(), ..upload.clone() };
        self.unless_turned_away(&upload.target, |it| sorted(it.client.upload(&upload)))
    }

    /// To be turned away says nothing of a value, so the request is made again after a pause.
    fn unless_turned_away(
        &mut self,
        target: &[u8],
        send: impl Fn(&mut Self) -> Answer,
    ) -> Result<Answer, Setback> {
        let mut answer = send(self);
        if answer.as_ref().is_err_and(Outage::turns_away) {
            thread::sleep(RETRY_PAUSE);
            answer = send(self);
        }
        match answer {
            Err(outage) if outage.turns_away() => {
                Err(Setback { outage, target: target.into(), is_plain: false })
            }
            answer => Ok(answer),
        }
    }

    /// Makes sure that the app answers a plain value's target with success, at the first or second try.
    pub fn answers(&mut self, target: &[u8]) -> Result<(), Setback> {
        self.twice(|it| it.answers_once(target))
    }

    pub fn answers_once(&mut self, target: &[u8]) -> Result<(), Setback> {
        let outage = match self.get(target) {
            Ok(Response { status: ..400, .. }) => return Ok(()),
            Ok(Response { status, .. }) => Outage::Status(status),
            Err(outage) => outage,
        };
        Err(Setback { outage, target: target.into(), is_plain: true })
    }

    fn twice(&mut self, ask: impl Fn(&mut Self) -> Result<(), Setback>) -> Result<(), Setback> {
        ask(self).or_else(|_| {
            thread::sleep(RETRY_PAUSE);
            ask(self)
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
        self.twice(|it| it.ask_plain_once(request))
    }

    fn ask_plain_once(&mut self, request: &Request) -> Result<(), Setback> {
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

    fn get(&mut self, target: &[u8]) -> Answer {
        sorted(self.client.get(&[self.prefix.as_bytes(), target].concat()))
    }
}

fn sorted(outcome: Answer) -> Answer {
    match outcome {
        Ok(Response { status: status @ (401 | 408 | 429 | 500..), .. }) => Err(Outage::Status(status)),
        Ok(Response { status: 200..=299, is_whole: false, .. }) => {
            Err(Outage::Lost(ErrorKind::UnexpectedEof.into()))
        }
        outcome => outcome,
    }
}
