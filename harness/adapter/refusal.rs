//! What the sandbox has refused a call. The kernel names nothing, so this is read from what a runtime's
//! guard notes and from the runtime's own errors.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::language::all_facts;
use crate::model::UntestedKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// `Refused` for a connection, or `WriteRefused`.
    pub kind: UntestedKind,
    /// The address or the path. Where the error has neither, its first line.
    pub what: String,
}

/// What the guards note, and the errors of what has no `adapter.yaml`: Ruby as a `command`, and SQLite.
const CONNECTIONS: [&str; 2] =
    [r#"urlconform refused ([^\n>'"]*[^\s>'".)])"#, r"Permission denied - connect\(2\) for ([^)\n]+)"];
const WRITES: [&str; 2] = [r"Permission denied @ \w+ - (.+)", "attempt to write a readonly database"];

/// Connections come before files, and of each kind those that name what was refused come first.
static PATTERNS: LazyLock<Vec<(UntestedKind, Regex)>> = LazyLock::new(|| {
    let connections = all_facts().flat_map(|it| &it.refusals.connections).map(String::as_str);
    let writes = all_facts().flat_map(|it| &it.refusals.writes).map(String::as_str);
    let compile = |kind| move |pattern| (kind, Regex::new(pattern).expect("the pattern is valid"));
    let connections = CONNECTIONS.into_iter().chain(connections).map(compile(UntestedKind::Refused));
    let writes = WRITES.into_iter().chain(writes).map(compile(UntestedKind::WriteRefused));
    let mut patterns = Vec::from_iter(connections.chain(writes));
    patterns.sort_by_key(|(kind, pattern)| (*kind, pattern.captures_len() == 1));
    patterns
});

impl Refusal {
    pub fn of_address(address: String) -> Self {
        Self { kind: UntestedKind::Refused, what: address }
    }

    /// The refusal that an error message, or a process's output, tells of.
    pub fn in_error(text: &str) -> Option<Self> {
        let hints =
            ["denied", "Denied", "refused", "permitted", "unreachable", "getaddrinfo", "readonly", "Unable"];
        let mut lines = text.lines().filter(|line| hints.iter().any(|hint| line.contains(hint)));
        lines.find_map(|line| {
            let (kind, found) =
                PATTERNS.iter().find_map(|(kind, pattern)| Some((*kind, pattern.captures(line)?)))?;
            Some(Self { kind, what: found.get(1).map_or(line, |named| named.as_str()).trim().into() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_apis_own_refusal_is_not_the_sandboxs() {
        for message in ["S3Error: AccessDenied: Access Denied", "ApiError: 403 permission denied", "refused"]
        {
            assert_eq!(Refusal::in_error(message), None, "{message}");
        }
    }
}
