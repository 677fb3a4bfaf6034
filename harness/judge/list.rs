//! Judges lists: the style that they are written in, and which items arrive.

use super::{Judgement, decoded, pairs};
use crate::model::{Cause, Causes, LIST_NAME, ListStyle, Pair, Policy, Text, Value, Verdict};
use crate::reference::layout;
use crate::reference::list::{self, Suffix};
use crate::reference::percent::{self, Place};

/// If this many items arrive and the rest do not, only a limit explains it.
const LONG: usize = 20;
/// The number of parameters after which PHP, qs and Node.js stop reading.
const USUAL_LIMIT: usize = 1000;

/// Another style is corrupt. Its items are still judged, against that style's right encoding.
pub fn compare_encoded(policy: &Policy, items: &[Text], actual: &[u8]) -> Option<Judgement> {
    let actual = String::from_utf8_lossy(actual);
    let pieces = Vec::from_iter(list::pieces(actual.trim_start_matches('?')));
    let only_value = match &pieces[..] {
        [piece] => Some(percent::unescape(piece.value.as_bytes(), true)),
        _ => None,
    };
    // Text that is no single item, where one item or all of them should be.
    let merged = only_value.filter(|value| !items.iter().any(|item| is_spelling_of(item, value)));
    match merged.as_deref() {
        Some([]) if items.is_empty() => return Some((Verdict::Corrupt, Cause::EmptyListAsBlank.into())),
        Some(text) if is_printed(items, text) => return Some((Verdict::Corrupt, Cause::ListPrinted.into())),
        _ => {}
    }
    let is_joined = items.len() > 1 && merged.is_some_and(|text| text.contains(&b','));
    let style = match pieces.first().map(|piece| piece.suffix) {
        Some(Suffix::Brackets) => ListStyle::Brackets,
        Some(Suffix::Index(_)) => ListStyle::Indexed,
        Some(Suffix::None) if is_joined => ListStyle::Comma,
        // One item alone is written alike in `repeat` and `comma`.
        Some(Suffix::None) if pieces.len() == 1 && policy.lists == ListStyle::Comma => ListStyle::Comma,
        Some(Suffix::None) => ListStyle::Repeat,
        Some(Suffix::Other) | None => policy.lists,
    };
    let (verdict, mut causes) = compare_in_style(policy, style, items, &actual)?;
    let other_style = style_cause(style, policy.lists);
    causes.extend(other_style);
    Some((if other_style.is_some() { Verdict::Corrupt } else { verdict }, causes))
}

fn is_spelling_of(item: &Text, decoded: &[u8]) -> bool {
    item.bytes().len() == decoded.len()
        && item.bytes().iter().zip(decoded).all(|(&a, &b)| percent::plus_and_space_alike(a, b))
}

/// Whether the text is a language's way to print a list: `['a', 'b']`, `[a b]` or PHP's `Array`.
fn is_printed(items: &[Text], text: &[u8]) -> bool {
    let opening = |text: &[u8]| text.iter().take_while(|&&byte| byte == b'[').count();
    let own_brackets = items.first().map_or(0, |first| opening(first.bytes()));
    text == b"Array" || text.ends_with(b"]") && (opening(text) > own_brackets || text.starts_with(b"['["))
}

fn compare_in_style(policy: &Policy, style: ListStyle, items: &[Text], actual: &str) -> Option<Judgement> {
    let texts: Vec<&str> = items.iter().map(Text::as_str).collect::<Option<_>>()?;
    let expected = list::encode(policy, style, &texts).ok()?;
    if expected == actual {
        return Some((Verdict::Same, Causes::default()));
    }
    let pair = |(index, item): (usize, &Text)| (list::name_of_item(style, index).into(), item.clone());
    let sent: Vec<Pair> = items.iter().enumerate().map(pair).collect();
    if style != ListStyle::Comma {
        return Some(pairs::compare_built(policy, &sent, &expected, actual.as_bytes()));
    }
    let (separators, written) = (expected.matches(',').count(), actual.matches(',').count());
    if written > separators && texts.iter().any(|item| item.contains(',')) {
        return Some((Verdict::Corrupt, Cause::DelimiterLeftBare.into()));
    }
    let escaped = actual.to_ascii_uppercase().matches("%2C").count();
    if written == 0 && separators > 0 && escaped >= separators {
        return Some((Verdict::Corrupt, Cause::SeparatorEscaped.into()));
    }
    let as_pairs = |query: &str| query.replace(',', &format!("&{LIST_NAME}="));
    Some(pairs::compare_built(policy, &sent, &as_pairs(&expected), as_pairs(actual).as_bytes()))
}

