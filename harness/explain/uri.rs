//! Tells a URL from another kind of URI, and both from a value that merely holds a colon.

use crate::reference::components::Components;
use crate::reference::layout;
use crate::reference::schemes::{is_known_scheme, locates};

/// What a text that is read as a URI does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum UriKind {
    /// It says where something is.
    Url,
    /// It names something, or holds it, as `urn:` and `data:` do.
    OtherUri,
    /// It needs a base, as the target of a request does.
    #[serde(rename = "relative-reference")]
    Relative,
}

/// `None` for a plain value.
pub fn kind(text: &str) -> Option<UriKind> {
    let Components { scheme, host, path, query, .. } = Components::of(text.trim_start());
    match (scheme, host) {
        (Some(_), Some(_)) => Some(UriKind::Url),
        // "File: not found" is a sentence, and "https:%2F%2F…" an encoded value.
        (Some(_), None) if path.starts_with([' ', '%']) || path.is_empty() && query.is_none() => None,
        (Some(scheme), None) if locates(scheme) => Some(UriKind::Url),
        (Some(scheme), None) => is_known_scheme(scheme).then_some(UriKind::OtherUri),
        (None, Some(host)) => (host.contains('.') && !host.contains(' ')).then_some(UriKind::Relative),
        (None, None) => (path.starts_with('/') && query.is_some_and(|query| query.contains('=')))
            .then_some(UriKind::Relative),
    }
}

/// What to put before a text to make it a URI, if it is one as people paste it: whole, without its scheme, or
/// only its path or query. A query counts only where decoding it whole would change its structure.
pub fn lead_of_pasted(text: &str) -> Option<&'static str> {
    if kind(text).is_some() {
        return Some("");
    }
    if text.contains([' ', '\n']) {
        return None;
    }
    if text.starts_with('/') {
        // Without "/." in front, the first segment of such a path would be read as a host.
        return Some(if text.starts_with("//") { "/." } else { "" });
    }
    let (first, _) = text.split_once('/').unwrap_or_default();
    let is_domain = |last: &str| {
        last.starts_with(char::is_alphabetic) && !["php", "jsp", "asp", "aspx", "do", "html"].contains(&last)
    };
    let is_host = first.rsplit_once('.').is_some_and(|(_, last)| is_domain(last))
        && first.bytes().all(|b| b.is_ascii_alphanumeric() || b".-:".contains(&b));
    if is_host && first.starts_with(char::is_alphanumeric) && has_query(text) {
        return Some("//");
    }
    let has_an_escaped_ampersand = text.replace("%25", "%").contains("%26");
    let lead = if text.starts_with('?') { "" } else { "?" };
    (is_query(text.trim_start_matches('?')) && has_an_escaped_ampersand).then_some(lead)
}

pub fn has_query(text: &str) -> bool {
    text.split_once('?').is_some_and(|(_, query)| query.contains('='))
}

/// The start of a fragment, and the query that a hash router or an OAuth response keeps in the rest.
pub fn split_fragment(fragment: &str) -> (&str, &str) {
    match fragment.find('?') {
        Some(mark) if has_query(fragment) => (&fragment[..mark], &fragment[mark + 1..]),
        _ if is_query(fragment) => ("", fragment),
        _ => (fragment, ""),
    }
}

/// Whether the text starts like `name=`, with a plain name.
pub fn is_pair(text: &str) -> bool {
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-.[]".contains(c));
    text.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// Two or more pairs, each with a plain name.
fn is_query(text: &str) -> bool {
    text.contains('&') && layout::parameters(text).all(is_pair)
}

/// Whether a decoded value rightly has escapes of its own: a URL, a path, a query, or JSON with a URL.
pub fn has_own_escapes(value: &str) -> bool {
    let is_json_with_url = value.starts_with(['{', '[']) && value.contains('"') && value.contains("://");
    let starts_an_escape = |rest: &str| {
        let digits = rest.strip_prefix('u').map_or(rest.get(..2), |rest| rest.get(..4));
        digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let is_sound = || {
        !value.contains("%u") && !value.contains("??") && !value.split("%25").skip(1).any(starts_an_escape)
    };
    let is_reference = kind(value).is_some() || (value.starts_with('/') || is_query(value)) && is_sound();
    value.is_ascii() && (is_reference || is_json_with_url)
}
