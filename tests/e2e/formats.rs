//! Files that a released version wrote or read. They are never regenerated.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use urlconform::model::results_file::ResultsFile;

use crate::project::Project;

fn version_1() -> Project {
    released("1")
}

fn released(folder: &str) -> Project {
    let project = Project::new();
    for file in
        std::fs::read_dir(format!("{}/tests/formats/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten()
    {
        project.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    project
}

#[test]
fn a_version_1_config_vectors_and_baseline_still_pass_and_migrate() {
    let project = version_1();
    project.check_team().exits(0).says("apart from the baseline").never_says("Fixed");
    project
        .run(&["baseline", "--only", "team"])
        .exits(0)
        .says("5 entries for 5 cases: 0 added, 0 changed, 0 removed");
    let migrated = project.read("urlconform.baseline.yaml");
    assert_eq!(
        migrated.matches(r#"owner: "payments", reason: "old client", expires: "2999-12-31""#).count(),
        5
    );
    project.check_team().exits(0).says("apart from the baseline").never_says("Fixed");
}

#[test]
fn results_json_reads_back_as_it_was_written() {
    let project = version_1();
    project.write(
        "urlconform.yaml",
        project.read("urlconform.yaml") + "clients: js/fetch\naccept: [equivalent, accepts]\n",
    );
    project.run(&["check"]).exits(0);
    let read = urlconform::input::results::read(&project.path("reports/results.json")).unwrap();
    assert_eq!(serde_json::to_value(ResultsFile::from(&read)).unwrap(), project.results());
}

/// Whether `now` has all that `stored` has. A later release may add keys.
fn holds(now: &Json, stored: &Json) -> bool {
    match (now, stored) {
        (Json::Object(now), Json::Object(stored)) => {
            stored.iter().all(|(key, it)| now.get(key).is_some_and(|now| holds(now, it)))
        }
        (Json::Array(now), Json::Array(stored)) => {
            now.len() == stored.len() && now.iter().zip(stored).all(|(a, b)| holds(a, b))
        }
        _ => now == stored,
    }
}

#[test]
fn version_1_results_open_whole() {
    let project = version_1();
    project.run(&["report", "results.json"]).exits(0);
    let stored: Json = serde_json::from_str(&project.read("results.json")).unwrap();
    for key in ["policy", "adapters", "implementations", "matrix", "routes", "results"] {
        assert!(holds(&project.results()[key], &stored[key]), "{key}");
    }
    let notes = |results: &Json| {
        BTreeSet::from_iter(results["baseline"]["notes"].as_array().unwrap().iter().map(Json::to_string))
    };
    assert_eq!(notes(&project.results()), notes(&stored));
}

#[test]
fn a_version_1_baseline_keeps_each_owner_config_and_length_check() {
    let project = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b", "c d", "e f"]);
    project.write("other.yaml", "").write(
        "urlconform.baseline.yaml",
        r#"version: 1
known:
  "team/urls":
    encode-segment:
      - { input: "a b", actual: "a+b", causes: [space-as-plus], owner: "one" }
      - { input: "c d", actual: "c+d", causes: [space-as-plus], owner: "two", expires: "2999-01-01" }
      - { input: "e f", actual: "e+f", causes: [space-as-plus], owner: "two", expires: "2999-01-01" }
      - { input: "gone", actual: { error: "*" }, causes: [valid-refused], configs: ["other.yaml"] }
  "a/b -> gateway -> c/d":
    send:
      - { input: "a request target of 70 bytes", actual: "one that is 60 bytes shorter", causes: [too-long] }
"#,
    );
    project.run(&["baseline", "--only", "team"]).exits(0).says("0 added, 0 changed, 0 removed");
    let migrated = project.read("urlconform.baseline.yaml");
    for part in [
        r#"count: 1, owner: "one","#,
        r#"count: 2, owner: "two", expires: "2999-01-01","#,
        r#"cause: valid-refused, count: 1, configs: ["other.yaml"],"#,
        r#"actual: "/p?q=aaaaa" }"#,
    ] {
        assert!(migrated.contains(part), "{part} in {migrated}");
    }
    project.check_team().exits(0);
}

#[test]
fn the_files_of_the_second_release_still_pass_and_open_whole() {
    let project = released("2");
    let baseline = project.read("urlconform.baseline.yaml");
    project.run(&["check"]).exits(0).says("apart from the baseline").never_says("Fixed");
    project.run(&["baseline", "--prune"]).exits(0).says("0 removed");
    assert_eq!(project.read("urlconform.baseline.yaml"), baseline);

    project.run(&["report", "results.json"]).exits(0);
    let stored: Json = serde_json::from_str(&project.read("results.json")).unwrap();
    for key in ["policy", "accept", "survey", "adapters", "implementations", "routes", "results"] {
        assert!(holds(&project.results()[key], &stored[key]), "{key}");
    }
}
