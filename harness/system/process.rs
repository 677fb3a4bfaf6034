//! A child process, its time limits and what it prints.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use super::children;
use super::threads::lock;

/// How much of the start and of the end of a child's output is kept.
const KEPT_BYTES: usize = 8 * 1024;

/// A child in a process group of its own. Dropping it ends the whole group.
pub struct Process {
    child: Child,
    output: Arc<Mutex<Vec<u8>>>,
    listener: JoinHandle<()>,
}

impl Process {
    /// Starts the command with no input, and captures both of its outputs.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let (mut source, sink) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(sink.try_clone()?);
        let child = children::lock().start(command.stderr(sink))?;
        let output = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&output);
        let listener = thread::spawn(move || {
            let mut chunk = vec![0; 64 * 1024];
            while let Ok(length @ 1..) = source.read(&mut chunk) {
                let mut kept = lock(&kept);
                kept.extend_from_slice(&chunk[..length]);
                let tail = kept.len().saturating_sub(KEPT_BYTES);
                if tail > KEPT_BYTES {
                    kept.drain(KEPT_BYTES..tail);
                }
            }
        });
        Ok(Self { child, output, listener })
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    /// The exit status, if the child ends within `patience`.
    pub fn wait_for(&mut self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || started.elapsed() >= patience {
                return status;
            }
            thread::sleep(
                (started.elapsed() / 16).clamp(Duration::from_micros(500), Duration::from_millis(20)),
            );
        }
    }

    /// Ends the group and returns what it printed. Of a long output, only the start and the end are kept.
    pub fn finish(self) -> String {
        self.kill();
        // A grandchild that left the group may hold the pipe open, so the wait is bounded.
        let deadline = Instant::now() + Duration::from_millis(500);
        while !self.listener.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        String::from_utf8_lossy(&lock(&self.output)).trim().into()
    }

    fn kill(&self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
        children::lock().forget(&self.child);
    }
}

/// Runs a command to its end. Both `Ok` and `Err` hold what it printed, or why it did not run.
pub fn run(command: Command, patience: Duration) -> Result<String, String> {
    let mut process = Process::spawn(command).map_err(|error| error.to_string())?;
    let status = process.wait_for(patience);
    let output = process.finish();
    match status {
        Some(status) if status.success() => Ok(output),
        Some(_) => Err(output),
        None => Err(format!("no result after {} s\n{output}", patience.as_secs())),
    }
}
