//! Takes the other ways through a method: without an argument that hides another, and with a flag flipped.

use std::collections::BTreeSet;

use super::attempt::Attempt;
use super::fitting::Fitted;
use super::lane::Lane;
use super::method::Method;
use super::slot::Fill;
use crate::adapter::Failure;

/// How many required arguments are left out in turn, and how many flags are flipped in turn.
const MOST_LEFT_OUT: usize = 3;
const MOST_FLIPPED: usize = 4;

/// A further call.
pub struct Branch {
    pub attempt: Attempt,
    /// What follows the name of a site that is tested again in it, such as "with raw=true".
    pub label: String,
    pub has_flipped: bool,
}

/// Adds to `fitted` the calls in which a marker that was in no URL gets into one.
pub fn uncover(lane: &mut Lane, fitted: &mut Fitted) -> Result<(), Failure> {
    let mut next = 0;
    while let Some(attempt) = fitted.attempts.get(next) {
        next += 1;
        let (all, method) = (fitted.attempts.iter(), &attempt.method);
        let waiting = method.own_slots().filter(|at| {
            method.slots[*at].fill.carries_text() && !all.clone().any(|it| it.reached.contains(at))
        });
        let waiting = BTreeSet::from_iter(waiting);
        let is_lost = |at: &usize| !all.clone().any(|it| it.delivered.contains(at) || it.files.contains(at));
        for way in ways_to(attempt, &waiting, &BTreeSet::from_iter(waiting.iter().copied().filter(is_lost))) {
            let tried = Attempt::make(lane, way)?;
            if tried.reached.iter().any(|at| waiting.contains(at)) {
                fitted.attempts.push(tried);
                break;
            }
        }
    }
    Ok(())
}

/// Other calls in which the waiting slots might reach a URL. Those that are `lost` were in no request at all.
fn ways_to(attempt: &Attempt, waiting: &BTreeSet<usize>, lost: &BTreeSet<usize>) -> Vec<Method> {
    let method = &attempt.method;
    if waiting.is_empty() || !attempt.has_sent() && attempt.reached.is_empty() {
        return Vec::new();
    }
    let used = method.open_slots().filter(|at| attempt.reached.contains(at));
    let (optional, required): (Vec<_>, Vec<_>) = used.partition(|&at| method.slots[at].is_optional);
    let mut ways = Vec::from_iter((!optional.is_empty()).then(|| method.without(optional.iter().copied())));
    if lost.is_empty() {
        return ways;
    }
    // Where all fields are optional, one of those that reached the URL may be needed, and another in the way.
    let singly = optional.iter().filter(|_| optional.len() > 1).chain(&required).rev().take(MOST_LEFT_OUT);
    ways.extend(singly.map(|&at| method.without([at])));
    let untyped = Vec::from_iter(lost.iter().copied().filter(|&at| method.slots[at].is_untyped));
    for fill in [Fill::InList, Fill::InMap, Fill::Text] {
        let changes =
            Vec::from_iter(untyped.iter().filter(|&&at| method.slots[at].fill != fill).map(|&at| (at, fill)));
        ways.extend((!changes.is_empty()).then(|| method.with(changes)));
    }
    ways
}

pub fn of(lane: &mut Lane, fitted: &Fitted) -> Result<Vec<Branch>, Failure> {
    let first = fitted.fullest();
    let method = &first.method;
    let mut ways = Vec::new();
    let optional = Vec::from_iter(method.open_slots().filter(|&at| method.slots[at].is_optional));
    if optional.iter().any(|&at| method.slots[at].fill != Fill::Omitted)
        && first.reached.iter().any(|it| !optional.contains(it))
    {
        ways.push((method.without(optional), "without options".into(), false));
    }
    let has_text = method.slots.iter().any(|it| it.is_followed && it.fill.carries_text());
    if has_text && method.has_an_optional_number() {
        ways.push((method.rich(), "with all options".into(), false));
    }
    let flags = Vec::from_iter(method.own_flags().filter(|_| has_text));
    let (alone, together) = flags.split_at(flags.len().min(MOST_FLIPPED));
    for group in alone.chunks(1).chain(together.chunks(usize::MAX)) {
        let (flag, more) = (&method.flags[group[0]], if group.len() > 1 { " …" } else { "" });
        ways.push((
            method.flipped(group.iter().copied()),
            format!("with {}={}{more}", flag.name, !flag.is_on),
            true,
        ));
    }
    let mut branches = Vec::new();
    for (way, label, has_flipped) in ways {
        let attempt = Attempt::make(lane, way)?;
        if attempt.called.sent() < first.called.sent() {
            // The client may still send it.
            lane.renew();
        }
        branches.push(Branch { attempt, label, has_flipped });
    }
    Ok(branches)
}
