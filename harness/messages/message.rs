//! A message, and the texts inside it that are not urlconform's own.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::Serialize;

use super::catalogue::{self, Locale};

/// Words for people. It compares, prints and is stored as its English. Cheap to clone.
#[derive(Clone)]
pub struct Message(Arc<Words>);

struct Words {
    english: Box<str>,
    /// Made when it is first asked for, or taken from a results file.
    chinese: OnceLock<Box<str>>,
    source: Source,
}

enum Source {
    /// A name, a library's own words, or what a results file holds. No catalogue translates it.
    Verbatim,
    Number(usize),
    Own(Cow<'static, str>, Arguments),
}

type Arguments = Vec<(&'static str, Message)>;

fn format(locale: Locale, id: &str, arguments: &Arguments) -> Option<String> {
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        match argument.0.source {
            Source::Number(number) => values.set(*name, number),
            _ => values.set(*name, FluentValue::from(argument.text(locale))),
        }
    }
    catalogue::format(locale, id, &values)
}

impl Message {
    fn new(english: impl Into<Box<str>>, source: Source) -> Self {
        Self(Arc::new(Words { english: english.into(), chinese: OnceLock::new(), source }))
    }

    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self::new(text.to_string(), Source::Verbatim)
    }

    pub(super) fn number(number: usize) -> Self {
        Self::new(number.to_string(), Source::Number(number))
    }

    pub(super) fn own(id: impl Into<Cow<'static, str>>, arguments: Arguments) -> Self {
        let id = id.into();
        let english = format(Locale::En, &id, &arguments).expect("the build has checked the id");
        Self::new(english, Source::Own(id, arguments))
    }

    /// The message without arguments whose id is made of a stored word, such as `cause-truncated.fix`.
    pub fn find(id: String) -> Option<Self> {
        Some(Self::new(format(Locale::En, &id, &Vec::new())?, Source::Own(id.into(), Vec::new())))
    }

    /// How many attributes the message with this id has.
    pub fn attributes(id: &str) -> usize {
        catalogue::attributes(id)
    }

    pub fn text(&self, locale: Locale) -> &str {
        let Words { english, chinese, source } = &*self.0;
        match (locale, source) {
            (Locale::En, _) => english,
            (Locale::Zh, Source::Own(id, arguments)) => {
                chinese.get_or_init(|| format(locale, id, arguments).expect("both have every id").into())
            }
            (Locale::Zh, _) => chinese.get().unwrap_or(english),
        }
    }

    /// Whether it is urlconform's own, and so has words in every locale.
    pub fn is_translated(&self) -> bool {
        matches!(self.0.source, Source::Own(..)) || self.0.chinese.get().is_some()
    }

    /// Gives a stored message the Chinese that was stored with it.
    pub fn restore(&self, chinese: &str) {
        self.0.chinese.get_or_init(|| chinese.into());
    }

    /// The same message with each text that is not urlconform's own replaced, as masking needs.
    pub fn replace_texts(&self, change: &dyn Fn(&str) -> Self) -> Self {
        match &self.0.source {
            Source::Number(_) => self.clone(),
            Source::Verbatim if self.0.chinese.get().is_some() => self.cut(|text| change(text).to_string()),
            Source::Verbatim => change(self),
            Source::Own(id, arguments) => {
                let changed = arguments.iter().map(|(name, it)| (*name, it.replace_texts(change)));
                Self::own(id.clone(), changed.collect())
            }
        }
    }

    pub fn map_texts(&self, change: impl Fn(&str) -> String) -> Self {
        self.replace_texts(&|text| Self::verbatim(change(text)))
    }

    /// The message with the whole of its text changed in each locale, after which it has no parts.
    pub fn cut(&self, change: impl Fn(&str) -> String) -> Self {
        let (cut, chinese) = (Self::verbatim(change(self)), self.text(Locale::Zh));
        if chinese != &**self {
            cut.restore(&change(chinese));
        }
        cut
    }

    pub fn phrase(&self) -> Phrase {
        Phrase { en: self.to_string(), zh: self.text(Locale::Zh).into() }
    }
}

/// A message in both locales, for a page whose reader chooses.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Phrase {
    pub en: String,
    pub zh: String,
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.english
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl std::error::Error for Message {}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Message {}

impl PartialOrd for Message {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Message {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::msg;

    #[test]
    fn an_argument_stays_as_it_is_even_where_it_reads_like_a_message() {
        let message = msg!(cannot_read, path = "status 404 { $path }");
        assert_eq!(message.text(Locale::En), "cannot read status 404 { $path }");
        assert_eq!(message.text(Locale::Zh), "无法读取 status 404 { $path }");
    }

    #[test]
    fn masking_reaches_every_argument_in_both_locales() {
        let message = msg!(at, place = msg!(cannot_read, path = "hunter2"), what = "no hunter2");
        let masked = message.map_texts(|text| text.replace("hunter2", "***"));
        assert_eq!(
            [Locale::En, Locale::Zh].map(|it| masked.text(it)),
            ["cannot read ***: no ***", "无法读取 ***：no ***"]
        );
    }

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!([1, 1200].map(|n: usize| msg!(cases, n).to_string()), ["1 case", "1,200 cases"]);
    }
}
