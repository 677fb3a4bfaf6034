//! One sandboxed host with its recorder. It makes one call at a time, so what arrives is that call's.

use std::time::Duration;

use super::method::{Method, Round};
use crate::adapter::{Failure, Reply, Sandbox, Sandboxes, without_paths};
use crate::http::api_recorder::{ApiRecorder, Log};
use crate::model::{Cause, Request, Value};
use crate::place::{Reach, without_values};
use crate::system::signals;

/// How long a call may be silent after a request before it counts as polling or sleeping.
const QUIET: Duration = Duration::from_secs(2);
/// The same, once such a call has sent all that is wanted of it.
const QUIET_AFTER_THE_LAST: Duration = Duration::from_millis(100);
/// The first client of a host loads its libraries.
const LEAST_PATIENCE_FOR_A_CLIENT: Duration = Duration::from_secs(30);
const MOST_MESSAGE_CHARACTERS: usize = 200;

pub struct Lane<'a> {
    sandboxes: &'a Sandboxes,
    pub sandbox: Sandbox<'a>,
    recorder: ApiRecorder,
    /// The type of the client that the host holds, if that client can still be used.
    client: Option<String>,
    /// Whether the host has completed a request, and so has loaded its HTTP library.
    is_warm: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With the type's name if the result is a service of the client.
    Returned(Option<String>),
    Raised(String),
    Crashed(String),
    /// It did not return, and its host was ended.
    Abandoned,
}

pub struct Called {
    pub outcome: Outcome,
    pub requests: Vec<Request>,
    /// What the call tried to reach besides the recorder.
    pub refused: Vec<String>,
    listed: Vec<String>,
}

/// What the calls with markers have shown of a method.
#[derive(Clone, Copy)]
pub struct Expectation<'a> {
    pub reach: &'a Reach,
    /// Whether it goes on long after its requests.
    pub lingers: bool,
}

impl<'a> Lane<'a> {
    pub fn new(sandboxes: &'a Sandboxes) -> Result<Self, Failure> {
        let unable =
            |error: std::io::Error| sandboxes.failure(None, "cannot set up the recorder", &error.to_string());
        let recorder = ApiRecorder::start(&sandboxes.options().reply).map_err(unable)?;
        let sandbox = sandboxes.open(recorder.address()).map_err(unable)?;
        Ok(Self { sandboxes, sandbox, recorder, client: None, is_warm: false })
    }

    /// Has the next call made on a new client, since methods change theirs.
    pub fn renew(&mut self) {
        self.client = None;
    }

    /// Makes sure that the host runs and holds a client. Returns the client's type.
    pub fn client_type(&mut self) -> Result<String, Failure> {
        if !self.sandbox.is_running() {
            (self.client, self.is_warm) = (None, false);
            if let Some(listener) = self.sandbox.start()? {
                self.recorder.adopt(listener);
            }
        }
        if let Some(kind) = &self.client {
            return Ok(kind.clone());
        }
        let timeout = self.sandboxes.timeout().max(LEAST_PATIENCE_FOR_A_CLIENT);
        let Called { outcome, refused, .. } = self.ask("new", Vec::new(), |_, waited| waited > timeout)?;
        let what = match outcome {
            Outcome::Returned(kind) => return Ok(self.client.insert(kind.unwrap_or_default()).clone()),
            _ if !refused.is_empty() => {
                format!("tries to reach {}; give it `base` for that address", refused[0])
            }
            Outcome::Raised(message) | Outcome::Crashed(message) => format!("fails: {}", self.tidy(&message)),
            Outcome::Abandoned => "hangs".into(),
        };
        Err(self.sandboxes.failure(None, &format!("the `client` expression {what}"), ""))
    }

