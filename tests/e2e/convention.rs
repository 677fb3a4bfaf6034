//! What the convention says under each config.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag};
use regex_lite::Regex;
use serde_json::{Value as Json, json};

use crate::project::Project;

const PAGES: [&str; 2] = ["convention.md", "convention.zh.md"];
const REFERENCES: [&str; 2] = ["convention-reference.md", "convention-reference.zh.md"];

/// The config has these Python services, each with the implementation `urls`.
fn with_services(services: &[(&str, Json)], mut config: Json) -> Project {
    for (name, keys) in services {
        let mut adapter = json!({ "language": "python", "prelude": "from urllib.parse import *" });
        for (key, value) in keys.as_object().unwrap() {
            match key.parse::<urlconform::model::Op>() {
                Ok(_) => adapter["implementations"]["urls"][key] = value.clone(),
                Err(_) => adapter[key] = value.clone(),
            }
        }
        config["adapters"][name] = adapter;
    }
    for (key, default) in [("require", json!([])), ("survey", json!([])), ("vectors", json!(["v.yaml"]))] {
        config.as_object_mut().unwrap().entry(key).or_insert(default);
    }
    let project = Project::with_config(&config.to_string());
    project.set_texts(&["a b", "a/b", "ab"]);
    project
}

fn encoding_with(call: &str) -> Json {
    json!({ "encode-param": call })
}

fn read(project: &Project, name: &str) -> String {
    project.read(&format!("reports/{name}"))
}

/// The rows of the table under a heading, as their cells.
fn table(document: &str, heading: &str) -> Vec<Vec<String>> {
    let section = document.split_once(&format!("\n## {heading}\n")).unwrap().1.split("\n## ").next().unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| ")).skip(1);
    rows.map(|row| row[2..row.len() - 2].split(" | ").map(String::from).collect()).collect()
}

fn optional_sections(page: &str) -> Vec<&str> {
    let of_all =
        ["Writing a URL", "Reading a URL", "What to call", "Services", "Checklist before an integration"];
    page.lines().filter_map(|line| line.strip_prefix("## ")).filter(|it| !of_all.contains(it)).collect()
}

#[test]
fn a_section_appears_only_if_the_config_uses_its_subject() {
    let signer = json!({ "sign-query": "urlencode(pairs)" });
    let other_signer = json!({ "sign-query": "urlencode(pairs)", "policy": { "signature": "wechat-v2" } });
    let plain = || encoding_with("quote(s)");
    for (config, service, sections) in [
        (json!({}), plain(), &[][..]),
        (json!({ "require": ["*/recipe"] }), plain(), &[]),
        (json!({}), other_signer, &[]),
        (json!({}), signer, &["Signatures"]),
        (json!({ "policy": { "signature": "sigv4" } }), plain(), &["Signatures"]),
        (json!({ "require": [{ "match": "js/recipe", "ops": ["sign-query"] }] }), plain(), &["Signatures"]),
        (json!({ "policy": { "lists": "repeat", "syntax": "rfc3986" } }), plain(), &["Lists", "Whole URLs"]),
        (
            json!({}),
            json!({ "name-download": "s", "keep-url": "s" }),
            &["Names of downloads", "Passing a URL on"],
        ),
        (json!({ "accept": ["equivalent"] }), plain(), &["What is tolerated"]),
    ] {
        let project = with_services(&[("shop", service)], config.clone());
        project.run(&["check", "--only", "rust"]).exits(0);
        let page = read(&project, PAGES[0]);
        assert_eq!(optional_sections(&page), sections, "{config}");
        for document in [&page, &read(&project, REFERENCES[0])] {
            assert_eq!(document.contains("Sign parameters"), sections.contains(&"Signatures"), "{config}");
        }
        project.run(&["report", "reports/results.json", "--out", "again"]);
        assert_eq!(optional_sections(&project.read("again/convention.md")), sections, "{config}");
    }
}

