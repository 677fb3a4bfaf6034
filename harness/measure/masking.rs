//! The one step that all text from a team's code passes: after it is judged, and before it is shown or stored.

use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexSet;

use crate::adapter::{Adapter, QUOTE, Reply, cache_root};
use crate::mask::{Secrets, code_without_secrets};
use crate::messages::{Message, ToMessage};
use crate::model::visible::{visible_lines, visible_words};
use crate::model::{
    Case, Check, Destination, Failure, Op, Placement, Quote, Results, Row, Subject, Untested, UntestedKind,
    Value, Verdict, Way,
};
use crate::ops;
use crate::ops::Surroundings;
use crate::pool::{Job, Pool, RunningAdapter};

const MOST_QUOTED_CHARACTERS: usize = 200;

/// Masks the results, and the failures that the pool holds.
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
        for check in subject.checks.iter_mut().filter(|check| check.place.is_some()) {
            check.call = check.call.as_deref().map(code_without_secrets);
        }
        if let Some(secrets) = of(subject.stations()) {
            subject.checks.iter_mut().for_each(|check| in_check(&secrets, check));
        }
    }
    for matrix in &mut results.matrix {
        for (senders, cells) in matrix.senders.iter().zip(&mut matrix.cells) {
            for (receivers, cell) in matrix.receivers.iter().zip(cells) {
                let ends = senders.iter().chain(receivers).map(|name| &**name);
                let Some(secrets) = of(ends.collect()) else { continue };
                for journey in cell.example.iter_mut().chain(&mut cell.refusal) {
                    along(&secrets, [&mut journey.wire, &mut journey.received], &[&journey.sent]);
                }
            }
        }
    }
    for (adapter, failure) in pool.failures_mut() {
        in_failure(adapter, failure);
    }
}

fn variables_of(adapter: &Adapter) -> Secrets {
    let headers = adapter.app().into_iter().flat_map(|app| app.headers.values());
    let secrets = Secrets::of_variables(&adapter.env).and(Secrets::of_headers(headers.map(String::as_str)));
    let given = adapter.implementations.iter().flat_map(|it| &it.client_options.given);
    let given = given.map(|it| Secrets::of_argument(&it.glob.text, &it.code.text));
    given.fold(secrets, Secrets::and).also_in(adapter.charset)
}

fn folders_of(adapter: &Adapter) -> Secrets {
    let real = adapter.dir.as_ref().and_then(|dir| dir.canonicalize().ok());
    let folders = [real, adapter.dir.clone(), cache_root().ok()].into_iter().flatten();
    let folders =
        folders.map(|it| it.components().collect::<std::path::PathBuf>().to_string_lossy().into_owned());
    Secrets::new(IndexSet::<_>::from_iter(folders).into_iter().map(|folder| (folder, "…".into())))
}

/// A key that the code reads from a file is in no variable, but may show in its output for a trivial input.
fn secrets(running: &mut RunningAdapter, hosted: &[&mut Subject]) -> Secrets {
    let mut secrets = variables_of(&running.adapter).and(folders_of(&running.adapter));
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
    // What surrounds the output of other ops is syntax, or is in no row.
    let is_bare = ops::facts(op).surroundings == Surroundings::None;
    let input = ops::definition(op).trivial_inputs().into_iter().next().filter(|_| is_bare)?;
    match &*running.ask(&[&Job { implementation, op, inputs: vec![&input] }])?.pop()?.pop()? {
        Reply::Value(output) | Reply::Bytes(output) => Some((input, output.clone())),
        _ => None,
    }
}

/// A gateway's failure has no adapter.
fn in_failure(adapter: Option<&Adapter>, failure: &mut Failure) {
    let variables = adapter.map_or_else(|| Secrets::of_variables(&Default::default()), variables_of);
    failure.output = failure.output.map_texts(|text| visible_lines(&variables.hide_in_printed(text)));
    if let Some(Quote { mut said, input }) = failure.quote.take().map(|quote| *quote) {
        let added = input.as_ref().map(|input| Secrets::added_to(input, &said)).unwrap_or_default();
        let secrets = variables.and(adapter.map(folders_of).unwrap_or_default()).and(added);
        secrets.hide_in(&mut said, &Vec::from_iter(&input));
        let shown = said.absence().map_or_else(|| said.to_message(), |error| visible_words(error.words()));
        let shown = shown.cut(|text| text.chars().take(MOST_QUOTED_CHARACTERS).collect());
        let fill = |text: &str| if text == QUOTE { shown.clone() } else { Message::verbatim(text) };
        failure.summary = failure.summary.replace_texts(&fill);
    }
}

