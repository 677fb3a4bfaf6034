//! The one rule for text that looks like a key. Code may read a key from anywhere, so its shape is all
//! there is to go by.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::model::Value;
use crate::reference::percent;

pub const HIDDEN: &str = "‹hidden›";

const SHORTEST_KEY: usize = 12;
/// From this length on, a word is a key if it cannot be pronounced, or has many digits.
const LONG_WORD: usize = 16;

/// The text with a stand-in for each key. What spells one of the `public` values is no key, so that a
/// fault in encoding a long random input still shows.
pub fn without_keys(text: &[u8], public: &[&Value]) -> Vec<u8> {
    let (mut hidden, mut done) = (Vec::new(), 0);
    for key in keys(text, public) {
        hidden.extend([&text[done..key.start], HIDDEN.as_bytes()].concat());
        done = key.end;
    }
    [&hidden, &text[done..]].concat()
}

/// Where the keys are. A key may have several words, as a UUID has.
pub fn keys(text: &[u8], public: &[&Value]) -> Vec<Range<usize>> {
    let all = words(text);
    let is_joined = |a: &Range<usize>, b: &Range<usize>| {
        matches!(&text[a.end..b.start], b"-" | b"_" | b"+")
            || percent::peeled(text, a.end).skip(1).any(|(byte, end)| b"+/".contains(&byte) && end == b.start)
    };
    let mut spellings = None;
    let key = |run: &[Range<usize>]| {
        key_among(text, run, |_| true).filter(|_| !text[..run[0].start].ends_with(b"xn--"))?;
        let spellings = spellings.get_or_insert_with(|| spellings_of(public));
        key_among(text, run, |word| memchr::memmem::find(spellings, &word.to_ascii_lowercase()).is_none())
    };
    all.chunk_by(is_joined).filter_map(key).collect()
}

/// The runs of letters and digits. An escape is part of none.
fn words(text: &[u8]) -> Vec<Range<usize>> {
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some((_, after)) = percent::peeled(text, at).last() {
        let length = text[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        words.extend((length > 0).then_some(at..at + length));
        at = after.max(at + length);
    }
    words
}

/// The stretch from the first to the last word of a run that is not ordinary, if that is a key.
fn key_among(text: &[u8], run: &[Range<usize>], counts: impl Fn(&[u8]) -> bool) -> Option<Range<usize>> {
    if run.last()?.end - run[0].start < SHORTEST_KEY {
        return None;
    }
    let is_odd =
        |word: &[u8]| jumps(word) > 0 || is_gibberish(word) || word.len() > 3 && word[0].is_ascii_digit();
    let odd = Vec::from_iter(run.iter().filter(|&at| is_odd(&text[at.clone()]) && counts(&text[at.clone()])));
    let stretch = odd.first()?.start..odd.last()?.end;
    let words = || odd.iter().map(|&at| &text[at.clone()]);
    let is_random = |jumps: usize, length: usize| jumps >= 4 && 5 * jumps >= length;
    let is_key = is_random(words().map(jumps).sum::<usize>().saturating_sub(1), stretch.len())
        || words().any(|word| is_random(jumps(word), word.len()) || is_gibberish(word));
    is_key.then_some(stretch)
}

/// How often a word changes between letters and digits, or changes case after one or two letters. Names
/// such as `getUserName` and `base64` seldom do.
fn jumps(word: &[u8]) -> usize {
    let parts = Vec::from_iter(parts(word));
    let is_jump = |pair: &&[&[u8]]| pair.iter().any(|part| part[0].is_ascii_digit() || part.len() <= 2);
    parts.windows(2).filter(is_jump).count()
}

/// Such as `get`, `User`, `64` and `URL`.
fn parts(word: &[u8]) -> impl Iterator<Item = &[u8]> {
    word.chunk_by(|a, b| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    })
}

fn is_gibberish(word: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_vowel = |byte: &u8| b"aeiouy".contains(&byte.to_ascii_lowercase());
    let is_unpronounceable = |part: &[u8]| {
        4 * part.iter().filter(|it| is_vowel(it)).count() < part.len()
            || part.split(is_vowel).any(|it| it.len() > 7)
    };
    word.len() >= LONG_WORD
        && (digits > 3
            || digits > 0 && !word.iter().any(u8::is_ascii_lowercase)
            || parts(word).any(|part| part.len() >= LONG_WORD && is_unpronounceable(part)))
}

/// The letters and digits of the values, in lower case: as they are, in hex and in base64.
fn spellings_of(values: &[&Value]) -> Vec<u8> {
    let texts = values.iter().flat_map(|value| value.texts()).map(|text| text.bytes());
    let spelt = texts.flat_map(|text| [text.to_vec(), hex::encode(text).into(), BASE64.encode(text).into()]);
    spelt.flatten().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masked(text: &str, input: &str) -> String {
        String::from_utf8(without_keys(text.as_bytes(), &[&Value::text(input)])).unwrap().replace(HIDDEN, "#")
    }

    #[test]
    fn a_key_goes_and_what_stands_beside_it_stays() {
        for (text, wanted) in [
            ("/hook/s3cr3tDummy9Key77/x/a%20b", "/hook/#/x/a%20b"),
            ("sk_live_4eC39HqLyjWDarjtT1zdp7dc-a+b.txt", "sk_live_#-a+b.txt"),
            ("/t/123e4567-e89b-12d3-a456-426614174000/{}", "/t/#/{}"),
            ("a%20AKIAIOSFODNN7EXAMPLE", "a%20#"),
            ("k=q7Zx%2B0pL3v%2F9Tb1m%3D", "k=#%3D"),
        ] {
            assert_eq!(masked(text, "a b"), wanted);
        }
    }

    #[test]
    fn ordinary_words_and_paths_stay() {
        for text in [
            "/apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations/{}",
            "/2010-04-01/Accounts/oauth2/x509/sha256sum/api-version-2024-01-01-preview",
            "HTTPSConnectionPool ERR_INVALID_ARG_TYPE XMLHttpRequest getUserById utf8mb4_general_ci",
            "%25E5%25BC%25A0%25E4%25B8%2589%u5F20%u4E09 xn--80ak6aa92e1b2c3.example",
        ] {
            assert_eq!(masked(text, ""), text);
        }
    }

    #[test]
    fn another_spelling_of_the_input_stays() {
        for text in ["E5BCA0E4B889E69D8EE59B9B", "_e5_bc_a0_e4_b8_89_e6_9d_8e", "5byg5LiJ5p2O5Zub"] {
            assert_eq!(masked(text, "张三李四"), text);
            assert_ne!(masked(text, "a"), text);
        }
    }

    #[test]
    fn random_keys_of_the_usual_alphabets_and_lengths_go() {
        let mut dice = fastrand::Rng::with_seed(1);
        let base62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for alphabet in
            [&base62[..16], &base62[..36], base62, &base62[10..], "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"]
        {
            for (length, most_missed) in [(16, 150), (24, 60), (32, 30)] {
                let mut key = || {
                    String::from_iter(
                        (0..length).filter_map(|_| dice.choice(alphabet.bytes()).map(char::from)),
                    )
                };
                let missed = (0..1000).filter(|_| masked(&key(), "") != "#").count();
                println!("{alphabet} {length} {missed}");
                assert!(missed <= most_missed, "{missed} of 1000 keys of {length} from {alphabet}");
            }
        }
    }
}
