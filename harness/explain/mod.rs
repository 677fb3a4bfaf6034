//! Diagnoses a garbled value, a URL, a download's header, or two strings that should be equal. Pure.
//!
//! Passwords are masked before anything else reads the text, so no answer can hold one.

pub mod against;
mod bytes;
pub mod damaged;
pub mod download;
mod escapes;
mod hanzi;
pub mod layer;
mod likelihood;
mod lists;
pub mod loss;
mod mismatch;
mod misread;
mod password;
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

use crate::model::{Policy, Text};
use crate::reference::components::Components;
use crate::reference::percent;
use spelling::Spelling;

/// The longest input in bytes: twice what the most generous common server takes as a URL.
pub const LIMIT: usize = 32 * 1024;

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
    },
    DownloadName {
        input: Text,
        #[serde(flatten)]
        download: download::Download,
    },
    Comparison(against::Comparison),
}

pub fn explain(policy: &Policy, original: &[u8]) -> Answer {
    let passwords = password::find(original);
    let input = Text::from(password::mask(original, &passwords));
    let subject = if let Some(download) = input.as_str().and_then(|text| download::diagnose(policy, text)) {
        Subject::DownloadName { input, download }
    } else if let Some((text, kind)) = input.as_str().and_then(uri::in_pasted) {
        let in_userinfo = Components::of(&text).userinfo.is_some_and(|user| user.ends_with(password::MASK));
        let breaks_userinfo = |password: &std::ops::Range<usize>| {
            let password = &original[password.clone()];
            password.iter().any(|byte| b"/?#@[]\\ ".contains(byte))
                || percent::find_bad_escape(password).is_some()
        };
        let unescaped = in_userinfo && passwords.first().is_some_and(breaks_userinfo);
        Subject::Url { url: url::dissect(policy, &text, kind, unescaped).into(), input }
    } else {
        let diagnosis = value::diagnose(policy, input.bytes());
        // The mask is not what the encoder wrote.
        let written = input.as_str().filter(|_| passwords.is_empty());
        let spelling = written.and_then(|text| Spelling::of(policy, text, &diagnosis));
        Subject::Value { input, diagnosis, spelling }
    };
    Answer { subject, password_masked: !passwords.is_empty() }
}

pub fn compare(policy: &Policy, left: &[u8], right: &[u8]) -> Answer {
    let (comparison, password_masked) = against::compare(policy, left, right);
    Answer { subject: Subject::Comparison(comparison), password_masked }
}
