//! Tells another spelling of a host from another host.

use std::net::Ipv6Addr;

use super::difference::Difference::{self, Meaning, Spelling};
use crate::model::{Cause, Syntax};
use crate::reference::components::Components;
use crate::reference::{host, rfc3986};

pub fn difference(syntax: Syntax, expected: &str, actual: &str) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    let wanted = canonical(syntax, expected);
    let is_same_host = |name: &str| wanted.is_some() && wanted == canonical(syntax, name);
    Some(if expected.eq_ignore_ascii_case(actual) {
        Spelling(Cause::LetterCase)
    } else if is_same_host(actual) {
        Spelling(Cause::HostRespelled)
    } else if wanted.as_deref().and_then(by_idna_2003).is_some_and(|old| old.eq_ignore_ascii_case(actual)) {
        Meaning(Cause::Idna2003)
    } else {
        Meaning(Cause::HostChanged)
    })
}

/// One name for all spellings. Only the URL Standard reads "0x7f.1" as an address.
fn canonical(syntax: Syntax, name: &str) -> Option<String> {
    // Many libraries hand out an IPv6 host without its brackets.
    let literal = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(name);
    match (literal.parse::<Ipv6Addr>(), syntax) {
        (Ok(address), _) => Some(format!("[{address}]")),
        (_, Syntax::Rfc3986) => rfc3986::normal_host(name).ok(),
        (_, Syntax::Whatwg) => host::to_ascii(name)?.ok(),
    }
}

/// The host with the four deviations of UTS 46, section 1.3.2, mapped as IDNA 2003 maps them.
fn by_idna_2003(ascii: &str) -> Option<String> {
    let (name, _) = idna::domain_to_unicode(ascii);
    let mapped = name.replace('ß', "ss").replace('ς', "σ").replace(['\u{200C}', '\u{200D}'], "");
    host::domain_to_ascii(&mapped).ok()
}

/// Whether a host, or the host of a URL, holds the character, in Punycode or as it is.
pub fn holds(text: &str, character: char) -> bool {
    let labels = Components::of(text).host.unwrap_or(text).split('.');
    let decoded = |label: &str| idna::punycode::decode_to_string(label.strip_prefix("xn--")?);
    text.contains(character)
        || labels.filter(|label| label.len() < 64).filter_map(decoded).any(|label| label.contains(character))
}
