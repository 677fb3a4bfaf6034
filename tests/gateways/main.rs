//! Starts each ready gateway on its real server. `make test` runs nginx's; the others are ignored
//! there, and `make gateways` runs them all.

mod advice;
mod starting;

use libtest_mimic::{Arguments, Failed, Trial};
use urlconform::http::forms::{self, Form};
use urlconform::http::gateway::Running;
use urlconform::http::probe;
use urlconform::messages::ToMessage;
use urlconform::model::{Passage, Policy, Server, Verdict};

/// What reached a raw backend through nginx 1.22, httpd 2.4, HAProxy 2.6 and Caddy 2.6, measured
/// without this harness.
const MEASURED: &str = include_str!("measured.tsv");

/// The name of each configuration in that file, and its ready gateway.
const CONFIGURATIONS: [(&str, &str); 12] = [
    ("proxy_pass http://backend;", "nginx/safe"),
    ("proxy_pass http://backend/;", "nginx/trailing-slash"),
    ("rewrite ^/api/(.*)$ /$1 break; proxy_pass http://backend;", "nginx/rewrite"),
    ("proxy_pass http://backend$uri$is_args$args;", "nginx/uri"),
    ("proxy_pass http://backend$request_uri;", "nginx/request-uri"),
    ("prefix stripped by a map on $request_uri", "nginx/safe-strip"),
    ("ProxyPass", "httpd/proxypass"),
    ("ProxyPass, AllowEncodedSlashes NoDecode", "httpd/nodecode"),
    ("ProxyPass nocanon, AllowEncodedSlashes NoDecode", "httpd/safe"),
    ("default", "haproxy/safe"),
    ("reverse_proxy", "caddy/safe"),
    ("handle_path /api/*, reverse_proxy", "caddy/handle-path"),
];

fn main() {
    let trial = |form: &Form, behaviour: &str, test: Box<dyn FnOnce() -> Result<(), Failed> + Send>| {
        Trial::test(format!("{} {behaviour}", form.name), test)
            .with_ignored_flag(form.server != Server::Nginx)
    };
    let measured = CONFIGURATIONS.map(|(configuration, name)| {
        let form = forms::named(name).expect("a ready gateway");
        trial(
            form,
            "delivers what was measured",
            Box::new(move || delivers_what_was_measured(form, configuration)),
        )
    });
    let labelled = forms::all().iter().map(|form| {
        let behaviour = if form.safe { "changes no legal target" } else { "loses some value" };
        trial(form, behaviour, Box::new(move || is_as_labelled(form)))
    });
    libtest_mimic::run(
        &Arguments::from_args(),
        measured.into_iter().chain(labelled).chain(starting::trials()).chain(advice::trials()).collect(),
    )
    .exit();
}

fn start(form: &Form) -> Result<Running, Failed> {
    Running::start(&form.gateway())
        .map_err(|failure| format!("{}\n{}", failure.summary, failure.output).into())
}

fn delivers_what_was_measured(form: &Form, configuration: &str) -> Result<(), Failed> {
    let gateway = start(form)?;
    let mut session = gateway.prober.session();
    let rows = MEASURED.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[1] == configuration).collect();
    assert_eq!(rows.len(), 47);
    let mut differences = Vec::new();
    for row in rows {
        let arrival =
            session.send(row[2].strip_prefix("/api").unwrap().as_bytes()).map_err(|it| it.to_message())?;
        let received = as_in_the_table(arrival.target.unwrap_or_default().bytes());
        if (arrival.status, &*received) != (row[3].parse().ok(), row[4]) {
            differences
                .push(format!("{}: {:?} {received}, not {} {}", row[2], arrival.status, row[3], row[4]));
        }
    }
    assert!(differences.is_empty(), "version {}:\n{}", gateway.version, differences.join("\n"));
    Ok(())
}

fn as_in_the_table(target: &[u8]) -> String {
    target.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

fn is_as_labelled(form: &Form) -> Result<(), Failed> {
    let gateway = start(form)?;
    assert_eq!(gateway.prober.prefixes().1, Some(if form.strips { "/" } else { "/api/" }.into()));
    let probed = probe::run(&Policy::default(), &gateway.prober).map_err(|it| it.to_message())?;
    let changed: Vec<_> =
        probed.passages.iter().filter(|it| !it.advisory && it.verdict != Verdict::Same).collect();
    if form.safe {
        let excused = |it: &&Passage| {
            form.caveat.is_some() && it.verdict == Verdict::Equivalent && it.sent.lossy().contains("!$'()*")
        };
        assert!(changed.iter().all(excused), "version {}: {changed:#?}", gateway.version);
    } else {
        assert!(changed.iter().any(|it| it.verdict != Verdict::Equivalent));
    }
    // The documented defaults: large_client_header_buffers, LimitRequestLine, tune.bufsize, 1 MB in Go.
    let limit = match form.server {
        Server::Nginx | Server::Httpd => Some(8100..8192),
        Server::Haproxy => Some(7000..16384),
        Server::Caddy => None,
    };
    match (limit, probed.max_length) {
        (Some(range), Some(length)) => assert!(range.contains(&length), "{length}"),
        (limit, length) => assert!(limit.is_none() && length.is_none(), "{length:?}"),
    }
    Ok(())
}
