//! The decision in words, and the next steps that are offered under it.

use crate::messages::{Message, msg};
use crate::model::visible::visible;
use crate::model::{Results, Row, Standing, Status, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Holds,
    /// Nothing is new, but the baseline holds violations.
    HoldsWithKnown,
    /// Nothing was required, or there is no config.
    SurveyOnly,
    Violated,
    NoDecision,
}

impl Headline {
    pub fn of(results: &Results) -> Self {
        match results.status {
            Status::Error => Self::NoDecision,
            Status::Fail => Self::Violated,
            Status::Pass if results.is_survey_only() => Self::SurveyOnly,
            Status::Pass if results.violations().next().is_some() => Self::HoldsWithKnown,
            Status::Pass => Self::Holds,
        }
    }

    /// Programs look for it, so it is the same in every locale.
    pub fn word(self) -> &'static str {
        match self {
            Self::Holds | Self::HoldsWithKnown => "PASS",
            Self::SurveyOnly => "DONE",
            Self::Violated => "FAIL",
            Self::NoDecision => "ERROR",
        }
    }

    pub fn words(self) -> Message {
        match self {
            Self::Holds => msg!(policy_holds),
            Self::HoldsWithKnown => msg!(policy_holds_but_known),
            Self::SurveyOnly => msg!(survey_only),
            Self::Violated => msg!(policy_violated),
            Self::NoDecision => msg!(no_decision),
        }
    }
}

/// A way to a green gate, other than changing the code.
pub struct WayOut {
    pub words: Message,
    pub command: Option<String>,
}

/// Only those that would help: a new baseline excuses neither a fault nor an expired entry, and
/// none is written by a run without a decision. A check that reached nothing would be left without one.
pub fn ways_out(results: &Results) -> Vec<WayOut> {
    if results.status == Status::Error {
        return Vec::new();
    }
    let failing = results.violations().filter(|row| row.fails());
    let (expired, others): (Vec<_>, Vec<_>) =
        failing.partition(|row| row.standing == Some(Standing::Expired));
    let mut ways = Vec::new();
    if !expired.is_empty() {
        ways.push(WayOut { words: msg!(edit_expiry), command: None });
    } else if !others.is_empty() && others.iter().all(|row| row.verdict == Verdict::Equivalent) {
        ways.push(WayOut { words: msg!(accept_equivalent), command: None });
    }
    let would_decide =
        results.checks().all(|(_, check)| check.ran_a_case() || !check.rows.iter().any(Row::fails));
    if would_decide && others.iter().any(|row| row.verdict != Verdict::Fault) {
        ways.push(WayOut { words: msg!(record_baseline), command: Some(baseline_command(results)) });
    }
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
pub fn no_sandbox(results: &Results) -> Option<Message> {
    results.setting.no_sandbox.then(|| msg!(sandbox_was_off))
}
