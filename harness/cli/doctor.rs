//! `urlconform doctor`.

use super::{ConfigOption, console};
use crate::adapter::{Kind, runtime};
use crate::http::gateway::Running;
use crate::input::baseline::Baseline;
use crate::input::vectors;
use crate::model::visible::{visible, visible_lines};
use crate::model::{Health, Status};
use crate::report::terminal::{GREEN, RED, YELLOW, count, padded, paint};
use crate::run::fleet::Fleet;
use crate::run::plan::Plan;
use crate::system::Result;

/// Builds and starts each adapter, so that "ok" means that it will run.
pub fn run(config: &ConfigOption) -> Result<Status> {
    let config = config.load()?;
    let plan = Plan::new(&config, &[])?;
    let progress = console::progress("Building and starting the adapters");
    let mut fleet = Fleet::start(&plan, &progress);
    fleet.each(|member| _ = member.ready());
    progress.finish_and_clear();
    console::adapter_output(&fleet.failures());

    let names = plan.adapters.iter().map(|it| &it.name).chain(plan.gateways.iter().map(|it| &it.name));
    let width = names.map(String::len).max().unwrap_or(0) + 2;
    let mut status = Status::Pass;
    for (member, result) in
        fleet.members.iter().zip(fleet.results()).filter(|(it, _)| it.adapter.kind != Kind::InProcess)
    {
        let is_required =
            plan.implementations.iter().any(|it| it.adapter == result.name && !it.required.is_empty());
        let style = match result.status {
            Health::Ok => GREEN,
            _ if is_required => RED,
            _ => YELLOW,
        };
        status = if style == RED { Status::Error } else { status };
        let program = runtime::find(&member.adapter)
            .map(|found| found.program.display().to_string())
            .unwrap_or_default();
        let detail = result
            .problem
            .unwrap_or_else(|| format!("{}{program}", padded(&result.runtime.unwrap_or_default(), 12)));
        console::print(&format!(
            "{}{}{}\n",
            padded(&result.name, width),
            paint(style, format!("{:<9}", result.status)),
            visible(detail)
        ));
    }

    for gateway in &plan.gateways {
        let (style, health, detail) = match Running::start(gateway) {
            Ok(running) => (GREEN, Health::Ok, running.version),
            Err(outage) => (RED, outage.health, format!("{}\n{}", outage.problem, outage.detail)),
        };
        status = if style == RED { Status::Error } else { status };
        let (name, health) = (padded(&visible(&gateway.name), width), paint(style, format!("{health:<9}")));
        console::print(&format!(
            "{name}{health}{}\n",
            visible_lines(detail.trim_end()).replace('\n', "\n  ")
        ));
    }

    let vectors = count(vectors::load(&config)?.len(), "vector");
    let baseline =
        Baseline::load(&config)?.map_or("no baseline".into(), |it| count(it.entries.len(), "baseline entry"));
    let source = if config.document.text.is_empty() {
        "the defaults (`urlconform init` writes a config)"
    } else {
        &config.document.name
    };
    console::print(&format!("\nconfig: {}\n        {vectors}, {baseline}\n", visible(source)));
    let cache = crate::adapter::cache_root().map(|root| root.display().to_string()).unwrap_or_default();
    console::print(&format!("builds: {}\n", visible(cache)));
    Ok(status)
}
