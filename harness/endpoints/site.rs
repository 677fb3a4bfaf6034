//! An endpoint, and the places in which its value comes out.

use std::sync::Arc;

use super::outlets::Outlets;
use crate::adapter::NameGlob;
use crate::messages::Message;
use crate::model::{Case, Cause, Line, Policy, Request, Row, UntestedKind, UrlPlace, Value, Verdict};
use crate::place::{Download, Fate, Links, Onward, PLACEHOLDER};
use crate::reference::layout;

pub const UPSTREAM: &str = "upstream";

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
    /// The values that the app has rewritten in some URL here.
    pub rewritten: Vec<String>,
    /// Those whose "/" it has kept in a path that it may well serve.
    pub undecided: Vec<String>,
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
        onward: Onward,
        is_late: bool,
    },
}

impl Site {
    pub fn new(endpoint: &Arc<str>, call: String, Found { outlet, is_in_capitals, model }: Found) -> Self {
        let (endpoint, (rows, unlinked, rewritten, undecided)) = (endpoint.clone(), Default::default());
        Self {
            endpoint,
            outlet,
            call,
            model,
            is_in_capitals,
            is_a_path: false,
            rows,
            unlinked,
            rewritten,
            undecided,
        }
    }

    /// Its name within the endpoint.
    pub fn kind(&self) -> String {
        format!("{}{}", self.outlet, if self.is_in_capitals { " (capitals)" } else { "" })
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
        let Ok(Model::Onward { onward, is_late }) = &self.model else { return None };
        let case = self.meant(case);
        Some((move |all: &[Request]| onward.has_all(policy, &case, all), *is_late))
    }

    pub fn places(&self) -> Vec<UrlPlace> {
        match &self.model {
            Ok(Model::Links(Links { reach, .. }) | Model::Onward { onward: Onward { reach, .. }, .. }) => {
                reach.places().collect()
            }
            Ok(Model::Download(_)) => vec![UrlPlace::Filename],
            Err(_) => Vec::new(),
        }
    }

    /// Judges what came out here. Says whether all came that the marker brought, and is `None` if nothing did.
    pub fn judge(
        &mut self,
        policy: &Policy,
        case: &Case,
        outlets: &Outlets,
        requests: &[Request],
    ) -> Option<bool> {
        let case = &self.meant(case);
        let Fate { row, is_whole, is_rewritten } = match self.model.as_mut().ok()? {
            Model::Links(links) => links.judge(policy, case, outlets.named(&self.outlet)),
            Model::Download(download) => {
                let row = download.row(policy, case, outlets.download.as_ref()?.bytes());
                Fate { row, is_whole: true, is_rewritten: false }
            }
            Model::Onward { onward, .. } => onward.judge(policy, case, requests),
        };
        // An app may well choose another endpoint for a value, and that is not the marker's place.
        let row =
            row.filter(|it| it.verdict != Verdict::Unsupported && it.causes != Cause::TargetChanged.into());
        let has_come = row.is_some() || is_rewritten;
        self.rows.extend(row);
        self.rewritten.extend(case.input.as_str().filter(|_| is_rewritten).map(String::from));
        has_come.then_some(is_whole)
    }

    /// Takes out the rows of links that are right, or may be, to keep a "/". `has_records` if the app has stored
    /// the value as a name, and so may have routes for such names.
    pub fn excuse_slashes(&mut self, has_records: bool) {
        let own_path = layout::cut(&*self.endpoint, b'?').0;
        let leads_elsewhere = |row: &mut Row| {
            let mut faults = row.placement().into_iter().flat_map(|it| &it.faults);
            row.causes == Cause::SlashKept.into()
                && !faults.any(|(place, _)| place.outline.ends_with(own_path))
        };
        match self.model {
            // The link only leads to the path that its reader has asked for.
            Ok(Model::Links(_)) if self.is_a_path => {
                self.rows.retain(|it| !it.causes.contains(Cause::PathTraversal))
            }
            Ok(Model::Links(_)) if has_records => {
                let rows = self.rows.extract_if(.., leads_elsewhere);
                self.undecided.extend(rows.filter_map(|it| it.case.input.as_str().map(String::from)));
            }
            _ => {}
        }
    }
}
