//! All that urlconform says, as ids with arguments. The words are in `en/` and `zh/`, in Fluent's syntax.

mod argument;
mod catalogue;
mod message;
mod through_serde;

pub use argument::ToMessage;
pub(crate) use argument::verbatim;
pub use catalogue::Locale;
pub use message::{Message, Phrase};

/// A struct for each message, which `build.rs` writes.
#[allow(non_camel_case_types)]
pub(crate) mod ids {
    use super::Message;

    include!(concat!(env!("OUT_DIR"), "/ids.rs"));
}

/// A message of the catalogues: `msg!(cannot_read, path)` or `msg!(cases, n = rows.len())`.
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::ids::$id { $($name: $crate::messages::fill!($name $(= $value)?)),* }.build()
    };
}

macro_rules! fill {
    ($name:ident) => {
        $crate::messages::ToMessage::to_message(&$name)
    };
    ($name:ident = $value:expr) => {
        $crate::messages::ToMessage::to_message(&$value)
    };
}

/// The text of a message in one locale: `say!(locale, cannot_read, path)`.
macro_rules! say {
    ($locale:expr, $($message:tt)+) => {
        $crate::messages::msg!($($message)+).text($locale).to_owned()
    };
}

pub(crate) use {fill, msg, say};
