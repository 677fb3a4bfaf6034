//! One mistake in a team's code: the ways in which it shows, who made it, and how to mend it.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexMap;

use super::difference::{Culprit, Difference};
use super::fix::Fix;
use crate::input::quoting::quote;
use crate::messages::{Message, msg};
use crate::model::{BaselineNote, Cause, Line, Op, Results, Row, Site, Value};
use crate::ops::{self, Side};
use crate::place::{Entrance, PLACEHOLDER};

pub struct Finding<'a> {
    /// It gives the finding its cause and its example.
    pub worst: Difference<'a>,
    /// The milder differences that the same mistake makes.
    pub others: Vec<Difference<'a>>,
    pub culprit: Culprit<'a>,
    /// The line of the team's config that has the culprit's call.
    pub place: Option<&'a Line>,
    /// What happens to the value.
    pub effect: Message,
    pub fix: Fix<'a>,
    /// For a client: the arguments that have the mistake. The example's comes first.
    pub sites: Vec<&'a Site>,
    /// What the baseline says of its cases. The example's comes first, if that has a note.
    pub notes: Vec<&'a BaselineNote>,
}

/// A case's implementation, op, site and input.
type CaseKey<'a> = (&'a str, Op, Option<&'a Arc<str>>, &'a Value);

/// The baseline's notes, by the case that each is about.
pub struct Notes<'a>(HashMap<CaseKey<'a>, &'a BaselineNote>);

impl<'a> Notes<'a> {
    pub fn of(results: &'a Results) -> Self {
        let all = results.baseline.iter().flat_map(|baseline| &baseline.notes);
        Self(all.map(|it| ((&*it.implementation, it.op, it.site.as_ref(), &it.input), it)).collect())
    }
}

impl<'a> Finding<'a> {
    pub(super) fn new(
        results: &'a Results,
        notes: &Notes<'a>,
        worst: Difference<'a>,
        others: Vec<Difference<'a>>,
    ) -> Self {
        let Difference { subject, check, example, cause, .. } = worst;
        let culprit = worst.culprit();
        let rows = || {
            [example]
                .into_iter()
                .chain([&worst].into_iter().chain(&others).flat_map(|it| it.rows.iter().copied()))
        };
        let sites =
            IndexMap::<_, _>::from_iter(rows().filter_map(|row| check.site_of(row)).map(|it| (&it.name, it)));
        let note =
            |row: &'a Row| notes.0.get(&(&*subject.name, check.op, row.site(), &row.case.input)).copied();
        let mut fix = Fix::of(results, &worst);
        // Refusing ".." alone would leave the other values with a slash failing.
        if cause == Cause::PathTraversal && others.iter().any(|it| it.cause == Cause::SlashKept) {
            fix.words = match sites.is_empty() {
                true => msg!(and_accept_slash_kept, fix = fix.words),
                false => msg!(and_list_under_paths, fix = fix.words),
            };
        }
        Self {
            culprit,
            place: results.implementation(culprit.name).and_then(|it| it.check(culprit.op)?.place.as_ref()),
            effect: match example.why_unreached() {
                Some(reason) => msg!(so_nothing_is_known, reason = reason.reason()),
                None => ops::advice(cause, Some(worst.advised_op())).effect,
            },
            fix,
            sites: sites.into_values().collect(),
            notes: rows().filter_map(note).collect(),
            worst,
            others,
        }
    }

    /// A difference that stands for itself, as each that `fuzz` finds does.
    pub fn alone(results: &'a Results, difference: Difference<'a>) -> Self {
        Self::new(results, &Notes::of(results), difference, Vec::new())
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a Row> {
        [&self.worst].into_iter().chain(&self.others).flat_map(|it| it.rows.iter().copied())
    }

    /// How many cases of the findings have each cause as their worst, in the findings' order.
    pub fn cases_by_cause<'f>(findings: impl IntoIterator<Item = &'f Self>) -> IndexMap<Cause, usize>
    where
        'a: 'f,
    {
        let mut counts = IndexMap::new();
        for difference in findings.into_iter().flat_map(|it| [&it.worst].into_iter().chain(&it.others)) {
            *counts.entry(difference.cause).or_default() += difference.rows.len();
        }
        counts
    }

    pub fn cases(&self) -> usize {
        self.rows().count()
    }

    /// The call of a client's method, or the request to an app, that gives the example.
    pub fn site_call(&self) -> Option<String> {
        let input = &self.worst.example.case.input;
        let call = &self.sites.first().filter(|_| self.worst.cause != Cause::NotReached)?.call;
        if self.worst.check.op == Op::Endpoints {
            let (method, target) = call.split_once(' ')?;
            let target = Entrance::new(&target.replace("{}", PLACEHOLDER))
                .with(&self.worst.subject.policy, input.as_str()?)?;
            return Some(format!("{method} {}", String::from_utf8_lossy(&target)));
        }
        let items = Vec::from_iter(input.texts().map(|text| quote(&text.lossy()))).join(", ");
        Some(call.replace("{}", &if input.as_list().is_some() { format!("[{items}]") } else { items }))
    }

    /// For what was not reached: each site, with its error if it has one.
    pub fn errors(&self) -> Vec<(&'a Site, Option<&'a Message>)> {
        let reason = self.worst.example.why_unreached();
        let parts = self.worst.check.untested.iter().filter(|it| it.kind == reason);
        let errors = HashMap::from_iter(parts.filter_map(|it| Some((&*it.name, it.detail.as_ref()?))));
        Vec::from_iter(self.sites.iter().map(|&site| (site, errors.get(&*site.name).copied())))
    }

    pub fn is_in_the_check_of(&self, other: &Self) -> bool {
        std::ptr::eq(self.worst.check, other.worst.check)
    }

    pub fn is_in_the_subject_of(&self, other: &Self) -> bool {
        std::ptr::eq(self.worst.subject, other.worst.subject)
    }
}

/// Puts each difference of one check under the first that the same mistake explains. They come worst first.
pub fn mistakes<'a>(
    differences: impl Iterator<Item = Difference<'a>>,
) -> Vec<(Difference<'a>, Vec<Difference<'a>>)> {
    let mut all: Vec<(Difference, Vec<Difference>)> = Vec::new();
    for difference in differences {
        match all.iter_mut().find(|(worst, _)| explains(worst, &difference)) {
            Some((_, others)) => others.push(difference),
            None => all.push((difference, Vec::new())),
        }
    }
    all
}

/// One missing escape shows under several causes. In a client, the sign of that is that the same arguments
/// have both. A single call has no such sign, so there the fix of the one must cure the other.
fn explains<'a>(worst: &Difference<'a>, other: &Difference<'a>) -> bool {
    use Cause::*;
    let sites = |it: &Difference<'a>| BTreeSet::from_iter(it.rows.iter().filter_map(|row| row.site()));
    if [worst, other].iter().any(|it| it.cause == NotReached) {
        return false;
    }
    if (worst.standing, worst.culprit(), worst.place()) != (other.standing, other.culprit(), other.place()) {
        return false;
    }
    match (worst.cause, other.cause) {
        _ if other.example.site().is_some() => sites(other).is_subset(&sites(worst)),
        _ if ops::facts(worst.culprit().op).side != Side::Writer => false,
        (PathTraversal, SlashKept) => true,
        (DelimiterLeftBare, PlusLeftBare | PercentLeftBare | NotEncoded) => true,
        _ => false,
    }
}
