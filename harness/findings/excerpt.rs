//! Cuts one function out of a recipe's source, with all that it needs to run.
//!
//! The recipes are written so that this needs no parser: a definition is one paragraph, and an import one line.

use foldhash::HashSet;

use crate::adapter::RecipeSource;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The function, and the definitions that it uses.
    pub functions: String,
    /// The same as a source file that runs, with its imports and its class.
    pub file: String,
}

/// The part of `source` that the function needs which `call` names.
pub fn of(source: &str, syntax: &RecipeSource, call: &str) -> Option<Excerpt> {
    // What ends a class is in the paragraph of its last function, which may be left out.
    let body = source.trim_end().strip_suffix(&syntax.ending)?;
    let name_of = |paragraph| name_of(paragraph, syntax);
    let paragraphs = Vec::from_iter(body.split_inclusive("\n\n"));
    let named = Vec::from_iter(paragraphs.iter().filter_map(|&it| Some((name_of(it)?, it))));
    let defining = |name: &str| named.iter().find(|(defined, _)| *defined == name).map(|&(_, it)| it);

    let mut needed = vec![defining(words(call.split('(').next()?).last()?)?];
    let mut searched = 0;
    while let Some(&paragraph) = needed.get(searched) {
        for used in code_lines(paragraph).flat_map(words).filter_map(defining) {
            needed.extend((!needed.contains(&used)).then_some(used));
        }
        searched += 1;
    }
    let kept = paragraphs.into_iter().filter(|&it| name_of(it).is_none() || needed.contains(&it));
    Some(Excerpt {
        file: format!(
            "{}{}\n",
            without_unused_imports(&String::from_iter(kept), syntax).trim(),
            syntax.ending
        ),
        functions: Vec::from_iter(needed.into_iter().map(unindented)).join("\n"),
    })
}

/// The function or variable that the paragraph defines.
fn name_of<'a>(paragraph: &'a str, syntax: &RecipeSource) -> Option<&'a str> {
    let line = code_lines(paragraph).next()?;
    let is_definition = syntax.definitions.iter().any(|opening| line.starts_with(opening));
    is_definition.then(|| words(line.split(['(', '=']).next()?).last())?
}

fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['/', '*', '#']))
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn unindented(paragraph: &str) -> String {
    let paragraph = paragraph.trim_matches('\n');
    let indent = paragraph.len() - paragraph.trim_start().len();
    Vec::from_iter(paragraph.lines().filter_map(|line| line.get(indent..))).join("\n").replace('\t', "    ")
}

/// Go does not compile a file with an import that it does not use.
fn without_unused_imports(source: &str, syntax: &RecipeSource) -> String {
    let imported = |line| syntax.import.as_ref()?.0.captures(line)?.get(1);
    let code = Vec::from_iter(source.lines().filter(|line| imported(line).is_none())).join("\n");
    let used = HashSet::from_iter(code_lines(&code).flat_map(words));
    let is_used =
        |name: &&str| used.contains(name) && code.contains(&format!("{name}{}", syntax.after_imported_name));
    let needed_part = |line| {
        let Some(names) = imported(line) else { return Some(format!("{line}\n")) };
        let kept = Vec::from_iter(names.as_str().split(", ").filter(is_used)).join(", ");
        (!kept.is_empty()).then(|| format!("{}{kept}{}\n", &line[..names.start()], &line[names.end()..]))
    };
    source.lines().filter_map(needed_part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adapter::facts;
    use crate::model::Language;

    #[test]
    fn a_function_comes_with_what_it_calls_and_imports_and_nothing_else() {
        let source = "import re\nfrom lib import quote, unquote\n\n\n\
            def path(s):\n    return map(segment, s)\n\n\n\
            def segment(s):\n    return quote(s)\n\n\n\
            def read(s):\n    return re.sub(unquote(s))\n";
        let Excerpt { functions, file } =
            of(source, &facts(Language::Python).recipe, "codec.path(s)").unwrap();
        assert_eq!(
            functions,
            "def path(s):\n    return map(segment, s)\ndef segment(s):\n    return quote(s)"
        );
        assert_eq!(
            file,
            "from lib import quote\n\n\ndef path(s):\n    return map(segment, s)\n\n\n\
            def segment(s):\n    return quote(s)\n"
        );
    }
}
