//! Decides from a method's declared types what takes text, and what fills the rest.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::declared::{Objects, Parameter, Type};
use super::slot::{ANY_KEY, Fill, Flag, Slot};
use crate::model::UntestedKind;

/// How far fields are filled. An argument is at level 1, and its fields at level 2.
pub const MOST_LEVELS: usize = 6;
/// For each level from the third, how many slots a method may have if it is to be filled that far.
const MOST_SLOTS: [usize; MOST_LEVELS - 2] = [200, 200, 60, 60];

/// The usual names of undeclared parameters that take something other than a string.
static CALLBACKS: LazyLock<Regex> = LazyLock::new(|| pattern("^(cb|callback|done|next|fn)$"));
static MAPS: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?i)^(opts?|options|params|parameters|config|settings|headers)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// An expression of the config's `given`.
#[derive(Clone, Copy)]
pub struct Given {
    pub index: usize,
    pub takes_text: bool,
}

/// How a value is made. Slots and flags are known by their position among those of their step.
#[derive(Debug)]
pub enum Shape {
    Slot(usize),
    Flag(usize),
    /// Something without text, as the host's word for it.
    Sample(String),
    Given {
        index: usize,
        slot: Option<usize>,
    },
    /// A list of one item.
    List(Box<Shape>),
    /// The id is empty for a plain object or a map.
    Object {
        id: String,
        fields: Vec<Field>,
    },
    Either(Vec<Shape>),
}

impl Shape {
    /// Whether the test holds for any of the single values in it.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        match self {
            Self::List(item) => item.has(test),
            Self::Object { fields, .. } => fields.iter().any(|it| it.shape.has(test)),
            Self::Either(all) => all.iter().any(|it| it.has(test)),
            leaf => test(leaf),
        }
    }
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub shape: Shape,
    pub is_optional: bool,
}

#[derive(Default)]
pub struct Shapes {
    pub parameters: Vec<Field>,
    pub slots: Vec<Slot>,
    pub flags: Vec<Flag>,
}

/// `objects` has the client's own types, and no others. `client` is the id of the client's.
pub fn of(
    parameters: &[Parameter],
    objects: &Objects,
    client: &str,
    given: &dyn Fn(&str) -> Option<Given>,
) -> Shapes {
    let down_to = |levels| {
        let mut builder = Builder {
            objects,
            client,
            given,
            levels,
            takes_a_key: parameters.iter().any(|it| it.name == ANY_KEY),
            within: Vec::new(),
            unions: 0,
            made: Shapes::default(),
        };
        let parameters = builder.fields(parameters, &Place::default());
        Shapes { parameters, ..builder.made }
    };
    let mut shapes = down_to(2);
    for (levels, most) in (3..).zip(MOST_SLOTS) {
        match down_to(levels) {
            deeper if deeper.slots.len() <= most => shapes = deeper,
            _ => break,
        }
    }
    shapes
}

struct Builder<'a> {
    objects: &'a Objects,
    /// A second client is never made, since it would go to its default address.
    client: &'a str,
    given: &'a dyn Fn(&str) -> Option<Given>,
    levels: usize,
    takes_a_key: bool,
    /// The named types around the present place.
    within: Vec<&'a str>,
    unions: usize,
    made: Shapes,
}

/// Where a value stands among the arguments.
#[derive(Clone, Default)]
struct Place {
    name: String,
    level: usize,
    is_optional: bool,
    is_on: bool,
    /// Whether its entries become arguments, beside a parameter that is named as a map's entry would be.
    is_beside_a_key: bool,
    alternatives: Vec<(usize, usize)>,
}

impl<'a> Builder<'a> {
    fn fields(&mut self, declared: &'a [Parameter], parent: &Place) -> Vec<Field> {
        declared.iter().map(|it| self.field(&it.name, it, &it.kind, parent)).collect()
    }

