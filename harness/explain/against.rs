//! Compares two strings that should be equal, byte for byte.

use std::ops::Range;

use serde::Serialize;

use super::{mismatch, targets};
use crate::mask::password;
use crate::model::{Cause, Causes, Policy, Text};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Comparison {
    pub input: Text,
    pub against: Text,
    pub identical: bool,
    /// Whether the two are one request target, as it was sent and as it arrived.
    pub are_targets: bool,
    pub causes: Causes,
    pub first_difference: Option<Difference>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Difference {
    /// How many bytes are equal before it.
    pub offset: usize,
    /// Line and column count from 1, the column in characters.
    pub line: usize,
    pub column: usize,
    /// If so, the place is the start of the password, and no bytes are given.
    pub in_password: bool,
    /// The differing character of each side in hex; empty where that side has ended.
    pub bytes: Option<[String; 2]>,
    /// What is wrong at this place; later differences may have other causes. For request targets,
    /// the most harmful cause of all.
    pub cause: Cause,
}

/// The comparison, and whether it hides a password.
pub fn compare(policy: &Policy, left: &[u8], right: &[u8]) -> (Comparison, bool) {
    let offset = left.iter().zip(right).take_while(|(a, b)| a == b).count();
    let own = [left, right].map(password::find);
    let hidden = [(left, right, 0), (right, left, 1)].map(|(text, other, side)| {
        let mirrored = own[1 - side].iter().filter_map(|password| mirror(password, other, text, offset));
        let mut passwords: Vec<_> = own[side].iter().cloned().chain(mirrored).collect();
        passwords.sort_by_key(|password| (password.start, password.end));
        passwords.dedup();
        passwords
    });
    let of_targets = targets::causes(policy, left, right);
    let are_targets = of_targets.is_some();
    let causes = of_targets.unwrap_or_else(|| mismatch::causes(policy, left, right));
    let first_difference = causes.first().map(|&cause| {
        let differs_inside = |(side, text): (usize, &[u8])| {
            own[side].iter().find(|password| password.contains(&offset) && offset < text.len())
        };
        let password = [left, right].into_iter().enumerate().find_map(differs_inside);
        let offset = password.map_or(offset, |password| password.start);
        let start = character_start(left, offset).min(character_start(right, offset));
        let line_start = left[..start].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        Difference {
            offset,
            line: left[..start].iter().filter(|&&byte| byte == b'\n').count() + 1,
            column: String::from_utf8_lossy(&left[line_start..start]).chars().count() + 1,
            in_password: password.is_some(),
            bytes: password.is_none().then(|| [left, right].map(|text| first_character(&text[start..]))),
            cause,
        }
    });
    let comparison = Comparison {
        input: password::mask(left, &hidden[0]).into(),
        against: password::mask(right, &hidden[1]).into(),
        identical: left == right,
        are_targets,
        causes: causes.into_iter().collect(),
        first_difference,
    };
    (comparison, hidden.iter().any(|passwords| !passwords.is_empty()))
}

/// Where a password of `source` stands in `copy`, which may be too damaged to show that it is one.
fn mirror(password: &Range<usize>, source: &[u8], copy: &[u8], equal: usize) -> Option<Range<usize>> {
    if password.end <= equal {
        return Some(password.clone());
    }
    let start = password.start;
    if start > equal {
        let secret = &source[password.clone()];
        let near = start.saturating_sub(64).min(copy.len());
        let at = near + copy[near..].windows(secret.len()).take(128).position(|window| window == secret)?;
        return (secret.len() >= 6).then_some(at..at + secret.len());
    }
    let after = source[password.end..].iter().rev().zip(copy[start..].iter().rev());
    Some(start..copy.len() - after.take_while(|(a, b)| a == b).count()).filter(|range| !range.is_empty())
}

fn character_start(text: &[u8], offset: usize) -> usize {
    let starts_one_over_offset = |&start: &usize| start + first_character(&text[start..]).len() / 2 > offset;
    (offset.saturating_sub(3)..offset).find(starts_one_over_offset).unwrap_or(offset)
}

fn first_character(text: &[u8]) -> String {
    let text = &text[..text.len().min(4)];
    let length =
        text.utf8_chunks().next().map_or(0, |chunk| chunk.valid().chars().next().map_or(1, char::len_utf8));
    hex::encode_upper(&text[..length])
}
