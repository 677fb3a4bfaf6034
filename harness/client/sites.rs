//! Follows the arguments that a call got into a URL: finds their places, and has each tested there.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use foldhash::HashMap;
use regex_lite::Regex;

use super::attempt::Attempt;
use super::called::Called;
use super::explorer::Explorer;
use super::lane::Lane;
use super::marker::Round;
use super::method::Method;
use super::slot::{Fill, SECOND_ITEM};
use super::trial::{Sender, Trial};
use super::values::HardValue;
use crate::adapter::Failure;
use crate::model::{Cause, Row, UntestedKind, Verdict};
use crate::place::{self, Marking, Reach};
use crate::reference::layout::{self, Split};

/// The ends of names of arguments that may stand for everything after an API's root.
const PATH_NAMES: [&str; 5] = ["path", "endpoint", "route", "resource", "suffix"];
/// The same for the start of a URL, to which a method may add segments of its own.
const URL_NAMES: [&str; 4] = ["url", "uri", "href", "urlstr"];
/// The same for all that follows a "?".
const QUERY_NAMES: [&str; 9] =
    ["query", "querystring", "query_string", "qs", "params", "parameters", "filter", "options", "args"];
/// The names of methods that send any request, such as `makeRequest`. Their `path` may follow a service's own.
static SENDS_ANYTHING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(^|\.)((make|do|raw)\w*)?request\((\w+\.)?path\)$").expect("the pattern is valid")
});
/// With more unused options than this, hard values are sent without them if that changes nothing.
const MOST_BALLAST: usize = 8;

/// How each slot wrote a value.
pub type Probe = BTreeMap<usize, Row>;

/// What became of a slot that reached a URL.
pub enum Followed {
    Tested { trial: Trial, is_validated: bool },
    Untested(UntestedKind),
}

/// Tells apart the ways by which a call puts a slot into a URL: each method and path, with the parameter's name.
pub fn routes(attempt: &Attempt, slot: usize) -> BTreeSet<String> {
    let marker = attempt.method.markers(Round::First)[slot].clone().unwrap_or_default();
    let mut routes = BTreeSet::new();
    for request in attempt.called.requests.iter().filter(|it| it.holds(&marker)) {
        let Split { path, query, .. } = Split::of(request.target.bytes());
        let query = String::from_utf8_lossy(query.unwrap_or_default());
        let name = layout::pairs(&*query).find(|(_, value)| value.contains(&marker)).unwrap_or_default().0;
        let route =
            attempt.method.unmark(&format!("{} {} {name}", request.method, String::from_utf8_lossy(path)));
        // Digits may be a time or a port.
        routes.insert(route.replace(|c: char| c.is_ascii_digit(), ""));
    }
    routes
}

/// The second call with markers. It is the model for those that follow: by then a client has fetched its token.
struct Model {
    method: Method,
    called: Called,
    markers: Vec<Option<String>>,
    works_once: bool,
}

impl Model {
    fn make(lane: &mut Lane, attempt: &Attempt, slots: &[usize]) -> Result<Self, Failure> {
        let (full, first_markers) = (&attempt.method, attempt.method.markers(Round::First));
        let is_ballast = |at: &usize| {
            full.slots[*at].is_optional && attempt.delivered.contains(at) && !attempt.reached.contains(at)
        };
        let ballast = Vec::from_iter(full.open_slots().filter(is_ballast));
        let light = (ballast.len() > MOST_BALLAST).then(|| (full.without(ballast), false));
        let mut ways = light.into_iter().chain([(full.clone(), false), (full.clone(), true)]).peekable();
        loop {
            let (method, works_once) = ways.next().expect("the last way is always taken");
            let mut markers = method.markers(Round::Second);
            // An argument that is parsed, such as a duration, may have taken its first marker by luck.
            let is_other = |at: &usize| works_once && markers[*at].is_some() && !attempt.reached.contains(at);
            let kept =
                Vec::from_iter((0..markers.len()).filter(is_other).chain(attempt.files.iter().copied()));
            kept.into_iter().for_each(|slot| markers[slot].clone_from(&first_markers[slot]));
            if works_once {
                lane.renew();
            }
            let called = lane.call_with_markers(&method, &markers)?;
            let is_repeated = |&slot: &usize| {
                markers[slot]
                    .as_ref()
                    .is_some_and(|it| called.requests.iter().any(|request| request.holds(it)))
            };
            if ways.peek().is_none() || slots.iter().all(is_repeated) {
                return Ok(Self { method, called, markers, works_once });
            }
        }
    }
}

