//! A FastAPI app, which Uvicorn imports by its module and name.

use std::path::Path;

use super::requirements::{needs, python_in};
use super::start::Start;
use crate::cli::init::folders::Folder;
use crate::model::Framework;

/// A variable that holds the app.
const INSTANCE: &str = r"(?m)^(\w+)\s*(?::[^=\n]+)?=\s*(?:fastapi\.)?FastAPI\(";
/// A variable that holds what a function of the project's own made.
const MADE: &str = r"(?m)^(app|application)\s*(?::[^=\n]+)?=\s*[\w.]*(?:create|get|make|build)_app\w*\(";
/// Such a function, which Uvicorn can call.
const FACTORY: &str = r"(?m)^def ((?:create|get|make|build)_app\w*)\(\)";

pub fn find(folder: &Folder) -> Option<Start> {
    if !needs(folder, "fastapi(-slim)?") {
        return None;
    }
    folder.source_with(r"\bFastAPI\(")?;
    let (file, name, form) = [INSTANCE, MADE, FACTORY].into_iter().find_map(|form| {
        // An app that is mounted in another is often made in the same way.
        let file = folder.sources_with(form).min_by_key(|file| !file.ends_with("main.py"))?;
        Some((file, folder.find_in(file, form)?, form))
    })?;
    let root = import_root(folder, file);
    let module = file.strip_prefix(root).ok()?.with_extension("");
    let module =
        Vec::from_iter(module.iter().filter_map(|part| part.to_str()).filter(|&it| it != "__init__"));

    let (python, app) = (python_in(&folder.path), format!("{}:{name}", module.join(".")));
    let app_dir = format!("--app-dir={}", root.display());
    let mut command = vec![&*python, "-m", "uvicorn", &app, "--host=127.0.0.1", "--port={port}"];
    command.extend((root != Path::new("")).then_some(&*app_dir));
    command.extend((form == FACTORY).then_some("--factory"));
    Some(Start::new(Framework::FastApi, &folder.path, &command))
}

/// The folder above the file's outermost package. A relative import shows a package with no __init__.py.
fn import_root<'a>(folder: &Folder, file: &'a Path) -> &'a Path {
    let is_in_package = folder.find_in(file, r"(?m)^from (\.)").is_some();
    let mut above = file.ancestors().skip(1 + usize::from(is_in_package));
    above.find(|it| !folder.has(it.join("__init__.py"))).unwrap_or(Path::new(""))
}
