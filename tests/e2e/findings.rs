//! One mistake is one finding, in every report.

use serde_json::Value as Json;

use crate::project::{Outcome, Project};

const CLIENT: &str = r#"
survey: []
adapters:
  shop:
    language: python
    prelude: from shop import Shop
    implementations: { api: { client: Shop(base) } }
"#;

const SHOP: &str = r#"
from urllib.parse import quote
from urllib.request import urlopen

class Shop:
    def __init__(self, base):
        self._base = base

    def item(self, name: str):
        urlopen(self._base + "/shop/items/" + quote(name, safe="/?#%+"))
"#;

/// The number of findings on the terminal, on the page, in JUnit and in the annotations.
fn counts(project: &Project) -> [usize; 4] {
    let output = project.command(&["check"]).env("GITHUB_ACTIONS", "true").output().unwrap();
    let stdout = Outcome::from(output).exits(1).stdout;
    let decision = stdout.split("FAIL: the policy is violated\n").nth(1).unwrap();
    let page = project.read("reports/index.html");
    let data = page.split(r#"type="application/json">"#).nth(1).unwrap().split("</script>").next().unwrap();
    let data: Json = serde_json::from_str(data).unwrap();
    [
        decision.split_whitespace().next().unwrap().parse().unwrap(),
        data["findings"].as_array().unwrap().iter().filter(|finding| finding["standing"] == "new").count(),
        project.read("reports/junit.xml").matches("\n  fix: ").count(),
        stdout.matches("\n::error ").count(),
    ]
}

#[test]
fn a_clients_missing_escape_is_one_finding_everywhere() {
    let project = Project::with_config(CLIENT);
    project.write("shop.py", SHOP);
    assert_eq!(counts(&project), [1; 4]);
    let causes = project.column("shop/api", "client", "causes").to_string();
    assert!(
        ["path-traversal", "delimiter-left-bare", "percent-left-bare"].iter().all(|it| causes.contains(it))
    );
}

#[test]
fn an_encoders_missing_escape_is_one_finding_and_its_other_mistake_is_another() {
    let project = Project::new();
    project.set_python(&[("encode-param", "s.strip()")], "survey: []\n").set_texts(&[
        "a&b",
        "1+1",
        "100%",
        "张",
        "a\u{3000}",
    ]);
    assert_eq!(counts(&project), [2; 4]);
}

#[test]
fn no_recipe_is_offered_to_a_sender_whose_receiver_has_other_rules() {
    let config = |policy: &str| {
        format!(
            "survey: []\nvectors: [v.yaml]\nroutes: [{{ from: from/urls, to: to/urls }}]\nadapters:\n  \
             from: {{ language: python, survey: true, implementations: {{ urls: {{ encode-param: s }} }} }}\n  \
             to:\n    language: python\n    survey: true\n    policy: {policy}\n    \
             prelude: from urllib.parse import unquote\n    implementations: {{ urls: {{ decode-param: unquote(s) }} }}\n"
        )
    };
    let project = Project::with_config(&config("{}"));
    project.set_texts(&["a&b"]).run(&["check"]).exits(1).says("or use python/recipe");
    project
        .write("urlconform.yaml", config("{ charset: gbk }"))
        .run(&["check"])
        .exits(1)
        .never_says("or use");
}

#[test]
fn a_known_mistake_is_counted_under_each_of_its_causes() {
    let project = Project::new();
    project.set_python(&[("encode-param", "s")], "survey: []\n").set_texts(&["a&b", "c&d", "1+1"]);
    project.run(&["baseline"]).exits(0);
    project.run(&["check"]).exits(0).says("delimiter-left-bare (2), plus-left-bare (1)");
}
