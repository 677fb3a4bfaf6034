//! Whole URLs. What a browser does was taken from Node's `URL`.

use serde_json::json;
use urlconform::explain;
use urlconform::model::{Policy, Preset};

use super::{assert_rows, causes, explained};

#[test]
fn the_request_has_punycode_and_neither_password_nor_fragment() {
    let answer = explained("HTTPS://u:p@中文.com:443/a/../张?q=1#top");
    assert_eq!(answer["request"]["line"], "GET /%E5%BC%A0?q=1 HTTP/1.1");
    assert_eq!(answer["request"]["host"], "xn--fiq228c.com");
    assert_eq!(answer["normal-form"], "https://u:***@xn--fiq228c.com/%E5%BC%A0?q=1#top");
    assert_eq!((&*causes(&answer), &answer["disagreements"]), ("", &json!([])));
}

#[test]
fn a_text_is_told_from_a_url_and_from_another_uri() {
    let rows = [
        ("ftp://h.example/a", Some("url")),
        ("redis://cache:6379", Some("url")),
        ("urn:isbn:0451450523", Some("other-uri")),
        ("mailto:a@b.example", Some("other-uri")),
        ("/search?q=1", Some("relative-reference")),
        ("//cdn.example/a.js", Some("relative-reference")),
        ("File: not found", None),
        ("key:value", None),
        ("https:%2F%2Fh.example", None),
    ];
    assert_rows(&rows, |(text, kind)| {
        Some(explained(text))
            .filter(|answer| answer["uri-kind"] != json!(kind))
            .map(|answer| answer.to_string())
    });
}

#[test]
fn only_damage_beyond_one_round_of_encoding_is_a_cause() {
    let rows = [
        ("https://h.example/%E5%BC%A0?q=a+b&r=100%25", "", None),
        ("https://h.example/?next=https%3A%2F%2Fo.example%2F%3Fq%3D%25E5%25BC%25A0", "", None),
        ("data:image/png;base64,q83v+EjRWeJA+/8=", "", None),
        ("https://h.example/?q=%25E5%25BC%25A0", "double-encoded", Some("https://h.example/?q=%E5%BC%A0")),
        ("/%D5%C5%C8%FD?a=1", "wrong-charset", Some("/%E5%BC%A0%E4%B8%89?a=1")),
        ("/?sig=q83v+EjRWeJA+/8=", "plus-left-bare", Some("/?sig=q83v%2BEjRWeJA%2B%2F8%3D")),
        ("/?q=%u5F20", "percent-u", Some("/?q=%E5%BC%A0")),
        ("/?q=%E5%BC%A0%E", "truncated", None),
        ("https://h.example/?q=100%", "percent-left-bare", None),
        ("https://h.example/a b", "not-encoded", None),
        ("https://h.example:80a/", "invalid-address", None),
        ("https://h.example:99999/", "invalid-address", None),
    ];
    assert_rows(&rows, |(url, named, repaired)| {
        let answer = explained(url);
        (causes(&answer) != *named || answer["recovered"] != json!(repaired)).then(|| answer.to_string())
    });
}

#[test]
fn a_backslash_gives_browsers_another_host() {
    let answer = explained("http://good.example\\@evil.example/");
    let host = json!({ "part": "host", "rfc3986": "evil.example", "browser": "good.example" });
    assert!(answer["disagreements"].as_array().unwrap().contains(&host), "{answer}");
    assert!(answer["error"].as_str().unwrap().contains("position 20"), "{answer}");
}

#[test]
fn escaped_dots_are_a_step_up_for_browsers_alone() {
    let answer = explained("https://h.example/a/%2e%2e/b");
    assert_eq!(
        answer["disagreements"],
        json!([{ "part": "path", "rfc3986": "/a/%2e%2e/b", "browser": "/b" }])
    );
    assert_eq!(answer["as-policy"], "https://h.example/a/%2e%2e/b");
}

