//! Advice on a pair of the matrix, which is not gated and so has no finding.

use std::sync::Arc;

use super::remedy::Remedy;
use crate::model::{Channel, Matrix, Results};

/// Whether every value arrives once the recipe takes the place of its end of the pair, as far as this run
/// knows. `sender` and `receiver` are the positions of the pair's groups.
pub fn is_cured_by(
    results: &Results,
    matrix: &Matrix,
    (sender, receiver): (usize, usize),
    recipe: &Remedy,
) -> bool {
    let group = |groups: &[Vec<Arc<str>>]| {
        groups.iter().position(|names| names.iter().any(|it| &**it == recipe.recipe))
    };
    let sends = recipe.check.op == matrix.channel.encoder();
    let cell = match sends {
        true => group(&matrix.senders).map(|row| &matrix.cells[row][receiver]),
        false if recipe.check.op != matrix.channel.decoder() => return false,
        false => group(&matrix.receivers).map(|column| &matrix.cells[sender][column]),
    };
    if let Some(cell) = cell.filter(|it| it.arrived + it.changed + it.refused > 0) {
        return cell.changed + cell.refused == 0;
    }
    // A recipe writes the policy's style of list, which the receiver may not take.
    let mut styles = matrix.receivers[receiver].iter().filter_map(|name| results.list_styles.get(name));
    !(sends && matrix.channel == Channel::List) || styles.all(|it| it.contains(&results.policy.lists))
}
