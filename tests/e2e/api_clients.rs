//! The op `client`, on the small clients of `tests/clients`.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::{Value as Json, json};

use crate::project::Project;

const CLIENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/clients");

/// A listener of the test's own, which the clients' `elsewhere` tries to reach.
struct Elsewhere(TcpListener);

impl Elsewhere {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self(listener)
    }

    fn url(&self) -> String {
        format!("http://{}", self.0.local_addr().unwrap())
    }

    fn was_reached(&self) -> bool {
        !matches!(self.0.accept(), Err(error) if error.kind() == ErrorKind::WouldBlock)
    }
}

fn shop(language: &str, elsewhere: &Elsewhere, mut implementation: Json) -> Project {
    let (prelude, client) = match language {
        "python" => ("import shop", "shop.Client(base)"),
        "js" => ("import { Client } from './shop.mjs'", "new Client(base)"),
        "go" => ("import \"example.com/shop/shop\"", "shop.New(base)"),
        "java" => ("import shop.Client;", "new Client(base)"),
        _ => ("require __DIR__ . '/shop.php';", "new Shop\\Client($base)"),
    };
    implementation.as_object_mut().unwrap().entry("client").or_insert(client.into());
    let adapter = json!({
        "language": language, "dir": format!("{CLIENTS}/{language}"), "prelude": prelude,
        "env": { "ELSEWHERE": elsewhere.url() }, "implementations": { "api": implementation },
    });
    let config = json!({ "accept": "equivalent", "survey": [], "adapters": { "shop": adapter } });
    Project::with_config(&serde_json::to_string_pretty(&config).unwrap())
}

/// A project with this Python source as its module `api`. `more` follows the `client` line.
pub fn python(source: &str, more: &str) -> Project {
    let config = "require: []\nsurvey: []\nadapters:\n  shop:\n    language: python\n    timeout: 3s\n    prelude: import api\n    \
                  implementations:\n      api:\n        client: api.Client(base)\n";
    let start = "from urllib.parse import quote\nfrom urllib.request import urlopen\n\n\
                 class Client:\n    def __init__(self, base): self._base = base\n";
    let project = Project::with_config(&format!("{config}{more}"));
    project.write("api.py", format!("{start}{source}"));
    project
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap()
}

/// Each site with each cause but `dot-segment`, which all of them show, in lower case and without "()", as all languages have them.
pub fn faults(project: &Project) -> BTreeSet<String> {
    let of_row = |row: &Json| {
        let site = text(&row["site"]).to_lowercase().replace("()", "");
        Vec::from_iter(
            row["causes"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|cause| *cause != "dot-segment")
                .map(|cause| format!("{site} {}", text(cause))),
        )
    };
    project.rows("shop/api", "client").iter().flat_map(of_row).collect()
}

fn implementation(project: &Project) -> Json {
    let results = project.results();
    results["implementations"].as_array().unwrap().iter().find(|it| it["name"] == "shop/api").unwrap().clone()
}

/// Why the method or site with this name was not tested.
pub fn gap(project: &Project, name: &str) -> String {
    let implementation = implementation(project);
    let all = implementation["untested"]["client"].as_array().unwrap();
    let found = all.iter().find(|it| text(&it["name"]).to_lowercase().replace("()", "") == name);
    text(&found.unwrap_or_else(|| panic!("{name} is not among {all:?}"))["kind"]).into()
}

/// Runs without the sandbox, so that only the runtime's own guard stands in the way.
fn finds_the_planted_faults(language: &str, source: &str) {
    let elsewhere = Elsewhere::new();
    let methods = if language == "python" { json!(["*", "!stuck"]) } else { json!(["*"]) };
    let project = shop(language, &elsewhere, json!({ "methods": methods }));
    let mut command = project.command(&["check"]);
    command.env("CLOUD_SECRET", "s3cret").env("URLCONFORM_NO_SANDBOX", "1");
    let outcome = crate::project::Outcome::from(command.output().unwrap());
    outcome.exits(1).says("path-traversal").says("GET /nobody/{}").says(source);

    let wanted = [
        "elsewhere not-reached",
        "tags.remove(name) path-traversal",
        "tags.remove(name) slash-kept",
        "tags.search(text) delimiter-left-bare",
        "whoami(name) path-traversal",
        "whoami(name) slash-kept",
    ];
    assert_eq!(Vec::from_iter(faults(&project)), wanted);
    let gaps = ["export(name)", "elsewhere", "tags.count"].map(|name| gap(&project, name));
    assert_eq!(gaps, ["local-file", "refused", "no-string"]);
    assert!(!elsewhere.was_reached());
    let results = project.read("reports/results.json");
    assert!(results.contains("/nobody/") && !results.contains("s3cret") && !results.contains("k3y"));
    assert!(!results.contains(CLIENTS));
}

