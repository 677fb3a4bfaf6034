//! Reads JSON with comments and final commas, as a `tsconfig.json` may have them.

use oxc_allocator::Allocator;
use oxc_ast::ast::{Expression, ObjectPropertyKind};
use oxc_parser::Parser;
use oxc_span::SourceType;
use serde_json::Value as Json;

/// Keeps objects, arrays and strings. Every other value becomes null.
pub fn read(text: &str) -> Option<Json> {
    let allocator = Allocator::default();
    Parser::new(&allocator, text, SourceType::mjs()).parse_expression().ok().as_ref().map(json)
}

fn json(value: &Expression) -> Json {
    match value {
        Expression::StringLiteral(it) => it.value.as_str().into(),
        Expression::ArrayExpression(it) => {
            it.elements.iter().filter_map(|it| it.as_expression()).map(json).collect()
        }
        Expression::ObjectExpression(it) => Json::from_iter(it.properties.iter().filter_map(|it| match it {
            ObjectPropertyKind::ObjectProperty(it) => Some((it.key.static_name()?, json(&it.value))),
            ObjectPropertyKind::SpreadProperty(_) => None,
        })),
        _ => Json::Null,
    }
}
