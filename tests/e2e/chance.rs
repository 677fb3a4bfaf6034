//! What a client's result must not depend on: timing, caches and random text. And what it must: every request.

use serde_json::json;

use crate::api_clients::{faults, python};
use crate::project::Project;

const RIGHT: &str = "quote(name, safe='')";
const WRONG: &str = "quote(name, safe='+')";

/// `SEND` in the source is a request with `name` in it. The right encoder gives no fault, and the wrong one
/// gives only its own in each of these sites, as a `client` and as a `request` to the method `find`.
fn is_judged_by_its_encoder(source: &str, sites: &[&str]) {
    for (encoder, status) in [(RIGHT, 0), (WRONG, 1)] {
        let source = source.replace("SEND", &format!("urlopen(self._base + '/a?q=' + {encoder})"));
        let more = "      one: { request: api.Client(base).find(s) }\nvectors: v.yaml\n";
        let project = python(&format!("{source}\nimport asyncio, threading, time\n"), more);
        project.set_texts(&["a b", "a+b", "张三"]).run(&["check"]).exits(status);
        let wanted = sites.iter().filter(|_| status == 1).map(|site| format!("{site}(name) plus-left-bare"));
        assert_eq!(faults(&project), wanted.collect());
        let second = if status == 1 { "corrupt" } else { "same" };
        assert_eq!(project.column("shop/one", "request", "verdict"), json!(["same", second, "same"]));
    }
}

#[test]
fn a_request_from_a_thread_or_a_timer_is_its_own_calls() {
    let source =
        "    def find(self, name): threading.Thread(target=lambda: (sum(range(200000)), SEND)).start()
    def later(self, name): threading.Timer(0.3, lambda: SEND).start()
    def twice(self, name):
        urlopen(self._base + '/first?q=' + quote(name, safe=''))
        threading.Timer(0.05, lambda: SEND).start()";
    is_judged_by_its_encoder(source, &["find", "later", "twice"]);
}

#[test]
fn a_task_that_a_coroutine_leaves_behind_is_its_own_calls() {
    let source = "    def find(self, name): SEND
    async def log(self, name):
        async def send(): await asyncio.sleep(0.01); SEND
        asyncio.ensure_future(send())";
    is_judged_by_its_encoder(source, &["find", "log"]);
}

#[test]
fn a_call_that_raises_during_its_request_keeps_that_request() {
    let source = "    def find(self, name):
        def body(): raise ValueError(); yield b''
        urlopen = lambda url: __import__('urllib.request').request.urlopen(url, data=body())
        SEND";
    is_judged_by_its_encoder(source, &["find"]);
}

#[test]
fn a_cache_that_methods_share_hides_no_request() {
    let source = "    _seen = {}
    def find(self, name):
        if name not in self._seen: self._seen[name] = SEND
    def get(self, name): self.find(name)
    def put(self, name, path): open(path).close(); self.find(name)";
    is_judged_by_its_encoder(source, &["find", "get", "put"]);
}

#[test]
fn a_request_that_only_some_calls_send_is_not_missed_in_the_others() {
    let source = "    _calls = []
    def find(self, name):
        SEND
        self._calls.append(name)
        if len(self._calls) == 2: urlopen(self._base + '/trace?q=' + quote(name, safe=''))";
    is_judged_by_its_encoder(source, &["find"]);
}

#[test]
fn several_requests_for_one_path_are_not_taken_for_endless_pages() {
    let source = "    def find(self, name):
        for kind in 'abcde': urlopen(self._base + '/search?kind=' + kind)
        SEND";
    is_judged_by_its_encoder(source, &["find"]);
}

#[test]
fn code_that_keeps_its_first_base_is_still_heard() {
    let source = "    _first = []
    def find(self, name):
        self._first.append(self._base); self._base = self._first[0]
        SEND
    def get(self, name): self.find(name)";
    is_judged_by_its_encoder(source, &["find", "get"]);
}

#[test]
fn a_promise_that_nothing_awaits_is_its_own_calls() {
    let client = "({ async log(name) { setTimeout(() => fetch(`${base}/a?q=${encodeURI(name).replace(/[&#]/g, escape)}`), 30); } })";
    let adapter = json!({ "language": "js", "prelude": "import { make } from './api.mjs'", "implementations": { "api": { "client": "make(base)" } } });
    let project = Project::with_config(
        &json!({ "accept": "equivalent", "survey": [], "adapters": { "shop": adapter } }).to_string(),
    );
    project.write("api.mjs", format!("export const make = (base) => {client};")).run(&["check"]).exits(1);
    assert_eq!(Vec::from_iter(faults(&project)), ["log(name) mark-left-bare", "log(name) plus-left-bare"]);
}

#[test]
fn a_value_that_stops_the_second_request_is_not_the_same() {
    for second in ["urlopen(url)", "\n        try: urlopen(url)\n        except Exception: pass"] {
        let source = format!(
            "    def find(self, name):
        urlopen(self._base + '/x?q=' + {RIGHT})
        url = self._base + '/y?q=' + {RIGHT}.replace('%20', ' '); {second}\n"
        );
        let project = python(&source, "");
        project.run(&["check"]).exits(1).says("GET /y?q={}");
        assert_eq!(Vec::from_iter(faults(&project)), ["find(name) valid-refused"]);
    }
}

#[test]
fn an_accepted_cause_does_not_cover_a_request_that_is_missing() {
    let source = "    def get(self, name):
        assert '..' not in name
        urlopen(self._base + '/x/' + quote(name))
        assert '/' not in name
        urlopen(self._base + '/y/' + quote(name))\n";
    python(source, "    accept: slash-kept\n").run(&["check"]).exits(1);
}

#[test]
fn a_baseline_follows_a_fault_to_another_path_and_covers_no_further_request() {
    let project =
        python("    def get(self, name):\n        urlopen(self._base + '/v1/x/' + quote(name))\n", "");
    project.run(&["baseline"]).exits(0);
    project.write("api.py", project.read("api.py").replace("/v1/", "/v2/")).run(&["check"]).exits(0);
    let one = project.read("api.py");
    project
        .write("api.py", format!("{one}        urlopen(self._base + '/v2/y/' + {RIGHT})\n"))
        .run(&["check"])
        .exits(0);
    project
        .write("api.py", format!("{one}        urlopen(self._base + '/v2/y/' + quote(name))\n"))
        .run(&["check"])
        .exits(1);
    project.run(&["baseline"]).exits(0);
    project.run(&["check"]).exits(0);
    let two = project.read("api.py");
    project.write("api.py", one).run(&["baseline", "--prune"]).exits(0);
    project.run(&["check"]).exits(0);
    project.write("api.py", two).run(&["check"]).exits(1);
}
