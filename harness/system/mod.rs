//! Processes, files and signals, for the stages that need them.

pub mod activity;
pub mod children;
pub mod confinement;
pub mod files;
pub mod process;
pub mod signals;
pub mod threads;

use std::fmt::Display;

use thiserror::Error;

/// A reason why a command cannot decide, worded for the user: the place, the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Problem(pub String);

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub fn at(place: impl Display, message: impl Display) -> Self {
        Self(format!("{place}: {message}"))
    }
}

/// Turns another library's error into a [`Problem`] that says what was being done.
pub trait Context<T> {
    fn context(self, doing: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, doing: impl Display) -> Result<T> {
        self.map_err(|error| Problem::at(doing, error))
    }
}
