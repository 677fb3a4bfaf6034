//! The links and forms of an HTML page, as a browser requests them.

use std::borrow::Cow;

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use url::Url;

use super::lookalikes::{is_a_url, is_requested};
use crate::judge::download::parameters;
use crate::model::Request;
use crate::place::Link;
use crate::reference::layout;

const URL_ATTRIBUTES: [&str; 9] =
    ["href", "src", "action", "formaction", "data-href", "data-src", "data-url", "hx-get", "hx-post"];
/// A browser looks so far for the page's own word on its charset: the HTML Standard, 13.2.3.2.
const PRESCAN: usize = 1024;

/// Each link with the name of its kind, such as `<a href>`. A browser escapes a space or Chinese text in a
/// link by itself, so that is no fault of the page.
/// `declared` is the charset of the header, and `usual` that of a page that names none.
pub fn links(
    page: &Url,
    body: &[u8],
    declared: Option<&'static Encoding>,
    usual: &'static Encoding,
) -> Vec<(String, Link)> {
    let (text, encoding, _) = declared.or_else(|| own_charset(body)).unwrap_or(usual).decode(body);
    let tags = start_tags(text.as_bytes());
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

fn start_tags(page: &[u8]) -> Vec<StartTag<()>> {
    let mut emitter = DefaultEmitter::default();
    // Without this, the text of a script would be read as markup.
    emitter.naively_switch_states(true);
    let tags = Tokenizer::new_with_emitter(page, emitter).filter_map(|token| match token {
        Ok(Token::StartTag(tag)) => Some(tag),
        _ => None,
    });
    tags.collect()
}

/// The `charset` of a media type.
pub fn charset_in(media_type: &[u8]) -> Option<&'static Encoding> {
    let label = parameters::of(layout::cut(media_type, b';').1?).find(|it| it.is("charset"))?;
    Encoding::for_label(&label.value())
}

fn own_charset(body: &[u8]) -> Option<&'static Encoding> {
    let metas = start_tags(&body[..body.len().min(PRESCAN)]).into_iter().filter(|tag| **tag.name == *b"meta");
    let mut named = metas.filter_map(|tag| match attribute(&tag, "charset") {
        Some(label) => Encoding::for_label(label.as_bytes()),
        None => charset_in(attribute(&tag, "content")?.as_bytes()),
    });
    named.next().map(Encoding::output_encoding)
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
    // As in "0; url=/home".
    let refresh = attribute(tag, "content").filter(|_| is("http-equiv", "refresh"));
    let refresh =
        refresh.and_then(|it| Some(it.split_once('=')?.1.trim().trim_matches(['\'', '"']).to_owned()));
    own.chain(hidden.map(|url| ("value", url))).chain(refresh.map(|url| ("content", url)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn requested(body: &[u8], media_type: &str) -> Vec<String> {
        let page = Url::parse("http://app/a/b?c").unwrap();
        let show = |(name, link): (String, Link)| format!("{name} {}", link.url.target.lossy());
        links(&page, body, charset_in(media_type.as_bytes()), encoding_rs::UTF_8)
            .into_iter()
            .map(show)
            .collect()
    }

    /// The expected URLs follow the HTML Standard, 13.2.5 and 4.10.22.3, and the URL Standard.
    #[test]
    fn a_page_is_read_as_a_browser_reads_it() {
        let page = r##"<!-- <a href=/no> --><script>"<a href='/no'>"</script><textarea><a href=/no></textarea>
            <A HREF=x y><a href="?q=a b&amp;r=张&copy=1&lt;"><a href="#top"><a href="mailto:a@b"><img src='../i'>
            <form action="/find?lost=1"><form method=POST action="/save?kept=1">
            <input type=hidden name=next value="/orders/1"><input type=hidden name=file value="/tmp/1">
            <meta http-equiv=Refresh content="0; URL='/home?a=1'">"##;
        assert_eq!(
            requested(page.as_bytes(), "text/html"),
            [
                "<a href> http://app/a/x",
                "<a href> http://app/a/b?q=a%20b&r=%E5%BC%A0&copy=1%3C",
                "<img src> http://app/i",
                "<form action> http://app/find",
                "<form action> http://app/save?kept=1",
                "<input value> http://app/orders/1",
                "<meta content> http://app/home?a=1",
            ]
        );
    }

    #[test]
    fn a_query_takes_the_pages_charset_and_a_base_moves_every_link() {
        let page = b"<a href=\"\xD5\xC5?q=\xD5\xC5\"><base href=/v2/>";
        let expected = "<a href> http://app/v2/%E5%BC%A0?q=%D5%C5";
        assert_eq!(requested(page, "text/html; charset=GBK")[0], expected);
        for meta in
            ["<meta charset=gbk>", "<meta http-equiv=content-type content='text/html;charset=gb2312'>"]
        {
            assert_eq!(requested(&[meta.as_bytes(), page].concat(), "text/html")[0], expected);
        }
    }
}
