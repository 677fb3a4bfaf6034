//! One running host: writes requests and reads replies at the same time, against the clock.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use command_fds::{CommandFdExt, FdMapping};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;

use crate::messages::{Message, msg};
use crate::system::process::Process;
use crate::system::signals;

pub const MOST_LINE_BYTES: usize = 128 << 20;

/// How often to ask whether a silent host has ended. Its pipe does not say, if a child holds that open.
const POLL_INTERVAL: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };

const PATIENCE_AFTER_A_SIGNAL: Duration = Duration::from_secs(1);

/// Why replies stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Ended,
    TimedOut,
    Garbled,
    TooLong,
}

impl Stop {
    pub fn verb(self) -> Message {
        if self == Self::TimedOut { msg!(hung) } else { msg!(crashed) }
    }
}

/// A host that has stopped replying, and has been ended.
pub struct Stopped {
    pub stop: Stop,
    /// The exit status, if the host had ended by itself.
    pub status: Option<ExitStatus>,
    pub output: String,
}

pub struct Session {
    process: Process,
    requests: PipeWriter,
    replies: PipeReader,
    chunk: Vec<u8>,
}

impl Session {
    /// The host gets its requests on descriptor 3 and replies on 4, so that its code can use the standard
    /// streams as it likes.
    pub fn start(mut command: Command) -> io::Result<Self> {
        let ((to_read, requests), (replies, to_write)) = (io::pipe()?, io::pipe()?);
        let ends = [(to_read.into(), 3), (to_write.into(), 4)];
        let mappings = ends.map(|(parent_fd, child_fd)| FdMapping { parent_fd, child_fd });
        command.fd_mappings(mappings.into()).map_err(io::Error::other)?;
        // Code may read its folder from this variable, which a shell would have set.
        if let Some(folder) = command.get_current_dir().and_then(|it| it.canonicalize().ok()) {
            command.env("PWD", folder);
        }
        let process = Process::spawn(command)?;
        ioctl_fionbio(&requests, true)?;
        ioctl_fionbio(&replies, true)?;
        Ok(Self { process, requests, replies, chunk: vec![0; 1 << 16] })
    }

    pub fn process_id(&mut self) -> u32 {
        self.process.child().id()
    }

    /// Sends `request` and hands each of `lines` replies to `accept`. `gives_up` hears how long the
    /// next reply has been awaited.
    pub fn exchange(
        &mut self,
        mut request: &[u8],
        mut lines: usize,
        gives_up: &dyn Fn(Duration) -> bool,
        mut accept: impl FnMut(&[u8]) -> bool,
    ) -> Result<(), Stop> {
        let mut line = Vec::new();
        let mut waiting_since = Instant::now();
        let mut has_ended = false;
        while lines > 0 {
            if !request.is_empty() {
                match self.requests.write(request) {
                    Ok(written) => request = &request[written..],
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => request = &[],
                    Err(_) => {}
                }
            }
            let mut received = match self.replies.read(&mut self.chunk) {
                Ok(0) => return Err(Stop::Ended),
                Ok(length) => &self.chunk[..length],
                Err(_) if has_ended => return Err(Stop::Ended),
                Err(_) if gives_up(waiting_since.elapsed()) => return Err(Stop::TimedOut),
                Err(_) if signals::interrupted() && waiting_since.elapsed() > PATIENCE_AFTER_A_SIGNAL => {
                    return Err(Stop::TimedOut);
                }
                Err(_) => {
                    let mut pipes = [
                        PollFd::new(&self.replies, PollFlags::IN),
                        PollFd::new(&self.requests, PollFlags::OUT),
                    ];
                    let idle =
                        poll(&mut pipes[..if request.is_empty() { 1 } else { 2 }], Some(&POLL_INTERVAL))
                            == Ok(0);
                    has_ended = idle && self.process.wait_for(Duration::ZERO).is_some();
                    continue;
                }
            };
            while let Some(end) = memchr::memchr(b'\n', received) {
                line.extend_from_slice(&received[..end]);
                if lines == 0 || !accept(&line) {
                    return Err(Stop::Garbled);
                }
                (lines, received, waiting_since) = (lines - 1, &received[end + 1..], Instant::now());
                line.clear();
            }
            line.extend_from_slice(received);
            if line.len() > MOST_LINE_BYTES {
                return Err(Stop::TooLong);
            }
            if gives_up(waiting_since.elapsed()) {
                return Err(Stop::TimedOut);
            }
        }
        Ok(())
    }

    /// Ends the host.
    pub fn finish(mut self, stop: Stop) -> Stopped {
        let grace = if stop == Stop::Ended { Duration::from_millis(500) } else { Duration::ZERO };
        Stopped { stop, status: self.process.wait_for(grace), output: self.process.finish() }
    }
}
