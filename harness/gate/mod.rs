//! The decision: which rows break the policy, what the baseline excuses, and the exit status.

pub mod baseline;
mod decision;
mod merge;
mod merge_matrix;
mod pin;

pub use decision::{decide, decide_early, mark_violations};
pub use merge::Merge;
