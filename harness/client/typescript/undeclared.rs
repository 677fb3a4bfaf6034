//! What plain JavaScript shows of a parameter: its default, its pattern, and what the body reads from it.

use std::sync::Arc;

use oxc_ast::ast::{
    ArrowFunctionExpression, BinaryExpression, BindingPattern, BindingPatternKind, CallExpression,
    ChainElement, Expression, ForOfStatement, FormalParameters, Function, FunctionBody, MemberExpression,
    ObjectPropertyKind, SimpleAssignmentTarget, TemplateLiteral, VariableDeclarator,
};
use oxc_ast_visit::{Visit, walk};
use oxc_syntax::scope::ScopeFlags;

use super::written::{Input, Signature, Written};
use crate::client::slot::ANY_KEY;

/// Methods that arrays have and strings lack.
const OF_LISTS: [&str; 7] = ["join", "map", "forEach", "filter", "reduce", "some", "every"];

/// How a value is used, and so on for each property that is read from it.
#[derive(Default)]
struct Use {
    input: Input,
    is_text: bool,
    fields: Vec<Use>,
}

/// The position of a parameter, and then that of each field on the way down.
type Place = Vec<usize>;

#[derive(Default)]
struct Reader {
    /// Its fields are the parameters.
    all: Use,
    /// The variables in scope, the innermost last. `None` hides one that is further out.
    variables: Vec<(String, Option<Place>)>,
    /// How many functions lie between here and the method, arrows aside.
    nesting: usize,
}

/// The parameters of a function, as far as its code shows them.
pub fn parameters(parameters: &FormalParameters, body: Option<&FunctionBody>) -> Vec<Input> {
    let mut reader = Reader::default();
    let rest = parameters.rest.iter().map(|it| (&it.argument, true));
    for (pattern, is_rest) in parameters.items.iter().map(|it| (&it.pattern, false)).chain(rest) {
        let name = name_of(pattern, reader.all.fields.len());
        let input = Input { name, is_rest, optional: is_rest, ..Input::default() };
        reader.all.fields.push(Use { input, ..Use::default() });
        reader.bind(pattern, Some(vec![reader.all.fields.len() - 1]));
    }
    if let Some(body) = body {
        reader.visit_function_body(body);
    }
    reader.all.fields.into_iter().map(Use::into_input).collect()
}

/// An object that is destructured is named by its position in braces, and only its fields are shown.
fn name_of(pattern: &BindingPattern, position: usize) -> String {
    match &pattern.kind {
        BindingPatternKind::BindingIdentifier(it) => it.name.to_string(),
        BindingPatternKind::AssignmentPattern(it) => name_of(&it.left, position),
        BindingPatternKind::ObjectPattern(_) => format!("{{{}}}", position + 1),
        BindingPatternKind::ArrayPattern(_) => String::new(),
    }
}

/// The type of a variable that starts with this value.
pub fn widened(value: &Expression) -> Written {
    match value.get_inner_expression() {
        Expression::StringLiteral(_) | Expression::TemplateLiteral(_) => Written::Text,
        Expression::NumericLiteral(_) => Written::Number,
        Expression::BooleanLiteral(_) => Written::Flag,
        Expression::UnaryExpression(it) if it.operator.is_not() => Written::Flag,
        Expression::UnaryExpression(it) if it.operator.is_arithmetic() => Written::Number,
        Expression::ArrayExpression(_) => Written::List(Arc::default()),
        Expression::ObjectExpression(_) => Written::map(),
        it if it.is_function() => Written::function(Signature::default()),
        _ => Written::Any,
    }
}

/// Minifiers write `true` as `!0`.
fn is_true(value: &Expression) -> bool {
    match value {
        Expression::BooleanLiteral(it) => it.value,
        Expression::UnaryExpression(it) => it.operator.is_not() && it.argument.is_number_0(),
        _ => false,
    }
}

