//! `results.json`, with a line for each key and each item of a list, so that `grep` and `diff` work.

use std::io::{self, Write};

use foldhash::HashMap;
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, to_writer};

use crate::model::results_file::{FlatRow, ResultsFile};
use crate::model::{Case, Causes, Results, Row, Standing, Verdict};

pub fn write(results: &Results, sink: &mut impl Write) -> io::Result<()> {
    let (mut file, mut head) = (ResultsFile::from(results), Vec::new());
    let subjects = std::mem::take(&mut file.results).0;
    file.serialize(&mut Serializer::with_formatter(&mut head, Lines::default()))?;
    // The list of rows comes last, and is left open.
    sink.write_all(head.strip_suffix(b"]}").unwrap_or(&head))?;

    let (mut pieces, mut separator) = (Pieces::default(), "\n");
    for subject in subjects {
        let opening = format!("{{\"implementation\":{}", serde_json::to_string(&subject.name)?);
        for row in subject.rows() {
            sink.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
            if row.detail.is_some() {
                to_writer(&mut *sink, &FlatRow::new(&subject.name, row))?;
            } else {
                sink.write_all(opening.as_bytes())?;
                pieces.write_rest(row, sink)?;
            }
        }
    }
    sink.write_all(b"]}\n")
}

/// The parts of a [`FlatRow`] that many rows share. Each is made once and then copied, which takes a large
/// part off a run with many implementations.
#[derive(Default)]
struct Pieces {
    text: Vec<u8>,
    /// Where a case's keys start in the text, where its expected value does, and where both end.
    cases: HashMap<*const Case, [usize; 3]>,
    endings: HashMap<(Verdict, Causes, Option<Standing>), Vec<u8>>,
}

impl Pieces {
    /// All of a row without details that follows its first value.
    fn write_rest(&mut self, row: &Row, sink: &mut impl Write) -> io::Result<()> {
        let (Self { text, cases, endings }, case) = (self, &*row.case);
        let &mut [start, expected, end] = cases.entry(case).or_insert_with(|| {
            let start = text.len();
            add_key(text, "op", &case.op);
            add_key(text, "vector", &case.vector);
            add_key(text, "input", &case.input);
            [start, add_key(text, "expected", &case.expected), text.len()]
        });
        sink.write_all(&text[start..end])?;
        sink.write_all(br#","actual":"#)?;
        match row.actual == case.expected {
            true => sink.write_all(&text[expected..end])?,
            false => to_writer(&mut *sink, &row.actual)?,
        }
        sink.write_all(endings.entry((row.verdict, row.causes, row.standing)).or_insert_with(|| {
            let mut ending = Vec::new();
            add_key(&mut ending, "verdict", &row.verdict);
            add_key(&mut ending, "causes", &row.causes);
            if let Some(standing) = &row.standing {
                add_key(&mut ending, "standing", standing);
            }
            ending.push(b'}');
            ending
        }))
    }
}

/// Returns the offset of the value.
fn add_key(text: &mut Vec<u8>, key: &str, value: &impl Serialize) -> usize {
    [",\"", key, "\":"].iter().for_each(|it| text.extend_from_slice(it.as_bytes()));
    let offset = text.len();
    to_writer(text, value).expect("the parts of a row are JSON");
    offset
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::model::{Cause, Op, Value};

    #[test]
    fn a_row_from_pieces_is_the_row_that_serde_writes() {
        let values = [None, Some(Value::text("张\"")), Some(Value::text([0xFF])), Some(Value::list(["a"]))];
        let cases = values.clone().map(|it| Arc::new(Case::new(Op::DecodeList, "v", Value::text("%"), it)));
        let mut pieces = Pieces::default();
        for (case, actual) in cases.iter().flat_map(|case| values.iter().map(move |it| (case, it))) {
            for standing in [None, Some(Standing::Known)] {
                let judgement = (Verdict::Corrupt, Cause::Truncated.into());
                let row = Row { standing, ..Row::new(case.clone(), actual.clone(), judgement) };
                let mut text = br#"{"implementation":"a/b""#.to_vec();
                pieces.write_rest(&row, &mut text).unwrap();
                assert_eq!(text, serde_json::to_vec(&FlatRow::new("a/b", &row)).unwrap());
            }
        }
    }
}
