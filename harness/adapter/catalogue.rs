//! Turns entries into adapters. Built-in catalogues and a team's config go the same way.

use std::path::{self, Path};

use super::app::config as app;
use super::client_options::ClientOptions;
use super::embedded::{embedded, sources};
use super::language::{built_in_entry, facts};
use super::snippet::Snippet;
use super::spec::{Adapter, Kind};
use super::{in_process, recipe};
use crate::input::Located;
use crate::input::adapter::{AdapterEntry, ImplementationEntry};
use crate::input::config::Config;
use crate::input::yaml::{Anchors, Document};
use crate::messages::{Message, msg};
use crate::model::{Language, Op, Policy};
use crate::system::{Context, Result};

/// The language's catalogue and its recipe for the policy, under the given name.
pub fn built_in(name: &str, language: Language, policy: &Policy) -> Result<Adapter> {
    let mut adapter = Adapter::new(name, Kind::Hosted(language), policy.charset);
    adapter.files.extend(sources(language.name()));
    add_calls(&mut adapter, &built_in_entry(language), false, &embedded(language, "adapter.yaml"))?;
    recipe::add(&mut adapter, language, policy)?;
    Ok(adapter)
}

/// The catalogue of a built-in adapter's HTTP client. It stands apart because loading an HTTP
/// library would slow down every run.
fn client_catalogue(adapter: &Adapter) -> Option<(AdapterEntry, Document)> {
    let document = embedded(adapter.language().filter(|_| !adapter.own)?, "client/adapter.yaml");
    Some((document.parse(Anchors::Allowed).expect("the catalogue is valid"), document))
}

/// The name of the HTTP client that [`add_client`] would add.
pub fn client_name(adapter: &Adapter) -> Option<String> {
    let (name, _) = client_catalogue(adapter)?.0.implementations?.pop()?;
    Some(format!("{}/{name}", adapter.name))
}

pub fn add_client(adapter: &mut Adapter) -> Result<()> {
    let (Some(language), Some((entry, document))) = (adapter.language(), client_catalogue(adapter)) else {
        return Ok(());
    };
    adapter.files.extend(sources(&format!("{language}/client")));
    add_calls(adapter, &entry, false, &document)
}

/// Every adapter of a run: the built-in ones, then the config's.
pub fn from_config(config: &Config) -> Result<Vec<Adapter>> {
    let mut adapters = Vec::new();
    for language in Language::ALL {
        adapters.push(match config.adapters.get(language.name()) {
            Some(entry) => configured(language.name(), entry, config)?,
            None => built_in(language.name(), *language, &config.policy)?,
        });
    }
    adapters.push(in_process::adapter(config.policy.charset));
    for (name, entry) in config.adapters.iter().filter(|(name, _)| language_named(name).is_none()) {
        adapters.push(configured(name, entry, config)?);
    }
    Ok(adapters)
}

fn language_named(name: &str) -> Option<Language> {
    Language::ALL.iter().copied().find(|language| language.name() == name)
}

