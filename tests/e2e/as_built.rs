//! Calls run on the runtime, and with the options, that the project's own build uses.
//!
//! `make builds` runs the ignored tests, after it has installed the tools and the second runtimes that they need.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Outcome, Project};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A project whose adapter has these keys, and this implementation.
fn project(mut adapter: Json, implementation: Json) -> Project {
    adapter["implementations"] = json!({ "urls": implementation });
    let config = json!({ "vectors": "v.yaml", "accept": ["equivalent"], "adapters": { "team": adapter } });
    let project = Project::with_config(&serde_json::to_string_pretty(&config).unwrap());
    project.set_texts(&["b"]);
    project
}

fn check(project: &Project, env: &[(&str, &Path)]) -> Outcome {
    let mut command = project.command(&["check", "--only", "team"]);
    command.env_remove("JAVA_HOME").envs(env.iter().copied()).output().unwrap().into()
}

/// What `encode-param` makes of "b".
#[track_caller]
fn output(project: &Project, env: &[(&str, &Path)]) -> Json {
    check(project, env).exits(1);
    project.column("team/urls", "encode-param", "actual")[0].take()
}

#[track_caller]
fn shell(project: &Project, script: &str) -> String {
    let output = Command::new("sh").args(["-ec", script]).current_dir(project.path("")).output();
    Outcome::from(output.unwrap()).exits(0).stdout.trim().into()
}

fn write_script(project: &Project, name: &str, script: &str) {
    project.write(name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(project.path(name), Permissions::from_mode(0o755)).unwrap();
}

fn path_from(folder: &Path) -> PathBuf {
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()).into()
}

/// The folder that has the `oldest` or the `newest` release of the program under `bin/`.
fn home_of(edge: &str, program: &str) -> PathBuf {
    let program = Path::new(ROOT).join(format!(".tools/{edge}/bin/{program}")).canonicalize();
    program.expect("`make builds` installs it").ancestors().nth(2).unwrap().into()
}

const JS_CLIENT: &str = "export class Client { #base; constructor(base) { this.#base = base }
    find(q) { return fetch(`${this.#base}/find?q=${encodeURIComponent(q)}`) } }";

fn java_client(env: Json, start: &str) -> Project {
    let project = project(json!({ "language": "java", "env": env }), json!({ "client": "new Client(base)" }));
    let source = format!(
        r#"public class Client {{ private final String base;
        public Client(String base) throws Exception {{ {start} this.base = base; }}
        public String link(String q) throws Exception {{ return base + "/?q=" + java.net.URLEncoder.encode(q, "UTF-8"); }} }}"#
    );
    project.write("Client.java", source);
    project
}

#[test]
fn a_client_runs_on_what_a_version_manager_picks_in_its_folder() {
    let js = project(
        json!({ "language": "js", "prelude": "import { Client } from './shop.mjs'" }),
        json!({ "client": "new Client(base)" }),
    );
    js.write("shop.mjs", JS_CLIENT);
    let python = project(
        json!({ "language": "python", "prelude": "import shop" }),
        json!({ "client": "shop.Client(base)" }),
    );
    let source = "from urllib.parse import quote\nclass Client:\n    def __init__(self, base): self._base = base\n    \
                  def link(self, q): return self._base + '/?q=' + quote(q, safe='')\n";
    python.write("lib/shop.py", source);
    for (project, programs) in [(js, "node"), (python, "python3"), (java_client(json!({}), ""), "java javac")]
    {
        // Like a real one, this manager reads a pin, keeps a record, and sets variables for the runtime.
        for name in programs.split(' ') {
            let real = shell(&project, &format!("command -v {name}"));
            let path = std::env::var("PATH").unwrap();
            let script =
                format!("test -f pin && echo >>used && PATH='{path}' PYTHONPATH=$PWD/lib exec {real} \"$@\"");
            write_script(&project, &format!("shims/{name}"), &script);
        }
        project.write("pin", "");
        check(&project, &[("PATH", &path_from(&project.path("shims")))]).exits(0);
        assert!(project.path("used").exists() && !project.rows("team/urls", "client").is_empty());
    }
}

#[test]
fn a_host_that_never_starts_names_the_timeout() {
    let adapter = json!({ "language": "python", "prelude": "import time; time.sleep(600)" });
    check(&project(adapter, json!({ "encode-param": "s" })), &[])
        .exits(2)
        .says("hangs at its start")
        .says("`timeout`");
}

