//! Lists in a query. `repeat` and `comma` are OpenAPI's `form` style with and without `explode`
//! (RFC 6570, section 3.2.8); `brackets` and `indexed` are what PHP's `parse_str` reads.

use foldhash::HashMap;

use super::percent::{self, Place};
use super::{Refusal, layout, query};
use crate::model::{LIST_NAME, ListStyle, Marks, Pair, Policy};

pub fn encode(policy: &Policy, style: ListStyle, items: &[&str]) -> Result<String, Refusal> {
    if style == ListStyle::Comma && !items.is_empty() {
        let policy = Policy { bare: policy.bare.without(Marks::of(",")), ..policy.clone() };
        let items = items.iter().map(|item| percent::encode(&policy, Place::Param, item));
        return Ok(format!("{LIST_NAME}={}", items.collect::<Result<Vec<_>, _>>()?.join(",")));
    }
    let names = Vec::from_iter((0..items.len()).map(|index| name_of_item(style, index)));
    query::build(policy, &Vec::from_iter(names.iter().map(String::as_str).zip(items.iter().copied())))
}

/// The name under which an item is sent, not encoded.
pub fn name_of_item(style: ListStyle, index: usize) -> String {
    match style {
        ListStyle::Repeat | ListStyle::Comma => LIST_NAME.into(),
        ListStyle::Brackets => format!("{LIST_NAME}[]"),
        ListStyle::Indexed => format!("{LIST_NAME}[{index}]"),
    }
}

/// The items. `None` where [`encoded_items`] is, and where only another parameter is malformed.
pub fn decode(policy: &Policy, style: ListStyle, query: &str) -> Option<Result<Vec<String>, Refusal>> {
    let decode = |wire| percent::decode(policy, Place::Param, wire);
    let items: Result<_, _> = encoded_items(style, query)?.into_iter().map(decode).collect();
    match (items, decode(query)) {
        (Ok(items), Ok(_)) => Some(Ok(items)),
        (Ok(_), Err(_)) => None,
        // The whole query's refusal counts its position from the query's start.
        (Err(in_item), in_query) => Some(Err(in_query.err().unwrap_or(in_item))),
    }
}

/// The items, not decoded. `None` if the query has the name in another style, which a receiver is
/// free to read, ignore or refuse.
pub fn encoded_items(style: ListStyle, query: &str) -> Option<Vec<&str>> {
    let mut pieces = Vec::from_iter(pieces(query));
    let is_in_style = |piece: &Piece| match style {
        ListStyle::Repeat => piece.suffix == Suffix::None,
        ListStyle::Comma => piece.suffix == Suffix::None && pieces.len() == 1,
        ListStyle::Brackets => piece.suffix == Suffix::Brackets,
        ListStyle::Indexed => matches!(piece.suffix, Suffix::Index(_)),
    };
    if !pieces.iter().all(is_in_style) {
        return None;
    }
    pieces.sort_by_key(|piece| piece.suffix);
    let values = pieces.into_iter().map(|piece| piece.value);
    Some(if style == ListStyle::Comma {
        values.flat_map(|it| it.split(',')).collect()
    } else {
        values.collect()
    })
}

/// A pair of a query that belongs to the list.
pub struct Piece<'a> {
    pub suffix: Suffix,
    /// Not decoded.
    pub value: &'a str,
}

pub fn pieces(query: &str) -> impl Iterator<Item = Piece<'_>> {
    layout::pairs(query).filter_map(|(name, value)| {
        let name = percent::unescape(name.as_bytes(), false);
        Some(Piece { suffix: Suffix::read(name.strip_prefix(LIST_NAME.as_bytes())?)?, value })
    })
}

/// What follows a list's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suffix {
    None,
    Brackets,
    Index(u32),
    /// Any other text from a "[" on, such as the key of a map.
    Other,
}

impl Suffix {
    /// So many digits fit an integer in every language.
    const MOST_DIGITS: usize = 9;

    /// `None` if the text makes another name, as the "s" of "ids" does.
    pub fn read(text: &[u8]) -> Option<Self> {
        Some(match text {
            [] => Self::None,
            b"[]" => Self::Brackets,
            [b'[', digits @ .., b']']
                if digits.len() <= Self::MOST_DIGITS && digits.iter().all(u8::is_ascii_digit) =>
            {
                Self::Index(digits.iter().fold(0, |index, digit| 10 * index + u32::from(digit - b'0')))
            }
            [b'[', ..] => Self::Other,
            _ => return None,
        })
    }
}

/// The pairs as a receiver that gathers lists sees them: a name loses a final `[]`, or an index that
/// is the item's position.
pub fn gathered(pairs: &[Pair]) -> Vec<Pair> {
    let mut lengths = HashMap::<&[u8], u32>::default();
    let mut gathered = Vec::with_capacity(pairs.len());
    for (name, value) in pairs {
        let name = name.bytes();
        let (stem, suffix) = name.split_at(name.iter().rposition(|&byte| byte == b'[').unwrap_or(name.len()));
        let length = lengths.entry(stem).or_default();
        let is_item = [Some(Suffix::Brackets), Some(Suffix::Index(*length))].contains(&Suffix::read(suffix));
        *length += u32::from(is_item);
        gathered.push((if is_item { stem } else { name }.into(), value.clone()));
    }
    gathered
}
