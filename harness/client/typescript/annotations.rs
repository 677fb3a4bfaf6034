//! Turns the syntax of a TypeScript type into plain data.

use std::sync::Arc;

use oxc_ast::ast::{
    BindingPattern, BindingPatternKind, FormalParameters, FunctionBody, TSImportType, TSImportTypeQualifier,
    TSLiteral, TSMappedTypeModifierOperator, TSMethodSignatureKind, TSSignature, TSTupleElement, TSType,
    TSTypeAnnotation, TSTypeOperatorOperator, TSTypeParameterDeclaration, TSTypeParameterInstantiation,
    TSTypeQueryExprName,
};

use super::undeclared;
use super::written::{Generic, Input, Mapped, Name, Shape, Signature, Written, dotted};

pub fn annotation(annotation: Option<&TSTypeAnnotation>) -> Written {
    annotation.map_or(Written::Any, |it| written(&it.type_annotation))
}

pub fn written(syntax: &TSType) -> Written {
    match syntax {
        TSType::TSStringKeyword(_) | TSType::TSTemplateLiteralType(_) => Written::Text,
        TSType::TSNumberKeyword(_) | TSType::TSBigIntKeyword(_) => Written::Number,
        TSType::TSBooleanKeyword(_) => Written::Flag,
        TSType::TSObjectKeyword(_) => Written::map(),
        TSType::TSNeverKeyword(_)
        | TSType::TSNullKeyword(_)
        | TSType::TSUndefinedKeyword(_)
        | TSType::TSVoidKeyword(_) => Written::Nothing,
        TSType::TSLiteralType(it) => match &it.literal {
            TSLiteral::StringLiteral(it) => Written::text(&it.value),
            TSLiteral::NumericLiteral(it) => Written::Literal(it.value.to_string()),
            TSLiteral::BooleanLiteral(it) => Written::Literal(it.value.to_string()),
            TSLiteral::TemplateLiteral(it) => {
                it.single_quasi().map_or(Written::Text, |it| Written::text(&it))
            }
            TSLiteral::BigIntLiteral(_) | TSLiteral::UnaryExpression(_) => Written::Number,
        },
        TSType::TSArrayType(it) => Written::List(written(&it.element_type).into()),
        TSType::TSTupleType(it) => Written::Tuple(it.element_types.iter().map(item).collect()),
        TSType::TSUnionType(it) => Written::Union(it.types.iter().map(written).collect()),
        TSType::TSIntersectionType(it) => Written::Intersection(it.types.iter().map(written).collect()),
        TSType::TSConditionalType(it) if matches!(it.extends_type, TSType::TSInferType(_)) => {
            let TSType::TSInferType(inferred) = &it.extends_type else { return Written::Any };
            let name = inferred.type_parameter.name.to_string();
            Written::Renamed(name, [&it.check_type, &it.true_type].map(written).into())
        }
        // To decide the condition would take a type checker, so a value may be of either branch.
        TSType::TSConditionalType(it) => Written::Union([&it.true_type, &it.false_type].map(written).into()),
        TSType::TSTypeLiteral(it) => Written::Shape(shape(&it.members).into()),
        TSType::TSFunctionType(it) => {
            Written::function(signature(&it.type_parameters, &it.params, Some(&it.return_type), None))
        }
        TSType::TSConstructorType(it) => {
            let constructor = signature(&it.type_parameters, &it.params, Some(&it.return_type), None);
            Written::Shape(Shape { constructors: vec![constructor.into()], ..Shape::default() }.into())
        }
        TSType::TSTypeReference(it) => Written::Named(name(it.type_name.to_string(), &it.type_arguments)),
        TSType::TSImportType(it) => Written::Named(imported(it)),
        TSType::TSTypeQuery(it) => Written::TypeOf(match &it.expr_name {
            TSTypeQueryExprName::TSImportType(it) => imported(it),
            other => name(other.to_ts_type_name().to_string(), &it.type_arguments),
        }),
        TSType::TSTypeOperatorType(it) if it.operator == TSTypeOperatorOperator::Keyof => {
            Written::Keys(written(&it.type_annotation).into())
        }
        TSType::TSIndexedAccessType(it) => {
            Written::Index([&it.object_type, &it.index_type].map(written).into())
        }
        TSType::TSMappedType(it) => Written::Mapped(Arc::new(Mapped {
            key: it.type_parameter.name.to_string(),
            keys: it.type_parameter.constraint.as_ref().map_or(Written::Text, written),
            value: it.type_annotation.as_ref().map_or(Written::Any, written),
            optional: it.optional.map(|it| it != TSMappedTypeModifierOperator::Minus),
        })),
        TSType::TSTypeOperatorType(it) => written(&it.type_annotation),
        TSType::TSParenthesizedType(it) => written(&it.type_annotation),
        TSType::JSDocNullableType(it) => written(&it.type_annotation),
        TSType::JSDocNonNullableType(it) => written(&it.type_annotation),
        _ => Written::Any,
    }
}

