//! Whether a URL of an app can be the one for a value. Unlike a client, an app also writes URLs of its own accord.

use std::borrow::Cow;
use std::ops::Range;

use super::cut::{Cut, trace};
use super::template::Template;
use crate::model::{Case, Policy, Request};
use crate::reference::percent;

/// The bytes of the case's input.
pub(super) fn bytes_of<'a>(policy: &Policy, case: &'a Case) -> Cow<'a, [u8]> {
    let input = case.input.as_str().unwrap_or_default();
    policy.charset.encode(input).unwrap_or(input.as_bytes().into())
}

/// Where the text next spells all of the value, escaped any number of times.
pub(super) fn spelling(text: &[u8], sent: &[u8], from: usize) -> Option<Range<usize>> {
    (from..text.len()).find_map(|start| {
        let (traced, end) = trace(sent, text, start);
        (traced == sent.len() && end > start).then_some(start..end)
    })
}

/// No faulty encoder makes a new word of a value, so such a wire is about something else.
pub(super) fn has_a_word_of_its_own(wire: &[u8], sent: &[u8]) -> bool {
    let is_new = |word: &[u8]| word.len() > 2 && word != b"amp" && memchr::memmem::find(sent, word).is_none();
    percent::unescape(&percent::unescape(wire, false), false)
        .split(|byte| !byte.is_ascii_alphabetic())
        .any(is_new)
}

impl Template {
    /// What the URL has in the marker's first place, if it has that place.
    pub(super) fn wire<'a>(&self, sent: &[u8], url: &'a Request) -> Option<&'a [u8]> {
        match self.cut(&self.spots[0], sent, url.target.bytes()) {
            Cut::Whole(range) | Cut::Broken(range) => Some(&url.target.bytes()[range]),
            Cut::Missing => None,
        }
    }
}
