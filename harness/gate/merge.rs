//! Joins the results of several CI jobs into those of one run, one job at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

use super::{decision, merge_matrix};
use crate::messages::{Message, msg};
use crate::model::{
    self, Accept, AdapterResult, BaselineResult, Channel, Fingerprints, Health, InputKind, ListStyles,
    Matrix, Op, OptionalKey, Policy, Requirement, Results, Role, Row, Setting, Subject,
};
use crate::ops;
use crate::system::{Problem, Result};

type Vectors = BTreeMap<InputKind, Fingerprints>;

#[derive(Default)]
pub struct Merge {
    /// The first job's file and policy.
    first: Option<(String, Arc<Policy>)>,
    has_a_config: bool,
    no_sandbox: bool,
    projects: IndexSet<String>,
    dates: BTreeSet<String>,
    survey: Option<Vec<String>>,
    chosen: BTreeSet<OptionalKey>,
    /// What the configs of all jobs accept.
    accept: Option<Accept>,
    adapters: IndexMap<String, AdapterResult>,
    subjects: IndexMap<(u8, Arc<str>), Merged>,
    /// Each distinct set of vectors, with the file of the first job that had it.
    vector_sets: Vec<(String, Vectors)>,
    matrices: Vec<Matrix>,
    list_styles: ListStyles,
    baselines: Vec<BaselineResult>,
}

struct Merged {
    subject: Subject,
    /// The file of the first job that had it.
    file: String,
    coverage: BTreeMap<Op, Coverage>,
}

/// Positions among the sets of vectors.
#[derive(Default)]
struct Coverage {
    required_on: BTreeSet<usize>,
    ran_on: BTreeSet<usize>,
}

impl Merge {
    pub fn add(&mut self, file: &str, run: Results) -> Result<()> {
        if run.subjects.is_empty() {
            return Err(Problem::at(
                file,
                msg!(
                    job_stopped_early,
                    errors = run
                        .errors
                        .into_iter()
                        .reduce(|cause, cure| msg!(with_cure, cause, cure))
                        .unwrap_or(Message::verbatim(""))
                ),
            ));
        }
        let (first_file, policy) = self.first.get_or_insert_with(|| (file.into(), run.policy.clone()));
        if run.policy != *policy {
            let differing = differing_keys(&run.policy, policy);
            let cause = msg!(job_has_other_policy, first_file = *first_file, keys = differing);
            return Err(Problem::at(file, cause));
        }
        let Setting { project, date, on_defaults, no_sandbox, chosen, accept, survey, vectors, .. } =
            run.setting;
        self.projects.extend(project.iter().flat_map(|names| names.split(", ")).map(String::from));
        self.dates.extend(date);
        self.has_a_config |= !on_defaults;
        self.no_sandbox |= no_sandbox;
        self.chosen.extend(chosen);
        self.accept = Some(self.accept.as_ref().unwrap_or(&accept).and(&accept));
        self.survey = self.survey.take().or(survey);
        let set = self.vector_sets.iter().position(|(_, known)| *known == vectors).unwrap_or_else(|| {
            self.vector_sets.push((file.into(), vectors));
            self.vector_sets.len() - 1
        });
        for adapter in run.adapters {
            join_adapters(self.adapters.entry(adapter.name.clone()).or_insert(adapter.clone()), adapter);
        }
        for subject in run.subjects {
            self.add_subject(file, set, subject)?;
        }
        self.matrices.extend(run.matrix);
        self.list_styles.extend(run.list_styles);
        self.baselines.extend(run.baseline);
        Ok(())
    }

    fn add_subject(&mut self, file: &str, set: usize, mut subject: Subject) -> Result<()> {
        let covered =
            Vec::from_iter(subject.checks.iter().map(|it| (it.op, it.required.is_some(), it.ran_a_case())));
        let merged = match self.subjects.entry(subject.key()) {
            indexmap::map::Entry::Vacant(slot) => {
                slot.insert(Merged { subject, file: file.into(), coverage: BTreeMap::new() })
            }
            indexmap::map::Entry::Occupied(slot) => {
                let merged = slot.into_mut();
                if let Some(what) = difference(&merged.subject, &subject) {
                    let cause = msg!(job_has_other_code, title = subject.title(), what, file = merged.file);
                    return Err(Problem::at(file, cause));
                }
                join_subjects(&mut merged.subject, &mut subject);
                merged
            }
        };
        for (op, is_required, has_run) in covered {
            let coverage = merged.coverage.entry(op).or_default();
            coverage.required_on.extend(is_required.then_some(set));
            coverage.ran_on.extend(has_run.then_some(set));
        }
        Ok(())
    }

