//! The URL that a pasted text or a line of a log is about, as text and without its password.

use std::borrow::Cow;
use std::ops::Range;

use super::line::{self, Found, Sign};
use super::logged::Logged;
use super::value;
use crate::mask::password;
use crate::model::{Hex, Marks, Policy};
use crate::reference::components::Components;
use crate::reference::percent;

/// The longest input in bytes: twice what the most generous common server takes as a URL.
pub const LIMIT: usize = 32 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted<'a> {
    /// Raw bytes outside ASCII are escapes here, since they need not be text.
    pub url: Cow<'a, str>,
    /// The offset of the first of those.
    pub raw_byte: Option<usize>,
    pub password_masked: bool,
    /// Whether a password holds a character that ends or splits userinfo.
    pub password_unescaped: bool,
}

impl<'a> Pasted<'a> {
    /// It may hold a password, so it is never shown.
    pub fn unmasked(logged: &'a Logged) -> Self {
        let bytes = &*logged.bytes;
        let (url, raw_byte) = match str::from_utf8(bytes) {
            Ok(text) if !logged.has_raw_bytes => (text.into(), None),
            _ => (with_escapes(bytes).into(), bytes.iter().position(|byte| !byte.is_ascii())),
        };
        Self { url, raw_byte, password_masked: false, password_unescaped: false }
    }

    /// `found` is what `find` gives for the line.
    pub fn masked(line: &[u8], found: &Found, find: fn(&[u8]) -> Option<Found>) -> Option<Pasted<'static>> {
        // Where nothing marks the ends of a URL, it may stop or start inside a password.
        let is_marked = found.sign.marks_the_ends();
        let is_whole = found.span.len() == line.len();
        let original = if is_marked || is_whole { &found.url.bytes } else { line };
        let passwords = password::find(original);
        let masked = password::mask(original, &passwords);
        let url = match is_marked || is_whole {
            true => Logged { bytes: masked.into(), ..found.url },
            false => {
                let url = find(&masked)?.url;
                Logged { bytes: password::mask(&url.bytes, &password::find(&url.bytes)).into(), ..url }
            }
        };
        let Pasted { url, raw_byte, .. } = Pasted::unmasked(&url);
        let in_userinfo = Components::of(&url).userinfo.is_some_and(|user| user.ends_with(password::MASK));
        let breaks_userinfo = |password: &Range<usize>| {
            let password = &original[password.clone()];
            password.iter().any(|byte| b"/?#@[]\\ ".contains(byte))
                || percent::find_bad_escape(password).is_some()
        };
        Some(Pasted {
            password_masked: url.contains(password::MASK) && !url.as_bytes().eq(&*found.url.bytes),
            password_unescaped: in_userinfo && passwords.first().is_some_and(breaks_userinfo),
            url: url.into_owned().into(),
            raw_byte,
        })
    }
}

/// The URL, and whether text follows that may be more of it. `None` for a value, which may still have a URL
/// among other words.
pub fn in_text(policy: &Policy, text: &[u8]) -> Option<(Pasted<'static>, bool)> {
    let found = line::url_in_text(text)?;
    if found.sign < Sign::Start && !line::names_a_method(text) {
        let is_one_word = !text.iter().any(|byte| b" \t\"".contains(byte));
        let rest = [&text[..found.span.start], &text[found.span.end..]].concat();
        if is_one_word || !value::diagnose(policy, &Logged::value(&rest).bytes).causes.is_empty() {
            return None;
        }
    }
    let has_a_rest = !found.sign.marks_the_ends() && !text[found.span.end..].trim_ascii().is_empty();
    Some((Pasted::masked(text, &found, line::url_in_text)?, has_a_rest))
}

fn with_escapes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(3 * bytes.len());
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        if run.is_ascii() {
            text.extend(run.iter().copied().map(char::from));
        } else {
            text += &percent::escape(run, Marks::UNRESERVED, Hex::Upper);
        }
    }
    text
}
