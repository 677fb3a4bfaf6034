//! Puts what the sweep found into its check, with every method and argument in one state.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::attempt::Reason;
use super::base_path::{self, BasePath};
use super::explored::{Argument, Explored};
use crate::model::{ArgumentAccount, Check, Coverage, MethodAccount, Op, Row, Site, Untested, UntestedKind};

/// `is_for_the_gate` gives a row to each thing that was not reached.
pub fn fill(check: &mut Check, mut all: Vec<Explored>, is_for_the_gate: bool) {
    excuse_data(&mut all);
    // An argument of a method that gives a service has the best state that it has in that service's methods.
    let mut further_on = HashMap::<String, Coverage>::default();
    for Explored { method, arguments, .. } in &all {
        for Argument { slot, fate, .. } in arguments.iter().filter(|it| !method.takes_itself(it.slot)) {
            let state = fate.as_ref().map_or_else(|reason| reason.0.state(), |state| *state);
            further_on.entry(method.first_site(*slot)).and_modify(|it| *it = state.min(*it)).or_insert(state);
        }
    }
    let does_any_keep_it = all.iter().any(|it| it.base_path == BasePath::Kept);
    if all.iter().any(|it| it.base_path == BasePath::Refused) {
        check.untested.push(Untested::of_kind("client".into(), UntestedKind::NoBasePath, None));
    }
    let (mut ledger, mut names) = (Ledger { check, further_on, is_for_the_gate }, HashSet::default());
    for explored in all.into_iter().filter(|it| names.insert(it.method.name())) {
        ledger.enter(explored, does_any_keep_it);
    }
    check.sites.sort_by(|a, b| a.name.cmp(&b.name));
    check.sites.dedup_by(|a, b| a.name == b.name);
    check.methods.sort_by(|a, b| a.name.cmp(&b.name));
}

/// Some methods only make an object, such as a configuration, that sends nothing and has no URL. What
/// they refuse could not have got into a URL through that object.
fn excuse_data(all: &mut [Explored]) {
    // Data objects often make up their fields.
    let may_send = |it: &Explored| it.is_unknown() && !matches!(it.reason, Some((UntestedKind::MadeUp, _)));
    let in_use = all.iter().filter(|it| it.has_sent || !it.rows.is_empty() || may_send(it));
    let in_use = BTreeSet::from_iter(in_use.map(|it| it.method.service_name()));
    for explored in all.iter_mut().filter(|it| it.gives_a_service() && !it.leads_back && it.rows.is_empty()) {
        let name = format!("{}()", explored.method.name());
        if in_use.range(name.clone()..).next().is_none_or(|it| !it.starts_with(&name)) {
            let reasons = explored.arguments.iter_mut().filter_map(|it| it.fate.as_mut().err());
            reasons
                .filter(|it| it.0.state() == Coverage::NotReached)
                .for_each(|it| *it = (UntestedKind::SentNothing, None));
        }
    }
}

struct Ledger<'a> {
    check: &'a mut Check,
    further_on: HashMap<String, Coverage>,
    is_for_the_gate: bool,
}

