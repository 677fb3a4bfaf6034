//! Takes connections on several listeners, and reads from each without waiting for any.
//! So one call of [`Intake::read`] gets all that was written before it.

use std::io;
use std::net::TcpListener;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::connection::Connection;

#[derive(Default)]
pub struct Intake {
    listeners: Vec<Arc<TcpListener>>,
    /// Those that have had no answer yet.
    open: Vec<Connection>,
}

impl Intake {
    /// Listens on these in place of the last.
    pub fn listen_on(&mut self, listeners: Vec<TcpListener>) -> io::Result<()> {
        listeners.iter().try_for_each(|listener| listener.set_nonblocking(true))?;
        *self = Self { listeners: listeners.into_iter().map(Arc::new).collect(), open: Vec::new() };
        Ok(())
    }

    /// The sockets on which something may come.
    pub fn sockets(&self) -> Vec<Arc<dyn AsFd>> {
        let listeners = self.listeners.iter().map(|it| Arc::clone(it) as Arc<dyn AsFd>);
        listeners.chain(self.open.iter().map(|it| Arc::clone(&it.stream) as Arc<dyn AsFd>)).collect()
    }

    pub fn has_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// When a request is next due its answer, though nothing more of it comes.
    pub fn deadline(&self) -> Option<Instant> {
        self.open.iter().filter_map(Connection::deadline).min()
    }

    /// Hands out every connection, with what has come on it. Give back those that go on with [`Self::keep`].
    pub fn read(&mut self) -> Vec<Connection> {
        let mut polled = Vec::from_iter(self.listeners.iter().map(|it| PollFd::new(&**it, PollFlags::IN)));
        let _ = poll(&mut polled, Some(&Timespec::default()));
        for listener in (0..polled.len()).filter(|&at| !polled[at].revents().is_empty()) {
            let streams = self.listeners[listener].incoming().map_while(Result::ok);
            self.open.extend(streams.filter_map(|stream| Connection::new(listener, stream).ok()));
        }
        self.open.iter_mut().for_each(Connection::read);
        std::mem::take(&mut self.open)
    }

    pub fn keep(&mut self, connection: Connection) {
        self.open.push(connection);
    }
}
