//! `urlconform doctor`.

use super::{RunOptions, console};
use crate::adapter::{Kind, runtime};
use crate::input::baseline::Baseline;
use crate::input::vectors;
use crate::measure::{self, Run};
use crate::model::visible::visible;
use crate::model::{Health, Results, Status, Subject};
use crate::plan::{self, Plan};
use crate::pool::Pool;
use crate::report::terminal::{GREEN, RED, YELLOW, count, padded, paint};
use crate::system::{Result, confinement};

const SANDBOX: &str = "sandbox";

/// Builds and starts each adapter, so that "ok" means that it will run.
pub fn run(config: &RunOptions) -> Result<Status> {
    let config = config.load()?;
    let mut plan = Plan::new(&config, &[])?;
    let progress = console::progress("Building and starting the adapters");
    let mut pool = Pool::start(&plan, &config.policy, &progress);
    pool.each(&mut plan.subjects, |running, hosted| measure::client::start_all(running, &hosted));
    let gateways = Vec::from_iter(pool.gateways().iter().map(|gateway| gateway.subject()));
    let Run { results, failures } = Run::finish(Results::new(config.policy.clone()), pool);
    progress.finish_and_clear();
    console::adapter_output(&failures);

    let names = plan.adapters.iter().map(|it| &it.name).chain(plan.gateways.iter().map(|it| &it.name));
    let width = names.map(String::len).fold(SANDBOX.len(), usize::max) + 2;
    let mut status = Status::Pass;
    let mut line = |name: &str, health: Health, is_required: bool, detail: String| {
        let style = match health {
            Health::Ok => GREEN,
            _ if is_required => RED,
            _ => YELLOW,
        };
        status = if style == RED { Status::Error } else { status };
        let (name, health) = (padded(&visible(name), width), paint(style, format!("{health:<9}")));
        console::print(&format!("{name}{health}{}\n", visible(detail)));
    };
    for adapter in plan.adapters.iter().filter(|it| it.kind != Kind::InProcess) {
        let Some(result) = results.adapter(&adapter.name).cloned() else { continue };
        let program = runtime::find(adapter).map(|found| found.program.display().to_string());
        let found =
            format!("{}{}", padded(&result.runtime.unwrap_or_default(), 12), program.unwrap_or_default());
        let is_required = plan::hosted(adapter, &plan.subjects).any(Subject::is_required);
        line(&result.name, result.status, is_required, result.problem.unwrap_or(found));
    }
    for (gateway, hop) in gateways.iter().filter_map(|it| Some((it, it.hop()?))) {
        line(
            &gateway.name,
            hop.status,
            true,
            gateway.problem.clone().or(hop.version.clone()).unwrap_or_default(),
        );
    }
    // An adapter that needs the sandbox is broken without it, so this line decides nothing.
    let (health, detail) = match (!config.no_sandbox).then(confinement::proof) {
        Some(Ok(confinement)) => (Health::Ok, format!("{}; a trial did not get out", confinement.describe())),
        Some(Err(why)) => {
            (Health::Missing, format!("{why}; `client` and `request` run only with --no-sandbox"))
        }
        None => (Health::Missing, "switched off, so `client` and `request` can change any file".into()),
    };
    line(SANDBOX, health, false, detail);

    let vectors = count(vectors::load(&config)?.len(), "vector");
    let baseline =
        Baseline::load(&config)?.map_or("no baseline".into(), |it| count(it.entries(), "baseline entry"));
    let source = if config.path.is_none() {
        "the defaults (`urlconform init` writes a config)"
    } else {
        &config.document.name
    };
    console::print(&format!("\nconfig: {}\n        {vectors}, {baseline}\n", visible(source)));
    let cache = crate::adapter::cache_root().map(|root| root.display().to_string()).unwrap_or_default();
    console::print(&format!("builds: {}\n", visible(cache)));
    Ok(status)
}
