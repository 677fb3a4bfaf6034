//! The layout of `results.json`, which has a list for each role of subject.

mod chinese;
mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use rows::{FlatRow, ReadRows, RowsOf};

use super::{
    Accept, AdapterResult, BaselineResult, Check, Fingerprints, Health, Hop, HopKind, Implementation,
    InputKind, Line, ListStyles, Matrix, MethodAccount, Op, OptionalKey, Origin, Passage, Policy,
    Requirement, Results, Role, Route, Row, Setting, Site, Source, Status, Subject, Untested,
};
use crate::messages::{Message, msg};
use crate::model::Verdict;

pub const VERSION: u32 = 1;

/// What a run of urlconform found.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Results")]
pub struct ResultsFile<Rows> {
    /// The version of this format.
    pub version: u32,
    status: Status,
    /// The version of urlconform that made the run.
    tool: String,
    /// The name of the config's folder.
    #[serde(default, skip_serializing_if = "is_default")]
    project: Option<String>,
    /// The day of the run, as YYYY-MM-DD in UTC.
    #[serde(default, skip_serializing_if = "is_default")]
    date: Option<String>,
    /// Why there is no decision; empty unless the status is `error`.
    errors: Vec<Message>,
    /// The Chinese of each message in this file that is urlconform's own, by its English.
    #[serde(default, skip_serializing_if = "is_default")]
    chinese: chinese::Table,
    policy: Arc<Policy>,
    /// Those of `lists`, `signature` and `syntax` that the config's policy sets, even if only to their defaults.
    #[serde(default, skip_serializing_if = "is_default")]
    chosen: BTreeSet<OptionalKey>,
    /// The config's file, where `--config` named another than `urlconform.yaml`.
    #[serde(default, skip_serializing_if = "is_default")]
    config: Option<String>,
    /// True where there was no config.
    #[serde(default, skip_serializing_if = "is_default")]
    on_defaults: bool,
    /// True where `client` or `request` calls ran with `--no-sandbox`.
    #[serde(default, skip_serializing_if = "is_default")]
    no_sandbox: bool,
    /// The `--only` patterns that narrowed the run and the gate.
    only: Vec<String>,
    /// The `accept` at the top of the config.
    #[serde(default, skip_serializing_if = "is_default")]
    accept: Accept,
    /// The config's `survey`, where it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    survey: Option<Vec<String>>,
    /// Fingerprints of the config's vectors, by which `report` compares its jobs.
    #[serde(default, skip_serializing_if = "is_default")]
    vectors: BTreeMap<InputKind, Fingerprints>,
    adapters: Vec<AdapterResult>,
    /// Every configured implementation, whether or not it ran.
    implementations: Vec<StoredImplementation>,
    /// What the baseline says about this run; null without a baseline.
    baseline: Option<BaselineResult>,
    matrix: Vec<Matrix>,
    /// For each implementation that decodes lists, the styles in which it reads one of two items.
    #[serde(default, skip_serializing_if = "is_default")]
    list_styles: ListStyles,
    routes: Vec<StoredRoute<Rows>>,
    /// The HTTP clients and gateways that the config names.
    hops: Vec<StoredHop>,
    /// Every case of every implementation, in order of implementation, op and vector.
    pub results: Rows,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Implementation")]
struct StoredImplementation {
    /// `adapter/name`.
    name: Arc<str>,
    adapter: String,
    #[serde(flatten)]
    terms: Terms,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Option<Origin>,
    /// For a recipe: the whole source file that the calls use.
    #[serde(default, skip_serializing_if = "is_default")]
    source: Option<Source>,
}

/// A declared route. Every route is required.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Route")]
struct StoredRoute<Rows> {
    /// `from -> via -> to`.
    name: Arc<str>,
    from: String,
    via: Vec<String>,
    to: String,
    #[serde(flatten)]
    terms: Terms,
    /// How many of this config's values the other team's results have no output for.
    #[serde(default, skip_serializing_if = "is_default")]
    unrecorded: usize,
    /// A row for each value. Its op is the sender's, and `actual` is what the receiver got.
    results: Rows,
}

/// All that an implementation or a route has besides its role and its rows.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Terms {
    /// The expression that runs for each op.
    #[serde(skip_serializing_if = "is_default")]
    calls: BTreeMap<Op, String>,
    /// Where the team's config has each call.
    #[serde(skip_serializing_if = "is_default")]
    places: BTreeMap<Op, Line>,
    /// The ops that the gate requires, each with what it accepts. Empty where all are only surveyed.
    required: BTreeMap<Op, Accept>,
    /// The required ops that the config lists by name, each of which must run a case.
    #[serde(skip_serializing_if = "is_default")]
    listed: BTreeSet<Op>,
    /// False where `--only` or `survey` left it out.
    selected: bool,
    /// The rules that it was judged by, where they are not those of the run.
    #[serde(skip_serializing_if = "is_default")]
    policy: Option<Arc<Policy>>,
    /// Why a route could not run.
    #[serde(skip_serializing_if = "is_default")]
    problem: Option<Message>,
    /// The parts of each op that ran no case.
    #[serde(skip_serializing_if = "is_default")]
    untested: BTreeMap<Op, Vec<Untested>>,
    /// The arguments and methods that the rows of `client` name, in order of name.
    #[serde(skip_serializing_if = "is_default")]
    sites: Vec<Site>,
    /// Every public method of the `client`, with its state and those of its arguments.
    #[serde(skip_serializing_if = "is_default")]
    methods: Vec<MethodAccount>,
}

