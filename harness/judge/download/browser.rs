//! The name under which a browser saves a download. It follows Chromium, which reads RFC 6266
//! and also much that breaks it. `tests/downloads.json` holds it to the real one.

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use super::parameters::{self, Parameter};
use crate::reference::percent;

/// What a browser takes from a `Content-Disposition` value.
pub enum Reading<'a> {
    /// A comma outside quotes makes two headers of it, and the browser shows an error page.
    Refused,
    /// The browser makes up a name from the URL.
    Unnamed,
    Named {
        name: String,
        from: Parameter<'a>,
    },
}

pub fn read(header: &[u8]) -> Reading<'_> {
    if parameters::split_outside_quotes(header, b',').nth(1).is_some() {
        return Reading::Refused;
    }
    let first = |key: &str, decode: fn(Parameter) -> Option<String>| {
        let mut candidates = parameters::of(header).filter(|parameter| parameter.is(key));
        candidates
            .find_map(|from| Some(Reading::Named { name: decode(from).filter(|it| !it.is_empty())?, from }))
    };
    first("filename*", extended_name).or_else(|| first("filename", plain_name)).unwrap_or(Reading::Unnamed)
}

/// The name as it is on the disk.
pub fn on_disk(name: &str) -> String {
    let name = name.trim_matches('.');
    let replace = |(offset, c): (usize, char)| {
        let is_at_an_end = offset == 0 || offset + c.len_utf8() == name.len();
        if is_forbidden(c) || (is_at_an_end && (c.is_whitespace() || c == '~')) { '_' } else { c }
    };
    name.char_indices().map(replace).collect()
}

/// Whether the browser saves "_" for this character. Of Unicode's format characters, these are the
/// ones that turn up in pasted text.
pub fn is_forbidden(c: char) -> bool {
    c.is_control()
        || "\"*/:<>?\\|".contains(c)
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}')
}

/// RFC 8187: `UTF-8'zh'%E4%B8%AD`.
fn extended_name(parameter: Parameter) -> Option<String> {
    let value = str::from_utf8(parameter.written).ok().filter(|it| it.is_ascii() && !it.contains('"'))?;
    let [charset, _language, escaped] = Vec::from_iter(value.split('\''))[..] else { return None };
    Some(decode(charset, &percent::unescape(escaped.as_bytes(), false))?.nfc().collect())
}

/// A `filename` is read word by word, and one bad word spoils it.
fn plain_name(parameter: Parameter) -> Option<String> {
    let mut name = String::new();
    let mut takes_space = false;
    for word in String::from_utf8(parameter.value()).ok()?.split([' ', '\t']) {
        name.extend(takes_space.then_some(' '));
        match Vec::from_iter(word.split('?').filter(|piece| !piece.is_empty()))[..] {
            _ if word.is_empty() => continue,
            [] => return None,
            ["="] => takes_space = false,
            ["=", charset, scheme, text, "="] => {
                name.push_str(&decode(charset, &mail_bytes(scheme, text)?)?);
                takes_space = false;
            }
            ["=", _, "B" | "b" | "Q" | "q", ..] => return None,
            _ if word.is_ascii() => {
                name.push_str(str::from_utf8(&percent::unescape(word.as_bytes(), false)).ok()?);
                takes_space = true;
            }
            _ => {
                name.push_str(word);
                takes_space = true;
            }
        }
    }
    Some(name)
}

/// The bytes of an encoded word of mail (RFC 2047), such as `=?UTF-8?B?5Lit?=`.
fn mail_bytes(scheme: &str, text: &str) -> Option<Vec<u8>> {
    match scheme {
        "B" | "b" => BASE64_STANDARD.decode(text).ok(),
        "Q" | "q" => {
            let escaped = text.replace('%', "%25").replace('=', "%").replace('_', " ");
            let is_sound = percent::find_bad_escape(escaped.as_bytes()).is_none();
            is_sound.then(|| percent::unescape(escaped.as_bytes(), false))
        }
        _ => None,
    }
}

fn decode(charset: &str, bytes: &[u8]) -> Option<String> {
    let encoding = Encoding::for_label(charset.as_bytes())?;
    Some(encoding.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned())
}
