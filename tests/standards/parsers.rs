//! Scores the built-in implementations on a suite, by running the real binary on it as vectors.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::process::Command;

use serde_json::json;
use urlconform::model::{Case, Health, Op, Results, Value, Verdict};
use urlconform::ops::judge;
use urlconform::reference::components::Components;

use crate::Result;
use crate::suites::Suite;

#[derive(Default)]
struct Score {
    same: usize,
    equivalent: usize,
    cases: usize,
}

pub fn print_scores(suite: &Suite) -> Result<()> {
    let results = run(suite)?;
    let cases = suite.cases.iter().cloned().chain(suite.cases.iter().filter_map(as_split));
    let cases: HashMap<_, _> = cases.map(|case| ((case.vector.clone(), case.op), case)).collect();
    let mut scores: BTreeMap<_, Score> = BTreeMap::new();
    for (subject, row) in results.subjects.iter().flat_map(|it| it.rows().map(move |row| (it, row))) {
        if let Some(case) = cases.get(&(row.case.vector.clone(), row.case.op)) {
            let actual =
                row.actual.as_ref().ok_or_else(|| format!("{} did not run {}", subject.name, case.input))?;
            let verdict = if row.verdict == Verdict::Fault {
                row.verdict
            } else {
                judge(&suite.policy, case, actual).0
            };
            let score = scores.entry((case.op, &subject.name)).or_default();
            score.same += usize::from(verdict == Verdict::Same);
            score.equivalent += usize::from(verdict == Verdict::Equivalent);
            score.cases += 1;
        }
    }
    println!("\n{:<46}{:>6}{:>12}{:>6}", suite.name, "same", "equivalent", "of");
    for ((op, name), Score { same, equivalent, cases }) in scores {
        let adapter = results.implementation(name).and_then(|it| results.adapter_of(it));
        let runtime = adapter.and_then(|adapter| adapter.runtime.as_deref()).unwrap_or_default();
        println!("  {op:<10}{name:<22}{runtime:<12}{same:>6}{equivalent:>12}{cases:>6}");
    }
    Ok(())
}

/// Few libraries normalise, so a URL without a base is also scored on the parts of its `href`.
fn as_split(case: &Case) -> Option<Case> {
    let href = case.expected.as_ref().and_then(Value::as_str);
    let parts = href.map(|href| Value::Parts(Components::of(href).to_parts().into()));
    (case.op == Op::Normalize).then(|| Case {
        op: Op::Split,
        expected: parts.or(case.expected.clone()),
        ..case.clone()
    })
}

fn run(suite: &Suite) -> Result<Results> {
    let vector = |case: &Case| match (&case.input, case.op) {
        (Value::Relative(pair), _) => json!({ "id": case.vector, "base": pair.0, "reference": pair.1 }),
        (host, Op::ToAscii) => json!({ "id": case.vector, "host": host }),
        (url, _) => json!({ "id": case.vector, "url": url }),
    };
    let vectors = json!({ "vectors": suite.cases.iter().map(vector).collect::<Vec<_>>() });
    let config =
        json!({ "policy": { "syntax": suite.policy.syntax }, "vectors": ["suite.yaml"], "require": [] });
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("suite.yaml"), as_yaml(&vectors)?)?;
    fs::write(folder.path().join("urlconform.yaml"), as_yaml(&config)?)?;
    let output = Command::new(env!("CARGO_BIN_EXE_urlconform")).arg("check").current_dir(&folder).output()?;
    if !output.status.success() {
        let printed = [output.stdout, output.stderr].concat();
        return Err(
            format!("the check of {} failed:\n{}", suite.name, String::from_utf8_lossy(&printed)).into()
        );
    }
    let results = urlconform::input::results::read(&folder.path().join("reports/results.json"))
        .map_err(|it| it.0.to_string())?;
    match results.adapters.iter().find(|adapter| adapter.status != Health::Ok) {
        Some(adapter) => Err(format!("the adapter {} is {}", adapter.name, adapter.status).into()),
        None => Ok(results),
    }
}

/// JSON is YAML, once the characters that YAML forbids are escaped.
fn as_yaml(value: &serde_json::Value) -> Result<String> {
    let escaped = |c: char| if c < '\x7f' { c.to_string() } else { format!("\\U{:08X}", u32::from(c)) };
    Ok(serde_json::to_string_pretty(value)?.chars().map(escaped).collect())
}
