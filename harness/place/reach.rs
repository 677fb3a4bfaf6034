//! All the places that one value reaches. A call may send several requests, so those for a hard value
//! are paired with those for the marker by their likeness: their order is not to be relied on.

use std::cmp::Reverse;
use std::sync::Arc;

use super::masking::without_keys;
use super::template::{Marked, Spot, Template};
use super::verdict::Judged;
use crate::judge::Judgement;
use crate::model::{Case, Cause, Causes, Destination, Policy, Request, Row, UrlPlace, Value, Verdict};

#[derive(Clone, Debug)]
pub struct Reach {
    templates: Vec<(Request, Template)>,
    /// One for each spot of each template.
    destinations: Vec<Arc<Destination>>,
    /// Requests without the value, such as one for a token.
    others: Vec<Request>,
}

/// What a call sent when it was given a marker.
#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub requests: &'a [Request],
    pub marker: &'a str,
}

/// How a call ended. It counts only if the call sent nothing.
pub enum Ending {
    Returned,
    Raised(Arc<str>),
    /// It crashed, hung or returned no URL.
    Failed(Arc<str>, Judgement),
}

impl Reach {
    /// From two calls with different markers. `None` if the first marker is in no place.
    /// `unmark` names the markers of other arguments, and `mask` readies an outline for reports.
    pub fn new(
        first: Marking,
        again: Marking,
        unmark: &dyn Fn(&str) -> String,
        mask: impl Fn(&str) -> String,
    ) -> Option<Self> {
        let (marked, others): (Vec<_>, Vec<_>) =
            first.requests.iter().cloned().partition(|it| it.holds(first.marker));
        let twins = Vec::from_iter(again.requests.iter().filter(|it| it.holds(again.marker)));
        let twins = pair(&Vec::from_iter(&marked), &twins);
        let mut reach = Self { templates: Vec::new(), destinations: Vec::new(), others };
        for (request, twin) in marked.into_iter().zip(twins) {
            let template = Template::new(
                Marked { url: request.target.bytes(), marker: first.marker },
                twin.map(|twin| Marked { url: twin.target.bytes(), marker: again.marker }),
                unmark,
            );
            let destinations = Vec::from_iter(template.spots.iter().map(|spot| {
                let outline = without_keys(
                    mask(&unmark(&format!("{} {}", request.method, template.outline(spot)))).trim_start(),
                );
                Arc::new(Destination { place: spot.place, outline })
            }));
            // A retry or a further page shows nothing new.
            if !destinations.iter().all(|it| reach.destinations.contains(it)) {
                reach.destinations.extend(destinations);
                reach.templates.push((request, template));
            }
        }
        (!reach.templates.is_empty()).then_some(reach)
    }

    fn spots(&self) -> impl Iterator<Item = (&Template, &Spot)> {
        self.templates
            .iter()
            .flat_map(|(_, template)| template.spots.iter().map(move |spot| (template, spot)))
    }

    /// The kinds of place, for a URL inside a parameter both the inner and the outer.
    pub fn places(&self) -> impl Iterator<Item = UrlPlace> {
        self.spots().flat_map(|(_, spot)| spot.inner.into_iter().chain([spot.place]))
    }

    pub fn is_whole_query(&self) -> bool {
        self.spots().any(|(template, spot)| template.is_bare_parameter(spot))
    }

    pub fn is_whole_path(&self) -> bool {
        self.spots().any(|(template, spot)| template.follows_the_root(spot) && template.ends_the_path(spot))
    }

    pub fn starts_a_path(&self) -> bool {
        self.spots().any(|(template, spot)| template.follows_the_root(spot))
    }

    /// Whether a call has sent all the requests that the value is expected in.
    pub fn is_covered_by(&self, requests: &[Request]) -> bool {
        self.candidates(requests).len() >= self.templates.len()
    }

