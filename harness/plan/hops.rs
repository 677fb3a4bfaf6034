//! Which gateways and built-in clients the config names. Nothing else is built or started.

use super::pattern::Pattern;
use crate::adapter::{self, Adapter};
use crate::http::forms::{self, Form};
use crate::input::config::Config;
use crate::input::gateway::GatewayEntry;
use crate::input::yaml::Document;
use crate::judge::target;
use crate::messages::{Message, msg};
use crate::model::{Gateway, suggest};
use crate::system::Result;

fn hops_of_routes(config: &Config) -> impl Iterator<Item = &String> {
    config.routes.iter().flat_map(|route| &route.via).flat_map(|via| via.values())
}

/// Gives each built-in adapter its HTTP client, if `clients` or a route names that.
pub fn add_clients(config: &Config, adapters: &mut [Adapter]) -> Result<()> {
    if config.clients.is_empty() && hops_of_routes(config).next().is_none() {
        return Ok(());
    }
    let mut wanted: Vec<String> = hops_of_routes(config).cloned().collect();
    let known = client_names(adapters);
    let own = adapters.iter().flat_map(|adapter| &adapter.implementations).filter(|it| it.is_client());
    let known = Vec::from_iter(known.iter().map(String::as_str).chain(own.map(|it| &*it.name)));
    for entry in &config.clients {
        let pattern = Pattern::new(entry).map_err(|cause| config.problem(entry.line, cause))?;
        let before = wanted.len();
        wanted.extend(known.iter().filter(|name| pattern.matches(name)).map(|name| name.to_string()));
        if wanted.len() == before {
            let cause = msg!(matches_no_client, text = entry.value, cure = suggest(entry, &known));
            return Err(config.problem(entry.line, cause));
        }
    }
    let is_wanted =
        |adapter: &&mut Adapter| adapter::client_name(adapter).is_some_and(|it| wanted.contains(&it));
    adapters.iter_mut().filter(is_wanted).try_for_each(adapter::add_client)
}

/// The built-in clients that these adapters could have.
fn client_names(adapters: &[Adapter]) -> Vec<String> {
    adapters.iter().filter_map(adapter::client_name).collect()
}

/// Refuses a name under `via` that is neither a gateway nor an implementation with `send`.
pub fn verify(name: &str, adapters: &[Adapter], gateways: &[Gateway]) -> Result<(), Message> {
    let clients = adapters.iter().flat_map(|adapter| &adapter.implementations).filter(|it| it.is_client());
    let mut known = Vec::from_iter(gateways.iter().map(|it| &*it.name).chain(clients.map(|it| &*it.name)));
    if known.contains(&name) {
        return Ok(());
    }
    let built_in = client_names(adapters);
    known.extend(built_in.iter().chain(forms::all().iter().map(|form| &form.name)).map(String::as_str));
    known.sort_unstable();
    known.dedup();
    Err(msg!(not_a_hop, name, cure = suggest(name, &known)))
}

/// The gateways under `gateways`, then the ready ones that only a route names.
pub fn gateways(config: &Config) -> Result<Vec<Gateway>> {
    let mut chosen: Vec<Gateway> = Vec::new();
    for (name, entry) in &config.gateways {
        let refuse =
            |cause: Message| config.problem(name.line, msg!(about_gateway, name = name.value, cause));
        for mut gateway in read(config, name, entry).map_err(refuse)? {
            // A name without "/" is looked up on PATH, as a shell would.
            let locate =
                |it: &String| if it.contains('/') { config.folder.join(".").join(it) } else { it.into() };
            gateway.program = entry.program.as_ref().map(locate);
            // A later entry refines an earlier glob.
            match chosen.iter_mut().find(|known| known.name == gateway.name) {
                Some(known) => *known = gateway,
                None => chosen.push(gateway),
            }
        }
    }
    for form in hops_of_routes(config).filter_map(|name| forms::named(name)) {
        if chosen.iter().all(|known| known.name != form.name) {
            chosen.push(form.gateway());
        }
    }
    Ok(chosen)
}

fn read(config: &Config, name: &str, entry: &GatewayEntry) -> Result<Vec<Gateway>, Message> {
    let GatewayEntry { ready, server, fragment, file, preamble, prefix, program: _ } = entry;
    let has_own_keys = [fragment, file, preamble, prefix].iter().any(|key| key.is_some());
    let ready_names = Vec::from_iter(forms::all().iter().map(|form| &*form.name));
    if (server.is_some() || ready.is_some()) && !is_plain(name) {
        return Err(msg!(gateway_needs_name));
    }
    let server = match (server, ready) {
        (Some(server), None) => *server,
        (None, None) if has_own_keys => return Err(msg!(gateway_needs_server)),
        (None, None) => {
            let pattern = Pattern::new(name)?;
            let matched = forms::all().iter().filter(|form| pattern.matches(&form.name));
            return Some(Vec::from_iter(matched.map(Form::gateway)))
                .filter(|it| !it.is_empty())
                .ok_or_else(|| msg!(gateway_not_ready, cure = suggest(name, &ready_names)));
        }
        (None, Some(ready)) if !has_own_keys => {
            let unknown = || msg!(unknown_ready_gateway, ready, cure = suggest(ready, &ready_names));
            return Ok(vec![Gateway {
                name: name.into(),
                ..forms::named(ready).ok_or_else(unknown)?.gateway()
            }]);
        }
        (_, Some(_)) => return Err(msg!(ready_gateway_takes_no_keys)),
    };

    let fragment = match (fragment, file) {
        (Some(fragment), None) => fragment.clone(),
        (None, Some(file)) => Document::read(&config.folder.join(file))
            .map_err(|cause| msg!(gateway_file_unusable, cause = cause.0))?
            .text
            .to_string(),
        _ => return Err(msg!(gateway_needs_fragment)),
    };
    let preamble = preamble.clone().unwrap_or_default();
    if !fragment.contains(Gateway::BACKEND) && !preamble.contains(Gateway::BACKEND) {
        return Err(msg!(gateway_lacks_backend, backend = Gateway::BACKEND));
    }
    let prefix = format!("{}/", prefix.as_deref().unwrap_or(forms::PREFIX).trim_end_matches('/'));
    if !prefix.starts_with('/') || prefix.contains('?') || target::is_advisory(prefix.as_bytes()) {
        return Err(msg!(prefix_not_a_path));
    }
    Ok(vec![Gateway { name: name.into(), server, fragment, preamble, prefix, program: None }])
}

/// A name without "/" cannot be taken for an implementation or a ready gateway.
fn is_plain(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}
