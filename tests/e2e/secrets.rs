//! Secrets stay out of what gets passed around, and change no verdict.

use serde_json::json;

use crate::project::{Outcome, Project};

fn with_env(env: &str, call: (&str, &str), more: &str) -> Project {
    let project = Project::with_python(&[], &["a b"]);
    let config = project.set_python(&[call], more).read("urlconform.yaml");
    let prelude = format!("env: {env}\n    prelude: import os, urllib.request as u; from");
    project.write("urlconform.yaml", config.replace("prelude: from", &prelude));
    project
}

#[test]
fn a_value_is_in_no_report_and_no_baseline_however_it_got_out() {
    let env = "{ A_USER: svcuser, KEY: 'svcuser:s3cr3t/k+y==' }";
    let route = "routes: [{ from: team/urls, to: python/unquote_plus }]";
    for (op, call, more) in [
        (
            "send",
            "u.urlopen(s + ('&' if '?' in s else '?') + 'key=' + KEY).read()",
            "routes: [{ from: python/recipe, via: team/urls, to: python/recipe }]",
        ),
        ("encode-param", "s if s == 'a' else quote(s) + KEY", route),
        ("encode-param", "s if s == 'a' else quote(quote(KEY, ''), '')", route),
        ("encode-param", "s if s == 'a' else {}['x' * 272 + KEY]", route),
    ] {
        let project = with_env(env, (op, &call.replace("KEY", "os.environ['KEY']")), more);
        let only = ["--only", "team", "--only", "python"];
        project.run(&[&["check"], &only[..]].concat()).exits(1).never_says("s3cr3t");
        project.run(&[&["baseline"], &only[..]].concat()).exits(0);
        let reports = urlconform::report::FILES.map(|name| format!("reports/{name}"));
        for file in reports.iter().map(String::as_str).chain(["urlconform.baseline.yaml"]) {
            assert!(!project.read(file).contains("s3cr3t"), "{file}: {call}");
        }
    }
}

#[test]
fn a_right_output_that_holds_a_value_is_still_right() {
    let project = with_env("{ PREFIX: /api/v2 }", ("resolve", "urljoin(base, reference)"), "");
    project.write("v.yaml", "vectors: [{ base: 'https://shop.example/', reference: api/v2/orders }]");
    project.check_team().exits(0);
    assert_eq!(
        project.column("team/urls", "resolve", "actual"),
        json!(["https://shop.example/api/v2/orders"])
    );
}

const KEY: &str = "k3y/0123+abcdEXAMPLE==";

/// Runs `check` as on GitHub and then `baseline`, and gives all that they printed or wrote.
fn published(project: &Project) -> String {
    let mut all = String::new();
    for (command, status) in [("check", 1), ("baseline", 0), ("check", 0)] {
        let mut command = project.command(&[command, "--only", "team"]);
        command.envs([("PAY", KEY), ("GITHUB_ACTIONS", "true"), ("GITHUB_STEP_SUMMARY", "summary.md")]);
        let outcome = Outcome::from(command.output().unwrap()).exits(status);
        all += &(outcome.stdout + &outcome.stderr);
    }
    let reports = urlconform::report::FILES.map(|name| format!("reports/{name}"));
    let files = reports.iter().map(String::as_str).chain(["urlconform.baseline.yaml", "summary.md"]);
    all + &String::from_iter(files.map(|file| project.read(file)))
}

#[test]
fn an_inherited_value_is_masked_escaped_or_not() {
    for spelling in ["KEY", "quote(KEY, '')", "quote_plus(quote(KEY))", "int(KEY)"] {
        let call = format!("s if s == 'a' else {}", spelling.replace("KEY", "os.environ['PAY']"));
        let all = published(&with_env("{}", ("encode-param", &call), ""));
        assert!(!all.contains("EXAMPLE") && all.contains("$PAY"), "{call}");
    }
}

#[test]
fn text_that_a_call_adds_is_shown_by_its_name_and_length() {
    let joined = "'&'.join(map('='.join, pairs))";
    for (call, shown) in [
        (format!("{joined} + '&key=' + KEY"), "q=1&key=‹15 bytes›"),
        (
            format!("{joined} + '&k=' + (KEY if 'a' in dict(pairs) else KEY.replace('X', '%58'))"),
            "q=1&k=‹15 bytes›",
        ),
        (format!("KEY + {joined} + KEY"), "‹15 bytes›q=1‹15 bytes›"),
        (format!("{joined} + '&auth=' + KEY.encode().hex()"), "q=1&auth=‹30 bytes›"),
    ] {
        let project = with_env("{}", ("sign-query", &call.replace("KEY", "open('key').read()")), "");
        project.write("key", "fromfileEXAMPLE").write("v.yaml", "vectors: [{ pairs: [[q, '1']] }]");
        let all = published(&project);
        assert!(!all.contains("EXAMPLE") && all.contains(shown), "{call}");
    }
}

