//! The main job and its gate.

use serde_json::json;

use crate::assert_output;
use crate::project::Project;

const STRICT: (&str, &str) = ("encode-param", "quote(s, safe='')");

#[test]
fn an_empty_folder_is_a_survey_in_which_the_five_recipes_pass() {
    let project = Project::new();
    project
        .run(&["check"])
        .exits(0)
        .says("survey only")
        .never_says("holds")
        .says("your own code: none of it ran");
    let results = project.results();
    assert!(results["adapters"].as_array().unwrap().iter().all(|adapter| adapter["status"] == "ok"));
    let required =
        results["implementations"].as_array().unwrap().iter().filter(|it| it["required"] != json!({}));
    let required: Vec<_> = required.map(|it| &it["name"]).collect();
    assert_eq!(required, ["java/recipe", "python/recipe", "js/recipe", "go/recipe", "php/recipe"]);
    for file in ["index.html", "junit.xml", "convention.md", "convention.zh.md"] {
        assert!(project.read(&format!("reports/{file}")).contains("java"), "{file}");
    }
}

#[test]
fn a_required_stock_encoder_fails_with_a_diff_and_a_fix() {
    let project = Project::with_config("vectors: [names.yaml]\nrequire: [java/URLEncoder]");
    project.write("names.yaml", "vectors:\n  - text: 张三 & 李四\n  - text: a*b\n  - text: plain\n");
    let outcome = project.run(&["check", "--only", "java/URLEncoder"]).exits(1);
    assert_output!(regex_lite::Regex::new(r"\d+ other").unwrap().replace(&outcome.stdout, "[n] other"));
}

#[test]
fn results_json_has_the_documented_rows() {
    let project = Project::with_python(
        &[("encode-segment", "quote_plus(s)"), ("decode-param", "unquote_to_bytes(s)")],
        &[],
    );
    project.write("v.yaml", "vectors:\n  - { id: space, text: a b }\n  - wire: '%D5%C5'\n");
    project.check_team().exits(1);
    let mut results = project.results();
    results["implementations"].as_array_mut().unwrap().retain(|it| it["selected"] == true);
    let [name, date] =
        ["project", "date"].map(|key| results.as_object_mut().unwrap().shift_remove(key).unwrap());
    assert!(project.path("").ends_with(name.as_str().unwrap()) && date.as_str().unwrap().len() == 10);
    assert_output!(format!("{results:#}"));
}

#[test]
fn stock_encoders_leave_bare_what_their_documentation_says() {
    let punctuation: String = (b'!'..=b'~').map(char::from).filter(char::is_ascii_punctuation).collect();
    let project = Project::with_config("vectors: [v.yaml]");
    project.set_texts(&[&punctuation, " "]).run(&["check"]).exits(0);
    for (implementation, op, bare, space) in [
        ("python/quote", "encode-param", "-./_~", "%20"),
        ("python/quote-nothing-safe", "encode-param", "-._~", "%20"),
        ("php/rawurlencode", "encode-param", "-._~", "%20"),
        ("python/quote_plus", "encode-param", "-._~", "+"),
        ("go/QueryEscape", "encode-param", "-._~", "+"),
        ("js/encodeURIComponent", "encode-param", "!'()*-._~", "%20"),
        ("js/querystring", "encode-param", "!'()*-._~", "%20"),
        ("js/encodeURI", "encode-param", "!#$&'()*+,-./:;=?@_~", "%20"),
        ("js/escape", "encode-param", "*+-./@_", "%20"),
        ("js/URLSearchParams", "encode-param", "*-._", "+"),
        ("java/URLEncoder", "encode-param", "*-._", "+"),
        ("rust/url", "encode-param", "*-._", "+"),
        ("php/urlencode", "encode-param", "-._", "+"),
        ("go/PathEscape", "encode-param", "$&+-.:=@_~", "%20"),
        ("java/URI", "encode-param", "!$&'()*+,-./:;=?@[]_~", "%20"),
        ("java/URI", "encode-path", "!$&'()*+,-./:;=@_~", "%20"),
    ] {
        let outputs = project.column(implementation, op, "actual");
        let left: String =
            outputs[0].as_str().unwrap().matches(|c: char| c.is_ascii_punctuation() && c != '%').collect();
        assert_eq!((&*left, &outputs[1]), (bare, &json!(space)), "{implementation} {op}");
    }
}

