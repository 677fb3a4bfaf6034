//! The next steps that the terminal and the page offer under a decision.

use serde::Serialize;

use crate::model::visible::visible;
use crate::model::{Results, Standing, Status, Verdict};

/// A way to a green gate, other than changing the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum WayOut {
    EditExpiry,
    AcceptEquivalent,
    RecordBaseline,
}

/// Only those that would help: a new baseline excuses neither a fault nor an expired entry, and
/// none is written by a run without a decision.
pub fn ways_out(results: &Results) -> Vec<WayOut> {
    if results.status == Status::Error {
        return Vec::new();
    }
    let failing = results.violations().filter(|row| row.fails());
    let (expired, others): (Vec<_>, Vec<_>) =
        failing.partition(|row| row.standing == Some(Standing::Expired));
    let mut ways = Vec::new();
    if !expired.is_empty() {
        ways.push(WayOut::EditExpiry);
    } else if !others.is_empty() && others.iter().all(|row| row.verdict == Verdict::Equivalent) {
        ways.push(WayOut::AcceptEquivalent);
    }
    ways.extend(others.iter().any(|row| row.verdict != Verdict::Fault).then_some(WayOut::RecordBaseline));
    ways
}

/// `urlconform baseline`, for the config of this run.
pub fn baseline_command(results: &Results) -> String {
    let option =
        results.setting.config.as_ref().map(|file| format!(" --config {}", shell_word(&visible(file))));
    format!("urlconform baseline{}", option.unwrap_or_default())
}

/// The text as one word of a command that a user may paste.
pub fn shell_word(text: &str) -> String {
    let harmless = text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if harmless { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// What every report says of a run with `--no-sandbox`.
pub fn no_sandbox(results: &Results) -> Option<&'static str> {
    results
        .setting
        .no_sandbox
        .then_some("The sandbox was off (--no-sandbox): `client` and `request` could change any file.")
}
