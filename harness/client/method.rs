//! A method of a client, with the services that lead to it, and the words that name it.

use std::ops::Range;
use std::sync::Arc;

use super::declared::Member;
use super::marker::{self, Owner, Round, marker};
use super::shape::{Field, Shape, Shapes};
use super::slot::{Fill, Flag, Slot};
use super::words::Filling;
use crate::adapter::Adapter;
use crate::model::{Line, fingerprint};

/// A field to read or a method to call.
#[derive(Clone, Debug)]
struct Step {
    /// What the host knows it by. In Java it has the parameters' types.
    key: String,
    /// What sites call it. A further overload has its types: `getTag[Object,int]`.
    title: String,
    name: String,
    /// `None` for a field.
    parameters: Option<Arc<[Field]>>,
    /// The positions of its own among the method's.
    slots: Range<usize>,
    flags: Range<usize>,
    /// A builder's setter is called only where one of its slots is filled, and named only in their sites.
    is_setter: bool,
    is_rich: bool,
}

#[derive(Clone, Debug)]
pub struct Method {
    steps: Vec<Step>,
    /// Those of all steps, in order.
    pub slots: Vec<Slot>,
    pub flags: Vec<Flag>,
    /// As the runtime has it, often with an absolute path.
    pub source: Option<Line>,
    /// Whether the URLs in its result are judged as its requests are.
    pub makes_links: bool,
    /// How many requests the steps before the last one send.
    pub earlier_requests: usize,
    /// Goes into its markers.
    salt: u16,
}

impl Method {
    /// The client itself.
    pub fn root(adapter: &Adapter) -> Self {
        // What calls leave under `writable` outlasts the run. A cache there must not know the markers.
        let salt = if adapter.writable.is_empty() { 0 } else { fastrand::u16(..) };
        let (steps, slots, flags) = Default::default();
        Self { steps, slots, flags, source: None, makes_links: false, earlier_requests: 0, salt }
    }

    /// The expression of a `request`, whose one argument is `s`.
    pub fn of_request(adapter: &Adapter) -> Self {
        Self { slots: vec![Slot::new("s".into(), Fill::Text)], ..Self::root(adapter) }
    }

    /// A member of the service that this method gives. It has no arguments until [`Self::take`].
    pub fn member(&self, member: &Member, is_overload: bool) -> Self {
        let Member { key, name, file, line, parameters, .. } = member;
        let mut method = self.clone();
        method.steps.push(Step {
            key: key.clone(),
            title: if is_overload { key.replace('(', "[").replace(')', "]") } else { name.clone() },
            name: name.clone(),
            parameters: parameters.as_ref().map(|_| [].into()),
            slots: self.slots.len()..self.slots.len(),
            flags: self.flags.len()..self.flags.len(),
            is_setter: false,
            is_rich: false,
        });
        Self {
            source: line.map(|line| Line { file: file.as_str().into(), line }),
            makes_links: false,
            ..method
        }
    }

    /// Gives the last step its arguments.
    pub fn take(&mut self, Shapes { parameters, slots, flags }: Shapes) {
        self.slots.extend(slots);
        self.flags.extend(flags);
        if let Some(step) = self.steps.last_mut() {
            (step.slots.end, step.flags.end) = (self.slots.len(), self.flags.len());
            step.parameters = Some(parameters.into());
        }
    }

    /// The method, called on its service after these other methods of that service.
    pub fn after_setters(&self, setters: &[&Self]) -> Self {
        let mut chain = self.clone();
        chain.steps.pop();
        chain.slots.truncate(self.own_slots().start);
        chain.flags.truncate(self.own_flags().start);
        for (method, is_setter) in setters.iter().map(|it| (*it, true)).chain([(self, false)]) {
            let (slots, flags) = (chain.slots.len(), chain.flags.len());
            let own = method.slots[method.own_slots()].iter();
            let apart = |&(union, position): &(usize, usize)| (union + (slots << 16), position);
            chain.slots.extend(own.map(|it| Slot {
                is_optional: it.is_optional || is_setter,
                alternatives: it.alternatives.iter().map(apart).collect(),
                ..it.clone()
            }));
            chain.flags.extend_from_slice(&method.flags[method.own_flags()]);
            let (slots, flags) = (slots..chain.slots.len(), flags..chain.flags.len());
            chain.steps.extend(method.steps.last().map(|it| Step { slots, flags, is_setter, ..it.clone() }));
        }
        chain
    }

    pub fn depth(&self) -> usize {
        self.steps.len()
    }

    pub fn is_field(&self) -> bool {
        self.steps.last().is_some_and(|step| step.parameters.is_none())
    }

    /// The last step, and the setters before it.
    fn own_steps(&self) -> &[Step] {
        let earlier = self.steps.iter().rev().skip(1).take_while(|step| step.is_setter).count();
        &self.steps[self.steps.len().saturating_sub(earlier + 1)..]
    }

    pub fn own_slots(&self) -> Range<usize> {
        self.own_steps().first().map_or(self.slots.len(), |step| step.slots.start)..self.slots.len()
    }

    pub fn own_flags(&self) -> Range<usize> {
        self.own_steps().first().map_or(self.flags.len(), |step| step.flags.start)..self.flags.len()
    }

    /// Whether the slot is an argument of the last step itself.
    pub fn takes_itself(&self, slot: usize) -> bool {
        self.steps.last().is_some_and(|step| step.slots.contains(&slot))
    }

    /// Its own slots that can be given text.
    pub fn open_slots(&self) -> impl Iterator<Item = usize> {
        self.own_slots().filter(|&at| self.slots[at].inert.is_none())
    }

