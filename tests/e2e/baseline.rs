//! A gate that is green on day one, and red when anything gets worse.

use serde_json::json;

use crate::assert_output;
use crate::project::{Outcome, Project};

const FILE: &str = "urlconform.baseline.yaml";
const PLUS: [(&str, &str); 1] = [("encode-segment", "quote_plus(s)")];

fn record(project: &Project, more: &[&str]) -> Outcome {
    project.run(&[&["baseline", "--only", "team"], more].concat())
}

fn recorded() -> Project {
    let project = Project::with_python(&PLUS, &["张三 李四", "a b", "..", "x*y"]);
    project.check_team().exits(1).says("urlconform baseline");
    record(&project, &["--owner", "payments"]).exits(0).says("3 added");
    project
}

#[test]
fn a_baseline_is_sorted_and_turns_the_gate_green() {
    let project = recorded();
    assert_output!(project.read(FILE));
    project.check_team().exits(0).says("apart from the baseline").says("space-as-plus (2)");
}

#[test]
fn reordering_vectors_does_not_disturb_it() {
    let project = recorded();
    let before = project.read(FILE);
    project.set_texts(&["x*y", "..", "a b", "张三 李四"]).check_team().exits(0);
    record(&project, &[]).exits(0);
    assert_eq!(project.read(FILE), before);
}

#[test]
fn what_is_new_changed_or_on_a_new_vector_fails_and_comes_first() {
    let project = recorded();
    project.set_texts(&["张三 李四", "a b", "..", "x*y", "c d"]);
    project.set_python(&[("encode-segment", "quote_plus(s, safe='*').replace('a+', 'a')")], "");
    let outcome = project.check_team().exits(1).says("another wrong output").says("newer than the baseline");
    assert!(outcome.stdout.find("fix:") < outcome.stdout.find("Known, in the baseline"));
    assert_eq!(
        project.column("team/urls", "encode-segment", "standing"),
        json!(["known", "changed", "known", "new", "new-vector"])
    );
}

#[test]
fn a_refusal_is_pinned_without_its_wording() {
    let project = Project::with_python(&[("encode-param", "s if s == 'a' else 1 / 0")], &["b"]);
    record(&project, &[]).exits(0);
    project.set_python(&[("encode-param", "s if s == 'a' else int(s)")], "").check_team().exits(0);
}

#[test]
fn an_expired_entry_fails_and_a_new_baseline_keeps_its_notes() {
    let project = recorded();
    let with_notes = |day: &str| format!("reason: old client, expires: {day}, owner:");
    let original = project.read(FILE);
    project.write(FILE, original.replace("owner:", &with_notes("2999-12-31"))).check_team().exits(0);
    project.write(FILE, original.replace("owner:", &with_notes("2020-01-31")));
    record(&project, &["--owner", "someone-else"]).exits(0).says("3 cases expired");
    project.check_team().exits(1).says("expired after 2020-01-31; owner: payments; reason: old client");
    project
        .write(FILE, original.replace("owner:", &with_notes("31/01/2020")))
        .check_team()
        .exits(2)
        .says("YYYY-MM-DD");
}

#[test]
fn prune_removes_what_is_fixed_and_adds_nothing() {
    let project = recorded();
    project.set_python(&[("encode-segment", "quote(s, safe='*')")], "");
    project.check_team().exits(1).says("Fixed: 2 baseline cases").says("urlconform baseline --prune");
    record(&project, &["--prune"]).exits(0).says("has 1 entry for 1 case: 0 added, 0 changed, 2 removed");
    project.check_team().exits(1).never_says("Fixed");
}

#[test]
fn what_did_not_run_is_neither_fixed_nor_dropped() {
    let project = recorded();
    let before = project.read(FILE);
    project.run(&["baseline", "--prune", "--only", "rust"]).exits(0).says("0 removed");
    project.run(&["baseline", "--only", "rust/url"]).exits(0).says("for 3 cases");
    project.write(FILE, &before).set_python(&[("encode-segment", "typo(s)")], "");
    project.check_team().exits(2).never_says("Fixed");
    record(&project, &[]).exits(2).says("The baseline is unchanged");
    assert_eq!(project.read(FILE), before);
}

#[test]
fn a_fault_cannot_be_put_in_the_baseline() {
    let project = Project::with_python(&[("encode-param", "s if s == 'a' else 1 / 0")], &["b"]);
    record(&project, &[]).exits(0);
    project.set_python(&[("encode-param", "s if s == 'a' else __import__('os').abort()")], "");
    record(&project, &[]).exits(0).says("the gate still fails");
    project.check_team().exits(1).says("fault in 1");
}

