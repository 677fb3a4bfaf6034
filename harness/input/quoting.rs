//! Writes values as YAML that reads back exactly.

use std::fmt::Write;

use crate::model::visible::is_invisible;
use crate::model::{Parts, Text, Value};

/// A double-quoted scalar on one line, with every invisible character as an escape.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        let _ = match c {
            '"' | '\\' => write!(quoted, "\\{c}"),
            '\0'..='\u{FFFF}' if is_invisible(c) => write!(quoted, "\\u{:04X}", u32::from(c)),
            _ if is_invisible(c) => write!(quoted, "\\U{:08X}", u32::from(c)),
            _ => write!(quoted, "{c}"),
        };
    }
    quoted + "\""
}

/// A value on one line, in the form that `results.json` gives it.
pub fn flow(value: &Value) -> String {
    let text = |text: &Text| text.as_str().map_or_else(|| format!("{{ hex: \"{}\" }}", text.hex()), quote);
    match value {
        Value::Text(value) => text(value),
        Value::Absent(absence) => format!("{{ error: {} }}", quote(absence.words())),
        Value::Relative(pair) => format!("{{ base: {}, reference: {} }}", text(&pair.0), text(&pair.1)),
        Value::Pairs(pairs) => {
            let pairs: Vec<_> =
                pairs.iter().map(|(name, value)| format!("[{}, {}]", text(name), text(value))).collect();
            format!("[{}]", pairs.join(", "))
        }
        Value::List(items) => format!("{{ list: [{}] }}", Vec::from_iter(items.iter().map(text)).join(", ")),
        Value::Parts(parts) => {
            let named = Parts::NAMES.iter().zip(parts.each());
            let present: Vec<_> =
                named.filter_map(|(name, part)| Some(format!("{name}: {}", text(part.as_ref()?)))).collect();
            format!("{{ {} }}", present.join(", "))
        }
    }
}
