//! Takes connections on several listeners, and reads the first line of each without waiting for any.
//! So one call of [`Intake::first_lines`] gets every line that was written before it.

use std::io::{self, ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::os::fd::AsFd;
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::socket::HEAD_LIMIT;

const TLS_HANDSHAKE: u8 = 0x16;

#[derive(Default)]
pub struct Intake {
    listeners: Vec<Arc<TcpListener>>,
    /// Those whose first line is not complete yet.
    unread: Vec<Connection>,
}

pub struct Connection {
    /// The position of the listener that took it.
    pub listener: usize,
    pub stream: Arc<TcpStream>,
    /// All that has been read from it.
    head: Vec<u8>,
}

impl Intake {
    /// Listens on these in place of the last.
    pub fn listen_on(&mut self, listeners: Vec<TcpListener>) -> io::Result<()> {
        listeners.iter().try_for_each(|listener| listener.set_nonblocking(true))?;
        *self = Self { listeners: listeners.into_iter().map(Arc::new).collect(), unread: Vec::new() };
        Ok(())
    }

    /// The sockets on which something may come.
    pub fn sockets(&self) -> Vec<Arc<dyn AsFd>> {
        let listeners = self.listeners.iter().map(|it| Arc::clone(it) as Arc<dyn AsFd>);
        listeners.chain(self.unread.iter().map(|it| Arc::clone(&it.stream) as Arc<dyn AsFd>)).collect()
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    /// The connections whose first line has come since this was last called.
    pub fn first_lines(&mut self) -> Vec<Connection> {
        let mut polled = Vec::from_iter(self.listeners.iter().map(|it| PollFd::new(&**it, PollFlags::IN)));
        let _ = poll(&mut polled, Some(&Timespec::default()));
        for listener in (0..polled.len()).filter(|&at| !polled[at].revents().is_empty()) {
            let streams = self.listeners[listener].incoming().map_while(Result::ok);
            for stream in streams.filter(|stream| stream.set_nonblocking(true).is_ok()) {
                self.unread.push(Connection { listener, stream: stream.into(), head: Vec::new() });
            }
        }
        let mut complete = Vec::new();
        for mut connection in std::mem::take(&mut self.unread) {
            match connection.read_first_line() {
                Ok(()) => complete.push(connection),
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.unread.push(connection),
                Err(_) => {}
            }
        }
        complete
    }
}

impl Connection {
    /// Without its ending. `None` if the peer speaks TLS.
    pub fn first_line(&self) -> Option<&[u8]> {
        let line = self.head.split(|&byte| byte == b'\n').next().filter(|_| self.head[0] != TLS_HANDSHAKE)?;
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    fn read_first_line(&mut self) -> io::Result<()> {
        let mut chunk = [0; 8192];
        while self.head.len() < HEAD_LIMIT {
            let new = match (&*self.stream).read(&mut chunk)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                length => &chunk[..length],
            };
            self.head.extend_from_slice(new);
            if new.contains(&b'\n') || self.head[0] == TLS_HANDSHAKE {
                return Ok(());
            }
        }
        Err(ErrorKind::FileTooLarge.into())
    }
}
