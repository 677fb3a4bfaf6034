//! What a URL that was built from a marker shows: the places of the value, and what is around them.

use std::ops::Range;

use memchr::memmem;

use super::nesting::Author;
use super::pieces::{self, Form, Piece};
use crate::model::{Cause, UrlPlace};
use crate::reference::layout::Part;
use crate::reference::percent;

/// A URL, and the marker that it was built from.
#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub url: &'a [u8],
    pub marker: &'a str,
}

#[derive(Clone, Debug)]
pub struct Template {
    pub(super) url: Vec<u8>,
    pub(super) marker: String,
    pub(super) form: Form,
    pub(super) pieces: Vec<Piece>,
    /// For each piece, whether it changes from call to call, as a time or a signature does.
    pub(super) volatile: Vec<bool>,
    /// Whether the rest of the URL must stay as it is. An app may well write the rest otherwise for another value.
    pub(super) is_rigid: bool,
    pub spots: Vec<Spot>,
}

/// One occurrence of the marker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: UrlPlace,
    /// The value's place in each URL that `place` holds, from the outside in.
    pub inner: Vec<UrlPlace>,
    /// Whether the marker stands between quotes, as in JSON.
    pub(super) is_quoted: bool,
    /// Whether it is the whole of a path segment, where "." and ".." have a meaning.
    pub(super) is_a_segment: bool,
    pub(super) piece: usize,
    pub(super) range: Range<usize>,
}

impl Template {
    /// `again` is what the same code built from another marker. `unmark` writes the markers of other
    /// arguments alike in both.
    pub fn new(
        first: Marked,
        again: Option<Marked>,
        unmark: &dyn Fn(&str) -> String,
        author: Author,
    ) -> Self {
        let form = Form::of(first.url);
        let pieces = pieces::of(first.url, form);
        let texts = |it: Marked| -> Vec<String> {
            let text =
                |piece: Piece| unmark(&String::from_utf8_lossy(&it.url[piece.range]).replace(it.marker, ""));
            pieces::of(it.url, form).into_iter().map(text).collect()
        };
        let (once, twice) = (texts(first), texts(again.unwrap_or(first)));
        let volatile = once.iter().enumerate().map(|(at, text)| twice.get(at) != Some(text)).collect();

        let spot = |start: usize| {
            let piece = pieces.iter().position(|piece| piece.range.contains(&start))?;
            let (Piece { place, range }, end) = (&pieces[piece], start + first.marker.len());
            let before = percent::unescape(&first.url[range.start..start], false);
            let after = percent::unescape(&first.url[end..range.end], false);
            let is_quoted = before.contains(&b'"') && after.contains(&b'"');
            let name = pieces::name_of(first.url, &pieces, piece);
            let inner = author.nesting(name, &first.url[range.start..start]).places;
            let is_alone = before.is_empty() && after.is_empty();
            let is_a_segment =
                inner.last().map_or(*place == UrlPlace::Segment && is_alone, |&it| it == UrlPlace::Segment);
            Some(Spot { place: *place, is_a_segment, inner, is_quoted, piece, range: start..end })
        };
        let spots = memmem::find_iter(first.url, first.marker).filter_map(spot).collect();
        let is_rigid = matches!(author, Author::Client);
        Self { url: first.url.into(), marker: first.marker.into(), form, pieces, volatile, is_rigid, spots }
    }

    pub(super) fn text(&self, piece: usize) -> &[u8] {
        &self.url[self.pieces[piece].range.clone()]
    }

    /// What the spot's piece holds in front of the marker.
    pub(super) fn before(&self, spot: &Spot) -> &[u8] {
        &self.url[self.pieces[spot.piece].range.start..spot.range.start]
    }

    pub(super) fn after(&self, spot: &Spot) -> &[u8] {
        &self.url[spot.range.end..self.pieces[spot.piece].range.end]
    }

    pub(super) fn positions(&self, place: UrlPlace) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&at| self.pieces[at].place == place)
    }

    /// Why a server reads the spot's parameter under another name, whatever the value: it follows "&amp;",
    /// or the "=" before it is escaped.
    pub(super) fn misnaming(&self, spot: &Spot) -> Option<Cause> {
        let name = if spot.place == UrlPlace::Value { spot.piece - 1 } else { spot.piece };
        let has_value = self.pieces.get(name + 1).is_some_and(|next| next.place == UrlPlace::Value);
        let is_glued = !has_value && self.before(spot).to_ascii_uppercase().ends_with(b"%3D");
        match self.pieces[name].place {
            UrlPlace::Name if self.text(name).starts_with(b"amp;") => Some(Cause::HtmlEntity),
            UrlPlace::Name if is_glued => Some(Cause::DelimiterEscaped),
            _ => None,
        }
    }

    /// Whether the marker is all that follows a "?" or "&", so that it may stand for a whole query.
    pub fn is_bare_parameter(&self, spot: &Spot) -> bool {
        spot.place == UrlPlace::Name
            && self.before(spot).is_empty()
            && Part::from(UrlPlace::Value).length_in(&self.url[spot.range.end..]) == 0
    }

    /// Whether only words such as "api" and "v2" stand before the marker in the path.
    pub fn follows_the_root(&self, spot: &Spot) -> bool {
        let is_root = |at: usize| {
            let text = self.text(at);
            let is_version = text.strip_prefix(b"v").unwrap_or(text).first().is_some_and(u8::is_ascii_digit);
            is_version || matches!(text, b"" | b"api" | b"rest" | b"latest")
        };
        spot.place == UrlPlace::Segment
            && self.positions(UrlPlace::Segment).all(|at| at >= spot.piece || is_root(at))
    }

    pub fn ends_the_path(&self, spot: &Spot, may_get_a_slash: bool) -> bool {
        let counts = |&at: &usize| !(may_get_a_slash && self.text(at).is_empty());
        self.positions(UrlPlace::Segment).filter(counts).last() == Some(spot.piece)
    }

    /// The place for people, with `{}` for the value: `/files/{}/meta` or `/search?q={}`. It holds no
    /// other parameter and no other userinfo, since those may be tokens.
    pub fn outline(&self, spot: &Spot) -> String {
        let lossy = |text: &[u8]| String::from_utf8_lossy(text).into_owned();
        let dots = |text: &[u8]| if text.is_empty() { "" } else { "…" };
        let hole = format!("{}{{}}{}", dots(self.before(spot)), dots(self.after(spot)));
        let segment = |at: usize| match (at == spot.piece, self.volatile[at]) {
            (true, false) => format!("{}{{}}{}", lossy(self.before(spot)), lossy(self.after(spot))),
            (true, true) => hole.clone(),
            (false, false) => lossy(self.text(at)),
            (false, true) => "…".into(),
        };
        let path = Vec::from_iter(self.positions(UrlPlace::Segment).map(segment)).join("/");
        let opener = if self.url[..spot.range.start].contains(&b'#') { '#' } else { '?' };
        let outline = match spot.place {
            UrlPlace::Segment | UrlPlace::Filename => path,
            UrlPlace::User => format!("//{hole}@…"),
            UrlPlace::Password => format!("//…:{hole}@…"),
            UrlPlace::Name => format!("{path}{opener}{hole}=…"),
            UrlPlace::Value => format!("{path}{opener}{}={hole}", lossy(self.text(spot.piece - 1))),
            UrlPlace::Fragment => format!("{path}#{hole}"),
        };
        outline.replace(&self.marker, "…")
    }
}
