//! What a file declares, as plain data. Names are as written; nothing is resolved yet.

use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexMap;

#[derive(Clone, Debug, Default)]
pub enum Written {
    Text,
    Number,
    Flag,
    #[default]
    Any,
    /// `null`, `undefined`, `void` or `never`.
    Nothing,
    /// A string, number or boolean, as JSON.
    Literal(String),
    List(Arc<Written>),
    Tuple(Arc<[Input]>),
    Union(Arc<[Written]>),
    Intersection(Arc<[Written]>),
    Shape(Arc<Shape>),
    Named(Arc<Name>),
    /// `typeof name`
    TypeOf(Arc<Name>),
    /// `keyof T`
    Keys(Arc<Written>),
    /// `T[K]`
    Index(Arc<[Written; 2]>),
    Mapped(Arc<Mapped>),
    /// `T extends infer Name ? U : never`, which is `U` with `T` under that name.
    Renamed(String, Arc<[Written; 2]>),
}

#[derive(Debug, Default)]
pub struct Name {
    /// Its parts are joined by dots.
    pub path: String,
    /// The module of `import("…").Name`.
    pub from: Option<String>,
    pub arguments: Vec<Written>,
}

/// `{ [key in keys]?: value }`
#[derive(Debug)]
pub struct Mapped {
    pub key: String,
    pub keys: Written,
    pub value: Written,
    /// `None` leaves each property as it was.
    pub optional: Option<bool>,
}

/// The body of an object type, an interface or a class. A function is a shape with one call.
#[derive(Debug, Default)]
pub struct Shape {
    /// Overloads repeat a name.
    pub properties: Vec<Input>,
    /// The values of an index signature.
    pub rest: Option<Written>,
    pub calls: Vec<Arc<Signature>>,
    pub constructors: Vec<Arc<Signature>>,
}

/// A parameter, a property or an item of a tuple.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Empty where there is none.
    pub name: String,
    pub kind: Written,
    pub optional: bool,
    /// Whether its default is `true`.
    pub on: bool,
    /// Whether it takes all further arguments.
    pub is_rest: bool,
    /// Whether it is private or protected.
    pub is_hidden: bool,
}

#[derive(Debug, Default)]
pub struct Signature {
    pub generics: Vec<Generic>,
    pub parameters: Vec<Input>,
    pub result: Written,
    /// Whether its JSDoc calls it private.
    pub is_hidden: bool,
}

/// A type parameter, with what it stands for where no argument is given.
#[derive(Clone, Debug)]
pub struct Generic {
    pub name: String,
    pub fallback: Written,
}

/// One declaration of a type's name. Interfaces and a class may share a name, and are then merged.
#[derive(Debug, Default)]
pub struct Declaration {
    pub form: Form,
    pub generics: Vec<Generic>,
    pub parents: Vec<Arc<Name>>,
    pub implements: Vec<Arc<Name>>,
    pub body: Written,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Alias,
    Interface,
    Class,
    AbstractClass,
}

/// Where an imported or exported name leads. An empty `path` is the whole module.
#[derive(Debug)]
pub struct Link {
    pub from: Option<String>,
    pub path: String,
}

/// A function that has types, with the lines from its name to its parameters.
#[derive(Debug)]
pub struct Located {
    pub name: String,
    pub lines: std::ops::RangeInclusive<usize>,
    pub signature: Arc<Signature>,
}

/// One file. What is in a namespace has the namespace's name and a dot before its own.
#[derive(Debug, Default)]
pub struct Module {
    pub file: PathBuf,
    pub types: IndexMap<String, Vec<Declaration>>,
    pub values: HashMap<String, Written>,
    pub imports: HashMap<String, Link>,
    /// The key of `export =` is [`WHOLE`].
    pub exports: HashMap<String, Link>,
    /// The modules of `export * from`.
    pub stars: Vec<String>,
    /// Every module that it names.
    pub mentions: Vec<String>,
    pub functions: Vec<Located>,
}

pub const WHOLE: &str = "=";

impl Written {
    pub fn named(path: &str) -> Self {
        Self::Named(Arc::new(Name { path: path.into(), ..Name::default() }))
    }

    pub fn text(text: &str) -> Self {
        Self::Literal(serde_json::Value::from(text).to_string())
    }

    pub fn object(properties: Vec<Input>) -> Self {
        Self::Shape(Arc::new(Shape { properties, ..Shape::default() }))
    }

    /// An object with any keys.
    pub fn map() -> Self {
        Self::Shape(Arc::new(Shape { rest: Some(Self::Any), ..Shape::default() }))
    }

    pub fn function(signature: Signature) -> Self {
        Self::Shape(Arc::new(Shape { calls: vec![Arc::new(signature)], ..Shape::default() }))
    }
}

/// Joins the parts of a name, of which either may be empty.
pub fn dotted(first: &str, second: &str) -> String {
    if first.is_empty() || second.is_empty() { [first, second].concat() } else { format!("{first}.{second}") }
}
