//! An npm package, and the file that its users import.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::folders::Folder;
use super::service::Service;

/// The name under which the prelude imports the package.
const BINDING: &str = "lib";

pub fn read(folder: &Folder) -> Option<Service> {
    let manifest = folder.json("package.json");
    let service = Service::new(folder.language, &folder.path);
    let Some(entry) = entry(folder, &manifest) else {
        // A package.json with no dependencies only brings tools, such as a formatter.
        let is_app = manifest["dependencies"].is_object() && manifest["workspaces"].is_null();
        return ((is_app || !folder.has_build_file) && !folder.sources.is_empty()).then_some(service);
    };
    if starts_with_running(&manifest, &entry.file) {
        return Some(service);
    }
    let path = Json::from(format!("./{}", entry.file));
    let prelude = if entry.is_module {
        format!("import * as {BINDING} from {path}")
    } else {
        format!("const {BINDING} = require({path})")
    };
    Some(Service { prelude: Some(prelude), qualifier: format!("{BINDING}."), ..service })
}

struct Entry {
    file: String,
    /// False for CommonJS, whose exports only `require` is sure to find.
    is_module: bool,
}

/// The TypeScript source where it can be run, since a build may be stale. Else the built file.
fn entry(folder: &Folder, manifest: &Json) -> Option<Entry> {
    let exported = exported(&manifest["exports"], false);
    let main = manifest["main"].as_str().map(|main| Entry { file: main.into(), is_module: false });
    let is_declared = exported.is_some() || main.is_some();
    let declared = exported.or(main).unwrap_or(Entry { file: "index".into(), is_module: false });
    let path = declared.file.trim_start_matches("./").trim_end_matches('/');

    let spellings = ["", ".js", "/index.js"].map(|ending| format!("{path}{ending}"));
    let built = spellings.into_iter().find(|file| folder.has(file)).map(|file| {
        let by_type = manifest["type"] == "module" && !file.ends_with(".cjs");
        let by_ending = [".mjs", ".ts", ".mts"].iter().any(|ending| file.ends_with(ending));
        Entry { is_module: declared.is_module || by_type || by_ending, file }
    });
    let stem = path.rsplit('/').next()?.split('.').next()?;
    let namesake = |name: &str| {
        let is_source = |file: &&PathBuf| file.iter().count() <= 2 && file.ends_with(name);
        folder.sources.iter().find(is_source).map(|file| file.display().to_string())
    };
    let names = [format!("{stem}.ts"), "index.ts".into(), format!("{stem}.js")];
    let source = names.iter().filter(|_| is_declared).find_map(|name| namesake(name));
    let can_run = |file: &String| built.is_none() || (file.ends_with(".ts") && has_typescript(&folder.path));
    source.filter(can_run).map(|file| Entry { file, is_module: true }).or(built)
}

/// The main file of an `exports` field, as Node chooses it.
fn exported(exports: &Json, is_module: bool) -> Option<Entry> {
    match exports {
        Json::String(file) => Some(Entry { file: file.clone(), is_module }),
        Json::Array(choices) => choices.iter().find_map(|choice| exported(choice, is_module)),
        Json::Object(conditions) => conditions
            .iter()
            .filter(|(key, _)| [".", "node", "import", "require", "default"].contains(&key.as_str()))
            .find_map(|(key, value)| exported(value, is_module || key == "import")),
        Json::Null | Json::Bool(_) | Json::Number(_) => None,
    }
}

fn has_typescript(folder: &Path) -> bool {
    let has = |above: &Path, package| above.join("node_modules").join(package).is_dir();
    folder.ancestors().any(|above| has(above, "tsx") || has(above, "typescript"))
}

/// Whether `npm start` runs this file, so that importing it would start a server.
fn starts_with_running(manifest: &Json, file: &str) -> bool {
    let stem = |path: &str| Path::new(path).file_stem().map(ToOwned::to_owned);
    let command = manifest["scripts"]["start"].as_str().unwrap_or_default();
    command.split_whitespace().any(|word| word == "." || stem(word) == stem(file))
}
