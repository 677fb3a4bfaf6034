//! What the sweep reaches in Java. Every method of `tests/clients/java-shapes` leaves an "&" bare.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::Project;

const SHAPES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/clients/java-shapes");

fn swept(implementation: Json) -> Project {
    let adapter = json!({
        "language": "java", "dir": SHAPES, "prelude": "import shop.*;",
        "implementations": { "api": implementation },
    });
    let config = json!({ "require": [], "survey": [], "adapters": { "shop": adapter } });
    let project = Project::with_config(&serde_json::to_string_pretty(&config).unwrap());
    project.run(&["check"]).exits(1);
    project
}

#[track_caller]
fn assert_damaged(project: &Project, sites: &[&str]) {
    let rows = project.rows("shop/api", "client");
    let damaged = rows.iter().filter(|row| row["input"] == "a&b=c" && row["verdict"] == "corrupt");
    let found = BTreeSet::from_iter(damaged.map(|row| row["site"].as_str().unwrap()));
    assert_eq!(found, BTreeSet::from_iter(sites.iter().copied()));
}

#[test]
fn beans_constructors_factories_and_builders_are_filled() {
    let project = swept(json!({ "client": "new Requests(base)" }));
    let sites = [
        "bean(bean.etag)",
        "bean(bean.label)",
        "bean(bean.open)",
        "boxed(box.content.name)",
        "built(request.key)",
        "configured(request.key)",
        "fixed(fixed.name)",
        "hidden(query.near)",
        "inherited(items)",
        "inner(table.columns.sort)",
        "nested(bean.inner.name)",
        "overridden(item)",
    ];
    assert_damaged(&project, &sites);
    let rows = project.rows("shop/api", "client");
    let unreached = rows.iter().filter(|row| row["causes"] == json!(["not-reached"]));
    assert_eq!(Vec::from_iter(unreached.map(|row| &row["site"])), ["unmakeable"]);
}

#[test]
fn containers_are_filled_and_a_further_overload_has_its_types() {
    let sites = [
        "array(tags)",
        "filled(tag)",
        "find(id)",
        "find[Object,int](id)",
        "inherited(items)",
        "map(filters.key)",
        "mapped(tag)",
        "optional(tag)",
        "overridden(item)",
        "set(tags)",
        "variadic(tags)",
    ];
    assert_damaged(&swept(json!({ "client": "new Values(base)" })), &sites);
}

#[test]
fn lazy_results_send_and_urls_in_results_are_judged() {
    let sites = [
        "inherited(items)",
        "link(tag)",
        "overridden(item)",
        "pages(tag)",
        "publisher(tag)",
        "signed(tag).getMirrors()",
        "stream(tag)",
        "tags().remove(name)",
    ];
    assert_damaged(&swept(json!({ "client": "new Results(base)" })), &sites);
}

#[test]
fn the_items_of_a_list_are_known_by_their_classes() {
    let client = "new Object[] {new Values(base), new Results(base)}";
    let project = swept(json!({ "client": client, "methods": "overridden" }));
    assert_damaged(&project, &["Results.overridden(item)", "Values.overridden(item)"]);
}

#[test]
fn a_given_value_is_fitted_to_its_parameter() {
    let pair = "new Requests.Unmakeable() { public String first() { return s; } public String second() { return s; } }";
    let project = swept(json!({
        "client": "java.util.List.of(new Requests(base), new Values(base))",
        "methods": ["unmakeable", "array", "optional"],
        "given": { "pair": pair, "tags": "s", "tag": "s", "page": "7" },
    }));
    assert_damaged(&project, &["Requests.unmakeable(pair)", "Values.array(tags)", "Values.optional(tag)"]);
}

#[test]
fn a_proxy_without_parameter_names_takes_those_in_its_annotations() {
    let project = Project::with_config(
        "{ require: [], survey: [], adapters: { shop: { language: java, classpath: [classes], \
         implementations: { api: { client: shop.Generated.at(base) } } } } }",
    );
    let mut javac = Command::new("javac");
    javac.args(["-d".as_ref(), project.path("classes").as_os_str()]);
    assert!(
        javac
            .args(["-sourcepath", SHAPES, &format!("{SHAPES}/shop/Generated.java")])
            .status()
            .unwrap()
            .success()
    );
    project.run(&["check"]).exits(1);
    assert_damaged(&project, &["bare(#1)", "named(order-id)"]);
}

#[test]
fn a_method_that_sends_nothing_for_the_picked_class_is_not_reached() {
    let search = json!({ "client": "new Searches(base)" });
    swept(search).run(&["check"]).says("not-reached").says("the class or the choice");
    let given = json!({ "client": "new Searches(base)", "given": { "type": "Integer.class" } });
    assert_damaged(&swept(given), &["inherited(items)", "of(text)", "overridden(text)"]);
}
