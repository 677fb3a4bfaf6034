//! Tells where a value stands in a URL that is itself the content of a place, as in `?next=/orders/{}`.
//! Each such URL encodes the value once more.

use super::pieces::{self, Form};
use crate::model::UrlPlace;
use crate::reference::percent;

/// A sign-in that leads to a sign-in that leads to a page has three.
const MOST_URLS: usize = 4;

/// The starts of words in the names under which apps pass on a URL.
const URL_WORDS: [&str; 14] = [
    "next", "redirect", "return", "back", "callback", "continue", "goto", "dest", "refer", "location", "url",
    "uri", "href", "link",
];
/// The ends of names under which they pass on a path, and of those that may also stand for a file.
pub const PATH_WORDS: [&str; 5] = ["path", "dir", "directory", "folder", "prefix"];
const FILE_WORDS: [&str; 3] = ["file", "name", "key"];

pub fn names_a_url(name: &[u8]) -> bool {
    let is_one_word = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && (a.is_ascii_uppercase() || b.is_ascii_lowercase())
    };
    let mut words = name.chunk_by(is_one_word).map(<[u8]>::to_ascii_lowercase);
    words.any(|word| word.ends_with(b"url") || URL_WORDS.iter().any(|it| word.starts_with(it.as_bytes())))
}

pub fn names_a_file(name: &[u8]) -> bool {
    !names_a_url(name)
        && PATH_WORDS
            .iter()
            .chain(&FILE_WORDS)
            .any(|word| name.to_ascii_lowercase().ends_with(word.as_bytes()))
}

/// Who wrote the outer URL. That decides whether a bare path in it is a URL, or a file's path, which looks
/// the same and is escaped only once.
#[derive(Clone, Copy)]
pub enum Author<'a> {
    /// A bare path is a file's.
    Client,
    /// The config's example of a request. A bare path is a URL, unless its parameter is named for a file.
    Example,
    /// An app. A bare path is a URL if this says so, by the parameter's name and the text before the value.
    App(&'a dyn Fn(&[u8], &[u8]) -> bool),
}

/// The URLs around a value.
#[derive(Default)]
pub struct Nesting {
    /// The value's place in each, from the outside in.
    pub places: Vec<UrlPlace>,
    /// The start of the innermost, up to the value.
    pub lead: Vec<u8>,
}

impl Author<'_> {
    /// `before` is what the parameter `name` holds in front of the value, as it is written.
    pub fn nesting(self, name: &[u8], before: &[u8]) -> Nesting {
        let (mut nesting, mut name, mut before) = (Nesting::default(), name.to_vec(), before.to_vec());
        while nesting.places.len() < MOST_URLS {
            let lead = percent::unescape(&before, false);
            let pieces = pieces::of(&lead, Form::of(&lead));
            let Some(last) = pieces.last().filter(|_| self.starts_a_url(&name, &lead)) else { break };
            // An empty first segment means that the text ends in the host.
            if last.place == UrlPlace::Segment && !lead[..last.range.start].ends_with(b"/") {
                break;
            }
            name = pieces::name_of(&lead, &pieces, pieces.len() - 1).into();
            before = lead[last.range.clone()].into();
            nesting.places.push(last.place);
            nesting.lead = lead;
        }
        nesting
    }

    fn starts_a_url(self, name: &[u8], text: &[u8]) -> bool {
        let (is_a_path, has_a_query) = (text.starts_with(b"/"), text.contains(&b'?'));
        if text.starts_with(b"http://") || text.starts_with(b"https://") || (is_a_path && has_a_query) {
            return true;
        }
        let by_name = (is_a_path || has_a_query) && names_a_url(name);
        match self {
            Self::Client => false,
            Self::Example => by_name || (is_a_path && !names_a_file(name)),
            Self::App(is_a_url) => by_name || is_a_url(name, text),
        }
    }
}