#[test]
fn env_takes_a_value_from_the_environment() {
    let call = "quote(s) if (os.environ['A'], os.environ['B']) == ('x-given', '${B}') else None";
    let project = with_env("{ A: 'x-${GIVEN}', B: '$${B}' }", ("encode-param", call), "");
    Outcome::from(project.command(&["check", "--only", "team"]).env("GIVEN", "given").output().unwrap())
        .exits(0);
    project.check_team().exits(2).says("urlconform.yaml:3: ${GIVEN} is not set");
    project.run(&["check", "--only", "rust"]).exits(0);
}

#[test]
fn a_part_of_a_value_is_masked() {
    let env = r#"{ PEM: "BEGIN\nMIIEvQIBADAN9EXAMPLE\nEND", DB: "postgres://shop:myEXAMPLE@db/orders" }"#;
    for part in ["repr(os.environ['PEM'])", "urlsplit(os.environ['DB']).password"] {
        let all = published(&with_env(env, ("encode-param", &format!("s if s == 'a' else {part}")), ""));
        assert!(!all.contains("EXAMPLE"), "{part}");
    }
}

#[test]
fn an_output_that_is_withheld_is_still_pinned() {
    let project = Project::new();
    let set = |charset: &str| {
        let ends = json!({
            "out": { "build-query": "urlencode(pairs + [('key', os.environ['KEY'])])" },
            "in": { "parse-query": format!("parse_qsl(s, encoding='{charset}')") },
        });
        let prelude = "import os; from urllib.parse import *";
        let adapter = json!({ "language": "python", "survey": true, "env": { "KEY": KEY }, "prelude": prelude, "implementations": ends });
        let routes = json!([{ "from": "team/out", "to": "team/in" }]);
        project.write(
            "urlconform.yaml",
            json!({ "vectors": "v.yaml", "adapters": { "team": adapter }, "routes": routes }).to_string(),
        )
    };
    set("utf-8")
        .write("v.yaml", "vectors: [{ pairs: [[q, 中]] }]")
        .run(&["baseline", "--only", "team"])
        .exits(0);
    project.check_team().exits(0);
    // Baselines of earlier releases pin this very text.
    for file in ["urlconform.baseline.yaml", "reports/results.json"] {
        let stored = project.read(file).replace(' ', "");
        assert!(
            stored.contains(":\"(notshown:thewireheldasecret)\"") && !stored.contains("error\":\"(notshown"),
            "{file}"
        );
    }
    set("latin-1").check_team().exits(1).never_says("EXAMPLE");
}

#[test]
fn both_examples_of_a_matrix_cell_are_masked() {
    let ends = json!({
        "out": { "encode-param": "str(int(os.environ['KEY'])) if ' ' in s else quote(s)" },
        "in": { "decode-param": "unquote_plus(unquote_plus(s))" },
    });
    let prelude = "import os; from urllib.parse import *";
    let adapter =
        json!({ "language": "python", "env": { "KEY": KEY }, "prelude": prelude, "implementations": ends });
    let config = json!({ "vectors": "v.yaml", "survey": [], "adapters": { "team": adapter } });
    let project = Project::with_config(&config.to_string());
    project.set_texts(&["a b", "1+1"]).run(&["check"]).exits(1);
    assert!(project.read("reports/results.json").contains("\"refusal\":"));
    for file in ["reports/results.json", "reports/index.html"] {
        assert!(!project.read(file).contains("EXAMPLE"), "{file}");
    }
}

