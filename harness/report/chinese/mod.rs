//! Puts urlconform's own messages into Chinese.
//!
//! Results hold errors and refusals as English text, so a message is recognised by its wording:
//! `sentences.yaml` has each format string of the source, and what fills a `{}` is translated in turn.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::Phrase;

/// What joins a place, a cause, a cure and a detail, and its Chinese. Each is two bytes long.
const JOINTS: [(&str, &str); 3] = [(": ", "："), ("; ", "；"), (" (", " (")];
/// What follows this many clauses is left as it is, which bounds the search.
const MOST_CLAUSES: usize = 16;

#[derive(Deserialize)]
struct Catalogue {
    /// Strings as the code has them.
    source: BTreeMap<String, String>,
    /// Wordings that are not one string of the source.
    other: BTreeMap<String, String>,
    /// Strings of the code that need no Chinese of their own.
    #[cfg(test)]
    skipped: Vec<String>,
}

struct Sentence {
    /// The English before, between and after the holes.
    pieces: Vec<&'static str>,
    chinese: &'static str,
    is_in_source: bool,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("sentences.yaml")).expect("the sentences are valid")
});

/// Those with the most words first, so that a general sentence never hides a particular one.
static SENTENCES: LazyLock<Vec<Sentence>> = LazyLock::new(|| {
    let source = CATALOGUE.source.iter().map(|(en, zh)| (en, zh, true));
    let all = source.chain(CATALOGUE.other.iter().map(|(en, zh)| (en, zh, false)));
    let mut sentences = Vec::from_iter(all.map(|(en, chinese, is_in_source)| Sentence {
        pieces: en.split("{}").collect(),
        chinese,
        is_in_source,
    }));
    sentences.sort_by_key(|it| std::cmp::Reverse(it.pieces.iter().map(|piece| piece.len()).sum::<usize>()));
    sentences
});

pub fn phrase(english: &str) -> Phrase {
    Phrase { en: english.into(), zh: translated(english) }
}

/// Whether the whole message is a sentence of urlconform's, and so not a library's.
pub fn is_own(message: &str) -> bool {
    SENTENCES.iter().any(|it| it.is_in_source && it.holes(message).is_some())
}

/// Whatever is no known sentence, such as a name or a library's words, stays as it is.
pub fn translated(english: &str) -> String {
    let joints = english.match_indices([':', ';', ' ']).filter_map(|(at, _)| {
        JOINTS.iter().find(|(joint, _)| english[at..].starts_with(joint)).map(|&(_, chinese)| (at, chinese))
    });
    let ends = Vec::from_iter(joints.take(MOST_CLAUSES).chain([(english.len(), "")]));
    let (mut chinese, mut start, mut first) = (String::new(), 0, 0);
    let mut joint_before = "";
    while first < ends.len() {
        // The longest run of clauses that is one sentence, else one clause as it is.
        let known =
            (first..ends.len()).rev().find_map(|last| Some((last, sentence(&english[start..ends[last].0])?)));
        let (last, text) = known.unwrap_or_else(|| (first, english[start..ends[first].0].into()));
        let is_by_chinese = chinese.ends_with(|c: char| !c.is_ascii()) || !text.is_ascii();
        chinese += if is_by_chinese { joint_before } else { &english[start.saturating_sub(2)..start] };
        chinese += &text;
        (start, first, joint_before) = (ends[last].0 + 2, last + 1, ends[last].1);
    }
    chinese
}

fn sentence(english: &str) -> Option<String> {
    let (sentence, holes) = SENTENCES.iter().find_map(|it| Some((it, it.holes(english)?)))?;
    let mut pieces = sentence.chinese.split('{');
    let mut chinese = pieces.next()?.to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest))) {
            // What stands in backticks is a name, even if it reads like a word.
            Some((number, rest)) if rest.starts_with('`') => chinese.extend([holes.get(number)?, rest]),
            Some((number, rest)) => chinese.extend([&translated(holes.get(number)?), rest]),
            None => chinese.extend(["{", piece]),
        }
    }
    Some(chinese)
}

impl Sentence {
    /// What the text has for each `{}`, if it is this sentence.
    fn holes<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let [first, between @ .., last] = &self.pieces[..] else {
            return (text == self.pieces[0]).then(Vec::new);
        };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut holes = Vec::new();
        for piece in between {
            let (hole, after) = rest.split_once(piece)?;
            holes.push(hole);
            rest = after;
        }
        holes.push(rest);
        // The holes before its first word must not swallow the clauses before the sentence.
        let mut leading = holes.iter().zip(&self.pieces).take_while(|(_, before)| before.trim().is_empty());
        let swallows =
            leading.any(|(hole, _)| JOINTS.iter().any(|(joint, _)| format!("{hole} ").contains(joint)));
        (!swallows).then_some(holes)
    }
}
