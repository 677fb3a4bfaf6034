//! Texts as people paste them, each with the diagnosis that it must get.

use serde_json::{Value, json};

use super::{assert_rows, causes, compared, explained};

#[test]
fn each_pasted_text_gets_its_cause_first() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("diagnoses.json")).unwrap();
    assert_rows(&cases, |case| {
        let text = case["text"].as_str().unwrap();
        let answer = case["against"].as_str().map_or_else(|| explained(text), |other| compared(text, other));
        let is_restored = case.get("recovered").is_none_or(|original| answer["recovered"] == *original);
        (answer["causes"][0] != case["cause"] || !is_restored).then(|| answer.to_string())
    });
}

#[test]
fn a_download_name_has_one_round_of_encoding_and_no_plus_for_a_space() {
    let rows = [
        ("Content-Disposition: inline; filename=\"a+b;c.pdf\"", "", None),
        ("attachment; filename=\"x.pdf\"; filename*=utf-8'zh'C++%E4%B8%AD.pdf", "", None),
        ("attachment; filename*=ISO-8859-1''caf%E9.pdf", "", None),
        ("attachment; filename=%E4%B8%AD.pdf", "filename-not-standard", Some("%E4%B8%AD.pdf")),
        ("attachment; filename*=UTF-8''a+b%2B.pdf", "space-as-plus", Some("a%20b%2B.pdf")),
        ("attachment; filename*=UTF-8''中 1.pdf", "header-not-ascii", Some("%E4%B8%AD%201.pdf")),
        ("attachment; filename*=UTF-8''%25E4%25B8%25AD.pdf", "double-encoded", Some("%E4%B8%AD.pdf")),
        ("attachment; filename=\"å¼\u{A0}ä¸‰.pdf\"", "wrong-charset", Some("%E5%BC%A0%E4%B8%89.pdf")),
    ];
    assert_rows(&rows, |(header, named, name)| {
        let (answer, instead) = (explained(header), name.map(|name| format!("filename*=UTF-8''{name}")));
        (causes(&answer) != *named || answer["instead"] != json!(instead)).then(|| answer.to_string())
    });
}
