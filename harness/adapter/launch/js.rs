//! Node evaluates the generated source, because only then do its imports resolve from `dir`.
//! Where those imports are TypeScript, `adapters/js/typescript/` runs the source instead.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use url::Url;

use super::launcher::Launcher;
use crate::adapter::cache::Build;
use crate::adapter::embedded::sources;
use crate::adapter::failure::Failure;
use crate::adapter::spec::Adapter;
use crate::model::Language;

pub fn build(launcher: &mut Launcher) -> Result<(), Failure> {
    let folder = launcher.write_sources(Language::Js)?;
    let build_url = Url::from_directory_path(&folder).map(String::from).unwrap_or_default();
    let program = launcher.generate(Language::Js, &build_url);
    if imports_typescript(&launcher.adapter) {
        let loader = launcher.in_cache(Build::open(&Vec::from_iter(sources("js/typescript")), ""))?;
        launcher.in_cache(loader.seal())?;
        launcher.arguments([loader.folder.join("typescript.cjs").into_os_string(), program.into()]);
    } else {
        launcher.arguments(["--input-type=module", "--eval", &program]);
        // Modules that read process.argv[1] to learn whether they are the main one need some path there.
        launcher.arguments([folder.join("host.mjs")]);
    }
    Ok(())
}

fn imports_typescript(adapter: &Adapter) -> bool {
    let Some(dir) = &adapter.dir else { return false };
    let import =
        Regex::new(r#"\b(?:from|import|require)\s*\(?\s*["']([^"']+)"#).expect("the pattern is valid");
    let code = adapter.prelude.iter().chain(adapter.calls.iter().map(|call| &call.code));
    let mut names = code.flat_map(|snippet| import.captures_iter(&snippet.text));
    names.any(|found| is_typescript(dir, &found[1]) || is_alias(dir, &found[1]))
}

/// TypeScript lets an import leave out the ending, or give that of the JavaScript to be built.
fn is_typescript(dir: &Path, name: &str) -> bool {
    let stem = [".js", ".mjs", ".cjs"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name);
    let is_it = |ending: &&str| name.ends_with(ending) || dir.join(format!("{stem}{ending}")).is_file();
    // Without a "/" it is a package, such as "url", even beside a url.ts.
    name.contains('/') && [".ts", ".tsx", ".mts", ".cts", "/index.ts"].iter().any(is_it)
}

/// Whether `paths` in a tsconfig file in or above `dir` has the name, whole or up to a `*`.
fn is_alias(dir: &Path, name: &str) -> bool {
    let key = Regex::new(r#""([^"*]+)(\*?)"\s*:\s*\["#).expect("the pattern is valid");

    let files = dir.ancestors().flat_map(|folder| {
        ["tsconfig.json", "tsconfig.base.json", "tsconfig.app.json"].map(|it| folder.join(it))
    });
    files.filter_map(|file| fs::read_to_string(file).ok()).any(|text| {
        let paths =
            text.split_once("\"paths\"").and_then(|(_, rest)| rest.split('}').next()).unwrap_or_default();
        key.captures_iter(paths)
            .any(|key| if key[2].is_empty() { name == &key[1] } else { name.starts_with(&key[1]) })
    })
}
