//! The differences that the gate lets through.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cause, Causes, Verdict, nearest};
use crate::messages::{Message, msg};

/// One word of `accept`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptable {
    Verdict(Verdict),
    Cause(Cause),
}

impl Acceptable {
    fn words() -> Vec<&'static str> {
        let verdicts = Verdict::ALL
            .iter()
            .filter(|it| !matches!(it, Verdict::Fault | Verdict::Unsupported | Verdict::Unreached));
        let causes =
            Cause::ALL.iter().filter(|it| !matches!(it, Cause::Crashed | Cause::Hung | Cause::ServerError));
        verdicts.map(|it| it.name()).chain(causes.map(|it| it.name())).collect()
    }
}

impl std::str::FromStr for Acceptable {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        match word.parse().map(Self::Verdict).or_else(|_| word.parse().map(Self::Cause)) {
            Ok(
                Self::Verdict(Verdict::Fault)
                | Self::Cause(Cause::Crashed | Cause::Hung | Cause::ServerError),
            ) => Err(msg!(cannot_accept_fault, word)),
            Ok(Self::Verdict(Verdict::Unsupported)) => Err(msg!(cannot_accept_untested, word)),
            Ok(Self::Verdict(Verdict::Unreached)) => Ok(Self::Cause(Cause::NotReached)),
            Ok(known) => Ok(known),
            Err(_) => {
                let near = nearest(word, &Self::words(), 3).join("`, `");
                Err(msg!(neither_verdict_nor_cause, word, near))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Acceptable {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map_err(Message::raise)
    }
}

impl JsonSchema for Acceptable {
    fn schema_name() -> Cow<'static, str> {
        "Acceptable".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Self::words() })
    }
}

/// The verdicts and causes that pass. The default is exact.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Accept {
    verdicts: BTreeSet<Verdict>,
    causes: Causes,
}

impl Accept {
    pub fn is_exact(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the verdict is accepted, or each of the causes is. `equivalent` stands for the causes of
    /// spelling only where the op `has_spellings`.
    pub fn takes(&self, verdict: Verdict, causes: Causes, has_spellings: bool) -> bool {
        if self.verdicts.contains(&verdict) {
            return true;
        }
        let takes_spellings = has_spellings && self.verdicts.contains(&Verdict::Equivalent);
        let is_named = |cause| self.causes.contains(cause);
        causes.iter().any(is_named)
            && causes.iter().all(|cause| is_named(cause) || takes_spellings && is_spelling(cause))
    }

    pub fn lists(&self, word: Acceptable) -> bool {
        match word {
            Acceptable::Verdict(verdict) => self.verdicts.contains(&verdict),
            Acceptable::Cause(cause) => self.causes.contains(cause),
        }
    }

    /// What both accept.
    pub fn and(&self, other: &Self) -> Self {
        let covers = |it: &Self, cause| {
            it.causes.contains(cause) || it.verdicts.contains(&Verdict::Equivalent) && is_spelling(cause)
        };
        let named = self.causes.iter().chain(other.causes.iter());
        let causes = named.filter(|&cause| covers(self, cause) && covers(other, cause)).collect();
        Self { verdicts: &self.verdicts & &other.verdicts, causes }
    }

    fn words(&self) -> Vec<&'static str> {
        self.verdicts.iter().map(|it| it.name()).chain(self.causes.iter().map(Cause::name)).collect()
    }
}

/// Whether `equivalent` stands for the cause.
pub fn is_spelling(cause: Cause) -> bool {
    use Cause::*;
    let of_values = [PlusForSpace, SpaceAsPercent, MarkLeftBare, OverEscaped, HexCase, Reordered, Respelled];
    let of_urls = [LetterCase, HostRespelled, DefaultPort, EmptyPath, DotsRespelled, EscapesRespelled];
    of_values.contains(&cause) || of_urls.contains(&cause) || cause == TargetRespelled
}

/// Lists add up, except that `same` asks for an exact gate whatever the others say.
impl FromIterator<Acceptable> for Accept {
    fn from_iter<I: IntoIterator<Item = Acceptable>>(words: I) -> Self {
        let mut accept = Self::default();
        for word in words {
            match word {
                Acceptable::Verdict(Verdict::Same) => return Self::default(),
                Acceptable::Verdict(verdict) => _ = accept.verdicts.insert(verdict),
                Acceptable::Cause(cause) => accept.causes.insert(cause),
            }
        }
        accept
    }
}

impl fmt::Display for Accept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words().join(", "))
    }
}

/// How `results.json` has it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Accept")]
enum Stored {
    Word(String),
    List(Vec<String>),
}

impl Serialize for Accept {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        match &self.words()[..] {
            [] => Verdict::Same.serialize(sink),
            [word] => word.serialize(sink),
            words => words.serialize(sink),
        }
    }
}

impl<'de> Deserialize<'de> for Accept {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let words = match Stored::deserialize(source)? {
            Stored::Word(word) => vec![word],
            Stored::List(words) => words,
        };
        words.iter().map(|word| word.parse::<Acceptable>().map_err(Message::raise)).collect()
    }
}

impl JsonSchema for Accept {
    fn schema_name() -> Cow<'static, str> {
        Stored::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Stored::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(words: &str, has_spellings: bool, verdict: Verdict, causes: &[Cause]) -> bool {
        let accept = Accept::from_iter(words.split(' ').map(|word| word.parse().unwrap()));
        accept.takes(verdict, causes.iter().copied().collect(), has_spellings)
    }

    #[test]
    fn a_case_passes_when_nothing_is_left_of_its_causes() {
        let both = [Cause::PlusLeftBare, Cause::MarkLeftBare];
        let passes = |words| passes(words, true, Verdict::Corrupt, &both);
        assert!(passes("equivalent plus-left-bare") && passes("mark-left-bare plus-left-bare"));
        assert!(!passes("equivalent") && !passes("plus-left-bare") && !passes("corrupt same"));
    }

    #[test]
    fn equivalent_never_excuses_damage_that_has_only_a_spelling_as_its_cause() {
        assert!(!passes("equivalent", false, Verdict::Corrupt, &[Cause::HexCase]));
        let causes = [Cause::BlankSigned, Cause::HexCase];
        assert!(!passes("equivalent blank-signed", false, Verdict::Corrupt, &causes));
    }
}