#[test]
fn the_policy_decides_the_spelling() {
    let url = b"https://h.example/a%20b~/?q=a%20b*~&flag";
    let written = |preset| serde_json::to_value(explain::explain(&Policy::preset(preset), url)).unwrap();
    assert_eq!(written(Preset::Rfc3986)["as-policy"], "https://h.example/a%20b~/?q=a%20b%2A~&flag");
    assert_eq!(written(Preset::Form)["as-policy"], "https://h.example/a%20b%7E/?q=a+b*%7E&flag");
}

#[test]
fn tracking_and_index_html_are_choices_outside_the_normal_form() {
    let url = "https://h.example/docs/index.html?utm_source=x&id=1&gclid=2";
    let answer = explained(url);
    assert_eq!(answer["normal-form"], url);
    assert_eq!(answer["choices"][0]["url"], "https://h.example/docs/index.html?id=1");
    assert_eq!(answer["choices"][1]["url"], "https://h.example/docs/?utm_source=x&id=1&gclid=2");
}

#[test]
fn a_chinese_character_counts_nine_bytes_against_the_limits() {
    let answer = explained(format!("https://h.example/?q={}", "中".repeat(1000)));
    assert_eq!(answer["request"]["line-bytes"], "GET /?q= HTTP/1.1".len() + 9000);
    let limits = answer["request"]["limits"].as_array().unwrap().iter();
    let holding: Vec<_> =
        limits.filter(|limit| limit["exceeded"] == false).map(|limit| &limit["name"]).collect();
    assert_eq!((holding, &*causes(&answer)), (vec![&json!("Node.js")], "too-long"));
}

#[test]
fn a_value_with_a_structure_of_its_own_keeps_its_escapes() {
    for query in [
        "state=q%3Da%2526b%26x%3D1",
        "next=%2Ffiles%2Fa%2520b.pdf",
        "next=%2Ffiles%2F100%2525%2520sure.pdf",
        "like=%25B2%20pencil%25",
        "d=%7B%22u%22%3A%22http%3A%2F%2Fb%2Fa%2520b%22%7D",
    ] {
        assert_eq!(causes(&explained(format!("https://h.example/?{query}"))), "", "{query}");
    }
}

#[test]
fn damage_inside_a_nested_path_is_still_found() {
    for query in ["next=%2Fa%252520b", "next=%2Fa%2525u5F20"] {
        assert!(causes(&explained(format!("/?{query}"))).contains("double-encoded"), "{query}");
    }
}

#[test]
fn the_rarer_letters_of_an_alphabet_are_not_taken_for_gbk() {
    assert_rows(&["שפּראַך", "גרײס", "Afɣanistan", "Taɛrabt"], |word| {
        Some(causes(&explained(format!("/s?q={word}")))).filter(|named| !named.is_empty())
    });
}

#[test]
fn a_repair_loses_no_plus() {
    let answer =
        explained("https://h.example/?to=a+tag@b.example&tel=+8613800000000&q=C++&n=%25E5%25BC%25A0");
    assert_eq!(
        answer["recovered"],
        "https://h.example/?to=a%2Btag%40b.example&tel=%2B8613800000000&q=C++&n=%E5%BC%A0"
    );
    assert_eq!(causes(&explained("https://h.example/?q=from+a%40b.example&n=+12&r=add+react@18.2.0")), "");
    assert_eq!(
        explained("https://h.example/?a=%2520b&q=a+b c")["recovered"],
        "https://h.example/?a=%20b&q=a+b%20c"
    );
}

