//! Reads the public suites as cases whose expected values are the suites' own.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use urlconform::model::{Case, Op, Policy, Syntax, Value};

use crate::Result;

pub struct Suite {
    pub name: &'static str,
    pub policy: Policy,
    pub cases: Vec<Case>,
    /// A suite that was cut short, or a reference that stopped answering, must not pass.
    pub fewest_answers: usize,
}

#[derive(Deserialize)]
struct Resolution {
    base: String,
    reference: String,
    target: String,
}

#[derive(Deserialize)]
struct UrlTest {
    input: String,
    base: Option<String>,
    href: Option<String>,
}

#[derive(Deserialize)]
struct HostTest {
    input: String,
    output: Option<String>,
}

pub fn load(data: &Path) -> Result<Vec<Suite>> {
    let resolution =
        |test: Resolution| (Op::Resolve, Value::relative(test.base, test.reference), Some(test.target));
    let url = |test: UrlTest| match test.base {
        Some(base) => (Op::Resolve, Value::relative(base, test.input), test.href),
        None => (Op::Normalize, Value::text(test.input), test.href),
    };
    let host = |test: HostTest| (Op::ToAscii, Value::text(test.input), test.output);
    Ok(vec![
        suite(data, "rfc3986-resolution.json", Syntax::Rfc3986, 42, resolution)?,
        suite(data, "wpt/urltestdata.json", Syntax::Whatwg, 720, url)?,
        suite(data, "wpt/toascii.json", Syntax::Whatwg, 80, host)?,
        suite(data, "wpt/IdnaTestV2.json", Syntax::Whatwg, 1900, host)?,
    ])
}

fn suite<T: DeserializeOwned>(
    data: &Path,
    name: &'static str,
    syntax: Syntax,
    fewest_answers: usize,
    read: impl Fn(T) -> (Op, Value, Option<String>),
) -> Result<Suite> {
    let case = |(index, test)| {
        let (op, input, output) = read(test);
        let expected = Some(output.map_or(Value::any_refusal(), Value::text));
        Case::new(op, format!("case-{index}"), input, expected)
    };
    let cases = entries(data, name)?.into_iter().enumerate().map(case);
    // The suites' own runner skips the empty host, which cannot be put into a URL.
    let cases = cases.filter(|case| case.op != Op::ToAscii || case.input.size() > 0).collect();
    Ok(Suite { name, policy: Policy { syntax, ..Policy::default() }, cases, fewest_answers })
}

/// The objects of a file's list. The strings between them are comments.
pub fn entries<T: DeserializeOwned>(data: &Path, name: &str) -> Result<Vec<T>> {
    let path = data.join(name);
    let read = || -> Result<Vec<T>> {
        // A browser hands half a surrogate pair to its parser as U+FFFD.
        let text =
            std::fs::read_to_string(&path)?.replace(r"\ud900z", r"\ufffdz").replace(r"\ud900Z", r"\ufffdZ");
        let list: Vec<serde_json::Value> = serde_json::from_str(&text)?;
        let objects = list.into_iter().filter(serde_json::Value::is_object);
        Ok(objects.map(serde_json::from_value).collect::<serde_json::Result<_>>()?)
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}
