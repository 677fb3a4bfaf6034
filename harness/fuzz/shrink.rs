//! Makes each finding as small and plain as it can be while it still shows its cause.

use std::collections::BTreeSet;
use std::time::Duration;

use indexmap::IndexSet;

use super::call::Call;
use crate::model::{Cause, InputKind, Op, Text, Value};
use crate::ops;

/// The most bytes of input that are spent on one finding.
const MOST_BYTES: usize = 6 << 20;
const BATCH_BYTES: usize = 8 << 10;
/// The most steps taken. A step towards a crash restarts the adapter; one towards a hang waits.
const MOST_STEPS: usize = 400;
const MOST_CRASHES: usize = 16;
const MOST_TIME_HANGING: Duration = Duration::from_secs(8);
/// In a long input, a block is tried at no more places than this.
const PLACES: usize = 32;

pub fn all(call: &mut Call) {
    // Shrinking one finding can turn up another.
    let mut done = BTreeSet::new();
    while let Some(&cause) = call.smallest.keys().find(|cause| !done.contains(*cause)) {
        done.insert(cause);
        let hangs = MOST_TIME_HANGING.as_millis() / call.timeout().as_millis().max(1);
        let (steps, batch) = match cause {
            Cause::Hung => ((hangs as usize).clamp(1, MOST_CRASHES), 1),
            Cause::Crashed => (MOST_CRASHES, 1),
            _ => (MOST_STEPS, PLACES),
        };
        let (op, input) = (call.op, call.smallest[&cause].case.input.clone());
        let mut test = Test { call, cause, steps, batch, bytes: 0 };
        shrink(op, input, &mut |candidates| test.first_that_fails(candidates));
    }
}

struct Test<'a, 'b> {
    call: &'a mut Call<'b>,
    cause: Cause,
    steps: usize,
    batch: usize,
    bytes: usize,
}

impl Test<'_, '_> {
    fn first_that_fails(&mut self, candidates: Candidates) -> Option<usize> {
        let mut tried = 0;
        while self.steps > 0 && self.bytes < MOST_BYTES {
            let (mut cases, enough) = (Vec::new(), self.bytes + BATCH_BYTES);
            while cases.len() < self.batch
                && self.bytes < enough
                && let Some(input) = candidates.next()
            {
                self.bytes += input.size();
                cases.push(self.call.case(input));
            }
            let mut rows = self.call.run_batch(&cases).filter(|rows| !rows.is_empty())?;
            match rows.iter().position(|row| self.call.is_violated_by(row) && row.causes.contains(self.cause))
            {
                Some(position) => {
                    self.steps -= 1;
                    self.call.smallest.insert(self.cause, rows.swap_remove(position));
                    return Some(tried + position);
                }
                None => tried += rows.len(),
            }
        }
        None
    }
}

type Candidates<'a> = &'a mut dyn Iterator<Item = Value>;
/// Gives the position of the first candidate that still fails.
type Oracle<'a> = &'a mut dyn FnMut(Candidates) -> Option<usize>;

fn shrink(op: Op, mut input: Value, oracle: Oracle) -> Value {
    loop {
        let before = input.clone();
        if let Value::Pairs(pairs) = &before {
            let plain = |_: &_| vec![(Text::from("a"), Text::from("a"))];
            input = reduce(pairs.to_vec(), plain, &|pairs| Value::Pairs(pairs.into()), oracle);
        }
        if let Value::List(items) = &before {
            input =
                reduce(items.to_vec(), |_| vec![Text::from("a")], &|items| Value::List(items.into()), oracle);
        }
        // Equal strings shrink together, so that a repeated name stays repeated.
        let texts: IndexSet<Text> = input.texts().cloned().collect();
        for text in texts.iter().take(PLACES) {
            let (whole, string) = (input.clone(), text.lossy());
            let with = |tokens: &[&str]| {
                let new = Text::from(tokens.concat());
                whole.map_texts(|old| if old == text { new.clone() } else { old.clone() })
            };
            // Where only the length matters, the content goes in one step.
            let plain = with(&["a"].repeat(string.len()));
            if string.len() > PLACES && plain != whole && oracle(&mut [plain.clone()].into_iter()).is_some() {
                input = plain;
                continue;
            }
            // Whole pairs go first, then what is left goes by characters.
            let pieces = Vec::from_iter(string.split_inclusive('&'));
            if matches!(ops::facts(op).input, Some(InputKind::Query | InputKind::ListQuery))
                && pieces.len() > 2
            {
                input = reduce(pieces, |_| vec!["a=a&"], &with, oracle);
            }
            if input == whole {
                // As many units as before, so that what follows stays where it was.
                input =
                    reduce(tokens(&string), |token| vec!["a"; token.encode_utf16().count()], &with, oracle);
            }
        }
        if input == before {
            return input;
        }
    }
}

