//! What `fuzz` is worth: it finds every planted fault, and nothing in a recipe. Each test sweeps
//! dozens of calls, which needs an optimised build, so `make planted` runs them.

#[allow(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../e2e/project.rs"]
mod project;

use std::collections::BTreeSet;
use std::path::Path;

use project::Project;
use serde_json::json;
use urlconform::model::Cause;

fn planted() -> Project {
    let (project, source) = (Project::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/planted"));
    for file in walkdir::WalkDir::new(&source).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let name = file.path().strip_prefix(&source).unwrap().to_str().unwrap();
        project.write(name, std::fs::read(file.path()).unwrap());
    }
    project
}

/// The faults that `check` does not catch. No sound helper may fail.
fn missed_by_check(project: &Project) -> BTreeSet<String> {
    project.run(&["check", "--only", "in-*"]).exits(1);
    let results = project.results();
    let rows = || results["results"].as_array().unwrap().iter();
    let name = |row: &serde_json::Value| row["implementation"].as_str().unwrap().to_owned();
    let caught = BTreeSet::from_iter(rows().filter(|row| row["standing"] == "new").map(name));
    let (sound, faults): (BTreeSet<_>, BTreeSet<_>) = rows().map(name).partition(|it| it.ends_with("/sound"));
    assert_eq!((sound.len(), faults.len()), (5, 40));
    assert!(sound.is_disjoint(&caught), "{caught:?}");
    &faults - &caught
}

#[test]
fn the_built_in_vectors_catch_all_but_the_faults_that_need_a_huge_input() {
    let huge = [
        "in-go/cuts-at-4096-bytes",
        "in-java/overruns-its-buffer",
        "in-js/splits-surrogates",
        "in-js/stops-at-1000-pairs",
        "in-php/refuses-past-64-kib",
        "in-python/cuts-at-2048",
    ];
    assert_eq!(Vec::from_iter(missed_by_check(&planted())), huge);
}

#[test]
fn each_planted_fault_is_first_blamed_on_what_it_does() {
    let project = planted();
    let huge = json!({ "vectors": [
        { "text": "a".repeat(70_000) },
        { "text": "a".repeat(1023) + "😀" },
        { "query": vec!["a=1"; 1001].join("&") },
    ] });
    project.write("huge.yaml", huge.to_string());
    project.write("urlconform.yaml", project.read("urlconform.yaml") + "vectors: [builtin, huge.yaml]\n");
    project.run(&["check", "--only", "in-*"]).exits(1);
    let results = project.results();
    let rows = results["results"].as_array().unwrap();
    for (fault, cause) in include_str!("causes.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let own = rows.iter().filter(|row| row["implementation"] == fault);
        let causes = own.filter_map(|row| row["causes"][0].as_str()?.parse::<Cause>().ok());
        assert_eq!(causes.min().map(Cause::name), Some(cause), "{fault}");
    }
}

#[test]
#[ignore = "slow without optimisation; run by `make planted`"]
fn the_default_search_catches_every_planted_fault_and_check_repeats_each() {
    let project = planted();
    project.run(&["fuzz"]).exits(1);
    assert!(!project.read("reports/found.yaml").contains("/sound"));
    project.write("urlconform.yaml", project.read("urlconform.yaml") + "vectors: [reports/found.yaml]\n");
    assert_eq!(missed_by_check(&project), BTreeSet::new());
}

#[test]
#[ignore = "slow without optimisation; run by `make planted`"]
fn no_recipe_differs_under_any_of_these_policies() {
    for policy in [
        "preset: rfc3986",
        "preset: form, signature: oauth1",
        r#"space: "+", bare: "-._*!()", hex: lower, signature: alibaba"#,
        r#"bare: "", plus: literal, dot-segments: keep, signature: wechat-v2"#,
        r#"bare: "-._~/:@$,;", malformed: keep, signature: sigv4-s3"#,
        r#"bare: "+?\\'\"[]^`{|}<>", plus: literal, hex: lower, signature: { encoding: policy, order: raw }"#,
    ] {
        let recipes = "[java/recipe, python/recipe, js/recipe, go/recipe, php/recipe]";
        let project = Project::with_config(&format!("policy: {{ {policy} }}\nrequire: {recipes}"));
        project.run(&["fuzz"]).exits(0).says("all 1,112,064 Unicode scalar values").says("0 vectors in");
    }
}

#[test]
#[ignore = "slow without optimisation; run by `make planted`"]
fn no_recipe_differs_under_a_legacy_charset_on_what_it_declares_to_take() {
    for charset in ["gbk", "gb18030", "big5", "shift_jis", "euc-kr", "windows-1252"] {
        for preset in ["rfc3986", "form"] {
            let policy = format!("policy: {{ preset: {preset}, charset: {charset} }}");
            let project =
                Project::with_config(&format!("{policy}\nrequire: [java/recipe, python/recipe, php/recipe]"));
            project.run(&["fuzz", "--cases", "3000"]).exits(0);
        }
    }
}
