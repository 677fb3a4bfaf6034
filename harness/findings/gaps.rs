//! What a run says nothing about.

use std::collections::BTreeMap;

use foldhash::HashSet;
use indexmap::IndexMap;

use super::decision::shell_word;
use crate::fuzz::Search;
use crate::messages::{Message, msg};
use crate::model::visible::visible_words;
use crate::model::{
    Check, Coverage, Health, Language, Results, Row, Subject, Untested, UntestedKind, Verdict,
};
use crate::ops;

/// How many parts a gap's sentence names.
pub const MOST_NAMED: usize = 3;

#[derive(Clone, Debug)]
pub struct Gap<'a> {
    pub words: Message,
    /// The check whose parts these are.
    pub of: Option<(&'a Subject, &'a Check)>,
    /// All that the sentence counts and may not name, each with its error if it has one.
    pub parts: Vec<(String, Option<Message>)>,
}

impl From<Message> for Gap<'_> {
    fn from(words: Message) -> Self {
        Self { words: visible_words(&words), of: None, parts: Vec::new() }
    }
}

pub(super) fn of(results: &Results) -> Vec<Gap<'_>> {
    let mut words = left_out(results);
    if !results.tested_own_code() {
        words.push(if results.subjects.iter().any(Subject::is_own) {
            msg!(own_code_idle)
        } else {
            msg!(no_own_code)
        });
    }
    words.extend(adapters(results, true));
    for (subject, route) in results.subjects.iter().filter_map(|it| Some((it, it.route()?))) {
        let has_run = subject.rows().next().is_some();
        words.extend(
            (has_run && route.unrecorded > 0)
                .then(|| msg!(unrecorded, route = subject.name, n = route.unrecorded)),
        );
    }
    let mut gaps = Vec::from_iter(words.into_iter().map(Gap::from));
    gaps.extend(results.checks().flat_map(|(subject, check)| parts(subject, check)));
    gaps.extend(without_a_case(results).into_iter().chain(without_recipe(results)).map(Gap::from));
    gaps.extend(unsupported(results));
    gaps
}

/// The same for `fuzz`.
pub fn of_search(search: &Search, has_routes: bool) -> Vec<Gap<'static>> {
    let results = search.results();
    let only = &results.setting.only;
    let mut words = Vec::from_iter((!only.is_empty()).then(|| msg!(search_narrowed, only = only.join(" "))));
    words.extend((!results.tested_own_code()).then(|| msg!(own_code_idle)));
    words.extend(has_routes.then(|| msg!(routes_not_searched)));
    words.extend(adapters(results, !search.interrupted));
    let is_running = |it: &&Subject| results.adapter_of(it).is_some_and(|it| it.status == Health::Ok);
    for subject in results.subjects.iter().filter(is_running) {
        let idle = search.checks_of(subject).filter(|(_, searched)| searched.judged == 0);
        let op = Vec::from_iter(idle.map(|(check, _)| check.op.name())).join(", ");
        words.extend((!op.is_empty()).then(|| msg!(ran_no_case_of, name = subject.name, op)));
    }
    words.extend(search.interrupted.then(|| msg!(search_interrupted)));
    words.into_iter().map(Gap::from).collect()
}

/// The implementations and routes that `--only` left out, or that no job of a merge selected.
fn left_out(results: &Results) -> Vec<Message> {
    let is_by_choice = results.setting.only.is_empty() && results.setting.survey.is_some();
    if is_by_choice || results.subjects.iter().all(|subject| subject.selected) {
        return Vec::new();
    }
    let n = results.implementations().filter(|it| !it.selected).count();
    let options =
        Vec::from_iter(results.setting.only.iter().map(|it| format!("--only {}", shell_word(it)))).join(" ");
    let implementations =
        if options.is_empty() { msg!(no_job_selected, n) } else { msg!(left_out_by_only, n, options) };
    let routes = results.routes().filter(|route| !route.selected).map(Subject::title);
    std::iter::once(implementations).chain(routes).collect()
}

/// Those that are missing or broken. Where the run `has_errors`, these give the problem of a required one.
fn adapters(results: &Results, has_errors: bool) -> impl Iterator<Item = Message> {
    results.adapters.iter().filter(|adapter| adapter.status != Health::Ok).map(move |adapter| {
        let state = msg!(at, place = adapter.name, what = adapter.status.words());
        let problem = adapter.problem.as_ref().filter(|_| !(has_errors && results.requires(adapter)));
        problem.map_or(state.clone(), |what| msg!(at, place = state, what))
    })
}

