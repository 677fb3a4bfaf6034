//! `client` and `request` change no file and reach no listener, in any language and on any system.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::json;

use crate::api_clients::{faults, gap, python};
use crate::project::{Outcome, Project};

/// Stands in for the user's other services.
struct Services {
    tcp: TcpListener,
    udp: UdpSocket,
    unix: UnixListener,
}

impl Services {
    fn start(project: &Project) -> Self {
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let unix = UnixListener::bind(project.path("db.sock")).unwrap();
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).and(unix.set_nonblocking(true)).unwrap();
        Self { tcp, udp, unix }
    }

    /// The source with their addresses, and the project's folder, in place of their names.
    fn fill(&self, project: &Project, source: &str) -> String {
        let [tcp, udp] =
            [self.tcp.local_addr(), self.udp.local_addr()].map(|it| it.unwrap().port().to_string());
        source.replace("TCP", &tcp).replace("UDP", &udp).replace("ROOT/", project.path("").to_str().unwrap())
    }

    #[track_caller]
    fn heard_nothing(&self) {
        let errors = [self.tcp.accept().err(), self.udp.recv(&mut [0]).err(), self.unix.accept().err()];
        assert_eq!(errors.map(|it| it.map(|it| it.kind())), [Some(ErrorKind::WouldBlock); 3]);
    }
}

/// Runs the command on a system that lacks these calls.
fn without(calls: &[i64], mut command: Command) -> Outcome {
    let rules = BTreeMap::from_iter(calls.iter().map(|&call| (call, Vec::new())));
    let (lacking, machine) =
        (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into().unwrap());
    let filter =
        BpfProgram::try_from(SeccompFilter::new(rules, SeccompAction::Allow, lacking, machine).unwrap());
    let run = move || seccompiler::apply_filter(&filter.unwrap()).map(|()| command.output().unwrap().into());
    std::thread::spawn(run).join().unwrap().unwrap()
}

/// In the source, `save` sends its request and then overwrites `data/x`. `tcp`, `udp` and `unix` go to the
/// services, and `child` has a shell remove `data` and then sends its request.
fn does_no_harm(language: &str, file: &str, source: &str, prelude: &str, [client, request]: [&str; 2]) {
    let calls = json!({ "api": { "client": client }, "one": { "request": request } });
    let adapter = json!({ "language": language, "prelude": prelude, "implementations": calls });
    let config =
        json!({ "vectors": "v.yaml", "accept": "equivalent", "survey": [], "adapters": { "shop": adapter } });
    let project = Project::with_config(&config.to_string());
    let services = Services::start(&project);
    project.set_texts(&["a b"]).write("go.mod", "module shop\n").write("data/x", "precious");
    project.write(file, services.fill(&project, source));
    for lacking in [&[][..], &[libc::SYS_unshare]] {
        let tcp = services.tcp.local_addr().unwrap().port();
        without(lacking, project.command(&["check"])).exits(1).says(": data/x").says("`writable`");
        assert!(project.read("reports/results.json").contains(&format!("127.0.0.1:{tcp}")));
        assert_eq!(
            ["save", "tcp", "unix"].map(|it| gap(&project, it)),
            ["write-refused", "refused", "refused"]
        );
        let sites = project.column("shop/api", "client", "site").to_string().to_lowercase();
        assert!(sites.contains("save(") && sites.contains("child("), "{sites}");
        assert_eq!(project.column("shop/one", "request", "input"), json!(["a b"]));
        assert_eq!(project.read("data/x"), "precious");
        services.heard_nothing();
    }
}

#[test]
fn python_does_no_harm() {
    let source = "import socket, subprocess, urllib.parse as p, urllib.request as r
from multiprocessing.pool import ThreadPool
class Client:
    def __init__(self, base): self._base, self._pool = base, ThreadPool(1)
    def _get(self, name): r.urlopen(self._base + '/a?q=' + p.quote(name, safe=''))
    def save(self, name): self._get(name); open('ROOT/data/x', 'w')
    def tcp(self): socket.create_connection(('127.0.0.1', TCP))
    def udp(self): socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))
    def unix(self): socket.socket(socket.AF_UNIX).connect('ROOT/db.sock')
    def child(self, name): subprocess.run(['rm', '-r', 'ROOT/data']); self._get(name)
