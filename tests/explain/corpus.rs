//! Scores the diagnosis on texts that Python damaged.

use std::collections::BTreeMap;
use std::process::Command;

use serde::Deserialize;
use urlconform::explain::value::{Diagnosis, Outcome, diagnose};
use urlconform::explain::{damaged, explain};
use urlconform::model::{Charset, Hex, Marks, Policy, Text};
use urlconform::reference::percent::{self, Place};

#[derive(Deserialize)]
struct Case {
    kind: String,
    expected: Expected,
    group: String,
    input: Text,
    original: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Expected {
    Clean,
    Restored,
    Lost,
    /// No answer can be right, so none may be given as certain.
    Uncertain,
}

#[derive(Default)]
struct Score {
    cases: usize,
    right: usize,
    /// Not the first answer, but among the candidates.
    offered: usize,
    misses: Vec<String>,
}

impl Score {
    fn add(&mut self, case: &Case, found: &Diagnosis) {
        let right = match case.expected {
            Expected::Clean => found.causes.is_empty(),
            Expected::Restored => found.recovered.as_ref() == Some(&case.original),
            Expected::Uncertain => found.outcome != Outcome::Restored,
            Expected::Lost => matches!(found.outcome, Outcome::Lost | Outcome::Partial),
        };
        self.cases += 1;
        if right {
            self.right += 1;
        } else if found.candidates.iter().any(|candidate| candidate.layer.text == case.original) {
            self.offered += 1;
        } else {
            let Case { group, input, original, .. } = case;
            self.misses.push(format!(
                "{group} {original:?}: {input:?} gave {:?}",
                found.layers.last().map(|l| &l.text)
            ));
        }
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.cases as f64
    }
}

fn cases(arguments: &[&str]) -> Vec<Case> {
    let mut python = Command::new("python3");
    let output = python.arg("tests/explain/corpus.py").args(arguments).output().expect("python3 runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn scores(arguments: &[&str]) -> BTreeMap<String, Score> {
    let mut scores = BTreeMap::<String, Score>::new();
    for case in cases(arguments) {
        let found = diagnose(&Policy::default(), case.input.bytes());
        scores.entry(case.kind.clone()).or_default().add(&case, &found);
    }
    scores
}

/// The share of first answers that `docs/measurements.md` promises for a kind of text, in percent.
fn published_rate(kind: &str) -> f64 {
    match kind {
        "clean text" => 99.95,
        "GBK escapes" | "GBK escapes, encoded twice" | "raw GBK bytes" => 99.3,
        "Latin-1 escapes" => 98.9,
        "Big5 escapes" => 98.6,
        "GBK read as Latin-1" => 97.8,
        "+ lost from base64" | "+ lost from base64, then encoded" => 97.1,
        "a charset that is not tried" => 96.3,
        "question marks" => 93.9,
        "EUC-JP escapes" => 85.5,
        "Cyrillic in GBK" => 79.8,
        "EUC-KR escapes" => 75.4,
        _ => 99.9,
    }
}

/// Fails for each kind that has more wrong first answers than its published rate allows, apart from `spare` ones.
fn assert_published_rates(scores: &BTreeMap<String, Score>, spare: fn(&str) -> usize) {
    assert!(scores.len() >= 33, "{:?}", scores.keys());
    super::assert_rows(&Vec::from_iter(scores.keys()), |&kind| {
        let score = &scores[kind];
        let rate = score.percent(score.right + spare(kind));
        (rate < published_rate(kind))
            .then(|| format!("{} of {}: {:.600}", score.right, score.cases, score.misses.join("\n")))
    });
}

#[test]
fn everyday_values_are_restored_at_the_published_rates() {
    // The sample is small, and holds on purpose a few words whose GBK is also UTF-8 or Latin-1.
    let spare = |kind: &str| match kind {
        "GBK escapes" | "GBK escapes, encoded twice" | "raw GBK bytes" => 4,
        "GBK read as Latin-1" => 5,
        "clean text" | "valid base64" => 0,
        _ => 2,
    };
    assert_published_rates(&scores(&["1", "200", "tests/explain/texts.txt"]), spare);
}

/// Fails for each damaged value that the search explains rightly, but that a shortcut gives other causes.
fn assert_shortcuts_lose_nothing(cases: &[Case]) {
    let encoded = |case: &Case| percent::escape(case.input.bytes(), Marks::UNRESERVED, Hex::Upper);
    let damaged = cases.iter().filter(|case| matches!(case.expected, Expected::Restored | Expected::Lost));
    let spelled = |case| [(encoded(case), case), (case.input.lossy().into(), case)];
    let rows = Vec::from_iter(damaged.flat_map(spelled).map(|(raw, case)| (raw, &case.original)));
    for charset in [Charset::UTF_8, Charset::GBK] {
        let policy = Policy { charset, ..Policy::default() };
        assert!(rows.iter().any(|(raw, _)| damaged::shortcut(&policy, Place::Param, raw).is_some()));
        super::assert_rows(&rows, |(raw, original)| {
            let quick = damaged::shortcut(&policy, Place::Param, raw)?;
            let found = damaged::search(&policy, Place::Param, raw);
            let is_right =
                found.as_ref().is_none_or(|it| it.recovered.as_ref().is_none_or(|it| it == *original));
            let searched = found.map(|it| it.causes).unwrap_or_default();
            (is_right && quick != searched).then(|| format!("{quick:?}, not {searched:?}, under {charset}"))
        });
    }
}

#[test]
fn a_shortcut_gives_the_causes_that_the_search_would() {
    assert_shortcuts_lose_nothing(&cases(&["3", "200", "tests/explain/texts.txt"]));
}

/// `CATALOGUES=/usr/share/locale cargo test --test explain translated -- --ignored --nocapture`
#[test]
#[ignore = "a measurement, which needs a folder of gettext catalogues"]
fn translated_messages_are_restored_at_the_published_rates() {
    let folder = std::env::var("CATALOGUES").expect("CATALOGUES names a folder of gettext catalogues");
    let half = std::env::var("HALF").unwrap_or("held-out".into());
    let scores = scores(&["2", "500", &folder, &half]);
    for (kind, score) in &scores {
        let (right, listed) = (score.percent(score.right), score.percent(score.right + score.offered));
        println!("| {kind} | {} | {right:.2}% | {listed:.2}% |", score.cases);
        let step = score.misses.len().div_ceil(8).max(1);
        score.misses.iter().step_by(step).for_each(|miss| eprintln!("    {miss:.150}"));
    }
    assert_published_rates(&scores, |_| 0);
}

/// `CATALOGUES=/usr/share/locale cargo test --test explain in_translations -- --ignored`
#[test]
#[ignore = "slow, and needs a folder of gettext catalogues"]
fn shortcuts_lose_nothing_in_translations() {
    let folder = std::env::var("CATALOGUES").expect("CATALOGUES names a folder of gettext catalogues");
    assert_shortcuts_lose_nothing(&cases(&["2", "200", &folder, "held-out"]));
}

/// `DOCUMENTS=~/.cargo/registry/src:/usr/share/doc cargo test --test explain linked -- --ignored --nocapture`
#[test]
#[ignore = "a measurement, which needs folders of documents"]
fn linked_urls_raise_few_false_alarms() {
    let folders = std::env::var("DOCUMENTS").expect("DOCUMENTS names folders, with \":\" between them");
    let links = cases(&Vec::from_iter(["links"].into_iter().chain(folders.split(':'))));
    let mut alarms = 0;
    for link in &links {
        let causes = super::causes(&serde_json::json!(explain(&Policy::default(), link.input.bytes())));
        if !causes.is_empty() {
            alarms += 1;
            println!("{causes}: {:.200}", link.original);
        }
    }
    println!("{alarms} alarms on {} URLs", links.len());
    assert!(links.len() >= 1000 && alarms * 1000 < links.len());
}