/// The parts of a check that ran no case, and the values that a server may refuse: a gap for each reason.
pub fn parts<'a>(subject: &'a Subject, check: &'a Check) -> Vec<Gap<'a>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    // A finding tells of what fails as not reached, and the account counts what can be in no URL.
    let failing = check.rows.iter().filter(|row| row.fails() && row.verdict == Verdict::Unreached);
    let failing = HashSet::from_iter(failing.filter_map(|row| Some(&**row.site()?)));
    let is_counted = |kind: UntestedKind| {
        kind.state() >= Coverage::NotInUrl && check.ran_a_case() && !check.methods.is_empty()
    };
    let is_a_gap = |it: &Untested| !failing.contains(&*it.name) && !it.kind.is_some_and(is_counted);
    for Untested { name, reason, kind, detail } in check.not_tested().into_iter().filter(is_a_gap) {
        groups.entry((kind, reason)).or_default().push((name, detail.as_ref().map(visible_words)));
    }
    let has_parts = |check: &&Check| check.not_tested().into_iter().next().is_some();
    let name = match subject.checks.iter().filter(has_parts).count() {
        ..=1 => subject.name.to_string(),
        _ => format!("{} {}", subject.name, check.op),
    };
    let gap = |((_, reason), parts): ((_, Message), Vec<(String, _)>)| {
        let names = some_of(&Vec::from_iter(parts.iter().map(|(name, _)| name.as_str())), MOST_NAMED);
        Gap {
            of: Some((subject, check)),
            parts,
            ..msg!(untested_parts, subject = name, names, reason).into()
        }
    };
    groups.into_iter().map(gap).collect()
}

/// The first few names, and how many more there are.
pub fn some_of(names: &[&str], most: usize) -> Message {
    match names.split_at(names.len().min(most)) {
        (all, []) => Message::verbatim(all.join(", ")),
        (first, rest) => msg!(and_more, first = first.join(", "), n = rest.len()),
    }
}

/// The inputs on which the reference has no answer, and the required ops for which there is no vector.
fn without_a_case(results: &Results) -> Vec<Message> {
    let rows = results.subjects.iter().flat_map(Subject::rows);
    let unanswered = rows.filter(|row| !row.was_tested() && row.case.expected.is_none());
    let n = HashSet::from_iter(unanswered.map(|row| &row.case)).len();
    let mut names_by_ops = IndexMap::<_, Vec<&str>>::new();
    for subject in results.subjects.iter().filter(|subject| subject.rows().next().is_some()) {
        let is_idle = |check: &&Check| check.rows.is_empty() && !ops::facts(check.op).has_sites();
        let idle = Vec::from_iter(subject.required_checks().filter(is_idle).map(|check| check.op.name()));
        if !idle.is_empty() {
            names_by_ops.entry(idle.join(", ")).or_default().push(&subject.name);
        }
    }
    let idle =
        names_by_ops.into_iter().map(|(ops, names)| msg!(no_vector_for, ops, names = names.join(", ")));
    (n > 0).then(|| msg!(reference_has_no_answer, n)).into_iter().chain(idle).collect()
}

/// The languages in use whose standard library cannot write the policy's charset.
fn without_recipe(results: &Results) -> Option<Message> {
    let lacks_one = |&&language: &&Language| {
        results.adapters.iter().any(|it| it.language == Some(language))
            && super::remedy::recipe(results, language).is_none()
    };
    let languages = Vec::from_iter(Language::ALL.iter().filter(lacks_one).map(|it| it.name())).join(", ");
    (!languages.is_empty()).then(|| msg!(no_recipe_in, charset = results.policy.charset, languages))
}

/// The cases that implementations declare they cannot take, or that a surveyed app may refuse.
fn unsupported(results: &Results) -> Option<Gap<'_>> {
    let (mut named, mut parts, mut surveyed) = (Vec::new(), Vec::new(), 0);
    for subject in &results.subjects {
        let declined = |check: &Check| {
            let is_declined =
                |row: &&Row| !row.was_tested() && row.case.expected.is_some() && check.excuse(row).is_none();
            check.rows.iter().filter(is_declined).count()
        };
        let cases: usize = subject.checks.iter().map(declined).sum();
        let part = (cases > 0).then(|| format!("{} ({cases})", subject.name));
        match subject.is_required() {
            true => named.extend(part.iter().map(Message::verbatim)),
            false => surveyed += cases,
        }
        parts.extend(part.map(|name| (name, None)));
    }
    named.extend((surveyed > 0).then(|| msg!(surveyed_implementations, n = surveyed)));
    let names = named.into_iter().reduce(|first, rest| msg!(listed, first, rest))?;
    Some(Gap { parts, ..msg!(declared_unsupported, names).into() })
}
