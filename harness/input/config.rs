//! `urlconform.yaml`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::adapter::AdapterEntry;
use super::discovery;
use super::gateway::{GatewayEntry, Gateways};
use super::policy::{PolicyEntry, with_preset};
use super::shapes::{List, Located, ShortOr, check_version};
use super::yaml::{Anchors, Document};
use crate::messages::{Message, msg};
use crate::model::visible::visible;
use crate::model::{Acceptable, Op, OptionalKey, Policy, Preset, suggest};
use crate::system::{Problem, Result};

pub use super::discovery::{CONFIG_FILE, nearest_config};

/// The settings of urlconform. Every key is optional, and paths are relative to this file.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Config")]
pub struct ConfigFile {
    version: Option<Located<u32>>,
    /// The convention, or the path of a file that several teams share.
    policy: Option<Located<ShortOr<PolicyEntry>>>,
    /// `builtin`, and paths or globs of vector files. Default: [builtin].
    vectors: Option<List<String>>,
    /// What the gate requires besides the team's own code. Default: the recipes of the installed runtimes.
    require: Option<List<ShortOr<RequireEntry>>>,
    /// Verdicts and causes that pass, such as [equivalent, accepts]. Default: none, so the gate is exact.
    accept: Option<List<Acceptable>>,
    /// Globs over the built-in implementations that also run, such as [java, js]. Default: all.
    survey: Option<List<String>>,
    /// The team's own code, by name.
    adapters: Option<IndexMap<String, Located<AdapterEntry>>>,
    /// Senders and receivers between which every value must arrive unchanged.
    routes: Option<Vec<Located<RouteEntry>>>,
    /// Globs over the built-in HTTP clients to survey, such as js/fetch or "*".
    clients: Option<List<String>>,
    /// The gateways to start and survey: ready ones, such as nginx/rewrite, and the team's own.
    gateways: Option<Gateways>,
}

/// The long form of a requirement.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Requirement")]
pub struct RequireEntry {
    /// A glob over adapter/name.
    #[serde(rename = "match")]
    pub pattern: String,
    /// Default: all that the implementation has.
    pub ops: Option<List<Op>>,
    /// Verdicts and causes that pass here, besides those of the config and the adapter.
    pub accept: Option<List<Acceptable>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Route")]
pub struct RouteEntry {
    /// The sender: adapter/name, or `path/to/results.json#adapter/name` for another team's.
    pub from: String,
    /// The HTTP clients and gateways on the way, in order.
    pub via: Option<List<String>>,
    /// The receiver: adapter/name.
    pub to: String,
    /// Default: all that both ends have.
    pub ops: Option<List<Op>>,
}

pub struct Config {
    pub document: Document,
    /// `None` where there is no config.
    pub path: Option<PathBuf>,
    /// Whether `--config` gave the path.
    is_named: bool,
    /// Whether `--no-sandbox` was given.
    pub no_sandbox: bool,
    /// What the config's paths are relative to.
    pub folder: PathBuf,
    pub policy: Arc<Policy>,
    /// The optional keys that the policy has.
    pub chosen: BTreeSet<OptionalKey>,
    /// The policies of the adapters that override the config's.
    adapter_policies: BTreeMap<String, Arc<Policy>>,
    /// The adapters whose policy has the key `lists`, and not just its default.
    naming_lists: BTreeSet<String>,
    pub accept: Vec<Acceptable>,
    pub vectors: Vec<Located<String>>,
    /// `None` where the config leaves it to the default.
    pub require: Option<Vec<Located<RequireEntry>>>,
    /// `None` for every built-in implementation.
    pub survey: Option<Vec<Located<String>>>,
    pub adapters: IndexMap<String, Located<AdapterEntry>>,
    pub routes: Vec<Located<RouteEntry>>,
    pub clients: Vec<Located<String>>,
    pub gateways: Vec<(Located<String>, GatewayEntry)>,
}

impl Config {
    /// Reads the named file, else the nearest `urlconform.yaml`, else gives the defaults.
    pub fn load(named: Option<&Path>) -> Result<Self> {
        let Some(path) = named.map_or_else(discovery::nearest_config, |path| Ok(Some(path.into())))? else {
            return Self::defaults();
        };
        let config = Self::parse(Document::read(&path)?, path.parent().unwrap_or(Path::new("")))?;
        Ok(Self { path: Some(path), is_named: named.is_some(), ..config })
    }

    /// Refuses a file in the working folder whose name is nearly that of the config.
    pub fn refuse_misnamed() -> Result<()> {
        discovery::refuse_misnamed(Path::new(""))
    }

