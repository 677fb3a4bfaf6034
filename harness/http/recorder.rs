//! A backend for HTTP clients, which return nothing: it writes down what each of their calls sent.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver};

use super::backend::Backend;
use crate::model::Text;

pub struct Recorder {
    backend: Backend,
    seen: Receiver<Text>,
    calls: usize,
}

impl Recorder {
    pub fn start() -> io::Result<Self> {
        let (sink, seen) = mpsc::channel();
        let backend = Backend::start((Ipv4Addr::LOCALHOST, 0), move |target| drop(sink.send(target.into())))?;
        Ok(Self { backend, seen, calls: 0 })
    }

    pub fn address(&self) -> SocketAddr {
        self.backend.address()
    }

    /// The URLs for the next calls. The first segment of each tells it from every other.
    pub fn urls(&self, targets: &[Text]) -> Vec<Text> {
        let url = |(target, number): (&Text, usize)| {
            [format!("http://{}/call-{number}", self.address()).as_bytes(), target.bytes()].concat().into()
        };
        targets.iter().zip(self.calls..).map(url).collect()
    }

    /// What arrived for each of those calls, given which of them returned without an error.
    pub fn take(&mut self, returned: &[bool]) -> Vec<Option<Text>> {
        let first = self.calls;
        self.calls += returned.len();
        attribute(self.seen.try_iter(), first, returned)
    }
}

fn attribute(seen: impl Iterator<Item = Text>, first: usize, returned: &[bool]) -> Vec<Option<Text>> {
    let mut arrived = vec![None; returned.len()];
    let mut strays = Vec::new();
    let mut next = 0;
    for target in seen {
        match numbered(target.bytes()) {
            Some((number, _)) if !(first..first + arrived.len()).contains(&number) => {}
            Some((number, rest)) => {
                let index = number - first;
                arrived[index].get_or_insert_with(|| Text::from(rest));
                next = index + 1;
            }
            None => strays.push((next, target)),
        }
    }
    // ".." can remove the number. Calls run in order, so such a request is from the next one that lacks any.
    let mut index = 0;
    for (earliest, target) in strays {
        index = index.max(earliest);
        while returned.get(index) == Some(&false) && arrived[index].is_none() {
            index += 1;
        }
        if let Some(slot @ None) = arrived.get_mut(index) {
            *slot = Some(target);
            index += 1;
        }
    }
    arrived
}

fn numbered(target: &[u8]) -> Option<(usize, &[u8])> {
    let rest = target.strip_prefix(b"/call-")?;
    let (digits, rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((str::from_utf8(digits).ok()?.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attributed(seen: &[&str], returned: &[bool]) -> Vec<String> {
        let arrived = attribute(seen.iter().map(Text::from), 0, returned);
        arrived.iter().map(|it| it.as_ref().map_or("-".into(), Text::to_string)).collect()
    }

    #[test]
    fn a_request_that_lost_its_number_goes_to_the_call_that_made_it() {
        let seen = ["/call-0/a", "/x", "/y", "/call-4/b"];
        assert_eq!(attributed(&seen, &[true, false, true, true, true]), ["/a", "-", "/x", "/y", "/b"]);
    }

    #[test]
    fn retries_and_side_requests_displace_nothing() {
        let seen = ["/token", "/call-0/a", "/call-0/again", "/call-9/z", "/call-1/b"];
        assert_eq!(attributed(&seen, &[true, true]), ["/a", "/b"]);
    }
}
