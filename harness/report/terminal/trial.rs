//! One string through every implementation, grouped by identical output.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::summary::no_sandbox;
use super::text::{BOLD, DIM, paint, verdict_style, wrapped};
use crate::messages::{Locale, msg, say};
use crate::model::visible::visible;
use crate::model::{Health, Results, Row, Value, Verdict};
use crate::report::diff::drawn;

pub fn trial(results: &Results, locale: Locale) -> String {
    type Outcome = (Verdict, Option<Value>);
    let mut ops = BTreeMap::<_, BTreeMap<Outcome, Vec<(&str, &Row)>>>::new();
    for (subject, row) in results.subjects.iter().flat_map(|it| it.rows().map(move |row| (it, row))) {
        let outcome = (row.verdict, row.actual.as_ref().map(Value::unworded));
        // In a whole URL, what the policy wants depends on the place.
        let wanted = (row.case.op, row.case.expected.as_ref());
        ops.entry(wanted).or_default().entry(outcome).or_default().push((&subject.name, row));
    }

    let mut blocks = Vec::new();
    for ((op, wanted), outcomes) in ops {
        let wanted = wanted.map_or(say!(locale, no_reference_output), |value| drawn(value, locale));
        let mut block = format!("{}  {} {wanted}\n", paint(BOLD, op), paint(DIM, say!(locale, label_wanted)));
        for ((verdict, actual), rows) in outcomes {
            let causes = Vec::from_iter(rows[0].1.causes.iter().map(|cause| cause.name())).join(", ");
            let output =
                actual.map_or(say!(locale, declared_unsupported_output), |value| drawn(&value, locale));
            let causes = if causes.is_empty() { causes } else { paint(DIM, format!("   {causes}")) };
            let _ = writeln!(
                block,
                "  {}{output}{causes}",
                paint(verdict_style(verdict), format!("{verdict:<12}"))
            );
            let names = Vec::from_iter(rows.iter().map(|(name, row)| match row.site() {
                Some(site) => visible(format!("{name} {site}")),
                None => visible(name),
            }));
            block +=
                &paint(DIM, wrapped(&" ".repeat(14), names.iter().map(String::as_str), ", ", 14).trim_end());
            block.push('\n');
        }
        blocks.push(block);
    }
    for adapter in results.adapters.iter().filter(|adapter| adapter.status != Health::Ok) {
        let (title, state, problem) = (&adapter.name, adapter.status.words(), adapter.problem.iter());
        let why = problem.fold(msg!(is_in_state, title, state), |place, what| msg!(at, place, what));
        blocks.push(visible(say!(locale, at, place = msg!(not_tested), what = why)) + "\n");
    }
    no_sandbox(results, locale) + &blocks.join("\n")
}
