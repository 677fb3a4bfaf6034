//! urlconform replaces only the files that it wrote.

use serde_json::json;

use crate::project::Project;

#[test]
fn another_tools_file_survives_whatever_its_name() {
    let foreign = r#"{"version": 1, "status": "ok"} <testsuites name="pytest"> run urlconform 1.0"#;
    for name in urlconform::report::FILES {
        let (project, file) = (Project::with_config("require: []"), format!("reports/{name}"));
        project.run(&["check", "--only", "rust"]).exits(0);
        project.run(&["check", "--only", "rust"]).exits(0);
        project.write(&file, foreign).run(&["check", "--only", "rust"]).exits(2).says("--out another folder");
        project.write("urlconform.yaml", "[").run(&["check"]).exits(2);
        project.run(&["report", "reports/results.json"]).exits(2);
        assert_eq!(project.read(&file), foreign);
    }
    let project = Project::new();
    project.write("reports/found.yaml", "vectors: []").run(&["fuzz"]).exits(2).says("--out another folder");
}

#[test]
fn each_recipe_is_a_source_file_that_goes_when_the_policy_has_none() {
    let project = Project::with_config("require: []");
    project.run(&["check", "--only", "rust"]).exits(0);
    let results = project.results();
    let sources = Vec::from_iter(
        results["implementations"].as_array().unwrap().iter().filter_map(|it| it.get("source")),
    );
    assert_eq!(sources.len(), 5);
    for source in sources {
        let name = source["file"].as_str().unwrap().rsplit('/').next().unwrap();
        assert!(
            project.read(&format!("reports/recipes/{name}")).starts_with(source["code"].as_str().unwrap())
        );
    }

    // JavaScript's standard library cannot write GBK.
    project.write("urlconform.yaml", "require: []\npolicy: { charset: gbk }");
    project.run(&["check", "--only", "rust"]).exits(0);
    assert!(!project.path("reports/recipes/url-codec.mjs").exists());
    assert!(project.read("reports/recipes/url_codec.py").contains("gbk"));

    project.write("reports/recipes/url_codec.py", "mine = 1");
    project.run(&["check", "--only", "rust"]).exits(2).says("--out another folder");
    assert_eq!(project.read("reports/recipes/url_codec.py"), "mine = 1");
}

#[test]
fn a_narrowed_search_keeps_what_it_did_not_look_at() {
    let project = Project::new();
    let search = |name: &str, call_of_a: &str| {
        let adapter =
            |call: &str| json!({ "language": "js", "implementations": { "f": { "decode-segment": call } } });
        let adapters = json!({ "a": adapter(call_of_a), "b": adapter("decodeURI(s)") });
        project.write("urlconform.yaml", json!({ "adapters": adapters }).to_string());
        project.run(&["fuzz", "--only", name, "--cases", "0"]);
        let found = project.read("reports/found.yaml");
        (found.contains("a/f decode-segment"), found.contains("b/f decode-segment"))
    };
    assert_eq!(search("a", "decodeURI(s)"), (true, false));
    assert_eq!(search("b", "decodeURI(s)"), (true, true));
    assert_eq!(search("a", "typo(s)"), (true, true));
    assert_eq!(search("a", "decodeURIComponent(s)"), (false, true));
}
