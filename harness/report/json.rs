//! `results.json`, with a line for each key and each item of a list, so that `grep` and `diff` work.

use std::collections::hash_map::Entry;
use std::io::{self, Write};

use foldhash::HashMap;
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, to_vec, to_writer};

use crate::model::results_file::{FlatRow, ResultsFile};
use crate::model::{Case, Results, Verdict};

pub fn write(results: &Results, sink: &mut impl Write) -> io::Result<()> {
    let (mut file, mut head) = (ResultsFile::from(results), Vec::new());
    let subjects = std::mem::take(&mut file.results).0;
    file.serialize(&mut Serializer::with_formatter(&mut head, Lines::default()))?;
    // The list of rows comes last, and is left open.
    sink.write_all(head.strip_suffix(b"]}").unwrap_or(&head))?;

    // Most rows are right, and the right rows of a case differ only in their first value. Writing the
    // rest once for each case takes a large part off a run with many implementations.
    let mut endings = HashMap::<*const Case, Vec<u8>>::default();
    let mut separator = "\n";
    for subject in subjects {
        let opening = format!("{{\"implementation\":{}", serde_json::to_string(&subject.name)?);
        for row in subject.rows() {
            sink.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
            if row.verdict != Verdict::Same || row.detail.is_some() || row.actual != row.case.expected {
                to_writer(&mut *sink, &FlatRow::new(&subject.name, row))?;
                continue;
            }
            let ending = match endings.entry(&*row.case) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(to_vec(&FlatRow::new(&subject.name, row))?[opening.len()..].into())
                }
            };
            sink.write_all(opening.as_bytes())?;
            sink.write_all(ending)?;
        }
    }
    sink.write_all(b"]}\n")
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
