//! Diagnoses a garbled value, a URL, a download's header, a log, or two strings that should be equal. Pure.
//!
//! Passwords are masked before an answer is made from the text, so no answer can hold one.

pub mod against;
mod bytes;
pub mod damaged;
pub mod download;
mod escapes;
mod faults;
mod hanzi;
pub mod layer;
mod likelihood;
mod line;
mod lists;
pub mod log;
mod logged;
pub mod loss;
mod mismatch;
mod misread;
mod ordinary;
mod pasted;
mod plus;
pub mod readers;
pub mod request;
pub mod rewrite;
pub mod spelling;
pub mod structure;
mod targets;
pub mod uri;
pub mod url;
pub mod value;

use serde::Serialize;

use crate::mask::password;
use crate::model::{Policy, Text};
use line::Sign;
use logged::Logged;
pub use pasted::LIMIT;
use spelling::Spelling;
use value::Outcome;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Answer {
    #[serde(flatten)]
    pub subject: Subject,
    pub password_masked: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    Value {
        input: Text,
        #[serde(flatten)]
        diagnosis: value::Diagnosis,
        /// Present where the input has escapes or plus signs that an encoder could have written.
        #[serde(skip_serializing_if = "Option::is_none")]
        spelling: Option<Spelling>,
    },
    Url {
        input: Text,
        #[serde(flatten)]
        url: Box<url::Url>,
        /// Whether the text goes on after what was taken for the URL.
        #[serde(rename = "rest-ignored", skip_serializing_if = "std::ops::Not::not")]
        rest_ignored: bool,
    },
    DownloadName {
        input: Text,
        #[serde(flatten)]
        download: download::Download,
    },
    Comparison(against::Comparison),
    Lines(log::Summary),
}

impl From<log::Summary> for Answer {
    fn from(summary: log::Summary) -> Self {
        let password_masked = summary.groups.iter().any(|group| group.example.is_masked());
        Self { subject: Subject::Lines(summary), password_masked }
    }
}

pub fn explain(policy: &Policy, original: &[u8]) -> Answer {
    let logged = Logged::value(original);
    let passwords = password::find(&logged.bytes);
    let input = Text::from(password::mask(&logged.bytes, &passwords));
    let subject = if let Some(download) = input.as_str().and_then(|text| download::diagnose(policy, text)) {
        Subject::DownloadName { input, download }
    } else if let Some((pasted, rest_ignored)) = pasted::in_text(policy, original) {
        let subject = Subject::Url {
            input: (*pasted.url).into(),
            url: url::dissect(policy, &pasted).into(),
            rest_ignored,
        };
        return Answer { subject, password_masked: pasted.password_masked };
    } else {
        let mut diagnosis = value::diagnose(policy, input.bytes());
        if logged.has_raw_bytes && diagnosis.outcome == Outcome::Clean {
            (diagnosis.outcome, diagnosis.recovered) = (Outcome::Restored, input.as_str().map(String::from));
        }
        // The mask is not what the encoder wrote.
        let written = input.as_str().filter(|_| passwords.is_empty());
        let spelling = written.and_then(|text| Spelling::of(policy, text, &diagnosis));
        Subject::Value { input, diagnosis, spelling }
    };
    Answer { subject, password_masked: !passwords.is_empty() }
}

/// Whether several lines of the text are requests, of which [`explain`] would examine only one.
pub fn is_a_log(text: &[u8]) -> bool {
    let is_a_request = |line: &&[u8]| {
        line::url_in(line).is_some_and(|found| found.sign >= Sign::Start || line::names_a_method(line))
    };
    text.split(|&byte| byte == b'\n').filter(is_a_request).nth(1).is_some()
}

pub fn compare(policy: &Policy, left: &[u8], right: &[u8]) -> Answer {
    let (comparison, password_masked) = against::compare(policy, left, right);
    Answer { subject: Subject::Comparison(comparison), password_masked }
}
