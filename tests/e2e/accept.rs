//! `accept`: what passes as a warning.

use crate::project::Project;

const PLUS: [(&str, &str); 1] = [("encode-param", "quote_plus(s, safe='&')")];

#[test]
fn the_lists_of_the_config_the_adapter_and_an_entry_add_up() {
    let project = Project::with_python(&PLUS, &["a b", "a&b"]);
    let check = |of_config: &str, of_adapter: &str, of_entry: &str| {
        let more = format!("accept: [{of_config}]\nrequire: [{{ match: team, accept: [{of_entry}] }}]");
        let config = project.set_python(&PLUS, &more).read("urlconform.yaml");
        let of_adapter = format!("accept: [{of_adapter}]\n    prelude:");
        project.write("urlconform.yaml", config.replace("prelude:", &of_adapter)).check_team()
    };
    check("", "", "").exits(1).says("2 cases in team/urls");
    let partly = check("Equivalent", "", "").exits(1).says("1 case in team/urls").says("plus-for-space (1)");
    assert!(partly.stdout.find("delimiter-left-bare") < partly.stdout.find("Warnings"));
    check("equivalent", "delimiter-left-bare", "").exits(0).says("Warnings, which do not fail the gate");
    assert!(project.read("reports/junit.xml").contains("2 differences are accepted"));
    check("", "plus-for-space", "corrupt").exits(0);
    check("equivalent", "same", "corrupt").exits(1).says("2 cases in team/urls");
}

#[test]
fn a_string_to_sign_is_exact_under_equivalent() {
    let project = Project::new();
    project.set_python(&[("sign-query", "urlencode(pairs)")], "accept: [equivalent, accepts]");
    project.write("v.yaml", "vectors: [{ pairs: [[q, a b]] }]").check_team().exits(1);
}

#[test]
fn a_word_that_cannot_be_accepted_is_refused_with_its_line() {
    for (word, words) in [
        ("equivelant", "the nearest are `equivalent`"),
        ("plus", "`plus-kept`"),
        ("fault", "never accepted"),
        ("hung", "never accepted"),
    ] {
        Project::with_config(&format!("\naccept: [{word}]"))
            .run(&["check"])
            .exits(2)
            .says("yaml:2")
            .says(words);
    }
}

#[test]
fn accepts_never_lets_a_lost_character_through() {
    for (errors, cause) in [("replace", "character-replaced"), ("ignore", "characters-dropped")] {
        let call = format!("quote(s, encoding='gbk', errors='{errors}')");
        let project = Project::with_python(&[], &["中😀"]);
        project.set_python(
            &[("encode-param", &call)],
            "accept: [equivalent, accepts]\npolicy: { charset: gbk }",
        );
        project.check_team().exits(1).says(cause);
    }
}

#[test]
fn accepting_what_the_policy_refuses_never_covers_a_loss() {
    let vectors = r#"vectors: [{ wire: "a%D5%C5" }, { wire: "100%" }, { query: "a=%zz&b=1" }, { text: ../a }, { text: a/./b }]"#;
    let clean = "[it for it in parse_qsl(s) if '%' not in it[1]]";
    for (op, call, cause) in [
        ("decode-param", "unquote_plus(s)", None),
        ("decode-param", "unquote_plus(s, errors='ignore')", Some("truncated")),
        ("decode-segment", "unquote(s).replace('%', '')", Some("truncated")),
        ("parse-query", "parse_qsl(s)", None),
        ("parse-query", clean, Some("pair-dropped")),
        ("encode-path", "1 / ('..' not in s) and quote(s)", None),
        ("encode-path", "quote(s)", Some("path-traversal")),
        ("encode-path", "quote(s).replace('.', '%2E')", Some("path-traversal")),
        ("encode-path", "quote(s.replace('../', ''))", Some("characters-dropped")),
    ] {
        let project = Project::new();
        let outcome = project
            .set_python(&[(op, call)], "accept: [equivalent, accepts]\n")
            .write("v.yaml", vectors)
            .check_team();
        outcome.exits(cause.is_some().into()).says(cause.unwrap_or("PASS"));
    }
}

#[test]
fn a_baseline_of_the_second_release_covers_a_loss_that_it_took_for_leniency() {
    let project = Project::with_python(&[("encode-path", "quote(s)")], &["../a"]);
    let baseline = r#"version: 2
known:
  "team/urls":
    encode-path:
      - { cause: dot-segment, count: 1,
          example: { input: "../a", actual: "../a" },
          cases: [{ verdict: accepts, pins: "D28Rf9SMD28Rf9SMAgAAAADA" }] }
inputs-seen: "D28Rf7fMRw0"
"#;
    project.write("urlconform.baseline.yaml", baseline).check_team().exits(0).says("apart from the baseline");
}
