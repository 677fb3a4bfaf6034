//! The `found.yaml` of earlier searches, which a config may list as one of its vector files.

use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use super::config::Config;
use super::quoting::quote;
use super::vectors::{self, input_lines};
use super::yaml::{Anchors, Document};
use crate::messages::msg;
use crate::model::{Cause, Causes};
use crate::system::{Problem, Result, files};

const HEADER: &str = "# The smallest inputs on which `urlconform fuzz` found a difference.\nversion: 1\n";

pub struct Found {
    pub path: PathBuf,
    /// The text and the ids of a file that the config lists. That one is only ever added to.
    listed: Option<(String, Vec<String>)>,
    items: IndexMap<String, Item>,
}

#[derive(Default)]
pub struct Item {
    pub input_lines: String,
    /// Each implementation and op that the input shows a difference in.
    pub calls: IndexSet<String>,
    pub causes: Causes,
}

/// What the file says of each vector besides its input.
#[derive(Deserialize)]
struct Labels {
    vectors: Vec<Label>,
}

#[derive(Deserialize)]
struct Label {
    #[serde(default)]
    note: String,
    #[serde(default)]
    tags: Vec<String>,
}

impl Found {
    pub fn open(config: &Config, folder: &Path) -> Result<Self> {
        let mut found = Self { path: folder.join("found.yaml"), listed: None, items: IndexMap::new() };
        if !found.path.exists() {
            return Ok(found);
        }
        let (document, is_listed) = (Document::read(&found.path)?, is_listed(config, &found.path));
        if !is_listed && document.text.lines().next() != HEADER.lines().next() {
            return Err(Problem::at(document.name, msg!(not_written_by_urlconform)));
        }
        let earlier = vectors::parse(&document, None)?;
        if !is_listed {
            for (vector, Label { note, tags }) in
                earlier.iter().zip(document.parse::<Labels>(Anchors::Refused)?.vectors)
            {
                let (calls, causes) = (
                    note.split(", ").map(String::from),
                    tags.iter().filter_map(|it| it.parse::<Cause>().ok()),
                );
                let item = Item {
                    input_lines: input_lines(vector.kind, &vector.input),
                    calls: calls.collect(),
                    causes: causes.collect(),
                };
                found.items.insert(vector.name.to_string(), item);
            }
        } else if !earlier.is_empty() {
            let text = format!("{}\n", document.text.trim_end_matches('\n'));
            let longer = Document { text: format!("{text}  - text: \"a\"\n").into(), ..document };
            if vectors::parse(&longer, None).is_err() {
                return Err(Problem::at(longer.name, msg!(fuzz_cannot_add)));
            }
            found.listed = Some((text, earlier.iter().map(|vector| vector.name.to_string()).collect()));
        }
        Ok(found)
    }

    pub fn vectors(&self) -> usize {
        self.items.len() + self.listed.as_ref().map_or(0, |(_, ids)| ids.len())
    }

    /// Drops what earlier searches found in these calls.
    pub fn forget(&mut self, calls: &IndexSet<String>) {
        self.items.retain(|_, item| {
            item.calls.retain(|call| !calls.contains(call));
            !item.calls.is_empty()
        });
    }

    pub fn add(&mut self, items: IndexMap<String, Item>) {
        for (id, new) in
            items.into_iter().filter(|(id, _)| self.listed.as_ref().is_none_or(|(_, ids)| !ids.contains(id)))
        {
            let item = self.items.entry(id).or_default();
            item.input_lines = new.input_lines;
            item.calls.extend(new.calls);
            item.causes.extend(new.causes.iter());
        }
    }

    pub fn to_yaml(&self) -> String {
        let start = match &self.listed {
            Some((text, _)) => text.clone(),
            None => format!("{HEADER}vectors:{}\n", if self.items.is_empty() { " []" } else { "" }),
        };
        let items = self.items.iter().map(|(id, Item { input_lines, calls, causes })| {
            let note = quote(&Vec::from_iter(calls.iter().map(String::as_str)).join(", "));
            let tags = Vec::from_iter(causes.iter().map(Cause::name)).join(", ");
            let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            format!(
                "  - id: {}\n{input_lines}    note: {note}\n    tags: [{tags}]\n",
                if is_plain { id.clone() } else { quote(id) }
            )
        });
        start + &String::from_iter(items)
    }
}

/// Whether the config has this very file under `vectors`.
pub fn is_listed(config: &Config, path: &Path) -> bool {
    let listed = config.vectors.iter().filter_map(|entry| files::matching(&config.folder, entry).ok());
    let mut listed = listed.flatten().filter_map(|path| path.canonicalize().ok());
    path.canonicalize().is_ok_and(|path| listed.any(|other| other == path))
}