    fn field(&mut self, key: &str, declared: &Parameter, kind: &'a Type, parent: &Place) -> Field {
        let name = if parent.name.is_empty() { key.into() } else { format!("{}.{key}", parent.name) };
        // A caller writes the fields of these as if they were parameters.
        let is_unnamed = key.starts_with('{') || declared.spread && matches!(kind, Type::Fields(_));
        let place = Place {
            name: if is_unnamed { parent.name.clone() } else { name },
            level: parent.level + 1,
            is_optional: parent.is_optional || declared.optional,
            is_on: declared.on,
            is_beside_a_key: declared.spread && self.takes_a_key,
            alternatives: parent.alternatives.clone(),
        };
        let before = self.made.slots.len();
        let (shape, is_optional) = match (self.given)(&place.name).filter(|_| !is_unnamed) {
            Some(Given { index, takes_text: true }) => {
                (Shape::Given { index, slot: Some(self.slot(&place, Fill::Text, None)) }, declared.optional)
            }
            Some(Given { index, .. }) => {
                self.slot(&place, Fill::Omitted, Some(UntestedKind::Given));
                (Shape::Given { index, slot: None }, false)
            }
            // Code that takes a callback often cannot go without one.
            None if *kind == Type::Any && CALLBACKS.is_match(key) => {
                (Shape::Sample("?callback".into()), false)
            }
            None => (self.shape(kind, &place), declared.optional),
        };
        if place.level == 1 && !is_unnamed && self.made.slots.len() == before {
            let slot = self.slot(&place, Fill::Omitted, Some(UntestedKind::NoString));
            self.made.slots[slot].is_picked = !is_optional && kind.is_one_of_many();
        }
        Field { name: key.into(), shape, is_optional }
    }

    fn slot(&mut self, place: &Place, usual: Fill, inert: Option<UntestedKind>) -> usize {
        let is_taken = |name: &String| self.made.slots.iter().any(|it| it.name == *name);
        let as_list = (usual == Fill::InList).then(|| format!("{}[]", place.name));
        let numbered = (2..).map(|number| format!("{}#{number}", place.name));
        let name = [place.name.clone()].into_iter().chain(as_list).chain(numbered).find(|it| !is_taken(it));
        let is_first_choice = place.alternatives.iter().all(|&(_, position)| position == 0);
        self.made.slots.push(Slot {
            is_optional: place.is_optional || !is_first_choice,
            fill: if is_first_choice { usual } else { Fill::Omitted },
            alternatives: place.alternatives.clone(),
            inert,
            ..Slot::new(name.unwrap_or_default(), usual)
        });
        self.made.slots.len() - 1
    }

    /// What stands for a value whose text cannot be got at.
    fn gap(&mut self, place: &Place, reason: UntestedKind, kind: &Type) -> Shape {
        self.slot(place, Fill::Omitted, Some(reason));
        self.least(kind, MOST_LEVELS)
    }

    /// A value with only what is required, and no slot.
    fn least(&self, kind: &Type, levels: usize) -> Shape {
        let object = |id: &str, fields: &[Parameter]| {
            let required = fields.iter().filter(|it| !it.optional && levels > 0);
            let field = |it: &Parameter| Field {
                name: it.name.clone(),
                shape: self.least(&it.kind, levels - 1),
                is_optional: false,
            };
            Shape::Object { id: id.into(), fields: required.map(field).collect() }
        };
        match kind {
            Type::Text | Type::Any => Shape::Sample("=x".into()),
            Type::Number => Shape::Sample("#".into()),
            Type::Flag => Shape::Sample("!".into()),
            Type::Choice(token) | Type::Other(token) => Shape::Sample(format!("?{token}")),
            Type::List(item) => Shape::List(self.least(item, levels).into()),
            Type::Union(all) => Shape::Either(all.iter().take(1).map(|it| self.least(it, levels)).collect()),
            Type::Map(_) => object("", &[]),
            Type::Fields(fields) => object("", fields),
            Type::Object { id, .. } if id == self.client => Shape::Sample("-".into()),
            Type::Object { id, .. } => match self.objects.get(id) {
                Some(None) => Shape::Sample("-".into()),
                known => object(id, known.and_then(Option::as_deref).unwrap_or_default()),
            },
        }
    }

