//! Takes one method: finds arguments that it accepts, sees which reach a URL, and sends values there.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::attempt::{Attempt, Reason};
use super::base_path::{self, BasePath};
use super::branches::{self, Branch};
use super::fitting::{self, Fitted};
use super::lane::Lane;
use super::method::Method;
use super::selection::Selection;
use super::sites::{self, Followed};
use super::values::Values;
use crate::adapter::Failure;
use crate::model::{Coverage, Line, Policy, Row, Site, Untested, UntestedKind};

pub struct Explorer<'a> {
    pub policy: &'a Policy,
    pub values: &'a Values,
    pub selection: &'a Selection<'a>,
    /// Whether another spelling of a value fails the gate.
    pub is_gate_exact: bool,
    pub holds_lists: bool,
}

/// An object of the client with methods of its own.
pub struct Service {
    pub kind: String,
    /// What gives it, with the slots filled as they must be for that.
    pub method: Method,
    /// Whether it came as the answer to a request.
    pub is_fetched: bool,
}

/// An argument, as one call took it.
pub struct Argument {
    pub slot: usize,
    /// Names the branch in which the argument was tested again; else it is empty.
    pub label: String,
    /// `Tested` or `Validated`, or else why it was neither.
    pub fate: Result<Coverage, Reason>,
}

pub struct Explored {
    pub method: Method,
    pub source: Option<Line>,
    pub services: Vec<Service>,
    /// What holds for the method as a whole, where none of its arguments reached a URL.
    pub reason: Option<Reason>,
    pub arguments: Vec<Argument>,
    pub has_sent: bool,
    pub holds_a_link: bool,
    /// Whether it gives back one of the services that lead to it, as a builder's setter does.
    pub leads_back: bool,
    pub base_path: BasePath,
    pub sites: Vec<Site>,
    pub rows: Vec<Row>,
    /// What was not seen of a method or an argument that was tested.
    pub remarks: Vec<Untested>,
}

impl Explored {
    /// Of a method that is not called.
    pub fn uncalled(lane: &Lane, method: &Method, reason: Option<Reason>) -> Self {
        let source = method.source.as_ref().and_then(|source| lane.sandbox.of.source_for_reports(source));
        let (services, arguments, sites, rows, remarks) = Default::default();
        let (method, base_path) = (method.clone(), BasePath::Unknown);
        Self {
            method,
            source,
            services,
            reason,
            arguments,
            has_sent: false,
            holds_a_link: false,
            leads_back: false,
            base_path,
            sites,
            rows,
            remarks,
        }
    }

    /// Whether it was not reached or was left out, so that it may send anything.
    pub fn is_unknown(&self) -> bool {
        self.reason.as_ref().is_some_and(|it| it.0.state() < Coverage::NotInUrl)
    }

    /// Whether it only leads to further methods.
    pub fn gives_a_service(&self) -> bool {
        self.services.iter().any(|it| !it.is_fetched)
    }

    fn add(&mut self, attempt: &Attempt, slot: usize, label: &str, followed: Followed) {
        let name: Arc<str> = format!("{} {label}", attempt.method.site(slot)).trim_end().into();
        let fate = match followed {
            Followed::Untested(reason) => Err((reason, None)),
            Followed::Tested { trial, is_validated } => {
                let remarks = trial.gaps.into_iter();
                self.remarks
                    .extend(remarks.map(|(kind, detail)| Untested::of_kind(name.to_string(), kind, detail)));
                self.rows.extend(trial.rows.into_iter().map(|row| row.with_site(name.clone())));
                let call = format!("{} {label}", attempt.method.call(Some(slot))).trim_end().into();
                self.sites.push(Site {
                    name,
                    method: self.method.name().into(),
                    call,
                    source: self.source.clone(),
                });
                Ok(if is_validated { Coverage::Validated } else { Coverage::Tested })
            }
        };
        self.arguments.push(Argument { slot, label: label.into(), fate });
    }

    /// Whether the slot has been tested already, with the same judgements.
    fn has_alike(&self, slot: usize, followed: &Followed) -> bool {
        let Followed::Tested { trial, .. } = followed else { return true };
        let site = self.method.site(slot);
        let earlier = self.rows.iter().filter(|row| row.site().is_some_and(|it| **it == site));
        earlier.map(|it| (it.verdict, it.causes)).eq(trial.rows.iter().map(|it| (it.verdict, it.causes)))
    }
}

