//! The URLs in an app's answers, by the kind of place in which they stand.

use indexmap::IndexMap;
use serde_json::Value as Json;
use url::Url;

use super::html;
use super::lookalikes::{is_a_sentence, is_a_url, scheme_ends};
use crate::adapter::{Requests, Visit};
use crate::http::client::Response;
use crate::judge::download::parameters;
use crate::model::{Policy, Request, Text};
use crate::place::Link;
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
    /// Whether a body may have links that could not be read.
    pub has_an_unread_body: bool,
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
            let in_body = in_body(&page, response, policy, value);
            outlets.has_an_unread_body |= in_body.is_none();
            for (name, link) in in_headers(&page, response).into_iter().chain(in_body.unwrap_or_default()) {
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

fn in_headers(page: &str, response: &Response) -> Vec<(String, Link)> {
    let mut all = Vec::new();
    for (name, value) in response.all_headers() {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        let is_rooted = || value.starts_with(b"/") || scheme_ends(value).is_some();
        let is_one_url = is("Location")
            || is("Content-Location")
            || (is_rooted() && is_a_url(name, &String::from_utf8_lossy(value)));
        let urls =
            if is("Link") { in_angle_brackets(value) } else { Vec::from_iter(is_one_url.then_some(value)) };
        all.extend(urls.into_iter().map(|it| (in_title_case(name), resolved(page, it))));
    }
    all
}

/// Servers differ in the letter case of a header's name.
fn in_title_case(name: &str) -> String {
    let previous = std::iter::once('-').chain(name.chars());
    let letter = |(c, previous): (char, char)| {
        if previous == '-' { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() }
    };
    name.chars().zip(previous).map(letter).collect()
}

/// `None` if the body cannot be read.
fn in_body(page: &str, response: &Response, policy: &Policy, value: &str) -> Option<Vec<(String, Link)>> {
    let mut all = Vec::new();
    // The body of a redirect only repeats its `Location`.
    if response.status >= 300 || response.body.is_empty() {
        return Some(all);
    }
    if response.headers("Content-Encoding").iter().any(|it| !it.eq_ignore_ascii_case(b"identity")) {
        return None;
    }
    let media_type = response.headers("Content-Type").first().unwrap_or(&&[][..]).to_ascii_lowercase();
    let essence = layout::cut(&media_type[..], b';').0.trim_ascii();
    let (declared, usual) = (html::charset_in(&media_type), policy.charset.into());
    if essence.ends_with(b"/html") || essence.ends_with(b"/xhtml+xml") {
        return Some(html::links(&Url::parse(page).ok()?, &response.body, declared, usual));
    }
    // There may be several documents, one on each line.
    let text = declared.unwrap_or(encoding_rs::UTF_8).decode(&response.body).0;
    for json in serde_json::Deserializer::from_str(&text).into_iter() {
        let Ok(json) = json else { return (!essence.ends_with(b"json")).then_some(all) };
        in_json(&json, "", &mut |name, text| {
            // A map may have the value or an id as a key.
            let is_a_key =
                (!value.is_empty() && name.contains(value)) || name.matches(char::is_numeric).count() > 2;
            if !is_a_sentence(name, text, value) {
                let outlet = format!("JSON {}", if is_a_key { "{}" } else { name });
                all.push((outlet.trim_end().into(), resolved(page, text.as_bytes())));
            }
        });
    }
    Some(all)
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
}
