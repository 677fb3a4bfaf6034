//! Takes one method: finds arguments that it accepts, sees which reach a URL, and sends values there.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use regex_lite::Regex;

use super::called::{Called, Outcome};
use super::confirm;
use super::lane::{Expectation, Lane};
use super::marker::Round;
use super::method::Method;
use super::selection::Selection;
use super::values::Values;
use crate::adapter::Failure;
use crate::messages::Message;
use crate::model::{Case, Cause, Op, Policy, Row, Site, Untested, UntestedKind, Value};
use crate::place::{Marking, Reach};

/// How each runtime says that it cannot open a file.
static NO_SUCH_FILE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)no ?such ?file|file ?not ?found|ENOENT|(file|directory).* not exist")
        .expect("the pattern is valid")
});

/// The ends of names of arguments that may stand for everything after an API's root.
const PATH_NAMES: [&str; 5] = ["path", "endpoint", "route", "resource", "suffix"];
/// The same for the start of a URL, to which a method may add segments of its own.
const URL_NAMES: [&str; 4] = ["url", "uri", "href", "urlstr"];

pub struct Explorer<'a> {
    pub policy: &'a Policy,
    pub values: &'a Values,
    pub selection: &'a Selection<'a>,
}

/// An object of the client with methods of its own.
pub struct Service {
    pub kind: String,
    /// What gives it, with the slots filled as they must be for that.
    pub method: Method,
}

#[derive(Default)]
pub struct Explored {
    pub services: Vec<Service>,
    /// What the method returned after its request.
    pub fetched: Option<Service>,
    pub tested: Tested,
}

#[derive(Default)]
pub struct Tested {
    pub sites: Vec<Site>,
    pub rows: Vec<Row>,
    pub untested: Vec<Untested>,
}

/// A call with markers.
struct Attempt {
    /// With the slots filled that this call filled.
    method: Method,
    called: Called,
    /// The slots whose markers are in a request.
    reached: Vec<usize>,
    /// The slots that name a local file.
    files: Vec<usize>,
}

impl Attempt {
    fn make(lane: &mut Lane, method: Method) -> Result<Self, Failure> {
        let markers = method.markers(Round::First);
        let slots_in = |has: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..markers.len()).filter(|&at| markers[at].as_deref().is_some_and(has)))
        };
        let mut files = Vec::new();
        loop {
            let called = lane.call_with_markers(&method, &markers)?;
            let missing = match &called.outcome {
                Outcome::Raised(message) if NO_SUCH_FILE.is_match(message) => {
                    slots_in(&|it| message.contains(it))
                }
                _ => Vec::new(),
            };
            // An upload gets to its request once its file is there.
            let is_new = missing.iter().any(|at| !files.contains(at));
            missing.iter().flat_map(|&at| &markers[at]).for_each(|name| lane.sandbox.create_file(name));
            files.extend(&missing);
            if !is_new {
                let written = lane.sandbox.file_names();
                files.extend(slots_in(&|marker| written.contains(marker)));
                let reached = slots_in(&|marker| called.requests.iter().any(|request| request.holds(marker)));
                // A file that is missed only after the request, such as a local copy, does not keep values out.
                files.retain(|at| !(missing.contains(at) && reached.contains(at)));
                return Ok(Self { method, called, reached, files });
            }
        }
    }

    /// Whether other arguments might get further. Some clients return an error and raise none.
    fn balked(&self) -> bool {
        let Called { outcome, requests, refused, .. } = &self.called;
        let has_failed = match outcome {
            Outcome::Raised(_) => true,
            Outcome::Returned(service) => service.is_none() && requests.is_empty(),
            Outcome::Crashed(_) | Outcome::Abandoned => false,
        };
        has_failed && self.reached.is_empty() && refused.iter().all(|it| it.kind != UntestedKind::Refused)
    }
}

/// The method with only those of its own slots filled that `keep` takes.
fn filling(method: &Method, keep: impl Fn(usize) -> bool) -> Method {
    let mut filled = method.clone();
    method.own_slots().for_each(|at| filled.slots[at].is_filled = keep(at));
    filled
}

