//! How each encoder writes each ASCII mark, read from the vectors of the form `a?b`, and one
//! character outside ASCII, read from the first vector that is only that.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use crate::model::visible::{is_invisible, visible};
use crate::model::{InputKind, Op, Results, Row, Value, Verdict};
use crate::ops;
use crate::ops::Measuring;

/// Longer output is not the spelling of one character, and is left to the list of differences.
const LONGEST_SPELLING: usize = 12;

pub fn maps(results: &Results) -> Vec<Json> {
    ops::taking(InputKind::Text)
        .filter(|&op| ops::facts(op).measuring == Measuring::Call)
        .filter_map(|op| map(results, op))
        .collect()
}

fn map(results: &Results, op: Op) -> Option<Json> {
    let mut columns = BTreeMap::new();
    let mut wide = None;
    let mut behaviours: IndexMap<BTreeMap<char, (String, Verdict)>, Vec<&str>> = IndexMap::new();
    for (subject, check) in results.implementations().filter_map(|it| Some((it, it.check(op)?))) {
        let mut cells = BTreeMap::new();
        for row in check.rows.iter().filter(|row| row.was_tested()) {
            let (Some(mark), Some(expected), Some(actual)) = (mark_of(row), &row.case.expected, &row.actual)
            else {
                continue;
            };
            if mark.is_ascii() || *wide.get_or_insert(mark) == mark {
                let (_, wanted) = columns.entry(mark).or_insert_with(|| (row.case.input.to_string(), None));
                if wanted.is_none() && subject.policy == results.policy {
                    *wanted = Some(spelling(mark, expected));
                }
                cells.insert(mark, (spelling(mark, actual), row.verdict));
            }
        }
        if !cells.is_empty() {
            behaviours.entry(cells).or_default().push(&subject.name);
        }
    }
    behaviours.sort_by_cached_key(|cells, _| {
        let count = |keep: fn(Verdict) -> bool| cells.values().filter(|(_, verdict)| keep(*verdict)).count();
        (count(|it| it.differs() && it != Verdict::Equivalent), count(Verdict::differs))
    });
    let rows = behaviours.iter().map(|(cells, subjects)| {
        json!({ "subjects": subjects, "cells": Vec::from_iter(columns.keys().map(|mark| cells.get(mark))) })
    });
    let headings = columns
        .iter()
        .map(|(mark, (input, expected))| json!({ "character": mark, "input": input, "expected": expected }));
    (!columns.is_empty())
        .then(|| json!({ "op": op, "columns": Vec::from_iter(headings), "rows": Vec::from_iter(rows) }))
}

fn mark_of(row: &Row) -> Option<char> {
    // The length alone rules out most inputs, which spares reading them.
    let mut characters = Some(&row.case.input).filter(|it| it.size() <= 4)?.as_str()?.chars();
    match std::array::from_fn(|_| characters.next()) {
        [Some('a'), Some(mark), Some('b'), None] if mark == ' ' || mark.is_ascii_punctuation() => Some(mark),
        [Some(c), None, ..] if !c.is_ascii() && c.is_alphabetic() && !is_invisible(c) => Some(c),
        _ => None,
    }
}

fn spelling(mark: char, output: &Value) -> String {
    let (before, after) = if mark.is_ascii() { ("a", "b") } else { ("", "") };
    let inner = output.as_str().and_then(|text| text.strip_prefix(before)?.strip_suffix(after));
    inner.filter(|inner| inner.len() <= LONGEST_SPELLING).map_or("…".into(), visible)
}