impl Use {
    fn into_input(self) -> Input {
        let is_open = matches!(&self.input.kind, Written::Any | Written::Shape(_));
        if self.fields.is_empty() || !is_open {
            return self.input;
        }
        let object = Written::object(self.fields.into_iter().map(Self::into_input).collect());
        let kind = if self.is_text { Written::Union([Written::Text, object].into()) } else { object };
        Input { kind, ..self.input }
    }
}

impl Reader {
    fn at(&mut self, place: &Place) -> &mut Use {
        place.iter().fold(&mut self.all, |outer, &index| &mut outer.fields[index])
    }

    fn field(&mut self, mut place: Place, name: &str) -> Place {
        let fields = &mut self.at(&place).fields;
        let index = fields.iter().position(|it| it.input.name == name).unwrap_or(fields.len());
        if index == fields.len() {
            let input = Input { name: name.into(), optional: true, ..Input::default() };
            fields.push(Use { input, ..Use::default() });
        }
        place.push(index);
        place
    }

    fn set_kind(&mut self, place: &Place, kind: Written) {
        let input = &mut self.at(place).input;
        if matches!(input.kind, Written::Any) {
            input.kind = kind;
        }
    }

    fn set_default(&mut self, place: &Place, value: &Expression) {
        self.set_kind(place, widened(value));
        let input = &mut self.at(place).input;
        (input.optional, input.on) = (true, is_true(value));
    }

    fn bind(&mut self, pattern: &BindingPattern, place: Option<Place>) {
        match (&pattern.kind, place) {
            (BindingPatternKind::BindingIdentifier(it), place) => {
                // Compilers for old runtimes declare a parameter that has a default in the body.
                if let Some(place @ [_]) = place.as_deref() {
                    let input = &mut self.all.fields[place[0]].input;
                    if input.name == "arguments" {
                        input.name = it.name.to_string();
                    }
                }
                self.variables.push((it.name.to_string(), place));
            }
            (BindingPatternKind::AssignmentPattern(it), Some(place)) => {
                self.set_default(&place, &it.right);
                self.bind(&it.left, Some(place));
            }
            (BindingPatternKind::ObjectPattern(it), Some(place)) => {
                self.set_kind(&place, Written::map());
                for property in &it.properties {
                    let field = property.key.static_name().map(|name| self.field(place.clone(), &name));
                    self.bind(&property.value, field);
                }
                if let Some(rest) = &it.rest {
                    self.field(place.clone(), ANY_KEY);
                    self.bind(&rest.argument, Some(place));
                }
            }
            (_, place) => {
                if let Some(place) = place {
                    self.set_kind(&place, Written::List(Arc::default()));
                }
                let names = pattern.get_binding_identifiers();
                self.variables.extend(names.iter().map(|it| (it.name.to_string(), None)));
            }
        }
    }

    /// The parameter or field that the expression is, or is a copy of.
    fn place(&mut self, expression: &Expression) -> Option<Place> {
        match expression.get_inner_expression() {
            Expression::Identifier(it) => {
                self.variables.iter().rfind(|(name, _)| *name == it.name.as_str())?.1.clone()
            }
            Expression::LogicalExpression(it) if !it.operator.is_and() => self.place(&it.left),
            Expression::ConditionalExpression(it) => {
                let place = self.place(&it.consequent)?;
                if self.at(&place).input.name == "arguments" {
                    self.set_default(&place, &it.alternate);
                }
                Some(place)
            }
            Expression::ObjectExpression(it) => it.properties.iter().rev().find_map(|it| match it {
                ObjectPropertyKind::SpreadProperty(it) => self.place(&it.argument),
                ObjectPropertyKind::ObjectProperty(_) => None,
            }),
            Expression::CallExpression(it) if it.callee.is_specific_member_access("Object", "assign") => {
                it.arguments.iter().rev().find_map(|it| self.place(it.as_expression()?))
            }
            Expression::ChainExpression(it) => match &it.expression {
                ChainElement::CallExpression(_) => None,
                other => self.member(other.as_member_expression()?),
            },
            other => self.member(other.as_member_expression()?),
        }
    }

