//! A running app as an adapter. The app is `tests/fake/app.py`; `make frameworks` runs real ones.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value as Json, json};

use crate::project::{Outcome, Project};

const APP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fake/app.py");
const TOKEN: &str = "t0ken-4711-xyz";

/// The adapter `shop` with the fake app under these rules. `more` is added to the config's top level.
fn shop(rules: &[&str], vectors: Json, more: &str) -> Project {
    let start = json!([&["python3", APP, "{port}"], rules].concat());
    let project = Project::with_config(&format!(
        r#"vectors: [v.yaml]
require: []
survey: []
adapters:
  shop:
    timeout: 20s
    http:
      start: {start}
      headers: {{ Authorization: "Bearer ${{TOKEN}}" }}
    implementations:
      api:
        decode-segment: {{ get: "/files/{{s}}", read: /value }}
        decode-param: {{ get: "/search?q={{s}}", read: /value }}
{more}"#
    ));
    project.write("v.yaml", json!({ "vectors": vectors }).to_string());
    project
}

fn texts(texts: &[&str]) -> Json {
    texts.iter().map(|text| json!({ "text": text })).collect()
}

fn run(project: &Project, arguments: &[&str]) -> Outcome {
    project.command(arguments).env("TOKEN", TOKEN).output().unwrap().into()
}

fn check(project: &Project) -> Outcome {
    run(project, &["check"])
}

/// Each row of the op as its verdict, its causes and what came out.
fn outcomes(project: &Project, op: &str) -> Json {
    let outcome = |row: Json| json!([row["verdict"], row["causes"][0], row["actual"]]);
    project.rows("shop/api", op).into_iter().map(outcome).collect()
}

fn has_ended(project: &Project) -> bool {
    let signalled =
        Command::new("sh").args(["-c", "kill -0 $(cat app.pid)"]).current_dir(project.path("")).output();
    !signalled.unwrap().status.success()
}

#[test]
fn the_config_starts_and_stops_an_app_and_every_op_reads_its_answer() {
    let vectors = json!([{ "text": "a b&张" }, { "list": ["1", "a,b"] }, { "query": "a=1&b=&a=2" }]);
    let more = r#"        decode-list: { get: "/tags?page=1&{s}", name: tag, read: /value }
        parse-query: { get: "/all?{s}", read: /value }
      text:
        decode-param: /text?q={s}
"#;
    let project = shop(&[], vectors, more);
    check(&project).exits(0).says("PASS");
    for (implementation, op, value) in [
        ("shop/api", "decode-segment", json!("a b&张")),
        ("shop/api", "decode-param", json!("a b&张")),
        ("shop/text", "decode-param", json!("a b&张")),
        ("shop/api", "decode-list", json!({ "list": ["1", "a,b"] })),
        ("shop/api", "parse-query", json!([["a", "1"], ["b", ""], ["a", "2"]])),
    ] {
        assert_eq!(project.column(implementation, op, "actual"), json!([value]), "{op}");
    }
    assert!(
        project
            .read("requests.log")
            .contains(&format!("GET /tags?page=1&tag=1&tag=a%2Cb HTTP/1.1 Bearer {TOKEN}"))
    );
    assert!(has_ended(&project));
}