fn in_check(secrets: &Secrets, check: &mut Check) {
    for Untested { kind, detail, .. } in &mut check.untested {
        // The cure for a refusal needs its whole path.
        let is_a_refusal = matches!(kind, Some(UntestedKind::Refused | UntestedKind::WriteRefused));
        let hide = |it: &str| {
            if is_a_refusal { secrets.hide_in_printed(it) } else { secrets.hide_in_message(it, &[]) }
        };
        *detail = detail.as_ref().map(|words| words.map_texts(hide));
    }
    // Many rows share a destination.
    let mut masked = HashMap::<String, Arc<Destination>>::default();
    for row in &mut check.rows {
        in_row(secrets, row);
        if let Some(Way::IntoUrl(Placement { destination: Some(destination), .. })) = row.way_mut() {
            let hide = |outline: &String| {
                let outline = secrets.hide(&outline.into(), &[]).lossy().into();
                Arc::new(Destination { place: destination.place, outline })
            };
            *destination = masked.entry(destination.outline.clone()).or_insert_with_key(hide).clone();
        }
    }
}

pub fn in_row(secrets: &Secrets, row: &mut Row) {
    if row.shows_a_path() {
        let mut case = Case::clone(&row.case);
        case.expected
            .iter_mut()
            .filter(|it| !it.is_absent())
            .for_each(|it| secrets.hide_in(it, &[&row.case.input]));
        row.case = case.into();
    }
    // Another spelling of a value holds nothing but the input.
    let is_respelled =
        row.verdict == Verdict::Equivalent && ops::facts(row.case.op).surroundings != Surroundings::Kept;
    // For a whole URL, a right refusal stands as what was expected too.
    let is_own_refusal = ops::facts(row.case.op).places_a_value() && row.actual == row.case.expected;
    if is_own_refusal && let Some(refusal @ Value::Absent(_)) = &mut row.actual {
        secrets.hide_in(refusal, &[&row.case.input]);
        row.case = Case { expected: Some(refusal.clone()), ..Case::clone(&row.case) }.into();
    }
    let may_hold_more = |actual: &&mut Value| !is_respelled && Some(&**actual) != row.case.expected.as_ref();
    let Some(actual) = row.actual.as_mut().filter(may_hold_more) else { return };
    let before = actual.clone();
    let public = Vec::<&Value>::from_iter(row.case.expected.iter().chain([&row.case.input]));
    let steps = match row.detail.as_mut().map(|detail| &mut detail.way) {
        Some(Way::AlongRoute(trace)) => trace.steps.iter_mut(),
        _ => Default::default(),
    };
    along(secrets, steps.map(|step| &mut step.wire).chain([&mut *actual]), &public);
    if *actual != before && !before.is_absent() {
        let mut masked = before.clone();
        secrets.hide_in(&mut masked, &public);
        let with_keys = before.map_texts(|text| secrets.hide_known(text, &public));
        let unshown = &mut row.detail.get_or_insert_default().unshown;
        unshown.withheld = Some(masked).filter(|masked| masked != actual);
        unshown.alike.extend([with_keys, before]);
    }
}

/// Once a wire has held a secret, the rest of the way is withheld: a later hop may cut or garble the
/// secret so that it is no longer found, and yet leave most of it.
fn along<'a>(secrets: &Secrets, way: impl IntoIterator<Item = &'a mut Value>, public: &[&Value]) {
    let mut has_passed_one = false;
    for value in way {
        let before = value.clone();
        if has_passed_one {
            *value = Value::withheld();
        } else {
            secrets.hide_in(value, public);
            has_passed_one = *value != before && !before.is_absent();
        }
    }
}
