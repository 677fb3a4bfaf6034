//! The output folder, in which a run replaces its own files together, and no others.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;

use regex_lite::Regex;

use super::convention::Convention;
use super::{html, json, junit};
use crate::adapter::facts;
use crate::findings::{Findings, remedy};
use crate::messages::msg;
use crate::model::{Language, Results};
use crate::system::files::{self, Draft};
use crate::system::{Context, Problem, Result, threads};

/// `results.json` is first: it goes first and arrives last, so the rest is whole whenever it is there.
pub const FILES: [&str; 7] = [
    "results.json",
    "junit.xml",
    "index.html",
    "convention.md",
    "convention.zh.md",
    "convention-reference.md",
    "convention-reference.zh.md",
];

/// For each of the files, what shows that this release or an earlier one wrote it.
const MARKS: [&str; 7] = [
    r#"^\W*version":\s*\d+,\s*"status":\s*"\w+",\s*"tool":"#,
    r#"<testsuites name="urlconform""#,
    "<title>urlconform",
    ENGLISH_MARK,
    CHINESE_MARK,
    ENGLISH_MARK,
    CHINESE_MARK,
];
const ENGLISH_MARK: &str = r"Written by urlconform \d";
const CHINESE_MARK: &str = r"本文由 urlconform \d";

/// The last line of a recipe's file.
const RECIPE_MARK: &str = "Written by urlconform, whose next run replaces this file. Use a copy of it.";

/// Removes an earlier report, which could be mistaken for that of a run that never finished.
pub fn clear(folder: &Path) -> Result<()> {
    let _lock = files::lock(folder);
    refuse_foreign_files(folder)?;
    // The system frees a large file when it is last closed, and the run need not wait for that.
    let old_results = File::open(folder.join(FILES[0]));
    marked_files().try_for_each(|(name, _)| remove(folder.join(name)))?;
    thread::spawn(move || drop(old_results));
    // This fails, as it should, where the folder has files of someone else's.
    let _ = std::fs::remove_dir(folder.join("recipes"));
    Ok(())
}

fn marked_files() -> impl Iterator<Item = (String, &'static str)> {
    let recipes = Language::ALL.iter().map(|&language| (remedy::source_file(language), RECIPE_MARK));
    FILES.map(String::from).into_iter().zip(MARKS).chain(recipes)
}

fn remove(path: PathBuf) -> Result<()> {
    match std::fs::remove_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.context(msg!(cannot_replace, path = path.display())),
    }
}

fn refuse_foreign_files(folder: &Path) -> Result<()> {
    for (name, mark) in marked_files() {
        let path = folder.join(&name);
        let is_marked_at_end = name.ends_with(".md") || mark == RECIPE_MARK;
        let start = match start_of(&path, if is_marked_at_end { 8 << 20 } else { 1024 }) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => continue,
            start => start.context(msg!(cannot_replace, path = path.display()))?,
        };
        let end = &start[start.len().saturating_sub(1024)..];
        if !start.is_empty()
            && !Regex::new(mark).expect("the marks are valid").is_match(&String::from_utf8_lossy(end))
        {
            return Err(Problem::at(path.display(), msg!(not_a_report)));
        }
    }
    Ok(())
}

fn start_of(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut start).map(|_| start)
}

/// The findings are first asked for once `results.json`, which takes longest and needs none, is under way.
pub fn write<'a>(
    results: &Results,
    findings: impl FnOnce() -> &'a Findings<'a>,
    folder: &Path,
) -> Result<()> {
    let [results_json, junit_xml, index_html, english, chinese, english_reference, chinese_reference] =
        FILES.map(|name| folder.join(name));
    let drafts = thread::scope(|scope| {
        let json = scope.spawn(|| Draft::write(&results_json, |sink| json::write(results, sink)));
        let findings = findings();
        let data = scope.spawn(|| html::data(findings));
        let convention = Convention::of(findings);
        [
            Draft::of_text(&chinese_reference, &convention.chinese.reference),
            Draft::of_text(&english_reference, &convention.english.reference),
            Draft::of_text(&chinese, &convention.chinese.page),
            Draft::of_text(&english, &convention.english.page),
            Draft::write(&junit_xml, |sink| junit::write(findings, folder, sink)),
            Draft::of_text(&index_html, &html::render(results, &threads::outcome(data.join()), &convention)),
            threads::outcome(json.join()),
        ]
    });
    let drafts = drafts.into_iter().collect::<Result<Vec<_>>>()?;
    let recipes = Language::ALL.iter().filter_map(|&language| recipe(results, language, folder));
    let recipes = recipes.collect::<Result<Vec<_>>>()?;
    // Another run may be writing here too, and another tool may have done so since this one began.
    let _lock = files::lock(folder);
    refuse_foreign_files(folder)?;
    // An earlier run may have written a recipe that this policy has none of.
    Language::ALL.iter().try_for_each(|&language| remove(folder.join(remedy::source_file(language))))?;
    files::publish(recipes.into_iter().chain(drafts))
}

fn recipe(results: &Results, language: Language, folder: &Path) -> Option<Result<Draft>> {
    let comment = &facts(language).recipe.comment;
    let text = format!("{}\n\n{comment} {RECIPE_MARK}\n", remedy::source(results, language)?.trim_end());
    Some(Draft::of_text(&folder.join(remedy::source_file(language)), &text))
}
