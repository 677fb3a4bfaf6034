//! An HTTP/1.1 client that writes a request target byte for byte. It follows no redirect and uses no proxy.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use rustls::ClientConnection;

use super::endpoint::Endpoint;
use super::outage::Outage;
use super::socket::{self, MAX_HEADERS, Socket};
use crate::messages::msg;

/// Above the echo of the longest request that the backend reads. The rest of a longer body is left unread.
const BODY_LIMIT: u64 = 2 << 20;

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    /// The status line and the headers, as they came.
    head: Vec<u8>,
    pub body: Vec<u8>,
    /// False if the body broke off, or is longer than the limit.
    pub is_whole: bool,
}

impl Response {
    /// Each name with its value.
    pub fn all_headers(&self) -> Vec<(&str, &[u8])> {
        let mut slots = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut parsed = httparse::Response::new(&mut slots);
        let headers = if parsed.parse(&self.head).is_ok() { &*parsed.headers } else { &[] };
        headers.iter().map(|it| (it.name, it.value)).collect()
    }

    /// The value of each header of this name.
    pub fn headers(&self, name: &str) -> Vec<&[u8]> {
        self.all_headers().into_iter().filter(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1).collect()
    }
}

/// A request that has a body.
#[derive(Clone)]
pub struct Upload {
    pub method: &'static str,
    pub target: Vec<u8>,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

/// Keeps one connection open for as long as the server does.
pub struct Client<'a> {
    endpoint: &'a Endpoint,
    connection: Option<(Socket, Option<ClientConnection>)>,
}

impl<'a> Client<'a> {
    pub fn new(endpoint: &'a Endpoint) -> Self {
        Self { endpoint, connection: None }
    }

    pub fn get(&mut self, target: &[u8]) -> Result<Response, Outage> {
        self.send(target, &self.endpoint.request("GET", target, None))
    }

    pub fn upload(
        &mut self,
        Upload { method, target, media_type, body }: &Upload,
    ) -> Result<Response, Outage> {
        // A request on a connection that was kept open may be sent twice.
        self.connection = None;
        self.send(target, &self.endpoint.request(method, target, Some((media_type, body))))
    }

    fn send(&mut self, target: &[u8], request: &[u8]) -> Result<Response, Outage> {
        if target.contains(&b'\r') || target.contains(&b'\n') {
            // The server would take what follows for a header or another request.
            return Err(Outage::Lost(io::Error::other(msg!(line_break_in_target))));
        }
        std::thread::sleep(self.endpoint.pause);
        if let Some(connection) = self.connection.take() {
            // A server may close an idle connection at any time, so only a fresh one can blame the target.
            match self.exchange(connection, request) {
                Err(error) if error.kind() != ErrorKind::TimedOut => {}
                outcome => return outcome.map_err(Outage::of_exchange),
            }
        }
        let connection = self.endpoint.connect().map_err(Outage::Unreachable)?;
        self.exchange(connection, request).map_err(Outage::of_exchange)
    }

    fn exchange(
        &mut self,
        (mut socket, mut session): (Socket, Option<ClientConnection>),
        request: &[u8],
    ) -> io::Result<Response> {
        socket.allow(self.endpoint.patience);
        let (response, reusable) = match &mut session {
            Some(session) => exchange(rustls::Stream::new(session, &mut socket), request),
            None => exchange(&mut socket, request),
        }?;
        // After a refusal, the server may not have read all of the request.
        self.connection = (reusable && response.status < 400).then_some((socket, session));
        Ok(response)
    }
}

/// The response, and whether the connection can take another request.
fn exchange(mut stream: impl Read + Write, request: &[u8]) -> io::Result<(Response, bool)> {
    // A server may answer and close before it has read all of a long request.
    let written = stream.write_all(request).and_then(|()| stream.flush());
    let (response, reusable) = read_response(&mut BufReader::new(stream))?;
    Ok((response, reusable && written.is_ok()))
}