#[test]
fn a_refusal_swapped_for_a_null_fails() {
    let project = Project::with_python(&[("encode-param", "s if s == 'a' else 1 / 0")], &["b"]);
    record(&project, &[]).exits(0);
    project.set_python(&[("encode-param", "s if s == 'a' else None")], "").check_team().exits(1);
    record(&project, &[]).exits(0).says("1 changed");
    project.check_team().exits(0);
}

#[test]
fn an_entry_whose_vector_is_gone_stays_until_that_is_asked_for() {
    let project = recorded();
    project.set_texts(&["a b"]).check_team().exits(0).never_says("Fixed").says("baseline --prune --unused");
    record(&project, &[]).exits(0).says("for 3 cases");
    record(&project, &["--prune"]).exits(0).says("for 3 cases");
    record(&project, &["--prune", "--unused"]).exits(0).says("for 1 case:");
}

#[test]
fn a_config_with_another_policy_leaves_the_entries_of_its_neighbour() {
    let project = Project::with_python(&[("encode-param", "quote_plus(s)")], &["a b", "a*b"]);
    project.write("partner.yaml", format!("policy: form\n{}", project.read("urlconform.yaml")));
    record(&project, &["--owner", "payments"]).exits(0).says("1 added");
    record(&project, &["--config", "partner.yaml"]).exits(0).says("1 added, 0 changed, 0 removed");
    record(&project, &["--prune", "--unused"]).exits(0).says("0 removed");
    project.check_team().exits(0).never_says("Fixed");
    project.run(&["check", "--only", "team", "--config", "partner.yaml"]).exits(0).never_says("Fixed");

    std::fs::remove_file(project.path("partner.yaml")).unwrap();
    record(&project, &["--prune"]).exits(0).says("1 removed");
}

