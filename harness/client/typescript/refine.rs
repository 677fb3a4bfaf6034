//! Adds what a method's code shows to what its declaration leaves open.

use crate::client::declared::{Parameter, Type};

/// Parameters are paired by position, since minifiers rename them.
pub fn refine(declared: &mut [Parameter], shown: Vec<Parameter>) {
    for (declared, shown) in declared.iter_mut().zip(shown) {
        declared.on |= shown.on;
        declared.optional |= shown.optional && declared.kind == Type::Any;
        match (&mut declared.kind, shown.kind) {
            (kind @ Type::Any, shown) => *kind = shown,
            (Type::Map(item), shown @ Type::Fields(_)) if **item == Type::Any => declared.kind = shown,
            (Type::Fields(fields), Type::Fields(shown)) => {
                for field in fields {
                    field.on |= shown.iter().any(|it| it.name == field.name && it.on);
                }
            }
            _ => {}
        }
    }
}
