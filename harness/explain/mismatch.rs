//! Works out why two strings differ. Each cause tells what happened to the first to make the second.

use foldhash::{HashMap, HashSet};

use super::{lists, value};
use crate::judge::{decoded, encoded, target};
use crate::model::{Case, Cause, Op, Policy, Value};
use crate::ops;
use crate::reference::components::Components;
use crate::reference::layout::Part;
use crate::reference::percent::{self, Place};
use crate::reference::{layout, query, signature};

/// OAuth's base string holds a query that is encoded once more; nothing in use goes deeper.
const DEEPEST_NESTING: usize = 2;

/// Past this many differing lines or pairs, more of them would name no new cause.
const MOST_DIFFERENCES: usize = 20;

const SORTING_MISTAKES: [Cause; 7] = [
    Cause::RepeatsUnsorted,
    Cause::SortedThenEncoded,
    Cause::EncodedThenSorted,
    Cause::WholePairsSorted,
    Cause::Utf16Order,
    Cause::NumericOrder,
    Cause::CaseBlindOrder,
];

/// The causes in the order of the places where they show.
pub fn causes(policy: &Policy, left: &[u8], right: &[u8]) -> Vec<Cause> {
    match (str::from_utf8(left), str::from_utf8(right)) {
        _ if left == right => Vec::new(),
        (Ok(left), Ok(right)) => in_texts(policy, left, right, 0),
        _ if left.starts_with(right) || right.starts_with(left) => vec![Cause::Truncated],
        _ => in_originals(policy, left, right).unwrap_or(vec![Cause::ValueChanged]),
    }
}

fn in_texts(policy: &Policy, left: &str, right: &str, depth: usize) -> Vec<Cause> {
    let each = |pairs: &mut dyn Iterator<Item = (&str, &str)>| {
        let differing = pairs.filter(|(a, b)| a != b).take(MOST_DIFFERENCES);
        differing.flat_map(|(a, b)| in_texts(policy, a, b, depth)).collect()
    };
    let count = |text: &str, c: char| text.matches(c).count();
    if left.trim() == right.trim() && !left.contains('+') || left.lines().eq(right.lines()) {
        return vec![Cause::WhitespaceChanged];
    }
    if read_as_html(left) == right || read_as_html(right) == left {
        return vec![Cause::HtmlEntity];
    }
    let [a, b] = [left, right].map(|text| text.trim_end_matches(['\r', '\n']));
    if left[a.len()..] != right[b.len()..] {
        return [in_texts(policy, a, b, depth), vec![Cause::WhitespaceChanged]].concat();
    }
    if left.contains('\n') && left.lines().count() == right.lines().count() {
        return each(&mut left.lines().zip(right.lines()));
    }
    if let [(path, Some(query)), (other_path, Some(other))] = [left, right].map(|it| layout::cut(it, b'?'))
        && query.contains('=')
        && !query.contains('?')
    {
        return each(&mut [(path, other_path), (query, other)].into_iter());
    }
    if let Some(causes) = lists::causes(policy, left, right) {
        return causes;
    }
    if are_renamed(policy, left, right) {
        return vec![Cause::NameChanged];
    }
    let explained = in_values(policy, left, right, depth);
    let is_list =
        |text: &str| text.contains('&') && (depth > 0 || text.contains('=') || text.contains("%3D"));
    if (is_list(left) || is_list(right)) && count(left, '&') == count(right, '&') {
        if let Some(causes) = in_order(policy, left, right) {
            return causes;
        }
        return each(&mut layout::parameters(left).zip(layout::parameters(right)));
    }
    let vague = matches!(
        explained[..],
        [Cause::ValueChanged | Cause::Truncated | Cause::WhitespaceChanged | Cause::CharactersDropped]
    );
    let cut_at_delimiter = explained == [Cause::DelimiterLeftBare] && left.starts_with(right);
    if (vague || cut_at_delimiter)
        && (is_list(left) || is_list(right))
        && left.contains('=')
        && right.contains('=')
    {
        return in_pairs(policy, left, right, depth).unwrap_or(explained);
    }
    explained
}

fn are_renamed(policy: &Policy, left: &str, right: &str) -> bool {
    let [sent, received] = [left, right].map(|query| format!("?{query}"));
    let causes = || target::judge(policy, sent.as_bytes(), Some(received.as_bytes()), None).1;
    left.contains('=') && causes().contains(Cause::NameChanged)
}

/// What a page shows of the text. HTML takes these entities even without their ";".
fn read_as_html(text: &str) -> String {
    let entities = [
        ("&times", "×"),
        ("&para", "¶"),
        ("&reg", "®"),
        ("&copy", "©"),
        ("&not", "¬"),
        ("&sect", "§"),
        ("&curren", "¤"),
        ("&deg", "°"),
        ("&amp;", "&"),
    ];
    entities.iter().fold(text.into(), |text: String, (entity, character)| text.replace(entity, character))
}

