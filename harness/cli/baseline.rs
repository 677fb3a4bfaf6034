//! `urlconform baseline`.

use clap::Args;

use super::{Selection, check, console};
use crate::gate;
use crate::input::baseline::{Baseline, Day, Notes};
use crate::input::vectors;
use crate::measure::cases;
use crate::model::visible::visible;
use crate::model::{Op, Status, Subject};
use crate::plan::Plan;
use crate::report::terminal::{count, no_sandbox};
use crate::system::{Problem, Result, files};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Only remove what is fixed
    #[arg(long, conflicts_with_all = ["owner", "reason", "expires"])]
    prune: bool,
    /// With --prune: also remove cases whose vector or call this config no longer has
    #[arg(long, requires = "prune")]
    unused: bool,
    /// Who will fix the cases that this run adds
    #[arg(long)]
    owner: Option<String>,
    /// Why they stay for now
    #[arg(long)]
    reason: Option<String>,
    /// The last day on which they pass
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |day: &str| Day::try_from(day.to_owned()))]
    expires: Option<Day>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let config = arguments.selection.config.load()?;
    let path = Baseline::path(&config.folder);
    let name = visible(files::shown(&path));
    let before = Baseline::load(&config)?;
    if arguments.prune && before.is_none() {
        console::print(&format!("There is no {name}, so nothing to prune.\n"));
        return Ok(Status::Pass);
    }
    let mut plan = Plan::new(&config, &arguments.selection.only)?;
    plan.skip_survey(|name| {
        before.iter().flat_map(|it| it.records.keys()).any(|(recorded, _)| &**recorded == name)
    });
    let mut results = check::measure(&config, plan)?;
    gate::decide(&mut results);
    console::print(&no_sandbox(&results));
    if results.status == Status::Error {
        return Err(Problem(format!("{}\nThe baseline is unchanged.", results.errors.join("\n"))));
    }

    // Another run may have recorded its own entries while this one was measuring.
    let _lock = files::lock(&config.folder);
    let before = Baseline::load(&config)?;
    let mut baseline = before.clone().unwrap_or_else(|| Baseline::new(&config));
    let notes = Notes {
        owner: arguments.owner.clone(),
        reason: arguments.reason.clone(),
        expires: arguments.expires.clone(),
    };
    let changes = match arguments.prune {
        true => gate::baseline::prune(&results, &mut baseline, arguments.unused),
        false => gate::baseline::record(&results, &mut baseline, notes.clone()),
    };
    // A new vector stays new to the implementations that --only left out.
    if !arguments.prune && (before.is_none() || results.setting.only.is_empty()) {
        // The inputs of ops that nothing requires yet are not new either.
        let cases =
            cases::from_vectors(&config.policy, &vectors::load(&config)?, &Op::ALL.iter().copied().collect());
        let cases = cases
            .values()
            .flatten()
            .chain(results.subjects.iter().flat_map(Subject::rows).map(|row| &row.case));
        let inputs = foldhash::HashSet::from_iter(cases.map(|case| &case.input));
        inputs.into_iter().for_each(|input| baseline.mark_seen(input));
    }
    files::replace(&path, &baseline.to_yaml())?;
    let (entries, cases) = (count(baseline.entries(), "entry"), count(baseline.cases().count(), "case"));
    console::print(&format!(
        "{name} has {entries} for {cases}: {} added, {} changed, {} removed.\n",
        changes.added, changes.updated, changes.removed
    ));
    if changes.added == 0 && notes != Notes::default() {
        console::print(
            "An owner, reason or expiry goes only on cases that are added; edit the other entries in the file.\n",
        );
    }
    if changes.faults > 0 {
        console::print(&format!(
            "{} crashed or hung. No baseline takes those, so the gate still fails.\n",
            count(changes.faults, "case")
        ));
    }
    let today = Day::today();
    if let expired @ 1.. = baseline.cases().filter(|record| record.notes.has_expired(&today)).count() {
        console::print(&format!(
            "{} expired, so the gate still fails; fix the code, or edit `expires` in the file.\n",
            count(expired, "case")
        ));
    }
    Ok(Status::Pass)
}
