//! Sends the hard values to one endpoint, and has each of its sites judge what came out there.

use std::time::{Duration, Instant};

use super::markers::markers_in;
use super::outlets::Outlets;
use super::site::Endpoint;
use crate::adapter::{Example, Requests, Setback, Visit, Visitor};
use crate::client::values::{HardValue, Values};
use crate::messages::msg;
use crate::model::{Case, Cause, Causes, Op, Policy, Row, Value, Verdict};

/// How long to wait for a request to `{upstream}` that the marker brought before the answer, and for one
/// that it brought later.
const PATIENCE: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

pub struct Trial<'a, 'v> {
    pub visitor: &'a mut Visitor<'v>,
    pub policy: &'a Policy,
    pub example: &'a Example,
    pub endpoint: &'a mut Endpoint,
}

impl Trial<'_, '_> {
    pub fn run(&mut self, values: &Values, is_gate_exact: bool) -> Result<(), Setback> {
        let places = Vec::from_iter(self.endpoint.sites.iter().map(|site| site.places()));
        for value in values.iter() {
            let tells = |at: &usize| {
                !places[*at].is_empty() && value.tells_of(places[*at].iter().copied(), is_gate_exact)
            };
            let sites = Vec::from_iter((0..places.len()).filter(tells));
            if sites.is_empty() {
                continue;
            }
            match self.example.requests(self.policy, &value.text) {
                Some(requests) => self.send(value, &requests, &sites)?,
                // No request can bring it to this endpoint, so nothing is left untested.
                None if values.are_for_the_gate
                    && self.example.get.with(self.policy, &value.text).is_none() => {}
                None => self.endpoint.unsent.push(value.text.clone()),
            }
        }
        let is_a_path = self.takes_a_path()?;
        for site in &mut self.endpoint.sites {
            site.is_a_path |= is_a_path;
            site.excuse_slashes(self.example.create.is_some());
        }
        // The refusals count only if the app is still in order after them.
        match &self.endpoint.plain {
            Some(plain) if !self.endpoint.declined.is_empty() => self.visitor.confirm(plain),
            _ => Ok(()),
        }
    }

    fn send(&mut self, value: &HardValue, requests: &Requests, sites: &[usize]) -> Result<(), Setback> {
        let case = Case::new(Op::Endpoints, value.name.clone(), Value::text(&value.text), None);
        let (visit, outlets) = self.visit(requests, &case)?;
        let judge = |&at: &usize| self.endpoint.sites[at].judge(self.policy, &case, &outlets, &visit.onward);
        let came = Vec::from_iter(sites.iter().map(judge));
        let short = Vec::from_iter(sites.iter().zip(&came).filter(|it| *it.1 != Some(true)).map(|it| *it.0));
        // An app that fails on the recorder's reply fails on every value, but only after it has sent that on.
        let is_the_values = self.endpoint.plain.is_some() || came.iter().all(Option::is_none);
        let row = |actual, judgement| {
            Row::new(
                Case { expected: Some(Value::text(&value.text)), ..case.clone() }.into(),
                Some(actual),
                judgement,
            )
        };
        if let Some((words, cause)) = visit.fault().filter(|_| is_the_values) {
            let is_in_create = visit.created.as_ref().is_some_and(Result::is_err);
            let faults =
                if is_in_create { &mut self.endpoint.faults_in_create } else { &mut self.endpoint.faults };
            faults.push(row(Value::fault(words), (Verdict::Fault, cause.into())));
        } else if let Some(status) = visit.refusal().filter(|_| !short.is_empty()) {
            let refusal = Value::refusal(msg!(http_status, status));
            self.endpoint.declined.push((row(refusal, (Verdict::Rejects, Causes::default())), status));
        } else {
            short.into_iter().for_each(|at| self.endpoint.sites[at].unlinked.push(value.text.clone()));
        }
        Ok(())
    }

    fn visit(&mut self, requests: &Requests, case: &Case) -> Result<(Visit, Outlets), Setback> {
        let mut visit = match &self.endpoint.plain {
            Some(plain) => self.visitor.visit_with_care(requests, plain)?,
            None => self.visitor.visit(requests)?,
        };
        let is_turned_down = visit.failure().is_some() || visit.refusal().is_some();
        let sites = self.endpoint.sites.iter().filter(|_| !is_turned_down);
        for (has_all, is_late) in sites.filter_map(|site| site.awaits(self.policy, case)) {
            self.visitor.await_onward(
                &mut visit.onward,
                Instant::now() + PATIENCE[usize::from(is_late)],
                has_all,
            );
        }
        visit.onward.retain(|request| markers_in(request).is_empty());
        let value = case.input.as_str().unwrap_or_default();
        let outlets = Outlets::of(&visit, requests, self.visitor.prefix(), self.policy, value);
        Ok((visit, outlets))
    }

    /// A site rightly keeps a value's "/" if the endpoint itself takes that bare, as one that serves files does.
    fn takes_a_path(&mut self) -> Result<bool, Setback> {
        let keeps_it =
            |row: &Row| row.causes.contains(Cause::SlashKept) && !row.causes.contains(Cause::PathTraversal);
        let rows = self.endpoint.sites.iter().filter(|it| !it.is_a_path).flat_map(|it| &it.rows);
        let input = rows.filter(|row| keeps_it(row)).find_map(|row| row.case.input.as_str());
        let Some(get) = input.and_then(|it| self.example.get.with_a_path(self.policy, it)) else {
            return Ok(false);
        };
        Ok(self.visitor.visit(&Requests { create: None, get })?.answer.is_ok_and(|it| it.status < 400))
    }
}
