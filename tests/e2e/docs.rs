//! The examples in the docs, run as a reader would run them.

use std::path::Path;
use std::process::Command;

use crate::project::{Outcome, Project};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Saves each block that has a title, and runs each `console` block. "…" there stands for any text.
fn follow(page: &str) {
    let project = Project::new();
    let text = std::fs::read_to_string(Path::new(ROOT).join(page)).unwrap();
    let mut commands = 0;
    for block in text.split("\n```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        if let Some((_, file)) = info.split_once(" title=") {
            project.write(file, format!("{body}\n"));
        }
        for step in format!("\n{body}").split("\n$ urlconform ").skip(1).filter(|_| info == "console") {
            let (arguments, shown) = step.split_once('\n').unwrap_or((step, ""));
            let outcome = run(&project, arguments);
            let mut rest = outcome.stdout.as_str();
            assert_ne!(outcome.status, Some(2), "{page}: {arguments}\n{rest}{}", outcome.stderr);
            for piece in shown.split(['…', '\n']) {
                rest = rest
                    .split_once(piece)
                    .unwrap_or_else(|| panic!("{page}: no {piece:?} in\n{}", outcome.stdout))
                    .1;
            }
            commands += 1;
        }
    }
    assert!(commands > 0, "{page}");
}

fn run(project: &Project, arguments: &str) -> Outcome {
    let words = Command::new("sh").args(["-c", &format!("printf '%s\\n' {arguments}")]).output().unwrap();
    project.run(&Vec::from_iter(Outcome::from(words).stdout.lines()))
}

#[test]
fn the_readme() {
    follow("README.md");
    follow("README.zh.md");
}

#[test]
fn the_guides() {
    ["docs/own-code.md", "docs/init.md", "docs/vectors.md", "docs/routes.md"].into_iter().for_each(follow);
}

#[test]
fn the_guides_to_single_ops() {
    ["docs/clients.md", "docs/downloads.md", "docs/endpoints.md", "docs/keep-url.md", "docs/lists.md"]
        .into_iter()
        .for_each(follow);
}

#[test]
fn the_guide_to_explain() {
    follow("docs/explain.md");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = regex_lite::Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let pages = ["*.md", "docs/*.md", "examples/*.md", "examples/*/*.md"]
        .map(|it| glob::glob(&format!("{ROOT}/{it}")).unwrap());
    for page in pages.into_iter().flatten().map(Result::unwrap) {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            assert!(target.exists(), "{page:?}: {}", &found[0]);
            let Some(anchor) = found.get(2) else { continue };
            let slug = |line: &str| {
                line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace(['`', ','], "")
            };
            let text = std::fs::read_to_string(target).unwrap();
            assert!(
                text.lines().any(|line| line.starts_with('#') && slug(line) == anchor.as_str()),
                "{page:?}: {}",
                &found[0]
            );
        }
    }
}
