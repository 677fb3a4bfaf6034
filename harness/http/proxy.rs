//! How a peer tells a proxy where it wants to go: by a whole URL, by CONNECT, or by SOCKS 5.
//!
//! Some libraries write a whole URL differently from a target. Through a tunnel they send what a server gets.

use std::net::{Ipv4Addr, Ipv6Addr};

use super::incoming::{Incoming, Progress, SOCKS};
use crate::reference::layout;
use crate::system::confinement::PORTS_OF_NAMES;

pub enum Opening {
    /// It is answered with these bytes, and the request for a tunnel follows.
    Greeting(&'static [u8]),
    Tunnel {
        address: String,
        granted: &'static [u8],
        refused: &'static [u8],
    },
}

/// What these bytes ask of a proxy, once they are complete.
pub fn opening(request: &Incoming) -> Option<Opening> {
    if let [SOCKS, rest @ ..] = request.bytes() {
        return socks(rest);
    }
    let (method, target) = request.method_and_target()?;
    (method == b"CONNECT" && request.progress() != Progress::Partial).then(|| Opening::Tunnel {
        address: String::from_utf8_lossy(target).into(),
        granted: b"HTTP/1.1 200 OK\r\n\r\n",
        refused: b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
    })
}

/// RFC 1928, after the version.
fn socks(message: &[u8]) -> Option<Opening> {
    let (host, port) = match message {
        [count, methods @ ..] if methods.len() == usize::from(*count) => {
            return Some(Opening::Greeting(&[SOCKS, 0]));
        }
        [1, 0, 1, rest @ ..] => {
            rest.split_first_chunk().map(|(it, port)| (Ipv4Addr::from(*it).to_string(), port))?
        }
        [1, 0, 4, rest @ ..] => {
            rest.split_first_chunk::<16>().map(|(it, port)| (format!("[{}]", Ipv6Addr::from(*it)), port))?
        }
        [1, 0, 3, length, rest @ ..] => {
            let (name, port) = rest.split_at_checked((*length).into())?;
            (String::from_utf8_lossy(name).into(), port)
        }
        _ => return None,
    };
    Some(Opening::Tunnel {
        address: format!("{host}:{}", u16::from_be_bytes(port.try_into().ok()?)),
        granted: &[SOCKS, 0, 0, 1, 0, 0, 0, 0, 0, 0],
        refused: &[SOCKS, 2, 0, 1, 0, 0, 0, 0, 0, 0],
    })
}

/// The address in a target that is a whole URL, and the target as an origin server gets it.
pub fn split_url(target: &[u8]) -> Option<(String, &[u8])> {
    let url = target.strip_prefix(b"http://").or_else(|| target.strip_prefix(b"https://"))?;
    let (authority, rest) = url.split_at(url.iter().position(|it| b"/?#".contains(it)).unwrap_or(url.len()));
    let address = authority.rsplit(|&byte| byte == b'@').next().unwrap_or_default();
    // PHP's streams send the fragment to a proxy, and never to a server.
    Some((String::from_utf8_lossy(address).into(), layout::cut(rest, b'#').0))
}

/// The host's name, if the address is a name on a usual port of the web. The guards have the same rule.
pub fn web_name(address: &str) -> Option<String> {
    let (name, port) = address.split_once(':').map_or((address, None), |(name, port)| (name, Some(port)));
    let name = name.trim_end_matches('.').to_ascii_lowercase();
    let is_name = name.bytes().all(|it| it.is_ascii_alphanumeric() || b"._-".contains(&it))
        && name.rsplit('.').next().is_some_and(|last| last.starts_with(|it: char| it.is_ascii_alphabetic()))
        && name != "localhost";
    let is_usual = port.is_none_or(|port| port.parse().is_ok_and(|port| PORTS_OF_NAMES.contains(&port)));
    (is_name && is_usual).then_some(name)
}
