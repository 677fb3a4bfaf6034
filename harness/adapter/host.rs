//! The start and the end of a host, in the user's words.

use std::process::Command;
use std::time::Duration;

use super::failure::Failure;
use super::launch::Launcher;
use super::protocol::{self, Reply};
use super::session::{MOST_LINE_BYTES, Session, Stop, Stopped};
use super::spec::{Adapter, Kind};
use crate::messages::msg;
use crate::model::Cause;

const LEAST_START_PATIENCE: Duration = Duration::from_secs(30);

/// Starts a host, and gives it with the version of its runtime.
pub fn greet(adapter: &Adapter, launcher: &Launcher, command: Command) -> Result<(Session, String), Failure> {
    let failure = |what, output: &str| launcher.failure(what, output);
    let mut session =
        Session::start(command).map_err(|error| failure(msg!(does_not_start), &error.to_string()))?;
    let (mut version, patience) = (None, adapter.timeout.max(LEAST_START_PATIENCE));
    let greeted = session.exchange(b"", 1, &|waited| waited > patience, |line| {
        version = protocol::read_greeting(line);
        version.is_some()
    });
    if let Err(stop) = greeted {
        let what = match stop {
            Stop::Ended if matches!(adapter.kind, Kind::Command(_)) => {
                msg!(command_does_not_start)
            }
            Stop::Ended => msg!(does_not_start),
            Stop::TimedOut => msg!(hangs_at_start, time = humantime::format_duration(patience)),
            Stop::Garbled | Stop::TooLong => msg!(does_not_greet),
        };
        return Err(failure(what, &session.finish(stop).output));
    }
    Ok((session, version.unwrap_or_default()))
}

/// The reply for the case on which a host stopped.
pub fn fault(adapter: &Adapter, stopped: &Stopped) -> Reply {
    match stopped.stop {
        Stop::TooLong => Reply::Unusable(msg!(returned_too_much, mebibytes = MOST_LINE_BYTES >> 20)),
        Stop::TimedOut => {
            Reply::Fault(Cause::Hung, msg!(no_reply_in, time = humantime::format_duration(adapter.timeout)))
        }
        Stop::Garbled => Reply::Fault(Cause::Crashed, msg!(reply_broke_protocol)),
        Stop::Ended => {
            let ending = stopped.status.map(|status| msg!(process_ended_with, status = status.to_string()));
            Reply::Fault(Cause::Crashed, ending.unwrap_or_else(|| msg!(process_ended)))
        }
    }
}
