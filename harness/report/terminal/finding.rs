//! One finding: its cause, its example as a diff, and the fix.

use std::collections::BTreeSet;
use std::path::Path;

use super::text::{BOLD, GREEN, clipped, code_lines, paint, paragraph, wrapped};
use super::values;
use crate::findings::gaps::some_of;
use crate::findings::{Finding, Fix, Offer};
use crate::messages::{Locale, Message, ToMessage, msg, say};
use crate::model::visible::{visible, visible_lines, visible_words};
use crate::model::{Cause, Standing};
use crate::system::files;

const MOST_CODE_LINES: usize = 10;
const MOST_SITES: usize = 8;
const MOST_ERRORS: usize = 4;

/// With the folder of the reports, the fix goes on with the code that is offered.
pub fn finding(finding: &Finding, folder: Option<&Path>, locale: Locale) -> String {
    let Finding { worst, others, effect, fix, place, sites, .. } = finding;
    let mut text = paragraph(&format!("  {}: ", paint(BOLD, worst.cause)), effect.text(locale), 4);
    text.extend(standing(finding).map(|line| paragraph("    ", visible_words(&line).text(locale), 4)));
    text += &match worst.cause {
        Cause::NotReached => error_lines(finding, locale),
        _ => values::example(worst.example, locale) + &site_lines(finding, locale),
    };

    let Fix { context, words, names_both_ends, setting, offers } = fix;
    text.extend(context.iter().map(|it| paragraph("    ", it.text(locale), 4)));
    let place = place.filter(|_| sites.is_empty() && !names_both_ends);
    let words = place.map_or(words.clone(), |place| msg!(fix_at, words, place = visible(place.to_string())));
    text += &paragraph(&format!("  {} ", paint(GREEN, say!(locale, fix_label))), words.text(locale), 7);
    text.extend(setting.map(code_lines));
    text.extend(offers.iter().filter_map(|it| Some(offer(it, folder?, locale))));

    let counts = Vec::from_iter(others.iter().map(|it| format!("{} ({})", it.cause, it.rows.len())));
    let lead =
        if sites.is_empty() { say!(locale, also_by_this_mistake) } else { say!(locale, also_in_these_sites) };
    text.extend(
        (!counts.is_empty())
            .then(|| wrapped(&format!("  {lead} "), counts.iter().map(String::as_str), ", ", 4)),
    );
    text
}

fn offer(offer: &Offer, folder: &Path, locale: Locale) -> String {
    let (words, code) = match offer {
        Offer::Hint(words) => (words.clone(), String::new()),
        Offer::Gateway(safe) => (msg!(a_tested_way, name = safe.name), safe.code.clone()),
        Offer::Recipe(remedy) => {
            let page = format!(
                "{}#{}",
                visible(files::shown(&folder.join(say!(locale, convention_file)))),
                remedy.language
            );
            match remedy.code.lines().count() {
                ..=MOST_CODE_LINES => {
                    (msg!(or_use_this_recipe, recipe = remedy.recipe, page), visible_lines(&remedy.code))
                }
                _ => (msg!(or_use_recipe, recipe = remedy.recipe, page), String::new()),
            }
        }
    };
    format!("       {}\n{}", words.text(locale), code_lines(&code))
}

/// For a client: the one call that shows the fault, where its method is written, and the other sites.
fn site_lines(finding: &Finding, locale: Locale) -> String {
    let Some(call) = finding.site_call() else { return String::new() };
    let mut text = values::labelled(&say!(locale, label_call), &visible(call));
    let source = finding.sites[0].source.iter();
    text.extend(source.map(|line| values::labelled(&say!(locale, label_source), &visible(line.to_string()))));
    text + &site_names(finding, locale)
}

fn site_names(finding: &Finding, locale: Locale) -> String {
    let names = Vec::from_iter(finding.sites.iter().map(|site| &*site.name));
    let lead = format!("    {} ", say!(locale, in_sites, n = names.len()));
    paragraph(&lead, visible_words(&some_of(&names, MOST_SITES)).text(locale), 7)
}

/// For what was not reached: a site for each of the first few errors, and then the names of the sites.
fn error_lines(finding: &Finding, locale: Locale) -> String {
    let mut seen = BTreeSet::new();
    let errors = finding.errors().into_iter().filter(|(_, error)| seen.insert(*error));
    let lines = Vec::from_iter(errors.take(MOST_ERRORS).map(|(site, error)| {
        let source = site.source.as_ref().map(|line| format!(" ({line})")).unwrap_or_default();
        let error = error.map(|it| format!(": {}", clipped(it.text(locale), 160))).unwrap_or_default();
        paragraph("    - ", &visible(format!("{}{source}{error}", site.name)), 6)
    }));
    lines.concat()
        + &if lines.len() < finding.sites.len() { site_names(finding, locale) } else { String::new() }
}

fn standing(finding: &Finding) -> Option<Message> {
    let (n, note) = (finding.cases(), finding.notes.first());
    Some(match finding.worst.standing? {
        Standing::New | Standing::Known => return None,
        Standing::Changed => match note.and_then(|note| note.earlier.as_ref()) {
            None => msg!(baseline_has_other_output, n),
            Some(earlier) => {
                let [input, actual] =
                    [&earlier.input, &earlier.actual].map(|it| it.to_message().cut(|it| clipped(it, 60)));
                msg!(baseline_had_output, changed = msg!(baseline_has_other_output, n), input, actual)
            }
        },
        Standing::NewVector => msg!(on_a_new_vector, n),
        Standing::Expired => {
            let note = note?;
            let about = [("owner", &note.owner), ("reason", &note.reason)];
            let about = about.iter().filter_map(|(key, text)| Some(format!("; {key}: {}", text.as_ref()?)));
            msg!(entry_expired, day = note.expires.as_ref()?, about = String::from_iter(about))
        }
    })
}
