//! What a run says nothing about.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};

use super::text::{BOLD, clipped, count, paint, paragraph, some_of};
use crate::model::visible::visible;
use crate::model::{Results, Subject, Untested};
use crate::report::advice::shell_word;
use crate::report::gaps::{self, Gap};

/// How many untested parts of a check are named for one reason. The reports have all of them.
const MOST_NAMES: usize = 3;

pub fn render(results: &Results) -> String {
    let mut lines = Vec::new();
    let (mut declined, mut surveyed_declined) = (Vec::new(), 0);
    let (mut idle_ops, mut without_recipe) = (IndexMap::<&str, Vec<&str>>::new(), Vec::new());
    for gap in gaps::of(results) {
        match gap {
            Gap::LeftOut(_) => lines.extend(left_out(results)),
            Gap::NoOwnCode if results.subjects.iter().any(Subject::is_own) => {
                lines.push("your own code: none of it ran".into())
            }
            Gap::NoOwnCode => lines.push(
                "your own code: none of it ran (list it under `adapters`; see `urlconform init`)".into(),
            ),
            // The decision below gives the problem of a required one.
            Gap::Adapter(it) if results.requires(it) => lines.push(format!("{}: {}", it.name, it.status)),
            Gap::Adapter(it) => lines.push(format!(
                "{}: {}: {}",
                it.name,
                it.status,
                it.problem.as_deref().unwrap_or_default()
            )),
            Gap::Unrecorded { route, values } => {
                lines.push(format!("{route}: the sender's results lack {}", count(values, "local vector")))
            }
            Gap::NoRecipe(adapter) => without_recipe.push(adapter),
            Gap::Unsupported { subject, cases } if subject.is_required() => {
                declined.push(format!("{} ({cases})", subject.name))
            }
            Gap::Unsupported { cases, .. } => surveyed_declined += cases,
            Gap::NoAnswer(cases) => {
                lines.push(format!("{} on which the reference has no answer", count(cases, "input")))
            }
            Gap::NoVector { subject, op } => idle_ops.entry(&subject.name).or_default().push(op.name()),
            Gap::Parts { subject, parts, .. } => lines.extend(by_reason(subject, &parts)),
        }
    }
    let mut names_by_ops = IndexMap::<_, Vec<&str>>::new();
    idle_ops.into_iter().for_each(|(name, ops)| names_by_ops.entry(ops.join(", ")).or_default().push(name));
    lines.extend(
        names_by_ops
            .iter()
            .map(|(ops, names)| format!("no vector has an input for {ops} of {}", names.join(", "))),
    );
    declined
        .extend((surveyed_declined > 0).then(|| format!("surveyed implementations ({surveyed_declined})")));
    let lists = [
        (format!("no recipe for {} in", results.policy.charset), without_recipe.join(", ")),
        ("cases declared unsupported:".into(), declined.join(", ")),
    ];
    lines.extend(
        lists.iter().filter(|(_, list)| !list.is_empty()).map(|(lead, list)| format!("{lead} {list}")),
    );
    let lines: String =
        IndexSet::<_>::from_iter(lines).iter().map(|line| paragraph("  ", &visible(line), 4)).collect();
    if lines.is_empty() { lines } else { format!("{}\n{lines}", paint(BOLD, "Not tested")) }
}

/// A line for each reason, and under it the errors of the parts that it names.
fn by_reason(subject: &Subject, parts: &[Untested]) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<&Untested>>::new();
    parts.iter().for_each(|part| groups.entry((part.kind, &part.reason)).or_default().push(part));
    let mut lines = Vec::new();
    for ((_, reason), parts) in groups {
        let names = some_of(&Vec::from_iter(parts.iter().map(|part| &*part.name)), MOST_NAMES);
        lines.push(format!("{} {names}: {reason}", subject.name));
        let detail =
            |part: &&Untested| Some(format!("- {}: {}", part.name, clipped(part.detail.as_ref()?, 80)));
        lines.extend(parts.iter().take(MOST_NAMES).filter_map(detail));
    }
    lines
}

fn left_out(results: &Results) -> Vec<String> {
    let number = results.implementations().filter(|it| !it.selected).count();
    let options = Vec::from_iter(results.setting.only.iter().map(|it| format!("--only {}", shell_word(it))));
    let implementations = match &options[..] {
        [] => format!("{} that no job selected", count(number, "implementation")),
        _ => format!(
            "{}: {} narrows the run and the gate",
            count(number, "other implementation"),
            options.join(" ")
        ),
    };
    let routes = results.routes().filter(|route| !route.selected).map(Subject::title);
    std::iter::once(implementations).chain(routes).collect()
}
