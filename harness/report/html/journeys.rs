//! What the page shows of values on their way: the matrix, clients and gateways.

use serde_json::{Value as Json, json};

use super::findings::safe_form;
use super::strings::Strings;
use crate::findings::pair;
use crate::findings::remedy::Remedy;
use crate::http::forms;
use crate::messages::Message;
use crate::model::{Cell, Journey, Matrix, Passage, Results, Subject, Value};

pub fn matrix<'a>(
    results: &Results,
    matrix: &'a Matrix,
    remedies: &[Remedy],
    strings: &mut Strings<'a>,
) -> Json {
    let mut journey = |Journey { sent, wire, received, causes, culprit }: &'a Journey| {
        let (sent, received) = strings.diff(sent, received);
        json!({ "sent": sent, "wire": strings.value(wire), "received": received, "causes": causes, "culprit": culprit })
    };
    let mut cell = |sender: usize, (receiver, cell): (usize, &'a Cell)| {
        let examples = Vec::from_iter(cell.journeys().map(&mut journey));
        let cures = |at: &usize| pair::is_cured_by(results, matrix, (sender, receiver), &remedies[*at]);
        let cures =
            Vec::from_iter((0..remedies.len()).filter(|_| cell.changed + cell.refused > 0).filter(cures));
        json!({ "arrived": cell.arrived, "refused": cell.refused, "changed": cell.changed, "examples": examples, "cures": cures })
    };
    let rows = matrix.cells.iter().enumerate();
    let cells = Vec::from_iter(
        rows.map(|(sender, row)| Vec::from_iter(row.iter().enumerate().map(|it| cell(sender, it)))),
    );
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
        "problem": subject.problem.as_ref().map(Message::phrase),
        "maxLength": hop.max_length,
        "safeForm": forms::advised(subject).as_ref().map(safe_form),
        "targets": Vec::from_iter(subject.rows().map(Passage::from).map(passage)),
    }))
}
