//! `rust/url`, which needs no process.

use url::{Host, Url, form_urlencoded};

use super::protocol::Reply;
use super::snippet::Snippet;
use super::spec::{Adapter, Call, Kind};
use crate::messages::Message;
use crate::model::{Charset, Limitation, Line, Op, Parts, Text, Value};

pub const NAME: &str = "rust";

/// `Cargo.toml` asks for exactly this version.
pub const VERSION: &str = "url 2.5.9";

type Function = fn(&[&str]) -> Result<Value, url::ParseError>;

/// Makes the catalogue, so that the code that a report shows is the code that ran.
macro_rules! catalogue {
    ($($op:ident: |$s:pat_param| $code:expr,)+) => {
        #[allow(irrefutable_let_patterns, reason = "a call on pairs takes any number of fields")]
        const CALLS: &[(Op, &str, Function)] =
            &[$((Op::$op, stringify!($code), |fields| { let $s = fields else { unreachable!() }; Ok($code.output()) })),+];
    };
}

catalogue! {
    EncodeParam: |[s]| form_urlencoded::byte_serialize(s.as_bytes()).collect::<String>(),
    EncodeSegment: |[s]| path_after(|url| _ = url.path_segments_mut().unwrap().push(s))?,
    EncodePath: |[s]| path_after(|url| url.set_path(&format!("/{s}")))?,
    DecodeParam: |[s]| form_urlencoded::parse(format!("v={s}").as_bytes()).map(|(_, v)| v).take(1).collect::<String>(),
    DecodeSegment: |[s]| form_urlencoded::parse(format!("v={s}").as_bytes()).map(|(_, v)| v).take(1).collect::<String>(),
    BuildQuery: |fields| form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs(fields)).finish(),
    ParseQuery: |[s]| form_urlencoded::parse(s.as_bytes()).into_owned().collect::<Vec<_>>(),
    Split: |[s]| parts(&Url::parse(s)?),
    Resolve: |[base, reference]| Url::parse(base)?.join(reference)?.to_string(),
    Normalize: |[s]| Url::parse(s)?.to_string(),
    ToAscii: |[s]| Host::parse(s)?.to_string(),
}

trait Output {
    fn output(self) -> Value;
}

impl Output for String {
    fn output(self) -> Value {
        Value::text(self)
    }
}

impl Output for Vec<(String, String)> {
    fn output(self) -> Value {
        Value::pairs(self)
    }
}

impl Output for Parts {
    fn output(self) -> Value {
        Value::Parts(self.into())
    }
}

/// The parts as the getters give them.
fn parts(url: &Url) -> Parts {
    let user = Some(url.username().to_owned()).filter(|name| !name.is_empty());
    let userinfo = url.password().map(|password| format!("{}:{password}", url.username())).or(user);
    Parts {
        scheme: Some(url.scheme().into()),
        userinfo: userinfo.map(Text::from),
        host: url.host_str().map(Text::from),
        port: url.port().map(|port| port.to_string().into()),
        path: Some(url.path().into()),
        query: url.query().map(Text::from),
        fragment: url.fragment().map(Text::from),
    }
}

fn pairs<'a>(fields: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    fields.chunks_exact(2).map(|pair| (pair[0], pair[1]))
}

/// The path of an `http` URL after a change, without its leading "/".
fn path_after(change: impl FnOnce(&mut Url)) -> Result<String, url::ParseError> {
    let mut url = Url::parse("http://h/")?;
    change(&mut url);
    Ok(url.path()[1..].into())
}

pub fn adapter(charset: Charset) -> Adapter {
    let place = Line { file: file!().into(), line: 1 };
    let one_line = |code: &str| code.split_whitespace().collect::<Vec<_>>().join(" ");
    let calls =
        CALLS.iter().map(|&(op, code, _)| (op, Snippet { text: one_line(code), place: place.clone() }));
    let mut adapter = Adapter::new(NAME, Kind::InProcess, charset);
    adapter.add_implementation("url", calls).unsupported.push(Limitation::Charset);
    adapter
}

pub fn answer(call: &Call, input: &Value) -> Reply {
    let fields: Vec<&str> = input.texts().filter_map(Text::as_str).collect();
    let (.., run) = CALLS.iter().find(|(op, ..)| *op == call.op).expect("the call came from this table");
    Reply::Value(run(&fields).unwrap_or_else(|error| Value::refusal(Message::verbatim(error))))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_version_is_the_one_that_cargo_builds() {
        let manifest = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")).unwrap();
        assert!(manifest.contains(&format!("url = \"={}\"", super::VERSION.trim_start_matches("url "))));
    }
}
