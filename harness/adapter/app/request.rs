//! The request that takes one op's input to an app.

use std::fmt;

use crate::input::app::RequestEntry;
use crate::judge::target;
use crate::messages::{Message, msg};
use crate::model::{Channel, LIST_NAME, Op};
use crate::ops;
use crate::place::PLACEHOLDER;
use crate::reference::layout;

/// A value that no app has a reason to refuse or change.
pub const PLAIN: &str = "urlconform";

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub channel: Channel,
    /// The target on either side of the input.
    before: String,
    after: String,
    /// A JSON Pointer. Without one, the body is the value.
    pub pointer: Option<String>,
    /// What the app calls the list that the vectors call [`LIST_NAME`].
    list_name: Option<String>,
}

impl Request {
    /// An error says what to write instead.
    pub fn new(op: Op, entry: &RequestEntry) -> Result<Self, Message> {
        let Some(channel) = Channel::of(op).filter(|_| ops::facts(op).decodes()) else {
            return Err(msg!(app_only_receives, op));
        };
        let around = entry.get.split_once(PLACEHOLDER);
        let Some((before, after)) = around.filter(|(before, after)| is_place_for(channel, before, after))
        else {
            let example = match channel {
                Channel::Segment => "/files/{s}",
                Channel::Param => "/search?q={s}",
                Channel::Query | Channel::List => "/orders?{s}",
            };
            return Err(msg!(get_needs_placeholder, op, placeholder = PLACEHOLDER, example));
        };
        if !target::is_legal(before.as_bytes()) || !target::is_legal(after.as_bytes()) {
            return Err(msg!(get_must_be_encoded, placeholder = PLACEHOLDER));
        }
        let needs_json = matches!(channel, Channel::Query | Channel::List);
        let pointer = entry.read.clone().or(needs_json.then(String::new));
        if pointer.as_ref().is_some_and(|pointer| !pointer.is_empty() && !pointer.starts_with('/')) {
            return Err(msg!(read_is_a_pointer));
        }
        let is_name = |name: &String| {
            !name.is_empty() && target::is_legal(name.as_bytes()) && !name.contains(['&', '='])
        };
        match &entry.name {
            Some(_) if channel != Channel::List => Err(msg!(only_lists_take_name, op)),
            Some(name) if !is_name(name) => Err(msg!(list_name_invalid)),
            name => Ok(Self {
                channel,
                before: before.into(),
                after: after.into(),
                pointer,
                list_name: name.clone(),
            }),
        }
    }

    /// The target that holds the wire, uncut.
    pub fn target(&self, wire: &[u8]) -> Vec<u8> {
        let renamed = self.list_name.as_ref().map(|name| rename_list(wire, name));
        [self.before.as_bytes(), renamed.as_deref().unwrap_or(wire), self.after.as_bytes()].concat()
    }

    /// A wire that holds [`PLAIN`].
    pub fn plain_wire(&self) -> String {
        match self.channel {
            Channel::Param | Channel::Segment => PLAIN.into(),
            Channel::Query => format!("q={PLAIN}"),
            // In every style at once, since an app may know only one.
            Channel::List => {
                ["", "%5B%5D", "%5B0%5D"].map(|end| format!("{LIST_NAME}{end}={PLAIN}")).join("&")
            }
        }
    }
}

/// What reports show in the place of a call's code.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GET {}{PLACEHOLDER}{}", self.before, self.after)?;
        if let Some(name) = &self.list_name {
            write!(f, ", name {name}")?;
        }
        match self.pointer.as_deref() {
            None | Some("") => Ok(()),
            Some(pointer) => write!(f, ", read {pointer}"),
        }
    }
}

fn is_place_for(channel: Channel, before: &str, after: &str) -> bool {
    let is_in_query = before.contains('?');
    let ends_pair = after.is_empty() || after.starts_with('&');
    let fits = match channel {
        Channel::Segment => !is_in_query,
        Channel::Param => is_in_query && before.ends_with('=') && ends_pair,
        Channel::Query | Channel::List => is_in_query && before.ends_with(['?', '&']) && ends_pair,
    };
    fits && before.starts_with('/') && !after.contains(PLACEHOLDER)
}

fn rename_list(query: &[u8], name: &str) -> Vec<u8> {
    let rename = |piece: &[u8]| match piece.strip_prefix(LIST_NAME.as_bytes()) {
        Some(rest @ ([] | [b'=' | b'[', ..] | [b'%', b'5', b'B' | b'b', ..])) => {
            [name.as_bytes(), rest].concat()
        }
        _ => piece.to_vec(),
    };
    Vec::from_iter(layout::parameters(query).map(rename)).join(&b'&')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_takes_the_apps_name_in_every_style_and_nothing_else_changes() {
        let entry = RequestEntry { get: "/o?a=1&{s}".into(), read: None, name: Some("tag".into()) };
        let target =
            Request::new(Op::DecodeList, &entry).unwrap().target(b"id=id&id[]=1&id%5b0%5d=2&id&idx=3&");
        assert_eq!(target, b"/o?a=1&tag=id&tag[]=1&tag%5b0%5d=2&tag&idx=3&");
    }
}
