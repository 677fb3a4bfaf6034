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
        /// The name of a download, which is in a header.
        Filename = "filename",
    }
}

impl UrlPlace {
    /// The op that writes a value as this place needs it.
    pub fn encoder(self) -> Op {
        match self {
            Self::Name | Self::Value => Op::EncodeParam,
            Self::User | Self::Password | Self::Segment | Self::Fragment => Op::EncodeSegment,
            Self::Filename => Op::NameDownload,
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
            Self::Filename => msg!(place_filename),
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

/// A request as the recorder got it, or a URL that was built and not sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Empty where nothing was sent.
    pub method: String,
    /// The name that it was sent to, in lower case. Empty for `base`, and where nothing was sent.
    pub host: String,
    pub target: Text,
}

impl Request {
    pub fn new(method: &str, target: &[u8]) -> Self {
        Self { method: method.into(), host: String::new(), target: target.into() }
    }

    pub fn holds(&self, marker: &str) -> bool {
        memchr::memmem::find(self.target.bytes(), marker.as_bytes()).is_some()
    }
}
