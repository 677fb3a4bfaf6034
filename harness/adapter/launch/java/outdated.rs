//! Notices that `classpath` lists what Maven or Gradle built before the last edit.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

/// Where the two tools put a module's own classes and jars.
const OUTPUTS: [&str; 4] = ["target", "target/classes", "build/libs", "build/classes"];

/// The source folders, such as `src/main/java`, that have changed since their listed classes were built.
pub fn sources(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(paths.iter().filter_map(|path| module_of(path)));
    folders.dedup();
    let outdated = |module: &Path| {
        let built =
            paths.iter().filter(|it| module_of(it) == Some(module)).filter_map(|it| last_change(it)).max();
        let sources = ["java", "kotlin"].map(|language| module.join("src/main").join(language));
        sources.into_iter().filter(move |it| last_change(it) > built && !paths.contains(it))
    };
    folders.into_iter().flat_map(outdated).collect()
}

fn module_of(path: &Path) -> Option<&Path> {
    path.ancestors().take(if path.is_dir() { 3 } else { 2 }).find_map(|folder| {
        let output = OUTPUTS.iter().find(|output| folder.ends_with(output))?;
        folder.ancestors().nth(output.split('/').count())
    })
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let files = WalkDir::new(path).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()
}
