//! Where a value went, for the ops that build or send a whole URL.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Op, Text};

words! {
    /// A kind of place in a URL that can hold a value.
    pub enum UrlPlace {
        User = "user",
        Password = "password",
        Segment = "segment",
        /// A parameter's name.
        Name = "name",
        /// A parameter's value.
        Value = "value",
        Fragment = "fragment",
    }
}

impl UrlPlace {
    /// The op that writes a value as this place needs it.
    pub fn encoder(self) -> Op {
        match self {
            Self::Name | Self::Value => Op::EncodeParam,
            Self::User | Self::Password | Self::Segment | Self::Fragment => Op::EncodeSegment,
        }
    }

    /// How a sentence names it.
    pub fn title(self) -> &'static str {
        match self {
            Self::User => "the user name",
            Self::Password => "the password",
            Self::Segment => "a path segment",
            Self::Name => "a parameter's name",
            Self::Value => "a parameter's value",
            Self::Fragment => "the fragment",
        }
    }
}

/// The place in a URL that a row's `expected` and `actual` are cut from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Destination {
    pub place: UrlPlace,
    /// Such as `GET /files/{}/meta` or `/search?q={}`, with `{}` for the value and no other parameter.
    pub outline: String,
}

words! {
    /// Why a client's method, or one of its arguments, got no hard values.
    pub enum UntestedKind {
        /// It tried to reach something other than the recorder.
        Refused = "refused",
        /// It tried to change a file outside the scratch folder and `writable`.
        WriteRefused = "write-refused",
        Crashed = "crashed",
        Hung = "hung",
        /// It raised an error before any of its arguments was in a URL.
        Raised = "raised",
        /// It returned without a request.
        SentNothing = "sent-nothing",
        /// It belongs to an object that the client returns only after a request.
        Unvisited = "unvisited",
        /// The recorder answered with an error so that it would stop, and later requests were not seen.
        CutOff = "cut-off",
        /// It chose another endpoint for some values, and those were not judged.
        Rerouted = "rerouted",
        LocalFile = "local-file",
        /// The argument is a whole path or query, which the caller encodes.
        WholeUrl = "whole-url",
        /// The config lists the argument under `plain`.
        Plain = "plain",
        /// It sent a request, with none of its arguments in the URL.
        NotInUrl = "not-in-url",
        NoString = "no-string",
    }
}

impl UntestedKind {
    /// What happened.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Refused => "tried to reach something other than the recorder, which was refused",
            Self::WriteRefused => "tried to change a file outside the sandbox, which was refused",
            Self::Crashed => "ended the process before sending anything",
            Self::Hung => "neither sent anything nor returned in time",
            Self::Raised => "raised an error before any argument was in a URL",
            Self::SentNothing => "returned without sending anything",
            Self::Unvisited => "belongs to an object that comes only after a request",
            Self::CutOff => "sent so many requests that the recorder stopped it, so later ones were not seen",
            Self::Rerouted => "went to another endpoint with some values, which were not judged there",
            Self::LocalFile => "named a local file",
            Self::WholeUrl => "stood for a whole path or query, which the caller encodes",
            Self::Plain => "matched `plain`",
            Self::NotInUrl => "sent a request with no argument in its URL",
            Self::NoString => "has no argument that a string could be put into",
        }
    }

    /// What would reach it, where something is left to test.
    pub fn cure(self) -> Option<&'static str> {
        match self {
            Self::Refused => Some("give the code `base` for that address too, or switch that connection off"),
            Self::WriteRefused => {
                Some("list that file or its folder under `writable`, but only if all of it may be lost")
            }
            Self::Crashed | Self::Hung | Self::SentNothing => Some("write a `request` that calls it"),
            Self::Unvisited => Some("give that object a `client` of its own"),
            Self::Raised => Some("set `reply` to what it expects, or write a `request` with valid arguments"),
            Self::CutOff
            | Self::Rerouted
            | Self::LocalFile
            | Self::WholeUrl
            | Self::Plain
            | Self::NotInUrl
            | Self::NoString => None,
        }
    }
}

/// A request as the recorder got it, or a URL that was built and not sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Empty where nothing was sent.
    pub method: String,
    pub target: Text,
}

impl Request {
    pub fn holds(&self, marker: &str) -> bool {
        memchr::memmem::find(self.target.bytes(), marker.as_bytes()).is_some()
    }
}
