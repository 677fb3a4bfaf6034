//! Garbled values. The inputs were made with Python and Node.

use proptest::prelude::*;
use serde_json::json;
use urlconform::explain;
use urlconform::model::{Charset, Policy};

use super::{assert_rows, causes, every_output, explained, seeded};

#[test]
fn each_kind_of_damage_is_undone_and_named() {
    let rows = [
        ("%E5%BC%A0%E4%B8%89+%26+%E6%9D%8E%E5%9B%9B", "张三 & 李四", "not-decoded"),
        ("C++%20%E6%95%99%E7%A8%8B", "C++ 教程", "not-decoded"),
        ("ab+cdEF0123xYz9Q8w%3D%3D", "ab+cdEF0123xYz9Q8w==", "not-decoded"),
        ("C++%E6%95%99%E7%A8%8B", "C++教程", "not-decoded"),
        ("a=%E5%BC%A0%21&b=%D5%C5%C8%FD", "a=张!&b=张三", "wrong-charset not-decoded"),
        ("һ", "一", "wrong-charset"),
        ("¤¤¤å", "中文", "wrong-charset"),
        ("%41", "A", "not-decoded"),
        ("a%2520b", "a b", "double-encoded"),
        ("%252525E5%252525BC%252525A0", "张", "double-encoded"),
        ("https%3A%2F%2Fa.example%2F%3Fq%3Da%2526b", "https://a.example/?q=a%26b", "not-decoded"),
        ("%D5%C5%C8%FD", "张三", "wrong-charset not-decoded"),
        ("%C8A", "華", "wrong-charset not-decoded"),
        ("%A4%A4%A4%E5", "中文", "wrong-charset not-decoded"),
        ("%ACK%B8%60", "春節", "wrong-charset not-decoded"),
        ("caf%E9", "café", "wrong-charset not-decoded"),
        ("%BE%C8%B3%E7%C7%CF%BC%BC%BF%E4", "안녕하세요", "wrong-charset not-decoded"),
        ("%A7%B1%A7%E2%A7%DA%A7%D3%A7%D6%A7%E4", "Привет", "wrong-charset not-decoded"),
        ("\u{FFD5}\u{FFC5}\u{FFC8}\u{FFFD}", "张三", "wrong-charset"),
        ("%25D5%25C5%25C8%25FD", "张三", "double-encoded wrong-charset"),
        ("%u5F20%u4E09%20%uD83D%uDE00%E9", "张三 😀é", "percent-u"),
        ("ä¸\u{AD}æ\u{96}\u{87}", "中文", "wrong-charset"),
        ("å¼ ä¸‰", "张三", "wrong-charset"),
        ("cafÃ©", "café", "wrong-charset"),
        ("寮犱笁", "张三", "wrong-charset"),
        ("浣犲ソ", "你好", "wrong-charset"),
        ("ÕÅÈý", "张三", "wrong-charset"),
        ("״̬", "状态", "wrong-charset"),
        ("查询状态 name=寮犱笁 状态", "查询状态 name=张三 状态", "wrong-charset"),
        ("Größe: å¼\u{A0}ä¸‰", "Größe: 张三", "wrong-charset"),
        ("%C3%A5%C2%BC%C2%A0%C3%A4%C2%B8%C2%89", "张三", "wrong-charset not-decoded"),
        ("q83v EjRWeJA /8=", "q83v+EjRWeJA+/8=", "plus-left-bare"),
        ("id=7&sig=q83v EjRWeJA /8=", "id=7&sig=q83v+EjRWeJA+/8=", "plus-left-bare"),
        ("2026-03-01T09:30:00 08:00", "2026-03-01T09:30:00+08:00", "plus-left-bare"),
    ];
    assert_rows(&rows, |(input, original, named)| {
        let answer = explained(input);
        let found = (answer["recovered"].as_str().unwrap_or(""), causes(&answer));
        (found != (original, named.to_string())).then(|| answer.to_string())
    });
}

