//! Text for a terminal. It reads without colour, and its columns line up under Chinese.

mod account;
mod changes;
mod failures;
mod finding;
pub mod fuzz;
mod gaps;
mod hops;
mod summary;
mod survey;
mod sweep;
mod text;
mod trial;
mod values;

pub use changes::between_runs;

pub use finding::finding;
pub use hops::probe;
pub use summary::{no_sandbox, summary};
pub use text::*;
pub use trial::trial;
pub use values::compared;
