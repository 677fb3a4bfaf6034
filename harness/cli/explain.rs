//! `urlconform explain`.

use std::ffi::{OsStr, OsString};
use std::io::Read;

use clap::Args;

use super::{ConfigOption, console};
use crate::explain::{self, LIMIT, Subject};
use crate::measure;
use crate::messages::msg;
use crate::model::Status;
use crate::report::explain::render;
use crate::system::{Context, Problem, Result};

const STANDARD_INPUT: &str = "-";

#[derive(Args)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true)]
    text: OsString,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    against: Option<OsString>,
    #[arg(long)]
    json: bool,

    #[arg(long)]
    no_encoders: bool,
    #[command(flatten)]
    config: ConfigOption,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let policy = arguments.config.load()?.policy;
    let mut answer = match &arguments.against {
        Some(other) if other == STANDARD_INPUT && arguments.text == STANDARD_INPUT => {
            return Err(Problem(msg!(one_text_from_input)));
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
        let progress = console::progress(&msg!(running_encoders));
        spelling.encoders = Some(measure::encoders::that_write(&policy, input, spelling, &progress)?);
        progress.finish_and_clear();
    }
    if arguments.json {
        console::print_raw(
            &(serde_json::to_string_pretty(&answer).context(msg!(cannot_write, path = "JSON"))? + "\n"),
        )?;
    } else {
        console::print(&render(&answer, console::locale()));
    }
    Ok(Status::Pass)
}

fn read(argument: &OsStr) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    if argument == STANDARD_INPUT {
        std::io::stdin().take(LIMIT as u64 + 1).read_to_end(&mut text).context(msg!(cannot_read_input))?;
    } else {
        text.extend(argument.as_encoded_bytes());
    }
    if text.len() > LIMIT {
        let limit = LIMIT / 1024;
        return Err(Problem(msg!(text_too_long, limit)));
    }
    Ok(text)
}

/// The line end that `echo` or an editor adds is no part of a value.
fn without_line_end(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text)
}
