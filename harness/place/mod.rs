//! Finds where code puts a value into a URL, and judges other values there. Pure.
//!
//! The code first gets a marker: letters and digits, which every encoder leaves alone. What it
//! builds from that is a template. A hard value is then looked for in the marker's places.

mod apart;
mod cut;
mod download;
mod entrance;
mod likeness;
mod links;
mod list;
mod nesting;
mod onward;
mod pairing;
mod pieces;
mod reach;
mod rewriting;
mod template;
#[cfg(test)]
mod tests;
mod verdict;

pub use apart::apart;
pub use download::Download;
pub use entrance::{Entrance, PLACEHOLDER};
pub use links::{Link, Links};
pub use list::list_row;
pub use nesting::{names_a_file, names_a_url};
pub use onward::Onward;
pub use reach::{Ending, Marking, Reach};
pub use rewriting::Fate;
