//! The command line: a file for each command, each of which only joins the stages.

mod baseline;
mod check;
mod console;
mod doctor;
mod echo;
mod explain;
mod fuzz;
mod init;
mod options;
mod probe;
mod publish;
mod report;
mod schema;
mod trial;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::model::Status;
use crate::system::{Result, children, signals};
use options::{ConfigOption, OutOption, RunOptions, Selection};

/// Shows where Java, Python, JavaScript, Go and PHP disagree about URL encoding.
#[derive(Parser)]
#[command(name = "urlconform", version, arg_required_else_help = true)]
#[command(after_help = "Exit status: 0 the policy holds, 1 it is violated, 2 no decision.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the vectors through every implementation, write the reports, and gate
    Check(check::Arguments),
    /// Give one string to every implementation, and group those that agree
    Try(trial::Arguments),
    /// Diagnose a garbled value, a URL, or two strings that should be equal
    Explain(explain::Arguments),
    /// Write a starting urlconform.yaml for the services under this folder
    Init,
    /// Show the runtimes found, and how to get the rest
    Doctor(RunOptions),
    /// Record today's violations, so that only new ones fail the gate
    Baseline(baseline::Arguments),
    /// Merge the results.json files of several CI jobs, write the reports, and gate
    Report(report::Arguments),
    /// Answer every request with the raw target that arrived, as a backend for `probe`
    Echo(echo::Arguments),
    /// Check that the gateways in front of `echo` pass request targets on unchanged
    Probe(probe::Arguments),
    /// Search for differences that no vector shows, and save them as vectors
    Fuzz(fuzz::Arguments),
    /// Print a JSON Schema, with which an editor completes and checks a file
    Schema(schema::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let command = Cli::parse().command;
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
            clap_complete::generate(shell, &mut Cli::command(), "urlconform", &mut script);
            console::print_raw(&String::from_utf8_lossy(&script))?;
            Ok(Status::Pass)
        }
    }
}
