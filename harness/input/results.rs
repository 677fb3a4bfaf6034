//! Reads a `results.json` that an earlier run wrote.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use serde::Deserialize;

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
    if path.metadata().context(format_args!("cannot read {name}"))?.len() > MOST_BYTES {
        let cure = format_args!("larger than {} GiB; split the run with --only", MOST_BYTES >> 30);
        return Err(Problem::at(name, cure));
    }
    let open = || without_bom(path).context(format_args!("cannot read {name}"));
    let file = serde_json::from_reader::<_, ResultsFile<ReadRows>>(open()?);
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => serde_json::from_reader(open()?).map_or(VERSION, |header: Header| header.version),
    };
    if version != VERSION {
        return Err(Problem::at(
            name,
            format_args!("has format version {version}; upgrade urlconform to read it"),
        ));
    }
    let results = file.map_err(|error| error.to_string()).and_then(Results::try_from);
    results.context(format_args!("{name} is not a whole results.json of `urlconform check`"))
}

fn without_bom(path: &Path) -> io::Result<BufReader<File>> {
    let (mut source, bom) = (BufReader::with_capacity(1 << 16, File::open(path)?), "\u{FEFF}".as_bytes());
    if source.fill_buf()?.starts_with(bom) {
        source.consume(bom.len());
    }
    Ok(source)
}
