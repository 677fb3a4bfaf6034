//! The files that users write: config, vectors and baseline.

pub mod adapter;
pub mod app;
pub mod baseline;
pub mod config;
mod config_secrets;
mod discovery;
pub mod environment;
pub mod found;
pub mod gateway;
mod indentation;
pub mod policy;
pub mod quoting;
pub mod results;
mod shapes;
pub mod vectors;
pub mod yaml;

pub use shapes::{List, Located, ShortOr};
