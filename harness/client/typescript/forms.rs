//! The ways in which one method can be called: its overloads, and the commands that it takes.

use std::path::Path;

use super::evaluate::Evaluator;
use super::files::Symbol;
use super::value::{Callable, Lazy, Record, Slot, Value};
use super::vocabulary::{positions, with_names};
use super::written::Form;
use crate::client::declared::Script;

/// One way to call a method. The label tells it from the others.
pub struct Way {
    pub label: String,
    pub is_command: bool,
    pub slots: Vec<Slot>,
}

/// Overloads that name their parameters alike are one way. Those that only add a callback are none.
pub fn overloads(types: &Evaluator, calls: &[Callable]) -> Vec<Way> {
    let is_callback =
        |it: &Slot| !it.optional && types.record(&it.kind).is_some_and(|it| !it.calls.is_empty());
    let mut all = Vec::from_iter(calls.iter().map(|it| with_names(positions(types, it))));
    if !all.iter().all(|it| it.iter().any(is_callback)) {
        all.retain(|it| !it.iter().any(is_callback));
    }
    let mut ways: Vec<Vec<Slot>> = Vec::new();
    for slots in all {
        let is_alike =
            |way: &&mut Vec<Slot>| way.iter().zip(&slots).all(|(one, other)| one.name == other.name);
        match ways.iter_mut().find(is_alike) {
            Some(way) => merge(way, slots),
            None => ways.push(slots),
        }
    }
    let label = |slots: &[Slot]| Vec::from_iter(slots.iter().map(|it| it.name.as_str())).join(",");
    ways.into_iter().map(|slots| Way { label: label(&slots), is_command: false, slots }).collect()
}

fn merge(way: &mut Vec<Slot>, other: Vec<Slot>) {
    let shared = way.len().min(other.len());
    for (slot, other) in way.iter_mut().zip(&other) {
        // The overload that asks for less goes first, since the first says which fields are required.
        let both = [slot.kind.clone(), other.kind.clone()];
        let asks_less = other.optional && !slot.optional;
        slot.kind = Lazy::Either(if asks_less { both.into_iter().rev().collect() } else { both.into() });
        slot.optional |= other.optional;
    }
    way.extend(other.into_iter().skip(shared));
    way[shared..].iter_mut().for_each(|it| it.optional = true);
}

/// One way for each class that the first parameter may be, if there are several.
pub fn with_commands(types: &Evaluator, script: &Script, way: Way) -> Vec<Way> {
    let first = way.slots.first().filter(|it| !it.optional);
    let alternatives = first.map(|it| types.value(&it.kind).alternatives()).unwrap_or_default();
    let mut commands = Vec::new();
    for alternative in &alternatives {
        let Value::Record(record) = alternative else { return vec![way] };
        let classes = classes_for(types, script, record);
        if classes.is_empty() {
            return vec![way];
        }
        commands.extend(classes.into_iter().filter(|it| !commands.contains(it)).collect::<Vec<_>>());
    }
    if commands.is_empty() {
        return vec![way];
    }
    let sending = |class: Symbol| {
        let mut slots = way.slots.clone();
        slots[0].kind = Lazy::Known(types.instance(&class, &[]));
        Way { label: class.split().1.into(), is_command: true, slots }
    };
    commands.into_iter().map(sending).collect()
}

/// The classes that can be made for a declared type: those that the service's packages export and that
/// descend from it, and itself unless it is only their base.
fn classes_for(types: &Evaluator, script: &Script, record: &Record) -> Vec<Symbol> {
    let Some(base) = &record.symbol else { return Vec::new() };
    let is_method = |it: &Slot| types.record(&it.kind).is_some_and(|it| !it.calls.is_empty());
    if !base.is_class() && !record.properties.values().any(|it| !it.optional && is_method(it)) {
        return Vec::new();
    }
    let descends = |class: &Symbol| {
        let may = class.is(Form::Class)
            && class.declarations().iter().any(|it| it.parents.len() + it.implements.len() > 0);
        may && types.instance(class, &[]).record().is_some_and(|it| it.ancestors.contains(base))
    };
    let mut heirs: Vec<Symbol> = Vec::new();
    for file in script.classes.iter().map(|it| Path::new(&it.file)) {
        let (entries, package) = (types.files.entries(file), types.files.package(file));
        for class in package.iter().flat_map(Symbol::all_in).filter(descends) {
            let is_new = heirs.iter().all(|it| it.path != class.path);
            if is_new && entries.iter().any(|entry| types.files.is_exported(&class, entry)) {
                heirs.push(class);
            }
        }
        // The packages of a client's base classes have only the bases of its commands.
        if !heirs.is_empty() {
            break;
        }
    }
    let is_made = base.is(Form::Class) && (heirs.is_empty() || !base.is_generic());
    is_made.then(|| base.clone()).into_iter().chain(heirs).collect()
}
