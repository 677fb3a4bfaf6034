//! The links of an answer that hold a value. A page has many links, and they change with the value, so
//! each of the marker's must first be given its counterpart.

use foldhash::{HashMap, HashSet};

use super::entrance::Entrance;
use super::likeness::{bytes_of, has_a_word_of_its_own, spelling};
use super::nesting::Author;
use super::reach::Reach;
use super::rewriting::{Fate, Rewrites};
use super::template::{Marked, Template};
use crate::model::{Case, Policy, Request, Text};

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
    /// What stood for the earlier values. A page may repeat their links, as under "recent searches".
    seen: HashSet<Vec<u8>>,
    rewrites: Rewrites,
}

impl Links {
    /// From the links for two markers, of which `first` came last. `None` if that marker is in no place.
    pub fn new(first: (&[Link], &str), again: (&[Link], &str), entrance: &Entrance) -> Option<Self> {
        let (links, marker) = first;
        let template = |link: &Link, twin: Option<&Link>| {
            let twin = twin.map(|it| Marked { url: it.url.target.bytes(), marker: again.1 });
            let own = Marked { url: link.url.target.bytes(), marker };
            Template::new(
                own,
                twin,
                &str::to_owned,
                Author::App(&|name, text| entrance.is_repeated_in(name, text)),
            )
        };
        let is_built = |link: &Link, marker: &str| {
            link.holds(marker) && !entrance.is_passed_on_as(link.written.bytes(), marker)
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
            rewrites: Rewrites::default(),
        })
    }

    /// Judges the links that came for the case's input.
    pub fn judge(&mut self, policy: &Policy, case: &Case, links: &[Link]) -> Fate {
        let sent = bytes_of(policy, case);
        let paired = self.counterparts(&sent, self.fresh(links));
        let wires =
            paired.iter().zip(self.reach.templates()).filter_map(|(link, it)| it.wire(&sent, &(*link)?.url));
        self.seen.extend(wires.map(Vec::from));
        if self.accumulates {
            self.background = links.iter().map(|it| it.written.clone()).collect();
        }
        self.rewrites.judge(&self.reach, policy, case, paired.iter().map(|it| Some(&(*it)?.url)).collect())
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
        let is_seen = |template: &Template, at: usize| {
            template.wire(sent, &fresh[at].url).is_some_and(|wire| self.seen.contains(wire))
        };
        let mut paired =
            Vec::from_iter(self.models.iter().zip(self.reach.templates()).map(|(model, template)| {
                let alike = by_model.get_mut(model.bytes()).filter(|it| !it.is_empty())?;
                Some(alike.swap_remove(alike.iter().position(|&at| !is_seen(template, at)).unwrap_or(0)))
            }));

        let taken = HashSet::from_iter(paired.iter().flatten().copied());
        let left = (0..fresh.len()).filter(|at| !taken.contains(at));
        let (mut whole, mut others): (Vec<_>, Vec<_>) =
            left.partition(|&at| spelling(fresh[at].written.bytes(), sent, 0).is_some());
        for (found, template) in paired.iter_mut().zip(self.reach.templates()).filter(|it| it.0.is_none()) {
            let wire =
                |at: usize| template.wire(sent, &fresh[at].url).filter(|it| !has_a_word_of_its_own(it, sent));
            let take = |all: &mut Vec<usize>| {
                let is_new = |&at: &usize| wire(at).is_some_and(|it| !self.seen.contains(it));
                let position =
                    all.iter().position(is_new).or_else(|| all.iter().position(|&at| wire(at).is_some()));
                position.map(|it| all.remove(it))
            };
            *found = take(&mut whole).or_else(|| {
                // Several new texts in one place are the results of a search, or the value's words.
                let new = others.iter().filter_map(|&at| wire(at)).filter(|it| !self.seen.contains(*it));
                (HashSet::from_iter(new).len() <= 1).then(|| take(&mut others))?
            });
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
            let Fate { row, is_whole, .. } = links.judge(&Policy::default(), &case, &page([&wires[0], &wires[1]], &others[2]));
            prop_assert_eq!((row.unwrap().verdict, is_whole), (if encoded_twice < 2 { Verdict::Corrupt } else { Verdict::Same }, true));
        }
    }
}
