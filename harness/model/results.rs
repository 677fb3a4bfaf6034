//! Everything that a run found, which is all that the gate and the renderers read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Accept, App, Check, Fingerprints, Health, InputKind, ListStyles, Matrix, Op, OptionalKey, Policy, Row,
    Status, Subject, Value,
};
use crate::messages::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub status: Status,
    /// The version of urlconform that made the run.
    pub tool: String,
    /// Why there is no decision; empty unless the status is `error`.
    pub errors: Vec<Message>,
    pub policy: Arc<Policy>,
    pub setting: Setting,
    pub adapters: Vec<AdapterResult>,
    /// What the baseline says about this run; `None` without a baseline.
    pub baseline: Option<BaselineResult>,
    pub matrix: Vec<Matrix>,
    pub list_styles: ListStyles,
    /// Every configured implementation and route, whether or not it ran, and then the hops.
    pub subjects: Vec<Subject>,
}

/// How the run was set up and called.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    /// The name of the config's folder. A merge lists that of each job once.
    pub project: Option<String>,
    /// The day of the run, as YYYY-MM-DD in UTC. A merge has that of its oldest job.
    pub date: Option<String>,
    /// The config's file, where `--config` named another than `urlconform.yaml`.
    pub config: Option<String>,
    /// Whether there was no config, so that the run says nothing about a team's policy.
    pub on_defaults: bool,
    /// Whether `client` or `request` calls ran with `--no-sandbox`.
    pub no_sandbox: bool,
    /// The `--only` patterns that narrowed the run and the gate.
    pub only: Vec<String>,
    /// The optional keys that the config's policy sets, even if only to their defaults.
    pub chosen: BTreeSet<OptionalKey>,
    /// The `accept` at the top of the config.
    pub accept: Accept,
    /// The config's `survey`, where it has one.
    pub survey: Option<Vec<String>>,
    /// The inputs of the config's vectors, by which a merge compares its jobs.
    pub vectors: BTreeMap<InputKind, Fingerprints>,
}

impl Results {
    /// A run that has found nothing yet, and so has no decision.
    pub fn new(policy: impl Into<Arc<Policy>>) -> Self {
        Self {
            status: Status::Error,
            tool: env!("CARGO_PKG_VERSION").into(),
            errors: Vec::new(),
            policy: policy.into(),
            setting: Setting::default(),
            adapters: Vec::new(),
            baseline: None,
            matrix: Vec::new(),
            list_styles: ListStyles::new(),
            subjects: Vec::new(),
        }
    }

    pub fn implementations(&self) -> impl Iterator<Item = &Subject> {
        self.subjects.iter().filter(|subject| subject.implementation().is_some())
    }

    pub fn implementation(&self, name: &str) -> Option<&Subject> {
        self.implementations().find(|subject| &*subject.name == name)
    }

    pub fn routes(&self) -> impl Iterator<Item = &Subject> {
        self.subjects.iter().filter(|subject| subject.route().is_some())
    }

    pub fn hops(&self) -> impl Iterator<Item = &Subject> {
        self.subjects.iter().filter(|subject| subject.hop().is_some())
    }

    pub fn hop(&self, name: &str) -> Option<&Subject> {
        self.hops().find(|subject| &*subject.name == name)
    }

    pub fn adapter(&self, name: &str) -> Option<&AdapterResult> {
        self.adapters.iter().find(|adapter| adapter.name == name)
    }

    /// The adapter that hosts an implementation, if that adapter was started.
    pub fn adapter_of(&self, subject: &Subject) -> Option<&AdapterResult> {
        self.adapter(&subject.implementation()?.adapter)
    }

    /// The subjects that are selected and required.
    pub fn gated(&self) -> impl Iterator<Item = &Subject> {
        self.subjects.iter().filter(|subject| subject.selected && subject.is_required())
    }

    /// Whether the gate relies on the adapter, so that `errors` has its problem if it has one.
    pub fn requires(&self, adapter: &AdapterResult) -> bool {
        self.gated().filter_map(Subject::implementation).any(|it| it.adapter == adapter.name)
    }

    pub fn checks(&self) -> impl Iterator<Item = (&Subject, &Check)> {
        self.subjects.iter().flat_map(|subject| subject.checks.iter().map(move |check| (subject, check)))
    }

    pub fn required_checks(&self) -> impl Iterator<Item = (&Subject, &Check)> {
        self.checks().filter(|(_, check)| check.required.is_some())
    }

    /// The required rows that break the policy, whether or not the baseline knows them.
    pub fn violations(&self) -> impl Iterator<Item = &Row> {
        self.required_checks().flat_map(|(_, check)| &check.rows).filter(|row| row.standing.is_some())
    }

    /// Whether a pass says nothing about the team's policy.
    pub fn is_survey_only(&self) -> bool {
        self.setting.on_defaults || self.gated().next().is_none()
    }

    pub fn tested_own_code(&self) -> bool {
        self.subjects.iter().any(|subject| {
            let ran =
                |it: &AdapterResult| it.own && (it.status == Health::Ok || subject.rows().next().is_some());
            subject.selected && self.adapter_of(subject).is_some_and(ran)
        })
    }
}

words! {
    /// A language that has a host.
    pub enum Language {
        Java = "java",
        Python = "python",
        Js = "js",
        Go = "go",
        Php = "php",
    }
}

/// An adapter of which at least one implementation was selected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AdapterResult {
    pub name: String,
    /// The version that the runtime reported.
    pub runtime: Option<String>,
    pub status: Health,
    /// Null for `rust`, for a `command` adapter and for an app.
    pub language: Option<Language>,
    /// Only for a running app.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub app: Option<App>,
    /// Whether it comes from the team's config.
    pub own: bool,
    /// What went wrong, without paths or the adapter's own output.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BaselineResult {
    /// Recorded cases that now pass, which `urlconform baseline --prune` removes.
    pub fixed: Vec<BaselineNote>,
    /// Implementations and routes with recorded cases whose vector or call this config does not have.
    pub unused: Vec<Arc<str>>,
    /// The recorded cases in force that have an owner, a reason or an expiry date, or that changed.
    pub notes: Vec<BaselineNote>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct BaselineNote {
    pub implementation: Arc<str>,
    pub op: Op,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Arc<str>>,
    pub input: Value,
    pub owner: Option<String>,
    pub reason: Option<String>,
    /// The last day on which the entry holds, as YYYY-MM-DD in UTC.
    pub expires: Option<String>,
    /// Where the case changed: the example of the entry that has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Example>,
}

/// One case of a baseline entry, as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Arc<str>>,
    pub input: Value,
    pub actual: Value,
}
