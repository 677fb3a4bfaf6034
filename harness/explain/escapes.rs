//! Undoes one round of percent-encoding, in each charset that the bytes could be in.

use super::layer::{Damage, Guess};
use super::likelihood::Bits;
use super::{bytes, plus};
use crate::model::{Charset, Plus, Policy};
use crate::reference::layout;
use crate::reference::percent::{self, Unit};

pub fn guesses(policy: &Policy, text: &str) -> Vec<Guess> {
    if !text.contains('%') {
        return Vec::new();
    }
    if let Some(guess) = undo_percent_u(text) {
        return vec![guess];
    }
    let whole = without_unfinished_escape(text);
    let escapes: Vec<Unit> = percent::units(whole.as_bytes()).filter(|unit| unit.escaped).collect();
    if escapes.is_empty() {
        return Vec::new();
    }
    let plus_as_space = whole.contains('+') && plus_means_space(policy, whole);
    let doubt = doubt_that_encoded(whole, &escapes);
    let mut charsets = bytes::suspects(policy);
    if escapes.iter().all(|unit| unit.byte.is_ascii()) {
        charsets.truncate(1);
    }
    let stretches = stretches(whole, plus_as_space);
    let guess = |charset: Charset, prior: Bits, stretches: &[Stretch]| {
        let mut reading = read(charset, stretches)?;
        if whole.len() < text.len() {
            reading.doubt += 10;
        } else if reading.cut_short {
            reading.doubt += bytes::doubt_of_a_cut(&reading.text);
        }
        let damage = Damage::Escaped { charset, plus_as_space };
        let cut_short = reading.cut_short || whole.len() < text.len();
        Some(Guess { cut_short, ..Guess::new(damage, reading.text, doubt + prior + reading.doubt) })
    };
    let mut guesses = Vec::from_iter(charsets.iter().filter_map(|&(c, prior)| guess(c, prior, &stretches)));
    if let Some(partly_read) = with_utf8_pairs_decoded(whole) {
        let stretches = self::stretches(&partly_read, plus_as_space);
        let legacy = charsets.iter().filter(|(charset, _)| !charset.is_utf8());
        guesses.extend(legacy.filter_map(|&(charset, prior)| guess(charset, prior + 8, &stretches)));
    }
    guesses
}

/// For a query that was put together from values in two charsets: the query with the text outside
/// ASCII raw in each pair that is UTF-8.
fn with_utf8_pairs_decoded(query: &str) -> Option<String> {
    let (mut has_utf8, mut has_other) = (false, false);
    let decode = |pair: &str| {
        let wire = pair.as_bytes();
        let mut bytes = Vec::with_capacity(wire.len());
        for unit in percent::units(wire) {
            if unit.byte.is_ascii() { bytes.extend(unit.spelling(wire)) } else { bytes.push(unit.byte) }
        }
        let decoded = String::from_utf8(bytes).ok();
        has_utf8 |= decoded.as_ref().is_some_and(|text| text != pair);
        has_other |= decoded.is_none();
        decoded.unwrap_or_else(|| pair.into())
    };
    let pairs: Vec<_> = query.contains('&').then(|| layout::parameters(query).map(decode).collect())?;
    (has_utf8 && has_other).then(|| pairs.join("&"))
}

/// The bytes of a stretch of ASCII, with the raw text after it, which no charset applies to.
type Stretch<'a> = (Vec<u8>, &'a str);

fn stretches(mut text: &str, plus_as_space: bool) -> Vec<Stretch<'_>> {
    let mut stretches = Vec::new();
    while !text.is_empty() {
        let (wire, rest) = text.split_at(text.bytes().position(|b| !b.is_ascii()).unwrap_or(text.len()));
        let (raw, rest) = rest.split_at(rest.bytes().position(|b| b.is_ascii()).unwrap_or(rest.len()));
        stretches.push((percent::unescape(wire.as_bytes(), plus_as_space), raw));
        text = rest;
    }
    stretches
}

