//! The values that go through each argument.

use std::sync::Arc;

use crate::model::UrlPlace;
use crate::place::Reach;

/// Where a value can tell one behaviour from another.
#[derive(Clone, Copy)]
enum Telling {
    Anywhere,
    InAPath,
    OutsideAPath,
}

const SHORT_LIST: [(&str, &str, Telling); 10] = [
    ("space", "a b", Telling::Anywhere),
    ("plus", "a+b", Telling::Anywhere),
    ("hash", "a#b", Telling::Anywhere),
    ("escape", "a%41", Telling::Anywhere),
    ("chinese", "张三", Telling::Anywhere),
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

#[derive(Default)]
pub struct Values(Vec<HardValue>);

impl Values {
    /// Each value costs a request for each argument, so the list is short.
    pub fn short_list() -> Self {
        let value = |(name, text, telling): (&str, &str, Telling)| HardValue {
            name: format!("client-{name}").into(),
            text: text.into(),
            telling,
        };
        Self(SHORT_LIST.map(value).into())
    }

    /// Adds a value for every argument.
    pub fn add(&mut self, name: impl Into<Arc<str>>, text: &str) {
        self.0.retain(|it| it.text != text);
        self.0.push(HardValue { name: name.into(), text: text.into(), telling: Telling::Anywhere });
    }

    /// The same for a value that nobody chose, unless as a file's name it would lead out of the scratch
    /// folder. That protects a run with `--no-sandbox`, where an argument may name a file to delete.
    pub fn add_if_harmless(&mut self, name: impl Into<Arc<str>>, text: &str) {
        if !text.trim_start().starts_with(['/', '~']) && text.matches("..").count() <= 2 {
            self.add(name, text);
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn for_places_of<'a>(
        &'a self,
        reach: &Reach,
    ) -> impl Iterator<Item = &'a HardValue> + use<'a> {
        let in_a_path = reach.places().any(|it| it == UrlPlace::Segment);
        let outside_a_path = reach.places().any(|it| it != UrlPlace::Segment);
        self.0.iter().filter(move |value| match value.telling {
            Telling::Anywhere => true,
            Telling::InAPath => in_a_path,
            Telling::OutsideAPath => outside_a_path,
        })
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
        assert_eq!(Vec::from_iter(values.0.iter().map(|it| &*it.text)), ["a/../../x"]);
    }
}
