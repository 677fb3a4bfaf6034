//! Finds where a URL is valid, but is split at other places than its writer meant.
//!
//! A URL alone cannot prove that, so each rule asks for a shape that sound URLs almost never have.

use serde::Serialize;

use super::damaged::MOST_PARAMETERS;
use super::uri;
use crate::model::{Cause, Hex, Marks};
use crate::reference::components::{Components, default_port};
use crate::reference::layout;
use crate::reference::percent;

const FILE_EXTENSIONS: [&str; 14] =
    ["csv", "doc", "docx", "gif", "jpeg", "jpg", "mp3", "mp4", "pdf", "png", "pptx", "xls", "xlsx", "zip"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlawKind {
    /// A parameter holds a URL whose own "&" is bare.
    InnerUrlCut,
    CutAtAmpersand,
    CutAtHash,
    QueryEscaped,
    PathEscaped,
}

impl FlawKind {
    pub fn cause(self) -> Cause {
        match self {
            Self::InnerUrlCut | Self::CutAtAmpersand | Self::CutAtHash => Cause::DelimiterLeftBare,
            Self::QueryEscaped => Cause::DelimiterEscaped,
            Self::PathEscaped => Cause::SlashEscaped,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Flaw {
    pub kind: FlawKind,
    /// The stretch of the URL, as it is written.
    pub raw: String,
    /// What was probably meant in its place.
    pub meant: String,
}

pub fn flaws(url: Components) -> Vec<Flaw> {
    // Other schemes have rules of their own, such as the "/%2F" of an AMQP virtual host.
    if url.scheme.is_some_and(|scheme| default_port(scheme).is_none()) {
        return Vec::new();
    }
    let query = url.query.unwrap_or_default();
    let cut_in_query = inner_url_cut(query).or_else(|| cut_at_ampersand(query));
    [path_escaped(url), query_escaped(query), cut_in_query, cut_at_hash(url)].into_iter().flatten().collect()
}

fn flaw(kind: FlawKind, raw: &str, meant: String) -> Option<Flaw> {
    Some(Flaw { kind, raw: raw.into(), meant })
}

fn decoded(raw: &str) -> Option<String> {
    String::from_utf8(percent::unescape(raw.as_bytes(), false)).ok()
}

/// `/%2Fnews%2F12.html`, or `/search%3Fq%3D1`. One `%2F` among other segments is how many APIs take a name.
fn path_escaped(url: Components) -> Option<Flaw> {
    let (folder, last) = url.path.rsplit_once('/').filter(|(_, last)| last.contains('%'))?;
    let text = decoded(last)?;
    if folder.is_empty() && text.starts_with('/') && text.len() > 1 {
        return flaw(FlawKind::PathEscaped, url.path, last.replace("%2F", "/").replace("%2f", "/"));
    }
    let (_, query) = text.split_once('?').filter(|_| url.query.is_none() && !text.contains('/'))?;
    flaw(FlawKind::QueryEscaped, last, uri::is_pair(query).then(|| text.clone())?)
}

/// `?fields%3D1%2C2`.
fn query_escaped(query: &str) -> Option<Flaw> {
    (!query.contains('=') && query.contains('%')).then_some(())?;
    let text = decoded(query).filter(|text| uri::is_pair(text))?;
    // A token in base64 ends in "=" too.
    flaw(FlawKind::QueryEscaped, query, Some(text).filter(|text| text.trim_end_matches('=').contains('='))?)
}

/// `next=https://app/p?a=1&b=2`.
fn inner_url_cut(query: &str) -> Option<Flaw> {
    let mut rest = Some(query).filter(|query| query.contains('?'))?;
    for _ in 0..MOST_PARAMETERS {
        let (piece, after) = rest.split_once('&')?;
        let (name, value) = piece.split_once('=').unwrap_or_default();
        if uri::kind(value).is_some() && uri::has_query(value) && uri::is_pair(after) {
            let inner = percent::escape(&rest.as_bytes()[name.len() + 1..], Marks::UNRESERVED, Hex::Upper);
            return flaw(FlawKind::InnerUrlCut, rest, format!("{name}={inner}"));
        }
        rest = after;
    }
    None
}

/// `q=R&D`, `q=Tom%20&%20Jerry` or `q=研发&测试`, but not a flag such as `id=1&debug`.
fn cut_at_ampersand(query: &str) -> Option<Flaw> {
    layout::parameters(query).skip(1).find(|piece| !piece.contains('='))?;
    let pieces = Vec::from_iter(layout::parameters(query).take(MOST_PARAMETERS));
    pieces.windows(2).find_map(|neighbours| {
        let (value, stray) = (neighbours[0].split_once('=')?.1, neighbours[1]);
        let [before, after] = [value, stray].map(|it| percent::unescape(it.as_bytes(), true));
        let initials = after.iter().take_while(|byte| byte.is_ascii_alphanumeric());
        let is_abbreviation = before.last()?.is_ascii_uppercase()
            && matches!(Vec::from_iter(initials)[..], [letter] if letter.is_ascii_uppercase());
        let is_prose = before.ends_with(b" ") || *after.first()? == b' ' || !after.is_ascii();
        let is_cut = !stray.contains('=') && !stray.is_empty() && (is_abbreviation || is_prose);
        flaw(FlawKind::CutAtAmpersand, &is_cut.then(|| neighbours.join("&"))?, neighbours.join("%26"))
    })
}

/// `q=C#%20notes&n=1`, `color=#ff0000` or `/take#2.mp3`, but not an anchor, a route or an OAuth response.
fn cut_at_hash(url: Components) -> Option<Flaw> {
    let fragment = url.fragment?;
    let (first, more) = fragment.split_once('&').unwrap_or((fragment, ""));
    let last = match url.query {
        Some(query) => query.rsplit('&').next()?,
        None => url.path.rsplit('/').next()?,
    };
    let is_cut = if url.query.is_some() {
        let (_, value) = last.split_once('=')?;
        let is_colour = matches!(first.len(), 3 | 6) && first.bytes().all(|byte| byte.is_ascii_hexdigit());
        let goes_on_with_a_space = percent::unescape(first.as_bytes(), true).starts_with(b" ");
        let is_language = first.is_empty() && matches!(value, "C" | "c" | "F");
        uri::is_pair(more) || goes_on_with_a_space || is_language || value.is_empty() && is_colour
    } else {
        let extension = fragment.rsplit_once('.')?.1.to_ascii_lowercase();
        !last.is_empty() && !last.contains('.') && FILE_EXTENSIONS.contains(&&*extension)
    };
    let has_own_structure = first.contains(['=', '/', '?', '!']);
    flaw(
        FlawKind::CutAtHash,
        &(is_cut && !has_own_structure).then(|| format!("{last}#{first}"))?,
        format!("{last}%23{first}"),
    )
}
