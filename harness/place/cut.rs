//! Cuts a hard value out of a URL, given where the marker was. What is cut goes into reports, so it
//! never reaches into another parameter.

use std::ops::Range;

use super::pieces::{self, Piece, end_of};
use super::template::{Spot, Template};
use crate::model::{Marks, UrlPlace};
use crate::reference::percent;

pub enum Cut {
    /// The value's place is there, and holds this.
    Whole(Range<usize>),
    /// One of the value's own characters ended its place. The range is what can be traced to it.
    Broken(Range<usize>),
    /// The URL no longer has the place.
    Missing,
}

/// The characters that end a place. A "/" is not among them, since the path goes on after it.
pub fn ends(place: UrlPlace) -> Marks {
    Marks::of(match place {
        UrlPlace::User => ":@/?#",
        UrlPlace::Password => "@/?#",
        UrlPlace::Segment => "?#",
        UrlPlace::Name => "=&#",
        UrlPlace::Value => "&#",
        UrlPlace::Fragment => "#",
    })
}

impl Template {
    /// `sent` is the value's bytes. The spots before this one must hold the marker again.
    pub(super) fn cut(&self, spot: &Spot, sent: &[u8], url: &[u8]) -> Cut {
        let Some(piece_start) = self.start_of_piece(spot, url) else { return Cut::Missing };
        let Some(skipped) = alike_length(self.before(spot), &url[piece_start..]) else { return Cut::Missing };
        let start = piece_start + skipped;
        let end = end_of(url, start, ends(spot.place));
        let (traced, traced_end) = trace(sent, url, start);
        let stopped_at_a_delimiter = sent.get(traced).is_some_and(|&next| ends(spot.place).contains(next));
        if traced_end > end || (traced_end == end && stopped_at_a_delimiter) {
            return Cut::Broken(start..traced_end);
        }
        if traced == sent.len() && url.get(traced_end) == self.url.get(spot.range.end) {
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
        Cut::Whole(start..after.map_or(traced_end, |after| start + rest.len() - after))
    }

    fn start_of_piece(&self, spot: &Spot, url: &[u8]) -> Option<usize> {
        let after = |mark: &str, start: usize| Some(end_of(url, start, Marks::of(mark)) + 1);
        let pieces = pieces::of(url, self.form);
        let text = |piece: &Piece| &url[piece.range.clone()];
        let of_place = || pieces.iter().filter(|piece| piece.place == spot.place);
        let earlier = || self.positions(spot.place).filter(|&at| at < spot.piece);
        let start = match spot.place {
            UrlPlace::User => Some(pieces::authority_start(url)),
            UrlPlace::Password => after(":", pieces::authority_start(url)),
            UrlPlace::Fragment => after("#", 0),
            UrlPlace::Segment => {
                let is_kept = |(at, piece)| self.volatile[at] || self.text(at) == text(piece);
                let own = of_place().nth(earlier().count());
                own.filter(|_| earlier().zip(of_place()).all(is_kept)).map(|piece| piece.range.start)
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

/// How many bytes of `sent` the URL spells from `start` on, escaped any number of times, and the
/// offset after them.
fn trace(sent: &[u8], url: &[u8], start: usize) -> (usize, usize) {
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
