//! Cuts a URL into the pieces that can hold a value, after RFC 3986 section 3. It refuses nothing,
//! since the URLs of interest are the broken ones.

use std::ops::Range;

use crate::model::{Marks, UrlPlace};

/// What a URL starts with. It is read off the marker's URL, because a hard value can imitate any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `scheme://host` or `//host`.
    Authority,
    Path,
    /// `name=value`, without a "?".
    Query,
}

impl Form {
    pub fn of(url: &[u8]) -> Self {
        let first = end_of(url, 0, Marks::of("/?#="));
        match &url[first..] {
            [b'/', b'/', ..] if first == 0 || url[first - 1] == b':' => Self::Authority,
            [b'=', ..] if !url[..first].contains(&b':') => Self::Query,
            _ => Self::Path,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub place: UrlPlace,
    pub range: Range<usize>,
}

/// The offset of the first of `marks` at or after `start`, else the URL's length.
pub fn end_of(url: &[u8], start: usize, marks: Marks) -> usize {
    url[start..].iter().position(|&byte| marks.contains(byte)).map_or(url.len(), |length| start + length)
}

/// The offset after the first "//".
pub fn authority_start(url: &[u8]) -> usize {
    url.len().min(end_of(url, 0, Marks::of("/")) + 2)
}

/// The pieces in order. A parameter's value comes straight after its name.
pub fn of(url: &[u8], form: Form) -> Vec<Piece> {
    let mut cutter = Cutter { url, at: 0, pieces: Vec::new() };
    match form {
        Form::Authority => {
            cutter.authority();
            cutter.path_and_query();
        }
        Form::Path => cutter.path_and_query(),
        Form::Query => cutter.parameters(),
    }
    if cutter.skip(b'#') {
        cutter.fragment();
    }
    cutter.pieces
}

struct Cutter<'a> {
    url: &'a [u8],
    at: usize,
    pieces: Vec<Piece>,
}

impl Cutter<'_> {
    fn skip(&mut self, mark: u8) -> bool {
        let is_next = self.url.get(self.at) == Some(&mark);
        self.at += usize::from(is_next);
        is_next
    }

    fn take(&mut self, place: UrlPlace, ends: Marks) {
        let range = self.at..end_of(self.url, self.at, ends);
        self.at = range.end;
        self.pieces.push(Piece { place, range });
    }

    fn authority(&mut self) {
        self.at = authority_start(self.url);
        let end = end_of(self.url, self.at, Marks::of("/?#"));
        if self.url[self.at..end].contains(&b'@') {
            self.take(UrlPlace::User, Marks::of(":@"));
            if self.skip(b':') {
                self.take(UrlPlace::Password, Marks::of("@"));
            }
        }
        self.at = end;
    }

    fn path_and_query(&mut self) {
        self.take(UrlPlace::Segment, Marks::of("/?#"));
        while self.skip(b'/') {
            self.take(UrlPlace::Segment, Marks::of("/?#"));
        }
        if self.skip(b'?') {
            self.parameters();
        }
    }

    fn parameters(&mut self) {
        loop {
            self.take(UrlPlace::Name, Marks::of("=&#"));
            if self.skip(b'=') {
                self.take(UrlPlace::Value, Marks::of("&#"));
            }
            if !self.skip(b'&') {
                return;
            }
        }
    }

    /// OAuth and single-page apps keep parameters in the fragment: `#a=1` and `#/route?a=1`.
    fn fragment(&mut self) {
        match self.url.get(end_of(self.url, self.at, Marks::of("?="))) {
            Some(b'=') => self.parameters(),
            Some(_) => {
                self.take(UrlPlace::Fragment, Marks::of("?"));
                self.skip(b'?');
                self.parameters();
            }
            None => self.take(UrlPlace::Fragment, Marks::of("")),
        }
    }
}
