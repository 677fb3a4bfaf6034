//! `report`: the jobs of a CI matrix as one run.

use crate::project::Project;

fn job(project: &Project, only: &str, out: &str) {
    project.run(&["check", "--only", only, "--out", out]).says("report:");
}

fn two_jobs(config: &str) -> Project {
    let project = Project::with_config(&format!("vectors: v.yaml\n{config}"));
    project.set_texts(&["a b", "中"]);
    job(&project, "go", "go");
    job(&project, "php", "php");
    project
}

const BOTH: [&str; 3] = ["report", "php/results.json", "go/results.json"];

#[test]
fn merged_jobs_have_the_rows_of_one_run() {
    let project = two_jobs("require: [go/recipe, php/recipe]");
    project.run(&["check", "--only", "go", "--only", "php"]).exits(0);
    let whole = project.results();
    project.run(&BOTH).exits(0).says("the policy holds");
    assert_eq!(project.results()["results"], whole["results"]);
    assert!(project.read("reports/convention-reference.md").contains("rawurlencode"));
}

#[test]
fn something_required_in_no_job_is_no_decision() {
    two_jobs("require: [go/recipe, java/recipe]")
        .run(&BOTH)
        .exits(2)
        .says("java/recipe is required, but no job ran it");
}

#[test]
fn a_route_that_no_job_ran_is_no_decision() {
    let project = two_jobs("require: []\nroutes: [{ from: go/recipe, to: php/recipe }]");
    project.run(&BOTH).exits(2).says("the route go/recipe -> php/recipe is required, but no job ran it");
    job(&project, "go/recipe -> php/recipe", "route");
    project.run(&[&BOTH[..], &["route/results.json"]].concat()).exits(0);
}

#[test]
fn a_job_that_lacked_a_runtime_is_completed_by_one_that_had_it() {
    let project = two_jobs("require: [go/recipe, php/recipe]");
    let bare = project.command(&["check", "--out", "bare"]).env("PATH", "").output().unwrap();
    assert_eq!(bare.status.code(), Some(2));
    project.run(&["report", "bare/results.json", "go/results.json"]).exits(2).says("`php` is missing");
    project.run(&["report", "bare/results.json", "go/results.json", "php/results.json"]).exits(0);
}

#[test]
fn runs_under_different_policies_are_refused() {
    let project = two_jobs("");
    job(project.write("urlconform.yaml", "policy: { hex: lower }"), "go", "go");
    project.run(&BOTH).exits(2).says("another policy than php/results.json (hex)");
    assert_eq!(project.results()["status"], "error");
}

