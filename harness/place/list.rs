//! Holds a list of two items in a query to the policy's style of lists.

use crate::model::{Case, LIST_NAME, Op, Policy, Request, Row, Value};
use crate::ops;
use crate::reference::layout::{self, Split};

const ITEMS: [&str; 2] = ["a", "b"];

/// The row for the list whose items were these two words, of which the second may hold the first. `None` unless one parameter has them both.
pub fn list_row(policy: &Policy, vector: &str, requests: &[Request], words: [&str; 2]) -> Option<Row> {
    let (name, written) = requests.iter().find_map(|request| written(request, words))?;
    let input = Value::list(ITEMS);
    let case =
        Case::new(Op::EncodeList, vector, input.clone(), ops::expected(policy, Op::EncodeList, &input));
    let actual = Value::text(written);
    let judgement = ops::judge(policy, &case, &actual);
    let named =
        |query: &Value| query.map_texts(|text| text.lossy().replace(LIST_NAME, &name).as_str().into());
    let case = Case { op: Op::Client, expected: case.expected.as_ref().map(named), ..case };
    Some(Row::new(case.into(), Some(named(&actual)), judgement))
}

/// The list's name, and its pairs as an encoder of lists would have been given them.
fn written(request: &Request, [first, second]: [&str; 2]) -> Option<(String, String)> {
    let query = String::from_utf8_lossy(Split::of(request.target.bytes()).query?);
    let pairs = Vec::from_iter(layout::pairs(&*query));
    let name = stem(pairs.iter().find(|(_, value)| value.contains(first))?.0);
    let mut written = Vec::new();
    for (whole_name, value) in pairs.iter().filter(|(it, _)| stem(it) == name) {
        // Words around an item, as in "tag:a", make a syntax of the API's own, and may be secret.
        let rest = value.replace(second, "").replace(first, "");
        if rest
            .split('%')
            .enumerate()
            .any(|(at, it)| it.bytes().skip(2.min(2 * at)).any(|it| it.is_ascii_alphanumeric()))
        {
            return None;
        }
        let value = value.replace(second, ITEMS[1]).replace(first, ITEMS[0]);
        written.push(format!("{LIST_NAME}{}={value}", &whole_name[name.len()..]));
    }
    let has_both = pairs.iter().any(|(it, value)| stem(it) == name && value.contains(second));
    has_both.then(|| (name.into(), written.join("&")))
}

/// A name without the `[]`, `[0]` or `.0` of an item.
fn stem(name: &str) -> &str {
    let closed = ["]", "%5D", "%5d"].iter().find_map(|it| name.strip_suffix(it));
    let open = closed.unwrap_or(name).trim_end_matches(|c: char| c.is_ascii_digit());
    let marks: &[&str] = if closed.is_some() { &["[", "%5B", "%5b"] } else { &["."] };
    marks.iter().find_map(|it| open.strip_suffix(it)).unwrap_or(name)
}
