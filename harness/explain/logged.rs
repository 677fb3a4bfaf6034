//! Undoes the escapes with which a log writes the bytes that it will not print.

use std::borrow::Cow;

/// A text as it was before it was logged.
#[derive(Clone, Debug)]
pub struct Logged<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// Whether it has bytes outside ASCII that were logged as bytes, and not as characters.
    pub has_raw_bytes: bool,
}

impl<'a> Logged<'a> {
    pub fn verbatim(text: &'a [u8]) -> Self {
        Self { bytes: text.into(), has_raw_bytes: false }
    }

    /// Reads `\xHH`, and HAProxy's `#HH`. Each of the `strings` that the text stood in, one inside the other,
    /// also has the escapes of JSON.
    pub fn url(text: &'a [u8], strings: usize) -> Self {
        let mut url = Self::verbatim(text);
        if memchr::memchr2(b'\\', b'#', text).is_none() {
            return url;
        }
        for _ in 0..strings.max(1) {
            url =
                url.replacing(|rest| byte(rest, br"\x").or_else(|| in_string(rest).filter(|_| strings > 0)));
        }
        // One "#" starts a fragment, but no valid URL has two.
        let hashes = Vec::from_iter(memchr::memchr_iter(b'#', &url.bytes));
        let is_haproxys = |&at: &usize| {
            matches!(byte(&url.bytes[at..], b"#"), Some((Escape::Byte(..b' ' | b'"' | b'#' | 0x7F..), _)))
        };
        if hashes.len() > 1 && hashes.iter().all(is_haproxys) { url.without_hash_escapes() } else { url }
    }

    /// Reads HAProxy's `#HH`.
    pub fn without_hash_escapes(self) -> Self {
        self.replacing(|rest| byte(rest, b"#"))
    }

    /// Reads `\xHH` in a value, unless its backslashes may mean something else, as in `C:\x86\bin`.
    pub fn value(text: &'a [u8]) -> Self {
        let escapes = Vec::from_iter(memchr::memchr_iter(b'\\', text).map(|at| byte(&text[at..], br"\x")));
        let high = escapes.iter().filter(|it| matches!(it, Some((Escape::Byte(0x80..), _)))).count();
        let is_logged = high > 1 && escapes.iter().all(Option::is_some);
        let value = Self::verbatim(text);
        if is_logged { value.replacing(|rest| byte(rest, br"\x")) } else { value }
    }

    /// `escape` gives what the start of a text stands for, and its length.
    fn replacing(self, escape: impl Fn(&[u8]) -> Option<(Escape, usize)>) -> Self {
        let (mut bytes, mut has_raw_bytes) = (Vec::with_capacity(self.bytes.len()), self.has_raw_bytes);
        let mut rest = &*self.bytes;
        while let Some(&first) = rest.first() {
            let found = if matches!(first, b'\\' | b'#') { escape(rest) } else { None };
            match found {
                Some((Escape::Byte(byte), _)) => {
                    has_raw_bytes |= !byte.is_ascii();
                    bytes.push(byte);
                }
                Some((Escape::Character(c), _)) => bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
                None => bytes.push(first),
            }
            rest = &rest[found.map_or(1, |(_, length)| length)..];
        }
        Self { bytes: bytes.into(), has_raw_bytes }
    }
}

#[derive(Clone, Copy)]
enum Escape {
    Byte(u8),
    Character(char),
}

/// The number that `lead` and then `digits` hex digits give at the start of the text.
fn number(text: &[u8], lead: &[u8], digits: usize) -> Option<u16> {
    let digits = text.strip_prefix(lead)?.get(..digits)?;
    digits.iter().try_fold(0, |sum, &digit| Some(sum << 4 | char::from(digit).to_digit(16)? as u16))
}

fn byte(text: &[u8], lead: &[u8]) -> Option<(Escape, usize)> {
    Some((Escape::Byte(number(text, lead, 2)? as u8), lead.len() + 2))
}

fn in_string(text: &[u8]) -> Option<(Escape, usize)> {
    match *text {
        [b'\\', mark @ (b'\\' | b'"' | b'\'' | b'/'), ..] => Some((Escape::Byte(mark), 2)),
        [b'\\', b't', ..] => Some((Escape::Byte(b'\t'), 2)),
        _ => {
            let units = [0, 6].into_iter().map_while(|at| number(text.get(at..)?, br"\u", 4));
            let c = char::decode_utf16(units).next()?.ok()?;
            Some((Escape::Character(c), 6 * c.len_utf16()))
        }
    }
}
