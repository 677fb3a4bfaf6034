//! What a sweep proved, and no more than that.

use std::collections::BTreeMap;

use indicatif::HumanCount;

use super::text::{DIM, paint, paragraph};
use crate::fuzz::{Domain, Evidence, SCALAR_VALUES, Stretch, Swept};
use crate::model::Charset;

/// How many ranges are shown for one cause.
const MOST_RANGES: usize = 12;

fn number(number: usize) -> HumanCount {
    HumanCount(number as u64)
}

/// A phrase for each alphabet, with how much of it came out right.
pub fn held(sweeps: &[Swept], charset: Charset) -> Vec<String> {
    let escapes = sweeps.iter().filter(|it| it.domain >= Domain::UpperEscapes);
    let all_escapes_hold = escapes.clone().all(|it| it.held == it.size);
    let phrase = |&Swept { domain, size, held, .. }: &Swept| {
        let (share, size) =
            (if held == size { "all".into() } else { format!("{} of", number(held)) }, number(size));
        Some(match domain {
            Domain::Characters if charset.is_utf8() => format!("{share} {size} Unicode scalar values"),
            Domain::Characters => format!("{share} {size} characters of {charset}"),
            Domain::Lacking => {
                let lacking = number(SCALAR_VALUES - sweeps[0].size);
                format!("{share} {size} samples of the {lacking} that it lacks")
            }
            Domain::UpperEscapes if all_escapes_hold => "every one-byte escape in both letter cases".into(),
            Domain::LowerEscapes if all_escapes_hold => return None,
            Domain::UpperEscapes => format!("{share} {size} escapes in upper case"),
            Domain::LowerEscapes => format!("{share} {size} escapes in lower case"),
        })
    };
    sweeps.iter().filter_map(phrase).collect()
}

pub fn listed(phrases: &[String]) -> String {
    match phrases {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => phrases.concat(),
    }
}

/// How much held, and the rest as ranges by cause.
pub fn differences(sweeps: &[Swept], charset: Charset) -> String {
    if sweeps.is_empty() {
        return String::new();
    }
    let lead = format!("  {} right on ", paint(DIM, "sweep, many to a string:"));
    let mut text = paragraph(&lead, &listed(&held(sweeps, charset)), 9);
    let unsettled = |it: &Swept| it.size - it.held - it.differences.iter().map(|it| it.units).sum::<usize>();
    if let untried @ 1.. = sweeps.iter().map(unsettled).sum() {
        text += &format!(
            "    not tried on {}: declared unsupported, or the search ended early\n",
            number(untried)
        );
    }
    for swept in sweeps {
        let mut groups: BTreeMap<_, Vec<&Stretch>> = BTreeMap::new();
        for stretch in &swept.differences {
            groups.entry((stretch.cause, stretch.evidence)).or_default().push(stretch);
        }
        for ((cause, evidence), stretches) in groups {
            let units = number(stretches.iter().map(|stretch| stretch.units).sum());
            let among = if swept.domain == Domain::Lacking { " samples" } else { "" };
            let claim = match evidence {
                Evidence::Each => format!("on {units}{among}"),
                Evidence::Sampled => format!("on each string of these {units}, and on three from each alone"),
                Evidence::Strings => format!("on each string of these {units}, not narrowed down"),
            };
            let line = paragraph(
                &format!("    {cause} "),
                &format!("{claim}: {}", ranges(swept.domain, &stretches)),
                6,
            );
            // Escapes without a letter are the same in both cases.
            if !text.contains(&line) {
                text += &line;
            }
        }
    }
    text
}

fn ranges(domain: Domain, stretches: &[&Stretch]) -> String {
    let range = |stretch: &&Stretch| match stretch.units {
        1 => domain.spell(stretch.first),
        _ => format!("{}..{}", domain.spell(stretch.first), domain.spell(stretch.last)),
    };
    let shown = Vec::from_iter(stretches.iter().take(MOST_RANGES).map(range)).join(" ");
    match &stretches[stretches.len().min(MOST_RANGES)..] {
        [] => shown,
        rest @ [.., last] => format!("{shown} and {} more, up to {}", rest.len(), domain.spell(last.last)),
    }
}
