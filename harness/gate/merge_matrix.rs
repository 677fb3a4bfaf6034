//! Joins the matrices of several CI jobs, each of which ran some senders with some receivers.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::model::{Cell, Channel, Matrix};

/// For each job that ran an implementation: the job's position, and that of the group it had there.
type Places = Vec<(usize, usize)>;

/// Where several jobs ran a pair, the worst cell stands. A pair that none ran gets a cell in which
/// nothing was sent.
pub fn merge(channel: Channel, jobs: &[&Matrix]) -> Matrix {
    let senders = regroup(jobs.iter().map(|job| &job.senders));
    let receivers = regroup(jobs.iter().map(|job| &job.receivers));
    let cell = |rows: &Places, columns: &Places| {
        let (few, many, is_swapped) =
            if rows.len() <= columns.len() { (rows, columns, false) } else { (columns, rows, true) };
        let together = few.iter().filter_map(|&(job, one)| {
            let other = many[many.binary_search_by_key(&job, |&(job, _)| job).ok()?].1;
            let (row, column) = if is_swapped { (other, one) } else { (one, other) };
            jobs[job].cells.get(row)?.get(column)
        });
        together
            .max_by_key(|cell| (cell.changed, cell.refused, cell.arrived))
            .cloned()
            .unwrap_or_else(Cell::default)
    };
    Matrix {
        channel,
        cells: senders
            .keys()
            .map(|rows| receivers.keys().map(|columns| cell(rows, columns)).collect())
            .collect(),
        senders: senders.into_values().collect(),
        receivers: receivers.into_values().collect(),
    }
}

/// Two implementations stay in one group only if every job had them in one, so each is listed once.
fn regroup<'a>(jobs: impl Iterator<Item = &'a Vec<Vec<Arc<str>>>>) -> IndexMap<Places, Vec<Arc<str>>> {
    let mut places = IndexMap::<&Arc<str>, Places>::new();
    for (job, groups) in jobs.enumerate() {
        for (group, names) in groups.iter().enumerate() {
            names.iter().for_each(|name| places.entry(name).or_default().push((job, group)));
        }
    }
    let mut groups = IndexMap::<Places, Vec<_>>::new();
    places.into_iter().for_each(|(name, places)| groups.entry(places).or_default().push(name.clone()));
    groups
}
