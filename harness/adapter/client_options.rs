//! The keys that stand beside `client` and `request` in an implementation.

use globset::{Glob, GlobMatcher};

use crate::input::Located;
use crate::input::adapter::ImplementationEntry;
use crate::input::yaml::Document;
use crate::messages::msg;
use crate::model::{Line, Op};
use crate::system::Result;

#[derive(Clone, Debug)]
pub struct ClientOptions {
    pub methods: Vec<NameGlob>,
    pub plain: Vec<NameGlob>,
    /// The body of the recorder's answers.
    pub reply: String,
}

/// A glob over the names of methods, arguments or sites.
#[derive(Clone, Debug)]
pub struct NameGlob {
    /// As it is written, with any "!".
    pub text: String,
    pub place: Line,
    whole: GlobMatcher,
    /// The part before each ".".
    services: Vec<GlobMatcher>,
}

impl Default for ClientOptions {
    fn default() -> Self {
        Self { methods: Vec::new(), plain: Vec::new(), reply: "{}".into() }
    }
}

impl ClientOptions {
    pub fn read(entry: &Located<ImplementationEntry>, document: &Document) -> Result<Self> {
        let has = |op| entry.calls.contains_key(&op);
        if let Some(glob) = entry.methods.iter().chain(&entry.plain).next().filter(|_| !has(Op::Client)) {
            return Err(document.problem(glob.line, msg!(methods_need_client)));
        }
        if let Some(reply) = entry.reply.as_ref().filter(|_| !has(Op::Client) && !has(Op::Request)) {
            return Err(document.problem(reply.line, msg!(reply_needs_client)));
        }
        let globs = |all: &[Located<String>]| {
            all.iter().map(|it| NameGlob::read(it, document)).collect::<Result<_>>()
        };
        Ok(Self {
            methods: globs(&entry.methods)?,
            plain: globs(&entry.plain)?,
            reply: entry.reply.as_ref().map_or(Self::default().reply, |reply| reply.value.clone()),
        })
    }
}

impl NameGlob {
    fn read(text: &Located<String>, document: &Document) -> Result<Self> {
        let pattern = text.trim_start_matches('!');
        let compile = |pattern: &str| Glob::new(pattern).map(|glob| glob.compile_matcher());
        let whole = compile(pattern).map_err(|error| {
            document.problem(text.line, msg!(not_a_glob, text = pattern, error = error.kind().to_string()))
        })?;
        let services =
            pattern.match_indices('.').filter_map(|(end, _)| compile(&pattern[..end].replace("()", "")).ok());
        Ok(Self {
            text: text.value.clone(),
            place: document.line(text.line),
            whole,
            services: services.collect(),
        })
    }

    pub fn is_negated(&self) -> bool {
        self.text.starts_with('!')
    }

    /// A name stands for itself too, since that of an overload has brackets.
    pub fn matches(&self, name: &str) -> bool {
        self.whole.is_match(name) || self.text.trim_start_matches('!') == name
    }

    /// Whether it names methods of this service, as `getTagsApi.*` does for `getTagsApi`.
    pub fn leads_through(&self, service: &str) -> bool {
        self.services.iter().any(|glob| glob.is_match(service))
    }
}
