//! Every implementation and route, whether or not it ran, with the counts of each of its calls.

use std::collections::BTreeMap;

use foldhash::HashSet;
use serde_json::{Value as Json, json};

use crate::findings::remedy::{self, Remedy};
use crate::messages::Message;
use crate::model::{AppFix, Cause, Check, Language, Policy, Results, Standing, Subject};

pub fn all(results: &Results, subjects: &[&Subject], remedies: &[Remedy]) -> Json {
    let subject = |subject: &&Subject| {
        let adapter = subject.implementation().map(|it| &*it.adapter);
        json!({
            "name": subject.name,
            "adapter": adapter,
            "stations": subject.route().map(|_| subject.stations()),
            "selected": subject.selected,
            "required": subject.is_required(),
            "problem": subject.problem.as_ref().map(Message::phrase),
            "ownRules": own_rules(&subject.policy, &results.policy),
            "calls": Vec::from_iter(subject.checks.iter().map(|check| call(results, subject, check, remedies))),
        })
    };
    let written =
        Vec::from_iter(Language::ALL.iter().copied().filter(|&it| remedy::source(results, it).is_some()));
    json!({
        "subjects": Vec::from_iter(subjects.iter().map(subject)),
        "remedies": Vec::from_iter(remedies.iter().map(|it| remedy(it, written.contains(&it.language)))),
    })
}

fn remedy(remedy: &Remedy, is_written: bool) -> Json {
    json!({
        "name": remedy.recipe,
        "language": remedy.language,
        "op": remedy.check.op,
        "ran": remedy.check.ran_a_case(),
        "code": remedy.file,
        "file": is_written.then(|| remedy::source_file(remedy.language)),
    })
}

fn call(results: &Results, subject: &Subject, check: &Check, remedies: &[Remedy]) -> Json {
    let app = results.adapter_of(subject).and_then(|adapter| adapter.app);
    let app_fix = |&cause: &Cause| {
        let AppFix { fix, code, .. } = app?.fix(cause, check.op, &subject.policy)?;
        Some((cause, json!({ "fix": fix.phrase(), "setting": code })))
    };
    let (mut verdicts, mut causes) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    for row in &check.rows {
        *verdicts.entry(row.verdict).or_default() += 1;
        row.causes.iter().for_each(|cause| *causes.entry(cause).or_default() += 1);
    }
    json!({
        "op": check.op,
        "code": check.call,
        "place": check.place.as_ref().map(ToString::to_string),
        "required": check.required.is_some(),
        "verdicts": verdicts,
        "causes": causes,
        "failing": check.rows.iter().filter(|row| row.fails()).count(),
        "known": check.rows.iter().filter(|row| row.standing == Some(Standing::Known)).count(),
        "sites": check.sites.len(),
        "methods": HashSet::from_iter(check.sites.iter().map(|site| &site.method)).len(),
        "remedy": remedies.iter().position(|it| it.can_replace(results, subject, check.op)),
        "appFixes": BTreeMap::from_iter(Cause::ALL.iter().filter_map(app_fix)),
    })
}

/// The keys in which a subject's policy is not that of the run, with their values.
fn own_rules(own: &Policy, common: &Policy) -> Vec<(String, Json)> {
    if own == common { Vec::new() } else { differing("", &json!(own), &json!(common)) }
}

fn differing(path: &str, own: &Json, common: &Json) -> Vec<(String, Json)> {
    match own {
        _ if own == common => Vec::new(),
        Json::Object(keys) => keys
            .iter()
            .flat_map(|(key, own)| differing(&format!("{path}.{key}"), own, &common[key]))
            .collect(),
        _ => vec![(path.trim_start_matches('.').into(), own.clone())],
    }
}
