//! The adapters and gateways of a run, side by side. Dropping the pool ends them.

mod adapter;
mod gateway;
mod memory;

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use indicatif::ProgressBar;

pub use adapter::{Carried, Job, RunningAdapter};
use gateway::RunningGateway;

use crate::adapter::{Adapter, Failure, Reply};
use crate::messages::{Message, msg};
use crate::model::{Policy, Subject, Text};
use crate::plan::{self, Plan};
use crate::system::threads;

pub struct Pool {
    pub adapters: Vec<RunningAdapter>,
    starting: Vec<JoinHandle<RunningGateway>>,
    gateways: Vec<RunningGateway>,
}

impl Pool {
    /// Starts every gateway, and every adapter that has a selected implementation. It waits for none.
    pub fn start(plan: &Plan, policy: &Arc<Policy>, progress: &ProgressBar) -> Self {
        let store = memory::Store::default();
        let adapters = plan.adapters.iter().filter_map(|adapter| {
            let selected = Vec::from_iter(plan::hosted(adapter, &plan.subjects).map(|it| it.name.clone()));
            (!selected.is_empty()).then(|| RunningAdapter::start(adapter, selected, &store, progress))
        });
        let starting = plan.gateways.iter().cloned().map(|gateway| {
            let policy = Arc::clone(policy);
            thread::spawn(move || RunningGateway::start(&policy, &gateway))
        });
        Self { adapters: adapters.collect(), starting: starting.collect(), gateways: Vec::new() }
    }

    /// Does the work on every adapter at once, with its selected implementations.
    pub fn each<T: Send>(
        &mut self,
        subjects: &mut [Subject],
        work: impl Fn(&mut RunningAdapter, Vec<&mut Subject>) -> T + Sync,
    ) -> Vec<T> {
        let mut shares = Vec::from_iter(self.adapters.iter_mut().map(|running| (running, Vec::new())));
        for subject in subjects.iter_mut().filter(|subject| subject.selected) {
            let adapter = subject.implementation().map(|it| &it.adapter);
            if let Some((_, share)) = shares.iter_mut().find(|(it, _)| Some(&it.adapter.name) == adapter) {
                share.push(subject);
            }
        }
        threads::each(shares, |(running, share)| work(running, share))
    }

    /// The replies for each job, or `None` where its adapter is not running.
    pub fn ask(&mut self, jobs: &[Job]) -> Vec<Option<Vec<Arc<Reply>>>> {
        let shares = self.adapters.iter_mut().filter_map(|running| {
            let hosted = jobs
                .iter()
                .enumerate()
                .filter(|(_, job)| running.implementation(job.implementation).is_some());
            let (positions, share): (Vec<_>, Vec<_>) = hosted.unzip();
            (!share.is_empty()).then_some((running, positions, share))
        });
        let answered = threads::each(shares, |(running, positions, share)| {
            Vec::from_iter(positions.into_iter().zip(running.ask(&share).unwrap_or_default()))
        });
        let mut replies = vec![None; jobs.len()];
        answered.into_iter().flatten().for_each(|(position, of_job)| replies[position] = Some(of_job));
        replies
    }

    /// The adapter that hosts an implementation.
    pub fn host_of(&self, implementation: &str) -> Option<&RunningAdapter> {
        self.adapters.iter().find(|running| running.implementation(implementation).is_some())
    }

    /// Waits until the gateways have started.
    pub fn gateways(&mut self) -> &mut [RunningGateway] {
        self.gateways.extend(self.starting.drain(..).map(|thread| threads::outcome(thread.join())));
        &mut self.gateways
    }

    pub fn gateway(&mut self, name: &str) -> Option<&mut RunningGateway> {
        self.gateways().iter_mut().find(|gateway| gateway.name() == name)
    }

    /// Sends each target through a gateway or an HTTP client.
    pub fn carry(&mut self, hop: &str, targets: &[Text]) -> Result<Vec<Carried>, Message> {
        if let Some(gateway) = self.gateway(hop) {
            return Ok(gateway
                .carry(targets)?
                .into_iter()
                .map(|arrival| Carried { arrival, fault: None })
                .collect());
        }
        let host = self.adapters.iter_mut().find(|running| running.implementation(hop).is_some());
        host.and_then(|host| host.send(hop, targets)).ok_or_else(|| msg!(client_not_running, name = hop))
    }

    /// The failures so far, each with its adapter unless it is a gateway's.
    pub fn failures_mut(&mut self) -> impl Iterator<Item = (Option<&Adapter>, &mut Failure)> {
        let adapters = self.adapters.iter_mut().filter_map(RunningAdapter::failure_mut);
        let gateways = self.gateways.iter_mut().filter_map(RunningGateway::failure_mut);
        adapters
            .map(|(adapter, failure)| (Some(adapter), failure))
            .chain(gateways.map(|failure| (None, failure)))
    }

    /// Each adapter and gateway that failed, with its own words if it had any.
    pub fn failures(&self) -> Vec<(String, Failure)> {
        let adapters = self.adapters.iter().map(|running| (&*running.adapter.name, running.failure()));
        let all = adapters.chain(self.gateways.iter().map(|gateway| (gateway.name(), gateway.failure())));
        all.filter_map(|(name, failure)| Some((name.into(), failure?.clone()))).collect()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.adapters.iter_mut().for_each(RunningAdapter::end_sandboxes);
        // Waiting for five runtimes to end takes a tenth of a warm check, so the reports do not. An app
        // has to be given its time to stop.
        let hosts = Vec::from_iter(self.adapters.extract_if(.., |running| running.adapter.app().is_none()));
        thread::spawn(move || drop(hosts));
        // A run that ends early must still wait for a starting gateway, or its folder would stay.
        self.starting.drain(..).for_each(|thread| drop(thread.join()));
    }
}
