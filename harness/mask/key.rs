//! The one rule for text that looks like a key. Code may read a key from anywhere, so its shape is all
//! there is to go by.

use std::ops::Range;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::model::Value;
use crate::reference::percent;

pub const HIDDEN: &str = "‹hidden›";

const SHORTEST_KEY: usize = 12;
/// From this length on, digits alone make a word a key.
const LONG_WORD: usize = 16;

/// For each letter from a to z, those that often follow it in English names and in pinyin.
const FOLLOWERS: &str = "bcdgiklmnoprstuvxy aeilorsu acehiklorstuy adeilorsu acdefgilmnopqrstvwxy aefiloru aegilnorsu aeiortu abcdefglmnoprstuvxz aeiu \
    aeis adeilostuy abeilmopsu acdefgiknopstuv abcdfgiklmnoprstuvw aehiloprstu iu acdegiklmnorstuy acehilopstuy \
    acehilmoprstuy abceilmnoprst aei aeior eiptu aiopsu aehiu";

/// The text with a stand-in for each key. What spells one of the `public` values is no key, so that a
/// fault in encoding a long random input still shows.
pub fn without_keys(text: &[u8], public: &[&Value]) -> Vec<u8> {
    [Joint::OfBase64, Joint::OfWords].into_iter().fold(text.into(), |text, joint| {
        let (mut hidden, mut done) = (Vec::new(), 0);
        for key in keys(&text, joint, public) {
            hidden.extend([&text[done..key.start], HIDDEN.as_bytes()].concat());
            done = key.end;
        }
        [&hidden, &text[done..]].concat()
    })
}

pub fn has_a_key(text: &str) -> bool {
    without_keys(text.as_bytes(), &[]) != text.as_bytes()
}

/// What holds the words of one key together.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    /// "+" and "/". A path has the latter too, so it takes more to call such a run a key.
    OfBase64,
    /// "-", "_" and "+", as in a UUID, and an escaped "/".
    OfWords,
}

impl Joint {
    fn joins(self, text: &[u8], a: &Range<usize>, b: &Range<usize>) -> bool {
        let between = Vec::from_iter(percent::innermost(&text[a.end..b.start], false).map(|(byte, _)| byte));
        let is_a_piece = |word: &[u8]| {
            word.len() <= 4
                || word[1..].iter().any(u8::is_ascii_uppercase)
                || !word[0].is_ascii_lowercase() && is_odd(word)
        };
        match self {
            Self::OfWords => {
                matches!(&between[..], b"-" | b"_" | b"+") || between == b"/" && b.start - a.end > 1
            }
            Self::OfBase64 => {
                between.iter().all(|byte| b"+/".contains(byte))
                    && [a, b].iter().all(|&at| is_a_piece(&text[at.clone()]))
            }
        }
    }
}

