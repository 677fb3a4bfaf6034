//! Every call that the convention recommends, copied from the page into a program of its own and run on the
//! page's examples, as a reader would. No part of urlconform takes part in running them.

use std::collections::BTreeMap;
use std::process::Command;

use regex_lite::Regex;
use serde_json::Value as Json;
use urlconform::messages::Locale;
use urlconform::model::Op;

use crate::project::{Outcome, Project};

/// What a program prints for an error.
const ERROR: &str = "ERROR";

#[derive(Debug, PartialEq)]
struct Page {
    /// Each op with its input, and with its result or `None` for an error.
    examples: Vec<(Op, String, Option<String>)>,
    languages: BTreeMap<String, Code>,
}

#[derive(Debug, PartialEq)]
struct Code {
    file: String,
    source: String,
    import: String,
    calls: BTreeMap<Op, String>,
}

fn read(project: &Project, name: &str, locale: Locale) -> Page {
    let page = project.read(&format!("reports/{name}"));
    assert!(page.lines().count() <= 150 && !page.contains("not tested for this copy"), "{page}");
    let title = |op: Op| urlconform::ops::title(op).text(locale).to_owned();
    let ops = BTreeMap::from_iter(Op::ALL.iter().map(|&op| (title(op), op)));
    let labelled = format!("({})(?:: |：)`([^`]+)`", Vec::from_iter(ops.keys().cloned()).join("|"));
    let example = Regex::new(&format!("{labelled} → (?:`([^`]+)`|an error|报错)")).unwrap();
    let examples = Vec::from_iter(
        example
            .captures_iter(&page)
            .map(|it| (ops[&it[1]], it[2].into(), it.get(3).map(|it| it.as_str().into()))),
    );
    assert_eq!(examples.len(), page.matches('→').count(), "{page}");

    let link = Regex::new(r"\[`(.+?)`\]\((.+?)#(\w+)\)(?:[^`\n]*`([^`]+)`)?").unwrap();
    let call = Regex::new(&labelled).unwrap();
    let code = |section: &str| {
        let (heading, section) = section.split("\n## ").next()?.split_once('\n')?;
        let link = link.captures(section)?;
        assert_eq!(link[3], heading.to_lowercase());
        let reference = project.read(&format!("reports/{}", &link[2]));
        let block =
            reference.split_once(&format!("\n### {heading}\n")).unwrap().1.split("\n```").nth(1).unwrap();
        let code = Code {
            file: link[1].into(),
            source: block.split_once('\n').unwrap().1.into(),
            import: link.get(4).map_or("", |it| it.as_str()).into(),
            calls: call.captures_iter(section).map(|it| (ops[&it[1]], it[2].into())).collect(),
        };
        // The file's name and the import are the only other code, apart from a word on Go's module.
        let others = 1 + usize::from(!code.import.is_empty()) + usize::from(heading == "Go");
        assert_eq!(section.matches('`').count(), 2 * (code.calls.len() + others), "{section}");
        Some((link[3].to_owned(), code))
    };
    Page { examples, languages: page.split("\n### ").skip(1).filter_map(code).collect() }
}

/// The texts of what the page shows: one text, the items of a list, or the names and values of pairs.
fn texts(shown: &str) -> Vec<&str> {
    if shown.starts_with("[\"") { shown.split('"').skip(1).step_by(2).collect() } else { vec![shown] }
}

