//! The fixed set of request targets that every client and gateway is tested with.

use crate::model::{Marks, Text};

/// The first of them, which no hop has a reason to change.
pub const PLAIN: &str = "plain";

/// Each is sent both as a path and as a parameter's value. None climbs out of the prefix.
const VALUES: [&str; 33] = [
    PLAIN,
    "a%2Fb",
    "a%2fb",
    "a%20b",
    "a+b",
    "a%252Fb",
    "a%2520b",
    "%E4%B8%AD%E6%96%87",
    "%e4%b8%ad%e6%96%87",
    "%E4%B8%AD%2F%E6%96%87",
    "%D6%D0%CE%C4",
    "%F0%9F%98%80",
    "e%CC%81",
    "%7E%41",
    "%2A%21%27%28%29",
    "a%3Bv%3D1",
    "a;v=1",
    "a-._~b",
    "a!$'()*,:@b",
    "a//b",
    "a/",
    "a%09b",
    "a%0Ab",
    "a.",
    "%20a%20",
    "MixedCase",
    // Sound gateways refuse, respell or resolve the rest.
    "a/./b",
    "a/x/../b",
    "a/x/%2e%2e/b",
    "a%00b",
    "100%",
    "中文",
    "a|b[0]",
];

const QUERIES: [&str; 6] =
    ["/p?a%5B0%5D%20%26%3D=1", "/p?", "/p?q=1&b=2&q=3&e=", "/p?flag", "/p?q=a?b", "/a%3Fb?q=1"];

pub fn all() -> Vec<Text> {
    let reserved = (b'!'..=b'~').filter(|&byte| byte != b'/' && !Marks::UNRESERVED.leaves_bare(byte));
    let values: Vec<String> =
        VALUES.into_iter().map(String::from).chain(reserved.map(|byte| format!("a%{byte:02X}b"))).collect();
    let under = |start: &'static str| values.iter().map(move |value| format!("{start}{value}").into());
    under("/").chain(under("/p?q=")).chain(QUERIES.map(Text::from)).collect()
}
