//! A place among a method's arguments that could hold text, and the ways to fill it.

use crate::model::UntestedKind;

/// What the second item of a list has before its text.
pub const SECOND_ITEM: &str = "item2";
/// The key of a map whose keys are not declared.
pub const ANY_KEY: &str = "key";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Text,
    /// The text, in both items of a list.
    InList,
    /// The text, as the one value of a map.
    InMap,
    /// The number 1, or that digit where a string is declared.
    One,
    /// One letter, which tells code that wants a number from code that wants a shorter text.
    Letter,
    EmptyMap,
    Omitted,
}

impl Fill {
    pub fn carries_text(self) -> bool {
        matches!(self, Self::Text | Self::InList | Self::InMap)
    }
}

/// An argument, or a field or an item of one.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    /// Whether a call can go without it, or without the object that it is in.
    pub is_optional: bool,
    pub is_untyped: bool,
    /// Whether it is a class or a choice, of which the sweep passes only one.
    pub is_picked: bool,
    /// The fill that its declaration asks for.
    pub usual: Fill,
    pub fill: Fill,
    /// For each union that it is in: that union's number, and the position of its own alternative.
    pub alternatives: Vec<(usize, usize)>,
    /// Why it never gets text, such as that it holds none.
    pub inert: Option<UntestedKind>,
    /// False for an argument of a method that has sent its request, and is called only for its result.
    pub is_followed: bool,
}

impl Slot {
    pub fn new(name: String, usual: Fill) -> Self {
        let alternatives = Vec::new();
        Self {
            name,
            is_optional: false,
            is_untyped: false,
            is_picked: false,
            usual,
            fill: usual,
            alternatives,
            inert: None,
            is_followed: true,
        }
    }

    /// The other ways to give it text, the likeliest first.
    pub fn other_carriers(&self) -> impl Iterator<Item = Fill> {
        [Fill::Text, Fill::InMap, Fill::InList].into_iter().filter(|&it| self.is_untyped && it != self.usual)
    }

    /// What to try if code balks at its usual fill.
    pub fn fallbacks(&self) -> impl Iterator<Item = Fill> {
        self.other_carriers().chain([Fill::One]).chain(self.is_untyped.then_some(Fill::EmptyMap))
    }

    /// Whether the two are different alternatives of one argument, so that a call can have only one.
    pub fn excludes(&self, other: &Self) -> bool {
        self.alternatives
            .iter()
            .any(|(union, own)| other.alternatives.iter().any(|it| it.0 == *union && it.1 != *own))
    }

    /// Whether it is a parameter, and no field or entry of one.
    pub fn is_declared_itself(&self) -> bool {
        !self.name.contains('.') && self.usual != Fill::InMap
    }

    pub fn last_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    /// Its value in the host's words, unless it is left out.
    pub fn words(&self, text: Option<&str>) -> Option<Vec<String>> {
        let text = format!("={}", text.unwrap_or(if self.fill == Fill::One { "1" } else { "x" }));
        let carrier = if self.fill.carries_text() || self.is_untyped { self.fill } else { self.usual };
        Some(match (self.fill, carrier) {
            (Fill::Omitted, _) => return None,
            (Fill::InList, _) => vec!["[2".into(), text.clone(), format!("={SECOND_ITEM}{}", &text[1..])],
            (_, Fill::InList) => vec!["[1".into(), text],
            (_, Fill::InMap) => vec!["{1".into(), ANY_KEY.into(), text],
            (_, Fill::One) => vec!["#".into()],
            (_, Fill::EmptyMap) => vec!["{0".into()],
            _ => vec![text],
        })
    }
}

/// A boolean among the arguments, which may choose between two ways to build a URL.
#[derive(Clone, Debug)]
pub struct Flag {
    pub name: String,
    /// Its side in a call that does not flip it.
    pub is_on: bool,
    pub is_flipped: bool,
}
