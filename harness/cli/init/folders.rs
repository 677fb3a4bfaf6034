//! Walks the working folder once, and gives each source file to the nearest build file above it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use walkdir::{DirEntry, WalkDir};

use crate::model::Language;

/// Folders of tests and of other people's code.
const NEVER_OWN: [&str; 10] = [
    "node_modules",
    "vendor",
    "site-packages",
    "third_party",
    "test",
    "tests",
    "testdata",
    "fixtures",
    "buildSrc",
    "archetype-resources",
];

/// Folders of samples and of build output. Under `src` these are ordinary names, as in `com/example`.
const NOT_OWN_OUTSIDE_SRC: [&str; 14] = [
    "example",
    "examples",
    "sample",
    "samples",
    "doc",
    "docs",
    "benches",
    "benchmark",
    "benchmarks",
    "tutorial",
    "e2e",
    "build",
    "dist",
    "target",
];

/// The code of one language under one build file.
pub struct Folder {
    pub language: Language,
    /// From the working folder, for which it is empty.
    pub path: PathBuf,
    /// False for the working folder where it holds sources that no build file is above.
    pub has_build_file: bool,
    /// From `path`, the shallowest first.
    pub sources: Vec<PathBuf>,
}

impl Folder {
    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, file: impl AsRef<Path>) -> String {
        let bytes = std::fs::read(self.path.join(file)).unwrap_or_default();
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }

    /// A file's JSON, which is null if there is none.
    pub fn json(&self, file: &str) -> serde_json::Value {
        serde_json::from_str(&self.text(file)).unwrap_or_default()
    }

    /// What the pattern's group holds at its first match in a file.
    pub fn find_in(&self, file: impl AsRef<Path>, regex: &str) -> Option<String> {
        Some(pattern(regex).captures(&self.text(file))?[1].into())
    }

    /// The sources in which the pattern matches, other than tests that stand beside the code.
    pub fn sources_with(&self, regex: &str) -> impl Iterator<Item = &Path> {
        let (wanted, test) = (pattern(regex), pattern(r"(^|/)(test_|conftest\.)|[._](test|spec)\.\w+$"));
        let own = self.sources.iter().filter(move |file| !test.is_match(&file.to_string_lossy()));
        own.filter(move |file| wanted.is_match(&self.text(file))).map(PathBuf::as_path)
    }

    /// The shallowest of those.
    pub fn source_with(&self, regex: &str) -> Option<&Path> {
        self.sources_with(regex).next()
    }

    pub fn has(&self, file: impl AsRef<Path>) -> bool {
        self.path.join(file).is_file()
    }
}

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the pattern is valid")
}

struct FileNames {
    build_files: &'static [&'static str],
    extensions: &'static [&'static str],
}

fn file_names(language: Language) -> FileNames {
    let (build_files, extensions): (&[_], &[_]) = match language {
        Language::Java => (&["pom.xml", "build.gradle", "build.gradle.kts"], &["java", "kt"]),
        Language::Python => {
            (&["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "Pipfile"], &["py"])
        }
        Language::Js => (&["package.json"], &["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"]),
        Language::Go => (&["go.mod"], &["go"]),
        Language::Php => (&["composer.json"], &["php"]),
    };
    FileNames { build_files, extensions }
}

/// In order of their paths.
pub fn find() -> Vec<Folder> {
    let walk = WalkDir::new(".").min_depth(1).sort_by_file_name().into_iter().filter_entry(could_be_own);
    let relative = |entry: DirEntry| Some(PathBuf::from(entry.path().to_str()?.strip_prefix("./")?));
    let mut files = Vec::from_iter(walk.flatten().filter(|it| !it.file_type().is_dir()).filter_map(relative));
    files.sort_by_cached_key(|file| file.components().count());
    let mut folders = Vec::from_iter(Language::ALL.iter().flat_map(|&language| group(language, &files)));
    folders.sort_by(|a, b| a.path.cmp(&b.path));
    folders
}

fn could_be_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    if !entry.file_type().is_dir() {
        return !name.starts_with('.');
    }
    let is_under_src = entry.path().iter().any(|part| part == "src");
    !name.starts_with(['.', '_'])
        && !NEVER_OWN.contains(&&*name)
        && (is_under_src || !NOT_OWN_OUTSIDE_SRC.contains(&&*name))
        && !is_virtualenv(entry.path())
}

pub fn is_virtualenv(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file() || folder.join("conda-meta").is_dir()
}

fn group(language: Language, files: &[PathBuf]) -> impl Iterator<Item = Folder> {
    let FileNames { build_files, extensions } = file_names(language);
    let new = |path: &Path, has_build_file| Folder {
        language,
        path: path.into(),
        has_build_file,
        sources: Vec::new(),
    };
    let top = Path::new("");
    let mut folders = BTreeMap::from([(top, new(top, false))]);
    for file in files.iter().filter(|file| build_files.iter().any(|name| file.ends_with(name))) {
        let path = file.parent().unwrap_or(top);
        folders.insert(path, new(path, true));
    }
    for file in files.iter().filter(|file| extensions.iter().any(|it| file.extension() == Some(it.as_ref())))
    {
        let nearest = file.ancestors().find(|above| folders.contains_key(above)).unwrap_or(top);
        let source = file.strip_prefix(nearest).unwrap_or(file).into();
        folders.entry(nearest).and_modify(|folder| folder.sources.push(source));
    }
    folders.into_values().filter(|folder| folder.has_build_file || !folder.sources.is_empty())
}
