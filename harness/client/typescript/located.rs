//! Finds the functions of a source file that have types, so that a method can be looked up by its line.

use oxc_ast::ast::{
    AssignmentExpression, ExportNamedDeclaration, Expression, Function, MethodDefinition, ObjectProperty,
    Program, PropertyDefinition, VariableDeclaration,
};
use oxc_ast_visit::{Visit, walk};
use oxc_syntax::scope::ScopeFlags;

use super::code::Code;
use super::written::{Located, Signature};

struct Finder<'c> {
    code: &'c Code<'c>,
    is_typescript: bool,
    line_ends: Vec<usize>,
    /// Where the last `export` starts, which a comment is attached to, and where its declaration does.
    export: (u32, u32),
    found: Vec<Located>,
}

pub fn functions(program: &Program, code: &Code) -> Vec<Located> {
    let line_ends = memchr::memchr_iter(b'\n', program.source_text.as_bytes()).collect();
    let is_typescript = program.source_type.is_typescript();
    let mut finder = Finder { code, is_typescript, line_ends, export: (0, 0), found: Vec::new() };
    finder.visit_program(program);
    finder.found
}

impl Finder<'_> {
    fn add(&mut self, name: &str, [start, end]: [u32; 2], read: impl Fn(&Code, u32) -> Option<Signature>) {
        let start = if start == self.export.1 { self.export.0 } else { start };
        if (self.is_typescript || self.code.doc(start).is_some())
            && let Some(signature) = read(self.code, start)
        {
            let line = |at: u32| self.line_ends.partition_point(|&end| end < at as usize) + 1;
            let lines = line(start)..=line(end);
            self.found.push(Located { name: name.into(), lines, signature: signature.into() });
        }
    }

    fn add_value(&mut self, name: Option<&str>, start: u32, value: &Expression) {
        let parameters = match value.get_inner_expression() {
            Expression::FunctionExpression(it) => &it.params,
            Expression::ArrowFunctionExpression(it) => &it.params,
            _ => return,
        };
        self.add(name.unwrap_or_default(), [start, parameters.span.start], |code, at| {
            code.function_in(value, at)
        });
    }

    fn add_function(&mut self, name: Option<&str>, start: u32, it: &Function) {
        if let Some(name) = name.filter(|_| it.body.is_some()) {
            self.add(name, [start, it.params.span.start], |code, at| Some(code.function(it, at)));
        }
    }
}

impl<'a> Visit<'a> for Finder<'_> {
    fn visit_export_named_declaration(&mut self, it: &ExportNamedDeclaration<'a>) {
        let inner = it.declaration.as_ref().map_or(it.span, oxc_span::GetSpan::span);
        self.export = (it.span.start, inner.start);
        walk::walk_export_named_declaration(self, it);
    }

    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        self.add_function(it.name().filter(|_| it.is_declaration()).as_deref(), it.span.start, it);
        walk::walk_function(self, it, flags);
    }

    fn visit_method_definition(&mut self, it: &MethodDefinition<'a>) {
        self.add_function(it.key.static_name().as_deref(), it.span.start, &it.value);
        walk::walk_method_definition(self, it);
    }

    fn visit_property_definition(&mut self, it: &PropertyDefinition<'a>) {
        it.value
            .iter()
            .for_each(|value| self.add_value(it.key.static_name().as_deref(), it.span.start, value));
        walk::walk_property_definition(self, it);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        self.add_value(it.key.static_name().as_deref(), it.span.start, &it.value);
        walk::walk_object_property(self, it);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        self.add_value(it.left.get_identifier_name(), it.span.start, &it.right);
        walk::walk_assignment_expression(self, it);
    }

    fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
        for variable in &it.declarations {
            let name = variable.id.get_identifier_name();
            variable.init.iter().for_each(|value| self.add_value(name.as_deref(), it.span.start, value));
        }
        walk::walk_variable_declaration(self, it);
    }
}