#[test]
fn a_run_that_requires_nothing_is_a_survey() {
    let project = Project::with_config("require: []");
    project.run(&["check", "--only", "rust"]).exits(0).says("survey only").never_says("holds");
}

#[test]
fn only_narrows_the_gate_and_says_so() {
    let project = Project::with_python(&[STRICT], &["a b"]);
    project
        .set_python(&[STRICT], "require: [java/URLEncoder]")
        .check_team()
        .exits(0)
        .says("--only team narrows");
}

#[test]
fn a_pattern_that_matches_nothing_is_no_decision() {
    Project::new()
        .run(&["check", "--only", "java/urlencoder"])
        .exits(2)
        .says("did you mean `java/URLEncoder`?");
    Project::with_config("\nrequire: [ruby/*]")
        .run(&["check"])
        .exits(2)
        .says("urlconform.yaml:2: `ruby/*` matches no");
}

#[test]
fn a_missing_runtime_fails_the_gate_only_if_it_is_required() {
    let without_runtimes = |project: &Project| {
        crate::project::Outcome::from(project.command(&["check"]).env("PATH", "").output().unwrap())
    };
    without_runtimes(&Project::with_config("require: [php/recipe]"))
        .exits(2)
        .says("`php` is missing")
        .says("install PHP 8.1+");
    let project = Project::new();
    without_runtimes(&project).exits(0).says("survey only").says("php: missing");
    assert_eq!(project.results()["adapters"][0]["status"], "missing");
}

#[test]
fn a_required_implementation_that_ran_no_case_is_no_decision() {
    Project::with_python(&[("parse-query", "parse_qsl(s)")], &["a"])
        .check_team()
        .exits(2)
        .says("team/urls is required but ran no case");
    let project = Project::with_config("policy: { charset: gbk }\nrequire: [js/encodeURIComponent]");
    project.run(&["check", "--only", "js/encodeURIComponent"]).exits(2).says("ran no case");
}

#[test]
fn a_requirement_can_be_narrowed_or_accept_equivalents() {
    let calls = [("encode-param", "quote_plus(s)"), ("encode-segment", "quote_plus(s)")];
    let project = Project::with_python(&calls, &["a b"]);
    let check = |entry: &str| {
        project.set_python(&calls, &format!("require: [{{ match: team/urls, {entry} }}]")).check_team()
    };
    check("ops: [encode-param]").exits(1).says("accept: equivalent");
    check("accept: equivalent").exits(1).says("space-as-plus");
    check("ops: [encode-param], accept: equivalent").exits(0).says("team/urls (some ops) (or equivalent)");
    check("ops: [resolve]").exits(2).says("has `resolve`");
}

#[test]
fn a_run_without_a_decision_replaces_a_passing_report_and_nothing_else() {
    let project = Project::with_python(&[STRICT], &["a b"]);
    project.write("reports/notes.txt", "mine").check_team().exits(0);
    project.write("v.yaml", "vectors: [").check_team().exits(2);
    assert_eq!(project.results()["status"], "error");
    assert!(project.read("reports/junit.xml").contains("<error"));
    assert_eq!(project.read("reports/notes.txt"), "mine");
    assert_eq!(project.report_files(), 8);
}

#[test]
fn a_wrong_expect_is_no_decision() {
    let project = Project::with_python(&[STRICT], &[]);
    project.write("v.yaml", "vectors:\n  - text: a b\n    expect: { encode-param: a+b }\n");
    project
        .check_team()
        .exits(2)
        .says("v.yaml:3: `expect` has a+b for encode-param, but the policy gives a%20b");
}

#[test]
fn requiring_more_never_loosens_the_gate_on_own_code() {
    let calls = [("encode-param", "s"), ("decode-segment", "unquote(s)")];
    let project = Project::with_python(&calls, &["a b"]);
    project
        .set_python(&calls, "require: [{ match: '*', ops: [decode-segment] }]")
        .check_team()
        .exits(1)
        .says("not-encoded");
    project.set_python(&calls, "require: [{ match: '*/urls', ops: [decode-segment] }]").check_team().exits(0);
}

