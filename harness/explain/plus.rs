//! Finds the plus signs that a form decoder turned into spaces: in base64, and before a time zone.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::likelihood::Bits;
use crate::reference::layout;

/// The text with its plus signs back, if it is such a value or a query that holds one.
pub fn restore(text: &str) -> Option<String> {
    let lost_a_plus = |value: &str| value.contains(' ') && (is_spaced_base64(value) || is_spaced_time(value));
    let is_damaged = |piece: &str| {
        let value = piece.split_once('=').filter(|(name, _)| !name.contains(' ')).map(|(_, value)| value);
        let data = piece.contains(';').then(|| piece.split_once(";base64,")).flatten().map(|(_, data)| data);
        [Some(piece), value, data].into_iter().flatten().any(lost_a_plus)
    };
    if !text.contains(' ') || !layout::parameters(text).any(is_damaged) {
        return None;
    }
    let restore_piece = |piece: &str| if is_damaged(piece) { piece.replace(' ', "+") } else { piece.into() };
    Some(layout::parameters(text).map(restore_piece).collect::<Vec<_>>().join("&"))
}

/// The same for a parameter that is a phone number, or an e-mail address that no encoder has seen.
pub fn in_address(wire: &str, received: &str) -> Option<String> {
    let is_digits =
        |number: &str| (10..=15).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit());
    let is_phone = wire.strip_prefix('+').is_some_and(is_digits);
    let is_mail = wire.split_once('@').is_some_and(|(user, host)| {
        user.matches('+').count() == 1
            && host.contains('.')
            && host.ends_with(char::is_alphabetic)
            && !host.contains('+')
            && !wire.contains(['%', ':'])
    });
    ((is_phone || is_mail) && received.contains(' ')).then(|| wire.into())
}

/// Whether the text ends like `T09:30:00 08:00`.
fn is_spaced_time(text: &str) -> bool {
    if text.as_bytes().get(10) != Some(&b'T') {
        return false;
    }
    let shape: String = text.chars().take(40).map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let zone = shape.strip_prefix("0000-00-00T00:00").map(|rest| rest.trim_start_matches([':', '.', '0']));
    matches!(zone, Some(" 00:00" | " 0000"))
}

fn is_spaced_base64(text: &str) -> bool {
    let body = text.trim_end_matches('=');
    let shape = match (text.len() - body.len(), text.len().is_multiple_of(4)) {
        (1 | 2, true) => 18,
        (0, true) => 0,
        (0, false) => -14,
        _ => return false,
    };
    if !body.is_ascii() || randomness(body) + shape + 16 < 4 {
        return false;
    }
    let Ok(bytes) = STANDARD_NO_PAD.decode(body.replace(' ', "+")) else { return false };
    let holds_text = bytes.len() >= 5 && str::from_utf8(&bytes).is_ok_and(|t| !t.contains(char::is_control));
    randomness(body) + shape + 16 * Bits::from(holds_text) >= 4 && !has_spaces_of_its_own(text)
}

/// Whole base64 after a word such as "Basic", or in the lines of PEM or MIME joined by spaces.
fn has_spaces_of_its_own(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(' ') else { return false };
    let is_word = first.len() >= 3 && first.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_line = matches!(first.len(), 64 | 76);
    (is_word || is_line) && rest.split(' ').all(|piece| piece.len().is_multiple_of(4))
}

/// How much more the text looks like random base64 than like words, by the kinds of neighbours.
fn randomness(text: &str) -> Bits {
    let half_bits = |pair: &[u8]| match (pair[0], pair[1]) {
        (b' ', b' ') => -2,
        (_, b' ') => -6,
        (b' ', _) | (b'/', _) | (_, b'/') => 0,
        (b'a'..=b'z', b'a'..=b'z') => -2,
        (b'A'..=b'Z', b'A'..=b'Z') => -1,
        (b'0'..=b'9', b'0'..=b'9') => -4,
        (b'A'..=b'Z', b'a'..=b'z') => 0,
        (b'a'..=b'z', b'A'..=b'Z') => 7,
        (b'0'..=b'9', _) => 5,
        _ => 3,
    };
    text.as_bytes().windows(2).map(half_bits).sum::<Bits>() / 2
}

/// The text with each "+" as a space, if it looks like words that a form encoder joined.
pub fn as_words(text: &str) -> Option<String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"*-._~".contains(&b))
    };
    let spaced = text.replace('+', " ");
    (text.contains('+') && text.split('+').all(is_word) && !is_spaced_base64(&spaced)).then_some(spaced)
}
