//! Renderers. They read results and decide nothing.

mod advice;
mod chinese;
pub mod convention;
pub mod diff;
mod excerpt;
pub mod explain;
pub mod findings;
mod folder;
pub mod found;
mod gaps;
pub mod github;
pub mod html;
mod json;
mod junit;
mod labels;
mod list_advice;
mod remedy;
pub mod terminal;

pub use folder::{FILES, clear, prepare, write};
