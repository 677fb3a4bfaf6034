//! What can be put into a message.

use std::borrow::Cow;
use std::error::Error;
use std::io;
use std::sync::Arc;

use super::Message;

/// A type whose `Display` has English words gives a message of the catalogues, so that they are translated.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

impl ToMessage for usize {
    fn to_message(&self) -> Message {
        Message::number(*self)
    }
}

/// Another library's error stays in its own words, unless it only carries a message.
impl ToMessage for dyn Error {
    fn to_message(&self) -> Message {
        let inner = self.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
        let carried = self.downcast_ref().or_else(|| inner?.downcast_ref());
        carried.cloned().unwrap_or_else(|| Message::of_error(&self.to_string()))
    }
}

impl ToMessage for io::Error {
    fn to_message(&self) -> Message {
        (self as &dyn Error).to_message()
    }
}

/// These are the same in every locale.
macro_rules! verbatim {
    ($($type:ty),+) => {
        $(impl $crate::messages::ToMessage for $type {
            fn to_message(&self) -> $crate::messages::Message {
                $crate::messages::Message::verbatim(self)
            }
        })+
    };
}

pub(crate) use verbatim;

verbatim!(str, String, Arc<str>, Cow<'_, str>, char, u16, u32, u64);
verbatim!(std::path::Display<'_>, humantime::FormattedDuration);