fn read_response(source: &mut impl BufRead) -> io::Result<(Response, bool)> {
    let mut head = Vec::new();
    loop {
        let start = head.len();
        socket::read_block(source, &mut head)?;
        let mut slots = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut parsed = httparse::Response::new(&mut slots);
        parsed.parse(&head[start..]).map_err(|_| not_http())?;
        let status = parsed.code.ok_or_else(not_http)?;
        if status < 200 {
            continue;
        }
        let value = |name| socket::header(parsed.headers, name);
        let mut body = Vec::new();
        let mut ends_with_connection = false;
        let is_whole = if matches!(status, 204 | 304) {
            Ok(true)
        } else if value("transfer-encoding").ends_with("chunked") {
            read_chunks(source, &mut body)
        } else if let Ok(length) = value("content-length").parse() {
            read_part(source, length, &mut body)
        } else {
            ends_with_connection = true;
            match read_part(source, BODY_LIMIT, &mut body) {
                // Many servers close a TLS connection without saying so first.
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(true),
                outcome => outcome.map(|is_at_limit| !is_at_limit),
            }
        };
        // The status stands even where the connection is reset in the middle of an error page.
        let is_whole = is_whole.unwrap_or(false);
        let stays_open = parsed.version == Some(1) && !value("connection").contains("close");
        let head = head[start..].to_vec();
        return Ok((
            Response { status, head, body, is_whole },
            is_whole && stays_open && !ends_with_connection,
        ));
    }
}

/// Appends `length` bytes, and says whether all of them came and fitted.
fn read_part(source: &mut impl BufRead, length: u64, body: &mut Vec<u8>) -> io::Result<bool> {
    let room = BODY_LIMIT - body.len() as u64;
    Ok(source.take(length.min(room)).read_to_end(body)? as u64 == length)
}

fn read_chunks(source: &mut impl BufRead, body: &mut Vec<u8>) -> io::Result<bool> {
    loop {
        let mut line = Vec::new();
        socket::read_line(source, &mut line)?;
        match httparse::parse_chunk_size(&line) {
            Ok(httparse::Status::Complete((_, 0))) => {
                return socket::read_block(source, &mut line).map(|()| true);
            }
            Ok(httparse::Status::Complete((_, size))) if read_part(source, size, body)? => {
                socket::read_line(source, &mut line)?;
            }
            _ => return Ok(false),
        }
    }
}

fn not_http() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, msg!(answer_not_http))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(mut bytes: &[u8]) -> (u16, String, bool) {
        let (response, reusable) = read_response(&mut bytes).unwrap();
        (response.status, String::from_utf8(response.body).unwrap(), reusable)
    }

    #[test]
    fn each_framing_of_rfc_9112_gives_the_body() {
        assert_eq!(read(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nabcd"), (200, "ab".into(), true));
        assert_eq!(read(b"HTTP/1.1 200 OK\r\n\r\nabcd"), (200, "abcd".into(), false));
        assert_eq!(read(b"HTTP/1.0 200 OK\r\nContent-Length: 1\r\n\r\na"), (200, "a".into(), false));
        assert_eq!(read(b"HTTP/1.1 103 Hints\r\n\r\nHTTP/1.1 204 None\r\n\r\n"), (204, "".into(), true));
        let chunked =
            b"HTTP/1.1 200 OK\r\nTransfer-Encoding: Chunked\r\n\r\n1;x\r\na\r\n2\r\nbc\r\n0\r\nT: 1\r\n\r\n";
        assert_eq!(read(chunked), (200, "abc".into(), true));
    }

    #[test]
    fn a_body_that_breaks_off_is_not_whole() {
        let is_whole = |mut bytes: &[u8]| read_response(&mut bytes).unwrap().0.is_whole;
        assert!(is_whole(b"HTTP/1.1 200 OK\r\n\r\nab"));
        assert!(!is_whole(b"HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nab"));
        assert!(!is_whole(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n"));
    }

    #[test]
    fn an_endless_body_is_cut_at_the_limit() {
        let head: &[u8] = b"HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n";
        let (response, reusable) = read_response(&mut BufReader::new(head.chain(io::repeat(b'a')))).unwrap();
        assert_eq!((response.body.len() as u64, reusable), (BODY_LIMIT, false));
    }

    #[test]
    fn an_endless_head_is_refused() {
        let error = read_response(&mut BufReader::new(io::repeat(b'a'))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::FileTooLarge);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_target_without_a_line_break_reaches_the_backend_unchanged(
            target in prop::collection::vec(any::<u8>().prop_filter("line break", |b| !b"\r\n".contains(b)), 0..80)
        ) {
            let backend = crate::http::backend::Backend::start("127.0.0.1:0", |_| ()).unwrap();
            let response = Client::new(&Endpoint::at(backend.address())).get(&target).unwrap();
            prop_assert_eq!(crate::http::backend::echoed(&response.body), Some(target.into()));
        }
    }
}
