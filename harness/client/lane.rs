//! One sandboxed host with its recorder. It makes one call at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;

use super::called::{Called, Outcome};
use super::home::Home;
use super::marker::Owner;
use super::method::Method;
use super::watch::{Heard, Watch};
use crate::adapter::{Failure, QUOTE, Refusal, Sandbox, Sandboxes};
use crate::messages::{Message, msg};
use crate::model::{Line, Request, Value};
use crate::ops;
use crate::ops::Measuring;
use crate::place::Reach;
use crate::system::activity::State;
use crate::system::signals;

/// How long a call may be silent after a request before it counts as polling or sleeping. It is also
/// the longest that a request from the background is waited for.
const QUIET: Duration = Duration::from_secs(2);
/// The same, once such a call has sent all that is wanted of it.
const QUIET_AFTER_THE_LAST: Duration = Duration::from_millis(100);
/// How long a host is given for a request that it may send from a timer.
const GRACE: Duration = Duration::from_millis(200);
/// The same after a call that took a string and sent nothing. Many clients flush a batch each second.
const GRACE_AFTER_SILENCE: Duration = Duration::from_millis(1500);
/// The first client of a host loads its libraries.
const LEAST_PATIENCE_FOR_A_CLIENT: Duration = Duration::from_secs(30);

pub struct Lane {
    pub sandbox: Sandbox,
    watch: Watch,
    /// `None` for a `request`, which has no client.
    pub home: Option<Home>,
    /// What follows the recorder's address in the `base` of the next client.
    base_path: &'static str,
    /// The type of the client that the host holds, if that client can still be used.
    client: Option<String>,
    /// Whether that client has had a call, and whether the host has.
    is_client_used: bool,
    is_host_used: bool,
    /// Whether the host has completed a request, and so has loaded its HTTP library.
    is_warm: bool,
    /// Until when a request may still come for a call with markers.
    due: Instant,
    /// For a method that is known to send in the background: how long it takes to do so.
    pub delay: Option<Duration>,
}

/// What the calls with markers have shown of a method.
#[derive(Clone, Copy)]
pub struct Expectation<'a> {
    pub reach: &'a Reach,
    /// The last of those calls, and its markers.
    pub model: &'a Called,
    pub markers: &'a [Option<String>],
}

/// Whether earlier calls may have left something in the client, and in the host.
pub struct History {
    pub of_client: bool,
    pub of_host: bool,
}

impl Lane {
    pub fn new(sandboxes: &Arc<Sandboxes>) -> Result<Self, Failure> {
        let unable = |error| no_recorder(sandboxes, &error);
        let watch = Watch::start(&sandboxes.options().reply).map_err(unable)?;
        let sandbox = sandboxes.open(&watch.recorder).map_err(unable)?;
        let (is_client_used, is_host_used, is_warm) = (false, false, false);
        Ok(Self {
            home: sandboxes
                .adapter
                .language()
                .filter(|_| ops::facts(sandboxes.op).measuring == Measuring::Sweep)
                .map(Home::new),
            base_path: "",
            sandbox,
            watch,
            client: None,
            is_client_used,
            is_host_used,
            is_warm,
            due: Instant::now(),
            delay: None,
        })
    }

    fn is_for_a_client(&self) -> bool {
        self.home.is_some()
    }

    fn timeout(&self) -> Duration {
        self.sandbox.of.adapter.timeout
    }

    /// Has the next call made on a new client, since methods change theirs.
    pub fn renew(&mut self) {
        self.client = None;
    }

    /// Has the next call made on a new host, which remembers nothing.
    pub fn restart(&mut self) {
        self.settle();
        self.sandbox.reset();
    }

    /// Waits for what calls with markers may still send.
    fn settle(&mut self) {
        if self.sandbox.is_running() {
            self.watch.wait(
                &self.sandbox.activity,
                self.due.saturating_duration_since(Instant::now()),
                QUIET,
                |_| false,
            );
        }
        self.watch.end_call();
    }

    pub fn has_heard_a_late_request(&self) -> bool {
        !self.watch.late.is_empty()
    }

    /// The methods whose markers came after their calls had ended, with how long that took.
    pub fn late_methods(&mut self) -> HashMap<Owner, Duration> {
        self.settle();
        std::mem::take(&mut self.watch.late)
    }

