//! Fills a language's template with an adapter's calls, and maps its lines back to the config.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Value, context};
use regex_lite::{Captures, Regex};

use super::embedded::embedded;
use super::spec::Adapter;
use crate::input::yaml::Document;
use crate::model::{Language, Line};
use crate::ops;
use crate::ops::Yield;

/// Stands in for the team's code while the template is filled, so that it is never interpreted.
const SLOT: &str = "\0";

/// The adapter's folder, in PHP. A client's calls run elsewhere, and the reflection sets the variable.
const PHP_DIR: &str = "(\\getenv('URLCONFORM_DIR') ?: \\getcwd())";

pub fn render(template: &Document, values: Value) -> String {
    let mut environment = Environment::new();
    let syntax =
        SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect("these are the default delimiters"));
    let quoted = |mark: char| {
        move |text: &str| {
            format!("{mark}{}{mark}", text.replace('\\', "\\\\").replace(mark, &format!("\\{mark}")))
        }
    };
    environment.add_filter("quoted", quoted('"'));
    environment.add_filter("single_quoted", quoted('\''));
    let filled = environment.render_str(&template.text, values);
    filled.unwrap_or_else(|error| panic!("{} is not a valid template: {error:#}", template.name))
}

#[derive(Clone)]
pub struct Program {
    pub text: String,
    /// For each line of the text, the line of the config that it is, or that it follows.
    origins: Vec<Option<Line>>,
}

impl Program {
    pub fn new(adapter: &Adapter, language: Language, build_url: &str) -> Self {
        let calls = adapter.calls.iter().map(|call| {
            context! {
                code => SLOT,
                given => vec![SLOT; call.given.len()],
                is_statement => ops::facts(call.op).yields == Yield::Nothing,
                yields_list => ops::facts(call.op).yields == Yield::List,
                yields_url => ops::facts(call.op).yields == Yield::Url,
                is_client => ops::facts(call.op).yields == Yield::Client,
                arguments => ops::facts(call.op).arguments.names().to_vec(),
            }
        });
        let values = context! {
            prelude => vec![SLOT; adapter.prelude.len()].join("\n"),
            calls => Vec::from_iter(calls),
            has_client => adapter.calls.iter().any(|call| ops::facts(call.op).yields == Yield::Client),
            has_guard => adapter.uses_a_sandbox(),
            has_package => adapter.package().is_some(),
            charset => adapter.charset.to_string(),
            build_url,
        };
        let frame = render(&embedded(language, "calls.j2"), values);
        let mut snippets = adapter
            .prelude
            .iter()
            .chain(adapter.calls.iter().flat_map(|call| [&call.code].into_iter().chain(&call.given)));
        let mut program = Self { text: String::new(), origins: vec![None] };
        for piece in frame.split(SLOT) {
            program.push(piece, None);
            if let Some(snippet) = snippets.next() {
                let text = match language {
                    // In a team's PHP, `__DIR__` means their folder and not the build's.
                    Language::Php if adapter.own => {
                        snippet.text.trim_start_matches("<?php").replace("__DIR__", PHP_DIR)
                    }
                    _ => snippet.text.clone(),
                };
                program.push(&text, Some(&snippet.place));
            }
        }
        program
    }

    fn push(&mut self, text: &str, origin: Option<&Line>) {
        self.text.push_str(text);
        let mut current = self.origins.pop().flatten();
        for offset in 0..=text.matches('\n').count() {
            current = origin.map(|first| Line { line: first.line + offset, ..first.clone() }).or(current);
            self.origins.push(current.clone());
        }
    }

    /// A compiler's output with the config's lines in place of the program's, and the first of them.
    pub fn translate(&self, output: &str) -> (String, Option<Line>) {
        let mention = Regex::new(
            r#"(?i)[^\s"'(]*(?:urlconform_?calls\.\w+|\[eval1?\])(?:(", line )|:| on line |\()(\d+)(?::\d+|\))?"#,
        );
        let mut first = None;
        let translated = mention.expect("the pattern is valid").replace_all(output, |found: &Captures| {
            let number = found[2].parse::<usize>().ok().and_then(|line| line.checked_sub(1));
            let origin = number.and_then(|index| self.origins.get(index).or(self.origins.last())?.as_ref());
            let closing_quote = if found.get(1).is_some() { "\"" } else { "" };
            origin.map_or(found[0].into(), |origin| {
                first.get_or_insert_with(|| origin.clone());
                format!("{origin}{closing_quote}")
            })
        });
        (translated.into_owned(), first)
    }
}
