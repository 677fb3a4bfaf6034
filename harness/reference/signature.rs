//! The text that a scheme signs: RFC 5849 section 3.4.1, AWS Signature Version 4's canonical
//! request, and their relatives, all as one set of rules.

use foldhash::HashSet;
use url::Url;

use super::components::Components;
use super::percent::{self, Place};
use super::{Refusal, whatwg};
use crate::model::{Blanks, Hex, Marks, Policy, Preset, SignEncoding, SignOrder, SignPath, Tolerance};

/// The canonical parameter string.
pub fn query(policy: &Policy, pairs: &[(&str, &str)]) -> Result<String, Refusal> {
    let rules = &policy.signature;
    let mut seen = HashSet::default();
    if rules.repeats == Tolerance::Reject
        && let Some(index) = pairs.iter().position(|(name, _)| !seen.insert(name))
    {
        return Err(Refusal::RepeatedName { pair: index + 1, name: pairs[index].0.into() });
    }
    let encode = encoder(policy);
    let signed = pairs.iter().filter(|(name, value)| {
        !rules.exclude.iter().any(|excluded| excluded == name)
            && !is_dropped_as_blank(rules.blanks, name, value)
    });
    let encoded = signed.map(|raw @ (name, value)| Ok((raw, (encode(name)?, encode(value)?))));
    let mut entries = encoded.collect::<Result<Vec<_>, Refusal>>()?;
    match rules.order {
        SignOrder::Encoded => entries.sort_by(|a, b| a.1.cmp(&b.1)),
        SignOrder::Raw => entries.sort_by_key(|(raw, _)| *raw),
        SignOrder::AsGiven => {}
    }
    let piece = |(_, (name, value)): (_, (String, String))| match rules.blanks {
        Blanks::NameOnly if value.is_empty() => name,
        _ => format!("{name}={value}"),
    };
    Ok(Vec::from_iter(entries.into_iter().map(piece)).join("&"))
}

pub fn is_dropped_as_blank(rule: Blanks, name: &str, value: &str) -> bool {
    // Java's `Character.isWhitespace`, by which Alipay's SDK goes. No-break spaces are not among them.
    let is_white = |c: char| match c {
        '\u{85}' | '\u{A0}' | '\u{2007}' | '\u{202F}' => false,
        _ => c.is_whitespace() || matches!(c, '\u{1C}'..='\u{1F}'),
    };
    match rule {
        Blanks::Keep | Blanks::NameOnly => false,
        Blanks::Drop => value.is_empty(),
        Blanks::DropWhitespace => name.chars().all(is_white) || value.chars().all(is_white),
    }
}

/// How the policy's scheme writes a name or a value.
pub fn encoder(policy: &Policy) -> impl Fn(&str) -> Result<String, Refusal> {
    let preset = |preset| Policy { charset: policy.charset, ..Policy::preset(preset) };
    let escapes = match policy.signature.encoding {
        SignEncoding::Rfc3986 => preset(Preset::Rfc3986),
        SignEncoding::Form => preset(Preset::Form),
        SignEncoding::Policy | SignEncoding::None => policy.clone(),
    };
    let unescaped = policy.signature.encoding == SignEncoding::None;
    // Text that is signed as it is must still exist in the charset.
    move |text| {
        percent::encode(&escapes, Place::Param, text).map(|wire| if unescaped { text.into() } else { wire })
    }
}

/// What is signed of the URL. `None` where the scheme signs none of it, or where the answer would
/// depend on how a client repairs the URL. A raw space in a path is taken, as in AWS's examples.
pub fn url(rule: SignPath, url: &str) -> Option<String> {
    let parts = Components::of(url);
    let requested = whatwg::parse(url, None).ok()?.ok()?;
    let is_web = matches!(requested.scheme(), "http" | "https" | "ws" | "wss") && requested.port() != Some(0);
    let needs_repair =
        parts.host.is_none_or(str::is_empty) || url.contains(|c: char| c == '\\' || c.is_ascii_control());
    if !is_web || needs_repair {
        return None;
    }
    let path = if parts.path.is_empty() { "/" } else { parts.path };
    let strict = |bytes: &[u8]| percent::escape(bytes, Marks::UNRESERVED, Hex::Upper);
    let each_segment = |path: &str, write: &dyn Fn(&[u8]) -> String| {
        path.split('/').map(str::as_bytes).map(write).collect::<Vec<_>>().join("/")
    };
    match rule {
        SignPath::BaseUri => base_string_uri(Components { path, ..parts }, &requested),
        SignPath::EncodedTwice => Some(each_segment(&without_redundant_segments(path), &strict)),
        SignPath::EncodedOnce => {
            Some(each_segment(path, &|segment| strict(&percent::unescape(segment, false))))
        }
        SignPath::ObjectKey => {
            let key = percent::unescape(path.as_bytes(), false);
            Some(percent::escape(&key, Marks::UNRESERVED.with(Marks::of("/")), Hex::Upper))
        }
        SignPath::None => None,
    }
}

