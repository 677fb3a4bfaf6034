//! Where a value went, for the ops that build or send a whole URL.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Op, Text};
use crate::messages::{Message, msg};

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
    pub fn title(self) -> Message {
        match self {
            Self::User => msg!(place_user),
            Self::Password => msg!(place_password),
            Self::Segment => msg!(place_segment),
            Self::Name => msg!(place_name),
            Self::Value => msg!(place_value),
            Self::Fragment => msg!(place_fragment),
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
    pub fn reason(self) -> Message {
        match self {
            Self::Refused => msg!(untested_refused),
            Self::WriteRefused => msg!(untested_write_refused),
            Self::Crashed => msg!(untested_crashed),
            Self::Hung => msg!(untested_hung),
            Self::Raised => msg!(untested_raised),
            Self::SentNothing => msg!(untested_sent_nothing),
            Self::Unvisited => msg!(untested_unvisited),
            Self::CutOff => msg!(untested_cut_off),
            Self::Rerouted => msg!(untested_rerouted),
            Self::LocalFile => msg!(untested_local_file),
            Self::WholeUrl => msg!(untested_whole_url),
            Self::Plain => msg!(untested_plain),
            Self::NotInUrl => msg!(untested_not_in_url),
            Self::NoString => msg!(untested_no_string),
        }
    }

    /// What would reach it, where something is left to test.
    pub fn cure(self) -> Option<Message> {
        match self {
            Self::Refused => Some(msg!(give_base)),
            Self::WriteRefused => Some(msg!(list_under_writable)),
            Self::Crashed | Self::Hung | Self::SentNothing => Some(msg!(write_a_request)),
            Self::Unvisited => Some(msg!(give_own_client)),
            Self::Raised => Some(msg!(set_reply)),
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
