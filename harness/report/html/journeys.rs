//! What the page shows of values on their way: the matrix, clients and gateways.

use serde_json::{Value as Json, json};

use super::strings::Strings;
use crate::http::forms;
use crate::model::{Cell, Journey, Matrix, Passage, Subject, Value};
use crate::report::chinese;

pub fn matrix<'a>(matrix: &'a Matrix, strings: &mut Strings<'a>) -> Json {
    let mut journey = |Journey { sent, wire, received, causes, culprit }: &'a Journey| {
        let (sent, received) = strings.diff(sent, received);
        json!({ "sent": sent, "wire": strings.value(wire), "received": received, "causes": causes, "culprit": culprit })
    };
    let mut cell = |cell: &'a Cell| {
        let examples = Vec::from_iter(cell.journeys().map(&mut journey));
        json!({ "arrived": cell.arrived, "refused": cell.refused, "changed": cell.changed, "examples": examples })
    };
    let cells = Vec::from_iter(matrix.cells.iter().map(|row| Vec::from_iter(row.iter().map(&mut cell))));
    json!({ "channel": matrix.channel, "senders": matrix.senders, "receivers": matrix.receivers, "cells": cells })
}

pub fn hop(subject: &Subject, strings: &mut Strings) -> Option<Json> {
    let hop = subject.hop()?;
    let passage = |passage: Passage| {
        let mut show = |target: &_| strings.value(&Value::Text(Clone::clone(target)));
        json!({
            "sent": show(&passage.sent),
            "received": passage.received.as_ref().map(show),
            "status": passage.status,
            "verdict": passage.verdict,
            "causes": passage.causes,
            "advisory": passage.advisory,
        })
    };
    Some(json!({
        "name": subject.name,
        "kind": hop.kind,
        "status": hop.status,
        "version": hop.version,
        "code": subject.checks.first()?.call,
        "problem": subject.problem.as_deref().map(chinese::phrase),
        "maxLength": hop.max_length,
        "safeForm": forms::advised(subject),
        "targets": Vec::from_iter(subject.rows().map(Passage::from).map(passage)),
    }))
}
