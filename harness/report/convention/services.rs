//! The team's services and routes as the run found them, and the exceptions that the baseline records.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use serde::Serialize;

use crate::findings::{Difference, Finding, Findings};
use crate::model::{
    Cause, Check, Coverage, Op, Results, Row, Site, Standing, Subject, UntestedKind, Verdict,
};
use crate::ops;

/// One of the team's adapters, or a route.
#[derive(Serialize)]
pub struct Service<'a> {
    name: &'a str,
    state: State,
    /// The ops that ran a case.
    ops: BTreeSet<Op>,
    /// Whether some of it did not run, or was not reached.
    in_part: bool,
    /// Whether an endpoint refused some values, or could not be tested with them.
    lacks_values: bool,
    has_own_rules: bool,
    /// For its API clients and endpoints.
    methods: Vec<Methods<'a>>,
    /// The cases that ran, and those of them that differ.
    cases: usize,
    differing: usize,
    is_route: bool,
}

/// In the order in which they are listed. A service has the first that any of its cases has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Untested,
    Breaks,
    Excepted,
    Tolerated,
    Follows,
}

#[derive(Serialize)]
struct Methods<'a> {
    implementation: &'a str,
    /// If not, an endpoint stands for a method.
    is_client: bool,
    /// How many it has, whether or not they put a value into a URL.
    count: usize,
    /// Those that break a rule, with or without an exception.
    faulty: BTreeSet<&'a str>,
}

/// The services before the routes, and of each those first that need attention.
pub fn of(results: &Results) -> Vec<Service<'_>> {
    let mut adapters = IndexMap::<&str, Vec<&Subject>>::new();
    for subject in results.subjects.iter().filter(|it| it.is_own()) {
        if let Some(implementation) = subject.implementation() {
            adapters.entry(&implementation.adapter).or_default().push(subject);
        }
    }
    let routes = results.routes().map(|route| (&*route.name, vec![route]));
    let mut all = Vec::from_iter(adapters.into_iter().chain(routes).map(|it| service(results, it.0, &it.1)));
    all.sort_by_key(|it| (it.is_route, it.state, !it.in_part));
    all
}

fn service<'a>(results: &Results, name: &'a str, subjects: &[&'a Subject]) -> Service<'a> {
    let checks = || subjects.iter().flat_map(|&it| it.checks.iter().map(move |check| (it, check)));
    let states = || {
        checks().flat_map(|(_, check)| check.rows.iter().filter_map(move |row| state(results, check, row)))
    };
    let methods = |(subject, check): (&'a Subject, &'a Check)| {
        let is_faulty =
            |row: &&Row| matches!(state(results, check, row), Some(State::Breaks | State::Excepted));
        let faulty = check.rows.iter().filter(is_faulty).filter_map(|row| check.site_of(row));
        let with_sites = HashSet::from_iter(check.sites.iter().map(|site| &site.method)).len();
        Methods {
            implementation: &subject.name,
            is_client: check.op == Op::Client,
            count: check.methods.len().max(with_sites),
            faulty: faulty.map(|site| &*site.method).collect(),
        }
    };
    let has_a_problem = |it: &&Subject| {
        it.problem.is_some() || results.adapter_of(it).is_some_and(|adapter| adapter.problem.is_some())
    };
    Service {
        name,
        state: states().min().unwrap_or(State::Untested),
        ops: checks().filter(|(_, check)| check.ran_a_case()).map(|(_, check)| check.op).collect(),
        in_part: subjects.iter().any(has_a_problem) || checks().any(|(_, check)| has_a_gap(check)),
        lacks_values: checks()
            .flat_map(|(_, check)| &check.untested)
            .any(|it| it.kind.is_some_and(is_about_values)),
        has_own_rules: subjects.iter().any(|it| it.policy != results.policy),
        methods: checks().filter(|(_, check)| !check.sites.is_empty()).map(methods).collect(),
        cases: states().count(),
        differing: states().filter(|&it| it != State::Follows).count(),
        is_route: subjects.iter().any(|it| it.route().is_some()),
    }
}

/// `None` where the row tested nothing. Code that is only surveyed is held to the config's `accept`.
fn state(results: &Results, check: &Check, row: &Row) -> Option<State> {
    let accept = check.required.as_ref().map_or(&results.setting.accept, |it| &it.accept);
    Some(match row.verdict {
        Verdict::Unsupported | Verdict::Unreached => return None,
        Verdict::Same => State::Follows,
        _ if row.standing == Some(Standing::Known) => State::Excepted,
        verdict if !row.fails() && ops::passes(accept, check.op, verdict, row.causes) => State::Tolerated,
        _ => State::Breaks,
    })
}

fn has_a_gap(check: &Check) -> bool {
    let is_missed = |kind: UntestedKind| {
        kind == UntestedKind::Excluded || kind.state() == Coverage::NotReached && !is_about_values(kind)
    };
    !check.ran_a_case()
        || check.rows.iter().any(|row| row.verdict == Verdict::Unreached)
        || check.untested.iter().any(|it| it.kind.is_none_or(is_missed))
}

/// Such an endpoint was tested, though not with every value.
fn is_about_values(kind: UntestedKind) -> bool {
    use UntestedKind::*;
    matches!(kind, Declined | Unlinked | Unsent | Rewritten | Unfollowed)
}

/// The recorded faults of one call or route that have the same terms.
#[derive(Serialize)]
pub struct Exception<'a> {
    terms: Terms<'a>,
    /// The worst first, each with the op of whoever is at fault.
    faults: Vec<(Cause, Op)>,
    /// Those of a client's methods, or of an app's endpoints, that have the fault.
    methods: BTreeSet<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
struct Terms<'a> {
    name: &'a str,
    op: Op,
    owner: Option<&'a str>,
    reason: Option<&'a str>,
    expires: Option<&'a str>,
    has_expired: bool,
}

/// Those that have expired come first. A client or an app has one for each fault, so that no method is
/// blamed for the fault of another.
pub fn exceptions<'a>(findings: &Findings<'a>) -> Vec<Exception<'a>> {
    let expired = findings.failing.iter().filter(|it| it.worst.standing == Some(Standing::Expired));
    let mut all = IndexMap::new();
    for finding in expired.chain(&findings.known) {
        let fault = (finding.worst.cause, finding.culprit.op);
        for (terms, site) in cases(finding) {
            let exception = all.entry((terms, site.map(|_| fault))).or_insert_with(|| Exception {
                terms,
                faults: Vec::new(),
                methods: BTreeSet::new(),
            });
            if !exception.faults.contains(&fault) {
                exception.faults.push(fault);
            }
            exception.methods.extend(site.map(|it| &*it.method));
        }
    }
    all.into_values().collect()
}

/// The terms and the site of each. A case that was recorded without owner, reason and expiry has no note.
fn cases<'a>(finding: &Finding<'a>) -> impl Iterator<Item = (Terms<'a>, Option<&'a Site>)> {
    let Difference { subject, check, standing, .. } = finding.worst;
    let notes = HashMap::from_iter(finding.notes.iter().map(|&it| ((it.site.as_ref(), &it.input), it)));
    finding.rows().map(move |row| {
        let note = notes.get(&(row.site(), &row.case.input));
        let terms = Terms {
            name: &subject.name,
            op: check.op,
            owner: note.and_then(|it| it.owner.as_deref()),
            reason: note.and_then(|it| it.reason.as_deref()),
            expires: note.and_then(|it| it.expires.as_deref()),
            has_expired: standing == Some(Standing::Expired),
        };
        (terms, check.site_of(row))
    })
}
