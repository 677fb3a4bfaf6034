//! Why a case has no value where one could stand.

use super::{Cause, Causes, Verdict};
use crate::messages::{Message, ToMessage, msg};

/// Stored files have the first three as `{error: words}`, and the last as the text [`Absence::WITHHELD`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Absence {
    /// The code, a server or the reference would not take the input.
    Refusal(Message),
    /// The code crashed, hung, or gave something that is no output of its op.
    Fault(Message),
    /// Nothing can be expected of the code on this input.
    Untested(Message),
    /// A wire before it held a secret.
    Withheld(Message),
}

impl Absence {
    /// The words that stand for any refusal.
    pub const ANY: &str = "*";
    /// Baselines hold fingerprints of this text, so it cannot change.
    pub const WITHHELD: &str = "(not shown: the wire held a secret)";

    pub fn words(&self) -> &Message {
        let (Self::Refusal(words) | Self::Fault(words) | Self::Untested(words) | Self::Withheld(words)) =
            self;
        words
    }

    pub fn words_mut(&mut self) -> &mut Message {
        let (Self::Refusal(words) | Self::Fault(words) | Self::Untested(words) | Self::Withheld(words)) =
            self;
        words
    }

    /// A file does not have the kind, but the judgement beside it tells.
    pub fn as_judged(words: Message, verdict: Verdict, causes: Causes) -> Self {
        let is_a_fault =
            |cause| matches!(cause, Cause::Crashed | Cause::Hung | Cause::ServerError | Cause::WrongType);
        match verdict {
            Verdict::Fault | Verdict::Corrupt => Self::Fault(words),
            Verdict::Unsupported | Verdict::Unreached => Self::Untested(words),
            _ if causes.iter().any(is_a_fault) => Self::Fault(words),
            _ => Self::Refusal(words),
        }
    }
}

impl ToMessage for Absence {
    fn to_message(&self) -> Message {
        match self {
            Self::Refusal(words) if &**words == Self::ANY => msg!(refused),
            Self::Refusal(words) => msg!(refused_with, words),
            Self::Fault(words) | Self::Untested(words) => msg!(in_brackets, words),
            Self::Withheld(words) => words.clone(),
        }
    }
}
