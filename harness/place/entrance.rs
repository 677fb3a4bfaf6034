//! The request by which a value enters an app: an example target with `{s}`.

use super::nesting::{Author, PATH_WORDS, names_a_file, names_a_url};
use super::pieces;
use super::template::{Marked, Template};
use crate::model::{Policy, UrlPlace};
use crate::reference::layout::Split;
use crate::reference::percent;

pub const PLACEHOLDER: &str = "{s}";

#[derive(Clone, Debug)]
pub struct Entrance(Template);

impl PartialEq for Entrance {
    fn eq(&self, other: &Self) -> bool {
        self.0.url == other.0.url
    }
}

impl Entrance {
    pub fn new(target: &str) -> Self {
        let marked = Marked { url: target.as_bytes(), marker: PLACEHOLDER };
        Self(Template::new(marked, None, &str::to_owned, Author::Example))
    }

    pub fn takes_a_value(&self) -> bool {
        !self.0.spots.is_empty()
    }

    /// The target with the value as the policy writes it for each place. `None` if it cannot be written
    /// there, or would lead the request to another endpoint.
    pub fn with(&self, policy: &Policy, value: &str) -> Option<Vec<u8>> {
        let mut target = self.0.url.clone();
        for spot in self.0.spots.iter().rev() {
            let is_no_name = value.is_empty() || percent::is_dot_segment(value);
            if is_no_name && spot.is_a_segment && spot.inner.is_empty() {
                return None;
            }
            target.splice(spot.range.clone(), spot.expected(policy, value).as_str()?.bytes());
        }
        Some(target)
    }

    /// The same, with the value's "/" left bare. `None` unless the value stands in the path alone.
    pub fn with_a_path(&self, policy: &Policy, value: &str) -> Option<Vec<u8>> {
        let is_in_the_path = self.0.spots.iter().all(|it| it.place == UrlPlace::Segment);
        let wire = percent::encode(policy, percent::Place::Path, value).ok()?;
        let target = String::from_utf8_lossy(&self.0.url).replace(PLACEHOLDER, &wire);
        (self.takes_a_value() && is_in_the_path).then(|| target.into())
    }

    /// Whether the value is in a parameter that is named for a path, such as `path` or `dir`.
    pub fn names_a_path(&self) -> bool {
        self.0.spots.iter().any(|spot| {
            let name = pieces::name_of(&self.0.url, &self.0.pieces, spot.piece).to_ascii_lowercase();
            spot.inner.is_empty() && PATH_WORDS.iter().any(|word| name.ends_with(word.as_bytes()))
        })
    }

    /// Whether the app's parameter `name` holds the URL by which the value came. `text` stands before the value.
    pub(super) fn is_repeated_in(&self, name: &[u8], text: &[u8]) -> bool {
        let is_nested = self.0.spots.iter().any(|spot| !spot.inner.is_empty());
        self.is_quoted_by(text) && (is_nested || !names_a_file(name))
    }

    /// Whether the text, which stands in front of the value somewhere, is how the value's own URL leads up to it.
    fn is_quoted_by(&self, text: &[u8]) -> bool {
        self.0.spots.iter().any(|spot| {
            let name = pieces::name_of(&self.0.url, &self.0.pieces, spot.piece);
            let nesting = Author::Example.nesting(name, self.0.before(spot));
            let lead = if spot.inner.is_empty() { &self.0.url[..spot.range.start] } else { &nesting.lead };
            match Split::of(lead) {
                // The app's own path may stand in front.
                Split { path, query: None, .. } => {
                    text == path || (path != b"/" && text.starts_with(b"/") && text.ends_with(path))
                }
                // The query may be passed on alone, as in `?filters=q%3D{}`.
                Split { query: Some(query), .. } => {
                    let last = |text: &[u8]| text.rsplit(|it| b"?&".contains(it)).next().map(Vec::from);
                    query.ends_with(b"=") && last(query) == last(text)
                }
            }
        })
    }

    /// Whether the app took the marker for a whole URL, and `link` is that URL. The caller encodes such a value.
    pub fn is_passed_on_as(&self, link: &[u8], marker: &str) -> bool {
        let is_resolved = link
            .strip_suffix(marker.as_bytes())
            .is_some_and(|it| it.ends_with(b"/") && Split::of(it).query.is_none());
        let mut whole_values = self.0.spots.iter().filter(|spot| {
            spot.place == UrlPlace::Value && self.0.text(spot.piece) == PLACEHOLDER.as_bytes()
        });
        whole_values.any(|spot| {
            link == marker.as_bytes() || (is_resolved && names_a_url(self.0.text(spot.piece - 1)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(target: &str, value: &str) -> Option<String> {
        Entrance::new(target).with(&Policy::default(), value).map(|it| String::from_utf8(it).unwrap())
    }

    /// The expected targets are those of Python's `quote(…, safe="")`, applied once for each URL.
    #[test]
    fn a_value_is_encoded_once_for_each_url_around_it() {
        for (target, expected) in [
            ("/files/{s}?q={s}", "/files/a%20%26?q=a%20%26"),
            ("/login?next=/orders/{s}", "/login?next=/orders/a%2520%2526"),
            ("/login?to=%2Fsearch%3Fq%3D{s}", "/login?to=%2Fsearch%3Fq%3Da%2520%2526"),
            ("/sso?back=/login?next=/orders/{s}", "/sso?back=/login?next=/orders/a%252520%252526"),
            ("/browse?path=/docs/{s}", "/browse?path=/docs/a%20%26"),
        ] {
            assert_eq!(written(target, "a &").unwrap(), expected);
        }
    }

    #[test]
    fn no_value_leads_to_another_endpoint() {
        for value in ["", ".", ".."] {
            assert_eq!(written("/files/{s}/meta", value), None);
            assert_eq!(written("/search?q={s}", value), Some(format!("/search?q={value}")));
        }
        assert_eq!(written("/files/{s}", "../x").unwrap(), "/files/..%2Fx");
    }
}
