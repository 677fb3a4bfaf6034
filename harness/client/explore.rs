//! Takes one method: finds arguments that it accepts, sees which reach a URL, and sends values there.

use std::collections::{BTreeMap, BTreeSet};

use super::attempt::Attempt;
use super::branches::{self, Branch};
use super::explored::{Argument, Explored, Service};
use super::explorer::Explorer;
use super::fitting::{self, Fitted};
use super::lane::Lane;
use super::method::Method;
use super::reasons;
use super::sites::{self, Probe};
use crate::adapter::Failure;
use crate::model::{Untested, UntestedKind};

impl Explorer<'_> {
    pub fn explore(&self, lane: &mut Lane, method: &Method) -> Result<Explored, Failure> {
        lane.renew();
        let mut explored = Explored::uncalled(method, lane.source_of(method), None);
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
        reasons::give(self.selection, &fitted, &mut explored);
        lane.sandbox.empty_working_folder();
        Ok(explored)
    }

    /// Tests each slot once for each way by which it gets into a URL.
    fn test(&self, lane: &mut Lane, fitted: &Fitted, explored: &mut Explored) -> Result<(), Failure> {
        let branches = branches::of(lane, fitted)?;
        let is_one_sided = |it: &&Branch| {
            it.has_flipped && it.attempt.has_raised() && !it.attempt.has_sent() && fitted.fullest().has_sent()
        };
        explored.remarks.extend(branches.iter().filter(is_one_sided).map(
            |Branch { attempt, label, .. }| {
                Untested::of_kind(
                    format!("{} {label}", attempt.method.name()),
                    UntestedKind::OneSided,
                    attempt.reason().1,
                )
            },
        ));
        let plain =
            fitted.attempts.iter().map(|attempt| (attempt, label_of(attempt, &fitted.attempts[0]), false));
        let others = branches
            .iter()
            .map(|Branch { attempt, label, has_flipped }| (attempt, label.clone(), *has_flipped));
        let mut usual = None;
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
                    false => same.push(slot),
                }
                known.extend(routes);
            }
            // A branch can change how a value is encoded, and leave a marker's URL as it was.
            let here = self.probe(lane, attempt, &same)?;
            same.retain(|slot| !here.get(slot).is_some_and(|it| self.is_right(it)));
            if usual.is_none() && same.iter().any(|slot| here.contains_key(slot)) {
                usual = Some(self.probe(lane, fitted.fullest(), &fitted.fullest().reached)?);
            }
            let written = |probe: &Probe, slot: &usize| probe.get(slot).map(|it| it.actual.clone());
            let is_as_usual =
                |slot: &usize| usual.as_ref().is_some_and(|it| written(it, slot) == written(&here, slot));
            let differing =
                Vec::from_iter(same.iter().copied().filter(|it| !here.contains_key(it) || !is_as_usual(it)));
            for (slot, followed) in self.follow(lane, attempt, &[&new[..], &rerouted, &differing].concat())? {
                if new.contains(&slot) {
                    explored.add(attempt, slot, if has_flipped { &label } else { "" }, followed);
                } else if !explored.has_alike(slot, &followed) {
                    explored.add(attempt, slot, &label, followed);
                }
            }
        }
        let fullest = fitted.fullest();
        explored.sending_call = fullest.has_sent().then(|| fullest.method.clone());
        Ok(())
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
