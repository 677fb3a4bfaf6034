//! The words that every stage shares. Plain data: nothing here touches a process, file or clock.

/// Declares an enum whose variants users spell as fixed words, in any letter case.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, schemars::JsonSchema)]
        pub enum $name { $($(#[$doc])* #[serde(rename = $word)] $variant,)+ }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::messages::Message;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let words = &[$($word),+];
                $crate::model::find_word(word, words).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::messages::verbatim!($name);

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err($crate::messages::Message::raise)
            }
        }
    };
}

mod absence;
mod accept;
mod account;
mod case;
mod cause;
mod charset;
mod coverage;
mod detail;
mod failure;
mod fingerprint;
mod framework;
mod gateway;
mod limitation;
mod line;
mod matrix;
mod op;
mod policy;
mod results;
pub mod results_file;
mod signature;
mod site;
mod stored;
mod subject;
mod symptom;
mod tolerance;
mod untested;
mod value;
mod vector;
mod verdict;
pub mod visible;

pub use absence::*;
pub use accept::*;
pub use account::*;
pub use case::*;
pub use cause::*;
pub use charset::*;
pub use coverage::*;
pub use detail::*;
pub use failure::*;
pub use fingerprint::*;
pub use framework::*;
pub use gateway::*;
pub use limitation::*;
pub use line::*;
pub use matrix::*;
pub use op::*;
pub use policy::*;
pub use results::*;
pub use signature::*;
pub use site::*;
pub use subject::*;
pub use symptom::*;
pub use tolerance::*;
pub use untested::*;
pub use value::*;
pub use vector::*;
pub use verdict::*;

use crate::messages::{Message, msg};

pub(crate) fn find_word(word: &str, words: &[&str]) -> Result<usize, Message> {
    let typed = word.trim().replace('_', "-");
    let position = words.iter().position(|known| known.eq_ignore_ascii_case(&typed));
    position.ok_or_else(|| msg!(unknown_word, word, cure = suggest(word, words)))
}

fn typos(typed: &str, known: &str) -> usize {
    strsim::damerau_levenshtein(&typed.to_lowercase(), &known.to_lowercase())
}

/// The known words that are most like this one: those that hold it, then by the number of typos.
fn nearest<'a>(word: &str, known: &[&'a str], most: usize) -> Vec<&'a str> {
    let mut known = known.to_vec();
    known.sort_by_cached_key(|it| (!it.contains(&word.to_lowercase()), typos(word, it)));
    known.into_iter().take(most).collect()
}

/// What to write in place of an unknown word: the nearest known one, else all of them.
pub fn suggest(word: &str, known: &[&str]) -> Message {
    match known.iter().min_by_key(|it| typos(word, it)) {
        Some(nearest) if typos(word, nearest) <= nearest.len().div_ceil(4).min(3) => {
            msg!(did_you_mean, nearest)
        }
        _ => msg!(write_one_of, known = known.join(", ")),
    }
}
