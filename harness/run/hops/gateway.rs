//! A gateway as a hop: started and surveyed once, then kept running for the routes.

use std::thread;

use crate::http::front::{Front, Trouble};
use crate::http::gateway::{Outage, Running};
use crate::http::{Arrival, forms, survey};
use crate::model::{Gateway, HopKind, HopResult, Policy, Text};

const MOST_CONNECTIONS: usize = 4;
const LEAST_TARGETS_A_CONNECTION: usize = 128;

pub struct GatewayHop {
    pub result: HopResult,
    running: Option<Running>,
    /// What the server printed, if it failed. For the terminal only.
    pub output: String,
}

impl GatewayHop {
    pub fn start(policy: &Policy, gateway: &Gateway) -> Self {
        let is_this =
            |form: &&forms::Form| form.fragment == gateway.fragment && form.preamble == gateway.preamble;
        let code = forms::all().iter().find(is_this).map(forms::Form::code);
        let result = HopResult { code, ..HopResult::new(&gateway.name, HopKind::Gateway) };
        let mut hop = Self { result, running: None, output: String::new() };
        match Running::start(gateway) {
            Err(outage) => hop.fail(outage),
            Ok(running) => {
                let (outer, inner) = running.front.prefixes();
                // The name of a team's own gateway does not tell its server.
                let is_named = gateway.name.starts_with(gateway.server.name());
                let server = if is_named { String::new() } else { format!("{} ", gateway.server) };
                hop.result.version = Some(server + &running.version);
                hop.running = Some(running);
                if let Ok(survey) = hop.through(|front| survey::run(policy, front)) {
                    (hop.result.targets, hop.result.max_length) = (survey.passages, survey.max_length);
                    let safe = forms::safe(gateway.server, outer != inner);
                    let would_help = !hop.result.changes().is_empty() && !is_this(&safe);
                    hop.result.safe_form = would_help.then(|| safe.name.clone());
                }
            }
        }
        hop
    }

    /// The bytes that the prefix adds to a target.
    pub fn prefix_length(&self) -> usize {
        self.running.as_ref().map_or(0, |running| running.front.prefixed(b"").bytes().len())
    }

    /// What arrived for each target, both without the prefix.
    pub fn carry(&mut self, targets: &[Text]) -> Result<Vec<Arrival>, String> {
        let share = targets.len().div_ceil(MOST_CONNECTIONS).max(LEAST_TARGETS_A_CONNECTION);
        self.through(|front| {
            let shares = thread::scope(|scope| {
                let threads = Vec::from_iter(targets.chunks(share).map(|it| scope.spawn(|| front.carry(it))));
                Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap_or_else(super::resume)))
            });
            Ok(shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
        })
    }

    fn through<T>(&mut self, work: impl FnOnce(&Front) -> Result<T, Trouble>) -> Result<T, String> {
        if let Some(running) = self.running.take() {
            match work(&running.front) {
                Ok(outcome) => {
                    self.running = Some(running);
                    return Ok(outcome);
                }
                Err(trouble) => self.fail(Outage::broken(trouble, running.finish())),
            }
        }
        Err(format!("the gateway `{}` is {}", self.result.name, self.result.status))
    }

    fn fail(&mut self, Outage { health, problem, detail }: Outage) {
        (self.result.status, self.result.problem, self.output) = (health, Some(problem), detail);
    }
}
