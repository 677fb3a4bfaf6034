//! Every method and argument of a client ends in one state, and what is not reached fails the gate.

use serde_json::Value as Json;

use crate::api_clients::{faults, python};
use crate::project::Project;

/// Lines such as `find tested` and `find(kind) not-text no-string`.
pub fn states(project: &Project) -> Vec<String> {
    let results = project.results();
    let client = results["implementations"].as_array().unwrap().iter().find(|it| it["name"] == "shop/api");
    let line = |name: String, it: &Json| {
        format!("{name} {} {}", it["state"].as_str().unwrap(), it["reason"].as_str().unwrap_or(""))
            .trim_end()
            .to_owned()
    };
    let mut lines = Vec::new();
    for method in client.unwrap()["methods"].as_array().unwrap() {
        let name = method["name"].as_str().unwrap();
        lines.push(line(name.into(), method));
        let arguments = method["arguments"].as_array().unwrap().iter();
        lines.extend(arguments.map(|it| line(format!("{name}({})", it["name"].as_str().unwrap()), it)));
    }
    lines
}

pub const SOUND: &str = "    def _get(self, path, data=None): return urlopen(self._base + path, data).read()
    def ok(self, name: str): self._get('/ok?q=' + quote(name, safe=''))\n";

#[test]
fn each_state_has_its_reason_and_the_terminal_counts_them() {
    let source = "    def count(self, year: int): self._get(f'/count/{year}')
    def note(self, text: str): self._get('/notes', text.encode())
    def bucket(self, name: str):
        assert name.isalnum()
        self._get('/' + name)
    def owner(self, owner: str): self._get('/owners/' + owner)
    def secret(self, name: str): raise KeyError('TOKEN')
    def shout(self, code: str): self._get('/codes/' + code.upper())
    def second(self, name: str): self._get('/x/' + __import__('json').loads(self._get('/token'))['id'] + name)
    def skipped(self, name: str): pass\n";
    let project = python(&format!("{SOUND}{source}"), "        plain: owner\n        methods: '!skipped'\n");
    let outcome = project.run(&["check"]).exits(1).says("3 not reached").says("secret (api.py:");
    outcome.says("9 methods: 1 tested, 1 validated, 3 not reached, 2 left out, 1 not in a URL, 1 not text");
    let wanted = [
        "bucket validated",
        "bucket(name) validated",
        "count not-text no-string",
        "count(year) not-text no-string",
        "note not-in-url not-in-url",
        "note(text) not-in-url not-in-url",
        "ok tested",
        "ok(name) tested",
        "owner left-out plain",
        "owner(owner) left-out plain",
        "second not-reached raised-later",
        "second(name) not-reached raised-later",
        "secret not-reached raised",
        "secret(name) not-reached raised",
        "shout not-reached altered",
        "shout(code) not-reached altered",
        "skipped left-out excluded",
    ];
    assert_eq!(states(&project), wanted);
}

const BY_KIND: &str = "    def find(self, kind: str, name: str):
        if kind != 'id': raise ValueError('no such sort')
        self._get('/find?q=' + quote(name, safe=SAFE))\nSAFE = ''\n";

#[test]
fn each_way_out_of_not_reached_works() {
    let source = format!("{SOUND}{BY_KIND}");
    python(&source, "").run(&["check"]).exits(1).says("not-reached").says("no such sort").says("`given`");
    python(&source, "    accept: rejects\n").run(&["check"]).exits(1);
    python(&source, "    accept: not-reached\n").run(&["check"]).exits(0).says("Not tested").says("find");
    python(&source, "        methods: '!find'\n").run(&["check"]).exits(0);
    let given = "        given: { kind: '\"id\"' }\n";
    python(&source, given).run(&["check"]).exits(0);
    python(&source.replace("SAFE = ''", "SAFE = '&'"), given).run(&["check"]).exits(1).says("find(name)");
}

#[test]
fn a_baseline_holds_what_was_not_reached_by_its_name() {
    let project = python(&format!("{SOUND}{BY_KIND}"), "");
    project.run(&["baseline"]).exits(0);
    project.run(&["check"]).exits(0).says("not-reached (1)");
    project.write(
        "api.py",
        project.read("api.py").replace("SAFE = ''", "Client.more = lambda self, name: 1 / 0"),
    );
    project.run(&["check"]).exits(1).says("more (api.py").says("1 finding, 1 case");
}

#[test]
fn a_tested_method_that_starts_to_raise_fails() {
    let project =
        python(&format!("{SOUND}    def get(self, name): self._get('/a?q=' + quote(name, safe=''))\n"), "");
    project.run(&["check"]).exits(0).never_says("Not tested");
    project.write("api.py", project.read("api.py").replace("self._get('/a", "{}['TOKEN']; self._get('/a"));
    project.run(&["check"]).exits(1).says("KeyError: 'TOKEN'");
}

