//! The parameters of a JavaScript client's methods. The runtime knows no types, so they are read from
//! TypeScript source, from declaration files, from JSDoc, and else from what the code does with them.

mod annotations;
mod builtins;
mod code;
mod evaluate;
mod files;
mod forms;
mod jsdoc;
mod located;
mod loose_json;
mod parse;
mod paths;
mod refine;
mod service;
#[cfg(test)]
mod tests;
mod undeclared;
mod value;
mod vocabulary;
mod written;

use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::declared::{Member, Objects, Script, Type};
use evaluate::Evaluator;
use files::{Files, Symbol};
use value::{Callable, Record, Scope};
use vocabulary::{Vocabulary, positions, with_names};

/// What has been read for one client.
#[derive(Default)]
pub struct Declarations {
    files: Files,
    /// The declared types of the services so far, by the keys of the steps to them.
    services: Mutex<HashMap<Vec<String>, Vec<Symbol>>>,
}

impl Declarations {
    /// Gives the members of one service their parameters, and describes the named types among those in
    /// `objects`. A member that is declared private is dropped, and a method that can be called in several
    /// ways is listed once for each. The members of other languages' hosts stay as they are.
    pub fn complete(&self, members: Vec<Member>, objects: &mut Objects) -> Vec<Member> {
        let Some(script) = members.iter().find_map(|it| it.script.as_ref()) else { return members };
        let types = Evaluator::new(&self.files);
        let records = self.records(&types, script, &members);
        let mut vocabulary = Vocabulary::new(&types, objects);
        let mut completed = Vec::new();
        for mut member in members {
            let declared = records.iter().find_map(|it| it.properties.get(&member.name));
            let script = member.script.take().unwrap_or_default();
            if declared.is_some_and(|it| it.is_hidden) {
                continue;
            }
            if member.parameters.is_none() {
                completed.push(member);
                continue;
            }
            let calls = match member.key.as_str() {
                "()" => records.iter().map(|it| it.calls.clone()).find(|it| !it.is_empty()),
                _ => declared.and_then(|it| Some(types.record(&it.kind)?.calls.clone())),
            };
            let calls = calls.filter(|it| !it.is_empty());
            completed.extend(self.method(&types, &mut vocabulary, &member, &script, calls));
        }
        completed
    }

    /// The types that declare the service's members, the most exact first.
    fn records(&self, types: &Evaluator, script: &Script, members: &[Member]) -> Vec<Rc<Record>> {
        let services = || self.services.lock().expect("no thread panics here");
        let mut symbols = Vec::from_iter(script.classes.iter().filter_map(|it| service::named(types, it)));
        let mut records = Vec::from_iter(symbols.iter().filter_map(|it| types.instance(it, &[]).record()));
        records.extend((0..script.path.len()).rev().find_map(|known| {
            let start = services().get(&script.path[..known]).cloned()?;
            service::reached(types, &start, &script.path[known..])
        }));
        let is_declared = |it: &Member| records.iter().any(|record| record.properties.contains_key(&it.name));
        let is_open =
            |it: &&Member| it.parameters.is_some() && !is_declared(it) && self.located(it).is_none();
        let open = Vec::from_iter(members.iter().filter(is_open).filter(|it| is_inherent(it, script)));
        if !open.is_empty()
            && let Some((symbol, record)) = service::fitting(types, script, &open)
        {
            symbols.push(symbol);
            records.push(record);
        }
        services().insert(script.path.clone(), symbols);
        records
    }

    /// The function on the member's line, if it is in TypeScript or has JSDoc.
    fn located(&self, member: &Member) -> Option<Callable> {
        let module = self.files.module(Path::new(&member.file));
        let on_line =
            module.functions.iter().filter(|it| member.line.is_some_and(|line| it.lines.contains(&line)));
        let on_line = Vec::from_iter(on_line);
        let only = on_line.first().filter(|_| on_line.len() == 1);
        let function = on_line.iter().find(|it| it.name == member.name).or(only)?;
        Some(Scope::new(&module, "").callable(&function.signature))
    }

    /// One member for each way to call the method.
    fn method(
        &self,
        types: &Evaluator,
        vocabulary: &mut Vocabulary,
        member: &Member,
        script: &Script,
        declared: Option<Vec<Callable>>,
    ) -> Vec<Member> {
        let signature = parse::function(&script.source).unwrap_or_default();
        let shown = Scope::new(&Arc::default(), "").callable(&Arc::new(signature));
        let is_declared = declared.is_some();
        let calls = declared.unwrap_or_else(|| vec![self.located(member).unwrap_or_else(|| shown.clone())]);
        if calls.iter().any(|it| it.signature.is_hidden) {
            return Vec::new();
        }
        let mut ways = forms::overloads(types, &calls);
        if !is_declared {
            ways.iter_mut().for_each(|way| drop(way.slots.drain(..script.bound.min(way.slots.len()))));
        }
        // Code that takes several lists of parameters shows little of any one.
        let shown = if calls.len() == 1 { with_names(positions(types, &shown)) } else { Vec::new() };
        let shown = vocabulary.parameters(shown.get(script.bound..).unwrap_or_default());
        let ways = Vec::from_iter(ways.into_iter().flat_map(|it| forms::with_commands(types, script, it)));
        let completed = ways.iter().map(|way| {
            let mut parameters = vocabulary.parameters(&way.slots);
            refine::refine(&mut parameters, shown.clone());
            // What a method requires is part of it, whichever package declares the type.
            for parameter in parameters.iter_mut().filter(|it| !it.optional) {
                if let Type::Object { id, origin } = &mut parameter.kind
                    && !id.starts_with("new ")
                {
                    origin.clone_from(&member.origin);
                }
            }
            let key =
                if ways.len() > 1 { format!("{}({})", member.key, way.label) } else { member.key.clone() };
            let is_command = way.is_command && ways.len() > 1;
            Member { key, is_command, parameters: Some(parameters), ..member.clone() }
        });
        completed.collect()
    }
}

/// Whether the member comes from the service's own classes. A function that it merely holds says nothing of its type.
fn is_inherent(member: &Member, script: &Script) -> bool {
    script.classes.is_empty() || script.classes.iter().any(|it| it.file == member.origin)
}
