//! Reads the types in a JSDoc comment, as the TypeScript handbook's "JSDoc Reference" describes them.

use std::sync::Arc;

use oxc_allocator::Allocator;
use oxc_ast::ast::Statement;
use oxc_parser::Parser;
use oxc_span::SourceType;

use super::annotations::written;
use super::written::{Input, Signature, Written};

/// One tag, as in `@param {string} [name=x] words`.
struct Tag<'a> {
    title: &'a str,
    input: Input,
}

pub struct Doc<'a>(Vec<Tag<'a>>);

impl<'a> Doc<'a> {
    /// `comment` is the text between `/*` and `*/`.
    pub fn new(comment: &'a str) -> Self {
        let starts_tag = |&at: &usize| comment[..at].ends_with([' ', '\t', '\n', '*']);
        let starts = comment.match_indices('@').map(|(at, _)| at).filter(starts_tag);
        Self(starts.map(|at| tag(&comment[at + 1..])).collect())
    }

    pub fn is_hidden(&self) -> bool {
        self.0.iter().any(|it| ["private", "protected"].contains(&it.title))
    }

    /// The type of `@type`.
    pub fn kind(&self) -> Option<Written> {
        self.0.iter().find(|it| it.title == "type").map(|it| it.input.kind.clone())
    }

    /// Gives the parameters their documented types.
    pub fn apply(&self, signature: &mut Signature) {
        signature.is_hidden = self.is_hidden();
        let documented = nested(self.0.iter().filter(|it| ["param", "arg", "argument"].contains(&it.title)));
        for (at, parameter) in signature.parameters.iter_mut().enumerate() {
            // A parameter that is destructured has a name only in the comment.
            let by_position = || documented.get(at).filter(|_| parameter.name.starts_with('{'));
            let Some(doc) = documented.iter().find(|it| it.name == parameter.name).or_else(by_position)
            else {
                continue;
            };
            parameter.name.clone_from(&doc.name);
            parameter.optional |= doc.optional;
            parameter.on |= doc.on;
            if !matches!(doc.kind, Written::Any) {
                parameter.kind = doc.kind.clone();
            }
        }
    }

    /// Each `@typedef`, with the `@property` tags that follow it.
    pub fn definitions(&self) -> impl Iterator<Item = Input> {
        let starts = self.0.iter().enumerate().filter(|(_, it)| ["typedef", "callback"].contains(&it.title));
        starts.map(|(at, start)| {
            let own = self.0[at + 1..].iter().take_while(|it| it.title != "typedef");
            let properties = nested(own.filter(|it| ["property", "prop"].contains(&it.title)));
            let kind = match start.title {
                "callback" => Written::function(Signature::default()),
                _ if properties.is_empty() => start.input.kind.clone(),
                _ => Written::object(properties),
            };
            Input { kind, ..start.input.clone() }
        })
    }
}

/// Makes `options.name` a property of `options`.
fn nested<'t>(tags: impl Iterator<Item = &'t Tag<'t>>) -> Vec<Input> {
    fn under(prefix: &str, all: &[&Input]) -> Vec<Input> {
        let direct = |input: &&Input| {
            let name = input.name.strip_prefix(prefix).filter(|it| !it.is_empty() && !it.contains('.'))?;
            let [fields, of_items] = [".", "[]."].map(|it| under(&format!("{}{it}", input.name), all));
            let kind = match (fields.is_empty(), of_items.is_empty()) {
                (false, _) => Written::object(fields),
                (_, false) => Written::List(Written::object(of_items).into()),
                _ => input.kind.clone(),
            };
            Some(Input { name: name.into(), kind, ..Input::clone(input) })
        };
        all.iter().filter_map(direct).collect()
    }
    under("", &Vec::from_iter(tags.map(|it| &it.input)))
}

/// The text inside the brackets that it starts with, and what follows them.
fn bracketed(text: &str, [open, close]: [char; 2]) -> Option<(&str, &str)> {
    let mut depth = 1;
    let inside = text.strip_prefix(open)?;
    let end = inside.find(|it| {
        depth += i32::from(it == open) - i32::from(it == close);
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

fn tag(text: &str) -> Tag<'_> {
    let (title, rest) = text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()));
    let (kind, rest) = bracketed(rest.trim_start(), ['{', '}']).unwrap_or(("", rest));
    let rest = rest.trim_start();
    let optional = bracketed(rest, ['[', ']']).map(|(inside, _)| inside);
    let named = optional.unwrap_or_else(|| rest.split_whitespace().next().unwrap_or_default());
    let (name, default) = named.split_once('=').unwrap_or((named, ""));
    let input = Input {
        name: name.trim().into(),
        kind: parsed(kind.trim_end_matches('=')),
        optional: optional.is_some() || kind.ends_with('='),
        on: default.trim() == "true",
        ..Input::default()
    };
    Tag { title, input }
}

/// A type in TypeScript's syntax, or in one of the forms that only JSDoc has.
fn parsed(text: &str) -> Written {
    let lines = Vec::from_iter(text.lines().map(|it| it.trim().trim_start_matches('*')));
    let text = lines.join("\n").replace(".<", "<").replace("<*>", "<any>").replace(" *>", " any>");
    if let Some(item) = text.strip_prefix("...") {
        return Written::List(Arc::new(parsed(item)));
    }
    match text.split('(').next().unwrap_or_default().trim() {
        "function" => return Written::function(Signature::default()),
        "int" | "integer" | "Integer" | "float" => return Written::Number,
        "bool" => return Written::Flag,
        "array" => return Written::List(Arc::default()),
        _ if text.is_empty() => return Written::Any,
        _ => {}
    }
    let (allocator, alias) = (Allocator::default(), format!("type T = {text}"));
    match Parser::new(&allocator, &alias, SourceType::ts()).parse().program.body.first() {
        Some(Statement::TSTypeAliasDeclaration(it)) => written(&it.type_annotation),
        _ => Written::Any,
    }
}
