//! Whether a method keeps the path of the client's base URL, as an API behind a gateway's prefix needs.

use std::sync::Arc;

use super::attempt::Attempt;
use super::lane::Lane;
use super::marker::{self, Round};
use crate::adapter::Failure;
use crate::model::{Case, Cause, Op, Request, Row, Value, Verdict};

const PATH: &str = "/base-path";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BasePath {
    Kept,
    Dropped,
    /// The method sent nothing to `base`.
    Unknown,
    /// The client cannot be given such a base.
    Refused,
}

pub fn of(lane: &mut Lane, attempt: &Attempt) -> Result<BasePath, Failure> {
    let markers = attempt.method.markers(Round::First);
    let Some(called) = lane.call_under(PATH, &attempt.method, &markers)? else {
        return Ok(BasePath::Refused);
    };
    // A request to a fixed host has no base to keep.
    let sent = called.requests.iter().filter(|it| !it.method.is_empty() && it.host.is_empty());
    let (marked, others): (Vec<_>, Vec<_>) = sent.partition(|it| !marker::all_in(it).is_empty());
    let keeps = |request: &&Request| request.holds(PATH);
    // A request without an argument may be one for a token, which is rightly sent to the root.
    Ok(match (marked.is_empty(), others.is_empty() || !attempt.reached.is_empty()) {
        (true, true) => BasePath::Unknown,
        (true, false) if others.iter().any(keeps) => BasePath::Kept,
        (false, _) if marked.iter().all(keeps) => BasePath::Kept,
        _ => BasePath::Dropped,
    })
}

/// The row of a method that dropped the path. That only warns if no method keeps it.
pub fn row(method: Arc<str>, does_any_keep_it: bool) -> Row {
    let case =
        Case::new(Op::Client, "client-base-path", Value::text(PATH), Some(Value::text(format!("{PATH}/…"))));
    let verdict = if does_any_keep_it { Verdict::Corrupt } else { Verdict::Accepts };
    Row::new(case.into(), Some(Value::text("/…")), (verdict, Cause::BasePathDropped.into())).with_site(method)
}
