//! Which file has the types of a module, as the TypeScript handbook's "Modules Reference" describes it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::loose_json;

/// Each ending of JavaScript, with those of the files that may have its types.
const ENDINGS: [(&str, &[&str]); 4] = [
    (".js", &[".ts", ".tsx", ".d.ts"]),
    (".mjs", &[".mts", ".d.mts", ".d.ts"]),
    (".cjs", &[".cts", ".d.cts", ".d.ts"]),
    ("", &[".ts", ".tsx", ".d.ts", "/index.ts", "/index.d.ts"]),
];

pub fn is_typescript(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ["ts", "tsx", "mts", "cts"].iter().any(|it| ending == *it))
}

fn existing(file: impl AsRef<Path>) -> Option<PathBuf> {
    file.as_ref().is_file().then(|| fs::canonicalize(file).ok())?
}

/// The TypeScript file that the path names or stands for.
pub fn typed(path: &Path) -> Option<PathBuf> {
    let text = path.to_str()?;
    let beside = ENDINGS.iter().filter_map(|(ending, typed)| Some((text.strip_suffix(ending)?, typed)));
    let mut candidates = beside.flat_map(|(stem, typed)| typed.iter().map(move |it| format!("{stem}{it}")));
    existing(path).filter(|it| is_typescript(it)).or_else(|| candidates.find_map(existing))
}

/// A file's nearest package. A `package.json` without a name may do no more than set a folder's `type`.
pub fn package_of(file: &Path) -> Option<&Path> {
    let is_root = |folder: &&Path| {
        let mut parents = folder.ancestors().skip(1);
        let parent =
            parents.find(|it| !it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"@")));
        parent.is_some_and(|it| it.ends_with("node_modules")) || manifest(folder)["name"].is_string()
    };
    file.ancestors().skip(1).find(is_root)
}

fn manifest(package: &Path) -> Json {
    let text = fs::read(package.join("package.json")).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}

/// The files that an entry of `exports` names under any condition, with those for `types` first.
fn targets(entry: &Json) -> Vec<&str> {
    match entry {
        Json::String(file) => vec![file],
        Json::Array(all) => all.iter().flat_map(targets).collect(),
        Json::Object(all) => all.get("types").into_iter().chain(all.values()).flat_map(targets).collect(),
        _ => Vec::new(),
    }
}

/// The types of `subpath`, such as `.` or `./errors`, in a package.
fn entry(package: &Path, manifest: &Json, subpath: &str) -> Option<PathBuf> {
    let exports = &manifest["exports"];
    let subpaths = exports.as_object().into_iter().flatten().filter(|(key, _)| key.starts_with('.'));
    let patterns = subpaths.clone().filter_map(|(key, entry)| {
        let (before, after) = key.split_once('*')?;
        Some((entry, subpath.strip_prefix(before)?.strip_suffix(after)?))
    });
    let main = (subpath == "." && subpaths.count() == 0).then_some(exports);
    let entries = exports.get(subpath).or(main).map(|it| (it, "")).into_iter().chain(patterns);
    let exported =
        entries.flat_map(|(entry, star)| targets(entry).into_iter().map(|it| it.replace('*', star)));
    let fields = ["types", "typings", "main"].iter().filter(|_| subpath == ".");
    let older = fields.filter_map(|&it| manifest[it].as_str()).chain([subpath]).map(String::from);
    exported.chain(older).find_map(|file| typed(&package.join(file)))
}

/// The folder in which DefinitelyTyped has a package's types.
fn separate_types(name: &str) -> String {
    format!("@types/{}", name.trim_start_matches('@').replace('/', "__"))
}

/// The files through which a package gives its types.
pub fn entries(package: &Path) -> Vec<PathBuf> {
    let manifest = manifest(package);
    let others = manifest["exports"].as_object().into_iter().flat_map(|it| it.keys().map(String::as_str));
    let subpaths = ["."].into_iter().chain(others.filter(|it| it.starts_with("./") && !it.contains('*')));
    let own = Vec::from_iter(subpaths.filter_map(|it| entry(package, &manifest, it)));
    match manifest["name"].as_str() {
        Some(name) if own.is_empty() => Vec::from_iter(installed(package, &separate_types(name), ".")),
        _ => own,
    }
}

fn installed(folder: &Path, name: &str, subpath: &str) -> Option<PathBuf> {
    let package = folder.ancestors().map(|it| it.join("node_modules").join(name)).find(|it| it.is_dir())?;
    entry(&package, &manifest(&package), subpath)
}

/// The file of an alias in `paths` or under `baseUrl`, in a `tsconfig.json` or one that it extends.
fn aliased(project: &str, config: &Path, specifier: &str, depth: usize) -> Option<PathBuf> {
    let text = fs::read_to_string(config).ok()?.replace("${configDir}", project);
    let (folder, config) = (config.parent()?, loose_json::read(&text)?);
    let options = &config["compilerOptions"];
    let base = folder.join(options["baseUrl"].as_str().unwrap_or_default());
    let by_paths = options["paths"].as_object().into_iter().flatten().find_map(|(key, files)| {
        let star = match key.split_once('*') {
            Some((before, after)) => specifier.strip_prefix(before)?.strip_suffix(after)?,
            None => (key == specifier).then_some("")?,
        };
        targets(files).iter().find_map(|it| typed(&base.join(it.replace('*', star))))
    });
    by_paths.or_else(|| options.get("baseUrl").and_then(|_| typed(&base.join(specifier)))).or_else(|| {
        let parents = targets(&config["extends"]).into_iter().filter(|_| depth < 8);
        let files = parents.map(|it| folder.join(format!("{}.json", it.trim_end_matches(".json"))));
        files.rev().find_map(|it| aliased(project, &it, specifier, depth + 1))
    })
}

/// The file that `specifier` means in a file of this folder.
pub fn resolve(folder: &Path, specifier: &str) -> Option<PathBuf> {
    if specifier.starts_with('.') {
        let path = folder.join(specifier);
        let plain =
            || ["", ".js", "/index.js"].iter().find_map(|it| existing(format!("{}{it}", path.display())));
        return typed(&path).or_else(|| entry(&path, &manifest(&path), ".")).or_else(plain);
    }
    let parts = if specifier.starts_with('@') { 2 } else { 1 };
    let end = specifier.match_indices('/').nth(parts - 1).map_or(specifier.len(), |(at, _)| at);
    let (name, subpath) = (&specifier[..end], format!(".{}", &specifier[end..]));
    let own_folders = folder.ancestors().take_while(|it| !it.iter().any(|it| it == "node_modules"));
    let config = own_folders.map(|it| it.join("tsconfig.json")).find(|it| it.is_file());
    let alias = config.and_then(|it| aliased(it.parent()?.to_str()?, &it, specifier, 0));
    alias.or_else(|| [name, &separate_types(name)].iter().find_map(|it| installed(folder, it, &subpath)))
}
