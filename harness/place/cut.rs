//! Cuts a hard value out of a URL, given where the marker was. What is cut goes into reports, so it
//! never reaches into another parameter.

use std::cmp::Reverse;
use std::ops::Range;

use super::pieces::{self, Piece};
use super::template::{Spot, Template};
use crate::model::UrlPlace;
use crate::reference::layout::{self, Part};
use crate::reference::percent;

pub enum Cut {
    /// The value's place is there, and holds this.
    Whole(Range<usize>),
    /// One of the value's own characters ended its place. The range is what can be traced to it.
    Broken(Range<usize>),
    /// The URL no longer has the place.
    Missing,
}

/// The part that a value in this place must not leave. A "/" makes more segments of a value, which has a
/// cause of its own, so that value is followed to the end of the path.
pub fn bounds(place: UrlPlace) -> Part {
    if place == UrlPlace::Segment { Part::Path } else { place.into() }
}

impl Template {
    /// `sent` is the value's bytes. The spots before this one must hold the marker again.
    pub(super) fn cut(&self, spot: &Spot, sent: &[u8], url: &[u8]) -> Cut {
        let Some(piece_start) = self.start_of_piece(spot, sent, url) else { return Cut::Missing };
        let Some(start) = self.start_of_value(spot, sent, url, piece_start) else { return Cut::Missing };
        let end = start + bounds(spot.place).length_in(&url[start..]);
        let (traced, traced_end) = trace(sent, url, start);
        let stopped_at_a_delimiter =
            sent.get(traced).is_some_and(|&next| bounds(spot.place).ends().contains(next));
        if traced_end > end || (traced_end == end && stopped_at_a_delimiter) {
            return Cut::Broken(start..traced_end);
        }
        if self.is_whole_at(spot, sent, url, start) {
            return Cut::Whole(start..traced_end);
        }
        let mut rest = &url[start..end];
        if spot.place == UrlPlace::Segment {
            for _ in self.positions(UrlPlace::Segment).filter(|&at| at > spot.piece) {
                let Some(slash) = rest.iter().rposition(|&byte| byte == b'/') else { return Cut::Missing };
                rest = &rest[..slash];
            }
        }
        let reversed = |text: &[u8]| Vec::from_iter(text.iter().rev().copied());
        let after = alike_length(&reversed(self.after(spot)), &reversed(rest));
        let by_width = || percent::units(rest).count().checked_sub(percent::units(self.after(spot)).count());
        let by_width =
            self.volatile[spot.piece].then(by_width).flatten().and_then(|units| offset_of(rest, units));
        let ends = [after.map(|after| rest.len() - after), by_width].into_iter().flatten();
        let end = ends.max_by_key(|&end| common(self.after(spot).iter(), rest[end..].iter()));
        Cut::Whole(start..end.map_or(traced_end, |end| start + end))
    }

    /// Whether the URL spells all of the value here, and then goes on as the marker's did.
    fn is_whole_at(&self, spot: &Spot, sent: &[u8], url: &[u8], start: usize) -> bool {
        let (traced, end) = trace(sent, url, start);
        let may_go_on_anyhow = self.volatile[spot.piece] && !self.after(spot).is_empty();
        traced == sent.len() && (may_go_on_anyhow || url.get(end) == self.url.get(spot.range.end))
    }

    /// The offset after what the piece has in front of the value. Where that is random, it may have other
    /// punctuation and another length each time.
    fn start_of_value(&self, spot: &Spot, sent: &[u8], url: &[u8], piece_start: usize) -> Option<usize> {
        let (before, text) = (self.before(spot), &url[piece_start..]);
        let by_shape = alike_length(before, text);
        if !self.volatile[spot.piece] || text.starts_with(before) {
            return Some(piece_start + by_shape?);
        }
        let piece = &text[..bounds(spot.place).length_in(text)];
        let mut likely = Vec::from_iter(
            [offset_of(piece, percent::units(before).count()), by_shape].into_iter().flatten(),
        );
        likely.sort_by_key(|&at| Reverse(common(before.iter().rev(), text[..at].iter().rev())));
        let mut anywhere = Vec::from_iter(percent::units(piece).map(|unit| unit.offset).chain([piece.len()]));
        anywhere.sort_by_key(|&at| Reverse(common(before.iter().rev(), text[..at].iter().rev())));
        let whole = likely.iter().chain(&anywhere).find(|&&at| self.is_whole_at(spot, sent, text, at));
        Some(piece_start + whole.or(likely.first())?)
    }

