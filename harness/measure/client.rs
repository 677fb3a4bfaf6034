//! The ops `client` and `endpoints`, whose cases come from the sites that they find.

use crate::client::{self, values::Values};
use crate::endpoints;
use crate::model::{InputKind, Subject, Vector};
use crate::ops::{self, Measuring};
use crate::pool::{Pool, RunningAdapter};

/// The short list, and what `fuzz` has found and the team has kept among its vectors.
pub fn values(vectors: &[Vector]) -> Values {
    let mut values = Values::short_list();
    for vector in vectors.iter().filter(|it| it.kind == InputKind::Text && it.name.starts_with("found-")) {
        values.add_if_harmless(vector.name.clone(), vector.input.as_str().unwrap_or_default());
    }
    values
}

pub fn measure_all(pool: &mut Pool, subjects: &mut [Subject], values: &Values) {
    if subjects
        .iter()
        .any(|subject| subject.selected && subject.checks.iter().any(|it| ops::facts(it.op).has_sites()))
    {
        pool.each(subjects, |running, hosted| hosted.into_iter().for_each(|it| measure(running, it, values)));
    }
}

/// Starts the adapter, and also a sandbox for each of its calls that needs one. No method is called.
pub fn start_all(running: &mut RunningAdapter, hosted: &[&mut Subject]) {
    running.ready();
    for subject in hosted {
        for check in subject.checks.iter().filter(|check| ops::facts(check.op).runs_in_a_sandbox()) {
            running.in_sandboxes(&subject.name, check.op, |sandboxes, _| client::try_to_start(sandboxes));
        }
    }
}

/// Fills in the subject's check that has sites, if it has one.
pub fn measure(running: &mut RunningAdapter, subject: &mut Subject, values: &Values) {
    let Subject { name, policy, checks, .. } = subject;
    for check in checks {
        match ops::facts(check.op).measuring {
            Measuring::Sweep => running.in_sandboxes(name, check.op, |sandboxes, progress| {
                client::sweep(sandboxes, policy, values, check, progress)
            }),
            Measuring::Visit => running.in_app(name, |app, implementation, progress| {
                endpoints::sweep(app, implementation, policy, values, check, progress)
            }),
            Measuring::Call | Measuring::BuiltUrl | Measuring::Request | Measuring::Send => None,
        };
    }
}
