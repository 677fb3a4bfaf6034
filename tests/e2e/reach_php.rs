//! What a sweep reaches in PHP, on `tests/clients/php/kinds.php`, where every value keeps its `&` bare.

use serde_json::{Value as Json, json};

use crate::project::Project;
use crate::reach_go::{found, kinds};

fn php(implementation: Json) -> Project {
    kinds("php", "require __DIR__ . '/kinds.php';", implementation)
}

#[test]
fn arrays_are_filled_as_doc_comments_and_bodies_say() {
    let project = php(json!({ "client": "new Kinds\\Arrays($base)" }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    let wanted = [
        "lists(ids)",
        "lists(tags)",
        "map(labels.key)",
        "read(options.marker)",
        "read(options.prefix)",
        "shape(params.email)",
        "variadic(names)",
    ];
    assert_eq!(found(&project), wanted);
}

#[test]
fn objects_are_made_and_defaults_are_kept() {
    let project = php(json!({ "client": "new Kinds\\Objects($base)" }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    assert_eq!(
        found(&project),
        ["find(filter.city)", "find(filter.name)", "find(filter.street)", "late(name)"]
    );
}

#[test]
fn tags_and_lazy_results_are_followed() {
    let project = php(json!({ "client": "new Kinds\\Magic($base)" }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    assert_eq!(found(&project), ["lazy.all(name)", "lazy.promise(name)", "lazy.sign(name)", "tagged(name)"]);
}

#[test]
fn a_member_that_cannot_be_inspected_costs_only_itself() {
    let project = php(json!({ "client": "new Kinds\\Options($base)" }));
    project.run(&["check"]).exits(1).says("UNDEFINED_MODE").says("list(options)");
    assert_eq!(found(&project), ["list(bucket)"]);
}

#[test]
fn the_items_of_an_array_are_known_by_their_classes_and_take_what_is_given() {
    let project = php(json!({
        "client": "[new Kinds\\Options($base), new Kinds\\Lazy($base)]",
        "methods": ["Options.list", "Lazy.all"],
        "given": { "options": "new Kinds\\Prefix($s)" },
    }));
    project.run(&["check"]).exits(1).never_says("not-reached");
    assert_eq!(found(&project), ["lazy.all(name)", "options.list(bucket)", "options.list(options)"]);
}

#[test]
fn a_default_outweighs_a_tag_and_what_no_tag_names_is_said_to_be_untested() {
    let project = php(json!({ "client": "new Kinds\\Untagged($base)" }));
    project.run(&["check"]).exits(1).says("__get").says("makes up members").never_says("__call");
    assert_eq!(found(&project), ["notes(user)"]);
}
