//! How each server starts, fails to, and ends.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use libtest_mimic::Trial;
use urlconform::http::forms;
use urlconform::http::gateway::Running;
use urlconform::model::{Failure, Gateway, Health, Server};

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("shows its words on a config that it rejects", rejected_config as fn(Server)),
        ("shows its words on a port in use", port_in_use),
        ("leaves no file behind and writes none at home", leaves_nothing),
    ];
    let trials = Server::ALL.iter().flat_map(|&server| {
        tests.map(|(behaviour, test)| {
            let run = move || {
                test(server);
                Ok(())
            };
            Trial::test(format!("{server} {behaviour}"), run).with_ignored_flag(server != Server::Nginx)
        })
    });
    trials.collect()
}

fn failure(gateway: &Gateway) -> Failure {
    let failure = Running::start(gateway).err().expect("the gateway must not start");
    assert_eq!(failure.health, Health::Broken, "{failure:?}");
    failure
}

fn rejected_config(server: Server) {
    let mut gateway = forms::safe(server, false).gateway();
    gateway.fragment += "no_such_directive 1;\n";
    let Failure { summary: problem, output: detail, .. } = failure(&gateway);
    assert!(problem.contains("did not start") && !problem.contains("no_such"), "{problem}");
    let (message, cited) = detail.rsplit_once('\n').unwrap();
    assert!(message.contains("no_such_directive") && cited.ends_with("is: no_such_directive 1;"), "{detail}");
}

fn port_in_use(server: Server) {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = holder.local_addr().unwrap();
    let preamble = match server {
        Server::Nginx => format!("server {{ listen {taken}; }}"),
        Server::Httpd => format!("Listen {taken}"),
        Server::Haproxy => format!("frontend other\n    bind {taken}"),
        Server::Caddy => format!("http://:{} {{\n\tbind 127.0.0.1\n}}", taken.port()),
    };
    let Failure { summary: problem, output: detail, .. } =
        failure(&Gateway { preamble, ..forms::safe(server, false).gateway() });
    assert!(problem.contains("did not start"), "{problem}");
    assert!(detail.to_lowercase().contains("address already in use"), "{detail}");
}

fn leaves_nothing(server: Server) {
    let project = tempfile::tempdir().unwrap();
    let (home, temporary) = (project.path().join("home"), project.path().join("临时 files"));
    [&home, &temporary].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
    fs::write(project.path().join("urlconform.yaml"), format!("gateways: [{server}/safe]")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_urlconform"))
        .args(["check", "--only", server.name()])
        .current_dir(project.path())
        .envs([("HOME", &home), ("XDG_CONFIG_HOME", &home), ("XDG_DATA_HOME", &home), ("TMPDIR", &temporary)])
        .env("URLCONFORM_CACHE", project.path().join("cache"))
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("changes none"), "{output:?}");
    assert_eq!([home, temporary].map(|folder| fs::read_dir(folder).unwrap().count()), [0, 0]);
}
