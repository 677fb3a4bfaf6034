//! `keep-url`, and the team's `url:` vectors on their way through a client.

use serde_json::json;

use crate::project::Project;

/// Another on each call, and spelled so that the call's own source does not hold it.
const TOKEN: &str = "('hush' + 'hush' + __import__('secrets').token_hex())";

fn signer(call: &str, vectors: &str) -> Project {
    let project = Project::with_python(&[("keep-url", &call.replace("TOKEN", TOKEN))], &[]);
    project
        .write("urlconform.yaml", project.read("urlconform.yaml").replace("[v.yaml]", "[builtin, v.yaml]"));
    project.write("v.yaml", format!("vectors: [{vectors}]"));
    project
}

#[test]
fn a_call_that_only_adds_a_parameter_passes() {
    let project =
        signer("s + ('&' if '?' in s else '?') + 'sig=' + TOKEN", "{ id: own, url: 'http://h/a%2Fb?q=+' }");
    project.check_team().exits(0);
    let rows = project.rows("team/urls", "keep-url");
    assert!(rows.len() > 100 && rows.iter().all(|row| row["verdict"] == "same"));
    assert!(rows.iter().any(|row| row["vector"] == "own" && row["actual"] == "/a%2Fb?q=+"));
}

#[test]
fn a_url_object_is_a_result_in_each_language() {
    for (language, prelude, call) in [
        ("java", "", "java.net.URI.create(s)"),
        ("python", "from urllib.parse import urlsplit", "urlsplit(s)"),
        ("js", "", "new URL(s)"),
        ("go", "import \"net/url\"", "url.Parse(s)"),
    ] {
        let adapter = json!({ "language": language, "prelude": prelude, "implementations": { "it": { "keep-url": call } } });
        let config = json!({ "vectors": "v.yaml", "accept": "equivalent", "adapters": { "team": adapter } });
        let project = Project::with_config(&config.to_string());
        project.write("v.yaml", "vectors: [{ url: 'https://h/a%2Fb?q=%2B' }]").check_team().exits(0);
    }
}

#[test]
fn nothing_that_a_faulty_call_adds_is_written_anywhere() {
    for (call, cause) in [
        ("unquote(s) + ('&' if '?' in s else '?') + 'sig=' + TOKEN", "slash-decoded"),
        ("s + '?sig=' + TOKEN", "target-changed"),
        ("int(TOKEN) if '%2F' in s else s", "encoded-slash-refused"),
    ] {
        let project = signer(call, "");
        project.check_team().exits(1).says(cause).never_says("hushhush");
        project.run(&["baseline", "--only", "team"]).exits(0).never_says("hushhush");
        // The token differs again, and the baseline still knows every case.
        project.check_team().exits(0);
        project.run(&["fuzz", "--only", "team", "--cases", "200"]).never_says("hushhush");
        project.run(&["try", "--only", "team", "https://h/a%2Fb?q=1"]).never_says("hushhush");
        for file in walkdir::WalkDir::new(project.path("")).into_iter().flatten() {
            let bytes = std::fs::read(file.path()).unwrap_or_default();
            assert!(!String::from_utf8_lossy(&bytes).contains("hushhush"), "{call}: {file:?}");
        }
    }
}

#[test]
fn a_call_that_is_broken_does_not_show_its_token() {
    for (call, status) in [("int(TOKEN)", 2), ("'https://h/' + TOKEN", 1)] {
        let project = signer(call, "");
        project.check_team().exits(status);
        assert!(!project.read("reports/results.json").contains("hushhush"), "{call}");
    }
}

#[test]
fn the_teams_urls_go_through_a_required_client_to_the_recorder() {
    let project = Project::with_python(
        &[("send", "__import__('urllib.request').request.urlopen(s.replace('%2F', '/')).read()")],
        &[],
    );
    project.write(
        "v.yaml",
        "vectors: [{ url: 'https://user@shop.invalid/a%2Fb?q=1#top' }, { url: 'mailto:a@b' }]",
    );
    project.check_team().exits(1).says("slash-decoded");
    let mut own = project.rows("team/urls", "send");
    own.retain(|row| row["vector"] != "legal-target");
    assert_eq!(Vec::from_iter(own.iter().map(|row| &row["actual"])), ["/a/b?q=1"]);
}
