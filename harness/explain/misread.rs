//! Undoes reading bytes in the wrong charset: writes the text back into bytes, and reads them again.

use super::bytes;
use super::layer::{Damage, Guess, Reader};
use super::likelihood::{self, Bits};
use crate::model::{Charset, Policy};

/// Stands for what the reader replaced with U+FFFD. It is never a byte of UTF-8.
const REPLACED: u8 = 0xFF;

/// What a run must gain to be repaired in a text whose other runs are sound.
const MARGIN_AMONG_SOUND_TEXT: Bits = 10;

pub fn guesses(policy: &Policy, text: &str) -> Vec<Guess> {
    if text.is_ascii() {
        return Vec::new();
    }
    let is_special = |c: char| c > 'ÿ' && latin_byte(c).is_some();
    let latin = if text.contains(is_special) { Reader::Windows1252 } else { Reader::Latin1 };
    let mut guesses =
        Vec::from_iter([(latin, 6), (Reader::Gbk, 9)].into_iter().filter_map(|(read_as, prior)| {
            let (repaired, doubt) = restore_utf8(text, read_as)?;
            Some(Guess::new(Damage::Misread { written_in: Charset::UTF_8, read_as }, repaired, prior + doubt))
        }));
    let mut reread = |bytes: &[u8], written_in, read_as, prior: Bits| {
        if let Some(reading) = bytes::read(written_in, bytes).filter(|reading| !reading.cut_short) {
            let damage = Damage::Misread { written_in, read_as };
            guesses.push(Guess::new(damage, reading.text, prior + reading.doubt));
        }
    };
    if let Some(bytes) = text.chars().map(latin_byte).collect::<Option<Vec<u8>>>() {
        // Any accent and the letter after it make a character of these charsets, which proves nothing.
        let lone = bytes.split(u8::is_ascii).filter(|run| matches!(run, [0xC0..=0xFF] | [b'\xAB' | b'\xBB']));
        let doubt = 8 + 6 * lone.count() as Bits;
        for (charset, prior) in bytes::suspects(policy) {
            if !charset.is_utf8() && charset != Charset::WINDOWS_1252 {
                reread(&bytes, charset, latin, prior + doubt);
            }
        }
    }
    if let Some(bytes) = text.chars().map(signed_byte).collect::<Option<Vec<u8>>>() {
        if str::from_utf8(&bytes).is_ok() {
            reread(&bytes, Charset::UTF_8, Reader::SignedBytes, 6);
        // Half-width katakana, "￥" and U+FFFD stand in this range too, but nobody writes half-width Hangul.
        } else if bytes.iter().any(|byte| matches!(byte, 0xA1..=0xDF)) {
            reread(&bytes, Charset::GBK, Reader::SignedBytes, 12);
        }
    }
    // Some GBK is valid UTF-8, always of two bytes: 一 arrives as һ.
    if text.chars().all(|c| c.len_utf8() <= 2) && text.contains(|c| c > 'ž') {
        reread(text.as_bytes(), Charset::GBK, Reader::Utf8, 12);
    }
    guesses
}

/// The byte that Latin-1 or Windows-1252 reads as `c`.
fn latin_byte(c: char) -> Option<u8> {
    if !matches!(c, 'Œ'..='˜' | '–'..='™') {
        return u8::try_from(c).ok();
    }
    Some(Charset::WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4])).ok()?[0])
}

/// The byte that becomes `c` when it is widened with its sign: E6 becomes U+FFE6.
fn signed_byte(c: char) -> Option<u8> {
    matches!(c, '\0'..='\x7F' | '\u{FF80}'..='\u{FFFF}').then_some(c as u8)
}

/// Repairs each run of characters that is misread UTF-8. A log line may hold sound text beside it.
fn restore_utf8(text: &str, reader: Reader) -> Option<(String, Bits)> {
    let repair = |run: &str| if run.is_ascii() { None } else { reassemble(&bytes_of(run, reader)?, reader) };
    let mut runs: Vec<_> = runs(text, reader).map(|run| (run, repair(run))).collect();
    let is_sound = |run: &str| run.contains(|c: char| !c.is_ascii() && c != char::REPLACEMENT_CHARACTER);
    if runs.iter().any(|(run, repair)| repair.is_none() && is_sound(run)) {
        for (run, repair) in &mut runs {
            repair.take_if(|(repaired, doubt)| {
                likelihood::cost(repaired) + *doubt + MARGIN_AMONG_SOUND_TEXT > likelihood::cost(run)
            });
        }
    }
    let doubt = runs.iter().filter_map(|(_, repair)| Some(repair.as_ref()?.1)).reduce(|a, b| a + b)?;
    let pieces = runs.iter().map(|(run, repair)| repair.as_ref().map_or(*run, |(repaired, _)| repaired));
    Some((pieces.collect(), doubt))
}

