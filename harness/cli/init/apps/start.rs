//! How an app is started.

use std::path::{Path, PathBuf};

use crate::model::Framework;

pub struct Start {
    pub framework: Framework,
    /// Relative to the config.
    pub dir: PathBuf,
    /// The program and its arguments. Empty where they cannot be known.
    pub command: Vec<String>,
    pub env: &'static [(&'static str, &'static str)],
    pub address: Address,
}

/// Who decides where the app listens.
#[derive(Clone, Copy)]
pub enum Address {
    /// The command or `env`, whatever the app's code says.
    Given,
    /// The app's code, which is hoped to read `HOST` and `PORT`.
    Asked,
    /// The app's code, which has this port written in it.
    Fixed(u16),
}

impl Start {
    pub fn new(framework: Framework, dir: &Path, command: &[&str]) -> Self {
        let command = command.iter().map(|&word| word.into()).collect();
        Self { framework, dir: dir.into(), command, env: &[], address: Address::Given }
    }

    /// For a framework that leaves the address to the app's code. `port` is the one that is written there.
    pub fn listening_by_itself(self, port: Option<u16>) -> Self {
        match port {
            Some(port) => Self { address: Address::Fixed(port), ..self },
            None => {
                Self { address: Address::Asked, env: &[("HOST", "127.0.0.1"), ("PORT", "{port}")], ..self }
            }
        }
    }
}

/// A file that is named from the config's folder, as a command that runs in `dir` must name it.
pub fn from_dir(dir: &Path, file: &Path) -> String {
    let shared = dir.iter().zip(file).take_while(|(a, b)| a == b).count();
    let up = "../".repeat(dir.iter().count() - shared);
    let down = PathBuf::from_iter(file.iter().skip(shared));
    format!("{}{}", if up.is_empty() { "./" } else { &up }, down.display())
}
