//! Judges whole URLs part by part: the same address in another spelling, or another address?

use super::difference::Difference::{self, Meaning, Spelling};
use super::difference::escapes;
use super::{Judgement, host, path};
use crate::model::{Cause, Causes, Marks, Parts, Syntax, Text, Value, Verdict};
use crate::reference::Refusal;
use crate::reference::components::Components;
use crate::reference::percent;

pub fn compare_parts(syntax: Syntax, expected: &Parts, actual: &Parts) -> Judgement {
    let [expected, actual] =
        [expected, actual].map(|parts| parts.each().map(|part| part.as_ref().map(Text::lossy)));
    let [expected, actual] = [&expected, &actual].map(|parts| {
        let [scheme, userinfo, host, port, path, query, fragment] = parts.each_ref().map(Option::as_deref);
        let components =
            Components { scheme, userinfo, host, port, path: path.unwrap_or(""), query, fragment };
        (components, path.is_some())
    });
    let absent_path = (expected.0.path.is_empty() && !actual.1).then_some(Spelling(Cause::EmptyPath));
    conclude(differences(syntax, expected.0, actual.0).into_iter().chain(absent_path))
}

pub fn compare(syntax: Syntax, input: &Value, expected: &str, actual: &[u8]) -> Judgement {
    let actual = String::from_utf8_lossy(actual);
    let written = Components::of(&actual);
    if matches!(input, Value::Relative(pair) if pair.1.lossy() == actual) && written.scheme.is_none() {
        return (Verdict::Corrupt, Cause::NotResolved.into());
    }
    conclude(differences(syntax, Components::of(expected), written))
}

pub fn compare_hosts(expected: &str, actual: &[u8]) -> Judgement {
    conclude(match std::str::from_utf8(actual) {
        Ok(actual) if actual.is_ascii() => host::difference(Syntax::Whatwg, expected, actual),
        _ => Some(Meaning(Cause::NotPunycode)),
    })
}

/// Spelling is worth a mention only where nothing worse happened.
fn conclude(differences: impl IntoIterator<Item = Difference>) -> Judgement {
    let (mut damage, mut spelling) = (Causes::default(), Causes::default());
    for difference in differences {
        match difference {
            Meaning(cause) => damage.insert(cause),
            Spelling(cause) => spelling.insert(cause),
        }
    }
    if damage.is_empty() {
        (Verdict::Equivalent, spelling.or(Cause::Respelled))
    } else {
        (Verdict::Corrupt, damage)
    }
}

fn differences(syntax: Syntax, expected: Components, actual: Components) -> Vec<Difference> {
    let [wanted, written] = [expected, actual].map(|url| url.scheme.map(str::to_ascii_lowercase));
    // Once a boundary has moved, every later part differs too, for the same reason.
    if wanted != written {
        return vec![Meaning(Cause::SchemeChanged)];
    }
    let host = match (expected.host, actual.host) {
        (Some(expected), Some(actual)) => host::difference(syntax, expected, actual),
        (None, None) => None,
        // RFC 8089, section 2.
        (Some(""), None) if wanted.as_deref() == Some("file") => Some(Spelling(Cause::Respelled)),
        (Some(""), None) | (None, Some("")) => Some(Meaning(Cause::EmptyOrAbsent)),
        (Some(_), None) => return vec![Meaning(Cause::HostLost)],
        (None, Some(_)) => return vec![Meaning(Cause::HostAssumed)],
    };
    let part = |part: fn(Components<'_>) -> Option<&str>,
                compare: &dyn Fn(&str, &str) -> Option<Difference>,
                changed| {
        match (part(expected), part(actual)) {
            (None, None) => None,
            (Some(""), None) | (None, Some("")) => Some(Meaning(Cause::EmptyOrAbsent)),
            (Some(expected), Some(actual)) if expected == actual => None,
            (Some(expected), Some(actual)) => compare(expected, actual).or(Some(Meaning(changed))),
            _ => Some(Meaning(changed)),
        }
    };
    let found = [
        (expected.scheme != actual.scheme).then_some(Spelling(Cause::LetterCase)),
        part(|url| url.userinfo, &userinfo, Cause::UserinfoChanged),
        host,
        port(expected, actual),
        path::difference(expected.path, actual.path, expected.host.is_some()),
        part(|url| url.query, &|a, b| escapes(a, b, Marks::of("&=+;")), Cause::QueryChanged),
        part(|url| url.fragment, &|a, b| escapes(a, b, Marks::of("&=+/?")), Cause::FragmentChanged),
    ];
    found.into_iter().flatten().collect()
}

/// Only the first ":" separates anything.
fn userinfo(expected: &str, actual: &str) -> Option<Difference> {
    let name = |userinfo: &str| percent::unescape(userinfo.split(':').next().unwrap_or("").as_bytes(), false);
    let difference = escapes(expected, actual, Marks::of("@/?"))?;
    Some(if name(expected) == name(actual) { difference } else { Meaning(Cause::PartDecoded) })
}

pub fn port(expected: Components, actual: Components) -> Option<Difference> {
    let [wanted, written] =
        [expected, actual].map(|url| url.significant_port().map(|port| port.trim_start_matches('0')));
    (expected.port != actual.port).then_some(match wanted {
        _ if wanted != written => Meaning(Cause::PortChanged),
        None => Spelling(Cause::DefaultPort),
        Some(_) => Spelling(Cause::Respelled),
    })
}

/// What is unusual about a valid URL or host that was refused.
pub fn why_refused(input: &Value, is_a_host: bool) -> Cause {
    let urls: Vec<_> = input.texts().map(Text::lossy).collect();
    let schemes: Vec<_> = urls.iter().filter_map(|url| Components::of(url).scheme).collect();
    if urls.iter().any(|url| exceeds_network_limits(url, is_a_host)) {
        Cause::LimitRefused
    } else if !is_a_host && schemes.is_empty() {
        Cause::RelativeRefused
    } else if !is_a_host && schemes.iter().any(|scheme| !scheme.to_ascii_lowercase().starts_with("http")) {
        Cause::SchemeRefused
    } else if urls.iter().any(|url| !url.is_ascii()) {
        Cause::NonAsciiRefused
    } else {
        Cause::ValidRefused
    }
}

fn exceeds_network_limits(url: &str, is_a_host: bool) -> bool {
    let Components { host, port, .. } = Components::of(url);
    let host = if is_a_host { url } else { host.unwrap_or_default() };
    host.split('.').any(|label| label.chars().count() > 63)
        || port.is_some_and(|port| !port.is_empty() && port.parse::<u16>().is_err())
}

/// What was let through in a URL or host that the reference refuses.
pub fn why_accepted(refusal: &Refusal, actual: &Value) -> Cause {
    let dropped = |joiner: char| actual.texts().all(|text| !host::holds(&text.lossy(), joiner));
    match refusal {
        Refusal::InBase(refusal) => why_accepted(refusal, actual),
        Refusal::BadEscape { .. } => Cause::BadEscapeAccepted,
        Refusal::IllegalCharacter { .. } => Cause::BadSyntaxAccepted,
        Refusal::BadHost { character: joiner @ ('\u{200C}' | '\u{200D}'), .. } if dropped(*joiner) => {
            Cause::Idna2003
        }
        Refusal::BadHost { .. } | Refusal::NoHost { .. } | Refusal::BadPort { .. } => {
            Cause::BadAddressAccepted
        }
        _ => Cause::InvalidAccepted,
    }
}
