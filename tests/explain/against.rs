//! Two strings that should be equal.

use proptest::prelude::*;
use serde_json::json;

use super::values::awkward_bytes;
use super::{assert_rows, causes, compared, seeded};

#[test]
fn each_difference_gets_its_cause() {
    let rows = [
        ("a=1&b=2", "a=1&b=2", ""),
        ("q=a%20b&x=1", "q=a+b&x=1", "plus-for-space"),
        ("q=a+b", "q=a%20b", "plus-for-space"),
        ("p=*&t=%7E", "p=%2A&t=~", "mark-left-bare over-escaped"),
        ("n=%25E5%25BC%25A0", "n=%E5%BC%A0", "double-encoded"),
        ("n=100%2541", "n=100A", "double-decoded"),
        ("p=%2A&t=~", "p=*&t=%7E", "mark-left-bare over-escaped"),
        ("p=a%2Fb", "p=a%2fb", "hex-case"),
        ("a=1&b=2", "b=2&a=1", "reordered"),
        ("a=1&a=2", "a=2&a=1", "repeats-unsorted reordered"),
        ("k=1&k.mode=2", "k.mode=2&k=1", "whole-pairs-sorted reordered"),
        ("a=x%20y&b=2", "b=2&a=x+y", "plus-for-space reordered"),
        ("attach=&fee=1", "fee=1", "blank-dropped"),
        ("a=1&b=2&sign=F0", "a=1&b=2", "pair-dropped"),
        ("t=a&t=b", "t=b", "repeat-lost"),
        ("id=1&id=2", "id%5B0%5D=1&id%5B1%5D=2", "indexed-for-repeat"),
        ("p=1&tag%5B%5D=a&tag%5B%5D=b", "p=1&tag=a&tag=b", "repeat-for-brackets"),
        ("id=1,2", "id=1&id=2", "repeat-for-comma"),
        ("id=1&id=2", "id=1,2", "comma-for-repeat"),
        ("a=1&timestamp=2", "a=1×tamp=2", "html-entity"),
        ("a=1&b=2", "a=1&amp;b=2", "html-entity"),
        ("a=&b=2", "a&b=2", "equals-dropped"),
        ("a=1&b=2", "a=1&b=3", "value-changed"),
        ("q=R%26D&x=1", "q=R&D&x=1", "delimiter-left-bare"),
        ("R&D", "R", "delimiter-left-bare"),
        ("take#2", "take", "delimiter-left-bare"),
        ("report 2026", "report 20", "truncated"),
        ("a+b", "a b", "plus-as-space"),
        ("a b", "a+b", "plus-kept"),
        ("a=1", "a=1\n", "whitespace-changed"),
        ("GET\n/\na=1", "GET\r\n/\r\na=1", "whitespace-changed"),
        ("GET\n/a%2520b\nq=%2A\nhost:h", "GET\n/a%2520b\nq=*\nhost:h", "mark-left-bare"),
        ("GET&%2F&a%3Dx%2520y%26b%3D1", "GET&%2F&a%3Dx%2By%26b%3D1", "plus-for-space"),
        ("GET&%2F&a%3D1%26b%3D2", "GET&%2F&b%3D2%26a%3D1", "reordered"),
        ("n=%E5%BC%A0", "n=%25E5%25BC%25A0", "double-encoded"),
        ("n=%E5%BC%A0%E4%B8%89", "n=%D5%C5%C8%FD", "wrong-charset"),
        ("n=%E5%BC%A0", "n=张", "not-encoded"),
        ("张三", "%E5%BC%A0%E4%B8%89", "not-decoded"),
        ("张三", "%25E5%25BC%25A0%25E4%25B8%2589", "double-encoded"),
        ("张三", "寮犱笁", "wrong-charset"),
        ("张三", "??", "character-replaced"),
        ("é", "e\u{301}", "normalized"),
        ("https://h.example/a?x=1", "https://h.example:443/a?x=1", "default-port"),
        ("https://h.example/a?x=1&y=2", "https://h.example/a?y=2&x=1", "reordered"),
        ("a.b=1", "a_b=1", "name-changed"),
        // The fix of each of these must not be what happened.
        ("q=a+b", "q=a%2Bb", "space-as-plus"),
        ("a=1&b=2", "a%3D1%26b%3D2", "delimiter-escaped"),
        ("a/b", "a%2Fb", "slash-escaped"),
        // Request targets get the causes of `probe`.
        ("https://h.example/a%2Bb", "/a+b", "plus-decoded"),
        ("/a%252Fb", "/a%2Fb", "percent-decoded"),
        ("/a//b", "/a/b", "slashes-merged"),
        ("/p?q=1", "/p", "query-dropped"),
        ("/p?q=a%20b", "/p?q=a+b", "target-respelled"),
        ("/p?q=1", "/p?q=2", "target-changed"),
        ("/p?q=C#&n=1", "/p?q=C", "delimiter-left-bare"),
        ("/p?n=%E5%BC%A0%E4%B8%89", "/p?n=%D5%C5%C8%FD", "wrong-charset"),
    ];
    assert_rows(&rows, |(left, right, named)| {
        Some(causes(&compared(left, right))).filter(|found| found != named)
    });
}

#[test]
fn the_first_difference_is_given_in_bytes_and_in_characters() {
    // 三 is E4 B8 89 and 丰 is E4 B8 B0.
    let expected = json!({
        "offset": 9, "line": 2, "column": 2, "in-password": false,
        "bytes": ["E4B889", "E4B8B0"], "cause": "value-changed",
    });
    assert_eq!(compared("GET\n张三", "GET\n张丰")["first-difference"], expected);
}

#[test]
fn bytes_that_are_not_utf8_are_compared_as_they_are() {
    let answer = compared("张三", b"\xD5\xC5\xC8\xFD");
    assert_eq!((&*causes(&answer), &answer["against"]), ("wrong-charset", &json!({ "hex": "d5c5c8fd" })));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn exactly_the_unequal_have_a_cause(start in awkward_bytes(), left in awkward_bytes(), right in awkward_bytes()) {
        let answer = compared([&start[..], &left].concat(), [&start[..], &right].concat());
        prop_assert_eq!(causes(&answer).is_empty(), left == right);
        prop_assert_eq!(answer["first-difference"].is_null(), left == right);
    }
}
