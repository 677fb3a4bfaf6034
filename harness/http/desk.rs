//! What the API's stand-in does with each connection: whose request it is, what goes into the log,
//! and which answer it gets.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use super::authority::Authority;
use super::connection::Connection;
use super::intake::Intake;
use super::proxy::{self, Opening};
use crate::model::Request;
use crate::reference::layout::Split;
use crate::system::confinement::ADDRESS_OF_NAMES;

/// How many ports there are for `base`.
pub const PORTS: usize = 12;
/// The position of the port that follows those. It is the proxy's, and takes the requests to hosts with names.
pub const BY_NAME: usize = PORTS;

// A call that goes on beyond these is paging or polling for ever, and an error ends that.
const MOST_REQUESTS: usize = 50;
const MOST_REPEATS: usize = 3;

/// What has come since the log was last taken.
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

pub struct Desk {
    pub addresses: Vec<SocketAddr>,
    pub reply: String,
    /// For each port, what `{base}` in the reply stands for.
    pub bases: [String; BY_NAME + 1],
    /// With one, TLS is spoken and every name is answered for.
    pub authority: Option<Authority>,
    pub intake: Intake,
    pub log: Log,
}

impl Desk {
    pub fn answer_all(&mut self) {
        for mut connection in self.intake.take() {
            connection.read(self.authority.as_ref().map(|it| &it.server));
            self.attend(connection);
        }
    }

    fn attend(&mut self, mut connection: Connection) {
        if connection.has_failed_tls && connection.status.is_none() {
            let name = connection.server_name().map_or(Ipv4Addr::LOCALHOST.to_string(), String::from);
            return self.log.refused.push(format!("{name} (HTTPS)"));
        }
        if let Some(opening) = proxy::opening(&connection.request) {
            return self.open_tunnel(connection, opening);
        }
        let is_due = connection.is_due();
        let is_tunnel = connection.request.bytes().starts_with(b"CONNECT ");
        let Some((method, target)) = connection.request.method_and_target().filter(|_| !is_tunnel) else {
            if !is_due {
                self.intake.keep(connection);
            }
            return;
        };
        // On a port of `base` the first line says all. On another, the host may be in a header.
        if connection.status.is_none()
            && (is_due || connection.listener < PORTS || connection.request.has_head())
        {
            connection.status = Some(self.record(&connection, method, target));
        }
        let Some(status) = connection.status.filter(|_| is_due) else { return self.intake.keep(connection) };
        connection.request.append_contents(&mut self.log.contents);
        let response = self.response(status, connection.listener, method == b"HEAD");
        connection.answer(response.as_bytes());
    }

    fn open_tunnel(&mut self, mut connection: Connection, opening: Opening) {
        match opening {
            Opening::Greeting(reply) => connection.go_on(reply),
            // Java asks for a name's address. Its request then has the name.
            Opening::Tunnel { address, granted, .. } if self.is_for_names(&address) => {
                connection.go_on(granted)
            }
            Opening::Tunnel { address, granted, .. } if self.destination(&address).is_some() => {
                connection.tunnel = Some(address);
                connection.go_on(granted);
            }
            Opening::Tunnel { address, refused, .. } => {
                self.log.refused.push(address);
                return connection.answer(refused);
            }
        }
        self.intake.keep(connection);
    }

    fn is_for_names(&self, address: &str) -> bool {
        self.authority.is_some() && address.parse().is_ok_and(|it: SocketAddr| it.ip() == ADDRESS_OF_NAMES)
    }

    /// The port, and the host as a [`Request`] has it. `None` if the recorder does not answer for this address.
    fn destination(&self, address: &str) -> Option<(usize, String)> {
        let own = self.addresses.iter().position(|it| it.to_string() == address);
        let named = || proxy::web_name(address).filter(|_| self.authority.is_some());
        own.map(|port| (port, String::new())).or_else(|| Some((BY_NAME, named()?)))
    }

    /// Returns the status of the answer.
    fn record(&mut self, connection: &Connection, method: &[u8], target: &[u8]) -> &'static str {
        let (in_url, target) = proxy::split_url(target).map_or((None, target), |(it, rest)| (Some(it), rest));
        let told = || connection.server_name().map(String::from).or_else(|| connection.request.host());
        let address = connection.tunnel.clone().or(in_url);
        let (port, host) = match address.or_else(|| (connection.listener >= PORTS).then(told)?) {
            None => (connection.listener.min(BY_NAME), String::new()),
            Some(address) => {
                let Some(destination) = self.destination(&address) else {
                    self.log.refused.push(address);
                    return "403 Forbidden";
                };
                destination
            }
        };
        let request = Request { method: String::from_utf8_lossy(method).into(), host, target: target.into() };
        if self.goes_on_for_ever(port, &request) {
            self.log.cut_off.push(port);
            return "400 Bad Request";
        }
        self.log.arrivals.push(Recorded { request, port, time: Instant::now() });
        "200 OK"
    }

    fn goes_on_for_ever(&self, port: usize, request: &Request) -> bool {
        let earlier =
            Vec::from_iter(self.log.arrivals.iter().filter(|it| it.port == port).map(|it| &it.request));
        // Pages differ only in their numbers.
        let shape = |it: &Request| {
            Vec::from_iter(it.target.bytes().iter().copied().filter(|it| !it.is_ascii_digit()))
        };
        let is_repeated = |it: &&&Request| {
            it.method == request.method
                && Split::of(it.target.bytes()).path == Split::of(request.target.bytes()).path
                && shape(it) == shape(request)
        };
        earlier.iter().filter(is_repeated).count() >= MOST_REPEATS || earlier.len() >= MOST_REQUESTS
    }

    fn response(&self, status: &str, listener: usize, is_head: bool) -> String {
        let body = self.reply.replace("{base}", &self.bases[listener.min(BY_NAME)]);
        let kind = if body.starts_with('<') { "xml" } else { "json" };
        format!(
            "HTTP/1.1 {status}\r\nContent-Type: application/{kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
            body.len(),
            if is_head { "" } else { &body },
        )
    }
}
