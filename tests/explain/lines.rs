//! One line of a log. The shapes of nginx, Apache, HAProxy and Caddy are those that they wrote for such requests.

use proptest::prelude::*;
use serde_json::json;
use urlconform::explain::explain;
use urlconform::model::Policy;

use super::{assert_rows, causes, every_output, explained, seeded, summary};

/// `@` stands for the target. Every other URL in them is damaged, so taking the wrong one shows.
const SHAPES: [&str; 25] = [
    "@",
    "\"@\"",
    "@\t12 ms",
    "GET @ HTTP/1.1",
    r#"192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "GET @ HTTP/1.1" 200 5 "https://r.example/%D5%C5" "bot (+http://b.example/%)""#,
    r#"/var/log/access.log:192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "MKCOL @ HTTP/1.1" 201 -"#,
    r#"[error] 7#7: *1 open() "/srv/a %" failed (2: No such file), request: "GET @ HTTP/1.1", referrer: "http://r.example/%""#,
    r#"192.0.2.1:5 [02/Jan/2027:10:00:00.397] f f/<NOSRV> 0/-1/-1/-1/0 200 49 - - LR-- 1/1/0/0/0 0/0 {https://r.example/%} "GET @ HTTP/1.1""#,
    r#"{"request":{"proto":"HTTP/1.1","method":"GET","host":"h","uri":"@","headers":{"Referer":["https://r.example/%"]}},"status":200}"#,
    r#"{"http_referer":"https://r.example/%","uri":"/a %","request_uri":"@","status":404}"#,
    r#"{"log":"192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] \"GET @ HTTP/1.1\" 200 5\n","stream":"stdout"}"#,
    r#"{"method": "GET", "path": "/a b", "originalUrl": "@", "origin": "https://r.example/%"}"#,
    r#"{"level":"info","message":"GET @","status":200}"#,
    r#"INFO:     192.0.2.1:5 - "GET @ HTTP/1.1" 200 OK"#,
    "192.0.2.1 - - [02/Jan/2027 10:00:00] \"\x1B[33mGET @ HTTP/1.1\x1B[0m\" 404 -",
    r#"Started GET "@" for 192.0.2.1 at 2027-01-02 10:00:00 +0000"#,
    "GET @ 200 1.2 ms - 5",
    "[Sat Jan  2 10:00:00 2027] 192.0.2.1:5 [200]: GET @",
    r#"at=info method=GET path="@" host=h.example status=200"#,
    "level=info method=GET uri=@ referer=https://r.example/% status=200",
    "2027-01-02|192.0.2.1|GET|@|200|https://r.example/%",
    r#""2027-01-02","GET","@","200""#,
    "10:00:00 WARN [POST @] took 3 s",
    "10:00:00 ERROR 请求失败 url=[@], 重试",
    "10:00:00 GET @ 200 HTTP/1.1",
];

#[test]
fn a_line_gets_the_answer_of_its_target() {
    for (target, named) in [
        ("/files/%E5%BC%A0%E4%B8%89", ""),
        ("/login?next=%2Fsearch%3Fq%3D%25E5%25BC%25A0&a=1", ""),
        ("https://h.example:443/a%20b?q=1", ""),
        ("/s?a=1&q=%25E5%25BC%25A0", "double-encoded"),
        ("/%D5%C5%C8%FD", "wrong-charset"),
        ("/login?password=Zq&q=100%", "percent-left-bare"),
    ] {
        let wanted = explained(target);
        assert_eq!((&wanted["kind"], &*causes(&wanted)), (&json!("url"), named));
        assert_rows(&SHAPES, |shape| {
            let line = shape.replace('@', target);
            let (mut alone, in_a_log) = (explained(&line), summary([&line]));
            alone.as_object_mut().unwrap().remove("rest-ignored");
            let is_right = alone == wanted && causes(&in_a_log) == named && in_a_log["with-url"] == 1;
            (!is_right).then(|| format!("{} {in_a_log}", alone["input"]))
        });
    }
}

