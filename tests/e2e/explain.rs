//! `urlconform explain`.

use std::fs::File;

use serde_json::{Value as Json, json};

use crate::project::{Outcome, Project};

fn explain(arguments: &[&str]) -> Outcome {
    Project::new().run(&[&["explain"], arguments].concat())
}

fn piped(input: &[u8], arguments: &[&str]) -> Outcome {
    let project = Project::new();
    let file = File::open(project.write("input", input).path("input")).unwrap();
    project.command(&[&["explain"], arguments].concat()).stdin(file).output().unwrap().into()
}

fn parsed(outcome: Outcome) -> Json {
    serde_json::from_str(&outcome.exits(0).stdout).unwrap()
}

fn encoders(text: &str) -> Vec<String> {
    let mut encoders = parsed(explain(&[text, "--json"]))["spelling"]["encoders"].take();
    assert_eq!(encoders["not-run"], json!([]));
    serde_json::from_value(encoders["matching"].take()).unwrap()
}

#[test]
fn the_answer_comes_first_in_either_language() {
    let url = "https://ann:hunter2@中文.com:443/a/../index.html?q=%25E5%25BC%25A0&name=张三&utm_source=x#top";
    let questions: [&[&str]; 5] = [
        &["%25D5%25C5%25C8%25FD"],
        &["寮犱笁涓?"],
        &["%C3%BF"],
        &[url],
        &["name=a%20b&tag=%2A", "--against", "name=a+b&tag=*"],
    ];
    for language in ["en", "zh"] {
        let answer = |question: &[&str]| {
            let outcome = explain(&[question, &["--no-encoders", "--lang", language]].concat());
            format!("$ {}\n{}", question.join(" "), outcome.exits(0).never_says("hunter2").stdout)
        };
        insta::assert_snapshot!(format!("answers_in_{language}"), questions.map(answer).join("\n"));
    }
}

#[test]
fn the_locale_chooses_the_language() {
    let under = |all: &str, lang: &str| -> Outcome {
        let project = Project::new();
        let mut command = project.command(&["explain", "寮犱笁"]);
        command
            .env("LC_ALL", all)
            .env_remove("LC_MESSAGES")
            .env_remove("URLCONFORM_LANG")
            .env("LANG", lang)
            .output()
            .unwrap()
            .into()
    };
    under("", "zh_CN.UTF-8").says("已还原：张三");
    under("C", "zh_CN.UTF-8").says("Restored: 张三");
}

#[test]
fn clean_text_has_no_cause_and_nothing_to_recover_or_attribute() {
    for text in ["张三 & 李四", "100%", "C++", "what???", "q83v+EjRWeJA+/8=", "-1", ""] {
        let answer = parsed(explain(&["--json", text]));
        assert_eq!(
            (&answer["causes"], answer.get("recovered"), answer.get("spelling")),
            (&json!([]), None, None)
        );
    }
}

#[test]
fn standard_input_may_hold_bytes_that_are_not_utf8() {
    let answer = parsed(piped(b"\xD5\xC5\xC8\xFD\r\n", &["-", "--json"]));
    assert_eq!((&answer["recovered"], &answer["causes"]), (&json!("张三"), &json!(["wrong-charset"])));
}

#[test]
fn a_comparison_keeps_the_line_end_of_standard_input() {
    let answer = parsed(piped(b"q=a+b\n", &["q=a%20b", "--against", "-", "--json"]));
    assert_eq!(answer["causes"], json!(["whitespace-changed", "plus-for-space"]));
}

#[test]
fn too_much_input_and_two_standard_inputs_are_refused() {
    piped(&[b'a'; 32 * 1024], &["-"]).exits(0);
    piped(&[b'a'; 32 * 1024 + 1], &["-"]).exits(2).says("longer than 32 KiB");
    piped(b"a", &["-", "--against", "-"]).exits(2).says("only one text");
}

#[test]
fn the_encoders_that_write_a_spelling_are_named() {
    assert_eq!(encoders("a+b%2A%7E"), ["php/urlencode"]);
    assert_eq!(encoders("%u5F20"), ["js/escape"]);
    let has = |names: &[String], name: &str| names.iter().any(|it| it == name);
    let in_gbk = encoders("%D5%C5+%C8%FD*");
    assert!(has(&in_gbk, "java/URLEncoder") && !has(&in_gbk, "js/URLSearchParams"), "{in_gbk:?}");
    let of_a_query = encoders("a=x+y~&b=%2A");
    assert!(has(&of_a_query, "go/Values") && !has(&of_a_query, "php/http_build_query"), "{of_a_query:?}");
}