    fn start_of_piece(&self, spot: &Spot, sent: &[u8], url: &[u8]) -> Option<usize> {
        let after = |mark: u8, start: usize| Some(start + layout::cut(&url[start..], mark).0.len() + 1);
        let pieces = pieces::of(url, self.form);
        let text = |piece: &Piece| &url[piece.range.clone()];
        let of_place = || pieces.iter().filter(|piece| piece.place == spot.place);
        let earlier = || self.positions(spot.place).filter(|&at| at < spot.piece);
        let start = match spot.place {
            UrlPlace::User => Some(pieces::authority_start(url)),
            UrlPlace::Password => after(b':', pieces::authority_start(url)),
            UrlPlace::Fragment => after(b'#', 0),
            UrlPlace::Filename => None,
            UrlPlace::Segment => {
                // Two calls with markers may have had the same time, or by chance the same shard.
                let letters =
                    |text: &[u8]| Vec::from_iter(text.iter().copied().filter(|it| !it.is_ascii_digit()));
                let is_kept =
                    |(at, piece)| self.volatile[at] || letters(self.text(at)) == letters(text(piece));
                let holds_it = |&start: &usize| {
                    !sent.is_empty() && self.is_whole_at(spot, sent, url, start + self.before(spot).len())
                };
                let own = of_place().nth(earlier().count()).map(|piece| piece.range.start);
                own.filter(|start| earlier().zip(of_place()).all(is_kept) || holds_it(start))
            }
            // Parameters may be sorted, so their order says nothing.
            UrlPlace::Name => {
                let is_known = |name| self.positions(UrlPlace::Name).any(|at| self.text(at) == name);
                let mut new = of_place().filter(|piece| !is_known(text(piece)));
                new.find(|piece| text(piece).starts_with(self.before(spot))).map(|piece| piece.range.start)
            }
            UrlPlace::Value => {
                let name = self.text(spot.piece - 1);
                let is_named = |pair: &&[Piece]| pair[1].place == UrlPlace::Value && text(&pair[0]) == name;
                let repeat = earlier().filter(|&at| self.text(at - 1) == name).count();
                pieces.windows(2).filter(is_named).nth(repeat).map(|pair| pair[1].range.start)
            }
        };
        start.filter(|&start| start <= url.len())
    }
}

/// How many bytes two texts start with alike.
pub fn common<'a>(one: impl Iterator<Item = &'a u8>, other: impl Iterator<Item = &'a u8>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).count()
}

/// The offset after so many bytes and escapes.
fn offset_of(text: &[u8], units: usize) -> Option<usize> {
    percent::units(text).map(|unit| unit.offset).chain([text.len()]).nth(units)
}

/// How many bytes of `sent` the URL spells from `start` on, escaped any number of times, and the
/// offset after them.
pub fn trace(sent: &[u8], url: &[u8], start: usize) -> (usize, usize) {
    let mut end = start;
    for (traced, &byte) in sent.iter().enumerate() {
        let spellings = percent::peeled(url, end).filter(|it| percent::plus_and_space_alike(it.0, byte));
        match spellings.last() {
            Some((_, after)) => end = after,
            None => return (traced, end),
        }
    }
    (sent.len(), end)
}

/// The length of the start of `text` that is like `model`: the same punctuation, between letters and
/// digits that may differ, as those of a time do.
fn alike_length(model: &[u8], text: &[u8]) -> Option<usize> {
    if text.starts_with(model) {
        return Some(model.len());
    }
    let mut length = 0;
    let mut runs = model.chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()).peekable();
    while let Some(run) = runs.next() {
        let word = text[length..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        length += match (run[0].is_ascii_alphanumeric(), runs.peek()) {
            (false, _) if text[length..].starts_with(run) => run.len(),
            (true, Some(_)) if word > 0 => word,
            // The last word touches the value, so only its length tells where it ends.
            (true, None) if word >= run.len() => run.len(),
            _ => return None,
        };
    }
    Some(length)
}
