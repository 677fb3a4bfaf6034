//! Sends the hard values through the arguments that one call got into a URL. A value goes through all of
//! them at once, and through one alone only where that shows a difference.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::called::{Called, Outcome};
use super::confirm;
use super::lane::{Expectation, Lane};
use super::method::Method;
use super::values::HardValue;
use crate::adapter::Failure;
use crate::messages::Message;
use crate::model::{Case, Cause, Op, Policy, Row, UntestedKind, Value, Verdict};
use crate::place::{self, Ending, Reach};
use crate::reference::percent;
use crate::reference::percent::has_a_mark;

/// Lets a test show that the rows are the same either way.
static ONE_BY_ONE: LazyLock<bool> = LazyLock::new(|| std::env::var_os("URLCONFORM_ONE_BY_ONE").is_some());
/// A group that is no larger is not halved, but taken one by one.
const SMALL_GROUP: usize = 4;
/// An argument with more faults than this would spoil most calls for the others, and so goes alone.
const MOST_FAULTS: usize = 1;
/// An argument counts as validated only if it has refused this many values.
const LEAST_REFUSALS: usize = 4;

/// One argument under test.
pub struct Trial {
    pub slot: usize,
    pub reach: Reach,
    /// Whether its values may keep their "/".
    pub is_a_path: bool,
    pub rows: Vec<Row>,
    /// Why some of its values were not judged.
    pub gaps: BTreeMap<UntestedKind, Option<Message>>,
    /// How many values it has damaged.
    faults: usize,
    /// Whether a value with a mark in it has got into a request.
    has_passed_a_mark: bool,
}

pub struct Sender<'a> {
    pub policy: &'a Policy,
    pub method: &'a Method,
    /// The last call with markers, and those markers.
    pub model: &'a Called,
    pub markers: &'a [Option<String>],
    /// Whether each call needs a new client.
    pub works_once: bool,
}

impl Trial {
    pub fn new(slot: usize, reach: Reach, is_a_path: bool) -> Self {
        let (rows, gaps) = Default::default();
        Self { slot, reach, is_a_path, rows, gaps, faults: 0, has_passed_a_mark: false }
    }
}

fn case(value: &HardValue) -> Case {
    Case::new(Op::Client, value.name.clone(), Value::text(&value.text), None)
}

/// Whether the value arrives, as far as any code can make it.
fn is_sound(row: &Row) -> bool {
    let has_arrived = row.actual.as_ref().is_some_and(|it| !it.is_absent());
    has_arrived && matches!(row.verdict, Verdict::Same | Verdict::Equivalent)
        || row.causes == Cause::DotSegment.into()
}

