//! Files as people type and save them.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::project::{Outcome, Project};

fn samples(prefix: &str) -> Vec<PathBuf> {
    let pattern = format!("{}/tests/files/{prefix}*.yaml", glob::Pattern::escape(env!("CARGO_MANIFEST_DIR")));
    glob::glob(&pattern).unwrap().map(Result::unwrap).collect()
}

fn check(vectors: impl AsRef<[u8]>) -> (Project, Outcome) {
    let project = Project::with_config("vectors: v.yaml");
    let outcome = project.write("v.yaml", vectors).run(&["check", "--only", "rust"]);
    (project, outcome)
}

#[test]
fn every_way_of_saving_gives_the_same_inputs() {
    let files = [samples("clean"), samples("same-")].concat();
    assert_eq!(files.len(), 5);
    for file in files {
        let inputs = check(std::fs::read(&file).unwrap()).0.column("rust/url", "encode-param", "input");
        assert_eq!(
            inputs,
            json!(["张三 & 李四", "a+b c", "007", "1.10", "no", "2026-01-01", "C# 入门"]),
            "{file:?}"
        );
    }
}

#[test]
fn a_doubtful_file_is_refused_with_its_line_and_how_to_write_it() {
    let refusals = [
        ("anchor", 3, r#"query: "&a=1&b=2""#),
        ("anchor-then-text", 3, r#"text: "&a b""#),
        ("cut-at-hash", 3, r#"text: "订单 #12""#),
        ("full-width-colon", 3, "full-width colon"),
        ("leading-percent", 3, r#"wire: "%20a""#),
        ("leading-star", 3, r#"text: "*.pdf""#),
        ("misspelt-key", 3, "did you mean `text`?"),
        ("no-value", 3, r#"text: """#),
        ("only-comment", 3, r##"text: "#top""##),
        ("repeated-key", 3, "`text` is repeated"),
        ("saved-as-gbk", 2, "save it as UTF-8"),
        ("tab-indent", 2, "indent with plain spaces"),
        ("tag", 3, r#"text: "!important note""#),
        ("two-inputs", 3, "one input"),
    ];
    assert_eq!(samples("refuse-").len(), refusals.len());
    for (name, line, cure) in refusals {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/files/refuse-{name}.yaml"));
        check(std::fs::read(file).unwrap()).1.exits(2).says(&format!("v.yaml:{line}:")).says(cure);
    }
}

#[test]
fn words_that_yaml_has_a_meaning_for_stay_text() {
    let (project, _) = check(
        "vectors:\n- text: null\n- text: ~\n- text: 0x1F\n- text: <<\n- text: |\n    a #b\n- pairs: [[null, 1e3]]",
    );
    assert_eq!(
        project.column("rust/url", "encode-param", "input"),
        json!(["null", "~", "0x1F", "<<", "a #b\n"])
    );
    assert_eq!(project.column("rust/url", "build-query", "input"), json!([[["null", "1e3"]]]));
}

#[test]
fn whatever_else_yaml_would_change_is_refused() {
    for (input, cause) in [
        ("text: !!binary YQ==", "tag"),
        ("text: ! a", "tag"),
        ("text: !!str \"a\"", "tag"),
        ("text: a\n    b", "joins the lines"),
        ("text: >", r#"text: ">""#),
        ("text: |", r#"text: "|""#),
        ("text: {\"a\": 1}", r#"text: '{"a": 1}'"#),
        ("text: [1,2]", r#"text: "[1,2]""#),
        ("text: a: b", r#"text: "a: b""#),
        ("text: \"C:\\dir\"", r"text: 'C:\dir'"),
        ("text:a", "no space after the colon"),
        ("text:\u{A0}a", "type a plain space"),
        ("text: a\n```", "Markdown fence"),
        ("pairs: [[a, b,c]]", "a pair has two items"),
        ("pairs:\n  - - a\n    - b #c", "comment"),
        ("base: http://a/", "go together"),
        ("id: lonely", "has no input"),
    ] {
        check(format!("vectors:\n- {input}\n")).1.exits(2).says("v.yaml:").says(cause);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    check(format!("vectors:\n- text: {}", "a".repeat((1 << 20) + 1))).1.exits(2).says("longer than 1 MiB");
    check(vec![b' '; (64 << 20) + 1]).1.exits(2).says("larger than 64 MiB");
    check(format!("vectors:\n- text: a\n  expect:\n    encode-param: {}", "[".repeat(100_000)))
        .1
        .exits(2)
        .says("v.yaml:4");
}

#[test]
fn a_mistake_in_the_config_names_its_line_and_the_cure() {
    for (config, cure) in [
        ("policy:\n  space: %20", r#"space: "%20""#),
        ("policy:   # see: wiki\n  space: %20", r#"space: "%20""#),
        ("adapters:\n  a: c(s, { b: d(e, f) })", "belongs here"),
        ("policy:\n  bare: *-._", r#"bare: "*-._""#),
        ("policy:\n  bare: !*()", r#"bare: "!*()""#),
        ("policy:\n  preset: rfc398", "did you mean `rfc3986`?"),
        ("\nrequire: [*/recipe]", "in quotes"),
        ("\nrequires: []", "did you mean `require`?"),
        ("\nvectors: [nowhere/*.yaml]", "matches no file"),
        ("\nversion: 2", "upgrade"),
        ("\npolicy: rfc3968", "did you mean `rfc3986`?"),
        ("\n<<<<<<< HEAD\nrequire: []", "merge conflict"),
        ("adapters:\n  a: { implementations: { b: { split: c(s, x) } } }", "a comma ends the value"),
        ("adapters:\n  a: { implementations: { b: { split: c(s, \"UTF-8\") } } }", "a comma ends the value"),
        ("adapters:\n  a: { language: go }", "no `implementations`"),
        (
            "adapters:\n  a: { language: go, implementations: { b: { encode-parm: c } } }",
            "did you mean `encode-param`?",
        ),
        ("adapters:\n  a: { language: go, timeout: 5, implementations: { b: { split: c } } }", "such as 10s"),
        ("adapters:\n  go: { language: go, implementations: { b: { split: c } } }", "name of a built-in"),
    ] {
        Project::with_config(config).run(&["check"]).exits(2).says("urlconform.yaml:2:").says(cure);
    }
}

#[test]
fn no_hint_hides_the_real_error() {
    let go = "adapters:\n  g:\n    language: go\n    prelude: |\n      import (\n";
    for (config, error) in [
        (format!("{go}      \t)\n    timeot: 5s"), "did you mean `timeout`?"),
        (format!("{go}      default:return\n    language: go"), "`language` is repeated"),
        (format!("{go}      \t)\n    timeout: %5s"), "YAML reserves a leading"),
        ("{\n\t\"policy\": \"rfc3968\"\n}".into(), "did you mean `rfc3986`?"),
    ] {
        let outcome = Project::with_config(&config).run(&["check"]).exits(2).says(error);
        outcome.never_says("a tab").never_says("no space");
    }
    Project::with_config("adapters:\n  a:\n    language:go")
        .run(&["check"])
        .says("no space")
        .says("the error in line 3 is");
}

#[test]
fn a_mistake_in_the_shape_of_a_vector_file_names_the_cure() {
    for (items, cure) in [
        ("  - \"a b\"", "`key: value` belongs here"),
        ("  - pairs: {a: b}", "a list belongs here"),
        ("  -text: a", "no space after the dash"),
        ("  - text: a\n    - text: b", "indented too far"),
        ("  - text: 'it's'", r#"- text: "it's""#),
    ] {
        check(format!("vectors:\n{items}\n")).1.exits(2).says(cure);
    }
}

#[test]
fn a_config_under_a_near_name_is_neither_passed_over_nor_shadowed() {
    let project = Project::new();
    project.write("urlconform.yml", "require: [java/URLEncoder]");
    project.run(&["init"]).exits(2).says("rename it");
    project.run(&["check"]).exits(2).says("rename it");
}