#[test]
fn an_app_at_a_url_is_asked_under_its_path_and_left_running() {
    let project = shop(&[], texts(&["a b"]), "");
    let mut app = Command::new("python3")
        .args([APP, "0"])
        .current_dir(project.path(""))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let greeting = BufReader::new(app.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = format!("url: http://127.0.0.1:{}/base/", greeting.rsplit(' ').next().unwrap());

    project.edit_config("\"{port}\"]", &format!("\"0\"]\n      {url}"));
    let started_twice = check(&project);
    project.edit_config("start:", "#");
    let (found, was_left) = (check(&project), !has_ended(&project));
    app.kill().and_then(|()| app.wait()).unwrap();

    started_twice.exits(2).says("something answers at its `url` already");
    found.exits(0);
    assert!(was_left && project.read("requests.log").contains("GET /base/files/a%20b "));
    check(&project).exits(2).says("no connection").says("check that the app is running");
}

#[test]
fn a_status_for_one_value_is_a_refusal_and_no_redirect_is_followed() {
    let rules = ["%2F=400", "%5C=400", "gone=404", "long=414", "moved=302", "throws=500"];
    let project = shop(&rules, texts(&["a/b", "a\\b", "gone", "long", "moved", "throws"]), "");
    check(&project).exits(1).says("put the value in a parameter").never_says("recipe");
    let refusal = |cause, status| json!(["rejects", cause, { "error": format!("status {status}") }]);
    let expected = [
        refusal("encoded-slash-refused", 400),
        refusal("encoded-backslash-refused", 400),
        refusal("value-refused", 404),
        refusal("too-long", 414),
        refusal("value-refused", 302),
        refusal("valid-refused", 500),
    ];
    assert_eq!(outcomes(&project, "decode-segment"), json!(expected));
    assert!(!project.read("requests.log").contains("redirected"));
}

#[test]
fn success_without_the_value_is_a_loss_in_silence() {
    let vectors = json!([{ "text": "nothing" }, { "text": "page" }, { "wire": "100%" }]);
    let route = "routes: [{ from: js/encodeURIComponent, to: shop/api, ops: [encode-param] }]";
    let project = shop(&["nothing=null", "page=html", "100%=null"], vectors, route);
    check(&project).exits(1).says("shop/api encode-param corrupt in 2 of 2 cases value-missing");
    let missing = json!(["corrupt", "value-missing", { "error": "the answer has no value" }]);
    assert_eq!(outcomes(&project, "decode-param"), json!([missing, missing, missing]));
    let matrix = project.results()["matrix"].take();
    let cell = &matrix.as_array().unwrap().iter().find(|it| it["channel"] == "param").unwrap()["cells"][0][0];
    assert_eq!((&cell["changed"], &cell["example"]["causes"]), (&json!(2), &json!(["value-missing"])));
}

#[test]
fn what_no_app_has_to_take_is_listed_as_not_tested() {
    let vectors =
        json!([{ "text": "a" }, { "id": "blank", "text": "" }, { "text": "a\0" }, { "wire": "a|b" }]);
    let route = "routes: [{ from: js/encodeURIComponent, to: shop/api }]";
    let project = shop(&["files/a%00=400", "|=400"], vectors, route);
    check(&project)
        .exits(0)
        .says("Not tested")
        .says("blank: no route matches an empty segment")
        .says("not legal HTTP");
    let verdicts = |op| project.column("shop/api", op, "verdict");
    assert_eq!(verdicts("decode-segment"), json!(["same", "unsupported", "unsupported", "unsupported"]));
    assert_eq!(verdicts("decode-param"), json!(["same", "same", "same", "unsupported"]));
}

const CARELESS: &str = r#"  web:
    language: js
    survey: true
    implementations:
      links: { encode-param: s, encode-segment: 's.replace("x", "")' }
routes: [{ from: web/links, to: shop/api }]
"#;

#[test]
fn an_app_gets_the_wire_uncut_and_the_sender_is_blamed_for_an_illegal_one() {
    let project = shop(&["|=drop"], texts(&["a&b#c", "a|b", "a\r\nb", "x"]), CARELESS);
    check(&project).exits(1).says("illegal-target").says("fix: in web/links").never_says("fix: in shop/api");
    let log = project.read("requests.log");
    assert!(
        log.contains("GET /search?q=a&b#c HTTP/1.1") && log.lines().all(|line| line.starts_with("GET /"))
    );
    let rows = project.results()["routes"][0]["results"].take();
    let differing = rows
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["verdict"] != "same" && row["verdict"] != "unsupported");
    assert!(differing.clone().any(|row| row["input"] == "x"), "a value that became an empty segment is lost");
    assert!(differing.clone().all(|row| row["trace"]["lost-at"] == "web/links"), "{rows}");
}

#[test]
fn an_outage_that_passes_changes_nothing() {
    let outages = ["401", "429", "500", "502", "drop", "cut"];
    let rules = outages.map(|it| format!("/v{it}=once-{it}"));
    let values = outages.map(|it| format!("v{it}"));
    let project =
        shop(&rules.each_ref().map(String::as_str), texts(&values.each_ref().map(String::as_str)), "");
    check(&project).exits(0);
}

