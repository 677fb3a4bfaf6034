//! An endpoint, and the places in which its value comes out.

use std::sync::Arc;

use super::outlets::Outlets;
use crate::adapter::NameGlob;
use crate::messages::Message;
use crate::model::{Case, Cause, Line, Policy, Request, Row, UntestedKind, UrlPlace, Verdict};
use crate::place::{Download, Ending, Links, Reach};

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
    /// Whether its values may keep their "/".
    pub is_a_path: bool,
    pub rows: Vec<Row>,
    /// The values for which the app answered with success, and without all of the marker's URLs.
    pub unlinked: Vec<String>,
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
    pub fn new(endpoint: &Arc<str>, outlet: &str, call: String, model: Result<Model, UntestedKind>) -> Self {
        let (endpoint, outlet, (rows, unlinked)) = (endpoint.clone(), outlet.into(), Default::default());
        Self { endpoint, outlet, call, model, is_a_path: false, rows, unlinked }
    }

    pub fn name(&self) -> String {
        format!("{} -> {}", self.endpoint, self.outlet)
    }

    pub fn is_named_by(&self, glob: &NameGlob) -> bool {
        [&*self.name(), &self.endpoint, &self.outlet].into_iter().any(|name| glob.matches(name))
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
        let (row, is_whole) = match self.model.as_mut().ok()? {
            Model::Links(links) => links.row(policy, case, outlets.named(&self.outlet))?,
            Model::Download(download) => {
                (download.row(policy, case, outlets.download.as_ref()?.bytes())?, true)
            }
            Model::Onward { reach, .. } => {
                (reach.row(policy, case, onward, || Ending::Sampled), reach.is_covered_by(onward))
            }
        };
        // An app may well choose another endpoint for a value, and that is not the marker's place.
        let is_elsewhere = row.verdict == Verdict::Unsupported || row.causes == Cause::TargetChanged.into();
        (!is_elsewhere).then_some((row, is_whole))
    }
}
