//! Joins each catalogue of messages into one text, and declares its ids to the compiler.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The arguments of each message, by its id. An attribute has the id `message.attribute`.
type Signatures = BTreeMap<String, BTreeSet<String>>;

fn main() {
    // These folders are embedded, and a new file in one must rebuild the binary.
    for folder in ["adapters", "vectors", "harness/messages/en", "harness/messages/zh"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let [english, chinese] = ["en", "zh"].map(|locale| {
        let text = joined(&Path::new("harness/messages").join(locale));
        fs::write(out.join(format!("{locale}.ftl")), &text).expect("the folder can be written");
        signatures(&text)
    });
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "`{id}` needs the same arguments in en and zh");
    }
    fs::write(out.join("ids.rs"), declarations(&english)).expect("the folder can be written");
}

fn joined(folder: &Path) -> String {
    let files = fs::read_dir(folder).expect("the catalogue is there").flatten().map(|file| file.path());
    let files = BTreeSet::from_iter(files.filter(|file| file.extension().is_some_and(|it| it == "ftl")));
    files.into_iter().map(|file| fs::read_to_string(file).expect("the file is UTF-8") + "\n").collect()
}

fn signatures(catalogue: &str) -> Signatures {
    let resource = fluent_syntax::parser::parse(catalogue).unwrap_or_else(|(_, errors)| {
        let line = catalogue[errors[0].pos.start..].lines().next().unwrap_or_default();
        panic!("the catalogue is not valid Fluent at `{line}`: {}", errors[0])
    });
    let mut all = Signatures::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let attributes = message.attributes.iter().map(|it| (format!("{name}.{}", it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|it| (name.to_owned(), it)).chain(attributes) {
            assert!(!all.contains_key(&id), "`{id}` is in the catalogue twice");
            all.insert(id, in_pattern(pattern).into_iter().collect());
        }
    }
    all
}

fn in_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => in_expression(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|it| in_pattern(&it.value)).chain(in_expression(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression(expression: &InlineExpression<&str>) -> Vec<String> {
    match expression {
        InlineExpression::VariableReference { id } => vec![id.name.into()],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_expression).collect()
        }
        _ => Vec::new(),
    }
}

/// A struct for each message that the code names, with a field for each argument. The compiler then flags
/// a wrong id, a wrong argument, and a message that nothing uses. An id with "-" is looked up at run time.
fn declarations(signatures: &Signatures) -> String {
    let mut code = String::new();
    for (id, arguments) in signatures.iter().filter(|(id, _)| !id.contains(['-', '.'])) {
        let fields = String::from_iter(arguments.iter().map(|name| format!("pub {name}: Message,")));
        let values = String::from_iter(arguments.iter().map(|name| format!("({name:?}, self.{name}),")));
        let _ = writeln!(
            code,
            "pub(crate) struct {id} {{ {fields} }} \
             impl {id} {{ pub fn build(self) -> Message {{ Message::own({id:?}, vec![{values}]) }} }}"
        );
    }
    code
}
