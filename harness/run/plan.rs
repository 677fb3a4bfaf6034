//! What a run will do: which implementations and routes it selects, and what the gate requires.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::hops::choice;
use super::pattern::{Pattern, matches_nothing};
use super::requirements;
use super::routes::Route;
use crate::adapter::{self, Adapter, Implementation as Offer};
use crate::http::forms;
use crate::input::config::Config;
use crate::model::{Gateway, Implementation, Op, suggest};
use crate::system::{Context, Problem, Result};

pub struct Plan {
    pub adapters: Vec<Arc<Adapter>>,
    /// In the order of the adapters and their offers.
    pub implementations: Vec<Implementation>,
    pub(super) routes: Vec<Route>,
    /// The gateways to start.
    pub gateways: Vec<Gateway>,
    /// The `--only` patterns.
    pub only: Vec<String>,
}

impl Plan {
    pub fn new(config: &Config, only: &[String]) -> Result<Self> {
        let mut adapters = adapter::from_config(config)?;
        choice::add_clients(config, &mut adapters)?;
        let gateways = choice::gateways(config)?;
        let adapters: Vec<_> = adapters.into_iter().map(Arc::new).collect();
        let offers = adapters
            .iter()
            .flat_map(|adapter| adapter.implementations.iter().map(move |offer| describe(adapter, offer)));
        let mut plan = Self {
            implementations: offers.collect(),
            adapters,
            routes: Vec::new(),
            gateways,
            only: only.to_vec(),
        };
        requirements::apply(config, &mut plan)?;
        for entry in &config.routes {
            let route = Route::new(config, entry, &plan)?;
            if plan.routes.iter().any(|other| other.result.name == route.result.name) {
                return Err(
                    config.problem(entry.line, "this route is listed twice; give one entry all of its `ops`")
                );
            }
            plan.routes.push(route);
        }
        plan.select(only)?;
        Ok(plan)
    }

    pub fn implementation(&self, name: &str) -> Result<&Implementation, String> {
        let found = self.implementations.iter().find(|implementation| &*implementation.name == name);
        found.ok_or_else(|| self.matches_nothing(name))
    }

    /// Refuses a name that is neither a gateway nor an implementation with `send`.
    pub(super) fn check_hop(&self, name: &str) -> Result<(), String> {
        let clients = self.implementations.iter().filter(|it| it.calls.contains_key(&Op::Send));
        let mut known =
            Vec::from_iter(self.gateways.iter().map(|it| &*it.name).chain(clients.map(|it| &*it.name)));
        if known.contains(&name) {
            return Ok(());
        }
        let built_in = choice::client_names(self.adapters.iter().map(|adapter| &**adapter));
        known.extend(built_in.iter().chain(forms::all().iter().map(|form| &form.name)).map(String::as_str));
        known.sort_unstable();
        known.dedup();
        Err(format!("`{name}` is not a client or a gateway; {}", suggest(name, &known)))
    }

    pub fn selected(&self) -> impl Iterator<Item = &Implementation> {
        self.implementations.iter().filter(|implementation| implementation.selected)
    }

    /// The ops that need cases.
    pub fn ops(&self) -> BTreeSet<Op> {
        self.selected().flat_map(|implementation| implementation.calls.keys().copied()).collect()
    }

    /// Leaves out each implementation that is only surveyed, unless a route or `is_wanted` needs it.
    pub fn skip_survey(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let routes = self.routes.iter().map(|route| &route.result);
        let on_routes = Vec::from_iter(routes.flat_map(|route| route.stations()));
        for it in &mut self.implementations {
            it.selected &= !it.required.is_empty()
                || is_wanted(&it.name)
                || on_routes.iter().any(|name| **name == *it.name);
        }
    }

    /// Leaves out the surveyed implementations, and the surveyed ops of required ones.
    pub fn keep_required(&mut self) {
        for implementation in &mut self.implementations {
            implementation.selected &= !implementation.required.is_empty();
            implementation.calls.retain(|op, _| implementation.required.contains_key(op));
        }
    }

    pub(super) fn matches_nothing(&self, text: &str) -> String {
        matches_nothing(text, &Vec::from_iter(self.implementations.iter().map(|it| &*it.name)))
    }

    fn select(&mut self, only: &[String]) -> Result<()> {
        let patterns: Vec<_> =
            only.iter().map(|text| Pattern::new(text).context("--only")).collect::<Result<_>>()?;
        for pattern in &patterns {
            let routes = self.routes.iter().map(|route| &route.result.name);
            let mut names = self.implementations.iter().map(|it| &it.name).chain(routes);
            if !names.any(|name| pattern.matches(name))
                && !self.gateways.iter().any(|it| pattern.matches(&it.name))
            {
                return Err(Problem::at("--only", self.matches_nothing(&pattern.text)));
            }
        }
        let is_named =
            |name: &str| patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(name));
        for route in &mut self.routes {
            route.result.selected = is_named(&route.result.name) || route.local_ends().all(is_named);
        }
        let routes = self.routes.iter().filter(|route| route.result.selected);
        let on_routes = Vec::from_iter(
            routes.flat_map(|route| route.local_ends().chain(route.result.via.iter().map(String::as_str))),
        );
        let is_needed = |name: &str| is_named(name) || on_routes.contains(&name);
        for implementation in &mut self.implementations {
            implementation.selected = is_needed(&implementation.name);
        }
        self.gateways.retain(|gateway| is_needed(&gateway.name));
        Ok(())
    }
}

fn describe(adapter: &Adapter, offer: &Offer) -> Implementation {
    let own_calls = offer.calls.iter().filter(|_| adapter.own);
    Implementation {
        name: offer.name.clone(),
        adapter: adapter.name.clone(),
        calls: offer
            .calls
            .iter()
            .map(|(&op, (call, _))| (op, adapter.calls[*call].code.text.clone()))
            .collect(),
        places: own_calls.map(|(&op, (_, place))| (op, place.clone())).collect(),
        required: BTreeMap::new(),
        listed: BTreeSet::new(),
        selected: true,
        source: offer.source.clone(),
    }
}
