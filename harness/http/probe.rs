//! Tests a gateway: sends it the fixed targets, and looks for its length limit.

use super::prober::{Prober, Session};
use super::{Outage, targets};
use crate::judge::target;
use crate::model::{Passage, Policy, Text};

pub struct Probed {
    pub passages: Vec<Passage>,
    /// The longest target that arrived whole, where a longer one did not.
    pub max_length: Option<usize>,
}

/// Sends every target through a gateway, one at a time, and then looks for its length limit.
pub fn run(policy: &Policy, prober: &Prober) -> Result<Probed, Outage> {
    let send = |session: &mut Session, target: &Text| {
        let (target, arrival) = (target.bytes(), session.send(target.bytes())?);
        Ok(arrival.into_passage(policy, prober.prefixed(target), &prober.forwarded(target)))
    };
    let (advisory, legal): (Vec<_>, Vec<_>) =
        targets::all().into_iter().partition(|it| target::is_advisory(it.bytes()));
    let mut session = prober.session();
    let mut passages =
        legal.iter().map(|target| send(&mut session, target)).collect::<Result<Vec<_>, Outage>>()?;
    session.send_plain()?;

    // A firewall may answer the rest by dropping or banning the sender, which must decide nothing.
    session.expects_service = false;
    let start = "/p?q=";
    let shortest = prober.prefixed(start.as_bytes()).bytes().len() + 1;
    let mut shortest_cut = None;
    let arrives_whole = |length: usize| {
        let filler = "a".repeat(length + 1 - shortest);
        let passage = send(&mut session, &format!("{start}{filler}").into())?;
        let is_whole = passage.received.as_ref().is_some_and(|target| target.lossy().contains(&filler));
        if !is_whole && passage.received.is_some() {
            shortest_cut = Some(passage);
        }
        Ok(is_whole)
    };
    let max_length = max_length(shortest, arrives_whole).unwrap_or_default();
    passages.extend(shortest_cut);
    let mut session = prober.session();
    session.expects_service = false;
    passages.extend(advisory.iter().map_while(|target| send(&mut session, target).ok()));
    Ok(Probed { passages, max_length })
}

/// The greatest length that arrives whole, if a greater one does not. The search goes upwards, so
/// that a cut is seen before a firewall takes offence at the longest target.
fn max_length(
    shortest: usize,
    mut arrives_whole: impl FnMut(usize) -> Result<bool, Outage>,
) -> Result<Option<usize>, Outage> {
    let mut longest_whole = None;
    for step in [shortest, 1024, 8000, Policy::LONGEST_URL].into_iter().filter(|&step| step >= shortest) {
        if arrives_whole(step)? {
            longest_whole = Some(step);
            continue;
        }
        let Some(mut whole) = longest_whole else { break };
        let mut too_long = step;
        while too_long - whole > 1 {
            let length = whole.midpoint(too_long);
            *if arrives_whole(length)? { &mut whole } else { &mut too_long } = length;
        }
        return Ok(Some(whole));
    }
    Ok(None)
}
