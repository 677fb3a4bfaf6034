//! The config's `methods` and `plain`: what is called, and which arguments get no hard values.

use std::sync::atomic::{AtomicBool, Ordering};

use super::method::Method;
use crate::adapter::{ClientOptions, NameGlob};
use crate::messages::{Message, msg};
use crate::model::Line;

pub struct Selection<'a> {
    included: Vec<Tracked<'a>>,
    excluded: Vec<Tracked<'a>>,
    plain: Vec<Tracked<'a>>,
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

impl<'a> Selection<'a> {
    pub fn new(options: &'a ClientOptions) -> Self {
        let track = |glob| Tracked { glob, has_matched: false.into() };
        let (excluded, included) = options.methods.iter().map(track).partition(|it| it.glob.is_negated());
        Self { included, excluded, plain: options.plain.iter().map(track).collect() }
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
        let leads_through = |it: &Tracked| it.glob.leads_through(&method.dotted_name());
        let is_wanted = self.tests(method) || method.is_field() || self.included.iter().any(leads_through);
        !Self::matches(&self.excluded, method) && is_wanted
    }

    pub fn is_plain(&self, method: &Method, slot: usize) -> bool {
        let name = &method.slots[slot].name;
        any_matches(&self.plain, &[name, name.rsplit('.').next().unwrap_or(name), &method.site(slot)])
    }

    /// Refuses a glob that has matched nothing, since it is misspelt or out of date.
    pub fn verify(&self) -> Result<(), (Line, Message)> {
        let cure = msg!(name_both_methods);
        let lists = [
            (&self.included, msg!(included_glob_idle, cure)),
            (&self.excluded, msg!(excluded_glob_idle)),
            (&self.plain, msg!(plain_glob_idle)),
        ];
        for (globs, cause) in lists {
            if let Some(idle) = globs.iter().find(|it| !it.has_matched.load(Ordering::Relaxed)) {
                return Err((idle.glob.place.clone(), msg!(glob_is_in, glob = idle.glob.text, cause)));
            }
        }
        Ok(())
    }
}
