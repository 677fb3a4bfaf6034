//! Every implementation and route, whether or not it ran, with the counts of each of its calls.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde_json::{Value as Json, json};

use crate::model::{Check, Language, Policy, Results, Standing, Subject, Untested};
use crate::report::chinese;
use crate::report::remedy::{self, Remedy};

/// How many untested parts are named for each reason. The count is always complete.
const MOST_PARTS: usize = 200;
const LONGEST_DETAIL: usize = 160;

pub fn all(results: &Results, subjects: &[&Subject]) -> Json {
    let languages: HashMap<&str, Language> =
        results.adapters.iter().filter_map(|it| Some((&*it.name, it.language?))).collect();
    let in_use = Language::ALL.iter().filter(|language| languages.values().any(|it| it == *language));
    let remedies = Vec::from_iter(in_use.flat_map(|&language| remedy::in_language(results, language)));
    let subject = |subject: &&Subject| {
        let adapter = subject.implementation().map(|it| &*it.adapter);
        let language = adapter.and_then(|adapter| languages.get(adapter));
        let fits = |remedy: &Remedy| Some(&remedy.language) == language && remedy.can_replace(subject);
        json!({
            "name": subject.name,
            "adapter": adapter,
            "stations": subject.route().map(|_| subject.stations()),
            "selected": subject.selected,
            "required": subject.is_required(),
            "problem": subject.problem.as_deref().map(chinese::phrase),
            "ownRules": own_rules(&subject.policy, &results.policy),
            "remedies": Vec::from_iter((0..remedies.len()).filter(|&position| fits(&remedies[position]))),
            "calls": Vec::from_iter(subject.checks.iter().map(call)),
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

fn call(check: &Check) -> Json {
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
        "untested": by_reason(&check.not_tested()),
    })
}

fn by_reason(parts: &[Untested]) -> Vec<Json> {
    let mut groups = BTreeMap::<_, Vec<&Untested>>::new();
    parts.iter().for_each(|part| groups.entry((part.kind, &*part.reason)).or_default().push(part));
    let named = |part: &&Untested| {
        let detail = part.detail.as_ref().map(|it| String::from_iter(it.chars().take(LONGEST_DETAIL)));
        json!([
            part.name,
            detail.map(|it| if chinese::is_own(&it) { json!(chinese::phrase(&it)) } else { json!(it) })
        ])
    };
    let group = |((_, reason), parts): (_, Vec<&Untested>)| {
        let names = Vec::from_iter(parts.iter().take(MOST_PARTS).map(named));
        json!({ "reason": chinese::phrase(reason), "count": parts.len(), "names": names })
    };
    groups.into_iter().map(group).collect()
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
