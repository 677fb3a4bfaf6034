//! What differs between two runs, or between two runtimes in one run.

use std::fmt::Write;

use foldhash::HashMap;
use indexmap::IndexMap;

use super::text::{BOLD, GREEN, RED, clipped, paint, wrapped};
use super::values::{compared, labelled};
use crate::messages::{Locale, Message, say};
use crate::model::visible::visible;
use crate::model::{Check, Op, Results, Row, Subject, Value, Verdict};
use crate::report::diff::drawn;

const MOST_DIFFS: usize = 10;

/// The rows of one check whose output is not what it was.
struct Changed<'a> {
    /// The later check's subject and op.
    title: String,
    /// The earlier row, and the later.
    rows: Vec<(&'a Row, &'a Row)>,
}

fn changed<'a>(subject: &Subject, before: &'a Check, after: &'a Check) -> Changed<'a> {
    let key = |row: &'a Row| (row.site(), &row.case.input);
    let earlier: HashMap<_, _> = before.rows.iter().map(|row| (key(row), row)).collect();
    let outcome = |row: &Row| (row.actual.as_ref().map(Value::unworded), row.verdict);
    let pairs = after.rows.iter().filter_map(|row| Some((*earlier.get(&key(row))?, row)));
    let title = visible(format!("{}  {}", subject.name, after.op));
    Changed { title, rows: pairs.filter(|(old, new)| outcome(old) != outcome(new)).collect() }
}

/// Checks that got worse come first.
fn render(mut checks: Vec<Changed>, [above, below]: [&str; 2], locale: Locale) -> String {
    let severity = |row: &Row| {
        usize::from(row.verdict.differs())
            + usize::from(row.verdict.differs() && row.verdict != Verdict::Equivalent)
    };
    let got_worse = |(old, new): &(&Row, &Row)| severity(new) > severity(old);
    checks.retain(|check| !check.rows.is_empty());
    checks.sort_by_key(|check| !check.rows.iter().any(got_worse));
    let mut text = String::new();
    for Changed { title, rows } in checks.iter().take(MOST_DIFFS) {
        let Some((old, new)) =
            rows.iter().min_by_key(|pair| (!got_worse(pair), pair.1.case.input.example_rank()))
        else {
            continue;
        };
        let worse = rows.iter().filter(|pair| got_worse(pair)).count();
        let better = rows.iter().filter(|(old, new)| severity(new) < severity(old)).count();
        let other = rows.len() - worse - better;
        let tally = [
            (worse, paint(RED, say!(locale, got_worse, n = worse))),
            (better, paint(GREEN, say!(locale, got_better, n = better))),
            (other, say!(locale, otherwise_changed, n = other)),
        ];
        let tally = Vec::from_iter(tally.into_iter().filter(|(cases, _)| *cases > 0).map(|(_, words)| words));
        let _ = writeln!(text, "  {title}  {}", tally.join(", "));
        let input = clipped(&drawn(&new.case.input, locale), 50);
        text += &labelled(
            &say!(locale, label_input),
            &say!(locale, verdict_then_and_now, input, then = old.verdict, now = new.verdict),
        );
        let output =
            |row: &Row| row.actual.clone().unwrap_or_else(|| Value::untested(Message::verbatim(row.verdict)));
        text += &compared((above, &output(old)), (below, &output(new)), locale);
    }
    let rest =
        Vec::from_iter(checks.into_iter().skip(MOST_DIFFS).map(|check| check.title.replace("  ", " ")));
    text.extend(
        (!rest.is_empty()).then(|| {
            wrapped(&format!("  {} ", say!(locale, also)), rest.iter().map(String::as_str), ", ", 4)
        }),
    );
    text
}

