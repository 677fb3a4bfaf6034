//! Decides what is wrong with a URL, and where. One URL and each line of a log are judged here alike.

use super::damaged;
use super::pasted::Pasted;
use super::readers::{self, Disagreement};
use super::request::{self, Request};
use super::structure;
use crate::model::{Cause, Causes, Policy, Syntax};
use crate::reference::components::{Components, default_port};
use crate::reference::percent::Place;
use crate::reference::{Refusal, layout, rfc3986};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    pub cause: Cause,
    /// The name of the parameter whose value has the fault, as it is written.
    pub parameter: Option<&'a str>,
    /// The segment, name or value, if the fault is damage to one.
    pub damaged: Option<(Place, &'a str)>,
}

/// `diagnose` gives the causes of [`damaged::diagnose`], which a caller may remember.
pub fn find<'a>(
    policy: &Policy,
    pasted: &'a Pasted,
    mut diagnose: impl FnMut(Place, &str) -> Causes,
) -> Vec<Fault<'a>> {
    let url = &*pasted.url;
    let written = Components::of(url.trim());
    let mut faults = Vec::new();
    damaged::each_value(written, |_, place, parameter, raw| {
        if !damaged::is_plainly_sound(policy, place, raw) {
            let damaged = Some((place, raw));
            faults.extend(diagnose(place, raw).iter().map(|cause| Fault { cause, parameter, damaged }));
        }
    });
    let ends_in_an_escape = faults.iter().any(|it| matches!(it.cause, Cause::PercentU | Cause::Truncated));
    let mut add = |cause, offset: Option<usize>| {
        faults.push(Fault { cause, parameter: offset.and_then(|at| parameter_at(url, at)), damaged: None })
    };
    for flaw in structure::flaws(written) {
        let value = flaw.raw.find('=').map(|at| at + 1);
        add(flaw.kind.cause(), url.find(&flaw.raw).zip(value).map(|(start, value)| start + value));
    }
    if written.query.is_some_and(|query| query.contains(';') && query.contains("&amp;")) {
        add(Cause::HtmlEntity, None);
    }
    if pasted.password_unescaped {
        add(Cause::UserinfoChanged, None);
    }
    if pasted.raw_byte.is_some() {
        add(Cause::NotEncoded, pasted.raw_byte);
    }
    let error = if suits_browsers(policy, url, written) {
        rfc3986::split(url).err().filter(|refusal| policy.syntax == Syntax::Rfc3986 && is_sent(url, refusal))
    } else {
        let readings = Readings::of(policy, url);
        readings.causes().for_each(|cause| add(cause, None));
        readings.error
    };
    let offset = |position: usize| url.char_indices().nth(position - 1).map(|(at, _)| at);
    match error {
        Some(Refusal::BadEscape { .. }) if ends_in_an_escape => {}
        Some(Refusal::BadEscape { position }) => add(Cause::PercentLeftBare, offset(position)),
        Some(Refusal::IllegalCharacter { position, .. }) => add(Cause::NotEncoded, offset(position)),
        Some(_) => add(Cause::InvalidAddress, None),
        None => {}
    }
    faults
}

/// The name of the query's parameter in whose value the offset lies.
fn parameter_at(url: &str, offset: usize) -> Option<&str> {
    let before = layout::Split::of(url.get(..offset)?);
    let last = layout::parameters(before.query.filter(|_| before.fragment.is_none())?).last()?;
    Some(last.split_once('=')?.0)
}

/// A URL as RFC 3986 and as browsers read it.
pub struct Readings {
    /// Why the URL is not valid in the policy's syntax, or for its scheme.
    pub error: Option<Refusal>,
    pub rfc3986_error: Option<Refusal>,
    pub browser_error: Option<Refusal>,
    pub browser_form: Option<String>,
    pub disagreements: Vec<Disagreement>,
    pub request: Option<Request>,
}

