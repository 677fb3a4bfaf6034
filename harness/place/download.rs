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
        let (input, read) = (case.input.as_str()?, name_in(header).unwrap_or_default());
        let [before, after] = self.around(input, &read);
        let (name, actual) = (Value::text(format!("{before}{input}{after}")), Value::text(header));
        let expected = ops::expected(policy, Op::NameDownload, &name)?;
        let judgement =
            ops::judge(policy, &Case::new(Op::NameDownload, "", name, Some(expected.clone())), &actual);
        let [expected, actual] =
            [expected, actual].map(|it| it.map_texts(|text| without_ids(text, [before, after])));
        let row = Row::new(Case { expected: Some(expected), ..case.clone() }.into(), Some(actual), judgement);
        if !row.verdict.differs() {
            return Some(row);
        }
        let destination = Arc::new(Destination { place: UrlPlace::Filename, outline: "filename={}".into() });
        let faults = row.causes.iter().map(|cause| (destination.clone(), cause)).collect();
        Some(row.with_way(Way::IntoUrl(Placement { site: None, destination: Some(destination), faults })))
    }

    /// What stands on either side of the value now, since that may hold a time or a token.
    fn around<'a>(&'a self, input: &str, name: &'a str) -> [&'a str; 2] {
        if let Some(sides) = name.split_once(input).filter(|_| !input.is_empty()) {
            return sides.into();
        }
        let end = name.len().checked_sub(self.after.len()).and_then(|start| name.get(start..));
        [(&self.before, name.get(..self.before.len())), (&self.after, end)].map(|(then, now)| {
            let is_alike = |(a, b)| a == b || (is_in_a_word(a) && is_in_a_word(b));
            now.filter(|it| it.chars().zip(then.chars()).all(is_alike)).unwrap_or(then)
        })
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_".contains(c)
}

/// The header without the long words that stand around the value, which may be tokens.
fn without_ids(header: &Text, around: [&str; 2]) -> Text {
    let words = around.into_iter().flat_map(|it| it.split(|c| !is_in_a_word(c)));
    let ids = words.filter(|word| word.len() > LONGEST_SHOWN);
    ids.fold(header.clone(), |header, id| {
        header.as_str().map_or(header.clone(), |it| it.replace(id, "…").into())
    })
}
