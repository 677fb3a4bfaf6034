//! One connection to the API's stand-in. It carries one request, because thousands of short-lived
//! clients would each keep theirs open. Nothing here waits for the peer.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::incoming::{Incoming, Progress};

const TLS_HANDSHAKE: u8 = 0x16;

/// A request that stops short for so long is answered as it is.
const SILENCE: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_BODY_BYTES: u64 = 1 << 30;

pub struct Connection {
    /// The position of the listener that took it.
    pub listener: usize,
    pub stream: Arc<TcpStream>,
    pub request: Incoming,
    /// The status of its answer, once its first line is in the log.
    pub status: Option<&'static str>,
    pub speaks_tls: bool,
    /// Whether nothing more will come.
    pub has_ended: bool,
    last_heard: Option<Instant>,
    was_told_to_continue: bool,
}

impl Connection {
    pub fn new(listener: usize, stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        Ok(Self {
            listener,
            stream: stream.into(),
            request: Incoming::default(),
            status: None,
            speaks_tls: false,
            has_ended: false,
            last_heard: None,
            was_told_to_continue: false,
        })
    }

    pub fn read(&mut self) {
        let mut chunk = [0; 16384];
        while !self.has_ended {
            match (&*self.stream).read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Ok(0) | Err(_) => self.has_ended = true,
                Ok(length) => {
                    self.speaks_tls |= self.last_heard.is_none() && chunk[0] == TLS_HANDSHAKE;
                    self.request.extend(&chunk[..length]);
                    self.has_ended = self.request.is_full();
                    self.last_heard = Some(Instant::now());
                }
            }
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.status.and(self.last_heard).map(|time| time + SILENCE)
    }

    /// Whether the request is ready for its answer. Asks for the body if the sender waits for that.
    pub fn is_due(&mut self) -> bool {
        match self.request.progress() {
            Progress::Whole | Progress::Endless => return true,
            Progress::Expecting if !self.was_told_to_continue => {
                self.was_told_to_continue = true;
                let _ = (&*self.stream).write(b"HTTP/1.1 100 Continue\r\n\r\n");
            }
            Progress::Expecting | Progress::Partial => {}
        }
        self.has_ended || self.deadline().is_some_and(|deadline| deadline <= Instant::now())
    }

    pub fn answer(self, mut response: Vec<u8>) {
        response.drain(..(&*self.stream).write(&response).unwrap_or(0));
        if response.is_empty() && self.request.progress() == Progress::Whole {
            let _ = self.stream.shutdown(Shutdown::Write);
        } else {
            thread::spawn(move || linger(&self.stream, &response));
        }
    }
}

fn linger(mut stream: &TcpStream, unsent: &[u8]) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all(unsent)?;
    // Closing with input unread would reset the connection, and the answer could be lost with it.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(MOST_BODY_BYTES), &mut io::sink()).map(drop)
}
