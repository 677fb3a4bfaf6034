//! In the sandbox the recorder answers for every name, with and without TLS. All names here end in
//! `.test`, which RFC 6761 keeps out of the DNS.

use serde_json::{Map, Value as Json, json};

use crate::api_clients::{faults, python};
use crate::project::{Outcome, Project};

/// `BASE` stands for `base`, and `SECURE` for the same address with https.
const ORIGINS: [&str; 4] = ["BASE", "SECURE", "http://api.shop.test", "https://api.shop.test"];
const NAMED: &[&str] = ORIGINS.split_at(2).1;

fn run(project: &Project, shares_network: bool, arguments: &[&str]) -> Outcome {
    let mut command = project.command(arguments);
    command.envs(shares_network.then_some(("URLCONFORM_SHARED_NETWORK", "1"))).output().unwrap().into()
}

/// Each of the source's functions takes `base`, an origin and a value, and pastes the value into a path.
/// In `call`, `STACK` and `ORIGIN` stand for the first two. What they send to `base` is the measure for the
/// other origins. A stack's list has the origins that it reaches only in a private network.
fn sends_the_same_to_every_origin(
    [language, file, prelude, call]: [&str; 4],
    source: &str,
    stacks: &[(&str, &[&str])],
) {
    let project = Project::new();
    project.set_texts(&["张三", "a|b", "a#b", "a%2Fb"]).write("go.mod", "module shop\n").write(file, source);
    let has_private_network = run(&project, false, &["doctor"]).stdout.contains("private network");
    let name = |stack: &str, origin: &str| format!("{stack}-{}", origin.replace([':', '/', '.'], ""));
    let configure = |calls: &[(&str, &str)]| {
        let calls = Map::from_iter(calls.iter().map(|(stack, origin)| {
            (
                name(stack, origin),
                json!({ "request": call.replace("STACK", stack).replace("ORIGIN", origin) }),
            )
        }));
        let adapter = json!({ "language": language, "prelude": prelude, "implementations": calls });
        let config = json!({ "vectors": "v.yaml", "survey": [], "adapters": { "shop": adapter } });
        project.write("urlconform.yaml", config.to_string());
    };
    for shares_network in [false, true] {
        let all =
            stacks.iter().flat_map(|(stack, private)| ORIGINS.map(|it| (*stack, it, private.contains(&it))));
        let (reached, refused): (Vec<_>, Vec<_>) =
            all.partition(|it| !it.2 || (has_private_network && !shares_network));
        configure(&Vec::from_iter(reached.iter().map(|it| (it.0, it.1))));
        run(&project, shares_network, &["check"]).exits(1);
        let sent = |stack, origin| -> Json {
            let name = format!("shop/{}", name(stack, origin));
            assert_eq!(project.rows(&name, "request").len(), 4, "{name}");
            ["actual", "causes"].map(|field| project.column(&name, "request", field)).into()
        };
        for (stack, origin, _) in reached {
            assert_eq!(sent(stack, origin), sent(stack, "BASE"), "{stack} {origin} {shares_network}");
        }
        for (stack, origin, _) in refused {
            configure(&[(stack, origin)]);
            run(&project, shares_network, &["check"]).exits(2).says("refused");
        }
    }
}

#[test]
fn python_reaches_a_fixed_host() {
    let source = r#"import asyncio, ssl, urllib.parse as p, urllib.request as r
def url(base, origin): return {"BASE": base, "SECURE": base.replace("http", "https")}.get(origin, origin)
def opener(base, origin, s): r.urlopen(f"{url(base, origin)}/p/{s}").read()
def streams(base, origin, s):
    to = p.urlsplit(url(base, origin))
    own = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if to.scheme == "https" else None
    if own: own.verify_flags |= ssl.VERIFY_X509_STRICT; own.load_verify_locations("bundled.pem")
    async def get():
        reader, writer = await asyncio.open_connection(to.hostname, to.port or (443 if own else 80), ssl=own)
        writer.write(f"GET /p/{s} HTTP/1.1\r\nHost: {to.netloc}\r\n\r\n".encode()); await reader.read()
    asyncio.run(get())
"#;
    let adapter = ["python", "api.py", "import api", "api.STACK(base, 'ORIGIN', s)"];
    sends_the_same_to_every_origin(adapter, source, &[("opener", &[]), ("streams", &[])]);
}

#[test]
fn js_reaches_a_fixed_host() {
    let source = "import http from 'http'; import https from 'https';
const url = (base, origin, s) => `${{ BASE: base, SECURE: base.replace('http', 'https') }[origin] ?? origin}/p/${s}`;
export const fetched = (...given) => fetch(url(...given)).then((it) => it.text());
export const got = (...given) => new Promise((done, fail) => {
  const to = url(...given);
  (to.startsWith('https') ? https : http).get(to, { ca: 'its own' }, (it) => it.resume().on('end', done)).on('error', fail);
});";
    let adapter = ["js", "api.mjs", "import * as api from './api.mjs'", "api.STACK(base, 'ORIGIN', s)"];
    sends_the_same_to_every_origin(adapter, source, &[("fetched", &[]), ("got", &[])]);
}