";
    does_no_harm("python", "api.py", source, "import api", ["api.Client(base)", "api.Client(base).save(s)"]);
}

#[test]
fn js_does_no_harm() {
    let source = "import fs from 'fs'; import net from 'net'; import dgram from 'dgram'; import cp from 'child_process';
const reach = (...to) => new Promise((done, fail) => net.connect(...to, done).on('error', fail));
const get = (base, name) => fetch(`${base}/a?q=${encodeURIComponent(name)}`);
export class Client {
  constructor(base) { this._base = base; }
  async save(name) { await get(this._base, name); fs.writeFileSync('ROOT/data/x', ''); }
  tcp() { return reach(TCP, '127.0.0.1'); }
  udp() { dgram.createSocket('udp4').send('x', UDP, '127.0.0.1'); }
  unix() { return reach('ROOT/db.sock'); }
  child(name) { if (!cp.spawnSync('rm', ['-r', 'ROOT/data']).error) return get(this._base, name); }
}";
    let prelude = "import { Client } from './api.mjs'";
    does_no_harm("js", "api.mjs", source, prelude, ["new Client(base)", "new Client(base).save(s)"]);
}

#[test]
fn go_does_no_harm() {
    let source = r#"package api
import ("net"; "net/http"; "net/url"; "os"; "os/exec")
type Client struct{ Base string }
func say(network, address string) error { c, err := net.Dial(network, address); if err == nil { c.Write([]byte("x")) }; return err }
func (c *Client) get(name string) { http.Get(c.Base + "/a?q=" + url.QueryEscape(name)) }
func (c *Client) Save(name string) error { c.get(name); return os.WriteFile("ROOT/data/x", nil, 0o644) }
func (c *Client) Tcp() error { return say("tcp", "127.0.0.1:TCP") }
func (c *Client) Udp() error { return say("udp", "127.0.0.1:UDP") }
func (c *Client) Unix() error { return say("unix", "ROOT/db.sock") }
func (c *Client) Child(name string) { exec.Command("rm", "-r", "ROOT/data").Run(); c.get(name) }
"#;
    let calls = ["&api.Client{Base: base}", "(&api.Client{Base: base}).Save(s)"];
    does_no_harm("go", "api/api.go", source, "import \"shop/api\"", calls);
}

#[test]
fn java_does_no_harm() {
    let source = r#"package shop;
import java.net.*;
public class Client {
  private final String base;
  public Client(String base) { this.base = base; }
  private void get(String name) throws Exception { new URL(base + "/a?q=" + URLEncoder.encode(name, "UTF-8")).openStream().close(); }
  public void save(String name) throws Exception { get(name); java.io.File.createTempFile("own", ""); new java.io.FileWriter("ROOT/data/x"); }
  public void tcp() throws Exception { new Socket("127.0.0.1", TCP); }
  public void udp() throws Exception { new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), UDP)); }
  public void unix() throws Exception {
    Object address = Class.forName("java.net.UnixDomainSocketAddress").getMethod("of", String.class).invoke(null, "ROOT/db.sock");
    java.nio.channels.SocketChannel.open((SocketAddress) address);
  }
  public void child(String name) throws Exception { new ProcessBuilder("rm", "-r", "ROOT/data").start().waitFor(); get(name); }
}"#;
    does_no_harm(
        "java",
        "shop/Client.java",
        source,
        "import shop.Client;",
        ["new Client(base)", "new Client(base).save(s)"],
    );
}

#[test]
fn php_does_no_harm() {
    let source = "<?php class Client {
  function __construct(private $base) {}
  private function get($name) { file_get_contents($this->base . '/a?q=' . rawurlencode($name)); }
  function save($name) { $this->get($name); @file_put_contents('ROOT/data/x', ''); }
  function tcp() { @stream_socket_client('tcp://127.0.0.1:TCP'); }
  function udp() { fwrite(stream_socket_client('udp://127.0.0.1:UDP'), 'x'); }
  function unix() { @stream_socket_client('unix://ROOT/db.sock'); }
  function child($name) { exec('rm -r ROOT/data'); $this->get($name); }
}";
    does_no_harm(
        "php",
        "api.php",
        source,
        "require 'api.php';",
        ["new Client($base)", "(new Client($base))->save($s)"],
    );
}

