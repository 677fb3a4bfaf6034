//! Applies a baseline to a run, and records a run in a baseline.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;

use super::pin;
use crate::input::baseline::{Baseline, CaseKey, Day, Notes, Record, example, grouped};
use crate::model::{
    BaselineNote, BaselineResult, Cause, Causes, Op, Results, Row, Standing, Subject, Verdict, Way,
};
use crate::ops;

type CheckName = (Arc<str>, Op);

/// Gives each violation its standing against the baseline.
pub fn apply(results: &mut Results, baseline: &Baseline, today: &Day) {
    let (mut notes, none) = (Vec::new(), BTreeMap::new());
    for Subject { name, checks, .. } in &mut results.subjects {
        for check in checks.iter_mut().filter(|check| check.required.is_some()) {
            let records = baseline.records.get(&(name.clone(), check.op)).unwrap_or(&none);
            let examples = grouped(records).into_iter().map(|(entry, cases)| (entry, example(&cases)));
            let examples = BTreeMap::from_iter(examples);
            for row in check.rows.iter_mut().filter(|row| row.standing.is_some()) {
                let Some(record) = records.get(&pin::key(row)) else {
                    // What was not reached, and a lost base path, depend on no vector.
                    let has_vector = ![Cause::NotReached, Cause::BasePathDropped]
                        .iter()
                        .any(|&it| row.causes.contains(it));
                    let is_new_vector = has_vector && baseline.predates(&row.case.input);
                    row.standing = Some(if is_new_vector { Standing::NewVector } else { Standing::New });
                    continue;
                };
                row.standing = Some(standing(row, record, today));
                if row.standing == Some(Standing::Changed) {
                    let changed_at = pin::first_change(row, record);
                    if let Some(Way::AlongRoute(trace)) = row.way_mut() {
                        trace.changed_at = changed_at;
                    }
                    let of_entry = || *examples.get(&(record.causes.first()?, &*record.notes))?;
                    let earlier = record.example.as_ref().or_else(of_entry).cloned();
                    notes.push(BaselineNote { earlier, ..note(name, row, record) });
                } else if *record.notes != Notes::default() {
                    notes.push(note(name, row, record));
                }
            }
        }
    }
    let Stale { fixed, unused } = Stale::find(results, baseline);
    let fixed = fixed.iter().map(|(check, key, row)| note(&check.0, row, &baseline.records[*check][key]));
    let unused = BTreeSet::from_iter(unused.into_iter().map(|(check, _)| check.0.clone()));
    results.baseline =
        Some(BaselineResult { fixed: fixed.collect(), unused: unused.into_iter().collect(), notes });
}

fn standing(row: &Row, record: &Record, today: &Day) -> Standing {
    if !pin::is_as_recorded(row, record) && !pin::is_milder(row, record) {
        Standing::Changed
    } else if record.notes.has_expired(today) {
        Standing::Expired
    } else {
        Standing::Known
    }
}

fn note(subject: &Arc<str>, row: &Row, record: &Record) -> BaselineNote {
    let Notes { owner, reason, expires } = Notes::clone(&record.notes);
    BaselineNote {
        implementation: subject.clone(),
        op: row.case.op,
        site: row.site().cloned(),
        input: row.case.input.clone(),
        owner,
        reason,
        expires: expires.map(|day| day.0),
        earlier: None,
    }
}

/// For inputs that no baseline has seen: a violation is known if entries of its check that have not
/// expired show each of its causes.
pub fn excuse_causes(results: &mut Results, baseline: &Baseline, today: &Day) {
    for Subject { name, checks, .. } in &mut results.subjects {
        for check in checks {
            let records =
                baseline.records.get(&(name.clone(), check.op)).into_iter().flat_map(BTreeMap::values);
            let in_force = records.filter(|record| !record.notes.has_expired(today));
            let known: Causes = in_force.flat_map(|record| record.causes.iter()).collect();
            for row in check.rows.iter_mut().filter(|row| row.fails() && row.verdict != Verdict::Fault) {
                if row.causes.iter().all(|cause| known.contains(cause)) {
                    row.standing = Some(Standing::Known);
                }
            }
        }
    }
}

