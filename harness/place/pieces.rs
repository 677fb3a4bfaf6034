//! The pieces of a URL that can hold a value, by their offsets.

use std::ops::Range;

use crate::model::UrlPlace;
use crate::reference::layout::{self, Authority, Part, Split};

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
        let (first, rest) = url.split_at(Part::Segment.length_in(url));
        match layout::name_and_value(first) {
            (name, Some(_)) if !name.contains(&b':') => Self::Query,
            ([] | [.., b':'], None) if rest.starts_with(b"//") => Self::Authority,
            _ => Self::Path,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub place: UrlPlace,
    pub range: Range<usize>,
}

/// The offset after the first "//".
pub fn authority_start(url: &[u8]) -> usize {
    url.len().min(layout::cut(url, b'/').0.len() + 2)
}

/// The pieces in order. A parameter's value comes straight after its name.
pub fn of(url: &[u8], form: Form) -> Vec<Piece> {
    let mut pieces = Pieces { url, all: Vec::new() };
    let Split { path, query, fragment } = Split::of(url);
    match form {
        Form::Authority => {
            let Authority { userinfo, after, .. } = Authority::at_start_of(&path[authority_start(path)..]);
            if let Some((user, password)) = userinfo.map(|userinfo| layout::cut(userinfo, b':')) {
                pieces.add(UrlPlace::User, [&user[..Part::User.length_in(user)]]);
                pieces.add(
                    UrlPlace::Password,
                    password.map(|it| &it[..Part::from(UrlPlace::Password).length_in(it)]),
                );
            }
            pieces.add(UrlPlace::Segment, layout::segments(after));
            pieces.add_parameters(query);
        }
        Form::Path => {
            pieces.add(UrlPlace::Segment, layout::segments(path));
            pieces.add_parameters(query);
        }
        Form::Query => pieces.add_parameters(Some(&url[..Part::Query.length_in(url)])),
    }
    // OAuth and single-page apps keep parameters in the fragment: `#a=1` and `#/route?a=1`.
    match fragment.map(|fragment| layout::cut(fragment, b'?')) {
        Some((route, _)) if route.contains(&b'=') => pieces.add_parameters(fragment),
        Some((route, query)) => {
            pieces.add(UrlPlace::Fragment, [route]);
            pieces.add_parameters(query);
        }
        None => {}
    }
    pieces.all
}

/// The name of the parameter whose value is the piece at this position. Empty for any other piece.
pub fn name_of<'a>(url: &'a [u8], pieces: &[Piece], at: usize) -> &'a [u8] {
    if pieces[at].place == UrlPlace::Value { &url[pieces[at - 1].range.clone()] } else { b"" }
}

struct Pieces<'a> {
    url: &'a [u8],
    all: Vec<Piece>,
}

impl<'a> Pieces<'a> {
    /// Each of the texts is a slice of the URL.
    fn add(&mut self, place: UrlPlace, texts: impl IntoIterator<Item = &'a [u8]>) {
        for text in texts {
            let start = text.as_ptr().addr() - self.url.as_ptr().addr();
            self.all.push(Piece { place, range: start..start + text.len() });
        }
    }

    fn add_parameters(&mut self, query: Option<&'a [u8]>) {
        for (name, value) in query.into_iter().flat_map(layout::parameters).map(layout::name_and_value) {
            self.add(UrlPlace::Name, [name]);
            self.add(UrlPlace::Value, value);
        }
    }
}
