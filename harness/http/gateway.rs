//! Starts a real server in front of the backend: on a free loopback port, in a temporary folder.

use std::io::{self, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use super::Outage;
use super::backend::Backend;
use super::endpoint::Endpoint;
use super::prober::Prober;
use super::server::Program;
use crate::messages::{Message, ToMessage, msg};
use crate::model::visible::visible_lines;
use crate::model::{Failure, Gateway, Health};
use crate::system::process::Process;
use crate::system::{children, signals};

const START_PATIENCE: Duration = Duration::from_secs(30);

/// `summary` must be fit for a report: no path, and none of the server's own `output`.
pub fn broken(summary: Message, output: impl ToMessage) -> Failure {
    Failure {
        quote: None,
        health: Health::Broken,
        summary,
        output: output.to_message().map_texts(visible_lines),
    }
}

/// A gateway that has passed a plain request on. Dropping it ends the server and removes its folder.
pub struct Running {
    pub address: SocketAddr,
    pub prober: Prober,
    pub version: String,
    // Fields drop in this order, so the server is gone before its folder is.
    process: Process,
    _folder: TempDir,
    _backend: Backend,
}

impl Running {
    pub fn start(gateway: &Gateway) -> Result<Self, Failure> {
        let server = gateway.server;
        let path = Program::locate(gateway).ok_or_else(|| missing(gateway))?;
        let unprepared = |error: io::Error| broken(msg!(gateway_cannot_start, server), error);
        let folder = tempfile::Builder::new().prefix("urlconform-gateway-").tempdir().map_err(unprepared)?;
        signals::remove_on_exit(folder.path());
        let program = Program::identify(server, path, folder.path())
            .map_err(|output| broken(msg!(gateway_told_no_version, server), output))?;

        let backend = Backend::start((Ipv4Addr::LOCALHOST, 0), |_| ()).map_err(unprepared)?;
        let address = reserve_port().map_err(unprepared)?;
        let (file, _) = program.template();
        let config = program.config(gateway, address, backend.address());
        fs::write(folder.path().join(file), &config).map_err(unprepared)?;
        fs::create_dir(folder.path().join("site")).map_err(unprepared)?;
        let mut process = Process::spawn(program.serve(folder.path())).map_err(unprepared)?;

        let mut prober = Prober::new(Endpoint::at(address), &gateway.prefix);
        match wait_until_ready(&mut prober, &mut process) {
            Ok(()) => Ok(Self {
                address,
                prober,
                version: program.version,
                process,
                _folder: folder,
                _backend: backend,
            }),
            Err(Some(outage)) => {
                let cure = msg!(set_prefix);
                Err(broken(msg!(with_cure, cause = prober.no_backend(&outage), cure), process.finish()))
            }
            Err(None) => {
                let problem = msg!(gateway_did_not_start, server);
                Err(broken(problem, with_cited_line(&process.finish(), file, &config)))
            }
        }
    }

    /// Ends the server, and returns what it printed.
    pub fn finish(self) -> String {
        self.process.finish()
    }
}

fn missing(gateway: &Gateway) -> Failure {
    let server = gateway.server;
    let (problem, detail) = match &gateway.program {
        Some(program) => (msg!(gateway_program_not_found, server), program.display().to_string()),
        None => (msg!(gateway_not_found, server), String::new()),
    };
    Failure { health: Health::Missing, ..broken(problem, detail) }
}

/// A free port that the system will not hand to anyone else while the server starts.
///
/// Closing a connection leaves its port in TIME_WAIT. Such a port is never picked as a free one, yet
/// a server that asks for it by number, with SO_REUSEADDR as all of them do, gets it.
pub fn reserve_port() -> io::Result<SocketAddr> {
    let _pause = children::lock();
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let mut visitor = TcpStream::connect(listener.local_addr()?)?;
    drop(listener.accept()?);
    visitor.read_to_end(&mut Vec::new())?;
    listener.local_addr()
}

/// Fails with `None` if the server ended or never listened.
fn wait_until_ready(prober: &mut Prober, process: &mut Process) -> Result<(), Option<Outage>> {
    let started = Instant::now();
    loop {
        let outage = match prober.learn_prefix() {
            Ok(()) => return Ok(()),
            Err(outage) => outage,
        };
        // A server that gives up on a second port drops the connections waiting on its first.
        let answered = matches!(outage, Outage::Status(_));
        let listening = !matches!(outage, Outage::Unreachable(_));
        let grace = if listening && !answered { Duration::from_secs(1) } else { Duration::ZERO };
        if process.wait_for(grace).is_some() || started.elapsed() > START_PATIENCE {
            return Err(None);
        }
        if listening {
            return Err(Some(outage));
        }
        thread::sleep((started.elapsed() / 8).clamp(Duration::from_millis(1), Duration::from_millis(50)));
    }
}

/// Adds the line that a server's message points at, since its file is gone by the time it is read.
fn with_cited_line(message: &str, file: &str, config: &str) -> Message {
    let number_after = |marker: &str| {
        let rest = message.split_once(marker)?.1;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    let number = number_after(&format!("{file}:")).or_else(|| number_after("on line "));
    match number.and_then(|number| Some((number, config.lines().nth(number.checked_sub(1)?)?))) {
        Some((number, line)) => msg!(cited_line, message, number, line = line.trim()),
        None => Message::verbatim(message),
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn nothing_listens_on_a_reserved_port_while_other_programs_start() {
        let starting = [(); 4].map(|()| {
            thread::spawn(|| (0..100).for_each(|_| drop(Process::spawn(Command::new("true")).unwrap())))
        });
        let mut listening = 0;
        for _ in (0..3000).take_while(|_| !starting.iter().all(|thread| thread.is_finished())) {
            listening += usize::from(TcpStream::connect(reserve_port().unwrap()).is_ok());
        }
        starting.into_iter().for_each(|thread| thread.join().unwrap());
        assert_eq!(listening, 0);
    }
}
