//! Puts what was found into the check, with every endpoint and site in one state.

use std::sync::Arc;

use super::site::{Endpoint, Site, UPSTREAM};
use crate::input::quoting::quote;
use crate::messages::{Message, msg};
use crate::model::{
    self, ArgumentAccount, Check, Coverage, Line, MethodAccount, Op, Row, Untested, UntestedKind,
};
use crate::reference::percent::has_a_mark;

/// `is_for_the_gate` gives a row to each thing that was not reached.
pub fn fill(check: &mut Check, all: Vec<Endpoint>, has_upstream: bool, is_for_the_gate: bool) {
    if has_upstream && all.iter().flat_map(|it| &it.sites).all(|site| site.outlet != UPSTREAM) {
        let (name, reason) = ("{upstream}".into(), msg!(upstream_got_no_value));
        check.untested.push(Untested { name, reason, kind: None, detail: None });
    }
    for endpoint in all {
        let (method, source) = (endpoint.name.clone(), endpoint.place.clone());
        Ledger { check, method, source, is_for_the_gate }.enter(endpoint);
    }
    check.sites.sort_by(|a, b| a.name.cmp(&b.name));
    check.sites.dedup_by(|a, b| a.name == b.name);
    check.methods.sort_by(|a, b| a.name.cmp(&b.name));
}

struct Ledger<'a> {
    check: &'a mut Check,
    /// The endpoint's name, and its line in the config.
    method: Arc<str>,
    source: Line,
    is_for_the_gate: bool,
}

impl Ledger<'_> {
    fn enter(&mut self, mut endpoint: Endpoint) {
        let (name, call) = (endpoint.name.clone(), format!("GET {}", endpoint.name));
        let sites = std::mem::take(&mut endpoint.sites);
        let arguments = Vec::from_iter(sites.into_iter().map(|site| self.site(site, &endpoint)));
        self.add_rows(&name, &call, endpoint.faults);
        if let Some(create) = &endpoint.create {
            self.add_rows(&format!("{name} -> create").into(), create, endpoint.faults_in_create);
        }
        let declined = endpoint.declined.iter().map(|(row, status)| {
            format!("{} ({status})", quote(row.case.input.as_str().unwrap_or_default()))
        });
        self.list(&name, UntestedKind::Declined, declined);
        self.list(&name, UntestedKind::Unsent, endpoint.unsent.iter().map(|it| quote(it)));
        let remarks = endpoint.remarks.into_iter();
        self.check
            .untested
            .extend(remarks.map(|(kind, detail)| Untested::of_kind(name.to_string(), kind, detail)));
        let (state, reason) = match endpoint.why_unreached {
            Some((kind, answer)) => (self.explain(&name, &call, kind, Some(answer)), Some(kind)),
            None => {
                let best = arguments.iter().min_by_key(|it| it.state);
                best.map_or((Coverage::NotReached, None), |it| (it.state, it.reason))
            }
        };
        let source = Some(self.source.clone());
        self.check.methods.push(MethodAccount {
            name,
            service: String::new(),
            state,
            reason,
            source,
            arguments,
        });
    }

    fn site(&mut self, site: Site, endpoint: &Endpoint) -> ArgumentAccount {
        let (name, kind) = (Arc::from(site.name()), site.kind());
        let rows = [&site.rows, &endpoint.faults, &endpoint.faults_in_create];
        let has_had_a_hard_value =
            rows.into_iter().flatten().any(|row| row.case.input.as_str().is_some_and(has_a_mark));
        let fate = match &site.model {
            Err(kind) => Err(*kind),
            Ok(_) if has_had_a_hard_value => Ok(Coverage::Tested),
            Ok(_) if !self.is_for_the_gate && !site.rows.is_empty() => Ok(Coverage::Tested),
            Ok(_) if !site.rewritten.is_empty() => Err(UntestedKind::Rewritten),
            Ok(_) if site.unlinked.is_empty() && !endpoint.declined.is_empty() => Ok(Coverage::Validated),
            Ok(_) => Err(UntestedKind::MarkerOnly),
        };
        let state = match fate {
            Err(kind) => self.explain(&name, &site.call, kind, None),
            Ok(state) => {
                let kept = |row: Row| if site.is_a_path { row.with_slashes_kept() } else { row };
                let refusals = endpoint.declined.iter().filter(|_| state == Coverage::Validated);
                let rows = site.rows.into_iter().map(kept).chain(refusals.map(|(row, _)| row.as_right()));
                self.add_rows(&name, &site.call, rows.collect());
                self.list(&name, UntestedKind::Unlinked, site.unlinked.iter().map(|it| quote(it)));
                self.list(&name, UntestedKind::Rewritten, site.rewritten.iter().map(|it| quote(it)));
                self.list(&name, UntestedKind::Unfollowed, site.undecided.iter().map(|it| quote(it)));
                state
            }
        };
        ArgumentAccount { name: kind, site: Some(name), state, reason: fate.err() }
    }

    fn add_rows(&mut self, name: &Arc<str>, call: &str, rows: Vec<Row>) {
        if !rows.is_empty() {
            let (method, source) = (self.method.clone(), Some(self.source.clone()));
            self.check.sites.push(model::Site { name: name.clone(), method, call: call.into(), source });
            self.check.rows.extend(rows.into_iter().map(|row| row.with_site(name.clone())));
        }
    }

    /// Says why an endpoint or a site was not tested. What was not reached also gets a row.
    fn explain(
        &mut self,
        name: &Arc<str>,
        call: &str,
        kind: UntestedKind,
        detail: Option<Message>,
    ) -> Coverage {
        self.check.untested.push(Untested::of_kind(name.to_string(), kind, detail));
        if self.is_for_the_gate && kind.state() == Coverage::NotReached {
            self.add_rows(name, call, vec![Row::unreached(Op::Endpoints, name.clone(), kind)]);
        }
        kind.state()
    }

    /// Lists the values that were not judged for this reason, if there are any.
    fn list(&mut self, name: &str, kind: UntestedKind, values: impl Iterator<Item = String>) {
        let values = Vec::from_iter(values).join(", ");
        if !values.is_empty() {
            self.check.untested.push(Untested::of_kind(name.into(), kind, Some(Message::verbatim(values))));
        }
    }
}