#[test]
fn an_outage_that_lasts_is_no_decision_and_shows_the_apps_output() {
    let outages = [
        ("401", "status 401; give what the app asks for under `headers`"),
        ("429", "set `pause`"),
        ("then-503", "status 503"),
        ("then-drop", "no whole answer"),
        ("exit", "the app has ended (exit status: 3)"),
        ("then-404", "with status 404"),
        ("then-html", "with an answer without the value"),
    ];
    std::thread::scope(|scope| {
        for (outage, words) in outages {
            scope.spawn(move || {
                let project = shop(&[&format!("hard={outage}")], texts(&["a", "hard", "b"]), "");
                check(&project).exits(2).says(words).says("misbehaving").never_says(TOKEN).never_says("fix:");
                let results = project.read("reports/results.json");
                assert!(
                    !results.contains("misbehaving") && !results.contains("rejects") && has_ended(&project)
                );
            });
        }
    });
}

#[test]
fn a_failure_on_one_value_is_a_finding_and_the_other_values_stand() {
    let rules = ["v502=502", "vdrop=drop", "vcut=cut", "vhang=hang"];
    let project = shop(&rules, texts(&["v502", "vdrop", "vcut", "vhang", "a b"]), "");
    project.edit_config("timeout: 20s", "timeout: 3s");
    project.edit_config("decode-param:", "#");
    check(&project).exits(1).says("status 502").says("no answer in time");
    let verdicts = project.column("shop/api", "decode-segment", "verdict");
    assert_eq!(verdicts, json!(["rejects", "fault", "fault", "fault", "same"]));
}

#[test]
fn an_app_that_fails_the_plain_request_at_the_start_is_no_decision() {
    let project = shop(&[], texts(&["a"]), "");
    project.edit_config("/search?q={s}\", read: /value", "/search?q={s}\", read: /valeu");
    check(&project)
        .exits(2)
        .says("urlconform.yaml:13")
        .says("`read` must point to it")
        .says("the answer was");
    run(&project, &["doctor"]).exits(2).says("shop broken");
    project.edit_config("/search?", "/serach?");
    check(&project).exits(2).says("plain value, with status 404; check `get`");
}

