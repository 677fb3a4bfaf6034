//! From an adapter to a subject for each of its implementations.

use crate::adapter::{self, Adapter};
use crate::input::config::Config;
use crate::model::{Check, Implementation, Origin, Role, Subject, fingerprint};
use crate::system::files;

pub fn of(config: &Config, adapter: &Adapter) -> Vec<Subject> {
    let origin = adapter.own.then(|| origin(config, adapter));
    let subjects = adapter.implementations.iter().map(|hosted| {
        let checks = hosted.calls.iter().map(|(&op, (call, place))| Check {
            call: Some(shown(adapter, &adapter.calls[*call].code.text)),
            place: adapter.own.then(|| place.clone()),
            ..Check::new(op)
        });
        let role = Role::Implementation(Implementation {
            adapter: adapter.name.clone(),
            origin: origin.clone(),
            source: hosted.source.clone(),
        });
        let subject = Subject::new(hosted.name.clone(), role, config.policy_of(&adapter.name));
        Subject { checks: checks.collect(), ..subject }
    });
    subjects.collect()
}

fn shown(adapter: &Adapter, call: &str) -> String {
    let built_in = adapter.language().filter(|_| !adapter.own);
    built_in.map_or_else(|| call.into(), |language| adapter::facts(language).unwrapped(call))
}

/// `runtime` and `env` are left out, since two jobs may well run one service on two JDKs.
fn origin(config: &Config, adapter: &Adapter) -> Origin {
    let entry = &config.adapters[&adapter.name];
    let dir = entry.dir.as_ref().map(|dir| files::tidy(dir.as_ref()).display().to_string());
    let start = entry.http.as_ref().and_then(|http| http.start.as_ref());
    let lists = [entry.command.as_ref(), start, entry.classpath.as_ref()];
    let lists = lists.into_iter().flatten().flat_map(|list| list.values().cloned());
    let lists = lists.chain(entry.http.iter().filter_map(|http| http.url.clone()));
    let prelude = entry.prelude.iter().flat_map(|code| code.lines().map(|line| line.trim().to_owned()));
    let setup = [entry.language.map(|it| it.to_string()), dir].map(Option::unwrap_or_default);
    let setup = Vec::from_iter(setup.into_iter().chain(lists).chain(prelude));
    Origin {
        config: config.path.as_deref().and_then(files::in_repository),
        setup: hex::encode(fingerprint::<4>(setup.iter().map(String::as_bytes))),
    }
}
