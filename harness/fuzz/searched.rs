//! How hard one check is searched, and what comes of it.

use super::sweep::Swept;
use crate::model::{Cause, Check, Row};

#[derive(Clone, Copy)]
pub struct Effort {
    pub seed: u64,
    /// How many inputs are generated for each op.
    pub cases: usize,
}

/// What the search did with one check.
pub struct Searched {
    pub sweeps: Vec<Swept>,
    /// How many generated inputs it was judged on.
    pub generated: usize,
    /// How many inputs it was judged on in all.
    pub judged: usize,
    /// The cause for which each of the check's first rows is the smallest input.
    pub causes: Vec<Cause>,
}

impl Searched {
    pub fn findings<'a>(&'a self, check: &'a Check) -> impl Iterator<Item = (Cause, &'a Row)> {
        self.causes.iter().copied().zip(&check.rows)
    }
}
