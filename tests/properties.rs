//! Laws that hold for any input, on a fixed seed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use urlconform::input::baseline::{Baseline, Notes, Record, case_key, output_fingerprint};
use urlconform::input::vectors;
use urlconform::input::yaml::Document;
use urlconform::model::{
    Case, Cause, Causes, Charset, Example, Hex, InputKind, ListStyle, Marks, Op, Plus, Policy, Preset,
    Request, Space, Text, Value, Verdict,
};
use urlconform::ops::{self, expected, judge};
use urlconform::place::{Ending, Marking, Reach};
use urlconform::report::diff;

fn text() -> impl Strategy<Value = String> {
    prop_oneof!["(?s).{0,12}", "[a1 %+&=#/.~*'\"\\\\张😀]{0,10}", "(%[0-9A-Fa-f]{0,2}|[a+&=]){0,8}"]
}

fn policy() -> impl Strategy<Value = Policy> {
    let parts = ("[-._~!*()'+/:@,;$?]{0,8}", any::<[bool; 3]>(), prop::sample::select(Preset::ALL));
    let policy = parts.prop_map(|(bare, [plus_for_space, literal, lower], preset)| Policy {
        bare: Marks::of(&bare),
        space: if plus_for_space { Space::Plus } else { Space::Percent },
        plus: if literal { Plus::Literal } else { Plus::Space },
        hex: if lower { Hex::Lower } else { Hex::Upper },
        ..Policy::preset(preset)
    });
    policy.prop_filter("the policy must round-trip", |policy| policy.round_trip_problem().is_none())
}

fn case(policy: &Policy, op: Op, input: Value) -> Case {
    Case { op, vector: "any".into(), expected: expected(policy, op, &input), input }
}

/// The judgement of code that makes `url` of a marker, and writes `wire` there for the input.
fn in_a_url(policy: &Policy, op: Op, url: &str, input: &str, wire: &str) -> (Verdict, Causes) {
    let sent = |text: &str| {
        [Request { method: "GET".into(), host: String::new(), target: url.replace("{}", text).into() }]
    };
    let (first, again) = (sent("markerone"), sent("markertwo"));
    let markings =
        [(&first, "markerone"), (&again, "markertwo")].map(|(requests, marker)| Marking { requests, marker });
    let reach = Reach::new(markings[0], markings[1], &str::to_owned).unwrap();
    let row = reach.row(policy, &case(policy, op, Value::text(input)), &sent(wire), || Ending::Returned);
    (row.verdict, row.causes)
}

/// How the op judges a refusal, values of other types, and the right output with the ends of its strings changed.
fn judgements(policy: &Policy, op: Op, one: &str, other: &str, kept: usize) -> Vec<(Verdict, Causes)> {
    if ops::facts(op).places_a_value() {
        let urls = ["/files/{}/meta", "/search?q={}&n=1", "https://u:{}@h/#{}"];
        return urls
            .iter()
            .flat_map(|url| [one, other].map(|wire| in_a_url(policy, op, url, one, wire)))
            .collect();
    }
    let escaped = String::from_iter(url::form_urlencoded::byte_serialize(one.as_bytes()));
    let input = match ops::facts(op).input {
        Some(InputKind::Text | InputKind::Wire | InputKind::Host | InputKind::Filename) => Value::text(one),
        Some(InputKind::Query | InputKind::ListQuery) => Value::text(format!("id={escaped}&id={one}")),
        Some(InputKind::Pairs) => Value::pairs([(one, other), ("a", one)]),
        Some(InputKind::List) => Value::list([one, other]),
        Some(InputKind::Url) => Value::text(format!("https://h/{escaped}?q={escaped}")),
        Some(InputKind::Reference) => Value::relative("https://h/a/b", escaped),
        None => Value::text(format!("/{escaped}?q={escaped}")),
    };
    let case = case(policy, op, input);
    let changed =
        |text: &Text| [&text.bytes()[..kept.min(text.bytes().len())], other.as_bytes()].concat().into();
    let outputs =
        [Value::any_refusal(), Value::text(other), Value::list([other]), Value::pairs([(one, other)])];
    let outputs = outputs.into_iter().chain(case.expected.iter().map(|right| right.map_texts(changed)));
    outputs.map(|output| judge(policy, &case, &output)).collect()
}

