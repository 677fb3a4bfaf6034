//! Stands in for the API that a team's code calls: it writes down each request, and gives one reply
//! to all. It is also that code's proxy, and refuses whatever is meant for another address.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::socket::{self, Socket};
use crate::model::Request;
use crate::system::threads::lock;

const PATIENCE: Duration = Duration::from_secs(30);
/// How long a request may come after its call has returned.
const LATE: Duration = Duration::from_millis(200);
const MOST_BODY_BYTES: u64 = 1 << 30;
const TLS_HANDSHAKE: u8 = 0x16;

// A call that goes on beyond these is paging or polling for ever, and an error ends that.
const MOST_REQUESTS: usize = 50;
const MOST_REPEATS: usize = 3;

/// What has come since the last [`ApiRecorder::take`].
#[derive(Default)]
pub struct Log {
    pub requests: Vec<Request>,
    /// What was asked for in place of the recorder.
    pub refused: Vec<String>,
    pub last_request: Option<Instant>,
}

pub struct ApiRecorder {
    shared: Arc<Shared>,
    /// The listener in a private network, if there is one.
    adopted: Option<Arc<TcpListener>>,
}

struct Shared {
    address: SocketAddr,
    reply: String,
    log: Mutex<Log>,
    is_stopped: AtomicBool,
}

impl ApiRecorder {
    /// `reply` is the body of every answer.
    pub fn start(reply: &str) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (address, reply) = (listener.local_addr()?, reply.into());
        let shared = Arc::new(Shared { address, reply, log: Mutex::default(), is_stopped: false.into() });
        Arc::clone(&shared).listen(listener.into());
        Ok(Self { shared, adopted: None })
    }

    pub fn address(&self) -> SocketAddr {
        self.shared.address
    }

    /// What calls see as `base`.
    pub fn base(&self) -> String {
        format!("http://{}", self.address())
    }

    /// The port changes from run to run, so no report has it.
    pub fn without_port(&self, text: &str) -> String {
        text.replace(&self.address().to_string(), &self.address().ip().to_string())
    }

    /// Also serves a listener that has the same address in a private network, in place of the last.
    pub fn adopt(&mut self, listener: TcpListener) {
        self.release();
        Arc::clone(&self.shared).listen(Arc::clone(self.adopted.insert(listener.into())));
    }

    fn release(&mut self) {
        if let Some(listener) = self.adopted.take() {
            let _ = rustix::net::shutdown(&listener, rustix::net::Shutdown::Both);
        }
    }

    pub fn look<T>(&self, read: impl FnOnce(&Log) -> T) -> T {
        read(&lock(&self.shared.log))
    }

    pub fn take(&self) -> Log {
        std::mem::take(&mut lock(&self.shared.log))
    }

    /// Gives a request that was sent in the background some time to come.
    pub fn wait_until(&self, is_complete: impl Fn(&[Request]) -> bool) {
        self.wait(LATE, is_complete);
    }

    /// The same for a call that may well have sent nothing, of which a client has hundreds.
    pub fn wait_briefly(&self) {
        self.wait(LATE / 10, |requests| !requests.is_empty());
    }

    fn wait(&self, patience: Duration, is_complete: impl Fn(&[Request]) -> bool) {
        let started = Instant::now();
        while !self.look(|log| is_complete(&log.requests)) && started.elapsed() < patience {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for ApiRecorder {
    fn drop(&mut self) {
        self.release();
        self.shared.is_stopped.store(true, Ordering::SeqCst);
        // On some systems nothing but a connection wakes a listener.
        let _ = TcpStream::connect(self.address());
    }
}

impl Shared {
    fn listen(self: Arc<Self>, listener: Arc<TcpListener>) {
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !self.is_stopped.load(Ordering::SeqCst)) {
                match stream {
                    Ok(stream) => {
                        let shared = Arc::clone(&self);
                        thread::spawn(move || shared.serve(stream));
                    }
                    // The listener was shut down.
                    Err(error) if error.kind() == io::ErrorKind::InvalidInput => return,
                    Err(_) => thread::sleep(Duration::from_millis(10)),
                }
            }
        });
    }

    /// One request for each connection: thousands of short-lived clients would each keep theirs open.
    fn serve(&self, stream: TcpStream) -> io::Result<()> {
        let mut source = BufReader::new(Socket::new(stream, PATIENCE)?);
        if source.fill_buf()?.first() == Some(&TLS_HANDSHAKE) {
            lock(&self.log).refused.push("the recorder over HTTPS".into());
            return Ok(());
        }
        let mut head = Vec::new();
        let line = socket::read_line(&mut source, &mut head)?;
        let (method, rest) = line.split_at(line.iter().position(|&byte| byte == b' ').unwrap_or(0));
        // A target may hold spaces, or a line break that cuts the line short.
        let target =
            rest.strip_suffix(b" HTTP/1.1").or_else(|| rest.strip_suffix(b" HTTP/1.0")).unwrap_or(rest);
        let status = self.record(&String::from_utf8_lossy(method), target.get(1..).unwrap_or_default());

        let kind = if self.reply.starts_with('<') { "xml" } else { "json" };
        let response = format!(
            "HTTP/1.1 {status}\r\nContent-Type: application/{kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
            self.reply.len(),
            if method == b"HEAD" { "" } else { &self.reply },
        );
        source.get_mut().write_all(response.as_bytes())?;
        // Closing with input unread would reset the connection, and the answer could be lost with it.
        source.get_ref().stream.shutdown(Shutdown::Write)?;
        io::copy(&mut source.take(MOST_BODY_BYTES), &mut io::sink()).map(drop)
    }

    /// Returns the status of the answer.
    fn record(&self, method: &str, target: &[u8]) -> &'static str {
        let mut log = lock(&self.log);
        let target = match self.own_target(method, target) {
            Ok(target) => target,
            Err(address) => {
                log.refused.push(address);
                return "403 Forbidden";
            }
        };
        let request = Request { method: method.into(), target: target.into() };
        let repeats =
            log.requests.iter().filter(|it| it.method == method && it.path() == request.path()).count();
        if repeats >= MOST_REPEATS || log.requests.len() >= MOST_REQUESTS {
            return "400 Bad Request";
        }
        log.requests.push(request);
        log.last_request = Some(Instant::now());
        "200 OK"
    }

    /// The target as an origin server gets it, or the other address that a proxy is asked for.
    fn own_target<'a>(&self, method: &str, target: &'a [u8]) -> Result<&'a [u8], String> {
        let absolute = target.strip_prefix(b"http://").or_else(|| target.strip_prefix(b"https://"));
        let Some(url) = absolute.or((method == "CONNECT").then_some(target)) else { return Ok(target) };
        let (authority, rest) =
            url.split_at(url.iter().position(|it| b"/?#".contains(it)).unwrap_or(url.len()));
        let address =
            String::from_utf8_lossy(authority.rsplit(|&byte| byte == b'@').next().unwrap_or_default());
        if method == "CONNECT" || address != self.address.to_string() {
            return Err(address.into());
        }
        // PHP's streams send the fragment to a proxy, and never to a server.
        Ok(rest.split(|&byte| byte == b'#').next().unwrap_or_default())
    }
}