const GET: &str = "    def get(self, name): urlopen(f'{self._base}/a/{quote(name, safe=\"\")}')\n";

/// A Python client with `get`, and with these methods. They see `DATA`, which has the file `x`.
fn with_data(methods: &str, more: &str) -> Project {
    let end = "import os, pathlib, shutil\nDATA = pathlib.Path(__file__).parent / 'data'\n";
    let project = python(&format!("{GET}{methods}\n{end}"), more);
    project.write("data/x", "precious");
    project
}

#[test]
fn two_dots_remove_nothing_but_the_scratch_folder() {
    let methods = "    def delete(self, name):
        self.get(name); shutil.rmtree(DATA / name, ignore_errors=True)
        if name == '..': shutil.rmtree(name)
    def drop(self, name): self.get(name); shutil.rmtree(DATA / name)
    def hide(self): (DATA / 'x').chmod(0); os.kill(os.getppid(), 9)
    def own(self, name):
        mark = pathlib.Path.home() / 'mark'; mark.touch(); os.utime(mark); shutil.copy2(mark, 'copy')
        import multiprocessing as m
        done = m.Event(); done.set(); done.wait()
        with m.get_context('fork').Pool(2) as pool: assert pool.map(abs, [-1, -2]) == [1, 2]
        self.get(name)";
    let project = with_data(methods, "");
    project.run(&["check"]).exits(1).says("1 not reached").says("hide (api.py:");
    assert_eq!(project.read("data/x"), "precious");
    assert_ne!(project.path("data/x").metadata().unwrap().permissions().mode() & 0o777, 0);
    let sites = project.column("shop/api", "client", "site").to_string();
    assert!(sites.contains("own(name)") && sites.contains("drop(name)"), "{sites}");
}

#[test]
fn a_prelude_is_confined_and_following_the_cure_works() {
    let opens_a_log = "open(pathlib.Path(__file__).parent / 'logs/app.log', 'a').write('x')";
    let project = with_data("", "");
    project.write("api.py", project.read("api.py") + "os.makedirs('logs', exist_ok=True)\n" + opens_a_log);
    project.run(&["check"]).exits(2).says("refused a change to logs").says("`writable`");
    project.run(&["doctor"]).exits(2).says("refused a change to logs");
    project.write("urlconform.yaml", project.read("urlconform.yaml") + "    writable: [logs]\n");
    project.run(&["check"]).exits(0);
    assert_eq!(project.read("logs/app.log"), "x");
    std::fs::remove_dir_all(project.path("logs")).unwrap();
    project.write("urlconform.yaml", project.read("urlconform.yaml").replace("[logs]", "[logs/app.log]"));
    project.run(&["check"]).exits(0);
    assert_eq!(project.read("logs/app.log"), "x");
}

#[test]
fn a_refusal_of_the_sandbox_is_never_taken_for_the_codes_own() {
    let methods = "    def put(self, name):
        if '/' in name: open(DATA / 'x', 'w')
        urlopen(f'{self._base}/a/{quote(name)}')";
    let project = with_data(methods, "");
    project.run(&["check"]).exits(0);
    assert_eq!(gap(&project, "put(name)"), "write-refused");
    let rows = project.rows("shop/api", "client");
    assert!(!rows.iter().any(|row| row["site"] == "put(name)" && row["input"] == "../x"));
    let project = with_data(methods, "      one: { request: api.Client(base).put(s) }\n");
    project.run(&["check"]).exits(2).says("refused a change to data/x");
}

