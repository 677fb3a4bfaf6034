//! Other ways to write a URL: in the policy's spelling, and without what a team may not need.

use foldhash::HashMap;
use serde::Serialize;

use super::damaged::Damaged;
use super::uri;
use crate::judge::encoded::LEGAL;
use crate::mask::password::MASK;
use crate::model::{Marks, Policy};
use crate::reference::components::Components;
use crate::reference::layout;
use crate::reference::percent::{self, Place};
use crate::reference::rfc3986;

/// The same bytes in the policy's spelling. Raw text becomes bytes of the policy's charset.
pub fn respell(policy: &Policy, place: Place, raw: &str) -> String {
    let wire = policy.charset.encode(raw).unwrap_or(raw.as_bytes().into());
    percent::spell(policy, place, &percent::unescape(&wire, place.reads_plus_as_space(policy)))
}

/// The URL with each segment, name and value in the policy's spelling, and `repairs` made.
/// `None` if its host is not valid, or the policy's charset lacks a character of it.
pub fn as_policy(policy: &Policy, url: Components, repairs: &[Damaged]) -> Option<String> {
    let repairs: HashMap<_, _> = repairs
        .iter()
        .map(|value| ((value.part, &*value.raw), value.diagnosis.recovered.as_deref()))
        .collect();
    let write = |part, place, raw: &str| match repairs.get(&(part, raw)) {
        Some(restored) => percent::encode(policy, place, (*restored)?).ok(),
        None if raw == MASK => Some(raw.into()),
        // Whoever wrote a "+" may have meant a plus, and a repair must not make its loss final.
        None if !repairs.is_empty() && raw.contains('+') && raw.is_ascii() => {
            Some(Vec::from_iter(raw.split('+').map(|piece| respell(policy, place, piece))).join("+"))
        }
        // Without its escapes, "%2E%2E" would be a step up for every reader.
        None if place == Place::Segment && percent::is_dot_segment(&respell(policy, place, raw)) => {
            Some(raw.into())
        }
        None => policy.charset.encode(raw).ok().map(|_| respell(policy, place, raw)),
    };
    let join = |pieces: Vec<Option<String>>, between| {
        Some(pieces.into_iter().collect::<Option<Vec<_>>>()?.join(between))
    };
    let pair =
        |piece: &str| join(piece.splitn(2, '=').map(|raw| write("query", Place::Param, raw)).collect(), "=");
    let path = join(url.path.split('/').map(|raw| write("path", Place::Segment, raw)).collect(), "/")?;
    let query = match url.query {
        Some(query) => Some(join(layout::parameters(query).map(pair).collect(), "&")?),
        None => None,
    };
    // The policy does not govern a fragment, so apart from repairs only what is illegal there is escaped.
    let legal = |raw: &str| percent::escape(raw.as_bytes(), LEGAL.with(Marks::of("%")), policy.hex);
    let repaired = |raw: &str, bare| match repairs.get(&("fragment", raw)).copied().flatten() {
        Some(restored) => percent::escape(restored.as_bytes(), bare, policy.hex),
        None => legal(raw),
    };
    let fragment = url.fragment.map(|raw| {
        let (route, query) = uri::split_fragment(raw);
        let mark = &raw[route.len()..raw.len() - query.len()];
        let pair =
            |piece: &str| Vec::from_iter(piece.splitn(2, '=').map(|it| repaired(it, policy.bare))).join("=");
        repaired(route, LEGAL) + mark + &Vec::from_iter(layout::parameters(query).map(pair)).join("&")
    });
    let host = url.host.map(rfc3986::normal_host).transpose().ok()?;
    let (host, query, fragment) = (host.as_deref(), query.as_deref(), fragment.as_deref());
    Some(Components { host, path: &path, query, fragment, ..url }.to_string())
}

/// A shorter URL that often, but not always, leads to the same page.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub dropped: Vec<String>,
    pub url: String,
}

const TRACKING: [&str; 12] = [
    "_ga", "bd_vid", "dclid", "fbclid", "gbraid", "gclid", "igshid", "mc_cid", "mc_eid", "msclkid", "spm",
    "wbraid",
];

pub fn choices(url: Components) -> Vec<Choice> {
    let name = |piece: &str| piece.split('=').next().unwrap_or_default().to_owned();
    let tracks = |piece: &&str| piece.starts_with("utm_") || TRACKING.contains(&&*name(piece));
    let (tracking, kept): (Vec<_>, Vec<_>) =
        layout::parameters(url.query.unwrap_or_default()).partition(tracks);
    let without_tracking = (!tracking.is_empty()).then(|| Choice {
        dropped: tracking.into_iter().map(name).collect(),
        url: Components { query: (!kept.is_empty()).then_some(&kept.join("&")), ..url }.to_string(),
    });
    let without_index = ["index.html", "index.htm", "index.php"].into_iter().find_map(|file| {
        let path = url.path.strip_suffix(file).filter(|folder| folder.ends_with('/'))?;
        Some(Choice { dropped: vec![file.into()], url: Components { path, ..url }.to_string() })
    });
    without_tracking.into_iter().chain(without_index).collect()
}