#[test]
fn an_op_that_the_team_wrote_or_listed_must_run_a_case() {
    let calls = [STRICT, ("build-query", "urlencode(pairs)")];
    let project = Project::with_python(&calls, &["a b"]);
    project.check_team().exits(2).says("team/urls build-query is required but ran no case");
    assert!(project.read("reports/junit.xml").contains("or remove its call</error>"));
    project.set_python(&calls, "require: [{ match: team, ops: [encode-param] }]").check_team().exits(0);

    let check = |rest: &str| {
        project.write("urlconform.yaml", format!("vectors: v.yaml\n{rest}")).run(&[
            "check",
            "--only",
            "python/recipe",
        ])
    };
    check("require: [python/recipe]").exits(0).says("no vector has an input for build-query");
    check("require: [{ match: python/recipe, ops: [encode-param, build-query] }]").exits(2);
    let route = "require: []\nroutes: [{ from: python/recipe, to: python/recipe";
    check(&format!("{route} }}]")).exits(0).says("of python/recipe -> python/recipe");
    check(&format!("{route}, ops: [encode-param, build-query] }}]")).exits(2).says("build-query is required");
}

#[test]
fn survey_chooses_the_built_in_code_that_runs() {
    let project = Project::with_python(&[STRICT], &["a b"]);
    let ran = |more: &str| {
        project.set_python(&[STRICT], more).run(&["check"]).exits(0).never_says("no job selected");
        Vec::from_iter(project.results()["adapters"].as_array().unwrap().iter().map(|it| it["name"].clone()))
    };
    assert_eq!(ran("survey: []"), ["team"]);
    assert_eq!(ran("survey: [js]\nrequire: [php/recipe]"), ["js", "php", "team"]);
    project
        .set_python(&[STRICT], "survey: [pyhton]")
        .run(&["check"])
        .exits(2)
        .says("matches no implementation");
}

#[test]
fn an_adapter_may_follow_a_policy_of_its_own() {
    let adapter = |policy| {
        let calls = json!({ "f": { "encode-param": "quote_plus(s, encoding=charset)" } });
        json!({ "language": "python", "prelude": "from urllib.parse import *", "policy": policy, "implementations": calls })
    };
    let adapters =
        json!({ "partner": adapter(json!({ "space": "+", "charset": "gbk" })), "shop": adapter(json!({})) });
    let config =
        json!({ "vectors": "v.yaml", "survey": [], "policy": { "bare": "-._~" }, "adapters": adapters });
    let project = Project::with_config(&config.to_string());
    project
        .set_texts(&["张 三"])
        .run(&["check"])
        .exits(1)
        .says("overridden by partner")
        .says("1 case in shop/f");
    assert_eq!(project.column("partner/f", "encode-param", "expected"), json!(["%D5%C5+%C8%FD"]));
}

#[test]
fn damage_is_shown_in_full_and_first_for_every_op() {
    let careless = "quote_plus(s, safe='#*')";
    let calls = [
        ("encode-param", careless),
        ("build-query", "urlencode(pairs, safe='#*')"),
        ("encode-path", "quote(s, safe='/*')"),
    ];
    let project = Project::with_python(&calls, &[]);
    project.write("v.yaml", r##"vectors: [{ text: "a b" }, { text: "a*b" }, { text: "#" }, { text: "C# 入门" }, { pairs: [["", "#"]] }, { pairs: [[lang, "C#"]] }]"##);
    let text = project.check_team().exits(1).says("input C# 入门").says(r#"input ["lang"="C#"]"#).stdout;
    assert_eq!(text.matches("delimiter-left-bare: ").count(), 2, "{text}");
    assert!(text.rfind("delimiter-left-bare: ") < text.find("team/urls  encode-path"), "{text}");
    let junit = project.read("reports/junit.xml");
    assert!(junit.find("\"build-query\"") < junit.find("\"encode-path\""));
}

#[test]
fn a_route_that_only_leaves_out_is_named() {
    let project = Project::with_python(&[STRICT], &["a&b"]);
    project.set_python(&[STRICT], "routes: [{ from: team/urls, to: js/decodeURI }]");
    project.check_team().exits(0).says("the route team/urls -> js/decodeURI");
}
