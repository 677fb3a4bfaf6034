//! How many methods and arguments of each API client, and endpoints and sites of each app, are in each state.

use super::text::{BOLD, paint, wrapped};
use crate::messages::{Locale, say};
use crate::model::visible::visible;
use crate::model::{Coverage, Op, Results, tally};

pub fn render(results: &Results, locale: Locale) -> String {
    let counts = |total: String, states: Vec<Coverage>| {
        let count = |(state, n): (Coverage, usize)| say!(locale, in_state, n, state = state.title());
        let counts = Vec::from_iter(tally(states.into_iter()).into_iter().map(count));
        wrapped(&format!("  {total} "), counts.iter().map(String::as_str), ", ", 4)
    };
    let mut text = String::new();
    for (subject, check) in results.checks().filter(|(_, check)| !check.methods.is_empty()) {
        let methods = Vec::from_iter(check.methods.iter().map(|it| it.state));
        let arguments = Vec::from_iter(check.methods.iter().flat_map(|it| &it.arguments).map(|it| it.state));
        text += &format!("{}\n", paint(BOLD, say!(locale, coverage_of, name = visible(&*subject.name))));
        let totals = match (check.op, methods.len(), arguments.len()) {
            (Op::Endpoints, n, sites) => [say!(locale, n_endpoints, n), say!(locale, n_sites, n = sites)],
            (_, n, arguments) => [say!(locale, n_methods, n), say!(locale, n_arguments, n = arguments)],
        };
        let lines = totals.into_iter().zip([methods, arguments]).filter(|(_, states)| !states.is_empty());
        text.extend(lines.map(|(total, states)| counts(total, states)));
    }
    text
}
