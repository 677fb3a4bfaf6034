//! Confinement by `sandbox-exec`, in whose profiles the last rule that matches holds.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::path::Path;
use std::process::Command;

use super::rules::{Rules, SINKS};
use crate::messages::{Message, msg};

pub fn name() -> Message {
    Message::verbatim("sandbox-exec")
}

pub fn needs() -> [Message; 2] {
    [msg!(needs_sandbox_exec), msg!(needs_sandbox_exec)]
}

const PROFILE: &str = "(version 1)(allow default)(deny file-write*)(deny network*)(deny signal)\
                       (allow signal (target same-sandbox))(allow file-write-data (regex #\"^/dev/fd/\"))";

/// The command that runs `program` under the rules. Paths are parameters, so that none is read as a rule.
pub fn confined(rules: &Rules, _mailbox: Option<&str>, program: &OsStr) -> io::Result<Command> {
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    let sinks = SINKS.map(Path::new).into_iter().filter(|sink| sink.exists());
    for (at, path) in rules.writable.iter().map(Path::new).chain(sinks).enumerate() {
        let parameter = [format!("W{at}=").into(), path.canonicalize()?.into_os_string()];
        command.arg("-D").arg(OsString::from_iter(parameter));
        profile += &format!("(allow file-write* (subpath (param \"W{at}\")))");
    }
    for port in &rules.ports {
        profile += &format!("(allow network-outbound (remote tcp \"localhost:{port}\"))");
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}

/// Only Linux has private networks.
pub fn mailbox() -> io::Result<(String, UnixDatagram)> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn receive_listeners(_mailbox: &UnixDatagram) -> io::Result<Vec<OwnedFd>> {
    Err(io::ErrorKind::Unsupported.into())
}
