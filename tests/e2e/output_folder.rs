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
