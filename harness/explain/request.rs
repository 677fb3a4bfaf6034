//! What a browser puts on the wire for a URL, and whether servers take that much.

use serde::Serialize;
use url::{Position, Url};

use crate::model::Policy;
use crate::reference::components::Components;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Request {
    pub line: String,
    /// The value of the Host header; absent for a reference without a host.
    pub host: Option<String>,
    pub line_bytes: usize,
    pub limits: Vec<Limit>,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Query,
    Target,
    #[serde(rename = "request-line")]
    Line,
    /// The request line and all headers together.
    Head,
}

#[derive(Clone, Debug, Serialize)]
pub struct Limit {
    pub name: &'static str,
    pub of: Measure,
    pub bytes: usize,
    pub exceeded: bool,
}

/// The defaults of `maxQueryString`, `LimitRequestLine`, `large_client_header_buffers`,
/// `maxHttpRequestHeaderSize` and `--max-http-header-size`.
const DEFAULTS: [(&str, Measure, usize); 5] = [
    ("IIS", Measure::Query, 2048),
    ("Apache httpd", Measure::Line, 8190),
    ("nginx", Measure::Line, 8192),
    ("Tomcat", Measure::Head, 8192),
    ("Node.js", Measure::Head, 16384),
];

/// Whether a target of this many bytes is sure not to be too long.
pub fn is_within_limits(policy: &Policy, target: usize) -> bool {
    let fits = |&(_, of, bytes): &(&str, Measure, usize)| {
        of == Measure::Query || target + "GET  HTTP/1.1".len() <= bytes
    };
    DEFAULTS.iter().all(fits) && policy.max_url_length.is_none_or(|bytes| target <= bytes)
}

impl Request {
    /// Whether a limit is exceeded other than that of IIS, which many sound URLs pass.
    pub fn is_too_long(&self) -> bool {
        self.limits.iter().any(|limit| limit.exceeded && limit.of != Measure::Query)
    }

    /// `None` for a scheme that HTTP does not carry.
    pub fn of(policy: &Policy, written: Components, url: &Url) -> Option<Self> {
        if !matches!(url.scheme(), "http" | "https" | "ws" | "wss") {
            return None;
        }
        let target = &url[Position::BeforePath..Position::AfterQuery];
        let line = format!("GET {target} HTTP/1.1");
        let limit = |(name, of, bytes)| {
            let length = match of {
                Measure::Query => url.query().map_or(0, str::len),
                Measure::Target => target.len(),
                Measure::Line | Measure::Head => line.len(),
            };
            Limit { name, of, bytes, exceeded: length > bytes }
        };
        let own = policy.max_url_length.map(|bytes| ("max-url-length", Measure::Target, bytes));
        let limits = own.into_iter().chain(DEFAULTS).map(limit).collect();
        let host =
            written.scheme.or(written.host).map(|_| url[Position::BeforeHost..Position::AfterPort].into());
        Some(Self { line_bytes: line.len(), line, host, limits })
    }
}
