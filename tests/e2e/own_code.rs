//! A team's own functions, in each language.

use std::time::SystemTime;

use serde_json::json;

use crate::project::{Outcome, Project};

/// A service in a folder whose path has a space and Chinese. Its helper writes "c" as "cSUFFIX".
struct Service {
    language: &'static str,
    files: &'static [(&'static str, &'static str)],
    prelude: &'static str,
    call: &'static str,
}

const JAVA: Service = Service {
    language: "java",
    files: &[(
        "com/example/Urls.java",
        "package com.example; public class Urls { public static final String END = \"cSUFFIX\"; \
         public static String same(String s) { System.out.print(\"噪音\"); return s; } }",
    )],
    prelude: "import com.example.Urls;",
    call: "Urls.same(s).replace(\"c\", Urls.END)",
};
const PYTHON: Service = Service {
    language: "python",
    files: &[(
        "app/urls.py",
        "def encode(s):\n    print('噪音', end='')\n    return s.replace('c', 'cSUFFIX')\n",
    )],
    prelude: "from app import urls",
    call: "urls.encode(s)",
};
const ES_MODULE: Service = Service {
    language: "js",
    files: &[
        (
            "urls.mjs",
            "import { end } from 'dep'; export async function encode(s) { console.log('噪音'); return s.replace('c', end); }",
        ),
        ("node_modules/dep/index.js", "exports.end = 'cSUFFIX';"),
    ],
    prelude: "import { encode } from './urls.mjs'",
    call: "encode(s)",
};
const COMMON_JS: Service = Service {
    language: "js",
    files: &[("urls.js", "exports.encode = (s) => s.replace('c', 'cSUFFIX');")],
    prelude: "const urls = require('./urls')",
    call: "urls.encode(s);",
};
const GO: Service = Service {
    language: "go",
    files: &[
        ("go.mod", "module example.com/shop\n\ngo 1.16\n"),
        (
            "internal/urls/urls.go",
            "package urls\nimport \"strings\"\nfunc Encode(s string) (string, error) { print(\"噪音\"); return strings.ReplaceAll(s, \"c\", \"cSUFFIX\"), nil }",
        ),
    ],
    prelude: "import \"example.com/shop/internal/urls\"",
    call: "urls.Encode(s)",
};
const PHP: Service = Service {
    language: "php",
    files: &[
        (
            "vendor/autoload.php",
            "<?php spl_autoload_register(fn($name) => require __DIR__ . '/../src/Urls.php');",
        ),
        (
            "src/Urls.php",
            "<?php namespace App; class Urls { function encode($s) { echo '噪音'; return str_replace('c', 'cSUFFIX', $s); } }",
        ),
    ],
    prelude: "require __DIR__ . '/vendor/autoload.php'; $urls = new App\\Urls();",
    call: "$urls->encode($s)",
};

const DIR: &str = "支付 服务";

impl Service {
    /// The prelude is on line 8, and the call on line 12.
    fn configure(&self, project: &Project, prelude: &str, call: &str) {
        let (language, call) = (self.language, json!(call));
        project.set_texts(&["abc"]).write(
            "urlconform.yaml",
            format!(
                "vectors: [v.yaml]\nadapters:\n  team:\n    language: {language}\n    dir: {DIR}\n    prelude: |\n\n      {prelude}\n    \
                 implementations:\n      urls:\n        decode-param: {first}\n        encode-param: {call}\n",
                first = if language == "php" { "$s" } else { "s" },
            ),
        );
    }

    fn write(&self, project: &Project, suffix: &str) {
        for (name, code) in self.files {
            project.write(&format!("{DIR}/{name}"), code.replace("SUFFIX", suffix));
        }
    }

    fn runs_as_it_is_now_and_is_left_untouched(&self) {
        let project = Project::new();
        self.configure(&project, self.prelude, self.call);
        let tree = || -> Vec<(_, SystemTime)> {
            let entries = walkdir::WalkDir::new(project.path(DIR)).sort_by_file_name().into_iter().flatten();
            entries
                .map(|entry| (entry.path().to_owned(), entry.path().metadata().unwrap().modified().unwrap()))
                .collect()
        };
        for (suffix, status, locale) in [("", 0, "C"), ("x", 1, "zh_CN.GBK"), ("y", 1, "C.UTF-8")] {
            self.write(&project, suffix);
            let before = tree();
            let output =
                project.command(&["check", "--only", "team"]).env("LC_ALL", locale).output().unwrap();
            Outcome::from(output).exits(status).never_says("噪音");
            assert_eq!(
                project.column("team/urls", "encode-param", "actual"),
                json!([format!("abc{suffix}")])
            );
            assert_eq!(tree(), before);
        }
    }

