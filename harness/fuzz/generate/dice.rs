//! The seeded source of chance that every generator draws from.

use fastrand::Rng;

use crate::model::Policy;

pub struct Dice<'a> {
    pub rng: Rng,
    pub policy: &'a Policy,
    /// The texts that are dealt in turn, so that chance leaves none out.
    pub deck: Vec<String>,
}

impl Dice<'_> {
    // Only `u32` is drawn, because the width of `usize` would change the series.
    pub fn below(&mut self, limit: usize) -> usize {
        self.rng.u32(..limit as u32) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the words, which spaces set apart.
    pub fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(words.split(' ')))
    }

    /// From one to `most` of what `make` gives.
    pub fn some<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }
}
