//! What the calls of an adapter have replied, so that none gets an input twice.

use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use crate::adapter::Reply;
use crate::model::Value;
use crate::system::threads::lock;

/// The calls of all adapters share most inputs and many replies, so each is held once.
#[derive(Clone, Default)]
pub struct Store {
    inputs: Arc<Mutex<IndexSet<Value, RandomState>>>,
    replies: Arc<Mutex<Replies>>,
}

#[derive(Default)]
struct Replies {
    distinct: IndexSet<Arc<Reply>, RandomState>,
    /// For each input's position, that of the last reply to it from any call.
    latest: Vec<u32>,
}

/// The item's position, once it is in the set. A right guess saves a search, which in a large set
/// takes far longer than a comparison.
fn position<Item: Hash + Eq, Held: Hash + Eq + Borrow<Item>, Given: Borrow<Item>>(
    set: &mut IndexSet<Held, RandomState>,
    guess: usize,
    item: Given,
    hold: impl FnOnce(Given) -> Held,
) -> usize {
    if set.get_index(guess).is_some_and(|it| it.borrow() == item.borrow()) {
        return guess;
    }
    set.insert_full(hold(item)).0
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
        let known = &mut *lock(&self.store.inputs);
        // Calls mostly get their inputs in the order in which the first call did.
        let mut next = 0;
        let all = Vec::from_iter(inputs.iter().map(|&input| {
            let at = position::<Value, _, _>(known, next, input, Value::clone);
            next = at + 1;
            at
        }));
        self.slots.resize_with(self.slots.len().max(call + 1), Vec::new);
        let slots = &mut self.slots[call];
        slots.resize(all.iter().max().map_or(0, |last| last + 1).max(slots.len()), NEW);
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
    pub fn complete(
        &mut self,
        Lookup { call, all, new }: Lookup,
        replies: Vec<Reply>,
    ) -> Option<Vec<Arc<Reply>>> {
        let (Replies { distinct, latest }, slots) = (&mut *lock(&self.store.replies), &mut self.slots[call]);
        latest.resize(latest.len().max(slots.len()), NEW);
        for (at, reply) in new.into_iter().zip(replies) {
            latest[at] = position::<Reply, _, _>(distinct, latest[at] as usize, reply, Arc::new) as u32;
            slots[at] = latest[at];
        }
        let mut recalled = Vec::with_capacity(all.len());
        for at in all {
            recalled.push(distinct.get_index(slots[at] as usize)?.clone());
        }
        Some(recalled)
    }
}