#[test]
fn go_reaches_a_fixed_host() {
    let source = r#"package api
import ("net/http"; "strings")
func get(client *http.Client, base, origin, s string) error {
	origin = strings.NewReplacer("BASE", base, "SECURE", "https"+base[4:]).Replace(origin)
	answer, err := client.Get(origin + "/p/" + s)
	if err == nil { answer.Body.Close() }
	return err
}
func Usual(base, origin, s string) error { return get(http.DefaultClient, base, origin, s) }
func Own(base, origin, s string) error { return get(&http.Client{Transport: &http.Transport{}}, base, origin, s) }
"#;
    let adapter = ["go", "api/api.go", "import \"shop/api\"", "api.STACK(base, \"ORIGIN\", s)"];
    sends_the_same_to_every_origin(adapter, source, &[("Usual", &[]), ("Own", NAMED)]);
}

#[test]
fn java_reaches_a_fixed_host() {
    let source = r#"package shop;
import java.net.*; import java.net.http.*; import javax.net.ssl.*;
public class Api {
  static String url(String base, String origin) { return origin.replace("BASE", base).replace("SECURE", "https" + base.substring(4)); }
  public static void connection(String base, String origin, String s) throws Exception { new URL(url(base, origin) + "/p/" + s).openStream().close(); }
  public static void client(String base, String origin, String s) throws Exception {
    URI to = URI.create(url(base, origin) + "/p/" + s.replace("|", ""));
    HttpClient.newHttpClient().send(HttpRequest.newBuilder(to).build(), HttpResponse.BodyHandlers.discarding());
  }
  public static void socket(String base, String origin, String s) throws Exception {
    URL to = new URL(url(base, origin));
    Socket socket = new Socket(InetAddress.getByName(to.getHost()), to.getPort() < 0 ? to.getDefaultPort() : to.getPort());
    if (to.getProtocol().equals("https")) socket = ((SSLSocketFactory) SSLSocketFactory.getDefault()).createSocket(socket, to.getHost(), 443, true);
    socket.getOutputStream().write(("GET /p/" + s + " HTTP/1.1\r\nHost: " + to.getAuthority() + "\r\n\r\n").getBytes("UTF-8"));
    socket.getInputStream().readAllBytes();
  }
}"#;
    let adapter = ["java", "shop/Api.java", "import shop.Api;", "Api.STACK(base, \"ORIGIN\", s)"];
    let stacks = [("connection", &[][..]), ("client", &NAMED[..1]), ("socket", &[])];
    sends_the_same_to_every_origin(adapter, source, &stacks);
}

#[test]
fn php_reaches_a_fixed_host() {
    let source = "<?php
function url($base, $origin, $s) { return strtr($origin, ['BASE' => $base, 'SECURE' => 'https' . substr($base, 4)]) . \"/p/$s\"; }
function stream(...$given) { file_get_contents(url(...$given)); }
function context(...$given) { file_get_contents(url(...$given), false, stream_context_create(['http' => ['timeout' => 9]])); }
function curl(...$given) { $c = curl_init(url(...$given)); curl_setopt($c, CURLOPT_RETURNTRANSFER, true); curl_exec($c); }";
    let adapter = ["php", "api.php", "require 'api.php';", "STACK($base, 'ORIGIN', $s)"];
    sends_the_same_to_every_origin(adapter, source, &[("stream", &[]), ("context", NAMED), ("curl", &[])]);
}

const FIXED: &str = "    def get(self, name): urlopen('https://api.shop.test/a/' + quote(name))\n";

#[test]
fn a_client_with_a_fixed_host_is_swept_and_other_ports_stay_refused() {
    let more = "    def admin(self, name): urlopen('https://api.shop.test:8443/a/' + quote(name))
    def tenant(self, name): urlopen('https://eu.shop.test/a?q=' + quote(name, safe=''))\n";
    let project = python(&format!("{FIXED}{more}"), "");
    for shares_network in [false, true] {
        run(&project, shares_network, &["check"]).exits(1).says("api.shop.test:8443");
        assert!(faults(&project).contains("get(name) path-traversal"));
        assert!(!faults(&project).iter().any(|it| it.starts_with("tenant")));
    }
}

#[test]
fn a_value_that_moves_a_request_to_another_host_is_found() {
    let method = "    def get(self, name):
        urlopen(('https://elsewhere.test' if ' ' in name else 'https://api.shop.test') + '/a?q=' + quote(name, safe=''))\n";
    for origin in ["'https://api.shop.test'", "self._base"] {
        let project = python(&method.replace("'https://api.shop.test'", origin), "");
        project.run(&["check"]).exits(1).says("elsewhere.test");
        assert_eq!(Vec::from_iter(faults(&project)), ["get(name) host-changed"]);
    }
}

#[test]
fn without_the_sandbox_no_name_is_answered_and_nothing_more_is_trusted() {
    let method = "    def own(self, name):
        assert 'SSL_CERT_FILE' not in __import__('os').environ
        urlopen(self._base + '/a?q=' + quote(name, safe=''))\n";
    let project = python(&format!("{FIXED}{method}"), "");
    project.run(&["check", "--no-sandbox"]).says("api.shop.test:443");
    let sites = project.column("shop/api", "client", "site").to_string();
    assert!(sites.contains("own(name)") && !sites.contains("get(name)"), "{sites}");
}

#[test]
fn the_scratch_folder_has_the_certificate_and_no_key() {
    let method = "    def get(self, name):
        import os, pathlib
        urlopen('https://api.shop.test/a?q=' + quote(name, safe=''))
        files = [it for it in pathlib.Path(os.environ['SSL_CERT_FILE']).parent.rglob('*') if it.is_file()]
        marks = {line for it in files for line in it.read_text().splitlines() if line.startswith('-----BEGIN')}
        if marks != {'-----BEGIN CERTIFICATE-----'}: urlopen('https://api.shop.test/' + quote(name))\n";
    python(method, "").run(&["check"]).exits(0);
}
