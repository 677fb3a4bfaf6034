//! Both ends of the wrapper: the command that starts it, and what it does.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::macos as system;
use super::rules::Rules;
use crate::messages::{Message, msg};

/// The wrapper's first argument.
pub(super) const WORD: &str = "--confined";

/// A way to confine processes on this system.
#[derive(Clone, Copy, Debug)]
pub struct Confinement {
    /// Whether each gets a network of its own, which has a loopback interface and nothing else.
    pub has_private_network: bool,
}

#[derive(Serialize, Deserialize)]
struct Orders {
    rules: Rules,
    /// For a private network: the name of the socket that takes the listeners made in it.
    mailbox: Option<String>,
}

/// Receives the sockets of a child's private network: a listener on each of the rules' ports, then those
/// at the address of all names, and the name server's.
pub struct Handover(Option<UnixDatagram>);

impl Confinement {
    /// The command that runs `program` under the rules.
    pub fn command(self, rules: Rules, program: impl AsRef<OsStr>) -> io::Result<(Command, Handover)> {
        let (name, mailbox) = self.has_private_network.then(system::mailbox).transpose()?.unzip();
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WORD).arg(serde_json::to_string(&Orders { rules, mailbox: name })?).arg(program);
        Ok((command, Handover(mailbox)))
    }

    /// For people.
    pub fn describe(self) -> Message {
        let means = system::name();
        if self.has_private_network { msg!(in_private_network, means) } else { means }
    }

    /// What a system must have so that a process cannot change files, and so that it cannot reach ports.
    pub(super) fn needs() -> [Message; 2] {
        system::needs()
    }
}

impl Handover {
    /// Call it once the child runs. There are no listeners where the child shares this network.
    pub fn listeners(&self) -> io::Result<Vec<OwnedFd>> {
        self.0.as_ref().map_or(Ok(Vec::new()), system::receive_listeners)
    }
}

/// Returns only on failure.
pub(super) fn wrap(orders: &OsStr, command: &[OsString]) -> io::Result<()> {
    let Orders { rules, mailbox } = serde_json::from_slice(orders.as_encoded_bytes())?;
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    Err(system::confined(&rules, mailbox.as_deref(), program)?.args(arguments).exec())
}
