//! The page's data block. `script/data.js` gives its types.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::cases::{self, Packed};
use super::strings::{Entry, Strings};
use super::{causes, characters, findings, journeys, methods, subjects};
use crate::findings::decision::{self, Headline, WayOut};
use crate::findings::{Finding, Findings, remedy};
use crate::messages::Message;
use crate::model::{AdapterResult, BaselineNote, Channel, ListStyle, Op, Results, Symptom};
use crate::ops;

#[derive(Serialize)]
pub struct View<'a> {
    #[serde(flatten)]
    rest: Json,
    #[serde(flatten)]
    subjects: Json,
    cases: Vec<Packed<'a>>,
    clients: Vec<methods::Client>,
    strings: Vec<Entry>,
}

pub fn decision(results: &Results) -> &'static str {
    match Headline::of(results) {
        Headline::Holds | Headline::HoldsWithKnown => "pass",
        Headline::SurveyOnly => "survey",
        Headline::Violated => "fail",
        Headline::NoDecision => "error",
    }
}

pub fn of<'a>(found: &Findings<'a>) -> View<'a> {
    let results = found.results;
    // The page refers to the items of these three by their position.
    let subjects = Vec::from_iter(results.implementations().chain(results.routes()));
    let remedies = remedy::all(results);
    let gated = Vec::from_iter(found.gated());

    let mut strings = Strings::default();
    let positions = HashMap::from_iter(subjects.iter().map(|subject| subject.key()).zip(0..));
    let finding = |it: &&Finding<'a>| {
        findings::finding(it, positions[&it.worst.subject.key()], &remedies, &mut strings)
    };
    let findings = Vec::from_iter(gated.iter().map(finding));
    let way_out = |WayOut { words, command }| json!({ "words": words.phrase(), "command": command });
    let op = |&op: &Op| {
        let (title, facts) = (ops::title(op).phrase(), ops::facts(op));
        (op.name().into(), json!({ "title": title, "topic": facts.topic, "hasSites": facts.has_sites() }))
    };
    let symptom = |it: &Symptom| {
        (it.name().into(), json!({ "title": it.title().phrase(), "sign": it.sign().phrase() }))
    };
    let matrices = Vec::from_iter(
        results.matrix.iter().map(|it| journeys::matrix(results, it, &remedies, &mut strings)),
    );
    let baseline = results.baseline.as_ref();
    let rest = json!({
        "tool": results.tool,
        "project": results.setting.project,
        "date": results.setting.date,
        "decision": decision(results),
        "errors": Vec::from_iter(results.errors.iter().map(Message::phrase)),
        "noSandbox": results.setting.no_sandbox,
        "only": results.setting.only,
        "waysOut": Vec::from_iter(decision::ways_out(results).into_iter().map(way_out)),
        "baselineCommand": decision::baseline_command(results),
        "policy": results.policy,
        "ops": Map::from_iter(Op::ALL.iter().map(op)),
        "channels": BTreeMap::from_iter(Channel::ALL.iter().map(|it| (it, [it.encoder(), it.decoder()]))),
        "symptoms": Map::from_iter(Symptom::ALL.iter().map(symptom)),
        "causes": causes::words(results),
        "states": methods::states(),
        "reasons": methods::reasons(),
        "adapters": Vec::from_iter(results.adapters.iter().map(adapter)),
        "findings": findings,
        "gaps": Vec::from_iter(found.gaps.iter().map(findings::gap)),
        "fixed": fixed(baseline.map_or(&[], |baseline| &baseline.fixed)),
        "unused": baseline.map_or(&[][..], |baseline| &baseline.unused),
        "matrices": matrices,
        "listStyles": results.list_styles,
        "listExamples": BTreeMap::from_iter(ListStyle::ALL.iter().map(|style| (style, style.example()))),
        "hops": Vec::from_iter(results.hops().filter_map(|hop| journeys::hop(hop, &mut strings))),
        "characters": characters::maps(results),
    });
    let cases = cases::choose(found, &subjects, &gated, &mut strings);
    let clients = methods::clients(found, &subjects, &gated, &mut strings);
    View {
        rest,
        subjects: subjects::all(results, &subjects, &remedies),
        cases,
        clients,
        strings: strings.into_table(),
    }
}

fn adapter(AdapterResult { name, runtime, status, language, own, problem, .. }: &AdapterResult) -> Json {
    let problem = problem.as_ref().map(Message::phrase);
    json!({ "name": name, "runtime": runtime, "status": status, "language": language, "own": own, "problem": problem })
}

fn fixed(entries: &[BaselineNote]) -> Vec<Json> {
    let mut counts = BTreeMap::<_, usize>::new();
    entries.iter().for_each(|entry| *counts.entry((&entry.implementation, entry.op)).or_default() += 1);
    let call =
        |((implementation, op), count)| json!({ "implementation": implementation, "op": op, "count": count });
    counts.into_iter().map(call).collect()
}