    /// Decides on the whole.
    pub fn finish(self) -> Results {
        let mut results =
            Results::new(self.first.as_ref().map(|(_, policy)| policy.clone()).unwrap_or_default());
        results.errors = self.subjects.values().flat_map(|merged| self.not_covered(merged)).collect();
        results.setting = Setting {
            project: (!self.projects.is_empty()).then(|| Vec::from_iter(self.projects).join(", ")),
            date: self.dates.first().cloned(),
            on_defaults: !self.has_a_config,
            no_sandbox: self.no_sandbox,
            accept: self.accept.unwrap_or_default(),
            survey: self.survey,
            chosen: self.chosen,
            ..Setting::default()
        };
        for (kind, inputs) in self.vector_sets.into_iter().flat_map(|(_, vectors)| vectors) {
            results.setting.vectors.entry(kind).or_default().0.extend(inputs.0);
        }
        results.list_styles = self.list_styles;
        results.adapters = self.adapters.into_values().collect();
        results.subjects = self.subjects.into_values().map(|merged| merged.subject).collect();
        results.subjects.sort_by_key(|subject| subject.key().0);
        for &channel in Channel::ALL {
            let jobs = Vec::from_iter(self.matrices.iter().filter(|matrix| matrix.channel == channel));
            results.matrix.extend((!jobs.is_empty()).then(|| merge_matrix::merge(channel, &jobs)));
        }
        let all = &self.baselines;
        results.baseline = (!all.is_empty()).then(|| BaselineResult {
            fixed: distinct(all.iter().flat_map(|it| &it.fixed)),
            unused: distinct(all.iter().flat_map(|it| &it.unused)),
            notes: distinct(all.iter().flat_map(|it| &it.notes)),
        });
        decision::decide(&mut results);
        results
    }

    /// Why the jobs together did not run all that one of them requires of a subject.
    fn not_covered(&self, Merged { subject, coverage, .. }: &Merged) -> Vec<Message> {
        let title = subject.title();
        if subject.is_required() && !subject.selected {
            let cure = match subject.role {
                Role::Route(_) => msg!(add_a_job_for_route),
                Role::Implementation(_) | Role::Hop(_) => msg!(add_a_job),
            };
            return vec![msg!(no_job_ran_it, title, cure)];
        }
        let mut errors = Vec::new();
        for (&op, Coverage { required_on, ran_on }) in coverage.iter().filter(|(_, it)| !it.ran_on.is_empty())
        {
            let ran = Vec::from_iter(ran_on.iter().map(|&set| &self.vector_sets[set].1));
            // Results of version 0.1 do not list their vectors, so they cannot be compared.
            let has_run = |kind, input| {
                ran.iter().any(|set| set.is_empty() || set.get(kind).is_some_and(|it| it.0.contains(input)))
            };
            for (file, wanted) in required_on.difference(ran_on).map(|&set| &self.vector_sets[set]) {
                let inputs = wanted.iter().filter(|(kind, _)| ops::is_fed_by(op, **kind));
                let inputs =
                    inputs.flat_map(|(kind, inputs)| inputs.0.iter().map(move |input| (kind, input)));
                if let lacking @ 1.. = inputs.filter(|&(kind, input)| !has_run(kind, input)).count() {
                    let cure = msg!(give_jobs_same_vectors);
                    errors.push(msg!(job_vectors_not_run, file, title, op, lacking, cure));
                }
            }
        }
        errors
    }
}

fn distinct<'a, T: Ord + Clone + 'a>(items: impl Iterator<Item = &'a T>) -> Vec<T> {
    BTreeSet::from_iter(items).into_iter().cloned().collect()
}

fn differing_keys(a: &Policy, b: &Policy) -> String {
    let [a, b] = [a, b].map(|policy| serde_json::to_value(policy).unwrap_or_default());
    let keys = a.as_object().into_iter().chain(b.as_object()).flat_map(|policy| policy.keys());
    distinct(keys.filter(|key| a.get(key) != b.get(key))).join(", ")
}

