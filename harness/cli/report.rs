//! `urlconform report`.

use std::path::PathBuf;

use clap::Args;

use super::publish::{publish, publish_problem};
use super::{OutOption, console};
use crate::gate::Merge;
use crate::input::results;
use crate::model::{Policy, Status};
use crate::report::{self, terminal};
use crate::system::Result;

#[derive(Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    since: Option<PathBuf>,
    #[command(flatten)]
    out: OutOption,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let folder = &arguments.out.folder(None);
    let own_results = folder.join(report::FILES[0]).canonicalize().ok();
    let mut inputs = arguments.files.iter().chain(&arguments.since);
    // A job's results that lie in the output folder must survive a merge that fails.
    let folder_has_input =
        own_results.is_some() && inputs.any(|file| file.canonicalize().ok() == own_results);
    if !folder_has_input {
        report::clear(folder)?;
    }
    let merged = || {
        let mut merge = Merge::default();
        for file in &arguments.files {
            merge.add(&file.display().to_string(), results::read(file)?)?;
        }
        let merged = merge.finish();
        if let Some(earlier) = &arguments.since {
            console::print(
                &(terminal::between_runs(&results::read(earlier)?, &merged, console::locale()) + "\n"),
            );
        }
        Ok(merged)
    };
    let say_why = |problem: &_| {
        if !folder_has_input {
            publish_problem(problem, &Policy::default(), folder);
        }
    };
    publish(merged().inspect_err(say_why)?, folder)
}
