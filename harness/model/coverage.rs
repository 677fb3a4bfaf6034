//! The states in which a client's methods and arguments end.

use crate::messages::Message;

words! {
    /// A method has the first of these that any of its arguments has.
    pub enum Coverage {
        /// It reached a URL, and got the hard values.
        Tested = "tested",
        /// It reached a URL, and every hard value was refused before a request.
        Validated = "validated",
        /// Nothing is known of it. This fails the gate.
        NotReached = "not-reached",
        /// By `methods`, `plain` or `given`, or as a local file or a whole URL.
        LeftOut = "left-out",
        /// The method sent its request, or returned without one, and the value was in no URL.
        NotInUrl = "not-in-url",
        /// It is a number, a flag, a closed choice or another thing that holds no text.
        NotText = "not-text",
    }
}

impl Coverage {
    pub fn title(self) -> Message {
        Message::find(format!("coverage-{self}")).expect("every state has a title")
    }
}

/// How many there are in each state that has any.
pub fn tally(states: impl Iterator<Item = Coverage>) -> Vec<(Coverage, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    states.for_each(|state| *counts.entry(state).or_default() += 1);
    counts.into_iter().collect()
}
