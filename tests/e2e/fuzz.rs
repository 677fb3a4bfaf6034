//! `fuzz` on single calls. The recipes and the planted faults are in `tests/planted`.

use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::project::{Outcome, Project};

const SOUND: &str =
    r#"encodeURIComponent(s).replace(/[!'()*]/g, (c) => "%" + c.charCodeAt(0).toString(16).toUpperCase())"#;

/// A project with one JavaScript `encode-param`, in which `sound` is a correct encoder.
fn with_encoder(call: &str, more: &str) -> Project {
    Project::with_config(&format!(
        "adapters:
  app:
    language: js
    timeout: 3s
    prelude: |
      const sound = (s) => {SOUND};
    implementations:
      Urls:
        encode-param: |
          {call}
{more}"
    ))
}

/// The sweep of a charset of 256 characters is short, and suits tests that are not about the sweep.
fn with_latin_decoder(call: &str, more: &str) -> Project {
    Project::with_config(&format!(
        "policy: {{ charset: windows-1252 }}
adapters:
  app:
    language: php
    implementations:
      Urls:
        decode-param: |
          preg_match('/%(?![0-9a-f]{{2}})/i', $s) ? false : {call}
{more}"
    ))
}

fn fuzz(project: &Project, more: &[&str]) -> Outcome {
    project.run(&[&["fuzz", "--only", "app"], more].concat())
}

