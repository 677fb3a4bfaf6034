//! Finds passwords in a text, however many times it is percent-encoded: in userinfo, and as the
//! value of a parameter or JSON member that is named like one. In doubt, it hides too much.

use std::ops::Range;

use super::variables::names_a_credential;
use crate::reference::components::{Components, default_port};
use crate::reference::percent;
use crate::reference::schemes::is_known_scheme;

pub const MASK: &str = "***";

const NAME_PARTS: [&[u8]; 8] = [
    b"password",
    b"passwd",
    b"secretkey",
    "密码".as_bytes(),
    "密碼".as_bytes(),
    "口令".as_bytes(),
    // 密码 in GBK, and 密碼 in Big5.
    b"\xC3\xDC\xC2\xEB",
    b"\xB1K\xBDX",
];
const WORD_ENDINGS: [&[u8]; 2] = [b"pwd", b"secret"];
const LONGEST_NAME: usize = 48;

/// How far past a "/", "?" or "#" the rest of an unescaped password is looked for.
const LONGEST_UNESCAPED: usize = 128;

/// A backslash starts an authority but ends none, so without a bound the time would be quadratic.
const LONGEST_AFTER_BACKSLASH: usize = 512;

/// How far before a ";" the start of its URL is looked for, which keeps the time linear.
const LONGEST_PATH: usize = 1024;

/// A byte with every round of escaping undone.
#[derive(Clone, Copy)]
struct Symbol {
    offset: usize,
    byte: u8,
    rounds: usize,
}

impl Symbol {
    /// Whether this is one of `delimiters` in a URL that was itself encoded `rounds` times.
    fn is(self, delimiters: &str, rounds: usize) -> bool {
        self.rounds <= rounds && delimiters.as_bytes().contains(&self.byte)
    }

    fn is_in_a_name(self) -> bool {
        self.byte.is_ascii_alphanumeric() || !self.byte.is_ascii() || b"_-.[]".contains(&self.byte)
    }
}

fn symbols(text: &[u8]) -> Vec<Symbol> {
    let (mut symbols, mut offset) = (Vec::with_capacity(text.len()), 0);
    while let Some((rounds, (byte, end))) = percent::peeled(text, offset).enumerate().last() {
        symbols.push(Symbol { offset, byte, rounds });
        offset = end;
    }
    symbols
}

/// The byte ranges of the passwords, in order.
pub fn find(text: &[u8]) -> Vec<Range<usize>> {
    find_named(text, |_| false)
}

/// The same, with the values under names such as `token` and `sig`.
pub fn find_credentials(text: &[u8]) -> Vec<Range<usize>> {
    find_named(text, names_a_credential)
}

fn find_named(text: &[u8], is_secret: fn(&[u8]) -> bool) -> Vec<Range<usize>> {
    let symbols = symbols(text);
    let offset = |index: usize| symbols.get(index).map_or(text.len(), |symbol| symbol.offset);
    let (mut found, mut index) = (Vec::new(), 0);
    while index < symbols.len() {
        let (before, rest) = symbols.split_at(index);
        let after_backslash = before.last().is_some_and(|symbol| symbol.byte == b'\\');
        let reach = if after_backslash { rest.len().min(LONGEST_AFTER_BACKSLASH) } else { rest.len() };
        let password = userinfo_rounds(before, rest)
            .and_then(|rounds| in_userinfo(&rest[..reach], rounds))
            .or_else(|| in_named_value(before, rest, is_secret))
            .filter(|password| !password.is_empty());
        found.extend(password.clone().map(|range| offset(index + range.start)..offset(index + range.end)));
        index += password.map_or(1, |range| range.end);
    }
    found
}

/// The text with each of `passwords`, which are in order of their starts, as [`MASK`].
pub fn mask(text: &[u8], passwords: &[Range<usize>]) -> Vec<u8> {
    let (mut masked, mut done) = (Vec::with_capacity(text.len()), 0);
    for password in passwords {
        if password.start >= done {
            masked.extend(&text[done..password.start]);
            masked.extend(MASK.as_bytes());
        }
        done = done.max(password.end);
    }
    masked.extend(&text[done..]);
    masked
}

