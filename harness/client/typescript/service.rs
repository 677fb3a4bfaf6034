//! Finds the declared types of an object that the host has listed.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::evaluate::Evaluator;
use super::files::Symbol;
use super::value::{Lazy, Record, Value};
use super::written::{Module, Written};
use crate::client::declared::{Member, Script, ScriptClass};

/// The type of what the steps lead to, if the types on the way declare it.
pub fn reached(types: &Evaluator, start: &[Symbol], keys: &[String]) -> Option<Rc<Record>> {
    let start = Lazy::Both(start.iter().map(|it| Lazy::Known(types.instance(it, &[]))).collect());
    keys.iter().try_fold(types.record(&start)?, |record, key| {
        let name = key.split('(').next().filter(|it| !it.is_empty());
        let member =
            name.map_or(Some(record.clone()), |it| types.record(&record.properties.get(it)?.kind))?;
        match member.calls.first() {
            Some(call) if member.properties.is_empty() || name.is_none() => types.record(&call.result()),
            _ => Some(member),
        }
    })
}

/// The declaration of a class, by its name.
pub fn named(types: &Evaluator, class: &ScriptClass) -> Option<Symbol> {
    let file = Path::new(&class.file);
    let find = |modules: &[Arc<Module>], name: &str| {
        let paths = |module: &Arc<Module>| {
            let is_named = |path: &&String| path.rsplit('.').next() == Some(name);
            Vec::from_iter(
                module
                    .types
                    .keys()
                    .filter(is_named)
                    .map(|path| Symbol { module: module.clone(), path: path.clone() }),
            )
        };
        modules.iter().flat_map(paths).find(Symbol::is_class)
    };
    // Bundlers rename a class to `_Name`, `Name$1` or `Name2`.
    let bare = class.name.trim_start_matches('_').split('$').next().unwrap_or_default();
    let names = [&class.name, bare, bare.trim_end_matches(|it: char| it.is_ascii_digit())];
    let in_any = |modules: &[Arc<Module>]| names.iter().find_map(|name| find(modules, name));
    in_any(&types.files.entries(file)).or_else(|| in_any(&types.files.package(file)))
}

/// The declared type that has all of these methods, for a class that is minified or an object that has no class.
pub fn fitting(types: &Evaluator, script: &Script, methods: &[&Member]) -> Option<(Symbol, Rc<Record>)> {
    let field = script.path.last().map_or("", |it| it.split('(').next().unwrap_or_default());
    let is_named_alike = |it: &Symbol| it.split().1.eq_ignore_ascii_case(field);
    let declares_one = |it: &Symbol| {
        it.declarations().iter().any(|it| match &it.body {
            Written::Shape(body) => {
                body.properties.iter().any(|it| methods.iter().any(|method| method.name == it.name))
            }
            _ => false,
        })
    };
    let mut files =
        Vec::from_iter(script.classes.iter().map(|it| &it.file).chain(methods.iter().map(|it| &it.file)));
    files.sort();
    files.dedup();
    let mut fitting: Vec<(Symbol, Rc<Record>)> = Vec::new();
    for package in files.iter().map(|it| types.files.package(Path::new(it))) {
        for symbol in
            package.iter().flat_map(Symbol::all_in).filter(|it| is_named_alike(it) || declares_one(it))
        {
            let Value::Record(record) = types.instance(&symbol, &[]) else { continue };
            let has = |method: &&Member| {
                let slot = record.properties.get(&method.name);
                slot.is_some_and(|it| {
                    it.is_hidden || types.record(&it.kind).is_some_and(|it| !it.calls.is_empty())
                })
            };
            // A package may declare a type twice, for `import` and for `require`.
            if methods.iter().all(has) && fitting.iter().all(|it| it.0.path != symbol.path) {
                fitting.push((symbol, record));
            }
        }
    }
    // Of several, the one that is named like the field is meant, or else the only one that has the least besides.
    let rank = |(symbol, record): &(Symbol, Rc<Record>)| {
        (!is_named_alike(symbol), symbol.is_class() == script.classes.is_empty(), record.properties.len())
    };
    fitting.sort_by_key(rank);
    let is_tied = matches!(&fitting[..], [first, second, ..] if rank(first) == rank(second));
    fitting.into_iter().next().filter(|_| !is_tied)
}
