//! What became of one request target on its way through a client or a gateway.

use crate::judge::{Judgement, target};
use crate::messages::Message;
use crate::model::{Cause, Passage, Policy, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The status of a gateway's response.
    pub status: Option<u16>,
    /// The target at the backend, or why none arrived.
    pub target: Result<Text, Message>,
    /// The cause, where other requests have shown one that this target alone would not suggest.
    pub(super) known_cause: Option<Cause>,
}

impl Arrival {
    pub fn new(status: Option<u16>, target: Result<Text, Message>) -> Self {
        Self { status, target, known_cause: None }
    }

    /// `expected` is what a hop that changes nothing but the prefix would deliver.
    pub fn judge(&self, policy: &Policy, expected: &Text) -> Judgement {
        let (verdict, causes) = target::judge(policy, expected.bytes(), self.received(), self.status);
        (verdict, self.known_cause.filter(|_| verdict.differs()).map_or(causes, Into::into))
    }

    pub fn into_passage(self, policy: &Policy, sent: Text, expected: &Text) -> Passage {
        let (verdict, causes) = self.judge(policy, expected);
        let advisory = target::is_excused(policy, expected.bytes(), self.received());
        Passage { sent, status: self.status, received: self.target.ok(), verdict, causes, advisory }
    }

    fn received(&self) -> Option<&[u8]> {
        self.target.as_ref().ok().map(Text::bytes)
    }
}