impl Ledger<'_> {
    fn enter(&mut self, mut explored: Explored, does_any_keep_it: bool) {
        self.check.sites.append(&mut explored.sites);
        self.check.rows.append(&mut explored.rows);
        self.check.untested.append(&mut explored.remarks);
        let Explored { method, source, reason, .. } = &explored;
        let name: Arc<str> = method.name().into();
        if explored.base_path == BasePath::Dropped {
            self.name_a_site(&explored, &name, None);
            self.check.rows.push(base_path::row(name.clone(), does_any_keep_it));
        }
        let whole = reason.as_ref().filter(|_| explored.is_unknown());
        // A field is only a way to methods.
        if method.is_field() && whole.is_none_or(|it| it.0 == UntestedKind::Excluded) {
            return;
        }
        let arguments =
            explored.arguments.iter().filter_map(|it| self.argument(&explored, it, whole.is_some()));
        let arguments = folded(arguments.collect());
        let own_state = reason.as_ref().map(|it| it.0.state());
        let best = arguments.iter().map(|it| it.state).filter(|_| whole.is_none()).chain(own_state).min();
        let state = best.unwrap_or(Coverage::NotText);
        let reason = reason.as_ref().filter(|_| own_state == Some(state));
        if let Some(reason) = reason
            .filter(|it| it.0 != UntestedKind::Excluded && (whole.is_some() || !explored.gives_a_service()))
        {
            self.explain(&explored, &name, None, reason);
        }
        let reason = reason.map(|it| it.0).or_else(|| arguments.iter().find(|it| it.state == state)?.reason);
        let service = method.service_name();
        self.check.methods.push(MethodAccount {
            name,
            service,
            state,
            reason,
            source: source.clone(),
            arguments,
        });
    }

    /// `None` for an argument of an earlier step that has no site here.
    fn argument(
        &mut self,
        explored: &Explored,
        argument: &Argument,
        is_explained: bool,
    ) -> Option<ArgumentAccount> {
        let (Argument { slot, label, fate }, method) = (argument, &explored.method);
        let labelled = |name: &str| format!("{name} {label}").trim_end().to_owned();
        let site: Arc<str> = labelled(&method.site(*slot)).into();
        let name = if method.takes_itself(*slot) {
            labelled(&method.slots[*slot].name)
        } else {
            labelled(&method.first_site(*slot))
        };
        let reason = match fate {
            Ok(state) => {
                return Some(ArgumentAccount { name, site: Some(site), state: *state, reason: None });
            }
            Err(reason) => reason,
        };
        let state = reason.0.state();
        let later = self.further_on.get(&*site).filter(|&&it| state == Coverage::NotInUrl && it < state);
        if let Some(&state) = later {
            return Some(ArgumentAccount { name, site: None, state, reason: None });
        }
        let needs_words = !is_explained && state < Coverage::NotInUrl && reason.0 != UntestedKind::Given;
        if needs_words {
            self.explain(explored, &site, Some(*slot), reason);
        }
        (needs_words || method.takes_itself(*slot)).then(|| ArgumentAccount {
            name,
            site: needs_words.then_some(site),
            state,
            reason: Some(reason.0),
        })
    }

    /// Says why a method or an argument was not tested. What was not reached also gets a row.
    fn explain(
        &mut self,
        explored: &Explored,
        name: &Arc<str>,
        slot: Option<usize>,
        (kind, detail): &Reason,
    ) {
        self.check.untested.push(Untested::of_kind(name.to_string(), *kind, detail.clone()));
        if self.is_for_the_gate && kind.state() == Coverage::NotReached {
            self.name_a_site(explored, name, slot);
            self.check.rows.push(Row::unreached(Op::Client, name.clone(), *kind));
        }
    }

    fn name_a_site(
        &mut self,
        Explored { method, source, .. }: &Explored,
        name: &Arc<str>,
        slot: Option<usize>,
    ) {
        let site = Site {
            name: name.clone(),
            method: method.name().into(),
            call: method.call(slot),
            source: source.clone(),
        };
        self.check.sites.push(site);
    }
}

/// An argument whose fields all have one reason, and no site, stands for them.
fn folded(arguments: Vec<ArgumentAccount>) -> Vec<ArgumentAccount> {
    let whole = |it: &ArgumentAccount| it.name.split('.').next().unwrap_or_default().to_owned();
    let fold = |fields: &[ArgumentAccount]| match fields {
        [first, _, ..]
            if fields
                .iter()
                .all(|it| it.site.is_none() && it.reason.is_some() && it.reason == first.reason) =>
        {
            vec![ArgumentAccount { name: whole(first), ..first.clone() }]
        }
        _ => fields.to_vec(),
    };
    arguments.chunk_by(|a, b| whole(a) == whole(b)).flat_map(fold).collect()
}
