//! The ways by which the sweep gets text into a client's URLs, and the values that it sends there.

use crate::account::{SOUND, states};
use crate::api_clients::{faults, python};
use crate::project::Outcome;

/// The sites that leave "&" bare. In these clients `self._find` does so.
fn faulty_sites(source: &str, more: &str) -> Vec<String> {
    let find = "    def _find(self, text): return self._get('/find?q=' + quote(text, safe='&'))\n";
    let project = python(&format!("{SOUND}{find}{source}"), more);
    project.run(&["check"]).exits(1).never_says("not-reached");
    Vec::from_iter(faults(&project).iter().map(|it| it.replace(" delimiter-left-bare", "")))
}

#[test]
fn objects_maps_and_keywords_are_filled() {
    let source = "    def a(self, request: 'Request'): self._find(request.filter['name'])
    def b(self, **kwargs):
        ''':param str selector: which'''
        self._find(kwargs['selector'])
    def c(self, **more): [self._find(it) for it in more.values()]
    def d(self, params): self._find(params['code'])
    def e(self, ids: 'tuple[str, str]'): self._get('/e?a=' + quote(ids[0], safe='') + '&b=' + quote(ids[1], safe='&'))
    def f(self, who: 'str | Filter'): self.ok(who) if isinstance(who, str) else self._find(who['name'])
import dataclasses, typing
class Filter(typing.TypedDict):
    name: str
@dataclasses.dataclass
class Request:
    filter: Filter
    limit: int\n";
    let wanted =
        ["a(request.filter.name)", "b(selector)", "c(more.key)", "d(params.code)", "e(ids)", "f(who.name)"];
    assert_eq!(faulty_sites(source, ""), wanted);
}

#[test]
fn arguments_that_exclude_each_other_and_both_sides_of_a_flag_are_taken() {
    let source = "    def a(self, id=None, email=None): self.ok(id) if id else self._find(email)
    def b(self, id=None, email=None):
        if id and email: raise ValueError('only one')
        self.ok(id) if id else self._find(email)
    def c(self, name, raw=False): self._find(name) if raw else self.ok(name)
    def d(self, name, encode=True): self._get('/d?q=' + quote(name, safe='' if encode else '&'))
    def e(self, name, version=None): self._get(f'/e?q={quote(name)}&v={quote(version)}') if version else self._find(name)
    def f(self, name, pretty=False): self._find(name)\n";
    let wanted = [
        "a(email)",
        "b(email)",
        "c(name) with raw=true",
        "d(name) with encode=false",
        "e(name) without options",
        "f(name)",
    ];
    assert_eq!(faulty_sites(source, ""), wanted);
}

#[test]
fn builders_fetched_objects_and_links_are_followed() {
    let source = "    def search(self): return Search(self)
    def card(self, key): self.ok(key); return Card(self)
    def link(self, name): return Link('https://cdn.test/?q=' + quote(name, safe='&'))
class Search:
    def __init__(self, client): self._client, self._text = client, None
    def text(self, text): self._text = text; return self
    def execute(self): self._client._find(self._text + '')
class Card:
    def __init__(self, client): self._client = client
    def comment(self, text): self._client._find(text)
class Link:
    def __init__(self, url): self.url = url\n";
    assert_eq!(faulty_sites(source, ""), ["card.comment(text)", "link(name)", "search.text(text).execute"]);
}

#[test]
fn a_service_is_walked_under_each_method_that_gives_it_an_argument() {
    let source = "    def groups(self, name): return Members(lambda: self.ok(name))
    def projects(self): return Projects(self)
class Projects:
    def __init__(self, client): self._client = client
    def members(self, name): return Members(lambda: self._client._find(name))
class Members:
    def __init__(self, send): self.list = send\n";
    assert_eq!(faulty_sites(source, ""), ["projects.members(name).list"]);
}

