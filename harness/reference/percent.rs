//! Percent-encoding of one value: RFC 3986 sections 2.1 to 2.4, and the URL Standard's
//! "percent-encode after encoding" and "percent-decode".

use std::borrow::Cow;

use super::Refusal;
use crate::model::{Hex, Marks, Plus, Policy, Space, Tolerance, Value};

/// Where in a URL a value stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A name or a value in a query.
    Param,
    Segment,
    /// Segments with "/" between them.
    Path,
}

impl Place {
    pub fn bare(self, policy: &Policy) -> Marks {
        match self {
            Self::Param => policy.bare,
            Self::Segment => policy.bare_in_segment(),
            Self::Path => policy.bare_in_segment().with(Marks::of("/")),
        }
    }

    pub fn reads_plus_as_space(self, policy: &Policy) -> bool {
        self == Self::Param && policy.plus == Plus::Space
    }
}

/// Whether two bytes differ at most as "+" and a space do.
pub fn plus_and_space_alike(a: u8, b: u8) -> bool {
    a == b || matches!((a, b), (b'+', b' ') | (b' ', b'+'))
}

/// The byte at `start` as each further round of decoding reads it, with the offset after it.
/// `%2541` gives "%", "%" and "A".
pub fn peeled(wire: &[u8], start: usize) -> impl Iterator<Item = (u8, usize)> {
    let digit = |at: usize| char::from(*wire.get(at)?).to_digit(16);
    std::iter::successors(wire.get(start).map(|&byte| (byte, start + 1)), move |&(byte, end)| match byte {
        b'%' => Some(((digit(end)? << 4 | digit(end + 1)?) as u8, end + 2)),
        _ => None,
    })
}

/// Each byte of the wire with every round of escaping undone, and where it starts.
pub fn innermost(wire: &[u8], plus_is_space: bool) -> impl Iterator<Item = (u8, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (byte, end) = peeled(wire, next).last()?;
        Some((if plus_is_space && byte == b'+' { b' ' } else { byte }, std::mem::replace(&mut next, end)))
    })
}

/// Those bytes with a space for each "+", which is the same however often a text was encoded or decoded.
pub fn plain(wire: impl AsRef<[u8]>) -> Vec<u8> {
    innermost(wire.as_ref(), true).map(|(byte, _)| byte).collect()
}

/// Whether the text has anything that a URL would have to escape.
pub fn has_a_mark(text: impl AsRef<[u8]>) -> bool {
    !text.as_ref().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-._~".contains(byte))
}

pub fn is_dot_segment(segment: &str) -> bool {
    matches!(segment, "." | "..")
}

pub fn encode(policy: &Policy, place: Place, text: &str) -> Result<String, Refusal> {
    let has_dot_segment = match place {
        Place::Param => false,
        Place::Segment => is_dot_segment(text),
        Place::Path => text.split('/').any(is_dot_segment),
    };
    if has_dot_segment && policy.dot_segments == Tolerance::Reject {
        return Err(Refusal::DotSegment);
    }
    let bytes = policy.charset.encode(text).map_err(|character| Refusal::Unencodable {
        position: text.chars().take_while(|&c| c != character).count() + 1,
        character,
        charset: policy.charset,
    })?;
    Ok(spell(policy, place, &bytes))
}

/// The bytes as the policy writes them in that place.
pub fn spell(policy: &Policy, place: Place, bytes: &[u8]) -> String {
    let escaped = escape(bytes, place.bare(policy), policy.hex);
    let plus = place == Place::Param && policy.space == Space::Plus;
    if plus { escaped.replace("%20", "+") } else { escaped }
}

/// Escapes every byte but letters, digits and `bare`.
pub fn escape(bytes: &[u8], bare: Marks, hex: Hex) -> String {
    let digits = match hex {
        Hex::Upper => b"0123456789ABCDEF",
        Hex::Lower => b"0123456789abcdef",
    };
    let mut escaped = Vec::with_capacity(bytes.len() * 3);
    for &byte in bytes {
        if bare.leaves_bare(byte) {
            escaped.push(byte);
        } else {
            escaped.extend_from_slice(&[
                b'%',
                digits[usize::from(byte >> 4)],
                digits[usize::from(byte & 15)],
            ]);
        }
    }
    String::from_utf8(escaped).expect("only ASCII is left bare")
}

/// The input as a decoder's. No standard says which bytes raw text stood for in a legacy charset.
pub fn wire_of<'a>(policy: &Policy, input: &'a Value) -> Option<&'a str> {
    input.as_str().filter(|wire| policy.charset.is_utf8() || wire.is_ascii())
}

pub fn decode(policy: &Policy, place: Place, wire: &str) -> Result<String, Refusal> {
    let bytes = unescape(wire.as_bytes(), place.reads_plus_as_space(policy));
    if policy.malformed == Tolerance::Keep {
        return Ok(policy.charset.decode_lossy(&bytes).into_owned());
    }
    let position = |offset: usize| wire[..offset].chars().count() + 1;
    if let Some(offset) = find_bad_escape(wire.as_bytes()) {
        return Err(Refusal::BadEscape { position: position(offset) });
    }
    policy.charset.decode(&bytes).map(Cow::into_owned).ok_or_else(|| {
        let high = units(wire.as_bytes()).find(|unit| unit.escaped && !unit.byte.is_ascii());
        Refusal::BadBytes { position: position(high.map_or(0, |unit| unit.offset)), charset: policy.charset }
    })
}

/// The bytes that the wire stands for. A bad escape stays as it is.
pub fn unescape(wire: &[u8], plus_as_space: bool) -> Vec<u8> {
    let byte = |unit: Unit| if plus_as_space && unit.is_bare(b'+') { b' ' } else { unit.byte };
    let mut bytes = Vec::with_capacity(wire.len());
    bytes.extend(units(wire).map(byte));
    bytes
}

/// The offset of the first "%" that two hex digits do not follow.
pub fn find_bad_escape(wire: &[u8]) -> Option<usize> {
    units(wire).find(|unit| unit.is_bare(b'%')).map(|unit| unit.offset)
}

/// One byte on the wire, written bare or as an escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub offset: usize,
    pub byte: u8,
    pub escaped: bool,
}

impl Unit {
    pub fn is_bare(self, byte: u8) -> bool {
        !self.escaped && self.byte == byte
    }

    pub fn spelling(self, wire: &[u8]) -> &[u8] {
        &wire[self.offset..self.offset + if self.escaped { 3 } else { 1 }]
    }
}

pub fn units(wire: &[u8]) -> impl Iterator<Item = Unit> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (offset, byte) = (next, *wire.get(next)?);
        let escape = escape_at(wire, offset);
        next += if escape.is_some() { 3 } else { 1 };
        Some(Unit { offset, byte: escape.unwrap_or(byte), escaped: escape.is_some() })
    })
}

/// The byte that an escape at this offset stands for.
#[inline]
fn escape_at(wire: &[u8], offset: usize) -> Option<u8> {
    // A table, because a branch on digit or letter is mispredicted half of the time.
    static DIGITS: [u8; 256] = {
        let (mut digits, mut value) = ([u8::MAX; 256], 0);
        while value < 16 {
            digits[b"0123456789ABCDEF"[value] as usize] = value as u8;
            digits[b"0123456789abcdef"[value] as usize] = value as u8;
            value += 1;
        }
        digits
    };
    let [b'%', high, low, ..] = wire[offset..] else { return None };
    let (high, low) = (DIGITS[high as usize], DIGITS[low as usize]);
    if high | low < 16 { Some(high << 4 | low) } else { None }
}
