//! Takes out of a `keep-url` call's result all that the call added, such as a signature or a token.
//! Only what is left is judged and stored, so no report or baseline can hold the rest.

use std::collections::VecDeque;

use foldhash::HashMap;

use crate::messages::msg;
use crate::model::{Absence, Text, Value};
use crate::reference::components::Components;
use crate::reference::{layout, percent};

/// Stands for added text inside the path, or inside a parameter that was given.
const HIDDEN: &str = "…";

/// A refusal loses its message, which may quote the signed URL.
pub fn remove_from(result: &Value, url: &Value) -> Value {
    match (result, url.as_str()) {
        (Value::Text(result), Some(url)) => Value::Text(remove(url, result.bytes())),
        (Value::Absent(Absence::Fault(_)), _) => Value::fault(msg!(message_not_shown)),
        _ => Value::refusal(msg!(message_not_shown)),
    }
}

/// The path of `result`, and those of its parameters that came from `url`.
fn remove(url: &str, result: &[u8]) -> Text {
    let result = String::from_utf8_lossy(result);
    let (given, result) = (Components::of(url), Components::of(&result));
    let path =
        if is_made_of(result.path, given.path) { result.path.into() } else { hide(result.path, given.path) };
    let path = if path.is_empty() && result.host.is_some() { "/".into() } else { path };

    let mut kept = kept_parameters(given, result);
    let is_intact = percent::plain(&path) == percent::plain(given.path)
        && kept.iter().flatten().map(percent::plain).eq(parameters(given).map(percent::plain));
    if !is_intact {
        // A decoded "&" or "?" makes parameters of the given text, which show what went wrong.
        let text = percent::plain(given.web_target().unwrap_or_default());
        for (slot, parameter) in kept.iter_mut().zip(parameters(result)).filter(|(slot, _)| slot.is_none()) {
            let was_given = memchr::memmem::find(&text, &percent::plain(parameter)).is_some();
            *slot = (was_given && !parameter.is_empty()).then(|| parameter.into());
        }
    }
    let query = Vec::from_iter(kept.into_iter().flatten()).join("&");
    let has_query = !query.is_empty() || (given.query == Some("") && result.query.is_some());
    if has_query { format!("{path}?{query}").into() } else { path.into() }
}

/// For each parameter of the result, what may be shown of it; `None` if the call added it.
fn kept_parameters(given: Components, result: Components) -> Vec<Option<String>> {
    // Names are matched by their letters, since a faulty call may change any other character.
    let name = |parameter: &str| letters(layout::name_and_value(parameter).0);
    let mut unmatched = HashMap::<Vec<u8>, VecDeque<&str>>::default();
    for parameter in parameters(given) {
        unmatched.entry(name(parameter)).or_default().push_back(parameter);
    }
    let mut kept = vec![None; parameters(result).count()];
    // The given parameters claim their own first, so that an added one may share a name with them.
    let tests: [fn(&str, &str) -> bool; 3] =
        [|a, b| percent::plain(a) == percent::plain(b), is_made_of, |_, _| true];
    for matches in tests {
        for (slot, parameter) in kept.iter_mut().zip(parameters(result)).filter(|(slot, _)| slot.is_none()) {
            let Some(namesakes) = unmatched.get_mut(&name(parameter)) else { continue };
            let index = namesakes.iter().position(|given| matches(parameter, given));
            let Some(given) = index.and_then(|index| namesakes.remove(index)) else { continue };
            *slot =
                Some(if is_made_of(parameter, given) { parameter.into() } else { hide(parameter, given) });
        }
    }
    kept
}

fn parameters(url: Components<'_>) -> impl Iterator<Item = &str> {
    url.query.into_iter().flat_map(layout::parameters)
}

/// The start that `changed` shares with `given`, and a mark for the rest.
fn hide(changed: &str, given: &str) -> String {
    let shared = match changed.strip_prefix(given) {
        Some(rest) => &changed[..given.len() + usize::from(rest.starts_with(['?', '&']))],
        None => {
            let same = given.chars().zip(changed.chars()).take_while(|(a, b)| a == b);
            let start = &given[..same.map(|(c, _)| c.len_utf8()).sum()];
            // A token's first letters may match by chance, which must not change the result.
            start.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '%')
        }
    };
    format!("{shared}{HIDDEN}")
}

/// Whether escaping, decoding, dropping characters and changing their case could make one of the other.
fn is_made_of(changed: &str, given: &str) -> bool {
    let mut given = letters(given).into_iter();
    letters(changed).iter().all(|letter| given.any(|other| other.eq_ignore_ascii_case(letter)))
}

/// The ASCII letters and digits, of which any token is made.
fn letters(text: &str) -> Vec<u8> {
    percent::plain(text).into_iter().filter(u8::is_ascii_alphanumeric).collect()
}

#[cfg(test)]
#[path = "additions_tests.rs"]
mod tests;
