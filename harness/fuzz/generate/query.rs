//! Lists of pairs, and queries to parse.

use super::Dice;
use crate::model::Marks;

/// Names that share a start, sort in several ways, or mean something to a map or a framework.
const NAMES: &str = "a a a b b A B a1 a2 a10 a- a.b a_b a-b a: a~ ab id ID 0 1 9 10 01 -1 1.0 1e1 a[] a[0] \
    a[1] a[b] a[b][c] a[ a] [] _ _a $a ?a amp;a __proto__ constructor toString length sign Signature \
    sign_type utm_source 名 é z ～ 😀 ｚ";
/// Past the number of pairs at which parsers commonly stop, or turn a list into a map.
pub const COUNTS: [usize; 4] = [25, 110, 300, 1100];

impl Dice<'_> {
    pub fn pairs(&mut self) -> Vec<(String, String)> {
        if let Some(card) = self.card() {
            return vec![(if self.one_in(2) { card.clone() } else { "a".into() }, card)];
        }
        match self.below(256) {
            0 => Vec::new(),
            1..6 => {
                let style = self.below(4);
                let name = |number| match style {
                    0 => "a".into(),
                    1 => format!("a[{number}]"),
                    _ => format!("k{number}"),
                };
                (0..self.pick(&COUNTS)).map(|number| (name(number), number.to_string())).collect()
            }
            6..48 => vec![(self.name(), self.text())],
            48..64 => vec![(self.text(), self.value())],
            _ => self.some(6, |dice| (dice.name(), dice.value())),
        }
    }

    fn name(&mut self) -> String {
        let unsigned = &self.policy.signature.exclude;
        match self.below(32) {
            0 => String::new(),
            1 | 2 if !unsigned.is_empty() => {
                let name = &unsigned[self.below(unsigned.len())];
                [name.clone(), name.to_lowercase(), name.to_uppercase(), format!("{name}2")][self.below(4)]
                    .clone()
            }
            3..8 => self.phrase(3),
            _ => self.word(NAMES).into(),
        }
    }

    pub fn value(&mut self) -> String {
        match self.below(8) {
            0 => String::new(),
            1..4 => self.plain_word().into(),
            4 => self.loaded_word().into(),
            _ => self.phrase(3),
        }
    }

    pub fn query(&mut self) -> String {
        let pairs = self.pairs();
        // A long list stays well-formed, so that it is the length that is tried.
        let is_odd = pairs.len() < COUNTS[0] && self.one_in(2);
        let mut query = String::new();
        for (position, (name, value)) in pairs.iter().enumerate() {
            let separator = if is_odd { self.word("& & & & && ; &amp; &; ? ,") } else { "&" };
            let equals = if is_odd { self.pick(&["=", "=", "=", "=", "", "==", "%3D"]) } else { "=" };
            query.extend((position > 0).then_some(separator));
            query += &self.spelled(name, Marks::of("%&="));
            query += equals;
            query += &self.spelled(value, Marks::of("%&"));
        }
        if is_odd {
            let mut end = || self.pick(&["", "", "", "", "", "&", "?", "=", "#", ";", " ", "\n"]);
            query = format!("{}{query}{}", end(), end());
        }
        self.perhaps_broken(query, 8)
    }
}