type Boxed<'a, T> = Option<oxc_allocator::Box<'a, T>>;

pub fn name(path: String, arguments: &Boxed<TSTypeParameterInstantiation>) -> Arc<Name> {
    let arguments = arguments.iter().flat_map(|it| &it.params).map(written).collect();
    Arc::new(Name { path, from: None, arguments })
}

fn imported(syntax: &TSImportType) -> Arc<Name> {
    fn path(qualifier: &TSImportTypeQualifier) -> String {
        match qualifier {
            TSImportTypeQualifier::Identifier(it) => it.name.to_string(),
            TSImportTypeQualifier::QualifiedName(it) => dotted(&path(&it.left), &it.right.name),
        }
    }
    Arc::new(Name {
        path: syntax.qualifier.as_ref().map(path).unwrap_or_default(),
        from: Some(syntax.source.value.to_string()),
        arguments: syntax.type_arguments.iter().flat_map(|it| &it.params).map(written).collect(),
    })
}

fn item(syntax: &TSTupleElement) -> Input {
    let of = |kind| Input { kind: written(kind), ..Input::default() };
    match syntax {
        TSTupleElement::TSOptionalType(it) => Input { optional: true, ..of(&it.type_annotation) },
        TSTupleElement::TSRestType(it) => Input { optional: true, is_rest: true, ..of(&it.type_annotation) },
        TSTupleElement::TSNamedTupleMember(it) => {
            Input { name: it.label.to_string(), optional: it.optional, ..item(&it.element_type) }
        }
        other => of(other.to_ts_type()),
    }
}

pub fn generics(syntax: &Boxed<TSTypeParameterDeclaration>) -> Vec<Generic> {
    let all = syntax.iter().flat_map(|it| &it.params);
    all.map(|it| Generic {
        name: it.name.to_string(),
        fallback: it.constraint.as_ref().or(it.default.as_ref()).map_or(Written::Any, written),
    })
    .collect()
}

fn annotation_of<'s, 'a>(pattern: &'s BindingPattern<'a>) -> Option<&'s TSTypeAnnotation<'a>> {
    match &pattern.kind {
        BindingPatternKind::AssignmentPattern(it) => annotation_of(&it.left),
        _ => pattern.type_annotation.as_deref(),
    }
}

/// A parameter without a type has the one that the code shows.
pub fn signature(
    type_parameters: &Boxed<TSTypeParameterDeclaration>,
    syntax: &FormalParameters,
    result: Option<&TSTypeAnnotation>,
    body: Option<&FunctionBody>,
) -> Signature {
    let mut parameters = undeclared::parameters(syntax, body);
    let patterns = syntax.items.iter().map(|it| &it.pattern).chain(syntax.rest.iter().map(|it| &it.argument));
    for (parameter, pattern) in parameters.iter_mut().zip(patterns) {
        parameter.optional |= pattern.optional;
        if let Some(declared) = annotation_of(pattern) {
            parameter.kind = written(&declared.type_annotation);
        }
    }
    Signature {
        generics: generics(type_parameters),
        parameters,
        result: annotation(result),
        is_hidden: false,
    }
}

pub fn shape(members: &[TSSignature]) -> Shape {
    let mut shape = Shape::default();
    for member in members {
        let (key, optional, kind) = match member {
            TSSignature::TSPropertySignature(it) => {
                (&it.key, it.optional, annotation(it.type_annotation.as_deref()))
            }
            TSSignature::TSMethodSignature(it) => {
                let method = signature(&it.type_parameters, &it.params, it.return_type.as_deref(), None);
                match it.kind {
                    TSMethodSignatureKind::Method => (&it.key, it.optional, Written::function(method)),
                    TSMethodSignatureKind::Get => (&it.key, false, method.result),
                    TSMethodSignatureKind::Set => continue,
                }
            }
            TSSignature::TSIndexSignature(it) => {
                shape.rest = Some(annotation(Some(&it.type_annotation)));
                continue;
            }
            TSSignature::TSCallSignatureDeclaration(it) => {
                let call = signature(&it.type_parameters, &it.params, it.return_type.as_deref(), None);
                shape.calls.push(call.into());
                continue;
            }
            TSSignature::TSConstructSignatureDeclaration(it) => {
                let call = signature(&it.type_parameters, &it.params, it.return_type.as_deref(), None);
                shape.constructors.push(call.into());
                continue;
            }
        };
        let property = |name| Input { name: String::from(name), kind, optional, ..Input::default() };
        shape.properties.extend(key.static_name().map(property));
    }
    shape
}