#[test]
fn what_is_lost_is_never_called_recovered() {
    let rows = [
        ("锟斤拷锟斤拷", "replacement-read-as-gbk", None),
        ("\u{FFFD}\u{FFFD}", "replacement-character", None),
        ("%EF%BF%BD%EF%BF%BD", "replacement-character", None),
        ("ï¿½ï¿½", "replacement-character", None),
        ("涓枃", "replacement-character", None),
        ("???", "question-marks", None),
        ("%3F%3F", "question-marks", None),
        ("name=??&id=1", "question-marks", None),
        ("????2026.pdf", "question-marks", None),
        ("寮犱笁涓\u{FFFD}", "replacement-character", Some("张三\u{FFFD}")),
        ("寮犱笁涓?", "replacement-character", Some("张三\u{FFFD}")),
        ("%E5%BC%A0%E4%B8", "cut-short", Some("张")),
        ("%E5%BC%A0%E4%B8%8", "cut-short", Some("张")),
        ("%25E5%25BC%25A0%25E4%25B", "cut-short", Some("张")),
        ("%u5F20%u4E", "cut-short", Some("张")),
        ("report%E", "cut-short", None),
    ];
    assert_rows(&rows, |(input, loss, partial)| {
        let answer = explained(input);
        let right = answer["losses"] == json!([loss]) && answer["partial"] == json!(partial);
        (!right || answer.get("recovered").is_some() || causes(&answer).is_empty())
            .then(|| answer.to_string())
    });
}

#[test]
fn bytes_that_fit_two_charsets_give_both_readings() {
    let answer = explained("%C3%BF");
    let readings: Vec<_> = answer["candidates"].as_array().unwrap().iter().map(|it| &it["text"]).collect();
    assert_eq!((&answer["outcome"], readings), (&json!("ambiguous"), vec![&json!("ÿ"), &json!("每")]));
}

#[test]
fn a_reading_that_makes_nonsense_is_not_certain() {
    // Привет in Windows-1251 and in KOI8-R, and สวัสดี in TIS-620, none of which is tried.
    assert_rows(&["%CF%F0%E8%E2%E5%F2", "%F0%D2%C9%D7%C5%D4", "%CA%C7%D1%CA%B4%D5"], |text| {
        Some(explained(text)).filter(|it| it["outcome"] != "ambiguous").map(|it| it.to_string())
    });
    assert_eq!(explained("%D5%C5%C8%FD")["outcome"], "restored");
}

#[test]
fn a_reading_that_needs_a_lost_end_says_so() {
    let answer = explained("caf%E9");
    let readings =
        answer["candidates"].as_array().unwrap().iter().map(|it| json!([it["text"], it["cut-short"]]));
    assert_eq!(Vec::from_iter(readings), [json!(["café", false]), json!(["caf", true])]);
}

#[test]
fn a_last_byte_that_gbk_could_not_read_is_a_loss() {
    assert_eq!(explained("It鈥檚 鈥渙k鈥?")["partial"], "It’s “ok\u{FFFD}");
    assert_rows(&["鍒?", "濂?", "馃憤 濂?"], |text| {
        Some(explained(text)).filter(|it| !causes(it).contains("character-replaced")).map(|it| it.to_string())
    });
    assert_rows(&["吃飯?", "飯?", "好?", "多少錢?", "￥5", "ﾀﾅﾊﾞﾀ"], |text| {
        Some(causes(&explained(text))).filter(|it| !it.is_empty())
    });
}

#[test]
fn the_policys_charset_is_no_fault() {
    let policy = Policy { charset: Charset::GBK, ..Policy::default() };
    let answer = serde_json::to_value(explain::explain(&policy, b"%C3%BF")).unwrap();
    assert_eq!((&answer["recovered"], &*causes(&answer)), (&json!("每"), "not-decoded"));
}

/// Texts made of the pieces that the diagnosis looks for.
pub fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "% %2 %25 %E5 %BC%A0 %D5%C5 %u5F2 0 %uD83D + & = ? ?? # @ : / // \\ [ ] . .. http: //h \
                  password= pwd\":\" mailto: xn-- a Z å ¼ ‰ 寮 犱 \u{FFFD} 😀 \u{1B}[2J \u{202E} \n \r \t \0";
    let pieces = pieces.split(' ').chain([" "]).map(|piece| piece.as_bytes().to_vec());
    let pieces: Vec<_> = pieces.chain([vec![0xD5], vec![0xFF]]).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_input_gets_an_answer_that_cannot_drive_a_terminal(
        start in prop::sample::select(vec!["", "", "http://h/", "http://", "/?a="]),
        left in awkward_bytes(),
        right in awkward_bytes(),
    ) {
        let policy = Policy::default();
        let (left, right) = ([start.as_bytes(), &left].concat(), [start.as_bytes(), &right].concat());
        for answer in [explain::explain(&policy, &left), explain::compare(&policy, &left, &right)] {
            let shown = every_output(&answer);
            let for_a_terminal = &shown[..shown.find("{\"kind\"").unwrap()];
            prop_assert!(!for_a_terminal.contains("\u{1B}[2J") && !for_a_terminal.contains(['\u{202E}', '\r', '\0']), "{shown:?}");
        }
    }
}
