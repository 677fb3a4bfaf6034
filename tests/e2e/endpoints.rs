//! The URLs that an app gives out and sends on. The app is `tests/fake/shop.py`, whose encoders are Python's.

use serde_json::{Value as Json, json};

use crate::project::{Outcome, Project};

const APP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fake/shop.py");

/// Each kind of place in the app, and the name of its site.
const OUTLETS: [(&str, &str); 16] = [
    ("location", "Location"),
    ("content-location", "Content-Location"),
    ("link", "Link"),
    ("header", "Next-Page"),
    ("download", "Content-Disposition"),
    ("a", "<a href>"),
    ("relative", "<img src>"),
    ("form", "<form action>"),
    ("recent", "<a href>"),
    ("json", "JSON href"),
    ("sorted", "JSON more"),
    ("by-id", "JSON {}"),
    ("bom", "JSON next"),
    ("polling", "upstream"),
    ("upstream", "upstream"),
    ("later", "upstream"),
];

/// `shop/site` with these endpoints, under the app's rules. The endpoints start at line 12.
fn shop(endpoints: Json, rules: &[&str]) -> Project {
    let start = json!([&["python3", APP, "{port}"], rules].concat());
    let list =
        String::from_iter(endpoints.as_array().unwrap().iter().map(|it| format!("          - {it}\n")));
    Project::with_config(&format!(
        r#"accept: [equivalent, accepts]
require: []
survey: []
adapters:
  shop:
    timeout: 20s
    http: {{ start: {start} }}
    env: {{ STOCK: "{{upstream}}" }}
    implementations:
      site:
        endpoints:
{list}"#
    ))
}

fn every_outlet(encoder: &str) -> Project {
    shop(OUTLETS.iter().map(|(outlet, _)| format!("/{encoder}/{outlet}?q={{s}}")).collect(), &[])
}

fn notes(encoder: &str, create: Json) -> Project {
    shop(json!([{ "get": format!("/{encoder}/notes/{{s}}"), "create": create }]), &[])
}

fn check(project: &Project) -> Outcome {
    project.run(&["check"])
}

/// The verdict, the first cause and what came out, for one value at one site.
#[track_caller]
fn fate(project: &Project, site: &str, input: &str) -> Json {
    let rows = project.rows("shop/site", "endpoints");
    let row = rows.iter().find(|row| row["site"] == site && row["input"] == input);
    let row = row.unwrap_or_else(|| panic!("no row for {input} at {site}"));
    json!([row["verdict"], row["causes"][0], row["actual"]])
}

#[test]
fn every_kind_of_place_is_a_site_and_passes_with_a_right_encoder() {
    let project = every_outlet("right");
    check(&project)
        .exits(0)
        .says("16 endpoints: 16 tested")
        .says("16 sites: 16 tested")
        .never_says("Not tested");
    for (outlet, name) in OUTLETS {
        assert_eq!(
            fate(&project, &format!("/right/{outlet}?q={{}} -> {name}"), "张三")[0],
            "same",
            "{outlet}"
        );
    }
    let log = project.read("requests.log");
    assert!(log.lines().all(|line| line.starts_with("GET /right/")), "nothing is followed:\n{log}");
}

#[test]
fn every_kind_of_place_fails_with_a_faulty_encoder() {
    for (encoder, input, expected) in [
        ("twice", "a b", json!(["corrupt", "double-encoded", "a%2520b"])),
        ("loose", "a#b", json!(["corrupt", "delimiter-left-bare", "a#b"])),
    ] {
        let project = every_outlet(encoder);
        check(&project).exits(1);
        for (outlet, name) in OUTLETS.iter().filter(|(outlet, _)| *outlet != "download") {
            let site = format!("/{encoder}/{outlet}?q={{}} -> {name}");
            assert_eq!(fate(&project, &site, input), expected, "{site}");
        }
    }
    let project = shop(json!(["/twice/download?q={s}"]), &[]);
    check(&project).exits(1).says("/twice/download?q={} -> Content-Disposition");
}

#[test]
fn a_finding_has_the_request_and_the_configs_line_and_survives_the_results_file() {
    let project = shop(json!(["/right/segment?q={s}", "/plus/segment?q={s}"]), &[]);
    let again = || project.run(&["report", "reports/results.json", "--out", "again"]);
    for outcome in [check(&project).exits(1), again()] {
        outcome
            .says("space-as-plus")
            .says("place /items/{}/view")
            .says("call GET /plus/segment?q=a%20b")
            .says("source urlconform.yaml:13")
            .says("in 1 site: /plus/segment?q={} -> Location")
            .says("2 endpoints: 2 tested");
    }
}

