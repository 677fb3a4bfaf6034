//! Verdicts and causes for whole URLs and hosts.

use std::sync::Arc;

use super::judge;
use crate::judge::Judgement;
use crate::model::Cause::*;
use crate::model::Verdict::{Accepts, Corrupt, Equivalent, Rejects};
use crate::model::{Case, Op, Policy, Syntax, Value};
use crate::ops::expected;

pub fn judged(policy: &Policy, op: Op, input: Value, actual: &Value) -> Judgement {
    let expected = expected(policy, op, &input);
    judge(policy, &Case { op, vector: Arc::from("test"), input, expected }, actual)
}

fn normalized(syntax: Syntax, url: &str, actual: &str) -> Judgement {
    judged(&Policy { syntax, ..Policy::default() }, Op::Normalize, Value::text(url), &Value::text(actual))
}

#[test]
fn another_spelling_of_the_same_address_is_equivalent() {
    for (url, cause) in [
        ("HTTP://A.example/", LetterCase),
        ("http://中文.com/", HostRespelled),
        ("http://a:80/", DefaultPort),
        ("http://a:/", DefaultPort),
        ("http://a", EmptyPath),
        ("http://a/b/./c/../d", DotsRespelled),
        ("http://a/%7Eb?中", EscapesRespelled),
        ("http://a/%2f", HexCase),
    ] {
        assert_eq!(normalized(Syntax::Rfc3986, url, url), (Equivalent, cause.into()), "{url}");
    }
}

#[test]
fn another_address_is_corrupt() {
    for (url, actual, cause) in [
        ("http://a/", "https://a/", SchemeChanged),
        ("http://a./", "http://a/", HostChanged),
        ("http://a_b/", "http:/", HostLost),
        ("http://gruß.example/", "http://gruss.example/", Idna2003),
        ("https://a:80/", "https://a/", PortChanged),
        ("http://a:0/", "http://a/", PortChanged),
        ("http://u@a/", "http://a/", UserinfoChanged),
        ("http://u%3Av:w@a/", "http://u:v:w@a/", PartDecoded),
        ("urn:a", "urn:", PathLost),
        ("http:/a", "http://a/", HostAssumed),
        ("http://a/b/c?d", "http://a/b/?d", LastSegmentLost),
        ("http://a/b;c", "http://a/b", PathParametersCut),
        ("http://a/b//c", "http://a/b/c", EmptySegmentLost),
        ("http://a/b/", "http://a/b", TrailingSlash),
        ("http://a/b/%2e%2e/c", "http://a/b/%2e%2e/c", EscapedDots),
        ("http://a/../b", "http://a/../b", AboveRoot),
        ("http://a/B", "http://a/b", PathChanged),
        ("http://a/b%2Fc", "http://a/b/c", PartDecoded),
        ("http://a/b%20c", "http://a/b c", PartDecoded),
        ("http://a/%2541", "http://a/%41", PartDecoded),
        ("http://a/b%20c", "http://a/b%2520c", DoubleEncoded),
        ("http://a/?b=c", "http://a/?b%3Dc", DelimiterEscaped),
        ("http://a/?b=%2B", "http://a/?b=+", PartDecoded),
        ("http://a/?b", "http://a/", QueryChanged),
        ("http://a/#b", "http://a/#c", FragmentChanged),
        ("http://a/?", "HTTP://a/", EmptyOrAbsent),
    ] {
        assert_eq!(normalized(Syntax::Rfc3986, url, actual), (Corrupt, cause.into()), "{url}");
    }
}

#[test]
fn a_host_in_hex_is_an_address_only_to_browsers() {
    let hex = "http://0xc0.0.2.1/";
    assert_eq!(normalized(Syntax::Rfc3986, hex, "http://192.0.2.1/"), (Corrupt, HostChanged.into()));
    assert_eq!(normalized(Syntax::Whatwg, hex, hex), (Equivalent, HostRespelled.into()));
}

#[test]
fn parts_may_leave_out_brackets_and_an_empty_path() {
    let actual = serde_json::from_str(r#"{"scheme": "http", "host": "::1"}"#).unwrap();
    let judgement = judged(&Policy::default(), Op::Split, Value::text("http://[::1]"), &actual);
    assert_eq!(judgement, (Equivalent, [HostRespelled, EmptyPath].into_iter().collect()));
}

#[test]
fn a_reference_that_comes_back_alone_was_not_resolved() {
    let judgement =
        judged(&Policy::default(), Op::Resolve, Value::relative("s3://b/a", "c"), &Value::text("c"));
    assert_eq!(judgement, (Corrupt, NotResolved.into()));
}

#[test]
fn a_one_sided_refusal_says_what_was_unusual() {
    let (refused, taken) = (Value::any_refusal(), Value::text("x"));
    for (op, input, actual, verdict, cause) in [
        (Op::Split, "/a", &refused, Rejects, RelativeRefused),
        (Op::Split, "http://a:65536", &refused, Rejects, LimitRefused),
        (Op::Split, "urn:a", &refused, Rejects, SchemeRefused),
        (Op::ToAscii, "😀.example", &refused, Rejects, NonAsciiRefused),
        (Op::Normalize, "http://a/|", &taken, Accepts, BadSyntaxAccepted),
        (Op::Normalize, "http://a:b/", &taken, Accepts, BadAddressAccepted),
        (Op::ToAscii, "a\u{200D}b", &taken, Accepts, Idna2003),
        (Op::ToAscii, "a\u{200D}b", &Value::text("xn--ab-m1t"), Accepts, BadAddressAccepted),
        (Op::ToAscii, "中文.com", &Value::text("中文.com"), Corrupt, NotPunycode),
    ] {
        assert_eq!(
            judged(&Policy::default(), op, Value::text(input), actual),
            (verdict, cause.into()),
            "{input}"
        );
    }
    let browsers = Policy { syntax: Syntax::Whatwg, ..Policy::default() };
    let judgement = judged(&browsers, Op::Split, Value::text("http://a/b c"), &refused);
    assert_eq!(judgement, (Rejects, RepairRefused.into()));
}