#[test]
fn rare_characters_are_given_as_ranges_and_saved_for_check() {
    let project =
        with_encoder(r#"sound(s.replace(/[\u{2F800}-\u{2F8FF}\u{2F900}\u{E0001}]/gu, "?"))"#, "require: []");
    project
        .run(&["fuzz", "--cases", "0"])
        .exits(1)
        .says("right on 1,111,806 of 1,112,064 Unicode scalar values")
        .says("character-replaced on 258: U+2F800..U+2F900 U+E0001");
    project.write("urlconform.yaml", project.read("urlconform.yaml") + "\nvectors: [reports/found.yaml]");
    project.run(&["check", "--only", "app"]).exits(1).says("character-replaced").says("found-text-");
}

#[test]
fn a_surveyed_encoder_that_is_wrong_on_nearly_everything_is_sampled_and_not_gated() {
    let project = with_encoder("escape(s)", "    survey: true");
    fuzz(&project, &["--cases", "0"])
        .exits(0)
        .says("DONE: survey only")
        .says("percent-u on each string of these")
        .says("..U+10FFFF")
        .never_says("Same as the reference");
    assert!(project.read("reports/found.yaml").contains("text: \"Ā\""));
}

#[test]
fn equivalent_output_passes_where_the_config_accepts_it() {
    let project = with_encoder("encodeURIComponent(s)", "require: [{ match: app/Urls, accept: equivalent }]");
    project.run(&["fuzz", "--cases", "200"]).exits(0).says(
        "Same as the reference or equivalent on all 1,112,064 Unicode scalar values and 200 generated inputs",
    );
}

#[test]
fn a_crash_is_shrunk_and_no_baseline_excuses_it() {
    let project = with_encoder(r#"s.includes("中") ? process.exit(3) : sound(s)"#, "");
    let entry = r#"{ input: "中", actual: { error: "*" }, causes: [crashed] }"#;
    project.write(
        "urlconform.baseline.yaml",
        format!("version: 1\nknown: {{ app/Urls: {{ encode-param: [{entry}] }} }}"),
    );
    fuzz(&project, &[]).exits(1).says("crashed").says("ended at its first crash or hang");
    assert!(project.read("reports/found.yaml").contains("text: \"中\"\n"));
}

#[test]
fn a_search_without_findings_writes_an_empty_list_and_nothing_else() {
    let project = with_latin_decoder("urldecode($s)", "");
    project.write("out/results.json", "mine");
    fuzz(&project, &["--cases", "300", "--out", "out"])
        .exits(0)
        .says("all 256 characters of windows-1252, every one-byte escape in both letter cases")
        .says("PASS: no violation found");
    assert_eq!(project.read("out/results.json"), "mine");
    project.write("listing.yaml", "vectors: [builtin, out/found.yaml]\nrequire: []");
    project.run(&["check", "--config", "listing.yaml", "--only", "rust"]).exits(0);
}

#[test]
fn the_same_seed_gives_the_same_findings() {
    let project = with_latin_decoder(r"preg_replace('/[[:punct:]]{2}/', '', urldecode($s))", "");
    let search = |seed| {
        (
            fuzz(&project, &["--cases", "200", "--seed", seed]).exits(1).stdout,
            project.read("reports/found.yaml"),
        )
    };
    assert_eq!(search("7"), search("7"));
    assert_ne!(search("7").1, search("8").1);
}

#[test]
fn the_baseline_excuses_a_cause_of_one_call_until_it_expires() {
    let project = with_latin_decoder("rawurldecode($s)", "");
    let with_entry = |op: &str, cause: &str, expires: &str| {
        let entry = format!(r#"{{ input: "x+y", actual: "x+y", causes: [{cause}], expires: "{expires}" }}"#);
        project.write(
            "urlconform.baseline.yaml",
            format!("version: 1\nknown: {{ app/Urls: {{ {op}: [{entry}] }} }}"),
        );
        fuzz(&project, &["--cases", "300"])
    };
    with_entry("decode-param", "plus-kept", "2999-01-01").exits(0).says("apart from the baseline");
    with_entry("decode-param", "plus-kept", "2001-01-01").exits(1);
    with_entry("decode-param", "truncated", "2999-01-01").exits(1);
    with_entry("decode-segment", "plus-kept", "2999-01-01").exits(1);
}

#[test]
fn a_file_that_the_config_lists_only_grows() {
    let listed = "vectors: [reports/found.yaml]";
    let project = with_latin_decoder("rawurldecode($s)", listed);
    fuzz(&project, &["--cases", "300"]).exits(1);
    let edited = project.read("reports/found.yaml") + "  # Keep this.\n";
    project.write("reports/found.yaml", &edited);
    fuzz(&project, &["--cases", "300"]).exits(1).says("0 vectors in reports/found.yaml, after the 1 it had");

    let other_fault = with_latin_decoder("str_replace('~', '-', urldecode($s))", listed);
    project.write("urlconform.yaml", other_fault.read("urlconform.yaml"));
    fuzz(&project, &["--cases", "0"]).exits(1);
    let grown = project.read("reports/found.yaml");
    assert!(
        grown.starts_with(&edited) && grown.contains("wire: \"+\"") && grown.contains("wire: \"~\""),
        "{grown}"
    );
    project.run(&["check", "--only", "app"]).exits(1).says("1 of 2 cases");

    project.write("reports/found.yaml", "vectors: [{ text: \"a\" }]");
    fuzz(&project, &[]).exits(2).says("fuzz cannot add to this file");
}

#[test]
fn what_a_charset_lacks_is_only_sampled() {
    let config = "policy: { charset: windows-1252 }\nrequire: [{ match: java/recipe, ops: [encode-param] }]";
    Project::with_config(config)
        .run(&["fuzz", "--cases", "0"])
        .says("samples of the 1,111,808 that it lacks");
}

#[test]
fn a_required_adapter_that_is_missing_or_broken_leaves_no_decision() {
    fuzz(&with_latin_decoder("no_such_function($s)", ""), &[])
        .exits(2)
        .says("`app` is broken")
        .never_says("PASS");
    fuzz(&with_latin_decoder("urldecode($s)", "    runtime: ./nowhere"), &[])
        .exits(2)
        .says("`app` is missing");
}

#[test]
fn a_required_call_that_takes_no_case_leaves_no_decision() {
    let project = with_latin_decoder("urldecode($s)", "        unsupported: [charset]");
    fuzz(&project, &["--cases", "10"]).exits(2).says("required but ran no case").never_says("Same as");
}

/// Interrupts the search once the call has met "é", which comes after every ASCII character.
fn interrupted(call: &str) -> (Project, Outcome) {
    let wait = "(str_contains($s, '%E9') && touch('reached') && usleep(300000))";
    let project = with_latin_decoder(&format!("({wait} ? '' : {call})"), "");
    let mut command = project.command(&["fuzz", "--only", "app"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !project.path("reached").exists() {
        assert!(child.try_wait().unwrap().is_none(), "the search ended by itself");
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    (project, child.wait_with_output().unwrap().into())
}

#[test]
fn ctrl_c_keeps_what_was_found() {
    let (project, outcome) = interrupted("str_replace('~', '-', urldecode($s))");
    outcome.exits(1).says("interrupted");
    assert!(project.read("reports/found.yaml").contains("wire: \"~\""));
}

#[test]
fn an_interrupted_search_never_passes() {
    interrupted("urldecode($s)").1.exits(2).says("interrupted").never_says("PASS");
}

#[test]
fn a_search_that_could_not_run_keeps_earlier_findings() {
    let project = with_latin_decoder("no_such_function($s)", "");
    project.write("reports/found.yaml", "vectors: [{ wire: earlier }]");
    fuzz(&project, &[]).exits(2);
    assert_eq!(project.read("reports/found.yaml"), "vectors: [{ wire: earlier }]");
}