fn pieces(text: &str) -> Vec<&str> {
    layout::parameters(text).collect()
}

fn name(piece: &str) -> Vec<u8> {
    percent::unescape(layout::name_and_value(piece).0.as_bytes(), true)
}

/// `Some` if the two have the same names in another order.
fn in_order(policy: &Policy, left: &str, right: &str) -> Option<Vec<Cause>> {
    let sorted = |text| {
        let mut pieces = pieces(text);
        pieces.sort_by_cached_key(|piece| (name(piece), percent::unescape(piece.as_bytes(), true)));
        pieces
    };
    let (a, b) = (sorted(left), sorted(right));
    let names = |pieces: &[&str]| pieces.iter().map(|piece| name(piece)).collect::<Vec<_>>();
    if a != b && (names(&a) != names(&b) || names(&pieces(left)) == names(&pieces(right))) {
        return None;
    }
    let mut causes =
        Vec::from_iter(sorting_mistake(policy, left, right).or_else(|| sorting_mistake(policy, right, left)));
    causes.push(Cause::Reordered);
    let differing = a.into_iter().zip(b).filter(|(a, b)| a != b).take(MOST_DIFFERENCES);
    causes.extend(differing.flat_map(|(a, b)| in_values(policy, a, b, DEEPEST_NESTING)));
    Some(causes)
}

/// If `right_one` is what the policy's scheme signs, how `other` was sorted.
fn sorting_mistake(policy: &Policy, right_one: &str, other: &str) -> Option<Cause> {
    let pairs = query::parse(policy, right_one).ok()?;
    let borrowed: Vec<(&str, &str)> = pairs.iter().map(|(name, value)| (&**name, &**value)).collect();
    let expected = signature::query(policy, &borrowed).ok().filter(|signed| signed == right_one)?;
    let case = Case {
        op: Op::SignQuery,
        vector: "".into(),
        input: Value::pairs(pairs),
        expected: Some(Value::text(expected)),
    };
    let mut causes = ops::judge(policy, &case, &Value::text(other)).1.iter();
    causes.find(|cause| SORTING_MISTAKES.contains(cause))
}

/// For lists of different lengths: what kinds of pair one side lacks.
fn in_pairs(policy: &Policy, left: &str, right: &str, depth: usize) -> Option<Vec<Cause>> {
    let (a, b) = (pieces(left), pieces(right));
    let (longer, shorter) = if a.len() > b.len() { (&a, &b) } else { (&b, &a) };
    let (kept, names): (HashSet<_>, HashSet<_>) = shorter.iter().map(|piece| (*piece, name(piece))).unzip();
    let in_longer: HashSet<_> = longer.iter().collect();
    let unmatched: HashMap<_, _> =
        shorter.iter().filter(|piece| !in_longer.contains(piece)).map(|piece| (name(piece), piece)).collect();
    let mut causes = Vec::new();
    for piece in longer.iter().filter(|piece| !kept.contains(*piece)).take(MOST_DIFFERENCES) {
        let twin = unmatched.get(&name(piece));
        match (twin, piece.split_once('=')) {
            (Some(twin), _) if a.len() > b.len() => causes.extend(in_values(policy, piece, twin, depth)),
            (Some(twin), _) => causes.extend(in_values(policy, twin, piece, depth)),
            (None, None) if piece.is_empty() => causes.push(Cause::EmptyPieceKept),
            (None, None) => return None,
            (None, Some((_, ""))) => causes.push(Cause::BlankDropped),
            _ if names.contains(&name(piece)) => causes.push(Cause::RepeatLost),
            _ => causes.push(Cause::PairDropped),
        }
    }
    Some(causes).filter(|causes| !causes.is_empty())
}

fn in_values(policy: &Policy, left: &str, right: &str, depth: usize) -> Vec<Cause> {
    let (a, b) = (left.as_bytes(), right.as_bytes());
    let once = |text: &[u8]| percent::unescape(text, true);
    let spaced =
        |text: &[u8]| text.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect::<Vec<_>>();
    let (left_once, right_once) = (once(a), once(b));
    if spaced(&left_once) == spaced(&right_once) {
        let nested = |text: &[u8]| String::from_utf8_lossy(&percent::unescape(text, false)).into_owned();
        let is_nested = left.contains("%3D") && left.contains("%2B") != right.contains("%2B");
        if is_nested && depth < DEEPEST_NESTING && nested(a) != nested(b) {
            return in_texts(policy, &nested(a), &nested(b), depth + 1);
        }
        return in_spelling(policy, a, b);
    }
    if spaced(&right_once) == spaced(a) || spaced(&left_once) == spaced(b) && right_once != spaced(b) {
        return vec![Cause::DoubleEncoded];
    }
    if spaced(&left_once) == spaced(b) || once(&left_once) == b {
        return vec![Cause::DoubleDecoded];
    }
    if let Some(rest) = left.strip_prefix(right).or(right.strip_prefix(left)) {
        return vec![match rest {
            "=" => Cause::EqualsDropped,
            "/" => Cause::TrailingSlash,
            _ if Part::Value.length_in(rest.as_bytes()) == 0 => Cause::DelimiterLeftBare,
            _ => Cause::Truncated,
        }];
    }
    if let Some(causes) = in_addresses(policy, left, right) {
        return causes;
    }
    if let (Ok(left), Ok(right)) = (String::from_utf8(left_once), String::from_utf8(right_once))
        && depth < DEEPEST_NESTING
        && (a.contains(&b'%') && b.contains(&b'%'))
    {
        return in_texts(policy, &left, &right, depth + 1);
    }
    in_originals(policy, a, b).unwrap_or_else(|| vec![decoded::change(left, right)])
}

