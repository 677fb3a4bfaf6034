//! The process groups that this process started, and how they end when it does.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, wait, waitpid};

use super::activity::stat;
use super::threads;

/// A shell script that outlives urlconform. Each line that it is sent lists the process groups that
/// are running. Its input closes however urlconform ends, even by SIGKILL, and it then kills them.
const WATCHDOG: &str = "while read -r line; do groups=$line; done; for it in $groups; do kill -9 -$it; done";

static CHILDREN: Mutex<Children> = Mutex::new(Children { groups: Vec::new(), watchdog: None });

pub struct Children {
    groups: Vec<Pid>,
    watchdog: Option<Child>,
}

/// Keeps any process from starting while the guard lives. A starting child briefly holds a copy of
/// every open socket, so take this lock around a socket whose port must be free once it is closed.
pub fn lock() -> MutexGuard<'static, Children> {
    threads::lock(&CHILDREN)
}

impl Children {
    /// Starts the command in a process group of its own.
    pub(super) fn start(&mut self, command: &mut Command) -> std::io::Result<Child> {
        if self.watchdog.is_none() {
            // Adopts orphaned descendants, such as daemons that left their group, so that they can be killed.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            self.watchdog = Some(shell.process_group(0).spawn()?);
        }
        let child = command.process_group(0).spawn()?;
        self.groups.push(Pid::from_child(&child));
        self.tell_watchdog();
        Ok(child)
    }

    /// Stops tracking a group that has ended, since the system may give its number to another process.
    pub(super) fn forget(&mut self, child: &Child) {
        self.groups.retain(|&group| group != Pid::from_child(child));
        self.tell_watchdog();
    }

    fn tell_watchdog(&mut self) {
        let groups =
            String::from_iter(self.groups.iter().map(|group| format!("{} ", group.as_raw_nonzero())));
        if let Some(input) = self.watchdog.as_mut().and_then(|watchdog| watchdog.stdin.as_mut()) {
            let _ = input.write_all((groups + "\n").as_bytes());
        }
    }
}

/// Ends every process that urlconform started. No new one can start while the returned guard lives.
pub fn end_all() -> MutexGuard<'static, Children> {
    let mut children = lock();
    for &group in &children.groups {
        let _ = kill_process_group(group, Signal::KILL);
    }
    if let Some(mut watchdog) = children.watchdog.take() {
        let _ = watchdog.kill().and_then(|()| watchdog.wait());
        end_orphans();
    }
    children
}

fn end_orphans() {
    // Killing an orphan makes its children orphans in turn. `wait` fails once no child is left.
    for _generation in 0..100 {
        if wait(WaitOptions::NOHANG).is_err() {
            return;
        }
        for child in living() {
            let _ = kill_process(child, Signal::KILL);
            let _ = waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// The children of this process. The list is empty on a system without `/proc`.
fn living() -> Vec<Pid> {
    let own_id = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        (stat(&entry.path()).get(1) == Some(&own_id)).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
