//! Works out why only one of reference and implementation refused an input.

use super::url;
use crate::model::{Case, Cause, Policy, Tolerance, Value};
use crate::reference::layout::Part;
use crate::reference::{Refusal, percent};

/// Why a decoder of this part refused a wire that the reference takes. `answer` asks the reference.
pub fn by_decoder(
    policy: &Policy,
    case: &Case,
    part: Part,
    answer: impl FnOnce(&Policy) -> Option<Result<Value, Refusal>>,
) -> Cause {
    let wire = case.input.as_str();
    if let Some(Err(_)) = answer(&Policy { malformed: Tolerance::Reject, ..policy.clone() }) {
        return Cause::MalformedRefused;
    }
    by_charset(policy, case, wire)
        .unwrap_or_else(|| wire.map_or(Cause::ValidRefused, |it| why_wire_refused(part, it)))
}

/// The cause of a refusal where the case has text in a legacy charset. `wire` is a decoder's input.
pub fn by_charset(policy: &Policy, case: &Case, wire: Option<&str>) -> Option<Cause> {
    let is_ascii = |value: &Value| value.texts().all(|text| text.bytes().is_ascii());
    if policy.charset.is_utf8() || is_ascii(&case.input) && case.expected.as_ref().is_none_or(is_ascii) {
        return None;
    }
    let reaches_extension = match wire {
        Some(wire) => policy.charset.reads_extension(&percent::unescape(wire.as_bytes(), false)),
        None => case.input.texts().any(|text| policy.charset.writes_extension(&text.lossy())),
    };
    Some(if reaches_extension { Cause::CharsetTable } else { Cause::WrongCharset })
}

/// A refusal shows no reason, so one is named only where the wire offers no other.
fn why_wire_refused(part: Part, wire: &str) -> Cause {
    let decoded = percent::unescape(wire.as_bytes(), false);
    let text = String::from_utf8_lossy(&decoded);
    let fails_a_second_decoding = percent::find_bad_escape(&decoded).is_some()
        || str::from_utf8(&percent::unescape(&decoded, false)).is_err();
    let has_encoded_slash = percent::units(wire.as_bytes()).any(|unit| unit.escaped && unit.byte == b'/');
    let is_filtered = |c: char| c.is_control() || matches!(c, '\\' | ';' | char::REPLACEMENT_CHARACTER);
    let has_another_reason =
        decoded.len() >= 255 || text.contains(is_filtered) || text.split('/').any(percent::is_dot_segment);
    match (fails_a_second_decoding, has_encoded_slash) {
        _ if has_another_reason => Cause::ValidRefused,
        (true, false) => Cause::DoubleDecoded,
        (false, true) if part == Part::Segment => Cause::EncodedSlashRefused,
        _ => Cause::ValidRefused,
    }
}

/// What was let through in an input that the reference refuses.
pub fn why_accepted(policy: &Policy, refusal: &Refusal, input: &Value, actual: &Value) -> Cause {
    match *refusal {
        Refusal::BadEscape { .. } => Cause::BadEscapeAccepted,
        Refusal::BadBytes { .. } => Cause::BadBytesAccepted,
        Refusal::DotSegment => Cause::DotSegment,
        Refusal::Unencodable { character, .. } => {
            let bytes = percent::unescape(actual.as_str().unwrap_or_default().as_bytes(), false);
            let written = String::from_utf8_lossy(&bytes);
            let wide = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
            let wide_in_input: usize = input.texts().map(|text| wide(&text.lossy())).sum();
            if written.contains(character) {
                Cause::WrongCharset
            } else if written.contains('?') || written.contains("&#") {
                Cause::CharacterReplaced
            } else if policy.charset.decode(&bytes).is_some_and(|read| wide(&read) < wide_in_input) {
                Cause::CharactersDropped
            } else {
                Cause::CharsetTable
            }
        }
        Refusal::RepeatedName { .. } => Cause::RepeatSigned,
        _ => url::why_accepted(refusal, actual),
    }
}