    fn shape(&mut self, kind: &'a Type, place: &Place) -> Shape {
        match kind {
            Type::Text => Shape::Slot(self.slot(place, Fill::Text, None)),
            Type::Any => {
                let slot =
                    self.slot(place, if MAPS.is_match(&place.name) { Fill::InMap } else { Fill::Text }, None);
                self.made.slots[slot].is_untyped = true;
                Shape::Slot(slot)
            }
            Type::Flag if place.level <= 2 => {
                self.made.flags.push(Flag {
                    name: place.name.clone(),
                    is_on: place.is_on,
                    is_flipped: false,
                });
                Shape::Flag(self.made.flags.len() - 1)
            }
            Type::Other(token) if ["Map", "URLSearchParams"].contains(&token.as_str()) => {
                self.gap(place, UntestedKind::Unbuilt, kind)
            }
            Type::Number | Type::Flag | Type::Choice(_) | Type::Other(_) => self.least(kind, 0),
            Type::List(item) if rank(item) == 0 => Shape::Slot(self.slot(place, Fill::InList, None)),
            Type::List(item) => Shape::List(self.shape(item, place).into()),
            Type::Union(all) => self.union(all, place),
            Type::Map(_) | Type::Fields(_) if place.level >= self.levels && rank(kind) < WITHOUT_TEXT => {
                self.gap(place, UntestedKind::Unvisited, kind)
            }
            Type::Map(value) => {
                let entry = Parameter { optional: true, ..Parameter::default() };
                let key = if place.is_beside_a_key { "other_key" } else { ANY_KEY };
                Shape::Object { id: String::new(), fields: vec![self.field(key, &entry, value, place)] }
            }
            Type::Fields(fields) => Shape::Object { id: String::new(), fields: self.fields(fields, place) },
            Type::Object { id, .. } if id == self.client => self.least(kind, 0),
            Type::Object { id, .. } => self.object(id, kind, place),
        }
    }

    fn object(&mut self, id: &'a str, kind: &Type, place: &Place) -> Shape {
        let is_deep = place.level >= self.levels;
        match self.objects.get(id) {
            Some(None) => self.gap(place, UntestedKind::Unbuilt, kind),
            // The fields of a type within itself are those that are filled further out.
            Some(Some(fields)) if !is_deep && !self.within.contains(&id) => {
                self.within.push(id);
                let fields = self.fields(fields, place);
                self.within.pop();
                Shape::Object { id: id.into(), fields }
            }
            Some(Some(fields))
                if !self.within.contains(&id) && fields.iter().any(|it| rank(&it.kind) < WITHOUT_TEXT) =>
            {
                self.gap(place, UntestedKind::Unvisited, kind)
            }
            _ => self.least(kind, MOST_LEVELS),
        }
    }

    /// Each alternative that could hold text gets slots, and they take turns.
    fn union(&mut self, all: &'a [Type], place: &Place) -> Shape {
        let is_foreign = |it: &Type| matches!(it, Type::Object { id, .. } if !self.objects.contains_key(id));
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|it| if is_foreign(it) { WITHOUT_TEXT + 1 } else { rank(it) });
        // Beside an object, a map of anything is that same object as plain data.
        let has_object =
            all.iter().any(|it| matches!(it, Type::Object { .. } | Type::Fields(_)) && !is_foreign(it));
        all.retain(|it| !has_object || **it != Type::Map(Type::Any.into()));
        all.dedup_by(|later, first| later == first || rank(later) == 0);
        let with_text = all.iter().filter(|it| rank(it) < WITHOUT_TEXT && !is_foreign(it)).count();
        all.truncate(with_text.max(1));
        self.unions += 1;
        let union = self.unions;
        let alternative = |(position, kind): (usize, &'a Type)| {
            let alternatives = [&place.alternatives[..], &[(union, position)]].concat();
            self.shape(kind, &Place { alternatives, ..place.clone() })
        };
        Shape::Either(all.into_iter().enumerate().map(alternative).collect())
    }
}

const WITHOUT_TEXT: usize = 4;

/// How plainly a type takes text: 0 for a string.
fn rank(kind: &Type) -> usize {
    match kind {
        Type::Text | Type::Any => 0,
        Type::Union(all) => all.iter().map(rank).min().unwrap_or(WITHOUT_TEXT),
        Type::List(item) => rank(item).max(1),
        Type::Object { .. } => 2,
        Type::Fields(fields) => fields.iter().map(|it| rank(&it.kind)).min().unwrap_or(WITHOUT_TEXT).max(2),
        Type::Map(value) => rank(value).max(3),
        Type::Number | Type::Flag | Type::Choice(_) | Type::Other(_) => WITHOUT_TEXT,
    }
}
