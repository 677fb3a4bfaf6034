//! Why a method, or an argument of it, got no hard values.

use super::attempt::{Attempt, Reason};
use super::explored::{Argument, Explored};
use super::fitting::Fitted;
use super::selection::Selection;
use crate::model::{Coverage, Untested, UntestedKind};

/// Gives a reason to each of the method's own slots that was not followed, and to the method if none was.
pub fn give(selection: &Selection, fitted: &Fitted, explored: &mut Explored) {
    let (first, method) = (&fitted.attempts[0], explored.method.clone());
    let (reason, is_reached) = (first.reason(), !explored.arguments.is_empty());
    let is_stopped = reason.0.state() == Coverage::NotReached;
    let was_stopped_early = is_stopped && !is_reached && (!first.has_sent() || first.balked());
    let has_text = method.slots.iter().any(|it| it.is_followed && it.inert != Some(UntestedKind::NoString));
    let remark = match reason.0 {
        UntestedKind::Raised => None,
        UntestedKind::RaisedLater => has_text.then_some(UntestedKind::Interrupted),
        kind => Some(kind),
    };
    let remark = remark.filter(|_| is_stopped && !was_stopped_early && explored.reason.is_none());
    explored.remarks.extend(remark.map(|kind| Untested::of_kind(method.name(), kind, reason.1.clone())));
    if !is_reached && explored.reason.is_none() {
        let usual = if first.has_sent() { UntestedKind::NotInUrl } else { UntestedKind::SentNothing };
        explored.reason = Some(match was_stopped_early {
            true => reason,
            false => (if has_text { usual } else { UntestedKind::NoString }, None),
        });
    }
    for slot in
        method.own_slots().filter(|&at| explored.arguments.iter().all(|it| it.slot != at)).collect::<Vec<_>>()
    {
        let whole = explored.reason.clone().filter(|it| was_stopped_early || it.0 == UntestedKind::Excluded);
        let mut reason = why_unfollowed(fitted, slot, whole);
        if selection.is_plain(&method, slot) && reason.0.state() == Coverage::NotReached && !was_stopped_early
        {
            reason = (UntestedKind::Plain, None);
        }
        explored.arguments.push(Argument { slot, label: String::new(), fate: Err(reason) });
    }
    explored.arguments.sort_by_key(|it| it.slot);
}

/// `whole` is what stopped the whole method, if anything did.
fn why_unfollowed(fitted: &Fitted, at: usize, whole: Option<Reason>) -> Reason {
    let (first, all) = (&fitted.attempts[0], &fitted.attempts);
    let slots = &first.method.slots;
    let usual = (if first.has_sent() { UntestedKind::NotInUrl } else { UntestedKind::SentNothing }, None);
    let carrying = Vec::from_iter(all.iter().filter(|it| it.method.slots[at].fill.carries_text()));
    match (slots[at].inert, whole) {
        (Some(kind @ (UntestedKind::NoString | UntestedKind::Given)), _) => (kind, None),
        (_, Some(whole)) => whole,
        (Some(kind), None) if may_be_for_a_url(all, at) => (kind, None),
        (Some(_), None) => usual,
        _ if all.iter().any(|it| it.files.contains(&at)) => (UntestedKind::LocalFile, None),
        _ if carrying.iter().any(|it| it.has_altered(at)) => (UntestedKind::Altered, None),
        _ if carrying.iter().any(|it| it.has_in_a_host(at)) => (UntestedKind::InHost, None),
        _ if all.iter().any(|it| it.delivered.contains(&at)) => usual,
        _ if has_a_twin_in_a_body(all, at) => usual,
        _ => match (fitted.refused.get(&at), carrying.first()) {
            (Some(reason), _) => reason.clone(),
            (None, Some(attempt)) if slots[at].is_untyped && attempt.has_called_a_text() => usual,
            // The error may have come before the request that the argument is for.
            (None, Some(attempt)) if attempt.has_raised() && slots[at].is_declared_itself() => {
                attempt.reason()
            }
            // An option that no request has is most often one for the client itself.
            (None, Some(attempt)) if !slots[at].is_optional && attempt.service().is_none() => {
                attempt.reason()
            }
            _ => usual,
        },
    }
}

/// For a slot that could not be filled: an object whose other fields all stay out of the URL is a body.
fn may_be_for_a_url(attempts: &[Attempt], at: usize) -> bool {
    let method = &attempts[0].method;
    let name = &method.slots[at].name;
    let under = |end: usize| {
        Vec::from_iter(method.open_slots().filter(|&it| method.slots[it].name.starts_with(&name[..=end])))
    };
    let neighbours = name.rmatch_indices('.').map(|(end, _)| under(end)).find(|it| !it.is_empty());
    let has_reached = |slot: &usize| attempts.iter().any(|it| it.reached.contains(slot));
    let is_in_a_body = attempts.iter().any(|it| !it.delivered.is_empty()) && name.contains('.');
    attempts[0].has_sent() && neighbours.map_or(!is_in_a_body, |all| all.iter().any(has_reached))
}

/// An argument may take its data as a map or as an object. Where one form of a field went into a body and no
/// URL, a refusal of the other form hides nothing.
fn has_a_twin_in_a_body(attempts: &[Attempt], at: usize) -> bool {
    let slots = &attempts[0].method.slots;
    let is_twin = |&other: &usize| {
        slots[at].excludes(&slots[other])
            && slots[at].last_name().eq_ignore_ascii_case(slots[other].last_name())
    };
    attempts.iter().any(|it| it.delivered.iter().any(is_twin))
        && !attempts.iter().any(|it| it.reached.iter().any(is_twin))
}
