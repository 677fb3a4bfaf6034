//! What a host says of a service's members, in the one vocabulary that `docs/protocol.md` describes.

use foldhash::HashMap;
use serde::Deserialize;

/// The fields of each named type, by its id. `None` where the host cannot make one.
pub type Objects = HashMap<String, Option<Vec<Parameter>>>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub key: String,
    pub name: String,
    /// One on a line.
    pub origin: String,
    pub file: String,
    pub line: Option<usize>,
    /// `None` for a field or a getter.
    pub parameters: Option<Vec<Parameter>>,
    /// Why it could not be inspected.
    pub error: Option<String>,
    /// Only the JS host gives it, and leaves `parameters` empty.
    pub script: Option<Script>,
    /// Whether it stands for one of several commands that a method takes, which its key names.
    #[serde(skip)]
    pub is_command: bool,
}

/// What JavaScript knows of a member at run time, by which its declaration is found.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Script {
    /// The keys of the steps from the client to the service.
    pub path: Vec<String>,
    /// The service's classes, the most derived first.
    pub classes: Vec<ScriptClass>,
    /// The method's code.
    pub source: String,
    /// How many of its arguments `bind` has given.
    pub bound: usize,
    /// Whether it is a field whose value is a plain object with a string, a number or a flag in it.
    pub has_data: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct ScriptClass {
    pub name: String,
    pub file: String,
}

impl Member {
    /// Whether it is named as a bean's setter is, and takes one value.
    pub fn is_a_setter(&self) -> bool {
        let rest = ["set", "Set", "with", "With"].iter().find_map(|start| self.name.strip_prefix(start));
        rest.is_some_and(|it| it.starts_with(char::is_uppercase))
            && self.parameters.as_ref().is_some_and(|it| it.len() == 1)
    }

    /// Whether it holds the client's settings. The functions among those are parts that the client is built
    /// from, such as a search for credentials, and no methods of its API.
    pub fn holds_settings(&self) -> bool {
        let name = self.name.to_lowercase();
        self.script.as_ref().is_some_and(|it| it.has_data)
            && ["config", "configuration", "options"].iter().any(|end| name.ends_with(end))
    }

    /// Whether PHP or Python calls it for a member that the class does not have.
    pub fn makes_up_others(&self) -> bool {
        ["__get", "__call", "__getattr__"].contains(&&*self.name)
    }

    /// Stands for several members of a service that are not called.
    pub fn all(glob: &str) -> Self {
        Self { key: glob.into(), name: glob.into(), parameters: Some(Vec::new()), ..Self::default() }
    }
}

/// A method's parameter, or an object's field.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Parameter {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub optional: bool,
    /// Whether it is a flag that is on by default.
    pub on: bool,
    /// Whether its items or fields become arguments of their own.
    pub spread: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Text,
    Number,
    Flag,
    #[default]
    Any,
    /// One of a closed set, which the host makes from this token.
    Choice(String),
    /// Something without text, such as a date, which the host makes from this token.
    Other(String),
    List(Box<Type>),
    Map(Box<Type>),
    Union(Vec<Type>),
    Fields(Vec<Parameter>),
    Object {
        id: String,
        origin: String,
    },
}

impl Type {
    /// Whether code is likely to branch on it, as on a choice or on a class.
    pub fn is_one_of_many(&self) -> bool {
        match self {
            Self::Choice(_) => true,
            Self::Other(token) => token == "Class",
            Self::Object { id, .. } => id == "builtins:type",
            Self::Union(all) => all.iter().any(Self::is_one_of_many),
            _ => false,
        }
    }
}
