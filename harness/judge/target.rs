//! Judges a request target that passed an HTTP client or a gateway.

use std::collections::BTreeSet;

use super::Judgement;
use super::encoded::LEGAL;
use super::pairs::{are_renamed, are_shuffled, same_by_name};
use crate::model::{Cause, Causes, Marks, Pair, Plus, Policy, Text, Verdict};
use crate::reference::components::remove_dot_segments;
use crate::reference::layout::{self, Split, has_dot_segment};
use crate::reference::percent::{self, Unit};
use crate::reference::rfc3986::normal_escapes;

/// RFC 9110 section 4.1 asks every recipient to take URIs of this many bytes.
const SUPPORTED_LENGTH: usize = 8000;

/// Compares what a hop passed on with what it was given. `status` is that of a gateway's response.
pub fn judge(policy: &Policy, sent: &[u8], received: Option<&[u8]>, status: Option<u16>) -> Judgement {
    let Some(received) = received else { return (Verdict::Rejects, why_refused(sent, status).into()) };
    if sent == received {
        return (Verdict::Same, Causes::default());
    }
    let mut causes = damage(sent, received);
    let (before, after) = (Target::read(policy, sent), Target::read(policy, received));
    if !before.means_the_same_as(&after) {
        causes.extend(restructuring(&before, &after).chain(delimiters_escaped(sent, received)));
        let gained_percents =
            count(received, |unit| unit.escaped && unit.byte == b'%') > count(sent, |unit| unit.byte == b'%');
        if gained_percents || (sent.contains(&b'%') && percent::unescape(received, false) == sent) {
            causes.insert(Cause::DoubleEncoded);
        }
        if causes.is_empty() {
            causes.insert(if sent.starts_with(received) { Cause::TargetCut } else { Cause::TargetChanged });
        }
    }
    if !causes.is_empty() {
        (Verdict::Corrupt, causes)
    } else if before.pairs != after.pairs {
        (Verdict::Equivalent, Cause::Reordered.into())
    } else {
        (Verdict::Equivalent, Cause::TargetRespelled.into())
    }
}

/// Whether sound gateways also refuse or respell the target: it is illegal or very long, or it holds
/// a NUL or a dot segment.
pub fn is_advisory(target: &[u8]) -> bool {
    target.len() > SUPPORTED_LENGTH
        || percent::units(target).any(|unit| unit.byte == 0 || is_illegal(unit))
        || has_dot_segment(split(target).0)
}

/// Whether RFC 3986 allows every byte of the target.
pub fn is_legal(target: &[u8]) -> bool {
    !percent::units(target).any(is_illegal)
}

/// Whether a sound gateway might have done the same: refused or respelled an advisory target, or
/// resolved its dot segments. None cuts a target or delivers other text.
pub fn is_excused(policy: &Policy, sent: &[u8], received: Option<&[u8]>) -> bool {
    let resolved = |target: &[u8]| {
        let (path, rest) = target.split_at(split(target).0.len());
        match str::from_utf8(path) {
            Ok(text) if has_dot_segment(path) => {
                [remove_dot_segments(&normal_escapes(text)).as_bytes(), rest].concat()
            }
            _ => target.to_vec(),
        }
    };
    let is_intact =
        |received| judge(policy, &resolved(sent), Some(&resolved(received)), None).0 != Verdict::Corrupt;
    is_advisory(sent) && received.is_none_or(is_intact)
}

pub fn why_refused(sent: &[u8], status: Option<u16>) -> Cause {
    if matches!(status, Some(414 | 431)) || sent.len() > SUPPORTED_LENGTH {
        Cause::TooLong
    } else if !is_legal(sent) {
        Cause::IllegalTarget
    } else if count(split(sent).0, |unit| unit.escaped && unit.byte == b'/') > 0 {
        Cause::EncodedSlashRefused
    } else {
        Cause::TargetRefused
    }
}

/// A target as its receiver reads it.
struct Target {
    segments: Vec<Vec<u8>>,
    pairs: Vec<Pair>,
}

impl Target {
    fn read(policy: &Policy, target: &[u8]) -> Self {
        let Split { path, query, .. } = Split::of(target);
        let param = |wire| percent::unescape(wire, policy.plus == Plus::Space);

        Self {
            segments: layout::segments(path).map(|it| percent::unescape(it, false)).collect(),
            pairs: layout::pairs(query.unwrap_or_default())
                .map(|(name, value)| (param(name).into(), param(value).into()))
                .collect(),
        }
    }

    fn names(&self) -> BTreeSet<&Text> {
        self.pairs.iter().map(|(name, _)| name).collect()
    }

    fn means_the_same_as(&self, other: &Self) -> bool {
        self.segments == other.segments && same_by_name(&self.pairs, &other.pairs)
    }
}

