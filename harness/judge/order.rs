//! Names the way in which a signer sorted its pairs, by trying the usual mistakes on its output.

use crate::model::{Cause, Pair, Policy, SignOrder, Text};
use crate::reference::{layout, signature};

/// A pair of the input, and how the signer wrote it.
pub struct Signed<'a> {
    pub pair: &'a Pair,
    pub written: &'a [u8],
}

/// `None` if the pairs are in the scheme's order.
pub fn mistake(policy: &Policy, input: &[Pair], signed: &[Signed]) -> Option<Cause> {
    let encode = signature::encoder(policy);
    let encode = |text: &Text| encode(&text.lossy()).unwrap_or_default();
    let pairs = || signed.iter().map(|signed| signed.pair);
    let names = || pairs().map(|(name, _)| name.lossy());
    let mut given = input.iter();
    let as_given = pairs().all(|pair| given.any(|other| other == pair));
    let (by_raw_name, by_encoded_name) =
        (names().is_sorted(), pairs().map(|(name, _)| encode(name)).is_sorted());
    let (right, names_right) = match policy.signature.order {
        SignOrder::AsGiven => return (!as_given).then_some(Cause::Reordered),
        SignOrder::Raw => (pairs().is_sorted(), by_raw_name),
        SignOrder::Encoded => {
            (pairs().map(|(name, value)| (encode(name), encode(value))).is_sorted(), by_encoded_name)
        }
    };
    if right {
        return None;
    }
    let written_names = signed.iter().map(|signed| layout::name_and_value(signed.written).0);
    let suspects = [
        (names_right && !pairs().is_sorted(), Cause::RepeatsUnsorted),
        (by_raw_name, Cause::SortedThenEncoded),
        (by_encoded_name || written_names.is_sorted(), Cause::EncodedThenSorted),
        (signed.is_sorted_by_key(|signed| signed.written), Cause::WholePairsSorted),
        (names().map(|name| name.encode_utf16().collect::<Vec<_>>()).is_sorted(), Cause::Utf16Order),
        (names().map(|name| natural(&name)).is_sorted(), Cause::NumericOrder),
        (names().map(|name| name.to_lowercase()).is_sorted(), Cause::CaseBlindOrder),
        (as_given, Cause::NotSorted),
    ];
    Some(suspects.into_iter().find(|(fits, _)| *fits).map_or(Cause::WrongOrder, |(_, cause)| cause))
}

/// A key under which runs of digits compare as numbers.
fn natural(name: &str) -> Vec<(u8, usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run.to_vec())).collect()
}
