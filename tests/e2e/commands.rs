//! `try`, `doctor`, `schema` and `completions`.

use serde_json::{Value as Json, json};

use crate::assert_output;
use crate::project::{Outcome, Project};

#[test]
fn try_groups_identical_outputs() {
    let only = ["--only", "php/*url*code", "--only", "js/encodeURI*", "--only", "go/recipe"];
    assert_output!(Project::new().run(&[&["try", "中 a+b~"], &only[..]].concat()).exits(0).stdout);
}

#[test]
fn doctor_goes_by_the_runtimes_found() {
    let project = Project::new();
    std::os::unix::fs::symlink(which::which("php").unwrap(), project.path("php")).unwrap();
    let with_php_alone =
        |name| Outcome::from(project.command(&[name]).env("PATH", project.path("")).output().unwrap());
    with_php_alone("doctor")
        .exits(0)
        .says("php ok 8.")
        .says("go missing `go` is not on PATH; install Go 1.19+");
    project.write("urlconform.yaml", "require: go/recipe");
    with_php_alone("doctor").exits(2);
}

#[test]
fn the_schemas_take_real_files_and_refuse_mistakes() {
    let project = Project::with_python(&[("encode-param", "quote_plus(s)")], &["a b"]);
    project.set_python(
        &[("encode-param", "quote_plus(s)")],
        "policy: { bare: '-', signature: oauth1 }\nroutes: [{ from: team/urls, to: js/recipe }]",
    );
    project.write("urlconform.yaml", project.read("urlconform.yaml").replace("[v.yaml]", "[builtin]"));
    project.run(&["check", "--only", "team", "--only", "js/recipe", "--only", "go/Parse*"]).exits(1);
    let yaml = |text: &str| serde_saphyr::from_str::<Json>(text).unwrap();
    let vector_files = glob::glob(concat!(env!("CARGO_MANIFEST_DIR"), "/vectors/*.yaml")).unwrap();
    let vector_files =
        vector_files.map(|path| yaml(&std::fs::read_to_string(path.unwrap()).unwrap())).collect();
    for (format, good, bad) in [
        ("config", vec![yaml(&project.read("urlconform.yaml"))], json!({ "policy": { "hex": "big" } })),
        ("vectors", vector_files, json!({ "vectors": [{ "txet": "a" }] })),
        ("results", vec![project.results()], json!({ "version": 1 })),
    ] {
        let schema = serde_json::from_str(&project.run(&["schema", format]).exits(0).stdout).unwrap();
        let validator = jsonschema::validator_for(&schema).unwrap();
        good.iter().for_each(|file| validator.validate(file).unwrap());
        assert!(!good.is_empty() && !validator.is_valid(&bad), "{format}");
    }
}

#[test]
fn bash_completes_a_command() {
    let project = Project::new();
    project.write("c.bash", project.run(&["completions", "bash"]).exits(0).stdout);
    let script = "source c.bash; COMP_WORDS=(urlconform base); COMP_CWORD=1; _urlconform urlconform base urlconform; echo $COMPREPLY";
    let output =
        std::process::Command::new("bash").args(["-c", script]).current_dir(project.path("")).output();
    assert_eq!(Outcome::from(output.unwrap()).stdout, "baseline\n");
}
