//! The op `endpoints`: markers show where an app gives a value out in a URL, or sends it on. Each such place
//! is a site, which then gets the hard values of a client's argument.

mod account;
mod html;
mod lookalikes;
mod markers;
mod outlets;
mod site;
mod trial;

use indicatif::ProgressBar;

use crate::adapter::{App, Failure, Implementation};
use crate::client::values::Values;
use crate::mask::clipped;
use crate::messages::msg;
use crate::model::{Check, Op, Policy};
use crate::ops;
use trial::Trial;

/// Fills in the check of one list of `endpoints`.
pub fn sweep(
    app: &mut App,
    implementation: &Implementation,
    policy: &Policy,
    values: &Values,
    check: &mut Check,
    progress: &ProgressBar,
) -> Result<(), Failure> {
    let (options, is_gate_exact) = (&implementation.client_options, ops::is_exact(check));
    let (all, has_upstream) =
        app.visit(implementation.calls[&Op::Endpoints].0, &options.reply, |visitor, examples| {
            progress.inc_length(examples.len() as u64);
            let mut all = markers::follow(visitor, policy, options, examples)?;
            for (endpoint, example) in all.iter_mut().zip(examples) {
                let mut trial = Trial { visitor, policy, example, endpoint };
                trial.run(values, is_gate_exact).map_err(|setback| (example, setback))?;
                progress.inc(1);
            }
            Ok((all, visitor.has_upstream()))
        })?;
    // The sites of an endpoint that was not reached are not known, and a glob may be meant for them.
    if all.iter().all(|it| it.why_unreached.is_none()) {
        for (key, globs) in [("plain", &options.plain), ("paths", &options.paths)] {
            let is_used = |glob| all.iter().any(|it| it.sites.iter().any(|site| site.is_named_by(glob)));
            if let Some(idle) = globs.iter().find(|&glob| !is_used(glob)) {
                let sites = all.iter().flat_map(|it| &it.sites).map(site::Site::name);
                let sites = clipped(&Vec::from_iter(sites).join(", "));
                let what = msg!(glob_is_in, glob = idle.text, cause = msg!(site_glob_idle, key, sites));
                return Err(Failure::broken(&app.adapter, Some(idle.place.clone()), what, ""));
            }
        }
    }
    account::fill(check, all, has_upstream, values.are_for_the_gate);
    Ok(())
}
