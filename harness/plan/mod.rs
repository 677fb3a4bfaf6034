//! From a config to what a run will do: its subjects, which of them it selects, and what the gate
//! requires. Nothing runs here.

mod hops;
mod implementations;
mod pattern;
mod requirements;
mod route;

use std::collections::BTreeSet;
use std::sync::Arc;

use pattern::{Pattern, matches_nothing};

use crate::adapter::{self, Adapter};
use crate::input::config::Config;
use crate::input::environment;
use crate::messages::msg;
use crate::model::{Gateway, Op, Policy, Setting, Subject};
use crate::ops;
use crate::system::{Problem, Result};

pub struct Plan {
    pub adapters: Vec<Arc<Adapter>>,
    /// The gateways to start.
    pub gateways: Vec<Gateway>,
    /// The implementations, in the order of their adapters, and then the routes. None has a row yet.
    pub subjects: Vec<Subject>,
    /// The senders of routes that come from other teams' results, with their rows.
    pub recorded: Vec<Subject>,
    pub setting: Setting,
}

impl Plan {
    pub fn new(config: &Config, only: &[String]) -> Result<Self> {
        let mut adapters = adapter::from_config(config)?;
        hops::add_clients(config, &mut adapters)?;
        let mut gateways = hops::gateways(config)?;
        let mut subjects = Vec::from_iter(adapters.iter().flat_map(|it| implementations::of(config, it)));
        let is_surveyed = survey(config, &subjects)?;
        requirements::apply(config, &adapters, &mut subjects, &is_surveyed)?;

        let (mut routes, mut recorded) = (Vec::<Subject>::new(), Vec::new());
        for entry in &config.routes {
            let refuse = |cause| config.problem(entry.line, cause);
            let (route, sender) = route::plan(config, entry, &subjects).map_err(refuse)?;
            let mut via = entry.via.iter().flat_map(|hops| hops.values());
            via.try_for_each(|hop| hops::verify(hop, &adapters, &gateways)).map_err(refuse)?;
            if routes.iter().any(|other| other.name == route.name) {
                return Err(refuse(msg!(route_listed_twice)));
            }
            routes.push(route);
            recorded.extend(sender);
        }
        subjects.extend(routes);

        if only.is_empty() {
            select(&mut subjects, |it| it.is_required() || is_surveyed(it));
        } else {
            narrow(only, &mut subjects, &mut gateways, &recorded)?;
        }
        // A job that leaves an adapter out need not have its secrets.
        for adapter in adapters.iter_mut().filter(|adapter| hosted(adapter, &subjects).next().is_some()) {
            let line = adapter.place.as_ref().map_or(1, |place| place.line);
            for value in adapter.expandable() {
                *value = environment::expand(value).map_err(|cause| config.problem(line, cause))?;
            }
        }
        let mut checks = subjects.iter().filter(|it| it.selected).flat_map(|it| &it.checks);
        let setting = Setting {
            config: config.named(),
            on_defaults: config.path.is_none(),
            no_sandbox: config.no_sandbox && checks.any(|check| ops::facts(check.op).runs_in_a_sandbox()),
            only: only.to_vec(),
            chosen: config.chosen.clone(),
            accept: config.accept.iter().copied().collect(),
            survey: config.survey.as_ref().map(|all| all.iter().map(|it| it.value.clone()).collect()),
            ..Setting::default()
        };
        Ok(Self {
            adapters: adapters.into_iter().map(Arc::new).collect(),
            gateways,
            subjects,
            recorded,
            setting,
        })
    }

    /// The selected implementations.
    pub fn selected(&self) -> impl Iterator<Item = &Subject> {
        self.subjects.iter().filter(|it| it.selected && it.implementation().is_some())
    }

    /// Each policy that a selected implementation follows, with the ops that need cases under it.
    pub fn policies(&self) -> Vec<(Arc<Policy>, BTreeSet<Op>)> {
        let mut policies: Vec<(Arc<Policy>, BTreeSet<Op>)> = Vec::new();
        for subject in self.selected() {
            let ops = subject.checks.iter().map(|check| check.op);
            match policies.iter_mut().find(|(known, _)| *known == subject.policy) {
                Some((_, known)) => known.extend(ops),
                None => policies.push((subject.policy.clone(), ops.collect())),
            }
        }
        policies
    }

