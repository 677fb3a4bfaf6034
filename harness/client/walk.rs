//! Goes from the client through all its services, and has each method explored.

use std::time::Duration;

use foldhash::{HashMap, HashSet};
use indicatif::ProgressBar;

use super::base_path::{self, BasePath};
use super::declared::Member;
use super::explored::{Explored, Service};
use super::explorer::Explorer;
use super::lane::Lane;
use super::lanes::Lanes;
use super::listing::{Listed, Lister};
use super::marker::{self, Owner, Round};
use super::method::Method;
use crate::adapter::{Failure, QUOTE, Sandboxes};
use crate::messages::msg;
use crate::model::{Coverage, Untested, UntestedKind};

/// No client nests its services deeper, but a factory may make new types without end.
const MOST_STEPS: usize = 16;
/// How many of a builder's methods that have tested arguments of their own are called again after its setters.
const MOST_ENDINGS: usize = 6;
/// Many services share their helpers, so a type is walked under only so many parents.
const MOST_PARENTS: usize = 3;

/// A type, and a member of it.
type Origin = (String, String);

/// A service that is to be listed.
struct Stop {
    service: Service,
    /// The types of the services that lead to it, and its own.
    kinds: Vec<String>,
    /// The type and the member through which it last got an argument.
    last_argument: Option<Origin>,
}

pub struct Walk<'a> {
    explorer: &'a Explorer<'a>,
    lister: Lister<'a>,
    lanes: Lanes,
    progress: &'a ProgressBar,
    /// The parents under which a type is walked. They are counted anew for each method that gives it an argument.
    walked: HashMap<(String, Option<Origin>), Vec<String>>,
    done: Vec<Explored>,
}

/// Every member that is the client's own.
pub fn all(
    sandboxes: &std::sync::Arc<Sandboxes>,
    explorer: &Explorer,
    progress: &ProgressBar,
) -> Result<Vec<Explored>, Failure> {
    let mut lanes = Lanes::start(sandboxes)?;
    let kind = lanes.client_type()?;
    lanes.each(&[()], |lane, ()| try_given(sandboxes, lane))?;
    let lister = Lister { selection: explorer.selection, declarations: Default::default() };
    let service = Service { kind: kind.clone(), method: Method::root(&sandboxes.adapter), is_fetched: false };
    let mut stops = vec![Stop { service, kinds: vec![kind], last_argument: None }];
    let mut walk = Walk { explorer, lister, lanes, progress, walked: HashMap::default(), done: Vec::new() };
    let mut fetched = Vec::new();
    while !stops.is_empty() {
        let (later, next): (Vec<_>, Vec<_>) =
            walk.visit(sandboxes, &stops)?.into_iter().partition(|it| it.service.is_fetched);
        fetched.extend(later);
        stops = walk.unwalked(next);
        // An object that can be had without a request is better tested that way.
        if stops.is_empty() {
            stops = walk.unwalked(std::mem::take(&mut fetched));
        }
    }
    walk.judge_links()?;
    let delays = walk.wait_for_the_late()?;
    if explorer.values.are_for_the_gate {
        walk.try_a_base_path(&delays)?;
    }
    Ok(walk.done)
}

/// An error in an expression of `given` is the config's, and must not pass for a method's.
fn try_given(sandboxes: &Sandboxes, lane: &mut Lane) -> Result<(), Failure> {
    for (at, given) in sandboxes.options().given.iter().enumerate() {
        let text = marker::marker(Owner::default(), Round::First, 0);
        if let Err(why) = lane.describe("given", vec![at.to_string(), text.clone()])? {
            let failure =
                sandboxes.failure(Some(given.code.place.clone()), msg!(given_fails, error = QUOTE), "");
            return Err(failure.quoting(why.map_texts(|it| it.replace(&text, "{s}"))));
        }
    }
    Ok(())
}

