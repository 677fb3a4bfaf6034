//! `echo` and `probe`, alone, through a real nginx, and against servers that misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value as Json;
use urlconform::http::forms;
use urlconform::http::gateway::Running;
use urlconform::model::Gateway;

use crate::project::Project;

struct Echo {
    child: Child,
    address: String,
}

impl Echo {
    fn start(project: &Project) -> Self {
        let mut child = project.command(&["echo", "--listen", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        // Dropping the reader closes the pipe, which echo must outlive.
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().into() }
    }

    fn answer(&self, request: &[u8]) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// nginx with this fragment in front, and the URL of its `/api/`.
    fn behind(&self, fragment: &str) -> (Running, String) {
        let fragment = fragment.replace(Gateway::BACKEND, &self.address);
        let gateway = Gateway { fragment, ..forms::named("nginx/safe").unwrap().gateway() };
        let running = Running::start(&gateway).unwrap();
        let url = format!("http://{}/api/", running.address);
        (running, url)
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// A server that gives its nth connection `answer(n, target)` and closes it, and the heads that it read.
fn mock(answer: impl Fn(usize, &str) -> String + Send + 'static) -> (SocketAddr, Arc<Mutex<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, heads) = (listener.local_addr().unwrap(), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&heads);
    thread::spawn(move || {
        for (number, mut stream) in listener.incoming().flatten().enumerate() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n");
            let response = answer(number, head.split(' ').nth(1).unwrap_or_default());
            log.lock().unwrap().push(head);
            let _ = stream.write_all(response.as_bytes());
        }
    });
    (address, heads)
}

fn echoed(target: &str) -> String {
    format!("HTTP/1.1 200 OK\r\n\r\n{{\"target\":\"\",\"urlconform-echo\":\"{}\"}}", hex::encode(target))
}

fn status(code: u16) -> String {
    format!("HTTP/1.1 {code} No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
}

#[test]
fn echo_listens_on_loopback_and_returns_the_target_as_inert_data() {
    let echo = Echo::start(&Project::new());
    assert!(echo.address.starts_with("127.0.0.1:"));
    let answer = echo.answer(b"GET /<b>\x1b\xd6 HTTP/1.0\r\nCookie: hunter2\r\n\r\n");
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("Content-Type: application/json") && head.contains("nosniff"), "{head}");
    assert!(!answer.contains(['<', '\x1b']) && !answer.contains("hunter2"), "{answer}");
    assert_eq!(serde_json::from_str::<Json>(body).unwrap()["urlconform-echo"], "2f3c623e1bd6");
    assert!(echo.answer(b"HEAD / HTTP/1.0\r\n\r\n").ends_with("\r\n\r\n"));
}

#[test]
fn echo_refuses_a_request_past_its_limit() {
    let echo = Echo::start(&Project::new());
    assert!(echo.answer(format!("GET /{}", "a".repeat(140_000)).as_bytes()).starts_with("HTTP/1.1 431 "));
}

#[test]
fn echo_on_a_port_in_use_exits_2() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = holder.local_addr().unwrap().to_string();
    Project::new().run(&["echo", "--listen", &address]).exits(2).says("Address already in use");
}

#[test]
fn a_sound_gateway_passes_though_it_refuses_a_nul_and_great_length() {
    let project = Project::new();
    let echo = Echo::start(&project);
    let (_gateway, url) = echo.behind(&forms::named("nginx/safe").unwrap().gateway().fragment);
    project
        .run(&["probe", &url])
        .exits(0)
        .says("PASS")
        .says("/api/a%00b -> (refused: status 400)")
        .says("8,177");
}

#[test]
fn a_gateway_that_decodes_fails_and_its_prefix_is_learned() {
    let project = Project::new();
    let echo = Echo::start(&project);
    let (_gateway, url) = echo.behind("location /api/ { proxy_pass http://{{backend}}/v2/; }");
    let outcome = project.run(&["probe", url.trim_end_matches('/')]).exits(1);
    outcome.says("/api/ arrives as /v2/").says("expected /v2/a%2Fb received /v2/a/b").says("plus-decoded");
    let json: Json = serde_json::from_str(&project.run(&["probe", "--json", &url]).exits(1).stdout).unwrap();
    assert_eq!((&json["status"], &json["prefix"]["received"]), (&"fail".into(), &"/v2/".into()));
}

#[test]
fn https_is_probed_only_with_a_trusted_certificate_for_that_host() {
    let project = Project::new();
    let certified = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let stranger = rcgen::generate_simple_self_signed(["other.test".to_owned()]).unwrap();
    let echo = Echo::start(&project);
    let serve = |name: &str, certified: &rcgen::CertifiedKey<rcgen::KeyPair>| {
        project.write(name, certified.cert.pem() + &certified.signing_key.serialize_pem());
        let (file, address) = (project.path(name), urlconform::http::gateway::reserve_port().unwrap());
        let tls = format!("listen {address} ssl; ssl_certificate {file:?}; ssl_certificate_key {file:?};");
        (
            echo.behind(&(tls + "location / { proxy_pass http://{{backend}}; }")).0,
            format!("https://{address}/"),
        )
    };
    let (_gateway, url) = serve("ours.pem", &certified);
    let (_other, other_url) = serve("theirs.pem", &stranger);
    project.run(&["probe", &url, "--cacert", "ours.pem"]).exits(0);
    project.run(&["probe", &url, "--cacert", "theirs.pem"]).exits(2).says("invalid peer certificate");
    project.run(&["probe", &url]).exits(2).says("--cacert");
    project.run(&["probe", &other_url, "--cacert", "theirs.pem"]).exits(2).says("not valid for name");
}

#[test]
fn a_bounded_number_of_gets_carry_the_headers_whose_values_are_never_shown() {
    let (address, heads) = mock(|_, target| if target.len() > 3000 { status(414) } else { echoed(target) });
    let url = format!("http://{address}/shop/");
    let arguments = ["probe", &url, "--json", "-H", "Authorization: hunter2", "-H", "host: shop.test"];
    Project::new().run(&arguments).exits(0).says("\"max-length\": 3000").never_says("hunter2");
    let heads = heads.lock().unwrap();
    assert!((100..=150).contains(&heads.len()), "{}", heads.len());
    for head in heads.iter() {
        assert!(head.starts_with("GET /shop/") && head.contains("\nAuthorization: hunter2"), "{head}");
        assert!(head.contains("\nhost: shop.test") && !head.contains("\nHost:"), "{head}");
    }
}

#[test]
fn a_firewall_that_bans_the_probe_for_an_advisory_target_decides_nothing() {
    let is_banned = AtomicBool::new(false);
    let (address, _) = mock(move |_, target| {
        let offends = target.contains("/./") && !target.contains('?') || target.len() > 9000;
        if is_banned.fetch_or(offends, Ordering::SeqCst) || offends { status(429) } else { echoed(target) }
    });
    Project::new().run(&["probe", &format!("http://{address}/")]).exits(0);
}

#[test]
fn a_target_that_arrives_cut_trimmed_or_as_other_text_fails_at_any_length() {
    let fails = |change: fn(&str) -> String, cause: &str| {
        let (address, _) =
            mock(move |_, it| if it.len() > 30_000 { status(414) } else { echoed(&change(it)) });
        Project::new()
            .run(&["probe", &format!("http://{address}/")])
            .exits(1)
            .says(&format!("{cause} corrupt"));
    };
    fails(|target| target.chars().take(100).collect(), "target-cut");
    fails(|target| target.chars().take(20_000).collect(), "target-cut");
    fails(|target| target.trim_end_matches('.').into(), "target-cut");
    fails(|target| target.trim_end_matches("%20").into(), "target-cut");
    fails(|target| target.split("%00").next().unwrap().into(), "target-cut");
    fails(|target| target.bytes().map(char::from).collect(), "target-changed");
}

#[test]
fn a_failure_that_passes_is_tried_again_and_one_that_stays_is_blamed() {
    let cut_reply = "HTTP/1.1 200 OK\r\nContent-Length: 90\r\n\r\n{\"target\":".to_owned();
    for failure in [status(502), status(504), cut_reply, String::new()] {
        let fails = |number| [0, 20, 40, 41].contains(&number);
        let (address, _) =
            mock(move |number, target| if fails(number) { failure.clone() } else { echoed(target) });
        Project::new().run(&["probe", &format!("http://{address}/")]).exits(0);
    }
    let (address, _) = mock(|_, target| if target.contains("%0A") { status(502) } else { echoed(target) });
    Project::new().run(&["probe", &format!("http://{address}/")]).exits(1).says("status 502");
}

#[test]
fn a_prefix_is_not_called_unchanged_where_every_target_goes_to_one_path() {
    let url = format!("http://{}/api/", mock(|_, _| echoed("/index.php")).0);
    Project::new()
        .run(&["probe", &url])
        .exits(1)
        .says("/api/ is lost")
        .never_says("/api/ arrives as")
        .never_says("slash-decoded");
    let json: Json = serde_json::from_str(&Project::new().run(&["probe", "--json", &url]).stdout).unwrap();
    assert_eq!(json["prefix"], serde_json::json!({ "sent": "/api/", "received": null }));
}

#[test]
fn an_encoded_slash_is_blamed_only_where_the_path_arrives_without_it() {
    let probe = |refused: &'static str| {
        let (address, _) = mock(move |_, it| if it.contains(refused) { status(404) } else { echoed(it) });
        Project::new().run(&["probe", &format!("http://{address}/")]).exits(1)
    };
    probe("%2F").says("encoded-slash-refused");
    probe("%E4").says("target-refused").never_says("encoded-slash-refused");
}