/// Its prelude imports `word` by this name, and its call puts that in the place of "b".
fn js_project(name: &str) -> Project {
    let adapter = json!({ "language": "js", "prelude": format!("import {{ word }} from '{name}'") });
    let project = project(adapter, json!({ "encode-param": "s.replace('b', word)" }));
    project.write("package.json", r#"{ "type": "module" }"#);
    project
}

const TYPESCRIPT_WORD: &str = "enum Word { New = 'new' }\nexport const word: string = Word.New";

fn add_typescript(project: &Project) {
    fs::create_dir_all(project.path("node_modules")).unwrap();
    symlink(format!("{ROOT}/node_modules/typescript"), project.path("node_modules/typescript")).unwrap();
}

#[test]
fn an_alias_may_come_from_a_tsconfig_that_is_extended() {
    for target in ["../src/*", "${configDir}/src/*"] {
        let project = js_project("$lib/word");
        project
            .write("tsconfig.json", r#"{ "extends": "./.kit/base.json" }"#)
            .write(
                ".kit/base.json",
                json!({ "compilerOptions": { "paths": { "$lib/*": [target] } } }).to_string(),
            )
            .write("src/word.ts", TYPESCRIPT_WORD);
        add_typescript(&project);
        assert_eq!(output(&project, &[]), "new");
    }
}

#[test]
fn a_package_of_the_workspace_may_export_typescript() {
    let project = js_project("words");
    project
        .write(
            "packages/words/package.json",
            r#"{ "type": "module", "exports": { "import": "./index.ts" } }"#,
        )
        .write("packages/words/index.ts", "export { word } from './word'")
        .write("packages/words/word.ts", TYPESCRIPT_WORD);
    add_typescript(&project);
    symlink("../packages/words", project.path("node_modules/words")).unwrap();
    assert_eq!(output(&project, &[]), "new");
}

#[test]
#[ignore = "needs the newest Node"]
fn an_enum_on_a_node_that_only_strips_types_says_what_to_install() {
    let (project, path) = (js_project("./word"), path_from(&home_of("newest", "node").join("bin")));
    project.write("word.ts", TYPESCRIPT_WORD);
    check(&project, &[("PATH", &path)]).exits(2).says("npm install --save-dev tsx").never_says("22.13");
    project.write("word.ts", "export const word: string = 'new'");
    assert_eq!(output(&project, &[("PATH", &path)]), "new");
}

#[test]
#[ignore = "fetches Yarn"]
fn a_client_loads_through_yarns_plug_and_play() {
    let adapter = json!({ "language": "js", "prelude": "import { Client } from 'shop'" });
    let project = project(adapter, json!({ "client": "new Client(base)" }));
    project
        .write("package.json", r#"{ "type": "module", "dependencies": { "shop": "file:./shop" } }"#)
        .write("yarn.lock", "")
        .write(
            ".yarnrc.yml",
            "enableGlobalCache: false\nenableTelemetry: false\nenableImmutableInstalls: false",
        )
        .write("shop/package.json", r#"{ "name": "shop", "type": "module", "exports": "./index.js" }"#)
        .write("shop/index.js", JS_CLIENT);
    shell(&project, "npm install --silent --prefix tools @yarnpkg/cli-dist@4; tools/node_modules/.bin/yarn");
    assert!(project.path(".pnp.cjs").exists() && !project.path("node_modules").exists());
    check(&project, &[]).exits(0);
    let options = shell(&project, "tools/node_modules/.bin/yarn exec printenv NODE_OPTIONS");
    check(&project, &[("NODE_OPTIONS", options.as_ref())]).exits(0);
}

#[test]
fn a_java_client_gets_the_serial_collector_unless_its_options_choose_another() {
    let parallel = |name: &str| (json!({ name: "-XX:+UseParallelGC" }), "PS Scavenge");
    let chosen = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"].map(parallel);
    for (env, collector) in chosen.into_iter().chain([(json!({ "STAGE": "test" }), "Copy")]) {
        let start = format!(
            r#"java.lang.management.ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(it -> it.getName().equals("{collector}")).findAny().orElseThrow();"#
        );
        check(&java_client(env, &start), &[]).exits(0);
    }
}

#[test]
#[ignore = "needs the newest JDK"]
fn a_java_client_may_ask_for_the_name_of_its_machine() {
    let project = java_client(json!({}), "java.net.InetAddress.getLocalHost().getHostName();");
    check(&project, &[("PATH", &path_from(&home_of("newest", "java").join("bin")))]).exits(0);
}

/// Its call gives the word in its source, the JDK's release, and the name that its parameter has in the class.
fn java_project(dir: &str) -> Project {
    let adapter = json!({ "language": "java", "dir": dir });
    let project = project(adapter, json!({ "encode-param": "shop.Urls.run(s)" }));
    write_urls(&project, "old");
    project
}

fn write_urls(project: &Project, word: &str) {
    let source = format!(
        r#"package shop; public class Urls {{ public static String run(String text) throws Exception {{
        String name = Urls.class.getMethod("run", String.class).getParameters()[0].getName();
        return text.replace("b", "{word}-" + Runtime.version().feature() + "-" + name); }} }}"#
    );
    project.write("app/src/main/java/shop/Urls.java", source);
}

