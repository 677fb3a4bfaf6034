//! Checks the entry of an adapter that is an app.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::example::Example;
use super::request::Request;
use super::spec::{AppSpec, PORT, UPSTREAM};
use crate::adapter::client_options::ClientOptions;
use crate::adapter::snippet::Snippet;
use crate::adapter::spec::{Adapter, Kind, UNFILLED};
use crate::input::adapter::{AdapterEntry, ImplementationEntry};
use crate::input::app::{HttpEntry, RequestEntry};
use crate::input::yaml::Document;
use crate::input::{Located, ShortOr};
use crate::messages::{Message, msg};
use crate::model::Op;
use crate::system::Result;

const DEFAULT_WAIT: Duration = Duration::from_secs(120);

/// Why the entry's keys do not fit an app, if they do not.
pub fn misfit(entry: &AdapterEntry) -> Option<Message> {
    let http = entry.http.as_ref()?;
    let start = Vec::from_iter(http.start.iter().flat_map(|words| words.values()));
    let env = entry.env.iter().flat_map(|env| env.values());
    let texts = Vec::from_iter(start.iter().copied().chain(env));
    let gives_port = texts.iter().any(|text| text.contains(PORT));
    // `${UPSTREAM}` may be meant for a shell.
    let is_miswritten =
        |text: &&String| text.replace("${", "").replace(UPSTREAM, "").to_lowercase().contains(UPSTREAM);
    let needs_port = http.url.as_ref().is_none_or(|url| url.contains(PORT));
    let has_code = entry.language.is_some()
        || entry.command.is_some()
        || entry.prelude.is_some()
        || entry.runtime.is_some()
        || entry.builtin.is_some();
    Some(match start[..] {
        _ if has_code => msg!(app_takes_no_code),
        _ if entry.implementations.as_ref().is_none_or(|all| all.is_empty()) => {
            msg!(app_has_no_requests)
        }
        [] if needs_port => msg!(app_needs_start_or_url),
        [] if entry.dir.is_some() || entry.env.is_some() => msg!(app_without_start),
        [line] if line.contains(' ') && line.contains(PORT) => {
            msg!(start_is_one_word)
        }
        _ if needs_port && !gives_port => {
            msg!(app_needs_port, port = PORT)
        }
        _ if texts.iter().any(is_miswritten) => msg!(upstream_in_lower_case),
        _ if gives_port && !needs_port => msg!(url_needs_port, port = PORT),
        _ => return None,
    })
}

/// The app without its requests. `folder` is the config's.
pub fn spec(http: &HttpEntry, folder: &Path, document: &Document) -> Result<AppSpec> {
    let time = |key, text: &Option<Located<String>>| {
        text.as_ref().map(|it| document.duration(key, it, it.line)).transpose()
    };
    Ok(AppSpec {
        start: http.start.iter().flat_map(|words| words.values().cloned()).collect(),
        url: http.url.as_ref().map_or(format!("http://127.0.0.1:{PORT}"), String::clone),
        headers: http.headers.clone().unwrap_or_default(),
        framework: http.framework,
        wait: time("wait", &http.wait)?.unwrap_or(DEFAULT_WAIT),
        pause: time("pause", &http.pause)?.unwrap_or_default(),
        cacert: http.cacert.as_ref().map(|file| folder.join(file)),
        requests: BTreeMap::new(),
        examples: BTreeMap::new(),
    })
}

/// A string in the place of a request is its `get`.
pub fn add_implementation(
    adapter: &mut Adapter,
    name: &str,
    entry: &Located<ImplementationEntry>,
    document: &Document,
) -> Result<()> {
    let short = entry.calls.iter().map(|(&op, get)| {
        (op, Located::new(RequestEntry { get: get.value.clone(), ..RequestEntry::default() }, get.line))
    });
    let (mut requests, mut calls) = (BTreeMap::new(), Vec::new());
    for (op, written) in short.chain(entry.requests.clone()) {
        let request = Request::new(op, &written).map_err(|cause| document.problem(written.line, cause))?;
        calls.push((op, Snippet { text: request.to_string(), place: document.line(written.line) }));
        requests.insert(op, request);
    }
    let mut examples = Vec::new();
    let mut listed = entry.endpoints.iter().flat_map(|entries| &entries.0);
    // What `init` left to be filled in keeps this app from starting, and no other adapter.
    if let Some(unfilled) = listed.find(|it| matches!(&it.value, ShortOr::Short(get) if get == UNFILLED)) {
        calls.push((Op::Endpoints, Snippet { text: UNFILLED.into(), place: document.line(unfilled.line) }));
    } else if let Some(entries) = &entry.endpoints {
        let is_started = adapter.app().is_some_and(|app| !app.start.is_empty());
        examples = Example::read_all(entries, is_started, document)?;
        let text = format!("{}{}", examples[0], if examples.len() > 1 { ", …" } else { "" });
        calls.push((Op::Endpoints, Snippet { text, place: document.line(entries.line) }));
    }
    let added = adapter.add_implementation(name, calls);
    added.unsupported.clone_from(&entry.unsupported);
    added.client_options = ClientOptions::read(entry, false, document)?;
    let by_call = Vec::from_iter(requests.into_iter().map(|(op, request)| (added.calls[&op].0, request)));
    let examples = added.calls.get(&Op::Endpoints).map(|(call, _)| (*call, examples));
    if let Kind::App(app) = &mut adapter.kind {
        app.requests.extend(by_call);
        app.examples.extend(examples);
    }
    Ok(())
}
