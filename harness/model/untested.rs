//! Why a part of a check ran no case.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Coverage;
use crate::messages::{Message, msg};

/// A part of a check that ran no case, such as a method that sent nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Untested {
    pub name: String,
    pub reason: Message,
    /// For `client` and `endpoints`: the reason as a word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<UntestedKind>,
    /// The error that the method raised, or the address that it was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Message>,
}

impl Untested {
    pub fn of_kind(name: String, kind: UntestedKind, detail: Option<Message>) -> Self {
        let reason = kind.cure().map_or(kind.reason(), |cure| msg!(with_cure, cause = kind.reason(), cure));
        Self { name, reason, kind: Some(kind), detail }
    }
}

words! {
    /// Why a client's method or an app's endpoint, or one of its sites, got no hard values, or not all that it might.
    pub enum UntestedKind {
        /// It tried to reach something other than the recorder.
        Refused = "refused",
        /// It tried to change a file outside the scratch folder and `writable`.
        WriteRefused = "write-refused",
        Crashed = "crashed",
        Hung = "hung",
        /// It raised an error before any request.
        Raised = "raised",
        /// It raised an error after a request that did not have the argument.
        RaisedLater = "raised-later",
        /// It returned without a request, for a class or a choice that the sweep had picked.
        Picked = "picked",
        /// The argument is in a URL, but in another form, such as in capitals.
        Altered = "altered",
        /// The argument is of a type that could not be made with text in it.
        Unbuilt = "unbuilt",
        /// The argument was in a URL in one call, and not in the next.
        Unrepeated = "unrepeated",
        /// The endpoint's answer to a marker had it in no URL.
        Nowhere = "nowhere",
        /// The endpoint answered a marker with 4xx.
        MarkerRefused = "marker-refused",
        /// A site of an endpoint had the marker, and none of the hard values.
        MarkerOnly = "marker-only",
        /// The endpoint answered some hard values with 4xx.
        Declined = "declined",
        /// For some hard values, the answer lacked a URL that the marker's had.
        Unlinked = "unlinked",
        /// Some hard values cannot be sent to the endpoint, or must not be stored.
        Unsent = "unsent",
        /// A link keeps the "/" of a record's name, and only following it would show whether it works.
        Unfollowed = "unfollowed",
        /// The endpoint's answer to a marker is compressed, or is broken JSON.
        Unread = "unread",
        Uninspected = "uninspected",
        /// It is nested deeper than the sweep goes.
        Unvisited = "unvisited",
        /// The recorder answered with an error so that it would stop, and later requests were not seen.
        CutOff = "cut-off",
        /// It raised an error after a request, so any later one was not seen.
        Interrupted = "interrupted",
        /// It chose another endpoint for some values, and those were not judged.
        Rerouted = "rerouted",
        /// With a flag flipped it sends in the background, and that side got no hard values.
        Deferred = "deferred",
        /// With a flag flipped it raised an error, and that side got no hard values.
        OneSided = "one-sided",
        /// The client cannot be given a `base` that has a path.
        NoBasePath = "no-base-path",
        /// The app has made a slug or the like of the value.
        Rewritten = "rewritten",
        LocalFile = "local-file",
        /// The argument is a whole path or query, which the caller encodes.
        WholeUrl = "whole-url",
        /// The config lists the argument under `plain`.
        Plain = "plain",
        /// The config gives the argument under `given`, without `s`.
        Given = "given",
        /// The config's `methods` leaves it out.
        Excluded = "excluded",
        /// It is a field that holds the client's settings, whose functions are not called.
        Settings = "settings",
        /// It makes up further members as they are asked for, and those cannot be listed.
        MadeUp = "made-up",
        /// It is a service whose type was tested under several other parents.
        SameType = "same-type",
        /// It stands for the setters of an object that a request returns.
        Setters = "setters",
        /// The argument is in the name of the host, and nowhere else in the URL.
        InHost = "in-host",
        /// It returned without a request.
        SentNothing = "sent-nothing",
        /// It sent a request, with none of its arguments in the URL.
        NotInUrl = "not-in-url",
        /// It refused a marker, with an error that lists what it takes.
        ClosedChoice = "closed-choice",
        NoString = "no-string",
    }
}

impl UntestedKind {
    /// The state of a method or an argument of which nothing else is known.
    pub fn state(self) -> Coverage {
        use UntestedKind::*;
        match self {
            Refused | WriteRefused | Crashed | Hung | Raised | RaisedLater | Picked | Altered | Unbuilt
            | Unrepeated | Uninspected | Unvisited | CutOff | Interrupted | Rerouted | Deferred
            | OneSided | NoBasePath | Nowhere | MarkerRefused | MarkerOnly | Declined | Unlinked | Unsent
            | Unfollowed | Unread => Coverage::NotReached,
            Rewritten | LocalFile | WholeUrl | Plain | Given | Excluded | Settings | MadeUp | SameType
            | Setters | InHost => Coverage::LeftOut,
            SentNothing | NotInUrl => Coverage::NotInUrl,
            ClosedChoice | NoString => Coverage::NotText,
        }
    }

    /// What happened.
    pub fn reason(self) -> Message {
        Message::find(format!("untested-{self}")).expect("every reason has words")
    }

    /// What would reach it, where something is left to test.
    pub fn cure(self) -> Option<Message> {
        Message::find(format!("untested-{self}.cure"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_and_state_has_words_and_all_that_can_fail_has_a_cure() {
        for kind in UntestedKind::ALL {
            assert_ne!(kind.reason(), kind.state().title());
            let is_only_a_remark = matches!(
                kind,
                UntestedKind::Rerouted
                    | UntestedKind::Deferred
                    | UntestedKind::OneSided
                    | UntestedKind::NoBasePath
                    | UntestedKind::Declined
                    | UntestedKind::Unlinked
                    | UntestedKind::Unsent
                    | UntestedKind::Unfollowed
            );
            assert_eq!(
                kind.cure().is_some(),
                kind.state() == Coverage::NotReached && !is_only_a_remark,
                "{kind}"
            );
        }
    }
}
