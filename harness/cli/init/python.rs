//! A Python project: its virtualenv, the folder that imports start from, and its main package.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::folders::{Folder, is_virtualenv};
use super::service::Service;

/// Folders that hold packages without being one.
const SOURCE_ROOTS: [&str; 3] = ["src", "lib", "python"];
/// Files and folders that serve the project's tools.
const TOOLING: [&str; 7] = ["setup", "conftest", "noxfile", "manage", "tasks", "scripts", "tools"];

/// A package, or a file at the top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Module {
    /// The folder that it is imported from.
    root: PathBuf,
    /// With dots, if it is inside a namespace package.
    name: String,
    is_package: bool,
}

pub fn read(folder: &Folder) -> Option<Service> {
    let mut sizes = BTreeMap::<Module, usize>::new();
    for module in folder.sources.iter().filter_map(|file| module_of(folder, file)) {
        *sizes.entry(module).or_default() += 1;
    }
    let project = project_name(folder).unwrap_or_default();
    let is_namesake = |module: &Module| letters(&module.name) == letters(&project);
    let rank = |&(module, &size): &(&Module, &usize)| Reverse((is_namesake(module), module.is_package, size));
    let (main, _) = sizes.iter().min_by_key(rank)?;
    // One of several scripts is no better a guess than another, and importing it runs it.
    let name = (main.is_package || is_namesake(main) || sizes.len() == 1).then_some(&main.name);
    Some(Service {
        dir: folder.path.iter().chain(&main.root).collect(),
        runtime: virtualenv_for(&folder.path),
        prelude: name.map(|name| format!("import {name}")),
        qualifier: name.map(|name| format!("{name}.")).unwrap_or_default(),
        ..Service::new(folder.language, &folder.path)
    })
}

/// The outermost module that the file is part of, unless that cannot be imported or is tooling.
fn module_of(folder: &Folder, file: &Path) -> Option<Module> {
    let is_package = |path: &&Path| *path != Path::new("") && folder.has(path.join("__init__.py"));
    let package = file.ancestors().skip(1).filter(is_package).last();
    let path = package.map_or(file.with_extension(""), PathBuf::from);
    let is_root = |root: &&Path| path.starts_with(root) && path != *root;
    let root = SOURCE_ROOTS.into_iter().map(Path::new).find(is_root).unwrap_or(Path::new(""));
    let parts = Vec::from_iter(path.strip_prefix(root).ok()?.iter().filter_map(|part| part.to_str()));
    let is_identifier = |part: &&str| {
        part.starts_with(char::is_alphabetic) && part.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    (parts.iter().all(is_identifier) && !TOOLING.contains(parts.first()?)).then(|| Module {
        root: root.into(),
        name: parts.join("."),
        is_package: package.is_some(),
    })
}

/// It only chooses among the modules that exist, so one pattern will do for three formats.
fn project_name(folder: &Folder) -> Option<String> {
    let mut files = ["pyproject.toml", "setup.cfg", "setup.py"].into_iter();
    files.find_map(|file| folder.find_in(file, r#"(?m)(?:^|\()\s*name\s*=\s*["']?([\w.-]+)"#))
}

/// Package indexes ignore case and punctuation in a name.
fn letters(name: &str) -> String {
    name.replace(['-', '_', '.'], "").to_lowercase()
}

pub fn virtualenv_for(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().find_map(virtualenv_in)
}

fn virtualenv_in(folder: &Path) -> Option<PathBuf> {
    let entries = Path::new(".").join(folder).read_dir().ok()?.flatten();
    entries.map(|entry| folder.join(entry.file_name())).filter(|path| is_virtualenv(path)).min()
}
