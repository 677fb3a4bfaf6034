//! A method of a client, with the services that lead to it, and the words that name it.

use std::sync::Arc;

use super::marker::{Owner, Round, marker};
use crate::adapter::Adapter;
use crate::model::{Line, fingerprint};

/// A string that a method takes: an argument, or a field or an item of one.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub is_optional: bool,
    /// Whether calls give it a value. One that has none gets its default, or a value of another type.
    pub is_filled: bool,
}

/// A field to read or a method to call.
#[derive(Clone, Debug)]
struct Step {
    /// What the host knows it by. In Java it has the parameters' types.
    key: String,
    name: String,
    is_field: bool,
    /// Whether an earlier method of the service has the same name.
    is_overload: bool,
    /// How many of the method's slots belong to this step.
    slots: usize,
}

#[derive(Clone, Debug)]
pub struct Method {
    steps: Vec<Step>,
    /// Those of all steps, in order.
    pub slots: Vec<Slot>,
    /// As the runtime has it, often with an absolute path.
    pub source: Option<Line>,
    /// Goes into its markers.
    salt: u16,
}

impl Method {
    /// The client itself.
    pub fn root(adapter: &Adapter) -> Self {
        // What calls leave under `writable` outlasts the run. A cache there must not know the markers.
        let salt = if adapter.writable.is_empty() { 0 } else { fastrand::u16(..) };
        Self { steps: Vec::new(), slots: Vec::new(), source: None, salt }
    }

    /// The expression of a `request`, whose one argument is `s`.
    pub fn of_request(adapter: &Adapter) -> Self {
        Self {
            slots: vec![Slot { name: "s".into(), is_optional: false, is_filled: true }],
            ..Self::root(adapter)
        }
    }

    /// The members of the service that this method gives, from the lines of a host's list.
    pub fn members(&self, lines: &[String]) -> Vec<Self> {
        let mut members: Vec<Self> = Vec::new();
        for line in lines {
            let [kind, key, name, file, line, slots @ ..] = &Vec::from_iter(line.split('\t'))[..] else {
                continue;
            };
            let mut member = self.clone();
            member.steps.push(Step {
                key: key.to_string(),
                name: name.to_string(),
                is_field: *kind == "field",
                is_overload: members.last().is_some_and(|last| last.own_name() == *name),
                slots: slots.len(),
            });
            member.slots.extend(slots.iter().map(|slot| Slot {
                name: slot.trim_end_matches('?').into(),
                is_optional: slot.ends_with('?'),
                is_filled: true,
            }));
            member.source = line.parse().ok().map(|line| Line { file: Arc::from(*file), line });
            members.push(member);
        }
        members
    }

    pub fn depth(&self) -> usize {
        self.steps.len()
    }

    pub fn is_field(&self) -> bool {
        self.steps.last().is_some_and(|step| step.is_field)
    }

    /// The positions of the slots that are the last step's.
    pub fn own_slots(&self) -> std::ops::Range<usize> {
        self.slots.len() - self.steps.last().map_or(0, |step| step.slots)..self.slots.len()
    }

    /// Whether it takes a string, and is not named as a plain setter is.
    pub fn may_send_a_string(&self) -> bool {
        !self.own_slots().is_empty()
            && !["set", "with"].iter().any(|start| self.own_name().to_lowercase().starts_with(start))
    }

    pub fn own_name(&self) -> &str {
        self.steps.last().map_or("", |step| &step.name)
    }

    /// Such as `getTagsApi.getTag`.
    pub fn dotted_name(&self) -> String {
        Vec::from_iter(self.steps.iter().map(|step| &*step.name)).join(".")
    }

    pub fn parent_name(&self) -> String {
        Vec::from_iter(self.steps.iter().rev().skip(1).map(|step| &*step.key)).join(" of ")
    }

    /// Such as `getTagsApi().getTag`. A further overload has its types: `getTag[Object,int]`.
    pub fn name(&self) -> String {
        self.written(|_| None).trim_end_matches("()").into()
    }

    /// Such as `getTagsApi().getTag(name)`, or `index(uid).search()` for an argument of a service.
    pub fn site(&self, slot: usize) -> String {
        self.written(|at| (at == slot).then(|| self.slots[at].name.clone()))
    }

    /// The call with `{}` for one slot. Of the others it has those that a caller must give.
    pub fn call(&self, slot: usize) -> String {
        self.written(|at| {
            let Slot { name, is_optional, is_filled } = &self.slots[at];
            let value = if at == slot { "{}" } else { "\"x\"" };
            (at == slot || (*is_filled && !is_optional)).then(|| format!("{name}: {value}"))
        })
    }

    fn written(&self, argument: impl Fn(usize) -> Option<String>) -> String {
        let mut slots = 0..;
        let step = |step: &Step| {
            let arguments = Vec::from_iter(slots.by_ref().take(step.slots).filter_map(&argument)).join(", ");
            let name = if step.is_overload {
                step.key.replace('(', "[").replace(')', "]")
            } else {
                step.name.clone()
            };
            if step.is_field { name } else { format!("{name}({arguments})") }
        };
        Vec::from_iter(self.steps.iter().map(step)).join(".")
    }

    pub fn owner(&self) -> Owner {
        let own = fingerprint(self.steps.iter().map(|step| step.key.as_bytes()));
        (u16::from_be_bytes(own) ^ self.salt).to_be_bytes()
    }

    /// A marker for each slot that is filled.
    pub fn markers(&self, round: Round) -> Vec<Option<String>> {
        let owner = self.owner();
        self.slots
            .iter()
            .enumerate()
            .map(|(at, slot)| slot.is_filled.then(|| marker(owner, round, at)))
            .collect()
    }

    /// What asks a host to follow the steps with these values in the slots.
    pub fn words(&self, values: &[Option<String>]) -> Vec<String> {
        let mut values =
            values.iter().map(|value| value.as_ref().map_or("-".into(), |text| format!("={text}")));
        let mut words = Vec::new();
        for step in &self.steps {
            words.push(format!(".{}", step.key));
            words.extend(values.by_ref().take(step.slots));
        }
        words
    }

    /// The text with `{name}` in place of each slot's marker.
    pub fn unmark(&self, text: &str) -> String {
        let markers =
            [Round::First, Round::Second].into_iter().flat_map(|it| self.markers(it).into_iter().enumerate());
        markers.fold(text.into(), |text, (at, marker)| match marker.filter(|marker| text.contains(marker)) {
            Some(marker) => text.replace(&marker, &format!("{{{}}}", self.slots[at].name)),
            None => text,
        })
    }
}
