//! Finding the config.

use crate::project::{Outcome, Project};

#[test]
fn every_command_finds_the_config_from_a_subfolder() {
    let project = Project::with_python(&[("encode-param", "s")], &["a b"]);
    project.set_python(&[("encode-param", "s")], "survey: []").write("src/deep/file", "");
    let run = |arguments: &[&str]| {
        Outcome::from(project.command(arguments).current_dir(project.path("src/deep")).output().unwrap())
    };
    run(&["check"]).exits(1).says("the call is at ../../urlconform.yaml:8").never_says("--config");
    run(&["try", "a b"]).exits(0).says("team/urls");
    run(&["doctor"]).exits(0).says("team");
    run(&["fuzz", "--cases", "10"]).exits(1);
    run(&["baseline"]).exits(0);
    run(&["check"]).exits(0).says("apart from the baseline");
    assert!(project.path("urlconform.baseline.yaml").exists() && project.path("reports/found.yaml").exists());
    assert_eq!(std::fs::read_dir(project.path("src/deep")).unwrap().count(), 1);
}

#[test]
fn a_near_miss_of_the_name_is_no_decision() {
    for name in [".urlconform.yaml", "urlconform.yml", "URLconform.YAML", "urlconform.yaml.txt"] {
        Project::new().write(name, "").run(&["check"]).exits(2).says(&format!("{name}: rename it"));
    }
    let project = Project::with_config("require: []");
    project.write("urlconform.yml", "").run(&["check"]).exits(2).says("keep one of them");
    project.run(&["check", "--config", "urlconform.yaml", "--only", "rust"]).exits(0);
}
