//! What a confined process may still do, besides reading files and starting programs.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

/// Devices that programs write to, and that keep nothing.
pub const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules {
    /// The files and folders that it may change. They must exist.
    pub writable: Vec<OsString>,
    /// The TCP ports on loopback that it may connect to.
    pub ports: Vec<u16>,
}
