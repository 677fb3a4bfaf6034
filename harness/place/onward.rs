//! The requests in which an app sends a value on, among those that it makes of its own accord.

use super::entrance::Entrance;
use super::likeness::{bytes_of, has_a_word_of_its_own, spelling};
use super::nesting::Author;
use super::reach::{Marking, Reach};
use super::rewriting::{Fate, Rewrites};
use crate::model::{Case, Policy, Request};

pub struct Onward {
    pub reach: Reach,
    rewrites: Rewrites,
}

impl Onward {
    /// From what the app sent for two markers. `None` if the first is in no place.
    pub fn new(first: Marking, again: Marking, entrance: &Entrance) -> Option<Self> {
        let author = Author::App(&|name, text| entrance.is_repeated_in(name, text));
        Some(Self { reach: Reach::by(author, first, again, &str::to_owned)?, rewrites: Rewrites::default() })
    }

    /// Whether every request for the case's input is among these.
    pub fn has_all(&self, policy: &Policy, case: &Case, requests: &[Request]) -> bool {
        self.reach.is_covered_by(&self.caused_by(policy, case, requests))
    }

    pub fn judge(&mut self, policy: &Policy, case: &Case, requests: &[Request]) -> Fate {
        let own = self.caused_by(policy, case, requests);
        let fate = self.rewrites.judge(&self.reach, policy, case, self.reach.paired(&own));
        Fate { is_whole: self.reach.is_covered_by(&own), ..fate }
    }

    /// Those that the case's input may have caused.
    fn caused_by(&self, policy: &Policy, case: &Case, requests: &[Request]) -> Vec<Request> {
        let sent = bytes_of(policy, case);
        let whole =
            Vec::from_iter(requests.iter().filter(|it| spelling(it.target.bytes(), &sent, 0).is_some()));
        if whole.len() >= self.reach.templates().count() {
            return whole.into_iter().cloned().collect();
        }
        let may_be = |request: &&Request| {
            let mut wires = self.reach.templates().filter_map(|it| it.wire(&sent, request)).peekable();
            wires.peek().is_none() || wires.any(|it| !has_a_word_of_its_own(it, &sent))
        };
        requests.iter().filter(may_be).cloned().collect()
    }
}
