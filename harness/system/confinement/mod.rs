//! Has the kernel confine a child process, and all that the child starts.
//!
//! A process can only confine itself, so this program is started again as a wrapper. The wrapper
//! takes on the rules, and then becomes the child.

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "it is compiled here so that it is checked"))]
mod macos;
mod rules;
mod trial;
mod wrapper;

use std::ffi::OsString;
use std::io;

pub use rules::{ADDRESS_OF_NAMES, PORTS_OF_NAMES, Rules};
pub use trial::proof;
pub use wrapper::{Confinement, Handover};

/// Does the work of the wrapper or of the trial if this process was started as one of them.
pub fn act_if_asked() -> Option<io::Result<()>> {
    match &Vec::<OsString>::from_iter(std::env::args_os().skip(1))[..] {
        [word, orders, command @ ..] if word == wrapper::WORD => Some(wrapper::wrap(orders, command)),
        [word, targets] if word == trial::WORD => Some(trial::attempt(targets)),
        _ => None,
    }
}