/// How to write a program that prints the texts of each result on a line, with tabs between them.
struct Runtime {
    file: &'static str,
    /// With the places `IMPORT` and `STEPS`.
    program: &'static str,
    /// With the places `TEXT`, `ITEMS`, `PAIRS` and `CALL`.
    step: &'static str,
    pair: [&'static str; 2],
    command: &'static str,
}

fn runtime(language: &str) -> Runtime {
    match language {
        "java" => Runtime {
            file: "Main.java",
            program: r#"IMPORT import java.util.*;
                class Main {
                  static String show(Object it) {
                    if (it instanceof Map.Entry) return ((Map.Entry<?, ?>) it).getKey() + "\t" + ((Map.Entry<?, ?>) it).getValue();
                    if (it instanceof List) return String.join("\t", ((List<?>) it).stream().map(Main::show).toArray(String[]::new));
                    return (String) it;
                  }
                  public static void main(String[] arguments) throws Exception {
                    var out = new java.io.PrintStream(System.out, true, "UTF-8");
                    STEPS
                  }
                }"#,
            step: r#"try { String s = TEXT, name = "id"; List<String> items = List.of(ITEMS);
                List<Map.Entry<String, String>> pairs = List.of(PAIRS); out.println(show(CALL));
                } catch (IllegalArgumentException error) { out.println("ERROR"); }"#,
            pair: ["Map.entry(", ")"],
            command: "javac -encoding UTF-8 *.java && java Main",
        },
        "python" => Runtime {
            file: "main.py",
            program: "IMPORT\nshow = lambda it: it if isinstance(it, str) else '\\t'.join(map(show, it))\nSTEPS",
            step: "s, name, items, pairs = TEXT, 'id', [ITEMS], [PAIRS]\n\
                try: print(show(CALL))\nexcept ValueError: print('ERROR')",
            pair: ["(", ")"],
            command: "python3 -X utf8 main.py",
        },
        "js" => Runtime {
            file: "main.mjs",
            program: "IMPORT\nSTEPS",
            step: "try { const s = TEXT, name = 'id', items = [ITEMS], pairs = [PAIRS];
                console.log('%s', [CALL].flat(2).join('\\t')); } catch { console.log('ERROR'); }",
            pair: ["[", "]"],
            command: "node main.mjs",
        },
        "go" => Runtime {
            file: "main.go",
            program: r#"package main
                IMPORT
                import ("fmt"; "strings")
                func show(results ...any) string {
                    if len(results) > 1 && results[1] != nil { return "ERROR" }
                    texts, _ := results[0].([]string)
                    if text, ok := results[0].(string); ok { return text }
                    pairs, _ := results[0].([][2]string)
                    for _, pair := range pairs { texts = append(texts, pair[0], pair[1]) }
                    return strings.Join(texts, "\t")
                }
                func main() {
                    STEPS
                }"#,
            step: r#"func(s, name string, items []string, pairs [][2]string) { fmt.Println(show(CALL))
                }(TEXT, "id", []string{ITEMS}, [][2]string{PAIRS})"#,
            pair: ["{", "}"],
            command: "printf 'module urlconform\\ngo 1.19\\n' > go.mod && go run .",
        },
        "php" => Runtime {
            file: "main.php",
            program: "<?php IMPORT
                function show($it) { return is_array($it) ? implode(\"\\t\", array_map('show', $it)) : $it; }
                STEPS",
            step: r#"[$s, $name, $items, $pairs] = [TEXT, 'id', [ITEMS], [PAIRS]];
                try { echo show(CALL), "\n"; } catch (Exception) { echo "ERROR\n"; }"#,
            pair: ["[", "]"],
            command: "php main.php",
        },
        other => panic!("the page has code for {other}"),
    }
}

fn run(language: &str, code: &Code, page: &Page) {
    let Runtime { file, program, step, pair: [open, close], command } = runtime(language);
    let examples = Vec::from_iter(page.examples.iter().filter(|it| code.calls.contains_key(&it.0)));
    assert!(code.calls.keys().all(|op| examples.iter().any(|it| it.0 == *op)), "a call has no example");
    let steps = examples.iter().map(|(op, input, _)| {
        let items = Vec::from_iter(texts(input).into_iter().map(|text| Json::from(text).to_string()));
        let pairs = items.chunks_exact(2).map(|pair| format!("{open}{}{close}", pair.join(", ")));
        let step = step.replace("TEXT", &items[0]).replace("ITEMS", &items.join(", "));
        step.replace("PAIRS", &Vec::from_iter(pairs).join(", ")).replace("CALL", &code.calls[op]) + "\n"
    });
    let folder = Project::new();
    folder.write(&code.file, &code.source);
    folder.write(file, program.replace("IMPORT", &code.import).replace("STEPS", &String::from_iter(steps)));
    let output = Command::new("sh").args(["-c", command]).current_dir(folder.path("")).output().unwrap();
    let wanted = examples.iter().map(|it| it.2.as_deref().map_or(ERROR.into(), |it| texts(it).join("\t")));
    let printed = Outcome::from(output).exits(0).stdout;
    assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(wanted), "{language}");
}

fn follow(config: &str, languages: usize, calls: usize) {
    let project = Project::with_config(config);
    project.run(&["check", "--only", "*/recipe"]).exits(0);
    let page = read(&project, "convention.md", Locale::En);
    assert_eq!(page, read(&project, "convention.zh.md", Locale::Zh));
    assert_eq!(page.languages.len(), languages);
    for (language, code) in &page.languages {
        assert_eq!(code.calls.len(), calls, "{language}");
        run(language, code, &page);
    }
}

#[test]
fn under_the_rules_that_init_writes() {
    follow("policy: rfc3986\naccept: [equivalent, accepts]", 5, 6);
}

#[test]
fn under_form_with_every_kind_of_call() {
    let policy = "policy: { preset: form, lists: comma, signature: oauth1 }";
    follow(&format!("{policy}\nrequire: [{{ match: '*/recipe', ops: [name-download] }}]"), 5, 10);
}

#[test]
fn under_a_partners_odd_rules() {
    follow("policy: { bare: '+/,', plus: literal, hex: lower, dot-segments: keep, lists: indexed }", 5, 8);
}

#[test]
fn under_legacy_charsets() {
    follow("policy: { preset: form, charset: gbk, signature: wechat-v2 }", 3, 7);
    follow("policy: { charset: windows-1252, lists: brackets }", 3, 8);
}
