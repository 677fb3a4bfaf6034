//! Splits a URL or a request target at its delimiters, after RFC 3986 appendix B. Nothing is decoded.

use std::ops::{Index, Range};

use super::Part;

/// Text or bytes. Every delimiter is ASCII, so text is never cut inside a character.
pub trait Raw: AsRef<[u8]> + Index<Range<usize>, Output = Self> {}

impl Raw for str {}
impl Raw for [u8] {}

pub fn cut_at<T: Raw + ?Sized>(text: &T, offset: usize) -> (&T, &T) {
    (&text[0..offset], &text[offset..text.as_ref().len()])
}

/// What stands before the first `mark`, and what stands after it if there is one.
pub fn cut<T: Raw + ?Sized>(text: &T, mark: u8) -> (&T, Option<&T>) {
    match text.as_ref().iter().position(|&byte| byte == mark) {
        Some(at) => (&text[0..at], Some(cut_at(text, at + 1).1)),
        None => (text, None),
    }
}

fn between<T: Raw + ?Sized>(text: &T, mark: u8) -> impl Iterator<Item = &T> + Clone {
    let pieces = std::iter::successors(Some(cut(text, mark)), move |(_, rest)| Some(cut((*rest)?, mark)));
    pieces.map(|(piece, _)| piece)
}

pub struct Split<'a, T: ?Sized> {
    /// In a whole URL, it has the scheme and the authority in front.
    pub path: &'a T,
    pub query: Option<&'a T>,
    pub fragment: Option<&'a T>,
}

impl<'a, T: Raw + ?Sized> Split<'a, T> {
    pub fn of(url: &'a T) -> Self {
        let (sent, fragment) = cut(url, b'#');
        let (path, query) = cut(sent, b'?');
        Self { path, query, fragment }
    }
}

pub struct Authority<'a, T: ?Sized> {
    pub userinfo: Option<&'a T>,
    /// The host and the port.
    pub address: &'a T,
    /// The rest of the URL.
    pub after: &'a T,
}

impl<'a, T: Raw + ?Sized> Authority<'a, T> {
    /// `text` is what follows the "//". The userinfo goes up to the last "@", as browsers read it.
    pub fn at_start_of(text: &'a T) -> Self {
        let (authority, after) = cut_at(text, Part::Authority.length_in(text.as_ref()));
        let at_sign = authority.as_ref().iter().rposition(|&byte| byte == b'@');
        let address = cut_at(authority, at_sign.map_or(0, |at| at + 1)).1;
        Self { userinfo: at_sign.map(|at| &authority[0..at]), address, after }
    }
}

/// A path that starts with "/" has an empty first segment.
pub fn segments<T: Raw + ?Sized>(path: &T) -> impl Iterator<Item = &T> + Clone {
    between(path, b'/')
}

/// Each `name=value` of a query as it is written, the empty ones too.
pub fn parameters<T: Raw + ?Sized>(query: &T) -> impl Iterator<Item = &T> + Clone {
    between(query, b'&')
}

pub fn name_and_value<T: Raw + ?Sized>(parameter: &T) -> (&T, Option<&T>) {
    cut(parameter, b'=')
}

/// The names and values that a server finds in a query. A name alone has an empty value.
pub fn pairs<T: Raw + ?Sized>(query: &T) -> impl Iterator<Item = (&T, &T)> {
    let filled = parameters(query).filter(|parameter| !parameter.as_ref().is_empty());
    filled.map(name_and_value).map(|(name, value)| (name, value.unwrap_or(&name[0..0])))
}
