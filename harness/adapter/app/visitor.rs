//! Takes values to an app's `endpoints`, and collects what the app answers and what it sends on.

use std::thread;
use std::time::{Duration, Instant};

use super::conversation::{Answer, Conversation, RETRY_PAUSE, Setback};
use super::example::Requests;
use crate::http::Outage;
use crate::http::api_recorder::{ApiRecorder, Log};
use crate::http::client::Response;
use crate::messages::{Message, ToMessage, msg};
use crate::model::{Cause, Request};
use crate::system::signals;

/// What one value brought about.
pub struct Visit {
    /// The answer to `create`.
    pub created: Option<Answer>,
    pub answer: Answer,
    /// What went to `{upstream}`.
    pub onward: Vec<Request>,
    /// Whether the recorder stopped the app's paging or polling.
    pub was_cut_off: bool,
}

impl Visit {
    pub fn failure(&self) -> Option<&Outage> {
        self.created.iter().chain([&self.answer]).find_map(|it| it.as_ref().err())
    }

    /// A failure, or a redirect that leads nowhere: Tomcat drops a header that it cannot write.
    pub fn fault(&self) -> Option<(Message, Cause)> {
        let is_aimless =
            |it: &&Response| matches!(it.status, 301..=303 | 307 | 308) && it.headers("Location").is_empty();
        let aimless =
            self.answer.iter().find(is_aimless).map(|it| msg!(redirect_without_location, status = it.status));
        self.failure().map(|it| (it.to_message(), it.cause())).or(aimless.map(|it| (it, Cause::ServerError)))
    }

    /// The first status of 400 to 499.
    pub fn refusal(&self) -> Option<u16> {
        self.created.iter().chain([&self.answer]).flatten().map(|it| it.status).find(|&it| it >= 400)
    }
}

pub struct Visitor<'a> {
    pub(super) conversation: Conversation<'a>,
    pub(super) upstream: Option<&'a ApiRecorder>,
}

impl Visitor<'_> {
    /// The path of the app's URL, which stands before each target.
    pub fn prefix(&self) -> &str {
        self.conversation.prefix
    }

    pub fn has_upstream(&self) -> bool {
        self.upstream.is_some()
    }

    /// Sends the requests once, whatever the app answers. Only an app that turns the sender away is a setback.
    pub fn visit(&mut self, requests: &Requests) -> Result<Visit, Setback> {
        let created = requests.create.as_ref().map(|it| self.conversation.upload(it)).transpose()?;
        let answer = self.conversation.attempt(&requests.get)?;
        Ok(self.with_onward(created, answer))
    }

    /// The same for a marker. If the app fails on that without having sent it on, it gets a second chance.
    pub fn visit_plainly(&mut self, requests: &Requests, marker: &str) -> Result<Visit, Setback> {
        let has_come_out = |it: &Visit| match it.failure() {
            Some(Outage::Status(_)) => it.onward.iter().any(|request| request.holds(marker)),
            failure => failure.is_none(),
        };
        let mut visit = self.visit(requests)?;
        if !has_come_out(&visit) {
            thread::sleep(RETRY_PAUSE);
            visit = self.visit(requests)?;
        }
        match visit {
            _ if has_come_out(&visit) => Ok(visit),
            Visit { created: Some(Err(outage)), .. } | Visit { answer: Err(outage), .. } => {
                Err(Setback { outage, target: (&requests.get).into(), is_plain: true })
            }
            _ => Ok(visit),
        }
    }

    /// The same for a hard value. A failure counts only if the app still answers the target `plain`.
    pub fn visit_with_care(&mut self, requests: &Requests, plain: &[u8]) -> Result<Visit, Setback> {
        // It is not sent again, since the record may have been stored before the failure.
        let created = requests.create.as_ref().map(|it| self.conversation.upload(it)).transpose()?;
        let answer = self.conversation.insist(&requests.get, |it| it.answers(plain))?;
        if let Some(Err(_)) = created {
            self.confirm(plain)?;
        }
        Ok(self.with_onward(created, answer))
    }

    /// Makes sure that the app still answers a marker's target.
    pub fn confirm(&mut self, plain: &[u8]) -> Result<(), Setback> {
        self.conversation.answers(plain)
    }

    fn with_onward(&self, created: Option<Answer>, answer: Answer) -> Visit {
        let Log { arrivals, cut_off, .. } = self.upstream.map(ApiRecorder::take).unwrap_or_default();
        let onward = arrivals.into_iter().map(|it| it.request).collect();
        Visit { created, answer, onward, was_cut_off: !cut_off.is_empty() }
    }

    /// Adds what the app sends on in the background, until that `is_enough` or the time has come.
    pub fn await_onward(
        &self,
        requests: &mut Vec<Request>,
        until: Instant,
        is_enough: impl Fn(&[Request]) -> bool,
    ) {
        let Some(upstream) = self.upstream else { return };
        while !is_enough(requests) {
            let is_over = Instant::now() >= until || signals::interrupted();
            requests.extend(upstream.take().arrivals.into_iter().map(|it| it.request));
            if is_over {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
