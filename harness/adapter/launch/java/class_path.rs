//! A Java class path, and the state of every file on it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use aho_corasick::AhoCorasick;
use walkdir::WalkDir;

use crate::adapter::cache::Stamp;

/// `javac` copies constants and picks overloads, so a change to any of this needs a new build.
#[derive(Debug)]
pub struct ClassPath(Vec<Entry>);

#[derive(Debug)]
enum Entry {
    Jar(Stamp),
    Folder { path: PathBuf, sources: Vec<Stamp>, classes: Vec<Stamp> },
}

impl Entry {
    fn read(path: &Path) -> Self {
        if let Some(jar) = Stamp::of(path) {
            return Self::Jar(jar);
        }
        let could_be_package = |name: &OsStr| name != "node_modules" && !name.as_bytes().starts_with(b".");
        let tree = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let (mut sources, mut classes) = (Vec::new(), Vec::new());
        for file in tree.filter_entry(|it| it.depth() == 0 || could_be_package(it.file_name())).flatten() {
            match file.path().extension().and_then(OsStr::to_str) {
                Some("java") => sources.extend(Stamp::of(file.path())),
                Some("class") => classes.extend(Stamp::of(file.path())),
                _ => {}
            }
        }
        Self::Folder { path: path.into(), sources, classes }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Jar(Stamp { path, .. }) | Self::Folder { path, .. } => path,
        }
    }

    fn sources(&self) -> &[Stamp] {
        match self {
            Self::Jar(_) => &[],
            Self::Folder { sources, .. } => sources,
        }
    }
}

impl ClassPath {
    pub fn read(paths: &[PathBuf]) -> Self {
        Self(paths.iter().map(|path| Entry::read(path)).collect())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(Entry::path)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().flat_map(Entry::sources).map(|source| &*source.path)
    }

    pub fn source_folders(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|entry| !entry.sources().is_empty()).map(Entry::path)
    }

    /// The sources that also have a compiled class somewhere on the path, which may be an old one.
    pub fn sources_with_a_class(&self) -> Vec<&Path> {
        let mut sources = BTreeMap::<PathBuf, &Path>::new();
        for entry in self.0.iter().rev() {
            let class_of =
                |source: &Path| Some(source.strip_prefix(entry.path()).ok()?.with_extension("class"));
            sources.extend(entry.sources().iter().filter_map(|it| Some((class_of(&it.path)?, &*it.path))));
        }
        sources.remove(Path::new("module-info.class"));
        if sources.is_empty() {
            return Vec::new();
        }
        let names = Vec::from_iter(sources.keys().cloned());
        let finder = AhoCorasick::new(names.iter().map(|name| name.as_os_str().as_bytes()));
        let mut found = Vec::new();
        for entry in &self.0 {
            match entry {
                // A jar keeps the names of its files uncompressed.
                Entry::Jar(jar) => {
                    let bytes = fs::read(&jar.path).unwrap_or_default();
                    let matches = finder.iter().flat_map(|finder| finder.find_overlapping_iter(&bytes));
                    found.extend(matches.filter_map(|it| sources.remove(&names[it.pattern()])));
                }
                Entry::Folder { path, classes, .. } => found.extend(
                    classes.iter().filter_map(|class| sources.remove(class.path.strip_prefix(path).ok()?)),
                ),
            }
        }
        found
    }
}
