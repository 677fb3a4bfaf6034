//! Sweeps an API client: lists its methods, follows each argument that could hold text into the URLs that
//! it sends, and tries hard values there. The hosts only list and call. A `request` is run as one such method.

mod account;
mod attempt;
mod base_path;
mod branches;
mod called;
mod confirm;
mod declared;
mod explore;
mod explored;
mod explorer;
mod fitting;
mod home;
mod lane;
mod lanes;
mod listing;
pub mod marker;
mod method;
mod reasons;
mod requester;
mod selection;
mod shape;
mod sites;
mod slot;
mod trial;
mod typescript;
pub mod values;
mod walk;
mod watch;
mod words;

use std::sync::Arc;

use indicatif::ProgressBar;

use crate::adapter::{Failure, Sandboxes};
use crate::messages::msg;
use crate::model::{Check, Coverage, Policy};
use crate::ops;
use explorer::Explorer;
use lanes::Lanes;
pub use requester::Requester;
use selection::Selection;
use values::Values;

/// Starts a host, and has it make its client.
pub fn try_to_start(sandboxes: &Arc<Sandboxes>) -> Result<(), Failure> {
    Lanes::start(sandboxes)?.client_type().map(drop)
}

/// Fills in the check of one `client` call.
pub fn sweep(
    sandboxes: &Arc<Sandboxes>,
    policy: &Policy,
    values: &Values,
    check: &mut Check,
    progress: &ProgressBar,
) -> Result<(), Failure> {
    let selection = Selection::new(sandboxes.options());
    let is_gate_exact = ops::is_exact(check);
    let holds_lists = sandboxes.options().holds_lists && values.are_for_the_gate;
    let explorer = Explorer { policy, values, selection: &selection, is_gate_exact, holds_lists };
    account::fill(check, walk::all(sandboxes, &explorer, progress)?, values.are_for_the_gate);
    selection.verify().map_err(|(line, cause)| sandboxes.failure(Some(line), cause, ""))?;
    if check.methods.iter().all(|it| it.state > Coverage::Validated) {
        // There is no decision, so "Not tested" tells of all methods, and no finding of any.
        check.rows.clear();
        let why = match (check.untested.is_empty(), check.methods.is_empty()) {
            (true, true) => msg!(no_public_method),
            (true, false) => msg!(none_that_is_called),
            (false, _) => msg!(see_not_tested),
        };
        return Err(sandboxes.failure(None, msg!(arguments_reached_no_url, why), ""));
    }
    Ok(())
}
