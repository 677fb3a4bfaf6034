//! Hides secrets and this machine's paths in a finished run. Judging saw the real outputs.

use foldhash::HashMap;

use crate::adapter::{Reply, Secrets, trivial};
use crate::model::{Op, Results, Row, Subject, Value, Verdict};
use crate::pool::{Job, Pool, RunningAdapter};

const WITHHELD: &str = "(not shown: the wire held a secret)";

pub fn hide(results: &mut Results, pool: &mut Pool) {
    let of_adapters = pool.each(&mut results.subjects, |running, hosted| {
        // A built-in adapter runs nothing of a team's unless the config names it.
        let secrets = running.adapter.place.is_some().then(|| secrets(running, &hosted));
        Vec::from_iter(hosted.iter().filter_map(|subject| Some((subject.name.clone(), secrets.clone()?))))
    });
    let by_implementation = HashMap::from_iter(of_adapters.into_iter().flatten());
    let of = |names: Vec<&str>| {
        names.into_iter().filter_map(|it| by_implementation.get(it)).cloned().reduce(Secrets::and)
    };

    for subject in &mut results.subjects {
        if let Some(secrets) = of(subject.stations()) {
            subject.checks.iter_mut().flat_map(|check| &mut check.rows).for_each(|row| in_row(&secrets, row));
        }
    }
    for matrix in &mut results.matrix {
        for (senders, cells) in matrix.senders.iter().zip(&mut matrix.cells) {
            for (receivers, cell) in matrix.receivers.iter().zip(cells) {
                let ends = senders.iter().chain(receivers).map(|name| &**name);
                if let Some((secrets, journey)) = of(ends.collect()).zip(cell.example.as_mut()) {
                    along(&secrets, [&mut journey.wire, &mut journey.received], &[&journey.sent]);
                }
            }
        }
    }
}

/// A key that the code reads from a file is in no variable, but shows in its output for a trivial input.
fn secrets(running: &mut RunningAdapter, hosted: &[&mut Subject]) -> Secrets {
    let mut secrets = Secrets::env_and_folders_of(&running.adapter);
    for subject in hosted.iter().filter(|subject| subject.is_own()) {
        for check in &subject.checks {
            let is_worth_asking = check.op == Op::Send || check.rows.iter().any(|row| row.verdict.differs());
            if let Some((input, output)) =
                is_worth_asking.then(|| trivial_run(running, &subject.name, check.op)).flatten()
            {
                secrets = secrets.and(Secrets::added_to(&input, &output));
            }
        }
    }
    secrets
}

fn trivial_run(running: &mut RunningAdapter, implementation: &str, op: Op) -> Option<(Value, Value)> {
    if op == Op::Send {
        let arrived = running.send(implementation, &["/a".into()])?.pop()?.arrival.target.ok()?;
        return Some((Value::text("/a"), Value::Text(arrived)));
    }
    // The rows of `keep-url` hold nothing that was added, and what `name-download` adds is syntax.
    let input =
        trivial::inputs(op).into_iter().next().filter(|_| !matches!(op, Op::KeepUrl | Op::NameDownload))?;
    match running.ask(&[&Job { implementation, op, inputs: vec![&input] }])?.pop()?.pop()? {
        Reply::Value(output) | Reply::Bytes(output) => Some((input, output)),
        _ => None,
    }
}

pub fn in_row(secrets: &Secrets, row: &mut Row) {
    // Another spelling of a value holds nothing but the input. A target may have a gateway's prefix too.
    let is_respelled = row.verdict == Verdict::Equivalent && row.case.op != Op::Send;
    let may_hold_more = |actual: &&mut Value| !is_respelled && Some(&**actual) != row.case.expected.as_ref();
    let Some(actual) = row.actual.as_mut().filter(may_hold_more) else { return };
    let before = actual.clone();
    let public = Vec::<&Value>::from_iter(row.case.expected.iter().chain([&row.case.input]));
    let steps = row.detail.iter_mut().flat_map(|detail| &mut detail.trace).flat_map(|trace| &mut trace.steps);
    along(secrets, steps.map(|step| &mut step.wire).chain([&mut *actual]), &public);
    if *actual != before && !before.is_error() {
        let mut masked = before.clone();
        secrets.hide_in(&mut masked, &public);
        let detail = row.detail.get_or_insert_default();
        (detail.unmasked, detail.withheld) = (Some(before), Some(masked).filter(|masked| masked != actual));
    }
}

/// Once a wire has held a secret, the rest of the way is withheld: a later hop may cut or garble the
/// secret so that it is no longer found, and yet leave most of it.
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