fn write_pom(project: &Project, properties: &str, plugins: &str) {
    let pom = format!(
        "<project><modelVersion>4.0.0</modelVersion><groupId>x</groupId><artifactId>app</artifactId><version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release>{properties}</properties><build><plugins>
        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>{plugins}
        </plugins></build></project>"
    );
    project.write("app/pom.xml", pom);
}

/// Runs before and after an edit, for which the tool must not run again.
#[track_caller]
fn keeps_its_build(project: &Project, [wrapper, tool]: [&str; 2], env: &[(&str, &Path)], rest: &str) {
    let count = format!("[ \"$1\" = --version ] || echo >>'{}'", project.path("builds").display());
    write_script(project, &format!("app/{wrapper}"), &format!("{count}\nexec {tool} \"$@\""));
    assert_eq!(output(project, env), format!("old-{rest}"));
    write_urls(project, "new");
    assert_eq!(output(project, env), format!("new-{rest}"));
    assert_eq!(project.read("builds"), "\n");
}

#[test]
#[ignore = "needs Maven and the oldest JDK"]
fn maven_gives_the_jdk_of_java_home_and_its_options() {
    let project = java_project("app");
    write_pom(&project, "<maven.compiler.parameters>true</maven.compiler.parameters>", "");
    keeps_its_build(&project, ["mvnw", "mvn"], &[("JAVA_HOME", &home_of("oldest", "java"))], "11-text");
}

#[test]
#[ignore = "needs Maven and the oldest JDK"]
fn maven_gives_the_jdk_of_its_toolchain() {
    let project = java_project("app");
    let plugin = "<plugin><artifactId>maven-toolchains-plugin</artifactId><version>3.2.0</version>
        <executions><execution><goals><goal>toolchain</goal></goals></execution></executions>
        <configuration><toolchains><jdk><version>11</version></jdk></toolchains></configuration></plugin>";
    write_pom(&project, "", plugin);
    let toolchains = format!(
        "<toolchains><toolchain><type>jdk</type><provides><version>11</version></provides>
        <configuration><jdkHome>{}</jdkHome></configuration></toolchain></toolchains>",
        home_of("oldest", "java").display()
    );
    project.write("app/toolchains.xml", toolchains);
    keeps_its_build(&project, ["mvnw", "mvn --toolchains toolchains.xml"], &[], "11-arg0");
}

#[test]
#[ignore = "needs Maven and the oldest JDK"]
fn a_pin_above_the_project_chooses_its_jdk_and_its_maven() {
    let (project, jdk) = (java_project("app"), home_of("oldest", "java"));
    write_pom(&project, "", "");
    let mvn = PathBuf::from(shell(&project, "command -v mvn"));
    for real in [jdk.join("bin/java"), jdk.join("bin/javac"), mvn] {
        let shim = format!("shims/{}", real.file_name().unwrap().display());
        write_script(&project, &shim, &format!("test -f ../pin && exec {} \"$@\"", real.display()));
    }
    project.write("pin", "");
    assert_eq!(output(&project, &[("PATH", &path_from(&project.path("shims")))]), "old-11-arg0");
}

#[test]
#[ignore = "needs Gradle and the oldest JDK"]
fn gradle_gives_the_jdk_of_its_toolchain_and_its_options() {
    let project = java_project("app");
    let script = "plugins { id 'java' }\njava.toolchain.languageVersion = JavaLanguageVersion.of(11)\n\
                  compileJava.options.compilerArgs << '-parameters'";
    let paths = format!("org.gradle.java.installations.paths={}", home_of("oldest", "java").display());
    project
        .write("app/settings.gradle", "")
        .write("app/build.gradle", script)
        .write("app/gradle.properties", paths);
    keeps_its_build(&project, ["gradlew", "gradle"], &[], "11-text");
}

#[test]
#[ignore = "needs Maven"]
fn a_build_in_a_git_worktree_finds_its_commit() {
    let project = java_project("tree/app");
    let plugin = "<plugin><groupId>io.github.git-commit-id</groupId><artifactId>git-commit-id-maven-plugin</artifactId>
        <version>9.0.1</version><executions><execution><goals><goal>revision</goal></goals></execution></executions></plugin>";
    write_pom(&project, "", plugin);
    let commit = "git -c user.name=a -c user.email=a@example.com commit -qm a";
    shell(
        &project,
        &format!(
            "mkdir main; mv app main; cd main; git init -q; git add .; {commit}; git worktree add -q ../tree"
        ),
    );
    assert!(output(&project, &[]).as_str().unwrap().starts_with("old-"));
}
