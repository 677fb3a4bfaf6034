//! An HTTP client as a hop: an implementation's `send` call, aimed at a backend that records.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use super::super::member::Member;
use crate::adapter::{Failure, Reply, Secrets};
use crate::http::recorder::Recorder;
use crate::http::{Arrival, survey};
use crate::judge::target;
use crate::model::{
    Case, Cause, Health, HopKind, HopResult, Implementation, InputKind, Op, Policy, Row, Text, Value, Vector,
    Verdict,
};
use crate::reference::expected;
use crate::system::{Context, Result};

/// What became of a target, and the fault if the call crashed or hung on it.
pub type Outcome = (Arrival, Option<Cause>);

pub struct ClientHop {
    pub name: Arc<str>,
    pub adapter: String,
    pub result: HopResult,
    recorder: Recorder,
    is_required: bool,
}

impl ClientHop {
    pub fn new(implementation: &Implementation) -> Result<Self> {
        let code = implementation.calls.get(&Op::Send).cloned();
        Ok(Self {
            name: implementation.name.clone(),
            adapter: implementation.adapter.clone(),
            result: HopResult { code, ..HopResult::new(&implementation.name, HopKind::Client) },
            recorder: Recorder::start().context("cannot listen on loopback for the HTTP clients")?,
            is_required: implementation.required.contains_key(&Op::Send),
        })
    }

    /// Surveys the client, and returns its rows for the gate if that requires it.
    pub fn measure(&mut self, policy: &Policy, vectors: &[Vector], member: &mut Member) -> Vec<Row> {
        self.probe(member);
        let targets = survey::targets();
        let outcomes = self.carry(&targets, member).unwrap_or_default();
        let passage =
            |(sent, (arrival, _)): (&Text, Outcome)| survey::passage(policy, sent.clone(), sent, arrival);
        self.result.targets = targets.iter().zip(outcomes).map(passage).collect();
        let rows = if self.is_required { self.rows(policy, vectors, member) } else { Vec::new() };
        let adapter = member.result();
        (self.result.status, self.result.version) = (adapter.status, adapter.runtime);
        self.result.problem = adapter.problem.filter(|_| adapter.status != Health::Ok);
        rows
    }

    /// Sends a trivial target, so that a typo cannot pass for a refusal.
    fn probe(&mut self, member: &mut Member) {
        let outcomes = self.carry(&["/a".into()], member).unwrap_or_default();
        if let [(Arrival { target: Err(reason), .. }, _)] = &outcomes[..] {
            let offer = member.offer(&self.name);
            let place = offer.and_then(|offer| offer.calls.get(&Op::Send)).map(|(_, place)| place.clone());
            let reason = Secrets::env_and_folders_of(&member.adapter).hide_in_message(reason, &[]);
            let what = format!("{} send fails on a trivial URL: {reason}", self.name);
            member.give_up(Failure::broken(&member.adapter, place, &what, ""));
        }
    }

    /// `None` where the adapter is not running.
    pub fn carry(&mut self, targets: &[Text], member: &mut Member) -> Option<Vec<Outcome>> {
        let urls = Vec::from_iter(self.recorder.urls(targets).into_iter().map(Value::Text));
        let call = member.offer(&self.name)?.calls.get(&Op::Send)?.0;
        let replies = member.ask(vec![(call, urls.iter().collect())])?.pop()?;
        let errors = Vec::from_iter(replies.iter().map(|reply| match reply {
            Reply::Value(Value::Error(message)) | Reply::Unusable(message) | Reply::Fault(_, message) => {
                Some(message)
            }
            _ => None,
        }));
        let arrived = self.recorder.take(&Vec::from_iter(errors.iter().map(Option::is_none)));
        let origin = self.recorder.address();
        let outcome = |((target, error), reply): ((Option<Text>, Option<&Arc<str>>), &Reply)| {
            let reason =
                || error.map_or("the call returned without a request".into(), |it| steady(it, origin));
            let fault = if let Reply::Fault(cause, _) = reply { Some(*cause) } else { None };
            (Arrival { status: None, target: target.ok_or_else(reason) }, fault)
        };
        Some(arrived.into_iter().zip(errors).zip(&replies).map(outcome).collect())
    }

    /// A URL that is written as the policy says must arrive byte for byte.
    fn rows(&mut self, policy: &Policy, vectors: &[Vector], member: &mut Member) -> Vec<Row> {
        let written = |vector: &Vector| {
            let [segment, param] =
                [Op::EncodeSegment, Op::EncodeParam].map(|op| expected(policy, op, &vector.input));
            let target = format!("/p/{}?q={}", segment?.as_str()?, param?.as_str()?);
            (!target::is_advisory(target.as_bytes())).then(|| (vector.name.clone(), Text::from(target)))
        };
        let texts = vectors.iter().filter(|vector| vector.kind == InputKind::Text);
        let (names, targets): (Vec<_>, Vec<_>) = texts.filter_map(written).unzip();
        let outcomes = self.carry(&targets, member).unwrap_or_default();
        let row = |((vector, sent), (arrival, fault)): ((Arc<str>, Text), Outcome)| {
            let judged =
                || target::judge(policy, sent.bytes(), arrival.target.as_ref().ok().map(Text::bytes), None);
            let (verdict, causes) = fault.map_or_else(judged, |cause| (Verdict::Fault, cause.into()));
            let input = Value::Text(sent);
            let case = Arc::new(Case { op: Op::Send, vector, expected: Some(input.clone()), input });
            let actual = Some(arrival.target.map_or_else(Value::error, Value::Text));
            Row {
                implementation: self.name.clone(),
                case,
                actual,
                verdict,
                causes,
                standing: None,
                trace: None,
            }
        };
        names.into_iter().zip(targets).zip(outcomes).map(row).collect()
    }
}

/// A client's message without the port, which changes from run to run.
fn steady(message: &str, backend: SocketAddr) -> String {
    message.replace(&backend.to_string(), &Ipv4Addr::LOCALHOST.to_string())
}
