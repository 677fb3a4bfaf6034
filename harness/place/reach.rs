//! All the places that one value reaches, in all the requests of a call.

use std::sync::Arc;

use super::nesting::Author;
use super::pairing::{pair, path};
use super::template::{Marked, Spot, Template};
use super::verdict::Judged;
use crate::judge::Judgement;
use crate::messages::{Message, msg};
use crate::model::{
    Case, Cause, Causes, Destination, Detail, Placement, Policy, Request, Row, Unshown, UrlPlace, Value,
    Verdict, Way, is_spelling,
};

#[derive(Clone, Debug)]
pub struct Reach {
    templates: Vec<(Request, Template)>,
    /// One for each spot of each template.
    destinations: Vec<Arc<Destination>>,
    /// Requests without the value, such as one for a token.
    others: Vec<Request>,
    /// How many templates there are without retries and further pages, which a call need not send again.
    distinct: usize,
}

/// What a call sent when it was given a marker.
#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub requests: &'a [Request],
    pub marker: &'a str,
}

/// How a call ended. It counts only if a request is missing.
pub enum Ending {
    Returned,
    Raised(Message),
    /// It sent some requests, and sends the others only now and then, whatever the value.
    Sampled,
    /// It crashed, hung or returned no URL.
    Failed(Message, Judgement),
}

impl Reach {
    /// From two calls with different markers. `None` if the first marker is in no place.
    /// `steady` takes out of a text what is known to differ between the two, such as other arguments' markers.
    pub fn new(first: Marking, again: Marking, steady: &dyn Fn(&str) -> String) -> Option<Self> {
        Self::by(Author::Client, first, again, steady)
    }

    pub(super) fn by(
        author: Author,
        first: Marking,
        again: Marking,
        steady: &dyn Fn(&str) -> String,
    ) -> Option<Self> {
        let (marked, mut others): (Vec<_>, Vec<_>) =
            first.requests.iter().cloned().partition(|it| it.holds(first.marker));
        let (twins, more): (Vec<_>, Vec<_>) = again.requests.iter().partition(|it| it.holds(again.marker));
        others.extend(more.into_iter().cloned());
        let twins = pair(&Vec::from_iter(&marked), &twins);
        let templates = marked.into_iter().zip(twins).map(|(request, twin)| {
            let own = Marked { url: request.target.bytes(), marker: first.marker };
            let twin = twin.map(|twin| Marked { url: twin.target.bytes(), marker: again.marker });
            let template = Template::new(own, twin, steady, author);
            (request, template)
        });
        Self::of_templates(templates.collect(), others, steady)
    }

