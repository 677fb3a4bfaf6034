//! A URL: what is wrong with it, its parts, what is sent, and other ways to write it.

use super::page::{Page, brief, whole};
use super::value;
use crate::explain::damaged::Damaged;
use crate::explain::request::{Limit, Measure, Request};
use crate::explain::structure::{Flaw, FlawKind};
use crate::explain::uri::UriKind;
use crate::explain::url::{Spelled, Url};
use crate::explain::value::Outcome;
use crate::messages::{Message, msg};
use crate::model::Text;
use crate::model::visible::visible_words;

pub fn render(page: &mut Page, url: &Url) {
    answer(page, url);
    page.causes(url.causes, None);
    parts(page, url);
    disagreements(page, url);
    url.request.iter().for_each(|request| sent(page, request));
    other_forms(page, url);
}

fn answer(page: &mut Page, url: &Url) {
    let what = match url.uri_kind {
        UriKind::Url => msg!(a_url),
        UriKind::OtherUri => msg!(another_uri),
        UriKind::Relative => msg!(a_relative_reference),
    };
    page.finding(what, url.causes);
    if url.causes.is_empty() {
        return;
    }
    if let Some(error) = &url.error {
        page.tell(2, visible_words(&msg!(not_valid, error)));
    }
    if url.raw_bytes {
        page.tell(2, msg!(sent_as_raw_bytes));
    }
    if url.password_unescaped {
        page.tell(2, msg!(password_unescaped));
    }
    if url.disagreements.iter().any(|other| other.part == "host") {
        page.tell(2, msg!(hosts_differ));
    }
    if url.request.as_ref().is_some_and(Request::is_too_long) {
        page.tell(2, msg!(url_too_long));
    }
    url.flaws.iter().for_each(|it| flaw(page, it));
    url.damaged.iter().for_each(|value| damaged(page, value));
    if let Some(recovered) = url.recovered.as_ref().map(whole) {
        page.tell(2, msg!(repaired, recovered));
    }
}

fn flaw(page: &mut Page, Flaw { kind, raw, meant }: &Flaw) {
    let words = match kind {
        FlawKind::InnerUrlCut => msg!(inner_url_cut),
        FlawKind::CutAtAmpersand => {
            msg!(cut_at_ampersand)
        }
        FlawKind::CutAtHash => msg!(cut_at_hash),
        FlawKind::QueryEscaped => msg!(query_escaped),
        FlawKind::PathEscaped => msg!(path_escaped),
    };
    page.tell(2, words);
    let rows = [(msg!(as_written), brief(raw)), (msg!(probably_meant), whole(meant))];
    page.table(&rows.map(|(label, text)| (format!("  {}", page.say(label)), text)));
}

fn damaged(page: &mut Page, Damaged { part, parameter, diagnosis, .. }: &Damaged) {
    let place = match parameter.as_ref().map(brief) {
        Some(name) => page.say(msg!(parameter_named, name)),
        None => page.say(part_words(part).0),
    };
    let steps = value::steps(page, diagnosis).join(&page.say(msg!(step_separator)));
    if let Some(text) = diagnosis.recovered.as_ref().map(brief) {
        let reading = match diagnosis.outcome {
            Outcome::Ambiguous => msg!(may_have_read, place, text, steps),
            _ => msg!(should_read, place, text, steps),
        };
        page.tell(2, reading);
    } else {
        page.tell(2, msg!(cannot_be_restored, place));
    }
    for &loss in &diagnosis.losses {
        page.tell(4, value::loss(loss));
    }
    let others: Vec<_> = diagnosis.candidates.iter().skip(1).map(|other| brief(&other.layer.text)).collect();
    if !others.is_empty() {
        page.tell(4, msg!(or_else, others = page.list(&others)));
    }
}

/// The name of a part, and who consumes it.
fn part_words(part: &str) -> (Message, Message) {
    match part {
        "scheme" => (msg!(part_scheme), msg!(use_of_scheme)),
        "userinfo" => (msg!(part_userinfo), msg!(use_of_userinfo)),
        "host" => (msg!(part_host), msg!(use_of_host)),
        "port" => (msg!(part_port), msg!(use_of_port)),
        "path" => (msg!(part_path), msg!(use_of_path)),
        "query" => (msg!(part_query), msg!(use_of_query)),
        _ => (msg!(part_fragment), msg!(use_of_fragment)),
    }
}

