//! `urlconform explain`.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{ConfigOption, console, lines};
use crate::explain::log::{LONGEST_LINE, Log};
use crate::explain::{self, Answer, LIMIT, Subject};
use crate::measure;
use crate::messages::msg;
use crate::model::{Policy, Status};
use crate::report::explain::render;
use crate::system::{Context, Problem, Result};

const STANDARD_INPUT: &str = "-";

#[derive(Args)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true, required_unless_present = "lines")]
    text: Option<OsString>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    against: Option<OsString>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "against"])]
    lines: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    no_encoders: bool,
    #[command(flatten)]
    config: ConfigOption,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let policy = arguments.config.load()?.policy;
    let text = arguments.text.as_deref().unwrap_or_default();
    let mut answer = match (&arguments.lines, &arguments.against) {
        (Some(file), _) => of_lines(&policy, file)?,
        (_, Some(other)) if other == STANDARD_INPUT && text == STANDARD_INPUT => {
            return Err(Problem(msg!(one_text_from_input)));
        }
        (_, Some(other)) => explain::compare(&policy, &read(text)?, &read(other)?),
        _ if text == STANDARD_INPUT => of_text(&policy, lines::without_end(&read(text)?))?,
        _ => of_text(&policy, &read(text)?)?,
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

fn of_text(policy: &Policy, text: &[u8]) -> Result<Answer> {
    if explain::is_a_log(text) {
        return Err(Problem(msg!(text_is_a_log)));
    }
    Ok(explain::explain(policy, text))
}

fn of_lines(policy: &Policy, file: &Path) -> Result<Answer> {
    let mut log = Log::new(policy);
    lines::each(Some(file).filter(|file| file.as_os_str() != STANDARD_INPUT), LONGEST_LINE, |line| {
        log.add(line)
    })?;
    Ok(log.finish().into())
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