    /// Makes sure that the host runs and holds a client. Returns the client's type.
    pub fn client_type(&mut self) -> Result<String, Failure> {
        let sandboxes = Arc::clone(&self.sandbox.of);
        if !self.sandbox.is_running() {
            (self.client, self.is_host_used, self.is_warm) = (None, false, false);
            self.watch.forget_markers();
            let listeners = self.sandbox.start()?;
            if !listeners.is_empty() {
                self.watch.recorder.adopt(listeners).map_err(|error| no_recorder(&sandboxes, &error))?;
            }
        }
        if let Some(kind) = &self.client {
            return Ok(kind.clone());
        }
        let base = self.watch.change_port(self.base_path);
        self.is_client_used = false;
        if !self.is_for_a_client() {
            return Ok(self.client.insert(String::new()).clone());
        }
        let timeout = self.timeout().max(LEAST_PATIENCE_FOR_A_CLIENT);
        let Called { outcome, refused, .. } = self.ask_about(["new".into(), base], timeout)?;
        Err(match (outcome, refused.last()) {
            (Outcome::Returned(kind), _) => return Ok(self.client.insert(kind.unwrap_or_default()).clone()),
            (outcome, Some(refusal)) => sandboxes.refused(refusal, &outcome.error()),
            (Outcome::Raised(message) | Outcome::Crashed(message), None) => {
                sandboxes.failure(None, msg!(client_expression_fails, error = QUOTE), "").quoting(&message)
            }
            (Outcome::Abandoned, None) => sandboxes.failure(None, msg!(client_expression_hangs), ""),
        })
    }

    /// The JSON text with which the host answers `list`, `types` or `given`. The inner error says why it has none.
    pub fn describe(&mut self, verb: &str, words: Vec<String>) -> Result<Result<String, Message>, Failure> {
        self.client_type()?;
        let Called { outcome, mut said, .. } =
            self.ask_about([verb.into()].into_iter().chain(words), 6 * self.timeout())?;
        Ok(match outcome {
            Outcome::Returned(_) => Ok(said.pop().unwrap_or_default()),
            Outcome::Raised(message) | Outcome::Crashed(message) => Err(message),
            Outcome::Abandoned => Err(msg!(it_hangs)),
        })
    }

    /// Moves to clients whose `base` ends in this path. False if there can be no such client.
    pub fn go_under(&mut self, path: &'static str) -> bool {
        if self.base_path != path {
            (self.client, self.base_path) = (None, path);
        }
        self.client_type().is_ok()
    }

    /// False once the code has shown that it keeps the first `base` that it got.
    pub fn follows_base(&self) -> bool {
        self.watch.follows_base
    }

    /// Calls a method with a marker in each slot that is filled.
    pub fn call_with_markers(
        &mut self,
        method: &Method,
        markers: &[Option<String>],
    ) -> Result<Called, Failure> {
        self.prepare()?;
        let may_be_spent = self.is_client_used && self.is_for_a_client();
        let mut called = self.call(method, markers, None)?;
        if may_be_spent && called.outcome == Outcome::Abandoned && self.watch.so_far().0.is_empty() {
            self.end(&mut called);
            called = self.call(method, markers, None)?;
        }
        let is_marked = |requests: &[Request]| {
            requests.iter().any(|it| markers.iter().flatten().any(|marker| it.holds(marker)))
        };
        if let Some(delay) = self.delay.filter(|_| self.sandbox.is_running()) {
            self.watch.wait(&self.sandbox.activity, QUIET, self.timeout(), is_marked);
            self.watch
                .wait(&self.sandbox.activity, QUIET.min(2 * delay + GRACE / 2), self.timeout(), |_| false);
        }
        self.end(&mut called);
        self.watch.usual_hosts.extend(called.requests.iter().map(|it| it.host.clone()));
        if markers.iter().any(Option::is_some) {
            let is_silent = matches!(called.outcome, Outcome::Returned(None)) && !is_marked(&called.requests);
            self.due = self.due.max(Instant::now() + if is_silent { GRACE_AFTER_SILENCE } else { GRACE });
        }
        Ok(called)
    }

    /// Calls a method with a hard value among its markers, and waits for what it is expected to send.
    pub fn call_with_value(
        &mut self,
        method: &Method,
        values: &[Option<String>],
        expected: Expectation,
    ) -> Result<(Called, History), Failure> {
        self.prepare()?;
        let history =
            History { of_client: self.is_client_used && self.is_for_a_client(), of_host: self.is_host_used };
        let is_complete = |requests: &[Request]| expected.reach.is_covered_by(requests);
        let mut called = self.call(method, values, Some(expected))?;
        if self.sandbox.is_running() && !is_complete(&called.requests) {
            let idle = match self.delay {
                Some(_) => QUIET,
                None if called.seems_sound(expected.model) && !history.of_host => GRACE,
                None => Duration::ZERO,
            };
            self.watch.wait(&self.sandbox.activity, idle, QUIET, is_complete);
        }
        self.end(&mut called);
        called.disown_strays(expected.model, &self.watch.usual_hosts);
        if !is_complete(&called.requests) {
            // The client may be in the middle of a request, or may still send one.
            self.renew();
        }
        Ok((called, history))
    }