fn document(text: String) -> Document {
    Document::new("any.yaml", text)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3986), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_accepted_policy_round_trips(policy in policy(), name in text(), value in text()) {
        let pairs = Value::pairs([(&name, &value)]);
        let query = expected(&policy, Op::BuildQuery, &pairs).unwrap();
        prop_assert_eq!(expected(&policy, Op::ParseQuery, &query), Some(pairs));

        let segment = expected(&policy, Op::EncodeSegment, &Value::text(&value)).unwrap();
        if !segment.is_absent() {
            prop_assert!(!segment.as_str().unwrap().contains(['/', '?', '#']));
            prop_assert_eq!(expected(&policy, Op::DecodeSegment, &segment), Some(Value::text(&value)));
        }
    }

    #[test]
    fn a_list_round_trips_and_no_other_list_passes_for_it(
        policy in policy(),
        lists in prop::sample::select(ListStyle::ALL),
        [items, others] in prop::array::uniform2(prop::collection::vec(prop_oneof![text(), "[a,\\[\\]]{0,3}"], 0..4)),
    ) {
        let (policy, list) = (Policy { lists, ..policy }, Value::list(&items));
        let query = expected(&policy, Op::EncodeList, &list).unwrap();
        prop_assert_eq!(expected(&policy, Op::DecodeList, &query), Some(list.clone()));

        prop_assume!(items != others);
        let wrong = expected(&policy, Op::EncodeList, &Value::list(&others)).unwrap();
        let (verdict, causes) = judge(&policy, &case(&policy, Op::EncodeList, list), &wrong);
        prop_assert!(verdict == Verdict::Corrupt && !causes.is_empty());
    }

    #[test]
    fn form_agrees_with_an_independent_implementation(text in text()) {
        let (form, input) = (Policy::preset(Preset::Form), Value::text(&text));
        let encoded: String = url::form_urlencoded::byte_serialize(text.as_bytes()).collect();
        prop_assert_eq!(expected(&form, Op::EncodeParam, &input), Some(Value::text(encoded)));
        let parsed = Value::pairs(url::form_urlencoded::parse(text.as_bytes()).into_owned());
        prop_assert_eq!(expected(&form, Op::ParseQuery, &input), Some(parsed));
    }

    #[test]
    fn escaping_every_byte_is_never_corrupt(policy in policy(), text in text()) {
        let escaped: String = text.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let (verdict, _) = judge(&policy, &case(&policy, Op::EncodeParam, Value::text(text)), &Value::text(escaped));
        prop_assert!(matches!(verdict, Verdict::Same | Verdict::Equivalent));
    }

    #[test]
    fn the_encoding_of_another_text_is_corrupt(policy in policy(), sent in text(), other in text()) {
        prop_assume!(sent != other);
        let wire = expected(&policy, Op::EncodeParam, &Value::text(other)).unwrap();
        prop_assert_eq!(judge(&policy, &case(&policy, Op::EncodeParam, Value::text(sent)), &wire).0, Verdict::Corrupt);
    }

    #[test]
    fn every_difference_has_a_cause(
        policy in policy(),
        charset in prop::sample::select(&[Charset::UTF_8, Charset::GBK][..]),
        (one, other) in (text(), text()),
        kept in 0..40_usize,
    ) {
        let policy = Policy { charset, ..policy };
        for &op in Op::ALL {
            for (verdict, causes) in judgements(&policy, op, &one, &other, kept) {
                prop_assert_eq!(verdict.differs(), !causes.is_empty(), "{} is {}", op, verdict);
            }
        }
    }

    #[test]
    fn a_value_climbs_as_a_segment_exactly_where_it_does_in_a_url(parts in prop::collection::vec(r"a|\.|\.\.|", 2..6)) {
        let (policy, value) = (Policy::default(), parts.join("/"));
        let climbs = |causes: Causes| causes.contains(Cause::PathTraversal);
        let as_path = |op| judge(&policy, &case(&policy, op, Value::text(&value)), &Value::text(&value)).1;
        let in_a_url = in_a_url(&policy, Op::BuildUrl, "/files/{}", &value, &value).1;
        prop_assert_eq!([Op::EncodeSegment, Op::EncodePath].map(|op| climbs(as_path(op))), [climbs(in_a_url); 2]);
    }

    #[test]
    fn a_diff_keeps_both_texts(old in text(), new in text()) {
        let whole = |side: &[diff::Stretch]| side.iter().map(|stretch| &*stretch.text).collect::<String>();
        let diff = diff::texts(&old, &new);
        prop_assert_eq!((whole(&diff.expected), whole(&diff.actual)), (old, new));
    }

    #[test]
    fn a_written_vector_reads_back(text in text()) {
        let input = Value::text(text);
        let file = document(format!("vectors:\n  - id: any\n{}", vectors::input_lines(InputKind::Text, &input)));
        prop_assert_eq!(&vectors::parse(&file, None).unwrap()[0].input, &input);
    }

    #[test]
    fn an_unquoted_input_is_kept_exactly_or_refused(typed in "[!-~张]([ -~张]{0,6}[!-~张])?") {
        // A quote opens the quoted form.
        prop_assume!(!typed.starts_with(['"', '\'']));
        if let Ok(read) = vectors::parse(&document(format!("vectors:\n  - text: {typed}\n")), None) {
            prop_assert_eq!(&read[0].input, &Value::text(typed));
        }
    }

    #[test]
    fn a_written_baseline_reads_back(input in text(), output in any::<Vec<u8>>(), reason in text()) {
        let mut baseline = Baseline::parse(&document("version: 2".into()), "b.yaml").unwrap();
        let notes = Notes { reason: Some(reason), ..Notes::default() };
        for (op, input) in [(Op::EncodeParam, Value::text(&input)), (Op::BuildQuery, Value::pairs([(&input, &input)]))] {
            baseline.mark_seen(&input);
            let (key, actual) = (case_key(Some("a.b(c)"), &input), Value::text(&output));
            let record = Record {
                output: output_fingerprint(&actual),
                verdict: Verdict::Corrupt,
                causes: [Cause::PlusKept, Cause::HexCase].into_iter().collect(),
                wrong_bytes: [output.len() as u8; 6],
                wires: vec![output_fingerprint(&input)],
                example: Some(Example { site: Some("a.b(c)".into()), input, actual }),
                notes: notes.clone().into(),
            };
            baseline.records.insert(("a/b -> c/d".into(), op), [(key, record)].into());
        }
        prop_assert_eq!(Baseline::parse(&document(baseline.to_yaml()), "b.yaml").unwrap(), baseline);
    }
}
