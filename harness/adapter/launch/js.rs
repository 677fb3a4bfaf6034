//! Node evaluates the generated source, because only then do its imports resolve from `dir`.
//! Where those imports are TypeScript, `adapters/js/typescript/` runs the source instead.

use std::collections::BTreeSet;
use std::path::PathBuf;

use regex_lite::Regex;
use url::Url;

use super::launcher::{BUILD_PATIENCE, Launcher};
use crate::adapter::cache::Build;
use crate::adapter::embedded::{embedded, sources};
use crate::adapter::failure::Failure;
use crate::adapter::spec::Adapter;
use crate::messages::msg;
use crate::model::Language;
use crate::system::process;

pub fn build(launcher: &mut Launcher) -> Result<(), Failure> {
    let folder = launcher.write_sources(Language::Js)?;
    let build_url = Url::from_directory_path(&folder).map(String::from).unwrap_or_default();
    let program = launcher.generate(Language::Js, &build_url);
    add_yarns_loader(launcher);
    if let Some(loader) = typescript_loader(launcher)? {
        launcher.arguments([loader.join("typescript.cjs").into_os_string(), program.into()]);
    } else {
        launcher.arguments(["--input-type=module", "--eval", &program]);
        // Modules that read process.argv[1] to learn whether they are the main one need some path there.
        launcher.arguments([folder.join("host.mjs")]);
    }
    Ok(())
}

/// Yarn's Plug'n'Play has no node_modules. `yarn exec` sets these options itself, and any other start lacks them.
fn add_yarns_loader(launcher: &mut Launcher) {
    let folders = launcher.adapter.dir.iter().flat_map(|dir| dir.ancestors());
    let Some(hooks) = folders.map(|it| it.join(".pnp.cjs")).find(|it| it.is_file()) else { return };
    let mut options = launcher.env("NODE_OPTIONS").unwrap_or_default();
    if !options.contains(".pnp.cjs") {
        options += &format!(" --require {}", serde_json::Value::from(hooks.to_string_lossy()));
        let for_imports = Some(hooks.with_file_name(".pnp.loader.mjs")).filter(|it| it.is_file());
        if let Some(url) = for_imports.and_then(|it| Url::from_file_path(it).ok()) {
            options += &format!(" --experimental-loader {url}");
        }
        launcher.set_env("NODE_OPTIONS", options);
    }
}

/// The folder of the TypeScript loader, if it finds that the prelude or a call imports TypeScript.
fn typescript_loader(launcher: &Launcher) -> Result<Option<PathBuf>, Failure> {
    let names = imported_names(&launcher.adapter);
    if names.is_empty() {
        return Ok(None);
    }
    let loader = launcher.in_cache(Build::open(&Vec::from_iter(sources("js/typescript")), ""))?;
    launcher.in_cache(loader.seal())?;
    let mut command = launcher.command(launcher.program());
    // Only source that is evaluated resolves its imports from `dir`.
    command.args(["--input-type=module", "--eval", &embedded(Language::Js, "typescript/detect.mjs").text]);
    command.arg(loader.folder.join("tsconfig.cjs")).args(names);
    let folder = loader.folder.clone();
    drop(loader);
    let answer = process::run(command, BUILD_PATIENCE)
        .map_err(|output| launcher.failure(msg!(does_not_start), &output))?;
    Ok(answer.lines().any(|line| line == "imports TypeScript").then_some(folder))
}

/// What a team's calls import, apart from Node's own modules.
fn imported_names(adapter: &Adapter) -> BTreeSet<String> {
    let import =
        Regex::new(r#"\b(?:from|import|require)\s*\(?\s*["']([^"']+)"#).expect("the pattern is valid");
    let code = adapter.prelude.iter().chain(adapter.calls.iter().map(|call| &call.code));
    let names = code.flat_map(|snippet| import.captures_iter(&snippet.text)).map(|found| found[1].to_owned());
    names.filter(|name| adapter.dir.is_some() && !name.starts_with("node:")).collect()
}
