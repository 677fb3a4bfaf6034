//! The command line: a file for each command, each of which only joins the stages.

mod baseline;
mod check;
mod console;
mod doctor;
mod echo;
mod explain;
mod fuzz;
mod help;
mod init;
mod lines;
mod options;
mod probe;
mod publish;
mod report;
mod schema;
mod trial;

use std::process::ExitCode;

use clap::{Arg, ArgAction, CommandFactory, Parser, Subcommand};

use crate::messages::Locale;
use crate::model::Status;
use crate::system::{Result, children, signals};
use options::{ConfigOption, OutOption, RunOptions, Selection};

// The help is in the catalogues, since it has two languages. Clap would take a doc comment for help.
#[derive(Parser)]
#[command(name = "urlconform", version, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, env = LANGUAGE_VARIABLE, ignore_case = true, value_name = "LANG")]
    lang: Option<Locale>,
}

const LANGUAGE_VARIABLE: &str = "URLCONFORM_LANG";

/// The words of the help take time to find, so they are added only where the arguments do not parse.
fn parse() -> Cli {
    let lenient = Cli::command().ignore_errors(true).disable_help_flag(true).disable_help_subcommand(true);
    let lenient =
        lenient.arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::SetTrue));
    let chosen = lenient.try_get_matches().ok().and_then(|it| it.try_get_one("lang").ok()?.copied());
    console::speak(chosen);
    Cli::try_parse().unwrap_or_else(|error| {
        help::described(Cli::command(), console::locale()).get_matches();
        error.exit()
    })
}

#[derive(Subcommand)]
enum Command {
    Check(check::Arguments),
    Try(trial::Arguments),
    Explain(explain::Arguments),
    Init,
    Doctor(RunOptions),
    Baseline(baseline::Arguments),
    Report(report::Arguments),
    Echo(echo::Arguments),
    Probe(probe::Arguments),
    Fuzz(fuzz::Arguments),
    Schema(schema::Arguments),
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let command = parse().command;
    // A panic is a bug, and like any other trouble it leaves the run without a decision.
    let outcome = std::panic::catch_unwind(|| signals::install().and_then(|()| run(command)));
    let status = outcome.unwrap_or(Ok(Status::Error)).unwrap_or_else(|problem| {
        console::error(&problem);
        Status::Error
    });
    // Holding the guard to the end keeps a background thread from starting anything more.
    std::mem::forget(children::end_all());
    status.exit_code().into()
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Try(arguments) => trial::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Init => init::run(),
        Command::Doctor(config) => doctor::run(&config),
        Command::Baseline(arguments) => baseline::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Echo(arguments) => echo::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
        Command::Fuzz(arguments) => fuzz::run(&arguments),
        Command::Schema(arguments) => schema::run(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::described(Cli::command(), console::locale()),
                "urlconform",
                &mut script,
            );
            console::print_raw(&String::from_utf8_lossy(&script))?;
            Ok(Status::Pass)
        }
    }
}
