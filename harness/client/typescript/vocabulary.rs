//! Says a resolved type in the vocabulary that all hosts share.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::evaluate::Evaluator;
use super::files::Symbol;
use super::value::{Callable, Lazy, Record, Slot, Value};
use crate::client::declared::{Objects, Parameter, Type};
use crate::client::slot::ANY_KEY;

/// How deep types without a name are written out. A generic one may hold itself.
const DEEPEST: usize = 5;
/// The objects of a larger union are taken as one.
const MOST_VARIANTS: usize = 6;

pub struct Vocabulary<'a> {
    types: &'a Evaluator<'a>,
    objects: &'a mut Objects,
    /// The named types that have an id and no fields yet.
    open: Vec<(String, Vec<Slot>)>,
}

/// The parameters of a call, with those of a `...rest` written out.
pub fn positions(types: &Evaluator, call: &Callable) -> Vec<Slot> {
    let mut all = call.parameters();
    let Some(rest) = all.pop_if(|it| it.is_rest) else { return all };
    let alternatives = types.value(&rest.kind).alternatives();
    let length = |it: &Value| if let Value::Tuple(items) = it { items.len() } else { usize::MAX };
    let shortest = alternatives.iter().map(length).min().unwrap_or_default();
    match alternatives.into_iter().max_by_key(length) {
        Some(Value::Tuple(items)) => all.extend(
            items
                .into_iter()
                .enumerate()
                .map(|(at, item)| Slot { optional: item.optional || at >= shortest, ..item }),
        ),
        Some(Value::List(item)) => all.push(Slot { kind: Lazy::clone(&item), ..rest }),
        // A wrapper passes on what it gets, which is most often a name and some options.
        _ => all.extend(
            [false, true].map(|optional| Slot { optional, ..Slot::new("", Lazy::Known(Value::Any)) }),
        ),
    }
    all
}

/// A parameter without a name is known by its position.
pub fn with_names(mut slots: Vec<Slot>) -> Vec<Slot> {
    for (at, slot) in slots.iter_mut().enumerate().filter(|(_, it)| it.name.is_empty()) {
        slot.name = format!("#{}", at + 1);
    }
    slots
}

impl<'a> Vocabulary<'a> {
    pub fn new(types: &'a Evaluator<'a>, objects: &'a mut Objects) -> Self {
        Self { types, objects, open: Vec::new() }
    }

    /// Also describes each named type that the parameters lead to.
    pub fn parameters(&mut self, slots: &[Slot]) -> Vec<Parameter> {
        let parameters = slots.iter().map(|it| self.parameter(it, 0)).collect();
        while let Some((id, slots)) = self.open.pop() {
            let fields = self.fields(&slots, 1);
            self.objects.insert(id, Some(fields));
        }
        parameters
    }

    fn parameter(&mut self, slot: &Slot, depth: usize) -> Parameter {
        let kind = self.kind(self.types.value(&slot.kind), depth);
        Parameter { name: slot.name.clone(), kind, optional: slot.optional, on: slot.on, spread: false }
    }

    /// A field of the type `never` must be absent.
    fn fields(&mut self, slots: &[Slot], depth: usize) -> Vec<Parameter> {
        let all = slots.iter().filter(|it| !it.is_hidden).map(|it| self.parameter(it, depth));
        all.filter(|it| it.kind != Type::Union(Vec::new())).collect()
    }

    fn kind(&mut self, value: Value, depth: usize) -> Type {
        match value {
            Value::Text => Type::Text,
            Value::Number => Type::Number,
            Value::Flag => Type::Flag,
            Value::Any => Type::Any,
            Value::Literal(json) => Type::Choice(json),
            Value::Builtin(name) => Type::Other(name),
            Value::List(_) | Value::Tuple(_) if depth > DEEPEST => Type::Choice("[]".into()),
            Value::List(item) => Type::List(self.kind(self.types.value(&item), depth + 1).into()),
            Value::Tuple(items) => {
                let item = self.types.value(&Lazy::Either(items.into_iter().map(|it| it.kind).collect()));
                Type::List(self.kind(item, depth + 1).into())
            }
            Value::Union(all) => self.union(all, depth),
            Value::Record(record) => self.record(&record, depth),
        }
    }