    /// The method with each of these slots filled so. A slot that excludes one of them is left out.
    pub fn with(&self, fills: impl IntoIterator<Item = (usize, Fill)>) -> Self {
        let mut method = self.clone();
        for (at, fill) in fills {
            method.slots[at].fill = fill;
            let rivals = self
                .own_slots()
                .filter(|&it| fill != Fill::Omitted && self.slots[it].excludes(&self.slots[at]));
            rivals.for_each(|it| method.slots[it].fill = Fill::Omitted);
        }
        method
    }

    pub fn without(&self, slots: impl IntoIterator<Item = usize>) -> Self {
        self.with(slots.into_iter().map(|at| (at, Fill::Omitted)))
    }

    pub fn flipped(&self, flags: impl IntoIterator<Item = usize>) -> Self {
        let mut method = self.clone();
        flags.into_iter().for_each(|at| method.flags[at].is_flipped = true);
        method
    }

    /// The method with its optional numbers, choices and objects too.
    pub fn rich(&self) -> Self {
        let mut method = self.clone();
        method.steps.last_mut().into_iter().for_each(|step| step.is_rich = true);
        method
    }

    /// Such as a version, which may lead to another URL.
    pub fn has_an_optional_number(&self) -> bool {
        let parameters = self.steps.last().and_then(|it| it.parameters.as_deref()).unwrap_or_default();
        parameters.iter().any(|it| it.is_optional && matches!(&it.shape, Shape::Sample(word) if word == "#"))
    }

    /// Whether it takes text beside a class or a choice, which may decide where that text goes.
    pub fn depends_on_a_pick(&self) -> bool {
        self.own_slots().any(|at| self.slots[at].is_picked) && self.open_slots().next().is_some()
    }

    pub fn own_name(&self) -> &str {
        self.steps.last().map_or("", |step| &step.name)
    }

    pub fn own_key(&self) -> &str {
        self.steps.last().map_or("", |step| &step.key)
    }

    /// Such as `getTagsApi.getTag`.
    pub fn dotted_name(&self) -> String {
        Vec::from_iter(self.steps.iter().filter(|step| !step.is_setter).map(|step| &*step.name)).join(".")
    }

    /// Such as `getTagsApi().getTag`.
    pub fn name(&self) -> String {
        written(&self.steps, None, |_| None).trim_end_matches("()").into()
    }

    /// Such as `getTagsApi()`.
    pub fn service_name(&self) -> String {
        written(&self.steps[..self.steps.len().saturating_sub(1)], None, |_| None)
    }

    /// Such as `getTagsApi().getTag(name)`, or `index(uid).search()` for an argument of a service.
    pub fn site(&self, slot: usize) -> String {
        written(&self.steps, Some(slot), |at| (at == slot).then(|| self.slots[at].name.clone()))
    }

    /// The site up to the step that takes the slot, such as `index(uid)`.
    pub fn first_site(&self, slot: usize) -> String {
        let steps = &self.steps[..self.steps.partition_point(|step| step.slots.start <= slot)];
        written(steps, Some(slot), |at| (at == slot).then(|| self.slots[at].name.clone()))
    }

    /// The call with `{}` for one slot, if any. Of the others it has those that a caller must give.
    pub fn call(&self, slot: Option<usize>) -> String {
        written(&self.steps, slot, |at| {
            let Slot { name, is_optional, fill, .. } = &self.slots[at];
            let value = if Some(at) == slot { "{}" } else { "\"x\"" };
            (Some(at) == slot || (fill.carries_text() && !is_optional)).then(|| format!("{name}: {value}"))
        })
    }

    pub fn owner(&self) -> Owner {
        let own = fingerprint(self.steps.iter().map(|step| step.key.as_bytes()));
        // A flag may make it send in the background, which must not be taken for its usual way.
        let is_flipped = self.flags.iter().any(|flag| flag.is_flipped);
        ((u16::from_be_bytes(own) ^ self.salt) << 1 | u16::from(is_flipped)).to_be_bytes()
    }

    /// A marker for each slot that carries text.
    pub fn markers(&self, round: Round) -> Vec<Option<String>> {
        let owner = self.owner();
        let of_slot = |(at, slot): (usize, &Slot)| slot.fill.carries_text().then(|| marker(owner, round, at));
        self.slots.iter().enumerate().map(of_slot).collect()
    }

    /// What asks a host to follow the steps with these texts in the slots.
    pub fn words(&self, texts: &[Option<String>]) -> Vec<String> {
        let mut words = Vec::new();
        for Step { key, parameters, slots, flags, is_setter, is_rich, .. } in &self.steps {
            let (texts, slots, flags) =
                (&texts[slots.clone()], &self.slots[slots.clone()], &self.flags[flags.clone()]);
            if !is_setter || slots.iter().any(|it| it.fill != Fill::Omitted) {
                let filling = Filling { slots, texts, flags, is_rich: *is_rich };
                words.push(format!(".{key}"));
                words.extend(filling.arguments(parameters.as_deref().unwrap_or_default(), *is_setter));
            }
        }
        words
    }

    /// The text with `{name}` in place of each slot's marker.
    pub fn unmark(&self, text: &str) -> String {
        marker::replaced(text, self.owner(), |at| Some(&self.slots.get(at)?.name))
    }
}

/// The steps as a caller writes them. Of the setters it has only the one that takes `slot`.
fn written(steps: &[Step], slot: Option<usize>, argument: impl Fn(usize) -> Option<String>) -> String {
    let is_shown = |step: &&Step| !step.is_setter || slot.is_some_and(|it| step.slots.contains(&it));
    let step = |Step { title, parameters, slots, .. }: &Step| {
        let arguments = Vec::from_iter(slots.clone().filter_map(&argument)).join(", ");
        if parameters.is_none() { title.clone() } else { format!("{title}({arguments})") }
    };
    Vec::from_iter(steps.iter().filter(is_shown).map(step)).join(".")
}
