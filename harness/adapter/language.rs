//! A language's `adapter.yaml`: the facts about its runtime, and its built-in implementations.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex_lite::Regex;
use serde::Deserialize;

use super::embedded::embedded;
use crate::input::Located;
use crate::input::adapter::{AdapterEntry, ImplementationEntry};
use crate::input::yaml::Anchors;
use crate::messages::{Message, msg};
use crate::model::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Facts {
    /// The language's name in a sentence.
    pub title: String,
    /// The runtime's program, under each name that it may have.
    pub programs: Vec<String>,
    /// A program that must stand beside the runtime's.
    pub compiler: Option<String>,
    /// Makes the program print its version and end.
    pub version_argument: String,
    /// Absent where the calls do not run through the runtime's program.
    pub whereabouts: Option<Whereabouts>,
    install: Install,
    /// The source files that a team's calls need. The others serve the built-in calls.
    pub host_files: Vec<String>,
    /// The files of `reflection/` that a `request` needs too.
    pub guard_files: Vec<String>,
    /// The name of the program that `calls.j2` generates.
    pub calls_file: String,
    /// For the runtime's program, whoever's calls it runs.
    #[serde(default)]
    pub arguments: Vec<String>,
    /// For the runtime's program where it runs in a sandbox. `{home}` is the scratch home.
    #[serde(default)]
    pub sandbox_arguments: Vec<String>,
    /// Further ones where it runs an API client there.
    #[serde(default)]
    pub client_arguments: Vec<String>,
    /// More of those, which could clash with the team's own options and so give way to them.
    #[serde(default)]
    pub client_defaults: Vec<String>,
    /// Further ones where the kernel confines it. `{authority}` is the certificate of the recorder's authority.
    #[serde(default)]
    pub confined_arguments: Vec<String>,
    /// The variables that find the runtime and its libraries, which a client's sandbox inherits.
    #[serde(default)]
    pub sandbox_variables: Vec<String>,
    /// Variables that point there to a folder of the real home, unless they are set.
    #[serde(default)]
    pub in_real_home: BTreeMap<String, String>,
    /// Whether a client's host must start in its scratch folder. The others load the prelude in `dir` first.
    #[serde(default)]
    pub cannot_change_folder: bool,
    pub packages: Packages,
    pub refusals: Refusals,
    pub recipe: RecipeSource,
    /// These two keep the built-in results the same on every machine. A team's code gets neither,
    /// since the settings that it runs under are part of what is tested.
    #[serde(default)]
    pub built_in_arguments: Vec<String>,
    #[serde(default)]
    pub built_in_env: BTreeMap<String, String>,
    /// What the built-in calls wrap around the library's own, only to pass it the input or to take the
    /// value out: a regular expression for each, and what readers see in its place.
    #[serde(default)]
    wrapping: Vec<(Pattern, String)>,
    /// A regular expression that finds a compile error. Its groups are the file and the line.
    pub compile_error: String,
    /// For words in the output of a failed start, the id of a message that says what to change in the config.
    #[serde(default)]
    pub cures: IndexMap<String, String>,
}

/// How to ask a runtime where it is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whereabouts {
    /// They make it print lines of `name = value`, if it can also for the variables that are named after them.
    pub arguments: Vec<String>,
    /// The name whose value is its program, or the folder that has that under `bin/`.
    pub setting: String,
}

/// Regular expressions for the errors by which the runtime tells what the sandbox has refused. The group,
/// where there is one, is the address or the path.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Refusals {
    pub connections: Vec<String>,
    pub writes: Vec<String>,
}

/// Regular expressions over the origins that a client's host reports.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packages {
    /// Its group names the maker of the code. What it does not match is the team's own.
    pub vendor: Pattern,
    /// Libraries that a client may hold or extend, but whose methods take whole URLs.
    pub foreign: Pattern,
}

/// How the source of the language's recipe is written, so that one function can be cut out of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RecipeSource {
    /// Its name in the `recipes` folder of a report.
    pub saved_as: String,
    /// What starts a comment after the last definition.
    pub comment: String,
    /// How a definition begins.
    pub definitions: Vec<String>,
    /// What closes the class around the definitions.
    #[serde(default)]
    pub ending: String,
    /// Matches a line that imports. Its group has the names, with ", " between them.
    pub import: Option<Pattern>,
    /// What follows an imported name wherever it is used.
    #[serde(default)]
    pub after_imported_name: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Regex);

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        Regex::new(&pattern).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Install {
    oldest: String,
    apt: String,
    brew: String,
}

impl Facts {
    /// A built-in call as people write it.
    pub fn unwrapped(&self, call: &str) -> String {
        self.wrapping
            .iter()
            .fold(call.into(), |call, (wrapping, shown)| wrapping.0.replace(&call, shown).into())
    }

    pub fn how_to_install(&self) -> Message {
        let Install { oldest, apt, brew } = &self.install;
        msg!(install_runtime, oldest, apt, brew)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageFile {
    facts: Facts,
    prelude: Option<Located<String>>,
    implementations: Option<IndexMap<String, Located<ImplementationEntry>>>,
}

static FILES: LazyLock<BTreeMap<Language, LanguageFile>> = LazyLock::new(|| {
    let read = |language| embedded(language, "adapter.yaml").parse(Anchors::Allowed);
    Language::ALL.iter().map(|&language| (language, read(language).expect("the file is valid"))).collect()
});

pub fn facts(language: Language) -> &'static Facts {
    &FILES[&language].facts
}

/// A team's code may start a program of another language, so some facts of all languages apply to it.
pub fn all_facts() -> impl Iterator<Item = &'static Facts> {
    FILES.values().map(|file| &file.facts)
}

/// The built-in implementations, as a team's config would give them.
pub fn built_in_entry(language: Language) -> AdapterEntry {
    let LanguageFile { prelude, implementations, .. } = &FILES[&language];
    AdapterEntry { prelude: prelude.clone(), implementations: implementations.clone(), ..Default::default() }
}
