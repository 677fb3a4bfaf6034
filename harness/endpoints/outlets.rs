//! The URLs in an app's answers, by the kind of place in which they stand.

use encoding_rs::Encoding;
use indexmap::IndexMap;
use serde_json::Value as Json;
use url::Url;

use super::html;
use crate::adapter::{Requests, Visit};
use crate::http::client::Response;
use crate::judge::download::parameters;
use crate::model::{Policy, Request, Text};
use crate::place::{Link, names_a_file, names_a_url};
use crate::reference::layout::{self, Split};

/// Links are resolved against this host, so that no port gets into a report.
const ORIGIN: &str = "http://app.invalid";
pub const DOWNLOAD: &str = "Content-Disposition";

#[derive(Default)]
pub struct Outlets {
    /// By a name such as `Location`, `<a href>`, `JSON next` or, for the answer to `create`, `POST Location`.
    pub links: IndexMap<String, Vec<Link>>,
    /// The `Content-Disposition` of the answer.
    pub download: Option<Text>,
}

impl Outlets {
    /// An error page has none: its links are those of every page. `prefix` is the path of the app's URL.
    pub fn of(visit: &Visit, requests: &Requests, prefix: &str, policy: &Policy, value: &str) -> Self {
        let mut outlets = Self::default();
        let created = requests.create.as_ref().zip(visit.created.as_ref());
        let created = created.map(|(it, answer)| (format!("{} ", it.method), &it.target, answer));
        for (lead, target, answer) in
            created.into_iter().chain([(String::new(), &requests.get, &visit.answer)])
        {
            let Some(response) = answer.as_ref().ok().filter(|it| it.status < 400) else { continue };
            let page = format!("{ORIGIN}{prefix}{}", String::from_utf8_lossy(target));
            for (name, link) in links(&page, response, policy, value) {
                outlets.links.entry(format!("{lead}{name}")).or_default().push(link);
            }
            if lead.is_empty() {
                outlets.download = response.headers(DOWNLOAD).first().map(Text::from);
            }
        }
        outlets
    }

    pub fn named(&self, name: &str) -> &[Link] {
        self.links.get(name).map_or(&[], Vec::as_slice)
    }
}

fn links(page: &str, response: &Response, policy: &Policy, value: &str) -> Vec<(String, Link)> {
    let mut all = Vec::new();
    for name in ["Location", "Content-Location"] {
        all.extend(response.headers(name).into_iter().map(|it| (name.into(), resolved(page, it))));
    }
    let listed = response.headers("Link").into_iter().flat_map(in_angle_brackets);
    all.extend(listed.map(|it| ("Link".into(), resolved(page, it))));
    // The body of a redirect only repeats its `Location`.
    if response.status >= 300 {
        return all;
    }
    let media_type = response.headers("Content-Type").first().unwrap_or(&&[][..]).to_ascii_lowercase();
    if memchr::memmem::find(&media_type, b"html").is_some() {
        let label = parameters::of(&media_type).find(|it| it.is("charset")).map(|it| it.value());
        let encoding = label.and_then(|it| Encoding::for_label(&it)).unwrap_or(policy.charset.into());
        all.extend(Url::parse(page).iter().flat_map(|page| html::links(page, &response.body, encoding)));
    } else if let Ok(json) = serde_json::from_slice(&response.body) {
        in_json(&json, "", &mut |name, text| {
            // A map may have the value as a key.
            let name = if !value.is_empty() && name.contains(value) { "{}" } else { name };
            all.push((format!("JSON {name}").trim_end().into(), resolved(page, text.as_bytes())));
        });
    }
    all
}

/// The URLs of a `Link` header: RFC 8288, section 3.
fn in_angle_brackets(mut header: &[u8]) -> Vec<&[u8]> {
    let mut urls = Vec::new();
    while let (_, Some(rest)) = layout::cut(header, b'<') {
        let (url, rest) = layout::cut(rest, b'>');
        let rest = rest.unwrap_or_default();
        urls.push(url);
        header = &rest[parameters::split_outside_quotes(rest, b',').next().map_or(0, <[u8]>::len)..];
    }
    urls
}

