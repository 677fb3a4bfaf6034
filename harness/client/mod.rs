//! Sweeps an API client: lists its methods, follows each string argument into the URLs that it sends,
//! and tries hard values there. The hosts only list and call. A `request` is run as one such method.

mod called;
mod confirm;
mod explore;
mod lane;
mod lanes;
mod marker;
mod method;
mod requester;
mod selection;
pub mod values;
mod watch;

use std::sync::Arc;

use foldhash::HashMap;
use indicatif::ProgressBar;

use crate::adapter::{Failure, QUOTE, Sandboxes};
use crate::messages::msg;
use crate::model::{Check, Policy, Untested, UntestedKind};
use explore::{Explored, Explorer, Service, Tested};
use lanes::Lanes;
use method::Method;
pub use requester::Requester;
use selection::Selection;
use values::Values;

/// No client nests its services deeper, but a builder may return builders without end.
const MOST_STEPS: usize = 5;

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
    let explorer = Explorer { policy, values, selection: &selection };
    let mut lanes = Lanes::start(sandboxes)?;
    // Each type of service is walked under one parent only, since many services share their helpers.
    let mut parents = HashMap::from_iter([(lanes.client_type()?, None)]);
    let mut services = vec![Method::root(&sandboxes.adapter)];
    let (mut fetched, mut all) = (Vec::new(), Vec::new());
    while !services.is_empty() {
        let listed = lanes.each(&services, |lane, service| lane.members(service))?;
        let mut methods = Vec::new();
        for (service, members) in services.iter().zip(listed) {
            match members {
                Ok(members) => methods.extend(members.into_iter().filter(|it| selection.calls(it))),
                Err(why) if service.depth() == 0 => {
                    let what = msg!(cannot_list_methods, error = QUOTE);
                    return Err(sandboxes.failure(None, what, "").quoting(&why));
                }
                Err(why) => {
                    check.untested.push(Untested::of_kind(service.name(), UntestedKind::Raised, Some(why)))
                }
            }
        }
        progress.inc_length(methods.len() as u64);
        let explored = lanes
            .each(&methods, |lane, method| explorer.explore(lane, method).inspect(|_| progress.inc(1)))?;
        services.clear();
        for (method, Explored { services: found, fetched: object, tested }) in
            methods.into_iter().zip(explored)
        {
            for Service { kind, method } in found {
                let parent = Some(method.parent_name());
                if *parents.entry(kind).or_insert(parent.clone()) == parent && method.depth() < MOST_STEPS {
                    services.push(method);
                }
            }
            fetched.extend(object);
            all.push((method, tested));
        }
    }
    // A method that sends in the background is taken again, and this time waited for.
    let delays = lanes.late_methods();
    let late = Vec::from_iter((0..all.len()).filter(|&at| delays.contains_key(&all[at].0.owner())));
    let again =
        lanes.each(&late, |lane, &at| explorer.explore_late(lane, &all[at].0, delays[&all[at].0.owner()]))?;
    late.into_iter().zip(again).for_each(|(at, explored)| all[at].1 = explored.tested);
    for (_, Tested { sites, rows, untested }) in all {
        check.sites.extend(sites);
        check.rows.extend(rows);
        check.untested.extend(untested);
    }
    fetched.retain(|it| parents.insert(it.kind.clone(), None).is_none());
    let listed = lanes.each(&fetched, |lane, object| lane.members(&object.method))?;
    let unvisited =
        listed.into_iter().flatten().flatten().filter(|it| it.may_send_a_string() && selection.tests(it));
    check.untested.extend(unvisited.map(|it| Untested::of_kind(it.name(), UntestedKind::Unvisited, None)));
    check.sites.sort_by(|a, b| a.name.cmp(&b.name));
    selection.verify().map_err(|(line, cause)| sandboxes.failure(Some(line), cause, ""))?;
    if check.sites.is_empty() {
        let why = if check.untested.is_empty() { msg!(no_public_method) } else { msg!(see_not_tested) };
        return Err(sandboxes.failure(None, msg!(arguments_reached_no_url, why), ""));
    }
    Ok(())
}