fn keys(text: &[u8], joint: Joint, public: &[&Value]) -> Vec<Range<usize>> {
    let mut spellings = None;
    let key = |run: &[Range<usize>]| {
        key_among(text, run, joint, |_| true).filter(|_| !text[..run[0].start].ends_with(b"xn--"))?;
        let spellings = spellings.get_or_insert_with(|| spellings_of(public));
        key_among(text, run, joint, |word| {
            memchr::memmem::find(spellings, &word.to_ascii_lowercase()).is_none()
        })
    };
    words(text).chunk_by(|a, b| joint.joins(text, a, b)).filter_map(key).collect()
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
fn key_among(
    text: &[u8],
    run: &[Range<usize>],
    joint: Joint,
    counts: impl Fn(&[u8]) -> bool,
) -> Option<Range<usize>> {
    let end = run.last()?.end;
    if end - run[0].start < SHORTEST_KEY {
        return None;
    }
    let word = |at: &Range<usize>| &text[at.clone()];
    let counts = |at: &Range<usize>| is_odd(word(at)) && counts(word(at));
    let stretch = &run[run.iter().position(counts)?..=run.iter().rposition(counts)?];
    let is_random = |words: &[Range<usize>], shortest: usize, percent: usize| {
        let length: usize = words.iter().map(Range::len).sum();
        let oddity: usize = words.iter().map(|at| oddity(word(at))).sum();
        let has_a_letter = words.iter().flat_map(word).any(u8::is_ascii_alphabetic);
        has_a_letter && length >= shortest && oddity >= 10 && 100 * oddity >= percent * length
    };
    let is_key = match joint {
        // Its padding shows that all of the run is base64.
        Joint::OfBase64
            if percent::innermost(&text[end..], false).map(|(byte, _)| byte).take(2).eq(*b"==")
                && is_random(run, LONG_WORD, 50) =>
        {
            return Some(run[0].start..end);
        }
        Joint::OfBase64 => stretch.len() > 1 && is_random(stretch, LONG_WORD, 75),
        Joint::OfWords => {
            let is_key = |words: &[Range<usize>]| is_random(words, SHORTEST_KEY, 60);
            is_key(stretch) || stretch.chunks(1).any(|it| is_key(it) || is_numbered(word(&it[0])))
        }
    };
    is_key.then_some(stretch[0].start..stretch.last()?.end)
}

fn is_odd(word: &[u8]) -> bool {
    word.len() > 2 && 2 * oddity(word) >= word.len() || is_numbered(word)
}

/// Points for each pair of neighbours that is rare in names such as `getUserName` and `base64`. Random
/// text has about one for each character.
fn oddity(word: &[u8]) -> usize {
    static TABLE: LazyLock<Vec<&str>> = LazyLock::new(|| FOLLOWERS.split(' ').collect());
    let is_in_capitals = !word.iter().any(u8::is_ascii_lowercase);
    let is_usual = |a: u8, b: u8| {
        TABLE[usize::from(a.to_ascii_lowercase() - b'a')].as_bytes().contains(&b.to_ascii_lowercase())
    };
    let starts_a_word =
        |at: usize| word.get(at + 1..at + 3).is_some_and(|it| it.iter().all(u8::is_ascii_lowercase));
    let points = |at: usize| match (word[at - 1], word[at]) {
        (b'0'..=b'9', b'0'..=b'9') => 1,
        (b'0'..=b'9', _) | (_, b'0'..=b'9') => 2,
        (b'a'..=b'z', b'A'..=b'Z') => 2 * usize::from(!starts_a_word(at)),
        (a, b) if !is_usual(a, b) => 2,
        (b'A'..=b'Z', b'A'..=b'Z') => usize::from(!is_in_capitals),
        _ => 0,
    };
    (1..word.len()).map(points).sum()
}

/// Whether a long word has a long number in it, or is made of capitals and digits.
fn is_numbered(word: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    word.len() >= LONG_WORD && (digits > 5 || digits > 0 && !word.iter().any(u8::is_ascii_lowercase))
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
            ("bad wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", "bad #"),
            ("/Accounts/Zx81kQp0/Lm3Tq9Vb2c/8hYt5RwN1/aQ7Lk2PzX0/Messages", "/Accounts/#/Messages"),
            ("k=q7Zx%2B0pL3v%2F9Tb1m%3D", "k=#%3D"),
        ] {
            assert_eq!(masked(text, "a b"), wanted);
        }
    }

    #[test]
    fn ordinary_words_and_paths_stay() {
        for text in [
            "/apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations/{}",
            "/v1/IPv6/TLS/DescribeVPCs/iOS/OAuth2/x509/getUserByID",
            "/2010-04-01/Accounts/oauth2/x509/sha256sum/api-version-2024-01-01-preview",
            "HTTPSConnectionPool ERR_INVALID_ARG_TYPE XMLHttpRequest getUserById utf8mb4_general_ci",
            "%25E5%25BC%25A0%25E4%25B8%2589%u5F20%u4E09 xn--80ak6aa92e1b2c3.example",
        ] {
            assert_eq!(masked(text, ""), text);
        }
    }

    #[test]
    fn another_spelling_of_the_input_stays() {
        for text in ["E5BCA0E4B889E69D8EE59B9B", "e5bca0-e4b889-e69d8e", "5byg5LiJ5p2O5Zub"] {
            assert_eq!(masked(text, "张三李四"), text);
            assert_ne!(masked(text, "a"), text);
        }
    }

    #[test]
    fn little_is_left_of_a_key_in_base64() {
        let mut dice = fastrand::Rng::with_seed(1);
        for length in [16, 30] {
            let mut key = || BASE64.encode(Vec::from_iter((0..length).map(|_| dice.u8(..))));
            let left = Vec::from_iter((0..1000).map(|_| masked(&key(), "")).filter(|it| it.len() > 12));
            assert!(left.len() <= 5, "{left:?}");
        }
    }

    #[test]
    fn no_round_of_encoding_shows_more_of_a_key() {
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let key = BASE64.encode(Vec::from_iter((0..dice.usize(16..40)).map(|_| dice.u8(..))));
            let once = key.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
            assert_eq!(masked(&once.replace('%', "%2525"), ""), masked(&once, "").replace('%', "%2525"));
        }
    }

    #[test]
    fn random_keys_of_the_usual_alphabets_and_lengths_go() {
        let mut dice = fastrand::Rng::with_seed(1);
        let base62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for alphabet in
            [&base62[..16], &base62[..36], base62, &base62[10..], "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"]
        {
            for (length, most_missed) in [(16, 10), (24, 3), (32, 2)] {
                let mut key = || {
                    String::from_iter(
                        (0..length).filter_map(|_| dice.choice(alphabet.bytes()).map(char::from)),
                    )
                };
                let missed = (0..1000).filter(|_| masked(&key(), "") != "#").count();
                assert!(missed <= most_missed, "{missed} of 1000 keys of {length} from {alphabet}");
            }
        }
    }
}