    /// Leaves out each implementation that is only surveyed, unless a route or `is_wanted` needs it.
    pub fn skip_survey(&mut self, is_wanted: impl Fn(&str) -> bool) {
        select(&mut self.subjects, |it| it.selected && (it.is_required() || is_wanted(&it.name)));
    }

    /// Keeps some checks of the implementations, and no route or gateway.
    pub fn keep_checks(&mut self, keep: impl Fn(&Subject, Op) -> bool) {
        self.gateways.clear();
        self.subjects.retain(|subject| subject.implementation().is_some());
        for subject in &mut self.subjects {
            let kept = Vec::from_iter(subject.checks.iter().map(|it| it.op).filter(|&op| keep(subject, op)));
            subject.selected &= !kept.is_empty();
            subject.checks.retain(|check| !subject.selected || kept.contains(&check.op));
        }
    }
}

/// The selected implementations of an adapter.
pub fn hosted<'a>(adapter: &'a Adapter, subjects: &'a [Subject]) -> impl Iterator<Item = &'a Subject> {
    subjects
        .iter()
        .filter(|it| it.selected && it.implementation().is_some_and(|it| it.adapter == adapter.name))
}

/// Whether an implementation runs even if nothing requires it: the config names its adapter, it is
/// a client that the config asks for, or `survey` has it.
fn survey<'a>(
    config: &'a Config,
    implementations: &[Subject],
) -> Result<impl Fn(&Subject) -> bool + use<'a>> {
    let mut patterns = Vec::new();
    for entry in config.survey.iter().flatten() {
        let pattern = Pattern::new(entry).map_err(|cause| config.problem(entry.line, cause))?;
        if !implementations.iter().any(|it| pattern.selects(it)) {
            return Err(config.problem(entry.line, matches_nothing(entry, implementations)));
        }
        patterns.push(pattern);
    }
    Ok(move |subject: &Subject| {
        config.survey.is_none()
            || subject.implementation().is_some_and(|it| config.adapters.contains_key(&it.adapter))
            || subject.check(Op::Send).is_some()
            || patterns.iter().any(|pattern| pattern.selects(subject))
    })
}

/// Selects what is wanted, and whatever is on a wanted route. Returns the names of the latter.
fn select(subjects: &mut [Subject], is_wanted: impl Fn(&Subject) -> bool) -> BTreeSet<String> {
    let routes = subjects.iter().filter(|it| it.route().is_some() && is_wanted(it));
    let on_routes = BTreeSet::from_iter(routes.flat_map(Subject::stations).map(String::from));
    for subject in subjects {
        subject.selected = is_wanted(subject) || on_routes.contains(&*subject.name);
    }
    on_routes
}

/// Applies `--only`. A route runs if a pattern selects it, or each of its ends that runs here.
fn narrow(
    only: &[String],
    subjects: &mut [Subject],
    gateways: &mut Vec<Gateway>,
    recorded: &[Subject],
) -> Result<()> {
    let patterns = only
        .iter()
        .map(|text| Pattern::new(text).map_err(|cause| Problem::at("--only", cause)))
        .collect::<Result<Vec<_>>>()?;
    let is_idle = |pattern: &&Pattern| {
        !subjects.iter().any(|it| pattern.selects(it)) && !gateways.iter().any(|it| pattern.matches(&it.name))
    };
    if let Some(pattern) = patterns.iter().find(is_idle) {
        return Err(Problem::at("--only", matches_nothing(&pattern.text, subjects)));
    }
    let is_named = |name: &str| patterns.iter().any(|pattern| pattern.matches(name));
    let can_send = |name: &str| is_named(name) || recorded.iter().any(|it| &*it.name == name);
    let on_routes = select(subjects, |subject| {
        patterns.iter().any(|pattern| pattern.selects(subject))
            || subject.route().is_some_and(|route| can_send(&route.from) && is_named(&route.to))
    });
    gateways.retain(|gateway| is_named(&gateway.name) || on_routes.contains(&gateway.name));
    Ok(())
}
