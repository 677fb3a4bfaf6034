//! What a row has besides its case and its output.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cause, Destination, Value};

/// Few rows have one, and a large run has millions of the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    pub way: Way,
    pub unshown: Unshown,
}

/// How the input came to the output.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Way {
    /// As the result of one call.
    #[default]
    Direct,
    IntoUrl(Placement),
    /// Only a value that the route did not deliver has its way recorded.
    AlongRoute(Trace),
    ThroughHop(Delivery),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placement {
    /// The method and argument that got the input, where a check calls many.
    pub site: Option<Arc<str>>,
    /// Where the value went, if it differs there.
    pub destination: Option<Arc<Destination>>,
    /// Each cause of each faulty place, which a baseline pins. It is never stored or shown.
    pub faults: Vec<(Arc<Destination>, Cause)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Delivery {
    /// The HTTP status of a gateway's response.
    pub status: Option<u16>,
    /// Whether sound hops also refuse or change the target, so that the row decides nothing.
    pub advisory: bool,
}

/// Outputs that only a baseline is compared with. They are never stored or shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unshown {
    /// Where a route's output is withheld: that output with only its secrets masked.
    pub withheld: Option<Value>,
    /// What a baseline may have pinned for the same behaviour: the output before it was masked, and what
    /// its other faulty places hold.
    pub alike: Vec<Value>,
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
