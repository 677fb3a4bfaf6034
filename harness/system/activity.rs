//! Whether a child process is computing or only waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Watches whichever process its clones were last pointed at.
#[derive(Clone, Default)]
pub struct Activity {
    process_id: Arc<AtomicU32>,
    last_ticks: Option<u64>,
}

impl Activity {
    pub fn watch(&self, process_id: u32) {
        self.process_id.store(process_id, Ordering::Relaxed);
    }

    /// Whether it has used the CPU since this was last asked. Without `/proc` it always seems to.
    pub fn has_been_busy(&mut self) -> bool {
        let before = std::mem::replace(&mut self.last_ticks, ticks(self.process_id.load(Ordering::Relaxed)));
        // Even an idle JVM uses a tick now and then.
        before.zip(self.last_ticks).is_none_or(|(before, now)| now.abs_diff(before) > 1)
    }
}

/// The user and system time, which are fields 14 and 15 in proc_pid_stat(5).
fn ticks(process_id: u32) -> Option<u64> {
    let stat = std::fs::read_to_string(format!("/proc/{process_id}/stat")).ok()?;
    stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2).map(|field| field.parse::<u64>().ok()).sum()
}
