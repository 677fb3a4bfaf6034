//! How often a host may crash or hang before waiting for the other cases would show nothing new.

use std::time::Duration;

use super::session::Stop;
use crate::messages::{Message, msg};
use crate::model::Value;

const MOST_FAULTS: u32 = 200;
const MOST_HANGS_IN_A_ROW: u32 = 5;
const MOST_TIME_HANGING: Duration = Duration::from_secs(30);
/// Fewer hangs than this are no pattern, however long each took.
const FEWEST_HANGS_TO_GIVE_UP: u32 = 3;

#[derive(Default)]
pub struct Strikes {
    faults: u32,
    hangs: u32,
    hangs_in_a_row: u32,
}

impl Strikes {
    pub fn note_an_answer(&mut self) {
        self.hangs_in_a_row = 0;
    }

    /// Counts a case that stopped the host. If that is one too many, says so.
    pub fn add(&mut self, stop: Stop, timeout: Duration, input: &Value) -> Option<Message> {
        let (count, verb) = (self.count(stop, timeout)?, stop.verb());
        let input: String = input.to_string().chars().take(60).collect();
        Some(msg!(gave_up, count, verb, input))
    }

    /// How many cases of this kind there were, if that is too many.
    fn count(&mut self, stop: Stop, timeout: Duration) -> Option<u32> {
        self.faults += 1;
        if stop != Stop::TimedOut {
            self.hangs_in_a_row = 0;
            return (self.faults >= MOST_FAULTS).then_some(self.faults);
        }
        self.hangs += 1;
        self.hangs_in_a_row += 1;
        let hung_too_long =
            self.hangs >= FEWEST_HANGS_TO_GIVE_UP && timeout * self.hangs >= MOST_TIME_HANGING;
        (hung_too_long || self.hangs_in_a_row >= MOST_HANGS_IN_A_ROW || self.faults >= MOST_FAULTS)
            .then_some(self.hangs)
    }
}