    fn union(&mut self, all: Vec<Value>, depth: usize) -> Type {
        let is_data = |it: &Value| match it {
            Value::Record(it) => it.calls.is_empty() && !it.symbol.as_ref().is_some_and(Symbol::is_class),
            _ => false,
        };
        let (data, others): (Vec<_>, Vec<_>) = all.into_iter().partition(is_data);
        let mut kinds = Vec::new();
        let data = if self.is_tagged(&data) {
            data
        } else {
            Vec::from_iter(Value::Union(data).record().map(Value::Record))
        };
        for value in others.into_iter().chain(data) {
            let kind = self.kind(value, depth);
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if ["true", "false"].iter().all(|&it| kinds.contains(&Type::Choice(it.into()))) {
            kinds.push(Type::Flag);
        }
        // One choice stands for all, and for none if any text or flag will do.
        let mut has_choice = kinds.contains(&Type::Text) || kinds.contains(&Type::Flag);
        kinds.retain(|it| !matches!(it, Type::Choice(_)) || !std::mem::replace(&mut has_choice, true));
        if kinds.len() > 1 {
            kinds.retain(|it| *it != Type::Any);
        }
        if kinds.len() == 1 { kinds.remove(0) } else { Type::Union(kinds) }
    }

    /// Whether a few objects are told apart by a constant, as in `{ by: "id", … } | { by: "name", … }`.
    fn is_tagged(&self, objects: &[Value]) -> bool {
        let records = Vec::from_iter(objects.iter().filter_map(|it| it.clone().record()));
        let constant =
            |record: &Record, name: &str| match self.types.value(&record.properties.get(name)?.kind) {
                Value::Literal(json) => Some(json),
                _ => None,
            };
        let is_a_tag = |name: &String| {
            BTreeSet::from_iter(records.iter().filter_map(|it| constant(it, name))).len() == records.len()
        };
        (2..=MOST_VARIANTS).contains(&records.len()) && records[0].properties.keys().any(is_a_tag)
    }

    fn record(&mut self, record: &Rc<Record>, depth: usize) -> Type {
        let properties = || {
            let other = record.rest.clone().filter(|_| !record.properties.contains_key(ANY_KEY));
            let other = other.map(|kind| Slot { optional: true, ..Slot::new(ANY_KEY, kind) });
            Vec::from_iter(record.properties.values().cloned().chain(other))
        };
        match (&record.symbol, &record.rest) {
            _ if !record.calls.is_empty() => Type::Other("callback".into()),
            (Some(class), _) if class.is_class() => self.class(class, record),
            (Some(symbol), _) if !symbol.is_generic() && !record.properties.is_empty() => {
                self.object(&symbol.path, symbol, properties)
            }
            _ if depth > DEEPEST => Type::Other("Object".into()),
            (_, Some(rest)) if record.properties.is_empty() => {
                Type::Map(self.kind(self.types.value(rest), depth + 1).into())
            }
            _ => Type::Fields(self.fields(&properties(), depth + 1)),
        }
    }

    /// A class is made by its constructor. Where that declares nothing to take, its properties are set.
    fn class(&mut self, class: &Symbol, record: &Record) -> Type {
        let constructors = record.constructors.iter().map(|it| positions(self.types, it));
        let mut slots = with_names(constructors.rev().max_by_key(Vec::len).unwrap_or_default());
        let is_vague = |slot: &Slot| match self.types.value(&slot.kind) {
            Value::Record(it) => it.properties.is_empty(),
            other => matches!(other, Value::Any),
        };
        let is_method = |slot: &Slot| self.types.record(&slot.kind).is_some_and(|it| !it.calls.is_empty());
        let data = Vec::from_iter(record.properties.values().filter(|it| !is_method(it)).cloned());
        let sets_properties = !data.is_empty() && slots.iter().all(|it| it.optional && is_vague(it));
        let taken = slots.iter().filter(|_| !sets_properties).map(|it| it.name.as_str());
        let name = format!("new {}({})", class.split().1, Vec::from_iter(taken).join(","));
        if sets_properties {
            slots = data;
        }
        self.object(&name, class, || slots)
    }

    fn object(&mut self, name: &str, symbol: &Symbol, fields: impl FnOnce() -> Vec<Slot>) -> Type {
        let file = symbol.module.file.to_string_lossy();
        let id = format!("{name}@{file}");
        if !self.objects.contains_key(&id) {
            self.objects.insert(id.clone(), None);
            self.open.push((id.clone(), fields()));
        }
        Type::Object { id, origin: origin(&file) }
    }
}

/// The types in `@types/scope__name` are those of the package `@scope/name`.
fn origin(file: &str) -> String {
    let Some((folder, rest)) = file.rsplit_once("/node_modules/@types/") else { return file.into() };
    match rest.split_once("__").filter(|(scope, _)| !scope.contains('/')) {
        Some((scope, rest)) => format!("{folder}/node_modules/@{scope}/{rest}"),
        None => format!("{folder}/node_modules/{rest}"),
    }
}