impl Sender<'_> {
    pub fn send(
        &mut self,
        lane: &mut Lane,
        value: &HardValue,
        trials: Vec<&mut Trial>,
    ) -> Result<(), Failure> {
        let is_shared = !self.works_once && lane.delay.is_none() && !*ONE_BY_ONE;
        let keeps_its_slash = |it: &Trial| it.is_a_path && value.text.contains('/');
        let (mut together, alone): (Vec<_>, Vec<_>) =
            trials.into_iter().partition(|it| is_shared && it.faults <= MOST_FAULTS && !keeps_its_slash(it));
        self.send_together(lane, value, &mut together)?;
        alone.into_iter().try_for_each(|trial| self.send_alone(lane, value, trial))
    }

    fn expectation<'a>(&'a self, trial: &'a Trial) -> Expectation<'a> {
        Expectation { reach: &trial.reach, model: self.model, markers: self.markers }
    }

    /// The row of each of the arguments, if the value can be told apart in a call that gives it to all.
    pub fn shared_rows(
        &mut self,
        lane: &mut Lane,
        value: &HardValue,
        trials: &[&mut Trial],
    ) -> Result<Option<Vec<Row>>, Failure> {
        let mut texts = self.markers.to_vec();
        trials.iter().for_each(|it| texts[it.slot] = Some(value.text.clone()));
        let (called, _) = lane.call_with_value(self.method, &texts, self.expectation(trials[0]))?;
        // A client may limit its own rate.
        self.works_once |= called.outcome == Outcome::Abandoned && called.requests.is_empty();
        let markers = Vec::from_iter(trials.iter().filter_map(|it| self.markers[it.slot].as_deref()));
        let is_whole = called.refused.len() <= self.model.refused.len();
        let apart = place::apart(&self.model.requests, &markers, &called.requests).filter(|_| is_whole);
        let row = |(trial, requests): (&&mut Trial, Vec<_>)| {
            trial.reach.row(self.policy, &case(value), &requests, || Ending::Returned)
        };
        Ok(apart.map(|each| trials.iter().zip(each).map(row).collect()))
    }

    fn send_together(
        &mut self,
        lane: &mut Lane,
        value: &HardValue,
        trials: &mut [&mut Trial],
    ) -> Result<(), Failure> {
        let rows = if trials.len() > 1 { self.shared_rows(lane, value, trials)? } else { None };
        match rows {
            Some(rows) => {
                for (trial, row) in trials.iter_mut().zip(rows) {
                    if is_sound(&row) {
                        trial.has_passed_a_mark |= has_a_mark(&value.text);
                        trial.rows.push(row);
                    } else {
                        self.send_alone(lane, value, trial)?;
                    }
                }
                Ok(())
            }
            // Most HTTP libraries resolve a dot segment, whichever argument it is in.
            None if trials.len() <= SMALL_GROUP
                || self.works_once
                || percent::is_dot_segment(&value.text) =>
            {
                trials.iter_mut().try_for_each(|trial| self.send_alone(lane, value, trial))
            }
            None => trials
                .chunks_mut(trials.len().div_ceil(2))
                .try_for_each(|half| self.send_together(lane, value, half)),
        }
    }

    fn send_alone(&mut self, lane: &mut Lane, value: &HardValue, trial: &mut Trial) -> Result<(), Failure> {
        let (method, model) = (self.method, self.model);
        let mut texts = self.markers.to_vec();
        texts[trial.slot] = Some(value.text.clone());
        if self.works_once {
            lane.renew();
        }
        let mut called = confirm::send(lane, method, &texts, self.expectation(trial))?;
        if !self.works_once && called.outcome == Outcome::Abandoned && called.requests.is_empty() {
            // A client may limit its own rate. The host has ended, so this call is on a new one.
            called = confirm::send(lane, method, &texts, self.expectation(trial))?;
            self.works_once = !called.requests.is_empty();
        }
        let mut row = trial.reach.row(self.policy, &case(value), &called.requests, || called.ending(model));
        trial.has_passed_a_mark |= has_a_mark(&value.text) && trial.reach.is_touched_by(&called.requests);
        if trial.is_a_path {
            row = row.with_slashes_kept();
        }
        trial.faults += usize::from(row.verdict.differs() && !is_sound(&row));
        if row.verdict.differs() {
            row.actual = row.actual.map(|actual| unmarked(method, actual));
        }
        if let Some(refusal) = called.stopped_by(model) {
            trial.gaps.entry(refusal.kind).or_insert(Some(Message::verbatim(method.unmark(&refusal.what))));
            if !trial.reach.is_covered_by(&called.requests) {
                return Ok(());
            }
        }
        // A client may give "/" a meaning of its own, as Jenkins does for folders.
        if row.causes == Cause::TargetChanged.into() && value.text.contains('/') {
            trial.gaps.insert(UntestedKind::Rerouted, None);
        } else {
            trial.rows.push(row);
        }
        Ok(())
    }

    /// Whether the argument has refused every hard value, and still takes a marker. Its refusals are then right.
    pub fn validates(&self, lane: &mut Lane, trial: &mut Trial) -> Result<bool, Failure> {
        let is_refused = |row: &Row| row.verdict == Verdict::Rejects;
        let hard =
            Vec::from_iter(trial.rows.iter().filter(|row| row.case.input.as_str().is_some_and(has_a_mark)));
        if trial.has_passed_a_mark
            || hard.len() < LEAST_REFUSALS
            || !hard.iter().all(|it| is_refused(it) || it.verdict == Verdict::Same)
        {
            return Ok(false);
        }
        lane.renew();
        if !trial.reach.is_covered_by(
            &lane.call_with_value(self.method, self.markers, self.expectation(trial))?.0.requests,
        ) {
            return Ok(false);
        }
        trial.rows.iter_mut().filter(|row| is_refused(row)).for_each(|row| *row = row.as_right());
        Ok(true)
    }
}

fn unmarked(method: &Method, mut actual: Value) -> Value {
    if let Value::Absent(absence) = &mut actual {
        *absence.words_mut() = absence.words().map_texts(|text| method.unmark(text));
    }
    actual.as_str().map(|text| Value::text(method.unmark(text))).unwrap_or(actual)
}
