//! What a sweep reaches in Go, on `tests/clients/go/kinds`, where every value keeps its `&` bare.

use serde_json::{Value as Json, json};

use crate::api_clients::faults;
use crate::project::Project;

/// A project with this implementation, whose code is in the language's folder of `tests/clients`.
pub fn kinds(language: &str, prelude: &str, implementation: Json) -> Project {
    let dir = format!("{}/tests/clients/{language}", env!("CARGO_MANIFEST_DIR"));
    let adapter = json!({ "language": language, "dir": dir, "prelude": prelude, "implementations": { "api": implementation } });
    let config = json!({ "require": [], "survey": [], "adapters": { "shop": adapter } });
    Project::with_config(&serde_json::to_string_pretty(&config).unwrap())
}

/// The sites in which the planted fault was found.
pub fn found(project: &Project) -> Vec<String> {
    faults(project)
        .iter()
        .filter_map(|it| it.strip_suffix(" delimiter-left-bare").map(String::from))
        .collect()
}

fn go(implementation: Json) -> Project {
    kinds("go", "import \"example.com/shop/kinds\"", implementation)
}

#[test]
fn text_is_put_into_each_kind_of_parameter() {
    let project = go(json!({ "client": "kinds.NewValues(base)" }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    let wanted = [
        "any(id)",
        "configured(options.cursor)",
        "execute(call.id)",
        "map(filter.key)",
        "named(email)",
        "others(name)",
        "stringer(id)",
        "struct(opts.cursor)",
        "struct(opts.owner.login)",
        "variadic(ids)",
    ];
    assert_eq!(found(&project), wanted);
}

#[test]
fn each_kind_of_result_is_followed() {
    let project = go(json!({ "client": "kinds.NewResults(base)" }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    assert_eq!(
        found(&project),
        ["all(name)", "bound(name)", "finder.find(name)", "sign(name)", "watch(name)"]
    );
}

#[test]
fn an_option_is_not_reached_until_it_is_given() {
    let project = go(json!({ "client": "kinds.NewOptions(base)" }));
    project.run(&["check"]).exits(1).says("not-reached").says("List(options)").says("no such version");
    assert_eq!(found(&project), ["list(bucket)"]);

    let given = json!({ "options": "kinds.WithPrefix(s)", "version": "7" });
    let project = go(json!({ "client": "kinds.NewOptions(base)", "given": given }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    assert_eq!(found(&project), ["get(name)", "list(bucket)", "list(options)"]);
}

#[test]
fn the_items_of_a_slice_are_known_by_their_types() {
    let client = "[]any{kinds.NewValues(base), kinds.NewResults(base)}";
    let project = go(json!({ "client": client, "methods": ["Values.Any", "Results.All"] }));
    project.run(&["check"]).exits(1);
    assert_eq!(found(&project), ["results.all(name)", "values.any(id)"]);
}
