//! `urlconform.baseline.yaml`: the violations that a team lives with for now.

mod entries;
mod record;
mod version_1;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

pub use entries::{Records, example, grouped};
pub use record::{CaseKey, Day, Notes, Record, case_key, output_fingerprint};

use super::Located;
use super::config::{CONFIG_FILE, Config};
use super::yaml::{Anchors, Document};
use crate::messages::msg;
use crate::model::{Fingerprints, Op, Value, input_fingerprint};
use crate::system::Result;

pub const BASELINE_FILE: &str = "urlconform.baseline.yaml";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Baseline {
    /// The records of the config in use. No other excuses a case.
    pub records: Records,
    /// Those of the other configs in the folder, by file name.
    others: BTreeMap<Arc<str>, Records>,
    /// Every input that there was when the baseline was recorded.
    seen: Fingerprints,
    /// The file name of the config in use.
    config: Arc<str>,
}

impl Baseline {
    pub fn path(config_folder: &Path) -> PathBuf {
        config_folder.join(BASELINE_FILE)
    }

    /// One without entries.
    pub fn new(config: &Config) -> Self {
        let name = config.document.name.rsplit('/').next().unwrap_or_default();
        Self { config: name.into(), ..Self::default() }
    }

    /// `None` if the config has no baseline beside it.
    pub fn load(config: &Config) -> Result<Option<Self>> {
        let path = Self::path(&config.folder);
        if !path.exists() {
            return Ok(None);
        }
        let mut baseline = Self::parse(&Document::read(&path)?, &Self::new(config).config)?;
        // What a renamed or removed config recorded falls to the one in use, unless that has the case.
        let gone = baseline.others.iter_mut().filter(|(name, _)| !config.folder.join(&***name).exists());
        for (check, records) in gone.flat_map(|(_, records)| records) {
            let own = baseline.records.entry(check.clone()).or_default();
            let (kept, taken): (_, BTreeMap<_, _>) =
                std::mem::take(records).into_iter().partition(|(key, _)| own.contains_key(key));
            *records = kept;
            own.extend(taken);
        }
        Ok(Some(baseline))
    }

    /// `config` is the file name of the config in use.
    pub fn parse(document: &Document, config: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: Located<u32>,
        }

        let mut by_config = BTreeMap::<Arc<str>, Records>::new();
        let mut add = |check: (&Arc<str>, Op),
                       configs: &Option<BTreeSet<Arc<str>>>,
                       line,
                       (key, record): (_, Record)| {
            for name in configs.clone().unwrap_or_else(|| [CONFIG_FILE.into()].into()) {
                let records =
                    by_config.entry(name).or_default().entry((check.0.clone(), check.1)).or_default();
                if records.insert(key, record.clone()).is_some() {
                    return Err(document.problem(line, msg!(case_in_two_entries)));
                }
            }
            Ok(())
        };
        let Header { version } = document.parse(Anchors::Allowed)?;
        let seen = match version.value {
            1 => {
                let file: version_1::File = document.parse(Anchors::Allowed)?;
                for (check, entry) in flattened(&file.known) {
                    add(check, &entry.configs, entry.input.line, entry.record(check.1))?;
                }
                file.inputs_seen(document)?
            }
            2 => {
                let file: entries::File = document.parse(Anchors::Allowed)?;
                for (check, entry) in flattened(&file.known) {
                    let cure = msg!(pins_damaged);
                    let records = entry.records().ok_or_else(|| document.problem(entry.cause.line, cure))?;
                    records
                        .into_iter()
                        .try_for_each(|it| add(check, &entry.configs, entry.cause.line, it))?;
                }
                file.inputs_seen
            }
            _ => {
                let cure = msg!(baseline_too_new);
                return Err(document.problem(version.line, cure));
            }
        };
        let records = by_config.remove(config).unwrap_or_default();
        Ok(Self { records, others: by_config, seen, config: config.into() })
    }

    /// The records of the config in use.
    pub fn cases(&self) -> impl Iterator<Item = &Record> {
        self.records.values().flat_map(BTreeMap::values)
    }

    /// How many entries the config in use has.
    pub fn entries(&self) -> usize {
        self.records.values().map(|records| grouped(records).len()).sum()
    }

    pub fn mark_seen(&mut self, input: &Value) {
        self.seen.0.insert(input_fingerprint(input));
    }

    /// Whether the input came after the baseline. One without fingerprints cannot tell.
    pub fn predates(&self, input: &Value) -> bool {
        !self.seen.0.is_empty() && !self.seen.0.contains(&input_fingerprint(input))
    }

    pub fn to_yaml(&self) -> String {
        let mut by_config = self.others.clone();
        by_config.insert(self.config.clone(), self.records.clone());
        let known = entries::write(&by_config);
        format!(
            "{}known:{}\n{known}# The inputs at the time, which tell a new vector from a new fault.\ninputs-seen: \"{}\"\n",
            entries::HEADER,
            if known.is_empty() { " {}" } else { "" },
            String::from(self.seen.clone())
        )
    }
}

fn flattened<Entry>(
    known: &BTreeMap<Arc<str>, BTreeMap<Op, Vec<Entry>>>,
) -> impl Iterator<Item = ((&Arc<str>, Op), &Entry)> {
    let checks =
        known.iter().flat_map(|(name, ops)| ops.iter().map(move |(&op, entries)| ((name, op), entries)));
    checks.flat_map(|(check, entries)| entries.iter().map(move |entry| (check, entry)))
}
