//! What a sweep proved, and no more than that.

use std::collections::BTreeMap;

use super::text::{DIM, paint, paragraph};
use crate::fuzz::{Domain, Evidence, SCALAR_VALUES, Stretch, Swept};
use crate::messages::{Locale, Message, msg, say};
use crate::model::Charset;

/// How many ranges are shown for one cause.
const MOST_RANGES: usize = 12;

/// A phrase for each alphabet, with how much of it came out right.
pub fn held(sweeps: &[Swept], charset: Charset) -> Vec<Message> {
    let escapes = sweeps.iter().filter(|it| it.domain >= Domain::UpperEscapes);
    let all_escapes_hold = escapes.clone().all(|it| it.held == it.size);
    let phrase = |&Swept { domain, size, held, .. }: &Swept| {
        let share = if held == size { msg!(all_of, size) } else { msg!(part_of, held, size) };
        Some(match domain {
            Domain::Characters if charset.is_utf8() => msg!(scalar_values, share),
            Domain::Characters => msg!(characters_of, share, charset),
            Domain::Lacking => msg!(samples_of_lacking, share, lacking = SCALAR_VALUES - sweeps[0].size),
            Domain::UpperEscapes if all_escapes_hold => msg!(every_escape),
            Domain::LowerEscapes if all_escapes_hold => return None,
            Domain::UpperEscapes => msg!(upper_escapes, share),
            Domain::LowerEscapes => msg!(lower_escapes, share),
        })
    };
    sweeps.iter().filter_map(phrase).collect()
}

pub fn listed(mut phrases: Vec<Message>) -> Message {
    let last = phrases.pop().unwrap_or_else(|| Message::verbatim(""));
    let first = phrases.into_iter().reduce(|first, rest| msg!(listed, first, rest));
    first.map_or(last.clone(), |first| msg!(and_last, first, last))
}

/// How much held, and the rest as ranges by cause.
pub fn differences(sweeps: &[Swept], charset: Charset, locale: Locale) -> String {
    if sweeps.is_empty() {
        return String::new();
    }
    let lead = format!("  {} ", paint(DIM, say!(locale, sweep_label)));
    let mut text = paragraph(&lead, &say!(locale, right_on, covered = listed(held(sweeps, charset))), 9);
    let unsettled = |it: &Swept| it.size - it.held - it.differences.iter().map(|it| it.units).sum::<usize>();
    if let n @ 1.. = sweeps.iter().map(unsettled).sum::<usize>() {
        text += &format!("    {}\n", say!(locale, not_tried_on, n));
    }
    for swept in sweeps {
        let mut groups: BTreeMap<_, Vec<&Stretch>> = BTreeMap::new();
        for stretch in &swept.differences {
            groups.entry((stretch.cause, stretch.evidence)).or_default().push(stretch);
        }
        for ((cause, evidence), stretches) in groups {
            let n: usize = stretches.iter().map(|stretch| stretch.units).sum();
            let claim = match evidence {
                Evidence::Each if swept.domain == Domain::Lacking => msg!(on_each_sample, n),
                Evidence::Each => msg!(on_each_unit, n),
                Evidence::Sampled => msg!(on_strings_and_three, n),
                Evidence::Strings => msg!(on_strings_only, n),
            };
            let sentence = say!(locale, at, place = claim, what = ranges(swept.domain, &stretches));
            let line = paragraph(&format!("    {cause} "), &sentence, 6);
            // Escapes without a letter are the same in both cases.
            if !text.contains(&line) {
                text += &line;
            }
        }
    }
    text
}

fn ranges(domain: Domain, stretches: &[&Stretch]) -> Message {
    let range = |stretch: &&Stretch| match stretch.units {
        1 => domain.spell(stretch.first),
        _ => format!("{}..{}", domain.spell(stretch.first), domain.spell(stretch.last)),
    };
    let shown = Vec::from_iter(stretches.iter().take(MOST_RANGES).map(range)).join(" ");
    match &stretches[stretches.len().min(MOST_RANGES)..] {
        [] => Message::verbatim(shown),
        rest @ [.., last] => msg!(more_ranges, shown, n = rest.len(), last = domain.spell(last.last)),
    }
}
