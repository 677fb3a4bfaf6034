//! What the calls of an adapter have replied, so that none gets an input twice.

use std::sync::{Arc, Mutex};

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use crate::adapter::Reply;
use crate::model::Value;
use crate::system::threads::lock;

/// The calls of all adapters share most inputs and many replies, so each is held once.
#[derive(Clone, Default)]
pub struct Store(Arc<Mutex<Distinct>>);

#[derive(Default)]
struct Distinct {
    inputs: IndexSet<Value, RandomState>,
    replies: IndexSet<Reply, RandomState>,
}

#[derive(Default)]
pub struct Memory {
    store: Store,
    /// For each call, and each input's position in the store: its reply's position, `NEW` or `ASKED`.
    slots: Vec<Vec<u32>>,
}

const NEW: u32 = u32::MAX;
const ASKED: u32 = NEW - 1;

/// Some inputs for one call, by their positions.
pub struct Lookup {
    call: usize,
    all: Vec<usize>,
    new: Vec<usize>,
}

impl Memory {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), slots: Vec::new() }
    }

    /// Also gives the inputs that the call has not had.
    pub fn look_up(&mut self, call: usize, inputs: &[&Value]) -> (Lookup, Vec<Value>) {
        let known = &mut lock(&self.store.0).inputs;
        let position =
            |&input: &&Value| known.get_index_of(input).unwrap_or_else(|| known.insert_full(input.clone()).0);
        let all = Vec::from_iter(inputs.iter().map(position));
        self.slots.resize_with(self.slots.len().max(call + 1), Vec::new);
        let slots = &mut self.slots[call];
        slots.resize(known.len(), NEW);
        let mut new = Vec::new();
        for &at in &all {
            if slots[at] == NEW {
                slots[at] = ASKED;
                new.push(at);
            }
        }
        let new_inputs = new.iter().map(|&at| known[at].clone()).collect();
        (Lookup { call, all, new }, new_inputs)
    }

    /// Takes the replies to the new inputs, and gives those to all of them.
    pub fn complete(&mut self, Lookup { call, all, new }: Lookup, replies: Vec<Reply>) -> Option<Vec<Reply>> {
        let (known, slots) = (&mut lock(&self.store.0).replies, &mut self.slots[call]);
        for (at, reply) in new.into_iter().zip(replies) {
            slots[at] = known.insert_full(reply).0 as u32;
        }
        let mut recalled = Vec::with_capacity(all.len());
        for at in all {
            recalled.push(known.get_index(slots[at] as usize)?.clone());
        }
        Some(recalled)
    }
}
