use proptest::prelude::*;

use super::*;
use crate::model::Hex;

fn judged(sent: &str, received: &str) -> String {
    let (verdict, causes) = judge(&Policy::default(), sent.as_bytes(), Some(received.as_bytes()), Some(200));
    causes.iter().fold(verdict.to_string(), |words, cause| format!("{words} {cause}"))
}

#[test]
fn a_changed_value_is_corrupt_and_has_its_cause() {
    for (sent, received, cause) in [
        ("/a%2Fb", "/a/b", "slash-decoded"),
        ("/p/a%2F..", "/p/", "slash-decoded"),
        ("/p/%2F", "/p/", "slash-decoded"),
        ("/a%2Bb", "/a+b", "plus-decoded"),
        ("/p?q=a%2Bb", "/p?q=a+b", "plus-decoded"),
        ("/a%3Fb", "/a?b", "delimiter-decoded"),
        ("/a%23b", "/a#b", "delimiter-decoded"),
        ("/p?q=a%26b", "/p?q=a&b", "delimiter-decoded"),
        ("/a%252Fb", "/a%2Fb", "percent-decoded"),
        ("/a%25b", "/a%b", "percent-decoded"),
        ("/a%20b", "/a%2520b", "double-encoded"),
        ("/a%25b", "/a%2525b", "double-encoded"),
        ("/p?q=1&b=2&q=3", "/p?q=1&b=2", "repeat-lost"),
        ("/a%20b", "/a b", "escapes-undone"),
        ("/%E4%B8%AD", "/中", "escapes-undone"),
        ("/a//b", "/a/b", "slashes-merged"),
        ("/a/x/%2e%2e/b", "/a/b", "dot-segment-removed"),
        ("/p?q=1", "/p", "query-dropped"),
        ("/p?a=2&a=1", "/p?a=1&a=2", "repeats-reordered"),
        ("/b?b=1&a=2", "/a?a=2&b=1", "target-changed"),
        ("/a%0Ab%2F%25", "/a", "target-cut"),
        ("/p?f=1,2", "/p?f%3D1%2C2", "delimiter-escaped"),
        ("/p?f=1", "/p%3Ff=1", "delimiter-escaped"),
        ("/a/b", "/a%2Fb", "slash-escaped"),
        ("/p?id=1&id=2", "/p?id%5B0%5D=1&id%5B1%5D=2", "name-changed"),
        ("/a/", "/a", "target-cut"),
        ("/p?q=a+b", "/p?q=a%2Bb", "target-changed"),
        ("/Ab", "/ab", "target-changed"),
    ] {
        assert_eq!(judged(sent, received), format!("corrupt {cause}"), "{sent} as {received}");
    }
}

#[test]
fn another_spelling_of_the_same_value_is_equivalent() {
    for (sent, received) in [
        ("/%7E%41", "/~A"),
        ("/%e4%b8%ad", "/%E4%B8%AD"),
        ("/中", "/%E4%B8%AD"),
        ("/a%26b", "/a&b"),
        ("/p?q=a%2Fb%3F", "/p?q=a/b?"),
        ("/p?q=a%20b", "/p?q=a+b"),
        ("/p?q='", "/p?q=%27"),
        ("/100%", "/100%25"),
        ("/p?", "/p"),
    ] {
        assert_eq!(judged(sent, received), "equivalent target-respelled", "{sent} as {received}");
    }
}

#[test]
fn different_names_in_another_order_are_equivalent() {
    assert_eq!(judged("/p?q=1&b=2&q=3", "/p?b=2&q=1&q=3"), "equivalent reordered");
}

#[test]
fn an_advisory_target_may_be_refused_respelled_or_resolved_but_not_damaged() {
    let excused = |sent: &str, received: Option<&str>| {
        is_excused(&Policy::default(), sent.as_bytes(), received.map(str::as_bytes))
    };
    assert!(excused("/中", None) && !excused("/a", None));
    for (sent, sound, damaged) in [
        ("/中", "/%E4%B8%AD", "/ä¸\u{AD}"),
        ("/p?q=中", "/p?q=中", "/p?q=%D6%D0"),
        ("/a%00b", "/a%00b", "/a"),
        ("/100%", "/100%25", "/100"),
        ("/a|b", "/a%7Cb", "/ab"),
        ("/a/x/%2e%2e/b?q=/../", "/a/b?q=/../", "/a/x/b?q=/../"),
        (&"/a".repeat(5000), &"/a".repeat(5000), &"/a".repeat(4500)),
    ] {
        assert!(excused(sent, Some(sound)) && !excused(sent, Some(damaged)), "{sent}");
    }
}

#[test]
fn a_refusal_is_blamed_on_what_the_target_holds() {
    let cause = |sent: &str, status| judge(&Policy::default(), sent.as_bytes(), None, Some(status));
    assert_eq!(cause("/a%2Fb", 404), (Verdict::Rejects, Cause::EncodedSlashRefused.into()));
    assert_eq!(cause("/p?q=a%2Fb", 403).1, Cause::TargetRefused.into());
    assert_eq!(cause("/a b", 400).1, Cause::IllegalTarget.into());
    assert_eq!(cause("/a%2Fb", 414).1, Cause::TooLong.into());
}

#[test]
fn only_what_sound_gateways_also_refuse_is_advisory() {
    for target in ["/a%00", "/a/../b", "/a/%2E", "/100%", "/中", "/p?q=a|b", &"/a".repeat(4001)] {
        assert!(is_advisory(target.as_bytes()), "{target}");
    }
    for target in ["/a%2Fb", "/a//b", "/...", "/p?q=a/../b", "/%D6%D0", "/a%0Ab", "/p?"] {
        assert!(!is_advisory(target.as_bytes()), "{target}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn escaping_more_or_in_lower_case_never_corrupts(value: Vec<u8>) {
        let target = |bare, hex| format!("/{0}?{0}={0}", percent::escape(&value, bare, hex));
        let words = judged(&target(Marks::UNRESERVED, Hex::Upper), &target(Marks::of(""), Hex::Lower));
        prop_assert!(!words.starts_with("corrupt"), "{words}");
    }

    #[test]
    fn another_value_is_always_corrupt(sent in "[a%2F5+/?&= ]{0,6}", received in "[a%2F5+/?&= ]{0,6}") {
        let target = |value: &str| format!("/{}", percent::escape(value.as_bytes(), Marks::UNRESERVED, Hex::Upper));
        prop_assert_eq!(judged(&target(&sent), &target(&received)).starts_with("corrupt"), sent != received);
    }
}
