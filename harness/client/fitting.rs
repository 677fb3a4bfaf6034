//! Finds arguments that a method takes, and then gets text into each of its slots in some call.

use std::collections::BTreeMap;

use super::attempt::{Attempt, Reason};
use super::lane::Lane;
use super::method::Method;
use super::slot::Fill;
use crate::adapter::Failure;
use crate::model::UntestedKind;

/// How often the words of an error are followed, and how many arguments are left out on a guess.
const MOST_HINTS: usize = 12;
const MOST_GUESSES: usize = 16;

pub struct Fitted {
    /// The calls that got through. If none did, the one with every slot filled.
    pub attempts: Vec<Attempt>,
    /// The slots whose markers the method would not take.
    pub refused: BTreeMap<usize, Reason>,
}

pub fn fit(lane: &mut Lane, method: &Method) -> Result<Fitted, Failure> {
    let full = Attempt::make(lane, method.clone())?;
    let (first, is_through) = match full.balked() {
        true => get_through(lane, &full)?.map_or((full, false), |found| (found, true)),
        false => (full, true),
    };
    let base = first.method.clone();
    let mut fitted = Fitted { attempts: vec![first], refused: BTreeMap::new() };
    if is_through {
        let waiting = base.open_slots().filter(|&at| !base.slots[at].fill.carries_text());
        fitted.add(lane, &Vec::from_iter(waiting))?;
    }
    Ok(fitted)
}