#[test]
fn a_member_that_cannot_be_inspected_costs_only_itself() {
    let source = "    def odd(self, name): pass
    odd.__signature__ = 1
    @property
    def users(self): raise RuntimeError('no plan')\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1).says("could not be inspected").says("no plan");
    assert_eq!(
        states(&project),
        ["odd not-reached uninspected", "ok tested", "ok(name) tested", "users not-reached raised"]
    );
}

#[test]
fn a_glob_that_matches_nothing_or_an_expression_that_does_not_compile_has_its_line() {
    for more in [
        "paths: [nmae]",
        "given: { nmae: '1' }",
        "given: { name: 'f(' }",
        "given: { name: '' }",
        "given: { name: nope.X }",
    ] {
        python(SOUND, &format!("        reply: '{{}}'\n        {more}\n"))
            .run(&["check"])
            .exits(2)
            .says("urlconform.yaml:12");
    }
}

#[test]
fn only_the_arguments_under_paths_may_keep_a_slash() {
    let source = "    def get(self, key, name):
        assert '..' not in (key + '/' + name).split('/')
        urlopen(f'{self._base}/o/{quote(name)}/k/{quote(key)}')\n";
    let project = python(source, "        paths: key\n");
    project.run(&["check"]).exits(1).says("under `paths`");
    assert_eq!(Vec::from_iter(faults(&project)), ["get(name) slash-kept"]);
    let climbing = python(&source.replace("assert '..' not in", "_ ="), "        paths: [key, name]\n");
    climbing.run(&["check"]).exits(1).says("path-traversal");
}

#[test]
fn an_option_that_takes_only_listed_words_is_not_text() {
    let source = "    def find(self, name, sort=None, email=None):
        if sort not in (None, 'asc'): raise ValueError('sort must be one of asc, desc')
        if email and '@' not in email: raise ValueError('bad email')
        self.ok(name)\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1);
    let wanted = ["find(name) tested", "find(sort) not-text closed-choice", "find(email) not-reached raised"];
    assert_eq!(states(&project)[1..4], wanted);
}

#[test]
fn a_client_is_told_to_ask_no_cloud_machine_for_credentials() {
    let source =
        "    def check(self): assert __import__('os').environ['AWS_EC2_METADATA_DISABLED'] == 'true'\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(0);
}

#[test]
fn the_example_of_a_finding_is_not_an_id_if_there_is_another() {
    let source = "    def a(self, id): self._get('/a?q=' + quote(id, safe='&'))
    def b(self, tag): self._get('/b?q=' + quote(tag, safe='&'))\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(1).says(r#"b(tag: "a&b=c")"#);
}

#[test]
fn nothing_passes_as_not_in_a_url_that_may_be_in_one() {
    let source = "    def a(self, name, tag=None): self.ok(name); self.ok({}['id'] + tag)
    def b(self, code): self._get('/codes/' + code.upper(), code.encode())
    def c(self, tenant): urlopen(f'https://{tenant}.shop.test/x').read()
    def d(self, name, raw=False): self.ok({}['id'] if raw else name)\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1).says("d with raw=true: KeyError");
    let states = states(&project);
    for line in
        ["a(tag) not-reached raised-later", "b(code) not-reached altered", "c(tenant) left-out in-host"]
    {
        assert!(states.contains(&line.into()), "{line} is not in {states:?}");
    }
}

#[test]
fn a_given_password_and_a_respelled_variable_are_in_no_report() {
    let source = "    def a(self, name, password): self._get(f'/a/{password}/{name}')
    def b(self, name, password): raise ValueError('no login for ' + password)
    def c(self, name): raise ValueError(__import__('os').environ['PIN'].replace('/', '\\\\/'))\n";
    let more = "        given: { password: '\"tulipgarden\"' }\n    env: { PIN: '${SHOP_PIN}' }\n";
    let project = python(&format!("{SOUND}{source}"), more);
    for (command, status, file) in
        [("check", 1, "reports/results.json"), ("baseline", 0, "urlconform.baseline.yaml")]
    {
        let output = project.command(&[command]).env("SHOP_PIN", "correct horse/battery").output().unwrap();
        crate::project::Outcome::from(output).exits(status).never_says("tulip").never_says("battery");
        let written = project.read(file);
        assert!(
            written.contains("/a/") && !written.contains("tulip") && !written.contains("battery"),
            "{written}"
        );
    }
}

#[test]
fn the_path_of_a_method_that_sends_any_request_is_the_callers_to_encode() {
    let source = "    def make_request(self, path): self._get('/users/' + path)
    def merge_request(self, path): self._get('/merges/' + quote(path))\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1).says("merge_request(path)");
    assert!(states(&project).contains(&"make_request(path) left-out whole-url".into()));
}

#[test]
fn an_undeclared_callback_is_no_gap() {
    let source = "    def before(self, name, hook=None): hook and hook(); self.ok(name)
    def after(self, name, hook=None): self.ok(name); hook and hook()\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(0);
    assert!(states(&project).contains(&"before(hook) not-text no-string".into()));
}

