//! Each API client's account: its methods and arguments, with their states and their findings. An app's
//! endpoints and sites take the same form.

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::strings::{Shown, Strings};
use crate::findings::{Difference, Finding, Findings};
use crate::model::visible::{visible, visible_words};
use crate::model::{
    Cause, Check, Coverage, MethodAccount, Op, Subject, Untested, UntestedKind, Verdict, tally,
};

/// `Mark` in `data.js`: the worst that one finding has at a site, and that finding's position. What is only
/// surveyed has no finding.
#[derive(Clone, Copy, Serialize)]
struct Mark(Verdict, Cause, Option<usize>);

/// `Remark` in `data.js`: why some of a method or an argument was not tested, and the error.
type Remark = (UntestedKind, Option<Shown>);

/// `PackedPart` in `data.js`, for a method or an argument: name, state, reason, error, the site where that
/// has rows, marks and remarks.
#[derive(Serialize)]
struct Part(String, Coverage, Option<UntestedKind>, Option<Shown>, Option<Shown>, Vec<Mark>, Vec<Remark>);

/// `PackedMethod` in `data.js`: the method itself, its service, its file and line, and its arguments.
#[derive(Serialize)]
struct Method(Part, Shown, Option<String>, Vec<Part>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Client {
    subject: usize,
    op: Op,
    method_counts: Vec<(Coverage, usize)>,
    argument_counts: Vec<(Coverage, usize)>,
    methods: Vec<Method>,
}

/// The results of older releases have no account, and so no client here.
pub fn clients(
    found: &Findings,
    subjects: &[&Subject],
    gated: &[&Finding],
    strings: &mut Strings,
) -> Vec<Client> {
    let checks =
        subjects.iter().enumerate().flat_map(|(at, it)| it.checks.iter().map(move |check| (at, check)));
    let client = |(subject, check): (usize, &Check)| Client {
        subject,
        op: check.op,
        method_counts: tally(check.methods.iter().map(|it| it.state)),
        argument_counts: tally(check.methods.iter().flat_map(|it| &it.arguments).map(|it| it.state)),
        methods: methods(check, &marks(found, check, gated), strings),
    };
    checks.filter(|(_, check)| !check.methods.is_empty()).map(client).collect()
}

pub fn states() -> Map<String, Json> {
    Coverage::ALL.iter().map(|it| (it.name().into(), json!(it.title().phrase()))).collect()
}

pub fn reasons() -> Map<String, Json> {
    UntestedKind::ALL.iter().map(|it| (it.name().into(), json!(it.reason().phrase()))).collect()
}

fn marks<'a>(found: &Findings<'a>, check: &Check, gated: &[&Finding<'a>]) -> HashMap<&'a str, Vec<Mark>> {
    let own = gated.iter().enumerate().filter(|(_, it)| std::ptr::eq(it.worst.check, check));
    let mut differences = Vec::from_iter(
        own.flat_map(|(at, it)| [&it.worst].into_iter().chain(&it.others).map(move |it| (it, Some(at)))),
    );
    if differences.is_empty() {
        differences.extend(found.differences(check).iter().map(|it| (it, None)));
    }
    let mut all = HashMap::<_, Vec<Mark>>::default();
    for (Difference { rows, cause, .. }, finding) in differences {
        for (site, verdict) in rows.iter().filter_map(|&row| Some((&**row.site()?, row.verdict))) {
            let marks = all.entry(site).or_default();
            if !marks.iter().any(|it| it.2 == finding && (finding.is_some() || it.1 == *cause)) {
                marks.push(Mark(verdict, *cause, finding));
            }
        }
    }
    all
}

fn methods(check: &Check, marks: &HashMap<&str, Vec<Mark>>, strings: &mut Strings) -> Vec<Method> {
    let with_rows = HashSet::from_iter(check.rows.iter().filter_map(|row| Some(&**row.site()?)));
    let mut untested = HashMap::<_, Vec<_>>::default();
    check.untested.iter().for_each(|it| untested.entry(&*it.name).or_default().push(it));
    let method = |MethodAccount { name, service, state, reason, source, arguments }: &MethodAccount| {
        let mut part = |name: &str, site: Option<&str>, state, reason| {
            let entries = site.and_then(|site| untested.get(site)).into_iter().flatten();
            let (own, remarks): (Vec<_>, Vec<_>) =
                entries.filter_map(|it| remark(it, strings)).partition(|it| Some(it.0) == reason);
            let marks = site.and_then(|site| marks.get(site)).cloned().unwrap_or_default();
            let site = site.filter(|it| with_rows.contains(it)).map(|it| strings.text(it));
            Part(visible(name), state, reason, own.first().and_then(|it| it.1), site, marks, remarks)
        };
        let own = part(name, Some(name), *state, *reason);
        let arguments =
            arguments.iter().map(|it| part(&it.name, it.site.as_deref(), it.state, it.reason)).collect();
        Method(own, strings.text(service), source.as_ref().map(|it| visible(it.to_string())), arguments)
    };
    let mut sorted = Vec::from_iter(&check.methods);
    sorted.sort_by_cached_key(|it| (it.service.to_lowercase(), &it.service, it.name.to_lowercase()));
    sorted.into_iter().map(method).collect()
}

fn remark(Untested { kind, detail, .. }: &Untested, strings: &mut Strings) -> Option<Remark> {
    Some(((*kind)?, detail.as_ref().map(|it| strings.words(&visible_words(it)))))
}
