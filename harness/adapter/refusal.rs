//! What the sandbox has refused a call. The kernel names nothing, so this is read from what a runtime's
//! guard notes and from the runtime's own errors.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::model::UntestedKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// `Refused` for a connection, or `WriteRefused`.
    pub kind: UntestedKind,
    /// The address or the path. Where the error has neither, its first line.
    pub what: String,
}

/// Errors about a connection. The group, where there is one, is the address.
const CONNECTIONS: [&str; 7] = [
    r#"urlconform refused ([^\n>'"]*[^\s>'".)])"#,
    r"dial \w+ (\S+): (?:connect|socket): (?:permission denied|network is unreachable)",
    r"getaddrinfo for (\S+) failed",
    r"Unable to connect to (\S+?)(?::-1)? \(",
    r"\w\(https?://(?:[^/@]*@)?([^/?#)]+).*Failed to open stream: (?:Permission denied|Network is unreachable)",
    r"Permission denied - connect\(2\) for ([^)\n]+)",
    r"(?:(?:Socket|Connect|Bind)Exception:|urlopen error \[Errno 13\]|SQLSTATE.* \[2002\]) Permission denied",
];

/// The same for a file, in the words of Python and Node, Go, Java, PHP, Ruby, and then of any other.
const WRITES: [&str; 7] = [
    r"(?:\[Errno (?:1|13)\] [\w ]+: |EACCES: permission denied, \w+ )'([^']+)'",
    r"\b(?:open|mkdir|remove|unlink|rename|truncate|symlink)(?:at)? (.+?): permission denied",
    r"FileNotFoundException: (.+) \(Permission denied\)",
    r"java\.nio\.file\.AccessDeniedException: (.+)",
    r"\w\(([^)]+)\): (?:Failed to open stream: )?Permission denied",
    r"Permission denied @ \w+ - (.+)",
    r"(?:IOException:|\(\):|\[Errno 13\]) Permission denied|attempt to write a readonly database",
];

static PATTERNS: LazyLock<Vec<(UntestedKind, Regex)>> = LazyLock::new(|| {
    let compile = |kind| move |pattern| (kind, Regex::new(pattern).expect("the pattern is valid"));
    [CONNECTIONS.map(compile(UntestedKind::Refused)), WRITES.map(compile(UntestedKind::WriteRefused))]
        .concat()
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
