//! Reads a log line by line, in bounded memory and whatever its bytes are.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::messages::msg;
use crate::system::{Context, Problem, Result};

/// How a file starts that is no plain text, and the command that makes it so.
const PACKED: [(&[u8], &str); 7] = [
    (b"\x1F\x8B", "gzip -dc"),
    (b"\x28\xB5\x2F\xFD", "zstd -dc"),
    (b"\xFD7zXZ", "xz -dc"),
    (b"BZh91AY", "bzip2 -dc"),
    (b"PK\x03\x04", "unzip -p"),
    (b"\xFF\xFE", "iconv -f UTF-16 -t UTF-8"),
    (b"\xFE\xFF", "iconv -f UTF-16 -t UTF-8"),
];

/// Gives `take` each line of the file, or of standard input, without its end. A line that has over `longest`
/// bytes is cut soon after that.
pub fn each(file: Option<&Path>, longest: usize, mut take: impl FnMut(&[u8])) -> Result<()> {
    let failed = || file.map_or(msg!(cannot_read_input), |path| msg!(cannot_read, path = path.display()));
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path).context(failed())?),
        None => Box::new(std::io::stdin()),
    };
    let (mut source, mut line) = (BufReader::with_capacity(1 << 16, source), Vec::new());
    let mut read = |line: &mut Vec<u8>| {
        line.clear();
        let length = source.by_ref().take(longest as u64 + 8).read_until(b'\n', line)?;
        let skipped = if line.ends_with(b"\n") { 0 } else { source.skip_until(b'\n')? };
        std::io::Result::Ok(length + skipped > 0)
    };
    let mut has_more = read(&mut line).context(failed())?;
    if let Some((_, command)) = PACKED.iter().find(|(start, _)| line.starts_with(start)) {
        return Err(Problem(msg!(log_is_packed, command)));
    }
    while has_more {
        // Joined files have a byte order mark in the middle.
        take(without_end(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line)));
        has_more = read(&mut line).or_else(|error| Err(error).context(failed()))?;
    }
    Ok(())
}

/// The line end that `echo` or an editor adds is no part of a value.
pub fn without_end(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text)
}
