//! Confinement on Linux, in three layers. Landlock covers files, TCP ports and signals. A seccomp
//! filter covers what Landlock does not. A private network is added where the system allows one.

mod filter;
mod network;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, NetPort, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::rules::{PORTS_OF_NAMES, Rules, SINKS};
use crate::messages::{Message, msg};
use filter::Covered;
pub use network::{mailbox, receive_listeners};

pub fn name() -> Message {
    msg!(landlock_and_seccomp)
}

pub fn needs() -> [Message; 2] {
    [msg!(needs_landlock), msg!(needs_network_rules)]
}

/// The last version of Landlock that adds something which is used here. The crate leaves out
/// whatever an older kernel lacks.
const NEWEST: ABI = ABI::V6;

/// Confines this thread, and gives the command that it is to become.
pub fn confined(rules: &Rules, mailbox: Option<&str>, program: &OsStr) -> io::Result<Command> {
    let mut rules = rules.clone();
    if let Some(mailbox) = mailbox {
        network::enter(&rules.ports, mailbox)?;
        rules.ports.extend(PORTS_OF_NAMES);
    }
    restrict(&rules, NEWEST, mailbox.is_some())?;
    Ok(Command::new(program))
}

fn restrict(rules: &Rules, newest: ABI, has_private_network: bool) -> io::Result<()> {
    let version = match apply_landlock(rules, newest).map_err(io::Error::other)? {
        LandlockStatus::Available { effective_abi, .. } => effective_abi.min(newest),
        LandlockStatus::NotEnabled | LandlockStatus::NotImplemented => ABI::Unsupported,
    };
    drop_privileges()?;
    filter::apply(Covered {
        truncation: version >= ABI::V3,
        signals: version >= ABI::V6,
        udp: has_private_network,
    })
}

fn apply_landlock(rules: &Rules, newest: ABI) -> Result<LandlockStatus, RulesetError> {
    let changes = AccessFs::from_write(newest);
    let mut ruleset = Ruleset::default().handle_access(changes)?;
    if newest >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(ABI::V6))?;
    }
    let ruleset = ruleset.handle_access(AccessNet::from_all(ABI::V4))?.create()?;
    let writable = rules.writable.iter().map(AsRef::as_ref).chain(SINKS.map(OsStr::new));
    // Libraries bind port 0 to learn whether IPv6 works. A fixed port could be that of a stopped service.
    let ports = rules.ports.iter().map(|&port| NetPort::new(port, AccessNet::ConnectTcp));
    let ports = ports.chain([NetPort::new(0, AccessNet::BindTcp)]).map(Ok::<_, RulesetError>);
    Ok(ruleset.add_rules(path_beneath_rules(writable, changes))?.add_rules(ports)?.restrict_self()?.landlock)
}

/// Root keeps its access to other users' files, and loses the rest, such as setting the clock.
fn drop_privileges() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & (CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH);
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}
