//! `urlconform schema`.

use clap::{Args, ValueEnum};
use schemars::generate::SchemaSettings;

use super::console;
use crate::input::config::ConfigFile;
use crate::input::vectors::VectorFile;
use crate::model::Status;
use crate::model::results_file::{ReadRows, ResultsFile};
use crate::system::Result;

#[derive(Args)]
pub struct Arguments {
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Config,
    Vectors,
    Results,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    // Editors understand draft 7 best.
    let settings = SchemaSettings::draft07();
    let schema = match arguments.format {
        Format::Config => settings.into_generator().into_root_schema_for::<ConfigFile>(),
        Format::Vectors => settings.into_generator().into_root_schema_for::<VectorFile>(),
        Format::Results => {
            settings.for_serialize().into_generator().into_root_schema_for::<ResultsFile<ReadRows>>()
        }
    };
    console::print_raw(&format!("{:#}\n", schema.as_value()))?;
    Ok(Status::Pass)
}
