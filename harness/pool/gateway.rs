//! One gateway of a run. It is started and sent the fixed targets once, and then serves the routes.

use std::sync::Arc;

use crate::http::gateway::{Running, broken};
use crate::http::prober::Prober;
use crate::http::{Arrival, Outage, forms, probe};
use crate::messages::{Message, msg};
use crate::model::{Failure, Gateway, Health, Hop, HopKind, Op, Policy, Role, Row, Subject, Text};
use crate::system::threads;

const MOST_CONNECTIONS: usize = 4;
const LEAST_TARGETS_A_CONNECTION: usize = 128;

pub struct RunningGateway {
    subject: Subject,
    state: Result<Running, Failure>,
}

impl RunningGateway {
    pub(super) fn start(policy: &Arc<Policy>, gateway: &Gateway) -> Self {
        let ready = forms::like(gateway);
        let code = ready.map(forms::Form::code);
        let subject = Subject::new_hop(&gateway.name, HopKind::Gateway, code, policy);
        let mut started = Self { subject, state: Running::start(gateway) };
        let Ok(running) = &started.state else { return started };

        let (outer, inner) = running.prober.prefixes();
        // The name of a team's own gateway does not tell its server.
        let is_named = gateway.name.starts_with(gateway.server.name());
        let server = if is_named { String::new() } else { format!("{} ", gateway.server) };
        let version = Some(server + &running.version);
        let (passages, max_length) = started
            .through(|prober| probe::run(policy, prober))
            .map(|it| (it.passages, it.max_length))
            .unwrap_or_default();
        started.subject.check_mut(Op::Send).rows = passages.into_iter().map(Row::from).collect();
        let safe = forms::safe(gateway.server, Some(outer) != inner);
        let would_help = !started.subject.changes().is_empty() && !ready.is_some_and(|form| form.safe);
        let safe_form = would_help.then(|| safe.name.clone());
        started.subject.role =
            Role::Hop(Hop { kind: HopKind::Gateway, status: Health::Ok, version, max_length, safe_form });
        started
    }

    pub fn name(&self) -> &str {
        &self.subject.name
    }

    pub fn failure_mut(&mut self) -> Option<&mut Failure> {
        self.state.as_mut().err()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.state.as_ref().err()
    }

    /// What it did to the fixed targets, and whether it is still running.
    pub fn subject(&self) -> Subject {
        let mut subject = self.subject.clone();
        if let (Some(failure), Role::Hop(hop)) = (self.failure(), &mut subject.role) {
            (hop.status, subject.problem) = (failure.health, Some(failure.summary.clone()));
        }
        subject
    }

    /// The bytes that the prefix adds to a target.
    pub fn prefix_length(&self) -> usize {
        self.state.as_ref().map_or(0, |running| running.prober.prefixed(b"").bytes().len())
    }

    /// What arrived for each target, both without the prefix.
    pub fn carry(&mut self, targets: &[Text]) -> Result<Vec<Arrival>, Message> {
        let share = targets.len().div_ceil(MOST_CONNECTIONS).max(LEAST_TARGETS_A_CONNECTION);
        self.through(|prober| {
            let shares = threads::each(targets.chunks(share), |targets| prober.carry(targets));
            Ok(shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
        })
    }

    /// An outage on the way ends the gateway, which then counts as broken.
    fn through<T>(&mut self, work: impl FnOnce(&Prober) -> Result<T, Outage>) -> Result<T, Message> {
        if let Ok(running) = &self.state {
            let summary = match work(&running.prober) {
                Ok(outcome) => return Ok(outcome),
                Err(outage) => msg!(gateway_stopped, outage),
            };
            let ended = std::mem::replace(&mut self.state, Err(broken(summary.clone(), "")));
            self.state = ended.and_then(|running| Err(broken(summary, running.finish())));
        }
        let state = self.failure().map_or(Health::Broken, |it| it.health).words();
        Err(msg!(is_in_state, title = self.subject.title(), state))
    }
}
