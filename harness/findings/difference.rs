//! Sorts the rows of a check by how they differ, and by who is at fault.

use std::collections::BTreeMap;

use crate::model::{Cause, Channel, Check, Harm, Op, Row, Standing, Subject, UrlPlace};
use crate::ops::example;

/// The cases of one check that differ for one cause, in one kind of place, and stand alike at the gate.
#[derive(Clone, Debug)]
pub struct Difference<'a> {
    pub subject: &'a Subject,
    pub check: &'a Check,
    /// `None` where the difference is only surveyed, or is accepted.
    pub standing: Option<Standing>,
    pub cause: Cause,
    /// Each case is under its most harmful cause only, so that the counts add up.
    pub rows: Vec<&'a Row>,
    pub example: &'a Row,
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

impl<'a> Difference<'a> {
    /// Sorts the worst first.
    pub fn harm(&self) -> (Harm, Cause) {
        (self.example.verdict.harm(), self.cause)
    }

    pub fn culprit(&self) -> Culprit<'a> {
        culprit(self.subject, self.example)
    }

    /// The op whose words explain it. The name of a download has its own, wherever it is written.
    pub fn advised_op(&self) -> Op {
        if self.place() == Some(UrlPlace::Filename) { Op::NameDownload } else { self.culprit().op }
    }

    /// In a whole URL: the kind of place that the value went to.
    pub fn place(&self) -> Option<UrlPlace> {
        self.example.destination().map(|destination| destination.place)
    }
}

/// The differences of one check, the worst first.
pub fn of<'a>(subject: &'a Subject, check: &'a Check) -> Vec<Difference<'a>> {
    let mut groups: BTreeMap<_, Vec<&Row>> = BTreeMap::new();
    for row in check.rows.iter().filter(|row| row.verdict.differs()) {
        let cause = row.causes.first().unwrap_or(Cause::ValueChanged);
        let place = row.destination().map(|destination| destination.place);
        groups
            .entry((
                row.verdict.harm(),
                cause,
                row.standing,
                culprit(subject, row),
                (place, row.why_unreached()),
            ))
            .or_default()
            .push(row);
    }
    let difference = |((_, cause, standing, _, _), rows): (_, Vec<&'a Row>)| {
        Some(Difference { subject, check, standing, cause, example: example::choose(cause, &rows)?, rows })
    };
    groups.into_iter().filter_map(difference).collect()
}
