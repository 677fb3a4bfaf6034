//! The start and the end of a host, in the user's words.

use std::process::Command;
use std::time::Duration;

use super::failure::Failure;
use super::launch::Launcher;
use super::protocol::{self, Reply};
use super::session::{MOST_LINE_BYTES, Session, Stop, Stopped};
use super::spec::{Adapter, Kind};
use crate::model::Cause;

const LEAST_START_PATIENCE: Duration = Duration::from_secs(30);

/// Starts a host, and gives it with the version of its runtime.
pub fn greet(adapter: &Adapter, launcher: &Launcher, command: Command) -> Result<(Session, String), Failure> {
    let failure = |what: &str, output: &str| launcher.failure(what, output);
    let mut session =
        Session::start(command).map_err(|error| failure("does not start", &error.to_string()))?;
    let mut version = None;
    let greeted =
        session.exchange(b"", 1, &|waited| waited > adapter.timeout.max(LEAST_START_PATIENCE), |line| {
            version = protocol::read_greeting(line);
            version.is_some()
        });
    if let Err(stop) = greeted {
        let what = match stop {
            Stop::Ended if matches!(adapter.kind, Kind::Command(_)) => {
                "does not start, or does not greet on descriptor 4 (see docs/protocol.md)"
            }
            Stop::Ended => "does not start",
            Stop::TimedOut => "hangs at its start",
            Stop::Garbled | Stop::TooLong => "does not greet with \"urlconform 1\" on descriptor 4",
        };
        return Err(failure(what, &session.finish(stop).output));
    }
    Ok((session, version.unwrap_or_default()))
}

/// The reply for the case on which a host stopped.
pub fn fault(adapter: &Adapter, stopped: &Stopped) -> Reply {
    match stopped.stop {
        Stop::TooLong => Reply::Unusable(format!("returned more than {} MiB", MOST_LINE_BYTES >> 20).into()),
        Stop::TimedOut => Reply::Fault(
            Cause::Hung,
            format!("no reply in {}", humantime::format_duration(adapter.timeout)).into(),
        ),
        Stop::Garbled => Reply::Fault(Cause::Crashed, "the reply broke the protocol".into()),
        Stop::Ended => {
            let ending = stopped.status.map(|status| format!(", {status}")).unwrap_or_default();
            Reply::Fault(Cause::Crashed, format!("the process ended{ending}").into())
        }
    }
}
