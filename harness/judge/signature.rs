//! Works out why a string to sign has other bytes. Here no difference is harmless.

use foldhash::{HashMap, HashSet};

use super::difference::Difference::{Meaning, Spelling};
use super::{decoded, encoded, order, url};
use crate::model::{Cause, Causes, Pair, Policy, SignEncoding, SignPath, Text};
use crate::reference::components::Components;
use crate::reference::signature::{is_dropped_as_blank, without_redundant_segments};
use crate::reference::{layout, percent};

pub fn query_causes(policy: &Policy, input: &[Pair], expected: &str, actual: &[u8]) -> Causes {
    let expected = expected.as_bytes();
    // Taken whole first, because a value that was not encoded may hold "&".
    if unspelled(expected) == unspelled(actual) {
        return spelling(policy, expected, actual).or(Cause::Respelled);
    }
    let given: Vec<Vec<u8>> = input.iter().map(|pair| key_of(policy, pair)).collect();
    let pairs: HashMap<&[u8], &Pair> = given.iter().map(Vec::as_slice).zip(input).collect();
    let mut unclaimed: HashMap<Vec<u8>, Vec<&[u8]>> = HashMap::default();
    let splitter = Splitter::new(policy, input);
    splitter.pieces(expected).for_each(|piece| unclaimed.entry(key(piece)).or_default().push(piece));

    let (mut causes, mut signed, mut strangers) = (Causes::default(), Vec::new(), Vec::new());
    for piece in splitter.pieces(actual) {
        let key = key(piece);
        let pair = pairs.get(&key[..]).copied();
        match (unclaimed.get_mut(&key).and_then(Vec::pop), pair) {
            (Some(wanted), _) => {
                causes.extend(spelling(policy, wanted, piece).iter());
                signed.extend(pair.map(|pair| order::Signed { pair, written: piece }));
            }
            (None, Some((name, _)))
                if policy.signature.exclude.iter().any(|word| word.as_bytes() == name.bytes()) =>
            {
                causes.insert(Cause::ExcludedSigned);
            }
            (None, Some((name, value)))
                if is_dropped_as_blank(policy.signature.blanks, &name.lossy(), &value.lossy()) =>
            {
                causes.insert(Cause::BlankSigned);
            }
            _ => strangers.push(key),
        }
    }
    let missing = || unclaimed.iter().filter(|(_, left)| !left.is_empty()).map(|(key, _)| &key[..]);
    if strangers.is_empty() {
        let names: HashSet<_> = signed.iter().map(|signed| &signed.pair.0).collect();
        causes.extend(missing().map(|key| match pairs.get(key) {
            Some((name, _)) if names.contains(name) => Cause::RepeatLost,
            Some((_, value)) if value.bytes().is_empty() => Cause::BlankDropped,
            _ => Cause::PairNotSigned,
        }));
    } else if missing().next().is_none() {
        causes.insert(Cause::ExtraSigned);
    } else {
        let lost = missing().filter_map(|key| pairs.get(key)).min();
        causes.insert(lost.map_or(Cause::ValueChanged, |pair| alteration(policy, pair, &strangers)));
    }
    causes.extend(order::mistake(policy, input, &signed));
    causes.or(Cause::ValueChanged)
}

/// What was done to a pair that is missing, given the pieces that nobody expected.
fn alteration(policy: &Policy, (name, value): &Pair, strangers: &[Vec<u8>]) -> Cause {
    let sent = joined(name, value).replace('+', " ");
    let cause = |piece: &Vec<u8>| match policy.charset.decode(piece) {
        _ if decoded::is_other_charset(policy.charset, &sent, piece) => Cause::WrongCharset,
        Some(text) => decoded::change(&sent, &text),
        None => Cause::WrongCharset,
    };
    // A few are enough to name a cause, and keep the cost linear.
    strangers.iter().take(8).map(cause).min().unwrap_or(Cause::ValueChanged)
}

/// Splits a string to sign into its pairs. Where the scheme encodes nothing, a pair may hold "&" itself.
struct Splitter {
    /// Those pairs, as `name=value`, under what stands before their first "&".
    holding_ampersand: HashMap<Vec<u8>, Vec<u8>>,
}

impl Splitter {
    fn new(policy: &Policy, input: &[Pair]) -> Self {
        let raw = input.iter().filter(|_| policy.signature.encoding == SignEncoding::None);
        let texts = raw.map(|(name, value)| [name.bytes(), b"=", value.bytes()].concat());
        let entries = texts.filter(|text| text.contains(&b'&')).map(|text| (first_piece(&text).into(), text));
        Self { holding_ampersand: entries.collect() }
    }

    fn pieces<'a>(&self, query: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        let mut rest = Some(query).filter(|query| !query.is_empty());
        std::iter::from_fn(move || {
            let (text, first) = (rest?, first_piece(rest?));
            let is_here = |pair: &&Vec<u8>| matches!(text.strip_prefix(&pair[..]), Some([] | [b'&', ..]));
            let length = self.holding_ampersand.get(first).filter(is_here).map_or(first.len(), Vec::len);
            rest = text.get(length + 1..);
            Some(&text[..length])
        })
    }
}