    /// Each mistake is a prelude, a call, the line to blame and the compiler's words.
    fn reports(&self, mistakes: &[(&str, &str, usize, &str)]) {
        let project = Project::new();
        self.write(&project, "");
        for (prelude, call, line, words) in mistakes {
            self.configure(&project, prelude, call);
            let outcome = project.run(&["check", "--only", "team", "--only", "rust"]).exits(2).says(words);
            outcome.says(&format!("`team` is broken: urlconform.yaml:{line}:"));
            assert_eq!(project.rows("rust/url", "encode-param").len(), 1);
            let report = project.read("reports/results.json");
            assert!(
                !report.contains(project.path("").to_str().unwrap())
                    && !report.contains(env!("CARGO_TARGET_TMPDIR"))
            );
        }
    }
}

#[test]
fn java() {
    JAVA.runs_as_it_is_now_and_is_left_untouched();
    JAVA.reports(&[
        (JAVA.prelude, "Urls.sane(s)", 12, "cannot find symbol"),
        ("import com.exampel.Urls;", "s", 8, "package com.exampel does not exist"),
        (JAVA.prelude, "s.length()", 12, "returned java.lang.Integer, not a string"),
    ]);
}

#[test]
fn python() {
    PYTHON.runs_as_it_is_now_and_is_left_untouched();
    PYTHON.reports(&[
        (PYTHON.prelude, "urls.encod(s)", 12, "has no attribute 'encod'"),
        (PYTHON.prelude, "urls.encode(s s)", 12, "SyntaxError"),
        ("import nowhere", "s", 8, "No module named 'nowhere'"),
        (PYTHON.prelude, "None", 12, "returned nothing, not a string"),
    ]);
}

#[test]
fn js() {
    ES_MODULE.runs_as_it_is_now_and_is_left_untouched();
    COMMON_JS.runs_as_it_is_now_and_is_left_untouched();
    COMMON_JS.reports(&[
        (COMMON_JS.prelude, "urls.encod(s)", 12, "urls.encod is not a function"),
        (COMMON_JS.prelude, "urls.encode(s", 12, "SyntaxError"),
        ("require('./nowhere')", "s", 8, "Cannot find module './nowhere'"),
        ("import './nowhere.js'", "s", 8, "Cannot find module"),
    ]);
}

#[test]
fn go() {
    GO.runs_as_it_is_now_and_is_left_untouched();
    GO.reports(&[
        (GO.prelude, "urls.Encod(s) + urls.Encode", 12, "undefined: urls.Encod"),
        ("import \"example.com/shop/nowhere\"", "s", 8, "example.com/shop/nowhere"),
    ]);
}

#[test]
fn php() {
    PHP.runs_as_it_is_now_and_is_left_untouched();
    PHP.reports(&[
        (PHP.prelude, "$urls->encod($s)", 12, "Call to undefined method"),
        (PHP.prelude, "rawurlencode($s", 12, "Parse error"),
        ("require 'nowhere.php';", "$s", 8, "Failed opening required"),
    ]);
}

fn one_call(language: &str, more: &str, op: &str, call: &str, vector: &str) -> serde_json::Value {
    let calls = format!("implementations: {{ urls: {{ {op}: {} }} }}", json!(call));
    let project = Project::with_config(&format!(
        "vectors: v.yaml\nadapters:\n  team: {{ language: {language}, {more} {calls} }}"
    ));
    project.write("v.yaml", format!("vectors:\n- {vector}")).check_team().never_says("broken");
    project.rows("team/urls", op).remove(0)
}

#[test]
fn half_an_emoji_comes_back_as_it_is() {
    for (language, call) in
        [("java", "s.substring(0, 1)"), ("js", "s.slice(0, 1)"), ("python", "s.replace('😀', '\\ud83d')")]
    {
        assert_eq!(
            one_call(language, "", "decode-param", call, "wire: 😀")["actual"],
            json!({ "hex": "eda0bd" }),
            "{language}"
        );
    }
}

