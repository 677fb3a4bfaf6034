//! A value in the name of a download, which is judged as the op `name-download` judges a whole name.

use std::sync::Arc;

use crate::judge::download::browser::{self, Reading};
use crate::model::{Case, Destination, Op, Placement, Policy, Row, Text, UrlPlace, Value, Way};
use crate::ops;

/// Enough for an extension.
const LONGEST_SHOWN: usize = 5;

/// What the name has on either side of the value.
pub struct Download {
    before: String,
    after: String,
}

fn name_in(header: &[u8]) -> Option<String> {
    if let Reading::Named { name, .. } = browser::read(header) { Some(name) } else { None }
}

impl Download {
    /// `None` unless the header names a file after the marker.
    pub fn new(header: &[u8], marker: &str) -> Option<Self> {
        let name = name_in(header)?;
        name.split_once(marker).map(|(before, after)| Self { before: before.into(), after: after.into() })
    }

    /// `None` for a value that makes no file's name.
    pub fn row(&self, policy: &Policy, case: &Case, header: &[u8]) -> Option<Row> {
        let read = name_in(header).unwrap_or_default();
        let input = case.input.as_str()?;
        let (before, after) = match read.split_once(input).filter(|_| !input.is_empty()) {
            // The value has arrived, beside what may be a time or a token.
            Some((before, after)) => (before.into(), after.into()),
            _ => {
                let after = as_now(self.after.chars().rev(), read.chars().rev());
                (
                    String::from_iter(as_now(self.before.chars(), read.chars())),
                    String::from_iter(after.iter().rev()),
                )
            }
        };
        let (name, actual) = (Value::text(format!("{before}{input}{after}")), Value::text(header));
        let expected = ops::expected(policy, Op::NameDownload, &name)?;
        let judgement =
            ops::judge(policy, &Case::new(Op::NameDownload, "", name, Some(expected.clone())), &actual);
        let [expected, actual] =
            [expected, actual].map(|it| it.map_texts(|text| without_ids(text, [&before, &after])));
        let expected = Some(expected);
        let row = Row::new(Case { expected, ..case.clone() }.into(), Some(actual), judgement);
        if !row.verdict.differs() {
            return Some(row);
        }
        let destination = Arc::new(Destination { place: UrlPlace::Filename, outline: "filename={}".into() });
        let faults = row.causes.iter().map(|cause| (destination.clone(), cause)).collect();
        Some(row.with_way(Way::IntoUrl(Placement { site: None, destination: Some(destination), faults })))
    }
}

/// The marker's text with the hex digits that the name has now, since they may be a time or an id.
fn as_now(model: impl Iterator<Item = char>, mut read: impl Iterator<Item = char>) -> Vec<char> {
    let now = |then: char| {
        read.next().filter(|it| it.is_ascii_hexdigit() && then.is_ascii_hexdigit()).unwrap_or(then)
    };
    model.map(now).collect()
}

/// The header without the long words that stand around the value, which may be tokens.
fn without_ids(header: &Text, around: [&str; 2]) -> Text {
    let words =
        around.into_iter().flat_map(|it| it.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)));
    let ids = words.filter(|word| word.len() > LONGEST_SHOWN);
    ids.fold(header.clone(), |header, id| {
        header.as_str().map_or(header.clone(), |it| it.replace(id, "…").into())
    })
}
