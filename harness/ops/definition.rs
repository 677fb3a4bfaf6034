//! All that must be said of an op.

use serde::Serialize;

use crate::judge::{Judgement, decoded, refusal};
use crate::messages::Message;
use crate::model::{Case, Cause, InputKind, Policy, Value};
use crate::reference::Refusal;

pub type Answer = Option<Result<Value, Refusal>>;

pub trait Definition: Sync {
    fn facts(&self) -> Facts;

    /// The reference's output. `None` where it has no answer, or where the input has the wrong type.
    fn answer(&self, policy: &Policy, input: &Value) -> Answer;

    /// Judges an output that is not the expected one. `None` if it has the wrong type for the op.
    fn compare(&self, policy: &Policy, input: &Value, expected: &Value, actual: &Value) -> Option<Judgement>;

    /// Inputs of which every sound call takes at least one. A call gets them first, so that a mistake in
    /// the config is not taken for a fault in the code. The ops that need a backend or markers have none.
    fn trivial_inputs(&self) -> Vec<Value>;

    /// What the call should have given, if no function for this op gives `texts` for the trivial input.
    /// They come decoded. An output that is merely wrong, such as one with a further pair, is for the judge.
    fn instead_of(&self, _texts: &[String]) -> Option<Message> {
        None
    }

    /// Why a call refused an input that the reference takes.
    fn why_refused(&self, policy: &Policy, case: &Case) -> Cause {
        let by_charset = self.facts().uses_charset.then(|| refusal::by_charset(policy, case, None)).flatten();
        by_charset.unwrap_or(Cause::ValidRefused)
    }

    /// Whether the input is so odd that sound code may also give this output.
    fn is_excused(&self, _policy: &Policy, _input: &Value, _expected: &Value, _actual: &Value) -> bool {
        false
    }

    /// For an input that the policy refuses and the call took: how the output differs from `kept`, which
    /// the `lenient` policy gives, if something may be lost by that.
    fn loss(&self, lenient: &Policy, input: &Value, kept: &Value, actual: &Value) -> Option<Judgement> {
        let has_lost = self.facts().decodes() && decoded::has_dropped_some(kept, actual);
        has_lost.then(|| self.compare(lenient, input, kept, actual))?
    }

    /// The part of a call's output that is judged and stored.
    fn judged_part(&self, _input: &Value, output: Value) -> Value {
        output
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// The kind of vector that it takes as it is.
    pub input: Option<InputKind>,
    pub arguments: Arguments,
    pub yields: Yield,
    pub side: Side,
    pub topic: Topic,
    pub measuring: Measuring,
    /// Whether its result depends on the policy's charset. Whole URLs are always UTF-8.
    pub uses_charset: bool,
    pub surroundings: Surroundings,
    /// The causes that only warn where the verdict is `accepts`.
    pub warnings: &'static [Cause],
}

impl Facts {
    /// A plain call from one string to another. Other ops say how they differ from it.
    pub const fn of(input: InputKind, side: Side, topic: Topic) -> Self {
        Self {
            input: Some(input),
            arguments: Arguments::S,
            yields: Yield::String,
            side,
            topic,
            measuring: Measuring::Call,
            uses_charset: true,
            surroundings: Surroundings::None,
            warnings: &[],
        }
    }

    /// Whether it reads what came off the wire.
    pub fn decodes(self) -> bool {
        self.side == Side::Reader
    }

    /// Whether it puts its input somewhere in a whole URL, so that markers must show where.
    pub fn places_a_value(self) -> bool {
        !matches!(self.measuring, Measuring::Call | Measuring::Send)
    }

    /// Whether it finds its own sites, each of which gets a short list of values in place of the vectors.
    pub fn has_sites(self) -> bool {
        matches!(self.measuring, Measuring::Sweep | Measuring::Visit)
    }

    /// Whether its calls get arguments that nobody chose and are expected to act on them.
    pub fn runs_in_a_sandbox(self) -> bool {
        matches!(self.measuring, Measuring::Request | Measuring::Sweep)
    }
}

/// How an op's rows come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measuring {
    /// Each input goes into a call, and its result is compared with the reference's.
    Call,
    /// The call returns a URL, in which the input is found and judged.
    BuiltUrl,
    /// The call sends requests to a recorder, in which the input is found and judged.
    Request,
    /// The call makes an API client, each of whose methods is run as a `Request` is.
    Sweep,
    /// A running app gets the input in a request, and it is found and judged in the URLs that the app writes.
    Visit,
    /// The call requests a given target, and a backend records what arrives.
    Send,
}

/// A group of ops that take the same advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Puts values on the wire.
    Writer,
    /// Takes values off the wire.
    Reader,
    /// Takes a URL or a host apart, or puts it into its normal form.
    Url,
    /// Writes a string to sign, which has one right spelling.
    Signer,
    /// Passes a finished URL on, as an HTTP client or a gateway does.
    Hop,
}

/// The heading under which reports show an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Values,
    Lists,
    Links,
    Downloads,
    Urls,
    FinishedUrls,
    Signatures,
    Requests,
}

/// What a right output may hold besides a spelling of the input, which may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    None,
    /// Such as a gateway's prefix, or the other parameters of a header.
    Kept,
    /// Such as a signature. [`Definition::judged_part`] takes it out, and no report has the call's errors.
    Removed,
}

/// The variables that a call sees, besides `charset`. Each is a string, except that `pairs` and
/// `items` come last and take all the strings that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arguments {
    S,
    Pairs,
    BaseAndReference,
    NameAndItems,
    SAndName,
    SAndBase,
    /// What a reflection file is asked. The call itself sees only `base`.
    Items,
}

impl Arguments {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::S => &["s"],
            Self::Pairs => &["pairs"],
            Self::BaseAndReference => &["base", "reference"],
            Self::NameAndItems => &["name", "items"],
            Self::SAndName => &["s", "name"],
            Self::SAndBase => &["s", "base"],
            Self::Items => &["items"],
        }
    }
}

/// The type of a call's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Yield {
    String,
    Pairs,
    Parts,
    /// A list of strings.
    List,
    /// A string, or the language's URL object.
    Url,
    /// An API client. The language's reflection file wraps the call, and answers with a list.
    Client,
    Nothing,
}