#[test]
fn each_languages_usual_map_is_read_as_pairs() {
    for (language, call) in [
        (
            "java",
            "new java.util.HashMap<>(java.util.Map.of(\"q\", new String[] {\"1\", \"2\"}, \"a[b]\", \"3\"))",
        ),
        ("python", "{'a[b]': '3', 'q': ['1', '2']}"),
        ("python", "{'a': {'b': '3'}, 'q': ['1', '2']}"),
        (
            "java",
            "new java.util.TreeMap<>(java.util.Map.of(\"a\", java.util.Map.of(\"b\", \"3\"), \"q\", java.util.List.of(1, 2)))",
        ),
        (
            "go",
            "map[string]interface{}{\"q\": []string{\"1\", \"2\"}, \"a\": map[string]string{\"b\": \"3\"}}",
        ),
        (
            "python",
            "type('Multi', (dict,), {'lists': dict.items, 'items': lambda _: []})({'a[b]': ['3'], 'q': ['1', '2']})",
        ),
        ("js", "({ a: { b: '3' }, q: ['1', '2'] })"),
        ("go", "map[string][]string{\"q\": {\"1\", \"2\"}, \"a[b]\": {\"3\"}}"),
        ("php", "[['a[b]', '3'], ['q', '1'], ['q', '2']]"),
    ] {
        let call = match language {
            "java" => format!("s.equals(\"a=b\") ? java.util.Map.of(\"a\", \"b\") : {call}"),
            "python" => format!("{{'a': 'b'}} if s == 'a=b' else {call}"),
            "js" => format!("s == 'a=b' ? {{ a: 'b' }} : {call}"),
            "go" => format!(
                "map[bool]interface{{}}{{true: map[string]string{{\"a\": \"b\"}}, false: {call}}}[s == \"a=b\"]"
            ),
            _ => format!("$s == 'a=b' ? ['a' => 'b'] : {call}"),
        };
        assert_eq!(
            one_call(language, "", "parse-query", &call, "query: a[b]=3&q=1&q=2")["verdict"],
            "same",
            "{language}"
        );
    }
}

#[test]
fn a_panic_is_a_fault_and_false_is_a_refusal() {
    assert_eq!(one_call("go", "", "encode-param", "s[:1]", "text: ''")["verdict"], "fault");
    assert_eq!(one_call("php", "", "encode-param", "$s ?: false", "text: ''")["verdict"], "rejects");
    assert_eq!(one_call("js", "", "encode-param", "s || null", "text: ''")["causes"], json!(["wrong-type"]));
}

#[test]
fn no_report_holds_an_env_value_or_a_path() {
    let env = "env: { KEY: hunter2+sec ret }, prelude: 'import os',";
    let signs = one_call("python", env, "encode-param", "s.replace('b', 'b' + os.environ['KEY'])", "text: b");
    assert_eq!(signs["actual"], "b$KEY");
    let encodes =
        "__import__('urllib.parse').parse.quote_plus(s.replace('b', 'b' + os.environ['KEY'] + os.getcwd()))";
    assert_eq!(one_call("python", env, "encode-param", encodes, "text: b")["actual"], "b$KEY…");
    assert_eq!(one_call("python", env, "decode-segment", "s", "wire: hunter2+sec ret")["verdict"], "same");
    let call = "s if s == 'a' else open(os.getcwd() + '/' + os.environ['KEY'])";
    let refusal = one_call("python", env, "encode-param", call, "text: b")["actual"]["error"].to_string();
    assert!(refusal.ends_with("'…/$KEY'\""), "{refusal}");
}

