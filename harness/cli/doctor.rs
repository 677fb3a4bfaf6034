//! `urlconform doctor`.

use super::{RunOptions, console};
use crate::adapter::{Kind, runtime};
use crate::input::baseline::Baseline;
use crate::input::vectors;
use crate::measure::{self, Run};
use crate::messages::{Message, msg};
use crate::model::visible::visible;
use crate::model::{Health, Results, Status, Subject};
use crate::plan::{self, Plan};
use crate::pool::Pool;
use crate::report::terminal::{GREEN, RED, YELLOW, padded, paint};
use crate::system::{Result, confinement};

const SANDBOX: &str = "sandbox";

/// Builds and starts each adapter, so that "ok" means that it will run.
pub fn run(config: &RunOptions) -> Result<Status> {
    let config = config.load()?;
    let mut plan = Plan::new(&config, &[])?;
    let progress = console::progress(&msg!(starting_adapters));
    let mut pool = Pool::start(&plan, &config.policy, &progress);
    pool.each(&mut plan.subjects, |running, hosted| measure::client::start_all(running, &hosted));
    let gateways = Vec::from_iter(pool.gateways().iter().map(|gateway| gateway.subject()));
    let Run { results, failures } = Run::finish(Results::new(config.policy.clone()), pool);
    progress.finish_and_clear();
    console::adapter_output(&failures);

    let names = plan.adapters.iter().map(|it| &it.name).chain(plan.gateways.iter().map(|it| &it.name));
    let width = names.map(String::len).fold(SANDBOX.len(), usize::max) + 2;
    let mut status = Status::Pass;
    let mut line = |name: &str, health: Health, is_required: bool, detail: Message| {
        let style = match health {
            Health::Ok => GREEN,
            _ if is_required => RED,
            _ => YELLOW,
        };
        status = if style == RED { Status::Error } else { status };
        let (name, health) = (padded(&visible(name), width), paint(style, format!("{health:<9}")));
        console::print(&format!("{name}{health}{}\n", visible(detail.text(console::locale()))));
    };
    for adapter in plan.adapters.iter().filter(|it| it.kind != Kind::InProcess) {
        let Some(result) = results.adapter(&adapter.name).cloned() else { continue };
        let program = runtime::find(adapter).map(|found| found.program.display().to_string());
        let found =
            format!("{}{}", padded(&result.runtime.unwrap_or_default(), 12), program.unwrap_or_default());
        let is_required = plan::hosted(adapter, &plan.subjects).any(Subject::is_required);
        line(&result.name, result.status, is_required, result.problem.unwrap_or(Message::verbatim(found)));
    }
    for (gateway, hop) in gateways.iter().filter_map(|it| Some((it, it.hop()?))) {
        line(
            &gateway.name,
            hop.status,
            true,
            gateway.problem.clone().unwrap_or(Message::verbatim(hop.version.as_deref().unwrap_or_default())),
        );
    }
    // An adapter that needs the sandbox is broken without it, so this line decides nothing.
    let (health, detail) = match (!config.no_sandbox).then(confinement::proof) {
        Some(Ok(confinement)) => (Health::Ok, msg!(sandbox_holds, means = confinement.describe())),
        Some(Err(why)) => (Health::Missing, msg!(sandbox_is_missing, why)),
        None => (Health::Missing, msg!(sandbox_is_off)),
    };
    line(SANDBOX, health, false, detail);

    let vectors = vectors::load(&config)?.len();
    let baseline =
        Baseline::load(&config)?.map_or(msg!(no_baseline), |it| msg!(baseline_entries, n = it.entries()));
    let source = if config.path.is_none() {
        msg!(default_config)
    } else {
        Message::verbatim(visible(&*config.document.name))
    };
    let cache = crate::adapter::cache_root().map(|root| root.display().to_string()).unwrap_or_default();
    console::print("\n");
    console::say(&msg!(config_in_use, source, vectors, baseline));
    console::say(&msg!(builds_folder, folder = visible(cache)));
    Ok(status)
}