    /// Readies the client for the next call. One that sends in the background has only one call.
    fn prepare(&mut self) -> Result<(), Failure> {
        if self.delay.is_some() && self.is_client_used {
            self.renew();
        }
        self.client_type().map(drop)
    }

    /// Has the host make the call. It is not over until [`Self::end`].
    fn call(
        &mut self,
        method: &Method,
        values: &[Option<String>],
        expected: Option<Expectation>,
    ) -> Result<Called, Failure> {
        self.prepare()?;
        // A used client that only waits may be limiting its rate. The call then goes to a new one.
        let may_be_spent = self.is_client_used && self.is_for_a_client();
        (self.is_client_used, self.is_host_used) = (true, true);
        let timeout = self.timeout();
        let (items, quiet) = match self.is_for_a_client() {
            true => {
                let words = Vec::from_iter(["call".into()].into_iter().chain(method.words(values)));
                (words, if self.is_warm { QUIET.min(timeout) } else { timeout / 2 })
            }
            false => (values.iter().flatten().cloned().chain([self.watch.base()]).collect(), timeout),
        };
        let host = self.sandbox.activity.clone();
        self.watch.begin_call(values.iter().flatten().map(String::as_str));
        let mut called = self.ask(items, |watch, waited| {
            // Most calls are over by then, and need no look at the recorder.
            if waited < QUIET_AFTER_THE_LAST || waited > timeout {
                return waited > timeout;
            }
            let (requests, last) = watch.so_far();
            let is_done = expected.is_some_and(|it| {
                it.model.outcome == Outcome::Abandoned && it.reach.is_covered_by(&requests)
            });
            let silence =
                last.map(|last| last.elapsed()).or(may_be_spent.then_some(waited)).unwrap_or_default();
            if is_done {
                silence > QUIET_AFTER_THE_LAST
            } else {
                silence > quiet && host.state() != State::Working
            }
        })?;
        called.requests = Vec::from_iter(called.links().filter(|_| method.makes_links));
        Ok(called)
    }

    /// Asks for something other than a call.
    fn ask_about(
        &mut self,
        items: impl IntoIterator<Item = String>,
        patience: Duration,
    ) -> Result<Called, Failure> {
        // To list a fetched service, the host makes the call that fetches it.
        let items = Vec::from_iter(items);
        self.watch.begin_call(items.iter().filter_map(|it| it.strip_prefix('=')));
        let mut called = self.ask(items, |_, waited| waited > patience)?;
        self.end(&mut called);
        Ok(called)
    }

    fn ask(
        &mut self,
        items: impl IntoIterator<Item = String>,
        gives_up: impl Fn(&Watch, Duration) -> bool,
    ) -> Result<Called, Failure> {
        let reply = self.sandbox.ask(Value::list(items), &|waited| gives_up(&self.watch, waited));
        if signals::interrupted() {
            return Err(self.sandbox.of.failure(None, msg!(interrupted_in_a_call), ""));
        }
        let mut home = self.home.take();
        let called = Called::read(reply, home.as_mut(), |text| self.steady(text));
        self.home = home;
        Ok(called)
    }

    /// Adds what the call has sent, and what it was refused.
    fn end(&mut self, called: &mut Called) {
        let Heard { requests, refused, was_cut_off, contents } = self.watch.end_call();
        (called.was_cut_off, called.contents) = (was_cut_off, contents);
        self.is_warm |= !requests.is_empty();
        called.requests.splice(..0, requests);
        called.refused = refused.into_iter().map(Refusal::of_address).collect();
        called.refused.extend(self.sandbox.take_refusals(&called.outcome.error()));
        called.refused.iter_mut().for_each(|it| it.what = self.watch.recorder.without_ports(&it.what));
    }

    /// The method's file and line, as reports may show them.
    pub fn source_of(&self, method: &Method) -> Option<Line> {
        self.sandbox.of.source_for_reports(method.source.as_ref()?)
    }

    /// The text without what differs from run to run.
    pub fn steady(&self, text: &str) -> String {
        self.sandbox.without_scratch(&self.watch.recorder.without_ports(text))
    }
}

fn no_recorder(sandboxes: &Sandboxes, error: &std::io::Error) -> Failure {
    sandboxes.failure(None, msg!(cannot_set_up_recorder), &error.to_string())
}
