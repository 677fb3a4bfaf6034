//! Diagnoses the file name in a `Content-Disposition` header (RFC 6266 and RFC 8187).

use serde::Serialize;

use super::damaged;
use super::value::Diagnosis;
use crate::model::{Cause, Causes, Charset, Hex, Marks, Policy};
use crate::reference::percent::{self, Place};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Download {
    /// The name after one round of decoding.
    pub name: String,
    pub causes: Causes,
    /// The name that was probably meant, if that is another one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered: Option<String>,
    /// Whether escapes stand in a plain `filename`, where the standard gives them no meaning.
    pub escaped_in_plain_name: bool,
    /// The parameter to write instead, if this one is damaged or relies on such escapes.
    pub instead: Option<String>,
}

/// `None` if the text is no such header, or names no file.
pub fn diagnose(policy: &Policy, header: &str) -> Option<Download> {
    let (lead, _) = header.split_once(';')?;
    let disposition = lead.rsplit(':').next()?.trim().to_ascii_lowercase();
    matches!(&*disposition, "attachment" | "inline").then_some(())?;
    let extended = parameter(header, "filename*").and_then(|value| {
        let (charset, rest) = value.split_once('\'')?;
        Some((charset.parse().ok()?, rest.split_once('\'')?.1))
    });
    let (charset, raw) = extended.or_else(|| Some((Charset::UTF_8, parameter(header, "filename")?)))?;
    let name = charset.decode_lossy(&percent::unescape(raw.as_bytes(), false)).into_owned();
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
    let is_left_raw = extended.is_some() && raw.contains(|c: char| !c.is_ascii_graphic());
    causes.extend(is_left_raw.then_some(Cause::NotEncoded));
    let escaped_in_plain_name = has_escapes && extended.is_none();
    let is_intact = causes.is_empty() || causes == Cause::NotEncoded.into();
    let meant = recovered.as_ref().or(is_intact.then_some(&name));
    let instead = meant.filter(|_| escaped_in_plain_name || !causes.is_empty()).map(|name| {
        format!("filename*=UTF-8''{}", percent::escape(name.as_bytes(), Marks::UNRESERVED, Hex::Upper))
    });
    Some(Download { name, causes, recovered, escaped_in_plain_name, instead })
}

fn parameter<'a>(header: &'a str, name: &str) -> Option<&'a str> {
    let start = header.to_ascii_lowercase().find(&format!("{name}="))? + name.len() + 1;
    match header[start..].strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => header[start..].split(';').next().map(str::trim),
    }
}