/// Cuts the text into runs that the reader could have made of bytes outside ASCII, and the rest.
fn runs(mut text: &str, reader: Reader) -> impl Iterator<Item = &str> {
    let is_gbk = reader == Reader::Gbk;
    let from_high_bytes = move |c: char| {
        !c.is_ascii() && (is_gbk || c == char::REPLACEMENT_CHARACTER || latin_byte(c).is_some())
    };
    std::iter::from_fn(move || {
        let inside = from_high_bytes(text.chars().next()?);
        let mut before = ' ';
        let end = text.find(|c: char| {
            // "?" may be a replaced byte, and a space the byte A0 after copying and pasting.
            let joins =
                inside && (c == '?' || c == ' ' && !is_gbk && matches!(before, '\u{80}'..='ô' | 'Œ'..));
            before = c;
            from_high_bytes(c) != inside && !joins
        });
        let run;
        (run, text) = text.split_at(end.unwrap_or(text.len()));
        Some(run)
    })
}

fn bytes_of(run: &str, reader: Reader) -> Option<Vec<u8>> {
    let piece = |piece: &str| match reader {
        Reader::Gbk => {
            Some(Charset::GBK.encode(piece).or_else(|_| Charset::GB18030.encode(piece)).ok()?.into_owned())
        }
        _ => piece.chars().map(latin_byte).collect(),
    };
    Some(run.split(char::REPLACEMENT_CHARACTER).map(piece).collect::<Option<Vec<_>>>()?.join(&REPLACED))
}

/// Reads UTF-8 in which the reader may have replaced or dropped bytes. Each character that is no
/// longer whole becomes U+FFFD. `None` if the bytes were never UTF-8.
fn reassemble(mut bytes: &[u8], reader: Reader) -> Option<(String, Bits)> {
    let continues = |byte: &u8| (0x80..0xC0).contains(byte);
    let is_mark = |byte: &u8| matches!(*byte, REPLACED | b'?');
    let (mut text, mut doubt, mut has_evidence) = (String::new(), 0, false);
    while let [first, rest @ ..] = bytes {
        let width = match first {
            b'?' if rest.first().is_some_and(continues) => 0,
            0..0x80 => 1,
            0xC2..0xE0 => 2,
            0xE0..0xF0 => 3,
            0xF0..0xF5 => 4,
            &REPLACED => 0,
            _ => return None,
        };
        // GBK makes a private-use character of some pairs, which is invisible and gets dropped: 涓枃.
        if reader == Reader::Gbk
            && width == 3
            && rest.get(..3).is_some_and(|three| three.iter().all(continues))
        {
            text.extend([char::REPLACEMENT_CHARACTER; 2]);
            (doubt, has_evidence, bytes) = (doubt + 4, true, &bytes[4..]);
            continue;
        }
        if let Some(c) = bytes.get(..width).and_then(whole_character) {
            text.push(c);
            has_evidence |= width > 1;
            bytes = &bytes[width..];
            continue;
        }
        let belongs = |(index, byte): &(usize, &u8)| continues(byte) || is_mark(byte) && index + 1 < width;
        let broken;
        (broken, bytes) = bytes.split_at(1 + rest.iter().enumerate().take_while(belongs).count());
        if !broken.iter().any(is_mark) {
            // Latin-1 turns 80 to 9F into control characters, which get dropped. GBK drops only a last byte.
            if broken.len() >= width || reader == Reader::Gbk && !bytes.is_empty() {
                return None;
            }
            doubt += 10;
        }
        has_evidence |=
            width > 2 && broken.len() > 1 && (reader != Reader::Gbk || broken.iter().any(is_mark));
        text.push(char::REPLACEMENT_CHARACTER);
    }
    has_evidence.then_some((text, doubt))
}

fn whole_character(bytes: &[u8]) -> Option<char> {
    let mut buffer = [0; 4];
    for (index, &byte) in bytes.iter().enumerate() {
        buffer[index] = if byte == b' ' && index > 0 { 0xA0 } else { byte };
    }
    std::str::from_utf8(&buffer[..bytes.len()]).ok()?.chars().next()
}
