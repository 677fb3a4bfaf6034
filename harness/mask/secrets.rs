//! The secrets that are known for some code, and how they are found in its text however it spells them.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::key::{HIDDEN, without_keys};
use super::message::{CUT, without_credentials, without_paths};
use super::variables::{self, SHORTEST_SECRET};
use crate::model::{Charset, LIST_NAME, Text, Value};
use crate::reference::percent::{self, plain};

/// The length of the pieces by which text that a call adds is recognised.
const PIECE: usize = 6;

/// In another letter case, a shorter value is more likely an ordinary word.
const SHORTEST_RESPELLED: usize = 12;

/// What must not be shown.
#[derive(Clone, Default)]
pub struct Secrets {
    /// The longest first, since hiding a short one would leave the rest of a longer one that holds it.
    known: Vec<Known>,
    /// Every piece of the text that calls add to their outputs.
    added: HashSet<[u8; PIECE]>,
}

#[derive(Clone)]
struct Known {
    secret: Vec<u8>,
    /// For a quick search: the secret as [`plain`] gives it, without what a stray "%" before it would take.
    plain_end: Vec<u8>,
    stand_in: String,
}

impl Known {
    fn new(secret: &[u8], stand_in: &str) -> Option<Self> {
        // "%25" is a "%" again, which takes two more.
        let plain_end = plain(secret).into_iter().skip_while(|byte| b"25".contains(byte)).skip(2).collect();
        (secret.len() >= SHORTEST_SECRET).then(|| Self {
            secret: secret.into(),
            plain_end,
            stand_in: stand_in.into(),
        })
    }
}

impl Secrets {
    /// Takes each secret with what stands in for it.
    pub fn new(secrets: impl IntoIterator<Item = (String, String)>) -> Self {
        let known =
            secrets.into_iter().filter_map(|(secret, stand_in)| Known::new(secret.as_bytes(), &stand_in));
        Self::default().and(Self { known: known.collect(), ..Self::default() })
    }

