//! Diagnoses the URL in each line of a log, and groups the faults by cause, endpoint and parameter.
//! Memory does not grow with the log.

mod endpoints;
mod example;

use foldhash::HashMap;
use serde::Serialize;

use super::faults::{self, Fault};
use super::pasted::{LIMIT, Pasted};
use super::{damaged, line};
use crate::model::{Cause, Causes, Policy};
use crate::reference::components::Components;
use crate::reference::percent::Place;
use endpoints::{Endpoints, Spot};
pub use example::Example;

/// Of a longer line, only this many bytes are read.
pub const LONGEST_LINE: usize = 2 * LIMIT;
pub const MOST_GROUPS: usize = 5000;

/// How many bytes the values may take whose diagnosis is remembered.
const MEMORY: usize = 8 * 1024 * 1024;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Summary {
    pub causes: Causes,
    /// Blank lines are numbered, but not counted.
    pub lines: usize,
    pub with_url: usize,
    pub with_query: usize,
    pub with_problems: usize,
    pub without_url: Option<Lines>,
    /// The lines that are too long, have too many segments or parameters, or have a URL that the log cut or
    /// that may go on after a space.
    pub partly_examined: Option<Lines>,
    /// The largest first.
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Lines {
    pub count: usize,
    pub first_line: usize,
    pub last_line: usize,
}

impl Lines {
    fn one(number: usize) -> Self {
        Self { count: 1, first_line: number, last_line: number }
    }

    /// Lines come in order, and one that comes again is not counted again.
    fn add(&mut self, number: usize) {
        self.count += usize::from(number != self.last_line);
        self.last_line = number;
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Group {
    pub cause: Cause,
    /// The path, with `*` for each segment that varies. `None` for all that came after [`MOST_GROUPS`].
    pub endpoint: Option<String>,
    pub parameter: Option<String>,
    #[serde(flatten)]
    pub lines: Lines,
    /// From the first line.
    #[serde(flatten)]
    pub example: Example,
}

/// The lines with one cause at one spot.
struct Tally {
    lines: Lines,
    /// On how many of them this is the first parameter with the cause. Summed over an endpoint, that counts
    /// each line once.
    as_first_parameter: usize,
    example: Example,
}

pub struct Log<'a> {
    policy: &'a Policy,
    number: usize,
    summary: Summary,
    endpoints: Endpoints,
    groups: HashMap<(Cause, Option<Spot>), Tally>,
    diagnoses: Diagnoses,
}

impl<'a> Log<'a> {
    pub fn new(policy: &'a Policy) -> Self {
        let (summary, endpoints, groups, diagnoses) = Default::default();
        Self { policy, number: 0, summary, endpoints, groups, diagnoses }
    }

    /// Takes the next line, without its end. One over [`LONGEST_LINE`] may be cut anywhere after that.
    pub fn add(&mut self, line: &[u8]) {
        self.number += 1;
        if line.trim_ascii().is_empty() {
            return;
        }
        self.summary.lines += 1;
        if line.len() > LONGEST_LINE {
            note(&mut self.summary.partly_examined, self.number);
        }
        match self.examine(line.trim_ascii()) {
            Some(()) => self.summary.with_url += 1,
            None => note(&mut self.summary.without_url, self.number),
        }
    }

    /// `None` if the line has no URL.
    fn examine(&mut self, line: &[u8]) -> Option<()> {
        let mut found = line::url_in(line)?;
        if found.is_cut {
            // The log's own cut is no fault of the sender's.
            let whole = found.url.bytes.iter().rposition(|byte| b"/?&".contains(byte)).map_or(0, |at| at + 1);
            found.url.bytes.to_mut().truncate(whole);
        }
        let unmasked = Pasted::unmasked(&found.url);
        let faults = self.faults(&unmasked);
        // Looking for passwords is slow. One can be a fault in itself only if it stands before an "@".
        let may_have_userinfo = || Components::of(&unmasked.url).host.is_some() && line.contains(&b'@');
        if !faults.is_empty() || may_have_userinfo() {
            let masked = Pasted::masked(line, &found, line::url_in)?;
            let faults = if masked == unmasked { faults } else { self.faults(&masked) };
            self.record(&masked, &faults);
        }
        self.summary.with_query += usize::from(unmasked.url.contains('?'));
        let is_in_part = found.is_cut || found.may_go_on;
        if is_in_part || unmasked.url.len() > LIMIT || damaged::has_too_many_values(&unmasked.url) {
            note(&mut self.summary.partly_examined, self.number);
        }
        Some(())
    }

    fn faults<'u>(&mut self, pasted: &'u Pasted) -> Vec<Fault<'u>> {
        if pasted.url.len() > LIMIT {
            return vec![Fault { cause: Cause::TooLong, parameter: None, damaged: None }];
        }
        faults::find(self.policy, pasted, |place, raw| self.diagnoses.of(self.policy, place, raw))
    }

    fn record(&mut self, pasted: &Pasted, faults: &[Fault]) {
        if faults.is_empty() {
            return;
        }
        self.summary.with_problems += 1;
        let path = Components::of(pasted.url.trim()).path;
        let endpoint = self.endpoints.endpoint(path, self.groups.len() < MOST_GROUPS);
        let mut in_parameters = Causes::default();
        for fault in faults {
            let is_full = self.groups.len() >= MOST_GROUPS;
            let spot = match fault.parameter {
                Some(name) => endpoint.and_then(|it| self.endpoints.parameter(it, name, !is_full)),
                None => endpoint,
            };
            let spot = spot.filter(|_| !is_full || self.groups.contains_key(&(fault.cause, spot)));
            let tally = self.groups.entry((fault.cause, spot)).or_insert_with(|| Tally {
                lines: Lines::one(self.number),
                as_first_parameter: 0,
                example: Example::of(self.policy, pasted, fault),
            });
            tally.lines.add(self.number);
            if spot.is_some() && fault.parameter.is_some() && !in_parameters.contains(fault.cause) {
                in_parameters.extend([fault.cause]);
                tally.as_first_parameter += 1;
            }
        }
    }

    pub fn finish(self) -> Summary {
        let mut found = Vec::from_iter(self.groups);
        found.sort_by_key(|(key, tally)| (tally.lines.first_line, *key));
        let spots = Vec::from_iter(found.iter().filter_map(|((_, spot), _)| *spot));
        let mut names = self.endpoints.names(&spots).into_iter();
        let mut groups = indexmap::IndexMap::<_, Group>::new();
        let mut lines_of_endpoints = HashMap::<_, usize>::default();
        for ((cause, spot), Tally { lines, as_first_parameter, example }) in found {
            let (endpoint, parameter) = spot.and_then(|_| names.next()).unzip();
            *lines_of_endpoints.entry((cause, endpoint.clone())).or_default() += as_first_parameter;
            let group = Group { cause, endpoint, parameter: parameter.flatten(), lines, example };
            let merge = |earlier: &mut Group| {
                earlier.lines.count += lines.count;
                earlier.lines.last_line = earlier.lines.last_line.max(lines.last_line);
            };
            let key = (cause, group.endpoint.clone(), group.parameter.clone());
            groups.entry(key).and_modify(merge).or_insert(group);
        }
        let mut groups = Vec::from_iter(groups.into_values());
        // Where all the parameters of an endpoint became `*`, the sum has a line once for each of them.
        for group in groups.iter_mut().filter(|group| group.parameter.is_some()) {
            let most = lines_of_endpoints[&(group.cause, group.endpoint.clone())];
            group.lines.count = group.lines.count.min(most);
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.lines.count));
        let causes = groups.iter().map(|group| group.cause).collect();
        Summary { causes, groups, ..self.summary }
    }
}

fn note(lines: &mut Option<Lines>, number: usize) {
    lines.get_or_insert(Lines::one(number)).add(number);
}

/// The causes of the values that were seen lately, since a log repeats most of them.
#[derive(Default)]
struct Diagnoses {
    /// Those of parameters, and those of segments.
    known: [HashMap<Box<str>, Causes>; 2],
    bytes: usize,
}

impl Diagnoses {
    fn of(&mut self, policy: &Policy, place: Place, raw: &str) -> Causes {
        if self.bytes > MEMORY {
            self.known.iter_mut().for_each(HashMap::clear);
            self.bytes = 0;
        }
        let known = &mut self.known[usize::from(place != Place::Param)];
        known.get(raw).copied().unwrap_or_else(|| {
            let causes = damaged::causes(policy, place, raw);
            self.bytes += raw.len() + 2 * size_of::<(Box<str>, Causes)>();
            known.insert(raw.into(), causes);
            causes
        })
    }
}