fn configured(name: &str, entry: &Located<AdapterEntry>, config: &Config) -> Result<Adapter> {
    // An entry's own position is that of its first key; its name is on an earlier line.
    let lines: Vec<_> = config.document.text.lines().take(entry.line).collect();
    let line =
        lines.iter().rposition(|text| text.contains(&format!("{name}:"))).map_or(entry.line, |at| at + 1);
    let refuse = |cause: Message| Err(config.problem(line, msg!(about_adapter, name, cause)));
    let reserved = language_named(name);
    let has_calls = entry.implementations.as_ref().is_some_and(|all| !all.is_empty());
    if let Some(cause) = bad_name(name) {
        return refuse(cause);
    }
    if name == in_process::NAME
        || reserved.is_some_and(|it| {
            has_calls || entry.http.is_some() || entry.language.is_some_and(|other| other != it)
        })
    {
        return refuse(msg!(name_is_built_in));
    }
    if let Some(cause) = app::misfit(entry) {
        return refuse(cause);
    }

    let folder = path::absolute(config.folder.join(".")).context(msg!(cannot_find_config_folder))?;
    let command: Vec<String> = entry.command.iter().flat_map(|words| words.values().cloned()).collect();
    let policy = config.policy_of(name);
    let copies_catalogue = reserved.is_some() || entry.builtin == Some(true);
    let mut adapter = match (entry.language.or(reserved), &command[..]) {
        (Some(_), [_, ..]) => return refuse(msg!(language_and_command)),
        (None, []) => {
            let Some(http) = &entry.http else {
                let languages = Vec::from_iter(Language::ALL.iter().map(|it| it.name())).join(", ");
                return refuse(msg!(adapter_needs_kind, languages));
            };
            Adapter::new(name, Kind::App(app::spec(http, &folder, &config.document)?.into()), policy.charset)
        }
        _ if copies_catalogue
            && (has_calls || entry.prelude.is_some() || entry.dir.is_some() || !command.is_empty()) =>
        {
            return refuse(msg!(catalogue_takes_no_code));
        }
        (Some(language), _) if copies_catalogue => built_in(name, language, policy)?,
        _ if !has_calls => {
            return refuse(msg!(no_implementations));
        }
        (Some(language), _) => Adapter::new(name, Kind::Hosted(language), policy.charset),
        (None, _) if entry.prelude.is_some() || entry.runtime.is_some() => {
            return refuse(msg!(command_takes_no_prelude));
        }
        (None, _) => Adapter::new(name, Kind::Command(command), policy.charset),
    };
    if entry.classpath.is_some() && adapter.language() != Some(Language::Java) {
        return refuse(msg!(classpath_needs_java));
    }

    if !copies_catalogue {
        adapter.own = true;
        adapter.dir = Some(entry.dir.as_ref().map_or(folder.clone(), |dir| folder.join(&dir.value)));
        if let Some(language) = adapter.language() {
            let is_host = |(name, _): &(String, _)| facts(language).host_files.contains(name);
            adapter.files.extend(sources(language.name()).filter(is_host));
        }
        add_calls(&mut adapter, entry, config.names_lists(name), &config.document)?;
        if let Some(language) = adapter.language().filter(|_| adapter.uses_a_sandbox()) {
            let has_client = adapter.calls.iter().any(|it| it.op == Op::Client);
            let is_needed =
                |(name, _): &(String, _)| has_client || facts(language).guard_files.contains(name);
            adapter.files.extend(sources(&format!("{language}/reflection")).filter(is_needed));
        }
    }
    for path in entry.writable.iter().flat_map(|paths| paths.values()) {
        if !adapter.uses_a_sandbox() {
            return refuse(msg!(writable_needs_sandbox));
        }
        if path.trim().is_empty() || path.contains(['*', '$']) {
            return refuse(msg!(writable_takes_plain_paths));
        }
        let in_home = Path::new(path)
            .strip_prefix("~")
            .ok()
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        adapter.writable.extend(in_home.or(adapter.dir.as_ref().map(|dir| dir.join(path))));
    }
    adapter.is_confined = !config.no_sandbox;
    adapter.place = Some(config.document.line(line));
    adapter.survey = entry.survey == Some(true);
    adapter.runtime = entry.runtime.as_ref().map(|runtime| locate(runtime, &folder, adapter.dir.as_deref()));
    adapter.classpath = entry.classpath.iter().flat_map(|paths| paths.values().cloned()).collect();
    adapter.env = entry.env.clone().unwrap_or_default();
    if let Some(timeout) = &entry.timeout {
        adapter.timeout = config.document.duration("timeout", timeout, timeout.line)?;
    }
    Ok(adapter)
}

/// A runtime is a path from the config or from the adapter's folder, else a program's name.
fn locate(runtime: &str, folder: &Path, dir: Option<&Path>) -> path::PathBuf {
    let mut paths = [Some(folder), dir].into_iter().flatten().map(|base| base.join(runtime));
    let is_runtime =
        |path: &path::PathBuf| path.join("bin").is_dir() || (path.is_file() && runtime.contains('/'));
    paths
        .find(is_runtime)
        .unwrap_or_else(|| if runtime.contains('/') { folder.join(runtime) } else { runtime.into() })
}

fn bad_name(name: &str) -> Option<Message> {
    let fine = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.:@+$".contains(c));
    (!fine).then_some(msg!(name_unmatchable))
}

fn add_calls(
    adapter: &mut Adapter,
    entry: &AdapterEntry,
    holds_lists: bool,
    document: &Document,
) -> Result<()> {
    adapter.prelude.extend(entry.prelude.as_ref().map(|code| Snippet::new(code, document)));
    for (name, implementation) in entry.implementations.iter().flatten() {
        let ImplementationEntry { calls, requests, endpoints, .. } = &implementation.value;
        let empty = (calls.is_empty() && requests.is_empty() && endpoints.is_none()).then_some(msg!(no_call));
        if let Some(cause) = bad_name(name).or(empty) {
            return Err(document.problem(implementation.line, msg!(about_implementation, name, cause)));
        }
        if adapter.app().is_some() {
            app::add_implementation(adapter, name, implementation, document)?;
            continue;
        }
        if let Some(request) = requests.values().next() {
            return Err(document.problem(request.line, msg!(get_is_for_apps)));
        }
        if let Some(endpoints) = endpoints {
            return Err(document.problem(endpoints.line, msg!(endpoints_are_for_apps)));
        }
        let mut calls: Vec<(Op, Snippet)> = Vec::new();
        for (&op, code) in &implementation.calls {
            let call = Snippet::expression(code, document);
            if call.text.is_empty() {
                return Err(document.needs_quotes(code.line, msg!(no_expression, op)));
            }
            calls.push((op, call));
        }
        if let Some(code) = implementation.calls.get(&Op::Client).filter(|_| adapter.language().is_none()) {
            return Err(document.problem(code.line, msg!(client_needs_language)));
        }
        let added = adapter.add_implementation(name, calls);
        added.unsupported.clone_from(&implementation.unsupported);
        added.client_options = ClientOptions::read(implementation, holds_lists, document)?;
        if let Some(&(index, _)) = added.calls.get(&Op::Client) {
            adapter.calls[index].given =
                Vec::from_iter(added.client_options.given.iter().map(|it| it.code.clone()));
        }
    }
    Ok(())
}