/// Shows each string that is a URL to `found`, with the name of the member that has it.
fn in_json(json: &Json, name: &str, found: &mut impl FnMut(&str, &str)) {
    match json {
        Json::String(text) if is_a_url(name, text) => found(name, text),
        Json::Array(items) => items.iter().for_each(|item| in_json(item, name, found)),
        Json::Object(members) => members.iter().for_each(|(name, member)| in_json(member, name, found)),
        _ => {}
    }
}

/// Whether a field of this name holds a URL. A bare path may also be that of a file.
pub fn is_a_url(name: &str, text: &str) -> bool {
    let is_named = names_a_url(name.as_bytes());
    match scheme_ends(text.as_bytes()) {
        Some(rest) => rest.starts_with(b"//") && !text.starts_with("file:"),
        None if text.starts_with('/') => text.contains('?') || !names_a_file(name.as_bytes()),
        None => (text.starts_with('?') && text.contains('=')) || (is_named && text.contains(['/', '?'])),
    }
}

/// Whether a link of a page leads to a request or a route, and not to a script, a mail or an anchor.
pub fn is_requested(link: &str) -> bool {
    match scheme_ends(link.as_bytes()) {
        Some(rest) => rest.starts_with(b"//"),
        None => link.strip_prefix('#').is_none_or(|it| it.starts_with(['/', '!'])),
    }
}

/// What follows the link's scheme, if it has one.
fn scheme_ends(link: &[u8]) -> Option<&[u8]> {
    let (scheme, rest) = layout::cut(link, b':');
    let is_a_scheme = scheme.first().is_some_and(u8::is_ascii_alphabetic)
        && scheme.iter().all(|it| it.is_ascii_alphanumeric() || b"+-.".contains(it));
    rest.filter(|_| is_a_scheme)
}

/// Joins a link to its page as RFC 3986 section 5.2 does, but repairs nothing and keeps the dot segments.
fn resolved(page: &str, link: &[u8]) -> Link {
    let path = Split::of(page).path;
    let start = match link {
        _ if scheme_ends(link).is_some() => "",
        [b'/', ..] => "",
        [] | [b'#', ..] => page,
        [b'?', ..] => path,
        _ => &path[..=path.rfind('/').unwrap_or_default()],
    };
    Link { written: link.into(), url: Request::new("", &[start.as_bytes(), link].concat()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_resolve_as_in_the_examples_of_rfc_3986() {
        for (link, url) in [
            ("g:h", "g:h"),
            ("g", "http://a/b/c/g"),
            ("?y", "http://a/b/c/d;p?y"),
            ("#s", "http://a/b/c/d;p?q#s"),
            ("g?y/./x", "http://a/b/c/g?y/./x"),
            ("", "http://a/b/c/d;p?q"),
        ] {
            assert_eq!(resolved("http://a/b/c/d;p?q", link.as_bytes()).url.target.lossy(), url);
        }
    }

    #[test]
    fn a_link_header_may_have_commas_and_brackets_in_its_urls_and_titles() {
        let header = br#"</a?b=1,2>; rel="next"; title="<x>, y", </c>;rel=last"#;
        assert_eq!(in_angle_brackets(header), [&b"/a?b=1,2"[..], b"/c"]);
    }

    #[test]
    fn the_path_of_a_file_and_plain_text_are_no_urls() {
        let urls = [("self", "/notes/a"), ("path", "/s?q=a"), ("x", "https://h/a"), ("nextUrl", "items?q=a")];
        assert_eq!(urls.iter().find(|(name, text)| !is_a_url(name, text)), None);
        let others =
            [("path", "/notes/a"), ("feedback", "a/b"), ("next", "a"), ("id", "urn:a"), ("x", "file:///a")];
        assert_eq!(others.iter().find(|(name, text)| is_a_url(name, text)), None);
    }
}