#[test]
fn each_service_is_named_with_what_its_tests_showed() {
    let right = "quote(s, safe='')";
    let services = [
        ("right", encoding_with(right)),
        ("plus", encoding_with("quote_plus(s)")),
        ("raw", encoding_with("s")),
        ("surveyed", json!({ "encode-param": "s", "survey": true })),
        ("partner", json!({ "encode-param": "quote_plus(s)", "policy": "form" })),
        ("half", json!({ "encode-param": right, "resolve": "urljoin(base, reference)", "survey": true })),
        ("broken", json!({ "encode-param": right, "prelude": "import no_such_module" })),
        ("idle", encoding_with(right)),
    ];
    let project = with_services(&services, json!({ "accept": ["equivalent"] }));
    let all_but_idle = services[..7].iter().flat_map(|(name, _)| ["--only", name]);
    project.run(&Vec::from_iter(["check"].into_iter().chain(all_but_idle))).exits(2);
    let tested = "Encode a parameter";
    assert_eq!(
        table(&read(&project, PAGES[0]), "Services"),
        [
            ["`broken`", "Nothing", "**Not tested**"],
            ["`idle`", "Nothing", "**Not tested**"],
            ["`raw`", tested, "**Breaks the rules**"],
            ["`surveyed`", tested, "**Breaks the rules**"],
            ["`plus`", tested, "Departs from the rules only in tolerated ways"],
            ["`half`", tested, "Follows the rules; **only part of it was tested**"],
            ["`right`", tested, "Follows the rules"],
            ["`partner`", tested, "Follows its own rules"],
        ]
    );
}

#[test]
fn a_client_is_not_banned_for_the_faults_of_some_methods() {
    let client = "from urllib.parse import quote\nfrom urllib.request import urlopen\nclass Api:\n    \
        def __init__(self, base): self._base = base\n    \
        def find(self, q: str): urlopen(self._base + '/a?q=' + quote(q, safe=''))\n    \
        def search(self, q: str): urlopen(self._base + '/b?q=' + quote(q, safe='&'))\n    \
        def ping(self): urlopen(self._base + '/c')\n";
    let shop = json!({ "client": "Api(base)", "prelude": "from api import Api" });
    let project = with_services(&[("shop", shop)], json!({}));
    project.write("api.py", client).set_texts(&["a&b"]).run(&["check"]).exits(1);
    let result = &table(&read(&project, PAGES[0]), "Services")[0][2];
    assert_eq!(result, "**Breaks the rules**; faults in 1 of the 3 methods of `shop/urls`");
    let reference = read(&project, REFERENCES[0]);
    assert!(reference.contains("(1 of 3): `search`.") && !reference.contains("Api(base)"), "{reference}");
}

#[test]
fn an_apps_exceptions_name_the_endpoints_that_have_each_fault() {
    let app = r#"import http from "node:http";
        http.createServer((request, answer) => {
          const url = new URL(request.url, "http://app"), q = url.searchParams.get("q");
          if (q == "a b") return answer.writeHead(400).end();
          const encode = { "/right": encodeURIComponent, "/twice": (s) => encodeURIComponent(encodeURIComponent(s)) };
          answer.writeHead(302, { location: "/next?q=" + (encode[url.pathname] ?? encodeURI)(q) }).end();
        }).listen(+process.argv[2], "127.0.0.1");"#;
    let endpoints = ["right", "twice", "b", "c", "d", "e"].map(|path| format!("/{path}?q={{s}}"));
    let shop = json!({
        "http": { "start": ["node", "app.mjs", "{port}"] },
        "implementations": { "site": { "endpoints": endpoints } },
    });
    let config = json!({ "survey": [], "accept": ["equivalent"], "adapters": { "shop": shop } });
    let project = Project::with_config(&config.to_string());
    project.write("app.mjs", app).run(&["baseline", "--owner", "web", "--expires", "2999-01-01"]).exits(0);
    project.run(&["check"]).exits(0);

    let page = read(&project, PAGES[0]);
    let result = "Departs from the rules by recorded exceptions; faults in 5 of the 6 endpoints of `shop/site`; \
                  some values were refused or could not be tried";
    assert_eq!(table(&page, "Services")[0][2], result);
    let places = |document: &str| {
        BTreeSet::from_iter(table(document, "Exceptions").into_iter().map(|row| row[0].clone()))
    };
    let (three, twice) =
        ("`shop/site` (`/b?q={}`, `/c?q={}`, `/d?q={}`", "`shop/site` (`/twice?q={}`)".to_owned());
    assert_eq!(places(&page), [format!("{three} and 1 more)"), twice.clone()].into());
    assert_eq!(places(&read(&project, REFERENCES[0])), [format!("{three}, `/e?q={{}}`)"), twice].into());
    assert!(read(&project, PAGES[1]).contains("`/d?q={}` 等 4 个）"));
}

