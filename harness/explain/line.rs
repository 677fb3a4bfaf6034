//! Finds the request's target, or else a URL, in a line of any log. It goes by what stands next to
//! the URL, and so needs to know no format.

use std::ops::Range;

use super::logged::Logged;
use super::uri;
use crate::judge::encoded::LEGAL;
use crate::model::Hex;
use crate::reference::{layout, percent};

const METHODS: [&str; 10] =
    ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH", "TRACE", "CONNECT", "PROPFIND"];

/// Parts of the names of fields that hold another URL or path than the request's.
const OTHER_FIELDS: [&str; 7] = ["refer", "agent", "upstream", "location", "redirect", "file", "route"];

/// No more paths and URLs of one line are weighed, which keeps the time linear.
const MOST_FIELDS: usize = 100;

/// What marks a URL as that of the request, from the weakest sign to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// It stands somewhere in the line.
    None,
    /// It is the value of a field such as `path`, which often holds a decoded path.
    PathField,
    /// It is the value of a field such as `uri` or `url`.
    UrlField,
    /// It is the value of a field such as `request_uri` or `originalUrl`.
    RequestField,
    /// The line starts with it.
    Start,
    /// It follows a method.
    Method,
}

impl Sign {
    pub fn marks_the_ends(self) -> bool {
        !matches!(self, Self::None | Self::Start)
    }
}

#[derive(Clone, Debug)]
pub struct Found<'a> {
    pub url: Logged<'a>,
    pub span: Range<usize>,
    pub sign: Sign,
    /// Whether the log left out the end of the URL.
    pub is_cut: bool,
    /// Whether a space ended the URL, and what follows may be more of it.
    pub may_go_on: bool,
}

/// For a text that a user gave alone. One that starts as a URL is all URL, unless it plainly has a log's fields.
pub fn url_in_text(text: &[u8]) -> Option<Found<'_>> {
    match url_in(text) {
        Some(request) if request.sign == Sign::Method && first_sure_gap(text.trim_ascii()).is_some() => {
            Some(request)
        }
        other => at_start(text, first_sure_gap).or(other),
    }
}

/// For a line of a log, where other people's data may follow any space.
pub fn url_in(line: &[u8]) -> Option<Found<'_>> {
    let (mut best, mut next, mut fields) = (None::<(Sign, Field)>, 0, 0);
    while let Some(slash) = memchr::memchr(b'/', &line[next..]).map(|at| next + at) {
        next = slash + 1;
        if ends_a_request_without_a_path(&line[..slash]) {
            return None;
        }
        let Some(field) = Field::around(line, slash) else { continue };
        if let Some(request) = field.after_a_method(line) {
            return Some(request.found(line, Sign::Method));
        }
        (next, fields) = (next.max(field.end), fields + 1);
        if fields > MOST_FIELDS {
            break;
        }
        if let Some(sign) = field.sign(line).filter(|sign| best.is_none_or(|(best, _)| *sign > best)) {
            best = Some((sign, field));
        }
    }
    at_start(line, first_gap).or_else(|| best.map(|(sign, field)| field.found(line, sign)))
}

/// Whether one of the line's words is a method.
pub fn names_a_method(line: &[u8]) -> bool {
    line.split(|byte| !byte.is_ascii_alphanumeric()).any(is_method)
}

fn is_method(word: &[u8]) -> bool {
    METHODS.iter().any(|method| method.as_bytes() == word)
}

/// Cuts the text before its last run of bytes that pass `test`.
fn cut_end(text: &[u8], test: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().rposition(|&byte| !test(byte)).map_or(0, |at| at + 1))
}

/// As in `OPTIONS * HTTP` and `CONNECT host:443 HTTP`. A URL after those is the Referer.
fn ends_a_request_without_a_path(text: &[u8]) -> bool {
    text.strip_suffix(b" HTTP").is_some_and(|rest| {
        let method = cut_end(rest, |byte| byte != b' ').0.trim_ascii_end();
        method.ends_with(b"OPTIONS") || method.ends_with(b"CONNECT")
    })
}

