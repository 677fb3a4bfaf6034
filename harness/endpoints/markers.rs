//! Sends two markers to each endpoint, and finds its sites.

use std::sync::Arc;
use std::time::{Duration, Instant};

use indexmap::IndexSet;

use super::outlets::{DOWNLOAD, Outlets};
use super::site::{Endpoint, Found, Model, Site, UPSTREAM};
use crate::adapter::{Answer, ClientOptions, Example, Setback, Visit, Visitor};
use crate::client::marker::{self, Round};
use crate::mask::clipped;
use crate::messages::{Message, ToMessage, msg};
use crate::model::{Policy, Request, UntestedKind, fingerprint};
use crate::place::{Download, Links, Marking, Onward};

/// How long after the last answer a request to `{upstream}` is still seen.
const GRACE: Duration = Duration::from_millis(500);

struct Sighting {
    marker: String,
    target: Vec<u8>,
    visit: Visit,
    outlets: Outlets,
    /// Whether the marker got to `{upstream}` only after the answer.
    is_late: bool,
}

impl Sighting {
    /// The marker as the app has it with capitals. In title case, a hard value is all capitals too.
    fn marker_with_capitals(&self) -> String {
        let links = self.outlets.links.values().flatten().map(|it| &it.written);
        let texts = links.chain(&self.outlets.download).chain(self.visit.onward.iter().map(|it| &it.target));
        let marker = self.marker.as_bytes();
        let mut spellings = texts.flat_map(|it| it.bytes().windows(marker.len()));
        let spelling = spellings.find(|it| it.eq_ignore_ascii_case(marker) && *it != marker);
        spelling.map_or(self.marker.to_uppercase(), |it| String::from_utf8_lossy(it).into())
    }
}

pub fn follow<'a>(
    visitor: &mut Visitor,
    policy: &Policy,
    options: &ClientOptions,
    examples: &'a [Example],
) -> Result<Vec<Endpoint>, (&'a Example, Setback)> {
    let (mut all, mut strays) = (Vec::new(), Vec::new());
    for (position, example) in examples.iter().enumerate() {
        let mut sight = |round| {
            let marker = marker::marker(fingerprint([example.name.as_bytes()]), round, position);
            let requests = example.requests(policy, &marker).expect("a marker can be written anywhere");
            let mut visit =
                visitor.visit_plainly(&requests, &marker).map_err(|setback| (example, setback))?;
            let is_stray = |request: &mut Request| {
                let markers = markers_in(request);
                !markers.is_empty() && !markers.contains(&marker)
            };
            strays.extend(visit.onward.extract_if(.., is_stray));
            let outlets = Outlets::of(&visit, &requests, visitor.prefix(), policy, &marker);
            Ok(Sighting { marker, target: requests.get, visit, outlets, is_late: false })
        };
        all.push([sight(Round::First)?, sight(Round::Second)?]);
    }
    visitor.await_onward(&mut strays, Instant::now() + GRACE, |_| false);
    for sighting in all.iter_mut().flatten() {
        let late = Vec::from_iter(strays.extract_if(.., |it| markers_in(it).contains(&sighting.marker)));
        sighting.is_late = !late.is_empty();
        sighting.visit.onward.extend(late);
    }
    Ok(examples.iter().zip(all).map(|(example, sightings)| endpoint(example, options, sightings)).collect())
}

/// In either letter case.
pub fn markers_in(request: &Request) -> Vec<String> {
    marker::all_in(&Request::new("", &request.target.bytes().to_ascii_lowercase()))
}

