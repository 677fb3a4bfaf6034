//! An example of a request's target, as a config gives it. Its placeholders stay, since they say where the
//! value goes.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::key::{HIDDEN, without_keys};
use super::message::pattern;
use super::password::find_credentials;

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$?\{\w*\}"));
/// The start of a path or a URL, however often it is encoded.
static URL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:https?(?::|%(?:25)*3A))?(?:/|%(?:25)*2F)"));

pub fn target_without_secrets(target: &str) -> String {
    let mut hidden = target.to_owned();
    credentials_in(target).into_iter().rev().for_each(|range| hidden.replace_range(range, HIDDEN));
    String::from_utf8_lossy(&without_keys(hidden.as_bytes(), &[])).into()
}

/// Tells apart targets that differ only in what is hidden: the second has `‹hidden-2›`.
pub fn numbered(shown: &str, number: usize) -> String {
    shown.replacen(HIDDEN, &HIDDEN.replace('›', &format!("-{number}›")), 1)
}

/// Where the target's credentials are, in order.
pub fn credentials_in(target: &str) -> Vec<Range<usize>> {
    let find = |within: Range<usize>| {
        let found = find_credentials(target[within.clone()].as_bytes());
        Vec::from_iter(found.into_iter().map(|it| within.start + it.start..within.start + it.end))
    };
    // In `auth_url=/orders/{}`, the URL decides how often the value is encoded, so it stays.
    let narrowed = |value: Range<usize>| match &target[value.clone()] {
        text if URL.is_match(text) && PLACEHOLDER.is_match(text) => find(value),
        _ => vec![value],
    };
    let values = find(0..target.len()).into_iter().flat_map(narrowed);
    values.flat_map(|value| around_placeholders(target, value)).filter(|it| !it.is_empty()).collect()
}

fn around_placeholders(target: &str, value: Range<usize>) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), value.start);
    for placeholder in PLACEHOLDER.find_iter(&target[value.clone()]) {
        pieces.push(start..value.start + placeholder.start());
        start = value.start + placeholder.end();
    }
    pieces.push(start..value.end);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credential_goes_and_the_placeholder_stays() {
        let names = "password passwd user%5Bpassword%5D tokenValue authCode authcode apikey APIKey JSESSIONID \
            urlSig OTPCode Code design_key paySign";
        let named = names.split(' ').map(|name| format!("/s?q={{}}&{name}=#&n=1"));
        let others = [
            "/s?q={}&state=%7B%22password%22%3A%22#%22%7D",
            "/s?to=%2Fs%3Ftoken%3D#%26q%3D{}",
            "/s?to=https://u:#@h.example/{}",
            "/s?token=#{}#",
            "/s?auth_url=%2Fs%3Fpwd%3D#%26q%3D{}",
            "/a;jsessionid=#/{}",
        ];
        for shape in named.chain(others.map(String::from)) {
            assert_eq!(target_without_secrets(&shape.replace('#', "hunter77")), shape.replace('#', HIDDEN));
        }
    }

    #[test]
    fn what_is_no_credential_stays() {
        for target in [
            "/s?password={}&token={s}&key=${KEY}",
            "/s?q={}&design=flat&monkey=yes&designId=4&myKeyWord=tea&KEYWORD=tea&author=ann&bypass=1",
            "/s?auth_url=/orders/{}",
            "/s?keyword='tea{}'",
        ] {
            assert_eq!(target_without_secrets(target), target);
        }
    }
}
