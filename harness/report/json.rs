//! `results.json`, with a line for each key and each item of a list, so that `grep` and `diff` work.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::model::Results;
use crate::model::results_file::ResultsFile;

pub fn write(results: &Results, sink: &mut impl Write) -> io::Result<()> {
    ResultsFile::from(results).serialize(&mut Serializer::with_formatter(&mut *sink, Lines::default()))?;
    sink.write_all(b"\n")
}

#[derive(Default)]
struct Lines {
    /// How many objects are open.
    depth: usize,
}

impl Lines {
    fn separate<W: Write + ?Sized>(&self, sink: &mut W, is_first: bool) -> io::Result<()> {
        match (is_first, self.depth) {
            (true, 1) => sink.write_all(b"\n"),
            (true, _) => Ok(()),
            (false, 1) => sink.write_all(b",\n"),
            (false, _) => sink.write_all(b","),
        }
    }
}

impl Formatter for Lines {
    fn begin_object<W: Write + ?Sized>(&mut self, sink: &mut W) -> io::Result<()> {
        self.depth += 1;
        sink.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, sink: &mut W) -> io::Result<()> {
        self.depth -= 1;
        sink.write_all(b"}")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, sink: &mut W, is_first: bool) -> io::Result<()> {
        self.separate(sink, is_first)
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, sink: &mut W, is_first: bool) -> io::Result<()> {
        self.separate(sink, is_first)
    }
}
