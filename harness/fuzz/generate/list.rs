//! Lists, and queries that hold one in the policy's style.

use super::Dice;
use super::query::COUNTS;
use crate::model::{LIST_NAME, ListStyle, Marks};
use crate::reference::list::name_of_item;

/// Items that look like a separator, a subscript or a printed list.
const ITEMS: &str = ", ,, a,b ,a a, %2C [] [0] a[] a[0] [a,b] id id=1 &id=2 | a|b ; a;b ， \"a,b\"";
/// Parameters that a careless reader takes for a part of the list.
const NEIGHBOURS: &str = "ids=9 userid=9 ID=9 id2=9 ids%5B%5D=9 xid%5B0%5D=9 q=id%3D9 q=9,9 page=1";

impl Dice<'_> {
    pub fn items(&mut self) -> Vec<String> {
        if let Some(card) = self.card() {
            return if self.one_in(2) { vec![card] } else { vec!["a".into(), card] };
        }
        match self.below(128) {
            0 | 1 => Vec::new(),
            2..5 => (0..self.pick(&COUNTS)).map(|number| number.to_string()).collect(),
            5..24 => vec![self.text()],
            _ => self.some(5, |dice| if dice.one_in(3) { dice.word(ITEMS).into() } else { dice.value() }),
        }
    }

    pub fn list_query(&mut self) -> String {
        let (style, items) = (self.policy.lists, self.items());
        // A long list stays plain, so that it is the length that is tried.
        let is_short = items.len() < COUNTS[0];
        let escaped = Marks::of(if style == ListStyle::Comma { "%&#," } else { "%&#" });
        let mut items = Vec::from_iter(items.iter().map(|item| self.spelled(item, escaped)));
        if let Some(last) = items.last_mut().filter(|_| is_short) {
            *last = self.perhaps_broken(std::mem::take(last), 8);
        }
        let mut pieces = Vec::new();
        if style == ListStyle::Comma {
            pieces.extend((!items.is_empty()).then(|| format!("{LIST_NAME}={}", items.join(","))));
        } else {
            for (index, item) in items.iter().enumerate() {
                pieces.push(format!("{}={item}", self.spelled(&name_of_item(style, index), Marks::of(""))));
            }
        }
        while is_short && self.one_in(3) {
            pieces.insert(self.below(pieces.len() + 1), self.word(NEIGHBOURS).into());
        }
        pieces.join("&")
    }
}
