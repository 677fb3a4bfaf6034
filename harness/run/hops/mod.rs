//! The HTTP clients and gateways of a run: each is surveyed, and carries the routes that name it.

pub mod choice;
mod client;
mod gateway;

use std::any::Any;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use super::fleet::Fleet;
use super::plan::Plan;
use crate::adapter::Failure;
use crate::http::Arrival;
use crate::model::visible::visible_lines;
use crate::model::{Cause, HopResult, Op, Policy, Row, Text, Vector};
use crate::system::Result;
use client::ClientHop;
use gateway::GatewayHop;

/// Dropping it ends the gateways.
#[derive(Default)]
pub struct Hops {
    starting: Vec<JoinHandle<GatewayHop>>,
    gateways: Vec<GatewayHop>,
    clients: Vec<ClientHop>,
}

impl Hops {
    /// Starts and surveys the gateways in the background.
    pub fn start(policy: &Policy, plan: &Plan) -> Result<Self> {
        let senders = plan.selected().filter(|it| it.calls.contains_key(&Op::Send));
        let clients = senders.map(ClientHop::new).collect::<Result<_>>()?;
        let start = |gateway: &crate::model::Gateway| {
            let (policy, gateway) = (policy.clone(), gateway.clone());
            thread::spawn(move || GatewayHop::start(&policy, &gateway))
        };
        Ok(Self { starting: plan.gateways.iter().map(start).collect(), gateways: Vec::new(), clients })
    }

    /// Surveys the clients and waits for the gateways. Returns the rows of the required clients.
    pub fn measure(&mut self, policy: &Policy, vectors: &[Vector], fleet: &mut Fleet) -> Vec<Row> {
        let mut rows = Vec::new();
        if !self.clients.is_empty() {
            let clients =
                Vec::from_iter(self.clients.iter_mut().map(|it| (it.adapter.clone(), Mutex::new(it))));
            let of_members = fleet.each(|member| {
                let name = member.adapter.name.clone();
                let hosted = clients.iter().filter(|(adapter, _)| *adapter == name);
                let locked = hosted.filter_map(|(_, client)| client.lock().ok());
                Vec::from_iter(locked.flat_map(|mut client| client.measure(policy, vectors, member)))
            });
            rows = of_members.concat();
        }
        self.gateways.extend(self.starting.drain(..).map(|thread| thread.join().unwrap_or_else(resume)));
        rows
    }

    /// What arrived behind a hop for each target, with the fault where a client crashed or hung on it.
    pub fn carry(
        &mut self,
        hop: &str,
        targets: &[Text],
        fleet: &mut Fleet,
    ) -> Result<Vec<(Arrival, Option<Cause>)>, String> {
        if let Some(gateway) = self.gateways.iter_mut().find(|it| it.result.name == hop) {
            return Ok(gateway.carry(targets)?.into_iter().map(|arrival| (arrival, None)).collect());
        }
        let mut carried = || {
            let client = self.clients.iter_mut().find(|it| &*it.name == hop)?;
            let member = fleet.members.iter_mut().find(|it| it.adapter.name == client.adapter)?;
            client.carry(targets, member)
        };
        carried().ok_or_else(|| format!("the client `{hop}` is not running"))
    }

    /// The bytes that a hop's prefix adds to a target.
    pub fn prefix_length(&self, hop: &str) -> usize {
        self.gateways.iter().find(|it| it.result.name == hop).map_or(0, GatewayHop::prefix_length)
    }

    pub fn results(&self) -> Vec<HopResult> {
        let clients = self.clients.iter().map(|it| &it.result);
        clients.chain(self.gateways.iter().map(|it| &it.result)).cloned().collect()
    }

    /// Each gateway that failed, with the server's own words.
    pub fn failures(&self) -> impl Iterator<Item = (String, Failure)> {
        self.gateways.iter().filter_map(|GatewayHop { result, output, .. }| {
            let (health, summary) = (result.status, result.problem.clone()?);
            Some((result.name.clone(), Failure { health, summary, output: visible_lines(output) }))
        })
    }
}

impl Drop for Hops {
    /// A run that ends early must still wait for a starting gateway, or its folder would stay.
    fn drop(&mut self) {
        self.starting.drain(..).for_each(|thread| drop(thread.join()));
    }
}

fn resume<T>(panic: Box<dyn Any + Send>) -> T {
    std::panic::resume_unwind(panic)
}
