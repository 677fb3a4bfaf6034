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
    def e(self, ids): self._find(','.join(ids).removesuffix(',item2'))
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
