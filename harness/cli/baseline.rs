//! `urlconform baseline`.

use clap::Args;

use super::{Selection, check, console};
use crate::gate::{self, baseline::Changes};
use crate::input::baseline::{Baseline, Day, Notes};
use crate::input::vectors;
use crate::measure::cases;
use crate::messages::msg;
use crate::model::visible::visible;
use crate::model::{Op, Status, Subject};
use crate::plan::Plan;
use crate::report::terminal::no_sandbox;
use crate::system::{Problem, Result, files};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, conflicts_with_all = ["owner", "reason", "expires"])]
    prune: bool,
    #[arg(long, requires = "prune")]
    unused: bool,
    #[arg(long)]
    owner: Option<String>,
    #[arg(long)]
    reason: Option<String>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |day: &str| Day::try_from(day.to_owned()).map_err(|it| it.text(console::locale()).to_owned()))]
    expires: Option<Day>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let config = arguments.selection.config.load()?;
    let path = Baseline::path(&config.folder);
    let name = visible(files::shown(&path));
    let before = Baseline::load(&config)?;
    if arguments.prune && before.is_none() {
        console::say(&msg!(nothing_to_prune, name));
        return Ok(Status::Pass);
    }
    let mut plan = Plan::new(&config, &arguments.selection.only)?;
    plan.skip_survey(|name| {
        before.iter().flat_map(|it| it.records.keys()).any(|(recorded, _)| &**recorded == name)
    });
    let mut results = check::measure(&config, plan)?;
    gate::decide(&mut results);
    console::print(&no_sandbox(&results, console::locale()));
    if results.status == Status::Error {
        let errors = results.errors.iter().rev();
        return Err(Problem(errors.fold(msg!(baseline_unchanged), |rest, first| msg!(lines, first, rest))));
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
    let Changes { added, updated, removed, faults } = changes;
    let (entries, cases) = (baseline.entries(), baseline.cases().count());
    console::say(&msg!(baseline_written, name, entries, cases, added, updated, removed));
    if added == 0 && notes != Notes::default() {
        console::say(&msg!(notes_only_on_new_cases));
    }
    if faults > 0 {
        console::say(&msg!(faults_not_recorded, n = faults));
    }
    let today = Day::today();
    if let n @ 1.. = baseline.cases().filter(|record| record.notes.has_expired(&today)).count() {
        console::say(&msg!(cases_expired, n));
    }
    Ok(Status::Pass)
}
