//! What became of one call in a sandbox.

use crate::adapter::{Refusal, Reply};
use crate::mask::clipped;
use crate::messages::{Message, msg};
use crate::model::{Cause, Request, UntestedKind, Value, Verdict};
use crate::place::Ending;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With the type's name if the result is a service of the client.
    Returned(Option<String>),
    Raised(Message),
    Crashed(Message),
    /// It did not return, and its host was ended.
    Abandoned,
}

impl Outcome {
    /// Empty if there was none.
    pub fn error(&self) -> Message {
        let (Self::Raised(message) | Self::Crashed(message)) = self else { return Message::verbatim("") };
        message.clone()
    }
}

pub struct Called {
    pub outcome: Outcome,
    pub requests: Vec<Request>,
    pub refused: Vec<Refusal>,
    /// Whether the recorder stopped it, as it does one that pages for ever.
    pub was_cut_off: bool,
    /// Whether the requests that it lacks fail to come for markers too, now and then.
    pub sends_a_sample: bool,
    /// The lines of a host's list of members.
    pub listed: Vec<String>,
}

impl Called {
    /// From the host's reply. `steady` takes out of a message what differs from run to run.
    pub fn read(reply: Reply, is_of_a_client: bool, steady: impl Fn(&str) -> String) -> Self {
        let brief = |message: &Message| {
            message.map_texts(|text| clipped(&steady(text.lines().next().unwrap_or_default())))
        };
        let (mut requests, mut listed) = (Vec::new(), Vec::new());
        let outcome = match reply {
            Reply::Fault(Cause::Hung, _) => Outcome::Abandoned,
            Reply::Value(Value::Absent(error)) if !is_of_a_client => Outcome::Raised(brief(error.words())),
            Reply::Value(Value::Absent(error)) => Outcome::Crashed(brief(error.words())),
            Reply::Fault(_, message) | Reply::NoValue(_, message) | Reply::Unusable(message) => {
                Outcome::Crashed(brief(&message))
            }
            Reply::Value(answer) | Reply::Bytes(answer) => {
                let mut fields = answer.texts().map(|text| text.lossy().into_owned());
                let [outcome, detail] = std::array::from_fn(|_| fields.next().unwrap_or_default());
                listed.extend(fields);
                match &*outcome {
                    "raised" => Outcome::Raised(brief(&Message::verbatim(detail))),
                    "text" => {
                        // A method that only makes a link, such as a signed one, is judged on that.
                        if detail.starts_with("http://") || detail.starts_with("https://") {
                            requests.push(Request { method: String::new(), target: detail.into() });
                        }
                        Outcome::Returned(None)
                    }
                    _ => Outcome::Returned(Some(detail).filter(|it| !it.is_empty())),
                }
            }
        };
        Self { outcome, requests, refused: Vec::new(), was_cut_off: false, sends_a_sample: false, listed }
    }

    /// Whether it ended as well as `model`, the call with markers, did.
    pub fn seems_sound(&self, model: &Self) -> bool {
        matches!(self.outcome, Outcome::Returned(_))
            || matches!(self.outcome, Outcome::Raised(_)) && self.outcome == model.outcome
    }

    /// A write that the sandbox refused this call, and not the model. If the call then sent too little,
    /// that is the sandbox's doing and says nothing about the code.
    pub fn stopped_by(&self, model: &Self) -> Option<&Refusal> {
        self.refused.iter().find(|it| it.kind == UntestedKind::WriteRefused && !model.refused.contains(it))
    }

    /// Why a call with a hard value lacks a request that `model`, the call with markers, sent.
    pub fn ending(&self, model: &Self) -> Ending {
        let fault = |message, cause: Cause| Ending::Failed(message, (Verdict::Fault, cause.into()));
        let is_new_address = |it: &&Refusal| it.kind == UntestedKind::Refused && !model.refused.contains(it);
        match (&self.outcome, self.refused.iter().find(is_new_address)) {
            _ if self.sends_a_sample => Ending::Sampled,
            (_, Some(Refusal { what: address, .. }))
                if model.refused.is_empty() || self.requests.is_empty() =>
            {
                let message = msg!(tried_to_reach, address);
                Ending::Failed(message, (Verdict::Corrupt, Cause::HostChanged.into()))
            }
            (Outcome::Returned(_), _) => Ending::Returned,
            (Outcome::Raised(message), _) => Ending::Raised(message.clone()),
            (Outcome::Crashed(message), _) => fault(message.clone(), Cause::Crashed),
            (Outcome::Abandoned, _) => fault(msg!(no_request_in_time), Cause::Hung),
        }
    }
}
