//! Diagnoses the file name in a `Content-Disposition` header (RFC 6266 and RFC 8187).

use serde::Serialize;

use super::damaged;
use super::value::Diagnosis;
use crate::judge::download::browser::{self, Reading};
use crate::judge::download::{self, parameters};
use crate::model::{Cause, Causes, Charset, Hex, Marks, Policy};
use crate::reference::percent::{self, Place};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Download {
    /// The name that a browser reads; null where it reads none.
    pub name: Option<String>,
    pub causes: Causes,
    /// The name that was probably meant, if that is another one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered: Option<String>,
    /// The parameter to write instead of one that has a cause.
    pub instead: Option<String>,
}

/// `None` if the text is no such header, or names no file.
pub fn diagnose(policy: &Policy, text: &str) -> Option<Download> {
    let lead = text.split_once(';')?.0;
    let start = lead.rfind(':').map_or(0, |colon| colon + 1);
    matches!(&*lead[start..].trim().to_ascii_lowercase(), "attachment" | "inline").then_some(())?;
    let header = text[start..].trim().as_bytes();
    let parameter = |key| String::from_utf8(parameters::of(header).find(|it| it.is(key))?.value()).ok();
    let extended = parameter("filename*").and_then(|value| {
        let (charset, rest) = value.split_once('\'')?;
        Some((charset.parse().ok()?, rest.split_once('\'')?.1.to_owned()))
    });
    let (charset, raw) = &extended.clone().or_else(|| Some((Charset::UTF_8, parameter("filename")?)))?;
    let charset = *charset;
    let Diagnosis { mut causes, mut recovered, .. } =
        damaged::diagnose(&Policy { charset, ..policy.clone() }, Place::Segment, raw).unwrap_or_default();

    let has_escapes = percent::units(raw.as_bytes()).any(|unit| unit.escaped);
    // A form encoder writes a plus as %2B and never writes %20.
    let is_form_encoded = (has_escapes || extended.is_some()) && !raw.contains("%20") && !raw.contains("++");
    if is_form_encoded && raw.contains('+') {
        causes.insert(Cause::SpaceAsPlus);
        recovered = match recovered {
            Some(text) => Some(text.replace('+', " ")),
            None => charset.decode(&percent::unescape(raw.as_bytes(), true)).map(String::from),
        };
    }
    let as_written = charset.decode(&percent::unescape(raw.as_bytes(), false)).map(String::from);
    let meant = recovered.clone().or(as_written.filter(|_| causes.is_empty()));
    if let Some(meant) = meant.as_ref().filter(|_| causes.is_empty()) {
        causes = download::compare(meant, header).1;
    }
    let instead = meant.filter(|_| !causes.is_empty()).map(|name| {
        format!("filename*=UTF-8''{}", percent::escape(name.as_bytes(), Marks::UNRESERVED, Hex::Upper))
    });
    let name = if let Reading::Named { name, .. } = browser::read(header) { Some(name) } else { None };
    Some(Download { name, causes, recovered, instead })
}