#[test]
fn a_text_that_starts_as_a_url_is_taken_whole() {
    let rows = [
        ("https://example.com/files/Report - final.pdf", "not-encoded"),
        ("/files/Report - final.pdf", "not-encoded"),
        ("https://ex.com/a?q=top 100 songs&x=%2520", "double-encoded not-encoded"),
        ("https://ex.com/a?q=say \"hi\"", "not-encoded"),
        ("https://ex.com/a?q=a  b", "not-encoded"),
        ("https://ex.com/a?q=GET /b&x=%2520", "double-encoded not-encoded"),
        ("/a?q=1 200", "not-encoded"),
    ];
    assert_rows(&rows, |(text, named)| {
        let answer = explained(text);
        let is_right =
            answer["input"] == *text && causes(&answer) == *named && answer["rest-ignored"].is_null();
        (!is_right).then(|| format!("{} {}", answer["input"], causes(&answer)))
    });
}

#[test]
fn text_that_is_left_out_after_a_url_is_mentioned() {
    for (text, url) in [
        ("/a - b\t12 ms", "/a - b"),
        ("/a - b HTTP/1.1", "/a - b"),
        ("see https://h.example/a b.pdf", "https://h.example/a"),
    ] {
        assert_eq!(
            [&explained(text)["input"], &explained(text)["rest-ignored"]],
            [&json!(url), &json!(true)]
        );
        assert!(every_output(&explain(&Policy::default(), text.as_bytes())).contains("was not examined"));
    }
}

#[test]
fn in_a_log_a_space_ends_the_url_and_a_doubtful_rest_is_counted() {
    let sound = summary(["/a?q=1 12ms", "/a?q=1 1.2.3.4 200", "/a 200 0.003 curl", "/a?q=1\tany text"]);
    assert_eq!([&sound["with-url"], &sound["with-problems"]], [4, 0]);
    assert!(sound["partly-examined"].is_null());
    let doubtful =
        summary(["/a?q=%2520 Authorization: Bearer Zq", "/Report - final.pdf", "/a?q=top 100 songs"]);
    assert_eq!(
        (&*causes(&doubtful), &doubtful["groups"][0]["example"]),
        ("double-encoded", &json!("/a?q=%2520"))
    );
    assert_eq!(doubtful["partly-examined"]["count"], 3);
}

