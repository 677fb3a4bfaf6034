//! A Maven or Gradle module, in Java or Kotlin. The adapter asks the build tool for the class path.

use std::path::{Path, PathBuf};

use super::folders::Folder;
use super::service::Service;

pub fn read(folder: &Folder) -> Option<Service> {
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    // module-info.java and package-info.java declare no class.
    let classes = folder.sources.iter().filter(|file| !stem(file).ends_with("-info"));
    let class =
        classes.min_by_key(|file| (!file.starts_with("src/main"), !stem(file).ends_with("Client")))?;
    let package = folder.find_in(class, r"(?m)^\s*package\s+([\w.]+)\s*(?:;|$)");

    // With no build tool to ask, the sources are compiled from the folder above their package.
    let depth = package.as_ref().map_or(0, |package| package.split('.').count());
    let source_root = class.ancestors().nth(depth + 1).filter(|root| *root != Path::new(""));
    Some(Service {
        classpath: source_root.filter(|_| !folder.has_build_file).map(PathBuf::from),
        prelude: package.map(|package| format!("import {package}.*;")),
        ..Service::new(folder.language, &folder.path)
    })
}