impl Explorer<'_> {
    pub fn explore(&self, lane: &mut Lane, method: &Method) -> Result<Explored, Failure> {
        lane.renew();
        let mut explored = Explored::uncalled(lane, method, None);
        // A glob is not idle just because its argument reaches no URL.
        method
            .own_slots()
            .for_each(|at| _ = self.selection.is_plain(method, at) | self.selection.is_a_path(method, at));
        let mut fitted = fitting::fit(lane, method)?;
        let first = &fitted.attempts[0];
        (explored.has_sent, explored.holds_a_link) = (first.has_sent(), first.holds_a_link);
        explored.services = services(lane, &fitted)?;
        let has_reached = fitted.attempts.iter().any(|it| !it.reached.is_empty());
        let only_leads_on = method.is_field() || explored.gives_a_service() && !has_reached;
        if !self.selection.tests(method) {
            explored.reason = (!explored.gives_a_service()).then_some((UntestedKind::Excluded, None));
        } else if !only_leads_on {
            branches::uncover(lane, &mut fitted)?;
            self.test(lane, &fitted, &mut explored)?;
        }
        self.account_for_the_rest(&fitted, &mut explored);
        lane.sandbox.empty_working_folder();
        Ok(explored)
    }

    /// Tests each slot once for each way by which it gets into a URL.
    fn test(&self, lane: &mut Lane, fitted: &Fitted, explored: &mut Explored) -> Result<(), Failure> {
        let branches = branches::of(lane, fitted)?;
        let plain =
            fitted.attempts.iter().map(|attempt| (attempt, label_of(attempt, &fitted.attempts[0]), false));
        let others = branches
            .iter()
            .map(|Branch { attempt, label, has_flipped }| (attempt, label.clone(), *has_flipped));
        let mut known = BTreeMap::<usize, BTreeSet<String>>::new();
        for (attempt, label, has_flipped) in plain.chain(others) {
            let (mut new, mut rerouted, mut same) = (Vec::new(), Vec::new(), Vec::new());
            for &slot in &attempt.reached {
                let (routes, known) = (sites::routes(attempt, slot), known.entry(slot).or_default());
                let is_named = |it: &Argument| it.slot == slot && it.label == label;
                match known.is_empty() {
                    true => new.push(slot),
                    false if label.is_empty() || explored.arguments.iter().any(is_named) => {}
                    false if !routes.is_subset(known) => rerouted.push(slot),
                    false => same.extend(has_flipped.then_some(slot)),
                }
                known.extend(routes);
            }
            for (slot, followed) in self.follow(lane, attempt, &[&new[..], &rerouted].concat(), false)? {
                if new.contains(&slot) {
                    explored.add(attempt, slot, if has_flipped { &label } else { "" }, followed);
                } else if matches!(followed, Followed::Tested { .. }) {
                    explored.add(attempt, slot, &label, followed);
                }
            }
            for (slot, followed) in self.follow(lane, attempt, &same, true)? {
                if !explored.has_alike(slot, &followed) {
                    explored.add(attempt, slot, &label, followed);
                }
            }
        }
        let fullest = fitted.attempts.iter().find(|it| !it.reached.is_empty()).unwrap_or(&fitted.attempts[0]);
        if self.values.are_for_the_gate && fullest.has_sent() {
            explored.base_path = base_path::of(lane, fullest)?;
        }
        Ok(())
    }

    /// Gives a reason to each of the method's own slots that was not followed, and to the method if none was.
    fn account_for_the_rest(&self, fitted: &Fitted, explored: &mut Explored) {
        let (first, method) = (&fitted.attempts[0], explored.method.clone());
        let (reason, is_reached) = (first.reason(), !explored.arguments.is_empty());
        let is_stopped = reason.0.state() == Coverage::NotReached;
        let was_stopped_early = is_stopped && !is_reached && (!first.has_sent() || first.balked());
        if is_stopped
            && !was_stopped_early
            && !matches!(reason.0, UntestedKind::Raised | UntestedKind::RaisedLater)
        {
            explored.remarks.push(Untested::of_kind(method.name(), reason.0, reason.1.clone()));
        }
        if !is_reached && explored.reason.is_none() {
            let usual = if first.has_sent() { UntestedKind::NotInUrl } else { UntestedKind::SentNothing };
            let has_text =
                method.slots.iter().any(|it| it.is_followed && it.inert != Some(UntestedKind::NoString));
            explored.reason = Some(match was_stopped_early {
                true => reason,
                false => (if has_text { usual } else { UntestedKind::NoString }, None),
            });
        }
        for slot in method
            .own_slots()
            .filter(|&at| explored.arguments.iter().all(|it| it.slot != at))
            .collect::<Vec<_>>()
        {
            let whole =
                explored.reason.clone().filter(|it| was_stopped_early || it.0 == UntestedKind::Excluded);
            let mut reason = why_unfollowed(fitted, slot, whole);
            if self.selection.is_plain(&method, slot)
                && reason.0.state() == Coverage::NotReached
                && !was_stopped_early
            {
                reason = (UntestedKind::Plain, None);
            }
            explored.arguments.push(Argument { slot, label: String::new(), fate: Err(reason) });
        }
        explored.arguments.sort_by_key(|it| it.slot);
    }
}

