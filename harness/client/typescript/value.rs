//! What a type comes to once its names are resolved. Its parts stay unresolved until they are needed,
//! since types may hold themselves.

use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;

use super::files::Symbol;
use super::written::{Generic, Input, Module, Signature, Written};

#[derive(Clone, Default)]
pub enum Value {
    Text,
    Number,
    Flag,
    #[default]
    Any,
    /// As JSON.
    Literal(String),
    /// A type of the runtime's, by its name.
    Builtin(String),
    List(Rc<Lazy>),
    Tuple(Vec<Slot>),
    /// Holds no union, and never just one value. It is empty for `null` and `never`.
    Union(Vec<Value>),
    Record(Rc<Record>),
}

pub const NOTHING: Value = Value::Union(Vec::new());

#[derive(Clone)]
pub enum Lazy {
    Written(Written, Scope),
    Known(Value),
    Either(Vec<Lazy>),
    Both(Vec<Lazy>),
}

/// Where a type is written, and what the type parameters there stand for.
#[derive(Clone)]
pub struct Scope {
    pub module: Arc<Module>,
    pub namespace: Rc<str>,
    pub generics: Rc<[(String, Lazy)]>,
}

/// An [`Input`] with its scope.
#[derive(Clone)]
pub struct Slot {
    pub name: String,
    pub kind: Lazy,
    pub optional: bool,
    pub on: bool,
    pub is_rest: bool,
    pub is_hidden: bool,
}

#[derive(Clone)]
pub struct Callable {
    pub signature: Arc<Signature>,
    pub scope: Scope,
}

#[derive(Clone, Default)]
pub struct Record {
    /// The class, interface or alias that declares exactly this.
    pub symbol: Option<Symbol>,
    /// What it extends or implements.
    pub ancestors: Vec<Symbol>,
    pub properties: IndexMap<String, Slot>,
    pub rest: Option<Lazy>,
    pub calls: Vec<Callable>,
    /// Those of a class, or the `new` signatures of another type.
    pub constructors: Vec<Callable>,
}

impl Scope {
    pub fn new(module: &Arc<Module>, namespace: &str) -> Self {
        Self { module: Arc::clone(module), namespace: namespace.into(), generics: Rc::new([]) }
    }

    pub fn lazy(&self, written: &Written) -> Lazy {
        Lazy::Written(written.clone(), self.clone())
    }

    pub fn slot(&self, input: &Input) -> Slot {
        let &Input { optional, on, is_rest, is_hidden, .. } = input;
        Slot { name: input.name.clone(), kind: self.lazy(&input.kind), optional, on, is_rest, is_hidden }
    }

    pub fn with(&self, name: &str, kind: Lazy) -> Self {
        Self {
            generics: self.generics.iter().cloned().chain([(name.into(), kind)]).collect(),
            ..self.clone()
        }
    }

    pub fn with_generics(&self, generics: &[Generic], arguments: &[Lazy]) -> Self {
        generics.iter().enumerate().fold(self.clone(), |scope, (at, generic)| {
            let kind = arguments.get(at).cloned().unwrap_or_else(|| scope.lazy(&generic.fallback));
            scope.with(&generic.name, kind)
        })
    }

    pub fn callable(&self, signature: &Arc<Signature>) -> Callable {
        Callable { signature: Arc::clone(signature), scope: self.with_generics(&signature.generics, &[]) }
    }
}

impl Slot {
    pub fn new(name: &str, kind: Lazy) -> Self {
        Self { name: name.into(), kind, optional: false, on: false, is_rest: false, is_hidden: false }
    }
}

impl Callable {
    pub fn parameters(&self) -> Vec<Slot> {
        self.signature.parameters.iter().map(|it| self.scope.slot(it)).collect()
    }

    pub fn result(&self) -> Lazy {
        self.scope.lazy(&self.signature.result)
    }
}

impl From<Record> for Value {
    fn from(record: Record) -> Self {
        Self::Record(Rc::new(record))
    }
}