#[test]
fn a_key_from_a_file_is_hidden_wherever_it_stands_and_the_fault_is_not() {
    let source = "from urllib.parse import quote
from urllib.request import urlopen
KEY = open('key').read()
class Client:
    def __init__(self, base): self._base = base
    def hook(self, name): urlopen(f'{self._base}/oauth2/{KEY}/v1beta1/{quote(name)}')
    def login(self, name): raise ValueError(f'{KEY} is not known at /api/v4/users')
    def strict(self, name):
        assert '.' not in name and ' ' not in name, KEY
        urlopen(f'{self._base}/a/{quote(name)}')
";
    let calls = json!({
        "client": "api.Client(base)",
        "build-url": "f'/{api.KEY}/{quote(s)}' if s != '..' else {}[api.KEY]",
        "name-download": "f'attachment; filename=\"{api.KEY}-{quote(s)}\"'",
        "encode-param": "s if s == 'a' else quote(s) + api.KEY",
    });
    let prelude = "import api; from urllib.parse import quote";
    let adapter = json!({ "language": "python", "prelude": prelude, "implementations": { "urls": calls } });
    let project =
        Project::with_config(&json!({ "vectors": "v.yaml", "adapters": { "team": adapter } }).to_string());
    project.write("v.yaml", "vectors: [{ text: ../x }, { text: '..' }, { filename: a b.txt }]");
    let all = published(project.write("api.py", source).write("key", "s3cr3tEXAMPLE9Key77"));
    assert!(!all.contains("EXAMPLE"));
    assert!(all.contains("/oauth2/‹hidden›/v1beta1/../x") && all.contains("is not known at /api/v4/users"));
}

#[test]
fn the_terminal_shows_no_key_when_an_adapter_breaks() {
    for (op, call) in [
        ("build-url", "f'https://user:{KEY}@shop.example/{KEY}?sig=letmein'"),
        ("request", "u.urlopen(f'{base}/{KEY}?sig=letmein')"),
        ("request", "{}[KEY]"),
        ("encode-param", "print(KEY) or os._exit(1)"),
    ] {
        let project = with_env("{}", (op, &call.replace("KEY", "open(\"key\").read()")), "");
        project.write("key", "s3cr3tEXAMPLE9Key77");
        for command in ["check", "doctor"] {
            project.run(&[command]).never_says("EXAMPLE").never_says("letmein");
        }
        project.check_team().exits(2).says("‹hidden›");
    }
}

#[test]
fn an_error_in_the_config_does_not_repeat_a_secret() {
    for lines in [
        "    env: { TOKEN: \"letmein }",
        "    env:\n      DB: *letmein",
        "    env:\n      DB: @letmein",
        "    env:\n      DB:letmein\n      OTHER: x",
        "    env: DB=letmein",
        "    env: { DB: letmein }\n    env: { DB: letmein }",
        "    env:\n    DB: letmein",
        "    http: { headers: { Authorization: Bearer letmein }, ulr: x }",
        "    implementations: { a: { endpoints: [\"/a b?q={s}&passwd=letmein\", \"/b?authCode=letmein2\" } }",
        "    implementations: { a: { endpoints: ['/a?q={s}&state={\"password\": \"letmein\"}' } }",
        "    prelude: k = {'a': 's3cr3tletmein9Key77x2'}",
    ] {
        let project = Project::with_config(&format!("adapters:\n  team:\n    language: python\n{lines}\n"));
        project.run(&["check"]).exits(2).says("urlconform.yaml:").never_says("letmein");
        assert!(!project.read("reports/results.json").contains("letmein"), "{lines}");
    }
}

#[test]
fn a_value_is_masked_after_a_stray_byte_and_in_the_policys_charset() {
    for (secret, charset, output) in [
        ("dbpass-horse", "utf-8", "'100%' + KEY"),
        ("支付密钥horse", "gbk", "KEY.encode()"),
        ("支付密钥horse", "gbk", "quote(KEY, encoding='gbk')"),
        ("red-horse", "gbk", r"b'caf\xe9' + KEY.encode()"),
    ] {
        let call = format!("s if s == 'a' else {}", output.replace("KEY", "os.environ['KEY']"));
        let policy = format!("policy: {{ charset: {charset} }}");
        let all = published(&with_env(&format!("{{ KEY: {secret} }}"), ("encode-param", &call), &policy));
        assert!(!all.contains("horse") && all.contains("$KEY"), "{call}");
    }
}

#[test]
fn endpoints_that_differ_only_in_a_secret_are_told_apart_without_it() {
    let shop = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fake/shop.py");
    let with_passwords = |passwords: [&str; 2]| {
        let endpoints = passwords.map(|it| format!("/loose/a?q={{s}}&password={it}"));
        let app = json!({
            "http": { "start": ["python3", shop, "{port}"] },
            "env": { "STOCK": "{upstream}" },
            "implementations": { "site": { "endpoints": endpoints } },
        });
        Project::with_config(&format!("require: []\nsurvey: []\nadapters:\n  team: {app}\n"))
    };
    let all = published(&with_passwords(["hunter77", "hunter78"]));
    assert!(all.contains("q={}&password=‹hidden›") && all.contains("q={}&password=‹hidden-2›"));
    assert!(!all.contains("hunter7"));
    with_passwords(["hunter77"; 2]).run(&["check"]).exits(2).says("is listed twice").never_says("hunter7");
}
