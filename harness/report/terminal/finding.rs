//! One cause, its example as a diff, and the fix.

use std::fmt::Write;
use std::path::Path;

use indexmap::IndexSet;

use super::text::{BOLD, DIM, GREEN, clipped, count, paint, paragraph, some_of};
use super::{hops, values};
use crate::input::quoting::quote;
use crate::model::visible::{visible, visible_lines};
use crate::model::{BaselineNote, Results, Standing};
use crate::report::findings::{Culprit, Finding};
use crate::report::{list_advice, remedy};
use crate::system::files;

const MOST_CODE_LINES: usize = 10;
const MOST_SITES: usize = 8;

/// With `with_code`, the fix ends in the recipe's function.
pub fn finding(results: &Results, finding: &Finding, folder: &Path, with_code: bool) -> String {
    let culprit = finding.culprit();
    let advice = finding.cause.advice(culprit.op);
    let mut text = paragraph(&format!("  {}: ", paint(BOLD, finding.cause)), &advice.effect.en, 4);
    text.extend(standing(results, finding).map(|line| paragraph("    ", &visible(line), 4)));
    text += &values::example(finding.example);
    text += &sites(finding);

    let (name, lead) = (visible(culprit.name), format!("  {} ", paint(GREEN, "fix:")));
    let place = finding.place(results).filter(|_| finding.example.site().is_none());
    let place = place.map(|place| format!(" (the call is at {})", visible(place.to_string())));
    let app = finding.app(results);
    let app_fix = app.and_then(|app| app.fix(finding.cause, culprit.op));
    let cure = &app_fix.map_or(advice.fix, |it| &it.fix).en;
    let list = list_advice::of(results, finding);
    let restyle = list.as_ref().and_then(|it| it.fix.as_ref());
    let fix = match (finding.example.trace(), restyle) {
        (Some(trace), _) if trace.changed_at.is_some() => {
            format!("undo what changed in {name} since the baseline")
        }
        (_, Some(restyle)) if app_fix.is_some() => format!("{}. Or, in {name}, {cure}", visible(&restyle.en)),
        (_, Some(restyle)) => visible(&restyle.en),
        (None, None) => cure.clone(),
        (Some(_), None) => format!("in {name}, {cure}"),
    };
    // That fix names both ends, so the place of one call would mislead.
    let place = place.filter(|_| restyle.is_none() || finding.example.trace().is_none());
    text.extend(
        list.iter().filter(|_| restyle.is_none()).map(|it| paragraph("    ", &visible(&it.takes.en), 4)),
    );
    text += &paragraph(&lead, &(fix + &place.unwrap_or_default()), 7);
    for line in app_fix.iter().flat_map(|it| &it.code).flat_map(|code| code.lines()) {
        let _ = writeln!(text, "         {}", paint(DIM, line));
    }
    if with_code && app.is_some_and(|app| app.could_have_setting(finding.cause, culprit.op)) {
        text += "       some frameworks have a setting for it; name the app's `framework` under `http` to see it\n";
    }
    text.extend(hops::remedy(results, finding).filter(|_| with_code));
    let with_recipe = with_code && !list.is_some_and(|it| it.recipe_would_lose);
    if let Some(remedy) =
        with_recipe.then(|| remedy::of(results, Culprit { op: finding.remedy_op(), ..culprit })).flatten()
    {
        let page = visible(files::shown(&folder.join("convention.md")));
        let is_short = remedy.code.lines().count() <= MOST_CODE_LINES;
        let ending = if is_short { ", which has" } else { "" };
        let _ = writeln!(text, "       or use {} ({page}#{}){ending}", remedy.recipe, remedy.language);
        for line in visible_lines(&remedy.code).lines().filter(|_| is_short) {
            let _ = writeln!(text, "         {}", paint(DIM, line));
        }
    }
    text
}

/// For a client: the one call that shows the fault, where its method is written, and the other sites.
fn sites(finding: &Finding) -> String {
    let Some(site) = finding.check.site_of(finding.example) else { return String::new() };
    let call = site.call.replace("{}", &quote(finding.example.case.input.as_str().unwrap_or_default()));
    let mut text = values::labelled("call", &visible(call));
    text.extend(site.source.iter().map(|line| values::labelled("source", &visible(line.to_string()))));
    let rows = [finding.example].into_iter().chain(finding.rows.iter().copied());
    let names = Vec::from_iter(IndexSet::<&str>::from_iter(rows.filter_map(|row| Some(&**row.site()?))));
    let lead = format!("    in {}: ", count(names.len(), "site"));
    text + &paragraph(&lead, &visible(some_of(&names, MOST_SITES)), 7)
}

fn standing(results: &Results, finding: &Finding) -> Option<String> {
    let (cases, case) = (count(finding.rows.len(), "case"), &finding.example.case);
    let is_of_example = |it: &&BaselineNote| {
        (&it.implementation, it.op, it.site.as_ref(), &it.input)
            == (&finding.subject.name, case.op, finding.example.site(), &case.input)
    };
    let note = || results.baseline.as_ref()?.notes.iter().find(is_of_example);
    Some(match finding.standing? {
        Standing::New | Standing::Known => return None,
        Standing::Changed => {
            let earlier = note().and_then(|note| note.earlier.as_ref()).map(|earlier| {
                let [input, actual] =
                    [&earlier.input, &earlier.actual].map(|it| clipped(&it.to_string(), 60));
                format!(" Then, {input} gave {actual}")
            });
            format!(
                "The baseline has {cases} with another wrong output than this.{}",
                earlier.unwrap_or_default()
            )
        }
        Standing::NewVector => {
            format!("On a vector that is newer than the baseline ({cases}): the code may not have changed.")
        }
        Standing::Expired => {
            let note = note()?;
            let about = [("owner", &note.owner), ("reason", &note.reason)];
            let about = about.iter().filter_map(|(key, text)| Some(format!("; {key}: {}", text.as_ref()?)));
            format!(
                "The baseline's entry expired after {}{}.",
                note.expires.as_ref()?,
                String::from_iter(about)
            )
        }
    })
}
