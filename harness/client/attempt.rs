//! One call of a method with markers, and what became of each marker.

use std::sync::LazyLock;

use memchr::memmem;
use regex_lite::Regex;

use super::called::{Called, Outcome};
use super::lane::Lane;
use super::marker::Round;
use super::method::Method;
use crate::adapter::Failure;
use crate::messages::Message;
use crate::model::{Request, UntestedKind};
use crate::reference::percent;

/// How each runtime says that it cannot open a file.
static NO_SUCH_FILE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)no ?such ?file|file ?not ?found|ENOENT|(file|directory).* not exist")
        .expect("the pattern is valid")
});

/// How code says that it takes only certain words.
static CHOICES: LazyLock<Regex> = LazyLock::new(|| {
    let list = "(must be|expected|should be) one of|options are|(acceptable|allowed|possible|valid) (values|options)";
    Regex::new(&format!("(?i){list}|no enum constant")).expect("the pattern is valid")
});

/// Why a method or an argument was not tested, with the error or the address.
pub type Reason = (UntestedKind, Option<Message>);

pub struct Attempt {
    /// With the slots filled that this call filled.
    pub method: Method,
    pub called: Called,
    /// The slots whose markers are in a URL.
    pub reached: Vec<usize>,
    /// Those whose markers are in a header or a body.
    pub delivered: Vec<usize>,
    /// Those that name a local file.
    pub files: Vec<usize>,
    /// Whether it gave a service that also holds a URL with a marker.
    pub holds_a_link: bool,
}

impl Attempt {
    pub fn make(lane: &mut Lane, mut method: Method) -> Result<Self, Failure> {
        let markers = method.markers(Round::First);
        let followed = Vec::from_iter((0..markers.len()).filter(|&at| method.slots[at].is_followed));
        let slots_in = |has: &dyn Fn(&str) -> bool| {
            Vec::from_iter(followed.iter().copied().filter(|&at| markers[at].as_deref().is_some_and(has)))
        };
        let in_urls = |requests: &[Request]| slots_in(&|marker| requests.iter().any(|it| it.holds(marker)));
        let mut files = Vec::new();
        loop {
            let mut called = lane.call_with_markers(&method, &markers)?;
            let missing = match &called.outcome {
                Outcome::Raised(message) if NO_SUCH_FILE.is_match(message) => {
                    slots_in(&|it| message.contains(it))
                }
                _ => Vec::new(),
            };
            // An upload gets to its request once its file is there.
            let is_new = missing.iter().any(|at| !files.contains(at));
            missing.iter().flat_map(|&at| &markers[at]).for_each(|name| lane.sandbox.create_file(name));
            files.extend(&missing);
            if is_new {
                continue;
            }
            let (links, sent) = (Vec::from_iter(called.links()), in_urls(&called.requests));
            let has_link = in_urls(&links).iter().any(|at| !sent.contains(at));
            // A service may hold the start of its URLs, which are encoded only as they are sent.
            let holds_a_link = has_link && matches!(called.outcome, Outcome::Returned(Some(_)));
            if has_link && !holds_a_link {
                method.makes_links = true;
                called.requests.extend(links);
            }
            let written = lane.sandbox.file_names();
            files.extend(slots_in(&|marker| written.contains(marker)));
            let reached = in_urls(&called.requests);
            // A file that is missed only after the request, such as a local copy, does not keep values out.
            files.retain(|at| !(missing.contains(at) && reached.contains(at)));
            let delivered = slots_in(&|marker| memmem::find(&called.contents, marker.as_bytes()).is_some());
            return Ok(Self { method, called, reached, delivered, files, holds_a_link });
        }
    }

    /// Whether the last step sent a request.
    pub fn has_sent(&self) -> bool {
        self.called.sent() > self.method.earlier_requests
    }

    pub fn service(&self) -> Option<&String> {
        if let Outcome::Returned(kind) = &self.called.outcome { kind.as_ref() } else { None }
    }

    pub fn has_raised(&self) -> bool {
        matches!(self.called.outcome, Outcome::Raised(_))
    }

    /// Whether it took a string for a callback, as undeclared code may.
    pub fn has_called_a_text(&self) -> bool {
        self.called.outcome.error().contains("'str' object is not callable")
    }

    pub fn lists_choices(&self) -> bool {
        CHOICES.is_match(&self.called.outcome.error())
    }

    /// Whether other arguments might get further. Some clients return an error and raise none.
    pub fn balked(&self) -> bool {
        let has_markers = || self.method.slots.iter().any(|it| it.is_followed && it.fill.carries_text());
        self.reached.is_empty()
            && match self.called.outcome {
                Outcome::Raised(_) => !self.has_sent() || self.delivered.is_empty() && has_markers(),
                Outcome::Returned(ref service) => service.is_none() && !self.has_sent(),
                Outcome::Crashed(_) | Outcome::Abandoned => false,
            }
    }

    pub fn has_in_a_host(&self, slot: usize) -> bool {
        let marker = &self.method.markers(Round::First)[slot];
        marker.as_ref().is_some_and(|marker| self.called.requests.iter().any(|it| it.host.contains(marker)))
    }

    /// Whether a URL has the slot's marker in capitals, or with marks between its characters.
    pub fn has_altered(&self, slot: usize) -> bool {
        let Some(marker) = &self.method.markers(Round::First)[slot] else { return false };
        self.called.requests.iter().any(|request| {
            let mut text = percent::unescape(request.target.bytes(), true).to_ascii_lowercase();
            text.retain(u8::is_ascii_alphanumeric);
            memmem::find(&text, marker.as_bytes()).is_some()
        })
    }

    /// Those of the slots that its error names, by their marker or else by their name.
    pub fn blamed(&self, slots: impl Iterator<Item = usize>) -> Vec<usize> {
        let (error, markers) =
            (self.called.outcome.error().to_lowercase(), self.method.markers(Round::First));
        let words = Vec::from_iter(error.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let (by_marker, rest): (Vec<_>, Vec<_>) =
            slots.partition(|&at| markers[at].as_ref().is_some_and(|it| error.contains(it)));
        let is_named = |&at: &usize| words.contains(&&*self.method.slots[at].last_name().to_lowercase());
        if by_marker.is_empty() { rest.into_iter().filter(is_named).collect() } else { by_marker }
    }

    /// What stopped it short of a request with the markers, or else why they are in no URL.
    pub fn reason(&self) -> Reason {
        let Called { outcome, refused, was_cut_off, .. } = &self.called;
        let (kind, detail) = match outcome {
            _ if !refused.is_empty() => (refused[0].kind, Some(Message::verbatim(&refused[0].what))),
            _ if *was_cut_off => (UntestedKind::CutOff, None),
            Outcome::Crashed(message) => (UntestedKind::Crashed, Some(message.clone())),
            Outcome::Abandoned if !self.has_sent() => (UntestedKind::Hung, None),
            Outcome::Raised(message) if self.has_sent() => (UntestedKind::RaisedLater, Some(message.clone())),
            Outcome::Raised(message) => (UntestedKind::Raised, Some(message.clone())),
            Outcome::Returned(None) if self.balked() && self.method.depends_on_a_pick() => {
                (UntestedKind::Picked, None)
            }
            Outcome::Returned(_) if !self.has_sent() => (UntestedKind::SentNothing, None),
            Outcome::Returned(_) | Outcome::Abandoned => (UntestedKind::NotInUrl, None),
        };
        (kind, detail.map(|words| words.map_texts(|text| self.method.unmark(text))))
    }
}
