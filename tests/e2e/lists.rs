//! Lists: the four styles in the recipes and the standard libraries, and on routes.

use serde_json::{Value as Json, json};

use crate::project::Project;

const LANGUAGES: [&str; 5] = ["java", "python", "js", "go", "php"];

fn with_lists(config: &str, lists: &Json) -> Project {
    let vectors = Vec::from_iter(lists.as_array().unwrap().iter().map(|list| json!({ "list": list })));
    let project = Project::with_config(&format!("vectors: [v.yaml]\n{config}"));
    project.write("v.yaml", json!({ "vectors": vectors }).to_string());
    project
}

/// The recipes must pass every built-in list, and read the query, which holds `["a,b", "", "c d"]`.
fn recipes_write_and_read(policy: &str, wanted: &str, query: &str) {
    let required = LANGUAGES.map(|language| format!("{language}/recipe")).join(", ");
    let project = Project::with_config(&format!(
        "policy: {policy}\nvectors: [v.yaml, lists.yaml]\nrequire: [{required}]"
    ));
    let items = json!(["a,b", "", "c d"]);
    let read = json!({ "list-query": query, "expect": { "decode-list": { "list": items } } });
    project.write("v.yaml", json!({ "vectors": [{ "list": items }, read] }).to_string());
    let built_in = include_str!("../../vectors/lists.yaml");
    project.write("lists.yaml", built_in.replace("    expect:\n      encode-list:", "    #"));
    project.run(&["check", "--only", "*/recipe"]).exits(0);
    for recipe in LANGUAGES.map(|language| format!("{language}/recipe")) {
        assert_eq!(project.column(&recipe, "encode-list", "actual")[0], wanted, "{recipe}");
        assert_eq!(project.column(&recipe, "decode-list", "actual")[1], json!({ "list": items }), "{recipe}");
    }
}

#[test]
fn the_recipes_repeat_the_name_by_default() {
    recipes_write_and_read("rfc3986", "id=a%2Cb&id=&id=c%20d", "id=a,b&ids=9&id&userid=9&id=c+d");
}

#[test]
fn the_recipes_leave_brackets_bare_where_the_policy_does() {
    recipes_write_and_read(
        "{ lists: Brackets, bare: '[]' }",
        "id[]=a%2Cb&id[]=&id[]=c%20d",
        "id%5b%5d=a,b&id[]=&ids[]=9&id[]=c+d",
    );
}

#[test]
fn the_recipes_order_items_by_their_indexes() {
    recipes_write_and_read(
        "{ preset: form, lists: indexed }",
        "id%5B0%5D=a%2Cb&id%5B1%5D=&id%5B2%5D=c+d",
        "id[10]=c+d&xid[0]=9&id[0]=a,b&id[9]=",
    );
}

#[test]
fn the_recipes_escape_an_items_comma_even_where_commas_are_bare() {
    recipes_write_and_read(
        "{ lists: comma, bare: ',', hex: lower }",
        "id=a%2cb,,c%20d",
        "q=9,9&id=a%2Cb,,c+d",
    );
}

/// The wires are those that each sender was seen to put on a socket.
#[test]
fn the_standard_libraries_each_write_their_own_style() {
    let project = with_lists("require: []", &json!([["1", "2"]]));
    project.run(&["check"]).exits(0);
    for (sender, wire, cause) in [
        ("go/Values-list", "id=1&id=2", json!(null)),
        ("js/querystring-list", "id=1&id=2", json!(null)),
        ("python/urlencode-doseq", "id=1&id=2", json!(null)),
        ("js/URLSearchParams-object", "id=1%2C2", json!("comma-for-repeat")),
        ("php/http_build_query-list", "id%5B0%5D=1&id%5B1%5D=2", json!("indexed-for-repeat")),
        ("python/urlencode-list", "id=%5B%271%27%2C+%272%27%5D", json!("list-printed")),
    ] {
        assert_eq!(project.column(sender, "encode-list", "actual")[0], wire, "{sender}");
        assert_eq!(project.column(sender, "encode-list", "causes")[0][0], cause, "{sender}");
    }
    assert_eq!(project.column("php/parse_str-list", "decode-list", "actual"), json!(["2"]));
}

#[test]
fn a_baseline_tells_an_empty_list_from_no_pairs() {
    let project = Project::new();
    let calls = [("encode-list", "name + '='"), ("build-query", "'a=b'"), ("decode-list", "['']")];
    project.set_python(&calls, "").write("v.yaml", "vectors: [{ list: [] }, { pairs: [] }]");
    project.check_team().exits(1).says("empty-list-as-blank");
    project.run(&["baseline", "--only", "team"]).exits(0);
    project.check_team().exits(0);
    assert_eq!(project.column("team/urls", "encode-list", "input"), json!([{ "list": [] }]));
}

#[test]
fn a_decoder_may_refuse_every_style_but_its_own() {
    let project = Project::new();
    let calls = [("decode-list", "dict(id=parse_qs(s).pop('id[]'))[name]")];
    project.set_python(&calls, "policy: { lists: brackets }").write("v.yaml", "vectors: [{ list: [a, b] }]");
    project.check_team().exits(0);
}