    fn candidates<'a>(&self, requests: &'a [Request]) -> Vec<&'a Request> {
        let is_like = |a: &Request, b: &Request| a.method == b.method && a.path() == b.path();
        let is_other = |request: &Request| {
            self.others.iter().any(|other| is_like(other, request))
                && !self.templates.iter().any(|(marked, _)| is_like(marked, request))
        };
        requests.iter().filter(|request| !is_other(request)).collect()
    }

    /// The row for a case whose input is text. It has the causes of every place, and shows the place
    /// with the worst of them.
    pub fn row(
        &self,
        policy: &Policy,
        case: &Case,
        sent: &[Request],
        ending: impl FnOnce() -> Ending,
    ) -> Row {
        let input = case.input.as_str().unwrap_or_default();
        let mut expected = Vec::from_iter(self.spots().map(|(_, spot)| spot.expected(policy, input)));
        let paired =
            pair(&Vec::from_iter(self.templates.iter().map(|(marked, _)| marked)), &self.candidates(sent));
        let mut all: Vec<Option<Judged>> = Vec::with_capacity(expected.len());
        for ((_, template), request) in self.templates.iter().zip(paired) {
            let expected = &expected[all.len()..];
            match request {
                // Some code returns "" where other code would refuse.
                Some(request) if request.target.bytes().is_empty() && input.is_empty() => {
                    all.extend(template.spots.iter().map(|_| None))
                }
                Some(request) => all.extend(template.judge(policy, input, expected, request.target.bytes())),
                None => all.extend(template.spots.iter().map(|_| None)),
            }
        }
        for (judged, _) in
            all.iter_mut().zip(self.spots()).filter(|(_, (template, spot))| template.follows_an_entity(spot))
        {
            if let Some(judged) = judged.as_mut().filter(|it| !it.causes.contains(Cause::BlankDropped)) {
                judged.verdict = Verdict::Corrupt;
                judged.causes.insert(Cause::HtmlEntity);
            }
        }
        let causes = Causes::from_iter(all.iter().flatten().flat_map(|it| it.causes.iter()));
        let judged = all.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?)));
        let (at, judged) = match judged.min_by_key(|(_, it)| (harmlessness(it.verdict), it.causes.first())) {
            Some((at, worst)) => (at, Judged { causes, ..worst }),
            None => (0, self.judge_silence(policy, input, ending())),
        };
        let mut expected = expected.swap_remove(at);
        if judged.verdict == Verdict::Same && judged.actual.is_error() {
            expected = judged.actual.clone();
        } else if let Some(wire) = expected.as_str().filter(|_| judged.causes.contains(Cause::PathTraversal))
        {
            // There the whole path is shown, since the value no longer has a place in it.
            let outline = &self.destinations[at].outline;
            expected = Value::text(outline.split_once(' ').map_or(&**outline, |it| it.1).replace("{}", wire));
        }
        let case = Case { expected: Some(expected), ..case.clone() };
        let row = Row::new(case.into(), Some(judged.actual), (judged.verdict, judged.causes));
        row.with_destination(judged.verdict.differs().then(|| self.destinations[at].clone()))
    }

    fn judge_silence(&self, policy: &Policy, input: &str, ending: Ending) -> Judged {
        let spot = &self.templates[0].1.spots[0];
        match ending {
            Ending::Returned => spot.judge_refusal(policy, input, "the call returned without a request"),
            Ending::Raised(message) => spot.judge_refusal(policy, input, &message),
            Ending::Failed(message, (verdict, causes)) => {
                Judged { actual: Value::Error(message), verdict, causes }
            }
        }
    }
}

fn harmlessness(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Fault | Verdict::Corrupt => 0,
        Verdict::Rejects | Verdict::Accepts => 1,
        Verdict::Equivalent => 2,
        Verdict::Same | Verdict::Unsupported => 3,
    }
}

/// For each model, the request that starts and ends most like it. The most alike are paired first.
fn pair<'a>(models: &[&Request], requests: &[&'a Request]) -> Vec<Option<&'a Request>> {
    if let ([model], &[request]) = (models, requests) {
        return vec![Some(request).filter(|it| it.method == model.method)];
    }
    let likeness = |model: &Request, request: &Request| {
        let ending = model.path().iter().rev().zip(request.path().iter().rev());
        let start = model.target.bytes().iter().zip(request.target.bytes());
        start.take_while(|(a, b)| a == b).count() + ending.take_while(|(a, b)| a == b).count()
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