/// What shows that two subjects of one name are not the same code.
fn difference(a: &Subject, b: &Subject) -> Option<Message> {
    let calls = |it: &Subject| Vec::from_iter(it.checks.iter().map(|check| (check.op, check.call.clone())));
    let origins = [a, b].map(|subject| subject.implementation().and_then(|it| it.origin.as_ref()));
    let is_elsewhere = origins[0].zip(origins[1]).is_some_and(|(a, b)| {
        let folders = [a, b].map(|it| Some(it.config.as_ref()?.rsplit_once('/').unwrap_or_default().0));
        a.setup != b.setup || folders[0].zip(folders[1]).is_some_and(|(a, b)| a != b)
    });
    let differences = [
        ((a.is_own() || b.is_own()) && calls(a) != calls(b), msg!(other_calls)),
        (is_elsewhere, msg!(other_setup)),
        (a.policy != b.policy, msg!(other_policy)),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}

/// Another job makes up for a missing runtime or server, but not for code that broke on one.
fn prevails(health: Health, over: Health) -> bool {
    let rank = |health| [Health::Missing, Health::Ok, Health::Broken].iter().position(|it| *it == health);
    rank(health) > rank(over)
}

fn join_adapters(known: &mut AdapterResult, other: AdapterResult) {
    if prevails(other.status, known.status) {
        *known = other;
    } else if (known.status, other.status) == (Health::Ok, Health::Ok) {
        let versions = known.runtime.iter().chain(&other.runtime).flat_map(|it| it.split(", "));
        known.runtime = Some(Vec::from_iter(IndexSet::<_>::from_iter(versions)).join(", "));
        known.problem = known.problem.take().or(other.problem);
    }
}

fn join_subjects(known: &mut Subject, other: &mut Subject) {
    known.selected |= other.selected;
    match (&mut known.role, &other.role) {
        (Role::Route(route), Role::Route(same)) => route.unrecorded = route.unrecorded.max(same.unrecorded),
        (Role::Hop(hop), Role::Hop(same)) if prevails(same.status, hop.status) => {
            return std::mem::swap(known, other);
        }
        (Role::Hop(hop), Role::Hop(same)) if hop.status != same.status || hop.status != Health::Ok => return,
        _ => {}
    }
    for mut same in other.checks.drain(..) {
        let check = known.check_mut(same.op);
        let strictest = [&check.required, &same.required].into_iter().flatten().cloned().reduce(|a, b| {
            Requirement { accept: a.accept.and(&b.accept), is_listed: a.is_listed || b.is_listed }
        });
        // A job that only surveyed the check, or accepted more, is held to what the other requires.
        for laxer in [&mut *check, &mut same].into_iter().filter(|it| it.required != strictest) {
            laxer.required.clone_from(&strictest);
            decision::mark(laxer);
        }
        check.call = check.call.take().or(same.call);
        same.untested.retain(|it| !check.untested.contains(it));
        check.untested.extend(same.untested);
        check.sites.extend(same.sites);
        check.sites.sort_by(|a, b| a.name.cmp(&b.name));
        check.sites.dedup_by(|a, b| a.name == b.name);
        check.methods.extend(same.methods);
        // Where jobs disagree, a method that one of them did not reach shows as that.
        check.methods.sort_by_key(|it| (it.name.clone(), it.state != model::Coverage::NotReached));
        check.methods.dedup_by(|a, b| a.name == b.name);
        join_rows(&mut check.rows, same.rows);
    }
    let has_run = known.rows().next().is_some();
    known.problem = known.problem.take().or(other.problem.take()).filter(|_| !has_run);
}

/// Where two jobs ran the same case, the worse row stands, so that a pass never hides a failure.
fn join_rows(into: &mut Vec<Row>, rows: Vec<Row>) {
    if rows.is_empty() {
        return;
    }
    if into.is_empty() {
        *into = rows;
        return;
    }
    let badness = |row: &Row| {
        (row.fails(), row.standing.is_some(), std::cmp::Reverse(row.verdict.harm()), row.was_tested())
    };
    let identity = |row: &Row| (row.site().cloned(), row.case.vector.clone(), row.case.input.clone());
    let positions: HashMap<_, _> = into.iter().map(identity).zip(0..).collect();
    for row in rows {
        match positions.get(&identity(&row)) {
            Some(&at) if badness(&row) > badness(&into[at]) => into[at] = row,
            Some(_) => {}
            None => into.push(row),
        }
    }
}