impl Explorer<'_> {
    /// A trial for each of the slots that can be tested, and the reason for each other.
    fn sort_out(
        &self,
        lane: &Lane,
        attempt: &Attempt,
        &Sender { method, model, markers, .. }: &Sender,
        slots: &[usize],
    ) -> (Vec<Trial>, Vec<(usize, Followed)>) {
        let first_markers = attempt.method.markers(Round::First);
        let (mut trials, mut followed) = (Vec::new(), Vec::new());
        // Each slot asks about the same pieces of the same URLs.
        let known = RefCell::new(HashMap::<String, String>::default());
        for &slot in slots {
            let steady = |text: &str| {
                known
                    .borrow_mut()
                    .entry(text.into())
                    .or_insert_with(|| lane.steady(&method.unmark(text)))
                    .clone()
            };
            let reach = Reach::new(
                Marking { requests: &model.requests, marker: markers[slot].as_deref().unwrap_or_default() },
                Marking {
                    requests: &attempt.called.requests,
                    marker: first_markers[slot].as_deref().unwrap_or_default(),
                },
                &steady,
            );
            match self.testable(attempt, slot, reach) {
                Ok(reach) => trials.push(Trial::new(slot, reach, self.selection.is_a_path(method, slot))),
                Err(reason) => followed.push((slot, Followed::Untested(reason))),
            }
        }
        (trials, followed)
    }

    /// What each slot makes of one value that has every mark. Empty where that cannot be told.
    pub fn probe(&self, lane: &mut Lane, attempt: &Attempt, slots: &[usize]) -> Result<Probe, Failure> {
        let (method, markers) = (&attempt.method, attempt.method.markers(Round::First));
        let mut sender = Sender {
            policy: self.policy,
            method,
            model: &attempt.called,
            markers: &markers,
            works_once: false,
        };
        let (mut trials, _) = self.sort_out(lane, attempt, &sender, slots);
        if trials.is_empty() {
            return Ok(Probe::new());
        }
        let rows = sender.shared_rows(lane, &HardValue::of_every_mark(), &Vec::from_iter(&mut trials))?;
        // A value that is cut short or refused shows nothing of its later marks.
        let is_whole = |row: &Row| {
            row.actual.as_ref().is_some_and(|it| !it.is_absent())
                && !row.causes.contains(Cause::DelimiterLeftBare)
        };
        Ok(trials
            .iter()
            .map(|it| it.slot)
            .zip(rows.into_iter().flatten())
            .filter(|(_, it)| is_whole(it))
            .collect())
    }

    pub fn is_right(&self, row: &Row) -> bool {
        row.verdict == Verdict::Same || row.verdict == Verdict::Equivalent && !self.is_gate_exact
    }

    /// Sends the hard values through these slots.
    pub fn follow(
        &self,
        lane: &mut Lane,
        attempt: &Attempt,
        slots: &[usize],
    ) -> Result<Vec<(usize, Followed)>, Failure> {
        if slots.is_empty() {
            return Ok(Vec::new());
        }
        let Model { method, called: model, markers, works_once } = Model::make(lane, attempt, slots)?;
        let mut sender =
            Sender { policy: self.policy, method: &method, model: &model, markers: &markers, works_once };
        let (mut trials, mut followed) = self.sort_out(lane, attempt, &sender, slots);
        for value in self.values.iter() {
            let wanting =
                trials.iter_mut().filter(|it| value.tells_of(it.reach.places(), self.is_gate_exact));
            sender.send(lane, value, wanting.collect())?;
        }
        for mut trial in trials {
            let is_validated = sender.validates(lane, &mut trial)?;
            if self.holds_lists && method.slots[trial.slot].fill == Fill::InList {
                let first = markers[trial.slot].as_deref().unwrap_or_default();
                let items = [first, &format!("{SECOND_ITEM}{first}")];
                trial.rows.extend(place::list_row(self.policy, "client-list", &model.requests, items));
            }
            // The method's own entry has a refusal that every call gets.
            trial.gaps.retain(|kind, _| attempt.called.refused.iter().all(|it| it.kind != *kind));
            followed.push((trial.slot, Followed::Tested { trial, is_validated }));
        }
        followed.sort_by_key(|(slot, _)| *slot);
        Ok(followed)
    }

    fn testable(&self, attempt: &Attempt, slot: usize, reach: Option<Reach>) -> Result<Reach, UntestedKind> {
        let name = attempt.method.slots[slot].name.to_lowercase();
        let is_among = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        match reach {
            _ if attempt.files.contains(&slot) => Err(UntestedKind::LocalFile),
            _ if self.selection.is_plain(&attempt.method, slot) => Err(UntestedKind::Plain),
            None if attempt.called.sent() == 0 => Err(UntestedKind::WholeUrl),
            None => Err(UntestedKind::Unrepeated),
            Some(reach) if self.selection.is_a_path(&attempt.method, slot) => Ok(reach),
            Some(_) if SENDS_ANYTHING.is_match(&attempt.method.first_site(slot)) => {
                Err(UntestedKind::WholeUrl)
            }
            Some(it)
                if (it.is_whole_query() && is_among(&QUERY_NAMES))
                    || (it.is_whole_path(name == "path") && is_among(&PATH_NAMES))
                    || (it.starts_a_path() && is_among(&URL_NAMES)) =>
            {
                Err(UntestedKind::WholeUrl)
            }
            Some(reach) => Ok(reach),
        }
    }
}
