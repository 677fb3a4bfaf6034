//! HTTP clients, built in and a team's own.

use std::net::TcpListener;

use serde_json::json;

use crate::gateways::row;
use crate::project::Project;

fn own_python_client(call: &str) -> String {
    let prelude = "from urllib.request import urlopen";
    format!(
        "adapters:\n  shop:\n    language: python\n    prelude: {prelude}\n    implementations:\n      http:\n        send: {call}\n"
    )
}

#[test]
fn the_five_clients_reach_the_backend_whatever_proxy_is_set() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let project = Project::with_config("clients: '*'");
    let mut command = project.command(&["check"]);
    for name in ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"] {
        command.env(name, format!("http://{}", proxy.local_addr().unwrap()));
    }
    command.envs([("no_proxy", "example.com"), ("NO_PROXY", "example.com"), ("NODE_USE_ENV_PROXY", "1")]);
    crate::project::Outcome::from(command.output().unwrap()).exits(0);
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err(), "a client called the proxy");

    let hops = project.results()["hops"].take();
    let received = |name: &str, sent: &str| {
        let hop = hops.as_array().unwrap().iter().find(|hop| hop["name"] == name).unwrap();
        hop["targets"].as_array().unwrap().iter().find(|it| it["sent"] == sent).unwrap()["received"].clone()
    };
    for name in ["java/HttpClient", "python/urllib.request", "js/fetch", "go/http", "php/streams"] {
        assert_eq!(received(name, "/%E4%B8%AD%2F%E6%96%87"), "/%E4%B8%AD%2F%E6%96%87", "{name}");
    }
    // The URL Standard escapes "'" in a special URL's query, and resolves escaped dots.
    assert_eq!(received("js/fetch", "/p?q=a!$'()*,:@b"), "/p?q=a!$%27()*,:@b");
    assert_eq!(received("js/fetch", "/a/x/%2e%2e/b"), "/a/b");
    assert_eq!(received("go/http", "/p?q=中文"), "/p?q=中文");
    assert_eq!(received("java/HttpClient", "/100%"), json!(null));
}

#[test]
fn a_client_that_resolves_dots_is_blamed_where_the_policy_keeps_them() {
    let project = Project::with_config(
        "policy: { dot-segments: keep }\nroutes: [{ from: js/recipe, via: js/fetch, to: js/recipe }]",
    );
    project.run(&["check", "--only", "js"]).exits(1).says("fix: in js/fetch").never_says("or use js/recipe");
    assert_eq!(row(&project, "encode-segment", "..")["causes"], json!(["dot-segment-removed"]));
    assert_eq!(row(&project, "encode-param", "..")["verdict"], "same");
}

#[test]
fn a_teams_own_client_must_send_the_policys_urls_unchanged() {
    let sound = Project::with_config(&own_python_client("urlopen(s).read()"));
    sound.run(&["check", "--only", "shop"]).exits(0).says("required: shop/http");
    assert!(sound.rows("shop/http", "send").len() > 150);

    let faulty = Project::with_config(&own_python_client("urlopen(s.replace('%', '%25')).read()"));
    faulty.run(&["check", "--only", "shop"]).exits(1).says("double-encoded").says("urlconform.yaml:7");
    faulty.run(&["baseline", "--only", "shop"]).exits(0);
    faulty.run(&["check", "--only", "shop"]).exits(0);
}

#[test]
fn a_required_client_is_held_to_every_legal_target() {
    let project = Project::with_config(&own_python_client("urlopen(s.replace('*', '%2A')).read()"));
    project.run(&["check", "--only", "shop"]).exits(1).says("target-respelled").says("legal-target");
}

#[test]
fn a_client_that_sends_nothing_is_broken() {
    for (call, words) in [("urlopn(s)", "NameError"), ("len(s)", "returned without a request")] {
        let project = Project::with_config(&own_python_client(call));
        project.run(&["check", "--only", "shop"]).exits(2).says("urlconform.yaml:7").says(words);
    }
}

#[test]
fn a_java_send_may_be_void() {
    let project = Project::with_config(
        "adapters: { shop: { language: java, implementations: { url: { send: 'new java.net.URL(s).openStream().close()' } } } }",
    );
    project.run(&["check", "--only", "shop"]).exits(0).says("required: shop/url");
}
