//! No files of the harness import each other in a circle, and its folders stand in the documented order, so
//! each can be understood before its users.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;

/// A module's path under the crate, such as `["judge", "url"]`.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// The code of each file, without comments, tests, and what it merely passes on with `pub use`.
fn sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("harness");
    let unread = pattern(r"(?m)^\s*//.*|^pub(\(\w+\))? use [^;]*;|^#\[cfg\(test\)\]\nmod \w+ \{(?s:.*)");
    let source = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(&root).ok()?.to_str()?.strip_suffix(".rs")?;
        let module = name.split('/').filter(|it| !["mod", "lib"].contains(it)).map(String::from);
        let code = std::fs::read_to_string(file.path()).unwrap();
        (!name.ends_with("tests")).then(|| (module.collect(), unread.replace_all(&code, "").into()))
    };
    walkdir::WalkDir::new(&root).into_iter().flatten().filter_map(source).collect()
}

/// Every path in the code, with `a::{b, c}` written out as `a::b` and `a::c`.
fn paths(code: &str) -> BTreeSet<String> {
    let innermost_group = pattern(r"([\w:]+::)\{([^{}]*)\}");
    let mut code = code.to_owned();
    while innermost_group.is_match(&code) {
        let written_out = |group: &regex_lite::Captures| {
            Vec::from_iter(group[2].split(',').map(|name| format!("{}{}", &group[1], name.trim()))).join(",")
        };
        code = innermost_group.replace_all(&code, written_out).into();
    }
    pattern(r"\w+(::\w+)+").find_iter(&code).map(|path| path.as_str().into()).collect()
}

/// Whether the code has an item of this name at its top level, or in a macro such as `words!`.
fn defines(code: &str, name: &str) -> bool {
    let kinds = ["const", "enum", "fn", "static", "struct", "trait", "type"];
    let mut items =
        code.lines().filter(|it| (!it.starts_with(' ') || it.contains("pub enum")) && it.contains(name));
    items.any(|line| {
        let words = Vec::from_iter(line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.windows(2).any(|pair| kinds.contains(&pair[0]) && pair[1] == name)
    })
}

/// The file that defines what a path names; `None` for another crate's.
fn definition<'a>(sources: &'a Sources, from: &Module, path: &str) -> Option<&'a Module> {
    let mut module = from.clone();
    for (index, name) in path.split("::").enumerate() {
        let child = [&module[..], &[name.into()]].concat();
        match name {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if sources.contains_key(&child) => module = child,
            _ if index == 0 => return None,
            // The module defines the item, or passes it on from a file under it.
            _ => {
                let mut under = sources.iter().filter(|(other, _)| other.starts_with(&module));
                module =
                    under.find(|(_, code)| defines(code, name)).map_or(module.clone(), |(it, _)| it.clone());
                break;
            }
        }
    }
    sources.get_key_value(&module).map(|(module, _)| module)
}

/// The other files that each file uses.
fn imports(sources: &Sources) -> BTreeMap<&Module, BTreeSet<&Module>> {
    let imports_of = |(module, code): (&Module, &String)| {
        let files = paths(code).into_iter().filter_map(|path| definition(sources, module, &path));
        BTreeSet::from_iter(files.filter(|&file| file != module))
    };
    sources.iter().map(|source| (source.0, imports_of(source))).collect()
}

/// Each import from a folder that comes later in the order, as `a -> b`.
fn backward_imports(sources: &Sources, order: &[&str]) -> Vec<String> {
    let rank = |file: &Module| order.iter().position(|folder| file.first().is_some_and(|it| it == folder));
    let all =
        imports(sources).into_iter().flat_map(|(user, used)| used.into_iter().map(move |file| (user, file)));
    let backward = all.filter(|(user, file)| rank(user).is_some_and(|own| rank(file) > Some(own)));
    backward.map(|(user, file)| format!("{} -> {}", user.join("/"), file.join("/"))).collect()
}

/// Each import that lies on a circle, as `a -> b`.
fn circular_imports(sources: &Sources) -> Vec<String> {
    let imports = imports(sources);
    let reaches = |start: &Module, goal: &Module| {
        let (mut seen, mut open) = (BTreeSet::new(), Vec::from_iter(&imports[start]));
        while let Some(&file) = open.pop() {
            if seen.insert(file) {
                open.extend(&imports[file]);
            }
        }
        seen.contains(goal)
    };
    let all = imports.iter().flat_map(|(&user, used)| used.iter().map(move |&file| (user, file)));
    let circular = all.filter(|(user, file)| reaches(file, user));
    circular.map(|(user, file)| format!("{} -> {}", user.join("/"), file.join("/"))).collect()
}

#[test]
fn no_import_lies_on_a_circle() {
    let sources = sources();
    assert!(sources.len() > 100, "{:?}", sources.keys());
    let circular = circular_imports(&sources);
    assert!(
        circular.is_empty(),
        "move what both sides need into a file of its own:\n{}",
        circular.join("\n")
    );
}

#[test]
fn each_folder_uses_only_those_that_the_docs_name_before_it() {
    let table = include_str!("../docs/development.md").split("| Folder | Job |").nth(1).unwrap();
    let cells = table
        .trim_start()
        .lines()
        .take_while(|row| row.starts_with('|'))
        .filter_map(|row| row.split('|').nth(1));
    let order = Vec::from_iter(cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)));
    let sources = sources();
    let folders = BTreeSet::from_iter(sources.keys().filter(|it| it.len() > 1).map(|it| &*it[0]));
    assert_eq!(BTreeSet::from_iter(order.iter().copied()), folders);
    assert_eq!(backward_imports(&sources, &order), [""; 0]);
    assert_ne!(backward_imports(&sources, &Vec::from_iter(order.into_iter().rev())), [""; 0]);
}

#[test]
fn a_circle_is_found_through_groups_inline_paths_and_reexports() {
    let files = [
        ("a", "fn run() { b::step() }\npub struct Shared;"),
        ("a/b", "use crate::{c::{Item, other}, fmt};"),
        ("a/leaf", "use super::Shared;"),
        ("c", ""),
        ("c/item", "use crate::a::Shared;\npub struct Item;"),
    ];
    let sources = files.map(|(name, code)| (name.split('/').map(String::from).collect(), code.into()));
    assert_eq!(circular_imports(&sources.into()), ["a -> a/b", "a/b -> c/item", "c/item -> a"]);
}
