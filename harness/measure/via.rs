//! Takes wires through one client or gateway of a route, each in its place in a request target.

use std::sync::Arc;

use crate::messages::{Message, msg};
use crate::model::{Case, Cause, Causes, Channel, Policy, Row, Step, Text, Trace, Value, Verdict, Way};
use crate::pool::{Carried, Pool};
use crate::reference::layout;

/// What one hop made of one wire.
pub struct Leg {
    /// The wire behind the hop, or its refusal.
    pub wire: Value,
    /// What the hop did to the request target.
    pub causes: Causes,
    pub crashed: bool,
    pub refused_by_gateway: bool,
}

/// What stands before the wire in the request target.
fn lead(channel: Channel) -> &'static [u8] {
    match channel {
        Channel::Param => b"/p?q=",
        Channel::Segment => b"/p/",
        Channel::Query | Channel::List => b"/p?",
    }
}

/// Whether the policy lets a URL be as long as this wire makes it.
pub fn fits(policy: &Policy, channel: Channel, wire: &Value) -> bool {
    policy.max_url_length.is_none_or(|limit| lead(channel).len() + wire.size() <= limit)
}

/// The wire in a target that arrived; empty where its place in the target is gone.
fn wire_in(channel: Channel, target: &[u8]) -> &[u8] {
    let after = |mark: &[u8]| memchr::memmem::find(target, mark).map(|at| &target[at + mark.len()..]);
    let wire = match channel {
        // A gateway may put a parameter of its own first.
        Channel::Param => after(b"?q=").or_else(|| after(b"&q=")),
        Channel::Segment => target.strip_prefix(lead(channel)),
        Channel::Query | Channel::List => layout::cut(target, b'?').1,
    };
    wire.unwrap_or_default()
}

pub fn pass(
    pool: &mut Pool,
    policy: &Policy,
    channel: Channel,
    hop: &str,
    wires: &[Text],
) -> Result<Vec<Leg>, Message> {
    let targets = Vec::from_iter(wires.iter().map(|wire| Text::from([lead(channel), wire.bytes()].concat())));
    let legs = targets.iter().zip(pool.carry(hop, &targets)?).map(|(sent, Carried { arrival, fault })| {
        let causes = arrival.judge(policy, sent).1;
        let refused_by_gateway = arrival.target.is_err() && arrival.status.is_some();
        let wire = match (fault, arrival.target) {
            (None, Ok(target)) => Value::text(wire_in(channel, target.bytes())),
            (None, Err(reason)) => Value::refusal(reason),
            (Some(Cause::Hung), Ok(_)) => Value::fault(msg!(hung)),
            (Some(_), Ok(_)) => Value::fault(msg!(crashed)),
            (Some(_), Err(reason)) => Value::fault(reason),
        };
        Leg { wire, causes: fault.map_or(causes, Causes::from), crashed: fault.is_some(), refused_by_gateway }
    });
    Ok(legs.collect())
}

/// Whether every hop carries a request target of this many bytes, its own prefix included.
pub fn longest(pool: &mut Pool, policy: &Policy, hops: &[String], bytes: usize) -> Result<Row, Message> {
    let case = Arc::new(Case::of_length(bytes));
    for hop in hops {
        let prefix = pool.gateway(hop).map_or(0, |gateway| gateway.prefix_length());
        let room = bytes.saturating_sub(lead(Channel::Param).len() + prefix);
        let legs = pass(pool, policy, Channel::Param, hop, &["a".repeat(room).into()])?;
        let (verdict, actual) = match legs.into_iter().next().map(|leg| leg.wire) {
            Some(refusal @ Value::Absent(_)) => (Verdict::Rejects, refusal),
            Some(cut) if cut.size() < room => {
                (Verdict::Corrupt, Case::of_length(bytes - (room - cut.size())).input)
            }
            _ => continue,
        };
        let steps = vec![Step { hop: hop.clone(), wire: actual.clone() }];
        let trace = Trace { steps, lost_at: hop.clone(), lost_by_receiver: false, changed_at: None };
        return Ok(
            Row::new(case, Some(actual), (verdict, Cause::TooLong.into())).with_way(Way::AlongRoute(trace))
        );
    }
    Ok(Row::new(case.clone(), case.expected.clone(), (Verdict::Same, Causes::default())))
}
