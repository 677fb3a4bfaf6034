//! The types that no file declares: TypeScript's utility types, and those of the runtime.

use indexmap::IndexMap;

use super::value::{Lazy, Record, Slot, Value};

/// The modules of Node's whose types a client takes.
pub const NODE_MODULES: [&str; 7] = ["buffer", "fs", "http", "https", "stream", "stream/web", "url"];

/// The types without text that the host can make. For those that it has no sample of, it makes `{}`.
const RUNTIME_TYPES: [&str; 22] = [
    "AbortController",
    "AbortSignal",
    "Agent",
    "ArrayBuffer",
    "Blob",
    "BodyInit",
    "Date",
    "Error",
    "File",
    "FormData",
    "Headers",
    "HeadersInit",
    "Map",
    "Readable",
    "ReadableStream",
    "RegExp",
    "Request",
    "RequestInit",
    "Response",
    "URL",
    "URLSearchParams",
    "Writable",
];

/// A type of TypeScript's own library, or of the runtime's.
pub fn builtin(name: &str, arguments: &[Lazy], value: impl Fn(&Lazy) -> Value) -> Value {
    let lazy = |at: usize| arguments.get(at).cloned().unwrap_or(Lazy::Known(Value::Any));
    let argument = |at| value(&lazy(at));
    let changed = |change: &dyn Fn(&mut IndexMap<String, Slot>)| {
        argument(0).record().map_or(Value::Any, |it| it.changed(change))
    };
    let first_call =
        || argument(0).record().and_then(|it| it.calls.iter().chain(&it.constructors).next().cloned());
    match name {
        "String" | "Lowercase" | "Uppercase" | "Capitalize" | "Uncapitalize" | "PropertyKey" => Value::Text,
        "Number" | "BigInt" => Value::Number,
        "Boolean" => Value::Flag,
        "Array" | "ReadonlyArray" | "ArrayLike" | "Iterable" | "Set" | "ReadonlySet" => {
            Value::List(lazy(0).into())
        }
        "Readonly" | "NonNullable" | "NoInfer" | "Awaited" | "Promise" | "PromiseLike" => argument(0),
        "Partial" | "Required" => {
            changed(&|all| all.values_mut().for_each(|it| it.optional = name == "Partial"))
        }
        "Pick" | "Omit" => {
            let keys = argument(1).keys();
            changed(&|all| all.retain(|key, _| keys.contains(key) == (name == "Pick")))
        }
        "Exclude" | "Extract" => {
            let keys = argument(1).keys();
            let stays = |it: &Value| match it.clone().keys().first() {
                Some(key) if !keys.is_empty() => keys.contains(key) == (name == "Extract"),
                _ => true,
            };
            Value::union(argument(0).alternatives().into_iter().filter(stays))
        }
        "Record" | "Object" => keyed(argument(0), lazy(1)).into(),
        "Parameters" | "ConstructorParameters" => {
            first_call().map_or(Value::Any, |it| Value::Tuple(it.parameters()))
        }
        "ReturnType" | "InstanceType" => first_call().map_or(Value::Any, |it| value(&it.result())),
        "Function" => Value::Builtin("callback".into()),
        "Buffer" | "Uint8Array" | "ArrayBufferView" | "BufferSource" => Value::Builtin("bytes".into()),
        _ if RUNTIME_TYPES.contains(&name) => Value::Builtin(name.into()),
        _ => Value::Any,
    }
}

/// An object with these keys, which may be literals or any string.
pub fn keyed(keys: Value, value: Lazy) -> Record {
    let is_open = keys.clone().alternatives().iter().any(|it| !matches!(it, Value::Literal(_)));
    let properties =
        keys.keys().into_iter().map(|key| (key.clone(), Slot::new(&key, value.clone()))).collect();
    Record { properties, rest: is_open.then_some(value), ..Record::default() }
}