fn read(charset: Charset, stretches: &[Stretch]) -> Option<bytes::Reading> {
    let mut whole = bytes::Reading { text: String::new(), doubt: 0, cut_short: false };
    for (bytes, raw) in stretches {
        let part = bytes::read(charset, bytes).filter(|part| !part.cut_short || raw.is_empty())?;
        whole.text.extend([&part.text, *raw]);
        whole.doubt += part.doubt;
        whole.cut_short = part.cut_short;
    }
    Some(whole)
}

/// The text without a last "%" or "%E".
pub fn without_unfinished_escape(text: &str) -> &str {
    let before_digit = text.strip_suffix(|c: char| c.is_ascii_hexdigit()).unwrap_or(text);
    before_digit.strip_suffix('%').unwrap_or(text)
}

/// An encoder writes every space the same way, and never leaves both a space and a plus as "+".
fn plus_means_space(policy: &Policy, wire: &str) -> bool {
    if policy.plus == Plus::Literal || wire.contains("%20") || wire.contains(' ') {
        return false;
    }
    let spaced = || String::from_utf8_lossy(&percent::unescape(wire.as_bytes(), true)).into_owned();
    wire.contains("%2B")
        || wire.contains("%2b")
        || !wire.contains("C++") && !wire.contains("c++") && plus::restore(&spaced()).is_none()
}

/// Weighs the signs that the "%" belong to prose or a format string: `100%abc`, `%DATE%`, `%20s %d`.
fn doubt_that_encoded(text: &str, escapes: &[Unit]) -> Bits {
    let wire = text.as_bytes();
    let strays = (text.matches('%').count() - escapes.len()).min(3) as Bits;
    let is_prose = text.contains(' ') || !text.is_ascii();
    let may_be_an_accident = |unit: &Unit| match &wire[unit.offset + 1..wire.len().min(unit.offset + 4)] {
        _ if unit.byte.is_ascii_alphanumeric() => true,
        [b'0', b'0'..=b'9', b'd'] => true,
        [b'0'..=b'9', b'd' | b'f', ..] => is_prose,
        [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z'] => true,
        [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', b'a'..=b'z'] | [b'A'..=b'Z', b'A'..=b'Z', b'A'..=b'Z'] => {
            true
        }
        _ => false,
    };
    let stand_apart = escapes.windows(2).all(|pair| pair[1].offset > pair[0].offset + 3);
    let has_bare_text = escapes.len() * 3 < wire.len();
    let accidents = has_bare_text && stand_apart && escapes.iter().all(may_be_an_accident);
    let for_each_escape = if accidents { 14 } else { -6 };
    4 + 12 * strays + 10 * Bits::from(text.contains(' ')) + for_each_escape * escapes.len() as Bits
}

/// ECMAScript's `unescape`: `%uXXXX` is a UTF-16 unit, and `%XX` a Latin-1 character.
fn undo_percent_u(text: &str) -> Option<Guess> {
    let number = |digits: Option<&str>| {
        u16::from_str_radix(digits.filter(|d| d.bytes().all(|b| b.is_ascii_hexdigit()))?, 16).ok()
    };
    let wide = |piece: &str| number(piece.strip_prefix('u')?.get(..4));
    let mut pieces = text.split('%').peekable();
    let mut units: Vec<u16> = pieces.next()?.encode_utf16().collect();
    pieces.clone().find_map(wide)?;
    let mut cut_short = false;
    while let Some(piece) = pieces.next() {
        let digits = piece.strip_prefix('u').unwrap_or(piece);
        let (unit, rest) = match (wide(piece), number(piece.get(..2))) {
            (Some(unit), _) => (unit, &piece[5..]),
            (_, Some(unit)) => (unit, &piece[2..]),
            _ if pieces.peek().is_none() && digits.bytes().all(|b| b.is_ascii_hexdigit()) => {
                cut_short = true;
                break;
            }
            _ => (b'%'.into(), piece),
        };
        units.extend([unit].into_iter().chain(rest.encode_utf16()));
    }
    cut_short |= units.pop_if(|unit| (0xD800..0xDC00).contains(unit)).is_some();
    Some(Guess { cut_short, ..Guess::new(Damage::PercentU, String::from_utf16_lossy(&units), 0) })
}
