//! What became of one call in a sandbox.

use foldhash::HashSet;

use super::home::Home;
use super::marker;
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
    /// The headers and bodies of its requests.
    pub contents: Vec<u8>,
    /// What the host said after the result's type: the URLs in the result, or a listing.
    pub said: Vec<String>,
}

/// The first line of an error. Where that only announces what is wrong, the next two as well.
pub fn gist(error: &str) -> String {
    let first = error.lines().next().unwrap_or_default();
    let goes_on = first.ends_with(':') || first.contains("validation error");
    Vec::from_iter(error.lines().take(if goes_on { 3 } else { 1 }).map(str::trim)).join(" ")
}

impl Called {
    /// From the host's reply. `steady` takes out of a message what differs from run to run.
    pub fn read(reply: Reply, home: Option<&mut Home>, steady: impl Fn(&str) -> String) -> Self {
        let brief = |message: &Message| message.map_texts(|text| clipped(&steady(&gist(text))));
        let mut said = Vec::new();
        let outcome = match reply {
            Reply::Fault(Cause::Hung, _) => Outcome::Abandoned,
            Reply::Value(Value::Absent(error)) if home.is_none() => Outcome::Raised(brief(error.words())),
            Reply::Value(Value::Absent(error)) => Outcome::Crashed(brief(error.words())),
            Reply::Fault(_, message) | Reply::NoValue(_, message) | Reply::Unusable(message) => {
                Outcome::Crashed(brief(&message))
            }
            Reply::Value(answer) | Reply::Bytes(answer) => {
                let mut fields = answer.texts().map(|text| text.lossy().into_owned());
                let [outcome, detail, origins] = std::array::from_fn(|_| fields.next().unwrap_or_default());
                said.extend(fields);
                match &*outcome {
                    "raised" => Outcome::Raised(brief(&Message::verbatim(detail))),
                    _ => {
                        let is_own = home.is_some_and(|home| home.learn_or_has(&origins));
                        Outcome::Returned(Some(detail).filter(|it| is_own && !it.is_empty()))
                    }
                }
            }
        };
        let (requests, refused, contents) = Default::default();
        Self { outcome, requests, refused, was_cut_off: false, sends_a_sample: false, contents, said }
    }

    /// The URLs in its result, such as a signed link.
    pub fn links(&self) -> impl Iterator<Item = Request> {
        let is_url = |text: &&String| {
            let scheme = text.split_once("://").map_or("", |(scheme, _)| scheme);
            !scheme.is_empty() && scheme.bytes().all(|it| it.is_ascii_alphanumeric() || b"+-.".contains(&it))
        };
        self.said.iter().filter(is_url).map(|url| Request::new("", url.as_bytes()))
    }

    /// How many requests it really sent.
    pub fn sent(&self) -> usize {
        self.requests.iter().filter(|it| !it.method.is_empty()).count()
    }

    /// The recorder answers for every name. A request that a hard value has moved to another host than
    /// `model`'s, or than one of `usual`, is taken as if it had been refused.
    pub fn disown_strays(&mut self, model: &Self, usual: &HashSet<String>) {
        let known = || model.requests.iter().map(|it| &it.host).chain(usual);
        let is_stray =
            |it: &mut Request| !it.host.is_empty() && !known().any(|host| marker::fits(host, &it.host));
        self.refused.extend(self.requests.extract_if(.., is_stray).map(|it| Refusal::of_address(it.host)));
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
