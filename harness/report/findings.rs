//! What every renderer says, in the same order: the decision, then what to change, with damage first.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::example;
use crate::model::{App, Cause, Channel, Check, Harm, Line, Op, Results, Row, Standing, Status, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Holds,
    /// Nothing is new, but the baseline holds violations.
    HoldsWithKnown,
    /// Nothing was required, or there is no config.
    SurveyOnly,
    Violated,
    NoDecision,
}

pub fn headline(results: &Results) -> Headline {
    match results.status {
        Status::Error => Headline::NoDecision,
        Status::Fail => Headline::Violated,
        Status::Pass if results.is_survey_only() => Headline::SurveyOnly,
        Status::Pass if results.violations().next().is_some() => Headline::HoldsWithKnown,
        Status::Pass => Headline::Holds,
    }
}

/// The cases of one check that differ for one cause, in one kind of place, and stand alike at the gate.
#[derive(Clone, Debug)]
pub struct Finding<'a> {
    pub subject: &'a Subject,
    pub check: &'a Check,
    /// `None` where the difference is only surveyed, or is accepted.
    pub standing: Option<Standing>,
    pub cause: Cause,
    /// Each case is under its most harmful cause only, so that the counts add up.
    pub rows: Vec<&'a Row>,
    pub example: &'a Row,
    /// How many cases the check ran.
    pub tested: usize,
}

/// The implementation or hop that has to change, and the op of its call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Culprit<'a> {
    pub name: &'a str,
    pub op: Op,
}

/// On a route that the baseline knows, the end that changed is to blame. Elsewhere, the one that lost the value.
fn culprit<'a>(subject: &'a Subject, row: &'a Row) -> Culprit<'a> {
    let op = row.case.op;
    let Some((trace, route)) = row.trace().zip(subject.route()) else {
        return Culprit { name: &subject.name, op };
    };
    let receiver = Culprit { name: &route.to, op: Channel::of(op).map_or(op, Channel::decoder) };
    let on_the_way =
        |name: &'a String| Culprit { name, op: if route.via.contains(name) { Op::Send } else { op } };
    match trace.changed_at {
        Some(step) => trace.steps.get(step).map_or(receiver, |step| on_the_way(&step.hop)),
        None if trace.lost_by_receiver => receiver,
        None => on_the_way(&trace.lost_at),
    }
}

impl<'a> Finding<'a> {
    pub fn fails(&self) -> bool {
        self.standing.is_some_and(Standing::fails)
    }

    /// Whether it breaks the policy in a way that `accept` lets through.
    pub fn is_accepted(&self) -> bool {
        self.standing.is_none() && self.check.required.is_some()
    }

    /// Sorts the worst first.
    pub fn harm(&self) -> (Harm, Cause) {
        (self.example.verdict.harm(), self.cause)
    }

    pub fn culprit(&self) -> Culprit<'a> {
        culprit(self.subject, self.example)
    }

    /// The op whose recipe cures it. In a whole URL, that is the encoder for the value's place.
    pub fn remedy_op(&self) -> Op {
        self.example.destination().map_or(self.culprit().op, |destination| destination.place.encoder())
    }

    /// The culprit's app, if it is one.
    pub fn app(&self, results: &Results) -> Option<App> {
        results.adapter_of(results.implementation(self.culprit().name)?)?.app
    }

    /// The line of the team's config that has the culprit's call.
    pub fn place<'r>(&self, results: &'r Results) -> Option<&'r Line> {
        let Culprit { name, op } = self.culprit();
        results.implementation(name)?.check(op)?.place.as_ref()
    }
}

/// The findings of one check, the worst first.
pub fn of_check<'a>(subject: &'a Subject, check: &'a Check) -> Vec<Finding<'a>> {
    let mut groups: BTreeMap<_, Vec<&Row>> = BTreeMap::new();
    for row in check.rows.iter().filter(|row| row.verdict.differs()) {
        let cause = row.causes.first().unwrap_or(Cause::ValueChanged);
        let place = row.destination().map(|destination| destination.place);
        let key = (row.verdict.harm(), cause, row.standing, culprit(subject, row), place);
        groups.entry(key).or_default().push(row);
    }
    let tested = check.rows.iter().filter(|row| row.was_tested()).count();
    let finding = |((_, cause, standing, _, _), rows): (_, Vec<&'a Row>)| {
        Some(Finding {
            subject,
            check,
            standing,
            cause,
            example: example::choose(cause, &rows)?,
            rows,
            tested,
        })
    };
    groups.into_iter().filter_map(finding).collect()
}

/// A finding, and the milder ones that the same mistake causes.
pub struct Mistake<'f, 'a> {
    pub worst: &'f Finding<'a>,
    pub others: Vec<&'f Finding<'a>>,
}

/// One missing escape in a client shows under several causes. Of one check's findings, each whose
/// sites are all among those of a worse one in the same kind of place goes under that one.
pub fn mistakes<'f, 'a>(findings: &'f [Finding<'a>]) -> Vec<Mistake<'f, 'a>> {
    let sites = |it: &Finding<'a>| BTreeSet::from_iter(it.rows.iter().filter_map(|row| row.site()).cloned());
    let kind = |it: &Finding| (it.example.destination().map(|destination| destination.place), it.standing);
    let mut all: Vec<Mistake> = Vec::new();
    for finding in findings {
        let own = sites(finding);
        let covers = |it: &&mut Mistake<'f, 'a>| {
            !own.is_empty() && kind(it.worst) == kind(finding) && own.is_subset(&sites(it.worst))
        };
        match all.iter_mut().find(covers) {
            Some(mistake) => mistake.others.push(finding),
            None => all.push(Mistake { worst: finding, others: Vec::new() }),
        }
    }
    all
}

/// The findings of one subject, with a list for each check that has any.
pub struct OfSubject<'a> {
    pub subject: &'a Subject,
    pub checks: Vec<Vec<Finding<'a>>>,
}

impl<'a> OfSubject<'a> {
    pub fn findings(&self) -> impl Iterator<Item = &Finding<'a>> {
        self.checks.iter().flatten()
    }
}

/// The findings of the required checks, by what the gate makes of them. In each list, subjects and
/// their checks are in the order of their worst finding.
#[derive(Default)]
pub struct Gated<'a> {
    pub failing: Vec<OfSubject<'a>>,
    /// In the baseline.
    pub known: Vec<OfSubject<'a>>,
    pub accepted: Vec<OfSubject<'a>>,
}

impl<'a> Gated<'a> {
    pub fn of(results: &'a Results) -> Self {
        let mut gated = Self::default();
        for subject in results.gated() {
            let all = Vec::from_iter(subject.required_checks().map(|check| of_check(subject, check)));
            let keep = |list: &mut Vec<OfSubject<'a>>, belongs: fn(&Finding<'a>) -> bool| {
                let checks = all
                    .iter()
                    .map(|findings| Vec::from_iter(findings.iter().filter(|it| belongs(it)).cloned()));
                let mut checks = Vec::from_iter(checks.filter(|findings| !findings.is_empty()));
                checks.sort_by_key(|findings| findings[0].harm());
                list.extend((!checks.is_empty()).then_some(OfSubject { subject, checks }));
            };
            keep(&mut gated.failing, Finding::fails);
            keep(&mut gated.known, |finding| finding.standing == Some(Standing::Known));
            keep(&mut gated.accepted, Finding::is_accepted);
        }
        for list in [&mut gated.failing, &mut gated.known, &mut gated.accepted] {
            list.sort_by_key(|it| it.checks[0][0].harm().0);
        }
        gated
    }
}
