//! The op `send`: what an HTTP client does to request targets on their way to a loopback backend.

use std::sync::Arc;

use crate::adapter::{Failure, QUOTE};
use crate::http::{Arrival, targets};
use crate::judge::target;
use crate::messages::msg;
use crate::model::{
    Case, Health, Hop, HopKind, InputKind, Op, Policy, Results, Role, Row, Subject, Text, Value, Vector,
    Verdict,
};
use crate::ops::expected;
use crate::pool::{Carried, RunningAdapter};
use crate::reference::components::Components;

/// Returns the client as a hop, and fills in its check if the gate requires that.
pub fn measure(running: &mut RunningAdapter, client: &mut Subject, vectors: &[Vector]) -> Option<Subject> {
    let check = client.check(Op::Send)?;
    let (name, policy) = (&*client.name.clone(), &client.policy.clone());
    let mut hop = Subject::new_hop(name, HopKind::Client, check.call.clone(), policy);
    try_trivial_target(running, name);

    let targets = targets::all();
    let passage =
        |(sent, carried): (&Text, Carried)| carried.arrival.into_passage(policy, sent.clone(), sent).into();
    let carried = running.send(name, &targets).unwrap_or_default();
    hop.check_mut(Op::Send).rows = targets.iter().zip(carried).map(passage).collect();
    if check.required.is_some() {
        let fixed = targets.into_iter().map(|target| ("legal-target".into(), target));
        let mut targets = Vec::from_iter(vectors.iter().filter_map(|it| written(policy, it)).chain(fixed));
        targets.retain(|(_, target)| !target::is_advisory(target.bytes()));
        client.check_mut(Op::Send).rows = rows(running, name, policy, targets);
    }

    Some(hop)
}

/// Gives each client that is a hop the state of its adapter.
pub fn add_states(results: &mut Results) {
    let Results { adapters, subjects, .. } = results;
    for Subject { name, role, problem, .. } in subjects {
        let adapter =
            adapters.iter().find(|it| name.split_once('/').is_some_and(|(adapter, _)| adapter == it.name));
        if let (Role::Hop(hop @ Hop { kind: HopKind::Client, .. }), Some(adapter)) = (role, adapter) {
            (hop.status, hop.version) = (adapter.status, adapter.runtime.clone());
            *problem = adapter.problem.clone().filter(|_| adapter.status != Health::Ok);
        }
    }
}

/// A typo in the call must not pass for a refusal of every target.
fn try_trivial_target(running: &mut RunningAdapter, client: &str) {
    let carried = running.send(client, &["/a".into()]).unwrap_or_default();
    if let [Carried { arrival: Arrival { target: Err(reason), .. }, .. }] = &carried[..] {
        let place =
            running.implementation(client).and_then(|it| it.calls.get(&Op::Send)).map(|it| it.1.clone());
        let what = msg!(send_fails_on_trivial_url, client, error = QUOTE);
        running.give_up(Failure::broken(&running.adapter, place, what, "").quoting(reason));
    }
}

/// The path and query of a team's URL, whose host is never called. For a text, a target that has it
/// as a segment and as a parameter, written as the policy says.
fn written(policy: &Policy, vector: &Vector) -> Option<(Arc<str>, Text)> {
    if vector.kind == InputKind::Url && !vector.is_built_in {
        return Some((vector.name.clone(), Components::of(vector.input.as_str()?).web_target()?.into()));
    }
    let text = Some(&vector.input).filter(|_| vector.kind == InputKind::Text)?;
    let [segment, param] = [Op::EncodeSegment, Op::EncodeParam].map(|op| expected(policy, op, text));
    Some((vector.name.clone(), format!("/p/{}?q={}", segment?.as_str()?, param?.as_str()?).into()))
}

/// Each target, given with its vector's name, must arrive byte for byte.
fn rows(
    running: &mut RunningAdapter,
    client: &str,
    policy: &Policy,
    targets: Vec<(Arc<str>, Text)>,
) -> Vec<Row> {
    let (names, targets): (Vec<_>, Vec<_>) = targets.into_iter().unzip();
    let carried = running.send(client, &targets).unwrap_or_default();
    let row = |((vector, sent), Carried { arrival, fault }): ((Arc<str>, Text), Carried)| {
        let judgement =
            fault.map_or_else(|| arrival.judge(policy, &sent), |cause| (Verdict::Fault, cause.into()));
        let actual = arrival
            .target
            .map_or_else(if fault.is_some() { Value::fault } else { Value::refusal }, Value::Text);
        Row::new(Case::of_target(vector, sent).into(), Some(actual), judgement)
    };
    names.into_iter().zip(targets).zip(carried).map(row).collect()
}
