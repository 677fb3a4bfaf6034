//! One connection to the API's stand-in, with or without TLS. It carries one request, because thousands
//! of short-lived clients would each keep theirs open. Nothing here waits for the peer.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rustls::{ServerConfig, ServerConnection};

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
    /// The address that the peer asked for, if this is a tunnel.
    pub tunnel: Option<String>,
    pub request: Incoming,
    /// The status of its answer, once the request is in the log.
    pub status: Option<&'static str>,
    /// Whether the peer began with TLS, and that was not on offer or the peer would not go on with it.
    pub has_failed_tls: bool,
    /// Whether nothing more will come.
    pub has_ended: bool,
    tls: Option<Box<ServerConnection>>,
    last_heard: Instant,
    was_told_to_continue: bool,
}

impl Connection {
    pub fn new(listener: usize, stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        Ok(Self {
            listener,
            stream: stream.into(),
            tunnel: None,
            request: Incoming::default(),
            status: None,
            has_failed_tls: false,
            has_ended: false,
            tls: None,
            last_heard: Instant::now(),
            was_told_to_continue: false,
        })
    }

    pub fn read(&mut self, server: Option<&Arc<ServerConfig>>) {
        let mut chunk = [0; 16384];
        while !self.has_ended {
            match (&*self.stream).read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Ok(0) | Err(_) => self.has_ended = true,
                Ok(length) => {
                    self.has_failed_tls = self.take_in(&chunk[..length], server).is_err();
                    self.has_ended = self.has_failed_tls || self.request.is_full();
                    self.last_heard = Instant::now();
                }
            }
        }
    }

    fn take_in(&mut self, mut bytes: &[u8], server: Option<&Arc<ServerConfig>>) -> io::Result<()> {
        if self.tls.is_none() && self.request.bytes().is_empty() && bytes[0] == TLS_HANDSHAKE {
            let server = Arc::clone(server.ok_or(ErrorKind::Unsupported)?);
            self.tls = Some(ServerConnection::new(server).map_err(io::Error::other)?.into());
            self.stream.set_nodelay(true)?;
        }
        let Some(tls) = &mut self.tls else {
            self.request.extend(bytes);
            return Ok(());
        };
        while !bytes.is_empty() && tls.read_tls(&mut bytes)? > 0 {
            let state = tls.process_new_packets().map_err(io::Error::other)?;
            let mut plain = vec![0; state.plaintext_bytes_to_read()];
            tls.reader().read_exact(&mut plain)?;
            self.request.extend(&plain);
        }
        self.send(&[]);
        Ok(())
    }

    /// The name that the peer gave in its handshake.
    pub fn server_name(&self) -> Option<&str> {
        self.tls.as_ref()?.server_name()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.request.first_line().map(|_| self.last_heard + SILENCE)
    }

    /// Whether the request is ready for its answer. Asks for the body if the sender waits for that.
    pub fn is_due(&mut self) -> bool {
        match self.request.progress() {
            Progress::Whole | Progress::Endless => return true,
            Progress::Expecting if !self.was_told_to_continue => {
                self.was_told_to_continue = true;
                self.send(b"HTTP/1.1 100 Continue\r\n\r\n");
            }
            Progress::Expecting | Progress::Partial => {}
        }
        self.has_ended || self.deadline().is_some_and(|deadline| deadline <= Instant::now())
    }

    /// Answers what has come so far, which was meant for a proxy. The request itself is still to come.
    pub fn go_on(&mut self, reply: &[u8]) {
        self.request = Incoming::default();
        self.send(reply);
    }

    /// For what is short enough to fit into the socket's buffer.
    fn send(&mut self, bytes: &[u8]) {
        let bytes = self.sealed(bytes, false);
        let _ = (&*self.stream).write_all(&bytes);
    }

    /// The bytes as they go on the wire, after all that TLS itself has to say.
    fn sealed(&mut self, bytes: &[u8], is_last: bool) -> Vec<u8> {
        let Some(tls) = &mut self.tls else { return bytes.into() };
        tls.set_buffer_limit(None);
        let _ = tls.writer().write_all(bytes);
        if is_last {
            tls.send_close_notify();
        }
        let mut sealed = Vec::new();
        while tls.wants_write() && tls.write_tls(&mut sealed).is_ok() {}
        sealed
    }

    pub fn answer(mut self, response: &[u8]) {
        let mut unsent = self.sealed(response, true);
        unsent.drain(..(&*self.stream).write(&unsent).unwrap_or(0));
        if unsent.is_empty() && self.request.progress() == Progress::Whole {
            let _ = self.stream.shutdown(Shutdown::Write);
        } else {
            thread::spawn(move || linger(&self.stream, &unsent));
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
