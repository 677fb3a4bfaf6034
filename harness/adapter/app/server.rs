//! The process of an app that the config starts.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::adapter::spec::Adapter;
use crate::system::process::Process;

/// How long an app has to end by itself, as when it stops a container, before it is killed.
const STOP_PATIENCE: Duration = Duration::from_secs(1);

/// Dropping it stops the app.
pub struct Server(Option<Process>);

impl Server {
    /// `fill` replaces the placeholders in an argument or a variable.
    pub fn start(
        adapter: &Adapter,
        program: &Path,
        arguments: &[String],
        fill: impl Fn(&String) -> String,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments.iter().map(&fill));
        // Python would hold back what it prints to a pipe, and lose it when it is stopped.
        command.env("PYTHONUNBUFFERED", "1");
        command.envs(adapter.env.iter().map(|(name, value)| (name, fill(value))));
        if let Some(dir) = &adapter.dir {
            command.current_dir(dir);
        }
        Process::spawn(command).map(|process| Self(Some(process)))
    }

    /// How the app ended, if it does within `patience`.
    pub fn ending(&mut self, patience: Duration) -> Option<String> {
        self.0.as_mut()?.wait_for(patience).map(|status| status.to_string())
    }

    /// Kills the app, and returns what it printed.
    pub fn finish(mut self) -> String {
        self.0.take().map(Process::finish).unwrap_or_default()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(process) = &mut self.0 {
            let _ = kill_process_group(Pid::from_child(process.child()), Signal::TERM);
            process.wait_for(STOP_PATIENCE);
        }
    }
}
