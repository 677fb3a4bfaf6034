//! What a run has to tell: the decision, the mistakes with their fixes, and what was not tested. All of it
//! is decided here, once. The reports only print it.

pub mod decision;
mod difference;
mod excerpt;
mod finding;
mod fix;
pub mod gaps;
pub mod hop;
mod list_advice;
pub mod pair;
pub mod remedy;
mod run;

pub use difference::{Culprit, Difference};
pub use finding::Finding;
pub use fix::{Fix, Offer};
pub use run::Findings;