/// What the call gave to go on from.
fn services(lane: &mut Lane, fitted: &Fitted) -> Result<Vec<Service>, Failure> {
    let first = &fitted.attempts[0];
    let mut attempts = Vec::from_iter(fitted.attempts.iter().filter(|it| it.service().is_some()));
    // `keys(id)` may give one key, and `keys()` the collection.
    let optional = Vec::from_iter(first.method.open_slots().filter(|&at| first.method.slots[at].is_optional));
    let may_give_another = !attempts.is_empty() && !optional.is_empty() && !first.has_sent();
    let lean = may_give_another.then(|| Attempt::make(lane, first.method.without(optional))).transpose()?;
    attempts.extend(&lean);
    let mut services = Vec::<Service>::new();
    for attempt in attempts {
        let Some(kind) = attempt.service().filter(|&kind| services.iter().all(|it| it.kind != *kind)) else {
            continue;
        };
        let is_fetched = attempt.has_sent() && !attempt.method.is_field();
        let mut method = attempt.method.clone();
        method.earlier_requests = attempt.called.sent();
        method.slots.iter_mut().for_each(|slot| slot.is_followed &= !is_fetched);
        services.push(Service { kind: kind.clone(), method, is_fetched });
    }
    Ok(services)
}

/// Names a call by the first optional slot that it has and the first call lacks, or the other way round.
fn label_of(attempt: &Attempt, first: &Attempt) -> String {
    let has = |it: &Attempt, at: usize| it.method.slots[at].fill.carries_text();
    let differing =
        Vec::from_iter(first.method.open_slots().filter(|&at| has(attempt, at) != has(first, at)));
    let (added, name) =
        (differing.iter().find(|&&at| has(attempt, at)), |&at: &usize| &first.method.slots[at].name);
    let left_out = differing.first().filter(|&&at| first.method.slots[at].is_optional);
    added
        .map(|at| format!("with {}", name(at)))
        .or_else(|| Some(format!("without {}", name(left_out?))))
        .unwrap_or_default()
}

/// `whole` is what stopped the whole method, if anything did.
fn why_unfollowed(fitted: &Fitted, at: usize, whole: Option<Reason>) -> Reason {
    let (first, all) = (&fitted.attempts[0], &fitted.attempts);
    let slots = &first.method.slots;
    let usual = (if first.has_sent() { UntestedKind::NotInUrl } else { UntestedKind::SentNothing }, None);
    let carrying = Vec::from_iter(all.iter().filter(|it| it.method.slots[at].fill.carries_text()));
    match (slots[at].inert, whole) {
        (Some(kind @ (UntestedKind::NoString | UntestedKind::Given)), _) => (kind, None),
        (_, Some(whole)) => whole,
        (Some(kind), None) if may_be_for_a_url(all, at) => (kind, None),
        (Some(_), None) => usual,
        _ if all.iter().any(|it| it.files.contains(&at)) => (UntestedKind::LocalFile, None),
        _ if all.iter().any(|it| it.delivered.contains(&at)) => usual,
        _ if carrying.iter().any(|it| it.has_altered(at)) => (UntestedKind::Altered, None),
        _ => match (fitted.refused.get(&at), carrying.first()) {
            (Some(reason), _) => reason.clone(),
            // An option that no request has is most often one for the client itself.
            (None, Some(attempt)) if !slots[at].is_optional && attempt.service().is_none() => {
                attempt.reason()
            }
            _ => usual,
        },
    }
}

/// For a slot that could not be filled: an object whose other fields all stay out of the URL is a body.
fn may_be_for_a_url(attempts: &[Attempt], at: usize) -> bool {
    let method = &attempts[0].method;
    let name = &method.slots[at].name;
    let under = |end: usize| {
        Vec::from_iter(method.open_slots().filter(|&it| method.slots[it].name.starts_with(&name[..=end])))
    };
    let neighbours = name.rmatch_indices('.').map(|(end, _)| under(end)).find(|it| !it.is_empty());
    let has_reached = |slot: &usize| attempts.iter().any(|it| it.reached.contains(slot));
    let is_in_a_body = attempts.iter().any(|it| !it.delivered.is_empty()) && name.contains('.');
    attempts[0].has_sent() && neighbours.map_or(!is_in_a_body, |all| all.iter().any(has_reached))
}
