//! Where a receiver stops reading each part of a URL: RFC 3986 section 3, and the URL Standard section 5.1.

use crate::model::{Channel, Marks, UrlPlace};
use crate::reference::percent::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The userinfo, the host and the port.
    Authority,
    User,
    Password,
    Path,
    Segment,
    Query,
    /// A parameter's name.
    Name,
    /// A parameter's value. A bare "=" does not end it, since servers split a pair at its first one only.
    Value,
    Fragment,
}

impl Part {
    /// The characters that end the part unless they are escaped.
    pub const fn ends(self) -> Marks {
        Marks::of(match self {
            Self::User => ":@/?#",
            Self::Password => "@/?#",
            Self::Authority | Self::Segment => "/?#",
            Self::Path => "?#",
            Self::Name => "=&#",
            Self::Value => "&#",
            Self::Query | Self::Fragment => "#",
        })
    }

    /// How many bytes at the start of `text` belong to the part.
    pub fn length_in(self, text: &[u8]) -> usize {
        let ends = self.ends();
        text.iter().position(|&byte| ends.contains(byte)).unwrap_or(text.len())
    }
}

impl From<UrlPlace> for Part {
    fn from(place: UrlPlace) -> Self {
        match place {
            UrlPlace::User => Self::User,
            UrlPlace::Password => Self::Password,
            UrlPlace::Segment | UrlPlace::Filename => Self::Segment,
            UrlPlace::Name => Self::Name,
            UrlPlace::Value => Self::Value,
            UrlPlace::Fragment => Self::Fragment,
        }
    }
}

impl From<Channel> for Part {
    fn from(channel: Channel) -> Self {
        match channel {
            Channel::Param => Self::Value,
            Channel::Segment => Self::Segment,
            Channel::Query | Channel::List => Self::Query,
        }
    }
}

impl From<Place> for Part {
    fn from(place: Place) -> Self {
        match place {
            // An encoder of parameters writes names too, and more characters end those.
            Place::Param => Self::Name,
            Place::Segment => Self::Segment,
            Place::Path => Self::Path,
        }
    }
}
