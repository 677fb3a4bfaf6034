//! The server behind every hop. It answers any request with the raw target that it read.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::socket::{self, HEAD_LIMIT, MAX_HEADERS, Socket};
use crate::model::Text;
use crate::model::visible::visible;

const MAX_CONNECTIONS: usize = 256;
/// How long a connection may take to bring its next request.
const PATIENCE: Duration = Duration::from_secs(60);

/// The body of every answer.
#[derive(Serialize, Deserialize)]
struct Echo {
    /// For people.
    target: String,
    /// For the harness. No filter on the way back has a reason to rewrite hex digits.
    #[serde(rename = "urlconform-echo")]
    hex: String,
}

/// The target that a response body reports, if the backend wrote that body.
pub fn echoed(body: &[u8]) -> Option<Text> {
    hex::decode(serde_json::from_slice::<Echo>(body).ok()?.hex).ok().map(Text::from)
}

/// Stops taking connections when dropped.
pub struct Backend {
    address: SocketAddr,
    stopped: Arc<AtomicBool>,
}

impl Backend {
    /// Listens, and shows each target to `observe` before it answers.
    pub fn start(
        address: impl ToSocketAddrs,
        observe: impl Fn(&[u8]) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let backend = Self { address: listener.local_addr()?, stopped: Arc::default() };
        let (stopped, observe) = (Arc::clone(&backend.stopped), Arc::new(observe));
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !stopped.load(Ordering::SeqCst)) {
                match stream {
                    // Each open connection holds one reference.
                    Ok(stream) if Arc::strong_count(&observe) <= MAX_CONNECTIONS => {
                        let observe = Arc::clone(&observe);
                        thread::spawn(move || serve(stream, &*observe));
                    }
                    _ => thread::sleep(Duration::from_millis(10)),
                }
            }
        });
        Ok(backend)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Nothing but a connection wakes the listener.
        let _ = TcpStream::connect(self.address);
    }
}

struct Request {
    target: Vec<u8>,
    wants_body: bool,
    keep_alive: bool,
}

fn serve(stream: TcpStream, observe: &impl Fn(&[u8])) -> io::Result<()> {
    let mut source = BufReader::new(Socket::new(stream, PATIENCE)?);
    loop {
        let (response, keep_alive) = match read_request(&mut source) {
            Ok(request) => {
                observe(&request.target);
                (answer(&request), request.keep_alive)
            }
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                (head("431 Request Header Fields Too Large", 0, false), false)
            }
            Err(error) => return Err(error),
        };
        source.get_mut().write_all(response.as_bytes())?;
        if !keep_alive {
            break;
        }
        source.get_mut().allow(PATIENCE);
    }
    // Closing with input unread would reset the connection, and the answer could be lost with it.
    source.get_ref().stream.shutdown(Shutdown::Write)?;
    source.get_mut().allow(Duration::from_secs(1));
    io::copy(&mut source.take(HEAD_LIMIT as u64), &mut io::sink()).map(drop)
}

fn read_request(source: &mut impl io::BufRead) -> io::Result<Request> {
    let mut head = Vec::new();
    let line = socket::read_line(source, &mut head)?.to_vec();
    let wants_body = !line.starts_with(b"HEAD ");
    let rest = line.splitn(2, |&byte| byte == b' ').nth(1).unwrap_or_default();
    // A hop that decodes can put spaces into the target, or a line break that cuts the line short.
    let Some(target) = rest.strip_suffix(b" HTTP/1.1").or_else(|| rest.strip_suffix(b" HTTP/1.0")) else {
        return Ok(Request { target: rest.into(), wants_body, keep_alive: false });
    };
    let first_header = head.len();
    socket::read_block(source, &mut head)?;
    let mut slots = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let keep_alive = match httparse::parse_headers(&head[first_header..], &mut slots) {
        Ok(httparse::Status::Complete((_, headers))) => {
            let value = |name| socket::header(headers, name);
            // A body is never read, so nothing after one can be.
            let bodiless =
                matches!(&*value("content-length"), "" | "0") && value("transfer-encoding").is_empty();
            bodiless && rest.ends_with(b"1.1") && !value("connection").contains("close")
        }
        _ => false,
    };
    Ok(Request { target: target.into(), wants_body, keep_alive })
}

fn answer(request: &Request) -> String {
    let echo = Echo { target: visible(&request.target), hex: hex::encode(&request.target) };
    let json = serde_json::to_string(&echo).expect("two strings are valid JSON");
    let body = json.replace('<', "\\u003c").replace('>', "\\u003e") + "\n";
    head("200 OK", body.len(), request.keep_alive) + if request.wants_body { &body } else { "" }
}

fn head(status: &str, length: usize, keep_alive: bool) -> String {
    let connection = if keep_alive { "keep-alive" } else { "close" };
    format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: application/json\r\n\
         Content-Length: {length}\r\n\
         Connection: {connection}\r\n\
         Cache-Control: no-store, no-transform\r\n\
         Content-Security-Policy: default-src 'none'\r\n\
         X-Content-Type-Options: nosniff\r\n\r\n"
    )
}
