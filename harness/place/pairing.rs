//! Pairs the requests of one call with those of another by their likeness, since their order is not to be
//! relied on.

use std::cmp::Reverse;

use super::cut::common;
use crate::model::Request;
use crate::reference::layout::Split;

pub fn path(request: &Request) -> &[u8] {
    Split::of(request.target.bytes()).path
}

/// For each model, the request that starts and ends most like it. The most alike are paired first.
pub fn pair<'a>(models: &[&Request], requests: &[&'a Request]) -> Vec<Option<&'a Request>> {
    if let ([model], &[request]) = (models, requests) {
        return vec![Some(request).filter(|it| it.method == model.method)];
    }
    let likeness = |model: &Request, request: &Request| {
        common(model.target.bytes().iter(), request.target.bytes().iter())
            + common(path(model).iter().rev(), path(request).iter().rev())
    };
    let all = (0..models.len()).flat_map(|model| (0..requests.len()).map(move |request| (model, request)));
    let mut all =
        Vec::from_iter(all.filter(|&(model, request)| models[model].method == requests[request].method));
    all.sort_by_cached_key(|&(model, request)| Reverse(likeness(models[model], requests[request])));
    let (mut paired, mut is_taken) = (vec![None; models.len()], vec![false; requests.len()]);
    for (model, request) in all {
        if paired[model].is_none() && !is_taken[request] {
            (paired[model], is_taken[request]) = (Some(requests[request]), true);
        }
    }
    paired
}