#[test]
fn a_browser_mends_a_space_in_a_page_and_nothing_mends_it_in_a_header() {
    let project = shop(json!(["/raw/a?q={s}", "/raw/location?q={s}"]), &[]);
    check(&project).exits(1);
    assert_eq!(fate(&project, "/raw/a?q={} -> <a href>", "a b"), json!(["same", null, "a%20b"]));
    assert_eq!(
        fate(&project, "/raw/location?q={} -> Location", "a b"),
        json!(["corrupt", "not-encoded", "a b"])
    );
}

#[test]
fn a_url_in_a_parameter_is_encoded_once_more_on_the_way_in_and_out() {
    let project = shop(json!(["/right/sign-in?q=/orders/{s}", "/raw/forward?q=/orders/{s}"]), &[]);
    check(&project).exits(0);
    assert!(project.read("requests.log").contains("GET /right/sign-in?q=/orders/a%2523b"));
    assert_eq!(fate(&project, "/right/sign-in?q=/orders/{} -> Location", "a#b")[2], "a%2523b");
    assert_eq!(fate(&project, "/raw/forward?q=/orders/{} -> Location", "a#b")[2], "a%23b");

    check(&shop(json!(["/iri/sign-in?q=/orders/{s}"]), &[])).exits(0).says("respelled (1)");
    check(&shop(json!(["/raw/sign-in?q=/orders/{s}"]), &[])).exits(1).says("that whole URL once more");
    check(&shop(json!(["/twice/sign-in?q={s}"]), &[])).exits(1).never_says("once more");
    check(&shop(json!(["/raw/forward?q={s}"]), &[])).exits(1).says("not-reached").says("?next=/orders/{s}");
}

#[test]
fn a_slash_may_stay_where_the_endpoint_takes_a_path_or_the_config_says_so() {
    check(&shop(json!(["/path/files/{s}", "/path/segment?path={s}", "/undecoded/files/{s}"]), &[])).exits(0);
    let project = shop(json!(["/path/segment?q={s}"]), &[]);
    check(&project).exits(1).says("slash-kept");
    project.edit_config("        endpoints:", "        paths: [Location]\n        endpoints:");
    check(&project).exits(0);
    project.edit_config("[Location]", "[\"/path/segment?q={s}\", location, Lokation]");
    check(&project).exits(2).says("Lokation").says("the sites are /path/segment?q={} -> Location");
}

#[test]
fn a_slug_or_a_link_for_each_word_neither_is_a_fault_nor_hides_one() {
    for outlet in ["slugs", "words"] {
        check(&shop(json!([format!("/right/{outlet}?q={{s}}")]), &[]))
            .exits(0)
            .says("Not tested")
            .says("-> <a href>:");
        check(&shop(json!([format!("/twice/{outlet}?q={{s}}")]), &[])).exits(1).says("double-encoded");
    }
}

#[test]
fn a_site_that_has_only_slugs_is_left_out() {
    let project = shop(json!(["/right/a?q={s}", "/slug/segment?q={s}", "/slug/upstream?q={s}"]), &[]);
    check(&project).exits(0).says("3 sites: 1 tested, 2 left out").says("such as a slug");
}

#[test]
fn a_records_slash_fails_only_in_a_link_that_is_known_to_lead_nowhere() {
    let project = notes("path", json!({ "post": "/notes", "json": { "name": "{s}" } }));
    check(&project).exits(0).says("check by hand").says("-> JSON self: \"a/b\"");
    project.edit_config("/notes/{s}", "/notes/{s}?own");
    check(&project).exits(1).says("slash-kept");
}

#[test]
fn a_value_that_the_app_puts_in_capitals_is_judged_in_capitals() {
    let both =
        |encoder| shop(json!([format!("/{encoder}/link?q={{s}}"), format!("/{encoder}/later?q={{s}}")]), &[]);
    check(&both("upper")).exits(0).says("2 sites: 2 tested");
    check(&both("title")).exits(1).says("delimiter-left-bare").says("in 2 sites");
    let project = both("loud");
    check(&project).exits(1);
    assert_eq!(fate(&project, "/loud/link?q={} -> Link (capitals)", "A#B")[1], "delimiter-left-bare");
    assert_eq!(fate(&project, "/loud/later?q={} -> upstream (capitals)", "A#B")[1], "delimiter-left-bare");
}

