//! Where requests go: one host and port, in the clear or over TLS, with the headers to send.

use std::io;
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore};
use url::{Host, Position, Url};

use super::socket::Socket;
use crate::messages::{Message, msg};
use crate::model::visible::visible;
use crate::system::{Context, Problem, Result};

pub struct Endpoint {
    addresses: Vec<SocketAddr>,
    tls: Option<(Arc<ClientConfig>, ServerName<'static>)>,
    headers: Vec<(String, String)>,
    /// How long one request may take.
    pub patience: Duration,
    /// How long to wait before each request.
    pub pause: Duration,
}

impl Endpoint {
    pub fn at(address: SocketAddr) -> Self {
        Self::new(vec![address], &address.to_string())
    }

    fn new(addresses: Vec<SocketAddr>, host: &str) -> Self {
        let agent = concat!("urlconform/", env!("CARGO_PKG_VERSION"));
        let headers =
            [("Host", host), ("User-Agent", agent), ("Accept", "*/*"), ("Accept-Encoding", "identity")];
        let headers = headers.map(|(name, value)| (name.into(), value.into())).into();
        Self { addresses, tls: None, headers, patience: Duration::from_secs(10), pause: Duration::ZERO }
    }

    /// The host of an http or https URL. `authorities` is a PEM file to trust in place of the system's.
    pub fn of(url: &Url, authorities: Option<&Path>) -> Result<Self> {
        let (Some(host), Some(port)) = (url.host(), url.port_or_known_default()) else {
            return Err(Problem(msg!(url_has_no_host)));
        };
        let name = match host {
            Host::Ipv6(address) => address.to_string(),
            other => other.to_string(),
        };
        let addresses = (&*name, port).to_socket_addrs().context(msg!(cannot_find_host, name))?;
        let mut endpoint = Self::new(addresses.collect(), &url[Position::BeforeHost..Position::AfterPort]);
        if url.scheme() == "https" {
            let name = ServerName::try_from(name).context(msg!(host_has_no_certificate_name))?;
            endpoint.tls = Some((tls_config(authorities)?, name));
        }
        Ok(endpoint)
    }

    /// Adds `Name: value`, in place of any header of that name. An error never holds the value.
    pub fn set_header(&mut self, line: &str) -> Result<(), Message> {
        let block = format!("{line}\r\n\r\n");
        let mut slot = [httparse::EMPTY_HEADER];
        let header = match httparse::parse_headers(block.as_bytes(), &mut slot) {
            Ok(httparse::Status::Complete((_, [header]))) if !line.contains(['\r', '\n']) => header,
            _ => return Err(msg!(header_on_one_line)),
        };
        let framing =
            ["accept-encoding", "connection", "content-length", "expect", "transfer-encoding", "upgrade"];
        if framing.contains(&&*header.name.to_lowercase()) {
            return Err(msg!(header_changes_framing, name = header.name));
        }
        self.headers.retain(|(name, _)| !name.eq_ignore_ascii_case(header.name));
        self.headers.push((header.name.into(), String::from_utf8_lossy(header.value).into()));
        Ok(())
    }

    pub fn is_listening(&self) -> bool {
        self.addresses.iter().any(|address| TcpStream::connect_timeout(address, self.patience).is_ok())
    }

    /// A body comes with its media type, unless a header gives another.
    pub(super) fn request(&self, method: &str, target: &[u8], body: Option<(&str, &[u8])>) -> Vec<u8> {
        let mut headers: String =
            self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        if let Some((media_type, body)) = body {
            let is_given = self.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("content-type"));
            headers.extend((!is_given).then(|| format!("Content-Type: {media_type}\r\n")));
            headers += &format!("Content-Length: {}\r\n", body.len());
        }
        let body = body.unwrap_or_default().1;
        [method.as_bytes(), b" ", target, b" HTTP/1.1\r\n", headers.as_bytes(), b"\r\n", body].concat()
    }

    /// Connects, and over TLS checks the certificate before any request is written.
    pub(super) fn connect(&self) -> io::Result<(Socket, Option<ClientConnection>)> {
        let mut stream = Err(io::ErrorKind::AddrNotAvailable.into());
        for address in &self.addresses {
            stream = stream.or_else(|_: io::Error| TcpStream::connect_timeout(address, self.patience));
        }
        let mut socket = Socket::new(stream?, self.patience)?;
        let Some((config, name)) = &self.tls else { return Ok((socket, None)) };
        let mut session =
            ClientConnection::new(Arc::clone(config), name.clone()).map_err(io::Error::other)?;
        while session.is_handshaking() {
            session.complete_io(&mut socket)?;
        }
        Ok((socket, Some(session)))
    }
}

/// A URL to which request targets are added. An error never repeats it, since it may hold a password or a token.
pub fn prefix_url(text: &str) -> Result<Url> {
    let example = msg!(url_example);
    let url = Url::parse(text)
        .map_err(|error| Problem(msg!(url_unreadable, error = error.to_string(), example)))?;
    Err(Problem(if !matches!(url.scheme(), "http" | "https") {
        msg!(url_not_http, example)
    } else if !url.username().is_empty() || url.password().is_some() {
        msg!(url_holds_credentials)
    } else if url.query().is_some() || url.fragment().is_some() {
        msg!(url_must_end_with_path, example)
    } else {
        return Ok(url);
    }))
}

fn tls_config(authorities: Option<&Path>) -> Result<Arc<ClientConfig>> {
    let certificates = match authorities {
        Some(file) => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .context(msg!(cannot_read, path = visible(file.as_os_str().as_encoded_bytes())))?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    if roots.is_empty() {
        return Err(Problem(msg!(no_authority_to_trust)));
    }
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with a C compiler alone")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .context(msg!(cannot_set_up_tls))?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()))
}
