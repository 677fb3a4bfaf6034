//! Verdicts and causes for strings to sign.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::url_tests::judged;
use crate::judge::Judgement;
use crate::model::Cause::*;
use crate::model::Scheme::{self, *};
use crate::model::{Op, Policy, Signature, Value, Verdict};
use crate::ops::expected;
use crate::reference::layout;

fn under(scheme: Scheme) -> Policy {
    Policy { signature: Signature::preset(scheme), ..Policy::default() }
}

/// `given` holds raw pairs, joined for brevity.
fn signed(scheme: Scheme, given: &str, actual: &str) -> Judgement {
    judged(&under(scheme), Op::SignQuery, Value::pairs(layout::pairs(given)), &Value::text(actual))
}

#[test]
fn each_way_to_write_or_choose_pairs_wrongly_is_named() {
    for (scheme, given, actual, cause) in [
        (Sigv4, "q=a b", "q=a+b", PlusForSpace),
        (Sigv4, "q=*", "q=*", MarkLeftBare),
        (Sigv4, "q=~", "q=%7E", OverEscaped),
        (Sigv4, "q=/", "q=%2f", HexCase),
        (Sigv4, "q=中", "q=中", NotEncoded),
        (Sigv4, "q=/", "q=%252F", DoubleEncoded),
        (Sigv4, "q=订", "q=%B6%A9", WrongCharset),
        (Sigv4, "a=&b=1", "a&b=1", EqualsDropped),
        (Sigv4, "a=&b=1", "b=1", BlankDropped),
        (Sigv4, "a=1&a=2", "a=2", RepeatLost),
        (Sigv4, "a=0&b=1", "b=1", PairNotSigned),
        (Sigv4, "a=1", "a=1&", ExtraSigned),
        (WechatV2, "a=&b=1", "a=&b=1", BlankSigned),
        (Alipay, "a= &b=1", "a= &b=1", BlankSigned),
        (AlipayNotify, "a=1&sign_type=RSA2", "a=1&sign_type=RSA2", ExcludedSigned),
        (OssV4, "acl=&b=1", "acl=&b=1", EqualsAdded),
        (OssV4, "acl=&b=1", "b=1", BlankDropped),
        (WechatV2, "a=1&sign=2", "a=1&sign=2", ExcludedSigned),
        (WechatV2, "a=中", "a=%E4%B8%AD", EncodedThenSigned),
        (WechatV2, "a=YQ=", "a=YQ%3D", EncodedThenSigned),
        (WechatV2, "a=YQ==&b=1", "a=YQ%3D%3D&b=1", EncodedThenSigned),
        (WechatV2, "a=YWI=", "a=YWI", Truncated),
    ] {
        assert_eq!(signed(scheme, given, actual), (Verdict::Corrupt, cause.into()), "{actual}");
    }
}

#[test]
fn each_way_to_sort_wrongly_is_named() {
    for (scheme, given, actual, cause) in [
        (Sigv4, "a=2&a=1", "a=2&a=1", RepeatsUnsorted),
        (Sigv4, "a[=1&aA=2", "aA=2&a%5B=1", SortedThenEncoded),
        (Alibaba, "aA=2&a[=1", "a%5B=1&aA=2", EncodedThenSorted),
        (Sigv4, "k=1&k.m=2", "k.m=2&k=1", WholePairsSorted),
        (WechatV2, "Ａ=2&😀=1", "😀=1&Ａ=2", Utf16Order),
        (Sigv4, "a10=1&a9=2", "a9=2&a10=1", NumericOrder),
        (Sigv4, "B=1&a=2", "a=2&B=1", CaseBlindOrder),
        (Sigv4, "b=1&a=2", "b=1&a=2", NotSorted),
        (Sigv4, "a=1&b=2", "b=2&a=1", WrongOrder),
    ] {
        assert_eq!(signed(scheme, given, actual), (Verdict::Corrupt, cause.into()), "{actual}");
    }
}

#[test]
fn an_ampersand_in_a_value_that_is_signed_raw_separates_nothing() {
    let causes = |pairs: [(&str, &str); 2], actual| {
        judged(&under(WechatV2), Op::SignQuery, Value::pairs(pairs), &Value::text(actual)).1
    };
    assert_eq!(causes([("a", "1"), ("b", "x&")], "a=1&b=x"), Truncated.into());
    assert_eq!(causes([("a", "1"), ("b", "x&y&")], "a=1&b=x&y"), Truncated.into());
    assert_eq!(causes([("b", "x&y=2"), ("a", "1")], "b=x&y=2&a=1"), NotSorted.into());
    assert_eq!(
        causes([("a", "x&y"), ("b", "")], "a=x%26y&b="),
        [BlankSigned, EncodedThenSigned].into_iter().collect()
    );
}

#[test]
fn two_mistakes_in_one_string_are_both_named() {
    let causes = [NotSorted, PlusForSpace].into_iter().collect();
    assert_eq!(signed(Sigv4, "b=x y&a=1", "b=x+y&a=1"), (Verdict::Corrupt, causes));
}

#[test]
fn signing_a_repeated_name_that_the_scheme_refuses_is_accepting_it() {
    assert_eq!(signed(Alibaba, "a=1&a=2", "a=2"), (Verdict::Accepts, RepeatSigned.into()));
}

#[test]
fn each_way_to_sign_a_url_wrongly_is_named() {
    for (scheme, url, actual, cause) in [
        (Oauth1, "https://h:443/a", "https://h:443/a", DefaultPort),
        (Oauth1, "https://h:8/a", "https://h/a", PortChanged),
        (Oauth1, "https://H/a", "https://H/a", LetterCase),
        (Oauth1, "https://h/a?b", "https://h/a?b", ExtraSigned),
        (Oauth1, "https://h", "https://h", EmptyPath),
        (Sigv4, "https://h/a%20b", "/a%20b", PathEncodedOnce),
        (Sigv4, "https://h/a*", "/a*", MarkLeftBare),
        (Sigv4, "https://h/a//b", "/a//b", PathNotNormalized),
        (Sigv4, "https://h/a/", "/a", TrailingSlash),
        (Sigv4S3, "https://h/a%20b", "/a%2520b", DoubleEncoded),
        (OssV4, "https://h/a%2Fb", "/a%2Fb", SlashEscaped),
        (Sigv4S3, "https://h/a/../b", "/b", PathNormalized),
    ] {
        let judgement = judged(&under(scheme), Op::SignUrl, Value::text(url), &Value::text(actual));
        assert_eq!(judgement, (Verdict::Corrupt, cause.into()), "{actual}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5849), ..Default::default() })]

    #[test]
    fn any_other_bytes_are_corrupt_and_have_a_cause(
        scheme in proptest::sample::select(Scheme::ALL),
        pairs in proptest::collection::btree_map("[ab中&=%+ ]{0,3}", "[ab中&=%+ ]{0,3}", 0..4),
        actual in "([ab中&=%+ ]|%20|%FF){0,12}",
    ) {
        let (policy, input, actual) = (under(scheme), Value::pairs(pairs), Value::text(actual));
        let differs = expected(&policy, Op::SignQuery, &input) != Some(actual.clone());
        let (verdict, causes) = judged(&policy, Op::SignQuery, input, &actual);
        prop_assert_eq!((verdict == Verdict::Corrupt, !causes.is_empty()), (differs, differs));
    }
}
