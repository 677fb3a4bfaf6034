//! The fixed set of targets that every hop is shown, and the search for its length limit.

use super::Arrival;
use super::front::{Front, Session, Trouble};
use crate::judge::target;
use crate::model::{Marks, Passage, Policy, Text};

/// Each is sent both as a path and as a parameter's value. None climbs out of the prefix.
const VALUES: [&str; 33] = [
    "plain",
    "a%2Fb",
    "a%2fb",
    "a%20b",
    "a+b",
    "a%252Fb",
    "a%2520b",
    "%E4%B8%AD%E6%96%87",
    "%e4%b8%ad%e6%96%87",
    "%E4%B8%AD%2F%E6%96%87",
    "%D6%D0%CE%C4",
    "%F0%9F%98%80",
    "e%CC%81",
    "%7E%41",
    "%2A%21%27%28%29",
    "a%3Bv%3D1",
    "a;v=1",
    "a-._~b",
    "a!$'()*,:@b",
    "a//b",
    "a/",
    "a%09b",
    "a%0Ab",
    "a.",
    "%20a%20",
    "MixedCase",
    // Sound gateways refuse, respell or resolve the rest.
    "a/./b",
    "a/x/../b",
    "a/x/%2e%2e/b",
    "a%00b",
    "100%",
    "中文",
    "a|b[0]",
];

const QUERIES: [&str; 6] =
    ["/p?a%5B0%5D%20%26%3D=1", "/p?", "/p?q=1&b=2&q=3&e=", "/p?flag", "/p?q=a?b", "/a%3Fb?q=1"];

pub fn targets() -> Vec<Text> {
    let reserved = (b'!'..=b'~').filter(|&byte| byte != b'/' && !Marks::UNRESERVED.leaves_bare(byte));
    let values: Vec<String> =
        VALUES.into_iter().map(String::from).chain(reserved.map(|byte| format!("a%{byte:02X}b"))).collect();
    let under = |start: &'static str| values.iter().map(move |value| format!("{start}{value}").into());
    under("/").chain(under("/p?q=")).chain(QUERIES.map(Text::from)).collect()
}

/// Judges one arrival. `expected` is what a hop that changes nothing but the prefix would deliver.
pub fn passage(policy: &Policy, sent: Text, expected: &Text, arrival: Arrival) -> Passage {
    let received = arrival.target.ok();
    let (verdict, causes) =
        target::judge(policy, expected.bytes(), received.as_ref().map(Text::bytes), arrival.status);
    let advisory = target::is_excused(policy, expected.bytes(), received.as_ref().map(Text::bytes));
    Passage { sent, status: arrival.status, received, verdict, causes, advisory }
}

pub struct Survey {
    pub passages: Vec<Passage>,
    /// The longest target that arrived, where a longer one did not.
    pub max_length: Option<usize>,
}

/// Sends every target through a gateway, one at a time, and then looks for its length limit.
pub fn run(policy: &Policy, front: &Front) -> Result<Survey, Trouble> {
    let send = |session: &mut Session, target: &Text| {
        let (target, arrival) = (target.bytes(), session.send(target.bytes())?);
        Ok(passage(policy, front.prefixed(target), &front.forwarded(target), arrival))
    };
    let (advisory, legal): (Vec<_>, Vec<_>) =
        targets().into_iter().partition(|it| target::is_advisory(it.bytes()));
    let mut session = front.session();
    let mut passages =
        legal.iter().map(|target| send(&mut session, target)).collect::<Result<Vec<_>, Trouble>>()?;
    session.send_plain()?;

    // A firewall may answer the rest by dropping or banning the sender, which must decide nothing.
    session.expects_service = false;
    let start = "/p?q=";
    let shortest = front.prefixed(start.as_bytes()).bytes().len() + 1;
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
    let mut session = front.session();
    session.expects_service = false;
    passages.extend(advisory.iter().map_while(|target| send(&mut session, target).ok()));
    Ok(Survey { passages, max_length })
}

/// The greatest length that arrives whole, if a greater one does not. The search goes upwards, so
/// that a cut is seen before a firewall takes offence at the longest target.
fn max_length(
    shortest: usize,
    mut arrives_whole: impl FnMut(usize) -> Result<bool, Trouble>,
) -> Result<Option<usize>, Trouble> {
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