/// The records that excuse nothing in a run.
#[derive(Default)]
struct Stale<'a> {
    /// Their case ran and passes.
    fixed: Vec<(&'a CheckName, CaseKey, &'a Row)>,
    /// The config has no such case. It may be back tomorrow, so they are not fixed.
    unused: Vec<(&'a CheckName, CaseKey)>,
}

impl<'a> Stale<'a> {
    fn find(results: &'a Results, baseline: &'a Baseline) -> Self {
        let mut stale = Self::default();
        for (name, records) in &baseline.records {
            // A client is an implementation before it is a hop, so this finds the one that is gated.
            let subject = results.subjects.iter().find(|subject| subject.name == name.0);
            let Some(check) = subject.and_then(|subject| subject.check(name.1)) else {
                stale.unused.extend(records.keys().map(|&key| (name, key)));
                continue;
            };
            let is_accepted =
                |row: &Row| check.required.is_some() && row.standing.is_none() && row.verdict.differs();
            let rows = HashMap::from_iter(check.rows.iter().map(|row| (pin::key(row), row)));
            for &key in records.keys().filter(|_| !rows.is_empty()) {
                match rows.get(&key) {
                    Some(row) if row.verdict == Verdict::Same || is_accepted(row) => {
                        stale.fixed.push((name, key, row))
                    }
                    Some(_) => {}
                    None => stale.unused.push((name, key)),
                }
            }
        }
        stale
    }
}

/// How many cases recording added, changed and removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: usize,
    pub updated: usize,
    pub removed: usize,
    /// Violations that no baseline can hold.
    pub faults: usize,
}

/// Removes the fixed cases, and with `also_unused` those that this config does not have.
pub fn prune(results: &Results, baseline: &mut Baseline, also_unused: bool) -> Changes {
    let Stale { fixed, unused } = Stale::find(results, baseline);
    let gone = fixed
        .into_iter()
        .map(|(check, key, _)| (check, key))
        .chain(unused.into_iter().filter(|_| also_unused));
    let gone = Vec::from_iter(gone.map(|(check, key)| (check.clone(), key)));
    for (check, key) in &gone {
        baseline.records.entry(check.clone()).and_modify(|records| _ = records.remove(key));
    }
    baseline.records.retain(|_, records| !records.is_empty());
    // An entry whose example was removed takes another of its cases.
    for (check, row) in violations(results) {
        let record = baseline.records.get_mut(&check).and_then(|records| records.get_mut(&pin::key(row)));
        if let Some(record) = record.filter(|record| pin::is_as_recorded(row, record)) {
            // Only recording gives an entry of version 0.2.0 its places.
            let lacks_places = record.wires.is_empty() && ops::facts(row.case.op).places_a_value();
            *record = pin::record(row, record.notes.clone());
            record.wires.retain(|_| !lacks_places);
        }
    }
    Changes { removed: gone.len(), ..Changes::default() }
}

/// Prunes, then records today's violations. A new case gets `notes`, and an old one keeps its own.
pub fn record(results: &Results, baseline: &mut Baseline, notes: Notes) -> Changes {
    let (mut changes, notes) = (prune(results, baseline, false), Arc::new(notes));
    for (check, row) in violations(results) {
        if row.verdict == Verdict::Fault {
            changes.faults += 1;
            continue;
        }
        let (records, key) = (baseline.records.entry(check).or_default(), pin::key(row));
        let before = records.get(&key);
        changes.added += usize::from(before.is_none());
        changes.updated += usize::from(before.is_some_and(|record| !pin::is_as_recorded(row, record)));
        let notes = before.map_or(&notes, |record| &record.notes).clone();
        records.insert(key, pin::record(row, notes));
    }
    changes
}

fn violations(results: &Results) -> impl Iterator<Item = (CheckName, &Row)> {
    results.required_checks().flat_map(|(subject, check)| {
        check
            .rows
            .iter()
            .filter(|row| row.standing.is_some())
            .map(|row| ((subject.name.clone(), check.op), row))
    })
}
