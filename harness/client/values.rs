//! The values that go through each argument of a client, and each endpoint of an app.

use std::sync::Arc;

use crate::model::UrlPlace;

/// Where a value can tell one behaviour from another.
#[derive(Clone, Copy)]
enum Telling {
    Anywhere,
    InAPath,
    OutsideAPath,
    /// Marks can only be spelt in another way, and so tell nothing to a gate that accepts that.
    ToAnExactGate,
}

const SHORT_LIST: [(&str, &str, Telling); 12] = [
    ("space", "a b", Telling::Anywhere),
    ("plus", "a+b", Telling::Anywhere),
    ("hash", "a#b", Telling::Anywhere),
    ("escape", "a%41", Telling::Anywhere),
    ("chinese", "张三", Telling::Anywhere),
    ("star", "a*b", Telling::ToAnExactGate),
    ("marks", "a!'()~b", Telling::ToAnExactGate),
    ("slash", "a/b", Telling::InAPath),
    ("question-mark", "a?b", Telling::InAPath),
    ("parent", "../x", Telling::InAPath),
    ("dots", "..", Telling::InAPath),
    ("ampersand", "a&b=c", Telling::OutsideAPath),
];

pub struct HardValue {
    /// What its rows have as their `vector`.
    pub name: Arc<str>,
    pub text: String,
    telling: Telling,
}

impl HardValue {
    /// Two ways through a method that write this alike write the short list alike too.
    pub(super) fn of_every_mark() -> Self {
        Self { name: "".into(), text: "a b+c%41张*!/?&=#d".into(), telling: Telling::Anywhere }
    }

    /// Whether it is worth sending to a site with these places.
    pub fn tells_of(&self, mut places: impl Iterator<Item = UrlPlace>, is_gate_exact: bool) -> bool {
        match self.telling {
            Telling::Anywhere => true,
            Telling::InAPath => places.any(|it| it == UrlPlace::Segment),
            Telling::OutsideAPath => places.any(|it| it != UrlPlace::Segment),
            Telling::ToAnExactGate => is_gate_exact,
        }
    }
}

#[derive(Default)]
pub struct Values {
    all: Vec<HardValue>,
    /// Whether they are those of `check`, which also judges reach, lists and the base path.
    pub are_for_the_gate: bool,
}

impl Values {
    /// Each value costs a request for each argument, so the list is short.
    pub fn short_list() -> Self {
        let value = |(name, text, telling): (&str, &str, Telling)| HardValue {
            name: format!("client-{name}").into(),
            text: text.into(),
            telling,
        };
        Self { all: SHORT_LIST.map(value).into(), are_for_the_gate: true }
    }

    /// Adds a value for every argument.
    pub fn add(&mut self, name: impl Into<Arc<str>>, text: &str) {
        self.all.retain(|it| it.text != text);
        self.all.push(HardValue { name: name.into(), text: text.into(), telling: Telling::Anywhere });
    }

    /// The same for a value that nobody chose, unless as a file's name it would lead out of the scratch
    /// folder. That protects a run with `--no-sandbox`, where an argument may name a file to delete.
    pub fn add_if_harmless(&mut self, name: impl Into<Arc<str>>, text: &str) {
        if !text.trim_start().starts_with(['/', '~']) && text.matches("..").count() <= 2 {
            self.add(name, text);
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &HardValue> {
        self.all.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_generated_value_names_a_file_outside_the_sandbox() {
        let mut values = Values::default();
        ["/", " /etc", "~", "../../../x", "a/../../x"]
            .iter()
            .for_each(|text| values.add_if_harmless("", text));
        assert_eq!(Vec::from_iter(values.iter().map(|it| &*it.text)), ["a/../../x"]);
    }
}
