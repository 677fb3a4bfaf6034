//! Takes connections on several listeners without waiting for any. So one call of [`Intake::take`] gets
//! all that were made before it.

use std::io;
use std::net::TcpListener;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::Arc;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{SocketType, sockopt};

use super::connection::Connection;
use super::name_server::NameServer;

#[derive(Default)]
pub struct Intake {
    listeners: Vec<Arc<TcpListener>>,
    name_server: Option<NameServer>,
    /// Those that have had no answer yet.
    open: Vec<Connection>,
}

impl Intake {
    /// Listens on these in place of the last. One that takes datagrams is the name server's.
    pub fn listen_on(&mut self, sockets: Vec<OwnedFd>) -> io::Result<()> {
        *self = Self::default();
        for socket in sockets {
            if sockopt::socket_type(&socket)? == SocketType::DGRAM {
                self.name_server = Some(NameServer::new(socket.into())?);
            } else {
                let listener = TcpListener::from(socket);
                listener.set_nonblocking(true)?;
                self.listeners.push(listener.into());
            }
        }
        Ok(())
    }

    /// The sockets on which something may come.
    pub fn sockets(&self) -> Vec<Arc<dyn AsFd>> {
        let listeners = self.listeners.iter().map(|it| Arc::clone(it) as Arc<dyn AsFd>);
        let name_server = self.name_server.iter().map(|it| Arc::clone(&it.socket) as Arc<dyn AsFd>);
        let open = self.open.iter().map(|it| Arc::clone(&it.stream) as Arc<dyn AsFd>);
        listeners.chain(name_server).chain(open).collect()
    }

    /// The name that was last looked up in a private network.
    pub fn last_name(&self) -> Option<&str> {
        self.name_server.as_ref()?.last_name.as_deref()
    }

    pub fn has_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// When a request is next due its answer, though nothing more of it comes.
    pub fn deadline(&self) -> Option<Instant> {
        self.open.iter().filter_map(Connection::deadline).min()
    }

    /// Hands out every connection. Give back those that go on with [`Self::keep`].
    pub fn take(&mut self) -> Vec<Connection> {
        self.name_server.iter_mut().for_each(NameServer::answer_all);
        let mut polled = Vec::from_iter(self.listeners.iter().map(|it| PollFd::new(&**it, PollFlags::IN)));
        let _ = poll(&mut polled, Some(&Timespec::default()));
        for listener in (0..polled.len()).filter(|&at| !polled[at].revents().is_empty()) {
            let streams = self.listeners[listener].incoming().map_while(Result::ok);
            self.open.extend(streams.filter_map(|stream| Connection::new(listener, stream).ok()));
        }
        std::mem::take(&mut self.open)
    }

    pub fn keep(&mut self, connection: Connection) {
        self.open.push(connection);
    }
}
