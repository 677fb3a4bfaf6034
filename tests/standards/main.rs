//! Checks the reference against public test suites, and scores each language's parser on them.
//! The suites are not part of the project: `make standards DATA=<folder>` names their folder.

mod parsers;
mod signing;
mod suites;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use suites::Suite;
use urlconform::model::{Case, Op, Value};
use urlconform::ops::expected;
use urlconform::reference::whatwg;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let Some(data) = std::env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("error: name the folder of the suites: make standards DATA=<folder> (see docs/urls.md)");
        return ExitCode::from(2);
    };
    match run(&data) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(data: &std::path::Path) -> Result<bool> {
    let suites = suites::load(data)?;
    println!("The reference");
    let mut holds = true;
    for suite in &suites {
        holds &= check_reference(suite);
    }
    holds &= signing::check(data)?;
    for suite in &suites {
        parsers::print_scores(suite)?;
    }
    println!(
        "\n{}",
        if holds { "The reference meets every suite." } else { "FAILED: see the reference above." }
    );
    Ok(holds)
}

fn check_reference(suite: &Suite) -> bool {
    let (mut right, mut wrong, mut gaps) = (0, Vec::new(), BTreeMap::new());
    for case in &suite.cases {
        match (expected(&suite.policy, case.op, &case.input), gap(case)) {
            (None, Some(gap)) => *gaps.entry(gap).or_insert(0) += 1,
            (answer, _) if answer.as_ref().map(Value::unworded) == case.expected => right += 1,
            (answer, _) => {
                wrong.push(format!("{} {}: {answer:?}, not {:?}", case.op, case.input, case.expected))
            }
        }
    }
    println!("  {:<26}{right} right, {} wrong, of {}", suite.name, wrong.len(), suite.cases.len());
    gaps.iter().for_each(|(gap, count)| println!("    no answer on {count}: {gap}"));
    wrong.iter().for_each(|line| println!("    WRONG {line}"));
    if right < suite.fewest_answers {
        println!("    TOO FEW: at least {} answers are needed", suite.fewest_answers);
    }
    wrong.is_empty() && right >= suite.fewest_answers
}

/// The documented kind of input that excuses a missing answer.
fn gap(case: &Case) -> Option<whatwg::Gap> {
    match (&case.input, case.op) {
        (Value::Relative(pair), _) => whatwg::parse(&pair.1.lossy(), Some(&pair.0.lossy())).err(),
        (host, Op::ToAscii) => {
            host.as_str()?.to_ascii_lowercase().contains("xn--").then_some(whatwg::Gap::Punycode)
        }
        (url, _) => whatwg::parse(url.as_str()?, None).err(),
    }
}
