//! Tells the client's own code from that of other libraries. Only its own is called, and filled with text.

use foldhash::HashMap;

use crate::adapter::{Packages, facts};
use crate::model::Language;

pub struct Home {
    packages: &'static Packages,
    /// The makers of the client's class and of those that it extends, once a client has been made.
    vendors: Option<Vec<String>>,
    known: HashMap<String, bool>,
}

impl Home {
    pub fn new(language: Language) -> Self {
        Self { packages: &facts(language).packages, vendors: None, known: HashMap::default() }
    }

    /// The first origins that a host reports are those of the client itself.
    pub fn learn_or_has(&mut self, origins: &str) -> bool {
        if self.vendors.is_none() {
            self.vendors = Some(self.usable(origins).filter_map(|it| self.vendor(it)).collect());
        }
        self.has(origins)
    }

    /// Whether any of the origins, which stand one on a line, is the client's own.
    pub fn has(&mut self, origins: &str) -> bool {
        if let Some(&known) = self.known.get(origins) {
            return known;
        }
        let is_own = |vendor: String| self.vendors.iter().flatten().any(|it| *it == vendor);
        let has = self.usable(origins).any(|origin| self.vendor(origin).is_none_or(is_own));
        *self.known.entry(origins.into()).or_insert(has)
    }

    fn usable<'a>(&self, origins: &'a str) -> impl Iterator<Item = &'a str> {
        origins.lines().filter(|it| !it.is_empty() && !self.packages.foreign.0.is_match(it))
    }

    /// `None` for the team's own code.
    fn vendor(&self, origin: &str) -> Option<String> {
        Some(self.packages.vendor.0.captures(origin)?[1].into())
    }
}