#[test]
fn a_pasted_request_or_query_is_taken_apart_before_it_is_decoded() {
    for (pasted, repaired) in [
        ("GET /s?q=%25E5%25BC%25A0&x=a%26b HTTP/1.1", "/s?q=%E5%BC%A0&x=a%26b"),
        ("\"https://h.example/?q=%25E5%25BC%25A0\"", "https://h.example/?q=%E5%BC%A0"),
        ("www.h.example/s?q=%25E5%25BC%25A0", "//www.h.example/s?q=%E5%BC%A0"),
        ("q=%25E5%25BC%25A0&x=a%26b", "?q=%E5%BC%A0&x=a%26b"),
        ("/a%2Fb/%25E5%25BC%25A0", "/a%2Fb/%E5%BC%A0"),
        ("a=%E5%BC%A0%26&b=%D5%C5%C8%FD", "?a=%E5%BC%A0%26&b=%E5%BC%A0%E4%B8%89"),
    ] {
        assert_eq!(explained(pasted)["recovered"], repaired);
    }
    for text in ["I like HTTP/2", "v1.0/users?a=b", "index.php/a?b=c"] {
        assert_eq!(explained(text)["kind"], "value");
    }
    assert_eq!(causes(&explained("https://h.example/?f=%2F%2525E5%2525BC%2525A0")), "double-encoded");
}

#[test]
fn a_url_that_was_copied_from_html_is_told() {
    assert_eq!(causes(&explained("https://h.example/?a=1&amp;b=2")), "html-entity");
}

#[test]
fn a_url_that_is_split_at_the_wrong_place_is_told_with_what_was_meant() {
    let rows = [
        ("/?rd=/p?a=1&b=2", "rd=%2Fp%3Fa%3D1%26b%3D2"),
        ("/?q=R&D&n=1", "q=R%26D"),
        ("/?q=Tom+&+Jerry", "q=Tom+%26+Jerry"),
        ("/?q=%E7%A0%94&%E5%8F%91", "q=%E7%A0%94%26%E5%8F%91"),
        ("/?q=C#", "q=C%23"),
        ("/?n=1&room=3#201&floor=2", "room=3%23201"),
        ("/?color=#ff0000", "color=%23ff0000"),
        ("/files/take#2.mp3", "take%232.mp3"),
        ("/p?a%3D1%26b%3D2", "a=1&b=2"),
        ("/search%3Fq%3D1", "search?q=1"),
        ("/%2Fa%2Fb%20c", "/a/b%20c"),
    ];
    assert_rows(&rows, |(target, meant)| {
        let answer = explained(format!("https://h.example{target}"));
        let is_right = answer["flaws"][0]["meant"] == *meant && answer["as-policy"].is_null();
        (!is_right || causes(&answer).is_empty()).then(|| answer["flaws"].to_string())
    });
}

#[test]
fn sound_urls_of_a_like_shape_are_left_alone() {
    let rows = [
        "https://h.example/cb?x=1#access_token=a&state=b",
        "https://h.example/?v=2#/orders?id=1&tab=2",
        "https://h.example/?q=#top",
        "https://h.example/a?x=1#:~:text=a&text=b",
        "https://h.example/?next=https://o.example/p&lang=en",
        "https://h.example/?a=1&next=https://o.example/p?b=2",
        "https://h.example/?ID=A&DEBUG&raw",
        "https://h.example/t?YWJjZA%3D%3D",
        "https://h.example/api/queues/%2F/jobs",
        "https://h.example/@scope%2Fname",
        "https://h.example/fetch/https%3A%2F%2Fo.example%2F%3Fa%3D1",
        "https://h.example/viewer.html#report.pdf",
        "https://h.example/#/#room:h.example",
        "amqp://h.example/%2Fvhost",
    ];
    assert_rows(&rows, |url| Some(causes(&explained(url))).filter(|found| !found.is_empty()));
}

#[test]
fn a_query_in_the_fragment_is_repaired_pair_by_pair() {
    let answer = explained("https://h.example/#/s?q=%25E5%25BC%25A0&x=a%26b");
    assert_eq!(answer["recovered"], "https://h.example/#/s?q=%E5%BC%A0&x=a%26b");
}
