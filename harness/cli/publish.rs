//! The end of `check` and `report`: the files, the summary, and what GitHub shows.

use std::fs::File;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;

use super::console;
use crate::findings::Findings;
use crate::input::baseline::Day;
use crate::mask;
use crate::messages::msg;
use crate::model::{Policy, Results, Status};
use crate::report::{self, github, terminal};
use crate::system::{Context, Problem, Result, threads};

/// Writes the reports, and then says what they say.
pub fn publish(results: Results, folder: &Path) -> Result<Status> {
    // The process is about to end, which frees millions of rows sooner than dropping each does.
    let results = ManuallyDrop::new(results);
    let findings = LazyLock::new(|| Findings::of(&results));
    let summary = thread::scope(|scope| {
        let summary = scope.spawn(|| terminal::summary(&findings, folder, console::locale()));
        report::write(&results, || &findings, folder).map(|()| threads::outcome(summary.join()))
    })?;
    console::print(&summary);
    tell_github(&findings, folder);
    Ok(results.status)
}

/// Leaves a report that says why there is no decision. The caller reports the problem itself.
pub fn publish_problem(problem: &Problem, policy: &Policy, folder: &Path) {
    // The lines after the first quote the user's file, which is for the terminal alone.
    let cause = problem.0.map_texts(|text| mask::without_paths(text, ""));
    let cause = cause.cut(|text| text.lines().next().unwrap_or_default().into());
    let mut results = Results { errors: vec![cause], ..Results::new(policy.clone()) };
    results.setting.date = Some(Day::today().0);
    let findings = Findings::of(&results);
    if let Err(unwritten) = report::write(&results, || &findings, folder) {
        console::error(&unwritten);
    }
    tell_github(&findings, folder);
}

fn tell_github(findings: &Findings, folder: &Path) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let _ = console::print_raw(&github::annotations(findings, folder, console::locale()));
    if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") {
        let append = |mut file: File| {
            let written = file.metadata()?.len() as usize;
            file.write_all(github::job_summary(findings, folder, written, console::locale()).as_bytes())
        };
        let appended = File::options().append(true).create(true).open(path).and_then(append);
        if let Err(problem) = appended.context(msg!(cannot_write_job_summary)) {
            console::error(&problem);
        }
    }
}
