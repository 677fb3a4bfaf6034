//! Resolves a written type by one level. It checks nothing, and what it cannot follow is `any`.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::builtins::{NODE_MODULES, builtin, keyed};
use super::files::{Files, Space, Symbol};
use super::value::{Callable, Lazy, NOTHING, Record, Scope, Slot, Value};
use super::written::{Declaration, Form, Link, Mapped, Name, Shape, Signature, Written};

/// Types can recurse without end. These bound the depth and the work for one of them.
const DEEPEST: usize = 48;
const MOST_STEPS: usize = 20_000;

pub struct Evaluator<'f> {
    pub files: &'f Files,
    depth: Cell<usize>,
    steps: Cell<usize>,
}

impl<'f> Evaluator<'f> {
    pub fn new(files: &'f Files) -> Self {
        Self { files, depth: Cell::new(0), steps: Cell::new(0) }
    }

    fn bounded(&self, evaluate: impl FnOnce() -> Value) -> Value {
        let depth = self.depth.get();
        self.steps.set(if depth == 0 { 0 } else { self.steps.get() + 1 });
        if depth > DEEPEST || self.steps.get() > MOST_STEPS {
            return Value::Any;
        }
        self.depth.set(depth + 1);
        let value = evaluate();
        self.depth.set(depth);
        value
    }

    pub fn value(&self, lazy: &Lazy) -> Value {
        match lazy {
            Lazy::Known(value) => value.clone(),
            Lazy::Written(written, scope) => self.bounded(|| self.written(written, scope)),
            Lazy::Either(all) => Value::union(all.iter().map(|it| self.value(it))),
            Lazy::Both(all) => all.iter().map(|it| self.value(it)).fold(Value::Any, Value::and),
        }
    }

    pub fn record(&self, lazy: &Lazy) -> Option<Rc<Record>> {
        self.value(lazy).record()
    }

    fn written(&self, written: &Written, scope: &Scope) -> Value {
        let part = |it: &Written| self.value(&scope.lazy(it));
        match written {
            Written::Text => Value::Text,
            Written::Number => Value::Number,
            Written::Flag => Value::Flag,
            Written::Any => Value::Any,
            Written::Nothing => NOTHING,
            Written::Literal(json) => Value::Literal(json.clone()),
            Written::List(item) => Value::List(scope.lazy(item).into()),
            Written::Tuple(items) => Value::Tuple(items.iter().map(|it| scope.slot(it)).collect()),
            Written::Union(all) => Value::union(all.iter().map(part)),
            Written::Intersection(all) => all.iter().map(part).fold(Value::Any, Value::and),
            Written::Shape(shape) => record_of(shape, scope).into(),
            Written::Named(name) => self.named(name, scope),
            Written::TypeOf(name) => self.type_of(name, scope),
            Written::Keys(object) => match part(object).record() {
                Some(it) if it.rest.is_none() => {
                    Value::union(it.properties.keys().map(|it| part(&Written::text(it))))
                }
                _ => Value::Text,
            },
            Written::Index(parts) => self.index(part(&parts[0]), part(&parts[1])),
            Written::Renamed(name, parts) => {
                self.value(&scope.with(name, scope.lazy(&parts[0])).lazy(&parts[1]))
            }
            Written::Mapped(mapped) => self.mapped(mapped, scope),
        }
    }

    fn find(&self, name: &Name, scope: &Scope, space: Space) -> Option<Symbol> {
        let link = Link { from: name.from.clone(), path: name.path.clone() };
        self.files.find(&scope.module, &scope.namespace, &link, space)
    }

    fn named(&self, name: &Name, scope: &Scope) -> Value {
        if let Some((_, kind)) = scope.generics.iter().rfind(|it| it.0 == name.path && name.from.is_none()) {
            return self.value(kind);
        }
        let arguments = Vec::from_iter(name.arguments.iter().map(|it| scope.lazy(it)));
        if let Some(symbol) = self.find(name, scope, Space::Types) {
            return self.instance(&symbol, &arguments);
        }
        let (head, last) = (name.path.split('.').next(), name.path.rsplit('.').next());
        let from = name.from.as_ref().or_else(|| scope.module.imports.get(head?)?.from.as_ref());
        let of_node = |it: &String| it.starts_with("node:") || NODE_MODULES.contains(&it.as_str());
        match name.path.as_str() {
            "NodeJS.ReadableStream" => Value::Builtin("Readable".into()),
            _ if from.is_none_or(of_node) => {
                builtin(last.unwrap_or_default(), &arguments, |it| self.value(it))
            }
            _ => Value::Any,
        }
    }