/// Characters and escapes.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_escape =
            matches!(text.as_bytes(), [b'%', a, b, ..] if a.is_ascii_hexdigit() && b.is_ascii_hexdigit());
        let (token, rest) = text.split_at(if is_escape { 3 } else { first.len_utf8() });
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// Tries each item alone. Then takes out ever smaller blocks, and then makes them `plain`.
fn reduce<T: Clone + PartialEq>(
    mut items: Vec<T>,
    plain: fn(&T) -> Vec<T>,
    value: &dyn Fn(&[T]) -> Value,
    oracle: Oracle,
) -> Value {
    if (2..=256).contains(&items.len())
        && let Some(position) = oracle(&mut items.chunks(1).map(value))
    {
        items = vec![items.swap_remove(position)];
    }
    for change in [|_: &T| Vec::new(), plain] {
        let mut size = items.len();
        while size > 0 {
            let edited = |start: usize| {
                let block = Vec::from_iter(items[start..start + size].iter().flat_map(change));
                [&items[..start], &block, &items[start + size..]].concat()
            };
            let would_change =
                |&start: &usize| items[start..start + size].iter().any(|item| change(item) != [item.clone()]);
            let starts = spread(starts(items.len(), size).filter(would_change).collect(), items.len());
            match oracle(&mut starts.iter().map(|&start| value(&edited(start)))) {
                Some(position) => items = edited(starts[position]),
                // A character has up to four escapes.
                None => size = if size > 8 { size.div_ceil(2) } else { (size - 1).min(4) },
            }
        }
    }
    value(&items)
}

/// Where a block can start, from the end: anywhere in a short input, side by side in a long one.
fn starts(length: usize, size: usize) -> impl Iterator<Item = usize> {
    let stride = if length <= PLACES { 1 } else { size };
    length.checked_sub(size).into_iter().flat_map(move |last| (1..=last).rev().step_by(stride).chain([0]))
}

/// Thins the places out, the more so the longer the input is.
fn spread(starts: Vec<usize>, length: usize) -> Vec<usize> {
    let stride = starts.len().div_ceil(if length > 256 { 4 } else { PLACES });
    starts.into_iter().step_by(stride.max(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shrunk(op: Op, input: Value, fails: impl Fn(&Value) -> bool) -> Value {
        assert!(fails(&input));
        shrink(op, input, &mut |mut candidates| (&mut candidates).position(|it| fails(&it)))
    }

    fn shrunk_text(text: &str, fails: impl Fn(&str) -> bool) -> Value {
        shrunk(Op::EncodeParam, Value::text(text), |value| fails(value.as_str().unwrap()))
    }

    #[test]
    fn only_what_matters_is_left() {
        let text = format!("{}<{}>{}", "中".repeat(500), "b".repeat(3000), "c".repeat(77));
        assert_eq!(shrunk_text(&text, |it| it.contains('<') && it.contains('>')), Value::text("<>"));
    }

    #[test]
    fn a_limit_on_length_is_found_exactly() {
        let fails = |it: &str| it.chars().count() > 2048;
        assert_eq!(shrunk_text(&"文😀".repeat(5000), fails), Value::text("a".repeat(2049)));
    }

    #[test]
    fn a_repeated_name_shrinks_in_both_places() {
        let pairs = Value::pairs([("x", "1"), ("名字", "2"), ("y", "3"), ("名字", "4")]);
        let repeats = |value: &Value| {
            let names = Vec::from_iter(value.texts().step_by(2));
            BTreeSet::from_iter(&names).len() < names.len()
        };
        assert_eq!(shrunk(Op::BuildQuery, pairs, repeats), Value::pairs([("", ""), ("", "")]));
    }
}
