//! Whether a child process is computing or only waiting. Without `/proc` neither is known.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Watches whichever process its clones were last pointed at.
#[derive(Clone, Default)]
pub struct Activity {
    process_id: Arc<AtomicU32>,
    last_ticks: Option<u64>,
}

/// What a process and its descendants are doing at this moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// It has one thread and no child, so nothing goes on in the background.
    Alone,
    /// A thread runs, or waits only for a core or the disk. A busy machine keeps it so for longer.
    Working,
    Waiting,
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

    pub fn state(&self) -> State {
        // Orphans of its group have become children of this process.
        let group = self.process_id.load(Ordering::Relaxed).to_string();
        let mut processes = Vec::from_iter(threads("self").flat_map(|thread| children(&thread)));
        processes.retain(|it| stat(&Path::new("/proc").join(it)).get(2) == Some(&group));
        let mut states = Vec::new();
        while let Some(process) = processes.pop() {
            for thread in threads(&process) {
                states.extend(stat(&thread).into_iter().next().filter(|state| state != "Z"));
                processes.extend(children(&thread));
            }
        }
        match &states[..] {
            [_] => State::Alone,
            _ if states.iter().any(|state| state == "R" || state == "D") => State::Working,
            _ => State::Waiting,
        }
    }
}

fn threads(process: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn children(thread: &Path) -> Vec<String> {
    fs::read_to_string(thread.join("children"))
        .unwrap_or_default()
        .split_whitespace()
        .map(String::from)
        .collect()
}

/// The fields of proc_pid_stat(5) after the name: the state, the parent, the group and so on.
pub(super) fn stat(folder: &Path) -> Vec<String> {
    let text = fs::read_to_string(folder.join("stat")).unwrap_or_default();
    text.rsplit_once(") ")
        .into_iter()
        .flat_map(|(_, rest)| rest.split(' ').take(13))
        .map(String::from)
        .collect()
}

/// The sum of its user and system time.
fn ticks(process_id: u32) -> Option<u64> {
    let fields = stat(Path::new(&format!("/proc/{process_id}")));
    fields.get(11..13)?.iter().map(|field| field.parse::<u64>().ok()).sum()
}
