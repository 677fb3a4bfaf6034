//! Draws users' text so that nothing in it hides, moves the cursor or turns the line around.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::{Parts, Text, Value};
use crate::messages::{Message, ToMessage, msg, verbatim};

/// Whether a reader could not see the character, or could take it for a plain space.
pub fn is_invisible(c: char) -> bool {
    let code = u32::from(c);
    let noncharacter = code & 0xFFFE == 0xFFFE || (0xFDD0..=0xFDEF).contains(&code);
    c.width().is_none_or(|width| width == 0) || (c.is_whitespace() && c != ' ') || noncharacter
}

/// The bytes as one line: `‹U+202E›` for an invisible character, `‹D5›` for a byte outside UTF-8.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut line = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if is_invisible(c) {
                let _ = write!(line, "‹U+{:04X}›", u32::from(c));
            } else {
                line.push(c);
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(line, "‹{byte:02X}›");
        }
    }
    line
}

/// Like [`visible`], for text that is meant to have several lines, such as a compiler's message.
pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| visible(line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}

/// Whether the ends of the text could not be seen without quotes.
pub fn needs_quotes(text: &Text) -> bool {
    matches!(text.bytes(), [] | [b' ', ..] | [.., b' '])
}

pub fn quoted(text: &Text) -> String {
    format!("\"{}\"", visible(text.bytes()))
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if needs_quotes(self) { quoted(self) } else { visible(self.bytes()) })
    }
}

/// Like [`visible`], for each text in a message that is not urlconform's own.
pub fn visible_words(message: &Message) -> Message {
    message.map_texts(|text| visible(text))
}

verbatim!(Text);

impl ToMessage for Value {
    fn to_message(&self) -> Message {
        match self {
            Self::Relative(pair) => {
                msg!(reference_against_base, reference = quoted(&pair.1), base = quoted(&pair.0))
            }
            Self::Absent(absence) => visible_words(&absence.to_message()),
            Self::Text(_) | Self::Pairs(_) | Self::List(_) | Self::Parts(_) => Message::verbatim(self),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Relative(_) | Self::Absent(_) => f.write_str(&self.to_message()),
            Self::Pairs(pairs) => {
                let pairs = pairs.iter().map(|(name, value)| format!("{}={}", quoted(name), quoted(value)));
                write!(f, "[{}]", pairs.collect::<Vec<_>>().join(", "))
            }
            Self::List(items) => write!(f, "[{}]", Vec::from_iter(items.iter().map(quoted)).join(", ")),
            Self::Parts(parts) => {
                let named = Parts::NAMES.iter().zip(parts.each());
                let present =
                    named.filter_map(|(name, part)| Some(format!("{name}={}", quoted(part.as_ref()?))));
                f.write_str(&present.collect::<Vec<_>>().join(" "))
            }
        }
    }
}
