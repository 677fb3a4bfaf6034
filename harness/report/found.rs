//! `found.yaml`: what `fuzz` found, as a vector file.

use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};

use crate::fuzz::Search;
use crate::input::config::Config;
use crate::input::found::{self, Found, Item};
use crate::input::vectors::input_lines;
use crate::model::Health;
use crate::ops;
use crate::system::{Result, files};

pub struct Saved {
    pub path: PathBuf,
    /// Whether the config has the file under `vectors`.
    pub is_listed: bool,
    /// How many vectors of earlier searches it has, and how many this one added.
    pub kept: usize,
    pub added: usize,
}

/// Adds the findings to the file. Of its earlier ones it drops only those that this search looked
/// for again, and none if the config lists the file.
pub fn save(search: &Search, config: &Config, folder: &Path) -> Result<Saved> {
    // Another search may be saving at the same time.
    let _ = std::fs::create_dir_all(folder);
    let _lock = files::lock(folder);
    let mut found = Found::open(config, folder)?;
    let (mut new, mut searched_again) = (IndexMap::<String, Item>::new(), IndexSet::<String>::new());
    for subject in &search.results().subjects {
        let is_sound = search.results().adapter_of(subject).is_some_and(|it| it.status == Health::Ok);
        for (check, searched) in search.checks_of(subject) {
            let call = format!("{} {}", subject.name, check.op);
            searched_again
                .extend((is_sound && !search.interrupted && searched.judged > 0).then(|| call.clone()));
            for (cause, row) in searched.findings(check) {
                let Some(kind) = ops::facts(check.op).input else { continue };
                let item = || Item { input_lines: input_lines(kind, &row.case.input), ..Item::default() };
                let item = new.entry(row.case.vector.to_string()).or_insert_with(item);
                item.calls.insert(call.clone());
                item.causes.insert(cause);
            }
        }
    }
    new.sort_by_key(|_, item| item.causes.first());
    found.forget(&searched_again);
    let kept = found.vectors();
    found.add(new);
    files::replace(&found.path, &found.to_yaml())?;
    Ok(Saved {
        is_listed: found::is_listed(config, &found.path),
        kept,
        added: found.vectors() - kept,
        path: found.path,
    })
}
