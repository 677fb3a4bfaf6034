//! A request as far as it has come. It may be malformed, since hard values are sent on purpose.

use memchr::{memchr, memmem};

/// The first byte of each message in SOCKS 5.
pub const SOCKS: u8 = 5;
/// What comes beyond this is not kept.
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Incoming {
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Progress {
    Partial,
    /// The sender waits for `100 Continue` before it sends the body.
    Expecting,
    Whole,
    /// It is too long or too malformed for its end to be found.
    Endless,
}

impl Incoming {
    pub fn extend(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(&bytes[..bytes.len().min(MOST_BYTES - self.bytes.len())]);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn has_head(&self) -> bool {
        self.parts().1.is_some()
    }

    pub fn host(&self) -> Option<String> {
        header(self.parts().0, "host").map(|it| String::from_utf8_lossy(it).into())
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() == MOST_BYTES
    }

    /// Without its ending.
    pub fn first_line(&self) -> Option<&[u8]> {
        // A message of SOCKS may hold a line feed too.
        line(&self.bytes).map(|(line, _)| line).filter(|_| self.bytes[0] != SOCKS)
    }

    /// The method and the target. A target may hold spaces, or a line break that cuts the line short.
    pub fn method_and_target(&self) -> Option<(&[u8], &[u8])> {
        let line = self.first_line()?;
        let (method, rest) = line.split_at(memchr(b' ', line).unwrap_or(0));
        Some((method, without_version(rest).unwrap_or(rest).get(1..).unwrap_or_default()))
    }

    pub fn progress(&self) -> Progress {
        if self.is_full() || self.first_line().is_some_and(|line| without_version(line).is_none()) {
            return Progress::Endless;
        }
        let (headers, Some(body)) = self.parts() else { return Progress::Partial };
        let length = header(headers, "content-length").and_then(|it| str::from_utf8(it).ok()?.parse().ok());
        let progress = match length.unwrap_or(0) {
            _ if is_chunked(headers) => read_chunks(body, |_| {}),
            length if body.len() < length => Progress::Partial,
            length if body.len() == length => Progress::Whole,
            _ => Progress::Endless,
        };
        let expects = || header(headers, "expect").is_some_and(|it| it.eq_ignore_ascii_case(b"100-continue"));
        if progress == Progress::Partial && expects() { Progress::Expecting } else { progress }
    }

    /// Appends the headers, and then the body with its chunks joined.
    pub fn append_contents(&self, contents: &mut Vec<u8>) {
        let (headers, body) = self.parts();
        contents.extend_from_slice(headers);
        match body.unwrap_or_default() {
            body if is_chunked(headers) => _ = read_chunks(body, |chunk| contents.extend_from_slice(chunk)),
            body => contents.extend_from_slice(body),
        }
        contents.push(b'\n');
    }

    /// The header lines, and what follows them if they have ended.
    fn parts(&self) -> (&[u8], Option<&[u8]>) {
        let after_first = line(&self.bytes).map_or(&[][..], |(_, rest)| rest);
        let mut rest = after_first;
        while let Some((line, next)) = line(rest) {
            if line.is_empty() {
                return (&after_first[..after_first.len() - next.len()], Some(next));
            }
            rest = next;
        }
        (after_first, None)
    }
}

/// The first line without its ending, and what follows it.
fn line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (line, rest) = bytes.split_at(memchr(b'\n', bytes)?);
    Some((line.strip_suffix(b"\r").unwrap_or(line), &rest[1..]))
}

fn without_version(line: &[u8]) -> Option<&[u8]> {
    line.strip_suffix(b" HTTP/1.1").or_else(|| line.strip_suffix(b" HTTP/1.0"))
}

fn header<'a>(headers: &'a [u8], name: &str) -> Option<&'a [u8]> {
    headers.split(|&byte| byte == b'\n').find_map(|line| {
        let (start, rest) = line.split_at_checked(name.len())?;
        Some(rest.strip_prefix(b":").filter(|_| start.eq_ignore_ascii_case(name.as_bytes()))?.trim_ascii())
    })
}

fn is_chunked(headers: &[u8]) -> bool {
    header(headers, "transfer-encoding").is_some_and(|it| it.to_ascii_lowercase().ends_with(b"chunked"))
}

/// RFC 9112, section 7.1.
fn read_chunks(mut rest: &[u8], mut take: impl FnMut(&[u8])) -> Progress {
    loop {
        let (start, size) = match httparse::parse_chunk_size(rest) {
            Ok(httparse::Status::Complete((start, size))) => (start, size.min(MOST_BYTES as u64) as usize),
            Ok(httparse::Status::Partial) => return Progress::Partial,
            Err(_) => return Progress::Endless,
        };
        if size == 0 {
            // Trailers may stand between the ending of this line and the empty line.
            let has_ended = memmem::find(&rest[start - 2..], b"\r\n\r\n").is_some();
            return if has_ended { Progress::Whole } else { Progress::Partial };
        }
        take(&rest[start..rest.len().min(start + size)]);
        rest = rest.get(start + size + 2..).unwrap_or_default();
    }
}
