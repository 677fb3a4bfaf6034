//! The ops `build-url` and `request`.

use serde_json::json;

use crate::project::Project;

const TEXTS: [&str; 4] = ["a b", "a/b", "../x", "a#b"];

/// `built` gives the language's URL object. `sent` leaves "/" bare, and raises an error afterwards.
fn follows_the_value(language: &str, prelude: &str, built: &str, sent: &str) {
    let calls = json!({ "build-url": built, "request": sent });
    let adapter = json!({ "language": language, "prelude": prelude, "implementations": { "urls": calls } });
    let config = json!({ "vectors": ["v.yaml"], "require": [], "adapters": { "team": adapter } });
    let project = Project::with_config(&config.to_string());
    project
        .write("go.mod", "module team\n")
        .set_texts(&TEXTS)
        .check_team()
        .exits(1)
        .says("GET /files/{}/meta");
    assert_eq!(
        project.column("team/urls", "build-url", "actual"),
        json!(["a+b", "a%2Fb", "..%2Fx", "a%23b"])
    );
    let causes = project.column("team/urls", "request", "causes");
    assert_eq!(causes, json!([[], ["slash-kept"], ["path-traversal"], []]));
}

#[test]
fn python() {
    follows_the_value(
        "python",
        "from urllib.parse import *\nfrom urllib.request import urlopen",
        "urlsplit('https://h/find?' + urlencode({'q': s}))",
        "urlopen(f'{base}/files/{quote(s)}/meta').missing",
    );
}

#[test]
fn js() {
    follows_the_value(
        "js",
        "",
        "new URL('https://h/find?' + new URLSearchParams({ q: s }))",
        "fetch(`${base}/files/${encodeURIComponent(s).replaceAll('%2F', '/')}/meta`).then((it) => it.missing())",
    );
}

#[test]
fn go() {
    follows_the_value(
        "go",
        r#"import ("net/http"; "net/url")"#,
        r#"url.Parse("https://h/find?q=" + url.QueryEscape(s))"#,
        r#"http.Get(base + (&url.URL{Path: "/files/" + s + "/meta"}).EscapedPath())"#,
    );
}

#[test]
fn java() {
    follows_the_value(
        "java",
        "import java.net.*;",
        r#"URI.create("https://h/find?q=" + URLEncoder.encode(s, "UTF-8"))"#,
        r#"new URL(base + new URI(null, null, "/files/" + s + "/meta", null)).openStream().reset()"#,
    );
}

#[test]
fn php() {
    follows_the_value(
        "php",
        "class Link { function __construct(private $q) {} function __toString() { return '/find?q=' . urlencode($this->q); } }",
        "new Link($s)",
        r#"intdiv(1, 0 * strlen(file_get_contents("$base/files/" . str_replace('%2F', '/', rawurlencode($s)) . '/meta')))"#,
    );
}

#[test]
fn a_right_url_passes_though_its_time_and_signature_change() {
    let call = "f'https://h/{__import__(\"time\").time_ns()}/{quote(s, safe=\"\")}?sig={hash(s)}'";
    Project::with_python(&[("build-url", call)], &["a b", "a/b", "../x", "张三"]).check_team().exits(0);
}

#[test]
fn a_value_is_judged_in_each_place_and_no_other_parameter_is_shown() {
    let call = "f'/f/{quote(s, safe=\"\")}?key={\"K3Y\".lower()}&name={s}'";
    let project = Project::with_python(&[("build-url", call)], &["a&b"]);
    project.check_team().exits(1).says("delimiter-left-bare").says("?name={}").never_says("k3y");
    assert!(!project.read("reports/results.json").contains("k3y"));
}

#[test]
fn a_user_name_may_go_on_after_an_at_sign() {
    let call = "'https://' + quote(s, safe='') + '@corp.com:pw@h/x'";
    Project::new()
        .set_python(&[("build-url", call)], "survey: []\n")
        .set_texts(&["https://app.example/cb?next=%2Fa%3Fq%3Dx%2520y"])
        .run(&["check"])
        .exits(0);
}

#[test]
fn a_value_that_is_nowhere_is_no_decision() {
    let project = Project::with_python(&[("build-url", "'https://h/fixed'")], &["a"]);
    project.check_team().exits(2).says("urlconform.yaml:8").says("https://h/fixed");
    project.set_python(&[("request", "base + s")], "").check_team().exits(2).says("sent no request");
}

#[test]
fn the_baseline_try_and_fuzz_take_a_whole_url() {
    let project = Project::with_python(&[("build-url", "'/f/' + quote_plus(s)")], &["a b"]);
    project.run(&["try", "x y", "--only", "team"]).exits(0).says("x+y");
    project.run(&["fuzz", "--only", "team", "--seed", "1"]).exits(1).says("space-as-plus");
    project.check_team().exits(1).says("python/recipe").says("def encode_segment");
    project.run(&["baseline", "--only", "team"]).exits(0);
    project.check_team().exits(0);
}

#[test]
fn leaving_out_an_empty_value_does_no_damage() {
    for call in ["'/a' + (f'?q={quote(s)}' if s else '')", "s and '/a/' + quote(s)"] {
        let project = Project::with_python(&[], &["", "a b"]);
        project.set_python(&[("build-url", call)], "accept: equivalent\n").check_team().exits(0);
    }
}

#[test]
fn a_parameter_after_an_html_entity_does_not_arrive() {
    let project = Project::with_python(&[("build-url", "'/a?b=1&amp;q=' + quote(s)")], &["a"]);
    project.check_team().exits(1).says("html-entity");
}
