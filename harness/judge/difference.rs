//! How one part of a URL can differ from the reference's: in its spelling, or in what it means.

use super::encoded::LEGAL;
use crate::model::{Cause, Marks};
use crate::reference::percent::{self, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Spelling(Cause),
    Meaning(Cause),
}

use Difference::{Meaning, Spelling};

/// How two unequal texts differ if it is in their escapes alone. Escaping one of `delimiters`, or
/// ceasing to, changes what the part means.
pub fn escapes(expected: &str, actual: &str, delimiters: Marks) -> Option<Difference> {
    let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
    if percent::unescape(expected, false) != percent::unescape(actual, false) {
        return if percent::unescape(expected, false) == actual {
            Some(Meaning(Cause::PartDecoded))
        } else {
            (percent::unescape(actual, false) == expected).then_some(Meaning(Cause::DoubleEncoded))
        };
    }
    let units =
        || percent::units(expected).zip(percent::units(actual)).filter(|(a, b)| a.escaped != b.escaped);
    let needs_escape = |byte: u8| delimiters.contains(byte) || (byte.is_ascii() && !LEGAL.leaves_bare(byte));
    let bared = |(wanted, _): (Unit, Unit)| wanted.escaped && needs_escape(wanted.byte);
    Some(if units().any(bared) {
        Meaning(Cause::PartDecoded)
    } else if units().any(|(wanted, _)| delimiters.contains(wanted.byte)) {
        Meaning(Cause::DelimiterEscaped)
    } else if units().next().is_some() {
        Spelling(Cause::EscapesRespelled)
    } else {
        Spelling(Cause::HexCase)
    })
}