impl Walk<'_> {
    /// Explores the members of these services, and gives the services that they lead to.
    fn visit(&mut self, sandboxes: &Sandboxes, stops: &[Stop]) -> Result<Vec<Stop>, Failure> {
        let (explorer, lister, progress) = (self.explorer, &self.lister, self.progress);
        let listed =
            self.lanes.each(stops, |lane, Stop { service, .. }| match lister.members(lane, service)? {
                Ok(members) => Ok(members),
                Err(why) if service.method.depth() == 0 => {
                    Err(sandboxes.failure(None, msg!(cannot_list_methods, error = QUOTE), "").quoting(&why))
                }
                Err(why) => {
                    let reason =
                        (UntestedKind::Uninspected, Some(why.map_texts(|it| service.method.unmark(it))));
                    Ok(vec![(service.method.member(&Member::all("*"), false), Some(reason))])
                }
            })?;
        let members =
            listed.iter().enumerate().flat_map(|(stop, members)| members.iter().map(move |it| (stop, it)));
        let members = Vec::from_iter(members);
        progress.inc_length(members.len() as u64);
        let explore = |lane: &mut Lane, (method, reason): &Listed| {
            let reason = match reason {
                _ if !explorer.selection.calls(method) => (UntestedKind::Excluded, None),
                Some(reason) => reason.clone(),
                None if method.depth() > MOST_STEPS => (UntestedKind::Unvisited, None),
                None => return explorer.explore(lane, method),
            };
            Ok(Explored::uncalled(method, lane.source_of(method), Some(reason)))
        };
        let mut explored =
            self.lanes.each(&members, |lane, (_, it)| explore(lane, it).inspect(|_| progress.inc(1)))?;
        let stop_of = Vec::from_iter(members.iter().map(|&(stop, _)| stop));
        self.chain_setters(stops, &stop_of, &mut explored)?;

        let mut next = Vec::new();
        for (it, stop) in explored.iter_mut().zip(stop_of) {
            let Stop { service: parent, kinds, last_argument } = &stops[stop];
            it.leads_back = it.services.iter().any(|it| kinds.contains(&it.kind));
            for Service { kind, method, is_fetched } in
                it.services.iter().filter(|it| !kinds.contains(&it.kind))
            {
                let takes_text = method.open_slots().any(|at| method.slots[at].fill.carries_text());
                let own = takes_text.then(|| (parent.kind.clone(), method.own_key().into()));
                next.push(Stop {
                    service: Service { kind: kind.clone(), method: method.clone(), is_fetched: *is_fetched },
                    kinds: [&kinds[..], std::slice::from_ref(kind)].concat(),
                    last_argument: own.or(last_argument.clone()).filter(|_| !is_fetched),
                });
            }
        }
        self.done.extend(explored);
        Ok(next)
    }

    fn unwalked(&mut self, mut stops: Vec<Stop>) -> Vec<Stop> {
        stops.retain(|Stop { service, last_argument, .. }| {
            let is_known = self.walked.contains_key(&(service.kind.clone(), None));
            self.walked.entry((service.kind.clone(), None)).or_default();
            if service.is_fetched {
                return !is_known;
            }
            let (parents, parent) = (
                self.walked.entry((service.kind.clone(), last_argument.clone())).or_default(),
                service.method.service_name(),
            );
            if parents.len() < MOST_PARENTS && !parents.contains(&parent) {
                parents.push(parent.clone());
            }
            let rest = (!parents.contains(&parent)).then(|| service.method.member(&Member::all("*"), false));
            self.done.extend(
                rest.as_ref().map(|it| Explored::uncalled(it, None, Some((UntestedKind::SameType, None)))),
            );
            rest.is_none()
        });
        stops
    }

    /// Takes a builder's methods again, now after those that took text and gave the builder back.
    fn chain_setters(
        &mut self,
        stops: &[Stop],
        stop_of: &[usize],
        explored: &mut [Explored],
    ) -> Result<(), Failure> {
        let mut chains = Vec::new();
        for group in Vec::from_iter(0..explored.len()).chunk_by(|&a, &b| stop_of[a] == stop_of[b]) {
            let (kind, members) =
                (&stops[stop_of[group[0]]].service.kind, group.iter().map(|&at| (at, &explored[at])));
            let own_kind = members
                .clone()
                .flat_map(|(_, it)| &it.services)
                .filter(|it| it.kind == *kind && !it.is_fetched);
            let setters =
                Vec::from_iter(own_kind.map(|it| &it.method).filter(|it| it.open_slots().next().is_some()));
            let has_raised =
                |it: &Explored| it.reason.as_ref().is_some_and(|it| it.0 == UntestedKind::Raised);
            let is_ending = |(_, it): &(usize, &Explored)| {
                !setters.is_empty() && !it.gives_a_service() && !it.method.is_field()
            };
            let mut endings = Vec::from_iter(members.filter(is_ending));
            endings.sort_by_key(|(_, it)| (!it.has_sent, !has_raised(it), it.method.open_slots().count()));
            endings.retain(|(_, it)| it.reason.as_ref().is_none_or(|it| it.0.state() != Coverage::LeftOut));
            let has_only_the_builders = |it: &Explored| it.rows.is_empty() && (it.has_sent || has_raised(it));
            let chosen = endings
                .iter()
                .enumerate()
                .filter(|(rank, (_, it))| *rank < MOST_ENDINGS || has_only_the_builders(it));
            chains.extend(chosen.map(|(_, (at, it))| (*at, it.method.after_setters(&setters))));
        }
        let again = self.lanes.each(&chains, |lane, (_, chain)| self.explorer.explore(lane, chain))?;
        for ((at, _), chained) in chains.into_iter().zip(again) {
            let tested = |it: &Explored| it.arguments.iter().filter(|it| it.fate.is_ok()).count();
            if (tested(&chained), chained.has_sent) > (tested(&explored[at]), explored[at].has_sent) {
                explored[at] = Explored { services: std::mem::take(&mut explored[at].services), ..chained };
            }
        }
        Ok(())
    }

    /// An object that holds a URL, and whose methods put that argument into no other, is a link.
    fn judge_links(&mut self) -> Result<(), Failure> {
        let followed = self.done.iter().flat_map(|it| {
            it.arguments
                .iter()
                .filter(|it| it.fate.is_ok())
                .map(|argument| it.method.first_site(argument.slot))
        });
        let followed = HashSet::from_iter(followed);
        let is_link = |it: &Explored| {
            it.holds_a_link
                && (it.has_sent
                    || (0..it.method.slots.len()).all(|at| !followed.contains(&it.method.first_site(at))))
        };
        let links = Vec::from_iter((0..self.done.len()).filter(|&at| is_link(&self.done[at])));
        links.iter().for_each(|&at| self.done[at].method.makes_links = true);
        self.explore_again(&links, |_, _| ())
    }

    /// A method that sends in the background is taken again, and this time waited for.
    fn wait_for_the_late(&mut self) -> Result<HashMap<Owner, Duration>, Failure> {
        let delays = self.lanes.late_methods();
        for Explored { method, remarks, .. } in &mut self.done {
            let is_late = |method: &Method| delays.contains_key(&method.owner());
            let is_missed = is_late(&method.flipped(method.own_flags())) && !is_late(method);
            remarks.extend(is_missed.then(|| Untested::of_kind(method.name(), UntestedKind::Deferred, None)));
        }
        let late = Vec::from_iter(
            (0..self.done.len()).filter(|&at| delays.contains_key(&self.done[at].method.owner())),
        );
        self.explore_again(&late, |lane, method| lane.delay = delays.get(&method.owner()).copied())?;
        Ok(delays)
    }

    fn try_a_base_path(&mut self, delays: &HashMap<Owner, Duration>) -> Result<(), Failure> {
        let found = self.lanes.each(&self.done, |lane, it| {
            let Some(method) = &it.sending_call else { return Ok(BasePath::Unknown) };
            lane.delay = delays.get(&method.owner()).copied();
            base_path::of(lane, method)
        })?;
        self.done.iter_mut().zip(found).for_each(|(it, found)| it.base_path = found);
        Ok(())
    }

    fn explore_again(
        &mut self,
        which: &[usize],
        prepare: impl Fn(&mut Lane, &Method) + Sync,
    ) -> Result<(), Failure> {
        let again = self.lanes.each(which, |lane, &at| {
            prepare(lane, &self.done[at].method);
            let explored = self.explorer.explore(lane, &self.done[at].method);
            lane.delay = None;
            explored
        })?;
        which.iter().zip(again).for_each(|(&at, explored)| self.done[at] = explored);
        Ok(())
    }
}