#[test]
fn a_client_that_needs_a_running_loop_gets_one() {
    let source = "    def __init__(self, base): self._base, self._loop = base, __import__('asyncio').get_running_loop()
    async def a(self, name):
        assert self._loop.is_running()
        self._find(name)\n";
    assert_eq!(faulty_sites(source, ""), ["a(name)"]);
}

#[test]
fn an_expression_with_s_is_a_site() {
    let source = "    def a(self, option): self._find(option())\n";
    assert_eq!(faulty_sites(source, "        given: { a(option): 'lambda: s' }\n"), ["a(option)"]);
}

#[test]
fn a_list_is_held_to_its_style_only_where_the_config_names_one() {
    let source = "    def a(self, tags: list[str]): urlopen(self._base + '/a?' + '&'.join('tag=' + quote(it) for it in tags))\n";
    python(source, "").run(&["check"]).exits(0);
    python(source, "policy: { lists: repeat }\n").run(&["check"]).exits(0);
    let outcome = python(source, "    policy: { lists: comma }\n").run(&["check"]).exits(1);
    outcome.says("repeat-for-comma").says("tag=a,b").says("tag=a&tag=b").says(r#"a(tags: ["a", "b"])"#);
}

#[test]
fn marks_are_sent_only_where_their_spelling_counts() {
    let source = "    def a(self, name): urlopen(self._base + '/a?q=' + quote(name, safe='*'))\n";
    python(source, "").run(&["check"]).exits(1).says("mark-left-bare");
    python(source, "accept: equivalent\n").run(&["check"]).exits(0).never_says("mark-left-bare");
}

#[test]
fn a_lost_base_path_warns_if_every_method_loses_it_and_else_fails() {
    let loses = "    def a(self, name): urlopen(__import__('urllib.parse').parse.urljoin(self._base, '/a?q=' + quote(name)))\n";
    python(loses, "").run(&["check"]).exits(0).says("base-path-dropped (1)");
    python(&format!("{SOUND}{loses}"), "")
        .run(&["check"])
        .exits(1)
        .says("base-path-dropped")
        .says("in 1 site: a");
    python(SOUND, "").run(&["check"]).exits(0).never_says("base-path");
}

#[test]
fn a_query_without_its_name_or_with_its_equals_sign_escaped_is_damage() {
    let source = "    def a(self, mchid): self._get('/a?' + quote(mchid, safe='&'))
    def b(self, text): self._get('/b?q%3D' + quote(text, safe=''))
    def c(self, query): self._get('/c?' + query)\n";
    let project = python(&format!("{SOUND}{source}"), "");
    project.run(&["check"]).exits(1);
    assert_eq!(
        Vec::from_iter(faults(&project)),
        ["a(mchid) delimiter-left-bare", "b(text) delimiter-escaped"]
    );
    assert!(states(&project).contains(&"c(query) left-out whole-url".into()));
}

/// Seeded clients whose arguments each have their own place and their own encoder, right or wrong.
#[test]
fn the_rows_are_the_same_whether_values_go_together_or_one_by_one() {
    let right = "quote(@, safe='')";
    let wrong = [
        "quote(@)",
        "quote(@, safe='&=+')",
        "quote(@, safe='#?%')",
        "quote_plus(@)",
        "quote(quote(@))",
        "@",
        "quote(@[:2] if ' ' in @ else @)",
    ];
    let mut dice = fastrand::Rng::with_seed(18);
    let mut source = String::new();
    for method in 0..12 {
        let names = Vec::from_iter((0..dice.usize(2..9)).map(|at| format!("a{at}")));
        let in_path = dice.usize(..=names.len());
        let mut url = String::from("/m");
        for (at, name) in names.iter().enumerate() {
            let encoder = if dice.u8(..4) == 0 { dice.choice(wrong).unwrap() } else { right };
            let joint = match at.cmp(&in_path) {
                std::cmp::Ordering::Less => dice.choice(["/", "/", "/x/", ":"]).unwrap().into(),
                order => format!("{}{name}=", if order.is_eq() { '?' } else { '&' }),
            };
            url += &format!("{joint}{{{}}}", encoder.replace('@', name));
        }
        source +=
            &format!("    def m{method}(self, {}): urlopen(self._base + f\"{url}\")\n", names.join(", "));
    }
    let project = python(&format!("{source}from urllib.parse import quote_plus\n"), "");
    project.run(&["check"]).exits(1);
    let together = project.rows("shop/api", "client");
    let mut command = project.command(&["check"]);
    Outcome::from(command.env("URLCONFORM_ONE_BY_ONE", "1").output().unwrap()).exits(1);
    assert!(together.len() > 400);
    assert_eq!(together, project.rows("shop/api", "client"));
}

#[test]
fn twelve_right_arguments_take_as_many_requests_as_one() {
    let requests = |count: usize| {
        let names = Vec::from_iter((0..count).map(|at| format!("a{at}"))).join(", ");
        let source = format!(
            "    def get(self, {names}):
        with open(LOG, 'a') as log: log.write('.')
        urlopen(self._base + '/a?' + '&'.join(f'p{{at}}={{quote(it, safe=\"\")}}' for at, it in enumerate([{names}])))
LOG = __import__('os').path.abspath('calls.log')\n"
        );
        let project = python(&source, "    writable: calls.log\n");
        project.run(&["check"]).exits(0);
        project.read("calls.log").len()
    };
    assert_eq!(requests(12), requests(1));
}

#[test]
fn a_branch_that_only_an_absent_argument_takes_is_tested() {
    let source = "    def a(self, text, lang=None):
        self._get(f'/find?q={quote(text, safe=\"\")}&l={quote(lang, safe=\"\")}') if lang else self._find(text)
    def b(self, id=None, name=None): self._get('/b?i=' + quote(id, safe=''), name.encode()) if id and name else self._find(name or '')\n";
    assert_eq!(faulty_sites(source, ""), ["a(text) without options", "b(name)"]);
}

#[test]
fn every_ending_of_a_builder_and_every_method_of_a_fetched_object_is_called() {
    let endings =
        String::from_iter((1..=8).map(|it| format!("    def e{it}(self): self._client.ok(self._text)\n")));
    let source = format!(
        "    def query(self): return Query(self)
    def item(self): self._get('/item'); return Item(self)
class Item:
    def __init__(self, client): self._client = client
    def settle(self, account): self._client._find(account)
    def set_label(self, label): self._client._find(label)
class Query:
    def __init__(self, client): self._client, self._text = client, ''
    def text(self, text): self._text = text; return self
{endings}    def e9(self): self._client._find(self._text)\n"
    );
    assert_eq!(
        faulty_sites(&source, ""),
        ["item.set_label(label)", "item.settle(account)", "query.text(text).e9"]
    );
}

#[test]
fn a_shared_type_is_tested_under_three_parents_and_named_under_the_rest() {
    let source = "    v1, v2, v3, v4 = (property(lambda self, at=at: Version(self, at)) for at in range(4))
class Version:
    def __init__(self, client, at): self.tags = Tags(client._find if at == 1 else client.ok)
class Tags:
    def __init__(self, send): self._send = send
    def get(self, name): self._send(name)\n";
    assert_eq!(faulty_sites(source, ""), ["v2.tags.get(name)"]);
    let project = python(&format!("{SOUND}    _find = ok\n{source}"), "");
    project.run(&["check"]).exits(0).says("v4.tags.*");
    assert!(states(&project).contains(&"v4.tags.* left-out same-type".into()));
}

#[test]
fn operators_and_optional_numbers_are_taken() {
    let source = "    def __getitem__(self, name): self._find(name)
    def get(self, name, version: 'int | None' = None): self._find(name) if version else self.ok(name)\n";
    assert_eq!(faulty_sites(source, ""), ["__getitem__(name)", "get(name) with all options"]);
}