    pub(super) fn of_templates(
        templates: Vec<(Request, Template)>,
        others: Vec<Request>,
        steady: &dyn Fn(&str) -> String,
    ) -> Option<Self> {
        let mut reach = Self { templates: Vec::new(), destinations: Vec::new(), others, distinct: 0 };
        for (request, template) in templates {
            // An argument may be the HTTP method, which clients put in capitals.
            let verb = Some(steady(&request.method.to_lowercase())).filter(|it| it.starts_with('{'));
            let verb = verb.as_ref().unwrap_or(&request.method);
            let destinations = Vec::from_iter(template.spots.iter().map(|spot| {
                let outline = steady(&format!("{verb} {}", template.outline(spot)));
                Arc::new(Destination { place: spot.place, outline: outline.trim_start().into() })
            }));
            if !destinations.is_empty() {
                reach.distinct += usize::from(!destinations.iter().all(|it| reach.destinations.contains(it)));
                reach.destinations.extend(destinations);
                reach.templates.push((request, template));
            }
        }
        (!reach.templates.is_empty()).then_some(reach)
    }

    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        self.templates.iter().map(|(_, template)| template)
    }

    fn spots(&self) -> impl Iterator<Item = (&Template, &Spot)> {
        self.templates().flat_map(|template| template.spots.iter().map(move |spot| (template, spot)))
    }

    /// The kinds of place, for a URL inside a parameter both the inner and the outer.
    pub fn places(&self) -> impl Iterator<Item = UrlPlace> {
        self.spots().flat_map(|(_, spot)| spot.inner.iter().copied().chain([spot.place]))
    }

    pub fn is_whole_query(&self) -> bool {
        self.spots().any(|(template, spot)| template.is_bare_parameter(spot))
    }

    pub fn is_whole_path(&self, may_get_a_slash: bool) -> bool {
        self.spots().any(|(template, spot)| {
            template.follows_the_root(spot) && template.ends_the_path(spot, may_get_a_slash)
        })
    }

    pub fn starts_a_path(&self) -> bool {
        self.spots().any(|(template, spot)| template.follows_the_root(spot))
    }

    /// Whether a call has sent all the requests that the value is expected in.
    pub fn is_covered_by(&self, requests: &[Request]) -> bool {
        self.candidates(requests).len() >= self.distinct
    }

    /// Whether it has sent any of them.
    pub fn is_touched_by(&self, requests: &[Request]) -> bool {
        self.paired(requests).iter().any(Option::is_some)
    }

    /// For each template, its request.
    pub(super) fn paired<'a>(&self, requests: &'a [Request]) -> Vec<Option<&'a Request>> {
        pair(&Vec::from_iter(self.templates.iter().map(|(marked, _)| marked)), &self.candidates(requests))
    }

    fn candidates<'a>(&self, requests: &'a [Request]) -> Vec<&'a Request> {
        let is_like = |a: &Request, b: &Request| a.method == b.method && path(a) == path(b);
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
        self.row_of_paired(policy, case, self.paired(sent), ending)
    }

    /// `paired` has what came for each template.
    pub(super) fn row_of_paired(
        &self,
        policy: &Policy,
        case: &Case,
        paired: Vec<Option<&Request>>,
        ending: impl FnOnce() -> Ending,
    ) -> Row {
        let input = case.input.as_str().unwrap_or_default();
        let mut expected = Vec::from_iter(self.spots().map(|(_, spot)| spot.expected(policy, input)));
        let mut all: Vec<Option<Judged>> = Vec::with_capacity(expected.len());
        let mut unsent = Vec::new();
        for (template, request) in self.templates().zip(paired) {
            // Some code returns "" where other code would refuse.
            match request.filter(|it| !(it.target.bytes().is_empty() && input.is_empty())) {
                Some(it) => {
                    all.extend(template.judge(policy, input, &expected[all.len()..], it.target.bytes()))
                }
                None => {
                    unsent.push((all.len(), &template.spots[0]));
                    all.extend(template.spots.iter().map(|_| None));
                }
            }
        }
        for (judged, (template, spot)) in all.iter_mut().zip(self.spots()) {
            let judged = judged.as_mut().filter(|it| !it.causes.contains(Cause::BlankDropped));
            if let Some((judged, cause)) = judged.zip(template.misnaming(spot)) {
                judged.verdict = Verdict::Corrupt;
                judged.causes.insert(cause);
            }
        }
        let is_judged = |at: usize| {
            all.iter()
                .zip(&self.destinations)
                .any(|(it, place)| it.is_some() && *place == self.destinations[at])
        };
        if let Some((at, spot)) = unsent.into_iter().find(|&(at, _)| !is_judged(at)) {
            all[at] = Some(judge_silence(spot, policy, input, ending()));
        }
        let mut all = Vec::from_iter(all.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?))));
        // Requests that are sent side by side arrive in any order, so the order of the templates decides nothing.
        all.sort_by_key(|(at, it)| {
            (
                it.verdict.harm(),
                it.verdict == Verdict::Unsupported,
                it.causes.first(),
                &self.destinations[*at].outline,
            )
        });
        all.dedup_by(|(a, one), (b, other)| one == other && self.destinations[*a] == self.destinations[*b]);
        let causes = Causes::from_iter(all.iter().flat_map(|(_, it)| it.causes.iter()));
        let (at, judged) = all[0].clone();
        let mut expected = expected.swap_remove(at);
        if judged.verdict == Verdict::Same && judged.actual.is_absent() {
            expected = judged.actual.clone();
        } else if let Some(wire) = expected.as_str().filter(|_| judged.causes.contains(Cause::PathTraversal))
        {
            // There the whole path is shown, since the value no longer has a place in it.
            let outline = &self.destinations[at].outline;
            expected = Value::text(outline.split_once(' ').map_or(&**outline, |it| it.1).replace("{}", wire));
        }
        let case = Case { expected: Some(expected), ..case.clone() };
        let mut row = Row::new(case.into(), Some(judged.actual), (judged.verdict, causes));
        if judged.verdict.differs() {
            let mut placement =
                Placement { destination: Some(self.destinations[at].clone()), ..Placement::default() };
            let mut unshown = Unshown::default();
            // Beside damage, a spelling is of no account.
            let counts = |cause: &Cause| judged.verdict == Verdict::Equivalent || !is_spelling(*cause);
            for (at, Judged { actual, causes, .. }) in all.into_iter().filter(|(_, it)| it.verdict.differs())
            {
                placement
                    .faults
                    .extend(causes.iter().filter(counts).map(|cause| (self.destinations[at].clone(), cause)));
                unshown.alike.push(actual);
            }
            row.detail = Some(Detail { way: Way::IntoUrl(placement), unshown }.into());
        }
        row
    }
}

fn judge_silence(spot: &Spot, policy: &Policy, input: &str, ending: Ending) -> Judged {
    match ending {
        Ending::Sampled => {
            Judged { actual: Value::text(""), verdict: Verdict::Unsupported, causes: Causes::default() }
        }
        Ending::Returned => spot.judge_refusal(policy, input, msg!(returned_without_request)),
        Ending::Raised(message) => spot.judge_refusal(policy, input, message),
        Ending::Failed(message, (verdict, causes)) => {
            Judged { actual: Value::fault(message), verdict, causes }
        }
    }
}
