//! The types of functions, classes and constants, from their annotations, their JSDoc or their code.

use std::sync::Arc;

use foldhash::HashMap;
use oxc_ast::ast::{
    Class, ClassElement, Expression, Function, MethodDefinitionKind, ObjectPropertyKind, Program,
    TSAccessibility,
};

use super::annotations::{annotation, generics, name, signature, written};
use super::jsdoc::Doc;
use super::undeclared::widened;
use super::written::{Declaration, Form, Input, Shape, Signature, Written, dotted};

pub struct Code<'a> {
    /// Each JSDoc comment, by where the code after it starts.
    comments: HashMap<u32, &'a str>,
}

/// The name that an expression such as `a.b.C` is.
pub fn path(expression: &Expression) -> Option<String> {
    match expression {
        Expression::Identifier(it) => Some(it.name.to_string()),
        Expression::StaticMemberExpression(it) => Some(dotted(&path(&it.object)?, &it.property.name)),
        _ => None,
    }
}

impl<'a> Code<'a> {
    pub fn new(program: &Program<'a>) -> Self {
        // TypeScript itself reads types from comments only in JavaScript.
        let comments =
            program.comments.iter().filter(|it| it.is_jsdoc() && program.source_type.is_javascript());
        let text =
            |it: &oxc_ast::Comment| (it.attached_to, it.content_span().source_text(program.source_text));
        Self { comments: comments.map(text).collect() }
    }

    pub fn doc(&self, start: u32) -> Option<Doc<'a>> {
        self.comments.get(&start).map(|it| Doc::new(it))
    }

    fn documented(&self, mut signature: Signature, start: u32) -> Signature {
        self.doc(start).inspect(|doc| doc.apply(&mut signature));
        signature
    }

    /// `start` is where the statement or the member that holds the function starts.
    pub fn function(&self, it: &Function, start: u32) -> Signature {
        let declared =
            signature(&it.type_parameters, &it.params, it.return_type.as_deref(), it.body.as_deref());
        self.documented(declared, start)
    }

    pub fn function_in(&self, value: &Expression, start: u32) -> Option<Signature> {
        match value.get_inner_expression() {
            Expression::FunctionExpression(it) => Some(self.function(it, start)),
            Expression::ArrowFunctionExpression(it) => {
                let result = it.return_type.as_deref();
                Some(
                    self.documented(
                        signature(&it.type_parameters, &it.params, result, Some(&it.body)),
                        start,
                    ),
                )
            }
            _ => None,
        }
    }

    /// The type that a value has with `as const`.
    pub fn constant(&self, value: &Expression, start: u32) -> Written {
        if let Expression::TSAsExpression(it) = value
            && !it.type_annotation.is_const_type_reference()
        {
            return written(&it.type_annotation);
        }
        let input = |name: &str, value, start| Input {
            name: name.into(),
            kind: self.constant(value, start),
            ..Input::default()
        };
        match value.get_inner_expression() {
            Expression::StringLiteral(it) => Written::text(&it.value),
            Expression::NumericLiteral(it) => Written::Literal(it.value.to_string()),
            Expression::ArrayExpression(it) => {
                let items = it.elements.iter().filter_map(|it| it.as_expression());
                Written::Tuple(items.map(|it| input("", it, start)).collect())
            }
            Expression::ObjectExpression(it) => {
                Written::object(Vec::from_iter(it.properties.iter().filter_map(|it| match it {
                    ObjectPropertyKind::ObjectProperty(it) => {
                        Some(input(&it.key.static_name()?, &it.value, it.span.start))
                    }
                    ObjectPropertyKind::SpreadProperty(_) => None,
                })))
            }
            other => self.function_in(other, start).map_or_else(|| widened(other), Written::function),
        }
    }

    pub fn class(&self, class: &Class) -> Declaration {
        let parent = class.super_class.as_ref().and_then(path);
        let implements =
            class.implements.iter().map(|it| name(it.expression.to_string(), &it.type_arguments));
        Declaration {
            form: if class.r#abstract { Form::AbstractClass } else { Form::Class },
            generics: generics(&class.type_parameters),
            parents: Vec::from_iter(parent.map(|it| name(it, &class.super_type_arguments))),
            implements: implements.collect(),
            body: Written::Shape(Arc::new(self.body(class))),
        }
    }

    fn body(&self, class: &Class) -> Shape {
        let hides = |it: Option<TSAccessibility>| it.is_some_and(|it| it != TSAccessibility::Public);
        let mut shape = Shape::default();
        let mut overloaded = None;
        for element in class.body.body.iter().filter(|it| !it.r#static()) {
            let Some(name) = element.static_name() else { continue };
            let (kind, optional) = match element {
                ClassElement::MethodDefinition(it) => {
                    // Callers do not see the signature that implements the overloads before it.
                    if it.value.body.is_none() {
                        overloaded = Some(name.clone());
                    } else if overloaded.as_ref() == Some(&name) {
                        continue;
                    }
                    let method = self.function(&it.value, it.span.start);
                    match it.kind {
                        MethodDefinitionKind::Method => (Written::function(method), it.optional),
                        MethodDefinitionKind::Get => (method.result, true),
                        MethodDefinitionKind::Set => continue,
                        MethodDefinitionKind::Constructor => {
                            let hidden = it.value.params.items.iter().filter(|it| hides(it.accessibility));
                            shape.properties.extend(hidden.filter_map(|it| {
                                let name = it.pattern.get_identifier_name()?.to_string();
                                Some(Input { name, is_hidden: true, ..Input::default() })
                            }));
                            shape.constructors.push(method.into());
                            continue;
                        }
                    }
                }
                ClassElement::PropertyDefinition(it) => {
                    let kind = match (&it.type_annotation, &it.value) {
                        (None, Some(value)) => self
                            .function_in(value, it.span.start)
                            .map_or_else(|| widened(value), Written::function),
                        (declared, _) => annotation(declared.as_deref()),
                    };
                    let documented = self.doc(it.span.start).and_then(|it| it.kind());
                    (documented.unwrap_or(kind), it.optional || it.value.is_some())
                }
                _ => continue,
            };
            let is_hidden = hides(element.accessibility());
            shape.properties.push(Input { name: name.into(), kind, optional, is_hidden, ..Input::default() });
        }
        shape
    }
}
