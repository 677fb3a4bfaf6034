//! The fixed set of targets that every hop is shown, and the search for its length limit.

use super::Arrival;
use super::front::{Front, Session, Trouble};
use crate::judge::target;
use crate::model::{Marks, Passage, Policy, Text};

/// Each is sent both as a path and as a parameter's value. None climbs out of the prefix.
const VALUES: [&str; 30] = [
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
    // Sound gateways refuse or change the rest.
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
    let advisory = target::is_advisory(sent.bytes());
    Passage { sent, status: arrival.status, received, verdict, causes, advisory }
}

pub struct Survey {
    pub passages: Vec<Passage>,
    /// The longest target that arrived, where a longer one did not.
    pub max_length: Option<usize>,
}

/// Sends every target through a gateway, one at a time, and then looks for its length limit.
pub fn run(policy: &Policy, front: &Front) -> Result<Survey, Trouble> {
    let mut session = front.session();
    let send = |session: &mut Session, target: &Text| {
        let (target, arrival) = (target.bytes(), session.send(target.bytes())?);
        Ok(passage(policy, front.prefixed(target), &front.forwarded(target), arrival))
    };
    let (advisory, legal): (Vec<_>, Vec<_>) =
        targets().into_iter().partition(|it| target::is_advisory(it.bytes()));
    let mut passages =
        legal.iter().map(|target| send(&mut session, target)).collect::<Result<Vec<_>, Trouble>>()?;
    session.send_plain()?;
    // A firewall may answer the rest by dropping or banning the sender, which must decide nothing.
    session.expects_service = false;
    let max_length = max_length(front, &mut session).unwrap_or_default();
    let mut session = front.session();
    session.expects_service = false;
    passages.extend(advisory.iter().map_while(|target| send(&mut session, target).ok()));
    Ok(Survey { passages, max_length })
}

fn max_length(front: &Front, session: &mut Session) -> Result<Option<usize>, Trouble> {
    let start = "/p?q=";
    let shortest = front.prefixed(start.as_bytes()).bytes().len();
    let mut arrives = |length: usize| {
        let filler = "a".repeat(length.saturating_sub(shortest));
        let arrival = session.send(format!("{start}{filler}").as_bytes())?;
        Ok::<_, Trouble>(arrival.target.is_ok_and(|target| target.lossy().contains(&filler)))
    };
    if arrives(Policy::LONGEST_URL)? || !arrives(shortest + 1)? {
        return Ok(None);
    }
    let (mut arrived, mut refused) = (shortest + 1, Policy::LONGEST_URL);
    while refused - arrived > 1 {
        let length = arrived.midpoint(refused);
        *if arrives(length)? { &mut arrived } else { &mut refused } = length;
    }
    Ok(Some(arrived))
}
