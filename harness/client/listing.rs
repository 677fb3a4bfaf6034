//! Asks a host for a service's members and for the types that they take, and makes methods of them.

use serde::de::DeserializeOwned;

use super::attempt::{Attempt, Reason};
use super::called::gist;
use super::declared::{Member, Objects, Parameter, Type};
use super::explored::Service;
use super::lane::Lane;
use super::marker::Round;
use super::method::Method;
use super::selection::Selection;
use super::shape::{self, MOST_LEVELS};
use super::typescript::Declarations;
use crate::adapter::Failure;
use crate::mask::clipped;
use crate::messages::{Message, msg};
use crate::model::UntestedKind;

/// A member of the client's own, with the reason if it is not to be called.
pub type Listed = (Method, Option<Reason>);

pub struct Lister<'a> {
    pub selection: &'a Selection<'a>,
    pub declarations: Declarations,
}

impl Lister<'_> {
    /// Of a fetched service it gives only the methods that take text. The inner error says why the service
    /// cannot be listed.
    pub fn members(
        &self,
        lane: &mut Lane,
        service: &Service,
    ) -> Result<Result<Vec<Listed>, Message>, Failure> {
        let Service { method: service, is_fetched, .. } = service;
        let list = |lane: &mut Lane| {
            lane.renew();
            ask::<Vec<Member>>(lane, "list", service.words(&service.markers(Round::First)))
        };
        let mut listed = list(lane)?;
        // What an upload returns can be had only once its file is there again.
        if listed.is_err() && *is_fetched && !Attempt::make(lane, service.clone())?.files.is_empty() {
            listed = list(lane)?;
        }
        let mut members = match listed {
            Ok(members) => members,
            Err(why) => return Ok(Err(why)),
        };
        members.retain(|it| is_own(lane, &it.origin) || it.origin.is_empty() && it.error.is_some());
        let settings =
            Vec::from_iter(members.iter().filter(|it| it.holds_settings()).map(|it| it.key.clone()));
        let mut objects = Objects::default();
        let mut members = self.declarations.complete(members, &mut objects);
        members.retain(|it| !is_fetched || it.parameters.as_ref().is_some_and(|it| !it.is_empty()));
        // In an answer, such members are its data.
        members.retain(|it| !(*is_fetched && it.makes_up_others()));
        // Each call of these would cost a request, and most only store their value.
        let skips_setters = *is_fetched && !self.selection.leads_through(service);
        let has_setters = members.extract_if(.., |it| skips_setters && it.is_a_setter()).count() > 0;
        let setters = (service.member(&Member::all("set*"), false), Some((UntestedKind::Setters, None)));
        let method = |(at, member): (usize, &Member)| {
            service.member(member, member.is_command || at > 0 && members[at - 1].name == member.name)
        };
        let methods = Vec::from_iter(members.iter().enumerate().map(method));
        // Of a method that is not to be called, only the name is wanted.
        members
            .iter_mut()
            .zip(&methods)
            .filter(|(_, it)| !self.selection.calls(it))
            .for_each(|(it, _)| it.parameters = None);
        let parameters = members.iter().flat_map(|it| it.parameters.iter().flatten());
        if let Err(why) = describe(lane, Vec::from_iter(parameters.cloned()), &mut objects)? {
            return Ok(Err(why));
        }
        let client = lane.client_type()?;
        let listed = members.iter().zip(methods).map(|(member, mut method)| {
            if let Some(parameters) = &member.parameters {
                method.take(shape::of(parameters, &objects, &client, &|name| {
                    self.selection.given(&method, name)
                }));
            }
            let brief = |error: &String| Message::verbatim(clipped(&lane.steady(&gist(error))));
            let is_left_out = settings.contains(&member.key) && !self.selection.leads_through(&method);
            let unread = member.error.as_ref().map(|it| (UntestedKind::Uninspected, Some(brief(it))));
            let made_up = member.makes_up_others().then_some((UntestedKind::MadeUp, None));
            (method, made_up.or(unread).or(is_left_out.then_some((UntestedKind::Settings, None))))
        });
        let listed =
            listed.filter(|(it, reason)| !is_fetched || reason.is_some() || it.open_slots().next().is_some());
        Ok(Ok(listed.chain(has_setters.then_some(setters)).collect()))
    }
}

fn is_own(lane: &mut Lane, origins: &str) -> bool {
    lane.home.as_mut().is_some_and(|home| home.has(origins))
}

fn ask<T: DeserializeOwned>(
    lane: &mut Lane,
    verb: &str,
    words: Vec<String>,
) -> Result<Result<T, Message>, Failure> {
    let read = |json: String| {
        serde_json::from_str(&json).map_err(|error| msg!(listing_unreadable, error = error.to_string()))
    };
    Ok(lane.describe(verb, words)?.and_then(read))
}

/// Leaves in `objects` the client's own types that the parameters lead to, and no others.
fn describe(
    lane: &mut Lane,
    mut fields: Vec<Parameter>,
    objects: &mut Objects,
) -> Result<Result<(), Message>, Failure> {
    let mut known = std::mem::take(objects);
    for _ in 0..MOST_LEVELS {
        let mut named = Vec::new();
        fields.iter().for_each(|it| add_named(&it.kind, &mut named));
        named.sort_unstable();
        named.dedup();
        named.retain(|(id, origin)| !objects.contains_key(*id) && is_own(lane, origin));
        let unknown =
            Vec::from_iter(named.iter().filter(|(id, _)| !known.contains_key(*id)).map(|it| it.0.to_owned()));
        if !unknown.is_empty() {
            match ask::<Objects>(lane, "types", unknown)? {
                Ok(described) => known.extend(described),
                Err(why) => return Ok(Err(why)),
            }
        }
        let new = Vec::from_iter(
            named.into_iter().map(|(id, _)| (id.to_owned(), known.get(id).cloned().flatten())),
        );
        fields = new.iter().flat_map(|(_, fields)| fields.iter().flatten().cloned()).collect();
        objects.extend(new);
    }
    Ok(Ok(()))
}

/// Adds the id and the origin of each named type in it.
fn add_named<'a>(kind: &'a Type, named: &mut Vec<(&'a str, &'a str)>) {
    match kind {
        Type::Object { id, origin } => named.push((id, origin)),
        Type::List(item) | Type::Map(item) => add_named(item, named),
        Type::Union(all) => all.iter().for_each(|it| add_named(it, named)),
        Type::Fields(fields) => fields.iter().for_each(|it| add_named(&it.kind, named)),
        Type::Text | Type::Number | Type::Flag | Type::Any | Type::Choice(_) | Type::Other(_) => {}
    }
}
