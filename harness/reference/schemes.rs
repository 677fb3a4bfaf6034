//! The schemes by which a URI is told from a text that merely holds a colon.

use super::components::default_port;

const WITHOUT_HOST: [&str; 16] = [
    "about",
    "blob",
    "data",
    "did",
    "geo",
    "javascript",
    "jdbc",
    "magnet",
    "mailto",
    "news",
    "sip",
    "sips",
    "sms",
    "tel",
    "urn",
    "xmpp",
];

pub fn is_known_scheme(name: &str) -> bool {
    locates(name) || WITHOUT_HOST.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn locates(scheme: &str) -> bool {
    default_port(scheme).is_some() || scheme.eq_ignore_ascii_case("file")
}
