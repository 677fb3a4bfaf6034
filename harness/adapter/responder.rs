//! A started adapter of any kind, which replies to inputs.

use std::sync::Arc;

use super::app::running::App;
use super::failure::Failure;
use super::protocol::Reply;
use super::spec::{Adapter, Implementation, Kind, UNFILLED};
use super::worker::{Question, Worker};
use crate::messages::msg;

pub enum Responder {
    Worker(Box<Worker>),
    App(Box<App>),
}

impl Responder {
    pub fn start(adapter: Arc<Adapter>) -> Result<Self, Failure> {
        if let Some(call) = adapter.calls.iter().find(|call| call.code.text == UNFILLED) {
            let what = msg!(call_is_unfilled, word = UNFILLED);
            return Err(Failure::broken(&adapter, Some(call.code.place.clone()), what, ""));
        }
        Ok(match &adapter.kind {
            Kind::App(spec) => Self::App(App::start(&adapter, spec)?.into()),
            Kind::Hosted(_) | Kind::Command(_) | Kind::InProcess => {
                Self::Worker(Worker::start(adapter)?.into())
            }
        })
    }

    pub fn worker(&self) -> Option<&Worker> {
        if let Self::Worker(worker) = self { Some(worker) } else { None }
    }

    pub fn app(&mut self) -> Option<&mut App> {
        if let Self::App(app) = self { Some(app) } else { None }
    }

    /// Gives each call a trivial input, so that a mistake in the config cannot pass for a finding.
    pub fn probe<'a>(
        &mut self,
        implementations: impl Iterator<Item = &'a Implementation>,
    ) -> Result<(), Failure> {
        match self {
            Self::Worker(worker) => worker.probe(implementations),
            Self::App(app) => {
                app.probe(implementations.flat_map(|it| it.calls.values().map(|(call, _)| *call)))
            }
        }
    }

    /// A reply for each input of each question. `progress` hears how many more are done.
    pub fn ask(
        &mut self,
        questions: &[Question],
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Vec<Reply>>, Failure> {
        match self {
            Self::Worker(worker) => worker.ask(questions, progress),
            Self::App(app) => app.ask(questions, progress),
        }
    }
}
