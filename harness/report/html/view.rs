//! The page's data block. `script/data.js` gives its types.

use std::collections::BTreeMap;

use foldhash::HashMap;
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::cases::{self, Packed};
use super::strings::Strings;
use super::{characters, journeys};
use crate::model::{BaselineNote, Cause, Check, Results, Standing, Subject};
use crate::report::findings::{self, Finding, Gated, Headline, OfSubject};
use crate::report::gaps::{self, Gap};
use crate::report::labels::LABELS;
use crate::report::{advice, remedy};

#[derive(Serialize)]
pub struct View<'a> {
    #[serde(flatten)]
    rest: Json,
    cases: Vec<Packed<'a>>,
    strings: Vec<String>,
}

pub fn decision(results: &Results) -> &'static str {
    match findings::headline(results) {
        Headline::Holds | Headline::HoldsWithKnown => "pass",
        Headline::SurveyOnly => "survey",
        Headline::Violated => "fail",
        Headline::NoDecision => "error",
    }
}

pub fn of(results: &Results) -> View<'_> {
    // The page refers to these by their position.
    let has_rows = |subject: &&Subject| subject.rows().next().is_some();
    let subjects = Vec::from_iter(results.implementations().filter(has_rows).chain(results.routes()));
    let routes = subjects.iter().enumerate().filter_map(|(position, route)| journeys::route(route, position));

    let mut strings = Strings::default();
    let baseline = results.baseline.as_ref();
    let rest = json!({
        "tool": results.tool,
        "decision": decision(results),
        "errors": results.errors,
        "only": results.setting.only,
        "waysOut": advice::ways_out(results),
        "baselineCommand": advice::baseline_command(results),
        "policy": results.policy,
        "ops": LABELS.ops,
        "symptoms": LABELS.symptoms,
        "causes": BTreeMap::from_iter(Cause::ALL.iter().map(|cause| (cause, cause.explanation()))),
        "adapters": results.adapters,
        "subjects": Vec::from_iter(subjects.iter().copied().map(subject)),
        "findings": violations(results, &subjects, &mut strings),
        "gaps": Vec::from_iter(gaps::of(results).into_iter().map(gap)),
        "fixed": fixed(baseline.map_or(&[], |baseline| &baseline.fixed)),
        "unused": baseline.map_or(&[][..], |baseline| &baseline.unused),
        "matrices": Vec::from_iter(results.matrix.iter().map(|it| journeys::matrix(it, &mut strings))),
        "routes": Vec::from_iter(routes),
        "hops": Vec::from_iter(results.hops().filter_map(|hop| journeys::hop(hop, &mut strings))),
        "characters": characters::maps(results),
    });
    View { rest, cases: cases::choose(&subjects, &mut strings), strings: strings.into_table() }
}

fn subject(subject: &Subject) -> Json {
    let call = |check: &Check| {
        let (mut verdicts, mut causes) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
        for row in &check.rows {
            *verdicts.entry(row.verdict).or_default() += 1;
            row.causes.iter().for_each(|cause| *causes.entry(cause).or_default() += 1);
        }
        json!({
            "op": check.op,
            "code": check.call,
            "required": check.required.is_some(),
            "verdicts": verdicts,
            "causes": causes,
            "failing": check.rows.iter().filter(|row| row.fails()).count(),
            "known": check.rows.iter().filter(|row| row.standing == Some(Standing::Known)).count(),
        })
    };
    let calls = Vec::from_iter(subject.checks.iter().filter(|check| !check.rows.is_empty()).map(call));
    json!({ "name": subject.name, "adapter": subject.implementation().map(|it| &it.adapter), "calls": calls })
}

fn violations<'a>(results: &'a Results, subjects: &[&Subject], strings: &mut Strings<'a>) -> Vec<Json> {
    let all_notes = results.baseline.iter().flat_map(|baseline| &baseline.notes);
    let notes: HashMap<_, _> =
        all_notes.map(|it| ((&it.implementation, it.op, it.site.as_ref(), &it.input), it)).collect();
    let violation = |finding: &Finding<'a>| {
        let culprit = finding.culprit();
        let recipe = remedy::of(results, culprit).map(
            |it| json!({ "name": it.recipe, "language": it.language, "op": culprit.op, "code": it.code }),
        );
        let noted = finding
            .rows
            .iter()
            .filter_map(|row| notes.get(&(&finding.subject.name, row.case.op, row.site(), &row.case.input)));
        let mut distinct =
            IndexSet::<_>::from_iter(noted.map(|note| (&note.owner, &note.reason, &note.expires)));
        distinct.shift_remove(&(&None, &None, &None));
        let position = subjects.iter().position(|subject| std::ptr::eq(*subject, finding.subject))?;
        Some(json!({
            "cause": finding.cause,
            "count": finding.rows.len(),
            "tested": finding.tested,
            "place": finding.place(results).map(ToString::to_string),
            "example": cases::pack(&[(position, finding.example)], strings),
            "recipe": recipe,
            "safeForm": results.hop(culprit.name).and_then(Subject::hop).and_then(journeys::safe_form),
            "notes": distinct,
        }))
    };
    let Gated { failing, known, .. } = Gated::of(results);
    failing.iter().chain(&known).flat_map(OfSubject::findings).filter_map(violation).collect()
}

fn gap(gap: Gap) -> Json {
    match gap {
        Gap::LeftOut(count) => json!({ "kind": "leftOut", "count": count }),
        Gap::NoOwnCode => json!({ "kind": "noOwnCode" }),
        Gap::Adapter(it) => json!({ "kind": it.status, "name": it.name, "detail": it.problem }),
        Gap::Unsupported { subject, cases } => {
            let kind = if subject.is_required() { "requiredDeclined" } else { "declined" };
            json!({ "kind": kind, "name": subject.name, "count": cases })
        }
        Gap::Unrecorded { route, values } => json!({ "kind": "unrecorded", "name": route, "count": values }),
        Gap::NoRecipe(adapter) => json!({ "kind": "noRecipe", "name": adapter }),
        Gap::NoAnswer(count) => json!({ "kind": "noAnswer", "count": count }),
        Gap::NoVector { subject, op } => json!({ "kind": "noVector", "name": subject.name, "detail": op }),
        Gap::Parts { subject, parts, .. } => {
            json!({ "kind": "requiredDeclined", "name": subject.name, "count": parts.len() })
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
