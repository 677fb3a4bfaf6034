//! An app that answers: started and waited for, or found at its URL.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::conversation::{Conversation, Setback};
use super::example::Example;
use super::request::PLAIN;
use super::server::Server;
use super::spec::{AppSpec, PORT, UPSTREAM};
use super::visitor::Visitor;
use crate::adapter::failure::Failure;
use crate::adapter::protocol::Reply;
use crate::adapter::runtime;
use crate::adapter::spec::Adapter;
use crate::adapter::worker::Question;
use crate::http::Outage;
use crate::http::api_recorder::ApiRecorder;
use crate::http::endpoint::{Endpoint, prefix_url};
use crate::http::gateway::reserve_port;
use crate::messages::{Message, ToMessage, msg};
use crate::model::{Line, Op, Policy, Text};
use crate::system::signals;

/// How much of an app's output, or of an answer, the terminal shows.
const SHOWN_LINES: usize = 20;

pub struct App {
    pub adapter: Arc<Adapter>,
    spec: AppSpec,
    endpoint: Endpoint,
    /// The path of the app's URL, without a last "/".
    prefix: String,
    server: Option<Server>,
    /// Stands in for the services that the app calls, where the config gives it `{upstream}`.
    upstream: Option<ApiRecorder>,
    /// How long it has been silent on values.
    silence: Cell<Duration>,
}

impl App {
    pub fn start(adapter: &Arc<Adapter>, spec: &AppSpec) -> Result<Self, Failure> {
        let broken = |what, output: &dyn ToMessage| Failure::broken(adapter, None, what, output);
        let port = reserve_port().map_err(|error| broken(msg!(no_free_port), &error))?.port();
        let url = prefix_url(&spec.url.replace(PORT, &port.to_string()))
            .map_err(|problem| broken(problem.0, &""))?;
        let mut endpoint = Endpoint::of(&url, spec.cacert.as_deref())
            .map_err(|problem| broken(msg!(app_unreachable), &problem.0))?;
        (endpoint.patience, endpoint.pause) = (adapter.timeout, spec.pause);
        for (name, value) in &spec.headers {
            let line = format!("{name}: {}", value.trim());
            endpoint.set_header(&line).map_err(|cause| broken(msg!(header_cannot_be_sent, cause), &""))?;
        }
        let prefix = url.path().trim_end_matches('/').into();
        let (server, upstream, silence) = Default::default();
        let mut app = Self {
            adapter: adapter.clone(),
            spec: spec.clone(),
            endpoint,
            prefix,
            server,
            upstream,
            silence,
        };
        let [_, arguments @ ..] = &spec.start[..] else { return Ok(app) };

        if adapter.dir.as_ref().is_some_and(|dir| !dir.is_dir()) {
            return Err(broken(msg!(dir_is_no_folder), &""));
        }
        let program = runtime::find(adapter).map_err(|cure| Failure::missing(adapter, cure))?.program;
        if url.port() != Some(port) && app.endpoint.is_listening() {
            let what = msg!(app_port_taken);
            return Err(broken(what, &""));
        }
        let mut upstream_url = String::new();
        if arguments.iter().chain(adapter.env.values()).any(|text| text.contains(UPSTREAM)) {
            let reply = adapter.implementations.iter().find(|it| it.calls.contains_key(&Op::Endpoints));
            let recorder = ApiRecorder::start(reply.map_or("{}", |it| &it.client_options.reply))
                .map_err(|error| broken(msg!(cannot_listen), &error))?;
            upstream_url = format!("http://{}", recorder.addresses[0]);
            recorder.give_out(0, &upstream_url);
            app.upstream = Some(recorder);
        }
        let fill = |text: &String| text.replace(PORT, &port.to_string()).replace(UPSTREAM, &upstream_url);
        let server = Server::start(adapter, &program, arguments, fill);
        app.server = Some(server.map_err(|error| broken(msg!(does_not_start), &error))?);
        match app.wait_until_it_answers() {
            Ok(()) => Ok(app),
            Err(what) => Err(app.failure(None, what, None)),
        }
    }

    /// Any answer ends the wait, except those of an app that is still warming up.
    fn wait_until_it_answers(&mut self) -> Result<(), Message> {
        let of_requests = self.spec.requests.values().map(|it| it.target(it.plain_wire().as_bytes()));
        let of_examples =
            self.spec.examples.values().flatten().filter_map(|it| it.get.with(&Policy::default(), PLAIN));
        let (Some(server), Some(target)) = (&mut self.server, of_requests.chain(of_examples).next()) else {
            return Ok(());
        };
        let mut conversation = Conversation::new(&self.endpoint, &self.prefix, &self.silence);
        let started = Instant::now();
        loop {
            let outage = match conversation.answers_once(&target).map_err(|setback| setback.outage) {
                // A 502 may be about the recorder's reply.
                Err(Outage::Status(_)) if self.upstream.as_ref().is_some_and(has_got_a_plain_value) => {
                    return Ok(());
                }
                Err(outage) if is_failed_handshake(&outage) => return Ok(()),
                Err(
                    outage @ (Outage::Unreachable(_)
                    | Outage::Silent
                    | Outage::Lost(_)
                    | Outage::Status(502..=504)),
                ) => outage,
                Ok(()) | Err(Outage::Status(_) | Outage::NoValue { .. }) => return Ok(()),
            };
            let glance = (started.elapsed() / 16).clamp(Duration::from_millis(2), Duration::from_millis(50));
            if let Some(ending) = server.ending(glance) {
                return Err(msg!(app_ended_early, ending));
            }
            if started.elapsed() > self.spec.wait || signals::interrupted() {
                let wait = humantime::format_duration(self.spec.wait);
                return Err(msg!(app_not_up, wait, outage));
            }
        }
    }