fn endpoint(example: &Example, options: &ClientOptions, [first, last]: [Sighting; 2]) -> Endpoint {
    let name: Arc<str> = example.name.as_str().into();
    let mut sites = Vec::new();
    for found in
        [false, true].into_iter().flat_map(|in_capitals| places(example, [&first, &last], in_capitals))
    {
        let create = example.create.as_ref().filter(|it| found.outlet.starts_with(it.method));
        let mut site = Site::new(&name, create.map_or(format!("GET {name}"), ToString::to_string), found);
        site.is_a_path =
            example.get.names_a_path() || options.paths.iter().any(|glob| site.is_named_by(glob));
        if options.plain.iter().any(|glob| site.is_named_by(glob)) {
            site.model = Err(UntestedKind::Plain);
        }
        sites.push(site);
    }
    let visit = &last.visit;
    let is_answered = visit.failure().is_none() && visit.answer.as_ref().is_ok_and(|it| it.status < 400);
    let is_sent_on = sites.iter().any(|site| site.outlet == UPSTREAM);
    let has_a_site = sites.iter().any(|site| matches!(site.model, Ok(_) | Err(UntestedKind::Plain)));
    let why_unreached = match (is_answered, is_sent_on) {
        (false, false) => Some(UntestedKind::MarkerRefused),
        // Nothing is known of a record that was not stored.
        _ if visit.created.iter().flatten().any(|it| it.status >= 400) => Some(UntestedKind::MarkerRefused),
        _ if last.outlets.has_an_unread_body => Some(UntestedKind::Unread),
        _ => (!has_a_site).then_some(UntestedKind::Nowhere),
    };
    let interrupted =
        (!is_answered && is_sent_on).then(|| (UntestedKind::Interrupted, Some(statuses(example, &last))));
    Endpoint {
        name,
        place: example.place.clone(),
        create: example.create.as_ref().map(ToString::to_string),
        sites,
        why_unreached: why_unreached.map(|kind| (kind, statuses(example, &last))),
        remarks: interrupted
            .into_iter()
            .chain(visit.was_cut_off.then_some((UntestedKind::CutOff, None)))
            .collect(),
        plain: is_answered.then(|| last.target.clone()),
        faults: Vec::new(),
        faults_in_create: Vec::new(),
        declined: Vec::new(),
        unsent: Vec::new(),
    }
}

/// Each place in which a marker has come out.
fn places(example: &Example, sightings: [&Sighting; 2], is_in_capitals: bool) -> Vec<Found> {
    let [first, last] = sightings;
    let markers =
        sightings.map(|it| if is_in_capitals { it.marker_with_capitals() } else { it.marker.clone() });
    let marked = [(last, &*markers[1]), (first, &*markers[0])];
    let mut all = Vec::new();
    let mut add = |outlet: &str, model| all.push(Found { outlet: outlet.into(), is_in_capitals, model });

    let outlets = marked.into_iter().flat_map(|(it, marker)| {
        it.outlets.links.iter().filter(|(_, links)| links.iter().any(|link| link.holds(marker)))
    });
    for outlet in IndexSet::<_>::from_iter(outlets.map(|(name, _)| name)) {
        let [last, first] = marked.map(|(it, marker)| (it.outlets.named(outlet), marker));
        let links = Links::new(last, first, &example.get).or_else(|| Links::new(first, last, &example.get));
        let why = || match last.0.iter().any(|it| example.get.is_passed_on_as(it.written.bytes(), last.1)) {
            true => UntestedKind::WholeUrl,
            false => UntestedKind::NotInUrl,
        };
        add(outlet, links.map(Model::Links).ok_or_else(why));
    }
    if let Some(download) =
        last.outlets.download.as_ref().and_then(|it| Download::new(it.bytes(), &markers[1]))
    {
        add(DOWNLOAD, Ok(Model::Download(download)));
    }
    let [model, again] = marked.map(|(it, marker)| Marking { requests: &it.visit.onward, marker });
    if let Some(onward) =
        Onward::new(model, again, &example.get).or_else(|| Onward::new(again, model, &example.get))
    {
        add(UPSTREAM, Ok(Model::Onward { onward, is_late: first.is_late || last.is_late }));
    }
    all
}

/// What the app answered.
fn statuses(example: &Example, Sighting { visit, marker, .. }: &Sighting) -> Message {
    let words = |answer: &Answer| {
        let response = match answer {
            Ok(response) => response,
            Err(outage) => return outage.to_message(),
        };
        let status = msg!(http_status, status = response.status);
        // An API says why it refuses. A page would only show its markup.
        let body = String::from_utf8_lossy(&response.body).replace(marker, "{}");
        let body = Vec::from_iter(body.split_whitespace()).join(" ");
        let says_why = response.status >= 400 && !body.is_empty() && !body.starts_with('<');
        if says_why { msg!(at, place = status, what = clipped(&body)) } else { status }
    };
    match example.create.as_ref().zip(visit.created.as_ref()) {
        Some((create, answer)) => {
            msg!(
                created_and_got,
                request = create.to_string(),
                created = words(answer),
                got = words(&visit.answer)
            )
        }
        None => words(&visit.answer),
    }
}
