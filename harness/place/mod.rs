//! Finds where code puts a value into a URL, and judges other values there. Pure.
//!
//! The code first gets a marker: letters and digits, which every encoder leaves alone. What it
//! builds from that is a template. A hard value is then looked for in the marker's places.

mod apart;
mod cut;
mod list;
mod pairing;
mod pieces;
mod reach;
mod template;
#[cfg(test)]
mod tests;
mod verdict;

pub use apart::apart;
pub use list::list_row;
pub use reach::{Ending, Marking, Reach};
