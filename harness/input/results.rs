//! Reads a `results.json` that an earlier run wrote.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use serde::Deserialize;

use crate::messages::{ToMessage, msg};
use crate::model::Results;
use crate::model::results_file::{ReadRows, ResultsFile, VERSION};
use crate::system::{Context, Problem, Result};

const MOST_BYTES: u64 = 2 << 30;

pub fn read(path: &Path) -> Result<Results> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let name = path.display();
    if path.metadata().context(msg!(cannot_read, path = name))?.len() > MOST_BYTES {
        let cure = msg!(results_too_large, gibibytes = MOST_BYTES >> 30);
        return Err(Problem::at(name, cure));
    }
    let (head, rows) = split(path).context(msg!(cannot_read, path = name))?;
    let head = head.trim_start_matches('\u{FEFF}');
    let file = serde_json::from_str::<ResultsFile<ReadRows>>(head);
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => serde_json::from_str(head).map_or(VERSION, |header: Header| header.version),
    };
    if version != VERSION {
        return Err(Problem::at(name, msg!(results_too_new, version)));
    }
    let file = file
        .and_then(|mut file| rows.map_or(Ok(()), |rows| read_rows(rows, &mut file.results)).map(|()| file));
    let results = file.map_err(|error| (&error as &dyn Error).to_message()).and_then(Results::try_from);
    results.context(msg!(results_not_whole, name))
}

/// The file as JSON without its rows, and the lines with the rows, which need not fit in memory.
/// A file that another program has laid out anew has no such lines, and is all in the first part.
fn split(path: &Path) -> io::Result<(String, Option<BufReader<File>>)> {
    let (mut source, mut head) = (BufReader::with_capacity(1 << 16, File::open(path)?), String::new());
    while source.read_line(&mut head)? > 0 {
        if head.ends_with("\n\"results\":[\n") {
            return Ok((head + "]}", Some(source)));
        }
    }
    Ok((head, None))
}

fn read_rows(mut source: impl BufRead, rows: &mut ReadRows) -> serde_json::Result<()> {
    let mut line = String::new();
    while source.read_line(&mut line).map_err(serde_json::Error::io)? > 0 {
        let mut values = serde_json::Deserializer::from_str(&line).into_iter();
        values.next().transpose()?.into_iter().for_each(|row| rows.push(row));
        match line[values.byte_offset()..].trim() {
            "]}" if source.fill_buf().is_ok_and(|rest| rest.trim_ascii().is_empty()) => return Ok(()),
            "," => line.clear(),
            _ => break,
        }
    }
    Err(msg!(rows_end_early).raise())
}
