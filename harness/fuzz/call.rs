//! One call under test. It remembers the smallest input on which it showed each cause.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::measure::calls::{self, Batch};
use crate::model::{Accept, Case, Cause, Check, Op, Policy, Row, Subject, Value, Verdict, input_fingerprint};
use crate::ops;
use crate::ops::expected;
use crate::pool::RunningAdapter;
use crate::system::signals;

/// Few enough that Ctrl-C is soon heard, and that an adapter outlives a batch that is all crashes.
const LARGEST_BATCH: usize = 128;

pub struct Call<'a> {
    running: &'a mut RunningAdapter,
    policy: &'a Policy,
    name: &'a str,
    pub op: Op,
    accept: Accept,
    /// Batches start small, so that a call which hangs on much does not do so a hundred times.
    batch: usize,
    /// Each fault costs a restart or a time-out, and no baseline excuses one, so the first is enough.
    has_faulted: bool,
    pub judged: usize,
    pub smallest: BTreeMap<Cause, Row>,
    witness: Option<Row>,
}

pub fn case(policy: &Policy, op: Op, input: Value) -> Arc<Case> {
    Arc::new(Case { op, vector: Arc::default(), expected: expected(policy, op, &input), input })
}

/// The id under which an input is saved. It is the same in every run.
pub fn vector_id(op: Op, input: &Value) -> String {
    let kind = ops::facts(op).input.map_or("input", |kind| kind.name());
    format!("found-{kind}-{}", hex::encode(input_fingerprint(input)))
}

impl<'a> Call<'a> {
    pub fn new(running: &'a mut RunningAdapter, subject: &'a Subject, check: &Check) -> Self {
        Self {
            running,
            policy: &subject.policy,
            name: &subject.name,
            op: check.op,
            accept: check.required.clone().unwrap_or_default().accept,
            batch: 1,
            has_faulted: false,
            judged: 0,
            smallest: BTreeMap::new(),
            witness: None,
        }
    }

    pub fn case(&self, input: Value) -> Arc<Case> {
        case(self.policy, self.op, input)
    }

    pub fn is_violated_by(&self, row: &Row) -> bool {
        !ops::passes(&self.accept, self.op, row.verdict, row.causes)
    }

    pub fn timeout(&self) -> Duration {
        self.running.adapter.timeout
    }

    pub fn restart_batches(&mut self) {
        self.batch = 1;
    }

    /// Hands `each` the position and row of every case and whether it is a violation, up to a fault, a broken adapter or Ctrl-C.
    pub fn run(&mut self, cases: &[Arc<Case>], mut each: impl FnMut(usize, Row, bool)) {
        let mut done = 0;
        while done < cases.len() && !self.has_faulted {
            let batch = &cases[done..cases.len().min(done + self.batch)];
            let Some(rows) = self.run_batch(batch) else { return };
            for (position, row) in (done..).zip(rows) {
                let is_violation = self.is_violated_by(&row);
                each(position, row, is_violation);
            }
            done += batch.len();
            self.batch = LARGEST_BATCH.min(2 * self.batch);
        }
    }

    /// A row for each case; `None` after Ctrl-C, or if the adapter has failed.
    pub fn run_batch(&mut self, cases: &[Arc<Case>]) -> Option<Vec<Row>> {
        if signals::interrupted() {
            return None;
        }
        let batch = Batch { implementation: self.name, policy: self.policy, op: self.op, cases };
        let rows = calls::run(self.running, &[batch]);
        self.running.forget();
        let rows = rows?.pop()?;
        rows.iter().filter(|row| row.verdict != Verdict::Unsupported).for_each(|row| self.note(row));
        Some(rows)
    }

    fn note(&mut self, row: &Row) {
        self.judged += 1;
        self.has_faulted |= row.verdict == Verdict::Fault;
        if !self.is_violated_by(row) {
            self.witness.get_or_insert_with(|| row.clone());
            return;
        }
        let weight = |row: &Row| row.case.input.size() + row.case.input.texts().count();
        for cause in row.causes.iter() {
            if self.smallest.get(&cause).is_none_or(|known| weight(row) < weight(known)) {
                self.smallest.insert(cause, row.clone());
            }
        }
    }

    /// The causes found and a row for each, and after those a row that held, if one did.
    pub fn finish(self) -> (Vec<Cause>, Vec<Row>) {
        let (mut causes, mut rows) = (Vec::new(), Vec::<Row>::new());
        for (cause, row) in self.smallest {
            if rows.iter().all(|earlier| earlier.case.input != row.case.input) {
                let vector = vector_id(self.op, &row.case.input).into();
                causes.push(cause);
                rows.push(Row { case: Arc::new(Case { vector, ..Case::clone(&row.case) }), ..row });
            }
        }
        rows.extend(self.witness);
        (causes, rows)
    }
}
