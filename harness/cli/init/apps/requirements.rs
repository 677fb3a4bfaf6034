//! What a Python project needs at run time, and the interpreter that has it.

use std::path::Path;

use serde_json::Value as Json;

use super::start::from_dir;
use crate::cli::init::folders::{Folder, pattern};
use crate::cli::init::python::virtualenv_for;

/// The usual names of the lists that are not for development.
const LISTS: [&str; 6] = [
    "requirements.txt",
    "requirements.in",
    "requirements/base.txt",
    "requirements/common.txt",
    "requirements/prod.txt",
    "requirements/production.txt",
];

/// Whether it needs a package whose name `names` matches. Sources with no build file may need any.
pub fn needs(folder: &Folder, names: &str) -> bool {
    let name = pattern(&format!(r#"(?im)(^|["'])\s*({names})\s*($|[^\w\s.-])"#));
    !folder.has_build_file || requirements(folder).iter().any(|it| name.is_match(it))
}

/// Each text has one requirement or several, in quotes or on lines of their own.
fn requirements(folder: &Folder) -> Vec<String> {
    let read = |file| toml::from_str::<Json>(&folder.text(file)).unwrap_or_default();
    let (project, pipfile) = (read("pyproject.toml"), read("Pipfile"));
    let listed = project["project"]["dependencies"].as_array().into_iter().flatten();
    let tables = [&project["tool"]["poetry"]["dependencies"], &pipfile["packages"]];
    let in_tables = tables.into_iter().filter_map(Json::as_object).flatten();
    let in_setup = [
        folder.find_in("setup.py", r#"install_requires\s*=\s*\[((?:"[^"]*"|'[^']*'|[^\]])*)"#),
        folder.find_in("setup.cfg", r"(?m)^install_requires\s*=(.*(?:\n[ \t].*)*)"),
    ];
    (listed.filter_map(Json::as_str).map(String::from))
        .chain(in_tables.filter(|(_, it)| it["optional"] != true).map(|(name, _)| name.clone()))
        .chain(in_setup.into_iter().flatten())
        .chain(LISTS.map(|file| folder.text(file)))
        .collect()
}

/// The interpreter for a command that runs in `dir`.
pub fn python_in(dir: &Path) -> String {
    virtualenv_for(dir).map_or("python3".into(), |venv| from_dir(dir, &venv.join("bin/python")))
}
