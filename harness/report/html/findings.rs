//! What the gate found: failures, then what the baseline knows, then what `accept` lets through.

use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value as Json, json};

use super::cases::{self, Placed};
use super::strings::Strings;
use crate::http::forms;
use crate::input::quoting::quote;
use crate::model::{Example, Results, Standing, Subject};
use crate::report::findings::{Finding, Gated, OfSubject};
use crate::report::list_advice;

/// Within a subject the worst comes first, whichever op it is in.
pub fn in_order<'g, 'a>(Gated { failing, known, accepted }: &'g Gated<'a>) -> Vec<&'g Finding<'a>> {
    let worst_first = |subject: &'g OfSubject<'a>| {
        let mut findings = Vec::from_iter(subject.findings());
        findings.sort_by_key(|finding| finding.harm());
        findings
    };
    [failing, known, accepted].into_iter().flatten().flat_map(worst_first).collect()
}

pub fn all<'a>(
    results: &'a Results,
    subjects: &[&Subject],
    findings: &[&Finding<'a>],
    strings: &mut Strings<'a>,
) -> Vec<Json> {
    let positions: HashMap<_, _> = subjects.iter().map(|subject| subject.key()).zip(0..).collect();
    let safe_forms: HashMap<_, _> = results.hops().map(|hop| (&*hop.name, forms::advised(hop))).collect();
    let all_notes = results.baseline.iter().flat_map(|baseline| &baseline.notes);
    let notes: HashMap<_, _> =
        all_notes.map(|it| ((&it.implementation, it.op, it.site.as_ref(), &it.input), it)).collect();
    let finding = |finding: &&Finding<'a>| {
        let (culprit, row) = (finding.culprit(), finding.example);
        let rows = || [row].into_iter().chain(finding.rows.iter().copied());
        let noted =
            Vec::from_iter(rows().filter_map(|row| {
                notes.get(&(&finding.subject.name, row.case.op, row.site(), &row.case.input))
            }));
        let mut distinct =
            IndexSet::<_>::from_iter(noted.iter().map(|it| (&it.owner, &it.reason, &it.expires)));
        distinct.shift_remove(&(&None, &None, &None));
        let earlier = noted.iter().find_map(|note| note.earlier.as_ref());
        let earlier =
            earlier.map(|Example { input, actual, .. }| [input, actual].map(|it| strings.value(it)));
        let sites = IndexMap::<_, _>::from_iter(
            rows().filter_map(|row| finding.check.site_of(row)).map(|site| (&site.name, &site.source)),
        );
        let sites = Vec::from_iter(sites.into_iter().map(|(name, source)| {
            (strings.text(name), source.as_ref().map(|line| strings.text(&line.to_string())))
        }));
        let input = row.case.input.as_str().unwrap_or_default();
        let site_call =
            finding.check.site_of(row).map(|site| strings.text(&site.call.replace("{}", &quote(input))));
        let list = list_advice::of(results, finding);
        let example = Placed { row, subject: positions[&finding.subject.key()], finding: None };
        json!({
            "standing": finding.standing.map_or("accepted", Standing::name),
            "cause": finding.cause,
            "count": finding.rows.len(),
            "tested": finding.tested,
            "culprit": { "name": culprit.name, "op": culprit.op },
            "endChanged": row.trace().is_some_and(|trace| trace.changed_at.is_some()),
            "example": cases::pack(&[example], strings),
            "earlier": earlier,
            "sites": sites,
            "siteCall": site_call,
            "remedyOp": list.as_ref().is_none_or(|it| !it.recipe_would_lose).then(|| finding.remedy_op()),
            "list": list.map(|it| json!({ "takes": it.takes, "fix": it.fix })),
            "safeForm": safe_forms.get(culprit.name),
            "notes": distinct,
        })
    };
    findings.iter().map(finding).collect()
}