/// What one HTTP client or gateway does to request targets.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Hop")]
struct StoredHop {
    name: Arc<str>,
    kind: HopKind,
    status: Health,
    version: Option<String>,
    /// The call, or the config fragment of a ready gateway. A team's own fragment is never shown.
    code: Option<String>,
    /// What went wrong, without paths or the server's own output.
    #[serde(default, skip_serializing_if = "is_default")]
    problem: Option<Message>,
    /// The longest request target that arrived, where a longer one was refused.
    max_length: Option<usize>,
    /// The ready gateway that does this gateway's job and leaves targets alone.
    #[serde(default, skip_serializing_if = "is_default")]
    safe_form: Option<String>,
    targets: Vec<Passage>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Terms {
    fn of(subject: &Subject, policy: &Policy) -> Self {
        fn by_op<T>(subject: &Subject, field: impl Fn(&Check) -> Option<T>) -> BTreeMap<Op, T> {
            subject.checks.iter().filter_map(|check| Some((check.op, field(check)?))).collect()
        }
        let listed = by_op(subject, |check| check.required.as_ref()?.is_listed.then_some(()));
        Self {
            calls: by_op(subject, |check| check.call.clone()),
            places: by_op(subject, |check| check.place.clone()),
            required: by_op(subject, |check| Some(check.required.as_ref()?.accept.clone())),
            listed: listed.into_keys().collect(),
            selected: subject.selected,
            policy: Some(subject.policy.clone()).filter(|own| **own != *policy),
            problem: subject.problem.clone(),
            untested: by_op(subject, |check| Some(check.untested.clone()).filter(|it| !it.is_empty())),
            sites: subject.checks.iter().flat_map(|check| check.sites.clone()).collect(),
            methods: subject.checks.iter().flat_map(|check| check.methods.clone()).collect(),
        }
    }

    fn into_subject(self, name: Arc<str>, role: Role, policy: &Arc<Policy>) -> Subject {
        let mut subject = Subject::new(name, role, self.policy.as_ref().unwrap_or(policy));
        (subject.selected, subject.problem) = (self.selected, self.problem);
        self.calls.into_iter().for_each(|(op, call)| subject.check_mut(op).call = Some(call));
        self.places.into_iter().for_each(|(op, place)| subject.check_mut(op).place = Some(place));
        self.untested.into_iter().for_each(|(op, parts)| subject.check_mut(op).untested = parts);
        if !self.sites.is_empty() || !self.methods.is_empty() {
            let is_an_app = subject.check(Op::Endpoints).is_some();
            let check = subject.check_mut(if is_an_app { Op::Endpoints } else { Op::Client });
            (check.sites, check.methods) = (self.sites, self.methods);
        }
        for (op, accept) in self.required {
            subject.check_mut(op).required =
                Some(Requirement { accept, is_listed: self.listed.contains(&op) });
        }
        subject
    }
}

impl<'a> From<&'a Results> for ResultsFile<RowsOf<'a>> {
    fn from(results: &'a Results) -> Self {
        let (mut implementations, mut routes, mut hops) = (Vec::new(), Vec::new(), Vec::new());
        for subject in &results.subjects {
            let (name, terms) = (subject.name.clone(), Terms::of(subject, &results.policy));
            match subject.role.clone() {
                Role::Implementation(Implementation { adapter, origin, source }) => {
                    implementations.push(StoredImplementation { name, adapter, terms, origin, source });
                }
                Role::Route(Route { from, via, to, unrecorded }) => {
                    let results = RowsOf(vec![subject]);
                    routes.push(StoredRoute { name, from, via, to, terms, unrecorded, results });
                }
                Role::Hop(Hop { kind, status, version, max_length, safe_form }) => {
                    let (code, problem) = (terms.calls.into_values().next(), terms.problem);
                    let targets = subject.rows().map(Passage::from).collect();
                    let hop = StoredHop {
                        name,
                        kind,
                        status,
                        version,
                        code,
                        problem,
                        max_length,
                        safe_form,
                        targets,
                    };
                    hops.push(hop);
                }
            }
        }
        let Setting { project, date, config, on_defaults, no_sandbox, only, chosen, accept, survey, vectors } =
            results.setting.clone();
        Self {
            version: VERSION,
            status: results.status,
            tool: results.tool.clone(),
            project,
            date,
            errors: results.errors.clone(),
            chinese: chinese::table(results),
            policy: results.policy.clone(),
            config,
            on_defaults,
            no_sandbox,
            only,
            chosen,
            accept,
            survey,
            vectors,
            adapters: results.adapters.clone(),
            implementations,
            baseline: results.baseline.clone(),
            matrix: results.matrix.clone(),
            list_styles: results.list_styles.clone(),
            routes,
            hops,
            results: RowsOf(results.implementations().collect()),
        }
    }
}