pub fn between_runs(before: &Results, after: &Results, locale: Locale) -> String {
    fn ran(results: &Results) -> IndexMap<(Message, Op), (&Subject, &Check)> {
        let checks = results.checks().filter(|(_, check)| !check.rows.is_empty());
        checks.map(|(subject, check)| ((subject.title(), check.op), (subject, check))).collect()
    }
    let (old_checks, new_checks) = (ran(before), ran(after));
    let mut text = String::new();
    if before.policy != after.policy {
        text += &format!("  {}\n", say!(locale, policy_changed));
    }
    for new in &after.adapters {
        let versions =
            before.adapter(&new.name).and_then(|old| old.runtime.as_ref().zip(new.runtime.as_ref()));
        if let Some((old, now)) = versions.filter(|(old, now)| old != now) {
            let _ = writeln!(text, "  {}", visible(say!(locale, runtime_changed, name = new.name, old, now)));
        }
    }
    let in_both = || {
        new_checks.iter().filter_map(|(key, &(subject, new))| Some((subject, old_checks.get(key)?.1, new)))
    };
    text += &render(
        in_both().map(|(subject, old, new)| changed(subject, old, new)).collect(),
        [&say!(locale, label_before), &say!(locale, label_after)],
        locale,
    );
    for (lead, these, those) in [
        (say!(locale, only_now), &new_checks, &old_checks),
        (say!(locale, only_before), &old_checks, &new_checks),
    ] {
        let mut names = Vec::from_iter(
            these.keys().filter(|key| !those.contains_key(*key)).map(|(name, _)| visible(name.text(locale))),
        );
        names.dedup();
        text.extend(
            (!names.is_empty())
                .then(|| wrapped(&format!("  {lead} "), names.iter().map(String::as_str), ", ", 4)),
        );
    }
    let unseen = |(_, old, new): (_, &Check, &Check)| {
        let inputs: foldhash::HashSet<_> = old.rows.iter().map(|row| &row.case.input).collect();
        new.rows.iter().filter(|row| !inputs.contains(&row.case.input)).count()
    };
    if let n @ 1.. = in_both().map(unseen).sum::<usize>() {
        let _ = writeln!(text, "  {}", say!(locale, cases_on_new_inputs, n));
    }
    section(&say!(locale, since_heading), &text, locale)
}

fn section(heading: &str, changes: &str, locale: Locale) -> String {
    let none = format!("  {}\n", say!(locale, no_output_changed));
    format!("{}\n{}", paint(BOLD, heading), if changes.is_empty() { &none } else { changes })
}

/// Compares implementations that have the same name and calls in two adapters of one language.
pub fn between_runtimes(results: &Results, locale: Locale) -> String {
    let mut first_of_kind = HashMap::default();
    let mut twins = IndexMap::<_, Vec<Changed>>::new();
    for later in results.implementations() {
        let Some(adapter) =
            results.adapter_of(later).filter(|it| it.language.is_some() && it.runtime.is_some())
        else {
            continue;
        };
        let calls = Vec::from_iter(later.checks.iter().map(|check| (check.op, &check.call)));
        let kind = (adapter.language, later.name.strip_prefix(&adapter.name), calls);
        let &mut (earlier, its_adapter) = first_of_kind.entry(kind).or_insert((later, adapter));
        if its_adapter.runtime != adapter.runtime {
            let pairs = earlier.checks.iter().zip(&later.checks).map(|(old, new)| changed(later, old, new));
            twins.entry((&its_adapter.name, &adapter.name)).or_default().extend(pairs);
        }
    }

    let version = |adapter: &str| {
        visible(results.adapter(adapter).and_then(|it| it.runtime.clone()).unwrap_or_default())
    };
    let of_twins = |((earlier, later), checks): ((&String, &String), _)| {
        let [above, below] = [earlier, later].map(|adapter| clipped(&version(adapter), 9));
        let heading =
            say!(locale, between_runtimes, earlier, old = version(earlier), later, new = version(later));
        section(&visible(heading), &render(checks, [&above, &below], locale), locale)
    };
    twins.into_iter().map(of_twins).collect()
}
