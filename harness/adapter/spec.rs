//! An adapter, ready to build: its runtime, its sources and its distinct calls.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::app::spec::AppSpec;
use super::client_options::ClientOptions;
use super::snippet::Snippet;
use crate::model::{Charset, Language, Limitation, Line, Op, Source};
use crate::ops;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// What `init` writes in place of a call. An adapter that still has it is broken.
pub const UNFILLED: &str = "TODO";

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Hosted(Language),
    /// A program that speaks the protocol, and its arguments.
    Command(Vec<String>),
    App(Box<AppSpec>),
    InProcess,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub code: Snippet,
    /// For a client: the expressions of its `given`.
    pub given: Vec<Snippet>,
    /// The first op that uses the call. Any other has the same arguments and type of result.
    pub op: Op,
}

/// An implementation that the adapter hosts.
#[derive(Clone, Debug)]
pub struct Implementation {
    /// `adapter/name`.
    pub name: Arc<str>,
    /// For each op, an index into the adapter's calls, and the line that gives it.
    pub calls: BTreeMap<Op, (usize, Line)>,
    pub unsupported: Vec<Limitation>,
    pub client_options: ClientOptions,
    /// The source of a recipe.
    pub source: Option<Source>,
}

impl Implementation {
    pub fn is_client(&self) -> bool {
        self.calls.contains_key(&Op::Send)
    }

    /// Whether it declares that it can take no case of this op in this charset.
    pub fn declines(&self, charset: Charset, op: Op) -> bool {
        self.unsupported.iter().any(|limitation| ops::limitation::excludes_op(*limitation, charset, op))
    }
}

#[derive(Clone, Debug)]
pub struct Adapter {
    pub name: String,
    pub kind: Kind,
    pub charset: Charset,
    /// Whether the calls are the team's own.
    pub own: bool,
    /// Where the config names the adapter, if it does.
    pub place: Option<Line>,
    pub survey: bool,
    /// Absolute. Without one the adapter runs in its build folder.
    pub dir: Option<PathBuf>,
    /// A program's name, or an absolute path.
    pub runtime: Option<PathBuf>,
    pub classpath: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// Absolute. What its `client` and `request` calls may change besides their scratch folder.
    pub writable: Vec<PathBuf>,
    /// False under `--no-sandbox`.
    pub is_confined: bool,
    pub timeout: Duration,
    pub prelude: Vec<Snippet>,
    /// What the build folder holds besides the generated calls, by relative path.
    pub files: Vec<(String, Cow<'static, str>)>,
    pub calls: Vec<Call>,
    pub implementations: Vec<Implementation>,
}

impl Adapter {
    pub fn new(name: &str, kind: Kind, charset: Charset) -> Self {
        Self {
            name: name.into(),
            kind,
            charset,
            own: false,
            place: None,
            survey: false,
            dir: None,
            runtime: None,
            classpath: Vec::new(),
            env: BTreeMap::new(),
            writable: Vec::new(),
            is_confined: true,
            timeout: DEFAULT_TIMEOUT,
            prelude: Vec::new(),
            files: Vec::new(),
            calls: Vec::new(),
            implementations: Vec::new(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        if let Kind::Hosted(language) = self.kind { Some(language) } else { None }
    }

    pub fn uses_a_sandbox(&self) -> bool {
        self.calls.iter().any(|call| ops::facts(call.op).runs_in_a_sandbox())
    }

    /// The package that the calls are part of, if the prelude starts with `package p`.
    pub fn package(&self) -> Option<&str> {
        let mut code = self
            .prelude
            .first()?
            .text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("//"));
        let rest = code.next()?.strip_prefix("package")?.strip_prefix([' ', '\t'])?;
        rest.trim_start().split([';', ' ', '\t']).next()
    }

    pub fn app(&self) -> Option<&AppSpec> {
        if let Kind::App(app) = &self.kind { Some(app) } else { None }
    }

    /// The texts in which `${NAME}` stands for an environment variable.
    pub fn expandable(&mut self) -> Vec<&mut String> {
        let mut texts = Vec::from_iter(self.env.values_mut());
        if let Kind::App(app) = &mut self.kind {
            texts.extend(app.headers.values_mut().chain([&mut app.url]));
        }
        texts
    }

    /// Adds an implementation. An expression that serves several ops is built and run once.
    pub fn add_implementation(
        &mut self,
        name: &str,
        calls: impl IntoIterator<Item = (Op, Snippet)>,
    ) -> &mut Implementation {
        let mut indices = BTreeMap::new();
        for (op, code) in calls {
            let place = code.place.clone();
            let alike = |call: &Call| {
                // Each client has a `given` of its own, and each list of endpoints its own lines.
                !ops::facts(op).has_sites()
                    && call.code.text == code.text
                    && (ops::facts(call.op).arguments, ops::facts(call.op).yields)
                        == (ops::facts(op).arguments, ops::facts(op).yields)
            };
            let index = self.calls.iter().position(alike).unwrap_or(self.calls.len());
            if index == self.calls.len() {
                self.calls.push(Call { code, given: Vec::new(), op });
            }
            indices.insert(op, (index, place));
        }
        let name = format!("{}/{name}", self.name).into();
        self.implementations.push(Implementation {
            name,
            calls: indices,
            unsupported: Vec::new(),
            client_options: ClientOptions::default(),
            source: None,
        });
        self.implementations.last_mut().expect("it was just added")
    }
}