/// If userinfo could start at `rest`, how many times the URL around it is encoded.
fn userinfo_rounds(before: &[Symbol], rest: &[Symbol]) -> Option<usize> {
    let is_slash = |symbol: &Symbol| matches!(symbol.byte, b'/' | b'\\');
    if is_slash(&rest[0]) {
        return None;
    }
    let slashes = before.iter().rev().take_while(|symbol| is_slash(symbol)).count();
    let (lead, slashes) = before.split_at(before.len() - slashes);
    let colon = lead.last().filter(|symbol| symbol.byte == b':');
    if slashes.len() >= 2 || !slashes.is_empty() && colon.is_some() {
        return slashes.iter().chain(colon).map(|symbol| symbol.rounds).max();
    }
    // Without slashes: "user:password@host" at the very start, or right after a scheme as in "sip:".
    let is_name = |symbol: &Symbol| symbol.byte.is_ascii_alphanumeric() || b"._-".contains(&symbol.byte);
    let after_scheme = colon.is_some() && lead.len() < 12 && lead[..lead.len() - 1].iter().all(is_name);
    let is_at_start = before.len() < 8 && before.iter().all(|symbol| b" \t\"'".contains(&symbol.byte));
    if !is_at_start && !after_scheme {
        return None;
    }
    let (name, tail) = rest.split_at(rest.iter().take_while(|symbol| is_name(symbol)).count());
    let name: String = name.iter().map(|symbol| char::from(symbol.byte)).collect();
    let is_scheme = is_known_scheme(&name) || tail.get(1).is_some_and(is_slash);
    let is_prose = tail.iter().take_while(|symbol| symbol.byte != b'@').any(|symbol| symbol.byte == b' ');
    tail.first().filter(|next| next.byte == b':' && !is_scheme && !is_prose).map(|colon| colon.rounds)
}

/// `rest` starts with an authority.
fn in_userinfo(rest: &[Symbol], rounds: usize) -> Option<Range<usize>> {
    let find =
        |from: usize, delimiters| Some(from + rest[from..].iter().position(|s| s.is(delimiters, rounds))?);
    let authority_end = |from| find(from, "/?#").unwrap_or(rest.len());
    let last_at_sign = |end: usize| rest[..end].iter().rposition(|symbol| symbol.is("@", rounds));
    let end = authority_end(0);
    let mut at_sign = last_at_sign(end);
    let user = &rest[..at_sign.unwrap_or(end)];
    let colon = user.iter().position(|symbol| symbol.is(":", rounds));
    let colon = colon.or_else(|| user.iter().position(|symbol| symbol.byte == b':'))?;

    // A "/", "?" or "#" that was not escaped ends the authority in the middle of the password.
    let later = rest[end..].iter().take(LONGEST_UNESCAPED).position(|symbol| symbol.is("@", rounds));
    if let Some(later) = later.map(|distance| end + distance) {
        let plain = |symbols: &[Symbol]| symbols.iter().map(|s| char::from(s.byte)).collect::<String>();
        let address = plain(&rest[at_sign.map_or(0, |at| at + 1)..end]);
        if is_cut_password(&address, &plain(&rest[end..later])) {
            at_sign = last_at_sign(authority_end(later));
        }
    }
    Some(colon + 1..at_sign?)
}

/// Whether what a parser takes for host and port, and for the start of a path, is rather a password.
fn is_cut_password(address: &str, before_at_sign: &str) -> bool {
    let (host, port) = address.split_once(':').unwrap_or((address, "0"));
    let is_port = !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit());
    let is_host = host.contains('.') || host == "localhost";
    let is_path = before_at_sign.contains('=')
        || before_at_sign.ends_with('/')
        || before_at_sign.matches('/').count() > 1;
    let is_in_query = !port.starts_with(|c: char| !c.is_ascii_digit())
        && before_at_sign.starts_with('/')
        && before_at_sign.split_once('?').is_some_and(|(_, query)| query.contains('='));
    let is_password = if is_host { !is_port && !is_in_query } else { !is_port || !is_path };
    !address.starts_with('[') && is_password
}