#[test]
fn exceptions_have_their_owner_and_expiry_and_users_text_stays_text() {
    let raw = |name| (name, encoding_with("s"));
    let project = with_services(&[raw("bare"), raw("late"), raw("owned")], json!({}));
    let (owner, reason) = ("<b>*Li*</b> | [a](b)", "`v2`\n# soon");
    let record =
        |name, options: &[&str]| project.run(&[&["baseline", "--only", name], options].concat()).exits(0);
    record("owned", &["--owner", owner, "--reason", reason, "--expires", "2999-01-01"]);
    record("late", &["--owner", "ops", "--expires", "2998-01-01"]);
    record("bare", &[]);
    project
        .write("urlconform.baseline.yaml", project.read("urlconform.baseline.yaml").replace("2998", "2001"));
    project.run(&["check"]).exits(1);

    let page = read(&project, PAGES[0]);
    let results = Vec::from_iter(table(&page, "Services").into_iter().map(|row| row[2].clone()));
    let excepted = "Departs from the rules by recorded exceptions";
    assert_eq!(results, ["**Breaks the rules**", excepted, excepted]);
    let terms = Vec::from_iter(table(&page, "Exceptions").into_iter().map(|row| row[2..].join(" | ")));
    assert_eq!(terms[..2], ["ops | **expired after 2001-01-01**", "nobody named | no end date"]);
    assert!(terms.len() == 3 && terms[2].ends_with(" | 2999-01-01"), "{page}");

    for name in PAGES.into_iter().chain(REFERENCES) {
        let document = read(&project, name);
        let seen = Parser::new_ext(&document, Options::ENABLE_TABLES).map(|event| match event {
            Event::Text(text) => text.to_string(),
            Event::Start(Tag::TableCell) => "¦".into(),
            _ => "¶".into(),
        });
        let seen = String::from_iter(seen);
        assert!(seen.contains(&format!("# soon¶¦{owner}¶¦2999-01-01")) && seen.contains("`v2`"), "{seen}");
    }

    project.run(&["check", "--only", "bare"]).exits(0);
    let page = read(&project, PAGES[0]);
    assert!(page.contains("Those of code that was not tested are not listed."), "{page}");
}

#[test]
fn with_every_section_and_many_services_the_page_has_150_lines_and_its_links_hold() {
    let names = Vec::from_iter((0..14).map(|number| format!("s{number}")));
    let mut services = Vec::from_iter(names.iter().map(|name| (name.as_str(), encoding_with("s"))));
    services.push(("files", json!({ "name-download": "s", "keep-url": "s", "survey": true })));
    services.push(("caller", json!({ "request": "s", "prelude": "import no_such_module" })));
    let policy =
        json!({ "lists": "comma", "signature": "oauth1", "syntax": "whatwg", "max-url-length": 2048 });
    let accept = ["equivalent", "accepts", "rejects", "slash-kept"];
    let config = json!({ "policy": policy, "accept": accept, "survey": ["*/recipe"] });
    let project = with_services(&services, config);
    project.run(&["baseline", "--only", "s*"]).exits(0);
    project.run(&["check", "--no-sandbox"]).exits(2);

    let page = read(&project, PAGES[0]);
    assert_eq!((optional_sections(&page).len(), page.matches("\n### ").count()), (7, 5), "{page}");
    assert_eq!(page.matches("\n> ").count(), 2, "{page}");
    for (heading, count) in [("Services", 16), ("Exceptions", 14)] {
        let (all, shown) = (table(&read(&project, REFERENCES[0]), heading), table(&page, heading));
        assert!(all.len() == count && shown.len() >= 2, "{page}");
        let link = format!("[the full list](convention-reference.md#{})", heading.to_lowercase());
        assert!(page.contains(&format!("**{} more** are in {link}", count - shown.len())), "{page}");
    }
    assert_eq!(PAGES.map(|name| read(&project, name).lines().count()), [150, 150]);

    let link = Regex::new(r"\]\((convention[^)#]*)(?:#([^)]*))?\)").unwrap();
    for name in PAGES.into_iter().chain(REFERENCES) {
        for found in link.captures_iter(&read(&project, name)) {
            assert_eq!(found[1].contains(".zh"), name.contains(".zh"), "{name}: {}", &found[0]);
            let target = read(&project, &found[1]).to_lowercase().replace(' ', "-");
            assert!(
                found.get(2).is_none_or(|it| target.contains(&format!("#-{}\n", it.as_str()))),
                "{}",
                &found[0]
            );
        }
    }
}

