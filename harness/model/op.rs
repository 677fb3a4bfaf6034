//! The jobs that a library can be asked to do.

words! {
    /// One job that a library can be asked to do.
    pub enum Op {
        EncodeParam = "encode-param",
        EncodeSegment = "encode-segment",
        EncodePath = "encode-path",
        DecodeParam = "decode-param",
        DecodeSegment = "decode-segment",
        BuildQuery = "build-query",
        ParseQuery = "parse-query",
        EncodeList = "encode-list",
        DecodeList = "decode-list",
        /// Puts a value into a whole URL.
        BuildUrl = "build-url",
        /// Sends a request with a value in its URL.
        Request = "request",
        /// Makes an API client, each of whose methods may send such requests.
        Client = "client",
        Split = "split",
        Resolve = "resolve",
        Normalize = "normalize",
        ToAscii = "to-ascii",
        SignQuery = "sign-query",
        SignUrl = "sign-url",
        /// Takes a finished URL, and may add parameters to it.
        KeepUrl = "keep-url",
        /// Writes the `Content-Disposition` value for a file's name.
        NameDownload = "name-download",
        /// Requests a loopback URL, so that the backend can record what arrives.
        Send = "send",
    }
}

/// The name of the parameter that holds a list.
pub const LIST_NAME: &str = "id";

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

impl Op {
    pub fn arguments(self) -> Arguments {
        match self {
            Self::BuildQuery | Self::SignQuery => Arguments::Pairs,
            Self::Resolve => Arguments::BaseAndReference,
            Self::EncodeList => Arguments::NameAndItems,
            Self::DecodeList => Arguments::SAndName,
            Self::Request => Arguments::SAndBase,
            Self::Client => Arguments::Items,
            Self::BuildUrl
            | Self::EncodeParam
            | Self::EncodeSegment
            | Self::EncodePath
            | Self::DecodeParam
            | Self::DecodeSegment
            | Self::ParseQuery
            | Self::Split
            | Self::Normalize
            | Self::ToAscii
            | Self::SignUrl
            | Self::KeepUrl
            | Self::NameDownload
            | Self::Send => Arguments::S,
        }
    }

    pub fn yields(self) -> Yield {
        match self {
            Self::ParseQuery => Yield::Pairs,
            Self::Split => Yield::Parts,
            Self::Send | Self::Request => Yield::Nothing,
            Self::BuildUrl | Self::KeepUrl => Yield::Url,
            Self::Client => Yield::Client,
            Self::DecodeList => Yield::List,
            Self::EncodeParam
            | Self::EncodeSegment
            | Self::EncodePath
            | Self::DecodeParam
            | Self::DecodeSegment
            | Self::BuildQuery
            | Self::EncodeList
            | Self::Resolve
            | Self::Normalize
            | Self::ToAscii
            | Self::SignQuery
            | Self::SignUrl
            | Self::NameDownload => Yield::String,
        }
    }

    /// Whether the op puts its input somewhere in a whole URL, so that markers must show where.
    pub fn places_a_value(self) -> bool {
        matches!(self, Self::BuildUrl | Self::Request | Self::Client)
    }

    /// Whether its calls get arguments that nobody chose and are expected to act on them.
    pub fn runs_in_a_sandbox(self) -> bool {
        matches!(self, Self::Request | Self::Client)
    }

    /// Whether the op reads what came off the wire.
    pub fn decodes(self) -> bool {
        match self {
            Self::DecodeParam | Self::DecodeSegment | Self::ParseQuery | Self::DecodeList => true,
            Self::EncodeParam
            | Self::EncodeSegment
            | Self::EncodePath
            | Self::BuildQuery
            | Self::EncodeList
            | Self::Split
            | Self::Resolve
            | Self::Normalize
            | Self::ToAscii
            | Self::SignQuery
            | Self::SignUrl
            | Self::KeepUrl
            | Self::NameDownload
            | Self::BuildUrl
            | Self::Request
            | Self::Client
            | Self::Send => false,
        }
    }

    /// Whether the op's result depends on the policy's charset. Whole URLs are always UTF-8.
    pub fn uses_charset(self) -> bool {
        match self {
            Self::EncodeParam
            | Self::EncodeSegment
            | Self::EncodePath
            | Self::DecodeParam
            | Self::DecodeSegment
            | Self::BuildQuery
            | Self::ParseQuery
            | Self::EncodeList
            | Self::DecodeList
            | Self::BuildUrl
            | Self::Request
            | Self::Client
            | Self::SignQuery => true,
            Self::Split
            | Self::Resolve
            | Self::Normalize
            | Self::ToAscii
            | Self::SignUrl
            | Self::KeepUrl
            | Self::NameDownload
            | Self::Send => false,
        }
    }
}

words! {
    /// A place in a URL where a value travels from an encoder to a decoder.
    pub enum Channel {
        Param = "param",
        Segment = "segment",
        Query = "query",
        List = "list",
    }
}

impl Channel {
    pub fn encoder(self) -> Op {
        match self {
            Self::Param => Op::EncodeParam,
            Self::Segment => Op::EncodeSegment,
            Self::Query => Op::BuildQuery,
            Self::List => Op::EncodeList,
        }
    }

    pub fn decoder(self) -> Op {
        match self {
            Self::Param => Op::DecodeParam,
            Self::Segment => Op::DecodeSegment,
            Self::Query => Op::ParseQuery,
            Self::List => Op::DecodeList,
        }
    }

    pub fn of(op: Op) -> Option<Self> {
        Self::ALL.iter().copied().find(|channel| channel.encoder() == op || channel.decoder() == op)
    }
}
