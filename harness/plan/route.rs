//! From an entry of `routes` to a subject with a check for each channel.

use std::sync::Arc;

use super::pattern::matches_nothing;
use crate::input::config::{Config, RouteEntry};
use crate::input::results;
use crate::messages::{Message, msg};
use crate::model::{Channel, Op, Requirement, Role, Route, Subject};
use crate::system::files;

/// The route, and its sender if that comes from another team's results.
pub fn plan(
    config: &Config,
    entry: &RouteEntry,
    known: &[Subject],
) -> Result<(Subject, Option<Subject>), Message> {
    let local =
        |name: &str| known.iter().find(|it| &*it.name == name).ok_or_else(|| matches_nothing(name, known));
    let receiver = local(&entry.to)?;
    let recorded =
        entry.from.rsplit_once('#').map(|(file, name)| recorded(config, file, name)).transpose()?;
    let sender = recorded.as_ref().map_or_else(|| local(&entry.from), Ok)?;

    let lacking = |channel: Channel| {
        [(sender, channel.encoder()), (receiver, channel.decoder())]
            .into_iter()
            .find(|(end, op)| end.check(*op).is_none())
    };
    let mut channels = Vec::new();
    for &op in entry.ops.iter().flat_map(|ops| ops.values()) {
        let channel = Channel::of(op).ok_or(msg!(op_has_no_decoder, op))?;
        if let Some((end, needed)) = lacking(channel) {
            let (name, is_recorded) = (&end.name, recorded.is_some() && end.name == sender.name);
            return Err(if is_recorded {
                msg!(no_recorded_output, name, needed, op)
            } else {
                msg!(no_call_for, name, needed, op)
            });
        }
        channels.push(channel);
    }
    if entry.ops.is_none() {
        channels.extend(Channel::ALL.iter().filter(|&&channel| lacking(channel).is_none()));
    }
    if channels.is_empty() {
        let (from, to) = (&sender.name, &entry.to);
        return Err(msg!(route_has_no_channel, to, from));
    }

    // A receiver with a convention of its own, such as a partner's GBK, is the one to be served.
    let policy = if Arc::ptr_eq(&receiver.policy, &config.policy) && recorded.is_none() {
        &sender.policy
    } else {
        &receiver.policy
    };
    let via = Vec::from_iter(entry.via.iter().flat_map(|hops| hops.values().cloned()));
    let length_check = (policy.max_url_length.is_some() && !via.is_empty()).then_some(Op::Send);
    let role = Role::Route(Route { from: sender.name.to_string(), via, to: entry.to.clone(), unrecorded: 0 });
    let mut route = Subject::new("", role, policy);
    route.name = route.stations().join(" -> ").into();
    for op in channels.iter().map(|channel| channel.encoder()).chain(length_check) {
        let accept = config.accept.iter().copied().collect();
        route.check_mut(op).required = Some(Requirement { accept, is_listed: entry.ops.is_some() });
    }
    Ok((route, recorded))
}

fn recorded(config: &Config, file: &str, name: &str) -> Result<Subject, Message> {
    let theirs = results::read(&config.folder.join(file)).map_err(|cause| cause.0)?;
    let is_sender =
        |it: &Subject| it.implementation().is_some() && &*it.name == name && it.rows().next().is_some();
    let mut sender =
        (theirs.subjects.into_iter().find(is_sender)).ok_or(msg!(results_lack_sender, file, name))?;
    sender.name = format!("{}#{name}", files::shown(file.as_ref())).into();
    sender.checks.retain(|check| !check.rows.is_empty());
    Ok(sender)
}
