//! `init` on projects as they are laid out, with only the call filled in afterwards.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::Project;

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::new();
    files.iter().fold(&project, |project, (path, text)| project.write(path, text));
    project
}

fn config(project: &Project) -> Json {
    project.run(&["init"]).exits(0);
    serde_saphyr::from_str(&project.read("urlconform.yaml")).unwrap()
}

/// What `init` found out about each service, without the calls.
fn services(files: &[(&str, &str)]) -> Json {
    let mut services = config(&project(files))["adapters"].take();
    for service in services.as_object_mut().unwrap().values_mut() {
        service.as_object_mut().unwrap().shift_remove("implementations");
    }
    services
}

/// Writes the calls in place of the placeholders, in order.
fn fill_in(project: &Project, calls: &[&str]) {
    let fill = |config: String, call| config.replacen("client: TODO", &format!("encode-param: {call}"), 1);
    project.write("urlconform.yaml", calls.iter().fold(project.read("urlconform.yaml"), fill));
}

#[test]
fn each_service_of_a_monorepo_runs_once_its_call_is_written() {
    let project = project(&[
        ("package.json", r#"{ "workspaces": ["web"], "devDependencies": { "prettier": "3" } }"#),
        ("billing/composer.json", r#"{ "config": { "vendor-dir": "libs" } }"#),
        ("billing/libs/autoload.php", "<?php function encode($s) { return urlencode($s); }"),
        ("orders/go.mod", "module example.com/orders\n"),
        ("orders/main.go", "package main\nfunc main() {}"),
        ("orders/internal/links/a.go", "package urls\nimport \"net/url\"\nvar Encode = url.QueryEscape"),
        ("search/pyproject.toml", "\u{FEFF}[project]\r\nname = \"Shop-Search\"\r\n"),
        ("search/src/admin/__init__.py", "raise SystemExit"),
        ("search/src/shop_search/__init__.py", "from in_virtualenv import encode"),
        (
            "web/package.json",
            r#"{ "type": "module", "exports": { ".": { "types": "./a.d.ts", "import": "./a.js" } } }"#,
        ),
        ("web/a.js", "export const encode = encodeURI;"),
        ("web/node_modules/other/package.json", r#"{ "main": "a.js", "dependencies": {} }"#),
        ("web/node_modules/other/a.js", ""),
        ("examples/demo/go.mod", "module demo"),
        ("examples/demo/demo.go", "package demo"),
    ]);
    let create = "python3 -m venv --without-pip .venv && cd .venv/lib/*/site-packages &&
        echo 'from urllib.parse import quote_plus as encode' > in_virtualenv.py";
    assert!(
        Command::new("sh").args(["-c", create]).current_dir(project.path("")).status().unwrap().success()
    );

    assert_eq!(config(&project)["survey"], json!(["python", "js", "go", "php"]));
    fill_in(&project, &["encode($s)", "urls.Encode(s)", "shop_search.encode(s)", "lib.encode(s)"]);
    // The first three only spell values another way.
    project.run(&["check", "--only", "billing", "--only", "orders", "--only", "search"]).exits(0);
    project.run(&["check", "--only", "web"]).exits(1).says("delimiter-left-bare");
}

#[test]
fn no_check_passes_while_a_call_is_not_filled_in() {
    let project = project(&[("urls.py", "from urllib.parse import quote_plus"), ("urls.php", "<?php")]);
    config(&project);
    let unfilled = || project.run(&["check"]).exits(2).says("is still TODO").never_says("policy holds");
    unfilled();
    fill_in(&project, &["urls.quote_plus(s)"]);
    unfilled();
    project.run(&["baseline"]).exits(2);
    fill_in(&project, &["urlencode($s)"]);
    project.run(&["check"]).exits(0).never_says("required: java/recipe");

    let empty = Project::new();
    empty.run(&["init"]).exits(0).says("an example");
    empty.run(&["check"]).exits(2).says("is still TODO");
}

#[test]
fn a_config_is_never_overwritten() {
    let project = Project::with_config("policy: form");
    project.run(&["init"]).exits(2).says("already exists");
    assert_eq!(project.read("urlconform.yaml"), "policy: form");
}

#[test]
fn a_java_module_is_a_service_only_if_it_has_sources() {
    let found = services(&[
        ("pom.xml", "<project/>"),
        ("api/pom.xml", "<project/>"),
        ("api/src/main/java/module-info.java", "module api {}"),
        ("api/src/main/java/com/example/App.java", "package com.example;"),
        (
            "api/src/main/java/com/example/http/ApiClient.java",
            "/* A client. */\r\npackage com.example.http;\r\n",
        ),
        ("api/src/test/java/TestClient.java", "package tests;"),
        ("app/build.gradle.kts", ""),
        ("app/src/main/kotlin/Links.kt", "package com.example.app\r\n\r\nobject Links"),
    ]);
    let expected = json!({
        "api": { "language": "java", "dir": "api", "prelude": "import com.example.http.*;" },
        "app": { "language": "java", "dir": "app", "prelude": "import com.example.app.*;" },
    });
    assert_eq!(found, expected);
}

#[test]
fn java_without_a_build_tool_is_compiled_from_its_sources() {
    let source =
        "package com.example; public class Urls { public static String keep(String s) { return s; } }";
    let project = project(&[("src/com/example/Urls.java", source)]);
    config(&project);
    fill_in(&project, &["Urls.keep(s)"]);
    project.run(&["check"]).exits(1).says("delimiter-left-bare");
}

#[test]
fn a_package_is_imported_from_its_source_unless_that_would_start_a_server() {
    let found = services(&[
        ("built/package.json", r#"{ "main": "lib/client" }"#),
        ("built/lib/client.js", ""),
        ("built/src/client.ts", ""),
        ("server/package.json", r#"{ "main": "app.js", "scripts": { "start": "node app.js" } }"#),
        ("server/app.js", ""),
        ("typed/package.json", r#"{ "main": "dist/index.js" }"#),
        ("typed/dist/index.js", ""),
        ("typed/src/index.ts", ""),
        ("typed/node_modules/typescript/package.json", "{}"),
    ]);
    assert_eq!(found["built"]["prelude"], r#"const lib = require("./lib/client.js")"#);
    assert_eq!(found["server"], json!({ "language": "js", "dir": "server" }));
    assert_eq!(found["typed"]["prelude"], r#"import * as lib from "./src/index.ts""#);
}

#[test]
fn any_folders_give_distinct_names_and_stay_text() {
    let folders = ["a/api", "b/api", "sdk/go", "null", "1", "订单 #1: 'x\"\n"];
    let files = folders.map(|folder| [format!("{folder}/go.mod"), format!("{folder}/a.go")]);
    let found =
        services(&Vec::from_iter(files.iter().flatten().map(|file| (&**file, "module m\npackage m"))));
    let found = found.as_object().unwrap();
    assert_eq!(Vec::from_iter(found.keys()), ["1", "a-api", "b-api", "null", "sdk-go", "订单-1-x"]);
    assert!(folders.iter().all(|folder| found.values().any(|service| service["dir"] == *folder)));
}

#[test]
fn a_build_file_with_no_code_gives_an_example_in_its_language() {
    let only = |files| services(files).as_object().unwrap().values().next().unwrap().clone();
    assert_eq!(only(&[("pom.xml", "<project/>")]), json!({ "language": "java" }));
    assert_eq!(only(&[("conftest.py", ""), ("api/pom.xml", "<project/>")])["language"], "java");
    assert_eq!(only(&[("package.json", "{}")]), json!({ "language": "js" }));
    let python = only(&[("requirements.txt", ""), (".venv/pyvenv.cfg", "")]);
    assert_eq!(python, json!({ "language": "python", "runtime": ".venv" }));
}