#[test]
fn a_virtualenv_brings_its_packages() {
    let project = Project::new();
    let run = |program: &str, arguments: &[&str]| {
        Outcome::from(
            std::process::Command::new(program)
                .args(arguments)
                .current_dir(project.path(""))
                .output()
                .unwrap(),
        )
        .exits(0)
    };
    run("python3", &["-m", "venv", "--without-pip", ".venv"]);
    let python = project.path(".venv/bin/python");
    let packages =
        run(python.to_str().unwrap(), &["-c", "import site; print(site.getsitepackages()[0], end='')"])
            .stdout;
    project.write(&format!("{packages}/only_here.py"), "same = str").set_texts(&["b"]);
    let adapter = "language: python, runtime: .venv, prelude: import only_here, implementations: { urls: { encode-param: only_here.same(s) } }";
    project
        .write("urlconform.yaml", format!("vectors: v.yaml\nadapters:\n  team: {{ {adapter} }}"))
        .check_team()
        .exits(0);
}

#[test]
fn a_second_runtime_shows_what_an_upgrade_changes() {
    let project = Project::with_config(
        "vectors: v.yaml\nadapters:\n  next: { language: js, builtin: true, env: { NODE_OPTIONS: -r ../next.js } }",
    );
    let patch = "Object.defineProperty(process.versions, 'node', { value: '99.0.0' }); globalThis.escape = encodeURIComponent;";
    let config = project.read("urlconform.yaml").replace("..", project.path("").to_str().unwrap());
    project.write("next.js", patch).write("urlconform.yaml", config).set_texts(&["中"]);
    let outcome = project.run(&["check", "--only", "js", "--only", "next"]).exits(0);
    outcome
        .says("to next 99.0.0")
        .says("next/escape encode-param 1 better")
        .says("required: js/recipe, next/recipe");
}

#[test]
fn anything_with_then_is_awaited() {
    let call = "({ then: (resolve) => resolve(decodeURIComponent(s)) })";
    assert_eq!(one_call("js", "", "decode-segment", call, "wire: a%20b")["verdict"], "same");
}

#[test]
fn a_typo_on_the_way_to_a_refusal_is_a_fault() {
    for (language, refusal, verdict) in [
        ("python", "BadInput()", "fault"),
        ("python", "s.refuse()", "fault"),
        ("python", "(lambda: 0)(s)", "fault"),
        ("python", "__import__('absent')", "fault"),
        ("python", "__import__('re').match('a', s).group()", "same"),
        ("js", "new BadInput()", "fault"),
        ("js", "s.refuse()", "fault"),
        ("js", "require('absent')", "fault"),
        ("js", "new URL(s)", "same"),
        ("php", "throw new BadInput()", "fault"),
        ("php", "refuse()", "fault"),
        ("php", "throw new Error('bad')", "same"),
        ("java", "Class.forName(\"BadInput\")", "fault"),
    ] {
        let call = match language {
            "python" => format!("s if s == 'a' else {refusal}"),
            "js" => format!("s == 'a' ? s : {refusal}"),
            "java" => format!("s.equals(\"a\") ? s : {refusal}"),
            _ => format!("$s == 'a' ? $s : {refusal}"),
        };
        assert_eq!(
            one_call(language, "", "decode-param", &call, "wire: '%'")["verdict"],
            verdict,
            "{refusal}"
        );
    }
}

#[test]
fn a_call_that_changes_the_trivial_input_is_a_mistake_in_the_config() {
    for (op, call, output) in [
        ("encode-param", "('v=' + quote(s))[1:]", "gives =a for"),
        ("decode-segment", "unquote(s)[1:]", "for the trivial input a"),
        ("build-query", "'?' + urlencode(pairs)", "gives ?a=b for"),
        ("parse-query", "parse_qsl(urlsplit(s).query)", "so that it gives the pair"),
        ("encode-param", "s + ''.join(map(str, range(20)))", "‹31 bytes›"),
    ] {
        let project = Project::with_python(&[(op, call)], &["a b"]);
        project.check_team().exits(2).says("urlconform.yaml:8:").says(output);
        project.run(&["baseline", "--only", "team"]).exits(2);
    }
}

#[test]
fn a_wrong_answer_to_the_trivial_input_that_real_code_gives_is_a_finding() {
    for (op, call) in [
        ("encode-param", "''.join(f'%{byte:02X}' for byte in s.encode())"),
        ("build-query", "urlencode([*pairs, ('format', 'json')])"),
        ("sign-query", "urlencode(pairs) + '&key=k'"),
    ] {
        let project = Project::with_python(&[(op, call)], &[]);
        project.write("v.yaml", "vectors: [{ text: b }, { pairs: [[c, d]] }]").check_team().exits(1);
    }
}

