//! What the gate found, and what the run left untested.

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use super::cases::{self, Placed};
use super::strings::Strings;
use crate::findings::gaps::Gap;
use crate::findings::remedy::Remedy;
use crate::findings::{Difference, Finding, Fix, Offer};
use crate::http::forms::SafeConfig;
use crate::messages::Message;
use crate::model::visible::visible_words;
use crate::model::{Cause, Example, Standing};

/// How many parts of a gap are named. The count is always complete.
const MOST_PARTS: usize = 200;
const LONGEST_DETAIL: usize = 160;

/// `subject` is the position of the finding's subject, and `remedies` are the page's.
pub fn finding<'a>(
    finding: &Finding<'a>,
    subject: usize,
    remedies: &[Remedy],
    strings: &mut Strings<'a>,
) -> Json {
    let Finding { worst, others, culprit, place, effect, fix, notes, .. } = finding;
    let mut distinct = IndexSet::<_>::from_iter(notes.iter().map(|it| (&it.owner, &it.reason, &it.expires)));
    distinct.shift_remove(&(&None, &None, &None));
    let earlier = notes.iter().find_map(|note| note.earlier.as_ref());
    let earlier = earlier.map(|Example { input, actual, .. }| [input, actual].map(|it| strings.value(it)));
    let mut sites = finding.errors();
    sites.sort_by_cached_key(|(site, _)| site.name.to_lowercase());
    let sites = Vec::from_iter(sites.into_iter().map(|(site, error)| {
        let source = site.source.as_ref().map(|line| strings.text(&line.to_string()));
        let error =
            error.filter(|_| worst.cause == Cause::NotReached).map(|it| strings.words(&visible_words(it)));
        (strings.text(&site.name), strings.text(&site.method), source, error)
    }));
    json!({
        "standing": worst.standing.map_or("accepted", Standing::name),
        "cause": worst.cause,
        "effect": effect.phrase(),
        "count": finding.cases(),
        "tested": worst.check.tested(),
        "others": Vec::from_iter(others.iter().map(|Difference { cause, rows, .. }| (cause, rows.len()))),
        "culprit": { "name": culprit.name, "op": culprit.op },
        "place": place.map(ToString::to_string),
        "endChanged": worst.example.trace().is_some_and(|trace| trace.changed_at.is_some()),
        "example": cases::pack(&[Placed { row: worst.example, subject, finding: None }], strings),
        "earlier": earlier,
        "sites": sites,
        "siteCall": finding.site_call().map(|call| strings.text(&call)),
        "fix": of_fix(fix, remedies),
        "notes": distinct,
    })
}

fn of_fix(Fix { context, words, setting, offers, .. }: &Fix, remedies: &[Remedy]) -> Json {
    let offer = |offer: &Offer| match offer {
        Offer::Hint(words) => json!({ "hint": words.phrase() }),
        Offer::Gateway(safe) => json!({ "safeForm": safe_form(safe) }),
        Offer::Recipe(remedy) => json!({ "remedy": remedies.iter().position(|it| it == remedy) }),
    };
    json!({
        "context": context.as_ref().map(Message::phrase),
        "words": words.phrase(),
        "setting": setting,
        "offers": Vec::from_iter(offers.iter().map(offer)),
    })
}

pub fn safe_form(SafeConfig { name, code, caveat }: &SafeConfig) -> Json {
    json!({ "name": name, "code": code, "caveat": caveat.map(Message::phrase) })
}

pub fn gap(Gap { words, of, parts }: &Gap) -> Json {
    let part = |(name, detail): &(String, Option<Message>)| {
        json!([
            name,
            detail.as_ref().map(|it| it.cut(|text| text.chars().take(LONGEST_DETAIL).collect()).phrase())
        ])
    };
    json!({
        "words": words.phrase(),
        "of": of.map(|(subject, check)| json!({ "name": subject.name, "op": check.op })),
        "count": parts.len(),
        "parts": Vec::from_iter(parts.iter().take(MOST_PARTS).map(part)),
    })
}
