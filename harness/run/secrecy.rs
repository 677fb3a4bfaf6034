//! Hides `env` values and this machine's paths in a finished run. Judging saw the real outputs.

use crate::adapter::{Adapter, Secrets};
use crate::model::{Results, Row, Value, Verdict};

const WITHHELD: &str = "(not shown: the wire held an env value)";

pub fn hide(results: &mut Results, adapters: &[&Adapter]) {
    // The built-in adapters run nothing of a team's unless the config names them.
    let configured = adapters.iter().filter(|adapter| adapter.place.is_some());
    let secrets = Vec::from_iter(configured.map(|adapter| (adapter, Secrets::env_and_folders_of(adapter))));
    let of = |implementations: &[&str]| {
        let hosts =
            |adapter: &Adapter| adapter.implementations.iter().any(|it| implementations.contains(&&*it.name));
        let involved = secrets.iter().filter(|(adapter, _)| hosts(adapter));
        involved.map(|(_, secrets)| secrets.clone()).reduce(Secrets::and)
    };

    for rows in results.results.chunk_by_mut(|a, b| a.implementation == b.implementation) {
        if let Some(secrets) = of(&[&rows[0].implementation]) {
            rows.iter_mut().for_each(|row| in_row(&secrets, row));
        }
    }
    for route in &mut results.routes {
        if let Some(secrets) = of(&Vec::from_iter(route.stations().map(String::as_str))) {
            route.results.iter_mut().for_each(|row| in_row(&secrets, row));
        }
    }
    for matrix in &mut results.matrix {
        for (senders, cells) in matrix.senders.iter().zip(&mut matrix.cells) {
            for (receivers, cell) in matrix.receivers.iter().zip(cells) {
                let ends = Vec::from_iter(senders.iter().chain(receivers).map(|name| &**name));
                if let Some((secrets, journey)) = of(&ends).zip(cell.example.as_mut()) {
                    along(&secrets, [&mut journey.wire, &mut journey.received], &[&journey.sent]);
                }
            }
        }
    }
    for hop in &mut results.hops {
        if let Some(secrets) = of(&[&hop.name]) {
            secrets.hide_in_passages(&mut hop.targets);
        }
    }
}

fn in_row(secrets: &Secrets, row: &mut Row) {
    let has_only_the_input = matches!(row.verdict, Verdict::Same | Verdict::Equivalent);
    let Some(actual) = row.actual.as_mut().filter(|it| it.is_error() || !has_only_the_input) else { return };
    let public = Vec::<&Value>::from_iter(row.case.expected.iter().chain([&row.case.input]));
    let steps = row.trace.iter_mut().flat_map(|trace| &mut trace.steps);
    along(secrets, steps.map(|step| &mut step.wire).chain([actual]), &public);
}

/// A later hop may cut or garble a secret so that it is no longer found, and yet leave most of it.
fn along<'a>(secrets: &Secrets, way: impl IntoIterator<Item = &'a mut Value>, public: &[&Value]) {
    let mut has_passed_one = false;
    for value in way {
        let before = value.clone();
        if has_passed_one {
            *value = if value.is_error() { Value::error(WITHHELD) } else { Value::text(WITHHELD) };
        } else {
            secrets.hide_in(value, public);
            has_passed_one = *value != before && !before.is_error();
        }
    }
}
