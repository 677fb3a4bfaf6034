//! The ops `build-url` and `request`: markers show where the value goes, and each case is judged there.

use std::sync::Arc;

use crate::adapter::{Failure, Reply, Secrets};
use crate::model::visible::visible;
use crate::model::{Case, Cause, Op, Policy, Request, Row, Value, Verdict};
use crate::place::{Ending, Marking, Reach, without_values};
use crate::pool::{Job, RunningAdapter, Sent};

const MARKERS: [&str; 2] = ["qzmarkerm", "wkotherxn"];

/// A row for each case; `None` once the adapter has failed.
pub fn rows(
    running: &mut RunningAdapter,
    implementation: &str,
    policy: &Policy,
    op: Op,
    cases: &[&Arc<Case>],
) -> Option<Vec<Row>> {
    let markers = MARKERS.map(Value::text);
    let job = Job { implementation, op, inputs: markers.iter().collect() };
    let marked = outputs(running, &job)?;
    let secrets = Secrets::env_and_folders_of(&running.adapter);
    let [first, again] = [0, 1].map(|at| Marking { requests: &marked[at].requests, marker: MARKERS[at] });
    let Some(reach) = Reach::new(again, first, &str::to_owned, |outline| secrets.hide_in_output(outline))
    else {
        let (what, built) = why_nowhere(op, &marked[1]);
        let place = running.implementation(implementation)?.calls[&op].1.clone();
        let what = visible(format!("{implementation} {op} {}", secrets.hide_in_message(&what, &[])));
        running.give_up(Failure::broken(&running.adapter, Some(place), &what, &built));
        return None;
    };
    let sent = outputs(running, &Job { inputs: cases.iter().map(|case| &case.input).collect(), ..job })?;
    let row =
        |(case, sent): (&&Arc<Case>, Sent)| reach.row(policy, case, &sent.requests, || ending(sent.reply));
    Some(cases.iter().zip(sent).map(row).collect())
}

fn outputs(running: &mut RunningAdapter, job: &Job) -> Option<Vec<Sent>> {
    if job.op == Op::Request {
        return running.request(job);
    }
    let as_sent = |reply: Reply| {
        let requests = match &reply {
            Reply::Value(Value::Text(url)) | Reply::Bytes(Value::Text(url)) => {
                vec![Request { method: String::new(), target: url.clone() }]
            }
            _ => Vec::new(),
        };
        Sent { requests, reply }
    };
    Some(running.ask(&[job])?.pop()?.into_iter().map(as_sent).collect())
}

fn ending(reply: Reply) -> Ending {
    match reply {
        Reply::Value(Value::Error(message)) | Reply::NoValue(_, message) => {
            Ending::Raised(without_values(&message).into())
        }
        Reply::Value(_) | Reply::Bytes(_) => Ending::Returned,
        Reply::Unusable(message) => Ending::Failed(message, (Verdict::Corrupt, Cause::WrongType.into())),
        Reply::Fault(cause, message) => Ending::Failed(message, (Verdict::Fault, cause.into())),
    }
}

/// What is wrong with a call whose marker is in no place, and for the terminal what it built.
fn why_nowhere(op: Op, sent: &Sent) -> (String, String) {
    let built =
        sent.requests.iter().map(|it| format!("{} {}", it.method, it.target.lossy()).trim().to_owned());
    let what = match ending(sent.reply.clone()) {
        Ending::Raised(message) | Ending::Failed(message, _) if sent.requests.is_empty() => {
            format!("fails on the plain value {:?}: {message}", MARKERS[1])
        }
        _ if sent.requests.is_empty() && op == Op::Request => {
            "sent no request; the call must send one under `base`, and wait for it".into()
        }
        _ => format!(
            "put the value {:?} into no path, query, userinfo or fragment; pass `s` to your code",
            MARKERS[1]
        ),
    };
    (what, Vec::from_iter(built).join("\n"))
}
