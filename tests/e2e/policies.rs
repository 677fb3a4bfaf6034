//! Any policy gets five recipes that meet it.

use serde_json::json;

use crate::project::Project;

/// Runs the recipes on every built-in vector, and returns what they wrote for the text.
fn recipes_write(policy: &str, languages: &[&str], text: &str, wanted: &str) {
    let required = Vec::from_iter(languages.iter().map(|language| format!("{language}/recipe"))).join(", ");
    let project =
        Project::with_config(&format!("policy: {policy}\nvectors: [v.yaml, builtin]\nrequire: [{required}]"));
    project.set_texts(&[text]).run(&["check", "--only", "*/recipe"]).exits(0);
    for language in languages {
        assert_eq!(
            project.column(&format!("{language}/recipe"), "encode-param", "actual")[0],
            wanted,
            "{language}"
        );
    }
}

const ALL: [&str; 5] = ["java", "python", "js", "go", "php"];
const WITH_CHARSETS: [&str; 3] = ["java", "python", "php"];

#[test]
fn a_partners_odd_rule() {
    recipes_write(
        r#"{ space: "+", bare: "-._*!()", hex: lower, signature: alibaba }"#,
        &ALL,
        "tea (L)*2!/~",
        "tea+(L)*2!%2f%7e",
    );
}

#[test]
fn nothing_bare() {
    recipes_write(
        r#"{ bare: "", dot-segments: keep, malformed: keep, signature: wechat-v2 }"#,
        &ALL,
        "a-._~",
        "a%2D%2E%5F%7E",
    );
}