impl Value {
    pub fn union(values: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Vec::from_iter(values.into_iter().flat_map(Self::alternatives));
        if all.len() == 1 { all.remove(0) } else { Self::Union(all) }
    }

    pub fn alternatives(self) -> Vec<Self> {
        if let Self::Union(all) = self { all } else { vec![self] }
    }

    /// The strings and numbers among its alternatives.
    pub fn keys(self) -> Vec<String> {
        let key = |it| match it {
            Self::Literal(json) => Some(serde_json::from_str(&json).unwrap_or(json)),
            _ => None,
        };
        self.alternatives().into_iter().filter_map(key).collect()
    }

    /// The objects among its alternatives, as one.
    pub fn record(self) -> Option<Rc<Record>> {
        let records = self.alternatives().into_iter().filter_map(|it| match it {
            Self::Record(record) => Some(record),
            _ => None,
        });
        records.reduce(|first, second| Rc::new(first.or(&second)))
    }

    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Any, it) | (it, Self::Any) => it,
            (Self::Union(all), it) if matches!(it, Self::Union(_)) || all.is_empty() => {
                let it = it.clone().record().map_or(it, Self::Record);
                Self::Union(all).record().map_or(it.clone(), |first| Self::Record(first).and(it))
            }
            (Self::Union(all), it) => Self::union(all.into_iter().map(|one| one.and(it.clone()))),
            // A conditional type that adds properties has `never` or nothing as its other branch.
            (it, Self::Union(all)) if all.is_empty() => it,
            (it, Self::Union(all)) => Self::union(all.into_iter().map(|one| it.clone().and(one))),
            (Self::Record(first), Self::Record(second)) => first.and(&second).into(),
            (it @ Self::Record(_), Self::Builtin(_)) | (Self::Builtin(_), it @ Self::Record(_)) => it,
            // A brand, as in `string & { brand: "Id" }`, exists only for the compiler.
            (Self::Record(_), it) | (_, it @ Self::Literal(_)) | (it, _) => it,
        }
    }
}

impl Record {
    fn combined(&self, other: &Self, combine: impl Fn(&mut Slot, &Slot)) -> Self {
        let mut all = Self { symbol: None, ..self.clone() };
        for (name, slot) in &other.properties {
            all.properties
                .entry(name.clone())
                .and_modify(|it| combine(it, slot))
                .or_insert_with(|| slot.clone());
        }
        all.rest = all.rest.or_else(|| other.rest.clone());
        all.ancestors.extend(other.ancestors.iter().chain(&self.symbol).chain(&other.symbol).cloned());
        all.calls.extend(other.calls.iter().cloned());
        all.constructors.extend(other.constructors.iter().cloned());
        all
    }

    /// The intersection. Methods of one name become overloads.
    pub fn and(&self, other: &Self) -> Self {
        self.combined(other, |first, second| {
            first.kind = Lazy::Both(vec![first.kind.clone(), second.kind.clone()]);
            first.optional &= second.optional;
        })
    }

    /// The properties of both. Only what the first requires is required, so that one valid object can be made.
    pub fn or(&self, other: &Self) -> Self {
        let mut all = self.combined(other, |first, second| {
            first.kind = Lazy::Either(vec![first.kind.clone(), second.kind.clone()]);
        });
        all.properties.values_mut().skip(self.properties.len()).for_each(|it| it.optional = true);
        all
    }

    /// What `heir` has, and what else it inherits from this.
    pub fn extended_by(&self, heir: &Self) -> Self {
        let mut all = heir.combined(self, |_, _| {});
        if !heir.constructors.is_empty() {
            all.constructors.truncate(heir.constructors.len());
        }
        all
    }

    pub fn changed(&self, change: impl FnOnce(&mut IndexMap<String, Slot>)) -> Value {
        let mut properties = self.properties.clone();
        change(&mut properties);
        Self { properties, rest: self.rest.clone(), ..Self::default() }.into()
    }
}
