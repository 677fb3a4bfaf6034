//! Reads bytes whose charset nobody stated.

use super::hanzi;
use super::likelihood::Bits;
use crate::model::{Charset, Policy};

/// The charsets to try, each with the doubt that it starts with.
pub fn suspects(policy: &Policy) -> Vec<(Charset, Bits)> {
    let usual = [
        (Charset::UTF_8, 0),
        (Charset::GBK, 6),
        (Charset::BIG5, 8),
        (Charset::WINDOWS_1252, 6),
        (Charset::SHIFT_JIS, 12),
        (Charset::EUC_JP, 15),
        // Its text pays for a script of its own, which makes it less likely than GBK all the same.
        (Charset::EUC_KR, 5),
    ];
    let others = usual.into_iter().filter(|(charset, _)| *charset != policy.charset);
    let after_the_policy = if policy.charset.is_utf8() { 0 } else { 4 };
    [(policy.charset, 0)].into_iter().chain(others.map(|(c, doubt)| (c, doubt + after_the_policy))).collect()
}

pub struct Reading {
    pub text: String,
    pub doubt: Bits,
    /// Whether the bytes end inside a character, which is left out of the text.
    pub cut_short: bool,
}

/// The bytes as text in `charset`. Only UTF-8 may have bad bytes, since only there the rest still
/// shows which charset it is.
pub fn read(charset: Charset, bytes: &[u8]) -> Option<Reading> {
    let (text, cut_short) = charset.decode_start(bytes);
    let holes = text.matches(char::REPLACEMENT_CHARACTER).count() as Bits;
    if holes > 0 && !charset.is_utf8() {
        return None;
    }
    let count = |is_meant: fn(&char) -> bool| text.chars().filter(is_meant).count() as Bits;
    // These charsets have kana, Greek and Cyrillic where Big5 has its commonest characters.
    let (kana, letters) = (count(|c| matches!(c, 'ぁ'..='ヶ')), count(|c| matches!(c, 'Α'..='ё')));
    let foreign_word = 6 * letters.min(2);
    let doubt = if charset.is_utf8() {
        let written_as_such = bytes.windows(3).filter(|window| *window == "\u{FFFD}".as_bytes()).count();
        16 * (holes - written_as_such as Bits)
    } else if charset == Charset::SHIFT_JIS {
        0
    } else if charset == Charset::EUC_JP {
        foreign_word + if kana == 0 { 6 } else { 0 }
    } else if charset == Charset::EUC_KR {
        // Korean is seldom written with hanja, or with the syllables that Windows added to the charset.
        let added = bytes.iter().filter(|byte| matches!(byte, 0x81..=0xA0)).count() as Bits;
        foreign_word + 10 * (kana + added + count(|c| hanzi::BLOCK.contains(c)))
    } else {
        foreign_word + 6 * kana
    };
    Some(Reading { text, doubt, cut_short })
}

/// The doubt about a text that ends inside a character. After a whole one, that is no surprise.
pub fn doubt_of_a_cut(text: &str) -> Bits {
    if text.is_ascii() { 20 } else { 14 }
}
