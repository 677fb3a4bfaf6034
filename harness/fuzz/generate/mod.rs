//! Seeded inputs for every op, shaped like what breaks hand-written helpers.

mod dice;
mod list;
mod query;
mod text;
mod url;
mod wire;

use fastrand::Rng;

use crate::model::{InputKind, Op, Policy, Value};
use crate::ops;
use crate::ops::Topic;
use dice::Dice;

/// An endless series, which only the seed, the policy and the op's kind of input decide.
pub fn inputs(policy: &Policy, op: Op, seed: u64) -> impl Iterator<Item = Value> {
    let mut dice = Dice { rng: Rng::with_seed(seed), policy, deck: text::deck() };
    std::iter::from_fn(move || {
        Some(match ops::facts(op).input? {
            InputKind::Text => Value::text(dice.card().unwrap_or_else(|| dice.text())),
            InputKind::Wire => Value::text(dice.wire()),
            InputKind::Pairs => Value::pairs(dice.pairs()),
            InputKind::Query => Value::text(dice.query()),
            InputKind::List => Value::list(dice.items()),
            InputKind::ListQuery => Value::text(dice.list_query()),
            InputKind::Url if ops::facts(op).topic == Topic::FinishedUrls => Value::text(dice.finished_url()),
            InputKind::Url => Value::text(dice.url()),
            InputKind::Reference => Value::relative(dice.base(), dice.reference()),
            InputKind::Host => Value::text(dice.host()),
            InputKind::Filename => Value::text(dice.filename()),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::vectors::{self, input_lines};
    use crate::input::yaml::Document;
    use crate::ops::expected;

    fn series(op: Op, seed: u64, length: usize) -> Vec<Value> {
        inputs(&Policy::default(), op, seed).take(length).collect()
    }

    fn ops() -> impl Iterator<Item = (InputKind, Op)> {
        Op::ALL.iter().filter_map(|&op| Some((ops::facts(op).input?, op)))
    }

    #[test]
    fn the_seed_decides_the_inputs() {
        for (_, op) in ops() {
            assert_eq!(series(op, 7, 50), series(op, 7, 50), "{op}");
            assert_ne!(series(op, 7, 50), series(op, 8, 50), "{op}");
        }
    }

    #[test]
    fn the_reference_takes_a_good_part_of_each_ops_inputs() {
        for (_, op) in ops().filter(|&(_, op)| !ops::facts(op).places_a_value()) {
            let is_taken =
                |input: &Value| expected(&Policy::default(), op, input).is_some_and(|it| !it.is_absent());
            let taken = series(op, 1, 300).into_iter().filter(is_taken).count();
            assert!(taken > 120, "{op}: {taken}");
        }
    }

    #[test]
    fn every_input_comes_back_from_a_vector_file() {
        for (kind, op) in ops().filter(|&(kind, op)| ops::taking(kind).next() == Some(op)) {
            let inputs = series(op, 2, 400);
            let items = inputs.iter().map(|input| format!("  - note: a\n{}", input_lines(kind, input)));
            let text = format!("vectors:\n{}", String::from_iter(items));
            let read = vectors::parse(&Document::new("found.yaml", text), None).unwrap();
            assert!(read.iter().map(|vector| &vector.input).eq(&inputs), "{kind}");
        }
    }
}