/// The first of several other ways to call the method that gets to a request or a service.
fn get_through(lane: &mut Lane, full: &Attempt) -> Result<Option<Attempt>, Failure> {
    let method = &full.method;
    let (optional, required): (Vec<_>, Vec<_>) =
        method.open_slots().partition(|&at| method.slots[at].is_optional);
    let lean = method.without(optional.iter().copied());
    let mut guesses = Vec::new();
    for &at in required.iter().rev() {
        let fills = method.slots[at].fallbacks().filter(|&it| full.has_raised() || it == Fill::One);
        guesses.extend(fills.map(|fill| lean.with([(at, fill)])));
    }
    if full.has_raised() {
        if let found @ Some(_) = follow_hints(lane, full, false)? {
            return Ok(found);
        }
        guesses.extend((required.len() > 1).then(|| lean.with(required.iter().map(|&at| (at, Fill::One)))));
        guesses.extend((!method.is_field()).then(|| lean.rich()));
        // Where no field is declared as required, as in Go, some of them still are.
        guesses.extend((!optional.is_empty()).then(|| method.rich()));
        guesses.extend(optional.iter().rev().take(MOST_GUESSES).map(|&at| method.without([at])));
    }
    if !optional.is_empty() {
        let attempt = Attempt::make(lane, lean)?;
        if let found @ Some(_) =
            if attempt.balked() { follow_hints(lane, &attempt, true)? } else { Some(attempt) }
        {
            return Ok(found);
        }
    }
    for guess in guesses {
        let attempt = Attempt::make(lane, guess)?;
        if !attempt.balked() && tells_of_the_arguments(&attempt, full) {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

/// A call without a marker that ends as the full one did has got no further than that.
fn tells_of_the_arguments(attempt: &Attempt, full: &Attempt) -> bool {
    attempt.called.outcome != full.called.outcome
        || !attempt.reached.is_empty()
        || !attempt.delivered.is_empty()
}

/// Changes the slots that each error names: it `adds` those that are missing, or else eases those that are there.
fn follow_hints(lane: &mut Lane, start: &Attempt, adds: bool) -> Result<Option<Attempt>, Failure> {
    let mut latest: Option<Attempt> = None;
    for _ in 0..MOST_HINTS {
        let last = latest.as_ref().unwrap_or(start);
        let slots = &last.method.slots;
        let blamed =
            last.blamed(last.method.open_slots().filter(|&at| (slots[at].fill == Fill::Omitted) == adds));
        let next = |&at: &usize| {
            let slot = &slots[at];
            let mut later =
                [slot.usual].into_iter().chain(slot.fallbacks()).skip_while(|&it| it != slot.fill).skip(1);
            Some((
                at,
                if adds {
                    slot.usual
                } else if slot.is_optional {
                    Fill::Omitted
                } else {
                    later.next()?
                },
            ))
        };
        // Of arguments that exclude each other, an error names all, and one must stay.
        let Some(change) = blamed.iter().rev().find_map(next) else { break };
        let changes =
            if blamed.len() > 3 { Vec::from_iter(blamed.iter().filter_map(next)) } else { vec![change] };
        let attempt = Attempt::make(lane, last.method.with(changes))?;
        if !attempt.balked() {
            return Ok(Some(attempt));
        }
        latest = Some(attempt);
    }
    Ok(None)
}

impl Fitted {
    /// The first of the calls that got the most slots into a URL.
    pub fn fullest(&self) -> &Attempt {
        self.attempts.iter().rev().max_by_key(|it| it.reached.len()).expect("there is always a first attempt")
    }

    /// Whether a further call got as far as the first, which may have raised on the recorder's answer.
    pub fn takes(&self, attempt: &Attempt) -> bool {
        let first = &self.attempts[0].called;
        let is_alike = attempt.called.outcome == first.outcome && attempt.called.sent() == first.sent();
        is_alike || !attempt.balked() && (attempt.has_sent() || attempt.called.seems_sound(first))
    }

    /// Gives text to these slots too, as many in one call as the method takes.
    fn add(&mut self, lane: &mut Lane, slots: &[usize]) -> Result<(), Failure> {
        if slots.is_empty() {
            return Ok(());
        }
        let base = &self.attempts[0].method;
        // Where slots exclude each other the last that is set stays, and that is to be the first.
        let attempt =
            Attempt::make(lane, base.with(slots.iter().rev().map(|&at| (at, base.slots[at].usual))))?;
        let (carried, rest): (Vec<_>, Vec<_>) =
            slots.iter().partition(|&&at| attempt.method.slots[at].fill.carries_text());
        if self.takes(&attempt) {
            self.attempts.push(attempt);
        } else if let [only] = carried[..] {
            self.add_otherwise(lane, only, &attempt)?;
        } else {
            let blamed = Some(attempt.blamed(carried.iter().copied()))
                .filter(|it| (1..carried.len()).contains(&it.len()));
            let suspects = blamed.unwrap_or_else(|| carried[..carried.len() / 2].into());
            self.add(lane, &Vec::from_iter(carried.iter().copied().filter(|it| !suspects.contains(it))))?;
            self.add(lane, &suspects)?;
        }
        self.add(lane, &rest)
    }

    /// For a slot at whose usual fill the method balks.
    fn add_otherwise(&mut self, lane: &mut Lane, at: usize, balked: &Attempt) -> Result<(), Failure> {
        let (first, method) = (&self.attempts[0], &balked.method);
        let others = || {
            first.method.open_slots().filter(|&it| it != at && first.method.slots[it].fill != Fill::Omitted)
        };
        let rivals = Some(balked.blamed(others())).filter(|it| !it.is_empty());
        let rivals = rivals.unwrap_or_else(|| others().filter(|&it| method.slots[it].is_optional).collect());
        let mut ways =
            Vec::from_iter(method.slots[at].other_carriers().map(|fill| method.with([(at, fill)])));
        ways.extend((!rivals.is_empty()).then(|| method.without(rivals)));
        for way in ways {
            let attempt = Attempt::make(lane, way)?;
            if self.takes(&attempt) {
                self.attempts.push(attempt);
                return Ok(());
            }
        }
        let mut takes = |fill| Ok(self.takes(&Attempt::make(lane, method.with([(at, fill)]))?));
        let wants_a_number = takes(Fill::One)? && !takes(Fill::Letter)?;
        let reason = match balked.reason() {
            _ if wants_a_number || balked.has_called_a_text() => (UntestedKind::NoString, None),
            _ if balked.lists_choices() => (UntestedKind::ClosedChoice, None),
            reason => reason,
        };
        self.refused.insert(at, reason);
        Ok(())
    }
}
