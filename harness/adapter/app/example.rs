//! One of an app's `endpoints`: an example of a request with `{s}`, and what stores a record for it first.

use std::fmt;

use foldhash::HashMap;
use serde_json::Value as Json;

use crate::http::client::Upload;
use crate::input::app::{CreateEntry, EndpointEntry};
use crate::input::yaml::Document;
use crate::input::{List, Located, ShortOr};
use crate::judge::target;
use crate::mask::{numbered, target_without_secrets};
use crate::messages::{Message, msg};
use crate::model::{Line, Policy};
use crate::place::{Entrance, PLACEHOLDER};
use crate::reference::layout::{self, Split, has_dot_segment};
use crate::reference::percent::{self, Place};
use crate::system::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// Its name in reports, such as `/search?q={}`. It holds no secret, and no other example has it.
    pub name: String,
    pub get: Entrance,
    pub create: Option<Create>,
    pub place: Line,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Create {
    pub method: &'static str,
    /// The target in reports.
    name: String,
    target: Entrance,
    body: Body,
}

#[derive(Clone, Debug, PartialEq)]
enum Body {
    Json(Json),
    Form(Vec<(String, String)>),
}

/// What takes one value to an endpoint.
pub struct Requests {
    pub create: Option<Upload>,
    pub get: Vec<u8>,
}

impl Example {
    /// `is_started` says whether the config starts the app.
    pub fn read_all(
        entries: &Located<List<ShortOr<EndpointEntry>>>,
        is_started: bool,
        document: &Document,
    ) -> Result<Vec<Self>> {
        let (mut all, mut namesakes) = (indexmap::IndexMap::new(), HashMap::<String, usize>::default());
        for entry in &entries.0 {
            let refusal = |cause| document.problem(entry.line, cause);
            let (get, create) = match &entry.value {
                ShortOr::Short(get) => (get, None),
                ShortOr::Long(long) => (&long.get, long.create.as_ref()),
            };
            if create.is_some() && !is_started {
                return Err(refusal(msg!(create_needs_start)));
            }
            let mut example = Self::new(get, create, document.line(entry.line)).map_err(refusal)?;
            let number = *namesakes.entry(example.name.clone()).and_modify(|it| *it += 1).or_insert(1);
            if number > 1 {
                example.name = numbered(&example.name, number);
            }
            if let Some(earlier) = all.insert(get, example) {
                return Err(refusal(msg!(endpoint_is_repeated, name = earlier.name)));
            }
        }
        if all.is_empty() {
            return Err(document.problem(entries.line, msg!(endpoint_needs_placeholder)));
        }
        Ok(all.into_values().collect())
    }

    fn new(get: &str, create: Option<&CreateEntry>, place: Line) -> Result<Self, Message> {
        let (create, entrance) = (create.map(Create::new).transpose()?, entrance(get)?);
        if create.is_none() && !entrance.takes_a_value() {
            return Err(msg!(endpoint_needs_placeholder));
        }
        Ok(Self { name: shown(get), get: entrance, create, place })
    }

    /// `None` for a value that cannot be written there, or must not be stored.
    pub fn requests(&self, policy: &Policy, value: &str) -> Option<Requests> {
        let create = self.create.as_ref().map(|create| create.upload(policy, value).ok_or(()));
        Some(Requests { create: create.transpose().ok()?, get: self.get.with(policy, value)? })
    }
}

/// What reports show in the place of a call's code.
impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(create) = &self.create {
            write!(f, "{create}, ")?;
        }
        write!(f, "GET {}", self.name)
    }
}

impl fmt::Display for Create {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.name)
    }
}

fn shown(target: &str) -> String {
    target_without_secrets(&target.replace(PLACEHOLDER, "{}"))
}

fn entrance(target: &str) -> Result<Entrance, Message> {
    let fixed = target.replace(PLACEHOLDER, "s");
    let Split { path, fragment, .. } = Split::of(fixed.as_bytes());
    Err(if !target.starts_with('/') || target.starts_with("//") {
        msg!(endpoint_needs_placeholder)
    } else if fragment.is_some() || !target::is_legal(fixed.as_bytes()) {
        msg!(endpoint_must_be_encoded)
    } else if has_dot_segment(path) {
        msg!(endpoint_has_dot_segment)
    } else {
        return Ok(Entrance::new(target));
    })
}