#[test]
fn accept_changes_what_is_tolerated_and_never_what_to_call() {
    let documents = |accept: &str| {
        let project = Project::with_config(&format!("survey: [js, python]\naccept: [{accept}]"));
        project.run(&["check"]).exits(0);
        (read(&project, PAGES[0]), read(&project, REFERENCES[0]))
    };
    let section_of = |reference: &str, line: &str| {
        let before = reference.split_once(line).unwrap_or_else(|| panic!("no {line} in {reference}")).0;
        before.rsplit("#### ").next().unwrap().lines().next().unwrap().to_owned()
    };
    let ((exact_page, exact), (lenient_page, lenient)) = (documents(""), documents("equivalent, accepts"));
    let calls =
        |page: &str| page.split("\n## ").find(|it| it.starts_with("What to call")).unwrap().to_owned();
    assert_eq!(calls(&exact_page), calls(&lenient_page));
    assert!(exact_page.contains("### JS") && !exact_page.contains("### Java"), "{exact_page}");
    assert!(lenient_page.contains("as with `+` for a space in a parameter"), "{lenient_page}");

    let for_parameters = "- `encodeURIComponent(s)` (encode a parameter";
    assert_eq!(section_of(&exact, for_parameters), "Safe in JS, unless it is signed");
    assert_eq!(section_of(&lenient, for_parameters), "Also allowed in JS");
    assert_eq!(section_of(&lenient, "- `encodeURI(s)` (encode a parameter"), "Loses data in JS");
    assert_eq!(section_of(&exact, r#"- `quote(s, safe="", encoding="utf-8")`"#), "Also allowed in Python");
    assert!(!exact.contains(".slice(2)") && !exact.contains("helpers.") && !exact.contains("=charset"));
}

#[test]
fn code_that_did_not_run_or_that_failed_is_marked_on_the_page() {
    let project = Project::with_config("require: []");
    project.run(&["check", "--only", "python/recipe"]).exits(0);
    let page = read(&project, PAGES[0]);
    let untested =
        page.split("\n### ").filter(|section| section.contains("It was not tested for this copy."));
    assert_eq!(Vec::from_iter(untested.flat_map(|it| it.lines().next())), ["Java", "JS", "Go", "PHP"]);

    let mut results = project.results();
    let mut rows = results["results"].as_array_mut().unwrap().iter_mut();
    let row = rows.find(|row| row["op"] == "encode-param" && row["expected"] == "a%20b").unwrap();
    (row["actual"], row["verdict"], row["causes"]) = (json!("a"), json!("corrupt"), json!(["truncated"]));
    project.write("failed.json", results.to_string()).run(&["report", "failed.json"]).exits(0);
    for (name, warning) in PAGES.into_iter().zip(["failed its tests", "未通过测试"]) {
        let page = read(&project, name);
        assert!(page.contains(warning) && !page.contains("url_codec.encode_param"), "{page}");
    }
}