impl Cause {
    /// Whether it names two styles of list.
    pub fn is_list_style(self) -> bool {
        ListStyle::ALL.iter().any(|&a| ListStyle::ALL.iter().any(|&b| style_cause(a, b) == Some(self)))
    }
}

/// The cause that names both styles, unless they are the same.
fn style_cause(written: ListStyle, wanted: ListStyle) -> Option<Cause> {
    use ListStyle::{Brackets, Comma, Indexed, Repeat};
    Some(match (written, wanted) {
        (Brackets, Repeat) => Cause::BracketsForRepeat,
        (Indexed, Repeat) => Cause::IndexedForRepeat,
        (Comma, Repeat) => Cause::CommaForRepeat,
        (Repeat, Brackets) => Cause::RepeatForBrackets,
        (Indexed, Brackets) => Cause::IndexedForBrackets,
        (Comma, Brackets) => Cause::CommaForBrackets,
        (Repeat, Indexed) => Cause::RepeatForIndexed,
        (Brackets, Indexed) => Cause::BracketsForIndexed,
        (Comma, Indexed) => Cause::CommaForIndexed,
        (Repeat, Comma) => Cause::RepeatForComma,
        (Brackets, Comma) => Cause::BracketsForComma,
        (Indexed, Comma) => Cause::IndexedForComma,
        (Repeat, Repeat) | (Brackets, Brackets) | (Indexed, Indexed) | (Comma, Comma) => return None,
    })
}

/// Why a decoder gave `actual` for a wire that holds `expected`, in whichever style.
pub fn decoded_causes(policy: &Policy, wire: &str, expected: &[Text], actual: &Value) -> Causes {
    match actual {
        Value::List(items) => item_causes(policy, wire, expected, items),
        Value::Text(text) if expected.len() > 1 => {
            item_causes(policy, wire, expected, std::slice::from_ref(text))
        }
        Value::Text(_) => Cause::ListAsString.into(),
        Value::Pairs(_) => Cause::ListAsMap.into(),
        Value::Parts(_) | Value::Relative(_) | Value::Absent(_) => Cause::WrongType.into(),
    }
    .or(Cause::ValueChanged)
}

fn item_causes(policy: &Policy, wire: &str, expected: &[Text], actual: &[Text]) -> Causes {
    let is_filled = |item: &&Text| !item.bytes().is_empty();
    let has_comma = |item: &Text| item.bytes().contains(&b',');
    let joined = || Vec::from_iter(expected.iter().map(Text::bytes)).join(&b',');
    let is_one_of_many = actual.len() <= 1 && expected.len() > USUAL_LIMIT;
    match actual {
        _ if actual.len() == expected.len() => return changed_items(policy, wire, expected, actual),
        // A limit counts the other parameters too, so it may leave few items or none.
        _ if expected.starts_with(actual) && layout::pairs(wire).count() > USUAL_LIMIT && !is_one_of_many => {
            Cause::ListCut
        }
        [_] if expected.is_empty() => Cause::EmptyListAsBlank,
        _ if actual.len() > expected.len() && expected.iter().any(has_comma) => Cause::ItemSplit,
        _ if actual.len() > expected.len() => Cause::ValueChanged,
        [only] if only.bytes() == joined() => Cause::ListNotSplit,
        _ if expected.iter().filter(is_filled).eq(actual.iter().filter(is_filled)) => Cause::BlankDropped,
        [] => Cause::ListNotRead,
        [only] if expected.contains(only) => Cause::OneItemKept,
        _ if actual.len() >= LONG && expected.starts_with(actual) => Cause::ListCut,
        _ => Cause::ItemsDropped,
    }
    .into()
}

fn changed_items(policy: &Policy, wire: &str, expected: &[Text], actual: &[Text]) -> Causes {
    if pairs::are_shuffled(expected, actual) {
        return Cause::RepeatsReordered.into();
    }
    let mut readings = ListStyle::ALL.iter().filter_map(|&style| list::encoded_items(style, wire));
    let encoded = readings.find(|items| items.len() == expected.len()).unwrap_or_default();
    let changed = encoded.into_iter().zip(expected).zip(actual).filter(|((_, wanted), got)| wanted != got);
    changed
        .flat_map(|((wire, wanted), got)| {
            decoded::causes(policy, Place::Param, wire, &wanted.lossy(), got.bytes()).iter()
        })
        .collect()
}
