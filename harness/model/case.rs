//! One input for one op, and what came of it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Cause, Causes, Delivery, Destination, Detail, Op, Placement, Standing, Text, Trace, UntestedKind, Value,
    Verdict, Way, is_spelling,
};
use crate::messages::msg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub op: Op,
    /// The vector's id, else its `file:line`.
    pub vector: Arc<str>,
    pub input: Value,
    /// The reference's output; `None` where it has no answer.
    pub expected: Option<Value>,
}

impl Case {
    pub fn new(op: Op, vector: impl Into<Arc<str>>, input: Value, expected: Option<Value>) -> Self {
        Self { op, vector: vector.into(), input, expected }
    }

    /// A request target, which a client or a gateway must pass on as it is.
    pub fn of_target(vector: impl Into<Arc<str>>, target: Text) -> Self {
        Self::new(Op::Send, vector, Value::Text(target.clone()), Some(Value::Text(target)))
    }

    /// The case that checks a route against `max-url-length`: a request target of that many bytes.
    pub fn of_length(bytes: usize) -> Self {
        Self::of_target("max-url-length", format!("{:a<bytes$}", "/p?q=").into())
    }
}

/// One case, as one subject ran it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub case: Arc<Case>,
    /// `None` where the case did not run.
    pub actual: Option<Value>,
    pub verdict: Verdict,
    pub causes: Causes,
    /// `None` unless the case is required and breaks the policy in a way that is not accepted.
    pub standing: Option<Standing>,
    pub detail: Option<Box<Detail>>,
}

impl Row {
    pub fn new(case: Arc<Case>, actual: Option<Value>, (verdict, causes): (Verdict, Causes)) -> Self {
        // Most outputs are right, and sharing the expected string saves a copy for each of them.
        let actual = if actual == case.expected { case.expected.clone() } else { actual };
        Self { case, actual, verdict, causes, standing: None, detail: None }
    }

    pub fn with_way(mut self, way: Way) -> Self {
        self.detail.get_or_insert_default().way = way;
        self
    }

    pub fn with_site(self, site: Arc<str>) -> Self {
        let placement = Placement { site: Some(site), ..self.placement().cloned().unwrap_or_default() };
        self.with_way(Way::IntoUrl(placement))
    }

    pub fn way_mut(&mut self) -> Option<&mut Way> {
        Some(&mut self.detail.as_mut()?.way)
    }

    pub fn placement(&self) -> Option<&Placement> {
        if let Way::IntoUrl(placement) = &self.detail.as_ref()?.way { Some(placement) } else { None }
    }

    pub fn trace(&self) -> Option<&Trace> {
        if let Way::AlongRoute(trace) = &self.detail.as_ref()?.way { Some(trace) } else { None }
    }

    fn delivery(&self) -> Option<Delivery> {
        if let Way::ThroughHop(delivery) = self.detail.as_ref()?.way { Some(delivery) } else { None }
    }

    pub fn site(&self) -> Option<&Arc<str>> {
        self.placement()?.site.as_ref()
    }

    pub fn destination(&self) -> Option<&Destination> {
        self.placement()?.destination.as_deref()
    }

    /// Whether it shows a URL's whole path, because the value no longer has a place there.
    pub fn shows_a_path(&self) -> bool {
        self.destination().is_some()
            && matches!(self.causes.first(), Some(Cause::PathTraversal | Cause::DotSegment))
    }

    pub fn is_advisory(&self) -> bool {
        self.delivery().is_some_and(|delivery| delivery.advisory)
    }

    /// Whether the policy can encode the input, so that it ought to reach a receiver.
    pub fn is_sendable(&self) -> bool {
        self.case.expected.as_ref().is_some_and(|wire| !wire.is_absent())
    }

    pub fn was_tested(&self) -> bool {
        self.verdict != Verdict::Unsupported
    }

    /// The row of a case for which the code's own output is the right one.
    pub fn as_right(&self) -> Self {
        let case = Case { expected: self.actual.clone(), ..Case::clone(&self.case) };
        Self::new(case.into(), self.actual.clone(), (Verdict::Same, Causes::default()))
    }

    /// The row without the cause `slash-kept`.
    pub fn with_slashes_kept(mut self) -> Self {
        if !self.causes.contains(Cause::SlashKept) {
            return self;
        }
        self.causes = self.causes.iter().filter(|&it| it != Cause::SlashKept).collect();
        match self.causes.iter().all(is_spelling) {
            true if self.causes.is_empty() => self.as_right(),
            true => Self { verdict: Verdict::Equivalent, ..self },
            false => self,
        }
    }

    /// The row that stands for a method, an argument or an endpoint which was not reached. Its vector is the reason.
    pub fn unreached(op: Op, site: Arc<str>, reason: UntestedKind) -> Self {
        let case = Case::new(op, reason.name(), Value::text(""), None);
        let judgement = (Verdict::Unreached, Cause::NotReached.into());
        Self::new(case.into(), Some(Value::untested(reason.reason())), judgement).with_site(site)
    }

    pub fn why_unreached(&self) -> Option<UntestedKind> {
        (self.verdict == Verdict::Unreached).then(|| self.case.vector.parse().ok())?
    }

    pub fn fails(&self) -> bool {
        self.standing.is_some_and(Standing::fails)
    }
}

/// One request target on its way through a hop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Passage {
    pub sent: Text,
    /// The HTTP status of a gateway's response.
    pub status: Option<u16>,
    /// The raw target at the backend; null where nothing arrived.
    pub received: Option<Text>,
    /// `same`, `equivalent` (only the spelling changed), `corrupt` (the value did) or `rejects`.
    pub verdict: Verdict,
    pub causes: Causes,
    /// True where sound gateways also refuse or change the target, so that it decides nothing.
    pub advisory: bool,
}

impl From<Passage> for Row {
    fn from(Passage { sent, status, received, verdict, causes, advisory }: Passage) -> Self {
        let refusal =
            || status.map_or_else(Value::any_refusal, |status| Value::refusal(msg!(http_status, status)));
        let actual = Some(received.map_or_else(refusal, Value::Text));
        let row = Self::new(Case::of_target("", sent).into(), actual, (verdict, causes));
        row.with_way(Way::ThroughHop(Delivery { status, advisory }))
    }
}

impl From<&Row> for Passage {
    fn from(row: &Row) -> Self {
        let text = |value: &Value| value.texts().next().cloned();
        Self {
            sent: text(&row.case.input).unwrap_or_default(),
            status: row.delivery().and_then(|delivery| delivery.status),
            received: row.actual.as_ref().and_then(text),
            verdict: row.verdict,
            causes: row.causes,
            advisory: row.is_advisory(),
        }
    }
}
