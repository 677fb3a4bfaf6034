//! Compares two queries that hold one list in different styles, by the judge of `encode-list`.

use crate::judge::list::compare_encoded;
use crate::model::{Cause, LIST_NAME, ListStyle, Policy, Text};
use crate::reference::{layout, list, percent};

/// The causes that `check` gives an encoder which writes `right` where the policy asks for `left`.
/// `None` unless the styles differ, and nothing else in the two queries does.
pub fn causes(policy: &Policy, left: &str, right: &str) -> Option<Vec<Cause>> {
    let differing = layout::parameters(left).zip(layout::parameters(right)).find(|(a, b)| a != b)?;
    let name = stem(differing.0).0;
    let ([wanted, others], [written, also_others]) = (apart(left, &name), apart(right, &name));
    (others == also_others).then_some(())?;
    // One parameter with commas is a list only where the other side has several.
    let styles = [ListStyle::Comma, ListStyle::Repeat, ListStyle::Brackets, ListStyle::Indexed];
    let styles = styles.into_iter().skip(usize::from(!wanted.contains(',')));
    let (lists, items) =
        styles.filter_map(|style| Some((style, list::decode(policy, style, &wanted)?.ok()?))).next()?;
    let items = Vec::from_iter(items.into_iter().map(Text::from));
    let (_, causes) = compare_encoded(&Policy { lists, ..policy.clone() }, &items, written.as_bytes())?;
    let is_another_style = causes.iter().any(Cause::is_list_style) && !causes.contains(Cause::ValueChanged);
    is_another_style.then(|| causes.iter().collect())
}

/// A parameter's decoded name up to its first "[", and the rest of the parameter as it is written.
fn stem(parameter: &str) -> (Vec<u8>, &str) {
    let name = layout::name_and_value(parameter).0;
    let bracket = percent::units(name.as_bytes()).find(|unit| unit.byte == b'[');
    let (stem, rest) = parameter.split_at(bracket.map_or(name.len(), |unit| unit.offset));
    (percent::unescape(stem.as_bytes(), true), rest)
}

/// The query of the list under the name that the judge knows, and that of the other parameters.
fn apart(query: &str, name: &[u8]) -> [String; 2] {
    let (items, others): (Vec<_>, Vec<_>) = layout::parameters(query).partition(|it| stem(it).0 == name);
    let renamed = items.into_iter().map(|item| format!("{LIST_NAME}{}", stem(item).1));
    [Vec::from_iter(renamed).join("&"), others.join("&")]
}