#[test]
fn no_second_client_is_made_for_an_argument() {
    let source = "    def copy(self, name, to: 'Client' = None): assert to is None; self.ok(name)\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(0);
    assert!(states(&project).contains(&"copy(to) not-text no-string".into()));
}

#[test]
fn a_method_that_raises_on_the_answer_is_named() {
    let source = "    def add(self, name): self.ok(name); self.ok({}['id'])\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(0).says("add: KeyError").says("`reply`");
}

#[test]
fn a_method_that_sends_nothing_for_the_picked_choice_is_not_reached() {
    for kind in ["Literal['none', 'user']", "Union[Literal['none'], Literal['user']]", "type"] {
        let source = format!(
            "{SOUND}    from typing import Literal, Union
    def search(self, kind: {kind}, text: str):
        if kind == 'user': self._get('/users?q=' + text)\n"
        );
        let project = python(&source, "");
        project.run(&["check"]).exits(1).says("not-reached").says("`given`");
        assert!(states(&project).contains(&"search not-reached picked".into()), "{kind}");
        let cured = python(&source, "        given: { kind: '\"user\"' }\n");
        cured.run(&["check"]).exits(1).says("delimiter-left-bare").never_says("not-reached");
    }
}

#[test]
fn members_that_are_made_up_are_named_as_untested() {
    let project =
        python(&format!("{SOUND}    def __getattr__(self, name): raise AttributeError(name)\n"), "");
    project.run(&["check"]).exits(0).says("Not tested").says("__getattr__").says("1 left out");
}

#[test]
fn a_number_whose_default_is_a_word_takes_text() {
    let source = "    def notes(self, user: int = 'me'): self._get(f'/notes?of={user}')
    def page(self, size: int = '10'): self._get(f'/page?size={size}')\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1).says("notes(user)").never_says("page(size)");
}

#[test]
fn a_keyword_does_not_clash_with_a_parameter() {
    let source = "    def update(self, key, **more):
        self._get('/x?' + '&'.join(quote(it, safe='') + '=1' for it in [key, *more.values()]))\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(0);
    assert!(states(&project).contains(&"update(more.other_key) tested".into()));
}

#[test]
fn a_whole_path_may_get_a_final_slash_and_an_argument_may_be_the_verb() {
    let source = "    def get(self, path, trailing=False): self._get('/' + path + '/' * trailing)
    def send(self, verb, name):
        urlopen(__import__('urllib').request.Request(self._base + '/x?q=' + name, method=verb.upper()))\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1).says("{verb} /x?q={}").never_says("trailing=true");
}

#[test]
fn a_glob_matches_the_fields_of_a_nested_object() {
    let source = "    def find(self, query: dict[str, dict[str, str]]):
        self._get('/x?q=' + query['key']['key'])\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(1).says("find(query.key.key)");
    python(&format!("{SOUND}{source}"), "        plain: query.key\n").run(&["check"]).exits(0);
}

#[test]
fn a_reply_may_link_to_base() {
    let source = "    def follow(self, name: str):
        urlopen(__import__('json').loads(self._get('/index'))['next'] + '?q=' + quote(name, safe=''))\n";
    let project = python(&format!("{SOUND}{source}"), "        reply: '{\"next\": \"{base}/more\"}'\n");
    project.run(&["check"]).exits(0).never_says("base-path-dropped");
    assert!(states(&project).contains(&"follow(name) tested".into()));
}

#[test]
fn a_link_to_base_has_its_path_whatever_was_asked_for() {
    let source = "    def find(self, name: str):
        token = urlopen('/'.join(self._base.split('/')[:3]) + '/oauth/token')
        urlopen(__import__('json').load(token)['instance'] + '/find?q=' + quote(name, safe=''))\n";
    let project = python(&format!("{SOUND}{source}"), "        reply: '{\"instance\": \"{base}\"}'\n");
    project.run(&["check"]).exits(0).never_says("base-path-dropped");
    assert!(states(&project).contains(&"find(name) tested".into()));
}

#[test]
fn a_name_before_a_final_slash_is_no_whole_path() {
    let source = "    def get(self, resource: str): self._get(f'/api/v1/{resource}/')\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(1).says("get(resource)");
}

#[test]
fn a_whole_path_is_tested_once_it_is_under_paths() {
    let source = format!("{SOUND}    def read(self, file_path: str): self._get('/' + file_path)\n");
    python(&source, "").run(&["check"]).exits(0).says("stood for a whole path");
    python(&source, "        paths: file_path\n").run(&["check"]).exits(1).says("read(file_path)");
}

#[test]
fn data_that_makes_up_its_fields_is_still_data() {
    let source = "    def make(self, name: str, level: str = None):
        if level is not None: raise ValueError('bad level')
        return Conf()
class Conf:
    def show(self): return 1
    def __getattr__(self, name): raise AttributeError(name)\n";
    python(&format!("{SOUND}{source}"), "").run(&["check"]).exits(0);
}
