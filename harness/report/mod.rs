//! Renderers. They print results and findings, and decide nothing.

pub mod convention;
pub mod diff;

pub mod explain;

mod folder;
pub mod found;

pub mod github;
pub mod html;
mod json;
mod junit;

pub mod terminal;

pub use folder::{FILES, clear, write};
