//! Parses a file into what it declares, imports and exports.

use std::path::Path;
use std::sync::Arc;

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    self, ExportDefaultDeclarationKind, Expression, ImportDeclarationSpecifier, Statement, TSEnumDeclaration,
    TSInterfaceDeclaration, TSModuleDeclaration, TSModuleDeclarationBody, TSModuleDeclarationName,
    TSModuleReference, VariableDeclarator,
};
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType};

use super::annotations::{annotation, generics, name, shape, written};
use super::code::{Code, path};
use super::jsdoc::Doc;
use super::located;
use super::written::{Declaration, Form, Input, Link, Module, Signature, WHOLE, Written, dotted};

/// What the parser cannot read counts as undeclared.
pub fn module(file: &Path, source: &str) -> Module {
    let allocator = Allocator::default();
    let language = SourceType::from_path(file).unwrap_or_default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let program = Parser::new(&allocator, source, language).with_options(options).parse().program;
    let code = Code::new(&program);
    let mut reader = Reader { code: &code, module: Module { file: file.into(), ..Module::default() } };
    reader.statements(&program.body, "");
    for comment in program.comments.iter().map(|it| it.content_span().source_text(source)) {
        if let Some(reference) = comment.strip_prefix("/ <reference path=") {
            reader.module.mentions.extend(reference.split(['"', '\'']).nth(1).map(|it| format!("./{it}")));
        } else if language.is_javascript() && (comment.contains("@typedef") || comment.contains("@callback"))
        {
            Doc::new(comment).definitions().for_each(|it| reader.alias(it.name, it.kind));
        }
    }
    if !language.is_typescript_definition() {
        reader.module.functions = located::functions(&program, &code);
    }
    reader.module
}

/// The signature of a function or a method, from the text that its `toString` gives.
pub fn function(source: &str) -> Option<Signature> {
    [format!("({source})"), format!("({{{source}}})")].iter().find_map(|wrapped| {
        let allocator = Allocator::default();
        let program = Parser::new(&allocator, wrapped, SourceType::cjs()).parse().program;
        let Statement::ExpressionStatement(statement) = program.body.first()? else { return None };
        let value = match statement.expression.get_inner_expression() {
            Expression::ObjectExpression(it) => match it.properties.first()? {
                ast::ObjectPropertyKind::ObjectProperty(it) => &it.value,
                ast::ObjectPropertyKind::SpreadProperty(_) => return None,
            },
            other => other,
        };
        Code::new(&program).function_in(value, 0)
    })
}

struct Reader<'c> {
    code: &'c Code<'c>,
    module: Module,
}

