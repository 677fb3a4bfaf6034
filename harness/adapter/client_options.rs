//! The keys that stand beside `client`, `request` and `endpoints` in an implementation.

use globset::{Glob, GlobMatcher};
use regex_lite::Regex;

use super::snippet::Snippet;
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
    pub paths: Vec<NameGlob>,
    pub given: Vec<Given>,
    /// Whether the config says how lists are written, so that the client is held to that.
    pub holds_lists: bool,
    /// The body of the recorder's answers. `{base}` in it stands for `base`.
    pub reply: String,
}

/// An expression that stands for the arguments which a glob matches.
#[derive(Clone, Debug)]
pub struct Given {
    pub glob: NameGlob,
    pub code: Snippet,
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
        let (methods, plain, paths) = Default::default();
        Self { methods, plain, paths, given: Vec::new(), holds_lists: false, reply: "{}".into() }
    }
}

impl ClientOptions {
    pub fn read(
        entry: &Located<ImplementationEntry>,
        holds_lists: bool,
        document: &Document,
    ) -> Result<Self> {
        let (is_a_client, is_an_app) = (entry.calls.contains_key(&Op::Client), entry.endpoints.is_some());
        if let Some(key) = entry.methods.iter().chain(entry.given.values()).next().filter(|_| !is_a_client) {
            return Err(document.problem(key.line, msg!(methods_need_client)));
        }
        if let Some(glob) =
            entry.plain.iter().chain(&entry.paths).next().filter(|_| !is_a_client && !is_an_app)
        {
            return Err(document.problem(glob.line, msg!(plain_needs_sites)));
        }
        let has_a_recorder = is_a_client || is_an_app || entry.calls.contains_key(&Op::Request);
        if let Some(reply) = entry.reply.as_ref().filter(|_| !has_a_recorder) {
            return Err(document.problem(reply.line, msg!(reply_needs_client)));
        }
        let globs = |all: &[Located<String>]| {
            all.iter().map(|it| NameGlob::read(it, document)).collect::<Result<_>>()
        };
        let given = |(glob, code): (&String, &Located<String>)| {
            let glob = NameGlob::read(&Located::new(glob.clone(), code.line), document)?;
            match Snippet::expression(code, document) {
                snippet if snippet.text.is_empty() => {
                    Err(document.needs_quotes(code.line, msg!(no_expression, op = "given")))
                }
                code => Ok(Given { glob, code }),
            }
        };
        Ok(Self {
            holds_lists,
            paths: globs(&entry.paths)?,
            given: entry.given.iter().map(given).collect::<Result<_>>()?,
            methods: globs(&entry.methods)?,
            plain: globs(&entry.plain)?,
            reply: entry.reply.as_ref().map_or(Self::default().reply, |reply| reply.value.clone()),
        })
    }
}

impl Given {
    /// Whether the variable `s` is in the expression. In a string literal it counts only where a
    /// language would fill it in.
    pub fn takes_text(&self) -> bool {
        let token = Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|(?:\.|->|::)?\w+(?:=[^=>])?"#);
        let filled_in = Regex::new(r"[{$]s\b").expect("the pattern is valid");
        let token = token.expect("the pattern is valid");
        // A name before "=" or after "." is a keyword's or a member's.
        let code = self.code.text.replace('=', "= ").replace("= = ", " == ").replace("= >", " => ");
        token.find_iter(&code).any(|it| it.as_str() == "s" || filled_in.is_match(it.as_str()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expression_takes_text_only_where_s_is_a_variable() {
        let document = Document::new("", "");
        let takes_text = |code: &str| {
            let [glob, code] = ["a", code].map(|it| Located::new(it.to_owned(), 1));
            let (glob, code) =
                (NameGlob::read(&glob, &document).unwrap(), Snippet::expression(&code, &document));
            Given { glob, code }.takes_text()
        };
        for code in
            ["s", "Filter(name=s)", "['a'=>$s]", "`a/${s}`", "f'a/{s}'", "\"a/$s\"", "({ s })", "s.trim()"]
        {
            assert!(takes_text(code), "{code}");
        }
        for code in ["Kind.BY_ID", "'s'", "\"it's s\"", "Unit.s", "Wait(s=1)", "$a->s", "items"] {
            assert!(!takes_text(code), "{code}");
        }
    }
}
