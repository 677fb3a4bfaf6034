//! The links and forms of an HTML page, as a browser requests them.

use std::borrow::Cow;

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use url::Url;

use super::outlets::{is_a_url, is_requested};
use crate::model::Request;
use crate::place::Link;
use crate::reference::layout;

const URL_ATTRIBUTES: [&str; 4] = ["href", "src", "action", "formaction"];

/// Each link with the name of its kind, such as `<a href>`. A browser escapes a space or Chinese text in a
/// link by itself, so that is no fault of the page.
pub fn links(page: &Url, body: &[u8], encoding: &'static Encoding) -> Vec<(String, Link)> {
    let (text, encoding, _) = encoding.decode(body);
    let mut emitter = DefaultEmitter::default();
    // Without this, the text of a script would be read as markup.
    emitter.naively_switch_states(true);
    let tags = Tokenizer::new_with_emitter(&*text, emitter).filter_map(|token| match token {
        Ok(Token::StartTag(tag)) => Some(tag),
        _ => None,
    });
    let tags = Vec::from_iter(tags);
    let base = tags.iter().filter(|tag| **tag.name == *b"base").find_map(|tag| attribute(tag, "href"));
    let base = base.and_then(|it| page.join(&it).ok()).unwrap_or_else(|| page.clone());
    let in_query: &dyn Fn(&str) -> Cow<[u8]> = &|text| encoding.encode(text).0;
    let parser = Url::options().base_url(Some(&base)).encoding_override(Some(in_query));
    let mut links = Vec::new();
    for tag in &tags {
        for (name, written) in urls(tag).filter(|(_, it)| is_requested(it.trim())) {
            let url = parser.parse(&written).map_or(written.clone(), String::from);
            let link = Link { written: written.into(), url: Request::new("", url.as_bytes()) };
            links.push((format!("<{} {name}>", String::from_utf8_lossy(&tag.name)), link));
        }
    }
    links
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into())
}

fn urls(tag: &StartTag<()>) -> impl Iterator<Item = (&'static str, String)> {
    let is = |name, word: &str| attribute(tag, name).is_some_and(|it| it.eq_ignore_ascii_case(word));
    // A sign-in form keeps the page to return to in a hidden field.
    let hidden = attribute(tag, "value")
        .filter(|value| is("type", "hidden") && is_a_url(&attribute(tag, "name").unwrap_or_default(), value));
    // The fields of a GET form take the place of its action's query.
    let loses_its_query = **tag.name == *b"form" && !is("method", "post");
    let own = URL_ATTRIBUTES.into_iter().filter_map(move |name| {
        let url = attribute(tag, name)?;
        Some((name, if loses_its_query { layout::cut(&*url, b'?').0.into() } else { url }))
    });
    own.chain(hidden.map(|url| ("value", url)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn requested(body: &[u8], encoding: &'static Encoding) -> Vec<String> {
        let page = Url::parse("http://app/a/b?c").unwrap();
        let show = |(name, link): (String, Link)| format!("{name} {}", link.url.target.lossy());
        links(&page, body, encoding).into_iter().map(show).collect()
    }

    /// The expected URLs follow the HTML Standard, 13.2.5 and 4.10.22.3, and the URL Standard.
    #[test]
    fn a_page_is_read_as_a_browser_reads_it() {
        let page = r##"<!-- <a href=/no> --><script>"<a href='/no'>"</script><textarea><a href=/no></textarea>
            <A HREF=x y><a href="?q=a b&amp;r=张&copy=1&lt;"><a href="#top"><a href="mailto:a@b"><img src='../i'>
            <form action="/find?lost=1"><form method=POST action="/save?kept=1">
            <input type=hidden name=next value="/orders/1"><input type=hidden name=file value="/tmp/1">"##;
        assert_eq!(
            requested(page.as_bytes(), encoding_rs::UTF_8),
            [
                "<a href> http://app/a/x",
                "<a href> http://app/a/b?q=a%20b&r=%E5%BC%A0&copy=1%3C",
                "<img src> http://app/i",
                "<form action> http://app/find",
                "<form action> http://app/save?kept=1",
                "<input value> http://app/orders/1",
            ]
        );
    }

    #[test]
    fn a_query_takes_the_pages_charset_and_a_base_moves_every_link() {
        let page = b"<a href=\"\xD5\xC5?q=\xD5\xC5\"><base href=/v2/>";
        assert_eq!(requested(page, encoding_rs::GBK)[0], "<a href> http://app/v2/%E5%BC%A0?q=%D5%C5");
    }
}
