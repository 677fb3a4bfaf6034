//! `urlconform try`.

use clap::Args;

use super::{Selection, console};
use crate::measure;
use crate::messages::msg;
use crate::model::{InputKind, Status};
use crate::reference::percent;
use crate::report::terminal;
use crate::system::{Problem, Result};

#[derive(Args)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true)]
    text: String,
    #[arg(long = "as", value_name = "KIND", value_parser = ["text", "wire", "query", "url", "host", "filename"])]
    kinds: Vec<String>,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let config = arguments.selection.config.load()?;
    let asked: Vec<InputKind> = arguments.kinds.iter().filter_map(|kind| kind.parse().ok()).collect();
    let kinds = if asked.is_empty() { likely_kinds(&arguments.text) } else { asked };
    let progress = console::progress(&msg!(running_adapters));
    let run = measure::try_text(&config, &arguments.selection.only, &arguments.text, &kinds, &progress);
    progress.finish_and_clear();
    let run = run?;
    console::adapter_output(&run.failures);
    console::print(&terminal::trial(&run.results, console::locale()));
    if run.results.checks().all(|(_, check)| check.rows.is_empty()) {
        return Err(Problem(msg!(nothing_took_the_string)));
    }
    Ok(Status::Pass)
}

fn likely_kinds(text: &str) -> Vec<InputKind> {
    let is_url = text.contains("://");
    let looks_encoded =
        percent::units(text.as_bytes()).any(|unit| unit.escaped || matches!(unit.byte, b'%' | b'+'));
    let kinds = [
        (InputKind::Text, true),
        (InputKind::Wire, looks_encoded && !is_url),
        (InputKind::Query, text.trim_end_matches('=').contains('=') && !is_url),
        (InputKind::Url, is_url),
    ];
    kinds.into_iter().filter_map(|(kind, is_likely)| is_likely.then_some(kind)).collect()
}
