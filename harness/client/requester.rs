//! The op `request`: one expression that sends its value, which is run as a method with one argument is.

use std::sync::Arc;
use std::time::Duration;

use super::called::{Called, Outcome};
use super::confirm;
use super::lane::{Expectation, Lane};
use super::marker::Round;
use super::method::Method;
use crate::adapter::{Failure, QUOTE, Sandboxes, Stop, Strikes};
use crate::messages::{Message, msg};
use crate::model::{Case, Policy, Row, Untested, UntestedKind, Verdict};
use crate::place::{Marking, Reach};

pub struct Requester {
    lane: Lane,
    method: Method,
    reach: Reach,
    /// The second call with a marker.
    model: Called,
    strikes: Strikes,
}

impl Requester {
    pub fn start(sandboxes: &Arc<Sandboxes>) -> Result<Self, Failure> {
        Self::learn(sandboxes, None)
    }

    /// Learns from two markers where the value goes. `delay` is for a call that sends in the background.
    fn learn(sandboxes: &Arc<Sandboxes>, delay: Option<Duration>) -> Result<Self, Failure> {
        let (mut lane, method) = (Lane::new(sandboxes)?, Method::of_request(&sandboxes.adapter));
        lane.delay = delay;
        let markers = [Round::First, Round::Second].map(|round| method.markers(round));
        let calls =
            [lane.call_with_markers(&method, &markers[0])?, lane.call_with_markers(&method, &markers[1])?];
        let [first, second] = [0, 1].map(|at| Marking {
            requests: &calls[at].requests,
            marker: markers[at][0].as_deref().unwrap_or_default(),
        });
        let Some(reach) = Reach::new(second, first, &|text| lane.steady(text)) else {
            return match new_delay(&mut lane) {
                None => Err(why_nowhere(sandboxes, &calls[1], second.marker)),
                delay => Self::learn(sandboxes, delay),
            };
        };
        let [_, model] = calls;
        Ok(Self { lane, method, reach, model, strikes: Strikes::default() })
    }

    /// The cases run while a late request for a marker may still come. If one does, they run again.
    pub fn rows(&mut self, policy: &Policy, cases: &[&Arc<Case>]) -> Result<Vec<Row>, Failure> {
        let mut rows = Vec::with_capacity(cases.len());
        for case in cases {
            if self.lane.delay.is_none() && self.lane.has_heard_a_late_request() {
                break;
            }
            rows.push(self.row(policy, case)?);
        }
        if let delay @ Some(_) = new_delay(&mut self.lane) {
            *self = Self::learn(&self.lane.sandbox.of, delay)?;
            return self.rows(policy, cases);
        }
        Ok(rows)
    }

    /// What the call was kept from doing, though it got a request out.
    pub fn untested(&self) -> Vec<Untested> {
        let refused = self
            .model
            .refused
            .first()
            .map(|it| (it.kind, Some(Message::verbatim(self.method.unmark(&it.what)))));
        let all = refused.into_iter().chain(self.model.was_cut_off.then_some((UntestedKind::CutOff, None)));
        all.map(|(kind, detail)| Untested::of_kind("request".into(), kind, detail)).collect()
    }

    fn row(&mut self, policy: &Policy, case: &Case) -> Result<Row, Failure> {
        let Self { lane, method, reach, model, strikes } = self;
        let sandboxes = Arc::clone(&lane.sandbox.of);
        let value = case.input.as_str().map(String::from);
        let called = confirm::send(
            lane,
            method,
            &[value],
            Expectation { reach, model, markers: &method.markers(Round::Second) },
        )?;
        if let Some(refusal) = called.stopped_by(model).filter(|_| !reach.is_covered_by(&called.requests)) {
            return Err(sandboxes.refused(refusal, &called.outcome.error()));
        }
        let row = reach.row(policy, case, &called.requests, || called.ending(model));
        let stop = if called.outcome == Outcome::Abandoned { Stop::TimedOut } else { Stop::Ended };
        if row.verdict != Verdict::Fault || lane.sandbox.is_running() {
            strikes.note_an_answer();
        } else if let Some(what) = strikes.add(stop, sandboxes.adapter.timeout, &case.input) {
            return Err(sandboxes.failure(None, what, ""));
        }
        Ok(row)
    }
}

/// How long the call takes to send in the background, if it turns out only now that it does.
fn new_delay(lane: &mut Lane) -> Option<Duration> {
    lane.delay.is_none().then(|| lane.late_methods().into_values().next())?
}

/// What is wrong with a call whose marker is in no place.
fn why_nowhere(sandboxes: &Sandboxes, called: &Called, marker: &str) -> Failure {
    let sent =
        Vec::from_iter(called.requests.iter().map(|it| format!("{} {}", it.method, it.target.lossy())));
    let what = match (&called.outcome, called.refused.last()) {
        (outcome, Some(refusal)) => return sandboxes.refused(refusal, &outcome.error()),
        _ if !sent.is_empty() => msg!(marker_went_nowhere, marker),
        (Outcome::Raised(_) | Outcome::Crashed(_), _) => msg!(fails_on_plain_value, marker, error = QUOTE),
        (Outcome::Returned(_) | Outcome::Abandoned, _) => msg!(sent_no_request),
    };
    sandboxes.failure(None, what, &sent.join("\n")).quoting(called.outcome.error())
}
