//! Processes, files and signals, for the stages that need them.

pub mod activity;
pub mod children;
pub mod confinement;
pub mod files;
pub mod process;
pub mod signals;
pub mod threads;

use std::error::Error;

use crate::messages::{Message, ToMessage, msg};

/// A reason why a command cannot decide, worded for the user: the place, the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(pub Message);

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub fn at(place: impl ToMessage, what: Message) -> Self {
        Self(msg!(at, place, what))
    }
}

/// Turns another library's error into a [`Problem`] that says what was being done.
pub trait Context<T> {
    fn context(self, doing: Message) -> Result<T>;
}

impl<T, E: Error + 'static> Context<T> for Result<T, E> {
    fn context(self, doing: Message) -> Result<T> {
        self.map_err(|error| Problem::at(doing, (&error as &dyn Error).to_message()))
    }
}
