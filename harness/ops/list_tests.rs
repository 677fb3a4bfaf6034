//! The wires and results here were measured on real senders and frameworks.

use super::judge;
use crate::model::Cause::{self, *};
use crate::model::ListStyle::{self, Brackets, Comma, Indexed, Repeat};
use crate::model::{Case, Op, Policy, Value, Verdict};
use crate::ops::expected;
use crate::reference::{layout, list};

fn judged(lists: ListStyle, op: Op, input: Value, actual: Value) -> (Verdict, Vec<Cause>) {
    let policy = Policy { lists, ..Policy::default() };
    let case = Case { op, vector: "".into(), expected: expected(&policy, op, &input), input };
    let (verdict, causes) = judge(&policy, &case, &actual);
    (verdict, causes.iter().collect())
}

fn written(lists: ListStyle, items: &[&str], wire: &str) -> (Verdict, Vec<Cause>) {
    judged(lists, Op::EncodeList, Value::list(items), Value::text(wire))
}

#[test]
fn another_style_is_corrupt_and_its_cause_names_both() {
    let wire = |style: ListStyle| style.example().replace('[', "%5B").replace(']', "%5D");
    for &wanted in ListStyle::ALL {
        for &style in ListStyle::ALL {
            let (verdict, causes) = written(wanted, &["1", "2"], &wire(style));
            if style == wanted {
                assert_eq!(verdict, Verdict::Same);
            } else {
                assert_eq!(verdict, Verdict::Corrupt);
                assert_eq!(
                    Vec::from_iter(causes.iter().map(|it| it.name())),
                    [format!("{style}-for-{wanted}")]
                );
            }
        }
    }
}

#[test]
fn an_encoders_faults_are_named() {
    let faults: &[(ListStyle, &[&str], &str, &[Cause])] = &[
        (Repeat, &["1", "2"], "id=%5B%271%27%2C+%272%27%5D", &[ListPrinted]),
        (Repeat, &["[1]"], "id=%5B%27%5B1%5D%27%5D", &[ListPrinted]),
        (Repeat, &[], "id=%5B%5D", &[ListPrinted]),
        (Comma, &["1", "2"], "id=Array", &[ListPrinted]),
        (Repeat, &[], "id", &[EmptyListAsBlank]),
        (Repeat, &["1", "2"], "id=1%2C2", &[CommaForRepeat, SeparatorEscaped]),
        (Comma, &["1", "2"], "id=1%2C2", &[SeparatorEscaped]),
        (Comma, &["a[0]", "[]"], "id=a%5B0%5D%2C%5B%5D", &[SeparatorEscaped]),
        (Comma, &["a,b", "c"], "id=a,b,c", &[DelimiterLeftBare]),
        (Comma, &["a", "", "b"], "id=a,b", &[BlankDropped]),
        (Repeat, &["c", "a,b"], "id=a%2Cb", &[RepeatLost]),
        (Repeat, &["b", "a"], "id=a&id=b", &[RepeatsReordered]),
        (Repeat, &["1+1"], "id=1+1", &[PlusLeftBare]),
        (Brackets, &["1"], "id[]=1", &[NotEncoded]),
        (Repeat, &["a,b"], "id%5B%5D=a,b", &[BracketsForRepeat, MarkLeftBare]),
    ];
    for &(style, items, wire, causes) in faults {
        assert_eq!(written(style, items, wire), (Verdict::Corrupt, causes.into()), "{wire}");
    }
}

#[test]
fn another_spelling_of_the_items_is_equivalent() {
    assert_eq!(written(Repeat, &["a,b"], "id=a,b"), (Verdict::Equivalent, vec![MarkLeftBare]));
    assert_eq!(written(Repeat, &["[a b]"], "id=%5Ba+b%5D"), (Verdict::Equivalent, vec![PlusForSpace]));
    assert_eq!(written(Comma, &["a b", "c"], "id=a+b,c"), (Verdict::Equivalent, vec![PlusForSpace]));
}

#[test]
fn a_decoders_faults_are_named() {
    let faults = [
        (Repeat, "id=1&id=2", Value::text("2"), OneItemKept),
        (Repeat, "id=1", Value::text("1"), ListAsString),
        (Repeat, "id=a%2Cb", Value::list(["a", "b"]), ItemSplit),
        (Repeat, "id=a&id=&id=b", Value::list(["a", "b"]), BlankDropped),
        (Repeat, "id=a&id=b&id=a", Value::list(["a", "b"]), ItemsDropped),
        (Repeat, "id=a+b", Value::list(["a+b"]), PlusKept),
        (Repeat, "", Value::list([""]), EmptyListAsBlank),
        (Repeat, &"id=1&".repeat(1001), Value::list(["1"; 1000]), ListCut),
        (Repeat, &("a=1&".repeat(1000) + "id=1"), Value::list([""; 0]), ListCut),
        (Repeat, &"id=1&".repeat(1001), Value::text("1"), OneItemKept),
        (Brackets, "id%5B%5D=1", Value::list([""; 0]), ListNotRead),
        (Indexed, "id%5B0%5D=1", Value::pairs([("0", "1")]), ListAsMap),
        (Comma, "id=1,2", Value::list(["1,2"]), ListNotSplit),
        (Comma, "id=1,2", Value::text("1,2"), ListNotSplit),
        (Comma, "id=a,%2541", Value::list(["a", "A"]), DoubleDecoded),
    ];
    for (style, wire, actual, cause) in faults {
        let judgement = judged(style, Op::DecodeList, Value::text(wire), actual);
        assert_eq!(judgement, (Verdict::Corrupt, vec![cause]), "{wire}");
    }
}

#[test]
fn a_decoder_is_not_judged_on_another_style() {
    for (style, wire) in [(Brackets, "id=1"), (Repeat, "id[]=1"), (Comma, "id=1&id=2"), (Indexed, "id[a]=1")]
    {
        assert_eq!(
            judged(style, Op::DecodeList, Value::text(wire), Value::text("1")).0,
            Verdict::Unsupported
        );
    }
}

#[test]
fn indexes_order_the_items_and_other_parameters_are_left_out() {
    let wire = Value::text("id[10]=b&ids[0]=x&id[2]=a&userid=y");
    assert_eq!(judged(Indexed, Op::DecodeList, wire, Value::list(["a", "b"])).0, Verdict::Same);
}

#[test]
fn a_receiver_may_gather_items_but_not_lose_or_renumber_them() {
    let pairs =
        |query: &str| Vec::from_iter(layout::pairs(query).map(|(name, value)| (name.into(), value.into())));
    let same = |sent, received| {
        crate::judge::same_by_name(&list::gathered(&pairs(sent)), &list::gathered(&pairs(received)))
    };
    assert!(same("id[]=1&a=b&id[]=2", "id[0]=1&id[1]=2&a=b"));
    assert!(same("id=1&id=2", "id[0]=1&id[1]=2"));
    assert!(same("user[tags][0]=a", "user[tags]=a"));
    assert!(!same("id[]=1&id[]=2", "id=2"));
    assert!(!same("id[]=1&id[]=2", "id=2&id=1"));
    assert!(!same("id[5]=1", "id=1"));
    assert!(!same("id[a]=1", "id=1"));
}