#[test]
fn a_list_of_records_with_a_token_in_each_link_passes() {
    let create = json!({ "post": "/notes", "json": { "name": "{s}" } });
    let project = shop(json!([{ "get": "/right/list", "create": create }]), &[]);
    project.edit_config("\"name\":\"{s}\"", "name: {s}");
    check(&project).exits(0);
    assert_eq!(fate(&project, "/right/list -> JSON url", "a+b"), json!(["same", null, "a%2Bb"]));

    project.edit_config("\"{port}\"]", "\"{port}\", \"POST=422\"]");
    check(&project).exits(1).says("not-reached").says("POST /notes got status 422: no room");
}

#[test]
fn a_4xx_is_listed_and_a_5xx_or_silence_is_a_finding_beside_the_others() {
    check(&shop(json!(["/right/a?q={s}"]), &["%23=404"])).exits(0).says("4xx").says("\"a#b\" (404)");

    let project = shop(json!(["/twice/a?q={s}"]), &["%23=500", "%2B=hang", "%26=302"]);
    project.edit_config("timeout: 20s", "timeout: 3s");
    check(&project).exits(1).says("double-encoded").says("server-error").says("GET /twice/a?q=a%2Bb");
    assert_eq!(fate(&project, "/twice/a?q={}", "a#b")[1], "server-error");
    assert_eq!(fate(&project, "/twice/a?q={}", "a+b")[1], "hung");
    assert_eq!(fate(&project, "/twice/a?q={}", "a&b=c")[2]["error"], "status 302 without a Location");
}

#[test]
fn an_app_that_fails_a_plain_value_too_is_an_outage() {
    check(&shop(json!(["/right/a?q={s}"]), &["/right=500"])).exits(2).says("plain value").says("status 500");
    check(&shop(json!(["/right/a?q={s}"]), &["%23=exit"])).exits(2).says("the app has ended");
}

#[test]
fn an_endpoint_that_shows_nothing_fails_as_not_reached() {
    for (endpoint, words) in [
        ("/right/text?q={s}", "put its value into no URL"),
        ("/right/broken?q={s}", "a body that cannot be read"),
        ("/right/notes/{s}", "status 404: no such note"),
    ] {
        let project = shop(json!(["/right/a?q={s}", endpoint]), &[]);
        check(&project).exits(1).says("not-reached").says(words);
        project.run(&["baseline"]).exits(0);
        check(&project).exits(0).says("1 not reached");
    }
    let alone = shop(json!(["/right/text?q={s}"]), &[]);
    check(&alone).exits(1).never_says("urlconform baseline");
    alone.run(&["baseline"]).exits(0);
    check(&alone).exits(2).says("list an endpoint");
}

#[test]
fn create_stores_each_value_first_and_never_a_dot_segment() {
    let project = notes("right", json!({ "post": "/notes", "json": { "name": "{s}" } }));
    check(&project).exits(0).says("/right/notes/{}: \"../x\"");
    assert!(project.read("requests.log").contains("POST /notes application/json {\"name\":\"a#b\"}"));
    project.run(&["fuzz", "--seed", "1", "--cases", "2000"]).exits(0);
    for line in project.read("requests.log").lines().filter(|line| !line.starts_with("GET ")) {
        let body: Json = serde_json::from_str(line.splitn(4, ' ').last().unwrap()).unwrap();
        let mut segments = body["name"].as_str().unwrap().split(['/', '\\']);
        assert!(!segments.any(|it| it == "." || it == ".."), "{line}");
    }

    project.edit_config("http: {", "http: { headers: { Content-Type: application/geo+json },");
    check(&project).exits(0);
    assert!(project.read("requests.log").contains("POST /notes application/geo+json {"));

    project.edit_config("\"{port}\"]", "\"{port}\", \"a+b=500\"]");
    check(&project).exits(1).says("server-error").says("call POST /notes").says("/right/notes/{} -> create");

    let project = notes("loose", json!({ "post": "/notes?redirect", "form": { "name": "{s}" } }));
    check(&project).exits(1);
    assert!(project.read("requests.log").contains("urlencoded name=a%23b"));
    assert_eq!(fate(&project, "/loose/notes/{} -> JSON self", "a#b")[1], "delimiter-left-bare");
    assert_eq!(fate(&project, "/loose/notes/{} -> POST Location", "a b")[1], "space-as-plus");
}