    /// The inner error says why the service cannot be listed.
    pub fn members(&mut self, service: &Method) -> Result<Result<Vec<Method>, String>, Failure> {
        self.renew();
        self.client_type()?;
        let patience = 6 * self.sandboxes.timeout();
        let words = service.words(&service.markers(Round::First));
        let Called { outcome, listed, .. } = self.ask("list", words, |_, waited| waited > patience)?;
        Ok(match outcome {
            Outcome::Returned(_) => Ok(service.members(&listed)),
            Outcome::Raised(message) | Outcome::Crashed(message) => Err(self.tidy(&message)),
            Outcome::Abandoned => Err("it hangs".into()),
        })
    }

    pub fn call(
        &mut self,
        method: &Method,
        values: &[Option<String>],
        expected: Option<Expectation>,
    ) -> Result<Called, Failure> {
        self.client_type()?;
        let timeout = self.sandboxes.timeout();
        let quiet = if self.is_warm { QUIET.min(timeout) } else { timeout / 2 };
        let gives_up = |log: &Log, waited: Duration| {
            let is_done = expected.is_some_and(|it| it.lingers && it.reach.is_covered_by(&log.requests));
            let silence = log.last_request.map(|last| last.elapsed()).unwrap_or_default();
            waited > timeout || silence > if is_done { QUIET_AFTER_THE_LAST } else { quiet }
        };
        let mut called = self.ask("call", method.words(values), gives_up)?;
        if let Some(Expectation { reach, .. }) = expected.filter(|_| called.requests.is_empty())
            && matches!(called.outcome, Outcome::Returned(_))
        {
            self.recorder.wait_until(|requests| reach.is_covered_by(requests));
            called.requests = self.recorder.take().requests;
        }
        self.is_warm |= !called.requests.is_empty();
        Ok(called)
    }

    /// The requests that a call which has just returned sends in the background.
    pub fn late_requests(&self) -> Vec<Request> {
        self.recorder.wait_briefly();
        self.recorder.take().requests
    }

    fn ask(
        &mut self,
        verb: &str,
        words: Vec<String>,
        gives_up: impl Fn(&Log, Duration) -> bool,
    ) -> Result<Called, Failure> {
        self.recorder.take();
        let items = Value::list([verb.to_owned()].into_iter().chain(words));
        let reply = self.sandbox.ask(items, &|waited| self.recorder.look(|log| gives_up(log, waited)));
        if signals::interrupted() {
            return Err(self.sandboxes.failure(None, "was interrupted in the middle of a call", ""));
        }
        let Log { mut requests, mut refused, .. } = self.recorder.take();
        let mut listed = Vec::new();
        let outcome = match reply {
            Reply::Fault(Cause::Hung, _) => Outcome::Abandoned,
            Reply::Fault(_, message)
            | Reply::NoValue(_, message)
            | Reply::Unusable(message)
            | Reply::Value(Value::Error(message)) => Outcome::Crashed(message.to_string()),
            Reply::Value(answer) | Reply::Bytes(answer) => {
                let mut fields = answer.texts().map(|text| text.lossy().into_owned());
                let [outcome, detail, addresses] = std::array::from_fn(|_| fields.next().unwrap_or_default());
                refused.extend(addresses.split_terminator('\t').map(String::from));
                listed.extend(fields);
                match &*outcome {
                    "raised" => Outcome::Raised(detail),
                    "text" => {
                        // A method that only makes a link, such as a signed one, is judged on that.
                        if requests.is_empty()
                            && (detail.starts_with("http://") || detail.starts_with("https://"))
                        {
                            requests.push(Request { method: String::new(), target: detail.into() });
                        }
                        Outcome::Returned(None)
                    }
                    _ => Outcome::Returned(Some(detail).filter(|it| !it.is_empty())),
                }
            }
        };
        Ok(Called { outcome, requests, refused, listed })
    }

    /// The text without secrets, and without what differs from run to run.
    pub fn mask(&self, text: &str) -> String {
        self.sandbox.mask(&self.recorder.without_port(text))
    }

    /// An error message, fit for a report.
    pub fn tidy(&self, message: &str) -> String {
        let masked = without_values(&without_paths(&self.mask(message), ""));
        masked.lines().next().unwrap_or_default().chars().take(MOST_MESSAGE_CHARACTERS).collect()
    }
}
