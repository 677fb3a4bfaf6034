//! Ties each request to the call that caused it, whenever it comes.
//!
//! Each client gets another port of the recorder, and a client is dropped once one of its calls has not
//! sent all that was expected. So what comes late comes on a port that is no longer in use. If it holds
//! a marker, it also tells that the marker's method sends in the background, and needs waiting for.
//! A request to a host with a name has no port to tell by, and counts as the present client's.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use foldhash::{HashMap, HashSet};

use super::marker::{self, Owner};
use crate::http::api_recorder::{ApiRecorder, BY_NAME, Log, PORTS, Recorded};
use crate::model::Request;
use crate::system::activity::{Activity, State};

/// A host that is idle at so many looks in a row has nothing in hand.
const IDLE_LOOKS: u32 = 3;

pub struct Watch {
    pub recorder: ApiRecorder,
    /// The position of the port that the client in use was given.
    port: usize,
    /// When each port was last given out, or got a request.
    last_used: [Instant; BY_NAME + 1],
    /// False once the code has shown that it keeps the first `base` that it got.
    pub follows_base: bool,
    /// The markers of the present call. Each is paired with whether no earlier call had it.
    given: Vec<(String, bool)>,
    /// When each marker was last given.
    markers: HashMap<String, Instant>,
    /// The names to which calls without a hard value have sent requests, such as one for a token.
    pub usual_hosts: HashSet<String>,
    /// The methods that send in the background, with how long that took.
    pub late: HashMap<Owner, Duration>,
}

/// What the recorder has of one call.
pub struct Heard {
    pub requests: Vec<Request>,
    /// The addresses that it refused as a proxy.
    pub refused: Vec<String>,
    pub was_cut_off: bool,
    /// The headers and bodies of the requests.
    pub contents: Vec<u8>,
}

impl Watch {
    pub fn start(reply: &str) -> io::Result<Self> {
        Ok(Self {
            recorder: ApiRecorder::start(reply)?,
            port: 0,
            last_used: [Instant::now(); BY_NAME + 1],
            follows_base: true,
            given: Vec::new(),
            markers: HashMap::default(),
            usual_hosts: HashSet::default(),
            late: HashMap::default(),
        })
    }

    /// Moves to the port that has been quiet for longest. Returns the next client's `base`, which ends in `path`.
    pub fn change_port(&mut self, path: &str) -> String {
        self.last_used[self.port] = Instant::now();
        self.port = (0..PORTS).min_by_key(|&port| self.last_used[port]).unwrap_or_default();
        let base = self.base() + path;
        self.recorder.give_out(self.port, &base);
        base
    }

    /// What calls see as `base`.
    pub fn base(&self) -> String {
        format!("http://{}", self.recorder.addresses[self.port])
    }

    /// Call it when a new host starts, to which no marker has been given.
    pub fn forget_markers(&mut self) {
        self.end_call();
        self.markers.clear();
    }

    pub fn begin_call<'a>(&mut self, values: impl Iterator<Item = &'a str>) {
        self.end_call();
        for marker in values.filter(|value| marker::owner(value).is_some()) {
            self.given.push((marker.into(), self.markers.insert(marker.into(), Instant::now()).is_none()));
        }
    }

    fn has_new_marker(&self, arrival: &Recorded) -> bool {
        self.given.iter().any(|(marker, is_new)| *is_new && arrival.request.holds(marker))
    }

    fn is_own_port(&self, port: usize) -> bool {
        port == self.port || port == BY_NAME || !self.follows_base
    }

    fn is_own(&self, arrival: &Recorded) -> bool {
        self.is_own_port(arrival.port) || self.has_new_marker(arrival)
    }

    /// The present call's requests so far, and when the last of them came.
    pub fn so_far(&self) -> (Vec<Request>, Option<Instant>) {
        self.recorder.look(|log| {
            let own = || log.arrivals.iter().filter(|it| self.is_own(it));
            (own().map(|it| it.request.clone()).collect(), own().next_back().map(|it| it.time))
        })
    }

    pub fn end_call(&mut self) -> Heard {
        let Log { arrivals, refused, cut_off, contents } = self.recorder.take();
        self.follows_base &= !arrivals.iter().any(|it| !self.is_own_port(it.port) && self.has_new_marker(it));
        let mut requests = Vec::new();
        for arrival in arrivals {
            self.last_used[arrival.port] = arrival.time;
            let is_own = self.is_own(&arrival);
            for marker in marker::all_in(&arrival.request) {
                let is_on_time = is_own && self.given.iter().any(|(given, _)| *given == marker);
                let given_at = self.markers.get(&marker).filter(|_| !is_on_time);
                if let Some((owner, given_at)) = marker::owner(&marker).zip(given_at) {
                    self.late.entry(owner).or_insert(arrival.time.saturating_duration_since(*given_at));
                }
            }
            requests.extend(is_own.then_some(arrival.request));
        }
        self.given.clear();
        let was_cut_off = cut_off.iter().any(|&port| self.is_own_port(port));
        Heard { requests, refused, was_cut_off, contents }
    }

    /// Waits until the present call's requests are complete, or the host has been idle for `idle` in all and
    /// has nothing in hand. Time in which the host works does not count, up to `limit`, so that a busy
    /// machine makes the wait longer and does not change its outcome.
    pub fn wait(
        &self,
        host: &Activity,
        idle: Duration,
        limit: Duration,
        is_complete: impl Fn(&[Request]) -> bool,
    ) {
        let (started, mut idled, mut idle_looks) = (Instant::now(), Duration::ZERO, 0);
        while !is_complete(&self.so_far().0) && started.elapsed() < idle + limit {
            let (looked, state) = (Instant::now(), host.state());
            idle_looks = if state == State::Working { 0 } else { idle_looks + 1 };
            if idle_looks >= IDLE_LOOKS && (idled >= idle || state == State::Alone) {
                return;
            }
            if state != State::Alone {
                thread::sleep(
                    (started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
                );
            }
            idled += if state == State::Working { Duration::ZERO } else { looked.elapsed() };
        }
    }
}
