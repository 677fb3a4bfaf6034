//! Reading from a peer that may be slow or endless: every read has a deadline and a size limit.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// The most that a request or status line and its headers may hold together.
pub const HEAD_LIMIT: usize = 128 * 1024;
pub const MAX_HEADERS: usize = 256;

/// A TCP stream whose time limit covers a whole exchange, so that a trickle cannot extend it.
pub struct Socket {
    pub stream: TcpStream,
    deadline: Instant,
}

impl Socket {
    pub fn new(stream: TcpStream, patience: Duration) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(patience))?;
        Ok(Self { stream, deadline: Instant::now() + patience })
    }

    pub fn allow(&mut self, patience: Duration) {
        self.deadline = Instant::now() + patience;
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        // A server that writes head and body apart, as Django's does, holds the body back until the
        // head is acknowledged, which Linux would put off for 40 ms.
        #[cfg(target_os = "linux")]
        std::os::linux::net::TcpStreamExt::set_quickack(&self.stream, true)?;
        self.stream.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => ErrorKind::TimedOut.into(),
            _ => error,
        })
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Appends one line, with its ending. Fails with `FileTooLarge` once `head` passes [`HEAD_LIMIT`].
pub fn read_line<'a>(source: &mut impl BufRead, head: &'a mut Vec<u8>) -> io::Result<&'a [u8]> {
    let start = head.len();
    source.take((HEAD_LIMIT - start) as u64).read_until(b'\n', head)?;
    match head[start..].strip_suffix(b"\n") {
        Some(line) => Ok(line.strip_suffix(b"\r").unwrap_or(line)),
        None if head.len() == HEAD_LIMIT => Err(ErrorKind::FileTooLarge.into()),
        None => Err(ErrorKind::UnexpectedEof.into()),
    }
}

/// Appends lines up to and including the first empty one.
pub fn read_block(source: &mut impl BufRead, head: &mut Vec<u8>) -> io::Result<()> {
    while !read_line(source, head)?.is_empty() {}
    Ok(())
}

/// The value of a header in lower case; empty if there is none.
pub fn header(headers: &[httparse::Header], name: &str) -> String {
    let found = headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
    found.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase()).unwrap_or_default()
}
