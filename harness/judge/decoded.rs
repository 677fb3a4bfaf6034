//! Works out why a decoder gave other text than the reference.

use unicode_normalization::UnicodeNormalization;

use crate::model::visible::is_invisible;
use crate::model::{Cause, Causes, Charset, Policy, Value};
use crate::reference::percent::{self, Place};

pub fn causes(policy: &Policy, place: Place, wire: &str, expected: &str, actual: &[u8]) -> Causes {
    let plus_as_space = place.reads_plus_as_space(policy);
    let sent = percent::unescape(wire.as_bytes(), plus_as_space);
    let Ok(actual) = std::str::from_utf8(actual) else {
        let kept = policy.charset.decode(&sent).is_none();
        return match kept {
            true => Cause::BadBytesKept,
            false if expected.as_bytes().starts_with(actual) => Cause::Truncated,
            false => Cause::WrongCharset,
        }
        .into();
    };
    let count = |text: &str, c: char| text.matches(c).count();
    let mut causes = Causes::default();
    if count(actual, '+') < count(expected, '+') && count(actual, ' ') > count(expected, ' ') {
        let escaped_plus_lost = count(actual, '+') + count(wire, '+') < count(expected, '+') || plus_as_space;
        causes.insert(if escaped_plus_lost { Cause::DoubleDecoded } else { Cause::PlusAsSpace });
    }
    if count(actual, '+') > count(expected, '+') && wire.contains('+') {
        causes.insert(Cause::PlusKept);
    }

    let (expected, actual) = (expected.replace('+', " "), actual.replace('+', " "));
    if expected == actual {
        return causes.or(Cause::ValueChanged);
    }
    let is_the_wire = actual == wire.replace('+', " ");
    causes.insert(if is_the_wire || escapes(actual.as_bytes()) > escapes(expected.as_bytes()) {
        Cause::NotDecoded
    } else if lost_escapes(expected.as_bytes(), actual.as_bytes()) {
        Cause::DoubleDecoded
    } else if is_other_charset(
        policy.charset,
        &actual,
        &percent::unescape(wire.replace("%2B", "+").as_bytes(), true),
    ) {
        Cause::WrongCharset
    } else if policy.charset.is_utf8() || expected.is_ascii() {
        change(&expected, &actual)
    } else if was_read_run_by_run(policy.charset, wire, &actual) {
        Cause::CharacterReplaced
    } else if policy.charset.reads_extension(&sent) {
        Cause::CharsetTable
    } else {
        change_in_legacy_charset(&expected, &actual)
    });
    causes
}

fn escapes(text: &[u8]) -> usize {
    percent::units(text).filter(|unit| unit.escaped).count()
}

/// Whether text that looked like an escape was decoded, and not just cut off or dropped.
pub fn lost_escapes(original: &[u8], changed: &[u8]) -> bool {
    let bottom = |text: &[u8]| (0..4).fold(text.to_vec(), |text, _| percent::unescape(&text, true));
    let percents = |text: &[u8]| text.iter().filter(|&&byte| byte == b'%').count();
    let has_fewer = escapes(changed) < escapes(original) || percents(changed) < percents(original);
    escapes(original) > 0
        && original != changed
        && (bottom(original) == bottom(changed) && changed.len() < original.len()
            || has_fewer && !is_left_of(original.iter(), changed.iter()))
}

/// Whether `actual` is `kept` with something left out. Decoders differ in how many U+FFFD a run of bad
/// bytes is worth, so only the lack of any counts.
pub fn has_dropped_some(kept: &Value, actual: &Value) -> bool {
    let [kept, actual] = [kept, actual].map(|value| {
        let mut characters =
            Vec::from_iter(value.texts().flat_map(|text| Vec::from_iter(text.lossy().chars())));
        characters.dedup_by(|a, b| a == b && *a == char::REPLACEMENT_CHARACTER);
        characters
    });
    actual.len() < kept.len() && is_left_of(kept.iter(), actual.iter())
}

/// Whether taking items out of `original` can give `changed`.
fn is_left_of<T: PartialEq>(
    mut original: impl Iterator<Item = T>,
    mut changed: impl Iterator<Item = T>,
) -> bool {
    changed.all(|item| original.any(|other| other == item))
}

/// Whether each run of escapes was read by itself, which breaks a character such as GBK's `%C8A`.
fn was_read_run_by_run(charset: Charset, wire: &str, actual: &str) -> bool {
    let units: Vec<_> = percent::units(wire.as_bytes()).collect();
    let runs =
        units.chunk_by(|a, b| a.escaped == b.escaped).map(|run| Vec::from_iter(run.iter().map(|it| it.byte)));
    let read: String = runs.map(|bytes| charset.decode_lossy(&bytes).replace('+', " ")).collect();
    actual.contains(char::REPLACEMENT_CHARACTER) && readable(&read) == readable(actual)
}

/// Decoders differ in how they mark bad bytes, so only what they could read is compared.
fn readable(text: &str) -> String {
    text.replace(char::REPLACEMENT_CHARACTER, "")
}

/// Whether `bytes` are `text` in a common charset other than `charset`.
pub fn is_other_charset(charset: Charset, text: &str, bytes: &[u8]) -> bool {
    let common = [Charset::UTF_8, Charset::GBK, Charset::BIG5, Charset::WINDOWS_1252];
    let reads = |other: Charset| match other.decode(bytes) {
        _ if other == charset => false,
        Some(read) => read == text,
        None => {
            !readable(text).is_ascii()
                && readable(&other.decode_lossy(bytes)) == readable(text)
                && readable(&charset.decode_lossy(bytes)) != readable(text)
        }
    };
    let latin_1 = || text.chars().eq(bytes.iter().map(|&byte| char::from(byte)));
    !bytes.is_ascii() && (latin_1() || common.into_iter().any(reads))
}

/// Like [`change`], for text on which every table of the policy's charset agrees. If other characters
/// come out, the table is another charset's, such as that of GB 2312 in place of GBK.
pub fn change_in_legacy_charset(original: &str, changed: &str) -> Cause {
    match change(original, changed) {
        Cause::CharacterReplaced | Cause::ValueChanged => Cause::WrongCharset,
        cause => cause,
    }
}

/// What was done to `original`, apart from escaping, to make `changed`.
pub fn change(original: &str, changed: &str) -> Cause {
    let solid = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '+' || c == '\u{FEFF}', "");
    let stand_ins =
        |text: &str| text.matches(['?', char::REPLACEMENT_CHARACTER]).count() + text.matches("&#").count();
    let lost_its_end = || {
        let end = original.strip_prefix(changed).filter(|_| !changed.is_empty());
        end.is_some_and(|end| end.starts_with('\0') || !end.chars().all(is_invisible))
    };
    if original != changed && original.nfc().eq(changed.nfc()) {
        Cause::Normalized
    } else if solid(original) == solid(changed) {
        Cause::WhitespaceChanged
    } else if original.nfkc().eq(changed.nfkc()) {
        Cause::Normalized
    } else if lost_its_end() {
        Cause::Truncated
    } else if is_left_of(original.chars(), changed.chars()) {
        Cause::CharactersDropped
    } else if stand_ins(changed) > stand_ins(original) {
        Cause::CharacterReplaced
    } else {
        Cause::ValueChanged
    }
}
