//! Takes a URL apart, and diagnoses each value in it.

use serde::{Serialize, Serializer};

use super::damaged::{self, Damaged, MOST_PARAMETERS};
use super::faults::{self, Readings};
use super::pasted::Pasted;
use super::readers::Disagreement;
use super::request::Request;
use super::rewrite::{self, Choice};
use super::structure::{self, Flaw};
use super::uri::{self, UriKind};
use crate::model::{Cause, Causes, Op, Parts, Policy, Text, Tolerance, Value};
use crate::ops;
use crate::reference::components::Components;
use crate::reference::percent::{self, Place};
use crate::reference::{Refusal, host, layout};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Url {
    pub uri_kind: UriKind,
    pub causes: Causes,
    /// The URL with its damaged values restored, as the policy would write it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered: Option<String>,
    /// Why the URL is not valid in the policy's syntax, or for its scheme.
    #[serde(serialize_with = "as_message")]
    pub error: Option<Refusal>,
    /// Whether a password holds a character that ends or splits userinfo.
    pub password_unescaped: bool,
    /// Whether bytes outside ASCII were sent as they are. Every other field has them as escapes.
    pub raw_bytes: bool,
    pub flaws: Vec<Flaw>,
    pub damaged: Vec<Damaged>,
    pub parts: Vec<Part>,
    pub parameters: Vec<(Spelled, Spelled)>,
    pub parameter_count: usize,
    /// Present where the host has two forms.
    pub punycode: Option<Spelled>,
    pub request: Option<Request>,
    pub normal_form: Option<String>,
    pub as_policy: Option<String>,
    #[serde(serialize_with = "as_message")]
    pub rfc3986_error: Option<Refusal>,
    #[serde(serialize_with = "as_message")]
    pub browser_error: Option<Refusal>,
    /// The `href`, where browsers take the URL.
    pub browser_form: Option<String>,
    pub disagreements: Vec<Disagreement>,
    pub choices: Vec<Choice>,
}

fn as_message<S: Serializer>(refusal: &Option<Refusal>, sink: S) -> Result<S::Ok, S::Error> {
    refusal.as_ref().map(Refusal::to_string).serialize(sink)
}

#[derive(Clone, Debug, Serialize)]
pub struct Spelled {
    pub raw: String,
    pub decoded: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Part {
    /// One of [`Parts::NAMES`].
    pub name: &'static str,
    #[serde(flatten)]
    pub text: Spelled,
}

pub(super) fn dissect(policy: &Policy, pasted: &Pasted) -> Url {
    let url = &*pasted.url;
    let uri_kind = uri::kind(url).unwrap_or(UriKind::Relative);
    let written = Components::of(url.trim());
    let lenient = Policy { malformed: Tolerance::Keep, ..policy.clone() };
    let spelled = |place, raw: &str| {
        let wire = rewrite::respell(policy, place, raw);
        Spelled { raw: raw.into(), decoded: percent::decode(&lenient, place, &wire).unwrap_or_default() }
    };
    let parts = written.to_parts();
    let part = |(name, raw): (&'static str, &Option<Text>)| {
        let place = if name == "query" { Place::Param } else { Place::Segment };
        Some(Part { name, text: spelled(place, raw.as_ref()?.as_str()?) })
    };
    let pairs = || layout::pairs(written.query.unwrap_or_default());
    let parameter = |(name, value)| (spelled(Place::Param, name), spelled(Place::Param, value));

    let Readings { error, rfc3986_error, browser_error, browser_form, disagreements, request } =
        Readings::of(policy, url);
    let damaged = damaged::find(policy, written);
    let flaws = structure::flaws(written);
    let faults = faults::find(policy, pasted, |place, raw| damaged::causes(policy, place, raw));
    let causes = Causes::from_iter(faults.iter().map(|fault| fault.cause));
    let normal_form = ops::answer(policy, Op::Normalize, &Value::text(url)).and_then(Result::ok);
    let rewritable = uri_kind != UriKind::OtherUri
        && flaws.is_empty()
        && !causes.contains(Cause::InvalidAddress)
        && !causes.contains(Cause::HostChanged)
        && !causes.contains(Cause::HtmlEntity)
        && !written.scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("file"));
    let restorable = !damaged.is_empty() && damaged.iter().all(|value| value.diagnosis.recovered.is_some());
    Url {
        uri_kind,
        causes,
        recovered: (rewritable && restorable)
            .then(|| rewrite::as_policy(policy, written, &damaged))
            .flatten(),
        error,
        password_unescaped: pasted.password_unescaped,
        raw_bytes: pasted.raw_byte.is_some(),
        flaws,
        damaged,
        parts: Parts::NAMES.into_iter().zip(parts.each()).filter_map(part).collect(),
        parameters: pairs().take(MOST_PARAMETERS).map(parameter).collect(),
        parameter_count: pairs().count(),
        punycode: written.host.and_then(both_forms),
        request,
        normal_form: normal_form.and_then(|form| Some(form.as_str()?.into())),
        // Bytes in another charset have no spelling in this one; `recovered` has the text.
        as_policy: (rewritable && !causes.contains(Cause::WrongCharset))
            .then(|| rewrite::as_policy(policy, written, &[]))
            .flatten(),
        rfc3986_error,
        browser_error,
        browser_form,
        disagreements,
        choices: if rewritable { rewrite::choices(written) } else { Vec::new() },
    }
}

fn both_forms(name: &str) -> Option<Spelled> {
    let ascii = host::to_ascii(name)?.ok()?;
    let (unicode, valid) = idna::domain_to_unicode(&ascii);
    (valid.is_ok() && unicode != ascii).then_some(Spelled { raw: ascii, decoded: unicode })
}
