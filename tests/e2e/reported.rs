//! Faults that people have reported in public, each run through the real binary.

use serde_json::{Value as Json, json};

use crate::project::Project;

/// Makes a test of each case, and one more that fails if the file has a case without a test.
macro_rules! cases {
    ($($name:ident,)+) => {
        $(#[test] fn $name() { check(stringify!($name)); })+

        #[test]
        fn every_reported_case_has_a_test() {
            assert_eq!(all().iter().map(test_name).collect::<Vec<_>>(), [$(stringify!($name)),+]);
        }
    };
}

cases! {
    space_as_plus_in_path,
    partner_wants_plus,
    tilde_escaped,
    five_marks_bare,
    hash_in_file_name,
    helper_forgets_star,
    helper_encodes_twice,
    helper_decodes_twice,
    partner_keeps_parentheses,
    semicolon_in_value,
    blank_values_dropped,
    last_repeat_wins,
    gbk_read_as_utf8,
    gbk_bare_trail_byte,
    underscore_in_host,
    sharp_s_in_host,
    empty_segment_lost,
    bar_in_query,
    whole_pairs_sorted,
    blank_value_signed,
    default_port_signed,
}

fn all() -> Vec<Json> {
    serde_json::from_str(include_str!("../reported.json")).unwrap()
}

fn test_name(case: &Json) -> String {
    case["id"].as_str().unwrap().replace('-', "_")
}

fn check(name: &str) {
    let case = all().into_iter().find(|case| test_name(case) == name).unwrap();
    let op = case["op"].as_str().unwrap();
    let implementation = case["implementation"].as_str().unwrap_or("team/helper");
    let policy = case.get("policy").cloned().unwrap_or(json!({}));
    let mut config = json!({ "policy": policy, "vectors": ["case.yaml"], "require": [implementation] });
    if let Some(own) = case.get("own") {
        config["adapters"]["team"] = json!({
            "language": own["language"],
            "prelude": own["prelude"],
            "implementations": { "helper": { op: own["call"] } },
        });
    }
    let project = Project::with_config(&config.to_string());
    project.write("case.yaml", json!({ "vectors": [case["vector"]] }).to_string());
    project.run(&["check", "--only", implementation]).exits(1);

    let [row] = &project.rows(implementation, op)[..] else { panic!("one row was expected") };
    let unworded =
        |value: &Json| if value.get("error").is_some() { json!({ "error": "*" }) } else { value.clone() };
    for key in ["expected", "actual", "verdict"].into_iter().filter(|key| case.get(key).is_some()) {
        assert_eq!(unworded(&row[key]), case[key], "{key}");
    }
    assert_eq!(row["causes"][0], case["cause"]);
}