/// Calls with every slot filled. If the method balks at that, it is called with only the required
/// slots, then without each of those, and once it works with each optional slot added.
fn attempts(lane: &mut Lane, method: &Method) -> Result<Vec<Attempt>, Failure> {
    let full = Attempt::make(lane, method.clone())?;
    if !full.balked() {
        return Ok(vec![full]);
    }
    let (optional, required): (Vec<_>, Vec<_>) =
        method.own_slots().partition(|&at| method.slots[at].is_optional);
    let left_out = required.iter().rev().map(Some);
    for left_out in (!optional.is_empty()).then_some(None).into_iter().chain(left_out) {
        let is_kept = |at: usize| required.contains(&at) && left_out != Some(&at);
        let lean = Attempt::make(lane, filling(method, is_kept))?;
        if lean.balked() && lean.called.requests.len() <= full.called.requests.len() {
            continue;
        }
        let mut all = vec![lean];
        for &added in &optional {
            all.push(Attempt::make(lane, filling(method, |at| is_kept(at) || at == added))?);
        }
        let is_service = matches!(all[0].called.outcome, Outcome::Returned(Some(_)));
        if is_service || all.iter().any(|it| !it.reached.is_empty()) {
            return Ok(all);
        }
    }
    Ok(vec![full])
}

impl Explorer<'_> {
    pub fn explore(&self, lane: &mut Lane, method: &Method) -> Result<Explored, Failure> {
        lane.renew();
        let attempts = attempts(lane, method)?;
        let mut explored = Explored::default();
        let first = &attempts[0];
        if let Outcome::Returned(Some(kind)) = &first.called.outcome
            && first.reached.is_empty()
            && (first.called.requests.is_empty() || method.is_field())
        {
            explored.services.push(Service { kind: kind.clone(), method: first.method.clone() });
            // `keys(id)` may give one key, and `keys()` the collection.
            if method.own_slots().any(|at| method.slots[at].is_optional) {
                let Attempt { method, called, .. } =
                    Attempt::make(lane, filling(method, |at| !method.slots[at].is_optional))?;
                if let Outcome::Returned(Some(other)) = called.outcome
                    && other != *kind
                {
                    explored.services.push(Service { kind: other, method });
                }
            }
        } else if self.selection.tests(method) && !method.is_field() {
            // A glob of `plain` is not idle just because its argument reaches no URL.
            (0..method.slots.len()).for_each(|slot| _ = self.selection.is_plain(method, slot));
            if let Outcome::Returned(Some(kind)) = &first.called.outcome {
                explored.fetched = Some(Service { kind: kind.clone(), method: first.method.clone() });
            }
            let mut done = Vec::new();
            for attempt in &attempts {
                let new = Vec::from_iter(attempt.reached.iter().copied().filter(|at| !done.contains(at)));
                self.follow(lane, attempt, &new, &mut explored.tested)?;
                done.extend(new);
            }
            if done.is_empty() || !first.called.refused.is_empty() || first.called.was_cut_off {
                let (gap, detail) = why_untested(first);
                let detail = detail.map(|words| words.map_texts(|text| method.unmark(text)));
                explored.tested.untested.push(Untested::of_kind(method.name(), gap, detail));
            }
        }
        lane.sandbox.empty_working_folder();
        Ok(explored)
    }

    /// The same for a method that takes about `delay` to send its requests from the background.
    pub fn explore_late(
        &self,
        lane: &mut Lane,
        method: &Method,
        delay: Duration,
    ) -> Result<Explored, Failure> {
        lane.delay = Some(delay);
        let explored = self.explore(lane, method);
        lane.delay = None;
        explored
    }

    /// Sends the hard values through each of these slots.
    fn follow(
        &self,
        lane: &mut Lane,
        attempt: &Attempt,
        slots: &[usize],
        tested: &mut Tested,
    ) -> Result<(), Failure> {
        if slots.is_empty() {
            return Ok(());
        }
        let method = &attempt.method;
        let (first_markers, mut markers) = (method.markers(Round::First), method.markers(Round::Second));
        attempt.files.iter().for_each(|&slot| markers[slot].clone_from(&first_markers[slot]));
        let marker = |of: &[Option<String>], slot: usize| of[slot].clone().unwrap_or_default();
        // The second call is the model for those that follow: by then a client has fetched its token.
        let mut model = lane.call_with_markers(method, &markers)?;
        let is_repeated = |model: &Called| {
            slots.iter().all(|&slot| model.requests.iter().any(|it| it.holds(&marker(&markers, slot))))
        };
        let mut works_once = !is_repeated(&model);
        if works_once {
            lane.renew();
            model = lane.call_with_markers(method, &markers)?;
        }
        for &slot in slots {
            let reach = Reach::new(
                Marking { requests: &model.requests, marker: &marker(&markers, slot) },
                Marking { requests: &attempt.called.requests, marker: &marker(&first_markers, slot) },
                &|text| lane.steady(&method.unmark(text)),
            );
            let name = method.site(slot);
            let reach = match self.testable(attempt, slot, reach) {
                Ok(reach) => reach,
                Err(gap) => {
                    tested.untested.push(Untested::of_kind(name, gap, None));
                    continue;
                }
            };
            let name: Arc<str> = name.into();
            let expected = Expectation { reach: &reach, model: &model, markers: &markers };
            let mut gaps = BTreeMap::new();
            for value in self.values.for_places_of(&reach) {
                let mut filled = markers.clone();
                filled[slot] = Some(value.text.clone());
                if works_once {
                    lane.renew();
                }
                let mut called = confirm::send(lane, method, &filled, expected)?;
                if !works_once && called.outcome == Outcome::Abandoned && called.requests.is_empty() {
                    // A client may limit its own rate. The host has ended, so this call is on a new one.
                    called = confirm::send(lane, method, &filled, expected)?;
                    works_once = !called.requests.is_empty();
                }
                let case = Case::new(Op::Client, value.name.clone(), Value::text(&value.text), None);
                let mut row = reach.row(self.policy, &case, &called.requests, || called.ending(&model));
                if row.verdict.differs() {
                    row.actual = row.actual.map(|actual| unmarked(method, actual));
                }
                if let Some(refusal) = called.stopped_by(&model) {
                    gaps.entry(refusal.kind).or_insert(Some(Message::verbatim(method.unmark(&refusal.what))));
                    if !reach.is_covered_by(&called.requests) {
                        continue;
                    }
                }
                // A client may give "/" a meaning of its own, as Jenkins does for folders.
                if row.causes == Cause::TargetChanged.into() && value.text.contains('/') {
                    gaps.insert(UntestedKind::Rerouted, None);
                } else {
                    tested.rows.push(row.with_site(name.clone()));
                }
            }
            // The method's own entry has a refusal that every call gets.
            gaps.retain(|kind, _| attempt.called.refused.iter().all(|it| it.kind != *kind));
            tested.untested.extend(
                gaps.into_iter().map(|(kind, detail)| Untested::of_kind(name.to_string(), kind, detail)),
            );
            let source = method.source.as_ref().and_then(|source| lane.sandbox.of.source_for_reports(source));
            tested.sites.push(Site { name, method: method.name().into(), call: method.call(slot), source });
        }
        Ok(())
    }

    fn testable(&self, attempt: &Attempt, slot: usize, reach: Option<Reach>) -> Result<Reach, UntestedKind> {
        let name = attempt.method.slots[slot].name.to_lowercase();
        let is_among = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        match reach {
            _ if attempt.files.contains(&slot) => Err(UntestedKind::LocalFile),
            _ if self.selection.is_plain(&attempt.method, slot) => Err(UntestedKind::Plain),
            None => Err(UntestedKind::SentNothing),
            Some(it)
                if it.is_whole_query()
                    || (it.is_whole_path() && is_among(&PATH_NAMES))
                    || (it.starts_a_path() && is_among(&URL_NAMES)) =>
            {
                Err(UntestedKind::WholeUrl)
            }
            Some(reach) => Ok(reach),
        }
    }
}

