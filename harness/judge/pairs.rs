//! Judges whole queries: which pairs arrive, in what order, and how each is written.

use foldhash::{HashMap, HashSet};

use super::{Judgement, decoded, encoded};
use crate::model::{Cause, Causes, Pair, Policy, Text, Tolerance, Verdict};
use crate::reference::layout::{self, Part};
use crate::reference::percent::{self, Place};
use crate::reference::query;

pub fn compare_built(policy: &Policy, input: &[Pair], expected: &str, actual: &[u8]) -> Judgement {
    // A first name may be "?" itself, or may have been replaced by one.
    let names_one = input.first().is_some_and(|(name, _)| name.bytes().starts_with(b"?"));
    match actual.strip_prefix(b"?") {
        Some(rest) if rest == expected.as_bytes() => {
            return (Verdict::Corrupt, Cause::QuestionMarkAdded.into());
        }
        Some(rest @ [first, ..]) if !names_one && !b"?=".contains(first) => {
            let mut causes = compare_built(policy, input, expected, rest).1;
            causes.insert(Cause::QuestionMarkAdded);
            return (Verdict::Corrupt, causes);
        }
        _ => {}
    }
    let actual = String::from_utf8_lossy(actual);
    let lenient = Policy { malformed: Tolerance::Keep, ..policy.clone() };
    let parsed = query::parse(&lenient, &actual).unwrap_or_default();
    let received: Vec<Pair> = parsed.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let written: Vec<(&str, &str)> = layout::pairs(&*actual).collect();

    let damage = |text: &Text, wire: &str| {
        encoded::damage(policy, Place::Param, Part::Value, &text.lossy(), wire.as_bytes())
    };
    let damage_to = |sent: &[Pair]| -> Causes {
        let texts = sent.iter().zip(&written).flat_map(|(pair, wire)| [(&pair.0, wire.0), (&pair.1, wire.1)]);
        texts.flat_map(|(text, wire)| damage(text, wire).iter()).collect()
    };

    if same_by_name(input, &received) {
        let illegal = damage_to(&received);
        if !illegal.is_empty() {
            return (Verdict::Corrupt, illegal);
        }
        let causes = if input != received {
            Cause::Reordered.into()
        } else if percent::unescape(expected.as_bytes(), true) == percent::unescape(actual.as_bytes(), true) {
            encoded::spelling(expected.as_bytes(), actual.as_bytes())
        } else {
            Causes::default()
        };
        return (Verdict::Equivalent, causes.or(Cause::Respelled));
    }
    let has = |byte: u8| {
        input.iter().any(|(name, value)| name.bytes().contains(&byte) || value.bytes().contains(&byte))
    };
    let name_cut = |(sent, got): (&Pair, &Pair)| sent.0 != got.0 && sent.0.bytes().contains(&b'=');
    let causes = if received.len() < input.len() {
        lost(input, &received)
    } else if are_shuffled(input, &received) {
        Cause::RepeatsReordered.into()
    } else if (received.len() > input.len() && has(b'&')) || input.iter().zip(&received).any(name_cut) {
        Cause::DelimiterLeftBare.into()
    } else if input.iter().zip(&received).any(|(sent, got)| gained_brackets(&sent.0, &got.0)) {
        Cause::NameChanged.into()
    } else if received.len() == input.len() {
        damage_to(input)
    } else {
        Causes::default()
    };
    (Verdict::Corrupt, causes.or(Cause::ValueChanged))
}

fn gained_brackets(sent: &Text, received: &Text) -> bool {
    let stem = sent.bytes().strip_suffix(b"[]").unwrap_or(sent.bytes());
    sent != received && received.bytes().strip_prefix(stem).is_some_and(|rest| rest.starts_with(b"["))
}

