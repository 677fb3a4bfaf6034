//! The generic shape of a URL, checked for nothing: RFC 3986 appendix B and sections 5.2.4 and 5.3.

use std::fmt;

use super::layout::{Authority, Split};
use crate::model::{Parts, Text};

/// The parts of any string when it is read as a URL; `None` where absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Components<'a> {
    pub scheme: Option<&'a str>,
    pub userinfo: Option<&'a str>,
    /// Present exactly where the URL has an authority. An IPv6 address keeps its brackets.
    pub host: Option<&'a str>,
    pub port: Option<&'a str>,
    pub path: &'a str,
    pub query: Option<&'a str>,
    pub fragment: Option<&'a str>,
}

impl<'a> Components<'a> {
    pub fn of(url: &'a str) -> Self {
        let Split { path: rest, query, fragment } = Split::of(url);
        let (scheme, rest) = match rest.split_once(':') {
            Some((scheme, rest)) if is_scheme(scheme) => (Some(scheme), rest),
            _ => (None, rest),
        };
        let located =
            rest.strip_prefix("//").map_or(Self { path: rest, ..Self::default() }, Self::after_slashes);
        Self { scheme, query, fragment, ..located }
    }

    /// Reads an authority and the path that follows it.
    pub(super) fn after_slashes(text: &'a str) -> Self {
        let Authority { userinfo, address, after: path } = Authority::at_start_of(text);
        let literal_end = if address.starts_with('[') { address.find(']') } else { Some(0) };
        let colon = literal_end.and_then(|end| Some(end + address[end..].find(':')?));
        let host = Some(&address[..colon.unwrap_or(address.len())]);
        Self { userinfo, host, port: colon.map(|colon| &address[colon + 1..]), path, ..Self::default() }
    }

    /// The port, unless it is empty or the scheme's default.
    pub fn significant_port(self) -> Option<&'a str> {
        let default = self.scheme.and_then(default_port);
        self.port.filter(|port| !port.is_empty() && Some(port.trim_start_matches('0')) != default)
    }

    /// The path and the query, as a request gives them; `None` for a URL that no client could request.
    pub fn web_target(self) -> Option<String> {
        self.scheme.and_then(default_port).and(self.host.filter(|host| !host.is_empty()))?;
        let path = if self.path.is_empty() { "/" } else { self.path };
        Some(self.query.map_or(path.into(), |query| format!("{path}?{query}")))
    }

    pub fn to_parts(self) -> Parts {
        Parts {
            scheme: self.scheme.map(Text::from),
            userinfo: self.userinfo.map(Text::from),
            host: self.host.map(Text::from),
            port: self.port.map(Text::from),
            path: Some(self.path.into()),
            query: self.query.map(Text::from),
            fragment: self.fragment.map(Text::from),
        }
    }
}

impl fmt::Display for Components<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Without "/." in front, the first segment of such a path would be read back as a host.
        let guard = self.host.is_none() && self.path.starts_with("//");
        let pieces = [
            ("", self.scheme, ":"),
            ("//", self.host.and(Some("")), ""),
            ("", self.userinfo, "@"),
            ("", self.host, ""),
            (":", self.port, ""),
            (if guard { "/." } else { "" }, Some(self.path), ""),
            ("?", self.query, ""),
            ("#", self.fragment, ""),
        ];
        pieces.into_iter().try_for_each(|(before, part, after)| {
            part.map_or(Ok(()), |part| write!(f, "{before}{part}{after}"))
        })
    }
}

pub fn is_scheme(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
}

pub fn default_port(scheme: &str) -> Option<&'static str> {
    let ports = [("http", "80"), ("https", "443"), ("ws", "80"), ("wss", "443"), ("ftp", "21")];
    ports.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(scheme)).map(|(_, port)| port)
}

/// Section 5.2.4, step by step. Only a literal "." or ".." is a dot segment.
pub fn remove_dot_segments(path: &str) -> String {
    let mut input = path;
    let mut output = String::with_capacity(path.len());
    while !input.is_empty() {
        let end = input.bytes().skip(1).position(|byte| byte == b'/').map_or(input.len(), |at| at + 1);
        let (segment, rest) = input.split_at(end);
        input = match segment {
            "." | ".." => rest.strip_prefix('/').unwrap_or(rest),
            "/." | "/.." => {
                if segment == "/.." {
                    output.truncate(output.rfind('/').unwrap_or(0));
                }
                if rest.is_empty() { "/" } else { rest }
            }
            _ => {
                output.push_str(segment);
                rest
            }
        };
    }
    output
}

/// How many characters of `whole` come before `part`, which must be a slice of it.
pub(super) fn characters_before(whole: &str, part: &str) -> usize {
    whole[..part.as_ptr().addr() - whole.as_ptr().addr()].chars().count()
}
