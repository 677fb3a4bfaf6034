//! The page's data block. `script/data.js` gives its types.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::cases::{self, Packed};
use super::strings::{Entry, Strings};
use super::{causes, characters, findings, journeys, subjects};
use crate::model::{AdapterResult, BaselineNote, Channel, ListStyle, Results};
use crate::report::findings::{Gated, Headline, headline};
use crate::report::gaps::{self, Gap};
use crate::report::labels::LABELS;
use crate::report::{advice, chinese};

#[derive(Serialize)]
pub struct View<'a> {
    #[serde(flatten)]
    rest: Json,
    #[serde(flatten)]
    subjects: Json,
    cases: Vec<Packed<'a>>,
    strings: Vec<Entry>,
}

pub fn decision(results: &Results) -> &'static str {
    match headline(results) {
        Headline::Holds | Headline::HoldsWithKnown => "pass",
        Headline::SurveyOnly => "survey",
        Headline::Violated => "fail",
        Headline::NoDecision => "error",
    }
}

pub fn of(results: &Results) -> View<'_> {
    // The page refers to both of these by their position.
    let subjects = Vec::from_iter(results.implementations().chain(results.routes()));
    let gated = Gated::of(results);
    let findings = findings::in_order(&gated);

    let mut strings = Strings::default();
    let baseline = results.baseline.as_ref();
    let rest = json!({
        "tool": results.tool,
        "project": results.setting.project,
        "date": results.setting.date,
        "decision": decision(results),
        "errors": Vec::from_iter(results.errors.iter().map(|error| chinese::phrase(error))),
        "noSandbox": results.setting.no_sandbox,
        "only": results.setting.only,
        "waysOut": advice::ways_out(results),
        "baselineCommand": advice::baseline_command(results),
        "policy": results.policy,
        "ops": LABELS.ops,
        "channels": BTreeMap::from_iter(Channel::ALL.iter().map(|it| (it, [it.encoder(), it.decoder()]))),
        "symptoms": LABELS.symptoms,
        "causes": causes::words(results),
        "adapters": Vec::from_iter(results.adapters.iter().map(adapter)),
        "findings": findings::all(results, &subjects, &findings, &mut strings),
        "gaps": Vec::from_iter(gaps::of(results).into_iter().map(gap)),
        "fixed": fixed(baseline.map_or(&[], |baseline| &baseline.fixed)),
        "unused": baseline.map_or(&[][..], |baseline| &baseline.unused),
        "matrices": Vec::from_iter(results.matrix.iter().map(|it| journeys::matrix(it, &mut strings))),
        "listStyles": results.list_styles,
        "listExamples": BTreeMap::from_iter(ListStyle::ALL.iter().map(|style| (style, style.example()))),
        "hops": Vec::from_iter(results.hops().filter_map(|hop| journeys::hop(hop, &mut strings))),
        "characters": characters::maps(results),
    });
    let cases = cases::choose(&subjects, &findings, &mut strings);
    View { rest, subjects: subjects::all(results, &subjects), cases, strings: strings.into_table() }
}

fn adapter(AdapterResult { name, runtime, status, language, own, problem, app }: &AdapterResult) -> Json {
    let problem = problem.as_deref().map(chinese::phrase);
    let fixes = Vec::from_iter(app.iter().flat_map(|app| app.fixes()));
    json!({ "name": name, "runtime": runtime, "status": status, "language": language, "own": own, "appFixes": fixes, "problem": problem })
}

fn gap(gap: Gap) -> Json {
    match gap {
        Gap::LeftOut(count) => json!({ "kind": "leftOut", "count": count }),
        Gap::NoOwnCode => json!({ "kind": "noOwnCode" }),
        Gap::Adapter(it) => json!({ "kind": it.status, "name": it.name }),
        Gap::Unsupported { subject, cases } => {
            let kind = if subject.is_required() { "requiredDeclined" } else { "declined" };
            json!({ "kind": kind, "name": subject.name, "count": cases })
        }
        Gap::Unrecorded { route, values } => json!({ "kind": "unrecorded", "name": route, "count": values }),
        Gap::NoRecipe(adapter) => json!({ "kind": "noRecipe", "name": adapter }),
        Gap::NoAnswer(count) => json!({ "kind": "noAnswer", "count": count }),
        Gap::NoVector { subject, op } => json!({ "kind": "noVector", "name": subject.name, "op": op }),
        Gap::Parts { subject, op, parts } => {
            json!({ "kind": "parts", "name": subject.name, "op": op, "count": parts.len() })
        }
    }
}

fn fixed(entries: &[BaselineNote]) -> Vec<Json> {
    let mut counts = BTreeMap::<_, usize>::new();
    entries.iter().for_each(|entry| *counts.entry((&entry.implementation, entry.op)).or_default() += 1);
    let call =
        |((implementation, op), count)| json!({ "implementation": implementation, "op": op, "count": count });
    counts.into_iter().map(call).collect()
}
