//! What an error message may quote: a URL, a header, a path.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::key::{HIDDEN, without_keys};
use super::variables::{SECRET_WORDS, SHORTEST_SECRET};

const MOST_MESSAGE_CHARACTERS: usize = 300;
pub const CUT: char = '…';

/// The start of a long message. It ends before a word, since the start of a key may not look like one.
pub fn clipped(message: &str) -> String {
    let Some((end, _)) = message.char_indices().nth(MOST_MESSAGE_CHARACTERS) else { return message.into() };
    let start = message[..end].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "+/_-".contains(c));
    format!("{start}{CUT}")
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Each has a group for what introduces a credential, and one for the credential.
static INTRODUCED: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    let name = format!(r"(?:{SECRET_WORDS})(?:s|word|wd|orization|ature)?");
    [
        pattern(r#"(://)([^\s/]+)(?:@)"#),
        pattern(r#"([?&][^\s=&]+=)([^&\s"']+)"#),
        pattern(r"(\b(?:Bearer|Basic) )([\w.~+/=-]*[0-9=_][\w.~+/=-]*|[A-Za-z]{16,})"),
        pattern(&format!(r#"(?i)({name}(?:=["']?|["']\s*(?:=>|:)\s*["']))([^\s"',;&{{)‹$][^\s"',;&)]*)"#)),
        pattern(&format!(r#"(?i)({name}: ["']?)([^\s"',;&{{)‹$]*\d[^\s"',;&)]*)"#)),
    ]
});

/// The message without the userinfo and the parameters' values of a URL that it quotes, and without what it
/// names as a key or a password. What `input` has is no secret.
pub fn without_credentials(message: &str, input: &str) -> String {
    let hide = |found: &Captures| match &found[2] {
        value if value.len() < SHORTEST_SECRET || input.contains(value) => found[0].to_owned(),
        value => format!("{}{HIDDEN}{}", &found[1], &found[0][found[1].len() + value.len()..]),
    };
    if !message.contains([':', '=', 'B']) {
        return message.into();
    }
    INTRODUCED
        .iter()
        .fold(message.into(), |message, pattern| pattern.replace_all(&message, hide).into_owned())
}

/// Source code without the strings that it names as keys or passwords, or that look like keys.
pub fn code_without_secrets(code: &str) -> String {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r#"(?i)((?:{SECRET_WORDS})\w*["']?\s*(?:=>|[:=])\s*["'])[^"'\s+.,){{$][^"']{{3,}}"#))
    });
    let code = NAMED.replace_all(code, format!("${{1}}{HIDDEN}"));
    String::from_utf8_lossy(&without_keys(code.as_bytes(), &[])).into()
}

/// The message with only the last part of each of this machine's paths, unless `input` has that path.
/// The path of a URL stays, since its first segment is no folder here.
pub fn without_paths(message: &str, input: &str) -> String {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(^|[\s"'`(=\[:,]|file://)((/[^\s"'`()/]+)(?:/[^\s"'`()/]+)+)"#));
    let shorten = |found: &Captures| match found[2].rsplit_once('/') {
        Some((_, name)) if !input.contains(&found[2]) && Path::new(&found[3]).is_dir() => {
            format!("{}…/{name}", &found[1])
        }
        _ => found[0].into(),
    };
    if message.contains('/') { PATH.replace_all(message, shorten).into_owned() } else { message.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credential_goes_whatever_it_looks_like() {
        for (message, wanted) in [
            (
                "at index 9: http://u:SECRET@h/a b?token=SECRET&q=a%zz",
                "at index 9: http://#@h/a b?token=#&q=a%zz",
            ),
            (
                "{'Authorization': 'Bearer hunter2', 'api_key': 'letmein'}",
                "{'Authorization': '# #', 'api_key': '#'}",
            ),
            ("login(password=letmein) with token: abc123", "login(password=#) with token: #"),
        ] {
            assert_eq!(without_credentials(message, "a%zz").replace(HIDDEN, "#"), wanted);
        }
    }

    #[test]
    fn a_call_loses_a_named_password_and_keeps_its_code() {
        let code = r#"make({ apiKey: "Summer24!", token: env.TOKEN }) + "?key=" + s + "&sign=".concat("x")"#;
        assert_eq!(code_without_secrets(code), code.replace("Summer24!", HIDDEN));
    }

    #[test]
    fn ordinary_words_and_the_path_of_a_url_stay() {
        for message in
            ["KeyError: 'projects'", "Unexpected token: expired", "Basic authentication for /api/v4/users"]
        {
            assert_eq!(without_paths(&without_credentials(message, ""), ""), message);
        }
        assert_eq!(without_paths("cannot open '/usr/share/x.pem'", ""), "cannot open '…/x.pem'");
    }
}