impl Reader<'_> {
    fn link(&mut self, from: Option<&ast::StringLiteral>, path: &str) -> Link {
        let from = from.map(|it| it.value.to_string());
        self.module.mentions.extend(from.clone());
        Link { from, path: path.into() }
    }

    fn import(&mut self, local: String, from: Option<&ast::StringLiteral>, path: &str) {
        let link = self.link(from, path);
        self.module.imports.insert(local, link);
    }

    fn export(&mut self, exported: &str, from: Option<&ast::StringLiteral>, path: &str) {
        let link = self.link(from, path);
        self.module.exports.insert(exported.into(), link);
    }

    fn declare(&mut self, name: String, declaration: Declaration) {
        self.module.types.entry(name).or_default().push(declaration);
    }

    fn alias(&mut self, name: String, body: Written) {
        self.declare(name, Declaration { body, ..Declaration::default() });
    }

    fn statements(&mut self, statements: &[Statement], namespace: &str) {
        for statement in statements {
            let start = statement.span().start;
            match statement {
                Statement::ImportDeclaration(it) => {
                    self.module.mentions.push(it.source.value.to_string());
                    for specifier in it.specifiers.iter().flatten() {
                        let path = match specifier {
                            ImportDeclarationSpecifier::ImportSpecifier(it) => it.imported.name().as_str(),
                            ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
                            ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => "",
                        };
                        self.import(specifier.name().into(), Some(&it.source), path);
                    }
                }
                Statement::ExportNamedDeclaration(it) => {
                    it.declaration.iter().for_each(|it| self.declaration(it, namespace, start));
                    for specifier in &it.specifiers {
                        let (exported, local) = (specifier.exported.name(), specifier.local.name());
                        if namespace.is_empty() {
                            self.export(&exported, it.source.as_ref(), &local);
                        } else {
                            self.import(dotted(namespace, &exported), None, &local);
                        }
                    }
                }
                Statement::ExportAllDeclaration(it) => match &it.exported {
                    Some(exported) => self.export(&exported.name(), Some(&it.source), ""),
                    None => {
                        self.module.stars.push(it.source.value.to_string());
                        self.module.mentions.push(it.source.value.to_string());
                    }
                },
                Statement::ExportDefaultDeclaration(it) => self.default(&it.declaration),
                Statement::TSExportAssignment(it) => {
                    path(&it.expression).into_iter().for_each(|it| self.export(WHOLE, None, &it));
                }
                other => {
                    other.as_declaration().into_iter().for_each(|it| self.declaration(it, namespace, start))
                }
            }
        }
    }

    fn default(&mut self, declaration: &ExportDefaultDeclarationKind) {
        let local = match declaration {
            ExportDefaultDeclarationKind::ClassDeclaration(it) => {
                let name = it.name().map_or("default", |it| it.as_str());
                self.declare(name.into(), self.code.class(it));
                Some(name.into())
            }
            ExportDefaultDeclarationKind::TSInterfaceDeclaration(it) => {
                self.interface(it, "");
                Some(it.id.to_string())
            }
            other => other.as_expression().and_then(path),
        };
        local.into_iter().for_each(|it| self.export("default", None, &it));
    }

    fn declaration(&mut self, declaration: &ast::Declaration, namespace: &str, start: u32) {
        let full = dotted(namespace, declaration.id().map_or("", |it| it.name.as_str()));
        match declaration {
            ast::Declaration::ClassDeclaration(it) => self.declare(full, self.code.class(it)),
            ast::Declaration::TSInterfaceDeclaration(it) => self.interface(it, namespace),
            ast::Declaration::TSEnumDeclaration(it) => self.enumeration(it, full),
            ast::Declaration::TSModuleDeclaration(it) => self.namespace(it, namespace),
            ast::Declaration::TSGlobalDeclaration(it) => self.statements(&it.body.body, ""),
            ast::Declaration::TSTypeAliasDeclaration(it) => {
                let (generics, body) = (generics(&it.type_parameters), written(&it.type_annotation));
                self.declare(full, Declaration { generics, body, ..Declaration::default() });
            }
            ast::Declaration::FunctionDeclaration(it) => {
                self.module
                    .values
                    .entry(full)
                    .or_insert_with(|| Written::function(self.code.function(it, start)));
            }
            ast::Declaration::VariableDeclaration(it) => {
                it.declarations.iter().for_each(|it| self.variable(it, namespace, start));
            }
            ast::Declaration::TSImportEqualsDeclaration(it) => match &it.module_reference {
                TSModuleReference::ExternalModuleReference(it) => self.import(full, Some(&it.expression), ""),
                other => self.import(full, None, &other.to_ts_type_name().to_string()),
            },
        }
    }

    fn variable(&mut self, variable: &VariableDeclarator, namespace: &str, start: u32) {
        let required = variable.init.as_ref().and_then(|it| match it {
            Expression::CallExpression(it) => it.common_js_require(),
            _ => None,
        });
        let is_whole = variable.id.kind.is_binding_identifier();
        for name in variable.id.get_binding_identifiers() {
            let full = dotted(namespace, &name.name);
            let kind = match (&variable.id.type_annotation, &variable.init) {
                _ if required.is_some() => {
                    self.import(full, required, if is_whole { "" } else { &name.name });
                    continue;
                }
                _ if !is_whole => continue,
                (None, Some(Expression::ClassExpression(it))) => {
                    return self.declare(full, self.code.class(it));
                }
                (None, Some(value)) => self.code.constant(value, start),
                (declared, _) => annotation(declared.as_deref()),
            };
            self.module.values.insert(full, kind);
        }
    }

    fn interface(&mut self, it: &TSInterfaceDeclaration, namespace: &str) {
        let parents =
            it.extends.iter().filter_map(|it| Some(name(path(&it.expression)?, &it.type_arguments)));
        let declaration = Declaration {
            form: Form::Interface,
            generics: generics(&it.type_parameters),
            parents: parents.collect(),
            implements: Vec::new(),
            body: Written::Shape(Arc::new(shape(&it.body.body))),
        };
        self.declare(dotted(namespace, &it.id.name), declaration);
    }

    fn enumeration(&mut self, it: &TSEnumDeclaration, full: String) {
        let members = Vec::from_iter(it.body.members.iter().enumerate().map(|(at, member)| {
            let value = member.initializer.as_ref().map(|it| self.code.constant(it, member.span.start));
            let kind = value.unwrap_or_else(|| Written::Literal(at.to_string()));
            Input { name: member.id.static_name().to_string(), kind, ..Input::default() }
        }));
        members.iter().for_each(|it| self.alias(dotted(&full, &it.name), it.kind.clone()));
        self.alias(full.clone(), Written::Union(members.iter().map(|it| it.kind.clone()).collect()));
        self.module.values.insert(full, Written::object(members));
    }

    fn namespace(&mut self, it: &TSModuleDeclaration, outer: &str) {
        let inner = match &it.id {
            TSModuleDeclarationName::Identifier(it) => dotted(outer, &it.name),
            // `declare module "name"` is how some packages wrap their whole file.
            TSModuleDeclarationName::StringLiteral(_) => String::new(),
        };
        match &it.body {
            Some(TSModuleDeclarationBody::TSModuleDeclaration(it)) => self.namespace(it, &inner),
            Some(TSModuleDeclarationBody::TSModuleBlock(it)) => self.statements(&it.body, &inner),
            None => {}
        }
    }
}
