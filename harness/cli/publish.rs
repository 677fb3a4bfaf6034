//! The end of `check` and `report`: the files, the summary, and what GitHub shows.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use super::console;
use crate::input::baseline::Day;
use crate::mask;
use crate::model::{Policy, Results, Status};
use crate::report::{self, github, terminal};
use crate::system::{Context, Problem, Result, threads};

/// Writes the reports, and then says what they say.
pub fn publish(results: Results, folder: &Path) -> Result<Status> {
    let summary = std::thread::scope(|scope| {
        let summary = scope.spawn(|| terminal::summary(&results, folder));
        report::write(&results, folder).map(|()| threads::outcome(summary.join()))
    })?;
    console::print(&summary);
    tell_github(&results, folder);
    Ok(results.status)
}

/// Leaves a report that says why there is no decision. The caller reports the problem itself.
pub fn publish_problem(problem: &Problem, policy: &Policy, folder: &Path) {
    // The lines after the first quote the user's file, which is for the terminal alone.
    let cause = problem.0.lines().next().unwrap_or_default();
    let mut results =
        Results { errors: vec![mask::without_paths(cause, "")], ..Results::new(policy.clone()) };
    results.setting.date = Some(Day::today().0);
    if let Err(unwritten) = report::write(&results, folder) {
        console::error(&unwritten);
    }
    tell_github(&results, folder);
}

fn tell_github(results: &Results, folder: &Path) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let _ = console::print_raw(&github::annotations(results, folder));
    if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") {
        let append = |mut file: File| {
            let written = file.metadata()?.len() as usize;
            file.write_all(github::job_summary(results, folder, written).as_bytes())
        };
        let appended = File::options().append(true).create(true).open(path).and_then(append);
        if let Err(problem) = appended.context("cannot write the job summary") {
            console::error(&problem);
        }
    }
}
