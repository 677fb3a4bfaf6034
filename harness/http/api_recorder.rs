//! Stands in for the API that a team's code calls: it writes down each request, and gives one reply
//! to all. It is also that code's proxy, and refuses whatever is meant for another address.
//!
//! It has several ports, so that a request tells by its port which client sent it.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::fd::AsFd;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::connection::Connection;
use super::intake::Intake;
use crate::model::Request;
use crate::reference::layout::{self, Split};
use crate::system::threads::lock;

pub const PORTS: usize = 12;

// A call that goes on beyond these is paging or polling for ever, and an error ends that.
const MOST_REQUESTS: usize = 50;
const MOST_REPEATS: usize = 3;

/// What has come since the last [`ApiRecorder::take`].
#[derive(Default)]
pub struct Log {
    pub arrivals: Vec<Recorded>,
    /// The headers and the body of each request that has had its answer, one after another.
    pub contents: Vec<u8>,
    /// What was asked for in place of the recorder.
    pub refused: Vec<String>,
    /// The ports on which a request got an error so that its call would stop.
    pub cut_off: Vec<usize>,
}

pub struct Recorded {
    pub request: Request,
    /// The position of its port among the recorder's.
    pub port: usize,
    pub time: Instant,
}

pub struct ApiRecorder {
    pub addresses: Vec<SocketAddr>,
    desk: Arc<Mutex<Desk>>,
    /// A byte here tells the recorder's thread that there are other sockets to watch. Closing it ends
    /// that thread.
    bell: PipeWriter,
}

struct Desk {
    addresses: Vec<SocketAddr>,
    reply: String,
    intake: Intake,
    log: Log,
}

impl ApiRecorder {
    /// `reply` is the body of every answer.
    pub fn start(reply: &str) -> io::Result<Self> {
        let listeners: Vec<_> =
            (0..PORTS).map(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).collect::<io::Result<_>>()?;
        let addresses: Vec<_> = listeners.iter().map(TcpListener::local_addr).collect::<io::Result<_>>()?;
        let mut intake = Intake::default();
        intake.listen_on(listeners)?;
        let desk = Desk { addresses: addresses.clone(), reply: reply.into(), intake, log: Log::default() };
        let (desk, (rung, bell)) = (Arc::new(Mutex::new(desk)), io::pipe()?);
        let shared = Arc::clone(&desk);
        thread::spawn(move || serve(&shared, rung));
        Ok(Self { addresses, desk, bell })
    }

    /// Moves to listeners that have the same addresses in a private network.
    pub fn adopt(&self, listeners: Vec<TcpListener>) -> io::Result<()> {
        lock(&self.desk).intake.listen_on(listeners)?;
        (&self.bell).write_all(&[0])
    }

    /// The ports change from run to run, so no report has them.
    pub fn without_ports(&self, text: &str) -> String {
        if !text.contains("127.0.0.1:") {
            return text.into();
        }
        let strip = |text: String, it: &SocketAddr| text.replace(&it.to_string(), &it.ip().to_string());
        self.addresses.iter().fold(text.into(), strip)
    }

    /// The log has every request whose first line was sent before this call, however busy the machine is.
    pub fn look<T>(&self, read: impl FnOnce(&mut Log) -> T) -> T {
        let mut desk = lock(&self.desk);
        desk.answer_all();
        let (outcome, is_waiting) = (read(&mut desk.log), desk.intake.has_open());
        drop(desk);
        if is_waiting {
            let _ = (&self.bell).write(&[0]);
        }
        outcome
    }

    pub fn take(&self) -> Log {
        self.look(std::mem::take)
    }
}

fn serve(desk: &Mutex<Desk>, mut rung: PipeReader) {
    loop {
        let (sockets, deadline) = {
            let intake = &lock(desk).intake;
            (intake.sockets(), intake.deadline())
        };
        let left = deadline.map(|it| it.saturating_duration_since(Instant::now()));
        let watched = [rung.as_fd()].into_iter().chain(sockets.iter().map(|socket| socket.as_fd()));
        let mut polled = Vec::from_iter(watched.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)));
        let _ = poll(&mut polled, left.and_then(|it| Timespec::try_from(it).ok()).as_ref());
        if !polled[0].revents().is_empty() && matches!(rung.read(&mut [0; 256]), Ok(0)) {
            return;
        }
        lock(desk).answer_all();
    }
}

impl Desk {
    fn answer_all(&mut self) {
        for connection in self.intake.read() {
            self.attend(connection);
        }
    }

    fn attend(&mut self, mut connection: Connection) {
        if connection.speaks_tls {
            return self.log.refused.push("127.0.0.1 (HTTPS)".into());
        }
        let Some((method, target)) = connection.request.method_and_target() else {
            if !connection.has_ended {
                self.intake.keep(connection);
            }
            return;
        };
        let is_head = method == b"HEAD";
        let record = || self.record(connection.listener, &String::from_utf8_lossy(method), target);
        let status = *connection.status.get_or_insert_with(record);
        if !connection.is_due() {
            return self.intake.keep(connection);
        }
        connection.request.append_contents(&mut self.log.contents);
        connection.answer(self.response(status, is_head).into());
    }

