//! JUnit and GitHub output, and users' text staying text in them and in the terminal.

use crate::project::{Outcome, Project};

fn on_github(project: &Project) -> Outcome {
    let mut command = project.command(&["check", "--only", "team"]);
    let workspace = project.path("").canonicalize().unwrap();
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", "summary.md")
        .env("GITHUB_WORKSPACE", workspace);
    command.output().unwrap().into()
}

#[test]
fn junit_has_a_test_for_each_required_op() {
    let project = Project::with_python(
        &[("encode-segment", "quote_plus(s)"), ("decode-param", "unquote(s)")],
        &["a b"],
    );
    project.check_team().exits(1);
    let xml = project.read("reports/junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let tests = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let tests: Vec<_> = tests
        .map(|test| (test.attribute("name"), test.first_element_child().and_then(|it| it.attribute("type"))))
        .collect();
    assert_eq!(tests, [(Some("encode-segment"), Some("space-as-plus")), (Some("decode-param"), None)]);
}

#[test]
fn an_annotation_points_at_the_call_in_the_config() {
    let project = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b"]);
    project.check_team().never_says("::error");
    let outcome = on_github(project.write("summary.md", "earlier step\n")).exits(1);
    outcome
        .says("::error file=urlconform.yaml,line=8,title=team/urls encode-segment%3A space-as-plus::")
        .says("a%2520b");
    assert!(project.read("summary.md").starts_with("earlier step\n## urlconform: the policy is violated\n"));
}

#[test]
fn hostile_text_stays_visible_text() {
    for (hostile, shown) in [
        ("\u{1B}[2J\u{9B}1m\u{7}", "‹U+001B›[2J‹U+009B›1m‹U+0007›"),
        ("a\u{202E}b\0\u{FFFF}", "a‹U+202E›b‹U+0000›‹U+FFFF›"),
        ("\n::stop-commands::x", "‹U+000A›::stop-commands::x"),
        ("::warning::x", "::warning::x"),
        ("##[error]x", "error]x"),
        ("]]><script>", "]]><script>"),
        ("````\n# x", "````‹U+000A›# x"),
    ] {
        let project = Project::with_python(
            &[("encode-param", "s"), ("encode-segment", "s if s == 'a' else getattr(0, s)")],
            &[hostile],
        );
        let terminal = on_github(&project).exits(1).stdout;
        let (xml, summary) = (project.read("reports/junit.xml"), project.read("summary.md"));
        let document = roxmltree::Document::parse(&xml).unwrap();
        let junit: String =
            document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
        for text in [&terminal, &junit, &summary] {
            assert!(text.contains(shown), "{shown} in {text}");
            assert!(!text.contains(|c| c != '\n' && urlconform::model::visible::is_invisible(c)), "{text:?}");
        }
        let commands =
            terminal.lines().filter(|line| line.trim_start().starts_with("::") || line.contains("##["));
        assert!(
            commands.into_iter().all(|line| line.starts_with("::error file=") && !line.contains("##[")),
            "{terminal}"
        );
        let fence = summary.lines().last().unwrap();
        assert_eq!(summary.matches(fence).count(), 2, "{summary}");
    }
}

#[test]
fn a_marker_that_a_diff_colours_in_part_is_no_command() {
    let project = Project::with_python(&[("encode-param", "s")], &["##[error]x"]);
    project.check_team().exits(1).says("error]x").never_says("##[");
}

#[test]
fn an_annotation_has_the_path_from_the_repository_whatever_the_working_folder() {
    let inner = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b"]);
    let project = Project::new();
    project.write(".git/HEAD", "").write("pay/src/x", "").write("other/x", "");
    project
        .write("pay/urlconform.yaml", inner.read("urlconform.yaml"))
        .write("pay/v.yaml", inner.read("v.yaml"));
    let absolute = project.path("pay/urlconform.yaml");
    for (folder, arguments) in [
        ("pay/src", &["check", "--only", "team"][..]),
        ("other", &["check", "--only", "team", "--config", absolute.to_str().unwrap()]),
        ("", &["report", "pay/reports/results.json"]),
    ] {
        let output = project
            .command(arguments)
            .current_dir(project.path(folder))
            .env("GITHUB_ACTIONS", "true")
            .output();
        Outcome::from(output.unwrap()).exits(1).says("::error file=pay/urlconform.yaml,line=8,");
    }
}

#[test]
fn a_job_summary_stays_within_a_mebibyte() {
    let project = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b"]);
    on_github(project.write("summary.md", "x".repeat((1 << 20) - 400))).exits(1);
    let summary = project.read("summary.md");
    assert!(
        summary.len() <= 1 << 20
            && summary.contains("the policy is violated")
            && summary.contains("in the log")
    );
}