/// The harm that undoing escapes did.
fn damage(sent: &[u8], received: &[u8]) -> Causes {
    let ((sent_path, sent_query), (path, query)) = (split(sent), split(received));
    let undone =
        |before: &[u8], after: &[u8], marks: &str| marks.bytes().any(|mark| is_undone(before, after, mark));
    let percents = |target| count(target, |unit| unit.escaped && unit.byte == b'%');
    let stray = |target| count(target, |unit| is_illegal(unit) && !Marks::of("#%").contains(unit.byte));
    let escapes = |target| count(target, |unit| unit.escaped);
    let slashes = |path| count(path, |unit| unit.escaped && unit.byte == b'/');
    let undid_percent =
        percent::unescape(sent, false) != percent::unescape(received, false) || undone(sent, received, "%");
    let is_cut = sent.starts_with(received);
    // Once its slash is decoded, "a%2F.." is resolved away and "/%2F" is merged, which looks like a cut.
    let decoded = percent::unescape(sent_path, false);
    let collapses = has_dot_segment(&decoded) || decoded.ends_with(b"//");
    let findings = [
        (Cause::SlashDecoded, slashes(path) < slashes(sent_path) && (!is_cut || collapses)),
        // The policy reads a path's "+" as a plus, but so many receivers do not that this counts as damage.
        (Cause::PlusDecoded, undone(sent, received, "+")),
        (Cause::DelimiterDecoded, undone(sent, received, "#") || undone(sent_query, query, "&")),
        (Cause::DelimiterDecoded, undone(sent, received, "?") && path.len() < sent_path.len()),
        (Cause::PercentDecoded, percents(received) < percents(sent) && undid_percent && !is_cut),
        (Cause::EscapesUndone, stray(received) > stray(sent) && escapes(received) < escapes(sent)),
    ];
    findings.into_iter().filter_map(|(cause, found)| found.then_some(cause)).collect()
}

/// The harm that escaping a finished target did.
fn delimiters_escaped(sent: &[u8], received: &[u8]) -> impl Iterator<Item = Cause> {
    let escaped =
        |before: &[u8], after: &[u8], marks: &str| marks.bytes().any(|mark| is_undone(after, before, mark));
    let findings = [
        (Cause::SlashEscaped, escaped(split(sent).0, split(received).0, "/")),
        (Cause::DelimiterEscaped, escaped(split(sent).1, split(received).1, "&=")),
        (Cause::DelimiterEscaped, split(received).1.is_empty() && escaped(sent, received, "?")),
    ];
    findings.into_iter().filter_map(|(cause, found)| found.then_some(cause))
}

/// Whether the mark is escaped less often in `after`, and bare more often.
fn is_undone(before: &[u8], after: &[u8], mark: u8) -> bool {
    let escaped = |unit: Unit| unit.escaped && unit.byte == mark;
    let bare = |unit: Unit| unit.is_bare(mark);
    count(after, escaped) < count(before, escaped) && count(after, bare) > count(before, bare)
}

/// What happened to whole segments and pairs.
fn restructuring(before: &Target, after: &Target) -> impl Iterator<Item = Cause> {
    let fewer = |kind: fn(&[u8]) -> bool| {
        let inner = |target: &Target| target.segments.iter().skip(1).filter(|it| kind(it)).count();
        inner(after) < inner(before)
    };
    let took_in_the_query =
        after.segments.iter().any(|it| it.contains(&b'?') && !before.segments.contains(it));
    let has_empty_inside = before.segments.iter().skip(1).rev().skip(1).any(Vec::is_empty);
    let findings = [
        (Cause::SlashesMerged, has_empty_inside && fewer(<[u8]>::is_empty)),
        (Cause::DotSegmentRemoved, fewer(is_dot)),
        (Cause::QueryDropped, after.pairs.is_empty() && !before.pairs.is_empty() && !took_in_the_query),
        (Cause::RepeatLost, after.pairs.len() < before.pairs.len() && after.names() == before.names()),
        (Cause::NameChanged, are_renamed(&before.pairs, &after.pairs)),
        (
            Cause::RepeatsReordered,
            !same_by_name(&before.pairs, &after.pairs) && are_shuffled(&before.pairs, &after.pairs),
        ),
    ];
    findings.into_iter().filter_map(|(cause, found)| found.then_some(cause))
}

fn is_illegal(unit: Unit) -> bool {
    !unit.escaped && !LEGAL.leaves_bare(unit.byte)
}

fn is_dot(segment: &[u8]) -> bool {
    str::from_utf8(segment).is_ok_and(percent::is_dot_segment)
}

fn count(wire: &[u8], wanted: impl Fn(Unit) -> bool) -> usize {
    percent::units(wire).filter(|&unit| wanted(unit)).count()
}

/// The path and the query, each with all that a bare "#" would cut off it, since a hop may have made that "#".
fn split(target: &[u8]) -> (&[u8], &[u8]) {
    let (path, query) = layout::cut(target, b'?');
    (path, query.unwrap_or_default())
}

#[cfg(test)]
#[path = "target_tests.rs"]
mod tests;