/// RFC 5849, section 3.4.1.2. Host and path must be as they are sent, so they must need no escape.
fn base_string_uri(parts: Components, requested: &Url) -> Option<String> {
    let host = requested
        .host_str()
        .filter(|host| parts.host.is_some_and(|given| given.eq_ignore_ascii_case(host)))?;
    let port = requested.port().map_or(String::new(), |port| format!(":{port}"));
    let is_sent_as_it_is = parts.path.bytes().all(|byte| byte.is_ascii_graphic());
    let scheme = requested.scheme();
    (scheme.starts_with("http") && is_sent_as_it_is).then(|| format!("{scheme}://{host}{port}{}", parts.path))
}

/// As the AWS SDKs do it. Unlike RFC 3986, "/a/b/.." gains no slash at its end.
pub fn without_redundant_segments(path: &str) -> String {
    let mut kept = Vec::new();
    for segment in path.split('/') {
        match segment {
            "" | "." => {}
            ".." => drop(kept.pop()),
            _ => kept.push(segment),
        }
    }
    kept.extend(path.ends_with('/').then_some(""));
    format!("/{}", kept.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Charset, Scheme, Signature};

    fn under(signature: Signature) -> Policy {
        Policy { signature, ..Policy::default() }
    }

    #[test]
    fn a_scheme_leaves_out_its_own_signature_and_no_other() {
        let pairs = [("X-Amz-Signature", "1"), ("Signature", "2")];
        assert_eq!(query(&under(Signature::preset(Scheme::Sigv4)), &pairs).unwrap(), "Signature=2");
        assert_eq!(query(&under(Signature::preset(Scheme::Sigv4S3)), &pairs).unwrap(), "Signature=2");
        assert_eq!(query(&under(Signature::preset(Scheme::Alibaba)), &pairs).unwrap(), "X-Amz-Signature=1");
    }

    #[test]
    fn a_team_sets_each_rule_for_itself() {
        let rules = Signature {
            encoding: SignEncoding::Form,
            order: SignOrder::AsGiven,
            blanks: Blanks::Drop,
            exclude: vec!["sig".into()],
            ..Signature::preset(Scheme::Sigv4)
        };
        let policy = Policy { charset: Charset::GBK, ..under(rules) };
        let pairs = [("z", "订 *~"), ("sig", "1"), ("m", ""), ("a", "2")];
        assert_eq!(query(&policy, &pairs).unwrap(), "z=%B6%A9+*%7E&a=2");
    }

    #[test]
    fn text_outside_the_charset_is_refused_even_where_nothing_is_encoded() {
        let policy = Policy { charset: Charset::GBK, ..under(Signature::preset(Scheme::WechatV2)) };
        assert!(matches!(query(&policy, &[("a", "😀")]), Err(Refusal::Unencodable { character: '😀', .. })));
    }

    #[test]
    fn a_url_that_cannot_be_requested_has_no_answer() {
        for given in ["/a", "urn:a", "ftp://h/", "http://h:8o/", "http://h:0/", "https:/h/a", "http://h\\@i/"]
        {
            assert_eq!(url(SignPath::EncodedTwice, given), None, "{given}");
        }
        assert_eq!(url(SignPath::BaseUri, "http://h/a b"), None);
        assert_eq!(url(SignPath::BaseUri, "http://中文.com/"), None);
        assert_eq!(url(SignPath::None, "https://a.example/"), None);
    }
}