#[test]
fn the_escapes_of_a_log_are_undone() {
    let (raw, gbk) = ("not-encoded", "wrong-charset not-encoded");
    let rows: [(&[u8], _, _); 17] = [
        (br"/s?q=\xD5\xC5\xC8\xFD", "/s?q=%D5%C5%C8%FD", gbk),
        (b"/s?q=\xD5\xC5\xC8\xFD", "/s?q=%D5%C5%C8%FD", gbk),
        (br#"- "GET /s?q=\xe5\xbc\xa0 HTTP/1.1" 404"#, "/s?q=%E5%BC%A0", raw),
        (br#"- "GET /s?q=#D5#C5#C8#FD HTTP/1.1""#, "/s?q=%D5%C5%C8%FD", gbk),
        (br#"f b/s 0/0/-1/2/+3 200 "GET /s?q=caf#E9 HTTP/1.1""#, "/s?q=caf%E9", gbk),
        (br#"f b/s 0/0/1/2/3 200 "GET /a?c=#23FF0000 HTTP/1.1""#, "/a?c=#FF0000", "delimiter-left-bare"),
        (br#"- "GET /j?f={#22a#22} HTTP/1.1""#, r#"/j?f={"a"}"#, raw),
        (br#"- "GET /j?f={\x22a\x22} HTTP/1.1" 404"#, r#"/j?f={"a"}"#, raw),
        (br#"- "GET /j?f={\"a\\xe5\"} HTTP/1.1" 404"#, r#"/j?f={"a\xe5"}"#, raw),
        (br#"- "GET /s?q=a b HTTP/1.1" 400 5"#, "/s?q=a b", raw),
        (br#"- "GET /s?q=a b" 400 5"#, "/s?q=a b", raw),
        (br#"{"log":"- \"GET /s?q=\\xD5\\xC5\\xC8\\xFD HTTP/1.1\" 200"}"#, "/s?q=%D5%C5%C8%FD", gbk),
        (br#"{"method":"GET","uri":"\/s\/t?a=1\u0026q=\u5f20\ud83d\ude00"}"#, "/s/t?a=1&q=张😀", ""),
        (br#"{"method":"GET","url":"https:\/\/h.example\/a"}"#, "https://h.example/a", ""),
        (br#"{"method":"GET","uri":"//a%20b/c"}"#, "/.//a%20b/c", ""),
        (br#"{"method":"GET","path":"/100% b"}"#, "/100%25%20b", ""),
        (b"/a?color=#FF0000", "/a?color=#FF0000", "delimiter-left-bare"),
    ];
    assert_rows(&rows, |(line, url, named)| {
        let answer = explained(line);
        (answer["input"] != *url || causes(&answer) != *named)
            .then(|| format!("{} {}", answer["input"], causes(&answer)))
    });
}

#[test]
fn a_path_that_gin_decoded_is_encoded_again() {
    for method in ["GET     ", "\x1B[97;44m GET     \x1B[0m"] {
        let line = format!(r#"[GIN] 2027/01/02 - 10:00:00 | 200 | 1ms | ::1 | {method} "/张 100%?q=a%20b""#);
        assert_eq!(explained(line), explained("/%E5%BC%A0%20100%25?q=a%20b"));
    }
}

#[test]
fn logged_bytes_are_read_in_a_value_too() {
    for (text, named) in [(r"\xD5\xC5\xC8\xFD", "wrong-charset"), (r"\xe5\xbc\xa0\xe4\xb8\x89", "")] {
        let answer = explained(text);
        assert_eq!((&answer["recovered"], &*causes(&answer)), (&json!("张三"), named));
    }
    assert_eq!(explained(r"C:\x86\xab\bin")["outcome"], "clean");
}

#[test]
fn a_referer_or_a_file_is_not_taken_for_a_missing_target() {
    let rows = [
        r#"192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "-" 400 0 "https://r.example/%" "bot (+http://b.example/)""#,
        r#"192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "OPTIONS * HTTP/1.1" 200 - "https://r.example/%" "-""#,
        r#"192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] "CONNECT h.example:443 HTTP/1.1" 405 5 "-" "-""#,
        r#"192.0.2.1:5 [02/Jan/2027:10:00:00.398] f f/<NOSRV> 0/-1/0 400 0 {https://r.example/%} "<BADREQ>""#,
        r#"{"status":400,"headers":{"Referer":["https://r.example/%"]}}"#,
        r#"  File "/srv/my app/main.py", line 3, in <module>"#,
        "took 3 / 4 s",
    ];
    assert_rows(&rows, |line| {
        Some(summary([line])).filter(|log| log["with-url"] != 0).map(|it| it.to_string())
    });
}

#[test]
fn damage_beside_a_url_is_not_overlooked() {
    assert_eq!(explained("寮犱笁 at https://h.example/a")["recovered"], "张三 at https://h.example/a");
    assert_eq!(
        explained("cannot fetch https://h.example/a%20b, retrying")["input"],
        "https://h.example/a%20b"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_log_finds_in_a_line_what_the_line_alone_gives(
        shape in prop::sample::select(&SHAPES[3..7]),
        target in r"(/|/|//|http://h\.example/|https://u:1#p@h/)(/|\?|&|=|=|a|R|q83v\+EjRWeJA|\+|%20|%25|%2F|%3F|%|%E5%BC%A0|%D5%C5|%u5F20|\\xD5|#|pwd=|&amp;|\[|张){0,9}",
    ) {
        let line = shape.replace('@', &target);
        let alone = explained(&line);
        prop_assert_eq!((&alone["kind"], causes(&summary([&line]))), (&json!("url"), causes(&alone)));
    }

    #[test]
    fn no_line_lets_a_password_out(
        shape in prop::sample::select([&SHAPES[..], &["@ 200 0.003"]].concat()),
        password in r"Zq( |/|#|\?|@|,|\)| 200 | - )Zq",
    ) {
        // Where a method or a field's name marks the URL, a space ends it.
        prop_assume!(!password.contains(' ') || shape.starts_with('@'));
        let line = shape.replace('@', &format!("https://u:{password}@h.example/%D5%C5%C8%FD"));
        let shown = every_output(&explain(&Policy::default(), line.as_bytes())) + &summary([&line]).to_string();
        prop_assert!(!shown.contains("Zq"), "{}", shown);
    }

    #[test]
    fn any_line_gets_an_answer(line in r#"(GET| |"|\\|/|//|:|http|url|=|'|\||\[|\?|#|%|x|u|D8|00|HTTP/|\t|é|\x1B\[0m){0,14}"#) {
        let shown = every_output(&explain(&Policy::default(), line.as_bytes()));
        prop_assert!(!shown.contains('\t') && summary([&line])["kind"] == "lines");
    }
}
