//! Which environment variables, and which parts of them, are secrets.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::key::has_a_key;

/// Shorter values, such as `1` or `dev`, are settings, and turn up in any text by chance.
pub const SHORTEST_SECRET: usize = 4;

pub const SECRET_WORDS: &str = "key|token|secret|pass|pwd|credential|auth|sign|salt|cookie";

pub fn is_secret_name(name: &str) -> bool {
    static WORDS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i){SECRET_WORDS}")).expect("the pattern is valid"));
    WORDS.is_match(name)
}

/// Words that have one of [`SECRET_WORDS`] in them by chance.
const ORDINARY_WORDS: &str = "(?:mon|don|tur|hoc|joc|whis|hot)key|key[_-]?word|(?:re|un)?(?:de|as|con|re|call)sign|\
    (?:by|com|over)pass|basalt|assess";

/// Whether a parameter's name is one such as `access_token`, `authCode`, `sig` or `jsessionid`. It asks for
/// more than [`is_secret_name`], since `keyword` and `author` hold the text that a reader came to see.
pub fn names_a_credential(name: &[u8]) -> bool {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let (start, end) = ("(?:^|[^a-z])", "(?:s|id|ature|orization|value|code|data|hash|str)?(?:[^a-z]|$)");
        let credential =
            format!("(?:{SECRET_WORDS}|sess|session|ticket|jwt|{start}(?:sig|sid|otp)){end}|^code$");
        ["([a-z])([A-Z])", &format!("{start}(?:{ORDINARY_WORDS})"), &credential]
            .map(|it| Regex::new(it).expect("the pattern is valid"))
    });
    let [hump, ordinary, credential] = &*PATTERNS;
    let words = hump.replace_all(&String::from_utf8_lossy(name), "${1}_$2").to_lowercase();
    credential.is_match(&ordinary.replace_all(&words, "_"))
}

/// CI passes secrets in the environment, under any name. A plain word, a short value and a path are
/// taken for settings, unless the name says otherwise.
static INHERITED: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let variables =
        std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    let may_be_secret = |(name, value): &(String, String)| {
        let is_setting =
            value.len() < 8 || value.len() < 16 && value.bytes().all(|it| it.is_ascii_alphabetic());
        (!is_setting || is_secret_name(name)) && !(value.starts_with('/') && Path::new(value).exists())
    };
    variables.filter(may_be_secret).map(|(name, value)| (name, value.trim().into())).collect()
});

/// Each secret in these variables and in the inherited ones, with what stands in for it. The order
/// decides which name stands for a value that two variables have.
pub fn secrets(own: &BTreeMap<String, String>) -> impl Iterator<Item = (String, String)> {
    let all = || own.iter().chain(&*INHERITED);
    let parts = all().flat_map(|(name, value)| parts_of(value).map(move |part| (name, part)));
    let wholes = all().map(|(name, value)| (name, &**value));
    parts.chain(wholes).map(|(name, secret)| (secret.into(), format!("${name}")))
}

/// What code may take out of a value, or print with its line breaks escaped: a URL's password, the
/// lines of a PEM key, the fields of JSON credentials.
fn parts_of(value: &str) -> impl Iterator<Item = &str> {
    let userinfo = value.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
    let password = userinfo.and_then(|(userinfo, _)| userinfo.split_once(':')).map(|(_, password)| password);
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || "+/_-".contains(c);
    let words = value.split(move |c| !is_in_a_word(c)).filter(|word| has_a_key(word));
    // In JSON, what follows a secret's name stands two quotes on.
    let quoted = Vec::from_iter(value.split('"'));
    let fields = Vec::from_iter(
        quoted.windows(3).filter(|it| is_secret_name(it[0]) && it[1].trim() == ":").map(|it| it[2]),
    );
    // The entries of a search path are no secrets, and machines differ in them.
    let is_paths = value.starts_with('/') && value.contains(':');
    words.chain(password).chain(fields).filter(move |part| !is_paths && part.len() < value.len())
}