#[test]
fn an_entry_stays_until_no_config_needs_it() {
    let project = recorded();
    let faulty = project.read("urlconform.yaml");
    record(project.write("other.yaml", &faulty), &["--config", "other.yaml"]).exits(0).says("3 added");
    assert_eq!(project.read(FILE).matches(r#"configs: ["other.yaml"]"#).count(), 2);
    project.write("urlconform.yaml", faulty.replace("quote_plus", "quote"));
    record(&project, &["--prune"]).exits(0).says("2 removed");
    project.check_team().exits(0).never_says("Fixed");
    project.run(&["check", "--only", "team", "--config", "other.yaml"]).exits(0).says("space-as-plus (2)");
    project.write("other.yaml", project.read("urlconform.yaml"));
    record(&project, &["--prune", "--config", "other.yaml"]).exits(0).says("2 removed");
}

#[test]
fn a_vector_stays_new_to_what_a_narrowed_baseline_left_out() {
    let project = recorded();
    project.set_texts(&["a b", "c d"]).run(&["baseline", "--only", "rust"]).exits(0);
    project.check_team().exits(1).says("newer than the baseline");
}

#[test]
fn a_linked_baseline_stays_a_link() {
    let project = recorded();
    std::fs::rename(project.path(FILE), project.path("shared.yaml")).unwrap();
    std::os::unix::fs::symlink("shared.yaml", project.path(FILE)).unwrap();
    record(project.set_texts(&["c d"]), &[]).exits(0);
    assert!(
        project.path(FILE).is_symlink()
            && project.read("shared.yaml").contains("count: 1,\n          example: { input: \"c d\"")
    );
}

#[test]
fn one_careless_call_takes_under_forty_lines() {
    let project = Project::with_config(
        "require: []\nadapters: { team: { language: js, implementations: { urls: { encode-param: encodeURI(s) } } } }",
    );
    record(&project, &["--owner", "web", "--reason", "old", "--expires", "2999-01-01"]).exits(0);
    let file = project.read(FILE);
    assert!(file.lines().count() < 40, "{file}");
    assert!(file.find("delimiter-left-bare") < file.find("mark-left-bare"));
    project.check_team().exits(0);
}

#[test]
fn an_entry_excuses_only_the_config_that_recorded_it() {
    let project = recorded();
    project.write("other.yaml", project.read("urlconform.yaml"));
    project.run(&["check", "--only", "team", "--config", "other.yaml"]).exits(1);
}

#[test]
fn the_same_output_fails_once_it_does_more_harm() {
    let call = [("encode-param", "quote_plus(s)")];
    let project = Project::with_python(&call, &["a b"]);
    record(&project, &[]).exits(0);
    project.set_python(&call, "policy: { plus: literal }").check_team().exits(1).says("space-as-plus");
}

#[test]
fn a_case_that_got_less_harmful_passes_and_a_swapped_fault_does_not() {
    let call = |safe: &str| format!("quote(s, safe='{safe}')");
    let project = Project::with_python(&[("encode-param", &call("&#+"))], &["x&y#z+w*"]);
    record(&project, &[]).exits(0);
    for (safe, status) in [("&#", 0), ("&+", 0), ("*", 0), ("&#+*", 1)] {
        project.set_python(&[("encode-param", &call(safe))], "").check_team().exits(status);
    }
    project.set_python(&[("encode-param", &call("&"))], "");
    record(&project, &[]).exits(0).says("1 changed");
    for safe in ["#", "+", "&#"] {
        let outcome = project.set_python(&[("encode-param", &call(safe))], "").check_team().exits(1);
        outcome.says("Then, x&y#z+w* gave x&y%23z%2Bw%2A");
    }
}

#[test]
fn a_changed_route_blames_the_end_that_changed() {
    let project = Project::new();
    let set = |sender: &str, receiver: &str| {
        let ends = json!({ "out": { "encode-param": sender }, "in": { "decode-param": receiver } });
        let adapter = json!({ "language": "python", "survey": true, "prelude": "from urllib.parse import *", "implementations": ends });
        let config = json!({ "vectors": "v.yaml", "require": [], "adapters": { "team": adapter }, "routes": [{ "from": "team/out", "to": "team/in" }] });
        project.write("urlconform.yaml", config.to_string()).set_texts(&["x y&z"])
    };
    record(set("quote(s, safe='&')", "unquote(s)"), &[]).exits(0).says("1 added");
    set("quote(s, safe='&')", "unquote(s).replace(' ', '_')")
        .check_team()
        .exits(1)
        .says("changed in team/in");
    set("quote_plus(s, safe='&')", "unquote(s)").check_team().exits(1).says("changed in team/out");
}

#[test]
fn two_runs_at_once_keep_the_entries_of_both() {
    let slow = json!({ "language": "python", "prelude": "import time; time.sleep(1)", "implementations": { "f": { "encode-param": "s" } } });
    let project =
        Project::with_config(&json!({ "require": [], "adapters": { "a": slow, "b": slow } }).to_string());
    std::thread::scope(|scope| {
        for name in ["a", "b"] {
            let project = &project;
            scope.spawn(move || project.run(&["baseline", "--only", name]).exits(0));
        }
    });
    project.run(&["check", "--only", "a", "--only", "b"]).exits(0);
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_left_as_it_is() {
    let project = recorded();
    let whole = project.read(FILE);
    for (from, to, words) in [("pins: \"", "pins: \"x ", "damaged"), ("version: 2", "version: 3", "upgrade")]
    {
        let damaged = whole.replace(from, to);
        record(project.write(FILE, &damaged), &[]).exits(2).says(words);
        assert_eq!(project.read(FILE), damaged);
    }
}

#[test]
fn a_shorter_wrong_output_is_not_a_milder_one() {
    for (op, vector, before, after) in [
        ("encode-param", "text: a&b&c#d", "quote(s, safe='&')", "quote(s, safe='#')"),
        ("encode-param", "text: hello", "s + 'XXXX' * (s != 'a')", "s[::-1]"),
        ("decode-param", "wire: '%B6%A9'", "unquote(s)", "unquote(s, errors='ignore')"),
    ] {
        let project = Project::with_python(&[(op, before)], &[]);
        record(project.write("v.yaml", format!("vectors:\n  - {vector}")), &[]).exits(0).says("1 added");
        project.set_python(&[(op, after)], "").check_team().exits(1).says("another wrong output");
    }
}

#[test]
fn a_renamed_config_keeps_the_entries_that_its_neighbour_has_too() {
    let project = recorded();
    project.write("old.yaml", project.read("urlconform.yaml"));
    record(&project, &["--config", "old.yaml", "--owner", "partner"]).exits(0);
    std::fs::rename(project.path("old.yaml"), project.path("new.yaml")).unwrap();
    record(&project, &[]).exits(0);
    record(&project, &["--config", "new.yaml"]).exits(0).says("0 added");
    assert!(project.read(FILE).contains(r#"owner: "partner", configs: ["new.yaml"]"#));
}