impl Readings {
    pub fn of(policy: &Policy, url: &str) -> Self {
        let written = Components::of(url.trim());
        let browser = readers::browser(url);
        let rfc3986_error = rfc3986::normalize(url).and_then(Result::err);
        let browser_error = browser.clone().and_then(Result::err);
        let error = match policy.syntax {
            // RFC 3986 leaves the rules for a host and a port to the scheme.
            Syntax::Rfc3986 => {
                let refusal = rfc3986_error.clone().filter(|refusal| is_sent(url, refusal));
                refusal.or(written.scheme.and_then(default_port).and(browser_error.clone()))
            }
            Syntax::Whatwg => browser_error.clone(),
        };
        let browser = browser.and_then(Result::ok);
        let browser = browser.as_ref();
        Self {
            error,
            rfc3986_error,
            browser_error,
            browser_form: browser.map(|read| readers::href(written, read)),
            disagreements: browser.map(|read| readers::disagreements(written, read)).unwrap_or_default(),
            request: browser.and_then(|read| Request::of(policy, written, read)),
        }
    }

    /// Those beside the error's.
    fn causes(&self) -> impl Iterator<Item = Cause> {
        let host = self.disagreements.iter().any(|other| other.part == "host").then_some(Cause::HostChanged);
        host.into_iter()
            .chain(self.request.as_ref().is_some_and(Request::is_too_long).then_some(Cause::TooLong))
    }
}

/// Whether the refusal is not just of a character in the fragment, which browsers take and never send.
fn is_sent(url: &str, refusal: &Refusal) -> bool {
    let hash = url.chars().position(|c| c == '#');
    !matches!((refusal, hash), (Refusal::IllegalCharacter { position, .. }, Some(hash)) if *position > hash)
}

/// Whether a browser is sure to take the URL, to read the same host, and to stay within every limit.
/// Parsing it as a browser does would take most of the time of a log.
fn suits_browsers(policy: &Policy, url: &str, written: Components) -> bool {
    let is_label = |label: &str| {
        let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_plain && !label.is_empty() && !label.contains("--")
    };
    let is_name = |host: &str| {
        host.split('.').all(is_label)
            && host.rsplit('.').next().is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    let is_port = |port: &str| port.parse::<u16>().is_ok() && !port.starts_with('+');
    let has_a_plain_start = match (written.scheme, written.userinfo, written.host) {
        (None, _, None) => !matches!(url.as_bytes(), [] | [_, b'\\' | ..=b' ', ..]) && url.starts_with('/'),
        (Some("http" | "https"), None, Some(host)) => {
            let is_host = is_name(host) || host.parse::<std::net::Ipv4Addr>().is_ok();
            is_host && written.port.is_none_or(is_port) && url.starts_with('h')
        }
        _ => false,
    };
    // A browser may write any byte as an escape.
    has_a_plain_start && url.len() == url.trim_end().len() && request::is_within_limits(policy, 3 * url.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_url_that_suits_browsers_needs_no_browser_to_judge_it(
            url in r"(/|/| /|https?://(a|B|0|255|0x1|xn--a|-|\.|\.|1\.2\.3\.4|:|:80|@){1,4}/?)(/|\\|\t| |\.\.|a|中|'|:|@|\?|#|\[|%|%41){0,6}",
            syntax in prop_oneof![Just(Syntax::Rfc3986), Just(Syntax::Whatwg)],
            max_url_length in prop::option::of(1..60usize),
        ) {
            let policy = Policy { syntax, max_url_length, ..Policy::default() };
            if suits_browsers(&policy, &url, Components::of(url.trim())) {
                let readings = Readings::of(&policy, &url);
                let error = rfc3986::split(&url).err().filter(|it| syntax == Syntax::Rfc3986 && is_sent(&url, it));
                prop_assert_eq!(readings.causes().next(), None);
                prop_assert_eq!(readings.error, error);
            }
        }
    }
}