#[test]
fn an_unquoted_item_is_kept_as_typed() {
    let project = Project::new();
    project.set_python(&[("encode-list", "urlencode({name: items}, doseq=True)")], "");
    project.write("v.yaml", "vectors:\n  - list: [007, no, null, 1.0]").check_team().exits(0);
    assert_eq!(project.column("team/urls", "encode-list", "actual"), json!(["id=007&id=no&id=null&id=1.0"]));
}

/// A project with a Python sender `team/urls`, which only its routes gate.
fn sending(op: &str, call: &str, receiver: &str, vectors: &str) -> Project {
    let sender = json!({
        "language": "python",
        "survey": true,
        "prelude": "from urllib.parse import *",
        "implementations": { "urls": { op: call } },
    });
    let routes = json!([{ "from": "team/urls", "to": receiver }]);
    let config =
        json!({ "vectors": ["v.yaml"], "require": [], "adapters": { "team": sender }, "routes": routes });
    let project = Project::with_config(&config.to_string());
    project.write("v.yaml", format!("vectors: [{vectors}]"));
    project
}

const ROUTE: [&str; 3] = ["check", "--only", "team/urls -> *"];
const AS_BRACKETS: &str = "urlencode({name + '[]': items}, doseq=True)";
const PHP: &str = "php/parse_str-list";

/// The cause of the route's first row, and the end that lost the value.
fn blame(project: &Project) -> Json {
    let row = project.results()["routes"][0]["results"][0].take();
    json!([row["causes"][0], row["trace"]["lost-at"]])
}

#[test]
fn a_route_holds_in_a_style_that_is_not_the_policys() {
    sending("encode-list", AS_BRACKETS, PHP, "{ list: [] }, { list: [a] }, { list: ['a,b', ''] }")
        .run(&ROUTE)
        .exits(0);
}

#[test]
fn a_receiver_that_does_not_take_the_policys_style_is_named_with_its_own() {
    let project = sending("encode-list", "urlencode({name: items}, doseq=True)", PHP, "{ list: ['1', '2'] }");
    project.run(&ROUTE).exits(1).says("takes lists as brackets").says("in team/urls, write brackets");
    assert_eq!(blame(&project), json!(["list-not-read", PHP]));
    assert_eq!(project.results()["list-styles"][PHP], json!(["brackets", "indexed"]));
}

#[test]
fn a_sender_in_another_style_is_blamed_where_the_receiver_takes_the_policys() {
    let project = sending("encode-list", AS_BRACKETS, "js/URLSearchParams-list", "{ list: ['1', '2'] }");
    project.run(&ROUTE).exits(1).says("in team/urls, write repeat").says("use python/recipe");
    assert_eq!(blame(&project), json!(["brackets-for-repeat", "team/urls"]));
}

#[test]
fn no_fix_makes_php_lose_a_value() {
    for call in ["name + '=' + ','.join(items)", "urlencode({name: items})"] {
        let outcome = sending("encode-list", call, PHP, "{ list: ['1', '2'] }").run(&ROUTE).exits(1);
        outcome.says("write brackets").never_says("python/recipe").never_says("doseq");
    }
    // Here it is the policy, not the route, that the sender fails.
    let project = sending("encode-list", AS_BRACKETS, PHP, "{ list: ['1', '2'] }");
    project.write("urlconform.yaml", project.read("urlconform.yaml").replace("true", "false"));
    let outcome = project.run(&["check", "--only", "team", "--only", "team/urls -> *"]).exits(1);
    outcome.says("brackets-for-repeat").says("`lists: brackets`").never_says("python/recipe");
}

#[test]
fn a_fault_within_a_style_that_the_receiver_takes_is_not_blamed_on_the_style() {
    let project =
        sending("encode-list", "'&'.join('id%5B%5D=' + it for it in items)", PHP, "{ list: ['1+1'] }");
    project.run(&ROUTE).exits(1);
    assert_eq!(blame(&project), json!(["plus-left-bare", "team/urls"]));

    let project = sending("encode-list", AS_BRACKETS, PHP, &json!({ "list": vec!["1"; 1001] }).to_string());
    project.run(&ROUTE).exits(1).says("max_input_vars");
    assert_eq!(blame(&project), json!(["list-cut", PHP]));
}

#[test]
fn a_query_arrives_at_a_receiver_that_gathers_its_list_and_at_no_other() {
    let vectors = "{ pairs: [[id, '1'], [id, '2']] }";
    let numbered = "urlencode([(f'{k}[{i}]', v) for i, (k, v) in enumerate(pairs)])";
    for call in ["urlencode([(k + '[]', v) for k, v in pairs])", numbered] {
        sending("build-query", call, "php/parse_str", vectors).run(&ROUTE).exits(0);
        sending("build-query", call, "python/parse_qsl", vectors).run(&ROUTE).exits(1);
    }
    let to_php = |vectors| sending("build-query", "urlencode(pairs)", "php/parse_str", vectors).run(&ROUTE);
    to_php("{ pairs: [['id[]', '1'], ['id[]', '2']] }").exits(0);
    to_php(vectors).exits(1).says("repeat-lost");
}