pub fn compare_parsed(policy: &Policy, wire: &str, expected: &[Pair], actual: &[Pair]) -> Judgement {
    if same_by_name(expected, actual) {
        return (Verdict::Equivalent, Cause::Reordered.into());
    }
    let mut causes = Causes::default();
    if are_shuffled(expected, actual) {
        causes.insert(Cause::RepeatsReordered);
    } else if actual.len() < expected.len() {
        causes = lost(expected, actual);
        if causes.contains(Cause::PairDropped) && wire.contains(';') {
            causes = Cause::Semicolon.into();
        }
    } else if actual.len() > expected.len() {
        let nameless = |pairs: &[Pair]| pairs.iter().filter(|pair| **pair == Pair::default()).count();
        if nameless(actual) > nameless(expected) {
            causes.insert(Cause::EmptyPieceKept);
        } else if wire.contains(';') {
            causes.insert(Cause::Semicolon);
        } else if wire.contains("%26") {
            causes.insert(Cause::DoubleDecoded);
        }
    } else {
        for ((wire, wanted), got) in layout::pairs(wire).zip(expected).zip(actual) {
            let explain = |wire, wanted: &Text, got: &Text| {
                decoded::causes(policy, Place::Param, wire, &wanted.lossy(), got.bytes())
            };
            if wanted.0 != got.0 {
                let rewritten = |cause| {
                    matches!(
                        cause,
                        Cause::ValueChanged
                            | Cause::Truncated
                            | Cause::CharactersDropped
                            | Cause::WhitespaceChanged
                    )
                };
                let of_name = explain(wire.0, &wanted.0, &got.0).iter();
                causes.extend(of_name.map(|cause| if rewritten(cause) { Cause::NameChanged } else { cause }));
            }
            if wanted.1 != got.1 {
                causes.extend(explain(wire.1, &wanted.1, &got.1).iter());
            }
        }
    }
    (Verdict::Corrupt, causes.or(Cause::ValueChanged))
}

/// Whether the lists differ at most in the order between different names, on which no receiver relies.
pub fn same_by_name(a: &[Pair], b: &[Pair]) -> bool {
    a.len() == b.len() && by_name(a) == by_name(b)
}

/// Whether names were given brackets or had marks replaced, as in `id[0]` for `id` and `a_b` for `a.b`.
pub fn are_renamed(sent: &[Pair], received: &[Pair]) -> bool {
    let stem = |name: &Text| {
        let before_brackets = name.bytes().iter().take_while(|&&byte| byte != b'[');
        Vec::from_iter(before_brackets.filter(|byte| !b" ._".contains(byte)).copied())
    };
    let is_alike = |(a, b): (&Pair, &Pair)| a.1 == b.1 && stem(&a.0) == stem(&b.0);
    sent != received && sent.len() == received.len() && sent.iter().zip(received).all(is_alike)
}

/// Whether the lists have the same items, in any order.
pub fn are_shuffled<T: Ord>(a: &[T], b: &[T]) -> bool {
    let [mut a, mut b] = [a, b].map(Vec::from_iter);
    a.sort();
    b.sort();
    a == b
}

fn by_name(pairs: &[Pair]) -> Vec<&Pair> {
    let mut sorted: Vec<&Pair> = pairs.iter().collect();
    sorted.sort_by_key(|(name, _)| name);
    sorted
}

/// What kinds of pair are in `sent` and not in `received`.
fn lost(sent: &[Pair], received: &[Pair]) -> Causes {
    // Nothing about these pairs but their number explains a long list that just stops.
    if received.len() >= 20 && sent.starts_with(received) {
        return Cause::PairDropped.into();
    }
    let mut unclaimed: HashMap<&Pair, usize> = HashMap::default();
    received.iter().for_each(|pair| *unclaimed.entry(pair).or_default() += 1);
    let names: HashSet<&Text> = received.iter().map(|(name, _)| name).collect();
    let mut causes = Causes::default();
    for pair @ (name, value) in sent {
        match unclaimed.get_mut(pair) {
            Some(left @ 1..) => *left -= 1,
            _ if name.bytes().is_empty() || value.bytes().is_empty() => causes.insert(Cause::BlankDropped),
            _ if names.contains(name) => causes.insert(Cause::RepeatLost),
            _ => causes.insert(Cause::PairDropped),
        }
    }
    causes
}
