//! Inputs and outputs, kept byte for byte.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::Serialize;

use super::{Absence, Causes, Verdict};
use crate::messages::{Message, msg};

/// A string that may not be valid UTF-8, since libraries return such things. Cheap to clone.
#[derive(Clone, Default, Eq, PartialOrd, Ord)]
pub struct Text(Arc<[u8]>);

/// Equal texts are mostly clones, whose bytes need not be fetched.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Text {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn as_str(&self) -> Option<&str> {
        std::str::from_utf8(&self.0).ok()
    }

    pub fn lossy(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }

    pub fn hex(&self) -> String {
        hex::encode(&self.0)
    }
}

impl<T: AsRef<[u8]>> From<T> for Text {
    fn from(bytes: T) -> Self {
        Self(bytes.as_ref().into())
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_str() {
            Some(text) => text.fmt(f),
            None => write!(f, "hex:{}", self.hex()),
        }
    }
}

pub type Pair = (Text, Text);

/// The parts of a URL, not decoded; `None` where absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct Parts {
    pub scheme: Option<Text>,
    pub userinfo: Option<Text>,
    pub host: Option<Text>,
    pub port: Option<Text>,
    pub path: Option<Text>,
    pub query: Option<Text>,
    pub fragment: Option<Text>,
}

impl Parts {
    pub const NAMES: [&str; 7] = ["scheme", "userinfo", "host", "port", "path", "query", "fragment"];

    /// The parts in the order of [`Self::NAMES`].
    pub fn each(&self) -> [&Option<Text>; 7] {
        [&self.scheme, &self.userinfo, &self.host, &self.port, &self.path, &self.query, &self.fragment]
    }

    pub fn slot(&mut self, name: &str) -> Option<&mut Option<Text>> {
        Some(match name {
            "scheme" => &mut self.scheme,
            "userinfo" => &mut self.userinfo,
            "host" => &mut self.host,
            "port" => &mut self.port,
            "path" => &mut self.path,
            "query" => &mut self.query,
            "fragment" => &mut self.fragment,
            _ => return None,
        })
    }
}

/// What goes into or comes out of a call. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Text(Text),
    Pairs(Arc<[Pair]>),
    List(Arc<[Text]>),
    Parts(Arc<Parts>),
    /// The input of `resolve`: a base and a reference.
    Relative(Arc<Pair>),
    Absent(Absence),
}

impl Value {
    pub fn text(text: impl Into<Text>) -> Self {
        Self::Text(text.into())
    }

    pub fn pairs<T: Into<Text>>(pairs: impl IntoIterator<Item = (T, T)>) -> Self {
        Self::Pairs(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }

    pub fn list<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn relative(base: impl Into<Text>, reference: impl Into<Text>) -> Self {
        Self::Relative(Arc::new((base.into(), reference.into())))
    }

    pub fn refusal(words: Message) -> Self {
        Self::Absent(Absence::Refusal(words))
    }

    /// A refusal whose words do not matter.
    pub fn any_refusal() -> Self {
        static ANY: LazyLock<Message> = LazyLock::new(|| Message::verbatim(Absence::ANY));
        Self::refusal(ANY.clone())
    }

    pub fn fault(words: Message) -> Self {
        Self::Absent(Absence::Fault(words))
    }

    pub fn untested(words: Message) -> Self {
        Self::Absent(Absence::Untested(words))
    }

    pub fn withheld() -> Self {
        Self::Absent(Absence::Withheld(msg!(withheld)))
    }

    pub fn as_bytes(&self) -> Option<&[u8]> {
        if let Self::Text(text) = self { Some(text.bytes()) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Text]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_pairs(&self) -> Option<&[Pair]> {
        if let Self::Pairs(pairs) = self { Some(pairs) } else { None }
    }

    pub fn as_str_pairs(&self) -> Option<Vec<(&str, &str)>> {
        self.as_pairs()?.iter().map(|(name, value)| name.as_str().zip(value.as_str())).collect()
    }

    pub fn absence(&self) -> Option<&Absence> {
        if let Self::Absent(absence) = self { Some(absence) } else { None }
    }

    /// The value with an absence of the kind that fits its judgement.
    pub fn as_judged(self, verdict: Verdict, causes: Causes) -> Self {
        match self {
            _ if self.as_bytes() == Some(Absence::WITHHELD.as_bytes()) => Self::withheld(),
            Self::Absent(absence) => {
                Self::Absent(Absence::as_judged(absence.words().clone(), verdict, causes))
            }
            _ => self,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => text.as_str(),
            _ => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        self.absence().is_some()
    }

    /// The value without a refusal's wording, which changes between versions of a runtime.
    pub fn unworded(&self) -> Self {
        match self {
            Self::Absent(Absence::Withheld(_)) => Self::text(Absence::WITHHELD),
            Self::Absent(_) => Self::any_refusal(),
            _ => self.clone(),
        }
    }

    /// Every string in the value, in order.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        let (items, pairs, parts): (&[Text], &[Pair], _) = match self {
            Self::Text(text) => (std::slice::from_ref(text), &[], None),
            Self::List(items) => (items, &[], None),
            Self::Pairs(pairs) => (&[], pairs, None),
            Self::Relative(pair) => (&[], std::slice::from_ref(pair), None),
            Self::Parts(parts) => (&[], &[], Some(parts)),
            Self::Absent(_) => (&[], &[], None),
        };
        let in_pairs = pairs.iter().flat_map(|(name, value)| [name, value]);
        let in_parts = parts.into_iter().flat_map(|parts| parts.each()).flatten();
        items.iter().chain(in_pairs).chain(in_parts)
    }

    /// The same structure with each string changed.
    pub fn map_texts(&self, mut change: impl FnMut(&Text) -> Text) -> Self {
        match self {
            Self::Text(text) => Self::Text(change(text)),
            Self::Pairs(pairs) => {
                Self::pairs(pairs.iter().map(|(name, value)| (change(name), change(value))))
            }
            Self::List(items) => Self::list(items.iter().map(change)),
            Self::Relative(pair) => Self::relative(change(&pair.0), change(&pair.1)),
            Self::Absent(_) => self.clone(),
            Self::Parts(parts) => {
                let [scheme, userinfo, host, port, path, query, fragment] =
                    parts.each().map(|part| part.as_ref().map(&mut change));
                Self::Parts(Arc::new(Parts { scheme, userinfo, host, port, path, query, fragment }))
            }
        }
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.bytes().len(),
            _ => self.texts().map(|text| text.bytes().len()).sum(),
        }
    }

    /// Orders examples, lowest first: short, with a letter for context and nothing invisible.
    pub fn example_rank(&self) -> (bool, bool, usize) {
        let bytes = || self.texts().flat_map(|text| text.bytes());
        let has_letter = bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let space_at_an_end = self.texts().any(|text| matches!(text.bytes(), [b' ', ..] | [.., b' ']));
        (bytes().any(u8::is_ascii_control), !has_letter || space_at_an_end, self.size())
    }
}

/// Keeps the item whose value makes the best example; the first, of equals.
pub struct Smallest<T>(Option<((bool, bool, usize), T)>);

impl<T> Default for Smallest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Smallest<T> {
    pub fn offer(&mut self, value: &Value, item: T) {
        // Most values lose on size alone, which spares reading them.
        let could_win = |rank| self.0.as_ref().is_none_or(|(best, _)| rank < *best);
        if could_win((false, false, value.size())) && could_win(value.example_rank()) {
            self.0 = Some((value.example_rank(), item));
        }
    }

    pub fn into_item(self) -> Option<T> {
        self.0.map(|(_, item)| item)
    }
}
