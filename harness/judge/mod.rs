//! Works out how an output differs from the reference's, and why. Pure. Each op chooses among these judges.

pub mod additions;
pub mod app;
pub mod decoded;
mod difference;
pub mod download;
pub mod encoded;
mod host;
mod judgement;
pub mod list;
mod order;
pub mod pairs;
mod path;
pub mod refusal;
pub mod signature;
pub mod target;
pub mod url;

pub use judgement::Judgement;
pub use pairs::same_by_name;
