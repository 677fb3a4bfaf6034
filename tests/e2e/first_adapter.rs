//! What a team's first attempt at an adapter meets.

use crate::project::{Outcome, Project};

fn check(adapter: &str) -> Outcome {
    let project = Project::with_config(&format!("vectors: [own.yaml]\nadapters:\n  team: {{ {adapter} }}\n"));
    project.write("own.yaml", "vectors: [{ text: a }, { query: a=1&b=2 }, { query: '%' }]");
    project.run(&["check", "--only", "team"])
}

fn call(language: &str, op: &str, code: &str) -> Outcome {
    check(&format!("language: {language}, implementations: {{ it: {{ {op}: '{code}' }} }}"))
}

#[test]
fn missing_module_names_the_setting_that_finds_it() {
    for (language, prelude, cure) in [
        ("python", "import absent", "name your virtualenv in `runtime`"),
        ("js", "import \"absent\"", "run `npm install`"),
        ("js", "require(\"absent\")", "run `npm install`"),
        ("js", "import \"./own.yaml\"", "import the built JavaScript"),
        ("php", "require \"vendor/autoload.php\";", "run `composer install`"),
    ] {
        let calls = "implementations: { it: { encode-param: '1' } }";
        check(&format!("language: {language}, prelude: '{prelude}', {calls}")).exits(2).says(cure);
    }
}

#[test]
fn command_that_greets_on_standard_output_is_told_where_to_greet() {
    check("command: [echo, urlconform 1], implementations: { it: { encode-param: key } }")
        .exits(2)
        .says("greet on descriptor 4");
}

#[test]
fn class_path_joined_by_colons_is_told_to_be_a_list() {
    check("language: java, classpath: 'a.jar:b.jar', implementations: { it: { encode-param: s } }")
        .exits(2)
        .says("write it as a list");
}

#[test]
fn python_may_yield_pairs_and_refuse_while_doing_so() {
    call("python", "parse-query", r#"((k, v) for k, v in (p.split("=") for p in s.split("&")))"#).exits(0);
    call("python", "parse-query", r#"dict(p.split("=") for p in s.split("&")).items()"#).exits(0);
}

#[test]
fn wrong_type_is_named() {
    call("js", "encode-param", r#"new URL("http://h/")"#).exits(2).says("returned URL, not a string");
    call("java", "parse-query", "java.util.List.of(s)")
        .exits(2)
        .says("returned a list of strings, not pairs");
}