    /// The type that a declared name stands for.
    pub fn instance(&self, symbol: &Symbol, arguments: &[Lazy]) -> Value {
        let outer = Scope::new(&symbol.module, symbol.split().0);
        let (mut own, mut inherited) = (Record::default(), Record::default());
        for declaration in symbol.declarations() {
            let scope = outer.with_generics(&declaration.generics, arguments);
            match self.value(&scope.lazy(&declaration.body)) {
                Value::Record(body) if declaration.form != Form::Alias => own = own.and(&body),
                Value::Record(body) if body.symbol.is_none() => own = Rc::unwrap_or_clone(body),
                other => return other,
            }
            for parent in declaration.parents.iter().filter_map(|it| self.parent(it, declaration, &scope)) {
                inherited = parent.extended_by(&inherited);
            }
            own.ancestors
                .extend(declaration.implements.iter().filter_map(|it| self.find(it, &scope, Space::Types)));
        }
        Record { symbol: Some(symbol.clone()), ..inherited.extended_by(&own) }.into()
    }

    fn parent(&self, name: &Arc<Name>, heir: &Declaration, scope: &Scope) -> Option<Rc<Record>> {
        let is_class = |it: Symbol| it.is_class();
        if heir.form == Form::Interface || self.find(name, scope, Space::Values).is_some_and(is_class) {
            return self.record(&scope.lazy(&Written::Named(name.clone())));
        }
        // A class may extend any value that can be constructed, as a mixin is.
        let constructors = self.type_of(name, scope).record()?.constructors.clone();
        let instances = self.record(&Lazy::Both(constructors.iter().map(Callable::result).collect()));
        Some(Rc::new(Record { constructors, ..instances.map(Rc::unwrap_or_clone).unwrap_or_default() }))
    }

    fn type_of(&self, name: &Name, scope: &Scope) -> Value {
        let Some(symbol) = self.find(name, scope, Space::Values) else {
            let Some((object, key)) = name.path.rsplit_once('.') else { return Value::Any };
            let object = Name { path: object.into(), from: name.from.clone(), arguments: Vec::new() };
            return self.index(self.type_of(&object, scope), self.written(&Written::text(key), scope));
        };
        let home = Scope::new(&symbol.module, symbol.split().0);
        if let Some(written) = symbol.module.values.get(&symbol.path) {
            return self.value(&home.lazy(written));
        }
        let instance = self.bounded(|| self.instance(&symbol, &[])).record().unwrap_or_default();
        let first = instance.constructors.first();
        let parameters = first.map(|it| it.signature.parameters.clone()).unwrap_or_default();
        let signature = Signature { parameters, result: Written::named("this"), ..Signature::default() };
        let scope =
            first.map_or(&home, |it| &it.scope).with("this", Lazy::Known(Value::Record(instance.clone())));
        Record { constructors: vec![scope.callable(&signature.into())], ..Record::default() }.into()
    }

    fn index(&self, object: Value, key: Value) -> Value {
        let keys = key.keys();
        Value::union(object.alternatives().into_iter().map(|object| match object {
            Value::List(item) => self.value(&item),
            Value::Tuple(items) => {
                let is_meant = |at: &usize| keys.is_empty() || keys.contains(&at.to_string());
                Value::union((0..items.len()).filter(is_meant).map(|at| self.value(&items[at].kind)))
            }
            Value::Record(record) => {
                let named = Vec::from_iter(
                    keys.iter().filter_map(|it| Some(record.properties.get(it)?.kind.clone())),
                );
                match &record.rest {
                    Some(rest) if named.is_empty() => self.value(rest),
                    _ => self.value(&Lazy::Either(named)),
                }
            }
            _ => Value::Any,
        }))
    }

    fn mapped(&self, mapped: &Mapped, scope: &Scope) -> Value {
        let value_at = |key| scope.with(&mapped.key, Lazy::Known(key)).lazy(&mapped.value);
        let mut record = match &mapped.keys {
            // A type that maps another's keys keeps its modifiers, and leaves strings and arrays alone.
            Written::Keys(object) => match self.value(&scope.lazy(object)) {
                Value::Any => return Value::Any,
                object => match object.clone().record() {
                    Some(it) => Record {
                        properties: it.properties.clone(),
                        rest: it.rest.clone(),
                        ..Record::default()
                    },
                    None => return object,
                },
            },
            keys => keyed(self.value(&scope.lazy(keys)), Lazy::Known(Value::Any)),
        };
        for (name, slot) in &mut record.properties {
            slot.kind = value_at(self.written(&Written::text(name), scope));
            slot.optional = mapped.optional.unwrap_or(slot.optional);
        }
        record.rest = record.rest.map(|_| value_at(Value::Text));
        record.into()
    }
}

fn record_of(shape: &Shape, scope: &Scope) -> Record {
    let mut record = Record {
        rest: shape.rest.as_ref().map(|it| scope.lazy(it)),
        calls: shape.calls.iter().map(|it| scope.callable(it)).collect(),
        constructors: shape.constructors.iter().map(|it| scope.callable(it)).collect(),
        ..Record::default()
    };
    for slot in shape.properties.iter().map(|it| scope.slot(it)) {
        let overload = |it: &mut Slot| it.kind = Lazy::Both(vec![it.kind.clone(), slot.kind.clone()]);
        record.properties.entry(slot.name.clone()).and_modify(overload).or_insert_with(|| slot.clone());
    }
    record
}
