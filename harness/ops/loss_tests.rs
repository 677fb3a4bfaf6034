//! Text that is cut off, dropped or decoded once too often can look alike.

use super::judge;
use crate::model::{Case, Cause, Charset, Op, Policy, Value};
use crate::ops::expected;

#[track_caller]
fn blames(op: Op, input: &str, actual: Value, cause: Cause) {
    blames_on(op, Value::text(input), actual, cause);
}

#[track_caller]
fn blames_on(op: Op, input: Value, actual: Value, cause: Cause) {
    blames_under(&Policy::default(), op, input, actual, cause);
}

#[track_caller]
fn blames_under(policy: &Policy, op: Op, input: Value, actual: Value, cause: Cause) {
    let case = Case { op, vector: "".into(), expected: expected(policy, op, &input), input };
    assert_eq!(judge(policy, &case, &actual).1, cause.into());
}

#[test]
fn a_cut_is_truncation_wherever_it_falls() {
    for cut in ["a", "a%", "a%E", "a%E4", "a%E4%B8", "a%E4%B8%AD"] {
        blames(Op::EncodeParam, "a中%41", Value::text(cut), Cause::Truncated);
    }
    blames(Op::DecodeParam, "a%E4%B8%AD", Value::text(b"a\xE4"), Cause::Truncated);
}

#[test]
fn a_missing_character_is_dropped_wherever_it_stood() {
    for (input, actual) in [("\u{AD}", ""), ("\u{AD}a", "a"), ("a\u{AD}", "a"), ("a<b>c", "ac")] {
        blames(Op::EncodeParam, input, Value::text(actual), Cause::CharactersDropped);
    }
}

#[test]
fn a_percent_sign_that_is_not_escaped_or_is_decoded_twice_is_no_cut() {
    for input in ["%", "100%", "%25", "%41"] {
        blames(Op::EncodeParam, input, Value::text(input), Cause::PercentLeftBare);
    }
    blames(Op::DecodeParam, "%2525", Value::text("%"), Cause::DoubleDecoded);
}

#[test]
fn a_refusal_is_blamed_on_a_second_decoding_only_where_nothing_else_is_odd() {
    blames(Op::DecodeParam, "100%25", Value::any_refusal(), Cause::DoubleDecoded);
    blames(Op::DecodeParam, "%25FF", Value::any_refusal(), Cause::DoubleDecoded);
    blames(Op::DecodeParam, "%EF%BF%BD%25", Value::any_refusal(), Cause::ValidRefused);
    for wire in ["a%2F100%25", "a%5C100%25", "..%2Fa", "a%2F%00"] {
        blames(Op::DecodeSegment, wire, Value::any_refusal(), Cause::ValidRefused);
    }
    blames(Op::DecodeSegment, "a%2fb", Value::any_refusal(), Cause::EncodedSlashRefused);
}

#[test]
fn a_table_is_blamed_only_where_the_tables_of_that_charset_differ() {
    let gbk = Policy { charset: Charset::GBK, ..Policy::default() };
    for (op, input, actual, cause) in [
        (Op::DecodeParam, "%D5%C5%C8%FD", Value::any_refusal(), Cause::WrongCharset),
        // GB 2312 lacks 镕, and reads the middle dot as U+30FB.
        (Op::EncodeParam, "镕", Value::any_refusal(), Cause::WrongCharset),
        (Op::EncodeParam, "镕", Value::text("%3F"), Cause::WrongCharset),
        (Op::DecodeParam, "%E9%46", Value::text("\u{FFFD}F"), Cause::WrongCharset),
        (Op::DecodeParam, "%A1%A4", Value::text("\u{30FB}"), Cause::WrongCharset),
        (Op::EncodeParam, "€", Value::any_refusal(), Cause::CharsetTable),
        (Op::EncodeParam, "€", Value::text("%A2%E3"), Cause::CharsetTable),
        (Op::DecodeParam, "%80", Value::any_refusal(), Cause::CharsetTable),
    ] {
        blames_under(&gbk, op, Value::text(input), actual, cause);
    }
}

#[test]
fn text_that_went_through_another_charset_is_blamed_on_that() {
    blames(Op::DecodeParam, "%E8%8F%AF", Value::text("鑿\u{FFFD}"), Cause::WrongCharset);
    blames(Op::EncodeParam, "é", Value::text("%C3%83%C2%A9"), Cause::WrongCharset);
}

#[test]
fn an_escape_with_one_digit_is_named() {
    blames(Op::EncodeParam, "a\nb\t", Value::text("a%ab%9"), Cause::EscapeUnpadded);
    blames(Op::EncodeParam, "a\0", Value::text("a%0"), Cause::EscapeUnpadded);
}

#[test]
fn a_query_with_its_question_mark_or_with_sorted_repeats_has_lost_no_character() {
    let pairs = || Value::pairs([("id", "1"), ("id", "")]);
    blames_on(Op::BuildQuery, pairs(), Value::text("?id=1&id="), Cause::QuestionMarkAdded);
    blames_on(Op::BuildQuery, pairs(), Value::text("id=&id=1"), Cause::RepeatsReordered);
    blames(Op::ParseQuery, "id=&id=1", pairs(), Cause::RepeatsReordered);
}

#[test]
fn a_question_mark_hides_no_other_fault() {
    blames_on(Op::BuildQuery, Value::pairs([("中", "1")]), Value::text("?=1"), Cause::CharacterReplaced);
    let input = Value::pairs([("a", "1"), ("b", "")]);
    let case = Case { op: Op::BuildQuery, vector: "".into(), expected: Some(Value::text("a=1&b=")), input };
    let causes = judge(&Policy::default(), &case, &Value::text("?a=1")).1;
    assert_eq!(Vec::from_iter(causes.iter()), [Cause::BlankDropped, Cause::QuestionMarkAdded]);
}

#[test]
fn a_bare_slash_in_a_segment_has_a_cause_of_its_own_and_hides_no_other() {
    let causes = |text: &str| {
        let (policy, op, input) = (Policy::default(), Op::EncodeSegment, Value::text(text));
        let case = Case { op, vector: "".into(), expected: expected(&policy, op, &input), input };
        Vec::from_iter(judge(&policy, &case, &case.input).1.iter())
    };
    assert_eq!(causes("a/b"), [Cause::SlashKept]);
    assert_eq!(causes("a/b!"), [Cause::SlashKept, Cause::MarkLeftBare]);
    assert_eq!(causes("a/b#"), [Cause::DelimiterLeftBare, Cause::SlashKept]);
    assert_eq!(causes("../a"), [Cause::PathTraversal, Cause::SlashKept]);
}
