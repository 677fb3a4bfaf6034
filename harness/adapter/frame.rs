//! Some standard libraries encode only inside a whole URL or query. As `build-url` does, a marker
//! shows where the value stands, and the rest of each output is then cut away.

use memchr::memmem;

use super::protocol::Reply;
use crate::model::Value;

pub const MARKER: &str = "qzmarkerm";

/// What a call writes around its value.
pub struct Frame {
    before: Vec<u8>,
    after: Vec<u8>,
}

impl Frame {
    pub fn around_marker(reply: &Reply) -> Option<Self> {
        let Reply::Value(Value::Text(output)) = reply else { return None };
        let (before, rest) = output.bytes().split_at(memmem::find(output.bytes(), MARKER.as_bytes())?);
        Some(Self { before: before.into(), after: rest[MARKER.len()..].into() })
    }

    /// An output that lacks the frame stays whole, and so is judged as wrong.
    pub fn remove_from(&self, reply: &mut Reply) {
        if let Reply::Value(Value::Text(output)) = reply
            && let Some(value) =
                output.bytes().strip_prefix(&*self.before).and_then(|it| it.strip_suffix(&*self.after))
        {
            *output = value.into();
        }
    }
}