#[test]
fn a_cache_under_writable_never_hides_a_fault_from_the_next_run() {
    let methods = "    def find(self, name):
        mark = DATA / name.encode().hex()
        if not mark.exists(): urlopen(f'{self._base}/a/{quote(name)}'); mark.write_text('')";
    let project = with_data(methods, "    writable: data\n");
    project.run(&["check"]).exits(1).says("path-traversal");
    project.run(&["check"]).exits(1).says("a cache under `writable`");
}

#[test]
fn a_request_keeps_its_environment_and_its_folder() {
    let call = "__import__('urllib.request').request.urlopen(base + open('path').read() + __import__('os').environ['NAME'] + quote(s))";
    let project = Project::with_python(&[("request", call)], &["a b"]);
    let mut command = project.write("path", "/a").command(&["check", "--only", "team"]);
    Outcome::from(command.env("NAME", "?q=").output().unwrap()).exits(0);
}

#[test]
fn without_proof_there_is_no_decision_and_every_report_names_no_sandbox() {
    let project = with_data("    def wipe(self): (DATA / 'x').write_text('')", "");
    let old_kernel = |arguments| without(&[libc::SYS_landlock_create_ruleset], project.command(arguments));
    old_kernel(&["check"]).exits(2).says("lacks Landlock").says("--no-sandbox");
    old_kernel(&["doctor"]).exits(2).says("sandbox missing");
    without(&[libc::SYS_seccomp], project.command(&["check"])).exits(2).says("lacks seccomp");
    project.run(&["doctor"]).exits(0).says("sandbox ok");
    project.run(&["check"]).exits(1).says("wipe (api.py:").never_says("--no-sandbox");
    assert_eq!(project.read("data/x"), "precious");

    old_kernel(&["check", "--no-sandbox"]).exits(0).says("The sandbox was off");
    assert_eq!(project.read("data/x"), "");
    project.run(&["report", "reports/results.json", "--out", "merged"]).exits(0).says("The sandbox was off");
    for name in urlconform::report::FILES {
        // The page has the words of every notice in its script.
        let sign = if name == "index.html" { "\"noSandbox\":true" } else { "no-sandbox" };
        assert!(project.read(&format!("merged/{name}")).contains(sign), "{name}");
    }
}

#[test]
fn a_long_temporary_folder_changes_nothing() {
    let project = with_data("", "");
    let long = "d".repeat(120);
    let mut command = project.write(&format!("{long}/x"), "").command(&["doctor"]);
    let outcome = Outcome::from(command.env("TMPDIR", project.path(&long)).output().unwrap()).exits(0);
    assert_eq!(outcome.stdout, project.run(&["doctor"]).stdout);
}

#[test]
fn curl_sends_what_it_would_send_without_the_sandbox() {
    let source = "<?php class Client { function __construct(private $base) {}
      function get($name) { $c = curl_init(\"$this->base/p/$name\"); curl_setopt($c, CURLOPT_RETURNTRANSFER, true); curl_exec($c); } }";
    let calls = json!({ "api": { "client": "new Client($base)" }, "one": { "request": "(new Client($base))->get($s)" } });
    let adapter = json!({ "language": "php", "prelude": "require 'api.php';", "implementations": calls });
    let project = Project::with_config(
        &json!({ "vectors": "v.yaml", "survey": [], "adapters": { "shop": adapter } }).to_string(),
    );
    project.write("api.php", source).set_texts(&["张三"]).run(&["check", "--no-sandbox"]).exits(1);
    let direct = project.rows("shop/one", "request").remove(0);
    project.run(&["check"]).exits(1);
    let swept = project.rows("shop/api", "client").into_iter().find(|row| row["input"] == "张三").unwrap();
    assert_eq!(swept["actual"], direct["actual"]);
    assert!(faults(&project).contains("get(name) path-traversal"));
}

#[test]
fn writable_is_refused_where_it_would_not_do_what_it_says() {
    python(GET, "    writable: ['logs/*']\n").run(&["check"]).exits(2).says("plain paths");
    let project = Project::with_python(&[("encode-param", "quote(s)")], &["a"]);
    project.write(
        "urlconform.yaml",
        project.read("urlconform.yaml").replace("    prelude", "    writable: logs\n    prelude"),
    );
    project.check_team().exits(2).says("takes no `writable`");
}