/// Whether the text after a space is another field, such as a status, and not more of a URL.
fn starts_a_field(text: &[u8]) -> bool {
    let word = layout::cut(text, b' ').0;
    let is_status = matches!(word, [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9']);
    is_status || matches!(word, [] | [b'-' | b'|'] | [b'"', ..]) || word.starts_with(b"HTTP/")
}

fn first_gap(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b' ', b'\t', text)
}

/// The first gap that is surely not inside a URL.
fn first_sure_gap(text: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b' ', b'\t', text).find(|&at| text[at] == b'\t' || text[at..].starts_with(b" HTTP/"))
}

/// Whether the text after a URL starts with fields such as a status, a time or an address.
fn are_fields(rest: &[u8]) -> bool {
    let is_a_field = |word: &[u8]| match word {
        [b'0'..=b'9', ..] => !word.iter().any(|byte| b"%&?".contains(byte)),
        _ => matches!(word, b"-" | b"|") || is_method(word),
    };
    let words = rest[..first_sure_gap(rest).unwrap_or(rest.len())].split(|&byte| byte == b' ');
    words.filter(|word| !word.is_empty()).take(2).all(is_a_field)
}

/// The URL with which the line starts. Unless it is in quotes, `gap` finds its end.
fn at_start(line: &[u8], gap: fn(&[u8]) -> Option<usize>) -> Option<Found<'_>> {
    let text = line.trim_ascii();
    let unquoted = [b"\"", b"'"].iter().find_map(|&it| text.strip_prefix(it)?.strip_suffix(it));
    let unquoted = unquoted.filter(|inner| memchr::memmem::find(inner, b"\" ").is_none());
    let words = unquoted.map_or(text, <[u8]>::trim_ascii);
    let (first, rest) = words.split_at(first_gap(words).unwrap_or(words.len()));
    // A log's own line is the usual case, and is cheaper to rule out here.
    if first.starts_with(b"{") || !first.iter().any(|byte| b":/=".contains(byte)) {
        return None;
    }
    // `grep` and compilers put a file's name and a colon first, and a comment starts with slashes.
    let is_a_file = first.starts_with(b"/") && first.contains(&b':') && !first.contains(&b'?');
    if (is_a_file || !first.iter().any(u8::is_ascii_alphanumeric)) && !are_fields(rest) {
        return None;
    }
    let strings = usize::from(unquoted.is_some());
    let lead = uri::lead_of_pasted(&String::from_utf8_lossy(&Logged::url(first, strings).bytes))?;
    let indent = line.len() - line.trim_ascii_start().len();
    let end = gap(text).filter(|_| unquoted.is_none()).map_or(line.len(), |at| indent + at);
    let mut url = Logged::url(unquoted.unwrap_or(&line[..end]), strings);
    if !lead.is_empty() {
        url.bytes = [lead.as_bytes(), url.bytes.trim_ascii_start()].concat().into();
    }
    Some(Found { url, span: 0..end, sign: Sign::Start, is_cut: false, may_go_on: !are_fields(&line[end..]) })
}

/// A stretch of a line that starts like a path or a URL.
#[derive(Clone, Copy)]
struct Field {
    start: usize,
    end: usize,
    /// How many quoted strings it stands in.
    strings: usize,
}