impl TryFrom<ResultsFile<ReadRows>> for Results {
    type Error = Message;

    fn try_from(file: ResultsFile<ReadRows>) -> Result<Self, Message> {
        let ResultsFile { status, tool, errors, policy, adapters, baseline, mut matrix, list_styles, .. } =
            file;
        let cells = matrix.iter_mut().flat_map(|matrix| matrix.cells.iter_mut().flatten());
        for journey in cells.flat_map(|cell| cell.example.iter_mut().chain(&mut cell.refusal)) {
            for value in [&mut journey.wire, &mut journey.received] {
                *value = value.clone().as_judged(Verdict::Rejects, journey.causes);
            }
        }
        let mut subjects = Vec::new();
        for StoredImplementation { name, adapter, terms, origin, source } in file.implementations {
            let role = Role::Implementation(Implementation { adapter, origin, source });
            subjects.push(terms.into_subject(name, role, &policy));
        }
        for (name, op, rows) in file.results.runs {
            let subject = subjects.iter_mut().find(|subject| *subject.name == name);
            append(subject.ok_or(msg!(rows_of_unknown_implementation, name))?, op, rows);
        }
        for StoredRoute { name, from, via, to, terms, unrecorded, results } in file.routes {
            let mut route =
                terms.into_subject(name, Role::Route(Route { from, via, to, unrecorded }), &policy);
            for (_, op, rows) in results.runs {
                append(&mut route, op, rows).required.get_or_insert_default();
            }
            subjects.push(route);
        }
        for StoredHop { name, kind, status, version, code, problem, max_length, safe_form, targets } in
            file.hops
        {
            let mut hop = Subject::new_hop(&name, kind, code, &policy);
            (hop.role, hop.problem) =
                (Role::Hop(Hop { kind, status, version, max_length, safe_form }), problem);
            append(&mut hop, Op::Send, targets.into_iter().map(Row::from).collect());
            subjects.push(hop);
        }
        let ResultsFile {
            project,
            date,
            config,
            on_defaults,
            no_sandbox,
            only,
            chosen,
            accept,
            survey,
            vectors,
            ..
        } = file;
        let setting =
            Setting { project, date, config, on_defaults, no_sandbox, only, chosen, accept, survey, vectors };
        let results =
            Self { status, tool, errors, policy, setting, adapters, baseline, matrix, list_styles, subjects };
        chinese::restore(&results, &file.chinese);
        Ok(results)
    }
}

fn append(subject: &mut Subject, op: Op, rows: Vec<Row>) -> &mut Check {
    let check = subject.check_mut(op);
    if check.rows.is_empty() {
        check.rows = rows
    } else {
        check.rows.extend(rows)
    }
    check
}
