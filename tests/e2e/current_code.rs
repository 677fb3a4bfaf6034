//! What runs is the team's current source under the team's own settings, and the built-in results
//! depend on no setting of this machine.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::SystemTime;

use serde_json::{Value as Json, json};

use crate::project::{Outcome, Project};

/// A project whose adapter has these keys, and one call that is tested on the text "b".
fn project(keys: &str, call: &str) -> Project {
    let calls = format!("implementations: {{ urls: {{ encode-param: {} }} }}", json!(call));
    let project = Project::with_config(&format!("vectors: v.yaml\nadapters:\n  team: {{ {keys}, {calls} }}"));
    project.set_texts(&["b"]);
    project
}

fn shell(project: &Project, script: &str) {
    Outcome::from(Command::new("sh").args(["-c", script]).current_dir(project.path("")).output().unwrap())
        .exits(0);
}

fn check(project: &Project, only: &str, env: &[(&str, &str)]) -> Outcome {
    project.command(&["check", "--only", only]).envs(env.iter().copied()).output().unwrap().into()
}

#[track_caller]
fn output(project: &Project, env: &[(&str, &str)]) -> Json {
    check(project, "team", env).never_says("broken");
    project.column("team/urls", "encode-param", "actual")[0].take()
}

/// Writes the file with a time that never changes, and is older than any build.
fn write_dated(project: &Project, name: &str, text: &str) {
    project.write(name, text);
    let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    File::open(project.path(name)).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn java_runs_a_source_and_no_old_class_of_it() {
    let escaper = |word: &str| {
        format!(
            "package p; public class Esc {{ public static String run(String s) {{ return s.replace(\"b\", \"{word}\"); }} }}"
        )
    };
    let by_reflection = "Class.forName(\"p.Esc\").getMethod(\"run\", String.class).invoke(null, s)";
    for (classpath, call) in [
        ("[src, old.jar]", "p.Esc.run(s)"),
        ("[src, old.jar]", by_reflection),
        ("[old, src]", "p.Esc.run(s)"),
        ("[old]", "p.Esc.run(s)"),
    ] {
        let project = project(&format!("language: java, classpath: {classpath}"), call);
        project.write("src/p/Esc.java", escaper("old"));
        shell(&project, "javac -d old src/p/Esc.java && jar cf old.jar -C old .");
        let folder = if classpath == "[old]" { "old" } else { "src" };
        write_dated(&project, &format!("{folder}/p/Esc.java"), &escaper("new"));
        project.write("src/module-info.java", "module p {}");
        assert_eq!(output(&project, &[]), "new", "{classpath} {call}");
    }
}

#[test]
fn python_runs_a_source_and_not_bytecode_of_the_same_size_and_time() {
    let project = project("language: python, prelude: import urls", "s.replace('b', urls.WORD)");
    write_dated(&project, "urls.py", "WORD = 'old'");
    shell(&project, "python3 -m py_compile urls.py");
    write_dated(&project, "urls.py", "WORD = 'new'");
    assert_eq!(output(&project, &[]), "new");
}

#[test]
fn php_runs_a_source_and_not_what_opcache_kept() {
    let project = project("language: php, prelude: require 'urls.php';", "str_replace('b', word(), $s)");
    let (cache, ini) = (project.path("ini"), format!(":{}", project.path("ini").display()));
    let settings = "opcache.enable_cli=1\nopcache.validate_timestamps=0\nopcache.file_update_protection=0";
    project.write("ini/x.ini", format!("{settings}\nopcache.file_cache={cache:?}"));
    for word in ["old", "new"] {
        write_dated(&project, "urls.php", &format!("<?php function word() {{ return '{word}'; }}"));
        assert_eq!(output(&project, &[("PHP_INI_SCAN_DIR", &ini)]), word);
    }
}

#[test]
fn java_keeps_the_default_charset_of_its_locale_under_any_path() {
    let call = "s.replace(\"b\", java.nio.charset.Charset.defaultCharset().name())";
    for dir in ["plain", "支付"] {
        let project = project(&format!("language: java, dir: {dir}"), call);
        let main = "class Main { public static void main(String[] a) { System.out.print(java.nio.charset.Charset.defaultCharset()); } }";
        project.write("Main.java", main).write(&format!("{dir}/empty"), "");
        shell(&project, "LC_ALL=C java Main.java > alone");
        assert_eq!(output(&project, &[("LC_ALL", "C")]), project.read("alone"));
    }
}

#[test]
fn python_keeps_the_charset_of_its_locale() {
    let project =
        project("language: python, prelude: import sys", "s.replace('b', str(sys.flags.utf8_mode))");
    assert_eq!(output(&project, &[("PYTHONUTF8", "0")]), "0");
}

#[test]
fn built_in_go_behaves_as_a_new_module_does() {
    let project = Project::with_config("vectors: v.yaml\nrequire: []");
    let main = "package main\nimport (\"fmt\"; \"net/url\")\nfunc main() { _, err := url.Parse(\"http://a:1:2/\"); fmt.Print(err != nil) }";
    project.write("v.yaml", "vectors: [{ url: 'http://a:1:2/' }]").write("main.go", main);
    shell(&project, "go run main.go > refuses");
    check(&project, "go/Parse", &[("GODEBUG", "urlstrictcolons=0"), ("GOFLAGS", "-mod=vendor")]).exits(0);
    let refuses = project.column("go/Parse", "split", "actual")[0].get("error").is_some();
    assert_eq!(refuses.to_string(), project.read("refuses"));
}

#[test]
fn a_teams_go_keeps_its_flags() {
    let project = project(
        "language: go, prelude: \"import \\\"strings\\\"\\nvar word string\"",
        "strings.ReplaceAll(s, \"b\", word)",
    );
    assert_eq!(output(&project, &[("GOFLAGS", "-ldflags=-X=main.word=set")]), "set");
}

#[test]
fn only_a_teams_php_follows_php_ini() {
    let project = project("language: php", "str_replace('b', ini_get('arg_separator.output'), $s)");
    project.write("ini/x.ini", "arg_separator.output = \"&amp;\"");
    let ini = format!(":{}", project.path("ini").display());
    assert_eq!(output(&project, &[("PHP_INI_SCAN_DIR", &ini)]), "&amp;");
    project.write("v.yaml", "vectors: [{ pairs: [[a, b], [c, d]] }]");
    check(&project, "php/http_build_query", &[("PHP_INI_SCAN_DIR", &ini)]);
    assert_eq!(project.column("php/http_build_query", "build-query", "actual"), json!(["a=b&c=d"]));
}

#[test]
fn node_code_may_start_a_worker_thread() {
    let call = "new Promise((ok, no) => new Worker('./echo.mjs', { workerData: s }).on('message', ok).on('error', no))";
    let project = project("language: js, prelude: 'import { Worker } from \"node:worker_threads\"'", call);
    project.write(
        "echo.mjs",
        "import * as it from 'node:worker_threads'; it.parentPort.postMessage(it.workerData);",
    );
    assert_eq!(output(&project, &[]), "b");
}

#[test]
fn a_stub_in_place_of_a_runtime_is_a_missing_runtime() {
    let project = Project::with_config("vectors: v.yaml");
    for name in ["java", "javac", "python3", "node", "go"] {
        let stub = format!("stubs/{name}");
        project.set_texts(&["b"]).write(&stub, "#!/bin/sh\necho 'No runtime is installed.' >&2; exit 1");
        fs::set_permissions(project.path(&stub), Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", project.path("stubs").display(), std::env::var("PATH").unwrap());
    let run = || Outcome::from(project.command(&["check"]).env("PATH", &path).output().unwrap());
    run().exits(0).says("install JDK 11+").never_says("broken");
    project.write("urlconform.yaml", "vectors: v.yaml\nrequire: [java/recipe]");
    run().exits(2).says("only a stub");
}

#[test]
fn a_build_tool_is_needed_only_by_calls_that_use_the_project() {
    for (call, status) in [("s", 0), ("Urls.same(s)", 0), ("shop.Links.same(s)", 2)] {
        let project = project("language: java", call);
        let class =
            |name| format!("public class {name} {{ public static String same(String s) {{ return s; }} }}");
        project.write("pom.xml", "<project/>").write("Urls.java", class("Urls"));
        project.write("src/main/java/shop/Links.java", format!("package shop; {}", class("Links")));
        shell(&project, "mkdir bin && ln -s \"$(command -v java)\" bin/java");
        let outcome =
            check(&project, "team", &[("PATH", project.path("bin").to_str().unwrap())]).exits(status);
        assert_eq!(outcome.stdout.contains("`mvn` is not on PATH"), status == 2);
    }
}

#[test]
fn a_variable_with_a_dot_in_its_name_reaches_the_code() {
    let call = "s.replace('b', process.env['app.one'] + process.env['app-two'])";
    assert_eq!(output(&project("language: js, env: { app.one: x }", call), &[("app-two", "y")]), "xy");
}

#[test]
fn classes_that_maven_built_before_an_edit_do_not_run() {
    let source = |word: &str| {
        format!(
            "package p; public class Esc {{ public static String run(String s) {{ return s.replace(\"b\", {word}); }} }}"
        )
    };
    let project = project("language: java, classpath: [target/classes]", "p.Esc.run(s)");
    write_dated(&project, "src/main/java/p/Esc.java", &source("\"old\""));
    shell(
        &project,
        "javac -d target/classes src/main/java/p/Esc.java && touch -t 202001010000 target/classes/p/Esc.class",
    );
    assert_eq!(output(&project, &[]), "old");
    project.write("src/main/java/p/Esc.java", source("\"new\""));
    assert_eq!(output(&project, &[]), "new");
    project.write("src/main/java/p/Esc.java", source("generated()"));
    check(&project, "team", &[]).exits(2).says("older than their sources");
}
