//! The links of an answer that hold a value. A page has many links, and they change with the value, so
//! each of the marker's must first be given its counterpart.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::cut::{Cut, trace};
use super::entrance::Entrance;
use super::nesting::Author;
use super::reach::{Ending, Reach};
use super::template::{Marked, Template};
use crate::model::{Case, Policy, Request, Row, Text};
use crate::reference::percent;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// As the app wrote it.
    pub written: Text,
    /// As its reader requests it.
    pub url: Request,
}

impl Link {
    pub fn holds(&self, marker: &str) -> bool {
        memchr::memmem::find(self.written.bytes(), marker.as_bytes()).is_some()
    }
}

/// What one kind of link did with a marker.
pub struct Links {
    pub reach: Reach,
    marker: String,
    /// The marker's links, one for each template of `reach`.
    models: Vec<Text>,
    /// The links that were there before the value came.
    background: Vec<Text>,
    /// Whether the same page is read for every value, so that it keeps the links of the earlier ones.
    accumulates: bool,
    /// A page may repeat the links of earlier values, as under "recent searches".
    seen: HashSet<Text>,
}

impl Links {
    /// From the links for two markers, of which `first` came last. `None` if that marker is in no place.
    pub fn new(first: (&[Link], &str), again: (&[Link], &str), entrance: &Entrance) -> Option<Self> {
        let (links, marker) = first;
        let template = |link: &Link, twin: Option<&Link>| {
            let twin = twin.map(|it| Marked { url: it.url.target.bytes(), marker: again.1 });
            let own = Marked { url: link.url.target.bytes(), marker };
            Template::new(own, twin, &str::to_owned, Author::App(entrance))
        };
        let is_built = |link: &Link, marker: &str| {
            // A sentence may start with a URL.
            let is_prose = link.url.target.bytes().contains(&b' ');
            link.holds(marker) && !is_prose && !entrance.is_passed_on_as(link.written.bytes(), marker)
        };
        let twins = again.0.iter().filter(|it| is_built(it, again.1));
        let marked = links.iter().filter(|it| is_built(it, marker));
        let has_twins = marked.clone().count() == twins.clone().count();
        let twins = twins.map(Some).filter(|_| has_twins).chain(std::iter::repeat(None));
        let templates = marked.zip(twins).map(|(link, twin)| (link, template(link, twin)));
        let (models, templates): (Vec<_>, Vec<_>) = templates
            .filter(|(_, template)| !template.spots.is_empty())
            .map(|(link, template)| (link.written.clone(), (link.url.clone(), template)))
            .unzip();
        Some(Self {
            reach: Reach::of_templates(templates, Vec::new(), &str::to_owned)?,
            marker: marker.into(),
            models,
            background: links.iter().map(|it| it.written.clone()).collect(),
            accumulates: !entrance.takes_a_value(),
            seen: HashSet::default(),
        })
    }

    /// The row for the links that came for the case's input, and whether every one of the marker's had a
    /// counterpart. `None` if none had.
    pub fn row(&mut self, policy: &Policy, case: &Case, links: &[Link]) -> Option<(Row, bool)> {
        let input = case.input.as_str().unwrap_or_default();
        let sent = policy.charset.encode(input).unwrap_or(input.as_bytes().into());
        let paired = self.counterparts(&sent, self.fresh(links));
        self.seen.extend(paired.iter().flatten().map(|it| it.written.clone()));
        if self.accumulates {
            self.background = links.iter().map(|it| it.written.clone()).collect();
        }
        let found = paired.iter().flatten().count();
        let urls = paired.iter().map(|it| Some(&(*it)?.url)).collect();
        (found > 0).then(|| {
            (self.reach.row_of_paired(policy, case, urls, || Ending::Sampled), found == paired.len())
        })
    }