fn first_piece(text: &[u8]) -> &[u8] {
    layout::parameters(text).next().unwrap_or_default()
}

/// The bytes behind any usual way to write them: raw, escaped, escaped again, "+" for a space.
fn unspelled(text: &[u8]) -> Vec<u8> {
    const ROUNDS: usize = 4;
    (0..ROUNDS).fold(text.to_vec(), |bytes, _| percent::unescape(&bytes, true))
}

/// What identifies a pair however it is spelled, with or without the "=" of a blank value.
fn key(piece: &[u8]) -> Vec<u8> {
    // A later "=" is the value's own, such as the padding of base64.
    unspelled(piece.strip_suffix(b"=").filter(|name| !name.contains(&b'=')).unwrap_or(piece))
}

/// `name=value`, or the name alone where the value is blank.
fn joined(name: &Text, value: &Text) -> String {
    if value.bytes().is_empty() { name.lossy().into() } else { format!("{}={}", name.lossy(), value.lossy()) }
}

fn key_of(policy: &Policy, (name, value): &Pair) -> Vec<u8> {
    let text = joined(name, value);
    let escaped = policy.signature.encoding != SignEncoding::None;
    unspelled(&policy.charset.encode(&text).ok().filter(|_| escaped).unwrap_or(text.as_bytes().into()))
}

/// How two texts with one [`key`] differ.
fn spelling(policy: &Policy, expected: &[u8], actual: &[u8]) -> Causes {
    let read = |wire| percent::unescape(wire, true);
    let is_illegal = |&byte: &u8| byte != b'%' && !encoded::LEGAL.with(policy.bare).leaves_bare(byte);
    if expected == actual {
        Causes::default()
    } else if unspelled(expected).len() > unspelled(actual).len() {
        Cause::EqualsDropped.into()
    } else if unspelled(expected).len() < unspelled(actual).len() {
        Cause::EqualsAdded.into()
    } else if policy.signature.encoding == SignEncoding::None {
        Cause::EncodedThenSigned.into()
    } else if actual.iter().any(is_illegal)
        || percent::unescape(expected, false) == actual && actual.contains(&b'%')
    {
        Cause::NotEncoded.into()
    } else if read(expected).len() == read(actual).len() {
        encoded::spelling(expected, actual)
    } else if read(expected).len() < read(actual).len() {
        Cause::DoubleEncoded.into()
    } else {
        Cause::PercentLeftBare.into()
    }
}

pub fn url_causes(rule: SignPath, expected: &str, actual: &[u8]) -> Causes {
    let actual = String::from_utf8_lossy(actual);
    let address = layout::Split::of(&*actual).path;
    let written = Components::of(address);
    let mut causes = Causes::default();
    causes.extend((address != actual).then_some(Cause::ExtraSigned));
    if rule == SignPath::BaseUri {
        let wanted = Components::of(expected);
        let names = [
            (wanted.scheme, written.scheme, Cause::SchemeChanged),
            (wanted.host, written.host, Cause::HostChanged),
        ];
        for (wanted, written, changed) in names.into_iter().filter(|(wanted, written, _)| wanted != written) {
            let is_same_name = wanted.zip(written).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
            causes.insert(if is_same_name { Cause::LetterCase } else { changed });
        }
        causes.extend(written.userinfo.map(|_| Cause::ExtraSigned));
        causes.extend(url::port(wanted, written).map(|(Spelling(cause) | Meaning(cause))| cause));
        causes.extend(path_causes(wanted.path, written.path).iter());
    } else if written.scheme.is_some() {
        causes.insert(Cause::ExtraSigned);
    } else {
        causes.extend(path_causes(expected, address).iter());
    }
    causes.or(Cause::ValueChanged)
}

fn path_causes(expected: &str, actual: &str) -> Causes {
    let [wanted, written] = [expected, actual].map(|path| percent::unescape(path.as_bytes(), false));
    let plain = |path: &str| String::from_utf8_lossy(&unspelled(path.as_bytes())).into_owned();
    let essence = |path| without_redundant_segments(plain(path).trim_end_matches('/'));
    let cause = if wanted == written && actual.matches('/').count() < expected.matches('/').count() {
        Cause::SlashEscaped
    } else if wanted == written {
        return encoded::spelling(expected.as_bytes(), actual.as_bytes());
    } else if actual.is_empty() {
        if expected == "/" { Cause::EmptyPath } else { Cause::PathLost }
    } else if plain(expected) == plain(actual) {
        match written.len().cmp(&wanted.len()) {
            std::cmp::Ordering::Less => Cause::PathEncodedOnce,
            std::cmp::Ordering::Greater => Cause::DoubleEncoded,
            std::cmp::Ordering::Equal if wanted.eq_ignore_ascii_case(&written) => Cause::HexCase,
            std::cmp::Ordering::Equal => Cause::PlusAsSpace,
        }
    } else if essence(expected) != essence(actual) {
        Cause::PathChanged
    } else if expected.strip_suffix('/') == Some(actual) || actual.strip_suffix('/') == Some(expected) {
        Cause::TrailingSlash
    } else if plain(actual).len() < plain(expected).len() {
        Cause::PathNormalized
    } else {
        Cause::PathNotNormalized
    };
    cause.into()
}
