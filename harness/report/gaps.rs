//! What a run says nothing about.

use foldhash::HashSet;

use crate::model::{AdapterResult, Health, Language, Op, Results, Row, Subject, Untested};

#[derive(Clone, Debug, PartialEq)]
pub enum Gap<'a> {
    /// `--only` left out this many implementations and routes.
    LeftOut(usize),
    NoOwnCode,
    /// The adapter is missing or broken.
    Adapter(&'a AdapterResult),
    /// This built-in adapter's language cannot write the policy's charset.
    NoRecipe(&'a str),
    /// Cases that an implementation declares it cannot take, or that a surveyed app may refuse.
    Unsupported {
        subject: &'a Subject,
        cases: usize,
    },
    /// Values that the other team, whose results this route sends, did not run.
    Unrecorded {
        route: &'a str,
        values: usize,
    },
    /// Distinct cases on which the reference has no answer.
    NoAnswer(usize),
    /// A required op for which there is no vector.
    NoVector {
        subject: &'a Subject,
        op: Op,
    },
    /// Parts of a check that ran no case, and values that a server may refuse.
    Parts {
        subject: &'a Subject,
        op: Op,
        parts: Vec<Untested>,
    },
}

pub fn of(results: &Results) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    let left_out = results.subjects.iter().filter(|subject| !subject.selected).count();
    let is_by_choice = results.setting.only.is_empty() && results.setting.survey.is_some();
    gaps.extend((left_out > 0 && !is_by_choice).then_some(Gap::LeftOut(left_out)));
    gaps.extend((!results.tested_own_code()).then_some(Gap::NoOwnCode));
    gaps.extend(results.adapters.iter().filter(|adapter| adapter.status != Health::Ok).map(Gap::Adapter));
    for language in Language::ALL.iter().map(|language| language.name()) {
        let is_in_use = results.adapters.iter().any(|it| it.language.is_some_and(|it| it.name() == language));
        let lacks_recipe = results.implementation(&format!("{language}/recipe")).is_none();
        gaps.extend((is_in_use && lacks_recipe).then_some(Gap::NoRecipe(language)));
    }

    let mut unanswered = HashSet::default();
    for subject in results.subjects.iter().filter(|subject| subject.rows().next().is_some()) {
        let skipped = subject.checks.iter().flat_map(|check| {
            check.rows.iter().filter(|row| !row.was_tested() && check.excuse(row).is_none())
        });
        let (declined, without_answer): (Vec<&Row>, _) = skipped.partition(|row| row.case.expected.is_some());
        unanswered.extend(without_answer.into_iter().map(|row| &row.case));
        gaps.extend((!declined.is_empty()).then_some(Gap::Unsupported { subject, cases: declined.len() }));
        let idle = subject.required_checks().filter(|check| check.rows.is_empty() && check.op != Op::Client);
        gaps.extend(idle.map(|check| Gap::NoVector { subject, op: check.op }));
        let unrecorded = subject.route().map(|route| route.unrecorded).filter(|&values| values > 0);
        gaps.extend(unrecorded.map(|values| Gap::Unrecorded { route: &subject.name, values }));
    }
    for (subject, check) in results.checks() {
        let parts = check.not_tested();
        gaps.extend((!parts.is_empty()).then_some(Gap::Parts { subject, op: check.op, parts }));
    }
    gaps.extend((!unanswered.is_empty()).then_some(Gap::NoAnswer(unanswered.len())));
    gaps
}
