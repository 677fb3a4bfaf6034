use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::reference::download;

#[derive(serde::Deserialize)]
struct Download {
    header: String,
    /// The name that the sender was given, for a header that a real framework wrote.
    name: Option<String>,
    saved: Option<String>,
}

fn downloads() -> Vec<Download> {
    serde_json::from_str(include_str!("../../../tests/downloads.json")).unwrap()
}

#[test]
fn the_model_saves_what_chromium_saves() {
    for Download { header, saved, .. } in downloads() {
        let modelled = match browser::read(header.as_bytes()) {
            Reading::Named { name, .. } => Some(browser::on_disk(&name)),
            Reading::Refused | Reading::Unnamed => None,
        };
        assert_eq!(modelled, saved, "{header}");
    }
}

#[test]
fn a_frameworks_header_is_corrupt_where_chromium_saved_another_name() {
    for Download { header, name, saved } in downloads() {
        let Some(name) = name else { continue };
        // A server writes each of these characters as one byte.
        let text = String::from_iter(header.bytes().map(char::from));
        let is_right = saved == Some(name.replace('"', "_"));
        assert_eq!(compare(&name, text.as_bytes()).0 != Verdict::Corrupt, is_right, "{name}: {header}");
    }
}

#[test]
fn each_mistake_has_its_cause() {
    use Cause::*;
    for (name, parameters, cause) in [
        ("a\r\nb.txt", "filename=\"a\r\nb.txt\"", LineBreakKept),
        ("报告.pdf", "filename=\"报告.pdf\"", HeaderNotAscii),
        ("报.pdf", "filename=\"报.pdf\"; filename*=UTF-8''%E6%8A%A5.pdf", HeaderNotAscii),
        ("café.txt", "filename=\"café.txt\"", HeaderNotAscii),
        ("a,b.txt", "filename=a,b.txt", FilenameUnquoted),
        ("a;b.txt", "filename=a;b.txt", FilenameUnquoted),
        ("5\" disk; v2.txt", "filename=\"5\" disk; v2.txt\"", FilenameUnquoted),
        ("a b.txt", "filename=a+b.txt", SpaceAsPlus),
        ("a b.txt", "filename*=UTF-8''a+b.txt", SpaceAsPlus),
        ("a b.txt", "filename*=UTF-8''a%2520b.txt", DoubleEncoded),
        ("a%20b.txt", "filename=\"a%20b.txt\"", FilenameDecoded),
        ("a%20b.txt", "filename*=UTF-8''a%20b.txt", PercentLeftBare),
        ("it's.txt", "filename*=UTF-8''it's.txt", FilenameUnread),
        ("it's.txt", "filename=x.txt; filename*=UTF-8''it's.txt", FilenameUnread),
        ("中.txt", "filename=%D6%D0.txt", FilenameUnread),
        ("中.txt", "filename=\"?.txt\"", FilenameChanged),
        ("a:b.txt", "filename=\"a.txt\"", FilenameChanged),
    ] {
        let judged = compare(name, format!("attachment; {parameters}").as_bytes());
        assert_eq!(judged, (Verdict::Corrupt, cause.into()), "{parameters}");
    }
}

#[test]
fn a_right_name_is_the_same_only_in_a_header_that_follows_the_rfcs() {
    for (name, header, verdict) in [
        // The examples of RFC 6266 section 5.
        ("example.html", "Attachment; filename=example.html", Verdict::Same),
        ("an example.html", "INLINE; FILENAME= \"an example.html\"", Verdict::Same),
        ("€ rates", "attachment; filename*= UTF-8''%e2%82%ac%20rates", Verdict::Same),
        ("€ rates", "attachment; filename=\"EURO rates\"; filename*=utf-8''%e2%82%ac%20rates", Verdict::Same),
        ("a: \"b\".txt", "attachment; filename=\"a- b.txt\"", Verdict::Same),
        ("a b.txt", "attachment; filename=a b.txt", Verdict::Equivalent),
        ("a b.txt", "attachment; filename=a%20b.txt", Verdict::Equivalent),
        ("a(1).txt", "attachment; filename*=UTF-8''a(1).txt", Verdict::Equivalent),
        ("é.txt", "attachment; filename=\"Ã©.txt\"", Verdict::Equivalent),
        ("a.txt", "filename=a.txt", Verdict::Equivalent),
    ] {
        assert_eq!(compare(name, header.as_bytes()).0, verdict, "{header}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_reference_header_gives_any_name(name in r#"(\PC|[ "%;,'=?\r\n])+"#) {
        if let Some(header) = download::header(&name) {
            prop_assert_eq!(compare(&name, header.as_bytes()), (Verdict::Same, Causes::default()));
        }
    }

    #[test]
    fn a_name_with_a_letter_more_is_corrupt(name in r#"[a-c :"%;中]{1,8}"#) {
        let header = download::header(&format!("{name}x")).unwrap();
        prop_assert_eq!(compare(&name, header.as_bytes()).0, Verdict::Corrupt);
    }
}
