//! The trivial input that each call gets first, so that a mistake in the config is not taken for a
//! fault in the code.

use crate::model::{Op, Text, Value};
use crate::reference::percent;

/// Inputs of which every sound call takes at least one. The ops that need a backend or markers have none.
pub fn inputs(op: Op) -> Vec<Value> {
    vec![match op {
        Op::BuildQuery | Op::SignQuery => Value::pairs([("a", "b")]),
        Op::ParseQuery => Value::text("a=b"),
        Op::EncodeList => Value::list(["a", "b"]),
        // A decoder may refuse every style but its own.
        Op::DecodeList => return ["id=1", "id%5B%5D=1", "id%5B0%5D=1"].map(Value::text).into(),
        Op::Split | Op::Normalize | Op::SignUrl => Value::text("http://example.com/a"),
        Op::KeepUrl => Value::text("https://files.example/a"),
        Op::Resolve => Value::relative("http://example.com/a", "b"),
        Op::NameDownload => Value::text("a.txt"),
        Op::ToAscii => Value::text("example.com"),
        Op::BuildUrl | Op::Request | Op::Client | Op::Send => return Vec::new(),
        Op::EncodeParam | Op::EncodeSegment | Op::EncodePath | Op::DecodeParam | Op::DecodeSegment => {
            Value::text("a")
        }
    }]
}

/// What the call should have given, if no function for this op gives `output` for the trivial input.
/// An answer that is merely wrong, such as `%61` or a query with one more pair, is for the judge.
pub fn instead_of(op: Op, output: &Value) -> Option<&'static str> {
    let unescaped =
        |text: &Text| String::from_utf8_lossy(&percent::unescape(text.bytes(), false)).into_owned();
    let texts = Vec::from_iter(output.texts().map(unescaped));
    let is_the_pair = |name: &str, value: &str| (name == "a" || name.starts_with("a[")) && value == "b";
    let (is_plausible, wanted) = match op {
        Op::EncodeParam | Op::EncodeSegment | Op::EncodePath | Op::DecodeParam | Op::DecodeSegment => {
            (texts == ["a"], "a")
        }
        Op::BuildQuery => {
            let mut pairs =
                texts.iter().flat_map(|query| query.split(['&', ';'])).filter_map(|it| it.split_once('='));
            (pairs.any(|(name, value)| is_the_pair(name, value)), "a=b")
        }
        Op::ParseQuery => {
            (texts.chunks_exact(2).any(|pair| is_the_pair(&pair[0], &pair[1])), "the pair a, b")
        }
        Op::NameDownload => {
            (texts.iter().any(|it| it.to_lowercase().contains("filename")), "attachment; filename=a.txt")
        }
        // A signer may append a key, a list has several styles, and code for whole URLs may add a
        // port or a final "/". Each of those is a finding.
        Op::SignQuery
        | Op::SignUrl
        | Op::KeepUrl
        | Op::EncodeList
        | Op::DecodeList
        | Op::Split
        | Op::Resolve
        | Op::Normalize
        | Op::ToAscii
        | Op::BuildUrl
        | Op::Request
        | Op::Client
        | Op::Send => return None,
    };
    (!is_plausible).then_some(wanted)
}
