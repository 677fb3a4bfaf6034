//! The page's script and style, each joined into one text that the CSP names by its hash.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

macro_rules! files {
    ($folder:literal: $($name:literal),+ ; $extension:literal) => {
        [$(include_str!(concat!($folder, "/", $name, ".", $extension))),+]
    };
}

/// The modules as one, without their imports. Each comes after those that it needs as it loads,
/// and no two may declare the same name.
pub fn script() -> String {
    let modules = files!("script":
        "dom", "address", "words", "speak", "data", "account", "widgets", "coverage", "grid", "cases", "fixes",
        "findings", "symptoms", "summary", "fates", "mentions", "differences", "spreadsheet", "methods",
        "overview", "matrix", "routes", "characters", "convention", "history", "main"; "js");
    let mut in_import = false;
    joined(&modules, |line| {
        let is_import = in_import || line.starts_with("import ");
        in_import = is_import && !line.ends_with(';');
        !is_import
    })
}

pub fn style() -> String {
    joined(
        &files!("style": "base", "widgets", "tables", "summary", "cases", "journeys", "document", "media", "methods"; "css"),
        |_| true,
    )
}

/// Line by line, because a browser hashes "\n" where a checkout may have "\r\n".
fn joined(files: &[&str], mut keep: impl FnMut(&str) -> bool) -> String {
    files.iter().flat_map(|file| file.lines()).filter(|line| keep(line)).collect::<Vec<_>>().join("\n")
}

pub fn csp_hash(inline: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(inline)))
}