#[test]
fn a_damaged_file_is_refused_and_an_input_in_the_output_folder_survives() {
    let project = two_jobs("");
    let before = project.read("go/results.json");
    project.write("php/results.json", &before[..before.len() / 2]);
    project
        .run(&[&BOTH[..], &["--out", "go"]].concat())
        .exits(2)
        .says("php/results.json is not a whole results.json");
    assert_eq!(project.read("go/results.json"), before);
    let last_row = before.trim_end().strip_suffix("]}").unwrap();
    for damaged in [last_row, &before.repeat(2), &before[..before.rfind(",\n").unwrap() + 2]] {
        project.write("php/results.json", damaged).run(&BOTH).exits(2).says("is not a whole results.json");
    }
    let pretty = format!("\u{FEFF}{:#}", serde_json::from_str::<serde_json::Value>(&before).unwrap());
    for whole in [pretty, before.replace('\n', "\r\n")] {
        project
            .write("php/results.json", whole)
            .run(&["report", "php/results.json"])
            .never_says("not a whole");
    }
    project.write("php/results.json", r#"{"version": 2}"#).run(&BOTH).exits(2).says("upgrade urlconform");
}

#[test]
fn a_passing_job_hides_no_failing_one_and_the_change_can_be_shown() {
    let project = Project::with_python(&[("encode-param", "__import__('urls').encode(s)")], &["a b"]);
    job(project.write("urls.py", "from urllib.parse import quote as encode"), "team", "old");
    job(project.write("urls.py", "from urllib.parse import quote_plus as encode"), "team", "new");
    project.run(&["report", "new/results.json", "old/results.json"]).exits(1);
    project.run(&["report", "old/results.json", "new/results.json"]).exits(1);
    let changed = project.run(&["report", "new/results.json", "--since", "old/results.json"]).exits(1);
    changed.says("team/urls encode-param 1 worse").says("before a%20b after a+b");
    project
        .run(&["report", "old/results.json", "--since", "old/results.json"])
        .exits(0)
        .says("No output changed");
}

#[test]
fn a_passing_job_hides_no_broken_one() {
    let route = "routes: [{ from: team/urls, to: rust/url }]";
    for (gated, more) in [("language: python", ""), ("language: python\n    survey: true", route)] {
        let project = Project::with_python(&[], &["a b"]);
        for (function, out) in [("quote", "sound"), ("quot", "broken")] {
            project.write("urls.py", format!("from urllib.parse import {function} as encode"));
            let call = [("encode-param", "__import__('urls').encode(s)")];
            let config = project.set_python(&call, more).read("urlconform.yaml");
            project.write("urlconform.yaml", config.replace("language: python", gated));
            project.run(&["check", "--only", "team", "--only", "rust", "--out", out]);
        }
        project.run(&["report", "sound/results.json"]).exits(0);
        project
            .run(&["report", "sound/results.json", "broken/results.json"])
            .exits(2)
            .says("`team` is broken");
        project
            .run(&["report", "broken/results.json", "sound/results.json"])
            .exits(2)
            .says("`team` is broken");
    }
}

#[test]
fn one_name_for_different_code_is_refused() {
    let project = Project::with_python(&[("encode-param", "quote(s, safe='')")], &["a b"]);
    let config = project.write("b/x", "").read("urlconform.yaml");
    job(&project, "team", "first");
    for (from, to, words) in [
        ("safe=''", "safe='/'", "other calls"),
        ("prelude:", "dir: b\n    prelude:", "another folder"),
        ("prelude:", "policy: form\n    prelude:", "another policy"),
    ] {
        job(project.write("urlconform.yaml", config.replace(from, to)), "rust", "second");
        project.run(&["report", "first/results.json", "second/results.json"]).exits(2).says(words);
    }
}

#[test]
fn what_one_job_requires_must_have_run_on_its_vectors() {
    let project = Project::with_config("vectors: v.yaml\nrequire: [python/recipe]");
    job(project.set_texts(&["a b", "a&b"]), "rust", "all");
    job(project.set_texts(&["a b"]), "python", "few");
    let both = ["report", "all/results.json", "few/results.json"];
    project.run(&both).exits(2).says("no job ran it on 1 of that job's vectors");
    job(project.set_texts(&["a&b", "a b", "c"]), "python", "few");
    project.run(&both).exits(0);
}

#[test]
fn what_one_job_only_surveyed_is_held_to_the_job_that_requires_it() {
    let project = Project::with_config("vectors: v.yaml\nrequire: []");
    job(project.set_texts(&["a b"]), "python", "lax");
    job(project.write("urlconform.yaml", "vectors: v.yaml\nrequire: [python/quote_plus]"), "rust", "strict");
    project.run(&["report", "lax/results.json", "strict/results.json"]).exits(1).says("space-as-plus");
    project.run(&["report", "strict/results.json", "lax/results.json"]).exits(1);
}

#[test]
fn a_merged_matrix_has_each_implementation_once() {
    let project = Project::with_config("vectors: v.yaml\nrequire: []");
    project.set_texts(&["a b", "c d"]);
    for other in ["python", "js"] {
        project.run(&["check", "--only", "php", "--only", other, "--out", other]).exits(0);
    }
    project.run(&["report", "python/results.json", "js/results.json"]).exits(0);
    let matrix = project.results()["matrix"][0].take();
    let group = |side: &str, name: &str| {
        let groups = matrix[side].as_array().unwrap().iter().enumerate();
        let found = Vec::from_iter(groups.filter(|(_, it)| it.as_array().unwrap().contains(&name.into())));
        assert_eq!(found.len(), 1, "{name}");
        found[0].0
    };
    let changed = |from, to| &matrix["cells"][group("senders", from)][group("receivers", to)]["changed"];
    assert_eq!(changed("php/urlencode", "js/decodeURIComponent"), 2);
    assert_eq!(changed("python/quote_plus", "js/decodeURIComponent"), 0);
}
