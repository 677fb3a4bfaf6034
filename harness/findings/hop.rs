//! The ways in which an HTTP client or a gateway changes request targets.

use std::collections::BTreeMap;

use crate::model::{Cause, Row, Subject, Verdict};

/// The targets that have one verdict, and the same most harmful cause.
pub struct Change<'a> {
    pub verdict: Verdict,
    pub cause: Cause,
    /// In the order of the targets, which puts the plainest first.
    pub rows: Vec<&'a Row>,
}

/// Each list has the worst first.
pub struct Changes<'a> {
    /// How many legal targets were sent.
    pub legal: usize,
    pub of_legal: Vec<Change<'a>>,
    /// Of targets that a hop is free to change.
    pub advisory: Vec<Change<'a>>,
}

impl<'a> Changes<'a> {
    pub fn of(hop: &'a Subject) -> Self {
        Self {
            legal: hop.rows().filter(|row| !row.is_advisory()).count(),
            of_legal: grouped(hop.changes()),
            advisory: grouped(hop.rows().filter(|row| row.is_advisory() && row.verdict.differs())),
        }
    }

    /// How many legal targets have each verdict that differs.
    pub fn tally(&self) -> Vec<(Verdict, usize)> {
        let alike = self.of_legal.chunk_by(|a, b| a.verdict == b.verdict);
        alike.map(|changes| (changes[0].verdict, changes.iter().map(|it| it.rows.len()).sum())).collect()
    }
}

fn grouped<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<Change<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in rows {
        let cause = row.causes.first().unwrap_or(Cause::TargetChanged);
        groups.entry((row.verdict.harm(), row.verdict, cause)).or_default().push(row);
    }
    groups.into_iter().map(|((_, verdict, cause), rows)| Change { verdict, cause, rows }).collect()
}
