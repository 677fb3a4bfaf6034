//! Sends one hard value. If that causes fewer requests than the markers did, it makes sure that the value
//! is the reason, and not a cache or chance.

use super::called::{Called, Outcome};
use super::lane::{Expectation, Lane};
use super::method::Method;
use crate::adapter::Failure;
use crate::messages::msg;

/// How often a request must come for the markers, and fail to come for the value.
const ROUNDS: usize = 4;

pub fn send(
    lane: &mut Lane,
    method: &Method,
    values: &[Option<String>],
    expected: Expectation,
) -> Result<Called, Failure> {
    let mut rounds = 0;
    loop {
        let (mut called, history) = lane.call_with_value(method, values, expected)?;
        let seems_sound = called.seems_sound(expected.model);
        if expected.reach.is_covered_by(&called.requests) {
            return Ok(called);
        } else if seems_sound && expected.reach.is_touched_by(&called.requests) && rounds < ROUNDS {
            // Some code sends a further request, such as a trace, for only a sample of its calls.
            lane.restart();
            let (control, _) = lane.call_with_value(method, expected.markers, expected)?;
            if !expected.reach.is_covered_by(&control.requests) {
                return Ok(Called { sends_a_sample: true, ..called });
            }
            rounds += 1;
        } else if seems_sound && history.of_host && rounds == 0 {
            lane.restart();
        } else if seems_sound || !history.of_client || !matches!(called.outcome, Outcome::Raised(_)) {
            if matches!(called.outcome, Outcome::Returned(_)) && !lane.sandbox.of.adapter.writable.is_empty()
            {
                let hint = msg!(returned_from_cache);
                called.outcome = Outcome::Raised(hint);
            }
            return Ok(called);
        }
    }
}