    /// A server may repeat a header's value, or only a token or cookie in it.
    pub fn of_headers<'a>(values: impl Iterator<Item = &'a str>) -> Self {
        let values = values.map(str::trim);
        let pieces = values.flat_map(|value| std::iter::once(value).chain(value.split([' ', ';', ',', '='])));
        Self::new(pieces.map(|secret| (secret.into(), "***".into())))
    }

    /// The string literals in an expression for an argument whose name is that of a secret.
    pub fn of_argument(name: &str, code: &str) -> Self {
        let literals =
            code.split(['"', '\'', '`']).skip(1).step_by(2).filter(|_| variables::is_secret_name(name));
        Self::new(literals.map(|secret| (secret.into(), HIDDEN.into())))
    }

    /// These variables, and those that urlconform was started with.
    pub fn of_variables(own: &BTreeMap<String, String>) -> Self {
        // JSON may escape a slash, and a host's name is in lower case.
        let spellings = |(secret, name): (String, String)| {
            let others = [secret.replace('/', r"\/"), secret.to_lowercase(), secret.to_uppercase()];
            let others = others.into_iter().filter(|it| *it != secret && it.len() >= SHORTEST_RESPELLED);
            Vec::from_iter(others.chain([secret.clone()]).map(|it| (it, name.clone())))
        };
        Self::new(variables::secrets(own).flat_map(spellings))
    }

    /// The text that a call added to its output for a trivial input, such as a key from a file.
    /// The name of an added parameter stays readable.
    pub fn added_to(input: &Value, output: &Value) -> Self {
        // A long run of letters before a short value is more likely a key that holds an "=".
        let is_name = |name: &[u8], value: &[u8]| {
            let is_likely = name.len() <= 12 && value.len() > 1 || name.len() <= 24 && value.len() >= PIECE;
            is_likely && name.iter().all(|it| it.is_ascii_alphabetic() || b"_-.".contains(it))
        };
        let parameters = output.texts().flat_map(|text| text.bytes().split(|byte| b"&?".contains(byte)));
        // Such as `id%5B0%5D=a` or `id=a%2Cb`: the input in some style of list, and nothing more.
        let input_bytes = Vec::from_iter(input.texts().flat_map(Text::bytes).chain(LIST_NAME.as_bytes()));
        let is_list_syntax = |parameter: &&[u8]| {
            percent::unescape(parameter, true)
                .iter()
                .all(|it| b"=[01],'\" ".contains(it) || input_bytes.contains(&it))
        };
        let values = parameters.filter(|it| !is_list_syntax(it)).map(|parameter| {
            match parameter.iter().position(|&byte| byte == b'=') {
                Some(end) if is_name(&parameter[..end], &parameter[end + 1..]) => &parameter[end + 1..],
                _ => parameter,
            }
        });
        let typed = pieces(input.texts().map(Text::bytes));
        Self { added: pieces(values).difference(&typed).copied().collect(), ..Self::default() }
    }

    /// Adds how each secret is written in this charset, and how its UTF-8 reads in it. There a stray lead byte
    /// before the secret takes its first byte.
    pub fn also_in(self, charset: Charset) -> Self {
        if charset.is_utf8() {
            return self;
        }
        let spellings = |Known { secret, stand_in, .. }: &Known| {
            let written = str::from_utf8(secret).ok().and_then(|it| charset.encode(it).ok()).map(Vec::from);
            let read = [&secret[..], &secret[1..]].map(|bytes| charset.decode_start(bytes).0.into_bytes());
            let others = read.into_iter().chain(written).filter(|it| it != secret);
            Vec::from_iter(others.filter_map(|it| Known::new(&it, stand_in)))
        };
        let known = self.known.iter().flat_map(spellings).collect();
        self.and(Self { known, ..Self::default() })
    }

    pub fn and(mut self, other: Self) -> Self {
        self.known.extend(other.known);
        self.known.sort_by_key(|it| std::cmp::Reverse(it.secret.len()));
        self.added.extend(other.added);
        self
    }

    /// For what a process printed, which only the terminal shows. It keeps its paths.
    pub fn hide_in_printed(&self, output: &str) -> String {
        self.hide_in_prose(output, &[], "")
    }

    /// Also shortens this machine's paths.
    pub fn hide_in_message(&self, message: &str, public: &[&Value]) -> String {
        let typed: String = public.iter().flat_map(|it| it.texts()).map(Text::lossy).collect();
        // Where a long message was cut, that may have been inside a secret.
        let kept = message.strip_suffix(CUT).unwrap_or_default();
        let starts_one =
            |&at: &usize| self.known.iter().any(|it| it.secret.starts_with(&kept.as_bytes()[at..]));
        let end = kept.char_indices().map(|(at, _)| at).find(starts_one).unwrap_or(message.len());
        without_paths(&self.hide_in_prose(&message[..end], public, &typed), &typed)
    }

    fn hide_in_prose(&self, prose: &str, public: &[&Value], typed: &str) -> String {
        without_credentials(&self.hide(&prose.into(), public).lossy(), typed)
    }

    pub fn hide_in(&self, value: &mut Value, public: &[&Value]) {
        if let Value::Absent(absence) = value {
            *absence.words_mut() = absence.words().map_texts(|text| self.hide_in_message(text, public));
        } else if value.texts().any(|text| self.hide(text, public) != *text) {
            *value = value.map_texts(|text| self.hide(text, public));
        }
    }

    /// What the `public` values hold is no secret, since the report shows them anyway.
    pub fn hide(&self, text: &Text, public: &[&Value]) -> Text {
        without_keys(self.hide_known(text, public).bytes(), public).into()
    }

    /// The same, but it leaves what only looks like a key.
    pub fn hide_known(&self, text: &Text, public: &[&Value]) -> Text {
        let (mut bytes, searched) = (text.bytes().to_vec(), plain(text.bytes()));
        // A "%" in a secret may form an escape with what follows, so the quick search cannot rule that one out.
        let may_hold = |it: &&Known| {
            it.secret.len() <= text.bytes().len()
                && (it.secret.contains(&b'%') || memchr::memmem::find(&searched, &it.plain_end).is_some())
        };
        for Known { secret, stand_in, .. } in self.known.iter().filter(may_hold) {
            let is_in = |text: &Text| {
                let spellings = [text.bytes().to_vec(), percent::unescape(text.bytes(), false)];
                spellings
                    .iter()
                    .any(|it| find(&it.to_ascii_lowercase(), &secret.to_ascii_lowercase()).is_some())
            };
            if public.iter().flat_map(|it| it.texts()).any(is_in) {
                continue;
            }
            let (mut hidden, mut rest) = (Vec::new(), &bytes[..]);
            while let Some(found) = find(rest, secret) {
                hidden.extend([&rest[..found.start], stand_in.as_bytes()].concat());
                rest = &rest[found.end..];
            }
            bytes = [&hidden, rest].concat();
        }
        self.hide_added(bytes, public).into()
    }

    /// Puts its length in place of each stretch that is made of added pieces.
    fn hide_added(&self, text: Vec<u8>, public: &[&Value]) -> Vec<u8> {
        if self.added.is_empty() {
            return text;
        }
        let (bytes, offsets): (Vec<u8>, Vec<usize>) = percent::innermost(&text, true).unzip();
        let windows = bytes.windows(PIECE).enumerate();
        let mut starts =
            Vec::from_iter(windows.filter(|(_, piece)| self.added.contains(*piece)).map(|(at, _)| at));
        if !starts.is_empty() {
            let shown = pieces(public.iter().flat_map(|it| it.texts()).map(Text::bytes));
            starts.retain(|&at| !shown.contains(&bytes[at..at + PIECE]));
        }
        let (mut hidden, mut done) = (Vec::new(), 0);
        for run in starts.chunk_by(|a, b| b - a <= PIECE) {
            let (start, end) = (run[0], run[run.len() - 1] + PIECE);
            hidden.extend(
                [&text[done..offsets[start]], format!("‹{} bytes›", end - start).as_bytes()].concat(),
            );
            done = offsets.get(end).copied().unwrap_or(text.len());
        }
        [&hidden, &text[done..]].concat()
    }
}

