//! What the page shows of values on their way: the matrix, routes, clients and gateways.

use serde_json::{Value as Json, json};

use super::strings::Strings;
use crate::http::forms;
use crate::model::{Cell, Hop, Journey, Matrix, Passage, Subject, Value};

pub fn matrix<'a>(matrix: &'a Matrix, strings: &mut Strings<'a>) -> Json {
    let mut cell = |cell: &'a Cell| {
        let example = cell.example.as_ref().map(|Journey { sent, wire, received, causes }| {
            let (sent, received) = strings.diff(sent, received);
            json!({ "sent": sent, "wire": strings.value(wire), "received": received, "causes": causes })
        });
        json!({ "arrived": cell.arrived, "refused": cell.refused, "changed": cell.changed, "example": example })
    };
    let cells = Vec::from_iter(matrix.cells.iter().map(|row| Vec::from_iter(row.iter().map(&mut cell))));
    json!({ "channel": matrix.channel, "senders": matrix.senders, "receivers": matrix.receivers, "cells": cells })
}

pub fn route(subject: &Subject, position: usize) -> Option<Json> {
    let path = subject.route().map(|_| subject.stations())?;
    Some(
        json!({ "subject": position, "path": path, "selected": subject.selected, "problem": subject.problem }),
    )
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
        "problem": subject.problem,
        "maxLength": hop.max_length,
        "safeForm": safe_form(hop),
        "targets": Vec::from_iter(subject.rows().map(Passage::from).map(passage)),
    }))
}

pub fn safe_form(hop: &Hop) -> Option<Json> {
    let form = forms::named(hop.safe_form.as_ref()?)?;
    Some(json!({ "name": form.name, "code": form.code(), "caveat": form.caveat }))
}