    /// The links that the value has brought.
    fn fresh<'a>(&self, links: &'a [Link]) -> Vec<&'a Link> {
        let mut old = HashMap::<&Text, usize>::default();
        self.background.iter().for_each(|it| *old.entry(it).or_default() += 1);
        let mut is_old = |link: &Link| match old.get_mut(&link.written) {
            Some(left @ 1..) => {
                *left -= 1;
                true
            }
            _ => false,
        };
        links.iter().filter(|it| !is_old(it) && !it.holds(&self.marker)).collect()
    }

    /// Most links are the marker's but for the value. The others, such as those with a token, are taken in the
    /// order of the page.
    fn counterparts<'a>(&self, sent: &[u8], fresh: Vec<&'a Link>) -> Vec<Option<&'a Link>> {
        let mut by_model = HashMap::<Vec<u8>, Vec<usize>>::default();
        for (at, link) in fresh.iter().enumerate() {
            by_model.entry(self.marked(link.written.bytes(), sent)).or_default().push(at);
        }
        // The last is taken first.
        by_model.values_mut().for_each(|all| all.sort_by_key(|&at| !self.seen.contains(&fresh[at].written)));
        let mut paired = Vec::from_iter(self.models.iter().map(|it| by_model.get_mut(it.bytes())?.pop()));

        let taken = HashSet::from_iter(paired.iter().flatten().copied());
        let mut left = Vec::from_iter((0..fresh.len()).filter(|at| !taken.contains(at)));
        left.sort_by_cached_key(|&at| {
            (spelling(fresh[at].written.bytes(), sent, 0).is_none(), self.seen.contains(&fresh[at].written))
        });
        for (found, template) in paired.iter_mut().zip(self.reach.templates()).filter(|it| it.0.is_none()) {
            let position = left.iter().position(|&at| template.may_hold(sent, fresh[at].url.target.bytes()));
            *found = position.map(|it| left.remove(it));
        }
        paired.into_iter().map(|at| Some(fresh[at?])).collect()
    }

    /// The link with the marker in the place of each spelling of the value.
    fn marked(&self, link: &[u8], sent: &[u8]) -> Vec<u8> {
        let (mut marked, mut from) = (Vec::new(), 0);
        while let Some(range) = spelling(link, sent, from) {
            marked.extend([&link[from..range.start], self.marker.as_bytes()].concat());
            from = range.end;
        }
        [&marked, &link[from..]].concat()
    }
}

/// Where the text next spells all of the value, escaped any number of times.
fn spelling(text: &[u8], sent: &[u8], from: usize) -> Option<Range<usize>> {
    (from..text.len()).find_map(|start| {
        let (traced, end) = trace(sent, text, start);
        (traced == sent.len() && end > start).then_some(start..end)
    })
}

impl Template {
    /// Whether the URL has the marker's place, and there something that a faulty encoder could have made of
    /// the value. A word of its own means that it is another link, such as one to a search result.
    fn may_hold(&self, sent: &[u8], url: &[u8]) -> bool {
        let (Cut::Whole(range) | Cut::Broken(range)) = self.cut(&self.spots[0], sent, url) else {
            return false;
        };
        let wire = percent::unescape(&percent::unescape(&url[range], false), false);
        let is_new =
            |word: &[u8]| word.len() > 2 && word != b"amp" && memchr::memmem::find(sent, word).is_none();
        !wire.split(|byte| !byte.is_ascii_alphabetic()).any(is_new)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Op, Value, Verdict};

    /// Two links with the value, among others that the page has for that value alone.
    fn page(wires: [&str; 2], others: &[String]) -> Vec<Link> {
        let own = [format!("/find?q={}&page=2", wires[0]), format!("/tags/{}/feed", wires[1])];
        let (before, after) = others.split_at(others.len() / 2);
        let link =
            |url: &String| Link { written: url.as_str().into(), url: Request::new("", url.as_bytes()) };
        before.iter().chain(&own).chain(after).map(link).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn other_links_neither_make_a_fault_nor_hide_one(
            input in "a[ %?#&+张]{1,3}b",
            others in proptest::array::uniform3(proptest::collection::vec("/find\\?q=[c-z]{4}&page=2|/tags/[c-z]{4}/feed", 0..4)),
            encoded_twice in 0..3usize,
        ) {
            let encode = |text: &str| String::from_iter(url::form_urlencoded::byte_serialize(text.as_bytes())).replace('+', "%20");
            let wires = [0, 1].map(|at| if at == encoded_twice { encode(&encode(&input)) } else { encode(&input) });
            let (first, again) = (page(["ONE"; 2], &others[0]), page(["TWO"; 2], &others[1]));
            let mut links = Links::new((&first, "ONE"), (&again, "TWO"), &Entrance::new("/find?q={s}")).unwrap();
            let case = Case::new(Op::Endpoints, "", Value::text(&input), None);
            let (row, is_whole) = links.row(&Policy::default(), &case, &page([&wires[0], &wires[1]], &others[2])).unwrap();
            prop_assert_eq!((row.verdict, is_whole), (if encoded_twice < 2 { Verdict::Corrupt } else { Verdict::Same }, true));
        }
    }
}