/// For two spellings of the same bytes, but for spaces and plus signs.
fn in_spelling(policy: &Policy, left: &[u8], right: &[u8]) -> Vec<Cause> {
    let differing = percent::units(left).zip(percent::units(right));
    let mut causes = Vec::new();
    let mut in_value = false;
    for (a, b) in differing.map(|(a, b)| (a.spelling(left), b.spelling(right))) {
        if a == b {
            in_value = a == b"=" || in_value && a != b"&";
            continue;
        }
        // Before the first "=" there may be a path or a name.
        let parts: &[Part] = if in_value { &[Part::Value] } else { &[Part::Segment, Part::Name] };
        let separates = |mark: u8| parts.iter().any(|part| part.ends().contains(mark));
        let cause = match (a, b) {
            (b"+", b" ") => Cause::PlusAsSpace,
            (b" ", b"+") => Cause::PlusKept,
            (b"%2B" | b"%2b", b"+") => Cause::PlusLeftBare,
            (b"%2B" | b"%2b", b" " | b"%20") => Cause::DoubleDecoded,
            (b"%20" | b"+", b"%2B" | b"%2b") => Cause::SpaceAsPlus,
            (_, [mark]) if separates(*mark) => Cause::DelimiterLeftBare,
            (b"/", _) if separates(b'/') => Cause::SlashEscaped,
            ([mark], _) if separates(*mark) => Cause::DelimiterEscaped,
            (_, [b' ' | 0x80..=0xFF]) => Cause::NotEncoded,
            ([b' ' | 0x80..=0xFF], _) => Cause::NotDecoded,
            _ => {
                // Either side may be the one that departs from the policy.
                let wanted = percent::spell(policy, Place::Param, &percent::unescape(a, true));
                let (kept, departed) = if wanted.as_bytes() == b { (b, a) } else { (a, b) };
                encoded::spelling(kept, departed).first().unwrap_or(Cause::Respelled)
            }
        };
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes
}

/// For two URLs, or two paths.
fn in_addresses(policy: &Policy, left: &str, right: &str) -> Option<Vec<Cause>> {
    [left, right].iter().all(|url| Components::of(url).host.is_some()).then_some(())?;
    let case = Case {
        op: Op::Normalize,
        vector: "".into(),
        input: Value::text(left),
        expected: Some(Value::text(left)),
    };
    Some(ops::judge(policy, &case, &Value::text(right)).1.iter().collect())
}

/// For texts that come from one original, by the damage that only one of them has.
fn in_originals(policy: &Policy, left: &[u8], right: &[u8]) -> Option<Vec<Cause>> {
    let [a, b] = [left, right].map(|text| value::diagnose(policy, text));
    let originals = |diagnosis: &value::Diagnosis, text: &[u8]| -> Vec<String> {
        let others = diagnosis.candidates.iter().map(|candidate| &candidate.layer);
        let readings = diagnosis.layers.iter().chain(others).map(|layer| layer.text.clone());
        readings.chain([String::from_utf8_lossy(text).into_owned()]).collect()
    };
    let theirs = originals(&b, right);
    let related = originals(&a, left).iter().any(|text| theirs.contains(text)) || a.losses != b.losses;
    let on_one_side = |cause: &Cause| a.causes.contains(*cause) != b.causes.contains(*cause);
    let mut causes: Vec<Cause> = a.causes.iter().chain(b.causes.iter()).filter(on_one_side).collect();
    if causes.len() > 1 {
        causes.retain(|&cause| cause != Cause::NotDecoded);
    }
    let reread = |text: &[u8], bytes| {
        str::from_utf8(text).is_ok_and(|text| decoded::is_other_charset(policy.charset, text, bytes))
    };
    if related && !causes.is_empty() {
        Some(causes)
    } else {
        (related || reread(left, right) || reread(right, left)).then(|| vec![Cause::WrongCharset])
    }
}