#[test]
fn a_redirect_is_not_followed() {
    let (elsewhere, visits) = mock(|_, target| echoed(target));
    let (address, _) =
        mock(move |_, _| format!("HTTP/1.1 302 Found\r\nLocation: http://{elsewhere}/\r\n\r\n"));
    Project::new().run(&["probe", &format!("http://{address}/")]).exits(2).says("no redirect is followed");
    assert!(visits.lock().unwrap().is_empty());
}

#[test]
fn there_is_no_decision_unless_echo_answers_from_first_to_last() {
    let probe = |answer: fn(usize, &str) -> String| {
        Project::new().run(&["probe", &format!("http://{}/", mock(answer).0)]).exits(2)
    };
    probe(|_, _| "HTTP/1.1 200 OK\r\n\r\nWelcome".into()).says("run `urlconform echo`");
    probe(|_, _| "SSH-2.0\r\n\r\n".into()).says("not HTTP/1");
    probe(|_, _| status(401)).says("with -H");
    probe(|number, target| if number < 20 { echoed(target) } else { status(502) }).says("status 502");
    probe(|number, target| if number == 20 { status(429) } else { echoed(target) }).says("limits the rate");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", silent.local_addr().unwrap());
    Project::new().run(&["probe", &url, "--timeout", "50ms"]).exits(2).says("no answer in time");
}

