//! What happens on SIGINT, SIGQUIT, SIGTERM and SIGHUP: children end, temporary files go, the status is 128 + n.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::threads::lock;
use super::{Context, Result, children};
use crate::messages::msg;

static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static WINDS_DOWN: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn install() -> Result<()> {
    let watched =
        [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain((!is_under_nohup()).then_some(SIGHUP));
    let mut signals = Signals::new(watched).context(msg!(cannot_watch_signals))?;
    thread::spawn(move || {
        // SIGXFSZ is caught only so that a write past `ulimit -f` fails, as one to a full disk does.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let again = INTERRUPTED.swap(true, Ordering::SeqCst);
            if again || !WINDS_DOWN.load(Ordering::SeqCst) {
                // Both locks are held to the end, so that nothing new is published or started.
                let temporary = lock(&TEMPORARY);
                let _groups = children::end_all();
                for path in temporary.iter() {
                    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
                }
                std::process::exit(128 + signal);
            }
        }
    });
    Ok(())
}

/// Whether SIGHUP is ignored already, where the system has `/proc`.
fn is_under_nohup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 1)
}

/// Makes the first signal only set [`interrupted`], so that a command can finish in good order.
/// A second signal still ends the process.
pub fn wind_down_on_first_signal() {
    WINDS_DOWN.store(true, Ordering::SeqCst);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// Has a temporary file or folder removed if a signal ends the run, when no destructor runs.
pub fn remove_on_exit(path: &Path) {
    lock(&TEMPORARY).push(path.into());
}

pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = lock(&TEMPORARY);
    work()
}
