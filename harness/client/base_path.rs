//! Whether a method keeps the path of the client's base URL, as an API behind a gateway's prefix needs.

use std::sync::Arc;

use super::attempt::Attempt;
use super::lane::Lane;
use super::marker;
use super::method::Method;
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

/// A new client is costly, so methods share one for as long as they keep the path on it.
pub fn of(lane: &mut Lane, method: &Method) -> Result<BasePath, Failure> {
    if seen(lane, method)? == BasePath::Kept {
        return Ok(BasePath::Kept);
    }
    lane.renew();
    seen(lane, method)
}

fn seen(lane: &mut Lane, method: &Method) -> Result<BasePath, Failure> {
    if !lane.follows_base() || !lane.go_under(PATH) {
        return Ok(BasePath::Refused);
    }
    let requests = Attempt::make(lane, method.clone())?.called.requests;
    lane.sandbox.empty_working_folder();
    // A request to a fixed host has no base to keep.
    let sent = requests.iter().filter(|it| !it.method.is_empty() && it.host.is_empty());
    let (marked, others): (Vec<_>, Vec<_>) = sent.partition(|it| !marker::all_in(it).is_empty());
    let keeps = |request: &&Request| request.holds(PATH);
    // Beside others, a request without an argument may be one for a token, which is rightly sent to the root.
    Ok(match (&marked[..], &others[..]) {
        _ if !lane.follows_base() => BasePath::Refused,
        ([], []) => BasePath::Unknown,
        ([], _) if others.iter().any(keeps) => BasePath::Kept,
        ([_, ..], _) if marked.iter().all(keeps) => BasePath::Kept,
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
