//! Shares the methods out among several hosts. A host is added only when that will pay for its start.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use foldhash::HashMap;

use super::lane::Lane;
use super::marker::Owner;
use crate::adapter::{Failure, Sandboxes};
use crate::system::activity::Activity;
use crate::system::threads;

const MOST_LANES: usize = 8;
/// How often the lanes are looked at.
const GLANCE: Duration = Duration::from_millis(250);
/// A new host takes about this long to start and warm up.
const WORTH_A_LANE: Duration = Duration::from_secs(3);

pub struct Lanes {
    sandboxes: Arc<Sandboxes>,
    idle: Vec<Lane>,
}

impl Lanes {
    pub fn start(sandboxes: &Arc<Sandboxes>) -> Result<Self, Failure> {
        Ok(Self { sandboxes: Arc::clone(sandboxes), idle: vec![Lane::new(sandboxes)?] })
    }

    pub fn client_type(&mut self) -> Result<String, Failure> {
        self.idle[0].client_type()
    }

    /// The methods that send in the background, with how long they take. Where there are any, the hosts
    /// are ended, since those methods may go on sending.
    pub fn late_methods(&mut self) -> HashMap<Owner, Duration> {
        let late =
            HashMap::from_iter(threads::each(&mut self.idle, Lane::late_methods).into_iter().flatten());
        self.idle.iter_mut().filter(|_| !late.is_empty()).for_each(Lane::restart);
        late
    }

    /// Does the work on each item, and gives the outcomes in the items' order.
    pub fn each<Item: Sync, T: Send>(
        &mut self,
        items: &[Item],
        work: impl Fn(&mut Lane, &Item) -> Result<T, Failure> + Sync,
    ) -> Result<Vec<T>, Failure> {
        let (next, has_failed, supervisor) = (AtomicUsize::new(0), AtomicBool::new(false), thread::current());
        let has_ended = AtomicBool::new(false);
        let drain = |mut lane: Lane| {
            let mut outcomes = Vec::new();
            while !has_failed.load(Ordering::SeqCst) {
                let at = next.fetch_add(1, Ordering::SeqCst);
                let Some(item) = items.get(at) else { break };
                let outcome = work(&mut lane, item);
                has_failed.fetch_or(outcome.is_err(), Ordering::SeqCst);
                outcomes.push((at, outcome));
            }
            has_ended.store(true, Ordering::SeqCst);
            supervisor.unpark();
            (lane, outcomes)
        };
        let mut outcomes = thread::scope(|scope| {
            let mut activities = Vec::from_iter(self.idle.iter().map(|lane| lane.sandbox.activity.clone()));
            let mut threads = Vec::from_iter(self.idle.drain(..).map(|lane| scope.spawn(|| drain(lane))));
            let started = Instant::now();
            while !has_ended.load(Ordering::SeqCst) && !threads[0].is_finished() {
                let glanced = Instant::now();
                thread::park_timeout(GLANCE);
                let begun = next.load(Ordering::SeqCst);
                let is_due = glanced.elapsed() >= GLANCE && begun < items.len();
                if is_due
                    && wants_a_lane(&mut activities, started.elapsed(), begun, items.len())
                    && let Ok(lane) = Lane::new(&self.sandboxes)
                {
                    activities.push(lane.sandbox.activity.clone());
                    threads.push(scope.spawn(|| drain(lane)));
                }
            }
            let mut all = Vec::new();
            for (lane, outcomes) in threads.into_iter().map(|thread| threads::outcome(thread.join())) {
                self.idle.push(lane);
                all.extend(outcomes);
            }
            all
        });
        outcomes.sort_by_key(|(at, _)| *at);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

/// Whether every lane only waits, or a core is free and much work is left.
fn wants_a_lane(activities: &mut [Activity], elapsed: Duration, begun: usize, all: usize) -> bool {
    let busy = activities.iter_mut().map(Activity::has_been_busy).filter(|&is_busy| is_busy).count();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let left = elapsed.mul_f64((all - begun) as f64 / begun.max(1) as f64);
    let is_long = elapsed > WORTH_A_LANE / 2 && left > 2 * WORTH_A_LANE && begun > all / 20;
    activities.len() < MOST_LANES && (busy == 0 || (busy < cores && is_long))
}
