//! Globs over names, as in `require`, `survey` and `--only`.

use globset::{Glob, GlobMatcher};

use crate::messages::{Message, msg};
use crate::model::{Language, Role, Subject, suggest};

pub struct Pattern {
    pub text: String,
    glob: GlobMatcher,
    /// Only a pattern with an arrow is about routes, so that `java/*` does not select those from Java.
    is_for_routes: bool,
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, Message> {
        let glob =
            Glob::new(text).map_err(|error| msg!(not_a_glob, text, error = error.kind().to_string()))?;
        Ok(Self { text: text.into(), glob: glob.compile_matcher(), is_for_routes: text.contains("->") })
    }

    pub fn selects(&self, subject: &Subject) -> bool {
        match subject.role {
            Role::Route(_) => self.is_for_routes && self.matches_whole(&subject.name),
            Role::Implementation(_) | Role::Hop(_) => self.matches(&subject.name),
        }
    }

    /// For an implementation or a gateway. The part before "/" alone stands for all names that have it.
    pub fn matches(&self, name: &str) -> bool {
        self.matches_whole(name) || name.split_once('/').is_some_and(|(group, _)| self.glob.is_match(group))
    }

    fn matches_whole(&self, name: &str) -> bool {
        self.text == name || self.glob.is_match(name)
    }
}

/// Says that a pattern or name fits no implementation, and what might.
pub fn matches_nothing(text: &str, subjects: &[Subject]) -> Message {
    let names =
        Vec::from_iter(subjects.iter().filter(|it| it.implementation().is_some()).map(|it| &*it.name));
    let adapter = text.split_once('/').map(|(adapter, _)| format!("{adapter}/"));
    let of_adapter = names.iter().filter(|name| adapter.as_ref().is_some_and(|it| name.starts_with(it)));
    let mut candidates = Vec::from_iter(of_adapter.map(|name| name.to_string()));
    if candidates.is_empty() {
        candidates.extend(names.iter().filter_map(|name| Some(format!("{}/*", name.split_once('/')?.0))));
        candidates.dedup();
    } else if text.strip_suffix("/recipe").is_some_and(|it| it.parse::<Language>().is_ok()) {
        return msg!(no_recipe_for_charset, text);
    }
    let close = suggest(text, &names);
    let cure = if close.ends_with('?') { close } else { msg!(there_are, names = candidates.join(", ")) };
    msg!(matches_no_implementation, text, cure)
}
