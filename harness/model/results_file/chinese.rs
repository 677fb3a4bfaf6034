//! A results file has each message in English. The Chinese of urlconform's own stands in a table beside
//! them, so that a report made from the file can speak Chinese too.

use std::collections::BTreeMap;

use foldhash::HashSet;

use crate::messages::{Locale, Message};
use crate::model::{Cell, Results, Row, Value};

pub type Table = BTreeMap<String, String>;

/// It leaves out a text that a library has also used, since a reader could not tell whose it is.
pub fn table(results: &Results) -> Table {
    let (mut table, mut seen, mut foreign) = (Table::new(), HashSet::default(), Vec::new());
    for message in messages(results).filter(|&it| seen.insert((it, it.is_translated()))) {
        match message.is_translated() {
            true => _ = table.insert(message.to_string(), message.text(Locale::Zh).into()),
            false => foreign.push(message),
        }
    }
    foreign.into_iter().for_each(|words| _ = table.remove(&**words));
    table
}

pub fn restore(results: &Results, table: &Table) {
    for message in messages(results) {
        table.get(&**message).into_iter().for_each(|chinese| message.restore(chinese));
    }
}

fn messages(results: &Results) -> impl Iterator<Item = &Message> {
    let adapters = results.adapters.iter().flat_map(|adapter| &adapter.problem);
    let subjects = results.subjects.iter().flat_map(|subject| &subject.problem);
    let untested = results.checks().flat_map(|(_, check)| &check.untested);
    let untested = untested.flat_map(|part| part.detail.iter().chain([&part.reason]));
    let cells = results.matrix.iter().flat_map(|matrix| matrix.cells.iter().flatten());
    let journeys = cells.flat_map(Cell::journeys).flat_map(|journey| [&journey.wire, &journey.received]);
    let values = results.subjects.iter().flat_map(|subject| subject.rows()).flat_map(values).chain(journeys);
    let absences = values.filter_map(|value| Some(value.absence()?.words()));
    results.errors.iter().chain(adapters).chain(subjects).chain(untested).chain(absences)
}

fn values(row: &Row) -> impl Iterator<Item = &Value> {
    let wires = row.trace().into_iter().flat_map(|trace| &trace.steps).map(|step| &step.wire);
    row.case.expected.iter().chain(&row.actual).chain(wires)
}
