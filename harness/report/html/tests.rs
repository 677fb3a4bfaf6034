use std::sync::Arc;

use serde_json::Value as Json;

use crate::findings::Findings;
use crate::model::{Case, Op, Policy, Results, Role, Row, Status, Subject, Value};
use crate::ops;
use crate::ops::judge;
use crate::report::convention::Convention;

type Encoder = (&'static str, fn(&str) -> String);

fn render(results: &Results) -> String {
    let findings = Findings::of(results);
    super::render(results, &super::data(&findings), &Convention::of(&findings))
}

fn run(texts: impl Iterator<Item = String>, encoders: &[Encoder]) -> Results {
    let mut results = Results { status: Status::Pass, ..Results::new(Policy::default()) };
    let case = |(line, text): (usize, String)| {
        let input = Value::text(text);
        let expected = ops::expected(&results.policy, Op::EncodeParam, &input);
        Arc::new(Case::new(Op::EncodeParam, format!("v.yaml:{line}"), input, expected))
    };
    let cases = Vec::from_iter(texts.enumerate().map(case));
    for &(name, encode) in encoders {
        let mut subject = Subject::new(name, Role::Implementation(Default::default()), &results.policy);
        for case in &cases {
            let actual = Value::text(encode(case.input.as_str().unwrap()));
            let judgement = judge(&results.policy, case, &actual);
            subject.check_mut(case.op).rows.push(Row::new(case.clone(), Some(actual), judgement));
        }
        results.subjects.push(subject);
    }
    results
}

fn data_of(page: &str) -> Json {
    let (_, rest) = page.split_once(r#"<script id="data" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn identical_outputs_are_held_once() {
    let plus = |s: &str| s.replace(' ', "+");
    let encoders: [Encoder; 3] = [("a/plus", plus), ("b/right", |s| s.replace(' ', "%20")), ("c/plus", plus)];
    let data = data_of(&render(&run(["a b".into()].into_iter(), &encoders)));
    let (agreeing, outputs) = (&data["cases"][0][3], &data["cases"][0][4]);
    assert_eq!(*agreeing, serde_json::json!([1]));
    assert_eq!(outputs.as_array().unwrap().len(), 1);
    assert_eq!(outputs[0][0], serde_json::json!([0, 2]));
}

#[test]
fn a_large_run_stays_small_and_keeps_an_example_of_a_rare_cause() {
    let common = (0..600).map(|number| format!("{number} {}", "<".repeat(300)));
    let encoders: [Encoder; 4] = [
        ("a/raw", str::to_string),
        ("b/plus", |s| s.replace(' ', "+")),
        ("c/upper", |s| format!("A{s}")),
        ("d/twice", |s| s.replace('<', "%253C")),
    ];
    let page = render(&run(common.chain([format!("&{}", "z".repeat(900))]), &encoders));
    let data = data_of(&page);
    assert!(page.len() < 2_500_000, "{} bytes", page.len());
    assert!(data["cases"].as_array().unwrap().len() < 500);
    assert!(data["cases"].to_string().contains("delimiter-left-bare"));
    assert_eq!(data["subjects"][0]["calls"][0]["verdicts"]["corrupt"], 601);
}

#[test]
fn a_run_that_holds_nothing_says_that_there_is_no_decision() {
    assert_eq!(data_of(&render(&Results::new(Policy::default())))["decision"], "error");
}
