//! What the page shows of values on their way: the matrix, clients and gateways.

use serde_json::{Value as Json, json};

use super::findings::safe_form;
use super::strings::Strings;
use crate::findings::hop::{Change, Changes};
use crate::findings::pair;
use crate::findings::remedy::Remedy;
use crate::http::forms;
use crate::messages::Message;
use crate::model::{Cell, Journey, Matrix, Passage, Results, Row, Subject, Value, Verdict};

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
    let changes = Changes::of(subject);
    let mut change = |Change { verdict, cause, rows }: &Change| {
        let passage = |row: &&Row| {
            let Passage { sent, received, status, causes, .. } = Passage::from(*row);
            let [sent, received] =
                [Some(sent), received].map(|it| it.map(|it| strings.value(&Value::Text(it))));
            json!({ "sent": sent, "received": received, "status": status, "causes": causes })
        };
        json!({ "verdict": verdict, "cause": cause, "targets": Vec::from_iter(rows.iter().map(passage)) })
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
        "total": subject.rows().count(),
        "intact": subject.rows().filter(|row| row.verdict == Verdict::Same).count(),
        "legal": changes.legal,
        "tally": changes.tally(),
        "changes": Vec::from_iter(changes.of_legal.iter().map(&mut change)),
        "advisoryChanges": Vec::from_iter(changes.advisory.iter().map(&mut change)),
    }))
}
