//! The op `build-url`: markers show where the value goes, and each case is judged there.

use std::sync::Arc;

use crate::adapter::{Failure, QUOTE, Reply};
use crate::messages::msg;
use crate::model::visible::visible_words;
use crate::model::{Case, Cause, Op, Policy, Request, Row, Value, Verdict};
use crate::place::{Ending, Marking, Reach};
use crate::pool::{Job, RunningAdapter};

const MARKERS: [&str; 2] = ["qzmarkerm", "wkotherxn"];

/// A row for each case; `None` once the adapter has failed.
pub fn rows(
    running: &mut RunningAdapter,
    implementation: &str,
    op: Op,
    policy: &Policy,
    cases: &[&Arc<Case>],
) -> Option<Vec<Row>> {
    let markers = MARKERS.map(Value::text);
    let job = Job { implementation, op, inputs: markers.iter().collect() };
    let replies = running.ask(&[&job])?.pop()?;
    let built = Vec::from_iter(replies.iter().map(|reply| url(reply)));
    let [first, again] = [0, 1].map(|at| Marking { requests: built[at].as_slice(), marker: MARKERS[at] });
    let Some(reach) = Reach::new(again, first, &str::to_owned) else {
        running.give_up(why_nowhere(running, implementation, op, &replies[1])?);
        return None;
    };
    let replies =
        running.ask(&[&Job { inputs: cases.iter().map(|case| &case.input).collect(), ..job }])?.pop()?;
    let row = |(case, reply): (&&Arc<Case>, Arc<Reply>)| {
        reach.row(policy, case, url(&reply).as_slice(), || ending(&reply))
    };
    Some(cases.iter().zip(replies).map(row).collect())
}

fn url(reply: &Reply) -> Option<Request> {
    let (Reply::Value(Value::Text(url)) | Reply::Bytes(Value::Text(url))) = reply else { return None };
    Some(Request { method: String::new(), host: String::new(), target: url.clone() })
}

fn ending(reply: &Reply) -> Ending {
    match reply.clone() {
        Reply::Value(Value::Absent(error)) => Ending::Raised(error.words().clone()),
        Reply::NoValue(_, message) => Ending::Raised(message),
        Reply::Value(_) | Reply::Bytes(_) => Ending::Returned,
        Reply::Unusable(message) => Ending::Failed(message, (Verdict::Corrupt, Cause::WrongType.into())),
        Reply::Fault(cause, message) => Ending::Failed(message, (Verdict::Fault, cause.into())),
    }
}

/// What is wrong with a call whose marker is in no place. The terminal also gets what it built.
fn why_nowhere(running: &RunningAdapter, name: &str, op: Op, reply: &Reply) -> Option<Failure> {
    let marker = MARKERS[1];
    let what = match reply.error() {
        Some(_) => msg!(fails_on_plain_value, marker, error = QUOTE),
        None => msg!(marker_went_nowhere, marker),
    };
    let place = running.implementation(name)?.calls[&op].1.clone();
    let built = url(reply).map(|it| it.target.lossy().into_owned()).unwrap_or_default();
    let failure = Failure::broken(
        &running.adapter,
        Some(place),
        visible_words(&msg!(about_call, name, op, what)),
        built,
    );
    Some(reply.error().into_iter().fold(failure, Failure::quoting))
}
