//! Finds the value in the body of an app's answer.

use std::collections::{HashMap, VecDeque};

use serde_json::Value as Json;

use super::request::Request;
use crate::adapter::protocol::{NoValue, Reply};
use crate::messages::msg;
use crate::model::{Channel, Pair, Text, Value};
use crate::reference::{layout, percent};

pub fn read(request: &Request, wire: &[u8], body: &[u8]) -> Reply {
    let missing = || Reply::NoValue(NoValue::Missing, msg!(answer_has_no_value));
    let Some(pointer) = &request.pointer else {
        return match str::from_utf8(body) {
            Ok("") if !wire.is_empty() => missing(),
            Ok(text) => Reply::Value(Value::text(text)),
            Err(_) => Reply::Bytes(Value::text(body)),
        };
    };
    let Ok(document) = serde_json::from_slice::<Json>(body) else { return missing() };
    let (value, wanted) = match (request.channel, document.pointer(pointer).unwrap_or(&Json::Null)) {
        (Channel::Param | Channel::Segment, Json::Null) => return missing(),
        (Channel::Param | Channel::Segment, found) => (text(found).map(Value::Text), msg!(type_string)),
        (Channel::List, found) => (list(found), msg!(type_list)),
        (Channel::Query, found) => {
            let in_order = |pairs| if found.is_object() { in_order_of(wire, pairs) } else { pairs };
            (pairs(found).map(in_order).map(Value::pairs), msg!(type_pairs_of_strings))
        }
    };
    let unusable = || Reply::Unusable(msg!(answered_wrong_type, wanted));
    value.map_or_else(unusable, Reply::Value)
}

fn text(json: &Json) -> Option<Text> {
    match json {
        Json::String(text) => Some(text.as_str().into()),
        Json::Number(_) | Json::Bool(_) => Some(json.to_string().into()),
        Json::Null | Json::Array(_) | Json::Object(_) => None,
    }
}

/// Frameworks turn some lists into a string or a map, which is for the judge to name.
fn list(json: &Json) -> Option<Value> {
    match json {
        // An absent parameter is how an empty list travels.
        Json::Null => Some(Value::List([].into())),
        Json::Array(items) => items.iter().map(text).collect::<Option<_>>().map(Value::List),
        Json::Object(_) => pairs(json).map(Value::pairs),
        _ => text(json).map(Value::Text),
    }
}

/// From `[["a", "1"]]`, `{"a": "1"}` or `{"a": ["1", "2"]}`.
fn pairs(json: &Json) -> Option<Vec<Pair>> {
    let mut pairs = Vec::new();
    match json {
        Json::Array(items) => {
            for item in items {
                let [name, value] = &item.as_array()?[..] else { return None };
                pairs.push((text(name)?, text(value)?));
            }
        }
        Json::Object(members) => {
            for (name, values) in members {
                for value in values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice) {
                    pairs.push((name.as_str().into(), text(value)?));
                }
            }
        }
        Json::Null => {}
        _ => return None,
    }
    Some(pairs)
}

/// A JSON object has no order, so its names take that of the query. Each name's values keep theirs.
fn in_order_of(query: &[u8], mut pairs: Vec<Pair>) -> Vec<Pair> {
    let mut positions = HashMap::<_, VecDeque<usize>>::new();
    for (position, (name, _)) in layout::pairs(query).enumerate() {
        positions.entry(percent::unescape(name, true)).or_default().push_back(position);
    }
    pairs.sort_by_cached_key(|(name, _)| {
        positions.get_mut(name.bytes()).and_then(VecDeque::pop_front).unwrap_or(usize::MAX)
    });
    pairs
}
