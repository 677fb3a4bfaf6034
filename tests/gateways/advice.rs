//! Follows the advice that `check` prints for a team's own gateway, with a backend that has a name.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;
use serde_json::json;
use urlconform::http::backend::Backend;
use urlconform::http::gateway::Running;
use urlconform::http::{forms, probe};
use urlconform::model::{Gateway, Policy, Server, Verdict};

pub fn trials() -> Vec<Trial> {
    let prefixes = [("/shop/v1.0/", "/v2/"), ("/shop/", "/shop/"), ("/", "/app/"), ("/2024/", "/")];
    let trial = |server: Server, (outer, inner): (&'static str, &'static str)| {
        let run = move || {
            the_advised_config_does_the_same_job(server, outer, inner);
            Ok(())
        };
        Trial::test(format!("{server} as advised forwards {outer} to {inner}"), run)
            .with_ignored_flag(server != Server::Nginx)
    };
    Server::ALL.iter().flat_map(|&server| prefixes.map(|it| trial(server, it))).collect()
}

/// A config that forwards `outer` to `inner`, and merges or decodes slashes on the way.
fn faulty(server: Server, outer: &str, inner: &str) -> String {
    match server {
        Server::Nginx => format!("location {outer} {{ proxy_pass http://BACKEND{inner}; }}"),
        Server::Httpd => format!("ProxyPass {outer} http://BACKEND{inner}"),
        Server::Haproxy => format!(
            "http-request replace-path ^{outer}(.*) {inner}\\1\nhttp-request replace-path (.*)//(.*) \\1/\\2\nserver app BACKEND"
        ),
        Server::Caddy => format!("route {{\nuri path_regexp ^{outer} {inner}\nuri path_regexp // /\nreverse_proxy BACKEND\n}}"),
    }
    .replace("BACKEND", Gateway::BACKEND)
}

/// The config that `check` prints under its fix.
fn advice(server: Server, outer: &str, inner: &str) -> String {
    let project = tempfile::tempdir().unwrap();
    let edge = json!({ "server": server, "prefix": outer, "fragment": faulty(server, outer, inner) });
    fs::write(project.path().join("urlconform.yaml"), json!({ "gateways": { "edge": edge } }).to_string())
        .unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_urlconform"));
    let output = check.args(["check", "--only", "edge"]).current_dir(project.path()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    if said.contains(&format!("configure it as {server}/safe, which convention-reference.md prints")) {
        return forms::safe(server, false).code();
    }
    let (_, rest) = said.split_once("with its own prefixes:\n").unwrap_or_else(|| panic!("{said}"));
    Vec::from_iter(rest.lines().take_while(|line| line.is_empty() || line.starts_with("         ")))
        .join("\n")
}

fn the_advised_config_does_the_same_job(server: Server, outer: &str, inner: &str) {
    let backend = Backend::start("localhost:0", |_| ()).unwrap();
    let named = format!("localhost:{}", backend.address().port());
    let config = advice(server, outer, inner).replace("127.0.0.1:8080", &named);
    let (preamble, fragment) = config.split_once("# server { ... }").unwrap_or(("", &config));
    let (preamble, fragment, prefix) = (preamble.into(), fragment.into(), outer.into());
    let gateway = Gateway { name: "edge".into(), server, fragment, preamble, prefix, program: None };

    let running = Running::start(&gateway).unwrap_or_else(|failure| panic!("{config}\n{failure:?}"));
    assert_eq!(running.prober.prefixes(), (outer.into(), Some(inner.into())), "{config}");
    for passage in probe::run(&Policy::default(), &running.prober).unwrap().passages {
        let is_caddys_caveat = server == Server::Caddy && passage.sent.lossy().contains("!$'()*");
        let allowed = if is_caddys_caveat { Verdict::Equivalent } else { Verdict::Same };
        assert!(passage.advisory || passage.verdict <= allowed, "{config}\n{passage:?}");
    }
}
