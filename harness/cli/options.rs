//! The options that several commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::FalseyValueParser;

use crate::input::config::{self, Config};
use crate::system::Result;

#[derive(Args)]
pub struct ConfigOption {
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl ConfigOption {
    pub fn load(&self) -> Result<Config> {
        Config::load(self.config.as_deref())
    }
}

// For a command that runs the config's code.
#[derive(Args)]
pub struct RunOptions {
    #[command(flatten)]
    pub file: ConfigOption,
    #[arg(long, env = "URLCONFORM_NO_SANDBOX", value_parser = FalseyValueParser::new())]
    no_sandbox: bool,
}

impl RunOptions {
    pub fn load(&self) -> Result<Config> {
        let mut config = self.file.load()?;
        config.no_sandbox = self.no_sandbox;
        Ok(config)
    }
}

#[derive(Args)]
pub struct Selection {
    #[command(flatten)]
    pub config: RunOptions,
    #[arg(long, value_name = "GLOB")]
    pub only: Vec<String>,
}

#[derive(Args)]
pub struct OutOption {
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

impl OutOption {
    /// Where the config is found in a folder above, the default is beside it.
    pub fn folder(&self, named_config: Option<&Path>) -> PathBuf {
        let found = || named_config.is_none().then(config::nearest_config)?.ok()?;
        self.out.clone().unwrap_or_else(|| found().unwrap_or_default().with_file_name("reports"))
    }
}
