//! `init` on projects as they are laid out, with only the call filled in afterwards.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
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

/// The block of the one service, without its implementations.
fn only_service(files: &[(&str, &str)]) -> Json {
    let found = services(files);
    let [service] = Vec::from_iter(found.as_object().unwrap().values())[..] else { panic!("{found}") };
    service.clone()
}

const MANAGE: &str = r#"os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")"#;
const BOOT: &str = "package shop;\r\n@SpringBootApplication\r\nclass Shop {}";
const GIN: &str = "module shop\n\nrequire (\n\tgithub.com/gin-gonic/gin v1.10.0\n)\n";

#[test]
fn an_app_starts_only_once_its_endpoints_are_listed() {
    let page = "<?php touch(__DIR__ . '/../ran'); header('Location: /orders/' . urlencode($_GET['id']));";
    let project = project(&[
        ("shop/composer.json", r#"{ "type": "project" }"#),
        ("shop/public/index.php", page),
        ("urls/requirements.txt", ""),
        ("urls/urls.py", "from urllib.parse import quote_plus"),
    ]);
    project.run(&["init"]).exits(0).says("./shop  (php)");
    fill_in(&project, &["urls.quote_plus(s)"]);
    project.run(&["check"]).exits(2).says("is still TODO").never_says("policy holds");
    project.run(&["baseline"]).exits(2);
    project.run(&["check", "--only", "urls"]).exits(0);
    assert!(!project.path("shop/ran").exists());

    project.write("urlconform.yaml", project.read("urlconform.yaml").replace("- TODO", "- /open?id={s}"));
    project.run(&["check"]).exits(1).says("space-as-plus").says("rawurlencode($id)");
    project.write("shop/public/index.php", page.replace("urlencode", "rawurlencode"));
    project.run(&["check"]).exits(0);
}

#[test]
fn an_apps_other_code_is_offered_as_a_comment() {
    let project =
        project(&[("shop/public/index.php", "<?php require 'app.php';"), ("shop/composer.json", "{}")]);
    config(&project);
    let written = project.read("urlconform.yaml");
    let (before, comment) = written.split_once("too:\n").unwrap();
    let config: Json = serde_saphyr::from_str(&format!(
        "{before}\n{}",
        comment.replace("\n  # ", "\n  ").replacen("# ", "", 1)
    ))
    .unwrap();
    assert_eq!(config["adapters"]["shop-code"]["prelude"], "require 'vendor/autoload.php';");
    assert_eq!(
        config["adapters"]["shop-code"]["implementations"]["api"],
        json!({ "client": "new Client($base)" })
    );
}

#[test]
fn spring_boot_is_run_by_its_build_tool() {
    let pom = "<dependency>\r\n<artifactId>spring-boot-starter-web</artifactId>\r\n</dependency>";
    let maven = project(&[("mvnw", ""), ("shop/pom.xml", pom), ("shop/src/main/java/Shop.java", BOOT)]);
    std::fs::set_permissions(maven.path("mvnw"), Permissions::from_mode(0o755)).unwrap();
    let shop = &config(&maven)["adapters"]["shop"];
    assert_eq!(shop["http"]["start"], json!(["../mvnw", "--batch-mode", "spring-boot:run"]));
    assert_eq!(shop["env"], json!({ "SERVER_ADDRESS": "127.0.0.1", "SERVER_PORT": "{port}" }));

    let script = "dependencies {\n  implementation(libs.spring.boot.starter.webmvc)\n}";
    let gradle =
        only_service(&[("gradlew", ""), ("build.gradle.kts", script), ("src/main/kotlin/Shop.kt", BOOT)]);
    assert_eq!(
        gradle["http"],
        json!({ "framework": "spring-boot", "start": ["gradle", "--no-daemon", "bootRun"] })
    );
}

#[test]
fn django_is_run_from_the_folder_of_its_manage_py() {
    let manifests = [
        ("requirements.txt", "\u{FEFF}Django>=5\r\n"),
        ("pyproject.toml", "\u{FEFF}[project]\r\ndependencies = ['uvicorn[standard]', 'django ~= 5.2']"),
        ("pyproject.toml", "[tool.poetry.dependencies]\nDjango = '^5'"),
        ("Pipfile", "[packages]\nwagtail = '*'"),
        ("setup.py", "setup(install_requires=['celery[redis]', 'Django'])"),
        ("setup.cfg", "[options]\r\ninstall_requires =\r\n  celery\r\n  Django\r\n"),
        ("requirements/base.txt", "django==5.2"),
    ];
    let start = ["../.venv/bin/python", "manage.py", "runserver", "--noreload", "127.0.0.1:{port}"];
    for manifest in manifests {
        let found = only_service(&[manifest, ("site/manage.py", MANAGE), (".venv/pyvenv.cfg", "")]);
        assert_eq!(
            found,
            json!({ "dir": "site", "http": { "framework": "django", "start": start } }),
            "{manifest:?}"
        );
    }
}

#[test]
fn uvicorn_gets_the_module_and_the_name_of_a_fastapi_app() {
    let arguments = |files: &[(&str, &str)]| {
        let found = only_service(&[&[("requirements.txt", "fastapi[standard]")], files].concat());
        let words = found["http"]["start"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        Vec::from_iter(words).join(" ").replace(" --host=127.0.0.1 --port={port}", "")
    };
    let (app, package) = ("api: FastAPI = FastAPI()", ("src/shop/__init__.py", ""));
    assert_eq!(arguments(&[("main.py", app), ("admin.py", app)]), "python3 -m uvicorn main:api");
    assert_eq!(
        arguments(&[package, ("src/shop/web.py", app)]),
        "python3 -m uvicorn shop.web:api --app-dir=src"
    );
    let relative = "from .routes import router\napp = FastAPI()";
    assert_eq!(arguments(&[("app/main.py", relative)]), "python3 -m uvicorn app.main:app");
    let factory = ("shop/__init__.py", "def create_app():\n    app = FastAPI()");
    assert_eq!(arguments(&[factory]), "python3 -m uvicorn shop:create_app --factory");
    assert_eq!(arguments(&[factory, ("asgi.py", "app = shop.create_app()")]), "python3 -m uvicorn asgi:app");
}

#[test]
fn an_app_that_chooses_its_address_gets_a_port_or_is_met_at_its_own() {
    let express = |script: Json, file, source| {
        let manifest = json!({ "dependencies": { "express": "5" }, "scripts": { "start": script } });
        only_service(&[("package.json", &manifest.to_string()), (file, source)])
    };
    let asked = express(json!("node app.js"), "app.js", "app.listen(process.env.PORT ?? 3000)");
    assert_eq!(asked["http"], json!({ "framework": "express", "start": ["npm", "start"] }));
    assert_eq!(asked["env"], json!({ "HOST": "127.0.0.1", "PORT": "{port}" }));
    let fixed = express(json!("pm2 start all.json"), "a, b.js", "const port = 3000;\napp.listen(port)");
    let http =
        json!({ "framework": "express", "start": ["node", "./a, b.js"], "url": "http://127.0.0.1:3000" });
    assert_eq!(fixed, json!({ "http": http }));
    assert_eq!(
        express(json!("pm2 start all.json"), "app.ts", "app.listen(port)")["http"]["start"],
        json!(["TODO"])
    );

    let gin = only_service(&[
        ("go.mod", GIN),
        ("cmd/migrate/main.go", "package main\nfunc main() {}"),
        ("cmd/server/main.go", "package main\nfunc main() {\n// r.Run(\":80\")\nweb.New().Run(\":8080\")\n}"),
        ("internal/web/router.go", "package web\nfunc New() *gin.Engine { return gin.Default() }"),
    ]);
    let http =
        json!({ "framework": "gin", "start": ["go", "run", "./cmd/server"], "url": "http://127.0.0.1:8080" });
    assert_eq!(gin, json!({ "http": http }));
}

#[test]
fn a_library_that_uses_a_framework_is_no_app() {
    let starter = "<dependency><artifactId>spring-boot-starter-web</artifactId>";
    let (for_tests, for_users) =
        (format!("{starter}<scope>test</scope></dependency>"), format!("{starter}</dependency>"));
    let (boot, package) = (("src/main/java/Shop.java", BOOT), ("shop/__init__.py", "app = FastAPI()"));
    let libraries: &[&[(&str, &str)]] = &[
        &[("pom.xml", &for_tests), boot],
        &[("pom.xml", &format!("<!-- {for_users} -->")), boot],
        &[("pom.xml", &for_users), ("src/main/java/Filter.java", ""), ("src/test/java/Shop.java", BOOT)],
        &[("build.gradle", "testImplementation 'org.springframework.boot:spring-boot-starter-web'"), boot],
        &[("package.json", r#"{ "devDependencies": { "express": "5" } }"#), ("index.js", "app.listen(80)")],
        &[
            ("package.json", r#"{ "dependencies": { "express": "5" } }"#),
            ("index.js", ""),
            ("a.test.js", "app.listen(80)"),
        ],
        &[
            ("pyproject.toml", "[dependency-groups]\ndev = ['fastapi', 'django']"),
            package,
            ("manage.py", MANAGE),
        ],
        &[("pyproject.toml", "[project.optional-dependencies]\nweb = ['fastapi']"), package],
        &[("requirements.txt", "# fastapi\nfastapi-users\npytest-django"), package, ("manage.py", MANAGE)],
        &[("requirements.txt", "django"), package, ("manage.py", &MANAGE.replace("shop.", "tests."))],
        &[("requirements.txt", "django"), package, ("testproject/manage.py", MANAGE)],
        &[("go.mod", GIN), ("main.go", "package main\nfunc main() {}"), ("main_test.go", "gin.New()")],
        &[("go.mod", GIN), ("router.go", "package shop\nvar Router = gin.New()")],
        &[("composer.json", r#"{ "type": "library" }"#), ("index.php", "<?php require 'a.php';")],
        &[("composer.json", "{}"), ("index.php", "<?php // Silence is golden.")],
    ];
    for files in libraries {
        let found = only_service(files);
        assert!(found["http"].is_null() && found["language"].is_string(), "{files:?}");
    }
}
