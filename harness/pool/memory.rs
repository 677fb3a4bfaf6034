//! What the calls of one adapter have replied, so that none gets an input twice.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use crate::adapter::Reply;
use crate::model::Value;

/// Calls share most inputs and many replies, so each is held once and the calls hold positions.
#[derive(Default)]
pub struct Memory {
    inputs: IndexSet<Value, RandomState>,
    replies: IndexSet<Reply, RandomState>,
    /// For each call, a slot for each input.
    slots: Vec<Vec<Slot>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    New,
    Asked,
    /// The position of the reply.
    Answered(u32),
}

/// Some inputs for one call, by their positions.
pub struct Lookup {
    call: usize,
    all: Vec<usize>,
    /// Those that the call has not had.
    new: Vec<usize>,
}

impl Memory {
    pub fn look_up(&mut self, call: usize, inputs: &[&Value]) -> Lookup {
        let position = |input: &&Value| {
            self.inputs.get_index_of(*input).unwrap_or_else(|| self.inputs.insert_full(Value::clone(input)).0)
        };
        let all = Vec::from_iter(inputs.iter().map(position));
        self.slots.resize_with(self.slots.len().max(call + 1), Vec::new);
        let slots = &mut self.slots[call];
        slots.resize(self.inputs.len(), Slot::New);
        let mut new = Vec::new();
        for &at in &all {
            if slots[at] == Slot::New {
                slots[at] = Slot::Asked;
                new.push(at);
            }
        }
        Lookup { call, all, new }
    }

    pub fn new_inputs(&self, lookup: &Lookup) -> Vec<Value> {
        lookup.new.iter().map(|&at| self.inputs[at].clone()).collect()
    }

    /// Takes the replies to [`Self::new_inputs`], and gives those to all of the inputs.
    pub fn complete(&mut self, Lookup { call, all, new }: Lookup, replies: Vec<Reply>) -> Option<Vec<Reply>> {
        for (at, reply) in new.into_iter().zip(replies) {
            self.slots[call][at] = Slot::Answered(self.replies.insert_full(reply).0 as u32);
        }
        let recall = |at: usize| match self.slots[call][at] {
            Slot::Answered(reply) => Some(self.replies[reply as usize].clone()),
            Slot::New | Slot::Asked => None,
        };
        all.into_iter().map(recall).collect()
    }
}
