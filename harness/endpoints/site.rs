//! An endpoint, and the places in which its value comes out.

use std::sync::Arc;

use super::outlets::Outlets;
use crate::adapter::NameGlob;
use crate::client::values::has_a_mark;
use crate::messages::Message;
use crate::model::{Case, Cause, Line, Policy, Request, Row, UntestedKind, UrlPlace, Value, Verdict};
use crate::place::{Download, Ending, Links, PLACEHOLDER, Reach};

pub const UPSTREAM: &str = "upstream";
/// A place must have had a plain name for so many values before it is taken to have one for all.
const LEAST_RENAMED: usize = 3;

pub struct Endpoint {
    pub name: Arc<str>,
    pub place: Line,
    /// The request that stores a record, such as `POST /notes`.
    pub create: Option<String>,
    /// The target of a marker, if the app answered that with success.
    pub plain: Option<Vec<u8>>,
    pub sites: Vec<Site>,
    /// Why the marker found no site, and what the app answered.
    pub why_unreached: Option<(UntestedKind, Message)>,
    /// The values on which the app failed, in the GET and in `create`.
    pub faults: Vec<Row>,
    pub faults_in_create: Vec<Row>,
    /// The values that the app answered with 4xx, each with that status.
    pub declined: Vec<(Row, u16)>,
    pub unsent: Vec<String>,
    /// What kept the app from sending all that it might.
    pub remarks: Vec<(UntestedKind, Option<Message>)>,
}

pub struct Site {
    endpoint: Arc<str>,
    /// The kind of place, such as `Location`.
    pub outlet: String,
    /// The request that brings the value out, such as `GET /search?q={}`.
    pub call: String,
    /// An error says why it gets no hard values.
    pub model: Result<Model, UntestedKind>,
    /// Whether the app writes the value in capitals there.
    is_in_capitals: bool,
    /// Whether its values may keep their "/".
    pub is_a_path: bool,
    pub rows: Vec<Row>,
    /// The values for which the app answered with success, and without all of the marker's URLs.
    pub unlinked: Vec<String>,
    /// The places of the links that were left out, since the app makes up a name for them.
    pub renamed: Vec<String>,
}

/// A place in which a marker has come out.
pub struct Found {
    pub outlet: String,
    pub is_in_capitals: bool,
    pub model: Result<Model, UntestedKind>,
}

/// What the marker showed of a site.
pub enum Model {
    Links(Links),
    Download(Download),
    /// `is_late` if the app sends after it has answered.
    Onward {
        reach: Reach,
        is_late: bool,
    },
}

impl Site {
    pub fn new(endpoint: &Arc<str>, call: String, Found { outlet, is_in_capitals, model }: Found) -> Self {
        let (endpoint, (rows, unlinked, renamed)) = (endpoint.clone(), Default::default());
        Self { endpoint, outlet, call, model, is_in_capitals, is_a_path: false, rows, unlinked, renamed }
    }

    /// Its name within the endpoint.
    pub fn kind(&self) -> String {
        format!("{}{}", self.outlet, if self.is_in_capitals { " (upper case)" } else { "" })
    }

    pub fn name(&self) -> String {
        format!("{} -> {}", self.endpoint, self.kind())
    }

    /// Users also write it as the config has the endpoint, or in lower case as a header.
    pub fn is_named_by(&self, glob: &NameGlob) -> bool {
        let spellings = |name: String| [name.replace("{}", PLACEHOLDER), name.to_lowercase(), name];
        [self.name(), self.endpoint.to_string(), self.kind()]
            .into_iter()
            .flat_map(spellings)
            .any(|it| glob.matches(&it))
    }

    /// The case with its input as the app means to write it here.
    fn meant(&self, case: &Case) -> Case {
        let in_capitals =
            case.input.as_str().filter(|_| self.is_in_capitals).map(|it| Value::text(it.to_uppercase()));
        Case { input: in_capitals.unwrap_or_else(|| case.input.clone()), ..case.clone() }
    }

    /// For `upstream`: whether the value's requests are all among these, and whether they come after the answer.
    pub fn awaits(&self, policy: &Policy, case: &Case) -> Option<(impl Fn(&[Request]) -> bool, bool)> {
        let Ok(Model::Onward { reach, is_late }) = &self.model else { return None };
        let case = self.meant(case);
        Some((move |all: &[Request]| reach.is_covered_by(&reach.caused_by(policy, &case, all)), *is_late))
    }

    /// A slug is no encoding of the value, so it is not judged. A site that has nothing else is not reached.
    pub fn leave_out_slugs(&mut self, policy: &Policy) {
        if let Ok(Model::Links(links)) = &self.model
            && let Some((rows, places)) = links.rows_without(policy, are_slugs)
        {
            (self.rows, self.renamed) = (rows.into_iter().filter(|row| !is_elsewhere(row)).collect(), places);
        }
        let wires =
            self.rows.iter().filter_map(|it| it.case.input.as_str().zip(it.actual.as_ref()?.as_str()));
        if are_slugs(wires.map(|(input, wire)| (input, wire.as_bytes())).collect()) {
            self.model = Err(UntestedKind::Altered);
        }
    }

    pub fn places(&self) -> Vec<UrlPlace> {
        match &self.model {
            Ok(Model::Links(Links { reach, .. }) | Model::Onward { reach, .. }) => reach.places().collect(),
            Ok(Model::Download(_)) => vec![UrlPlace::Filename],
            Err(_) => Vec::new(),
        }
    }

    /// The row for what came out here, and whether all came that the marker brought. `None` if nothing did.
    pub fn judge(
        &mut self,
        policy: &Policy,
        case: &Case,
        outlets: &Outlets,
        onward: &[Request],
    ) -> Option<(Row, bool)> {
        let case = &self.meant(case);
        let judged = match self.model.as_mut().ok()? {
            Model::Links(links) => links.row(policy, case, outlets.named(&self.outlet))?,
            Model::Download(download) => {
                (download.row(policy, case, outlets.download.as_ref()?.bytes())?, true)
            }
            Model::Onward { reach, .. } => {
                let own = reach.caused_by(policy, case, onward);
                (reach.row(policy, case, &own, || Ending::Sampled), reach.is_covered_by(&own))
            }
        };
        Some(judged).filter(|(row, _)| !is_elsewhere(row))
    }
}

/// An app may well choose another endpoint for a value, and that is not the marker's place.
fn is_elsewhere(row: &Row) -> bool {
    row.verdict == Verdict::Unsupported || row.causes == Cause::TargetChanged.into()
}

/// Whether a name of the app's own making stands for each value, such as "a-b" for "a b".
fn are_slugs(mut wires: Vec<(&str, &[u8])>) -> bool {
    wires.retain(|(input, _)| input.is_ascii() && has_a_mark(input));
    wires.len() >= LEAST_RENAMED && wires.iter().all(|(_, wire)| !has_a_mark(&String::from_utf8_lossy(wire)))
}
