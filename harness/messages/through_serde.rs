//! Messages in stored files, and in errors that pass through serde, which carries only text.

use std::borrow::Cow;
use std::cell::RefCell;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Message;

thread_local! {
    /// The message that this thread last handed to serde as an error.
    static RAISED: RefCell<Option<Message>> = const { RefCell::new(None) };
}

impl Message {
    /// The message as an error of serde's, from whose text [`Self::of_error`] gets it back.
    pub fn raise<E: de::Error>(self) -> E {
        RAISED.set(Some(self.clone()));
        E::custom(self)
    }

    /// The message that was raised with this text, or else the text as the parser's own words.
    pub fn of_error(text: &str) -> Self {
        RAISED.take().filter(|raised| **raised == *text).unwrap_or_else(|| Self::verbatim(text))
    }

    /// For `deserialize_with`, where one of urlconform's own data files names a message by its id.
    pub fn by_id<'de, D: Deserializer<'de>, T: From<Self>>(source: D) -> Result<T, D::Error> {
        let id = String::deserialize(source)?;
        Self::find(id.clone())
            .map(T::from)
            .ok_or_else(|| de::Error::custom(format_args!("no message `{id}`")))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source).map(Self::verbatim)
    }
}

impl JsonSchema for Message {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
