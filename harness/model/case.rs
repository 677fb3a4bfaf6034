//! One input for one op, and what came of it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cause, Causes, Destination, Op, Standing, Text, Value, Verdict};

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

/// What few rows have. It is boxed, since a large run has millions of the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    /// The method and argument that got the input, where a check calls many.
    pub site: Option<Arc<str>>,
    /// Where the value went in a whole URL, if it differs there.
    pub destination: Option<Arc<Destination>>,
    /// The way of a value that a route did not deliver.
    pub trace: Option<Trace>,
    /// The HTTP status of a gateway's response.
    pub status: Option<u16>,
    /// Whether sound hops also refuse or change the target, so that the row decides nothing.
    pub advisory: bool,
    /// Outputs that a baseline may have pinned for the same behaviour: this one before it was masked, and
    /// what its other faulty places hold. They are never stored or shown.
    pub alike: Vec<Value>,
    /// In a whole URL: each cause of each faulty place. It is never stored or shown.
    pub faults: Vec<(Arc<Destination>, Cause)>,
    /// Where a route's output is withheld: that output with only its secrets masked. It is never shown.
    pub withheld: Option<Value>,
}

impl Row {
    pub fn new(case: Arc<Case>, actual: Option<Value>, (verdict, causes): (Verdict, Causes)) -> Self {
        // Most outputs are right, and sharing the expected string saves a copy for each of them.
        let actual = if actual == case.expected { case.expected.clone() } else { actual };
        Self { case, actual, verdict, causes, standing: None, detail: None }
    }

    pub fn with_site(mut self, site: Option<Arc<str>>) -> Self {
        if site.is_some() {
            self.detail.get_or_insert_default().site = site;
        }
        self
    }

    pub fn with_destination(mut self, destination: Option<Arc<Destination>>) -> Self {
        if destination.is_some() {
            self.detail.get_or_insert_default().destination = destination;
        }
        self
    }

    pub fn with_trace(mut self, trace: Option<Trace>) -> Self {
        if trace.is_some() {
            self.detail.get_or_insert_default().trace = trace;
        }
        self
    }

    pub fn site(&self) -> Option<&Arc<str>> {
        self.detail.as_ref()?.site.as_ref()
    }

    pub fn destination(&self) -> Option<&Destination> {
        self.detail.as_ref()?.destination.as_deref()
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.detail.as_ref()?.trace.as_ref()
    }

    pub fn trace_mut(&mut self) -> Option<&mut Trace> {
        self.detail.as_mut()?.trace.as_mut()
    }

    /// Whether it shows a URL's whole path, because the value no longer has a place there.
    pub fn shows_a_path(&self) -> bool {
        self.case.op.places_a_value()
            && matches!(self.causes.first(), Some(Cause::PathTraversal | Cause::DotSegment))
    }

    pub fn is_advisory(&self) -> bool {
        self.detail.as_ref().is_some_and(|detail| detail.advisory)
    }

    /// Whether the policy can encode the input, so that it ought to reach a receiver.
    pub fn is_sendable(&self) -> bool {
        self.case.expected.as_ref().is_some_and(|wire| !wire.is_error())
    }

    pub fn was_tested(&self) -> bool {
        self.verdict != Verdict::Unsupported
    }

    pub fn fails(&self) -> bool {
        self.standing.is_some_and(Standing::fails)
    }
}

/// The way that a value took along a route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Trace {
    /// What left the sender, then what left each client and gateway.
    pub steps: Vec<Step>,
    /// The first sender, hop or receiver after which the value was not the one sent.
    pub lost_at: String,
    /// Tells the two ends apart where one implementation is both.
    pub lost_by_receiver: bool,
    /// Where the baseline has another output: the position in `steps` of the first wire that is not
    /// as recorded. It is past the last step if only the receiver changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub hop: String,
    pub wire: Value,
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
        let refusal = || Value::error(status.map_or(Value::ANY_ERROR.into(), |it| format!("status {it}")));
        let actual = Some(received.map_or_else(refusal, Value::Text));
        let detail = Some(Box::new(Detail { status, advisory, ..Detail::default() }));
        Self { detail, ..Self::new(Case::of_target("", sent).into(), actual, (verdict, causes)) }
    }
}

impl From<&Row> for Passage {
    fn from(row: &Row) -> Self {
        let text = |value: &Value| value.texts().next().cloned();
        Self {
            sent: text(&row.case.input).unwrap_or_default(),
            status: row.detail.as_ref().and_then(|detail| detail.status),
            received: row.actual.as_ref().and_then(text),
            verdict: row.verdict,
            causes: row.causes,
            advisory: row.is_advisory(),
        }
    }
}
