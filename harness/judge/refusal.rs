//! Works out why only one of reference and implementation refused an input.

use super::{target, url};
use crate::model::{Case, Cause, Causes, Op, Policy, Tolerance, Value, Verdict};
use crate::reference::percent;
use crate::reference::{Refusal, answer};

/// The implementation refused what the reference takes.
pub fn why_refused(policy: &Policy, case: &Case) -> Causes {
    if matches!(case.op, Op::Split | Op::Resolve | Op::Normalize | Op::ToAscii) {
        return url::why_refused(policy, case.op, &case.input).into();
    }
    if let (Op::KeepUrl, Some(Value::Text(given))) = (case.op, &case.expected) {
        return target::why_refused(given.bytes(), None).into();
    }
    let strict = Policy { malformed: Tolerance::Reject, ..policy.clone() };
    let is_ascii = |value: &Value| value.texts().all(|text| text.bytes().is_ascii());
    let all_ascii = is_ascii(&case.input) && case.expected.as_ref().is_none_or(is_ascii);
    let wire = case.input.as_str().filter(|_| case.op.decodes());
    if wire.is_some() && matches!(answer(&strict, case.op, &case.input), Some(Err(_))) {
        Cause::MalformedRefused
    } else if case.op == Op::ParseQuery && wire.is_some_and(|query| query.contains(';')) {
        Cause::Semicolon
    } else if case.op.uses_charset() && !policy.charset.is_utf8() && !all_ascii {
        let reaches_extension = match wire {
            Some(wire) => policy.charset.reads_extension(&percent::unescape(wire.as_bytes(), false)),
            None => case.input.texts().any(|text| policy.charset.writes_extension(&text.lossy())),
        };
        if reaches_extension { Cause::CharsetTable } else { Cause::WrongCharset }
    } else {
        wire.map_or(Cause::ValidRefused, |wire| why_wire_refused(case.op, wire))
    }
    .into()
}

/// A refusal shows no reason, so one is named only where the wire offers no other.
fn why_wire_refused(op: Op, wire: &str) -> Cause {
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
        (false, true) if op == Op::DecodeSegment => Cause::EncodedSlashRefused,
        _ => Cause::ValidRefused,
    }
}

/// Judges an output for an input that the reference refuses. An encoder that gets past a character
/// which the charset lacks, by replacing or dropping it, is not lenient: it loses the value.
pub fn accepted(policy: &Policy, case: &Case, actual: &Value) -> (Verdict, Causes) {
    let cause = why_accepted(policy, case, actual);
    let is_loss = matches!(cause, Cause::WrongCharset | Cause::CharacterReplaced | Cause::CharactersDropped);
    (if is_loss && case.op != Op::SignQuery { Verdict::Corrupt } else { Verdict::Accepts }, cause.into())
}

fn why_accepted(policy: &Policy, case: &Case, actual: &Value) -> Cause {
    match answer(policy, case.op, &case.input) {
        Some(Err(Refusal::BadEscape { .. })) => Cause::BadEscapeAccepted,
        Some(Err(Refusal::BadBytes { .. })) => Cause::BadBytesAccepted,
        Some(Err(Refusal::DotSegment)) => Cause::DotSegment,
        Some(Err(Refusal::Unencodable { character, .. })) => {
            let bytes = percent::unescape(actual.as_str().unwrap_or_default().as_bytes(), false);
            let written = String::from_utf8_lossy(&bytes);
            let wide = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
            let wide_in_input = case.input.texts().map(|text| wide(&text.lossy())).sum();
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
        Some(Err(Refusal::RepeatedName { .. })) => Cause::RepeatSigned,
        Some(Err(refusal)) => url::why_accepted(&refusal, actual),
        _ => Cause::InvalidAccepted,
    }
}
