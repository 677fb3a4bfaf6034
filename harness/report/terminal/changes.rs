//! What differs between two runs, or between two runtimes in one run.

use std::fmt::Write;

use foldhash::HashMap;
use indexmap::IndexMap;

use super::text::{BOLD, GREEN, RED, clipped, count, paint, wrapped};
use super::values::compared;
use crate::model::visible::visible;
use crate::model::{Check, Op, Results, Row, Subject, Value, Verdict};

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
fn render(mut checks: Vec<Changed>, [above, below]: [&str; 2]) -> String {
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
        let tally = [
            (worse, paint(RED, "worse")),
            (better, paint(GREEN, "better")),
            (rows.len() - worse - better, "otherwise changed".into()),
        ];
        let tally: Vec<_> = tally
            .iter()
            .filter(|(cases, _)| *cases > 0)
            .map(|(cases, how)| format!("{cases} {how}"))
            .collect();
        let _ = writeln!(text, "  {title}  {}", tally.join(", "));
        let _ = writeln!(
            text,
            "    input     {}  ({}, now {})",
            clipped(&new.case.input.to_string(), 50),
            old.verdict,
            new.verdict
        );
        let output = |row: &Row| row.actual.clone().unwrap_or(Value::error("unsupported"));
        text += &compared((above, &output(old)), (below, &output(new)));
    }
    let rest =
        Vec::from_iter(checks.into_iter().skip(MOST_DIFFS).map(|check| check.title.replace("  ", " ")));
    text.extend((!rest.is_empty()).then(|| wrapped("  also ", rest.iter().map(String::as_str), ", ", 4)));
    text
}

pub fn between_runs(before: &Results, after: &Results) -> String {
    fn ran(results: &Results) -> IndexMap<(String, Op), (&Subject, &Check)> {
        let checks = results.checks().filter(|(_, check)| !check.rows.is_empty());
        checks.map(|(subject, check)| ((subject.title(), check.op), (subject, check))).collect()
    }
    let (old_checks, new_checks) = (ran(before), ran(after));
    let mut text = String::new();
    if before.policy != after.policy {
        text += "  The policy changed, so a verdict may change where the output did not.\n";
    }
    for new in &after.adapters {
        let versions =
            before.adapter(&new.name).and_then(|old| old.runtime.as_ref().zip(new.runtime.as_ref()));
        if let Some((old, now)) = versions.filter(|(old, now)| old != now) {
            let _ = writeln!(text, "  {}", visible(format!("{} went from {old} to {now}", new.name)));
        }
    }
    let in_both = || {
        new_checks.iter().filter_map(|(key, &(subject, new))| Some((subject, old_checks.get(key)?.1, new)))
    };
    text += &render(
        in_both().map(|(subject, old, new)| changed(subject, old, new)).collect(),
        ["before", "after"],
    );
    for (lead, these, those) in
        [("  only now: ", &new_checks, &old_checks), ("  only before: ", &old_checks, &new_checks)]
    {
        let mut names = Vec::from_iter(
            these.keys().filter(|key| !those.contains_key(*key)).map(|(name, _)| visible(name)),
        );
        names.dedup();
        text.extend((!names.is_empty()).then(|| wrapped(lead, names.iter().map(String::as_str), ", ", 4)));
    }
    let unseen = |(_, old, new): (_, &Check, &Check)| {
        let inputs: foldhash::HashSet<_> = old.rows.iter().map(|row| &row.case.input).collect();
        new.rows.iter().filter(|row| !inputs.contains(&row.case.input)).count()
    };
    if let cases @ 1.. = in_both().map(unseen).sum() {
        let _ = writeln!(text, "  {} on inputs that the earlier run lacked", count(cases, "case"));
    }
    format!(
        "{}\n{}",
        paint(BOLD, "Since the earlier run"),
        if text.is_empty() { "  No output changed.\n" } else { &text }
    )
}

/// Compares implementations that have the same name and calls in two adapters of one language.
pub fn between_runtimes(results: &Results) -> String {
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
    let section = |((earlier, later), checks): ((&String, &String), _)| {
        let [above, below] = [earlier, later].map(|adapter| clipped(&version(adapter), 9));
        let diffs = render(checks, [&above, &below]);
        let heading = paint(
            BOLD,
            visible(format!("From {earlier} {} to {later} {}", version(earlier), version(later))),
        );
        format!("{heading}\n{}", if diffs.is_empty() { "  No output changed.\n" } else { &diffs })
    };
    twins.into_iter().map(section).collect()
}
