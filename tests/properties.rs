//! Laws that hold for any input, on a fixed seed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use urlconform::input::baseline::{Baseline, Notes, Record, case_key, output_fingerprint};
use urlconform::input::vectors;
use urlconform::input::yaml::Document;
use urlconform::judge::judge;
use urlconform::model::{
    Case, Cause, Example, Hex, InputKind, ListStyle, Marks, Op, Plus, Policy, Preset, Space, Value, Verdict,
};
use urlconform::reference::expected;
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
        if !segment.is_error() {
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
    fn every_difference_has_a_cause(policy in policy(), op in prop::sample::select(&Op::ALL[..5]), input in text(), output in text()) {
        let (verdict, causes) = judge(&policy, &case(&policy, op, Value::text(input)), &Value::text(output));
        prop_assert_eq!(verdict.differs(), !causes.is_empty());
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
