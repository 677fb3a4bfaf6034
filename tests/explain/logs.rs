//! How the faults of a whole log are grouped and shown.

use serde_json::{Value, json};

use super::{assert_rows, summary};

const TWICE: &str = "%25E5%25BC%25A0";

/// Cause, endpoint, parameter, count, first line and last line.
fn groups(log: &Value) -> Vec<String> {
    let keys = ["cause", "endpoint", "parameter", "count", "first-line", "last-line"];
    let group = |group: &Value| keys.map(|key| group[key].to_string().replace('"', "")).join(" ");
    log["groups"].as_array().unwrap().iter().map(group).collect()
}

/// A name without digits that no other number gives.
fn name(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(b"aeinorstlu"[usize::from(digit - b'0')])).collect()
}

#[test]
fn faults_are_grouped_by_cause_endpoint_and_parameter() {
    let log = summary([
        "/s?q=%D5%C5%C8%FD",
        "starting",
        &format!("/s?q={TWICE}&q={TWICE}&tag={TWICE}"),
        "",
        "/s?q=sound",
        &format!("https://h.example/s?page=2&q={TWICE}"),
        &format!("/files/{TWICE}/{TWICE}?a=100%&dept=R&D"),
        "stopping",
    ]);
    assert_eq!(
        groups(&log),
        [
            "double-encoded /s q 2 3 6",
            "wrong-charset /s q 1 1 1",
            "double-encoded /s tag 1 3 3",
            "double-encoded /files/*/* null 1 7 7",
            "delimiter-left-bare /files/*/* dept 1 7 7",
            "percent-left-bare /files/*/* a 1 7 7",
        ]
    );
    assert_eq!([&log["lines"], &log["with-url"], &log["with-problems"]], [7, 5, 4]);
    assert_eq!(log["without-url"], json!({ "count": 2, "first-line": 2, "last-line": 8 }));
    assert_eq!(log["groups"][1]["recovered"], "张三");
}

#[test]
fn ids_and_names_in_a_path_give_one_endpoint() {
    let lines = (1..=300).flat_map(|n| {
        [
            format!("/v1/orders/{n};v={n}/items?q={TWICE}"),
            format!("/t/123e4567-e89b-12d3-a456-4266141{n:05}?q={TWICE}"),
            format!("/users/{}/repos/{}?q={TWICE}", name(n), name(n + 1)),
            format!("/filter?{}={TWICE}", name(n)),
        ]
    });
    assert_eq!(
        groups(&summary(lines)),
        [
            "double-encoded /v1/orders/*/items q 300 1 1197",
            "double-encoded /t/* q 300 2 1198",
            "double-encoded /users/*/repos/* q 300 3 1199",
            "double-encoded /filter * 300 4 1200",
        ]
    );
}

#[test]
fn a_line_counts_once_in_a_group_that_many_of_its_parameters_join() {
    let line = |names: std::ops::Range<usize>| {
        format!("/f?{}", Vec::from_iter(names.map(|n| format!("{}={TWICE}", name(n)))).join("&"))
    };
    assert_eq!(groups(&summary([line(0..60), line(0..60)])), ["double-encoded /f * 2 1 2"]);
    let lines = [line(0..20), format!("/f?{TWICE}x&a=1"), line(10..30), "/f".into(), line(25..60)];
    assert_eq!(groups(&summary(lines))[0], "double-encoded /f * 3 1 5");
    assert_eq!(groups(&summary([format!("/f?a={TWICE}&%61={TWICE}")])), ["double-encoded /f a 1 1 1"]);
}

#[test]
fn a_parameter_of_a_path_is_masked_up_to_its_end() {
    for (url, example) in [
        ("/b;jsessionid=ABC/items?q=%2520", "/b;jsessionid=***/items?q=%2520"),
        ("https://h.example/b;v=1;sid=ABC;w=2?q=%2520", "https://h.example/b;v=1;sid=***;w=2?q=%2520"),
        ("/b?to=%2Fc%3Bsid%3DABC%2Fd&q=%2520", "/b?to=%2Fc%3Bsid%3D***%2Fd&q=%2520"),
        ("/b?a=1;token=A/B?C&q=%2520", "/b?a=1;token=***&q=%2520"),
    ] {
        assert_eq!(summary([format!("GET {url} HTTP/1.1")])["groups"][0]["example"], example);
    }
}

#[test]
fn past_the_limit_of_groups_every_line_is_still_counted() {
    let line = |n: usize| format!("/{}/{}/{}?q=%", name(n / 400), name(n / 20 % 20), name(n % 20));
    let found = groups(&summary((0..6000).chain([0]).map(line)));
    assert_eq!(
        found[..2],
        ["percent-left-bare null null 1000 5001 6000", "percent-left-bare /a/a/a q 2 1 6001"]
    );
    assert_eq!(found.len(), 5001);
}

#[test]
fn a_url_that_is_not_examined_whole_is_counted() {
    let log = summary([format!("/?{}q={TWICE}", "a=1&".repeat(200)), format!("/a?q={}", "a".repeat(40_000))]);
    assert_eq!(groups(&log), ["too-long /a null 1 2 2"]);
    assert_eq!(log["partly-examined"]["count"], 2);
}

#[test]
fn a_target_that_haproxy_cut_is_counted_and_not_blamed() {
    let log =
        summary([format!(r#"f b/s 0/0/1/2/3 200 49 - - ---- 1/1/0/0/0 0/0 "GET /s?a={TWICE}&q=%E5%B""#)]);
    assert_eq!(groups(&log), ["double-encoded /s a 1 1 1"]);
    assert_eq!(log["partly-examined"]["count"], 1);
}

#[test]
fn blanks_around_a_target_are_no_part_of_it() {
    assert_eq!(summary(["  /a?q=1 ", "\t/b\t"]), summary(["/a?q=1", "/b"]));
}

#[test]
fn no_secret_is_shown() {
    let rows = [
        ("https://Zq@h.example/a?q=%", "Zq"),
        ("/a?password=Zq&access_token=Zq&apiKey=Zq&sig=Zq&code=Zq&X-Amz-Signature=Zq&q=%", "Zq"),
        ("/a;jsessionid=Zq?q=%", "Zq"),
        ("/a?next=%2Fb%3Ftoken%3DZq&q=%", "Zq"),
        ("/a?token=Zq%25E5%25BC%25A0", "Zq"),
        ("/a?d=%257B%2522token%2522%253A%2522Zq%2522%257D", "Zq"),
        ("/a?tokenValue=Zq&authCode=Zq&q=%", "Zq"),
        ("/a?q=a%2520b&state=tN6tftYLx%252B8z%252FECZQKdqfW4%252FSiYC44IcPX4%252Bs%252FcBEH0%253D", "ECZQ"),
        ("/hook/s3cr3tDummyKeyXq/%", "Dummy"),
        ("/a?s3cr3tDummy9Key77=%", "Dummy"),
        ("/a?blob=q83vZx81kQp0+EjRWeJALm3Tq9Vb2c+/8hYt5Rw=", "EjRW"),
    ];
    assert_rows(&rows, |(line, secret)| {
        let log = summary([line]);
        (log["with-problems"] != 1 || log.to_string().contains(secret)).then(|| log.to_string())
    });
}

#[test]
fn what_is_no_secret_stays_in_the_example() {
    let url = format!("/search?keyword={TWICE}&author=ann&country_code=cn");
    let group = &summary([&url])["groups"][0];
    assert_eq!([&group["example"], &group["recovered"]], [&url, "张"]);
}
