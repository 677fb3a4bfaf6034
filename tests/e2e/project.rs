//! A temporary folder to run the binary in, and what a run leaves behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value as Json;

pub struct Project {
    folder: tempfile::TempDir,
}

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn with_config(config: &str) -> Self {
        let project = Self::new();
        project.write("urlconform.yaml", config);
        project
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    /// Replaces text that the config must have.
    pub fn edit_config(&self, old: &str, new: &str) {
        let config = self.read("urlconform.yaml");
        assert!(config.contains(old), "{old}");
        self.write("urlconform.yaml", config.replace(old, new));
    }

    /// How many files there are under `reports/`, hidden ones too.
    pub fn report_files(&self) -> usize {
        let entries = glob::glob(self.path("reports/**/*").to_str().unwrap()).unwrap().flatten();
        entries.filter(|path| path.is_file()).count()
    }

    /// The binary, with a build cache that the tests share and nothing of a surrounding CI job.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_urlconform"));
        command.args(arguments).current_dir(self.folder.path());
        command.env("URLCONFORM_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("URLCONFORM_LANG", "en");
        for name in [
            "GITHUB_ACTIONS",
            "GITHUB_STEP_SUMMARY",
            "GITHUB_WORKSPACE",
            "CLICOLOR_FORCE",
            "URLCONFORM_NO_SANDBOX",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.command(arguments).output().unwrap().into()
    }

    /// `reports/results.json`.
    pub fn results(&self) -> Json {
        serde_json::from_str(&self.read("reports/results.json")).unwrap()
    }

    /// The rows of one implementation and op in `reports/results.json`.
    pub fn rows(&self, implementation: &str, op: &str) -> Vec<Json> {
        let Json::Array(mut rows) = self.results()["results"].take() else { panic!("no results") };
        rows.retain(|row| row["implementation"] == implementation && row["op"] == op);
        rows
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either output has the words, however the lines are wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.has(words), "no {words:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        assert!(!self.has(words), "{words:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    fn has(&self, words: &str) -> bool {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        one_line(&format!("{} {}", self.stdout, self.stderr)).contains(&one_line(words))
    }
}

impl Project {
    /// A project whose own Python adapter `team/urls` has these calls, tested on these texts.
    pub fn with_python(calls: &[(&str, &str)], texts: &[&str]) -> Self {
        let project = Self::new();
        project.set_python(calls, "").set_texts(texts);
        project
    }

    /// Rewrites the config. `more` is added at its top level.
    pub fn set_python(&self, calls: &[(&str, &str)], more: &str) -> &Self {
        let calls: String =
            calls.iter().map(|(op, code)| format!("        {op}: {}\n", Json::from(*code))).collect();
        let require = if more.contains("require:") { "" } else { "require: []\n" };
        let adapter =
            "  team:\n    language: python\n    prelude: from urllib.parse import *\n    implementations:\n";
        self.write(
            "urlconform.yaml",
            format!("vectors: [v.yaml]\nadapters:\n{adapter}      urls:\n{calls}{require}{more}"),
        )
    }

    pub fn set_texts(&self, texts: &[&str]) -> &Self {
        let quote = urlconform::input::quoting::quote;
        self.write(
            "v.yaml",
            texts.iter().fold("vectors:\n".into(), |file, text| format!("{file}  - text: {}\n", quote(text))),
        )
    }

    pub fn check_team(&self) -> Outcome {
        self.run(&["check", "--only", "team"])
    }

    /// The field of each row of one implementation and op.
    pub fn column(&self, implementation: &str, op: &str, field: &str) -> Json {
        self.rows(implementation, op).into_iter().map(|mut row| row[field].take()).collect()
    }
}

/// Compares with a snapshot, leaving out the versions of runtimes.
#[macro_export]
macro_rules! assert_output {
    ($text:expr) => {
        insta::with_settings!({ filters => vec![(r"\b\d+\.\d+\.\d+[\w.+-]*", "[version]")], omit_expression => true }, {
            insta::assert_snapshot!($text);
        })
    };
}