#[test]
fn missing_runtimes_are_listed_and_do_not_spoil_the_answer() {
    let project = Project::new();
    let mut command = project.command(&["explain", "a+b*%7E", "--json"]);
    let answer = parsed(command.env("PATH", "").env_remove("JAVA_HOME").output().unwrap().into());
    assert_eq!(answer["recovered"], "a b*~");
    assert_eq!(answer["spelling"]["encoders"]["not-run"], json!(["java", "python", "js", "go", "php"]));
}

#[test]
fn the_config_gives_the_policy_and_none_of_its_code_runs() {
    let project = Project::with_config(
        "policy: { charset: gbk }\n\
         adapters:\n  own:\n    language: python\n    prelude: open('ran', 'w').close()\n    \
         implementations: { f: { encode-param: s } }\n",
    );
    let answer = parsed(project.run(&["explain", "%D5%C5", "--json"]));
    assert_eq!((&answer["recovered"], &answer["causes"]), (&json!("张"), &json!(["not-decoded"])));
    assert!(!project.path("ran").exists());
}

#[test]
fn a_log_is_summed_up_in_either_language() {
    let line = |target: &str| {
        format!("192.0.2.1 - - [02/Jan/2027:10:00:00 +0000] \"GET {target} HTTP/1.1\" 200 5\n")
    };
    let log = [
        line("/users/7/search?q=%25E5%25BC%25A0&token=hunter2"),
        line("/files/%E5%BC%A0"),
        "restarting\n".into(),
        line(r"/files/\xD5\xC5\xC8\xFD"),
        line("/users/8/search?q=a%2520b"),
        line(r"/a?\x1B[2J=\x07"),
    ];
    let project = Project::new();
    project.write("access.log", log.concat());
    for language in ["en", "zh"] {
        let outcome = project.run(&["explain", "--lines", "access.log", "--lang", language]);
        insta::assert_snapshot!(format!("log_in_{language}"), outcome.exits(0).never_says("hunter2").stdout);
    }
}

#[test]
fn a_log_is_read_however_it_was_saved() {
    let answer = |log: &[u8]| parsed(piped(log, &["--lines", "-", "--json"]));
    let plain = answer(b"/a?q=\xD5\xC5\xC8\xFD\n\n/b\n");
    assert_eq!((&plain["with-url"], &plain["groups"][0]["recovered"]), (&json!(2), &json!("张三")));
    assert_eq!(answer(b"\xEF\xBB\xBF/a?q=\xD5\xC5\xC8\xFD\r\n\r\n/b"), plain);

    let long = answer(format!("GET /a 200 {}\n/b?q=%\n", "x".repeat(3 << 20)).as_bytes());
    assert_eq!(
        [&long["with-url"], &long["partly-examined"]["count"], &long["groups"][0]["first-line"]],
        [2, 1, 2]
    );
}

#[test]
fn a_log_in_which_nothing_was_examined_is_not_called_sound() {
    for log in ["", "starting\n"] {
        piped(log.as_bytes(), &["--lines", "-"])
            .exits(0)
            .says("nothing was examined")
            .never_says("No encoding");
    }
    piped(b"GET /a q=%25E5 200\n", &["--lines", "-"]).exits(0).says("No URL has a query");
}

#[test]
fn a_log_that_cannot_be_read_is_refused_with_what_to_do() {
    piped(b"\x1F\x8B\x08\x00/a\n", &["--lines", "-"]).exits(2).says("gzip -dc FILE");
    piped(b"\xFF\xFE/\0a\0\n\0", &["--lines", "-"]).exits(2).says("iconv -f UTF-16");
    piped(b"GET /a HTTP/1.1\nGET /% HTTP/1.1\n", &["-"]).exits(2).says("--lines -");
    explain(&["--lines", "missing.log"]).exits(2).says("cannot read missing.log");
    explain(&["a", "--lines", "-"]).exits(2);
    explain(&[]).exits(2);
}

#[test]
fn a_password_under_a_bracketed_name_or_in_a_json_list_is_masked() {
    for text in [
        "https://h.test/?user[password]=735193",
        "https://h.test/?user%5Bpassword%5D=735193&a=1",
        "password[]=735193%20",
        r#"{"password": 735193, "pwd":["735193"]}"#,
    ] {
        Project::new().run(&["explain", "--no-encoders", "--json", text]).exits(0).never_says("735193");
    }
}