fn why_untested(attempt: &Attempt) -> (UntestedKind, Option<Message>) {
    let Called { outcome, requests, refused, .. } = &attempt.called;
    match outcome {
        _ if !refused.is_empty() => (refused[0].kind, Some(Message::verbatim(&refused[0].what))),
        _ if attempt.called.was_cut_off && !attempt.method.slots.is_empty() => (UntestedKind::CutOff, None),
        Outcome::Crashed(message) => (UntestedKind::Crashed, Some(message.clone())),
        Outcome::Abandoned if requests.is_empty() => (UntestedKind::Hung, None),
        _ if attempt.method.slots.is_empty() => (UntestedKind::NoString, None),
        Outcome::Raised(message) => (UntestedKind::Raised, Some(message.clone())),
        Outcome::Returned(_) if requests.is_empty() => (UntestedKind::SentNothing, None),
        Outcome::Returned(_) | Outcome::Abandoned => (UntestedKind::NotInUrl, None),
    }
}

fn unmarked(method: &Method, mut actual: Value) -> Value {
    if let Value::Absent(absence) = &mut actual {
        *absence.words_mut() = absence.words().map_texts(|text| method.unmark(text));
    }
    actual.as_str().map(|text| Value::text(method.unmark(text))).unwrap_or(actual)
}
