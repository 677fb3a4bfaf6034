//! Senders against receivers: the matrix, and declared routes.

use serde_json::{Value as Json, json};

use crate::assert_output;
use crate::project::{Outcome, Project};

fn check(project: &Project, routes: &str) -> Outcome {
    let vectors = if project.path("v.yaml").exists() { "v.yaml" } else { "builtin" };
    project.write("urlconform.yaml", format!("vectors: {vectors}\nrequire: []\nroutes: [{routes}]"));
    project.run(&["check", "--only", "* -> *"])
}

#[test]
fn a_plus_for_a_space_is_lost_at_a_receiver_that_keeps_it() {
    let project = Project::new();
    project.set_texts(&["张三", "a b"]);
    let outcome = check(&project, "{ from: java/URLEncoder, to: js/decodeURIComponent }").exits(1);
    assert_output!(outcome.stdout.split("Not tested").next().unwrap());
    assert!(project.read("reports/junit.xml").contains("<failure message=\"1 of 2 cases"));
    project.run(&["baseline", "--only", "* -> *"]).exits(0).says("2 added");
    project.run(&["check", "--only", "* -> *"]).exits(0).says("apart from the baseline");
}

#[test]
fn any_recipe_reaches_any_recipe() {
    let languages = ["java", "python", "js", "go", "php"];
    let routes = languages
        .iter()
        .flat_map(|from| languages.map(|to| format!("{{ from: {from}/recipe, to: {to}/recipe }}")));
    let project = Project::new();
    check(&project, &routes.collect::<Vec<_>>().join(",")).exits(0);
    assert!(
        project.results()["routes"].as_array().unwrap().iter().all(|route| route["results"]
            .as_array()
            .unwrap()
            .len()
            > 400)
    );
}

#[test]
fn two_teams_that_both_use_plus_pass() {
    check(&Project::new(), "{ from: php/urlencode, to: python/unquote_plus }").exits(0);
}

#[test]
fn a_bare_delimiter_is_lost_at_the_sender_unless_its_op_is_left_out() {
    let project = Project::new();
    project.set_texts(&["a/b"]);
    check(&project, "{ from: python/quote, to: python/unquote }").exits(1).says("fix: in python/quote");
    assert_eq!(project.results()["routes"][0]["results"][1]["actual"], "a");
    check(&project, "{ from: python/quote, to: python/unquote, ops: [encode-param] }").exits(0);
}

#[test]
fn a_route_that_cannot_run_is_no_decision() {
    let project = Project::new();
    check(&project, "{ from: python/quote, to: python/quote }").exits(2).says("decodes nothing");
    check(&project, "{ from: python/qoute, to: python/unquote }")
        .exits(2)
        .says("did you mean `python/quote`?");
    check(&project, "{ from: python/quote, to: python/unquote, ops: [build-query] }")
        .exits(2)
        .says("python/quote has no call for build-query");
    project.write("urlconform.yaml", "require: []\nroutes: [{ from: rust/url, to: php/recipe }]");
    Outcome::from(project.command(&["check"]).env("PATH", "").output().unwrap())
        .exits(2)
        .says("php/recipe ran no case");
}

#[test]
fn another_teams_recorded_outputs_go_to_the_local_receiver() {
    let theirs = Project::with_python(&[("encode-param", "quote_plus(s)")], &["只有 他们"]);
    theirs.check_team().exits(1);
    let ours = Project::new();
    ours.write("theirs.json", theirs.read("reports/results.json"));
    check(&ours, "{ from: 'theirs.json#team/urls', to: go/QueryUnescape }")
        .exits(0)
        .says("the sender's results lack");
    check(&ours, "{ from: 'theirs.json#team/urls', to: go/PathUnescape }")
        .exits(1)
        .says("received 只有+他们");
    check(&ours, "{ from: 'theirs.json#team/other', to: go/PathUnescape }")
        .exits(2)
        .says("has no results of `team/other`");
}

#[test]
fn the_matrix_groups_alike_implementations_and_gives_the_smallest_loss() {
    let project = Project::with_config("vectors: v.yaml");
    project.set_texts(&["张三 & 李四", "a b", "中", "a&b"]).run(&["check"]).exits(0);
    let matrix = project.results()["matrix"][0].take();
    let group = |side: &str, name: &str| {
        matrix[side].as_array().unwrap().iter().position(|it| it.as_array().unwrap().contains(&json!(name)))
    };
    let cell = |from, to| -> &Json {
        &matrix["cells"][group("senders", from).unwrap()][group("receivers", to).unwrap()]
    };
    assert_eq!(group("senders", "java/URLEncoder"), group("senders", "php/urlencode"));

    let example = json!({ "sent": "a b", "wire": "a+b", "received": "a+b", "causes": ["plus-kept"], "culprit": "receiver" });
    assert_eq!(
        cell("java/URLEncoder", "js/decodeURIComponent"),
        &json!({ "arrived": 2, "refused": 0, "changed": 2, "example": example })
    );
    assert_eq!(cell("js/encodeURI", "java/URLDecoder")["example"]["received"], "a");
    assert_eq!(cell("js/escape", "java/URLDecoder")["refused"], 2);
    assert_eq!(cell("go/recipe", "php/recipe")["arrived"], 4);
}

#[test]
fn a_decoder_gets_each_distinct_string_once() {
    let logs = "(print(s, file=open('log', 'a')), unquote(s))[1]";
    let project = Project::with_python(&[("decode-param", logs), ("decode-segment", logs)], &["x y", "x y"]);
    project.run(&["check", "--only", "team", "--only", "python"]).exits(0);
    assert_eq!(Vec::from_iter(project.read("log").lines().filter(|line| *line != "a")), ["x%20y", "x+y"]);
}
