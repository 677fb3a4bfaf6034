//! Stands in for the API that a team's code calls: it writes down each request, and gives one reply
//! to all. It is also that code's proxy. In a sandbox it answers for every name, and it refuses whatever is
//! meant for another address.
//!
//! It has several ports, so that a request tells by its port which client sent it.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::authority::Authority;
use super::desk::Desk;
pub use super::desk::{BY_NAME, Log, PORTS, Recorded};
use super::intake::Intake;
use crate::system::confinement::ADDRESS_OF_NAMES;
use crate::system::threads::lock;

pub struct ApiRecorder {
    pub addresses: Vec<SocketAddr>,
    desk: Arc<Mutex<Desk>>,
    /// A byte here tells the recorder's thread that there are other sockets to watch. Closing it ends
    /// that thread.
    bell: PipeWriter,
}

impl ApiRecorder {
    /// `reply` is the body of every answer.
    pub fn start(reply: &str) -> io::Result<Self> {
        let listeners: Vec<_> =
            (0..=BY_NAME).map(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).collect::<io::Result<_>>()?;
        let addresses: Vec<_> = listeners.iter().map(TcpListener::local_addr).collect::<io::Result<_>>()?;
        let mut intake = Intake::default();
        intake.listen_on(listeners.into_iter().map(OwnedFd::from).collect())?;
        let desk = Desk {
            addresses: addresses.clone(),
            reply: reply.into(),
            bases: Default::default(),
            authority: None,
            intake,
            log: Log::default(),
        };
        let (desk, (rung, bell)) = (Arc::new(Mutex::new(desk)), io::pipe()?);
        let shared = Arc::clone(&desk);
        thread::spawn(move || serve(&shared, rung));
        Ok(Self { addresses, desk, bell })
    }

    pub fn reply_with(&self, reply: &str) {
        lock(&self.desk).reply = reply.into();
    }

    /// From now on it speaks TLS and answers for every name. Returns the certificate to trust for that, in PEM.
    pub fn answer_for_every_name(&self) -> io::Result<String> {
        let authority = Authority::new().map_err(io::Error::other)?;
        Ok(lock(&self.desk).authority.insert(authority).certificate.clone())
    }

    /// Notes the `base` of the client that gets this port. Requests to names count as that client's too.
    pub fn give_out(&self, port: usize, base: &str) {
        let bases = &mut lock(&self.desk).bases;
        (bases[port], bases[BY_NAME]) = (base.into(), base.into());
    }

    /// Moves to the sockets of a private network, of which the first have the same addresses as before.
    pub fn adopt(&self, sockets: Vec<OwnedFd>) -> io::Result<()> {
        lock(&self.desk).intake.listen_on(sockets)?;
        (&self.bell).write_all(&[0])
    }

    /// The ports change from run to run, so no report has them. Nor has it the address that all names get.
    pub fn without_ports(&self, text: &str) -> String {
        if !text.contains("127.0.0.") {
            return text.into();
        }
        let strip = |text: String, it: &SocketAddr| text.replace(&it.to_string(), &it.ip().to_string());
        let text = self.addresses.iter().fold(text.into(), strip);
        match lock(&self.desk).intake.last_name() {
            Some(name) => text.replace(&format!("{ADDRESS_OF_NAMES}:"), &format!("{name}:")),
            None => text,
        }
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
