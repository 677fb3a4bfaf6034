//! What holds for every method of one sweep.

use super::selection::Selection;
use super::values::Values;
use crate::model::Policy;

pub struct Explorer<'a> {
    pub policy: &'a Policy,
    pub values: &'a Values,
    pub selection: &'a Selection<'a>,
    /// Whether another spelling of a value fails the gate.
    pub is_gate_exact: bool,
    pub holds_lists: bool,
}
