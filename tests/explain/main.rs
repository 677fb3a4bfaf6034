//! The logic of `explain`, in process.

mod against;
mod corpus;
mod diagnoses;
mod lines;
mod logs;
mod passwords;
mod urls;
mod values;

use serde_json::Value;
use urlconform::explain::log::Log;
use urlconform::explain::{self, Answer};
use urlconform::messages::Locale;
use urlconform::model::Policy;
use urlconform::report::explain::render;

fn explained(text: impl AsRef<[u8]>) -> Value {
    serde_json::to_value(explain::explain(&Policy::default(), text.as_ref())).unwrap()
}

fn compared(left: impl AsRef<[u8]>, right: impl AsRef<[u8]>) -> Value {
    serde_json::to_value(explain::compare(&Policy::default(), left.as_ref(), right.as_ref())).unwrap()
}

fn summary(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Value {
    let policy = Policy::default();
    let mut log = Log::new(&policy);
    lines.into_iter().for_each(|line| log.add(line.as_ref()));
    serde_json::to_value(Answer::from(log.finish())).unwrap()
}

/// Everything that a user could be shown.
fn every_output(answer: &Answer) -> String {
    [render(answer, Locale::En), render(answer, Locale::Zh), serde_json::to_string(answer).unwrap()].concat()
}

fn causes(answer: &Value) -> String {
    let names = answer["causes"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    names.collect::<Vec<_>>().join(" ")
}

/// Checks every row before failing, so that one run shows all that is wrong.
fn assert_rows<Row: std::fmt::Debug>(rows: &[Row], fault: impl Fn(&Row) -> Option<String>) {
    let faults: Vec<_> = rows.iter().filter_map(|row| Some(format!("{row:?}: {}", fault(row)?))).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { rng_seed, cases: 1500, failure_persistence: None, ..Default::default() }
}