impl Field {
    /// The field whose first slash this is.
    fn around(line: &[u8], slash: usize) -> Option<Self> {
        // JSON may escape a slash.
        let before = cut_end(&line[..slash], |byte| byte == b'\\').0;
        let start = match *before {
            [] | [.., b' ' | b'\t' | b'"' | b'\'' | b'=' | b'[' | b'(' | b'|'] => before.len(),
            [ref rest @ .., b':'] if matches!(line[slash + 1..], [b'/', ..] | [b'\\', b'/', ..]) => {
                let (lead, scheme) = cut_end(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'+');
                // A crawler names its home page as "+https://…".
                // HAProxy puts the headers that it captured in braces.
                (!lead.ends_with(b"{")).then_some(())?;
                scheme.first().filter(|it| it.is_ascii_alphabetic()).map(|_| lead.len())?
            }
            _ => return None,
        };
        let (rest, opener) = (&line[start..], line[..start].last().copied());
        let word = &rest[..rest.iter().position(|&byte| byte <= b' ').unwrap_or(rest.len())];
        let length = match opener {
            Some(quote @ (b'"' | b'\'')) => {
                let strings = if line[..start - 1].ends_with(br"\") { 2 } else { 1 };
                let end = start + closing_quote(rest, quote, strings).unwrap_or(word.len());
                return Some(Self { start, end, strings });
            }
            Some(b'|') => layout::cut(word, b'|').0.len(),
            _ => without_punctuation(word).len(),
        };
        Some(Self { start, end: start + length, strings: 0 })
    }

    /// The target, if the field is that of a request.
    fn after_a_method(self, line: &[u8]) -> Option<Self> {
        let (before, gap) = cut_end(&line[..self.start], |byte| b" \t|\"'\\".contains(&byte));
        let before = before.strip_suffix(b"\x1B[0m").map_or(before, <[u8]>::trim_ascii_end);
        let (lead, method) = cut_end(before, |byte| byte.is_ascii_uppercase());
        if method.len() < 3 || gap.is_empty() {
            return None;
        }
        let is_quoted = matches!(lead, [.., b'"']) && gap == b" ";
        let strings = if is_quoted { 1 + usize::from(lead.ends_with(br#"\""#)) } else { 0 };
        let rest = &line[self.start..];
        let word = layout::cut(rest, b' ').0;
        // Only a request line that is known to end with its version can have a space in its target.
        let whole = match (is_quoted, lead.trim_ascii().is_empty()) {
            _ if gap != b" " => None,
            _ if rest[word.len()..].starts_with(b" HTTP/") => Some(word),
            (true, _) => {
                let (request, after) =
                    rest.split_at(closing_quote(rest, b'"', strings).unwrap_or(rest.len()));
                // Apache leaves out the version of a request that it refuses.
                before_version(request).or(after.starts_with(b"\" 400 ").then_some(request))
            }
            (_, true) => before_version(rest).filter(|_| !starts_a_field(rest[word.len()..].trim_ascii())),
            _ => None,
        };
        let strings = strings.max(self.strings);
        match whole {
            Some(target) => Some(Self { end: self.start + target.len(), strings, ..self }),
            None => is_method(method).then_some(Self { strings, ..self }),
        }
    }

    /// `None` if the field is not the request's URL.
    fn sign(self, line: &[u8]) -> Option<Sign> {
        let (before, gap) = cut_end(&line[..self.start], |byte| b" \"'\\:=[".contains(&byte));
        let name = cut_end(before, |byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte)).1;
        let name = if gap.iter().any(|byte| b":=".contains(byte)) { name } else { b"" };
        let name = String::from_utf8_lossy(name).to_ascii_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let ends = |parts: &[&str]| parts.iter().any(|part| name.ends_with(part));
        let text = &line[self.start..self.end];
        match name {
            _ if has(&OTHER_FIELDS) || ends(&["origin"]) || follows_a_size(before, gap) => None,
            _ if ends(&["uri", "url", "path", "target"]) => Some(match name {
                _ if has(&["request", "original", "raw", "full"]) => Sign::RequestField,
                _ if ends(&["path"]) => Sign::PathField,
                _ => Sign::UrlField,
            }),
            // A path alone is as often that of a file.
            _ => (text[0].is_ascii_alphabetic() || text.contains(&b'?') || names_a_method(line))
                .then_some(Sign::None),
        }
    }

    fn found(self, line: &[u8], sign: Sign) -> Found<'_> {
        let (text, lacks_version) = (&line[self.start..self.end], line[self.end..].starts_with(b"\""));
        let haproxy = sign == Sign::Method
            && (lacks_version || text.contains(&b'#'))
            && is_from_haproxy(&line[..self.start]);
        let mut url = if haproxy {
            Logged::verbatim(text).without_hash_escapes()
        } else {
            Logged::url(text, self.strings)
        };
        let (path, query) = layout::cut_at(&*url.bytes, layout::cut(&*url.bytes, b'?').0.len());
        let is_decoded = match sign {
            Sign::Method => self.strings > 0 && line[self.start - 1] == b'"' && is_from_gin(line),
            Sign::PathField => percent::units(path).all(|unit| !unit.escaped),
            _ => false,
        };
        if is_decoded {
            url.bytes = [percent::escape(path, LEGAL, Hex::Upper).as_bytes(), query].concat().into();
        }
        // Without "/." in front, the first segment of such a path would be read as a host.
        if sign != Sign::None && url.bytes.starts_with(b"//") {
            url.bytes = [b"/.", &*url.bytes].concat().into();
        }
        Found { url, span: self.start..self.end, sign, is_cut: haproxy && lacks_version, may_go_on: false }
    }
}

/// HAProxy logs five timers, as in `0/0/-1/4/+5`, before the request.
fn is_from_haproxy(before: &[u8]) -> bool {
    let mut words = before.split(|&byte| byte == b' ');
    words.any(|word| {
        word.iter().all(|byte| b"0123456789/+-".contains(byte))
            && memchr::memchr_iter(b'/', word).count() == 4
    })
}

/// Gin logs the path decoded, and the query as it came.
fn is_from_gin(line: &[u8]) -> bool {
    memchr::memmem::find(line, b"[GIN]").is_some()
}

/// Whether a quoted field comes after a status and a size, as the Referer does.
fn follows_a_size(before: &[u8], gap: &[u8]) -> bool {
    let (lead, size) = cut_end(before, |byte| byte.is_ascii_digit() || byte == b'-');
    let is_after_a_status = matches!(lead, [.., b'"', b' ', b'1'..=b'5', b'0'..=b'9', b'0'..=b'9', b' ']);
    gap.starts_with(b" ") && !size.is_empty() && is_after_a_status
}

fn before_version(request: &[u8]) -> Option<&[u8]> {
    let (target, version) = cut_end(request.trim_ascii_end(), |byte| byte != b' ');
    target.strip_suffix(b" ").filter(|_| version.starts_with(b"HTTP/"))
}

/// The length of the text up to the quote that closes the innermost of its `strings`.
fn closing_quote(text: &[u8], quote: u8, strings: usize) -> Option<usize> {
    let own = strings - 1;
    let closes = |&at: &usize| cut_end(&text[..at], |byte| byte == b'\\').1.len() % (2 * strings) == own;
    memchr::memchr_iter(quote, text).find(closes).map(|at| at - own)
}

/// The word without the comma, bracket or quote with which the line goes on.
fn without_punctuation(mut word: &[u8]) -> &[u8] {
    // The string that the word ends may have other fields right after it.
    if let Some(quote) = memchr::memchr(b'"', word).filter(|&at| !word[..at].ends_with(br"\")) {
        let is_an_end = matches!(word[quote + 1..], [] | [b',' | b'}' | b']', ..]);
        word = if is_an_end { &word[..quote] } else { word };
    }
    let is_unopened = |opener| !word.contains(&opener);
    let marks = [(b')', b'('), (b']', b'['), (b'}', b'{'), (b'>', b'<'), (b'\\', 0), (b',', 0), (b';', 0)];
    cut_end(word, |byte| marks.iter().any(|&(mark, opener)| byte == mark && is_unopened(opener))).0
}
