//! An app may make a slug of a value, quote it or add to it. That is no encoding, and so is not judged.

use foldhash::HashMap;

use super::cut::Cut;
use super::likeness::bytes_of;
use super::reach::{Ending, Reach};
use super::template::Template;
use crate::model::{Case, Policy, Request, Row};
use crate::reference::layout::has_dot_segment;
use crate::reference::percent;

/// After so many rewritten values, a plain word in that place is taken for a slug whatever the value was.
const LEAST_SLUGS: usize = 2;

/// What became of a value at one site of an app.
pub struct Fate {
    /// `None` if no URL could be judged.
    pub row: Option<Row>,
    /// Whether all the URLs came that the marker brought.
    pub is_whole: bool,
    /// Whether any of them was left out for being rewritten.
    pub is_rewritten: bool,
}

/// How many values the app has rewritten for each template.
#[derive(Default)]
pub(super) struct Rewrites(HashMap<usize, usize>);

impl Rewrites {
    /// `urls` has what came for each template of `reach`.
    pub fn judge(
        &mut self,
        reach: &Reach,
        policy: &Policy,
        case: &Case,
        mut urls: Vec<Option<&Request>>,
    ) -> Fate {
        let (sent, is_whole, mut is_rewritten) =
            (bytes_of(policy, case), urls.iter().all(Option::is_some), false);
        let value = percent::plain(&sent);
        for (at, (template, url)) in reach.templates().zip(&mut urls).enumerate() {
            let earlier = self.0.get(&at).copied().unwrap_or_default();
            let Some(wire) = url.and_then(|it| template.whole_wire(&sent, it)) else { continue };
            if template.keeps_an_escaped_slash(&sent, wire) {
                (*url, is_rewritten) = (None, true);
            } else if is_a_rewrite(&value, &percent::plain(wire), earlier) {
                self.0.insert(at, earlier + 1);
                (*url, is_rewritten) = (None, true);
            }
        }
        let row = urls
            .iter()
            .any(Option::is_some)
            .then(|| reach.row_of_paired(policy, case, urls, || Ending::Sampled));
        Fate { row, is_whole, is_rewritten }
    }
}

impl Template {
    /// What stands in the marker's first place, unless the value has broken out of that.
    fn whole_wire<'a>(&self, sent: &[u8], url: &'a Request) -> Option<&'a [u8]> {
        let (spot, url) = (&self.spots[0], url.target.bytes());
        match self.cut(spot, sent, url) {
            Cut::Whole(range) if !spot.is_quoted => Some(&url[range]),
            Cut::Whole(_) | Cut::Broken(_) | Cut::Missing => None,
        }
    }

    /// Some servers leave "%2F" as it is, so the app has another value. One that encodes twice shows in the others.
    fn keeps_an_escaped_slash(&self, sent: &[u8], wire: &[u8]) -> bool {
        let text =
            (0..=self.spots[0].inner.len()).fold(wire.to_vec(), |text, _| percent::unescape(&text, false));
        sent.contains(&b'/') && text == Vec::from_iter(sent.split(|&it| it == b'/')).join(&b"%2F"[..])
    }
}

/// Whether no mistake in encoding or decoding makes `text` of `value`. The app has rewritten `earlier` values there.
fn is_a_rewrite(value: &[u8], text: &[u8], earlier: usize) -> bool {
    let has = |part: &[u8]| memchr::memmem::find(text, part).is_some();
    if text == value {
        return false;
    }
    let is_cut_at_a_mark = value.strip_prefix(text).is_some_and(|rest| !rest[0].is_ascii_alphanumeric());
    let may_be_a_mistake = is_cut_at_a_mark
        || !value.is_ascii()
        || (has_dot_segment(value) && earlier == 0)
        || [&b"&amp;"[..], b"&lt;", b"&gt;", b"&quot;", b"&#"].into_iter().any(has);
    has(value) || (!percent::has_a_mark(text) && earlier >= LEAST_SLUGS) || !may_be_a_mistake
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_faulty_encoder_or_decoder_makes_is_no_rewrite() {
        let check = |value: &str, wire: &str, earlier| {
            is_a_rewrite(&percent::plain(value), &percent::plain(wire), earlier)
        };
        for (value, wire) in [
            ("a b", "a%252520b"),
            ("a+b", "a%20b"),
            ("a%41", "aA"),
            ("a#b", "a"),
            ("a&b=c", "a%26amp%3Bb%3Dc"),
            ("张三", "%3F%3F"),
            ("张三", ""),
            ("../x", "x"),
        ] {
            assert!(!check(value, wire, 0), "{wire}");
        }
        for (value, wire, earlier) in [
            ("a b", "a-b", 0),
            ("a%41", "41", 0),
            ("a b", "", 0),
            ("a+b", "a%5C%2Bb", 0),
            ("张三", "%22%E5%BC%A0%E4%B8%89%22", 0),
            ("a?b", "a%3Fb-2", 0),
            ("../x", "x", 1),
            ("张三", "", 2),
        ] {
            assert!(check(value, wire, earlier), "{wire}");
        }
    }
}
