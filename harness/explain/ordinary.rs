//! Recognises text that no wrong charset could have made, which spares a search through every charset.

use super::{hanzi, likelihood};
use crate::model::Charset;

/// The cost of a character on the first level of GB 2312.
const COMMON: u8 = 13;

/// `text` is what `bytes` read as in the policy's `charset`.
pub fn is_ordinary(charset: Charset, bytes: &[u8], text: &str) -> bool {
    if text.is_ascii() {
        return true;
    }
    let mut runs = text.split(|c: char| c.is_ascii()).filter(|run| !run.is_empty());
    if !charset.is_utf8() {
        // A legacy charset reads almost any bytes, so only common characters show that it is the right one.
        let is_common = |c: char| hanzi::BLOCK.contains(&c) && hanzi::cost(c) <= COMMON;
        let is_sound = |run: &str| run.chars().all(is_common) && is_sound_if_wide(run);
        return str::from_utf8(bytes).is_err() && runs.all(is_sound) && likelihood::makes_sense(text);
    }
    // Pasting makes a space of the byte A0 in misread UTF-8, as in "æ ‘".
    if bytes.windows(4).any(|four| matches!(four, [0xC3, 0xA0..=0xAF, b' ', 0xC2 | 0xC5 | 0xE2])) {
        return false;
    }
    // GBK that happens to be UTF-8 is a jumble of scripts, or a character or two.
    let has_words = text.chars().filter(|c| !c.is_ascii()).nth(3).is_some();
    let alphabet = text.chars().find_map(alphabet).filter(|_| has_words);
    let is_a_word = |run: &str| {
        alphabet.is_some() && run.chars().all(|c| self::alphabet(c) == alphabet || is_typographic(c))
    };
    let is_wide_text = |run: &str| run.chars().all(is_wide) && is_sound_if_wide(run);
    runs.all(|run| is_latin(run) || is_a_word(run) || run.split(is_typographic).all(is_wide_text))
}

/// The first letter of the character's alphabet, for everyday letters that take two bytes in UTF-8.
fn alphabet(c: char) -> Option<char> {
    match c {
        'Ά'..='ώ' => Some('α'),
        'Ѐ'..='џ' => Some('а'),
        'Ա'..='և' => Some('ա'),
        'א'..='ת' => Some('א'),
        '\u{621}'..='\u{64A}' | 'پ' | 'چ' | 'ژ' | 'ک' | 'گ' | 'ی' => Some('\u{621}'),
        _ => None,
    }
}

/// One or two small accented letters, or one capital or sign. Misread bytes start with a capital, or end with a sign.
fn is_latin(run: &str) -> bool {
    let is_small = |c| matches!(c, 'ß'..='ö' | 'ø'..='ÿ' | 'Ā'..='ő' | 'Ŕ'..='ş' | 'Ţ'..='ŷ' | 'Ạ'..='ỹ');
    let mut characters = run.strip_prefix('’').unwrap_or(run).chars();
    match [(); 3].map(|()| characters.next()) {
        [Some(c), None, _] => is_small(c) || "ÀÁÇÈÉÍÓÖÚÜŠšŽžźżœșț¡¿«»°£€±×".contains(c),
        [Some(first), Some(second), None] => {
            is_small(first) && is_small(second) || matches!(run, "ÇÃ" | "ÇÕ")
        }
        _ => false,
    }
}

fn is_typographic(c: char) -> bool {
    matches!(c, '–' | '—' | '‘' | '’' | '“' | '”' | '„' | '…')
}

/// Whether the character takes three or four bytes in UTF-8, and is neither one that Windows-1252 has, nor
/// one that stands for a lost or cast byte.
fn is_wide(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{1FFF}' | '\u{2190}'..='\u{D7FF}' | '\u{FE00}'..='\u{FF5E}' | '\u{10000}'..)
}

fn is_sound_if_wide(run: &str) -> bool {
    !may_be_misread_as_gbk(run) && !run.contains("锟斤拷")
}

/// Whether the first characters of the run are, in GBK, the start of some UTF-8.
fn may_be_misread_as_gbk(run: &str) -> bool {
    let start = &run[..run.char_indices().nth(3).map_or(run.len(), |(at, _)| at)];
    let mut bytes = [0; 16];
    let length =
        encoding_rs::GBK.new_encoder().encode_from_utf8_without_replacement(start, &mut bytes, true).2;
    match bytes[..length] {
        [] => false,
        // A reader may have dropped some of the bytes of a wide character.
        [0xE0..=0xF4, 0x80..=0xBF, ..] => true,
        ref bytes => str::from_utf8(bytes).map_or_else(|error| error.error_len().is_none(), |_| true),
    }
}