#[test]
fn an_app_that_does_not_come_up_says_why() {
    let starting = |start: &str| {
        let project = shop(&[], texts(&["a"]), "");
        project.edit_config("start: ", &format!("wait: 2s\n      start: {start} #"));
        check(&project).exits(2)
    };
    starting(r#"[sh, -c, "echo no database; exit 7", "{port}"]"#)
        .says("(exit status: 7)")
        .says("no database");
    starting(r#"[sh, -c, "echo warming up; sleep 60", "{port}"]"#)
        .says("is not up after 2s")
        .says("warming up");
    starting(r#"[no-such-server, "{port}"]"#).says("the program that `start` names was not found");
}

#[test]
fn a_failed_handshake_ends_the_wait_at_once() {
    let project = shop(&[], texts(&["a"]), "");
    let authority = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    project.write("ca.pem", authority.cert.pem());
    project.edit_config("http:", "http:\n      url: https://127.0.0.1:{port}\n      cacert: ca.pem");
    check(&project).exits(2).says("check the scheme and the host name");
}

#[test]
fn the_port_may_come_through_env() {
    let project = shop(&[], texts(&["a"]), "    env: { PORT: \"{port}\" }\n");
    project.edit_config(",\"{port}\"]", "]");
    check(&project).exits(0);
}

#[test]
fn no_output_holds_a_headers_value() {
    let project =
        shop(&["leak=token"], texts(&["leak"]), "routes: [{ from: js/encodeURIComponent, to: shop/api }]");
    check(&project).exits(1).says("***").never_says(TOKEN);
    run(&project, &["try", "--as", "wire", "leak"]).exits(0).says("shop/api").never_says(TOKEN);
    run(&project, &["baseline"]).exits(0).never_says(TOKEN);
    check(&project).exits(0);
    let reports =
        walkdir::WalkDir::new(project.path("reports")).into_iter().map(|it| it.unwrap().into_path());
    for file in reports.filter(|it| it.is_file()).chain([project.path("urlconform.baseline.yaml")]) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains(TOKEN), "{file:?}");
    }
    project.run(&["check"]).exits(2).says("${TOKEN} is not set");
    let split = project.command(&["check"]).env("TOKEN", format!("{TOKEN}\r\nX: 1")).output().unwrap();
    Outcome::from(split).exits(2).says("a header cannot be sent").never_says(TOKEN);
}

#[test]
fn the_fix_is_the_frameworks_setting_once_the_config_names_it() {
    let project = shop(&["files/a%2Fb=400"], texts(&["a/b"]), "");
    check(&project).exits(1).says("name the app's `framework`").never_says("Tomcat");
    project.edit_config("http:", "http:\n      framework: spring-boot");
    check(&project).exits(1).says("setEncodedSolidusHandling").never_says("name the app's");
    run(&project, &["report", "reports/results.json", "--out", "again"]).says("setEncodedSolidusHandling");
}

#[test]
fn behind_a_client_and_a_gateway_each_hop_answers_for_its_own_loss() {
    let route =
        "routes: [{ from: js/encodeURIComponent, via: [js/fetch, nginx/trailing-slash], to: shop/api }]";
    let project = shop(&["files/a%5Cb=400", "[=400"], texts(&["a/b", "a\\b", "a b"]), route);
    project.edit_config("timeout: 20s", "survey: true");
    check(&project).exits(1);
    let rows = project.results()["routes"][0]["results"].take();
    let lost = rows.as_array().unwrap().iter().filter(|row| row["verdict"] != "same");
    let lost =
        Json::from_iter(lost.map(|row| json!([row["input"], row["trace"]["lost-at"], row["causes"][0]])));
    assert_eq!(
        lost,
        json!([
            ["a/b", "nginx/trailing-slash", "slash-decoded"],
            ["a\\b", "shop/api", "encoded-backslash-refused"]
        ])
    );
}

#[test]
fn fuzz_shrinks_what_an_app_refuses() {
    let project = shop(&["%3B=400"], texts(&["a"]), "");
    project.edit_config("decode-param:", "#");
    project.edit_config("timeout: 20s", "accept: [accepts]");
    run(&project, &["fuzz", "--seed", "1", "--cases", "300"])
        .exits(1)
        .says("value-refused")
        .says("%3B")
        .never_says("truncated")
        .never_says("encoded-slash-refused");
}

#[test]
fn a_mistake_in_the_config_names_its_line_and_the_cure() {
    for (old, new, words) in [
        ("/files/{s}", "/files/", "urlconform.yaml:12: `get` of decode-segment is a target with one {s}"),
        ("/files/{s}", "http://example.com/{s}", "such as \"/files/{s}\""),
        ("/files/{s}", "/files?name={s}", "such as \"/files/{s}\""),
        ("/search?q={s}", "/search?{s}", "such as \"/search?q={s}\""),
        ("/files/{s}", "/my files/{s}", "percent-encode"),
        ("read: /value", "read: value", "JSON Pointer"),
        ("read: /value", "reed: /value", "did you mean `read`?"),
        ("read: /value", "name: tag", "only decode-list takes `name`"),
        ("decode-segment: {", "encode-segment: /{s} #", "an app cannot have `encode-segment`"),
        ("{port}", "8080", "must be told its port"),
        ("start: ", "start: node app.js {port} #", "write it as a list"),
        ("start: ", "#", "needs `start` or `url`"),
        ("start: ", "url: http://user:hunter2@127.0.0.1:1/ #", "send them as the header"),
        ("start: ", "framework: rails\n      start: ", "spring-boot, express"),
        ("timeout: 20s", "language: python", "is an app, so it takes no `language`"),
    ] {
        let project = shop(&[], texts(&["a"]), "");
        project.edit_config(old, new);
        check(&project).exits(2).says(words).never_says("hunter2");
    }
    let library = "adapters:\n  a:\n    language: js\n    implementations:\n      b:\n        decode-param:";
    Project::with_config(&format!("{library} {{ get: /a }}"))
        .run(&["check"])
        .exits(2)
        .says("`get` is for an app");
    Project::with_config(&format!("{library} [...s][0]")).run(&["check"]).exits(2).says("write it in quotes");
}
