//! `name-download`. The browser tests hold its judge to Chromium.

use serde_json::json;

use crate::project::Project;

fn team(call: &str, names: &[&str]) -> Project {
    let project = Project::with_python(&[("name-download", call)], &[]);
    let vectors = Vec::from_iter(names.iter().map(|name| json!({ "filename": name })));
    project.write("v.yaml", json!({ "vectors": vectors }).to_string());
    project
}

#[test]
fn a_header_is_judged_by_the_name_that_it_gives() {
    let project = team("'attachment; filename=' + quote_plus(s)", &["a.txt", "报告.pdf", "a b.txt"]);
    project.check_team().exits(1).says("space-as-plus");
    assert_eq!(
        project.column("team/urls", "name-download", "verdict"),
        json!(["same", "equivalent", "corrupt"])
    );
}

#[test]
fn only_a_name_that_no_file_has_may_be_refused() {
    let call = "'attachment; filename=' + s if s.isprintable() and s.isascii() else int(s)";
    let project = team(call, &["a\nb.txt", "报告.pdf"]);
    project.check_team().exits(1);
    assert_eq!(project.column("team/urls", "name-download", "verdict"), json!(["same", "rejects"]));
}

#[test]
fn the_recipes_ignore_the_policys_spelling_and_charset() {
    let project = Project::with_config("policy: { preset: form, hex: lower, charset: gbk }\nvectors: v.yaml");
    project
        .write("v.yaml", "vectors: [{ filename: '报 *~.pdf' }]")
        .run(&["check", "--only", "*/recipe"])
        .exits(0);
    let header = "attachment; filename=\"_ _.pdf\"; filename*=UTF-8''%E6%8A%A5%20%2A~.pdf";
    for recipe in ["java/recipe", "python/recipe", "php/recipe"] {
        assert_eq!(project.column(recipe, "name-download", "actual"), json!([header]));
    }
}

#[test]
fn fuzz_finds_a_name_that_no_vector_has() {
    let project = team("\"attachment; filename*=UTF-8''\" + quote(s.replace('$', ''), safe='')", &["a.txt"]);
    project.check_team().exits(0);
    project.run(&["fuzz", "--only", "team"]).exits(1).says("filename-changed");
}