    /// Makes sure that each of these calls gives a plain value back.
    pub fn probe(&mut self, calls: impl IntoIterator<Item = usize>) -> Result<(), Failure> {
        let mut conversation = Conversation::new(&self.endpoint, &self.prefix, &self.silence);
        let mut requests = calls.into_iter().filter_map(|call| Some((call, self.spec.requests.get(&call)?)));
        let outcome =
            requests.try_for_each(|(call, it)| conversation.ask_plain(it).map_err(|setback| (call, setback)));
        outcome.map_err(|(call, setback)| self.outage_of_call(call, setback))
    }

    /// Does the work on one list of `endpoints`. `reply` is the body of the answers of `{upstream}`.
    pub fn visit<T>(
        &mut self,
        call: usize,
        reply: &str,
        work: impl for<'a> FnOnce(&mut Visitor, &'a [Example]) -> Result<T, (&'a Example, Setback)>,
    ) -> Result<T, Failure> {
        self.upstream.iter().for_each(|it| it.reply_with(reply));
        let conversation = Conversation::new(&self.endpoint, &self.prefix, &self.silence);
        let outcome =
            work(&mut Visitor { conversation, upstream: self.upstream.as_ref() }, &self.spec.examples[&call]);
        let outcome =
            outcome.map_err(|(example, setback)| (example.to_string(), example.place.clone(), setback));
        outcome.map_err(|(request, place, setback)| self.outage(request, place, setback))
    }

    /// A reply for each input of each question. `progress` hears how many more are done.
    pub fn ask(
        &mut self,
        questions: &[Question],
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Vec<Reply>>, Failure> {
        let mut conversation = Conversation::new(&self.endpoint, &self.prefix, &self.silence);
        let mut answers = Vec::with_capacity(questions.len());
        for Question { call, inputs } in questions {
            let request = &self.spec.requests[call];
            let wires = inputs.iter().filter_map(|input| input.texts().next().map(Text::bytes));
            let replies = wires.take_while(|_| !signals::interrupted()).map(|wire| {
                progress(1);
                conversation.ask(request, wire)
            });
            let replies = replies.collect::<Result<Vec<_>, _>>().and_then(|replies| {
                // The refusals count only if the app is still in order after them.
                replies.first().map_or(Ok(()), |_| conversation.ask_plain(request)).map(|()| replies)
            });
            match replies {
                Ok(replies) if replies.len() == inputs.len() => answers.push(replies),
                Ok(_) => return Err(Failure::broken(&self.adapter, None, msg!(was_interrupted), "")),
                Err(setback) => return Err(self.outage_of_call(*call, setback)),
            }
        }
        Ok(answers)
    }

    fn outage_of_call(&mut self, call: usize, setback: Setback) -> Failure {
        let place = self.adapter.calls[call].code.place.clone();
        self.outage(self.spec.requests[&call].to_string(), place, setback)
    }

    fn outage(
        &mut self,
        request: String,
        place: Line,
        Setback { outage, target, is_plain }: Setback,
    ) -> Failure {
        let is_gone = matches!(outage, Outage::Unreachable(_) | Outage::Lost(_));
        let patience = if is_gone { Duration::from_millis(200) } else { Duration::ZERO };
        let advice = match self.server.as_mut().and_then(|server| server.ending(patience)) {
            Some(ending) => msg!(app_has_ended, ending),
            None => cure(&outage),
        };
        // The target stays out of reports, since a sender may have put a secret into it.
        let what = match is_plain {
            true => msg!(app_failed_on_plain, request, outage, advice),
            false => msg!(app_failed_from_value, request, outage, advice),
        };
        let detail = match &outage {
            Outage::NoValue { body } => {
                msg!(request_and_answer, target, answer = format!("{:?}", String::from_utf8_lossy(body)))
            }
            Outage::Unreachable(error) => msg!(lines, first = msg!(request_was, target), rest = error),
            Outage::Silent | Outage::Lost(_) | Outage::Status(_) => msg!(request_was, target),
        };
        self.failure(Some(place), what, Some(detail))
    }

    /// Stops the app, and shows the end of what it printed.
    fn failure(&mut self, place: Option<Line>, what: Message, detail: Option<Message>) -> Failure {
        let printed = self.server.take().map(Server::finish).unwrap_or_default();
        let is_stack_frame =
            |line: &&str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
        let lines = Vec::from_iter(printed.lines().filter(|line| !is_stack_frame(line)));
        let printed = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
        let output = match detail {
            Some(detail) if printed.is_empty() => detail,
            Some(detail) => msg!(lines, first = printed, rest = detail),
            None => Message::verbatim(printed),
        };
        Failure::broken(&self.adapter, place, what, output)
    }
}

fn has_got_a_plain_value(upstream: &ApiRecorder) -> bool {
    upstream.take().arrivals.iter().any(|it| it.request.holds(PLAIN))
}

fn is_failed_handshake(outage: &Outage) -> bool {
    matches!(outage, Outage::Unreachable(error) if error.kind() == std::io::ErrorKind::InvalidData)
}

fn cure(outage: &Outage) -> Message {
    match outage {
        _ if is_failed_handshake(outage) => {
            msg!(check_cacert)
        }
        Outage::Unreachable(_) => msg!(check_app_is_running),
        Outage::Silent => msg!(raise_timeout),
        Outage::Status(300..=399) => msg!(give_final_path),
        Outage::Status(401 | 403) => msg!(give_headers),
        Outage::Status(400 | 404 | 405 | 422) => msg!(check_get),
        Outage::Status(429) => msg!(set_pause),
        Outage::Lost(_) | Outage::Status(_) => msg!(look_in_app_log),
        Outage::NoValue { .. } => msg!(endpoint_must_repeat),
    }
}
