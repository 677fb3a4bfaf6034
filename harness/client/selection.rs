//! The config's `methods`, `plain`, `paths` and `given`: what is called, and what its arguments get.

use std::sync::atomic::{AtomicBool, Ordering};

use super::method::Method;
use super::shape::Given;
use crate::adapter::{ClientOptions, NameGlob};
use crate::messages::{Message, msg};
use crate::model::Line;

pub struct Selection<'a> {
    included: Vec<Tracked<'a>>,
    excluded: Vec<Tracked<'a>>,
    plain: Vec<Tracked<'a>>,
    paths: Vec<Tracked<'a>>,
    given: Vec<Tracked<'a>>,
    /// For each of `given`, whether its expression has `s`.
    takes_text: Vec<bool>,
}

struct Tracked<'a> {
    glob: &'a NameGlob,
    has_matched: AtomicBool,
}

/// Tries every glob, so that each knows whether it has ever matched.
fn any_matches(globs: &[Tracked], names: &[&str]) -> bool {
    let matching = globs.iter().filter(|it| names.iter().any(|name| it.glob.matches(name)));
    matching.inspect(|it| it.has_matched.store(true, Ordering::Relaxed)).count() > 0
}

/// An argument is known by its whole name and by the last part of that, by its site with or without
/// services, and by the name of each object that it is a field of.
fn has_argument(globs: &[Tracked], method: &Method, name: &str, site: impl Fn() -> String) -> bool {
    if globs.is_empty() {
        return false;
    }
    let (site, own_site) = (site(), format!("{}({name})", method.own_name()));
    let objects = name.match_indices('.').map(|(end, _)| &name[..end]);
    let last = name.rsplit('.').next().unwrap_or(name);
    any_matches(globs, &Vec::from_iter([name, last, &site, &own_site].into_iter().chain(objects)))
}

impl<'a> Selection<'a> {
    pub fn new(options: &'a ClientOptions) -> Self {
        let track = |glob| Tracked { glob, has_matched: false.into() };
        let (excluded, included) = options.methods.iter().map(track).partition(|it| it.glob.is_negated());
        Self {
            included,
            excluded,
            plain: options.plain.iter().map(track).collect(),
            paths: options.paths.iter().map(track).collect(),
            given: options.given.iter().map(|it| track(&it.glob)).collect(),
            takes_text: options.given.iter().map(|it| it.takes_text()).collect(),
        }
    }

    fn matches(globs: &[Tracked], method: &Method) -> bool {
        any_matches(globs, &[method.own_name(), &method.dotted_name(), &method.name()])
    }

    /// Whether the method's arguments are to be followed.
    pub fn tests(&self, method: &Method) -> bool {
        self.included.is_empty() || Self::matches(&self.included, method)
    }

    /// Whether the method may be called at all: to test it, or because a glob leads through it.
    pub fn calls(&self, method: &Method) -> bool {
        let is_wanted = self.tests(method) || method.is_field() || self.leads_through(method);
        !Self::matches(&self.excluded, method) && is_wanted
    }

    /// Whether a glob names methods of the service that this member gives.
    pub fn leads_through(&self, method: &Method) -> bool {
        self.included.iter().any(|it| it.glob.leads_through(&method.dotted_name()))
    }

    pub fn is_plain(&self, method: &Method, slot: usize) -> bool {
        has_argument(&self.plain, method, &method.slots[slot].name, || method.site(slot))
    }

    /// Whether the argument's values may keep their "/".
    pub fn is_a_path(&self, method: &Method, slot: usize) -> bool {
        has_argument(&self.paths, method, &method.slots[slot].name, || method.site(slot))
    }

    /// The first expression that is given for an argument of the method's last step.
    pub fn given(&self, method: &Method, argument: &str) -> Option<Given> {
        let site = || format!("{}({argument})", method.name());
        let matching =
            (0..self.given.len()).filter(|&at| has_argument(&self.given[at..=at], method, argument, site));
        Vec::from_iter(matching).first().map(|&index| Given { index, takes_text: self.takes_text[index] })
    }

    /// Refuses a glob that has matched nothing, since it is misspelt or out of date.
    pub fn verify(&self) -> Result<(), (Line, Message)> {
        let cure = msg!(name_both_methods);
        let lists = [
            (&self.included, msg!(included_glob_idle, cure)),
            (&self.excluded, msg!(excluded_glob_idle)),
            (&self.plain, msg!(argument_glob_idle, key = "plain")),
            (&self.paths, msg!(argument_glob_idle, key = "paths")),
            (&self.given, msg!(argument_glob_idle, key = "given")),
        ];
        for (globs, cause) in lists {
            if let Some(idle) = globs.iter().find(|it| !it.has_matched.load(Ordering::Relaxed)) {
                return Err((idle.glob.place.clone(), msg!(glob_is_in, glob = idle.glob.text, cause)));
            }
        }
        Ok(())
    }
}