    fn member(&mut self, member: &MemberExpression) -> Option<Place> {
        if let MemberExpression::ComputedMemberExpression(it) = member
            && let Expression::NumericLiteral(index) = &it.expression
            && it.object.is_specific_id("arguments")
            && self.nesting == 0
        {
            return self.argument(index.value as usize);
        }
        let name = member.static_property_name().filter(|&it| it != "length")?;
        let object = self.place(member.object())?;
        Some(self.field(object, name))
    }

    /// The place of `arguments[index]`, which may be the next after the parameters so far.
    fn argument(&mut self, index: usize) -> Option<Place> {
        if index == self.all.fields.len() {
            let input = Input { name: "arguments".into(), optional: true, ..Input::default() };
            self.all.fields.push(Use { input, ..Use::default() });
        }
        (index < self.all.fields.len()).then(|| vec![index])
    }

    fn note_text(&mut self, expression: &Expression) {
        let inner = expression.get_inner_expression();
        if let Expression::LogicalExpression(it) = inner {
            self.note_text(&it.right);
        }
        if let Some(place) = self.place(inner) {
            self.at(&place).is_text = true;
        }
    }

    fn within(&mut self, parameters: &FormalParameters, body: Option<&FunctionBody>) {
        let outer = self.variables.len();
        parameters.items.iter().for_each(|it| self.bind(&it.pattern, None));
        body.into_iter().for_each(|it| self.visit_function_body(it));
        self.variables.truncate(outer);
    }
}

impl<'a> Visit<'a> for Reader {
    fn visit_member_expression(&mut self, it: &MemberExpression<'a>) {
        self.member(it);
        walk::walk_member_expression(self, it);
    }

    /// To set a property is not to read it.
    fn visit_simple_assignment_target(&mut self, _: &SimpleAssignmentTarget<'a>) {}

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        if let Some(method) = it.callee.get_member_expr() {
            if method.static_property_name().is_some_and(|name| OF_LISTS.contains(&name))
                && let Some(place) = self.place(method.object())
            {
                self.set_kind(&place, Written::List(Arc::default()));
            }
            self.visit_expression(method.object());
        } else if let Some(place) = self.place(&it.callee) {
            self.set_kind(&place, Written::function(Signature::default()));
        } else {
            self.visit_expression(&it.callee);
        }
        self.visit_arguments(&it.arguments);
    }

    fn visit_for_of_statement(&mut self, it: &ForOfStatement<'a>) {
        if let Some(place) = self.place(&it.right) {
            self.set_kind(&place, Written::List(Arc::default()));
        }
        walk::walk_for_of_statement(self, it);
    }

    fn visit_template_literal(&mut self, it: &TemplateLiteral<'a>) {
        it.expressions.iter().for_each(|it| self.note_text(it));
        walk::walk_template_literal(self, it);
    }

    fn visit_binary_expression(&mut self, it: &BinaryExpression<'a>) {
        for (side, other) in [(&it.left, &it.right), (&it.right, &it.left)] {
            match side {
                Expression::UnaryExpression(test) if other.is_specific_string_literal("string") => {
                    self.note_text(&test.argument);
                }
                _ if it.operator.as_str() == "+" => self.note_text(side),
                _ => {}
            }
        }
        walk::walk_binary_expression(self, it);
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        it.init.iter().for_each(|it| self.visit_expression(it));
        let place = it.init.as_ref().and_then(|it| self.place(it));
        self.bind(&it.id, place);
    }

    fn visit_function(&mut self, it: &Function<'a>, _: ScopeFlags) {
        self.nesting += 1;
        self.within(&it.params, it.body.as_deref());
        self.nesting -= 1;
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.within(&it.params, Some(&it.body));
    }
}
