//! Tells a URL from the path of a file, a sentence and a link that leads to no request.

use crate::place::{names_a_file, names_a_url};
use crate::reference::components::is_scheme;
use crate::reference::layout;

/// Whether a field of this name holds a URL. A bare path may also be that of a file.
pub fn is_a_url(name: &str, text: &str) -> bool {
    let is_named =
        names_a_url(name.as_bytes()) || ["self", "first", "prev", "previous", "last"].contains(&name);
    let has_a_query =
        text.split_once('?').is_some_and(|(path, query)| !path.contains(' ') && query.contains('='));
    match scheme_ends(text.as_bytes()) {
        Some(rest) => rest.starts_with(b"//") && !text.starts_with("file:"),
        None if text.starts_with('/') => text.contains('?') || !names_a_file(name.as_bytes()),
        None => has_a_query || name == "href" || (is_named && text.contains(['/', '?'])),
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
pub fn scheme_ends(link: &[u8]) -> Option<&[u8]> {
    let (scheme, rest) = layout::cut(link, b':');
    rest.filter(|_| str::from_utf8(scheme).is_ok_and(is_scheme))
}

/// A message may start with a URL. It then has a space in that URL's path, or beside the value.
pub fn is_a_sentence(name: &str, text: &str, value: &str) -> bool {
    let text = text.replace(value, "{}");
    let mut pieces = text.split(['?', '&']).enumerate();
    let has_a_space = pieces.any(|(at, piece)| piece.contains(' ') && (at == 0 || piece.contains("{}")));
    has_a_space && text.contains("{}") && !names_a_url(name.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_of_a_file_and_plain_text_are_no_urls() {
        let urls = [("self", "/notes/a"), ("path", "/s?q=a"), ("x", "https://h/a"), ("nextUrl", "items?q=a")];
        assert_eq!(urls.iter().find(|(name, text)| !is_a_url(name, text)), None);
        let others =
            [("path", "/notes/a"), ("feedback", "a/b"), ("next", "a"), ("id", "urn:a"), ("x", "file:///a")];
        assert_eq!(others.iter().find(|(name, text)| is_a_url(name, text)), None);
    }

    #[test]
    fn a_space_in_another_parameter_makes_no_sentence() {
        assert!(
            ["/notes/VALUE was not found", "/s?q=VALUE failed"]
                .iter()
                .all(|it| is_a_sentence("error", it, "VALUE"))
        );
        assert!(!is_a_sentence("more", "/s?q=VALUE&sort=date desc", "VALUE"));
        assert!(!is_a_sentence("next", "/s?q=VALUE AND x", "VALUE"));
        assert!(!is_a_sentence("more", "/notes/a b", "a b"));
    }
}
