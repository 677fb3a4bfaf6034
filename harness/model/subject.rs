//! A thing under test, with its checks and their rows.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Absence, Accept, Channel, Line, MethodAccount, Op, Policy, Row, Untested, Value, Verdict};
use crate::messages::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// `adapter/name`, `from -> via -> to`, or a gateway's name.
    pub name: Arc<str>,
    pub role: Role,
    /// False where `--only` or `survey` left it out.
    pub selected: bool,
    /// The rules that its cases are judged by.
    pub policy: Arc<Policy>,
    /// Why a route or a hop could not run. An implementation's problem is that of its adapter.
    pub problem: Option<Message>,
    /// One for each op, in the order of the ops.
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Implementation(Implementation),
    Route(Route),
    /// What an HTTP client or a gateway does to a fixed set of request targets.
    Hop(Hop),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Implementation {
    pub adapter: String,
    /// Where a team's own code is configured.
    pub origin: Option<Origin>,
    /// For a recipe: the whole source file that the calls use.
    pub source: Option<Source>,
}

/// Tells a team's code from other code of the same name in another CI job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Origin {
    /// The config's path from the root of its repository; null outside one.
    pub config: Option<String>,
    /// A fingerprint of the adapter's language or command, folder, class path and prelude.
    pub setup: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Source {
    pub file: String,
    /// The line that makes the calls work; empty where none is needed.
    pub import: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub from: String,
    pub via: Vec<String>,
    pub to: String,
    /// How many of this config's values the other team's results have no output for.
    pub unrecorded: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hop {
    pub kind: HopKind,
    pub status: Health,
    pub version: Option<String>,
    /// The longest request target that arrived, where a longer one was refused.
    pub max_length: Option<usize>,
    /// The ready gateway that does this gateway's job and leaves targets alone.
    pub safe_form: Option<String>,
}

words! {
    pub enum HopKind {
        Client = "client",
        Gateway = "gateway",
    }
}

words! {
    /// Whether an adapter or hop could do its work.
    pub enum Health {
        Ok = "ok",
        Missing = "missing",
        Broken = "broken",
    }
}

impl Health {
    /// What follows "is" in a sentence.
    pub fn words(self) -> Message {
        match self {
            Self::Ok => msg!(state_ok),
            Self::Missing => msg!(state_missing),
            Self::Broken => msg!(state_broken),
        }
    }
}

/// One op of a subject. On a route it is the sender's op, and `actual` is what the receiver got.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub op: Op,
    /// The expression that runs (for a built-in one, without its wrapping), or a ready gateway's config. A team's own gateway config is never shown.
    pub call: Option<String>,
    /// Where the team's config has the call.
    pub place: Option<Line>,
    /// `None` where the check is only surveyed.
    pub required: Option<Requirement>,
    /// In the order of the vectors.
    pub rows: Vec<Row>,
    pub untested: Vec<Untested>,
    /// For `client` and `endpoints`: the sites that its rows name, in order of name.
    pub sites: Vec<Site>,
    /// For `client`, every public method, and for `endpoints`, every endpoint, in order of name.
    pub methods: Vec<MethodAccount>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Requirement {
    pub accept: Accept,
    /// Whether the config names the op under `ops`.
    pub is_listed: bool,
}

/// What a row of an API client is about: an argument of a method, or a whole method. For an app, an endpoint
/// stands as the method, and each kind of URL that it gives out as an argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Site {
    /// What the rows have as their `site`, such as `Tags.getTag(name)`.
    pub name: Arc<str>,
    /// The same for all arguments of one method, such as `Tags.getTag`.
    pub method: Arc<str>,
    /// The call with `{}` for the value, such as `Tags.getTag(project: "x", name: {})`.
    pub call: String,
    /// Where the method is written, if the runtime knows. A library's path starts at its package.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Line>,
}

impl Subject {
    /// One that is selected and has no check yet.
    pub fn new(name: impl Into<Arc<str>>, role: Role, policy: &Arc<Policy>) -> Self {
        let (name, policy) = (name.into(), Arc::clone(policy));
        Self { name, role, selected: true, policy, problem: None, checks: Vec::new() }
    }

    /// A client or a gateway that has not been sent anything yet.
    pub fn new_hop(name: &str, kind: HopKind, call: Option<String>, policy: &Arc<Policy>) -> Self {
        let hop = Hop { kind, status: Health::Ok, version: None, max_length: None, safe_form: None };
        Self {
            checks: vec![Check { call, ..Check::new(Op::Send) }],
            ..Self::new(name, Role::Hop(hop), policy)
        }
    }

    pub fn implementation(&self) -> Option<&Implementation> {
        if let Role::Implementation(implementation) = &self.role { Some(implementation) } else { None }
    }

