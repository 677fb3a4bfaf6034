//! Tells the segments of a path that name an endpoint from those that are its arguments.

use foldhash::HashMap;

use super::example;
use crate::reference::percent;

const ANY: &str = "*";

/// With more different names than this in one place, those are values, such as the names of users.
const MOST_NAMES: usize = 50;
const MOST_SEGMENTS: usize = 12;
const LONGEST_NAME: usize = 48;

/// An endpoint, or a parameter of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(usize);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Segment,
    Parameter,
}

#[derive(Default)]
struct Node {
    /// The node before this one, and the way from there.
    origin: Option<(usize, Step, Box<str>)>,
    /// The nodes after this one, for each kind of step.
    next: [HashMap<Box<str>, usize>; 2],
}

/// A tree of the paths and parameters that were seen.
pub struct Endpoints(Vec<Node>);

impl Default for Endpoints {
    fn default() -> Self {
        Self(vec![Node::default()])
    }
}

impl Endpoints {
    /// `None` if the spot is a new one and the tree may not grow.
    pub fn endpoint(&mut self, path: &str, may_grow: bool) -> Option<Spot> {
        let path = path.strip_prefix("/.").filter(|rest| rest.starts_with("//")).unwrap_or(path);
        let mut node = 0;
        for segment in path.strip_prefix('/').unwrap_or(path).splitn(MOST_SEGMENTS, '/') {
            let name = segment.split_once(';').map_or(segment, |(name, _)| name);
            node = self.step(node, Step::Segment, if is_a_name(name) { name } else { ANY }, may_grow)?;
        }
        Some(Spot(node))
    }

    /// The same for a parameter, whose name is as it is written.
    pub fn parameter(&mut self, endpoint: Spot, name: &str, may_grow: bool) -> Option<Spot> {
        let name = if name.len() <= 3 * LONGEST_NAME { name } else { ANY };
        let decoded = name.contains('%').then(|| percent::unescape(name.as_bytes(), false));
        let name = decoded.as_deref().and_then(|it| str::from_utf8(it).ok()).unwrap_or(name);
        self.step(endpoint.0, Step::Parameter, name, may_grow).map(Spot)
    }

    fn step(&mut self, from: usize, step: Step, name: &str, may_grow: bool) -> Option<usize> {
        let new = self.0.len();
        let next = &mut self.0[from].next[step as usize];
        let name = if next.len() > MOST_NAMES { ANY } else { name };
        if let Some(&node) = next.get(name) {
            return Some(node);
        }
        if name != ANY && example::has_a_secret(name) {
            return self.step(from, step, ANY, may_grow);
        }
        may_grow.then_some(())?;
        next.insert(name.into(), new);
        self.0.push(Node { origin: Some((from, step, name.into())), ..Node::default() });
        Some(new)
    }

    /// The endpoint and the parameter of each spot. Names that were seen before their place had too many
    /// become `*` as well.
    pub fn names(mut self, spots: &[Spot]) -> Vec<(String, Option<String>)> {
        let mut nodes = Vec::from_iter(spots.iter().map(|spot| spot.0));
        loop {
            let walk_again = |node: &usize| {
                let way = self.way_to(*node);
                way.iter()
                    .try_fold(0, |from, (step, name)| self.step(from, *step, name, true))
                    .unwrap_or(*node)
            };
            let moved = Vec::from_iter(nodes.iter().map(walk_again));
            if moved == nodes {
                return nodes.into_iter().map(|node| self.name(node)).collect();
            }
            nodes = moved;
        }
    }

    fn way_to(&self, node: usize) -> Vec<(Step, Box<str>)> {
        let origins = std::iter::successors(self.0[node].origin.as_ref(), |it| self.0[it.0].origin.as_ref());
        let mut way = Vec::from_iter(origins.map(|(_, step, name)| (*step, name.clone())));
        way.reverse();
        way
    }

    fn name(&self, node: usize) -> (String, Option<String>) {
        let mut way = self.way_to(node);
        let parameter = way.pop_if(|(step, _)| *step == Step::Parameter).map(|(_, name)| name.into());
        (way.iter().flat_map(|(_, name)| ["/", name]).collect(), parameter)
    }
}

/// Whether the segment is like `orders` or `v2`, and not a number, an id or a text.
fn is_a_name(segment: &str) -> bool {
    let digits = segment.bytes().filter(u8::is_ascii_digit).count();
    let is_plain = segment.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~:$".contains(&byte));
    is_plain && segment.len() <= LONGEST_NAME && (digits == 0 || digits < segment.len().min(4))
}
