//! Judges what an encoder wrote: is it legal there, and what does the policy's receiver get?

use super::{Judgement, decoded};
use crate::model::{Cause, Causes, Charset, Marks, Policy, Verdict};
use crate::reference::layout::{self, Part};
use crate::reference::percent::{self, Place, Unit};

/// RFC 3986's `pchar`, and the "/" and "?" of a query, apart from letters, digits and escapes.
pub const LEGAL: Marks = Marks::UNRESERVED.with(Marks::SUB_DELIMS).with(Marks::of(":@/?"));

pub fn compare(policy: &Policy, place: Place, input: &str, expected: &[u8], actual: &[u8]) -> Judgement {
    if place == Place::Segment && actual.contains(&b'/') {
        return with_slashes_kept(policy, input, expected, actual);
    }
    if lacks_padding(expected, actual) {
        return (Verdict::Corrupt, Cause::EscapeUnpadded.into());
    }
    // A cut inside an escape leaves a "%" that the input never had.
    let stump = percent::find_bad_escape(actual).filter(|_| expected.starts_with(actual));
    if stump.is_some_and(|offset| !input.as_bytes().ends_with(&actual[offset..])) {
        return (Verdict::Corrupt, Cause::Truncated.into());
    }
    let damage = damage(policy, place, place.into(), input, actual);
    if damage.is_empty() {
        (Verdict::Equivalent, spelling(expected, actual).or(Cause::Respelled))
    } else {
        (Verdict::Corrupt, damage)
    }
}

/// A bare "/" has a cause of its own, beside all that would differ without it, since object keys mean it.
fn with_slashes_kept(policy: &Policy, input: &str, expected: &[u8], actual: &[u8]) -> Judgement {
    let segments = Vec::from_iter(layout::segments(actual));
    let escaped = segments.join(percent::spell(policy, Place::Segment, b"/").as_bytes());
    let mut causes = Causes::from(Cause::SlashKept);
    if escaped != expected {
        causes.extend(compare(policy, Place::Segment, input, expected, &escaped).1.iter());
    }
    causes.extend(layout::climbs(actual).then_some(Cause::PathTraversal));
    (Verdict::Corrupt, causes)
}

/// Whether each `%0A` is written `%A`, as `Integer.toHexString` and `toString(16)` do.
fn lacks_padding(expected: &[u8], actual: &[u8]) -> bool {
    let unpadded = || String::from_utf8_lossy(expected).replace("%0", "%");
    actual.len() < expected.len() && unpadded().as_bytes().eq_ignore_ascii_case(actual)
}

/// Why `wire` does not carry `input` to the policy's receiver. Empty if it does.
pub fn damage(policy: &Policy, place: Place, part: Part, input: &str, wire: &[u8]) -> Causes {
    let (mut causes, delimiters) = (Causes::default(), part.ends());
    let legal = LEGAL.with(policy.bare);
    for Unit { offset, byte, escaped } in percent::units(wire) {
        causes.extend(match byte {
            b'/' if escaped && place == Place::Path => Some(Cause::SlashEscaped),
            _ if escaped => None,
            b'%' if wire.get(offset + 1) == Some(&b'u') && !input.contains("%u") => Some(Cause::PercentU),
            b'%' => Some(Cause::PercentLeftBare),
            _ if delimiters.contains(byte) => Some(Cause::DelimiterLeftBare),
            _ if !legal.leaves_bare(byte) => Some(Cause::NotEncoded),
            _ => None,
        });
    }
    let plus_as_space = place.reads_plus_as_space(policy);
    let received = percent::unescape(wire, plus_as_space);
    let sent = policy.charset.encode(input).unwrap_or(input.as_bytes().into());
    if received == *sent || causes.contains(Cause::PercentU) {
        return causes;
    }

    if sent.starts_with(&received) && !decoded::lost_escapes(&sent, &received) {
        causes.insert(misread(policy, input, &received));
        return causes;
    }
    let matches_sent = |bytes: &[u8]| {
        bytes.len() == sent.len()
            && bytes.iter().zip(&*sent).all(|(&a, &b)| percent::plus_and_space_alike(a, b))
    };
    let count = |bytes: &[u8], byte: u8| bytes.iter().filter(|&&b| b == byte).count();
    let twice = percent::unescape(&received, true);
    if wire.windows(3).any(|window| window == b"%2B" || window == b"%2b")
        && !sent.contains(&b'+')
        && twice == *sent
        || !matches_sent(&received) && matches_sent(&twice)
    {
        causes.insert(Cause::DoubleEncoded);
        return causes;
    }
    if wire.contains(&b'+') && plus_as_space && count(&received, b'+') < count(&sent, b'+') {
        causes.insert(Cause::PlusLeftBare);
    }
    if wire.contains(&b'+') && !plus_as_space && count(&received, b' ') < count(&sent, b' ') {
        causes.insert(Cause::SpaceAsPlus);
    }
    if decoded::lost_escapes(&sent, &received) {
        causes.insert(Cause::PercentLeftBare);
    } else if !matches_sent(&received) {
        causes.insert(misread(policy, input, &received));
    }
    causes.or(Cause::ValueChanged)
}

/// Why bytes that were meant to be `input` in the policy's charset are not.
fn misread(policy: &Policy, input: &str, received: &[u8]) -> Cause {
    if decoded::is_other_charset(policy.charset, input, received) {
        return Cause::WrongCharset;
    }
    let text = policy.charset.decode(received);
    let was_misread = |text: &str| decoded::is_other_charset(Charset::UTF_8, text, input.as_bytes());
    if text.as_deref().is_some_and(was_misread) {
        return Cause::WrongCharset;
    }
    if text.is_none() && policy.charset.encode(input).is_ok_and(|sent| sent.starts_with(received)) {
        return Cause::Truncated;
    }
    let is_legacy = !policy.charset.is_utf8() && !input.is_ascii();
    let is_extension = policy.charset.writes_extension(input);
    match text {
        // A table may have two codes for one character.
        Some(text) if text == input => Cause::CharsetTable,
        Some(text) if is_legacy && !is_extension => decoded::change_in_legacy_charset(input, &text),
        Some(text) => match decoded::change(input, &text) {
            Cause::ValueChanged if is_extension => Cause::CharsetTable,
            cause => cause,
        },
        None if is_extension => Cause::CharsetTable,
        None => Cause::WrongCharset,
    }
}

/// How two spellings of the same bytes differ.
pub fn spelling(expected: &[u8], actual: &[u8]) -> Causes {
    let differences = percent::units(expected).zip(percent::units(actual));
    let cause = |(wanted, written): (Unit, Unit)| match (wanted.escaped, written.escaped) {
        _ if wanted.spelling(expected) == written.spelling(actual) => None,
        (true, false) if wanted.byte == b' ' => Some(Cause::PlusForSpace),
        (false, true) if written.byte == b' ' => Some(Cause::SpaceAsPercent),
        (true, false) => Some(Cause::MarkLeftBare),
        (false, true) => Some(Cause::OverEscaped),
        (true, true) => Some(Cause::HexCase),
        (false, false) => Some(Cause::Respelled),
    };
    differences.filter_map(cause).collect()
}
