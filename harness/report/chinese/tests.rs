use std::collections::BTreeSet;
use std::path::Path;

use regex_lite::Regex;

use super::{CATALOGUE, is_own, translated};
use crate::model::Language;

/// What is written here reaches only the terminal, or has its Chinese beside it.
const NEVER_IN_RESULTS: [&str; 6] =
    ["cli", "report", "explain", "fuzz", "input/found.rs", "input/quoting.rs"];

/// Every string with words in the source, with `{}` for whatever is put into it.
fn sentences_of_the_code() -> BTreeSet<String> {
    let token = Regex::new(concat!(
        r##"//.*|'(?:\\.|[^'\\])'|\bb?r#"(?s:.*?)"#|\bb?r"[^"]*"|"##,
        r#"(\bb|expect\(\s*|(?:unreachable|panic)!\(\s*|description = )?"((?:[^"\\]|\\(?s:.))*)""#,
    ))
    .unwrap();
    let hole = Regex::new(r"\{\{|\}\}|\{[\w:?#.$<>]*\}").unwrap();
    let words = Regex::new(r"[a-z]{2} [a-z`{]|\ba [a-z]{2}|[`}] [a-z]{2}").unwrap();
    let (root, line_break) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("harness"), Regex::new(r"\\\n\s*").unwrap());
    let mut sentences = BTreeSet::new();
    for path in walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = path.to_string_lossy();
        let is_skipped = NEVER_IN_RESULTS.iter().any(|it| path.starts_with(root.join(it)));
        if is_skipped || !name.ends_with(".rs") || name.ends_with("tests.rs") {
            continue;
        }
        let code = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let tokens = token.captures_iter(code.split("#[cfg(test)]\nmod tests {").next().unwrap());
        for string in tokens.filter(|it| it.get(1).is_none()).filter_map(|it| it.get(2)) {
            let text = line_break.replace_all(string.as_str(), "");
            let text = hole.replace_all(&text, |it: &regex_lite::Captures| match &it[0] {
                "{{" => "{",
                "}}" => "}",
                _ => "{}",
            });
            // A report has only the first line of a message.
            let line = text
                .lines()
                .next()
                .unwrap_or_default()
                .split("\\n")
                .next()
                .unwrap()
                .replace("\\\"", "\"")
                .replace("\\\\", "\\");
            sentences.extend(words.is_match(&line).then_some(line));
        }
    }
    sentences
}

fn cures_of_the_languages() -> Vec<String> {
    let cures = |language: &Language| {
        let path = format!("{}/adapters/{language}/adapter.yaml", env!("CARGO_MANIFEST_DIR"));
        let file: serde_json::Value =
            serde_saphyr::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let cures = file["facts"]["cures"].as_object().cloned().unwrap_or_default();
        cures.into_values().map(|cure| cure.as_str().unwrap().to_owned())
    };
    Language::ALL.iter().flat_map(cures).collect()
}

#[test]
fn every_sentence_of_the_source_is_listed_and_no_other() {
    let found = BTreeSet::from_iter(sentences_of_the_code().into_iter().chain(cures_of_the_languages()));
    let listed = BTreeSet::from_iter(CATALOGUE.source.keys().chain(&CATALOGUE.skipped).cloned());
    let lines = |a: &BTreeSet<String>, b| {
        String::from_iter(a.difference(b).map(|it| format!("  '{}':\n", it.replace('\'', "''"))))
    };
    let (missing, gone) = (lines(&found, &listed), lines(&listed, &found));
    assert!(
        missing.is_empty() && gone.is_empty(),
        "Add these to `source` in sentences.yaml, with their Chinese, or to `skipped`:\n{missing}\n\
        Remove these, or move them to `other` if a release wrote them:\n{gone}"
    );
}

#[test]
fn each_sentence_is_recognised_and_keeps_all_that_was_put_into_it() {
    for (english, chinese) in CATALOGUE.source.iter().chain(&CATALOGUE.other) {
        let (mut message, mut wanted) = (english.clone(), chinese.clone());
        for number in 0..english.matches("{}").count() {
            assert!(wanted.contains(&format!("{{{number}}}")), "{chinese} leaves out {{{number}}}");
            message = message.replacen("{}", &format!("X{number}"), 1);
            wanted = wanted.replace(&format!("{{{number}}}"), &format!("X{number}"));
        }
        assert!(!chinese.is_ascii(), "{english}");
        assert_eq!(translated(&message), wanted);
        assert!(translated(&format!("a.yaml:3: {message}")).ends_with(&wanted), "{english}");
    }
}

#[test]
fn names_and_a_librarys_words_stay_as_they_are() {
    assert_eq!(
        translated(
            "the required adapter `missing` is broken: a.yaml:7: Urls encode-param fails on the trivial input a: \
            ReferenceError: f is not defined; see x"
        ),
        "必检适配器 `missing` 无法运行：a.yaml:7：Urls 的 encode-param 连最简单的输入 a 都无法处理：\
        ReferenceError: f is not defined; see x"
    );
    assert!(is_own("no reply in 5s"));
    assert!(!is_own("URIError: URI malformed") && !is_own("x is not a function"));
}