#[test]
fn the_baseline_covers_the_sites_that_it_saw_and_no_other() {
    let project = shop(json!(["/loose/a?q={s}", "/twice/download?q={s}", "/right/link?q={s}"]), &[]);
    check(&project).exits(1);
    project.run(&["baseline"]).exits(0);
    check(&project).exits(0);
    project.edit_config("/right/link", "/loose/link");
    check(&project).exits(1).says("/loose/link?q={} -> Link").never_says("new vector");
}

#[test]
fn try_fuzz_and_doctor_take_an_apps_endpoints() {
    let project = shop(json!(["/loose/location?q={s}"]), &[]);
    project.run(&["try", "--only", "shop", "x&y z"]).exits(0).says("x%26y%20z").says("delimiter-left-bare");
    project.run(&["fuzz", "--seed", "1", "--cases", "500"]).exits(1).says("delimiter-left-bare");
    project.run(&["doctor"]).exits(0).says("shop");
}

#[test]
fn no_output_holds_a_key_of_an_example() {
    let endpoints = json!([
        "/loose/a?api_key=hunter22&q={s}",
        "/right/text?code=hunter22&q={s}",
        "/loose/sign-in?q=%2Fs%3Ftoken%3Dhunter22%26q%3D{s}",
        "/right/export?q={s}",
        "/twice/export?q={s}",
    ]);
    let project = shop(endpoints, &[]);
    check(&project).exits(1).says("/loose/a?api_key=‹hidden›&q={}").never_says("hunter22");
    project.run(&["baseline"]).exits(0).never_says("hunter22");
    assert!(project.read("requests.log").contains("api_key=hunter22"));
    let reports =
        walkdir::WalkDir::new(project.path("reports")).into_iter().map(|it| it.unwrap().into_path());
    for file in reports.filter(|it| it.is_file()).chain([project.path("urlconform.baseline.yaml")]) {
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(!text.contains("hunter22") && !text.contains("-SECRET"), "{file:?}");
    }
    assert_eq!(fate(&project, "/right/export?q={} -> Content-Disposition", "a#b")[0], "same");
    check(&project).exits(0);
    project.edit_config("/loose/a?", "/loose/a b?");
    check(&project).exits(2).says("api_key=‹hidden›").never_says("hunter22");
}

#[test]
fn a_mistake_in_an_endpoint_names_its_line_and_the_cure() {
    let create = |create: Json| json!({ "get": "/notes/{s}", "create": create });
    for (endpoint, words) in [
        (json!("/search"), "urlconform.yaml:12: an endpoint is a path of the app with {s}"),
        (json!("http://example.com/{s}"), "an endpoint is a path of the app"),
        (json!("/my files/{s}"), "percent-encode"),
        (json!("/users/{id}/{s}"), "fill in every other placeholder"),
        (json!("/a/../{s}"), "has no \".\" or \"..\""),
        (create(json!({ "json": "{s}" })), "either `post` or `put`"),
        (create(json!({ "delete": "/notes/{s}" })), "delete"),
        (create(json!({ "post": "/notes", "json": { "name": "a" } })), "in its target or its body"),
    ] {
        check(&shop(json!([endpoint]), &[])).exits(2).says(words);
    }
    check(&shop(json!(["/a/{s}", "/a/{s}"]), &[])).exits(2).says("urlconform.yaml:13: /a/{} is listed twice");

    for (old, new, words) in [
        ("{upstream}", "{UPSTREAM}", "in lower case"),
        ("\"{upstream}\"", "{upstream}", "env: { STOCK: \"{upstream}\" }"),
        ("\"{port}\"", "{port}", "\"{port}\"] }"),
        ("\"/a/{s}\"", "{ get: /a/{s} }", "- { get: \"/a/{s}\" }"),
    ] {
        let project = shop(json!(["/a/{s}"]), &[]);
        project.edit_config(old, new);
        check(&project).exits(2).says(words);
    }

    let running = notes("right", json!({ "put": "/notes/{s}" }));
    running.edit_config("http: {", "http: { url: \"http://127.0.0.1:1\" } #");
    running.edit_config("env:", "#");
    check(&running).exits(2).says("only for an app that `start` starts");

    let library = "adapters: { a: { language: js, implementations: { b: { endpoints: [\"/a/{s}\"] } } } }";
    check(&Project::with_config(library)).exits(2).says("`endpoints` is for a running app");
}
