//! The tested code that can replace a faulty call.

use super::findings::Culprit;
use crate::model::{Language, Op, Policy, Results};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy<'a> {
    /// The recipe's name, such as `java/recipe`.
    pub recipe: &'a str,
    pub language: Language,
    /// The recipe's function for the op.
    pub code: String,
}

/// The recipe in the culprit's language, unless it follows another policy or this run found it wrong.
pub fn of<'a>(results: &'a Results, Culprit { name, op }: Culprit) -> Option<Remedy<'a>> {
    let replaced = results.implementation(name).filter(|it| !it.is_recipe())?;
    let language = results.adapter_of(replaced)?.language?;
    let recipe = results.implementation(&format!("{language}/recipe"))?;
    let check = recipe.check(op)?;
    let signature =
        &if matches!(op, Op::SignQuery | Op::SignUrl) { replaced } else { recipe }.policy.signature;
    let wanted = Policy { signature: signature.clone(), ..Policy::clone(&replaced.policy) };
    if wanted != *recipe.policy || check.rows.iter().any(|row| row.verdict.differs()) {
        return None;
    }
    let code = definition(&recipe.implementation()?.source.as_ref()?.code, check.call.as_ref()?)?;
    Some(Remedy { recipe: &recipe.name, language, code })
}

/// The paragraph of `source` that defines the function which `call` names.
fn definition(source: &str, call: &str) -> Option<String> {
    let name = call.split('(').next()?.rsplit(['.', ':']).next()?;
    let opening = format!(" {name}(");
    let mut paragraphs = source.split("\n\n").map(|paragraph| paragraph.trim_matches('\n'));
    let defines = |line: &str| {
        let keyword = line.split_whitespace().next().unwrap_or_default();
        line.contains(&opening) && ["def", "export", "func", "public"].contains(&keyword)
    };
    let function = paragraphs.find(|paragraph| paragraph.lines().any(defines))?;
    let indent = function.len() - function.trim_start().len();
    let lines = function.lines().filter_map(|line| line.get(indent..)).filter(|line| !line.is_empty());
    Some(lines.collect::<Vec<_>>().join("\n").replace('\t', "    "))
}