    pub fn route(&self) -> Option<&Route> {
        if let Role::Route(route) = &self.role { Some(route) } else { None }
    }

    pub fn hop(&self) -> Option<&Hop> {
        if let Role::Hop(hop) = &self.role { Some(hop) } else { None }
    }

    /// Tells it from every other subject. The name alone does not, since a client is also an implementation.
    pub fn key(&self) -> (u8, Arc<str>) {
        let role = match self.role {
            Role::Implementation(_) => 0,
            Role::Route(_) => 1,
            Role::Hop(_) => 2,
        };
        (role, self.name.clone())
    }

    /// How a sentence names it.
    pub fn title(&self) -> Message {
        let name = &self.name;
        match &self.role {
            Role::Implementation(_) => Message::verbatim(name),
            Role::Route(_) => msg!(route_title, name),
            Role::Hop(Hop { kind: HopKind::Client, .. }) => msg!(client_title, name),
            Role::Hop(Hop { kind: HopKind::Gateway, .. }) => msg!(gateway_title, name),
        }
    }

    /// The names of the implementations and gateways that a value passes, in order.
    pub fn stations(&self) -> Vec<&str> {
        match &self.role {
            Role::Implementation(_) | Role::Hop(_) => vec![&self.name],
            Role::Route(Route { from, via, to, .. }) => {
                [from].into_iter().chain(via).chain([to]).map(String::as_str).collect()
            }
        }
    }

    pub fn check(&self, op: Op) -> Option<&Check> {
        self.checks.iter().find(|check| check.op == op)
    }

    /// The check of this op, which is added if there is none.
    pub fn check_mut(&mut self, op: Op) -> &mut Check {
        let position = self.checks.partition_point(|check| check.op < op);
        if self.checks.get(position).is_none_or(|check| check.op != op) {
            self.checks.insert(position, Check::new(op));
        }
        &mut self.checks[position]
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.checks.iter().flat_map(|check| &check.rows)
    }

    pub fn required_checks(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| check.required.is_some())
    }

    /// Every route is required, also one whose stored results do not say which ops it has.
    pub fn is_required(&self) -> bool {
        self.route().is_some() || self.required_checks().next().is_some()
    }

    /// Whether it is a team's own implementation.
    pub fn is_own(&self) -> bool {
        self.checks.iter().any(|check| check.place.is_some())
    }

    pub fn is_recipe(&self) -> bool {
        self.implementation().is_some_and(|it| it.source.is_some())
    }

    /// The rows of a hop in which a legal target was changed or refused.
    pub fn changes(&self) -> Vec<&Row> {
        self.rows().filter(|row| row.verdict.differs() && !row.is_advisory()).collect()
    }
}

impl Check {
    pub fn new(op: Op) -> Self {
        Self {
            op,
            call: None,
            place: None,
            required: None,
            rows: Vec::new(),
            untested: Vec::new(),
            sites: Vec::new(),
            methods: Vec::new(),
        }
    }

    pub fn site_of(&self, row: &Row) -> Option<&Site> {
        let name = row.site()?;
        self.sites.binary_search_by(|site| site.name.cmp(name)).ok().map(|at| &self.sites[at])
    }

    /// How many cases it ran.
    pub fn tested(&self) -> usize {
        self.rows.iter().filter(|row| row.was_tested() && row.verdict != Verdict::Unreached).count()
    }

    pub fn ran_a_case(&self) -> bool {
        self.rows.iter().any(|row| row.was_tested() && row.verdict != Verdict::Unreached)
    }

    /// The parts that ran no case, and for a required check each value that a server may refuse.
    pub fn not_tested(&self) -> Vec<Untested> {
        let excused = self.rows.iter().filter_map(|row| {
            Some(Untested {
                name: row.case.vector.to_string(),
                reason: self.excuse(row)?.clone(),
                kind: None,
                detail: None,
            })
        });
        self.untested.iter().cloned().chain(excused).collect()
    }

    /// Why a required check does not hold an app or a gateway to this row.
    pub fn excuse<'a>(&self, row: &'a Row) -> Option<&'a Message> {
        let Some(Value::Absent(Absence::Untested(reason))) = &row.actual else { return None };
        let was_for_a_server = Channel::of(self.op).is_some() && row.case.expected.is_some();
        (self.required.is_some() && was_for_a_server && !row.was_tested()).then_some(reason)
    }

    /// Whether there is no decision unless it runs a case: the team wrote its call, or listed its op.
    pub fn must_run(&self) -> bool {
        self.required.as_ref().is_some_and(|it| it.is_listed || self.place.is_some())
    }
}
