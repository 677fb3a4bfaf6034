//! `urlconform fuzz`.

use clap::Args;

use super::{OutOption, Selection, console};
use crate::fuzz::{self, Effort};
use crate::gate;
use crate::input::baseline::{Baseline, Day};
use crate::input::found::Found;
use crate::messages::{msg, say};
use crate::model::Status;
use crate::report::{self, terminal};
use crate::system::{Result, signals};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = fuzz::DEFAULT_CASES, value_parser = cases)]
    cases: usize,
    #[command(flatten)]
    out: OutOption,
}

/// The inputs of one op are held in memory together.
const MOST_CASES: usize = 100_000;

fn cases(number: &str) -> Result<usize, String> {
    let cases = number.parse().ok().filter(|&cases| cases <= MOST_CASES);
    cases.ok_or(say!(console::locale(), cases_out_of_range, most = MOST_CASES))
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let config = arguments.selection.config.load()?;
    let baseline = Baseline::load(&config)?;
    let folder = arguments.out.folder(arguments.selection.config.file.config.as_deref());
    // A file that cannot be added to is refused before the search, and not after it.
    Found::open(&config, &folder)?;

    signals::wind_down_on_first_signal();
    let progress = console::progress(&msg!(searching));
    let effort = Effort { seed: arguments.seed, cases: arguments.cases };
    let search = fuzz::search(&config, &arguments.selection.only, effort, &progress);
    progress.finish_and_clear();
    let mut search = search?;
    console::adapter_output(&search.run.failures);

    let results = &mut search.run.results;
    gate::mark_violations(results);
    if let Some(baseline) = baseline {
        gate::baseline::excuse_causes(results, &baseline, &Day::today());
    }
    if search.interrupted {
        gate::decide_early(results)
    } else {
        gate::decide(results)
    }

    // The findings are worth printing even where they cannot be saved.
    console::print(&terminal::fuzz::findings(&search, &config, console::locale()));
    let saved = report::found::save(&search, &config, &folder)?;
    console::print(&terminal::fuzz::decision(&search, &saved, console::locale()));
    Ok(search.results().status)
}