#[test]
fn python_clients() {
    finds_the_planted_faults("python", "shop.py:41");
}

#[test]
fn js_clients() {
    finds_the_planted_faults("js", "shop.mjs:45");
}

#[test]
fn go_clients() {
    finds_the_planted_faults("go", "shop/shop.go:68");
}

#[test]
fn java_clients() {
    finds_the_planted_faults("java", "shop/Client.java:39");
}

#[test]
fn php_clients() {
    finds_the_planted_faults("php", "shop.php:58");
}

#[test]
fn a_method_that_hangs_crashes_or_never_stops_costs_only_itself() {
    let source = "    def a_hangs(self, name): __import__('time').sleep(600)
    def b_crashes(self, name): __import__('os')._exit(3)
    def c_pages(self, name):
        while True: urlopen(f'{self._base}/pages/{quote(name, safe=\"\")}')
    def d_lingers(self, name): urlopen(f'{self._base}/?q={quote(name, safe=\"+\")}'); self.a_hangs(name)
    def e_spawns(self, name): __import__('subprocess').run(['true'], check=True)
";
    let project = python(source, "");
    project.run(&["check"]).exits(1).says("`timeout`").says("exit status: 3");
    let wanted = ["a_hangs not-reached", "b_crashes not-reached", "d_lingers(name) plus-left-bare"];
    assert_eq!(Vec::from_iter(faults(&project)), wanted);
    assert_eq!(
        ["a_hangs", "b_crashes", "e_spawns"].map(|it| gap(&project, it)),
        ["hung", "crashed", "sent-nothing"]
    );
    assert!(project.rows("shop/api", "client").iter().any(|row| row["site"] == "c_pages(name)"));
    assert_eq!(gap(&project, "c_pages"), "cut-off");
}

const PASTES: &str =
    "    def get(self, owner, key): urlopen(f'{self._base}/o/{quote(owner)}/{quote(key)}')\n";

