//! Reads a baseline of format version 1, which has a line for each case.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;

use super::record::{CaseKey, Day, Notes, Record, case_key, output_fingerprint};
use crate::input::Located;
use crate::input::yaml::Document;
use crate::messages::msg;
use crate::model::{Case, Cause, Causes, Example, Fingerprints, Op, Policy, Value, Verdict, is_spelling};
use crate::ops;
use crate::ops::Side;
use crate::system::Result;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct File {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub known: BTreeMap<Arc<str>, BTreeMap<Op, Vec<Entry>>>,
    #[serde(default)]
    inputs_seen: Vec<Located<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub input: Located<Value>,
    actual: Value,
    #[serde(default)]
    causes: Causes,
    owner: Option<String>,
    reason: Option<String>,
    expires: Option<Day>,
    pub configs: Option<BTreeSet<Arc<str>>>,
}

impl File {
    pub fn inputs_seen(&self, document: &Document) -> Result<Fingerprints> {
        let words =
            self.inputs_seen.iter().flat_map(|line| line.split_whitespace().map(move |word| (line, word)));
        let read = words.map(|(line, word)| {
            let damaged = |_| document.problem(line.line, msg!(not_fingerprints));
            u32::from_str_radix(word, 16).map(u32::to_be_bytes).map_err(damaged)
        });
        read.collect::<Result<_>>().map(Fingerprints)
    }
}

impl Entry {
    pub fn record(&self, op: Op) -> (CaseKey, Record) {
        let (input, actual) =
            self.length_check(op).unwrap_or_else(|| (self.input.value.clone(), self.actual.clone()));
        let notes =
            Notes { owner: self.owner.clone(), reason: self.reason.clone(), expires: self.expires.clone() };
        let record = Record {
            output: output_fingerprint(&actual),
            verdict: self.verdict(op),
            causes: self.causes.or(Cause::ValueChanged),
            wrong_bytes: [0; 6],
            wires: Vec::new(),
            example: Some(Example { site: None, input: input.clone(), actual: actual.unworded() }),
            notes: notes.into(),
        };
        (case_key(None, &input), record)
    }

    /// This version has no verdict, but the causes tell it.
    fn verdict(&self, op: Op) -> Verdict {
        let all = |test: fn(Cause) -> bool| !self.causes.is_empty() && self.causes.iter().all(test);
        if self.actual.is_absent() && !self.causes.contains(Cause::WrongType) {
            Verdict::Rejects
        } else if all(is_spelling) && ops::facts(op).side != Side::Signer && op != Op::Send
            || self.causes == Cause::TargetRespelled.into()
        {
            Verdict::Equivalent
        } else {
            Verdict::Corrupt
        }
    }

    /// This version describes a route's longest target, and a cut one, in English.
    fn length_check(&self, op: Op) -> Option<(Value, Value)> {
        let number = |value: &Value, before: &str| {
            value.as_str()?.strip_prefix(before)?.split(' ').next()?.parse::<usize>().ok()
        };
        let bytes = number(&self.input, "a request target of ")
            .filter(|&it| op == Op::Send && it <= Policy::LONGEST_URL)?;
        let cut = number(&self.actual, "one that is ")
            .map(|lost| Case::of_length(bytes.saturating_sub(lost)).input);
        Some((Case::of_length(bytes).input, cut.unwrap_or(self.actual.clone())))
    }
}