#[test]
fn a_source_that_does_not_compile_is_named_with_its_line() {
    for service in [JAVA, PYTHON, ES_MODULE, COMMON_JS, GO, PHP] {
        let project = Project::new();
        service.configure(&project, service.prelude, service.call);
        service.write(&project, "");
        let (name, code) =
            service.files.iter().find(|(name, _)| name.to_lowercase().contains("urls.")).unwrap();
        let code = format!("{}\n\n) (", code.trim_end());
        project.write(&format!("{DIR}/{name}"), &code).check_team().exits(2);
        let place = format!("{DIR}/{name}:{}: ", code.lines().count());
        let report = project.read("reports/results.json");
        assert!(report.contains(&format!("\"{place}")), "{place} is not in {report}");
    }
}

#[test]
fn a_prelude_with_a_package_reaches_what_is_private_to_it() {
    let go = |package: &str| {
        format!(
            "package {package}\nvar end string\nfunc init() {{ end = \"c\" }}\nfunc main() {{ panic(0) }}\nfunc same(s string) string {{ return s + end[1:] }}"
        )
    };
    for (language, dir, prelude, call, name, code) in [
        (
            "java",
            ".",
            "package p;",
            "Urls.same(s)",
            "p/Urls.java",
            "package p; class Urls { static String same(String s) { return s; } }".into(),
        ),
        ("go", "urls", "package urls", "same(s)", "urls/urls.go", go("urls")),
        ("go", ".", "package main", "same(s)", "serve.go", go("main")),
    ] {
        let config = |dir: &str| {
            let calls = format!("implementations: {{ urls: {{ encode-param: {call} }} }}");
            format!(
                "vectors: v.yaml\nadapters:\n  team: {{ language: {language}, dir: {dir}, prelude: {prelude}, {calls} }}"
            )
        };
        let project = Project::with_config(&config(dir));
        project
            .write("go.mod", "module example.com/shop")
            .write(name, code)
            .set_texts(&["b"])
            .check_team()
            .exits(0);
        if dir == "urls" {
            project
                .write("urlconform.yaml", config("."))
                .check_team()
                .exits(2)
                .says("not the folder of package urls");
        }
    }
}

/// A TypeScript project that has this repository's compiler, and an old build beside a source.
fn typescript_project(module_type: &str) -> Project {
    let adapter = "language: js, prelude: 'import encode from \"@/urls\"', implementations: { urls: { encode-param: encode(s) } }";
    let project = Project::with_config(&format!("vectors: v.yaml\nadapters:\n  team: {{ {adapter} }}"));
    project
        .set_texts(&["b"])
        .write("package.json", json!({ "type": module_type }).to_string())
        .write("tsconfig.json", "{ \"extends\": \"./tsconfig.base.json\", // a comment\n }")
        .write("tsconfig.base.json", r#"{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }"#)
        .write("src/words/index.ts", "export * from './word.js'")
        .write("src/words/word.js", "throw new Error('an old build')")
        .write("src/words/word.ts", "export enum Word { B = 'new' }")
        .write(
            "src/urls.ts",
            "import { Word } from './words'\nexport default (s: string) => s.replace('b', Word.B)",
        );
    let modules = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules");
    std::os::unix::fs::symlink(modules, project.path("node_modules")).unwrap();
    project
}

#[test]
fn typescript_runs_from_its_source() {
    for module_type in ["commonjs", "module"] {
        let project = typescript_project(module_type);
        project.check_team().exits(1);
        assert_eq!(project.column("team/urls", "encode-param", "actual"), json!(["new"]));
        project.write("src/words/word.ts", "\n\nexport enum Word { ) }");
        project.check_team().exits(2).says("src/words/word.ts:3: does not compile");
    }
}

#[test]
fn typescript_without_a_compiler_says_what_to_install() {
    let project = typescript_project("commonjs");
    std::fs::remove_file(project.path("node_modules")).unwrap();
    project.write("older-node.cjs", "delete require('module').stripTypeScriptTypes");
    let output =
        project.command(&["check", "--only", "team"]).env("NODE_OPTIONS", "-r ./older-node.cjs").output();
    Outcome::from(output.unwrap()).exits(2).says("npm install --save-dev tsx");
}
