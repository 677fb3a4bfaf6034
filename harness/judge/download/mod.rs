//! Judges a `Content-Disposition` value by the name under which a browser saves the download.

pub mod browser;
pub mod parameters;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::Judgement;
use crate::model::{Cause, Causes, Verdict};
use crate::reference::percent;
use browser::Reading;
use parameters::Parameter;

/// Every header that follows the RFCs and gives the name is the same as the reference's.
pub fn compare(name: &str, header: &[u8]) -> Judgement {
    let corrupt = |cause: Cause| (Verdict::Corrupt, cause.into());
    if header.iter().any(|&byte| byte.is_ascii_control() && byte != b'\t') {
        return corrupt(Cause::LineBreakKept);
    }
    let Some(wire) = on_the_wire(header) else { return corrupt(Cause::HeaderNotAscii) };
    match browser::read(&wire) {
        Reading::Named { name: read, from } if arrives(name, &read) => {
            if is_standard(&wire, from, &read) {
                (Verdict::Same, Causes::default())
            } else {
                (Verdict::Equivalent, Cause::FilenameNotStandard.into())
            }
        }
        Reading::Refused => corrupt(Cause::FilenameUnquoted),
        Reading::Unnamed if !wire.is_ascii() => corrupt(Cause::HeaderNotAscii),
        Reading::Unnamed => corrupt(Cause::FilenameUnread),
        Reading::Named { name: read, from } => corrupt(why_changed(name, &read, &wire, from)),
    }
}

/// Whether refusing the name is as right as sending it: no file's name has a control character.
pub fn may_refuse(name: &str) -> bool {
    name.contains(char::is_control)
}

/// The servers of Java, Python and Node write a header as Latin-1, and fail on other text.
fn on_the_wire(header: &[u8]) -> Option<Vec<u8>> {
    let latin_1 = |text: &str| text.chars().map(|c| u8::try_from(c).ok()).collect();
    str::from_utf8(header).map_or_else(|_| Some(header.to_vec()), latin_1)
}

/// A character that the browser would replace is the sender's to drop or replace too.
fn arrives(name: &str, read: &str) -> bool {
    let composed = |text: &str| String::from_iter(text.nfc());
    let trimmed = |text: &str| composed(text.trim_matches(|c: char| c == '.' || c.is_whitespace()));
    if browser::on_disk(&composed(name)) == browser::on_disk(&composed(read)) {
        return true;
    }
    let (name, read) = (trimmed(name), trimmed(read));
    let mut read = read.chars().peekable();
    let mut name = name.chars().peekable();
    while let Some(c) = name.next() {
        let is_stand_in =
            |other: &char| *other == c || (!other.is_alphanumeric() && name.peek() != Some(other));
        if browser::is_forbidden(c) {
            read.next_if(is_stand_in);
        } else if read.next() != Some(c) {
            return false;
        }
    }
    read.next().is_none()
}

/// Whether a reader that knows only RFC 6266 and RFC 8187 gets the name that the browser read.
fn is_standard(header: &[u8], from: Parameter, read: &str) -> bool {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| {
        let token = r"[\w!#$%&'*+.^`|~-]+";
        let grammar = format!(r#"^\s*{token}(\s*;\s*{token}\s*=\s*({token}|"([^"\\]|\\.)*"))*\s*$"#);
        Regex::new(&grammar).expect("the pattern is valid")
    });
    static EXTENDED: LazyLock<Regex> = LazyLock::new(|| {
        let grammar = r"(?i)^(UTF-8|ISO-8859-1)'[a-z\d-]*'([\w!#$&+.^`|~-]|%[\da-f]{2})+$";
        Regex::new(grammar).expect("the pattern is valid")
    });
    let gives_the_name = if from.is("filename*") {
        EXTENDED.is_match(&String::from_utf8_lossy(from.written))
    } else {
        read.is_ascii() && from.value().trim_ascii() == read.trim().as_bytes()
    };
    gives_the_name && HEADER.is_match(&String::from_utf8_lossy(header))
}

fn why_changed(name: &str, read: &str, header: &[u8], from: Parameter) -> Cause {
    let unescaped =
        |text: &str| String::from_utf8_lossy(&percent::unescape(text.as_bytes(), false)).into_owned();
    let is_plain = from.is("filename");
    let is_cut = name.contains([';', '"']) && name.starts_with(read);
    if name.contains(' ') && arrives(&name.replace(' ', "+"), read) {
        Cause::SpaceAsPlus
    } else if arrives(&name.replace('+', " "), &unescaped(read).replace('+', " ")) && read.contains('%') {
        Cause::DoubleEncoded
    } else if is_plain && parameters::of(header).any(|parameter| parameter.is("filename*")) {
        Cause::FilenameUnread
    } else if !header.is_ascii() {
        Cause::HeaderNotAscii
    } else if is_cut {
        Cause::FilenameUnquoted
    } else if arrives(name, &String::from_utf8_lossy(&from.value())) && is_plain {
        Cause::FilenameDecoded
    } else if !is_plain && arrives(&unescaped(name), read) {
        Cause::PercentLeftBare
    } else {
        Cause::FilenameChanged
    }
}