fn parts(page: &mut Page, url: &Url) {
    page.heading(msg!(parts_heading));
    let both = |text: &Spelled| match text {
        Spelled { raw, decoded } if raw == decoded => brief(raw),
        Spelled { raw, decoded } => format!("{} → {}", brief(raw), brief(decoded)),
    };
    let mut rows = Vec::new();
    for part in
        url.parts.iter().filter(|part| !matches!(part.name, "host" | "path") || !part.text.raw.is_empty())
    {
        let (name, user) = part_words(part.name);
        let text = if part.name == "query" { brief(&part.text.raw) } else { both(&part.text) };
        let is_sent_over_http = url.request.is_some() || !matches!(part.name, "path" | "query" | "host");
        let described = page.say(msg!(part_and_use, text, user));
        rows.push((page.say(name), if is_sent_over_http { described } else { text }));
        match (part.name, &url.punycode) {
            ("host", Some(forms)) => rows.push(("  Punycode".into(), both(forms))),
            ("query", _) => {
                let parameter =
                    |(name, value): &(Spelled, Spelled)| (format!("  {}", brief(&name.decoded)), both(value));
                rows.extend(url.parameters.iter().map(parameter));
                if let more @ 1.. = url.parameter_count - url.parameters.len() {
                    let note = page.say(msg!(more_not_examined, more));
                    rows.push(("  …".into(), note));
                }
            }
            _ => {}
        }
    }
    page.table(&rows);
}

fn disagreements(page: &mut Page, url: &Url) {
    let mut rows = Vec::new();
    let browsers = page.say(msg!(browsers));
    let one_refuses = match (&url.rfc3986_error, &url.browser_error) {
        (Some(error), None) if url.browser_form.is_some() => Some(("RFC 3986", error)),
        (None, Some(error)) => Some((&*browsers, error)),
        _ => None,
    };
    if let Some((who, error)) = one_refuses {
        let why = page.say(visible_words(&msg!(refused_because, error)));
        rows.push((who.into(), why));
        rows.extend(url.browser_form.as_ref().map(|form| (browsers.clone(), brief(form))));
    }
    for other in &url.disagreements {
        let side = |text: &Option<Text>| {
            text.as_ref().map_or(page.say(msg!(no_such_part)), |text| brief(text.bytes()))
        };
        let (strict, lenient) = (side(&other.rfc3986), side(&other.browser));
        let text = page.say(msg!(two_readings, strict, lenient));
        rows.push((page.say(part_words(other.part).0), text));
    }
    if !rows.is_empty() {
        page.heading(msg!(readings_heading));
        page.table(&rows);
    }
}

fn sent(page: &mut Page, request: &Request) {
    page.heading(msg!(request_heading));
    page.line(format_args!("  {}", brief(&request.line)));
    request.host.iter().for_each(|host| page.line(format_args!("  Host: {}", brief(host))));
    let bytes = request.line_bytes;
    let has_chinese = request.line.contains("%E");
    page.tell(2, if has_chinese { msg!(line_length_with_chinese, bytes) } else { msg!(line_length, bytes) });
    for exceeded in [true, false] {
        let limits = request.limits.iter().filter(|limit| limit.exceeded == exceeded);
        let limits = page.list(&limits.map(|it| limit(page, it)).collect::<Vec<_>>());
        if !limits.is_empty() {
            page.tell(
                2,
                if exceeded { msg!(over_the_limit, limits) } else { msg!(within_the_limit, limits) },
            );
        }
    }
}

fn limit(page: &Page, Limit { name, of, bytes, .. }: &Limit) -> String {
    let limit = format!("{name} {bytes}");
    if *of == Measure::Query { page.say(msg!(limit_of_query, limit)) } else { limit }
}

fn other_forms(page: &mut Page, url: &Url) {
    let forms =
        [(page.say(msg!(normal_form)), &url.normal_form), (page.say(msg!(by_the_policy)), &url.as_policy)];
    let rows: Vec<_> =
        forms.iter().filter_map(|(name, form)| Some((name.clone(), whole(form.as_ref()?)))).collect();
    if !rows.is_empty() {
        page.heading(msg!(spellings_heading));
        page.table(&rows);
    }
    if !url.choices.is_empty() {
        page.heading(msg!(choices_heading));
        let without = |names: String| page.say(msg!(without_names, names));
        let rows =
            url.choices.iter().map(|choice| (without(brief(page.list(&choice.dropped))), whole(&choice.url)));
        page.table(&rows.collect::<Vec<_>>());
    }
}