    fn response(&self, status: &str, is_head: bool) -> String {
        let kind = if self.reply.starts_with('<') { "xml" } else { "json" };
        format!(
            "HTTP/1.1 {status}\r\nContent-Type: application/{kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
            self.reply.len(),
            if is_head { "" } else { &self.reply },
        )
    }

    /// Returns the status of the answer.
    fn record(&mut self, port: usize, method: &str, target: &[u8]) -> &'static str {
        let (port, target) = match self.own_target(port, method, target) {
            Ok(own) => own,
            Err(address) => {
                self.log.refused.push(address);
                return "403 Forbidden";
            }
        };
        let request = Request { method: method.into(), target: target.into() };
        let earlier =
            Vec::from_iter(self.log.arrivals.iter().filter(|it| it.port == port).map(|it| &it.request));
        // Pages differ only in their numbers.
        let shape = |it: &Request| {
            Vec::from_iter(it.target.bytes().iter().copied().filter(|it| !it.is_ascii_digit()))
        };
        let is_repeated = |it: &&&Request| {
            it.method == method
                && Split::of(it.target.bytes()).path == Split::of(request.target.bytes()).path
                && shape(it) == shape(&request)
        };
        if earlier.iter().filter(is_repeated).count() >= MOST_REPEATS || earlier.len() >= MOST_REQUESTS {
            self.log.cut_off.push(port);
            return "400 Bad Request";
        }
        self.log.arrivals.push(Recorded { request, port, time: Instant::now() });
        "200 OK"
    }

    /// The port and the target as an origin server gets them, or the other address that a proxy is asked for.
    fn own_target<'a>(
        &self,
        port: usize,
        method: &str,
        target: &'a [u8],
    ) -> Result<(usize, &'a [u8]), String> {
        let absolute = target.strip_prefix(b"http://").or_else(|| target.strip_prefix(b"https://"));
        let Some(url) = absolute.or((method == "CONNECT").then_some(target)) else {
            return Ok((port, target));
        };
        let (authority, rest) =
            url.split_at(url.iter().position(|it| b"/?#".contains(it)).unwrap_or(url.len()));
        let address =
            String::from_utf8_lossy(authority.rsplit(|&byte| byte == b'@').next().unwrap_or_default());
        let own = self.addresses.iter().position(|it| it.to_string() == address && method != "CONNECT");
        // PHP's streams send the fragment to a proxy, and never to a server.
        Ok((own.ok_or(address)?, layout::cut(rest, b'#').0))
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn a_request_that_was_written_is_in_the_log_at_once_with_its_port() {
        let recorder = ApiRecorder::start("{}").unwrap();
        for round in 0..500 {
            let mut stream = TcpStream::connect(recorder.addresses[round % PORTS]).unwrap();
            stream.write_all(b"PUT /a").unwrap();
            assert!(recorder.take().arrivals.is_empty());
            stream.write_all(b" b HTTP/1.1\r\n").unwrap();
            drop(stream);
            let [arrived] = &recorder.take().arrivals[..] else { panic!("round {round}") };
            assert_eq!((arrived.port, arrived.request.target.bytes()), (round % PORTS, &b"/a b"[..]));
        }
    }

    /// What the sender read, and the log's contents.
    fn exchange(pieces: &[&str]) -> (String, String) {
        let recorder = ApiRecorder::start("{}").unwrap();
        let (mut stream, mut answer) = (TcpStream::connect(recorder.addresses[0]).unwrap(), String::new());
        for piece in pieces {
            stream.write_all(piece.as_bytes()).unwrap();
            recorder.look(|_| ());
        }
        stream.read_to_string(&mut answer).unwrap();
        (answer, String::from_utf8(recorder.take().contents).unwrap())
    }

    #[test]
    fn a_body_is_asked_for_and_logged_before_the_answer() {
        let headers = "Expect: 100-Continue\r\ncontent-length: 4\r\n\r\n";
        let (answer, contents) = exchange(&["PUT / HTTP/1.1\r\n", headers, "ab", "cd"]);
        assert!(answer.starts_with("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n"), "{answer}");
        assert_eq!(contents, format!("{headers}abcd\n"));
    }

    #[test]
    fn chunks_are_joined() {
        let head = "PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
        let (_, contents) = exchange(&[head, "2\r\nab\r", "\n3;x=y\r\nc", "de\r\n0\r\n", "\r\n"]);
        assert!(contents.ends_with("\r\n\r\nabcde\n"), "{contents}");
    }

    #[test]
    fn a_request_that_stops_short_is_answered() {
        for start in ["GET /a\n", "GET / HTTP/1.1\r\nA: b", "PUT / HTTP/1.1\r\nContent-Length: 9\r\n\r\nab"] {
            assert!(exchange(&[start]).0.starts_with("HTTP/1.1 200 OK"), "{start}");
        }
    }
}
