//! What a confined process may still do, besides reading files and starting programs.

use std::ffi::OsString;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

/// Devices that programs write to, and that keep nothing.
pub const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// In a private network every name has this address, and the recorder listens there on these ports.
/// Elsewhere they stay shut, because Landlock would open a port on every machine.
pub const ADDRESS_OF_NAMES: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
pub const PORTS_OF_NAMES: [u16; 2] = [80, 443];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules {
    /// The files and folders that it may change. They must exist.
    pub writable: Vec<OsString>,
    /// The TCP ports on loopback that it may connect to.
    pub ports: Vec<u16>,
}
