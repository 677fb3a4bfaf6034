//! `urlconform check`.

use std::path::Path;

use clap::Args;

use super::publish::{publish, publish_problem};
use super::{OutOption, Selection, console};
use crate::input::baseline::{Baseline, Day};
use crate::input::config::Config;
use crate::messages::msg;
use crate::model::{Policy, Results, Status};
use crate::plan::Plan;
use crate::system::Result;
use crate::{gate, measure, report};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    out: OutOption,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let folder = &arguments.out.folder(arguments.selection.config.file.config.as_deref());
    report::clear(folder)?;

    let config = arguments
        .selection
        .config
        .load()
        .inspect_err(|problem| publish_problem(problem, &Policy::default(), folder))?;
    let decided = || {
        let baseline = Baseline::load(&config)?;
        let mut results = measure(&config, Plan::new(&config, &arguments.selection.only)?)?;
        let today = Day::today();
        if let Some(baseline) = baseline {
            gate::baseline::apply(&mut results, &baseline, &today);
        }
        (results.setting.project, results.setting.date) = (project_name(&config), Some(today.0));
        gate::decide(&mut results);
        Ok(results)
    };
    publish(decided().inspect_err(|problem| publish_problem(problem, &config.policy, folder))?, folder)
}

fn project_name(config: &Config) -> Option<String> {
    let folder = Path::new(".").join(config.path.as_ref()?.parent()?).canonicalize().ok()?;
    Some(folder.file_name()?.to_string_lossy().into())
}

/// Runs the vectors, and marks what breaks the policy.
pub fn measure(config: &Config, plan: Plan) -> Result<Results> {
    let progress = console::progress(&msg!(running_adapters));
    let run = measure::check(config, plan, &progress);
    progress.finish_and_clear();
    let measure::Run { mut results, failures } = run?;
    console::adapter_output(&failures);
    gate::mark_violations(&mut results);
    Ok(results)
}