/// Whether the text ends in a name such as `user[password]`, `password_2` or `pass`.
fn ends_in_password_name(text: &[Symbol], is_secret: fn(&[u8]) -> bool) -> bool {
    let (mut written, mut start) = ([0; LONGEST_NAME], LONGEST_NAME);
    for symbol in text.iter().rev().take(LONGEST_NAME).take_while(|symbol| symbol.is_in_a_name()) {
        start -= 1;
        written[start] = symbol.byte;
    }
    let mut in_lower_case = written;
    in_lower_case.make_ascii_lowercase();
    let name = &in_lower_case[start..];
    let has = |part: &&[u8]| name.windows(part.len()).any(|window| window.eq_ignore_ascii_case(part));
    let is_word_for_it = |word: &[u8]| word == b"pass" || WORD_ENDINGS.iter().any(|it| word.ends_with(it));
    NAME_PARTS.iter().any(has)
        || name.split(|byte| !byte.is_ascii_alphabetic()).any(is_word_for_it)
        || is_secret(&written[start..])
}

/// Whether the text ends in the name of a path's parameter, as `/a;jsessionid` does. A query and a
/// database's connection string have ";" too, but there a value may hold a "/".
fn ends_in_path_parameter(text: &[Symbol], rounds: usize) -> bool {
    let text = &text[text.len().saturating_sub(LONGEST_PATH)..];
    if !text.iter().rfind(|symbol| !symbol.is_in_a_name()).is_some_and(|symbol| symbol.is(";", rounds)) {
        return false;
    }
    let leads_the_url = |it: &Symbol| it.is(" \t\n\"'", 0) || it.byte == b'=' && it.rounds < rounds;
    let url = text.rsplit(leads_the_url).next().unwrap_or_default();
    let url = String::from_iter(url.iter().filter(|it| it.rounds <= rounds).map(|it| char::from(it.byte)));
    let Components { scheme, path, query, fragment, .. } = Components::of(&url);
    path.starts_with('/')
        && query.or(fragment).is_none()
        && scheme.is_none_or(|it| default_port(it).is_some())
}

/// `rest` starts with the "=" of `password=`, or the closing quote of `"password": "`.
fn in_named_value(before: &[Symbol], rest: &[Symbol], is_secret: fn(&[u8]) -> bool) -> Option<Range<usize>> {
    let Symbol { byte: first @ (b'=' | b'"' | b'\''), rounds, .. } = rest[0] else { return None };
    let backslashes = |before: &[Symbol]| before.iter().rev().take_while(|it| it.byte == b'\\').count();
    // In JSON inside JSON, each quote of the inner one has this many.
    let depth = backslashes(before);
    if !ends_in_password_name(&before[..before.len() - depth], is_secret) {
        return None;
    }
    if first == b'=' {
        let ends = if ends_in_path_parameter(before, rounds) { "/?;&\n" } else { "&\n" };
        let end = rest.iter().position(|symbol| symbol.is(ends, rounds));
        return Some(1..end.unwrap_or(rest.len()));
    }
    let opening = 1 + rest[1..].iter().position(|symbol| !b": +\\\t\r\nub".contains(&symbol.byte))?;
    let end_at = |closers: &[u8], depth: usize| {
        let closes = |&at: &usize| closers.contains(&rest[at].byte) && backslashes(&rest[..at]) == depth;
        (opening + 1..rest.len()).find(closes).map_or(rest.len(), |at| at - depth)
    };
    match rest[opening].byte {
        _ if !rest[..opening].iter().any(|symbol| symbol.byte == b':') => None,
        quote @ (b'"' | b'\'') => Some(opening + 1..end_at(&[quote], depth)),
        b'[' => Some(opening + 1..end_at(b"]", 0)),
        b'0'..=b'9' => Some(opening..end_at(b",}", 0)),
        _ => None,
    }
}