    /// What an empty file gives.
    pub fn defaults() -> Result<Self> {
        Self::parse(Document::new(CONFIG_FILE, ""), Path::new(""))
    }

    pub fn parse(document: Document, folder: &Path) -> Result<Self> {
        let document = Document { is_a_config: true, ..document };
        let file = document.parse::<Option<ConfigFile>>(Anchors::Allowed)?.unwrap_or_default();
        check_version(&document, file.version.as_ref())?;
        let default = Policy::default();
        let (common, chosen) = file.policy.map_or(Ok((default.clone(), BTreeSet::new())), |entry| {
            policy(&entry, &default, &document, folder)
        })?;
        let adapters = file.adapters.unwrap_or_default();
        let mut adapter_policies = BTreeMap::new();
        let all_name_lists = chosen.contains(&OptionalKey::Lists);
        let mut naming_lists = BTreeSet::from_iter(adapters.keys().filter(|_| all_name_lists).cloned());
        for (name, entry) in adapters.iter().filter_map(|(name, it)| Some((name, it.policy.as_ref()?))) {
            let (own, chosen) = policy(entry, &common, &document, folder)?;
            adapter_policies.insert(name.clone(), own.into());
            naming_lists.extend(chosen.contains(&OptionalKey::Lists).then(|| name.clone()));
        }
        let requirement = |Located { value, line, .. }| match value {
            ShortOr::Short(pattern) => Located::new(RequireEntry { pattern, ops: None, accept: None }, line),
            ShortOr::Long(requirement) => Located::new(requirement, line),
        };
        Ok(Self {
            path: None,
            is_named: false,
            no_sandbox: false,
            folder: folder.into(),
            policy: common.into(),
            chosen,
            adapter_policies,
            naming_lists,
            accept: file.accept.unwrap_or_default().values().copied().collect(),
            vectors: file.vectors.map_or_else(|| vec![Located::new("builtin".into(), 1)], |list| list.0),
            require: file.require.map(|list| list.0.into_iter().map(requirement).collect()),
            survey: file.survey.map(|list| list.0),
            adapters,
            routes: file.routes.unwrap_or_default(),
            clients: file.clients.unwrap_or_default().0,
            gateways: file.gateways.unwrap_or_default().0,
            document,
        })
    }

    pub fn policy_of(&self, adapter: &str) -> &Arc<Policy> {
        self.adapter_policies.get(adapter).unwrap_or(&self.policy)
    }

    pub fn names_lists(&self, adapter: &str) -> bool {
        self.naming_lists.contains(adapter)
    }

    /// What another command needs after `--config` to use this file, if it needs that at all.
    pub fn named(&self) -> Option<String> {
        Some(self.document.name.to_string()).filter(|name| self.is_named && name != CONFIG_FILE)
    }

    pub fn problem(&self, line: usize, message: Message) -> Problem {
        self.document.problem(line, message)
    }
}

/// A shared policy file holds the policy's keys, at its top or under `policy:` as in a config.
/// The set has the optional keys among them.
fn policy(
    entry: &Located<ShortOr<PolicyEntry>>,
    base: &Policy,
    config: &Document,
    folder: &Path,
) -> Result<(Policy, BTreeSet<OptionalKey>)> {
    let resolve = |keys: &PolicyEntry, file| Ok((keys.overriding(base, file)?, keys.chosen()));
    let word = match &entry.value {
        ShortOr::Long(policy) => return resolve(policy, config),
        ShortOr::Short(word) => word,
    };
    if let Ok(preset) = word.parse::<Preset>() {
        return Ok((with_preset(base, preset), BTreeSet::new()));
    }
    if !word.contains(['.', '/']) && !folder.join(word).exists() {
        let cure = suggest(word, &Vec::from_iter(Preset::ALL.iter().map(|preset| preset.name())));
        return Err(config.problem(entry.line, msg!(neither_preset_nor_file, word = visible(word), cure)));
    }
    let shared = Document::read(&folder.join(word)).map_err(|cause| config.problem(entry.line, cause.0))?;
    if shared.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#')) {
        // As after a failed download: the default would be a policy that nobody chose.
        return Err(shared.problem(1, msg!(shared_policy_empty)));
    }
    if !shared.text.lines().any(|line| line.starts_with("policy:")) {
        return resolve(&shared.parse(Anchors::Allowed)?, &shared);
    }
    match shared.parse::<ConfigFile>(Anchors::Allowed)?.policy {
        Some(Located { value: ShortOr::Long(policy), .. }) => resolve(&policy, &shared),
        other => Err(shared.problem(other.map_or(1, |it| it.line), msg!(shared_policy_needs_keys))),
    }
}
