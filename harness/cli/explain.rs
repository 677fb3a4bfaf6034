//! `urlconform explain`.

use std::ffi::{OsStr, OsString};
use std::io::Read;

use clap::Args;

use super::{ConfigOption, console};
use crate::explain::{self, LIMIT, Subject};
use crate::measure;
use crate::model::{Locale, Status};
use crate::report::explain::render;
use crate::system::{Context, Problem, Result};

const STANDARD_INPUT: &str = "-";

#[derive(Args)]
pub struct Arguments {
    /// A garbled value or a URL; - reads standard input
    #[arg(allow_hyphen_values = true)]
    text: OsString,
    /// Compare with this, byte for byte: what was received, or the other side's string to sign
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    against: Option<OsString>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// The language of the answer: en or zh [default: that of the locale]
    #[arg(long, value_name = "LANG")]
    lang: Option<Locale>,
    /// Do not run the built-in encoders to see which of them write this spelling
    #[arg(long)]
    no_encoders: bool,
    #[command(flatten)]
    config: ConfigOption,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let policy = arguments.config.load()?.policy;
    let mut answer = match &arguments.against {
        Some(other) if other == STANDARD_INPUT && arguments.text == STANDARD_INPUT => {
            return Err(Problem("only one text can come from standard input; give the other itself".into()));
        }
        Some(other) => explain::compare(&policy, &read(&arguments.text)?, &read(other)?),
        None if arguments.text == STANDARD_INPUT => {
            explain::explain(&policy, without_line_end(&read(&arguments.text)?))
        }
        None => explain::explain(&policy, &read(&arguments.text)?),
    };
    if let Subject::Value { input, spelling: Some(spelling), .. } = &mut answer.subject
        && !arguments.no_encoders
    {
        let progress = console::progress("Running the built-in encoders (--no-encoders skips this)");
        spelling.encoders = Some(measure::encoders::that_write(&policy, input, spelling, &progress)?);
        progress.finish_and_clear();
    }
    if arguments.json {
        console::print_raw(&(serde_json::to_string_pretty(&answer).context("cannot write JSON")? + "\n"))?;
    } else {
        console::print(&render(&answer, arguments.lang.unwrap_or_else(locale)));
    }
    Ok(Status::Pass)
}

fn read(argument: &OsStr) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    if argument == STANDARD_INPUT {
        std::io::stdin()
            .take(LIMIT as u64 + 1)
            .read_to_end(&mut text)
            .context("cannot read standard input")?;
    } else {
        text.extend(argument.as_encoded_bytes());
    }
    if text.len() > LIMIT {
        let limit = LIMIT / 1024;
        return Err(Problem(format!(
            "the text is longer than {limit} KiB; give only the value or URL in question"
        )));
    }
    Ok(text)
}

/// The line end that `echo` or an editor adds is no part of a value.
fn without_line_end(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text)
}

/// The language of messages, by POSIX's order of precedence.
fn locale() -> Locale {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|key| std::env::var(key).ok());
    if names.find(|name| !name.is_empty()).is_some_and(|name| name.starts_with("zh")) {
        Locale::Zh
    } else {
        Locale::En
    }
}