#[test]
fn marks_that_are_special_in_source_code() {
    let signature = r#"{ encoding: policy, order: as-given, blanks: drop, exclude: ['$a"\b', "c'"] }"#;
    let policy = format!(r#"{{ plus: literal, bare: '+/$"\`''', signature: {signature} }}"#);
    recipes_write(&policy, &ALL, "+/$\"\\`' ", "+/$\"\\`'%20");
}

#[test]
fn gbk() {
    recipes_write("{ charset: GBK, signature: wechat-v2 }", &WITH_CHARSETS, "订单 華", "%B6%A9%B5%A5%20%C8A");
}

#[test]
fn gb18030_under_form() {
    recipes_write(
        "{ preset: Form, charset: gb18030, signature: oauth1 }",
        &WITH_CHARSETS,
        "中 😀",
        "%D6%D0+%949%FC6",
    );
}

#[test]
fn big5() {
    recipes_write("{ charset: Big5 }", &WITH_CHARSETS, "中文", "%A4%A4%A4%E5");
}

#[test]
fn shift_jis() {
    recipes_write("{ charset: Shift_JIS, hex: lower }", &WITH_CHARSETS, "表", "%95%5c");
}

#[test]
fn stock_libraries_under_gbk() {
    let project = Project::with_config("policy: { charset: gbk }\nvectors: [v.yaml]");
    project.set_texts(&["中", "😀", "€"]).run(&["check"]).exits(0).says("no recipe for gbk in js, go");
    assert_eq!(
        project.column("js/encodeURIComponent", "encode-param", "verdict"),
        json!(["unsupported", "unsupported", "unsupported"])
    );
    assert_eq!(
        project.column("java/URLEncoder", "encode-param", "causes"),
        json!([[], ["character-replaced"], ["charset-table"]])
    );
    assert_eq!(project.column("python/quote", "encode-param", "verdict"), json!(["same", "same", "rejects"]));
    let convention = project.read("reports/convention-reference.md");
    assert!(
        convention.contains("may refuse or misread them, as in `€`") && !convention.contains("%80"),
        "{convention}"
    );
    assert_eq!(project.column("go/QueryUnescape", "decode-param", "actual"), json!(["中", "€"]));
}

#[test]
fn a_policy_that_cannot_round_trip_is_refused_with_the_reason() {
    for (keys, reason) in [
        ("bare: '-&'", "would cut \"a&b\" in two"),
        ("bare: '%'", "would read \"%41\""),
        ("bare: +", "would read it as a space"),
        ("plus: literal\n  space: +", "would arrive as a plus"),
        ("bare: a", "only ASCII punctuation"),
        ("charset: utf-16", "cannot carry a URL"),
    ] {
        Project::with_config(&format!("policy:\n  {keys}"))
            .run(&["check"])
            .exits(2)
            .says("urlconform.yaml:2")
            .says(reason);
    }
}

#[test]
fn teams_share_a_policy_file() {
    for shared in ["preset: FORM\ncharset: UTF8\nhex: Lower", "policy:\n  preset: form\n  hex: lower"] {
        let project = Project::new();
        project.write("shared/policy.yaml", shared).write("team/c.yaml", "policy: ../shared/policy.yaml");
        project
            .run(&["try", "a /", "--config", "team/c.yaml", "--only", "rust"])
            .exits(0)
            .says("policy: a+%2f");
    }
}

#[test]
fn an_empty_policy_file_is_refused() {
    Project::with_config("policy: p.yaml")
        .write("p.yaml", "")
        .run(&["check"])
        .exits(2)
        .says("p.yaml:1: the shared policy is empty");
}

#[test]
fn the_recipes_keep_bad_bytes_in_each_legacy_charset() {
    for charset in ["gbk", "gb18030", "big5", "shift_jis", "euc-kr", "windows-1252"] {
        recipes_write(&format!("{{ preset: form, charset: {charset} }}"), &WITH_CHARSETS, "a b", "a+b");
    }
}

#[test]
fn a_signer_must_leave_out_each_name_that_the_policy_excludes() {
    let signer =
        "'&'.join(map('='.join, sorted((quote(k, ''), quote(v, '')) for k, v in pairs if k != 'sig')))";
    for (excluded, status) in [("[sig]", 0), ("[sig, hmac]", 1)] {
        let project = Project::new();
        let policy = format!("policy: {{ signature: {{ exclude: {excluded} }} }}");
        let config = project.set_python(&[("sign-query", signer)], &policy).read("urlconform.yaml");
        project.write("urlconform.yaml", config.replace("v.yaml", "builtin")).check_team().exits(status);
    }
}

#[test]
fn a_policy_key_without_a_value_is_refused() {
    let keys = "preset space plus dot-segments hex charset malformed syntax signature lists max-url-length";
    let rules = "preset encoding order blanks repeats exclude path".split(' ');
    let configs = keys.split(' ').map(|key| format!("version: 1\npolicy:\n  {key}:\nrequire: []"));
    let of_rules = rules.map(|rule| format!("policy:\n  signature:\n    {rule}:\nrequire: []"));
    let of_adapter = "adapters:\n  pay:\n    policy: { preset: ~ }\n    language: python".to_owned();
    for config in configs.chain(of_rules).chain([of_adapter]) {
        Project::with_config(&config).run(&["check"]).exits(2).says("urlconform.yaml:3").says("has no value");
    }
}

#[test]
fn the_recipes_sign_blanks_as_oss_and_alipay_do() {
    let pairs = json!([["b", "1"], ["acl", ""], ["c", " \u{3000}"], ["d", "\u{A0}"], ["sign_type", "RSA2"]]);
    for (scheme, signed) in [
        ("oss-v4", "acl&b=1&c=%20%E3%80%80&d=%C2%A0&sign_type=RSA2"),
        ("alipay", "b=1&d=\u{A0}&sign_type=RSA2"),
    ] {
        let config =
            format!("policy: {{ signature: {scheme} }}\nvectors: [v.yaml, builtin]\nrequire: ['*/recipe']");
        let project = Project::with_config(&config);
        project.write("v.yaml", json!({ "vectors": [{ "pairs": pairs }] }).to_string());
        project.run(&["check", "--only", "*/recipe"]).exits(0);
        for language in ALL {
            assert_eq!(project.column(&format!("{language}/recipe"), "sign-query", "actual")[0], signed);
        }
    }
}
