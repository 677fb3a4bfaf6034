//! What each op is: its input, its reference, its judge, and how it is measured. A file holds one family of
//! ops, and `model/op.rs` registers them. Pure.

mod advice;
mod definition;
mod downloads;
pub mod example;
mod judging;
pub mod limitation;
mod links;
#[cfg(test)]
mod list_tests;
mod lists;
#[cfg(test)]
mod loss_tests;
mod queries;
#[cfg(test)]
mod signature_tests;
mod signatures;
mod targets;
#[cfg(test)]
mod url_tests;
mod urls;
mod values;

pub use advice::{Advice, advice, special_advice, title};
pub use definition::{Arguments, Definition, Facts, Measuring, Side, Surroundings, Topic, Yield};
pub use judging::{answer, expected, is_exact, judge, passes};

use crate::model::{Channel, InputKind, Op, every_op};
use crate::reference::percent::Place;

macro_rules! define {
    ($($(#[$doc:meta])* $op:ident = $word:literal => $definition:expr,)+) => {
        pub fn definition(op: Op) -> &'static dyn Definition {
            match op {
                $(Op::$op => &$definition,)+
            }
        }
    };
}

every_op!(define);

pub fn facts(op: Op) -> Facts {
    definition(op).facts()
}

/// The ops that take this kind of input as it is.
pub fn taking(kind: InputKind) -> impl Iterator<Item = Op> {
    Op::ALL.iter().copied().filter(move |&op| facts(op).input == Some(kind))
}

/// The decoder that is also given what the policy makes of this op's inputs.
pub fn decoder_after(op: Op) -> Option<Op> {
    Channel::of(op).filter(|&it| it != Channel::Query && it.encoder() == op).map(Channel::decoder)
}

/// Whether a vector of this kind gives the op a case, as it is or once the policy has encoded it.
pub fn is_fed_by(op: Op, kind: InputKind) -> bool {
    let makes_a_target =
        facts(op).measuring == Measuring::Send && matches!(kind, InputKind::Text | InputKind::Url);
    makes_a_target || taking(kind).any(|taker| taker == op || decoder_after(taker) == Some(op))
}
