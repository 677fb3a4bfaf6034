//! A Go module, and one package of it. Go refuses an import that no call uses.

use std::path::Path;

use serde_json::Value as Json;

use super::folders::Folder;
use super::service::Service;

pub fn read(folder: &Folder) -> Option<Service> {
    let service = Service::new(folder.language, &folder.path);
    let mut files =
        Vec::from_iter(folder.sources.iter().filter(|it| !it.to_string_lossy().ends_with("_test.go")));
    files.first()?;
    let Some(module) = folder.find_in("go.mod", r#"(?m)^\s*module\s+"?([^\s"]+)"#) else {
        return Some(service);
    };
    files.sort_by_cached_key(|file| rank(&module, package_folder(file)));
    let importable = |file: &&std::path::PathBuf| {
        let name = folder.find_in(file, r"(?m)^package\s+(\w+)").filter(|name| name != "main")?;
        Some((package_folder(file).to_owned(), name))
    };
    let Some((inside, name)) = files.iter().find_map(importable) else {
        // Nothing can import a program, so the calls go inside it.
        let dir = folder.path.iter().chain(package_folder(files[0])).collect();
        return Some(Service { dir, prelude: Some("package main".into()), ..service });
    };
    let path = format!("{module}/{}", inside.display());
    let path = path.trim_end_matches('/');
    let alias = if path.ends_with(&format!("/{name}")) { String::new() } else { format!("{name} ") };
    let prelude = format!("import {alias}{}", Json::from(path));
    Some(Service { prelude: Some(prelude), qualifier: format!("{name}."), ..service })
}

fn package_folder(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Lowest for the likeliest main package: the top one, then one named as the module or `client`.
fn rank(module: &str, package: &Path) -> u8 {
    let Some(name) = package.file_name() else { return 0 };
    let is_telling = name == "client" || module.split(['/', '-', '.']).skip(2).any(|word| name == word);
    1 + u8::from(!is_telling) + 2 * u8::from(package.starts_with("internal"))
}