#[test]
fn a_bad_url_or_header_is_refused_before_any_request_and_without_its_secret() {
    let (address, heads) = mock(|_, target| echoed(target));
    let refused = |arguments: &[&str]| Project::new().run(arguments).exits(2).never_says("hunter2");
    refused(&["probe", &format!("http://me:hunter2@{address}/")]).says("Authorization");
    refused(&["probe", &format!("http://{address}/?key=hunter2")]).says("must end with its path");
    refused(&["probe", &format!("ftp://{address}/")]).says("neither http nor https");
    for header in ["hunter2", "A: hunter2\r\nB: 1", "Content-Length: hunter2"] {
        refused(&["probe", &format!("http://{address}/"), "-H", header]).says("--header number 1");
    }
    assert!(heads.lock().unwrap().is_empty());
}

#[test]
fn a_header_value_that_the_gateway_copies_into_the_target_is_not_shown() {
    let (address, _) =
        mock(|_, target| echoed(&format!("/hunter2%2F1{}", target.replace("%2F", "hunter2/1"))));
    let url = format!("http://{address}/");
    for format in [&[][..], &["--json"]] {
        let arguments = [&["probe", &url, "-H", "Authorization: Bearer hunter2/1"], format].concat();
        Project::new().run(&arguments).exits(1).says("/***/").never_says("hunter2");
    }
    Project::new()
        .run(&["probe", &url, "-H", "Key:", "hunter2"])
        .exits(2)
        .says("in quotes")
        .never_says("hunter2");
}

#[test]
fn a_rate_limit_is_named_and_a_pause_gets_through_it() {
    let project = Project::new();
    let echo = Echo::start(&project);
    let gateway = Gateway {
        preamble: "limit_req_zone $binary_remote_addr zone=all:1m rate=50r/s;".into(),
        fragment: format!(
            "location /api/ {{ limit_req zone=all burst=5 nodelay; proxy_pass http://{}; }}",
            echo.address
        ),
        ..forms::named("nginx/safe").unwrap().gateway()
    };
    let running = Running::start(&gateway).unwrap();
    let url = format!("http://{}/api/", running.address);
    project.run(&["probe", &url, "--pause", "25ms"]).exits(0);

    let answer = echo.answer(b"GET /urlconform HTTP/1.0\r\n\r\n");
    let limited = "HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n";
    let (address, _) = mock(move |number, _| if number < 3 { answer.clone() } else { limited.into() });
    project.run(&["probe", &format!("http://{address}/")]).exits(2).says("status 503").says("--pause");
}
