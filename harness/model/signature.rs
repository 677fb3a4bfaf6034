//! How a request is made canonical before it is signed: one set of rules, with presets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Tolerance;

words! {
    /// A published signing scheme.
    pub enum Scheme {
        Oauth1 = "oauth1",
        Sigv4 = "sigv4",
        Sigv4S3 = "sigv4-s3",
        Alibaba = "alibaba",
        OssV4 = "oss-v4",
        WechatV2 = "wechat-v2",
        Alipay = "alipay",
        AlipayNotify = "alipay-notify",
    }
}

words! {
    /// How names and values are written in the string to sign.
    pub enum SignEncoding {
        Rfc3986 = "rfc3986",
        Form = "form",
        /// As the policy writes a parameter.
        Policy = "policy",
        None = "none",
    }
}

words! {
    /// How pairs are ordered. Text is compared by code point.
    pub enum SignOrder {
        /// By encoded name, then by encoded value.
        Encoded = "encoded",
        /// By the name before encoding, then by the value.
        Raw = "raw",
        AsGiven = "as-given",
    }
}

words! {
    /// Whether and how a pair with an empty value is signed.
    pub enum Blanks {
        /// As `name=`.
        Keep = "keep",
        /// As `name`.
        NameOnly = "name-only",
        Drop = "drop",
        /// Also drops a pair whose name or value is nothing but white space.
        DropWhitespace = "drop-whitespace",
    }
}

words! {
    /// What is signed of the URL itself.
    pub enum SignPath {
        /// Scheme and host in lower case, no default port, the path as sent.
        BaseUri = "base-uri",
        /// The path without dot segments or "//", encoded a second time.
        EncodedTwice = "encoded-twice",
        /// The path with each segment encoded exactly once.
        EncodedOnce = "encoded-once",
        /// The path as the key of a stored object: like `encoded-once`, but %2F is a "/".
        ObjectKey = "object-key",
        None = "none",
    }
}

/// The rules that turn pairs and a URL into the text that is signed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Signature {
    /// The scheme that the rules started from.
    pub preset: Scheme,
    pub encoding: SignEncoding,
    pub order: SignOrder,
    pub blanks: Blanks,
    /// Whether a name may occur twice.
    pub repeats: Tolerance,
    /// Names that are never signed.
    pub exclude: Vec<String>,
    pub path: SignPath,
}

impl Signature {
    pub fn preset(preset: Scheme) -> Self {
        let strict = Self {
            preset,
            encoding: SignEncoding::Rfc3986,
            order: SignOrder::Encoded,
            blanks: Blanks::Keep,
            repeats: Tolerance::Keep,
            exclude: Vec::new(),
            path: SignPath::EncodedOnce,
        };
        match preset {
            Scheme::Oauth1 => {
                Self { exclude: vec!["oauth_signature".into()], path: SignPath::BaseUri, ..strict }
            }
            Scheme::Sigv4 => {
                Self { exclude: vec!["X-Amz-Signature".into()], path: SignPath::EncodedTwice, ..strict }
            }
            Scheme::Sigv4S3 => Self { exclude: vec!["X-Amz-Signature".into()], ..strict },
            Scheme::Alibaba => Self {
                order: SignOrder::Raw,
                repeats: Tolerance::Reject,
                exclude: vec!["Signature".into()],
                ..strict
            },
            Scheme::WechatV2 => Self {
                encoding: SignEncoding::None,
                order: SignOrder::Raw,
                blanks: Blanks::Drop,
                repeats: Tolerance::Reject,
                exclude: vec!["sign".into()],
                path: SignPath::None,
                ..strict
            },
            Scheme::OssV4 => Self {
                blanks: Blanks::NameOnly,
                repeats: Tolerance::Reject,
                exclude: vec!["x-oss-signature".into()],
                path: SignPath::ObjectKey,
                ..strict
            },
            Scheme::Alipay => {
                Self { preset, blanks: Blanks::DropWhitespace, ..Self::preset(Scheme::WechatV2) }
            }
            Scheme::AlipayNotify => Self {
                preset,
                exclude: vec!["sign".into(), "sign_type".into()],
                ..Self::preset(Scheme::Alipay)
            },
        }
    }
}