fn pieces<'a>(texts: impl Iterator<Item = &'a [u8]>) -> HashSet<[u8; PIECE]> {
    let texts = Vec::from_iter(texts.map(plain));
    texts.iter().flat_map(|text| text.windows(PIECE)).filter_map(|piece| piece.try_into().ok()).collect()
}

/// Where the text spells the secret, with any of its bytes escaped any number of times, and with
/// "+" and space perhaps swapped.
fn find(text: &[u8], secret: &[u8]) -> Option<std::ops::Range<usize>> {
    let end_of = |at: usize, wanted: u8| {
        let alike =
            percent::peeled(text, at).filter(|&(byte, _)| percent::plus_and_space_alike(byte, wanted));
        alike.last().map(|(_, end)| end)
    };
    let end_from = |start: usize| secret.iter().copied().try_fold(start, end_of);
    // What looks like the inside of an escape may be a secret after a stray "%".
    (0..=text.len().checked_sub(secret.len())?).find_map(|start| Some(start..end_from(start)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_before_a_secret_keeps_it_from_being_found() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut some_of = |alphabet: &[u8], length: usize| {
            String::from_iter((0..length).map(|_| char::from(alphabet[random.usize(..alphabet.len())])))
        };
        for round in 0..5000 {
            let (before, secret) = (some_of(b"%%25db ", round % 6), some_of(b"25db", round % 7) + "pa s");
            let secrets = Secrets::new([(secret.clone(), "$KEY".into())]);
            for spelling in [secret.clone(), secret.replace(' ', "%20")] {
                let hidden = secrets.hide_known(&format!("{before}{spelling}").into(), &[]);
                assert!(hidden.bytes().ends_with(b"$KEY"), "{before}{spelling} gives {hidden:?}");
            }
        }
    }
}
