//! Sends a whole alphabet through a call, many units to a string, and narrows down what differs.

use std::ops::Range;
use std::sync::Arc;

use indicatif::ProgressBar;

use super::alphabet::{Alphabet, Domain};
use super::call::{self, Call};
use crate::model::{Case, Cause, Causes, Op, Policy, Row, Verdict};

/// A string that differs is cut into this many.
const PIECES: usize = 16;
/// How many strings are narrowed down side by side.
const GROUP: usize = 16;
/// After this many further inputs, a string is let be if three of its units differ just as it does.
const EXACT_INPUTS: usize = 16_000;
/// After this many, no string is narrowed down.
const MOST_INPUTS: usize = 120_000;

/// What was seen of a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Each unit differs alone.
    Each,
    /// Each string differs, as do its first, middle and last units alone.
    Sampled,
    /// Each string differs.
    Strings,
}

/// Neighbours in an alphabet that differ for one cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first: char,
    pub last: char,
    pub units: usize,
    pub cause: Cause,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swept {
    pub domain: Domain,
    pub size: usize,
    /// The units that were in a string that came out right.
    pub held: usize,
    /// In ascending order. What is neither here nor held was not tried.
    pub differences: Vec<Stretch>,
}

pub struct Sweep<'a> {
    policy: &'a Policy,
    alphabet: &'a Alphabet,
    cases: Vec<Arc<Case>>,
}

/// A span whose string differs, and why.
type Suspect = (Range<usize>, Causes);

#[derive(Default)]
struct Tally {
    held: usize,
    differences: Vec<(Range<usize>, Cause, Evidence)>,
}

impl Tally {
    fn differs(&mut self, (span, causes): Suspect, evidence: Evidence) {
        self.differences.push((span, causes.first().unwrap_or(Cause::ValueChanged), evidence));
    }

    /// Runs the cases of the spans, and returns those of several units that differ.
    fn sort(
        &mut self,
        call: &mut Call,
        spans: &[Range<usize>],
        cases: &[Arc<Case>],
        progress: &ProgressBar,
    ) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        call.run(cases, |position, row, is_violation| {
            let span = spans[position].clone();
            progress.inc(1);
            match is_violation {
                true if span.len() == 1 => self.differs((span, row.causes), Evidence::Each),
                true if row.verdict == Verdict::Fault => self.differs((span, row.causes), Evidence::Strings),
                true => suspects.push((span, row.causes)),
                false if row.verdict == Verdict::Unsupported => {}
                false => self.held += span.len(),
            }
        });
        suspects
    }
}

impl<'a> Sweep<'a> {
    pub fn new(policy: &'a Policy, op: Op, alphabet: &'a Alphabet) -> Self {
        let mut sweep = Self { policy, alphabet, cases: Vec::new() };
        sweep.cases = sweep.cases_of(op, &alphabet.spans);
        sweep
    }

    fn cases_of(&self, op: Op, spans: &[Range<usize>]) -> Vec<Arc<Case>> {
        let input = |span: &Range<usize>| self.alphabet.input(self.policy, op, span.clone());
        spans.iter().map(|span| call::case(self.policy, op, input(span))).collect()
    }

    pub fn run(&self, call: &mut Call, progress: &ProgressBar) -> Swept {
        let mut tally = Tally::default();
        let suspects = tally.sort(call, &self.alphabet.spans, &self.cases, progress);
        let (before, quiet) = (call.judged, ProgressBar::hidden());
        for group in suspects.chunks(GROUP) {
            let mut group = group.to_vec();
            match call.judged - before {
                ..EXACT_INPUTS => {}
                EXACT_INPUTS..MOST_INPUTS => group = self.sample(call, group, &mut tally),
                _ => group.drain(..).for_each(|suspect| tally.differs(suspect, Evidence::Strings)),
            }
            while !group.is_empty() {
                let spans = Vec::from_iter(group.iter().flat_map(|(span, _)| pieces(span)));
                group = tally.sort(call, &spans, &self.cases_of(call.op, &spans), &quiet);
            }
        }
        call.restart_batches();
        let Alphabet { domain, units, .. } = self.alphabet;
        let differences = stretches(tally.differences, units);
        Swept { domain: *domain, size: units.len(), held: tally.held, differences }
    }

    /// Settles the suspects that three units explain, and returns the others.
    fn sample(&self, call: &mut Call, suspects: Vec<Suspect>, tally: &mut Tally) -> Vec<Suspect> {
        let three = |(span, _): &Suspect| [span.start, span.start.midpoint(span.end), span.end - 1];
        let spans = Vec::from_iter(suspects.iter().flat_map(three).map(|unit| unit..unit + 1));
        let mut rows = Vec::new();
        call.run(&self.cases_of(call.op, &spans), |_, row, _| rows.push(row));
        let mut open = Vec::new();
        for (suspect, samples) in suspects.into_iter().zip(rows.chunks_exact(3)) {
            let alike = |row: &Row| call.is_violated_by(row) && row.causes == suspect.1;
            if samples.iter().all(alike) {
                tally.differs(suspect, Evidence::Sampled);
            } else {
                open.push(suspect);
            }
        }
        open
    }
}

fn pieces(span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let (length, end) = (span.len().div_ceil(PIECES), span.end);
    span.clone().step_by(length).map(move |start| start..end.min(start + length))
}

fn stretches(mut differences: Vec<(Range<usize>, Cause, Evidence)>, units: &[char]) -> Vec<Stretch> {
    differences.sort_by_key(|(span, ..)| span.start);
    let runs = differences.chunk_by(|a, b| a.0.end == b.0.start && (a.1, a.2) == (b.1, b.2));
    runs.map(|run| {
        let (start, end, (_, cause, evidence)) = (run[0].0.start, run[run.len() - 1].0.end, &run[0]);
        let (first, last) = (units[start], units[end - 1]);
        Stretch { first, last, units: end - start, cause: *cause, evidence: *evidence }
    })
    .collect()
}
