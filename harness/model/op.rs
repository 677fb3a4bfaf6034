//! The names of the jobs that a library can be asked to do.

/// The register of ops: each with its name, and with its definition in the folder `ops`.
macro_rules! every_op {
    ($then:ident) => {
        $then! {
            EncodeParam = "encode-param" => values::Encode(Place::Param),
            EncodeSegment = "encode-segment" => values::Encode(Place::Segment),
            EncodePath = "encode-path" => values::Encode(Place::Path),
            DecodeParam = "decode-param" => values::Decode(Place::Param),
            DecodeSegment = "decode-segment" => values::Decode(Place::Segment),
            BuildQuery = "build-query" => queries::Build,
            ParseQuery = "parse-query" => queries::Parse,
            EncodeList = "encode-list" => lists::Encode,
            DecodeList = "decode-list" => lists::Decode,
            /// Puts a value into a whole URL.
            BuildUrl = "build-url" => links::Link::Built,
            /// Sends a request with a value in its URL.
            Request = "request" => links::Link::Requested,
            /// Makes an API client, each of whose methods may send such requests.
            Client = "client" => links::Link::OfClient,
            /// Requests example URLs of a running app, which may give their value out in other URLs.
            Endpoints = "endpoints" => links::Link::OfApp,
            Split = "split" => urls::Split,
            Resolve = "resolve" => urls::Resolve,
            Normalize = "normalize" => urls::Normalize,
            ToAscii = "to-ascii" => urls::ToAscii,
            SignQuery = "sign-query" => signatures::Query,
            SignUrl = "sign-url" => signatures::Url,
            /// Takes a finished URL, and may add parameters to it.
            KeepUrl = "keep-url" => targets::Keep,
            /// Writes the `Content-Disposition` value for a file's name.
            NameDownload = "name-download" => downloads::Name,
            /// Requests a loopback URL, so that the backend can record what arrives.
            Send = "send" => targets::Send,
        }
    };
}

pub(crate) use every_op;

macro_rules! declare {
    ($($(#[$doc:meta])* $op:ident = $word:literal => $definition:expr,)+) => {
        words! {
            /// One job that a library can be asked to do.
            pub enum Op {
                $($(#[$doc])* $op = $word,)+
            }
        }
    };
}

every_op!(declare);

/// The name of the parameter that holds a list.
pub const LIST_NAME: &str = "id";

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