impl Create {
    fn new(entry: &CreateEntry) -> Result<Self, Message> {
        let (method, target) = match (&entry.post, &entry.put) {
            (Some(target), None) => ("POST", target),
            (None, Some(target)) => ("PUT", target),
            _ => return Err(msg!(create_needs_one_method)),
        };
        let field = |(name, value): (&String, &Json)| match value {
            Json::String(text) => Ok((name.clone(), text.clone())),
            _ if is_bare_placeholder(value) => Ok((name.clone(), PLACEHOLDER.into())),
            Json::Number(_) | Json::Bool(_) => Ok((name.clone(), value.to_string())),
            Json::Null | Json::Array(_) | Json::Object(_) => Err(msg!(form_takes_text, name)),
        };
        let body = match (&entry.json, &entry.form) {
            (Some(_), Some(_)) => return Err(msg!(create_needs_one_body)),
            (Some(json), None) => Body::Json(json.clone()),
            (None, form) => Body::Form(form.iter().flatten().map(field).collect::<Result<_, _>>()?),
        };
        let create = Self { method, name: shown(target), target: entrance(target)?, body };
        let [one, other] =
            ["a", "b"].map(|it| create.upload(&Policy::default(), it).map(|it| (it.target, it.body)));
        if one == other { Err(msg!(create_needs_placeholder)) } else { Ok(create) }
    }

    fn upload(&self, policy: &Policy, value: &str) -> Option<Upload> {
        let (media_type, body) = match &self.body {
            Body::Json(json) => ("application/json", filled(json, value).to_string()),
            Body::Form(fields) => {
                let write = |text: &str| {
                    percent::encode(policy, Place::Param, &text.replace(PLACEHOLDER, value)).ok()
                };
                let pairs =
                    fields.iter().map(|(name, text)| Some(format!("{}={}", write(name)?, write(text)?)));
                ("application/x-www-form-urlencoded", pairs.collect::<Option<Vec<_>>>()?.join("&"))
            }
        };
        let target = self.target.with(policy, value).filter(|_| stays_in_its_folder(value))?;
        Some(Upload { method: self.method, target, media_type, body: body.into() })
    }
}

/// An app may store a record in a file of that name, after decoding or trimming it once too often.
fn stays_in_its_folder(value: &str) -> bool {
    let decoded = percent::unescape(&percent::unescape(value.as_bytes(), false), false);
    let decoded = String::from_utf8_lossy(&decoded);
    let mut segments =
        decoded.split(['/', '\\']).map(|it| it.trim_matches(|c: char| c.is_whitespace() || c.is_control()));
    let starts_well =
        segments.clone().next().is_some_and(|first| !first.is_empty() && !first.starts_with('~'));
    starts_well && !segments.any(|it| percent::is_dot_segment(layout::cut(it, b';').0))
}

/// YAML reads `{s}` without quotes as a mapping.
fn is_bare_placeholder(json: &Json) -> bool {
    *json == serde_json::json!({ "s": null })
}

fn filled(json: &Json, value: &str) -> Json {
    match json {
        _ if is_bare_placeholder(json) => value.into(),
        Json::String(text) => text.replace(PLACEHOLDER, value).into(),
        Json::Array(items) => items.iter().map(|item| filled(item, value)).collect(),
        Json::Object(members) => {
            members.iter().map(|(name, it)| (name.replace(PLACEHOLDER, value), filled(it, value))).collect()
        }
        Json::Null | Json::Bool(_) | Json::Number(_) => json.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_value_that_names_a_file_elsewhere_is_stored() {
        let elsewhere = [
            "",
            " ",
            ".",
            "..",
            "../x",
            "a/../../x",
            "..\\x",
            "%2e%2e/x",
            "..%252Fx",
            " ..",
            "..;/x",
            "/etc",
            "~/x",
        ];
        assert_eq!(elsewhere.iter().find(|it| stays_in_its_folder(it)), None);
        assert!(["a/b", "a..b", "a/", "a~", "张三", "100%"].into_iter().all(stays_in_its_folder));
    }
}