#[test]
fn accepting_a_kept_slash_leaves_the_way_to_another_endpoint_open() {
    let project = python(PASTES, "    accept: slash-kept\n");
    project.run(&["check"]).exits(1).says("path-traversal").says(r#"get(owner: "../x", key: "x")"#);
    python(PASTES, "    accept: [slash-kept, path-traversal]\n").run(&["check"]).exits(0);
}

#[test]
fn a_plain_argument_gets_no_hard_values() {
    let project = python(PASTES, "        plain: own*\n");
    project.run(&["check"]).exits(1);
    assert_eq!(Vec::from_iter(faults(&project)), ["get(key) path-traversal", "get(key) slash-kept"]);
}

#[test]
fn only_what_methods_names_is_called() {
    let source = format!("{PASTES}    def wipe(self): open({:?}, 'w')\n", "MARK");
    for methods in ["[get]", "['*', '!wi*']"] {
        let project = python("", &format!("        methods: {methods}\n    writable: .\n"));
        let source = source.replace("MARK", project.path("wiped").to_str().unwrap());
        project.write("api.py", project.read("api.py") + &source).run(&["check"]).exits(1);
        assert!(!project.path("wiped").exists());
    }
}

#[test]
fn a_baseline_covers_its_sites_and_no_new_one() {
    let project = python(PASTES, "");
    project.run(&["baseline"]).exits(0);
    project.run(&["check"]).exits(0);
    project.write("api.py", project.read("api.py") + &PASTES.replace("def get", "def put"));
    project.run(&["check"]).exits(1).says("put(owner)");
}

#[test]
fn an_optional_argument_that_takes_no_text_does_not_hide_the_others() {
    let source = "    def find(self, name, limit=None, sort=None):
        urlopen(f'{self._base}/f/{quote(name, safe=\"\")}?n={int(limit or 1)}&s={quote(sort or \"\", safe=\"+\")}')\n";
    let project = python(source, "");
    project.run(&["check"]).exits(1);
    assert_eq!(Vec::from_iter(faults(&project)), ["find(sort) plus-left-bare"]);
}

#[test]
fn a_refusal_shows_no_other_parameter() {
    let project = python("    def get(self, name): urlopen(f'{self._base}/a/{name}?token=t0ken')\n", "");
    project.run(&["check"]).exits(1).says("valid-refused").never_says("t0ken");
    assert!(!project.read("reports/results.json").contains("t0ken"));
}

#[test]
fn a_config_that_tests_nothing_is_no_decision() {
    let refused = |source: &str, more: &str| python(source, more).run(&["check"]).exits(2);
    refused(PASTES, "        methods: [get, gte]\n").says("urlconform.yaml:11").says("`gte`");
    refused(PASTES, "        plain: [ownr]\n").says("urlconform.yaml:11").says("`ownr`");
    refused(PASTES, "        methods: ['a[']\n").says("urlconform.yaml:11");
    refused("    def __init__(self, base): raise ValueError('no token')\n", "")
        .says("urlconform.yaml:10")
        .says("no token");
    refused("    def get(self, name): return name\n", "").says("urlconform.yaml:10").says("reached no URL");
}

#[test]
fn try_and_fuzz_send_other_values_through_each_site() {
    let project = python(
        "    def get(self, name): urlopen(self._base + '/a?q=' + quote(name, safe='').replace('%7C', ''))\n",
        "",
    );
    project.run(&["check"]).exits(0);
    project.run(&["try", "a|b"]).exits(0).says("get(name)");
    project.run(&["fuzz", "--seed", "1"]).exits(1).says("get(name)").says("characters-dropped");
}

#[test]
fn refusing_to_climb_is_right_and_a_returned_link_is_judged() {
    let source = "    def get(self, key):
        assert '..' not in key.split('/')
        urlopen(f'{self._base}/o/{quote(key)}')
    def link(self, name): return f'https://cdn.example/?name={quote(name, safe=\"#\")}'\n";
    let project = python(source, "    accept: slash-kept\n");
    project.run(&["check"]).exits(1).says("1 case in shop/api");
    assert_eq!(Vec::from_iter(faults(&project)), ["get(key) slash-kept", "link(name) delimiter-left-bare"]);
}

#[test]
fn declarations_name_the_arguments_of_a_minified_client() {
    let project = Project::with_config(
        "require: []\nsurvey: []\nadapters:\n  shop:\n    language: js\n    implementations:\n      \
         api: { client: 'new (require(\"shop\"))(base)' }\n",
    );
    let code = "class e{constructor(e){this._b=e}get(e,t,r){return fetch(`${this._b}/${e}/n/${t}?s=${r?.sort}`)}}\
                module.exports=e";
    let types = "interface Options { sort?: string; limit?: number }\n\
                 export declare class Shop { get(year: number, name: string, options?: Options): Promise<void>; }";
    project.write("node_modules/shop/index.js", code).write("node_modules/shop/index.d.ts", types);
    project.run(&["check"]).exits(1).says("shop/index.js:1");
    let sites = implementation(&project)["sites"].as_array().unwrap().clone();
    assert_eq!(Vec::from_iter(sites.iter().map(|it| text(&it["name"]))), ["get(name)", "get(options.sort)"]);
}

#[test]
fn one_missing_escape_is_one_finding_and_two_dots_are_a_warning() {
    let project = python(PASTES, "");
    project.run(&["check"]).exits(1).says("also, in the same sites: slash-kept (2)").never_says("a%2Fb");
    let project = python("    def get(self, key): urlopen(f'{self._base}/o/{quote(key, safe=\"\")}')\n", "");
    project.run(&["check"]).exits(0).says("dot-segment (1)");
}

#[test]
fn methods_of_a_fetched_object_are_tested() {
    let source = "    def card(self, key): urlopen(f'{self._base}/c?k={quote(key)}'); return Card(self._base)
class Card:
    def __init__(self, base): self._base = base
    def comment(self, text): urlopen(f'{self._base}/t?t={quote(text, safe=\"+\")}')\n";
    let project = python(source, "");
    project.run(&["check"]).exits(1);
    assert_eq!(Vec::from_iter(faults(&project)), ["card.comment(text) plus-left-bare"]);
}

#[test]
fn a_client_that_limits_its_own_rate_does_not_hang() {
    let source = "    _left = 5
    def get(self, key):
        self._left -= 1
        __import__('time').sleep(0 if self._left > 0 else 600)
        urlopen(f'{self._base}/c?k={quote(key)}')\n";
    python(source, "").run(&["check"]).exits(0);
}
