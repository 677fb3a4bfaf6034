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
