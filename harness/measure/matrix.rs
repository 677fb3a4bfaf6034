//! Each encoder's real output into each real decoder.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

use super::list_styles;
use super::receiver::{self, Received};
use crate::model::{
    Causes, Cell, Channel, End, Journey, ListStyle, ListStyles, Matrix, Op, Policy, Row, Smallest, Subject,
    Text, Value, Verdict,
};
use crate::pool::Pool;

/// Implementations that behave alike, and what they all do.
struct Group<Behaviour> {
    names: Vec<Arc<str>>,
    behaviour: Behaviour,
}

/// A value that a sender took.
#[derive(Clone, Copy)]
struct Sent<'a> {
    row: &'a Row,
    /// The position of its wire among the channel's, unless the sender refused it.
    wire: Option<usize>,
}

#[derive(Clone, Copy)]
struct Receiver<'a> {
    received: &'a Received,
    /// Empty on the other channels.
    list_styles: &'a [ListStyle],
}

pub fn measure(policy: &Policy, subjects: &[Subject], styles: &ListStyles, pool: &mut Pool) -> Vec<Matrix> {
    Channel::ALL.iter().filter_map(|&channel| of_channel(policy, channel, subjects, styles, pool)).collect()
}

fn of_channel(
    policy: &Policy,
    channel: Channel,
    subjects: &[Subject],
    styles: &ListStyles,
    pool: &mut Pool,
) -> Option<Matrix> {
    let receivers = Vec::from_iter(that_ran(subjects, channel.decoder()).map(|(name, _)| name));
    let (senders, wires) = (!receivers.is_empty()).then(|| senders(subjects, channel))?;
    if senders.is_empty() {
        return None;
    }
    let received =
        receiver::receive(pool, channel, &wires, &Vec::from_iter(receivers.iter().map(|it| &**it)));
    let answered = receivers.into_iter().zip(&received).filter_map(|(name, received)| {
        let list_styles =
            styles.get(&name).filter(|_| channel == Channel::List).map_or(&[][..], Vec::as_slice);
        Some((name, Receiver { received: received.as_ref()?, list_styles }))
    });
    let receivers = group(answered, |it| (it.received.behaviour(), it.list_styles));
    let row = |sender: &Group<Vec<Sent>>| {
        receivers
            .iter()
            .map(|receiver| cell(policy, channel, &sender.behaviour, receiver.behaviour))
            .collect()
    };
    let cells = senders.iter().map(row).collect();
    Some(Matrix {
        channel,
        cells,
        senders: senders.into_iter().map(|group| group.names).collect(),
        receivers: receivers.into_iter().map(|group| group.names).collect(),
    })
}

/// The implementations that gave an output for this op, with their rows.
fn that_ran(subjects: &[Subject], op: Op) -> impl Iterator<Item = (Arc<str>, &[Row])> {
    let implementations = subjects.iter().filter(|subject| subject.implementation().is_some());
    let checks =
        implementations.filter_map(move |subject| Some((subject.name.clone(), &subject.check(op)?.rows[..])));
    checks.filter(|(_, rows)| rows.iter().any(|row| row.actual.is_some()))
}

/// A channel's senders, and the distinct strings that they put on the wire.
fn senders<'a>(subjects: &'a [Subject], channel: Channel) -> (Vec<Group<Vec<Sent<'a>>>>, Vec<Text>) {
    let sendable = |rows: &'a [Row]| rows.iter().filter(|row| row.is_sendable());
    let output = |row: &'a Row| row.actual.as_ref().map(|actual| Some(actual).filter(|it| !it.is_absent()));
    let encoders =
        group(that_ran(subjects, channel.encoder()), |rows| Vec::from_iter(sendable(rows).map(output)));
    let mut wires = IndexSet::<Text, RandomState>::default();
    let mut send = |row: &'a Row| {
        let wire = if let Value::Text(wire) = row.actual.as_ref()? { Some(wire.clone()) } else { None };
        Some(Sent { row, wire: wire.map(|wire| wires.insert_full(wire).0) })
    };
    let sender = |Group { names, behaviour }| Group {
        names,
        behaviour: sendable(behaviour).filter_map(&mut send).collect(),
    };
    (encoders.into_iter().map(sender).collect(), wires.into_iter().collect())
}

fn group<Behaviour: Copy, Key: Hash + Eq>(
    members: impl Iterator<Item = (Arc<str>, Behaviour)>,
    key: impl Fn(Behaviour) -> Key,
) -> Vec<Group<Behaviour>> {
    let mut groups: IndexMap<Key, Group<Behaviour>, RandomState> = IndexMap::default();
    for (name, behaviour) in members {
        groups.entry(key(behaviour)).or_insert(Group { names: Vec::new(), behaviour }).names.push(name);
    }
    groups.into_values().collect()
}

fn cell(
    policy: &Policy,
    channel: Channel,
    sent: &[Sent],
    Receiver { received, list_styles }: Receiver,
) -> Cell {
    let mut cell = Cell::default();
    let (mut changed, mut refused, mut arrived) = (Smallest::default(), Smallest::default(), None);
    for &value in sent {
        let input = &value.row.case.input;
        let verdict = value.wire.map_or(Verdict::Rejects, |wire| {
            if received.is_plainly(wire, input) { Verdict::Same } else { received.read(wire, input).verdict }
        });
        match verdict {
            Verdict::Same => (cell.arrived, arrived) = (cell.arrived + 1, arrived.or(Some(value))),
            Verdict::Rejects => {
                cell.refused += 1;
                refused.offer(input, value);
            }
            Verdict::Unsupported => {}
            _ => {
                cell.changed += 1;
                changed.offer(input, value);
            }
        }
    }
    let journey = |Sent { row, wire: position }, is_lost: bool| {
        let (sent, wire) = (row.case.input.clone(), row.actual.clone()?);
        let reading = position.map(|position| received.read(position, &sent));
        let between = list_styles::policy_between(policy, list_styles, &sent, &wire);
        let (causes, culprit) = match (&wire, &reading) {
            _ if !is_lost => (Causes::default(), None),
            (Value::Text(text), Some(reading)) if receiver::carries(&between, channel, &sent, &wire) => {
                let culprit = if reading.was_illegal() { End::Sender } else { End::Receiver };
                (receiver::causes(&between, channel, list_styles, &sent, text, reading), Some(culprit))
            }
            (Value::Text(_), _) if between.lists != policy.lists => {
                (list_styles::sender_causes(&between, row.case.op, &sent, &wire), Some(End::Sender))
            }
            _ => (row.causes, Some(End::Sender)),
        };
        let received = reading.map_or(wire.clone(), |reading| reading.value);
        Some(Journey { sent, wire, received, causes, culprit })
    };
    let mut lost = [changed, refused].into_iter().filter_map(|values| journey(values.into_item()?, true));
    cell.example = lost.next().or_else(|| journey(arrived?, false));
    cell.refusal = lost.next();
    cell
}
