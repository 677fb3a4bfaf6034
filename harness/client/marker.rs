//! Markers: values of lower-case letters and digits, as even a bucket's name allows, which show where
//! an argument goes. None is part of another, and each names the method that it was given to.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::model::Request;

/// A fingerprint of a method.
pub type Owner = [u8; 2];

/// Two calls of a method get different markers, which shows what depends on them.
#[derive(Clone, Copy)]
pub enum Round {
    First,
    Second,
}

pub fn marker(owner: Owner, round: Round, slot: usize) -> String {
    match round {
        Round::First => format!("qz{}x{slot}m", hex::encode(owner)),
        Round::Second => format!("wk{}y{slot}n", hex::encode(owner)),
    }
}

static MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"qz[0-9a-f]{4}x\d+m|wk[0-9a-f]{4}y\d+n").expect("the pattern is valid"));

/// `None` if the text is no marker.
pub fn owner(text: &str) -> Option<Owner> {
    let mut owner = Owner::default();
    MARKER.find(text).filter(|it| it.len() == text.len())?;
    hex::decode_to_slice(&text[2..6], &mut owner).ok().map(|()| owner)
}

/// The text with what `name` gives for its slot in place of each of this owner's markers.
pub fn replaced<'a>(text: &str, of: Owner, name: impl Fn(usize) -> Option<&'a str>) -> String {
    if !text.contains("qz") && !text.contains("wk") {
        return text.into();
    }
    let named = |marker: &str| {
        let slot = marker[7..marker.len() - 1].parse().ok().filter(|_| marker[2..6] == hex::encode(of))?;
        Some(format!("{{{}}}", name(slot)?))
    };
    MARKER.replace_all(text, |found: &Captures| named(&found[0]).unwrap_or(found[0].into())).into()
}

/// Whether `text` is `marked` with anything in the place of its markers.
pub fn fits(marked: &str, text: &str) -> bool {
    match Vec::from_iter(MARKER.split(marked))[..] {
        [start, .., end] => text.starts_with(start) && text.ends_with(end),
        _ => text == marked,
    }
}

pub fn all_in(request: &Request) -> Vec<String> {
    // The plain search is much the quicker, and most requests of a `request` have no marker.
    if !request.holds("qz") && !request.holds("wk") {
        return Vec::new();
    }
    MARKER.find_iter(&request.target.lossy()).map(|it| it.as_str().into()).collect()
}
